"""Keeps a bounded sample of the contexts of each known word of a corpus, and draws from it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from spacy.language import Language

from ...errors import DataError
from ...io.corpus import Corpus, private_tokenizer
from ...io.tally import Numbering
from ...table import Table
from ...text.contexts import WINDOW, sides
from ...types import Context, Ints
from ..windows import NONE

_STRETCH = 125_000
_OFFSETS = np.concatenate(sides(np.arange(-WINDOW, WINDOW + 1), WINDOW))


class ContextSample(NamedTuple):
    """Contexts of known words as rows of the table, sorted by word."""

    #: (n,) the word's row, and (n, 2 * WINDOW) the rows around it, or NONE.
    targets: Ints
    windows: Ints
    #: (n,) 0 or 1. The corpus is dealt into halves in long stretches, which share few texts.
    halves: Ints

    def take(self, places: Any) -> "ContextSample":
        return ContextSample(*(array[places] for array in self))

    def within(self, table: Table) -> "ContextSample":
        """Leave out every trace of the rows that have been hidden from the table."""
        known = np.zeros(len(table.data) + 1, bool)  # the last place stands for NONE
        known[list(table.key2row.values())] = True
        kept = self.take(known[self.targets])
        return kept._replace(windows=np.where(known[kept.windows], kept.windows, NONE))

    def by_word(self) -> tuple[Ints, Ints, Ints]:
        """Return the words' rows, and where each one's contexts start and how many."""
        return np.unique(self.targets, return_index=True, return_counts=True)


def context_of(table: Table, window: Ints) -> Context:
    """Spell a window out, without the tokens that the table lacks."""
    left, right = (table.row_words(rows[rows >= 0]) for rows in np.split(window, 2))
    return Context(left, right)


def sample_contexts(
    nlp: Language, table: Table, corpus: Corpus, per_word: int = 32
) -> ContextSample:
    """Draw up to `per_word` contexts of each known word, evenly from the whole corpus."""
    rng = np.random.default_rng(0)
    kept = ContextSample(np.empty(0, "i4"), np.empty((0, 2 * WINDOW), "i4"), np.empty(0, "i1"))
    lots, limits = np.empty(0), np.ones(len(table.data))
    for rows in _row_chunks(nlp, table, corpus):
        drawn = rng.random(len(rows))
        # Each word keeps the occurrences that drew the lowest lots.
        at = np.flatnonzero((rows >= 0) & (drawn < limits[rows]))
        windows = rows[at[:, None] + _OFFSETS]
        windows[windows == rows[at, None]] = NONE
        targets, lots = np.r_[kept.targets, rows[at]], np.r_[lots, drawn[at]]
        order = np.lexsort((lots, targets))
        place = np.arange(len(order)) - targets[order].searchsorted(targets[order])
        last = order[place == per_word - 1]
        limits[targets[last]] = lots[last]
        order = order[place < per_word]
        halves = np.r_[kept.halves, (at // _STRETCH % 2).astype(np.int8)]
        kept = ContextSample(targets, np.r_[kept.windows, windows], halves).take(order)
        lots = lots[order]
    if not len(kept.targets):
        raise DataError(
            f"{corpus.path} has none of the table's words. Check its language and format."
        )
    return kept


def _row_chunks(nlp: Language, table: Table, corpus: Corpus) -> Iterator[Ints]:
    """Yield runs of rows, with a window's width of NONE around each text."""
    numbering, rows = Numbering(private_tokenizer(nlp)), np.array([NONE], np.int32)
    for run in numbering.runs(corpus.with_progress()):
        rows = np.r_[rows, table.find_variants(numbering.words[len(rows) :]).astype(np.int32)]
        yield rows[run]


class SentenceDraws:
    """most (int): How many of each word's sentences there are to draw from."""

    def __init__(self, sample: ContextSample, most: int = 32) -> None:
        self.rows, self.starts, counts = sample.by_word()
        self.counts = np.minimum(counts, most)

    def draw(self, rows: Ints, shots: Ints, rng: Generator) -> tuple[Ints, Ints]:
        """Return the places of up to `shots` different sentences of each row, and how many."""
        at = self.rows[:-1].searchsorted(rows)
        available = (self.counts[at] * (self.rows[at] == rows))[:, None]
        lots = rng.random((len(at), available.max())) + (np.arange(available.max()) >= available)
        counts = np.minimum(shots, available[:, 0])
        taken = np.arange(available.max()) < counts[:, None]
        return (self.starts[at, None] + lots.argsort(axis=1))[taken], counts
