"""Says how much a word tells of the subject of the text that it is in."""

from collections.abc import Sequence

import numpy as np

from ..table import Table
from ..text.normalize import is_noise
from ..types import Floats, Ints

#: A word of this rank weighs half as much as a rare one.
_HALF_WEIGHT = 400


def by_rank(entries: Ints) -> Floats:
    ranks = entries.astype(np.float32) + 1
    return ranks / (ranks + _HALF_WEIGHT)


def is_no_topic(word: str) -> bool:
    """Punctuation, markup, numbers and single letters say nothing of a subject, however rare."""
    if word.isalpha():
        return len(word) == 1 and word.lower() != word.upper()
    return is_noise(word) or not any(map(str.isalpha, word))


def salience_of(table: Table, words: Sequence[str]) -> Floats:
    """A word that the table lacks counts as a rare one."""
    entries = table.find_entries(words)
    weights = np.where(entries < 0, np.float32(1), by_rank(entries))
    weights[[i for i, word in enumerate(words) if is_no_topic(word)]] = 0
    return weights
