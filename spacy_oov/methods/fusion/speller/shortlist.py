"""Lists what a word may have been meant as, by spelling and frequency."""

import numpy as np

from ....types import Floats, Ints
from ...jit import f32, helper, i64, prefetch
from ..search import candidates as C
from ..search import keys as K
from ..search.corrections import LISTING, SUSPICION
from ..search.distance import differ_in_runs, is_stretched
from ..search.features import Pools
from ..search.index import Index
from ..search.names import F
from ..search.spelling import DIGIT, FLAGS, LENGTH, MISSPELLED, SEPARATOR, WIDE
from ..search.word_list import listing, prefetch_word
from ..search.workspace import Workspace
from .channel import channel_cost
from .options import OPTIONS, SPLIT, Options, S, log_rank

#: An option is dropped if it is this many nats less likely than the best, or than nothing.
_MARGIN, _HOPELESS = 6, 30
#: The least that each number of edits costs, but for one slip in a hundred.
_LEAST_COSTS = np.array([0, 1.5, 4.4, 7.4, 10], np.float32)
#: The margin for an option at its least cost, which is a few nats below its likely one.
_MARGIN_OF_BOUNDS, _BOUND_UNITS = 3.5, 64
_SHORTEST = 3
#: The least suspicion of a known word that may be a phrase.
_OF_A_PHRASE = 3
#: Few compounds are made of words this frequent.
COMMON = 300
_NOISE = C.MISREAD | C.DIGITS
_NOISE_COST = f32(7)
_WITH_DIGITS = 30_000


@helper
def _may_be_code(query: Ints, features: Floats, entry: int) -> bool:
    """Digits stand for letters only in a longer, common word. E1A and 800s are what they seem."""
    is_word = query[LENGTH] > 4 and features[F.query_letters] >= 0.5 and entry < _WITH_DIGITS
    return bool(query[FLAGS] & (DIGIT | SEPARATOR)) and not is_word


@helper
def _is_phrase(index: Index, parts: Ints) -> bool:
    """Without a common word, a split is of a new compound. Each part must be a right word."""
    has_common = False
    for entry in parts[: len(parts) if parts[1] >= 0 else 0]:
        if entry >= 0:
            if index.standing[entry, LISTING] < 0 or index.records[entry, FLAGS] & MISSPELLED:
                return False
            has_common |= entry < COMMON
    return has_common


@helper
def shortlist(
    index: Index, rules: Ints, pools: Pools, w: int, own: int, work: Workspace, options: Options
) -> int:
    """List the likeliest options by spelling and frequency, and write their costs.

    own (int): The word's own entry, if it has a row that is in question, or else -1.
    RETURNS (int): How many there are. A word that the dictionary has gets none. Their entries
        are still places in the pool.
    """
    query, chosen, inputs = pools.queries[w], options.entries[w], options.inputs[w]
    n, count, best = i64(query[LENGTH]), 0, f32(_HOPELESS - _MARGIN)
    if n < _SHORTEST or query[FLAGS] & WIDE:
        return 0
    prefetch_word(index.lists, query)
    # The candidates are priced in order of the least that each could cost, which spares most.
    stretched, bounds, near = is_stretched(query), work.bounds, i64(0)
    for c in range(K.GROUPS, pools.counts[w]):
        features, source = pools.features[w, c], pools.sources[w, c]
        entry = i64(pools.entries[w, c])
        word, edits = index.records[entry], i64(4 * features[F.edits] + f32(0.5))
        has_other_accents = features[F.accent_added] + features[F.accent_dropped] > 0
        if edits == 0 and not has_other_accents and features[F.accent] == features[F.query_accent]:
            if own < 0:
                return 0  # a variant of a known word, which is no new misspelling
            continue
        is_near = edits <= 2 + (n > 4) + (n > 7) * (features[F.sounds_alike] > 0)
        is_noise = stretched and differ_in_runs(query, word)
        is_near = (is_near | is_noise) & (query[FLAGS] & (DIGIT | SEPARATOR) == 0)
        if source & _NOISE and not _may_be_code(query, features, entry):
            is_near = is_noise = True
        is_near &= word[FLAGS] & (DIGIT | SEPARATOR | MISSPELLED) == 0
        is_near &= (own < 0) | (entry <= own)
        least = _LEAST_COSTS[min(edits, 1 if is_noise else 4)] + log_rank(entry)
        # Its place is kept in the low bits, so that one number sorts both.
        bounds[near] = i64(least * _BOUND_UNITS) << 8 | c << 1 | is_noise
        near += is_near
    while near:
        lowest = i64(0)
        for k in range(near):
            lowest = k if bounds[k] < bounds[lowest] else lowest
        bound, near = bounds[lowest], near - 1
        bounds[lowest], c = bounds[near], bound >> 1 & 127
        if bound >> 8 > (best + _MARGIN_OF_BOUNDS) * _BOUND_UNITS:
            break
        features, entry = pools.features[w, c], i64(pools.entries[w, c])
        word = index.records[entry]
        if is_stretched(word) and index.standing[entry, LISTING] < 0:
            continue
        prefix = i64(features[F.prefix_share] * n + 0.5)
        suffix = i64(features[F.suffix_share] * n + 0.5)
        cost = channel_cost(rules, query, word, prefix, suffix, work.spans, work.prices)
        cost = min(cost, _NOISE_COST) if bound & 1 else cost
        total = cost + log_rank(entry)
        if total > best + _MARGIN:
            continue
        # An insertion sort, which keeps a place free for the split.
        best, at = min(best, total), count
        count = min(count + 1, OPTIONS - 1)
        while at and inputs[at - 1, S.behind_best] > total:
            chosen[at] = chosen[at - 1]
            inputs[at, S.behind_best] = inputs[at - 1, S.behind_best]
            inputs[at, S.channel] = inputs[at - 1, S.channel]
            at -= 1
        chosen[at], inputs[at, S.behind_best], inputs[at, S.channel] = c, total, cost
    while count and inputs[count - 1, S.behind_best] > best + _MARGIN:
        count -= 1
    for k in range(count):
        inputs[k, S.behind_best] = (inputs[k, S.behind_best] - best) / 4
        inputs[k, S.channel] /= 8
        prefetch(index.standing, pools.entries[w, chosen[k]], 0)
    # Only its row can tell "alot" from "inbox".
    may_split = own < 0 or index.standing[own, SUSPICION] > _OF_A_PHRASE
    if may_split and _is_phrase(index, pools.parts[w]):
        chosen[count] = SPLIT
        inputs[count, S.behind_best], inputs[count, S.channel] = 0, 0
        count += 1
    return count if count and listing(index.lists.listed, query) <= 0 else 0
