"""Measures on single words: hidden words, misspellings and similarity."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import pearsonr, spearmanr

from ..errors import DataError
from ..geometry import unit
from ..io.pairs import Pair
from ..table import Table, centred_cosines
from ..types import Floats, Ints
from .splits import Split
from .task import Scores, TaskInputs


def cosines(first: Floats, second: Floats) -> Floats:
    """Compare two sets of vectors row by row. A zero vector scores 0."""
    result: Floats = (unit(first) * unit(second)).sum(axis=-1)
    return result


def correlation(first: ArrayLike, second: ArrayLike, *, ranks: bool = True) -> float:
    """Return Spearman's or Pearson's correlation times 100, or 0 if either is constant."""
    if not (np.ptp(np.asarray(first)) and np.ptp(np.asarray(second))):
        return 0.0
    return 100 * float((spearmanr if ranks else pearsonr)(first, second).statistic)


def true_ranks(table: Table, vectors: Floats, rows: Ints) -> Ints:
    """Return where each true row stands among all rows, by cosine to its vector."""
    ranks = [
        (scores >= scores[row]).sum()
        for scores, row in zip(table.cosines(vectors), rows, strict=True)
    ]
    return np.array(ranks)


def hidden_words(split: Split, given: TaskInputs) -> Scores:
    table = given.table
    vectors, confidence = given.imputer.impute(split.words)
    scores = centred_cosines(table, vectors, split.rows)
    return {
        "cosine": float(scores.mean()),
        "median rank": float(np.median(true_ranks(table, vectors, split.rows))),
        "confidence ρ": correlation(confidence, scores),
    }


def calibration(split: Split, given: TaskInputs) -> Scores:
    """Return the mean true cosine of the words whose confidence is nearest each tenth."""
    vectors, confidence = given.imputer.impute(split.words)
    scores, tenths = centred_cosines(given.table, vectors, split.rows), np.rint(10 * confidence)
    groups = {f"{tenth / 10:.1f}": scores[tenths == tenth] for tenth in range(11)}
    return {name: float(each.mean()) for name, each in groups.items() if len(each) >= 20}


def misspelled_words(table: Table, pairs: Sequence[tuple[str, str]]) -> Split:
    """Take the misspellings that have no row, with the rows of their corrections."""
    lowered = dict.fromkeys((wrong.lower(), right.lower()) for wrong, right in pairs)
    wrong, right = zip(*(pair for pair in lowered if "".join(pair).isalpha()), strict=True)
    rows = table.find_variants(right)
    usable = np.flatnonzero((table.find_variants(wrong) < 0) & (rows >= 0))
    if not len(usable):
        raise DataError("The table has none of the corrections. This task needs an English one.")
    return Split(set(), [wrong[i] for i in usable], rows[usable])


def misspellings(split: Split, given: TaskInputs) -> Scores:
    vectors = given.imputer.impute(split.words).vectors
    data, nearest = given.table.data, given.table.nearest(vectors, 1)[0][:, 0]
    # A pruned table may hold one vector in several rows.
    hits = (data[nearest] == data[split.rows]).all(axis=1) & vectors.any(axis=1)
    return {"right first": float(hits.mean()), "pairs": len(split.words)}


def similarity(pairs: Sequence[Pair], generated: bool, given: TaskInputs) -> Scores:
    """Correlate cosines with people's scores, on every pair."""
    first, second, gold = zip(*pairs, strict=True)
    vectors = given.imputer.impute(first + second, force=generated).vectors
    scores = cosines(*np.split(vectors, 2))
    unknown = (given.table.find(first) < 0) | (given.table.find(second) < 0)
    return {
        "ρ": correlation(scores, gold),
        "r": correlation(scores, gold, ranks=False),
        "% imputed": 100.0 if generated else 100 * float(unknown.mean()),
    }


def neighbours(words: Sequence[str], given: TaskInputs) -> Scores:
    """List the four nearest other words to the vector generated for each word."""
    found = given.table.neighbours(given.imputer.impute(words, force=True).vectors, 5)
    return {
        word: ", ".join([other for other, _ in near if other.lower() != word.lower()][:4])
        for word, near in zip(words, found, strict=True)
    }
