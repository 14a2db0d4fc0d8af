"""Computes the features of each word's candidates, in terms that suit any table."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....memory import aligned
from ....types import Floats, Ints
from ...jit import as_kernel, f32, helper, i64, prefetch
from ...lanes import log, place
from . import candidates as C
from . import keys as K
from .candidates import POOL
from .distance import compare, mark, slip_cost
from .index import FAR_ENTRIES, MAX_AFFIX, Index
from .names import FEATURES, OF_QUERY, F
from .spelling import (
    ACCENT,
    ACCENT_PLACES,
    CAPITAL,
    DIGIT,
    FIRST_ACCENTS,
    FLAGS,
    LAST_ACCENTS,
    LENGTH,
    LOWER,
    MISSPELLED,
    QUERY_WIDTH,
    SEPARATOR,
    UPPER,
    WIDE,
    spell,
)
from .workspace import Workspace

_OF_QUERY = len(OF_QUERY)
_LAST_DIGIT = ord("9")


class Pools(NamedTuple):
    """The candidates of n words. The first GROUPS of each are rows of `centroids`."""

    #: The words' own spellings.
    queries: Ints
    cuts: Ints
    #: What `find_places` writes.
    sort_keys: Ints
    places: Ints
    #: (n,) the number of candidates, and (n, POOL) their entries and source bits.
    counts: Ints
    entries: Ints
    sources: Ints
    #: (n, POOL, FEATURES)
    features: Floats
    #: (n, MOST_PARTS) the known words that each is made of, from the last. The rest are -1.
    parts: Ints

    @classmethod
    def empty(cls, n: int) -> "Pools":
        return cls(
            np.empty((n, QUERY_WIDTH), np.uint16),
            np.empty(n, np.int64),
            np.empty((n, 2, 2), np.uint64),
            np.empty((n, 2), np.int64),
            np.empty(n, np.int64),
            aligned((n, POOL), np.int32),
            np.empty((n, POOL), np.int64),
            np.empty((n, POOL, FEATURES), np.float32),
            np.empty((n, C.MOST_PARTS), np.int64),
        )


def find_pools(index: Index, words: Sequence[str], skip: Ints | None = None) -> Pools:
    """Gather the candidates of any number of words, but for each one's entry in `skip`."""
    n, (queries, cuts) = len(words), spell(words, QUERY_WIDTH)
    pools = Pools.empty(n)._replace(queries=queries, cuts=cuts)
    skip = np.full(n, -1, np.int64) if skip is None else skip
    _fill_pools(index, 0, n, skip, True, Workspace.get(), pools)
    return pools


@helper
def fill_pools(
    index: Index, first: int, end: int, skip: Ints, noisy: bool, work: Workspace, pools: Pools
) -> None:
    """Give some words, whose records are in the pools, their candidates and features.

    noisy (bool): Also seek misread words and short parts, which a scorer must have learned.
    """
    C.find_places(index, pools.queries, first, end, pools.sort_keys, pools.places)
    # By the second loop, the candidates' records have arrived from memory.
    for w in range(first, end):
        pools.counts[w] = _gather(index, pools.cuts, skip, noisy, work, pools, w)
    for w in range(first, end):
        if pools.counts[w]:
            pools.counts[w] = _write_features(index, skip[w], work, pools, w)


_fill_pools = as_kernel(fill_pools)


@helper
def _scale(query: Ints) -> float:
    """A character of a wide script says about as much as three letters."""
    return f32(0.3 if query[FLAGS] & WIDE else 0.1)


@helper
def _gather(
    index: Index, cuts: Ints, skip: Ints, noisy: bool, work: Workspace, pools: Pools, w: int
) -> int:
    """List a word's candidates, and write its own features in the place of the first's."""
    query, pool, sources = pools.queries[w], pools.entries[w], pools.sources[w]
    n, flags, bits = i64(query[LENGTH]), query[FLAGS], K.entry_bits(len(index.records))
    if n == 0:
        return 0
    K.roll(query, work.rolling)
    n_keys = K.likeness_keys(query, work.rolling, n > 0, work.keys, work.kinds)
    n_all = C.misread_keys(query, work.rolling, work.keys, work.kinds, n_keys) if noisy else n_keys
    for k in range(n_all):
        prefetch(index.buckets, place(work.keys[k], len(index.buckets)), 0)
    parts = pools.parts[w]
    count, pieces, gaps = C.add_parts(
        index, bits, query, cuts[w], skip[w], work, pool, sources, parts, noisy
    )
    # Parts that are marked, as in an identifier, are not run together.
    is_run = gaps == 0 and pieces <= C.MOST_PARTS and cuts[w] == 1 | 1 << n
    for k in range(pieces if is_run else 0, C.MOST_PARTS):
        parts[k] = -1
    count = C.add_misread(index, bits, n_keys, n_all, skip[w], work, pool, sources, count)
    count = C.add_neighbours(
        index, pools.sort_keys[w], pools.places[w], skip[w], pool, sources, count
    )
    count = C.add_lookalikes(index, bits, n_keys, skip[w], work, pool, sources, count)

    scale, out = _scale(query), pools.features[w, 0]
    out[F.query_length] = min(n * scale, 3)
    out[F.query_capital] = flags & CAPITAL != 0
    out[F.query_upper] = flags & UPPER != 0
    out[F.query_digit] = flags & DIGIT != 0
    out[F.query_separator] = flags & SEPARATOR != 0
    out[F.split_pieces] = min(pieces, 8) / 4
    out[F.split_cost] = min(work.split_cost[n] / (50 * n * scale), 2)
    out[F.pool_size] = count / POOL
    out[F.query_accent] = flags & ACCENT != 0
    out[F.split_whole] = gaps == 0
    letters = 0
    for i in range(n):
        letters += query[i] > _LAST_DIGIT
    out[F.query_letters] = letters / n
    known, unknown = C.known_grams(index, bits, n_keys, skip[w], work)
    out[F.known_grams] = known / max(known + unknown, 1)
    out[F.unknown_grams] = min(unknown, 6) / 4
    return count


@helper
def _write_features(index: Index, skip: int, work: Workspace, pools: Pools, w: int) -> int:
    """Write the features of a word's candidates. Their corrections may join them."""
    query, pool, sources = pools.queries[w], pools.entries[w], pools.sources[w]
    count, scale, of_query = pools.counts[w], _scale(query), pools.features[w, 0]
    mark(work.positions, query, i64(1))
    c = 0
    while c < count:
        out = pools.features[w, c]
        for f in range(_OF_QUERY, FEATURES):
            out[f] = 0
        for f in range(_OF_QUERY):
            out[f] = of_query[f]
        if c < K.GROUPS:
            pool[c] = place(K.group_key(query, c), len(index.groups))
            sources[c] = 1 << K.GROUP_KINDS[c]
            out[F.ending_group + c] = 1
            out[F.group_size] = index.groups[pool[c], 0]
            out[F.group_coherence] = index.groups[pool[c], 1]
        else:
            entry = i64(pool[c])
            edits = _write_candidate(index, query, scale, entry, sources[c], work, out)
            if edits < 4 and index.records[entry, FLAGS] & MISSPELLED:
                right, votes = i64(index.corrections[entry]), 8 >> edits << C.VOTES
                if right != skip:
                    count = C.add(index.records, pool, sources, count, right, votes)
        c += 1
    mark(work.positions, query, i64(0))
    for c in range(K.GROUPS, count):
        tally = f32(sources[c] >> C.VOTES)
        pools.features[w, c, F.votes] = tally / (tally + 4)
    return count


@helper
def _affix(affixes: Floats, record: Ints, size: int, kind: int) -> tuple[float, float]:
    """Say how common the word's first or last letters are as an affix, and how mild."""
    if size == 0:
        return f32(1.3), f32(1)
    if size > MAX_AFFIX:
        return f32(0), f32(0)
    start = 0 if kind == K.PREFIX else record[LENGTH] - size
    at = place(K.letters_key(record, start, start + size, kind), len(affixes))
    return affixes[at, 0], affixes[at, 1]


@helper
def _write_candidate(
    index: Index, query: Ints, scale: float, entry: int, source: int, work: Workspace,
    out: Floats,
) -> int:  # fmt: skip
    """Write a known word's features, but for its votes. Return its edit distance."""
    word = index.records[entry]
    n, m, flags = i64(query[LENGTH]), i64(word[LENGTH]), word[FLAGS]
    distance, prefix, suffix, bigrams, trigrams = compare(work.positions, n, word)
    slips = f32(4)
    if distance <= (3 if entry < FAR_ENTRIES else 1) and 2 * distance <= n and scale < 0.2:
        same = min(prefix + suffix, n, m)
        slips = slip_cost(query, word, prefix, n - same, m - same, work.costs)
    edits = distance * scale * 10
    per_letter = f32(1) / f32(n)

    out[F.rank] = log(f32(entry + 100)) * f32(0.3) - 3
    out[F.length] = min(m * scale, 3)
    out[F.edits] = min(edits, 8) / 4
    out[F.no_edit] = distance == 0
    out[F.one_edit] = edits < 1.5
    out[F.two_edits] = edits < 2.5
    out[F.edit_share] = f32(distance) / f32(max(n, m))
    out[F.slip_cost] = slips / 2
    out[F.prefix] = min(prefix * scale, 2)
    out[F.suffix] = min(suffix * scale, 2)
    out[F.prefix_share] = prefix * per_letter
    out[F.suffix_share] = suffix * per_letter
    out[F.starts_query] = prefix == m
    out[F.ends_query] = suffix == m
    out[F.extends_query] = prefix == n
    out[F.bigrams] = min(bigrams * per_letter, 1)
    out[F.trigrams] = min(trigrams * scale, 2)
    out[F.capital] = flags & CAPITAL != 0
    out[F.upper] = flags & UPPER != 0
    out[F.digit_differs] = (flags ^ query[FLAGS]) & DIGIT != 0
    out[F.separator] = flags & SEPARATOR != 0
    out[F.accent] = flags & ACCENT != 0
    shared = (1 << min(prefix, ACCENT_PLACES)) - 1 << FIRST_ACCENTS
    shared |= (1 << min(suffix, ACCENT_PLACES)) - 1 << LAST_ACCENTS
    out[F.accent_added] = query[FLAGS] & ~flags & shared != 0
    out[F.accent_dropped] = flags & ~query[FLAGS] & shared != 0
    out[F.number] = flags & (CAPITAL | UPPER | LOWER | DIGIT) == DIGIT
    out[F.misread] = source & C.MISREAD != 0
    out[F.digits_for_letters] = source & C.DIGITS != 0
    out[F.inside] = source & 1 << K.WHOLE != 0
    out[F.part] = source & C.PART != 0
    out[F.marked_part] = source & C.MARKED_PART != 0
    out[F.sounds_alike] = source & (1 << K.SOUND | 1 << K.NUMBER) != 0
    out[F.rare_grams] = min(source >> C.GRAM_COUNT & 0xFF, 4) / 2
    # What is left of each word beside the stem that they share. The four features are in a row.
    kind, stem = (K.SUFFIX, prefix) if prefix >= suffix else (K.PREFIX, suffix)
    if stem * scale > 0.25:
        at = F.query_ending_count if kind == K.SUFFIX else F.query_beginning_count
        out[at], out[at + 1] = _affix(index.affixes, query, n - stem, kind)
        out[at + 2], out[at + 3] = _affix(index.affixes, word, m - stem, kind)
    out[F.misspelled] = flags & MISSPELLED != 0
    return distance
