"""Times the calls that take words."""

from collections.abc import Callable, Iterator, Mapping
from statistics import median
from typing import Any

from spacy.language import Language
from spacy.util import minibatch

from ...pipeline.component import OOVVectors
from ..baselines import SpellChecker
from . import peers
from .timing import Timing, on_threads, seconds

RATE = "Distinct unknown words"
_ROUNDS = 5
#: floret slows down on larger batches.
_FLORET_BATCH = 500
#: A slow contender gets only as many words a round as it does in this many seconds.
_ROUND_SECONDS = 1.0
Contenders = Mapping[str, Callable[[list[str]], Any]]


def time_words(
    nlp: Language, components: Mapping[str, OOVVectors], lists: Mapping[str, list[str]]
) -> Iterator[Timing]:
    """lists (dict): Distinct unknown words, under the name of the measure."""
    table = next(iter(components.values())).table
    fasttext = peers.fasttext(table.width)
    floret = peers.floret_pipeline(nlp.lang or "xx", table.width).vocab.vectors
    ours = {name: oov.impute for name, oov in components.items()}
    checker = SpellChecker(table)
    others: Contenders = {
        "symspell": checker.impute,
        "fastText": lambda batch: [fasttext.get_word_vector(word) for word in batch],
        "floret": lambda batch: list(map(floret.get_batch, minibatch(batch, _FLORET_BATCH))),
    }
    for measure, words in lists.items():
        yield from _race(measure, ours, others, words)

    def one_by_one(contenders: Contenders) -> Contenders:
        return {
            name: lambda batch, run=run: [run([word]) for word in batch]
            for name, run in contenders.items()
        }

    yield from _race("One word a call", one_by_one(ours), one_by_one(others), lists[RATE][:5000])
    for name, oov in components.items():
        ratios = (
            _seconds_on(1, oov, lists[RATE]) / _seconds_on(2, oov, lists[RATE])
            for _ in range(_ROUNDS)
        )
        if getattr(oov.imputer, "releases_gil", False):
            yield Timing(
                "All the words on two threads", "against one", median(ratios), "times", name
            )
    yield from _correcting(components, checker, lists[RATE])
    yield from _most_similar(nlp, components, lists[RATE][:_ROUNDS])


def _race(measure: str, ours: Contenders, others: Contenders, words: list[str]) -> Iterator[Timing]:
    """Take turns on the same words, none of which any contender has a cached answer for."""
    contenders, trial = {**ours, **others}, words[:20]
    sizes = {n: int(_ROUND_SECONDS * 20 / seconds(run, trial)) + 1 for n, run in contenders.items()}
    rates: dict[str, list[float]] = {name: [] for name in contenders}
    for turn in range(_ROUNDS):
        for name, run in contenders.items():
            batch = words[turn::_ROUNDS][: sizes[name]]
            rates[name].append(len(batch) / seconds(run, batch))
            sizes[name] = int(_ROUND_SECONDS * rates[name][-1]) + 1
    for name, each in rates.items():
        yield Timing(measure, "rate", median(each), "a second", name)
        for peer in others if name in ours else ():
            ratio = median(a / b for a, b in zip(each, rates[peer], strict=True))
            yield Timing(measure, f"against {peer}", ratio, "times", name)


def _seconds_on(threads: int, oov: OOVVectors, words: list[str]) -> float:
    with on_threads(threads):
        return seconds(oov.impute, words)


def _correcting(
    components: Mapping[str, OOVVectors], peer: SpellChecker, words: list[str]
) -> Iterator[Timing]:
    for oov in components.values():
        oov.correct(words[:1])  # another method builds its speller at first use
    ours = {name: oov.correct for name, oov in components.items()}
    yield from _race("Correcting words", ours, {"symspell": peer.speller.answer}, words)


def _most_similar(
    nlp: Language, components: Mapping[str, OOVVectors], words: list[str]
) -> Iterator[Timing]:
    vectors: Any = nlp.vocab.vectors
    queries = next(iter(components.values())).impute(words)
    theirs = median(seconds(lambda q=q: vectors.most_similar(q[None], n=10)) for q in queries)
    for name, oov in components.items():
        ours = median(seconds(oov.most_similar, word) for word in words)
        yield Timing("most_similar", "against Vectors.most_similar", theirs / ours, "times", name)
