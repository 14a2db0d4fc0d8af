"""Describes each word of a lexicon that a table lacks by the table's own words."""

import re
from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_array, diags_array

from ....io.lexicons import Lexicon
from ....table import Table
from ....types import Floats, Ints
from ...jit import frozen
from ..search.spelling import QUERY_WIDTH, spell
from ..terms import LISTED, Terms, term_keys

#: Beside a known relative: the weight of an unknown one's parts, and of any one's relatives.
_PARTS, _SECOND_HAND = 0.5, 0.5
#: Frequent words say even less in a definition than in running text.
_DEFINITION_POWER = 8


def build_terms(table: Table, lexicon: Lexicon | None, salience: Floats) -> Terms:
    """salience (Floats): Each row's weight in a context, which is 0 if it is unusable."""
    if lexicon is None:
        none = np.empty((0, 2, LISTED))
        return Terms(*map(frozen, (np.empty(0, np.uint64), none.astype("i4"), none.astype("u1"))))
    absent = np.flatnonzero(table.find_variants(lexicon.words) < 0)
    words = [lexicon.words[i] for i in absent]
    keys, first = np.unique(term_keys(spell(words, QUERY_WIDTH).records), return_index=True)
    texts = (re.findall(r"\w[\w-]*", lexicon.definitions.get(words[i], "")) for i in first)
    lists = (
        _relatives(table, lexicon, absent[first]) @ diags_array(np.sign(salience)),
        _count_rows(table, texts) @ diags_array(salience**_DEFINITION_POWER),
    )
    rows, shares = (np.stack(each, axis=1) for each in zip(*map(_heaviest, lists), strict=True))
    weights = np.rint(255 * shares).astype(np.uint8)
    kept = weights.any(axis=(1, 2))
    return Terms(frozen(keys[kept]), frozen(rows[kept]), frozen(weights[kept]))


def _relatives(table: Table, lexicon: Lexicon, wanted: Ints) -> csr_array:
    """Weigh the table's rows for each wanted word of the lexicon."""
    word, relative, weights = lexicon.weighted_links()
    links = csr_array((weights.astype(np.float32), (word, relative)), (len(lexicon.words),) * 2)
    known = table.find_variants(lexicon.words) >= 0
    parts = [[w] if has else w.split("_") for w, has in zip(lexicon.words, known, strict=True)]
    own = diags_array(np.where(known, 1, _PARTS) / [len(each) for each in parts])
    own = own @ _count_rows(table, parts)
    rows, shares = _heaviest(links @ own)
    near = csr_array((shares.ravel(), rows.ravel(), LISTED * np.arange(len(rows) + 1)), own.shape)
    return csr_array(links[wanted] @ (own + _SECOND_HAND * near))


def _count_rows(table: Table, texts: Iterable[list[str]]) -> csr_array:
    """Count the table's rows in each list of words."""
    lists = list(texts)
    rows = table.find_variants([word for words in lists for word in words])
    owners = np.repeat(np.arange(len(lists)), [len(words) for words in lists])
    places = owners[rows >= 0], rows[rows >= 0]
    return csr_array((np.ones(len(places[0]), np.float32), places), (len(lists), len(table.data)))


def _heaviest(matrix: csr_array) -> tuple[Ints, Floats]:
    """Return the columns of each row's largest values, and their shares of the sum of those."""
    matrix = csr_array(matrix)
    owners = np.repeat(np.arange(matrix.shape[0]), np.diff(matrix.indptr))
    order = np.argsort(owners + 1 / (2 + matrix.data.astype(np.float64)), kind="stable")
    places = np.arange(len(order)) - matrix.indptr[owners]
    order, at = order[places < LISTED], (owners[places < LISTED], places[places < LISTED])
    columns, values = (np.zeros((matrix.shape[0], LISTED), kind) for kind in ("i4", "f4"))
    columns[at], values[at] = matrix.indices[order], matrix.data[order]
    return columns, values / np.maximum(values.sum(axis=1, keepdims=True), np.float32(1e-20))
