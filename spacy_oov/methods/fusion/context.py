"""Turns a word's sentences into cues for a gate."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...geometry import unit
from ...table import Table
from ...text.contexts import WINDOW
from ...text.normalize import MAX_CHARS
from ...types import Context, Evidence, Floats, Ints
from ..jit import as_kernel, f32, helper, prefetch
from ..lanes import add_scaled, clear, dot, scaled
from ..salience import by_rank, without_topic
from ..windows import context_rows
from .gate import CUES, Cues
from .search.names import places

#: The cues: the mean of all sentences and of the first, and the words next to the gap.
CUE_NAMES = ("pooled", "own", "left", "right")
POOLED, OWN, LEFT, RIGHT = range(CUES)
SIGNAL_NAMES = ("sentences", "context_mass", "left_salience", "right_salience")
SIGNAL = places(SIGNAL_NAMES)
#: This many frequent words stand for running text.
_COMMON = 5000
_FEWEST_TOKENS = 3
#: A row may have been set to zero since it was indexed.
_TINY = np.float32(1e-30)
#: Digits with no more than a sign, a unit, a month or a suffix, as in $5m, 12-Jan-20 and 21st.
_is_quantity = re.compile(r"\W*\d[\d\W]*(?:[^\W\d]{1,3}[\d\W]*)?").fullmatch
_NEARNESS = (np.r_[WINDOW:0:-1, 1 : WINDOW + 1] ** -0.5).astype(np.float32)


def reads_context(word: str) -> bool:
    """Numbers, dates and amounts are like others of their pattern, which a sentence only blurs."""
    return word.isalpha() or not _is_quantity(word[:MAX_CHARS])


def has_topic(contexts: Sequence[Context]) -> bool:
    """The one or two other words of a name, a heading or a query are no topic.

    Adding them would only blur what tells it from others.
    """
    return sum(len(left) + len(right) for left, right, _ in contexts) >= _FEWEST_TOKENS


class ContextReader(NamedTuple):
    #: For each row of the table, its weight in a context.
    salience: Floats
    #: The weighted mean of any text, which says nothing about one word.
    expected: Floats
    #: (3 * width + 1, width) a learned correction of the pooled cue, from itself and the
    #: means of the words on each side. It is empty unless a corpus was fitted.
    correction: Floats

    @classmethod
    def from_table(cls, table: Table) -> "ContextReader":
        entries, salience = table.entries, np.zeros(len(table.data), np.float32)
        weights = by_rank(np.arange(len(entries.rows)))
        weights[without_topic(table.words())] = 0
        for rows in (*entries.cased.T, entries.rows):
            salience[rows[::-1]] = weights[::-1][: len(rows)]
        common = table.entries.rows[:_COMMON]
        shares = salience[common] / np.arange(3, len(common) + 3, dtype=np.float32)
        expected = np.matmul(shares, unit(table.data[common])) / max(float(shares.sum()), 1e-9)
        return cls(salience, expected, np.zeros((0, table.width), np.float32))

    def pool(self, data: Floats, windows: Ints, counts: Ints) -> tuple[Cues, Floats]:
        """Return the cues before correction, and (m, 3 * width) the correction's inputs."""
        n, width = len(counts), data.shape[1]
        cues, means = Cues.empty(n, width), np.zeros((n, 3, width), np.float32)
        m = _pool(data, self.salience, self.expected, windows, counts, cues, means)
        return cues.first(m), means[:m].reshape(m, 3 * width)

    def cues(self, data: Floats, windows: Ints, counts: Ints) -> Cues:
        cues, means = self.pool(data, windows, counts)
        if len(self.correction):
            cues.vectors[:, POOLED] += self.change(means)
        return cues

    def change(self, means: Floats) -> Floats:
        """Return what a fitted reader adds to the pooled cues."""
        change: Floats = means @ self.correction[:-1] + self.correction[-1]
        return change

    def explain(self, table: Table, contexts: Sequence[Context]) -> list[Evidence]:
        """List the words around the gaps, by their weights in the mean."""
        windows, _ = context_rows(table, [contexts])
        read = (windows >= 0) & (windows < len(self.salience))
        weights = self.salience[windows[read]] * np.broadcast_to(_NEARNESS, read.shape)[read]
        words = table.row_words(windows[read][weights > 0])
        return Evidence.shares(words, "context", weights[weights > 0])


@helper
def _add(out: Floats, row: Floats, scale: float, expected: Floats, weight: float) -> None:
    add_scaled(out, row, weight * scale)
    add_scaled(out, expected, -weight)


@helper
def pool_windows(
    data: Floats, salience: Floats, expected: Floats, windows: Ints, counts: Ints,
    cues: Cues, means: Floats,
) -> int:  # fmt: skip
    """Fill a row for each word that has a known word around it. Return how many do."""
    m = end = 0
    for w in range(len(counts)):
        start, end = end, end + counts[w]
        vectors, signals, sums = cues.vectors[m], cues.signals[m], means[m]
        mass, sentences = f32(0), 0
        clear(signals)
        clear(sums)
        for at in range(start, end):
            before = mass
            for row in windows[at]:
                for d in range(0, data.shape[1] if row >= 0 else 0, 16):
                    prefetch(data, row, d)
            for place in range(2 * WINDOW):
                row = windows[at, place]
                # Later rows were added after the table was indexed.
                if not 0 <= row < len(salience) or salience[row] == 0:
                    continue
                scale, weight = 1 / np.sqrt(dot(data[row], data[row]) + _TINY), salience[row]
                _add(sums[0], data[row], f32(scale), expected, weight * _NEARNESS[place])
                mass += weight * _NEARNESS[place]
                side = place - (WINDOW - 1)
                if 0 <= side <= 1:
                    _add(sums[1 + side], data[row], f32(scale), expected, f32(1))
                    if at == start:
                        signals[SIGNAL.left_salience + side] = weight
            sentences += mass > before
            if at == start:
                scaled(vectors[OWN], sums[0], 1 / (mass + 1))
                scaled(vectors[LEFT], sums[1], f32(1))
                scaled(vectors[RIGHT], sums[2], f32(1))
        if sentences:
            for d in range(len(expected)):
                vectors[POOLED, d] = sums[0, d] = sums[0, d] / (mass + 1)
                sums[1, d] /= f32(sentences + 1)
                sums[2, d] /= f32(sentences + 1)
            signals[SIGNAL.sentences] = np.log(f32(sentences)) / 2
            signals[SIGNAL.context_mass] = np.log1p(mass) / 3
            cues.places[m] = w
            m += 1
    return m


_pool = as_kernel(pool_windows)
