"""Finds a word's character n-grams in a vocabulary of their hashes."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...text.normalize import WORD_END, phrase_key, phrase_keys
from ...types import Ints
from ..jit import as_kernel, frozen, helper, i64, prefetch
from ..lanes import lowest_bit

#: Marks around a word, which tell its prefixes and suffixes from its inside.
_START, _END = "\x02", "\x03"
_BETWEEN = ord(WORD_END)
_BASE, _MIXER = np.uint64(0x100000001B3), np.uint64(0x9E3779B97F4A7C15)


class Bags(NamedTuple):
    """Word i has values[starts[i]:starts[i + 1]]."""

    values: Ints
    starts: Ints


class Shape(NamedTuple):
    """The lengths of n-grams to take. Each word also ends with one unit for all of it."""

    min_n: int
    max_n: int

    def hash(self, words: Sequence[str]) -> Bags:
        """Hash each word's set of n-grams: C(w) in Eq. 1 of Kim et al. 2020."""
        codes, bags = self.lay_out(words)
        _hash(codes, self.min_n, self.max_n, *bags)
        return Bags(bags.values[: bags.starts[-1]], bags.starts)

    def lay_out(self, words: Sequence[str]) -> tuple[Ints, Bags]:
        """Return the code points of the marked words, and room for their hashes."""
        text = _START + f"{_END}{WORD_END}{_START}".join(phrase_keys(words)) + _END + WORD_END
        codes = np.frombuffer(text.encode("utf-32-le"), np.uint32)
        room = len(codes) * max(self.max_n - self.min_n + 1, 1)
        return codes, Bags(np.empty(room, np.uint64), np.zeros(len(words) + 1, np.int64))

    def spell_out(self, word: str) -> list[str]:
        """Name the units that `hash` gives for a word, in the same order."""
        marked = f"<{phrase_key(word)}>"
        sizes = range(self.min_n, self.max_n + 1)
        grams = (marked[i : i + n] for n in sizes for i in range(len(marked) - n + 1))
        return [*dict.fromkeys(grams), marked]


@helper
def _digest(codes: Ints, start: int, end: int, seed: int) -> np.uint64:
    value = np.uint64(seed)
    for i in range(start, end):
        value = (value ^ np.uint64(codes[i])) * _BASE
    return (value ^ value >> np.uint64(29)) * _MIXER


@helper
def hash_into(codes: Ints, min_n: int, max_n: int, values: Ints, starts: Ints) -> None:
    end, count = i64(-1), 0
    for w in range(len(starts) - 1):
        start = end = end + 1
        while codes[end] != _BETWEEN:
            end += 1
        for n in range(min_n, max_n + 1):
            first = count
            for i in range(start, end - n + 1):
                value, new = _digest(codes, i, i + n, n * 0x1234567), True
                for earlier in range(first, count):
                    new &= values[earlier] != value
                values[count] = value
                count += new
        values[count] = _digest(codes, start, end, i64(0x7654321))
        count += 1
        starts[w + 1] = count


class Vocabulary(NamedTuple):
    """Sorted hashes, with a directory of where each run of leading bits starts."""

    hashes: Ints
    directory: Ints

    @classmethod
    def of(cls, hashes: Ints) -> "Vocabulary":
        hashes, bits = np.unique(hashes), len(hashes).bit_length() + 1
        leading = hashes >> np.uint64(64 - bits)
        directory = leading.searchsorted(np.arange(2**bits + 1, dtype=np.uint64))
        return cls(frozen(hashes), frozen(directory.astype(np.int32)))

    def find(self, bags: Bags) -> Bags:
        """Replace hashes with their places here, and leave out those that have none."""
        found = Bags(np.empty(len(bags.values), np.int64), np.zeros(len(bags.starts), np.int64))
        _find(self.hashes, self.directory, *bags, *found)
        return Bags(found.values[: found.starts[-1]], found.starts)


@helper
def find_into(
    hashes: Ints, directory: Ints, values: Ints, starts: Ints, places: Ints, ends: Ints
) -> None:
    count, last = 0, starts[-1] - 1
    shift = np.uint64(64 - lowest_bit(len(directory) - 1))
    for w in range(len(starts) - 1):
        for at in range(starts[w], starts[w + 1]):
            # Each lookup misses the cache twice, so both loads start well ahead.
            prefetch(directory, i64(values[min(at + 32, last)] >> shift), 0)
            prefetch(hashes, directory[i64(values[min(at + 16, last)] >> shift)], 0)
            value = values[at]
            run = i64(value >> shift)
            for place in range(directory[run], directory[run + 1]):
                if hashes[place] == value:
                    places[count] = place
                    count += 1
        ends[w + 1] = count


_hash, _find = as_kernel(hash_into), as_kernel(find_into)
