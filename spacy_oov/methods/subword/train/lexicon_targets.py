"""Places the words and phrases of a lexicon that a table lacks, for n-grams to be fitted to."""

import numpy as np
from scipy.sparse import csr_array

from ....geometry import unit
from ....table import Table
from ....types import Floats, Ints
from ...data.resources import Resources
from ...salience import salience_of

#: The weight of a phrase's own words, beside 1 for its relatives.
_OWN = 0.15


def relatives_means(resources: Resources, hops: int) -> tuple[Ints, Floats]:
    """Return the places of the lexicon's unknown terms that can be placed, and unit vectors.

    A field's lexicon is mostly phrases, few of which have a relative with a row. So each starts
    as the mean of its words, and then moves `hops` times to the mean of its relatives.
    """
    table, lexicon, rows = resources.table, resources.lexicon, resources.lexicon_rows
    new = np.flatnonzero(rows < 0)
    own = _of_words(table, [lexicon.words[i] for i in new])
    vectors = unit(table.data[rows])
    vectors[new] = own
    word, relative, weights = lexicon.weighted_links()
    links = csr_array((weights.astype(np.float32), (word, relative)), (len(rows), len(rows)))[new]
    for _ in range(hops):
        vectors[new] = unit(_OWN * own + unit(links @ vectors))
    new = new[vectors[new].any(axis=1)]
    return new, vectors[new]


def _of_words(table: Table, terms: list[str]) -> Floats:
    """Return the mean of each phrase's known words, and zero for a single word."""
    parts = [term.split("_") if "_" in term else [] for term in terms]
    words = [word for each in parts for word in each]
    rows, starts = table.find_variants(words), np.cumsum([0, *map(len, parts)])
    weights = salience_of(table, words) * (rows >= 0)
    return unit(
        csr_array((weights, rows.clip(0), starts), (len(terms), len(table.data))) @ table.data
    )
