"""Two lists of the table's language, which tell rare real words from misspellings.

One is a dictionary, which lacks names, many terms and most compounds. The other says how often
words are written. It has many of those, but also the commonest misspellings.
"""

import re
from typing import NamedTuple

import numpy as np

from ....order import language_of
from ....table import Table
from ....text.regional import british
from ....types import Ints
from ...jit import f32, frozen, helper, i64, kernel
from ...jit_cache import keep_array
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
#: Without its apostrophe, one of these is still no other word misspelled, as "partys" is.
_is_contraction = re.compile(
    r"(n't|'(re|ve|ll|d)|((any|every|some)(one|body)|[tw]here|[tw]hat|^s?he)'s)$"
).search


class WordLists(NamedTuple):
    """Sorted keys. A list that the language does not have is empty."""

    listed: Ints
    #: The words that are written, and the frequency of each, in hundredths on Zipf's scale.
    written: Ints
    frequencies: Ints


_NONE = frozen(np.empty(0, np.uint64))
NO_LISTS = WordLists(_NONE, _NONE, _NONE)


def word_lists(table: Table) -> WordLists:
    words = [word for word in table.words(slice(_FIRST_WORDS)) if word.isalpha()]
    lang, first = table.vocab.lang, _keys_of(words)

    def fits(keys: Ints) -> bool:
        return bool(words and len(keys)) and are_among(first, keys).mean() > _LEAST_SHARED

    if words and lang in _UNSTATED and not fits(_dictionary(lang)):
        lang = language_of({word.casefold() for word in table.words(slice(5000))}, lang)
    listed, written = _dictionary(lang), _written(lang)
    others = map(frozen, written) if fits(written[0]) else (_NONE, _NONE)
    return WordLists(frozen(listed) if fits(listed) else _NONE, *others)


def _keys_of(words: list[str]) -> Ints:
    return word_keys(spell(words, ENTRY_WIDTH).records)


def _read_dictionary(lang: str) -> Ints:
    from spellchecker import SpellChecker

    words = list(SpellChecker(lang).word_frequency.dictionary) if lang in LANGUAGES else []
    if lang == "en":
        words += set(british("\n".join(words)).split("\n")).difference(words)
        words += [word.replace("'", "") for word in words if "'" in word and _is_contraction(word)]
    return np.sort(_keys_of(words))


def _read_written(lang: str) -> Ints:
    """wordfreq's small lists have no rare words."""
    import wordfreq

    path = wordfreq.available_languages("large").get(lang)
    bands = wordfreq.read_cBpack(path) if path else []
    keys, first = np.unique(_keys_of([word for band in bands for word in band]), return_index=True)
    centibels = np.repeat(np.arange(len(bands), dtype=np.uint64), list(map(len, bands)))
    return np.stack([keys, _ZIPF_OF_ONE - centibels[first]])


_dictionary = keep_array(_read_dictionary, "pyspellchecker")
_written = keep_array(_read_written, "wordfreq")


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


@helper
def how_often(lists: WordLists, record: Ints) -> float:
    """Return a word's frequency on Zipf's scale, -1 if it is not written, and 0 with no list."""
    if len(lists.written) == 0:
        return f32(0)
    at = K.find_sorted(lists.written, word_key(record))
    return f32(lists.frequencies[at] / 100 if at >= 0 else -1)
