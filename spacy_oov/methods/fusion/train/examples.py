"""Makes unknown words with known answers: hidden words, typos, phrases and junk."""

import string
from collections.abc import Collection
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from ....geometry import centre
from ....table import Table
from ....text.noise import misspell, random_edit
from ....text.normalize import variant_key
from ....types import Floats, Ints
from ..search.candidates import POOL
from ..search.features import Pools
from ..search.index import Index
from ..search.keys import GROUPS

#: For each hidden word, this many typos, phrases and meaningless strings are made.
_TYPOS, _PHRASES, _JUNK = 0.6, 0.15, 0.03
#: The table's misspellings: how many get a further typo for each hidden word, and the
#: share of hidden ones whose target is their correction, not their own row.
_AGAIN, _FIXED = 0.1, 0.5
_MOST_PARTS, _MOST_HIDDEN = 4, 25_000
_ALPHABETS = (
    string.ascii_lowercase, "asdfghjkl", string.ascii_letters + string.digits,
    "".join(map(chr, range(0xAC00, 0xD7A4))), "".join(map(chr, range(0x0561, 0x0587))),
)  # fmt: skip


class Examples(NamedTuple):
    words: list[str]
    #: (n, _MOST_PARTS) the rows whose mean is right, padded with -1.
    targets: Ints

    @classmethod
    def of(cls, pairs: list[tuple[str, list[int]]]) -> "Examples":
        padded = [rows + [-1] * (_MOST_PARTS - len(rows)) for _, rows in pairs]
        return cls([word for word, _ in pairs], np.array(padded, int).reshape(-1, _MOST_PARTS))

    def take(self, places: Ints) -> "Examples":
        return Examples([self.words[i] for i in places], self.targets[places])

    def join(self, other: "Examples") -> "Examples":
        return Examples(self.words + other.words, np.r_[self.targets, other.targets])


class Hiding:
    """A table with a sixteenth of its words hidden.

    banned (Collection[str]): The variant keys of words to make no example of.
    """

    def __init__(self, whole: Table, rng: Random, banned: Collection[str] = ()) -> None:
        owners, self.rng, self.banned = whole.owners, rng, banned
        pairs = zip(whole.words(owners), whole.entries.rows[owners].tolist(), strict=True)
        self.known = known = [(word, row) for word, row in pairs if variant_key(word) not in banned]
        self.hidden = rng.sample(known[len(known) // 50 :], min(len(known) // 16, _MOST_HIDDEN))
        self.rows = {row for _, row in self.hidden}
        self.table = whole.without(self.rows)

    def examples(self, fixes: dict[int, int]) -> Examples:
        """Return the hidden words, with typos of the rest, phrases and junk.

        fixes (dict): What `known_misspellings` gives for the whole table.
        """
        rng, known, size = self.rng, self.known, len(self.hidden)
        typos = self._typos(int(_TYPOS * size), 2000)
        # The table's own misspellings are real noise, and show which words are hard.
        allowed = {row for _, row in self._spelled}
        real = [(word, fixes[row]) for word, row in known if fixes.get(row) in allowed]
        again = rng.sample(real, min(len(real), int(_AGAIN * size)))
        typos += [(misspell(word, rng), row) for word, row in again]
        hidden = [
            (w, fixes[r] if fixes.get(r) in allowed and rng.random() < _FIXED else r)
            for w, r in self.hidden
        ]
        junk = [
            ("".join(rng.choices(rng.choice(_ALPHABETS), k=rng.randint(5, 20))), -1)
            for _ in range(int(_JUNK * size))
        ]
        pairs = [(any_case(word, rng), [row]) for word, row in hidden + typos + junk]
        return self.unknown(pairs + _make_phrases(known, int(_PHRASES * size), rng))

    def typos_of_text(self, count: int) -> Examples:
        """Return typos as running text has them, where the commonest words take their share."""
        return self.unknown([(word, [row]) for word, row in self._typos(count, 200)])

    @cached_property
    def _spelled(self) -> list[tuple[str, int]]:
        return [(w, r) for w, r in self.known if len(w) >= 4 and w.isalpha() and r not in self.rows]

    def _typos(self, count: int, level: int) -> list[tuple[str, int]]:
        """People mostly misspell long words, and frequent ones. The first `level` are alike."""
        rng, spelled = self.rng, self._spelled
        odds = [len(word) / (rank + level) ** 1.3 for rank, (word, _) in enumerate(spelled)]
        return [
            ((random_edit if rng.random() < 0.2 else misspell)(word, rng), row)
            for word, row in (rng.choices(spelled, odds, k=count) if spelled else ())
        ]

    def unknown(self, pairs: list[tuple[str, list[int]]]) -> Examples:
        """Keep the words that are neither in the table nor banned."""
        made = Examples.of([pair for pair in pairs if variant_key(pair[0]) not in self.banned])
        return made.take(np.flatnonzero(self.table.find_entries(made.words) < 0))


def any_case(word: str, rng: Random) -> str:
    """Write a word as a text might. The table often has it in a heading's capitals."""
    case = rng.choices((str, str.lower, str.capitalize, str.upper), (45, 48, 5, 2))[0]
    return str(case(word.lower() if word.isupper() and word[6:] else word))


def known_misspellings(index: Index) -> dict[int, int]:
    """Map the rows of the table's own misspellings to the rows of their corrections."""
    rows, right = index.rows, index.rows[index.corrections]
    return dict(zip(rows[rows != right].tolist(), right[rows != right].tolist(), strict=True))


def _make_phrases(
    known: list[tuple[str, int]], count: int, rng: Random
) -> list[tuple[str, list[int]]]:
    """Join words as hashtags, identifiers and the entries of term lists do."""
    known = [(word.lower(), row) for word, row in known if word.isalpha()]
    odds = list(accumulate(1 / (rank + 200) for rank in range(len(known))))
    phrases = []
    for _ in range(count if known else 0):
        size = rng.choices(range(2, _MOST_PARTS + 1), (75, 20, 5))[0]
        words, rows = zip(*rng.choices(known, cum_weights=odds, k=size), strict=True)
        case, joint = rng.choices(
            ((str, "_"), (str.capitalize, "_"), (str.capitalize, ""), (str, "")), (3, 2, 3, 2)
        )[0]
        phrases.append((joint.join(map(case, words)), list(rows)))
    return phrases


def candidate_rows(index: Index, pools: Pools, offset: int) -> Ints:
    """Return each candidate's place in `training_rows`, or -1.

    offset (int): Where this index's centroids start there.
    """
    used = np.arange(POOL) < pools.counts[:, None]
    rows = np.where(used, index.rows.take(pools.entries, mode="clip"), -1)
    rows[:, :GROUPS] = offset + pools.entries[:, :GROUPS]
    return rows


def training_rows(table: Table, centroids: list[Floats], direction: Floats) -> Floats:
    """Stack the table's rows, the centroids and a zero row, centred as the scorer sees them."""
    parts = [*np.array_split(table.data, 64), *centroids, np.zeros((1, table.width), np.float32)]
    return np.concatenate([np.nan_to_num(centre(part, direction)) for part in parts])
