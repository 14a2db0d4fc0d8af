"""Mixes the words that a misspelling may stand for with what it would mean as a word of its own."""

import numpy as np

from ....types import Floats
from ...jit import dot, f32, helper, kernel
from ..mixing import add_scaled
from ..search.corrections import LISTING, SUSPICION
from ..search.features import Pools
from ..search.index import Index, row_of
from ..search.keys import GROUPS
from ..search.names import F
from ..search.spelling import record_case
from .judge import Verdicts
from .options import SPLIT, count_parts

#: A word that is misspelled with this probability needs no other vector than its correction's.
_SURE = 0.995
#: A word this likely to be misspelled gets no part of the table's own misspellings.
_MAYBE = 0.25
#: The suspicion at which a candidate counts as one.
_SUSPECT = 2
#: Only a row is certain.
_MOST_CONFIDENT = 0.99
#: The expected cosine of a phrase to the mean of its words.
_OF_A_PHRASE = 0.8


def _share_of_options(wrong: Floats) -> Floats:
    """Leave half or more to the word itself unless it is all but certainly misspelled.

    Half is enough to make the right word the nearest, and spares a name that only looks like it.
    """
    return np.where(wrong >= _SURE, 1, (wrong**1.5 + wrong**60) / 2).astype(np.float32)


def weights_of_options(verdicts: Verdicts) -> Floats:
    """Return each option's share of the vector. Squaring keeps it nearest to the best one."""
    weights = verdicts.odds**2
    shares = _share_of_options(verdicts.wrong) / np.maximum(weights.sum(axis=1), 1e-30)
    weights *= shares[:, None]
    return weights


@kernel
def trim_pools(index: Index, pools: Pools, verdicts: Verdicts) -> None:
    """Ready the candidates from which each word is placed as a word of its own.

    A clear typo needs none. A likely one gets its correction for the table's own misspellings.
    """
    for w in range(len(pools.counts)):
        entries, best = pools.entries[w], verdicts.options.entries[w, verdicts.best[w]]
        if verdicts.wrong[w] >= _SURE:
            pools.counts[w] = 0
        for c in range(GROUPS, pools.counts[w] if verdicts.wrong[w] > _MAYBE else 0):
            standing, is_near = index.standing[entries[c]], pools.features[w, c, F.two_edits]
            if (
                is_near
                and best != SPLIT
                and standing[LISTING] <= 0
                and standing[SUSPICION] > _SUSPECT
            ):
                entries[c] = best


def mix_in(
    index: Index, data: Floats, pools: Pools, verdicts: Verdicts, vectors: Floats,
    confidence: Floats, *, cautious: bool = True,
) -> None:  # fmt: skip
    """Revise in place each word's vector and confidence, which are those of a word of its own.

    cautious (bool): The judge's odds suit a text full of typos. Allow for one of rare words.
    """
    room = np.empty((2, data.shape[1]), np.float32)
    _mix_in(
        index,
        data,
        pools,
        verdicts,
        weights_of_options(verdicts),
        cautious,
        room,
        vectors,
        confidence,
    )


@helper
def _add_unit(out: Floats, row: Floats, weight: float) -> float:
    """Add a row's unit vector. Return its length times the weight."""
    length = np.sqrt(dot(row, row)) + f32(1e-20)
    add_scaled(out, row, weight / length)
    return f32(weight * length)


@kernel
def _mix_in(
    index: Index, data: Floats, pools: Pools, verdicts: Verdicts, weights: Floats, cautious: bool,
    room: Floats, vectors: Floats, confidence: Floats,
) -> None:  # fmt: skip
    # `expected` is the mean of the true unit vector, so its part along the result is the cosine.
    mixed, expected, options = room[0], room[1], verdicts.options
    for w in range(len(vectors)):
        share, vector, case = weights[w].sum(), vectors[w], record_case(pools.queries[w])
        if share < 1e-3:
            continue
        for d in range(len(vector)):
            mixed[d] = expected[d] = 0
        length = _add_unit(mixed, vector, max(1 - share, f32(0)))
        caution = verdicts.wrong[w] * verdicts.wrong[w] if cautious else f32(1)
        _add_unit(expected, vector, (1 - caution * verdicts.wrong[w]) * confidence[w])
        for k in range(options.counts[w]):
            weight, odds, entries = (
                weights[w, k],
                verdicts.odds[w, k],
                options.entries[w, k : k + 1],
            )
            if odds < 1e-3:
                continue
            if entries[0] == SPLIT:
                entries = pools.parts[w, : count_parts(pools.parts[w])]
                weight, odds = weight / len(entries), odds * _OF_A_PHRASE / len(entries)
            for entry in entries:
                row = data[row_of(index, entry, case)]
                length += _add_unit(mixed, row, f32(weight))
                _add_unit(expected, row, f32(caution * odds))
        norm = np.sqrt(dot(mixed, mixed)) + f32(1e-20)
        confidence[w] = min(max(dot(mixed, expected) / norm, 0), _MOST_CONFIDENT)
        for d in range(len(vector)):
            vector[d] = mixed[d] * (length / norm)
