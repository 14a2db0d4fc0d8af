"""Gives new words their vectors from a corpus, and scores that on words that the table has."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ...geometry import centre, unit
from ...io.tally import Tally
from ...table import Table
from ...types import Floats, Imputed, Imputer, Ints
from ..lookup import Lookup
from ..salience import are_unrelated, is_learnable
from ..shortcuts import Settled
from .learning import Placer, Seen, shapes_of
from .sums import NEAR, Readable, sum_windows

#: Words are learned from if they are past this rank, and first of all if they occur this often.
_FREQUENT, _ENOUGH, _MOST_KNOWN = 1000, 3, 25_000
#: A word this rare is like those that a table lacks. In a small table, its rarer half is.
_RARE = 10_000
_MOST_HELD_OUT, _FEWEST_HELD_OUT = 1000, 20


class HeldOut(NamedTuple):
    """The mean cosine of some known words to their rows, when they are placed as new ones."""

    words: int
    by_spelling: float
    with_corpus: float


def rows_of_tokens(lookup: Lookup, words: Sequence[str]) -> Ints:
    """Return the row of each token or of its safe variant, or -1."""
    rows = np.full(len(words), -1, np.int64)
    for i, route in lookup.route(words).items():
        if isinstance(route, Settled) and route.source in ("table", "variant") and route.rows:
            rows[i] = route.rows[0]
    return rows


def place_words(
    lookup: Lookup,
    unfitted: Imputer,
    tally: Tally,
    tokens: Sequence[Sequence[int]],
    spelled: Imputed,
    min_count: int,
    misleading: Collection[int] = (),
) -> tuple[Imputed, HeldOut | None]:
    """Revise words' vectors by how the corpus uses them.

    unfitted (Imputer): Imputes a known word without having learned its row.
    tokens (list): For each word, the numbers of its spellings, the commonest first.
    spelled (Imputed): The words' vectors from spelling alone.
    misleading (set): Tokens whose rows stand for something else than the corpus means.
    """
    table, rows = lookup.table, rows_of_tokens(lookup, tally.words)
    rows[list(misleading)] = -1
    known, targets, counts, is_rare = _known_words(table, tally, rows)
    for target, numbers in enumerate(tokens, len(known)):
        targets[list(numbers)] = target
    runs = tqdm(tally.runs(), "Pooling sentences", len(tally.sizes), disable=None, leave=False)
    readable = Readable.of(table, tally.words, rows)
    sums = sum_windows(runs, readable, targets, len(known) + len(tokens))

    def seen(at: slice, numbers: Sequence[int], counts: Ints, spelled: Imputed) -> Seen:
        directions = unit(centre(spelled.vectors, table.direction))
        shapes = shapes_of([tally.words[number] for number in numbers])
        return Seen(sums[at], counts, directions, spelled.confidence, shapes)

    by_spelling = unfitted.impute([tally.words[i] for i in known.tolist()], force=True)
    examples = seen(slice(len(known)), known.tolist(), counts, by_spelling)
    truth = unit(readable.rows[readable.places[known]])
    like_new = np.flatnonzero(is_rare & (counts >= min_count))
    held = like_new[:: max(10, len(like_new) // _MOST_HELD_OUT + 1)]
    held = held if len(held) >= _FEWEST_HELD_OUT else held[:0]
    rest = np.setdiff1d(np.arange(len(known)), held)
    weights = (counts / (counts + 10) * np.where(is_rare, 1, 0.4)).astype(np.float32)
    placer = Placer(examples.take(rest), truth[rest], weights[rest])

    score = None
    if len(held):
        both = examples.spelled[held], placer(examples.take(held))[0]
        score = HeldOut(len(held), *(float((v * truth[held]).sum() / len(held)) for v in both))
    own_counts = np.array([tally.counts[list(numbers)].sum() for numbers in tokens], np.int64)
    firsts = [numbers[0] for numbers in tokens]
    words = [tally.words[number] for number in firsts]
    spelled = _without_other_senses(table, unfitted, words, spelled, sums[len(known) :])
    new = seen(slice(len(known), None), firsts, own_counts, spelled)
    return _like_rows(table, spelled, *placer(new)), score


def _known_words(table: Table, tally: Tally, rows: Ints) -> tuple[Ints, Ints, Ints, Ints]:
    """Choose the words to learn from. A word's tokens have one entry and one row.

    RETURNS (tuple): The commonest token of each; each token's word, or -1; and of each word,
        its count and whether it is rare.
    """
    entries, size = table.find_entries(tally.words), len(table.entries.rows)
    tokens = np.flatnonzero((rows >= 0) & (entries >= min(_FREQUENT, size // 10)))
    tokens = tokens[np.argsort(-tally.counts[tokens], kind="stable")]
    words = entries[tokens] << 32 | rows[tokens]
    _, first, inverse = np.unique(words, return_index=True, return_inverse=True)
    known, counts = tokens[first], np.bincount(inverse, tally.counts[tokens]).astype(np.int64)
    is_word = [is_learnable(tally.words[i]) for i in known.tolist()]
    kept = np.random.default_rng(0).permutation(np.flatnonzero(is_word))
    kept = kept[np.argsort(counts[kept] < _ENOUGH, kind="stable")[:_MOST_KNOWN]]
    places, targets = np.full(len(known), -1), np.full(len(rows), -1, np.int32)
    places[kept] = np.arange(len(kept))
    targets[tokens] = places[inverse]
    return known[kept], targets, counts[kept], entries[known[kept]] >= min(_RARE, size // 2)


def _without_other_senses(
    table: Table, unfitted: Imputer, words: list[str], spelled: Imputed, sums: Floats
) -> Imputed:
    """Spell a word without its case variant if that is another word, as MCI is to mCi."""
    entries = table.find_entries(words)
    is_other = are_unrelated(table.data[table.entries.rows[entries]], sums[:, NEAR])
    at = np.flatnonzero((entries >= 0) & is_other)
    vectors, confidence = spelled.vectors.copy(), spelled.confidence.copy()
    vectors[at], confidence[at] = unfitted.impute([words[i] for i in at.tolist()], force=True)
    return Imputed(vectors, confidence)


def _like_rows(table: Table, spelled: Imputed, vectors: Floats, confidence: Floats) -> Imputed:
    """Give each vector its spelling's length, and part along the direction that all rows share."""
    along = unit(spelled.vectors) @ table.direction
    whole = vectors * np.sqrt(1 - along[:, None].clip(-1, 1) ** 2) + np.outer(
        along, table.direction
    )
    return Imputed(unit(whole) * np.linalg.norm(spelled.vectors, axis=1)[:, None], confidence)
