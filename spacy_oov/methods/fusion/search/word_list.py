"""Two lists of the table's language, which tell rare real words from misspellings.

One is a dictionary, which lacks names, many terms and most compounds. The other says how often
words are written. It has many of those, but also the commonest misspellings.
"""

import re
from functools import cache
from typing import NamedTuple

import numpy as np

from ....order import language_of
from ....table import Table
from ....text.regional import british
from ....types import Ints
from ...jit import f32, frozen, helper, i64, kernel, prefetch
from ...jit_cache import kept_array
from ...lanes import place
from . import keys as K
from .spelling import ENTRY_WIDTH, FIRST_ACCENTS, FLAGS, LENGTH, spell

#: The languages for which pyspellchecker's list is large enough for a gap in it to mean much.
LANGUAGES = ("ar", "de", "en", "es", "eu", "fr", "it", "lv", "nl", "pt")
#: A list is of the table's language if it has this share of the table's first words.
_FIRST_WORDS, _LEAST_SHARED = 500, 0.6
#: A file of vectors has one of these languages unless its user names another.
_UNSTATED = ("en", "xx")
#: Where a frequency of 1 lies on Zipf's scale, in hundredths.
_ZIPF_OF_ONE = np.uint64(900)
_LOW_BITS = np.uint64(1023)
#: Without its apostrophe, one of these is still no other word misspelled, as "partys" is.
_is_contraction = re.compile(
    r"(n't|'(re|ve|ll|d)|((any|every|some)(one|body)|[tw]here|[tw]hat|^s?he)'s)$"
).search


class WordLists(NamedTuple):
    """Keys, laid out by `evenly`. A list that the language does not have is empty."""

    listed: Ints
    #: The low bits of each are the word's frequency, in hundredths on Zipf's scale.
    written: Ints


_NONE = frozen(np.empty(0, np.uint64))
NO_LISTS = WordLists(_NONE, _NONE)


def word_lists(table: Table) -> WordLists:
    words = [word for word in table.words(slice(_FIRST_WORDS)) if word.isalpha()]
    lang, first = table.vocab.lang, _keys_of(words) | _LOW_BITS

    def fits(keys: Ints) -> bool:
        is_empty = not (words and len(keys))
        return not is_empty and float(are_among(first, keys | _LOW_BITS).mean()) > _LEAST_SHARED

    if words and lang in _UNSTATED and not fits(_lists_of(lang).listed):
        lang = language_of({word.casefold() for word in table.words(slice(5000))}, lang)
    return WordLists(*(keys if fits(keys) else _NONE for keys in _lists_of(lang)))


def _keys_of(words: list[str]) -> Ints:
    return word_keys(spell(words, ENTRY_WIDTH).records)


def _read_dictionary(lang: str) -> Ints:
    from spellchecker import SpellChecker

    words = list(SpellChecker(lang).word_frequency.dictionary) if lang in LANGUAGES else []
    if lang == "en":
        words += set(british("\n".join(words)).split("\n")).difference(words)
        words += [word.replace("'", "") for word in words if "'" in word and _is_contraction(word)]
    return K.evenly(_keys_of(words))


def _read_written(lang: str) -> Ints:
    import wordfreq

    path = wordfreq.available_languages("large").get(lang)  # the small have no rare words
    bands = wordfreq.read_cBpack(path) if path else []
    keys = _keys_of([word for band in bands for word in band]) & ~_LOW_BITS
    centibels = np.repeat(np.arange(len(bands), dtype=np.uint64), list(map(len, bands)))
    return K.evenly(keys | _ZIPF_OF_ONE - centibels)


@cache
def _lists_of(lang: str) -> WordLists:
    listed = kept_array(_read_dictionary, lang, "pyspellchecker")
    return WordLists(frozen(listed), frozen(kept_array(_read_written, lang, "wordfreq")))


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
def prefetch_word(lists: WordLists, record: Ints) -> None:
    key = word_key(record)
    for keys in lists:
        prefetch(keys, place(key, len(keys)), 0)


@helper
def listing(listed: Ints, record: Ints) -> float:
    """Return 1 if the dictionary has a word, -1 if not, and 0 if there is no dictionary."""
    if len(listed) == 0:
        return f32(0)
    return f32(1 if K.find_sorted(listed, word_key(record)) >= 0 else -1)


@helper
def how_often(lists: WordLists, record: Ints) -> float:
    """Return a word's frequency on Zipf's scale, -1 if it is not written, and 0 with no list."""
    if len(lists.written) == 0:
        return f32(0)
    key = word_key(record) | _LOW_BITS
    found = lists.written[K.find_near(lists.written, key)]
    return f32((found & _LOW_BITS) / 100 if found | _LOW_BITS == key else -1)
