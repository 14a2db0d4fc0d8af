"""Times the component on Docs, within a pipeline and with only a tokenizer."""

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc

from ...pipeline.component import OOVVectors
from . import peers
from .inputs import generated_texts, unknown_words
from .timing import Timing, seconds

Components = Mapping[str, OOVVectors]
_ROUNDS = 3


def time_texts(
    nlp: Language, components: Components, corpora: Mapping[str, Sequence[str]]
) -> Iterator[Timing]:
    """nlp (Language): The pipeline without the component."""
    for title, texts in corpora.items():
        yield from _in_pipeline(nlp, components, f"nlp.pipe on {title}", texts)
    yield from _short_sentences(nlp, components)
    texts = next(iter(corpora.values()))
    yield from _reading_vectors(nlp, components, texts)
    yield from _feeding(nlp, components, texts)


def _in_pipeline(
    nlp: Language, components: Components, measure: str, texts: Sequence[str]
) -> Iterator[Timing]:
    """Time the component by itself: a difference of two whole runs would be mostly noise."""
    rest = seconds(list, nlp.pipe(texts))
    docs = list(map(nlp.make_doc, texts))
    tokens, unknown = sum(map(len, docs)), sum(token.is_oov for doc in docs for token in doc)
    yield Timing(measure, "pipeline alone", tokens / rest, "tokens a second")
    yield Timing(measure, "unknown tokens", 100 * unknown / max(tokens, 1), "%")
    for name, oov in components.items():
        oov.correct(["wampimuk"])  # another method builds its speller at first use
        for what, repair in (("time added", False), ("time added with repair", True)):
            docs, oov.repair = list(map(nlp.make_doc, texts)), repair
            gc.collect()  # a full collection takes longer than the component does
            own = seconds(list, oov.pipe(docs, batch_size=nlp.batch_size))
            yield Timing(measure, what, 100 * own / rest, "%", name)
        oov.repair = False


def _short_sentences(nlp: Language, components: Components) -> Iterator[Timing]:
    """Run the whole pipeline between calls, so that the caches are as cold as in real use."""
    table = next(iter(components.values())).table
    pairs = zip(generated_texts(table, 200, 5, 0), unknown_words(table, 200), strict=False)
    texts = [f"{text} {word} {text}" for text, word in pairs]
    for name, oov in components.items():
        shares = [seconds(oov, nlp.make_doc(text)) / seconds(nlp, text) for text in texts]
        yield Timing("One sentence with a new word", "time added", 100 * median(shares), "%", name)


def _reading_vectors(
    nlp: Language, components: Components, texts: Sequence[str]
) -> Iterator[Timing]:
    floret = peers.floret_pipeline(nlp.lang or "xx", nlp.vocab.vectors.shape[1])
    readers: dict[str, Callable[[list[Doc]], Any]] = {
        "token.vector": lambda docs: [token.vector for doc in docs for token in doc],
        "doc.vector": lambda docs: [doc.vector for doc in docs],
        "doc.similarity": lambda docs: [a.similarity(b) for a, b in pairwise(docs)],
    }
    for what, read in readers.items():

        def timed(source: Language, step: Any = iter, read: Any = read) -> float:
            return seconds(lambda: read(list(step(map(source.make_doc, texts)))))

        for name, oov in components.items():
            rounds = [(timed(nlp, oov.pipe), timed(floret), timed(nlp)) for _ in range(_ROUNDS)]
            for place, peer in ((1, "floret"), (2, "spaCy alone")):
                ratio = median(each[place] / each[0] for each in rounds)
                yield Timing(f"Tokenise and read {what}", f"against {peer}", ratio, "times", name)


def _feeding(nlp: Language, components: Components, texts: Sequence[str]) -> Iterator[Timing]:
    """Feeding slows other components, so this is a ratio of whole runs."""
    some = texts[: 1 + len(texts) // 4]
    for name, source in components.items() if nlp.pipe_names else ():
        config = {"method": source.method.registered, "feed_models": True}
        oov: Any = nlp.add_pipe("oov_vectors", first=True, config=config)
        oov.from_state(source.to_state())
        ratios = [
            seconds(list, nlp.pipe(some)) / seconds(list, nlp.pipe(some, disable=[oov.name]))
            for _ in range(_ROUNDS)
        ]
        nlp.remove_pipe(oov.name)
        yield Timing("feed_models", "the pipeline's time", median(ratios), "times", name)
