"""Prices a misspelling by learned rules, each of which rewrites up to two letters.

This is Brill and Moore's (2000) error model. A word's two ends count as letters.
"""

from ....types import Floats, Ints
from ...jit import f32, helper, i64
from ..search.spelling import LENGTH

#: The letters a to z are 1 to 26, and 0 is no letter.
EDGE, OTHER, SYMBOLS = 27, 28, 29
#: A table of rules has a byte for each meant and written pair of symbols.
RULES_SHAPE = (SYMBOLS**2, SYMBOLS**2)
#: Its unit, in nats, and its value where there is no rule.
UNIT, NO_RULE = 0.1, 255
#: Swapping costs at most this, so that other scripts can swap too.
_SWAP = f32(8)
#: The most letters in which two words may differ.
_MOST_LETTERS = 24
_A = ord("a")


def symbol(letter: int) -> int:
    return letter - _A + 1 if _A <= letter < _A + 26 else OTHER if letter else EDGE


_symbol = helper(symbol)


@helper
def _cut(record: Ints, start: int, size: int, out: Ints) -> None:
    """Write each letter from `start` on, its symbol, and the pair that it ends."""
    for i in range(size):
        at = start + i
        out[0, i] = record[at] if 0 <= at < record[LENGTH] else 0
        out[1, i] = _symbol(out[0, i])
        out[2, i] = out[1, i - 1] * SYMBOLS + out[1, i] if i else 0


@helper
def channel_cost(
    rules: Ints, query: Ints, word: Ints, prefix: int, suffix: int, spans: Ints, costs: Floats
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
    written, meant, unit = spans[0], spans[1], f32(UNIT)
    _cut(query, prefix - 1, n, written)
    _cut(word, prefix - 1, m, meant)
    for i in range(n + 1):
        for j in range(m + 1):
            best = f32(99 if i or j else 0)
            for back in range(min(j, 2) + 1):
                row = rules[meant[back, j - 1] if back else 0]
                for on in range(0 if back else 1, min(i, 2) + 1):
                    cost = row[written[on, i - 1] if on else 0] * unit
                    best = min(best, costs[i - on, j - back] + cost)
            if i and j and written[0, i - 1] == meant[0, j - 1]:
                best = min(best, costs[i - 1, j - 1])
            elif i > 1 and j > 1 and written[0, i - 1] == meant[0, j - 2]:
                is_swap = written[0, i - 2] == meant[0, j - 1]
                best = min(best, costs[i - 2, j - 2] + _SWAP) if is_swap else best
            costs[i, j] = best
    return costs[n, m]
