"""Settles the unknown tokens that need no method: variants, signs and non-words."""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from ..entries import TAG
from ..table import Table
from ..text.markup import without_markup
from ..text.nonwords import CONSONANTS, is_nonword
from ..text.normalize import CASES, case_of, normalize, unmarked
from ..text.symbols import meaning, without_modifiers
from ..types import Ints

#: The confidence of a row that is all but certain, and of the mean of a sign's name.
LIKELY, NAMED = 0.9, 0.5
#: A word this frequent, or this long, means the same in any case.
_FREQUENT, _LONG = 60_000, 6
#: The same for a short word whose case is irregular, as that of "eIF" and "virB" is.
_COMMON = 5000
#: Words this frequent, as "of" and "in" are, add nothing to a name.
_FUNCTION_WORDS = 25
_PLURAL_ACRONYM = re.compile(r"[A-Z]{2,5}s")
_DIGRAPHS = {"ae": "äæ", "oe": "öø", "ue": "ü", "aa": "å"}
_DIGRAPH = re.compile(f"({'|'.join(_DIGRAPHS)})", re.I)
_is_unpronounceable = re.compile(f"[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ]{{{CONSONANTS}}}").search
#: Numbers, short codes, and words of other letters than ASCII's that have no marks.
_PLAIN = (
    r"[0-9]{1,5}(?:[-.,:/][0-9]{1,4}){1,2}|[A-Za-z]{2,4}-[0-9]{1,3}"
    r"|(?![^\x00-\x7f]*[\u0401\u0451\u0640\u02bc])[^\W\d_\x00-\x7f]+"
)
#: Junk has this share of trigrams that no common word has, and more than one slip can make.
_JUNK_SHARE, _OF_A_SLIP, _JUDGES = 0.4, 4, 40_000
_REPEATS = re.compile(r"(.)\1+")


class Settled(NamedTuple):
    """The rows whose mean a token gets. With none, it is left as spaCy has it."""

    rows: list[int]
    confidence: float = 0.0
    source: str = "variant"


class Open(NamedTuple):
    """What the method is to be asked in the token's place."""

    word: str
    #: The row of a case variant that may be another word, or -1.
    doubtful: int = -1


NOTHING = Settled([])


class Shortcuts:
    def __init__(self, table: Table) -> None:
        from .screen import Screen  # which loads Numba

        self.table, self._lang = table, table.vocab.lang
        letters = "".join(common := table.words(slice(2000)))
        # The table tells, since a file of vectors has no language but what its user names.
        self._turkish = self._lang in ("tr", "az") or 50 * letters.count("ı") > len(common)
        umlauts = 50 * sum(map(letters.count, "äöüåæø")) > len(common)
        self._digraphs = self._lang in ("de", "da", "nb", "sv", "fi") or umlauts
        signs = [*"iı" * self._turkish, *(_DIGRAPHS if self._digraphs else ())]
        respelled = f"(?!(?i:.*(?:{'|'.join(signs)})))" if signs else ""
        #: A word that this matches, and that has no entry, needs no `settle`.
        self._is_plain = re.compile(f"{respelled}(?:{_PLAIN})").fullmatch
        self._screen = Screen(table, filter(str.isascii, signs))
        self._common_trigrams = _common_trigrams(table)

    def route(self, words: Sequence[str]) -> dict[int, Settled | Open]:
        """Say by their places what becomes of the words that do not simply go to the method."""
        routes: dict[int, Settled | Open] = {}
        places, others = self._screen(words)
        unknown = [(i, -1) for i in others]
        if places:
            pairs = list(zip(places, self.table.list_rows([words[i] for i in places]), strict=True))
            routes = {i: Settled([row], 1.0, "table") for i, row in pairs if row >= 0}
            places = [i for i, row in pairs if row < 0]
            unknown += zip(places, self.table.list_entries([words[i] for i in places]), strict=True)
        for i, entry in unknown:
            if entry >= 0 or not self._is_plain(words[i]):
                found = self.settle(words[i], entry)
                if isinstance(found, Settled) or found.word != words[i] or found.doubtful >= 0:
                    routes[i] = found
        return routes

    def settle(self, token: str, entry: int) -> Settled | Open:
        """Route a token that has no row. It has this entry, or -1."""
        word = normalize(token)
        if not word.isalpha():
            bare = without_modifiers(word)
            if not bare:
                return NOTHING
            if is_nonword(word) and any(map(str.isalnum, word)):
                return NOTHING
            own = entry if bare == word else self.table.list_entries([bare])[0]
            if isinstance(found := self._variant(bare, own), Settled):
                return found
            if (words := meaning(bare, self._lang)) is not None:
                return self._named(words)
            if not any(map(str.isalnum, bare)):
                return self._punctuation(bare)
            clean = TAG.sub("", bare) if self.table.is_tagged else without_markup(bare)
            if clean != word:
                return self._at_most(LIKELY, self._inner(clean))
        if found := self._respelled(word) or self._variant(word, entry):
            return found
        if (plain := unmarked(word)) != word:
            return self._inner(plain)
        return NOTHING if self._is_junk(word) else Open(token)

    def _inner(self, word: str) -> Settled | Open:
        (row,) = self.table.list_rows([word])
        return (
            Settled([row], 1.0)
            if row >= 0
            else self.settle(word, self.table.list_entries([word])[0])
        )

    @staticmethod
    def _at_most(confidence: float, found: Settled | Open) -> Settled | Open:
        if isinstance(found, Open):
            return found
        return found._replace(confidence=min(found.confidence, confidence))

    def _variant(self, word: str, entry: int) -> Settled | Open | None:
        """Look a case variant up if that is safe, and else leave it to be weighed."""
        table = self.table
        if entry < 0:
            return None
        row, cased = table.entry_row(entry, word), table.entries.cased
        known = normalize(table.word(entry))
        if known == word and not table.is_tagged:
            return Settled([table.entries.rows.item(entry)], 1.0)
        # Capitals often drop their accents, so a rare word in them may be a frequent one.
        unaccented = entry >= _FREQUENT and known.isupper() and not word.isupper()
        if known != word and (unaccented or not is_same_word(word, entry)):
            return Open(word, row)
        several = table.is_tagged or (len(cased) and len(set(cased[entry].tolist())) > 1)
        return Settled([row], LIKELY if several else 1.0)

    def _respelled(self, word: str) -> Settled | None:
        """Try the language's own ways of writing a word otherwise."""
        if self._turkish and word != (lower := word.replace("I", "ı").replace("İ", "i").lower()):
            title = word[0] + lower[1:]
            rows = self.table.list_rows([lower, title] if word.isupper() else [title, lower])
            if found := [row for row in rows if row >= 0]:
                return Settled(found[:1], 1.0)
        if self._digraphs and _DIGRAPH.search(word):
            forms = list(_with_umlauts(word))
            own, *entries = self.table.list_entries(forms)
            ranked = [pair for pair in zip(entries, forms[1:], strict=True) if pair[0] >= 0]
            if ranked and not 0 <= own < min(ranked)[0]:
                return Settled([self.table.entry_row(*min(ranked))], LIKELY)
        return None

    def _named(self, words: list[str]) -> Settled | Open:
        entries = zip(words, self.table.list_entries(words), strict=True)
        words = [word for word, entry in entries if not 0 <= entry < _FUNCTION_WORDS] or words
        if rows := [row for row in self.table.list_variants(words) if row >= 0]:
            return Settled(rows, NAMED, "name")
        # A name may be one compound, or be written without spaces.
        return Open(max(words, key=len)) if words and self._lang != "en" else NOTHING

    def _punctuation(self, signs: str) -> Settled:
        """A long run of marks says what a short one does."""
        shorter = [_REPEATS.sub(r"\1" * size, signs) for size in (3, 2, 1)]
        rows = [row for row in self.table.list_rows(shorter) if row >= 0]
        return Settled(rows[:1], NAMED) if rows else NOTHING

    def _is_junk(self, word: str) -> bool:
        if not (word.isalpha() and _is_unpronounceable(word)):
            return False
        trigrams = _trigrams(word).tolist()
        if len(trigrams) <= _OF_A_SLIP or not self._common_trigrams:
            return False
        unknown = sum(each not in self._common_trigrams for each in trigrams)
        return unknown > _OF_A_SLIP and unknown >= _JUNK_SHARE * len(trigrams)


def _common_trigrams(table: Table) -> set[int]:
    """Those of the common words, or none if there are too few of them to judge by."""
    words = [w for w in table.words(slice(_JUDGES)) if len(w) > 4 and w.isalpha()]
    return set(np.unique(_trigrams(" ".join(words))).tolist()) if len(words) > 2000 else set()


def _trigrams(text: str) -> Ints:
    """Number each three letters in a row, after taking out case and repeats."""
    codes = np.frombuffer(text.lower().encode("utf-32-le"), np.uint32).astype(np.int64)
    codes = np.append(codes[:1], codes[1:][codes[1:] != codes[:-1]])
    trigrams: Ints = codes[:-2] << 42 | codes[1:-1] << 21 | codes[2:]
    return trigrams


def _with_umlauts(word: str) -> Iterator[str]:
    """Yield the word, and then each way of reading its first few digraphs as single letters."""
    parts = _DIGRAPH.split(word, maxsplit=3)
    choices = [[part] for part in parts]
    for choice in choices[1::2]:
        letters = _DIGRAPHS[choice[0].lower()]
        choice += letters.upper() if choice[0][0].isupper() else letters
    return map("".join, product(*choices))


def is_same_word(word: str, entry: int) -> bool:
    """Whether a word can be taken for its case variant, which has this rank."""
    if entry < _COMMON:
        return True
    if _PLURAL_ACRONYM.fullmatch(word):
        return False
    return len(word) >= _LONG or (entry < _FREQUENT and case_of(word, strict=True) < CASES)
