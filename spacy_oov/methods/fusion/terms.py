"""The words of a lexicon that a table lacks, each with the known words that describe it."""

from typing import NamedTuple

import numpy as np

from ...table import Table
from ...types import Evidence, Floats, Ints
from ..jit import f32, helper, i64, kernel, prefetch
from ..lanes import add_scaled, dot
from .search.keys import extend_hash, find_sorted, seal
from .search.spelling import HYPHEN, LENGTH

#: The two lists of a term, and the most words in each.
SOURCES = ("lexicon", "definition")
LISTED = 12
#: A word may have this many letters after a term of at least this many, as a plural does.
_ENDING, _STEM = 2, 5


class Terms(NamedTuple):
    #: The terms' keys, sorted.
    keys: Ints
    #: (terms, 2, LISTED) rows of the table, and their shares of each list in 255ths.
    rows: Ints
    weights: Ints

    def explain(self, table: Table, term: int, side: int) -> list[Evidence]:
        weights = self.weights[term, side].astype(np.float32)
        words = table.row_words(self.rows[term, side][weights > 0])
        return Evidence.shares(words, SOURCES[side], weights[weights > 0])


def term_keys(records: Ints) -> Ints:
    keys = np.empty(len(records), np.uint64)
    _keys(records, keys)
    return keys


@helper
def _key(record: Ints, length: int) -> np.uint64:
    """Leave separators out, so that 'hot dog', 'hot-dog' and 'HotDog' are one term."""
    value = np.uint64(0)
    for letter in record[:length]:
        if letter != HYPHEN:
            value = extend_hash(value, letter + 1)
    return seal(value, i64(0))


@kernel
def _keys(records: Ints, keys: Ints) -> None:
    for w in range(len(records)):
        keys[w] = _key(records[w], i64(records[w, LENGTH]))


@helper
def is_term(keys: Ints, record: Ints) -> bool:
    return len(keys) > 0 and find_sorted(keys, _key(record, i64(record[LENGTH]))) >= 0


@helper
def find_term(keys: Ints, record: Ints) -> tuple[int, int]:
    """Return a spelled word's term or -1, and how many letters it has after it."""
    n = i64(record[LENGTH])
    for ending in range(min(max(n - _STEM, 0), _ENDING) + 1 if len(keys) else 0):
        at = find_sorted(keys, _key(record, n - ending))
        if at >= 0:
            return at, ending
    return -1, 0


@helper
def add_term(data: Floats, terms: Terms, term: int, out: Floats) -> None:
    """Add the means of a term's two lists to two rows of `out`."""
    for side in range(len(SOURCES)):
        rows, shares = terms.rows[term, side], terms.weights[term, side]
        for row in rows:
            prefetch(data, row, 0)
        for k in range(LISTED):
            if shares[k]:
                vector = data[rows[k]]
                add_scaled(
                    out[side],
                    vector,
                    f32(shares[k] / 255 / np.sqrt(dot(vector, vector) + f32(1e-30))),
                )
