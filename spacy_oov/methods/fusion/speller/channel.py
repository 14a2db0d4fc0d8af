"""Prices a misspelling by learned rules, each of which rewrites up to two letters.

This is Brill and Moore's (2000) error model. A word's two ends count as letters.
"""

from collections.abc import Callable
from typing import cast

import numpy as np

from ....types import Ints
from ...jit import f32, helper, i64
from ..search.spelling import LENGTH

#: The letters a to z are 1 to 26, and 0 is no letter.
EDGE, OTHER, SYMBOLS = 27, 28, 29
#: A table of rules has a byte for each meant and written pair of symbols.
RULES_SHAPE = (SYMBOLS**2, SYMBOLS**2)
#: Its unit, in nats, and its value where there is no rule.
UNIT, NO_RULE = 0.1, 255
#: Swapping costs at most this, so that other scripts can swap too.
_SWAP = 80
#: The most letters in which two words may differ.
_MOST_LETTERS, _WIDTH = 24, 32
#: How far an alignment may stray from the shortest.
_BAND, _NEVER = 1, 10_000
_A = ord("a")
_u = cast(Callable[[int], int], np.uint64)


def symbol(letter: int) -> int:
    return letter - _A + 1 if _A <= letter < _A + 26 else OTHER if letter else EDGE


_symbol = helper(symbol)


@helper
def _cut(record: Ints, start: int, size: int, out: Ints) -> None:
    """From place 1: each letter from `start` on, its symbol, the pair it ends, the one before."""
    out[0, 0] = out[1, 0] = out[2, 0] = out[3, 0] = 0
    for i in range(1, size + 1):
        at = start + i - 1
        out[0, i] = record[at] if 0 <= at < record[LENGTH] else 0
        out[1, i], out[3, i] = _symbol(i64(out[0, i])), out[0, i - 1]
        out[2, i] = i64(out[1, i - 1]) * SYMBOLS + i64(out[1, i])


@helper
def channel_cost(
    rules: Ints, query: Ints, word: Ints, prefix: int, suffix: int, spans: Ints, costs: Ints
) -> float:
    """Return minus the log probability of writing the query for the word, if it is miswritten.

    prefix, suffix (int): How many letters the two share at each end.
    spans, costs (array): Room to work in.
    """
    same = min(prefix + suffix, i64(query[LENGTH]), i64(word[LENGTH]))
    # A rule may read one shared letter on each side.
    n, m = query[LENGTH] - same + 2, word[LENGTH] - same + 2
    if max(n, m) > _MOST_LETTERS:
        return f32(99)
    written, meant = spans[0], spans[1]
    _cut(query, prefix - 1, n, written)
    _cut(word, prefix - 1, m, meant)
    # Row and column 2 stand for no letters. What lies before them, or off the band, is too dear.
    below, above = max(n - m, 0) + _BAND, max(m - n, 0) + _BAND
    for i in range(n + 3):
        for j in range(_WIDTH):
            costs[i, j] = _NEVER
    costs[2, 2] = 0
    for j in range(m + 1):
        of_none, of_one, of_two = rules[0], rules[meant[1, j]], rules[meant[2, j]]
        for i in range(max(j - above, i64(j == 0)), min(j + below, n) + 1):
            # Unsigned places spare Numba's check for negative ones.
            a, b, one, two = _u(i), _u(j), written[1, _u(i)], written[2, _u(i)]
            up, here, left, own = _u(i + 1), _u(i + 2), _u(j + 1), _u(j + 2)
            best = min(costs[here, left] + of_one[0], costs[here, b] + of_two[0])
            best = min(best, min(costs[up, left] + of_one[one], costs[up, b] + of_two[one]))
            best = min(best, min(costs[a, left] + of_one[two], costs[a, b] + of_two[two]))
            best = min(best, costs[up, left] if written[0, a] == meant[0, b] else _NEVER)
            is_swap = (written[3, a] == meant[0, b]) & (written[0, a] == meant[3, b])
            best = min(best, costs[a, b] + _SWAP if is_swap else _NEVER)
            best = min(best, min(costs[a, own] + of_none[two], costs[up, own] + of_none[one]))
            costs[here, own] = best
    return f32(costs[n + 2, m + 2] * UNIT)
