"""Edit distances, written here because compiled loops cannot call a Python library."""

from itertools import permutations

import numpy as np

from ....text.noise import NEARBY_KEYS, SOUND_ALIKES, VOWELS
from ....types import Floats, Ints
from ...jit import f32, helper, i64
from .spelling import LENGTH

LETTER_SLOTS = 2048


def _costs() -> tuple[Floats, Floats, Floats]:
    """Price each slip roughly by how unlikely it is. Letter 127 stands for all later."""
    replace = np.full((128, 128), 1.3, np.float32)
    for key, nearby in NEARBY_KEYS.items():
        replace[ord(key), list(nearby.encode())] = 1.0
    for group in (*SOUND_ALIKES, VOWELS):
        for a, b in permutations(group.encode(), 2):
            replace[a, b] = 0.75 if group == VOWELS else 0.85
    omit, add = np.full(128, 0.75, np.float32), np.full(128, 1.15, np.float32)
    omit[list(VOWELS.encode())], add[list(VOWELS.encode())] = 0.65, 0.95
    omit[list(b"-'.")] = add[list(b"-'.")] = 0.3
    return replace, omit, add


_REPLACE, _OMIT, _ADD = _costs()
_SWAP, _UNDOUBLE, _DOUBLE = f32(0.65), f32(0.4), f32(0.55)


@helper
def mark(positions: Ints, query: Ints, on: int) -> None:
    """Note where the query has each letter, for `compare`, or clear the notes again."""
    for i in range(query[LENGTH]):
        at = query[i] % LETTER_SLOTS
        positions[at] = (positions[at] | 1 << i) * on


@helper
def compare(positions: Ints, n: int, word: Ints) -> tuple[int, int, int, int, int]:
    """Compare a word with a query of n letters, by Hyyrö's bit-parallel method.

    positions (Ints): For each letter, a bit for each place where the query has it.
    RETURNS (tuple): The edit distance, with a swap counted as one edit; the lengths
        of the common prefix and suffix; and the word's bigrams and trigrams that
        are in the query.
    """
    plus, minus, same, before, pairs = -1, 0, 0, 0, 0
    distance, prefix, suffix, bigrams, trigrams = n, 0, 0, 0, 0
    m = i64(word[LENGTH])
    last, skew = (n - 1) & 63, n - m
    for j in range(m):
        match = positions[np.uint16(word[np.uint64(j)] & (LETTER_SLOTS - 1))]
        swapped = ((~same & match) << 1) & before
        carried = i64(np.uint64(match & plus) + np.uint64(plus))
        same = (carried ^ plus) | match | minus | swapped
        up, down = minus | ~(same | plus), same & plus
        distance += (up >> last & 1) - (down >> last & 1)
        up = up << 1 | 1
        plus, minus = down << 1 | ~(same | up), up & same
        prefix += (prefix == j) & (match >> j)
        suffix = (suffix + 1) * (match >> ((skew + j) & 63) & (skew + j >= 0))
        trigrams += (match & pairs << 1) != 0
        pairs, before = match & before << 1, match
        bigrams += pairs != 0
    return distance, prefix, suffix, bigrams, trigrams


@helper
def is_plain_slip(query: Ints, word: Ints, at: int) -> bool:
    """Whether the one edit between two words swaps letters, or doubles or undoubles one.

    at (int): Where they first differ, which is past the first letter.
    """
    n, m = query[LENGTH], word[LENGTH]
    if n == m:
        return bool(query[at] == word[at + 1] and query[at + 1] == word[at])
    return bool((query[at] if n > m else word[at]) == word[at - 1])


@helper
def differ_in_runs(query: Ints, word: Ints) -> bool:
    """Whether two words are the same but for how often letters are repeated."""
    i, j, n, m = 0, 0, query[LENGTH], word[LENGTH]
    while i < n and j < m and query[i] == word[j]:
        letter = query[i]
        while i < n and query[i] == letter:
            i += 1
        while j < m and word[j] == letter:
            j += 1
    return bool(i == n and j == m)


@helper
def is_stretched(word: Ints) -> bool:
    """Whether a letter comes three times in a row, as in "sooo"."""
    found = False
    for i in range(2, word[LENGTH]):
        found |= word[i] == word[i - 1] and word[i] == word[i - 2]
    return found


@helper
def slip_cost(query: Ints, word: Ints, start: int, n: int, m: int, costs: Floats) -> float:
    """Price the likeliest slips that turn m letters of the word into n of the query.

    Both spans begin at `start`. Outside them the two are the same.
    """
    for i in range(n + 1):
        a = start + i - 1
        for j in range(m + 1):
            b = start + j - 1
            best = f32(99 if i or j else 0)
            if i:
                doubled = a > 0 and query[a] == query[a - 1]
                best = costs[i - 1, j] + (_DOUBLE if doubled else _ADD[min(query[a], 127)])
            if j:
                doubled = b > 0 and word[b] == word[b - 1]
                cost = _UNDOUBLE if doubled else _OMIT[min(word[b], 127)]
                best = min(best, costs[i, j - 1] + cost)
            if i and j:
                cost = _REPLACE[min(word[b], 127), min(query[a], 127)]
                best = min(best, costs[i - 1, j - 1] + cost * f32(query[a] != word[b]))
            if i > 1 and j > 1 and query[a] == word[b - 1] and query[a - 1] == word[b]:
                best = min(best, costs[i - 2, j - 2] + _SWAP)
            costs[i, j] = best
    return costs[n, m]
