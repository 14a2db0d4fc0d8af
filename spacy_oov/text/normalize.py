"""Normal forms, under which variants of a word compare equal."""

import re
import unicodedata

#: Only this many characters of a token are read, however long it is.
MAX_CHARS = 256

# Characters that print nothing: the soft hyphen, zero-width and direction marks,
# variation selectors and the byte order mark.
_INVISIBLE = r"\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff"
_PLAIN = str.maketrans("\u2018\u2019\u02bc\u201c\u201d\u2010\u2011", "'''\"\"--")
_strip_invisible = re.compile(f"[{_INVISIBLE}]").sub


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


def variant_key(word: str) -> str:
    """Return the form that all case and Unicode variants of a word share."""
    return normalize(word).casefold()


def phrase_key(phrase: str) -> str:
    """Return the variant key of a word or phrase, its words joined by '_' as in lexicons."""
    return "_".join(variant_key(phrase).split())
