"""Adds up the rows of the words around every occurrence of some words."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...geometry import centre
from ...table import Table
from ...text.contexts import WINDOW
from ...types import Floats, Ints
from ..jit import f32, kernel
from ..salience import salience_of

#: The sums of a word: of its whole windows, and of the words just before and after it.
NEAR, BEFORE, AFTER = range(3)


class Readable(NamedTuple):
    """The tokens of a corpus as context."""

    #: For each token, its place in the other two, or -1 if it has no row.
    places: Ints
    #: Unit rows without the direction that all share, and their weights in a window.
    rows: Floats
    weights: Floats

    @classmethod
    def of(cls, table: Table, words: list[str], rows: Ints) -> "Readable":
        """rows (Ints): Each token's row, or -1."""
        known = np.flatnonzero(rows >= 0)
        distinct, first, inverse = np.unique(rows[known], return_index=True, return_inverse=True)
        places = np.full(len(words), -1, np.int32)
        places[known] = inverse
        parts = np.array_split(distinct, 1 + len(distinct) // 4096)
        centred = np.concatenate([centre(table.data[part], table.direction) for part in parts])
        weights = salience_of(table, [words[i] for i in known[first].tolist()])
        return cls(places, np.nan_to_num(centred, copy=False), weights)


def sum_windows(runs: Iterable[Ints], readable: Readable, targets: Ints, count: int) -> Floats:
    """Return (count, 3, width) the sums of each target. A word is no context of its own.

    targets (Ints): For each token, the target that it is an occurrence of, or -1.
    """
    sums = np.zeros((count, 3, readable.rows.shape[1]), np.float32)
    for run in runs:
        # Summing a run apart keeps the rounding small however large the corpus is.
        at = np.flatnonzero(targets[run] >= 0)
        at = at[np.argsort(targets[run[at]], kind="stable")]
        _add(run, at, readable, targets, np.zeros(sums.shape[1:], np.float32), sums)
    return sums


@kernel
def _add(run: Ints, at: Ints, readable: Readable, targets: Ints, own: Floats, sums: Floats) -> None:
    for i in range(len(at)):
        target = targets[run[at[i]]]
        for side in (-1, 1):
            for distance in range(1, WINDOW + 1):
                other = run[at[i] + side * distance]
                place = readable.places[other]
                if place < 0 or targets[other] == target:
                    continue
                row, weight = readable.rows[place], readable.weights[place] / f32(distance)
                for d in range(len(row)):
                    own[NEAR, d] += weight * row[d]
                for d in range(len(row) if distance == 1 else 0):
                    own[BEFORE if side < 0 else AFTER, d] += row[d]
        if i + 1 == len(at) or targets[run[at[i + 1]]] != target:
            for kind in range(3):
                for d in range(own.shape[1]):
                    sums[target, kind, d] += own[kind, d]
                    own[kind, d] = 0
