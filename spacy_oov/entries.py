"""Lists a table's distinct words, most frequent first."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from spacy.strings import get_string_id

from .errors import TableError
from .text.normalize import CASES, case_of, normalize, normalize_all
from .types import Ints

#: A part of speech after a word, as in car_NOUN and car|NOUN.
TAG = re.compile(r"(?<=.)[_|][A-Z]{1,6}$")
#: A spelling in another case serves tokens in that case unless it is this many times rarer.
_RARER, _SLACK = 20, 1000
#: The share of keys that must have variants on other rows, for cases to be told apart.
_LEAST_CASED = 0.002
_HASH = np.dtype(np.uint64)


class Entries(NamedTuple):
    """The table's distinct words, most frequent first.

    The case and Unicode variants of a word make one entry, which has the key and
    row of the most frequent. Words with a zero or non-finite row have none.
    """

    keys: Ints
    rows: Ints
    #: Sorted hashes of the entries' variant keys, and the entry that each is for.
    hashes: Ints
    hash_entries: Ints
    #: (entries, CASES) the row for a token in each case. Empty if variants share their rows.
    cased: Ints = np.empty((0, CASES), np.int32)

    def take(self, order: Ints) -> "Entries":
        """Put all the entries in another order."""
        cased = self.cased[order] if len(self.cased) else self.cased
        places = np.argsort(order).astype(np.int32)[self.hash_entries]
        return Entries(self.keys[order], self.rows[order], self.hashes, places, cased)


def hash_variant_keys(words: Sequence[str]) -> Ints:
    return np.fromiter(
        map(get_string_id, map(str.casefold, normalize_all(words))), _HASH, len(words)
    )


def are_tagged(words: Sequence[str]) -> bool:
    return sum(bool(TAG.search(word)) for word in words) > 0.8 * len(words)


def group_entries(
    keys: Ints, rows: Ints, words: list[str], order_of: Callable[[Entries], Ints | None]
) -> tuple[Entries, Ints]:
    """Group the usable keys by word. Also return the place of each entry's key among them.

    order_of (Callable): Gives entries their order of frequency, or None if they have it.
    """
    hashes = hash_variant_keys(words)
    usable = np.flatnonzero(hashes != hash_variant_keys([""])[0])
    if not len(usable):
        raise TableError(
            "Every row of the vector table is zero or not finite, so there is "
            "nothing to impute from. Load real vectors with `spacy init vectors`."
        )
    distinct, groups = np.unique(hashes[usable], return_inverse=True)
    first, is_first = np.empty(len(distinct), int), np.zeros(len(usable), bool)
    first[groups[::-1]] = np.arange(len(usable))[::-1]
    is_first[first] = True
    places = (is_first.cumsum() - 1).astype(np.int32)[first]
    heads, entry_of = usable[is_first], places[groups]
    order = order_of(Entries(keys[heads], rows[heads], distinct, places))
    differ = np.isin(entry_of, entry_of[rows[usable] != rows[heads][entry_of]])
    # Only variants whose case matters need a look at their letters.
    looked_at = differ if order is None else np.bincount(entry_of)[entry_of] > 1
    members, entry_of = usable[looked_at], entry_of[looked_at]
    cases = np.array([_case(words[i]) for i in members.tolist()], int)
    if order is not None:
        # The first variant is then any one, so the plainest stands for the word.
        backwards = np.argsort(cases, kind="stable")[::-1]
        heads[entry_of[backwards]] = members[backwards]
    entries = Entries(keys[heads], rows[heads], distinct, places)
    if differ.mean() > _LEAST_CASED:
        cased = np.repeat(rows[heads, None], CASES, axis=1)
        is_common = members < _RARER * (heads[entry_of] + _SLACK) if order is None else True
        fits = np.flatnonzero((cases < CASES) & is_common)[::-1]
        cased[entry_of[fits], cases[fits]] = rows[members[fits]]
        entries = entries._replace(cased=cased)
    return (entries, heads) if order is None else (entries.take(order), heads[order])


def _case(word: str) -> int:
    """Count an ornamental spelling, such as a circled letter, as of no regular case."""
    return case_of(word, strict=True) if normalize(word) == word else CASES
