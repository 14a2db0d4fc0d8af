"""Finds in compiled code the few words of a call that need a closer look than a method gives."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from string import ascii_lowercase, digits
from typing import NamedTuple

import numpy as np
from spacy.attrs import LOWER, ORTH
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.symbols import IDS

from ..table import Table
from ..text.noise import VOWELS
from ..text.nonwords import CONSONANTS
from ..types import Ints
from .jit import helper, i64, pinned_kernel, prefetch
from .jit_pins import Pinned

#: Letters and digits this few are no id, and no junk.
_SHORT = 6
_VOWEL, _CONSONANT, _DIGIT, _OTHER = 1, 2, 4, 8
_KINDS = np.full(256, _OTHER, np.uint8)
for _chars, _kind in ((ascii_lowercase, _CONSONANT), (VOWELS, _VOWEL), (digits, _DIGIT)):
    _KINDS[list((_chars + _chars.upper()).encode())] = _kind
_SMALL = 32
_ZERO, _X = b"0x"
#: Those of MurmurHash64A, with which spaCy hashes strings.
_FACTOR, _SHIFT, _SEED = np.uint64(0xC6A4A7935BD1E995), np.uint64(47), np.uint64(1)
_ONE, _SIX, _TWELVE, _BIT = map(np.uint64, (1, 6, 12, 63))


class _Sieve(NamedTuple):
    #: A Bloom filter of the table's keys and variant keys. Each sets two bits of one number.
    bits: Ints
    #: Whether a character calls for a closer look after another, both in lower case.
    pairs: Ints


class Screen:
    """Passes only ASCII words that have no row and no entry, and are short or can be pronounced.

    signs (list): One or two letters each, with which no word is passed.
    """

    def __init__(self, table: Table, signs: Iterable[str]) -> None:
        self._key2row, self._last = table.key2row, next(reversed(table.key2row))
        self._applies = table.vectors.attr in (ORTH, LOWER)
        bits = np.zeros(len(table.key2row) // 3 + 64, np.uint64)
        sieve = _Sieve(bits, np.zeros((256, 256), bool))
        for *first, last in map(str.encode, signs):
            sieve.pairs[first or slice(None), last] = True
        self._sieve = Pinned(sieve)
        # spaCy's symbols, such as "agent", have numbers of their own in the place of hashes.
        for keys in (table.key2row, map(hash_string, IDS)):
            _add(self._sieve, np.fromiter(keys, np.uint64))
        _add(self._sieve, np.array(table.entries.hashes))
        self([])  # loads the compiled code now, so that forked workers share it

    def __call__(self, words: Sequence[str]) -> Sequence[int]:
        """Return the places of the words that are not passed."""
        if (last := next(reversed(self._key2row))) != self._last:
            new = takewhile(self._last.__ne__, reversed(self._key2row))
            _add(self._sieve, np.fromiter(new, np.uint64))
            self._last = last
        text, places = "\0".join(words).encode(), np.empty((3, len(words)), np.uint64)
        count = _screen(self._sieve, text, places) if self._applies else -1
        return places[0, :count].tolist() if count > 0 else range(len(words) if count else 0)


@helper
def _place(sieve: _Sieve, key: np.uint64) -> int:
    return i64((key >> np.uint64(32)) * np.uint64(len(sieve.bits)) >> np.uint64(32))


@helper
def _mask(key: np.uint64) -> np.uint64:
    return _ONE << (key & _BIT) | _ONE << (key >> _SIX & _BIT) | _ONE << (key >> _TWELVE & _BIT)


@pinned_kernel
def _add(sieve: _Sieve, keys: Ints) -> None:
    for key in keys:
        sieve.bits[_place(sieve, key)] |= _mask(key)


@helper
def _hash(text: bytes, start: int, end: int, case: int) -> np.uint64:
    """case (int): The bit that makes letters small, or 0. Digits have it already."""
    value = _SEED ^ np.uint64(end - start) * _FACTOR
    for at in range(start, end, 8):
        block = np.uint64(0)
        for i in range(min(end - at, 8)):
            block |= np.uint64(text[at + i] | case) << np.uint64(8 * i)
        if end - at >= 8:
            block *= _FACTOR
            block = (block ^ block >> _SHIFT) * _FACTOR
        value = (value ^ block) * _FACTOR
    value = (value ^ value >> _SHIFT) * _FACTOR
    return value ^ value >> _SHIFT


@pinned_kernel
def _screen(sieve: _Sieve, text: bytes, out: Ints) -> int:
    """List places in the first row. Return how many, or -1 if a word has a zero byte."""
    end = i64(-1)
    for w in range(out.shape[1]):
        start = end = end + 1
        kinds, run, before = i64(0), i64(0), i64(0)
        while end < len(text) and text[end]:
            kind, letter = i64(_KINDS[text[end]]), text[end] | _SMALL
            run = (run + 1) * (kind == _CONSONANT)
            # A run of consonants counts as a digit does: only a short word may have one.
            kinds |= kind | _DIGIT * (run >= CONSONANTS) | _OTHER * sieve.pairs[before, letter]
            before, end = letter, end + 1
        is_hex = end - start > 1 and text[start] == _ZERO and text[start + 1] | _SMALL == _X
        out[0, w] = 0 < kinds < (_OTHER if end - start <= _SHORT and not is_hex else _DIGIT)
        for case in range(2):
            key = out[1 + case, w] = _hash(text, start, end, case * _SMALL)
            prefetch(sieve.bits, _place(sieve, key), 0)
    count = 0
    for w in range(out.shape[1]):
        is_passed = out[0, w] > 0
        for key in (out[1, w], out[2, w]):
            is_passed &= ~sieve.bits[_place(sieve, key)] & _mask(key) != 0
        out[0, count] = w
        count += not is_passed
    return count if end == len(text) else -1
