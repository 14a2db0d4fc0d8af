"""Measures on noise that is generated from the table's own words, in any language."""

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

import numpy as np

from ..errors import DataError
from ..table import Table
from ..text.noise import letters_of, misread, random_edit, with_digits
from .splits import Split
from .task import Scores, TaskInputs
from .words import cosines, misspellings

_WORDS, _FREQUENT, _FEWEST = 2000, 20_000, 20


class Joined(NamedTuple):
    word: str
    rows: list[int]


def noisy_words(table: Table, change: Callable[[str, Random], str]) -> Split:
    """Change frequent words of 5 or more letters, and keep those that become unknown."""
    rng, top = Random(7), slice(_FREQUENT)
    pairs = zip(table.words(top), table.entries.rows[top].tolist(), strict=True)
    known = [(word, row) for word, row in pairs if word.isalpha() and len(word) >= 5]
    made = [(change(word, rng), row) for word, row in rng.sample(known, len(known))]
    unknown = table.find_entries([word for word, _ in made]) < 0
    kept = [pair for pair, is_unknown in zip(made, unknown, strict=True) if is_unknown][:_WORDS]
    return Split(set(), [word for word, _ in kept], np.array([row for _, row in kept], int))


def generated_typos(table: Table) -> Split:
    """Delete, insert, replace or swap one letter, from the table's own alphabet."""
    letters = letters_of(table.words(slice(5000)))
    split = noisy_words(table, lambda word, rng: random_edit(word, rng, letters))
    if len(split.words) < _FEWEST:
        raise DataError("The table has too few words of 5 or more letters to make typos of.")
    return split


def other_noise(table: Table) -> tuple[dict[str, Split], list[Joined]]:
    """Return scanning errors and digits for letters, and common words that are run together."""
    splits = {"scanned": noisy_words(table, misread), "digits": noisy_words(table, with_digits)}
    rng, top = Random(7), slice(200)
    pairs = zip(table.words(top), table.entries.rows[top].tolist(), strict=True)
    common = [(word.lower(), row) for word, row in pairs if word.isalpha() and len(word) > 1]
    triples = (zip(*rng.choices(common, k=3), strict=True) for _ in range(_WORDS // 4))
    joined = [Joined("".join(words), list(rows)) for words, rows in triples]
    return {name: each for name, each in splits.items() if len(each.words) >= _FEWEST}, joined


def noise(splits: Mapping[str, Split], joined: list[Joined], given: TaskInputs) -> Scores:
    scores: Scores = {
        f"{name}, right first": misspellings(split, given)["right first"]
        for name, split in splits.items()
    }
    spaced = np.array([given.table.data[rows].mean(axis=0) for _, rows in joined])
    vectors = given.imputer.impute([word for word, _ in joined]).vectors
    return scores | {"run together, cosine": float(cosines(vectors, spaced).mean())}
