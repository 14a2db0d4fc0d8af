"""Makes words and texts to time, for any table."""

from random import Random

import numpy as np

from ...table import Table
from ...text.noise import add_typos, misspell


def unknown_words(table: Table, count: int) -> list[str]:
    """Make distinct unknown words: misspellings of frequent and rare words, and compounds."""
    rng = Random(0)
    known = [word.lower() for word in table.words(slice(200_000)) if word.isalpha()] or ["word"]
    common = known[:5000]
    made = [
        misspell(word, rng) if rng.random() < 0.8 else word + rng.choice(common)
        for word in rng.choices(known, k=2 * count)
    ]
    return only_unknown(table, made)[:count]


def only_unknown(table: Table, words: list[str]) -> list[str]:
    distinct = list(filter(str.strip, dict.fromkeys(words)))
    return [distinct[i] for i in np.flatnonzero(table.find_variants(distinct) < 0)]


def generated_texts(table: Table, count: int, length: int, typos: float) -> list[str]:
    """Draw the table's words by Zipf's law."""
    rng, known = Random(0), table.words(slice(50_000))
    words = rng.choices(known, [1 / rank for rank in range(1, len(known) + 1)], k=count * length)
    starts = range(0, len(words), length)
    return [" ".join(add_typos(words[at : at + length], typos, rng)) for at in starts]


def definitions(table: Table, terms: list[str]) -> dict[str, str]:
    texts = generated_texts(table, len(terms), 12, 0)
    plain = (" ".join(filter(str.isalpha, text.split())) for text in texts)
    return dict(zip(terms, plain, strict=True))
