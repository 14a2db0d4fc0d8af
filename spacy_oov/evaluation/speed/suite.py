"""Runs the parts of the benchmark."""

import tempfile
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from spacy.language import Language

from ...errors import ConfigError
from ...pipeline.component import OOVVectors
from ...pipeline.listing import find_component
from ...table import Table
from ..under_test import MethodUnderTest
from .files import time_files
from .growth import time_growth
from .inputs import generated_texts, only_unknown, unknown_words
from .starting import time_commands, time_start
from .texts import time_texts
from .timing import Timing, on_threads
from .words import RATE, time_words

PARTS = ("words", "texts", "start", "commands", "files", "growth")


def benchmark(
    nlp: Language,
    table: Table,
    methods: Sequence[MethodUnderTest],
    parts: Collection[str],
    corpora: Mapping[str, Sequence[str]],
    words: int,
) -> Iterator[Timing]:
    """corpora (dict): Running text by name. By default, the table's words with 3% typos.
    words (int): How many distinct unknown words to time.
    """
    if unknown := set(parts) - set(PARTS):
        raise ConfigError(f"There is no part {unknown.pop()!r}. Choose from: {', '.join(PARTS)}.")
    components = {tested.name: _component(nlp, table, tested) for tested in methods}
    if own := find_component(nlp):
        nlp.remove_pipe(own.name)
    corpora = corpora or {"generated text": generated_texts(table, 100, 200, 0.07)}
    texts = [text for each in corpora.values() for text in each]
    with on_threads(1), tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        if {"start", "commands"} & set(parts):
            nlp.to_disk(scratch / "plain")
        if "texts" in parts:
            yield from time_texts(nlp, components, corpora)
        if "words" in parts:
            lists = {RATE: unknown_words(table, words)}
            real = only_unknown(table, [t.text for text in texts for t in nlp.make_doc(text)])
            lists |= {"The texts' unknown words": real} if len(real) >= 1000 else {}
            yield from time_words(nlp, components, lists)
        if "start" in parts:
            yield from time_start(scratch / "plain", components, scratch)
        if "commands" in parts:
            yield from time_commands(table, scratch / "plain", texts, scratch)
        if "files" in parts:
            yield from time_files(components, words, scratch)
        if "growth" in parts:
            yield from time_growth(nlp, components, list(next(iter(corpora.values()))), scratch)


def _component(nlp: Language, table: Table, tested: MethodUnderTest) -> OOVVectors:
    if tested.method is None:
        raise ConfigError(f"'{tested.name}' is a baseline, which cannot be a pipeline's method.")
    state = tested.method.save(table, tested.build(table))  # type: ignore[arg-type]
    return OOVVectors(nlp, method=tested.method).from_state(state)
