"""Normal forms, under which variants of a word compare equal."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import compress, count
from operator import not_

#: Only this many characters of a token are read, however long it is.
MAX_CHARS = 256
#: No word in its plain form has this, so that it can mark where one ends.
WORD_END = "\u200b"
#: The number of cases that `case_of` tells apart.
CASES = 3
_MANY = 20

# Characters that print nothing: the soft hyphen, zero-width and direction marks,
# variation selectors and the byte order mark.
_INVISIBLE = r"\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
_PLAIN = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2011", "'''\"\"--")
_strip_invisible = re.compile(f"[{_INVISIBLE}]").sub
# Cyrillic stress, Arabic vowels and elongation, and Hebrew points.
_strip_marks = re.compile(
    r"(?<=[\u0400-\u04ff])[\u0300\u0301]|[\u0640\u064b-\u0652\u0670]"
    r"|[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]"
).sub

_noise = re.compile(
    r"://|^www\.|\w@\w|\.(com|org|net|html?)\b|[<>{}\[\]|\\=#*~^`]|^\W+$", re.I
).search


def is_noise(word: str) -> bool:
    """Whether a table's word is a URL, an address, markup or only punctuation."""
    return bool(_noise(word))


def normalize(word: str) -> str:
    """Return the plain form of a word, keeping its case. Blanks become ''."""
    word = word[:MAX_CHARS]
    if not word.isascii():
        word = unicodedata.normalize("NFKC", _strip_invisible("", word))
        word = word.translate(_PLAIN)
    return word.strip()


def normalize_all(words: Sequence[str]) -> list[str]:
    """Short words in ASCII, which most are, need no call."""
    if len(words) < _MANY:
        return list(map(normalize, words))
    plain = list(map(str.strip, words))
    is_other: Iterable[bool] = map(not_, map(str.isascii, words))
    if max(map(len, words)) > MAX_CHARS:
        is_other = (len(word) > MAX_CHARS or not word.isascii() for word in words)
    for i in compress(count(), is_other):
        plain[i] = normalize(words[i])
    return plain


def variant_key(word: str) -> str:
    """Return the form that all case and Unicode variants of a word share."""
    return normalize(word).casefold()


def case_of(word: str, *, strict: bool = False) -> int:
    """Number a word's case: 0 for lower, 1 for a capital first, and 2 for capitals alone.

    strict (bool): Give any other mixture the number CASES.
    """
    if word.isupper() and len(word) > 1:
        return 2
    case = int(word[:1].isupper())
    return CASES if strict and word[1:] != word[1:].lower() else case


def in_case_of(token: str, word: str) -> str:
    """Write a word in a token's case, or in its own if both have a mixed one, as iPhone has."""
    if case_of(token, strict=True) == case_of(word, strict=True) == CASES:
        return word
    return (str.lower, str.capitalize, str.upper)[case_of(token)](word)


def unmarked(word: str) -> str:
    """Drop the marks that dictionaries and learners' texts add, and running text omits."""
    if word.isascii():
        return word
    return _strip_marks("", word).replace("\u0451", "\u0435").replace("\u0401", "\u0415")


def phrase_key(phrase: str) -> str:
    """Return the variant key of a word or phrase, its words joined by '_' as in lexicons."""
    return phrase_keys([phrase])[0]


def phrase_keys(phrases: Sequence[str]) -> list[str]:
    return list(map("_".join, map(str.split, map(str.casefold, normalize_all(phrases)))))
