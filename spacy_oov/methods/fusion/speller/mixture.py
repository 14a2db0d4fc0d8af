"""Mixes the words that a misspelling may stand for with what it would mean as a word of its own."""

import numpy as np

from ....types import Floats
from ...jit import f32, helper
from ...lanes import add_scaled, dot, scaled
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
_TINY = np.float32(1e-20)


@helper
def trim_pool(index: Index, pools: Pools, verdicts: Verdicts, w: int) -> None:
    """Ready the candidates from which a word is placed as a word of its own.

    A clear typo needs none. A likely one gets its correction for the table's own misspellings.
    """
    entries, best = pools.entries[w], verdicts.options.entries[w, verdicts.best[w]]
    if verdicts.wrong[w] >= _SURE:
        pools.counts[w] = 0
    for c in range(GROUPS, pools.counts[w] if verdicts.wrong[w] > _MAYBE and best != SPLIT else 0):
        if pools.features[w, c, F.two_edits]:
            standing = index.standing[entries[c]]
            if standing[LISTING] <= 0 and standing[SUSPICION] > _SUSPECT:
                entries[c] = best


@helper
def weigh_options(odds: Floats, wrong: float, weights: Floats) -> float:
    """Write each option's share of the vector, and return their sum.

    Half or more is left to the word itself unless it is all but certainly misspelled. Half is
    enough to make the right word the nearest, and spares a name that only looks like it.
    """
    share = f32(1 if wrong >= _SURE else (wrong * np.sqrt(wrong) + wrong**60) / 2)
    scale = share / max(dot(odds, odds), f32(1e-30))
    for k in range(len(odds)):  # squaring keeps the vector nearest to the best one
        weights[k] = scale * odds[k] * odds[k]
    return share


@helper
def mix_in(
    index: Index, data: Floats, pools: Pools, verdicts: Verdicts, w: int, weights: Floats,
    share: float, caution: float, room: Floats, vector: Floats, confidence: float,
) -> float:  # fmt: skip
    """Revise in place a word's vector as a word of its own. Return its new confidence.

    weights, share: What `weigh_options` gives.
    caution (float): The judge's odds suit a text full of typos. This scales them for another.
    """
    # `expected` is the mean of the true unit vector, so its part along the result is the cosine.
    mixed, expected, options = room[0, : len(vector)], room[1, : len(vector)], verdicts.options
    case, length = record_case(pools.queries[w]), np.sqrt(dot(vector, vector))
    own, kept = max(f32(1) - share, f32(0)), (f32(1) - caution * verdicts.wrong[w]) * confidence
    scaled(mixed, vector, own / (length + _TINY))
    scaled(expected, vector, kept / (length + _TINY))
    length *= own
    for k in range(options.counts[w]):
        weight, odds, entries = weights[k], verdicts.odds[w, k], options.entries[w, k : k + 1]
        if odds < 1e-3:
            continue
        if entries[0] == SPLIT:
            entries = pools.parts[w, : count_parts(pools.parts[w])]
            weight, odds = f32(weight / len(entries)), f32(odds * _OF_A_PHRASE / len(entries))
        for entry in entries:
            row = data[row_of(index, entry, case)]
            norm = np.sqrt(dot(row, row)) + _TINY
            length += weight * norm
            add_scaled(mixed, row, weight / norm)
            add_scaled(expected, row, caution * odds / norm)
    norm = np.sqrt(dot(mixed, mixed)) + _TINY
    scaled(vector, mixed, length / norm)
    return f32(min(max(dot(mixed, expected) / norm, 0), _MOST_CONFIDENT))
