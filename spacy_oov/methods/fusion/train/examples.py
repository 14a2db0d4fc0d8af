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
from ....text.noise import (
    letters_of,
    misread,
    misspell,
    random_edit,
    stretched,
    with_digits,
    without_accents,
)
from ....text.normalize import variant_key
from ....types import Floats, Ints
from ...shortcuts import Settled, Shortcuts
from ..search.candidates import POOL
from ..search.features import Pools
from ..search.index import Index
from ..search.keys import GROUPS
from ..search.spelling import case_of_record
from ..speller.speller import Speller

#: For each hidden word, this many typos, phrases and meaningless strings are made.
_TYPOS, _PHRASES, _JUNK = 0.6, 0.15, 0.03
#: The same for other noise, common words run together, rare words' variants and numbered names.
_NOISY, _RUN_TOGETHER, _VARIANTS, _NUMBERED = 0.05, 0.08, 0.02, 0.03
#: The table's misspellings: how many get a further typo for each hidden word, and the
#: share of hidden ones whose target is their correction, not their own row.
_AGAIN, _FIXED = 0.1, 0.5
_MOST_PARTS, _MOST_HIDDEN, _COMMON_NAMES = 4, 25_000, 60_000
_ALPHABETS = (
    string.ascii_lowercase, "asdfghjkl", string.ascii_letters + string.digits,
    "".join(map(chr, range(0xAC00, 0xD7A4))), "".join(map(chr, range(0x0561, 0x0587))),
)  # fmt: skip

#: Made-up words, each with the rows whose mean is right.
Made = list[tuple[str, list[int]]]


class Examples(NamedTuple):
    words: list[str]
    #: (n, _MOST_PARTS) the rows whose mean is right, padded with -1.
    targets: Ints

    @classmethod
    def of(cls, pairs: Made) -> "Examples":
        padded = [rows + [-1] * (_MOST_PARTS - len(rows)) for _, rows in pairs]
        return cls([word for word, _ in pairs], np.array(padded, int).reshape(-1, _MOST_PARTS))

    def take(self, places: Ints) -> "Examples":
        return Examples([self.words[i] for i in places], self.targets[places])

    def join(self, other: "Examples") -> "Examples":
        return Examples(self.words + other.words, np.r_[self.targets, other.targets])


class Hiding:
    """A table with a sixteenth of its words hidden.

    banned (Collection[str]): The variant keys of words to make no example of.
    reserved (Collection[int]): Further rows to hide, and to make no example of.
    """

    def __init__(
        self,
        whole: Table,
        rng: Random,
        banned: Collection[str] = (),
        reserved: Collection[int] = (),
    ) -> None:
        owners, self.rng, self.banned = whole.owners, rng, banned
        pairs = zip(whole.words(owners), whole.entries.rows[owners].tolist(), strict=True)
        self.known = known = [
            (word, row)
            for word, row in pairs
            if row not in reserved and variant_key(word) not in banned
        ]
        self.hidden = rng.sample(known[len(known) // 50 :], min(len(known) // 16, _MOST_HIDDEN))
        self.rows = {row for _, row in self.hidden}
        self.table = whole.without({*self.rows, *reserved})

    def examples(self, fixes: dict[int, int]) -> Examples:
        """Return the hidden words, with typos of the rest, phrases and junk.

        fixes (dict): What `known_misspellings` gives for the whole table.
        """
        rng, known, size = self.rng, self.known, len(self.hidden)
        typos = self.typos(int(_TYPOS * size))
        # The table's own misspellings are real noise, and show which words are hard.
        allowed = {row for _, row in self._spelled}
        real = [(word, fixes[row]) for word, row in known if fixes.get(row) in allowed]
        again = rng.sample(real, min(len(real), int(_AGAIN * size)))
        typos += [(self.typo_of(word), [row]) for word, row in again]
        hidden = [
            (w, fixes[r] if fixes.get(r) in allowed and rng.random() < _FIXED else r)
            for w, r in self.hidden
        ]
        junk = [
            ("".join(rng.choices(rng.choice(_ALPHABETS), k=rng.randint(5, 20))), -1)
            for _ in range(int(_JUNK * size))
        ]
        noisy = self.noisy(int(_NOISY * size))
        pairs = [(any_case(word, rng), [row]) for word, row in hidden + junk]
        pairs += [(self._in_any_case(word), rows) for word, rows in typos + noisy]
        pairs += self._short_variants(int(_VARIANTS * size)) + self._numbered(int(_NUMBERED * size))
        pairs += _make_phrases(known, int(_PHRASES * size), rng)
        return self.unknown(pairs + self.run_together(int(_RUN_TOGETHER * size)))

    def _in_any_case(self, word: str) -> str:
        """Where each case has a row of its own, another case would change the answer."""
        return word if len(self.table.entries.cased) else any_case(word, self.rng)

    def typos_of_text(self, count: int) -> Made:
        """Return typos as running text has them, where the commonest words take their share.

        A text has many more names than their ranks in a table suggest, and they keep their case.
        """
        names = [pair for pair in self._spelled[:_COMMON_NAMES] if pair[0].istitle()]
        odds = [1 / (rank + 300) for rank in range(len(names))]
        chosen = self.rng.choices(names, odds, k=count) if names else []
        return self.typos(count, 200) + [(self.typo_of(word), [row]) for word, row in chosen]

    @cached_property
    def _shortcuts(self) -> Shortcuts:
        return Shortcuts(self.table)

    @cached_property
    def _spelled(self) -> list[tuple[str, int]]:
        return [(w, r) for w, r in self.known if len(w) >= 4 and w.isalpha() and r not in self.rows]

    @cached_property
    def _letters(self) -> list[str]:
        return letters_of([word for word, _ in self._spelled[:5000]])

    def _frequent(self, count: int, level: int) -> list[tuple[str, int]]:
        """People mostly misspell long words, and frequent ones. The first `level` are alike."""
        odds = [len(word) / (rank + level) ** 1.3 for rank, (word, _) in enumerate(self._spelled)]
        return self.rng.choices(self._spelled, odds, k=count) if odds else []

    def typos(self, count: int, level: int = 2000) -> Made:
        return [(self.typo_of(word), [row]) for word, row in self._frequent(count, level)]

    def typo_of(self, word: str) -> str:
        """The slips that `misspell` makes are those of the Latin alphabet, and most of English."""
        rng, letters = self.rng, self._letters
        share = 0.2 if letters[-1] == "z" else 0.6
        if word[0] <= "z" and rng.random() > share:
            return misspell(word, rng)
        wrong = random_edit(word, rng, letters)
        return random_edit(wrong, rng, letters) if len(word) > 7 and rng.random() < 0.08 else wrong

    def noisy(self, count: int) -> Made:
        """Make scanning errors, write digits for letters, stretch letters and drop accents."""
        rng, made = self.rng, []
        for word, row in self._frequent(count, 2000):
            is_accented = not word.isascii() and without_accents(word).isascii()
            change = rng.choice((misread, misread, with_digits, stretched))
            made.append((without_accents(word) if is_accented else change(word, rng), [row]))
        return made

    def run_together(self, count: int) -> Made:
        return _run_together(self.known, count, self.rng)

    def _short_variants(self, count: int) -> Made:
        """Change the case of rare short words. Hidden words supply those that then differ."""
        short = [pair for pair in self.known[len(self.known) // 6 :] if len(pair[0]) < 6]
        short = [(word, row) for word, row in short if row not in self.rows]
        cases = (str.upper, str.lower, str.capitalize, str.capitalize)
        chosen = self.rng.sample(short, min(count, len(short)))
        return [(self.rng.choice(cases)(word), [row]) for word, row in chosen]

    def _numbered(self, count: int) -> Made:
        """Number names as COVID-19 and STAT3 are. The number says little of what they are."""
        rng = self.rng
        names = [pair for pair in self.hidden if pair[0].isalpha() and len(pair[0]) < 8]
        return [
            (
                f"{rng.choice((word, word.upper()))}{rng.choice(('', '-'))}{rng.randint(1, 40)}",
                [row],
            )
            for word, row in rng.sample(names, min(count, len(names)))
        ]

    def unknown(self, pairs: Made) -> Examples:
        """Keep the words that are not banned, and that the method would be asked for."""
        made = Examples.of([pair for pair in pairs if variant_key(pair[0]) not in self.banned])
        routes = self._shortcuts.route(made.words)
        asked = [i for i in range(len(made.words)) if not isinstance(routes.get(i), Settled)]
        return made.take(np.array(asked, int))


def left_to_draft(speller: Speller, examples: Examples) -> Examples:
    """Keep each example as often as the speller takes it for a word of its own."""
    lots = np.random.default_rng(0).random(len(examples.words))
    return examples.take(np.flatnonzero(lots >= speller.wrongness(examples.words)))


def any_case(word: str, rng: Random) -> str:
    """Write a word as a text might. The table often has it in a heading's capitals."""
    case = rng.choices((str, str.lower, str.capitalize, str.upper), (45, 48, 5, 2))[0]
    return str(case(word.lower() if word.isupper() and word[6:] else word))


def known_misspellings(index: Index) -> dict[int, int]:
    """Map the rows of the table's own misspellings to the rows of their corrections."""
    rows, right = index.rows, index.rows[index.corrections]
    return dict(zip(rows[rows != right].tolist(), right[rows != right].tolist(), strict=True))


def _make_phrases(known: list[tuple[str, int]], count: int, rng: Random) -> Made:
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


def _run_together(known: list[tuple[str, int]], count: int, rng: Random) -> Made:
    """Join the commonest words, as a missed space or a hashtag does."""
    common = [(word.lower(), row) for word, row in known[:5000] if word.isalpha()]
    common = [
        pair for rank, pair in enumerate(common) if rank < (0, 30, 300, 5000)[min(len(pair[0]), 3)]
    ]
    odds, joined = list(accumulate(1 / (rank + 10) for rank in range(len(common)))), []
    for _ in range(count if common else 0):
        size = rng.choices(range(2, _MOST_PARTS + 1), (35, 45, 20))[0]
        words, rows = zip(*rng.choices(common, cum_weights=odds, k=size), strict=True)
        case = str.capitalize if rng.random() < 0.2 else str
        joined.append(("".join(map(case, words)), list(rows)))
    return [pair for pair in joined if len(pair[0]) > 5]


def candidate_rows(index: Index, pools: Pools, offset: int) -> Ints:
    """Return each candidate's place in `training_rows`, or -1.

    offset (int): Where this index's centroids start there.
    """
    used = np.arange(POOL) < pools.counts[:, None]
    entries = pools.entries.clip(0, len(index.rows) - 1)
    cases = np.array([case_of_record(query) for query in pools.queries], int)[:, None]
    rows = np.where(
        used, index.cased[entries, cases] if len(index.cased) else index.rows[entries], -1
    )
    rows[:, :GROUPS] = offset + pools.entries[:, :GROUPS]
    return rows


def training_rows(table: Table, centroids: list[Floats], direction: Floats) -> Floats:
    """Stack the table's rows, the centroids and a zero row, centred as the scorer sees them."""
    parts = [*np.array_split(table.data, 64), *centroids, np.zeros((1, table.width), np.float32)]
    return np.concatenate([np.nan_to_num(centre(part, direction)) for part in parts])
