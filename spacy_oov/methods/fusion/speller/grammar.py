"""Says how well an English word fits between its two neighbours.

Vectors tell a word's topic, but not that "a" is followed by "firm" and never by "from". So the
package has a few numbers for each common word, and for each of the commonest as a neighbour.
Their product is the two words' pointwise mutual information. They hold for any table.
"""

from typing import NamedTuple

import numpy as np

from ....types import Floats, Ints
from ...jit import f32, helper, i64
from ..search.index import Index
from ..search.keys import find_sorted
from ..search.word_list import are_among, word_key, word_keys

#: The neighbours that are told apart. All other words count as one more.
NEIGHBOURS = 256
#: The unit of a word's numbers.
UNIT = 1 / 16
#: A table is English if this share of the neighbours are among this many of its first words.
_LEAST_SHARED, _FIRST_WORDS = 0.7, 3000


class Grammar(NamedTuple):
    #: The words' sorted keys, (words, 2, size) their numbers for each side, and their log counts.
    fit_keys: Ints
    fit_words: Ints
    fit_counts: Ints
    #: The neighbours' sorted keys, and (2, NEIGHBOURS + 1, size) their numbers.
    fit_neighbour_keys: Ints
    fit_neighbours: Floats


def classes_of_rows(grammar: Grammar, index: Index, rows: int) -> Ints:
    """Number each row as a neighbour. There are none if the table is in another language."""
    keys, known = word_keys(index.records[:_FIRST_WORDS]), grammar.fit_neighbour_keys
    entries = np.flatnonzero(are_among(keys, known))[::-1]
    if len(entries) < _LEAST_SHARED * len(known):
        return np.empty(0, np.int16)
    classes = np.full(rows, NEIGHBOURS, np.int16)
    for of_entries in (*index.cased.T, index.rows) if len(index.cased) else (index.rows,):
        classes[of_entries[entries]] = known.searchsorted(keys[entries])
    return classes


@helper
def find_word(grammar: Grammar, classes: Ints, record: Ints) -> int:
    return find_sorted(grammar.fit_keys, word_key(record)) if len(classes) else i64(-1)


@helper
def fit_beside(grammar: Grammar, classes: Ints, word: int, side: int, row: int) -> float:
    """Score a word, or -1, beside the word of a row. The side is 0 for one on its left."""
    total = f32(0)
    if word >= 0 and 0 <= row < len(classes):
        own, other = grammar.fit_words[word, side], grammar.fit_neighbours[side, classes[row]]
        for d in range(len(own)):
            total += own[d] * other[d]
    return f32(total * UNIT)
