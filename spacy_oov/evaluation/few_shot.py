"""Measures on words that come with a few sentences."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..io.pairs import Pair
from ..types import Context
from .benchmarks import Chimera
from .task import Scores, TaskInputs
from .words import correlation, cosines, true_ranks

CRW_SHOTS = (1, 2, 4, 8)


def chimeras(
    by_length: Mapping[int, Sequence[Chimera]], spelling: str, given: TaskInputs
) -> Scores:
    """Correlate each item's cosines to its probes with people's ratings, and average.

    spelling (str): 'nonce'; 'real', the hidden word's, which leaks the answer to a
        model of spelling; or 'true', which takes that word's own row as a ceiling.
    """
    scores: Scores = {}
    for length, items in by_length.items():
        words = [item.nonce if spelling == "nonce" else item.word for item in items]
        contexts = [item.contexts for item in items]
        vectors = given.imputer.impute(words, contexts, force=spelling != "true").vectors
        each = [
            correlation(cosines(given.imputer.impute(item.probes).vectors, vector), item.ratings)
            for item, vector in zip(items, vectors, strict=True)
        ]
        scores[str(length)] = float(np.mean(each))
    return scores


def nonces(items: Sequence[tuple[str, Context]], given: TaskInputs) -> Scores:
    """Rank the true row of each hidden word, imputed from its spelling and definition."""
    words = [word for word, _ in items]
    rows = given.table.find_variants(words)
    vectors = given.imputer.impute(words, [[context] for _, context in items]).vectors
    ranks = true_ranks(given.table, vectors[rows >= 0], rows[rows >= 0])
    return {"MRR": float((1 / ranks).mean()), "median rank": float(np.median(ranks))}


def crw(
    pairs: Sequence[Pair], contexts: Mapping[str, Sequence[Context]], given: TaskInputs
) -> Scores:
    """Score similarity, with each pair's hidden word imputed from a few sentences."""
    frequent, rare, gold = zip(*pairs, strict=True)
    known = given.imputer.impute(frequent).vectors
    scores: Scores = {}
    for shots in CRW_SHOTS:
        vectors = given.imputer.impute(rare, [contexts[word][:shots] for word in rare]).vectors
        scores[str(shots)] = correlation(cosines(known, vectors), gold)
    return scores
