"""Says how much a word tells of the subject of the text that it is in."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..geometry import unit
from ..table import Table
from ..text.normalize import is_noise
from ..types import Floats, Ints

#: A word of this rank weighs half as much as a rare one.
_HALF_WEIGHT = 400
#: A row that is no nearer than this to the topic of its word's sentences stands for another
#: word, as that of an acronym often does.
_UNRELATED = 0.15


def by_rank(entries: Ints) -> Floats:
    ranks = entries.astype(np.float32) + 1
    return ranks / (ranks + _HALF_WEIGHT)


def are_unrelated(rows: Floats, topics: Floats) -> NDArray[np.bool]:
    return (unit(rows) * unit(topics)).sum(axis=1) < _UNRELATED


def is_learnable(word: str) -> bool:
    """Whether a token is no number, punctuation or markup."""
    if word.isalnum() and word.isascii():
        return not word.isdigit()
    return any(map(str.isalpha, word)) and not is_noise(word)


def without_topic(words: Sequence[str]) -> list[int]:
    """Find the punctuation, markup, numbers and single letters, which tell of no subject."""
    is_long = np.fromiter(map(len, words), int, len(words)) > 1
    others = np.flatnonzero(~(np.fromiter(map(str.isalpha, words), bool, len(words)) & is_long))
    return [i for i in others.tolist() if not _is_topic(words[i])]


def _is_topic(word: str) -> bool:
    return word.lower() == word.upper() if word.isalpha() else is_learnable(word)


def salience_of(table: Table, words: Sequence[str]) -> Floats:
    """A word that the table lacks counts as a rare one."""
    entries = table.find_entries(words)
    weights = np.where(entries < 0, np.float32(1), by_rank(entries))
    weights[without_topic(words)] = 0
    return weights
