"""A dictionary of the table's language, which tells rare real words from misspellings.

A word that it lacks may be right too, as are names, many terms and most compounds.
"""

import re
from functools import cache

import numpy as np

from ....order import language_of
from ....table import Table
from ....text.regional import british
from ....types import Ints
from ...jit import f32, helper, i64, kernel
from . import keys as K
from .spelling import ENTRY_WIDTH, FIRST_ACCENTS, FLAGS, LENGTH, spell

#: The languages for which pyspellchecker's list is large enough for a gap in it to mean much.
LANGUAGES = ("ar", "de", "en", "es", "eu", "fr", "it", "lv", "nl", "pt")
#: A list is of the table's language if it has this share of the table's first words.
_FIRST_WORDS, _LEAST_SHARED = 500, 0.6
#: A file of vectors has one of these languages unless its user names another.
_UNSTATED = ("en", "xx")
#: Without its apostrophe, one of these is still no other word misspelled, as "partys" is.
_is_contraction = re.compile(
    r"(n't|'(re|ve|ll|d)|((any|every|some)(one|body)|[tw]here|[tw]hat|^s?he)'s)$"
).search


def listed_keys(table: Table) -> Ints:
    """Return the sorted keys of the dictionary's words. There are none if it has no dictionary."""
    words = [word for word in table.words(slice(_FIRST_WORDS)) if word.isalpha()]
    lang, first = table.vocab.lang, word_keys(spell(words, ENTRY_WIDTH).records)

    def fits(lang: str) -> bool:
        return lang in LANGUAGES and are_among(first, _keys_of(lang)).mean() > _LEAST_SHARED

    if words and lang in _UNSTATED and not fits(lang):
        lang = language_of({word.casefold() for word in table.words(slice(5000))}, lang)
    return _keys_of(lang) if words and fits(lang) else np.empty(0, np.uint64)


@cache
def _keys_of(lang: str) -> Ints:
    from spellchecker import SpellChecker

    words = list(SpellChecker(language=lang).word_frequency.dictionary)
    if lang == "en":
        words += set(british("\n".join(words)).split("\n")).difference(words)
        words += [word.replace("'", "") for word in words if "'" in word and _is_contraction(word)]
    return np.sort(word_keys(spell(words, ENTRY_WIDTH).records))


def are_among(keys: Ints, listed: Ints) -> Ints:
    found: Ints = listed.take(listed.searchsorted(keys), mode="clip") == keys
    return found


def word_keys(records: Ints) -> Ints:
    keys = np.empty(len(records), np.uint64)
    _all_keys(records, keys)
    return keys


@helper
def word_key(record: Ints) -> np.uint64:
    """Accents count, and case does not."""
    letters = K.letters_key(record, i64(0), i64(record[LENGTH]), i64(K.WHOLE))
    return K.extend_hash(letters, i64(record[FLAGS] >> FIRST_ACCENTS))


@kernel
def _all_keys(records: Ints, keys: Ints) -> None:
    for w in range(len(records)):
        keys[w] = word_key(records[w])


@helper
def listing(listed: Ints, record: Ints) -> float:
    """Return 1 if the dictionary has a word, -1 if not, and 0 if there is no dictionary."""
    if len(listed) == 0:
        return f32(0)
    return f32(1 if K.find_sorted(listed, word_key(record)) >= 0 else -1)
