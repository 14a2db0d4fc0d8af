"""Words as fixed-width records of 16-bit letters, for the compiled loops.

A record holds the letters without case or accents, then flags, then the length.
"""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....memory import aligned
from ....text.normalize import WORD_END, normalize_all
from ....types import Ints
from ...jit import as_kernel, helper, i64

#: A known word's record fills one cache line. A query's positions fit in 64 bits.
ENTRY_WIDTH, QUERY_WIDTH = 32, 64
FLAGS, LENGTH = -2, -1

# Flags, and kinds of character. In a wide script, one character is a morpheme.
CAPITAL, UPPER, DIGIT, SEPARATOR, WIDE, LOWER = 1, 2, 4, 8, 16, 32
#: Set by the index on a known word that looks like a misspelling of another.
MISSPELLED = 64
#: A letter had an accent.
ACCENT = 128
#: The flags' high bits say which of the first few letters had one, and which of the last few.
ACCENT_PLACES, FIRST_ACCENTS, LAST_ACCENTS = 4, 8, 12
HYPHEN = ord("-")
_FIRST_WIDE, _PLANE = 0x2100, 0x10000


class Spellings(NamedTuple):
    records: Ints
    #: Bit i is set where a separator, a digit or camelCase starts a part at letter i.
    cuts: Ints


def _alphabet() -> tuple[Ints, Ints]:
    """Give each code point of the first plane its letter and its kind."""
    letters, kinds = np.arange(_PLANE, dtype=np.uint16), np.full(_PLANE, WIDE, np.uint8)
    for code in range(_FIRST_WIDE):
        char = chr(code)
        group = unicodedata.category(char)
        if group == "Nd":
            kinds[code], letters[code] = DIGIT, ord("0") + unicodedata.digit(char)
        elif group[0] in "LM":
            kinds[code] = UPPER if char.isupper() else LOWER
            parts = unicodedata.normalize("NFD", char.lower())
            letters[code] = ord(parts[0])
            kinds[code] |= ACCENT if len(parts) > 1 else 0
        else:
            kinds[code] = SEPARATOR
            if group in ("Pc", "Pd") or char.isspace():
                letters[code] = HYPHEN
    return letters, kinds


ALPHABET = _alphabet()
_CODE, _END = np.dtype(np.uint32), ord(WORD_END)


def encode(words: Sequence[str]) -> Ints:
    """Return the code points of the words' plain forms, with WORD_END after each."""
    plain = normalize_all(words)
    plain.append("")
    return np.frombuffer(WORD_END.join(plain).encode("utf-32-le"), _CODE)


def spell(words: Sequence[str], width: int) -> Spellings:
    """Make a record of each word, from as many of its letters as fit."""
    out = Spellings(aligned((len(words), width), np.uint16), np.empty(len(words), np.int64))
    _spell(encode(words), len(words), ALPHABET, *out)
    return out


@helper
def record_case(record: Ints) -> int:
    """Number a record's case, as `text.normalize.case_of` does a word's."""
    flags = record[FLAGS]
    return 2 if flags & UPPER and not flags & LOWER else i64(flags & CAPITAL)


@helper
def write_records(
    codes: Ints, count: int, alphabet: tuple[Ints, Ints], records: Ints, cuts: Ints
) -> None:
    (letters, kinds), at = alphabet, i64(0)
    for w in range(count):
        record, cuts[w] = records[w], 0
        for i in range(len(record)):
            record[i] = 0
        n = flags = run = before = first = last = 0
        while codes[at] != _END:
            # Emoji and rare ideographs share the surrogates' range, which no text uses.
            code = i64(codes[at] if codes[at] < _PLANE else 0xD800 + (codes[at] & 0x7FF))
            letter, kind, at = letters[code], i64(kinds[code]), at + 1
            accent = i64(kind & ACCENT != 0)
            flags |= kind & ACCENT
            kind &= ~ACCENT
            run = run + 1 if n and letter == record[n - 1] else 1
            # "sooooo" says no more than "sooo".
            if (run > 3 and kind != DIGIT) or n == len(record) + FLAGS:
                continue
            capitalized = before == UPPER and kind == LOWER
            if (kind != before and not capitalized) or kind == SEPARATOR:
                cuts[w] |= 1 << n
            elif capitalized and n > 2 and not cuts[w] >> (n - 2):
                cuts[w] |= 1 << (n - 1)  # as in "HTTPServer"
            flags |= CAPITAL if kind == UPPER and n == 0 else kind
            record[n], before = letter, kind
            first |= accent << n if n < ACCENT_PLACES else 0
            last = (last << 1 | accent) & (1 << ACCENT_PLACES) - 1
            n += 1
        cuts[w], at = cuts[w] | 1 << n, at + 1
        record[FLAGS], record[LENGTH] = flags | first << FIRST_ACCENTS | last << LAST_ACCENTS, n


_spell, case_of_record = as_kernel(write_records), as_kernel(record_case)
