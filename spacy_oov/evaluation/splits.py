"""Chooses the words that are hidden from a table to test or train a method."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from ..errors import TableError
from ..table import Table
from ..text.normalize import variant_key
from ..types import Ints

HIDDEN_WORDS = 3000
#: Rare words lie past this many rows, or past the first half of a small table.
_FREQUENT = 20_000
_STEM = 5


class Split(NamedTuple):
    """Rows to hide, and the lower-cased words to impute, with their true rows."""

    hidden: set[int]
    words: list[str]
    rows: Ints


def variant_rows(table: Table, words: Iterable[str]) -> set[int]:
    """Return every row that any of the words, or any variant of them, has."""
    wanted, strings = set(map(variant_key, words)), table.vocab.strings
    if not wanted:
        return set()
    named = ((strings[key], row) for key, row in table.key2row.items() if key in strings)
    return {row for word, row in named if variant_key(word) in wanted}


def reordered(table: Table, order: str) -> Table:
    """Return the table with its keys 'shuffled' or 'alphabetical', and nothing to tell it by."""
    keys = list(table.key2row)
    if order == "shuffled":
        Random(0).shuffle(keys)
    else:
        keys.sort(key=table.vocab.strings.__getitem__)
    return table.with_keys(keys)


def rare_words(table: Table) -> list[tuple[str, int]]:
    """List the first word of each row past the frequent ones, with the row."""
    owners = table.owners
    if len(owners) * 2 < len(table.entries.rows):
        owners = owners[len(owners) // 2 :]  # pruned: all of its owners are frequent
    else:
        owners = owners[min(_FREQUENT, len(owners) // 2) :]
    return list(zip(table.words(owners), table.entries.rows[owners].tolist(), strict=True))


def hide_rare_words(table: Table, *, stems: bool = False, seed: int = 0) -> Split:
    """Hide 3,000 rare words, or a tenth of them in a small table.

    A word qualifies if it is 4 or more ASCII letters. In a table where most words
    are in another script, 2 or more letters of any script do.

    stems (bool): Also hide every word that shares its first five letters with one.
    """
    pairs = rare_words(table)
    latin = 2 * sum(word.isascii() for word, _ in pairs) > len(pairs)
    pairs = [
        (word.lower(), row)
        for word, row in pairs
        if word.isalpha() and (word.isascii() and len(word) >= 4 if latin else len(word) >= 2)
    ]
    count = min(HIDDEN_WORDS, len(pairs) // 10)
    if not count:
        raise TableError(
            f"The table has {len(pairs)} rare alphabetic words, too few to hide a tenth "
            "of them. Use a larger table."
        )
    words, rows = zip(*Random(seed).sample(pairs, count), strict=True)
    starts = {word[:_STEM] for word in words} if stems else ()
    kin = [word for word in table.words() if word.lower()[:_STEM] in starts]
    hidden = variant_rows(table, [*words, *kin])
    return Split(hidden, list(words), np.array(rows))
