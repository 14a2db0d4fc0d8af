"""Finds in compiled code the few words of a call that need a closer look than a method gives."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from string import ascii_lowercase, digits, punctuation
from typing import NamedTuple

import numpy as np
from spacy.attrs import LOWER, ORTH
from spacy.strings import hash_string  # type: ignore[attr-defined]
from spacy.symbols import IDS

from ..table import Table
from ..text.noise import VOWELS
from ..text.nonwords import CONSONANTS
from ..text.normalize import MAX_CHARS
from ..types import Ints
from .jit import helper, i64, pinned_kernel, prefetch
from .jit_pins import Pinned
from .lanes import place

#: Letters and digits this few are no id, and no junk.
_SHORT = 6
#: A character of the last kind may not be in a word's variant key as it is in the word.
_VOWEL, _CONSONANT, _DIGIT, _OTHER, _UNSTABLE = 1, 2, 4, 8, 16
_KINDS = np.full(256, _UNSTABLE, np.uint8)
_KINDS[list(punctuation.encode())] = _OTHER
for _chars, _kind in ((ascii_lowercase, _CONSONANT), (VOWELS, _VOWEL), (digits, _DIGIT)):
    _KINDS[list((_chars + _chars.upper()).encode())] = _kind
#: Each byte as it is, and in lower case.
_CASES = np.array([list(each) for each in (bytes(range(256)), bytes(range(256)).lower())], np.uint8)
_SMALL = 32
_PASSED, _ODD, _MAYBE_KNOWN = range(3)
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

    def __call__(self, words: Sequence[str]) -> tuple[Sequence[int], Sequence[int]]:
        """Return the places of the words that are not passed.

        RETURNS (tuple): Those that may have a row or an entry, and those that have neither.
        """
        if (last := next(reversed(self._key2row))) != self._last:
            new = takewhile(self._last.__ne__, reversed(self._key2row))
            _add(self._sieve, np.fromiter(new, np.uint64))
            self._last = last
        text, places = "\0".join(words).encode(), np.empty((3, len(words)), np.uint64)
        maybe, odd = _screen(self._sieve, text, places) if self._applies else (-1, 0)
        if maybe < 0:
            return range(len(words)), ()
        return (places[0, :maybe].tolist(), places[1, :odd].tolist()) if maybe + odd else ((), ())


@helper
def _mask(key: np.uint64) -> np.uint64:
    return _ONE << (key & _BIT) | _ONE << (key >> _SIX & _BIT) | _ONE << (key >> _TWELVE & _BIT)


@pinned_kernel
def _add(sieve: _Sieve, keys: Ints) -> None:
    for key in keys:
        sieve.bits[place(key, len(sieve.bits))] |= _mask(key)


@helper
def _hash(text: bytes, start: int, end: int, case: int) -> np.uint64:
    """case (int): 1 to hash it in lower case."""
    value = _SEED ^ np.uint64(end - start) * _FACTOR
    for at in range(start, end, 8):
        block = np.uint64(0)
        for i in range(min(end - at, 8)):
            block |= np.uint64(_CASES[case, text[at + i]]) << np.uint64(8 * i)
        if end - at >= 8:
            block *= _FACTOR
            block = (block ^ block >> _SHIFT) * _FACTOR
        value = (value ^ block) * _FACTOR
    value = (value ^ value >> _SHIFT) * _FACTOR
    return value ^ value >> _SHIFT


@pinned_kernel
def _screen(sieve: _Sieve, text: bytes, out: Ints) -> tuple[int, int]:
    """List the two kinds of place in two rows. Count them, or give -1 for a zero byte."""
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
        is_plain = kinds < (_OTHER if end - start <= _SHORT and not is_hex else _DIGIT)
        is_stable = 0 < kinds < _UNSTABLE and end - start <= MAX_CHARS
        out[0, w] = (_PASSED if is_plain else _ODD) if is_stable else _MAYBE_KNOWN
        for case in range(2):
            key = out[1 + case, w] = _hash(text, start, end, case)
            prefetch(sieve.bits, place(key, len(sieve.bits)), 0)
    maybe = odd = 0
    for w in range(out.shape[1]):
        verdict = i64(out[0, w])
        for key in (out[1, w], out[2, w]):
            if ~sieve.bits[place(key, len(sieve.bits))] & _mask(key) == 0:
                verdict = _MAYBE_KNOWN
        out[0, maybe] = out[1, odd] = w
        maybe, odd = maybe + (verdict == _MAYBE_KNOWN), odd + (verdict == _ODD)
    return maybe if end == len(text) else -1, odd
