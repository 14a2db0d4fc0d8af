"""Measures how time and memory grow with ten times the input."""

import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import spacy
from spacy.language import Language
from spacy.vectors import Vectors

from ...io.corpus import Corpus, private_tokenizer
from ...methods.data.sampling import sample_contexts
from ...pipeline.component import OOVVectors
from ...pipeline.new_rows import Wanted, plan_rows
from ...sample import load_sample
from ...text.noise import nonce_word
from .inputs import unknown_words
from .timing import Timing, in_new_process, megabytes, seconds

_TOKENS, _DOC_TOKENS = 5_000_000, 1000


def time_growth(
    nlp: Language, components: Mapping[str, OOVVectors], texts: list[str], scratch: Path
) -> Iterator[Timing]:
    table = next(iter(components.values())).table
    words = unknown_words(table, 100_000)
    text = " ".join(islice(cycle(texts), len(texts) * (1 + 10**6 // len("".join(texts)))))
    docs = [nlp.make_doc(text[:size]) for size in (10**5, 10**6)]
    repeated = [nlp.make_doc(f"the {words[0]} " * count) for count in (1000, 10_000)]
    for name, oov in components.items():
        yield from _tenfold("100,000 words", name, oov.impute, words[: len(words) // 10], words)
        yield from _tenfold("A million characters", name, oov, *docs)
        yield from _tenfold("One word 10,000 times", name, oov, *repeated)

    files = [scratch / "small.txt", scratch / "large.txt"]
    for file, count in zip(files, (1, 10), strict=True):
        file.write_text("\n".join(texts * count * (10**6 // len("".join(texts)) + 1)), "utf-8")
    yield from _tenfold(
        "A corpus of 10 MB or more", "", partial(sample_contexts, nlp, table), *map(Corpus, files)
    )
    lookup, tokenizer = next(iter(components.values())).lookup, private_tokenizer(nlp)
    yield from _tenfold(
        "extend's work on that corpus",
        "",
        lambda corpus: plan_rows(lookup, tokenizer, Wanted(corpus.texts())),
        *map(Corpus, files),
    )
    small, large = (in_new_process(_index, rows, table.width) for rows in (300_000, 3_000_000))
    for what, unit, a, b in zip(("time", "memory"), ("s", "MB"), small, large, strict=True):
        yield Timing("A table of 3 million rows", what, b, unit)
        yield Timing("A table of 3 million rows", f"{what} against a tenth", b / a, "times")
    for name, oov in components.items():
        yield from _many_tokens(nlp, name, oov)


def _tenfold(measure: str, name: str, run: Callable[[Any], Any], *inputs: Any) -> Iterator[Timing]:
    times = [min(seconds(run, each) for _ in range(2)) for each in inputs]
    peaks = [_peak(run, each) for each in inputs]
    yield Timing(measure, "time", times[1], "s", name)
    yield Timing(measure, "time against a tenth", times[1] / times[0], "times", name)
    yield Timing(measure, "memory against a tenth", peaks[1] / peaks[0], "times", name)


def _peak(run: Callable[[Any], Any], given: Any) -> int:
    tracemalloc.start()
    try:
        run(given)
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def _many_tokens(nlp: Language, name: str, oov: OOVVectors) -> Iterator[Timing]:
    """Compare the memory after five million distinct tokens with that after the first tenth."""
    rng, marks = Random(0), []
    for start in range(0, _TOKENS, _DOC_TOKENS):
        stem = nonce_word(rng)
        with nlp.memory_zone():
            oov(nlp.make_doc(" ".join(f"{stem}{i}x" for i in range(start, start + _DOC_TOKENS))))
        if start + _DOC_TOKENS in (_TOKENS // 10, _TOKENS):
            marks.append(megabytes())
    yield Timing("Five million distinct tokens", "memory gained", marks[1] - marks[0], "MB", name)


def _index(rows: int, width: int) -> tuple[float, float]:
    """Return the seconds and MB that fusion needs for a table of made-up words."""
    rng, nlp, warm = Random(0), spacy.blank("en"), load_sample()
    warm.add_pipe("oov_vectors")
    warm("the newsspaper")
    data = np.random.default_rng(0).standard_normal((rows, width), np.float32)
    vectors = nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data)
    for row in range(rows):
        vectors.add(nlp.vocab.strings.add(nonce_word(rng) + rng.choice("aeiou") * 2), row=row)
    nlp.add_pipe("oov_vectors")
    before = megabytes()
    return seconds(nlp, "the newsspaper"), megabytes() - before
