"""Finds the known words that a word may be related to."""

import numpy as np

from ....types import Ints
from ...jit import f32, helper, i64, prefetch
from . import keys as K
from .index import FAR_ENTRIES, Index
from .spelling import FLAGS, HYPHEN, LENGTH, WIDE
from .workspace import Workspace

#: The most candidates that a word has, its groups included.
POOL = 64
#: How many words to take from each side of a word's place in sorted order.
_NEIGHBOURS = 3
_AFTER_THREE_BYTES = np.uint64(40)
#: Shared n-grams are weak evidence, sought only for words with this few candidates.
_PLENTY = 20
_LONGEST_PART = 20

# Bits that say how a candidate was found. Those below are 1 << its kind of key.
SAME_START, SAME_END, PART, MARKED_PART = (1 << bit for bit in range(9, 13))
#: Counted from these bits up: shared n-grams, and the votes of known misspellings.
GRAM_COUNT, VOTES = 16, 32


@helper
def add(records: Ints, pool: Ints, sources: Ints, count: int, entry: int, source: int) -> int:
    """Add a candidate or a further source for one. Return the pool's new size."""
    at = 0
    for i in range(K.GROUPS, count):  # with no early exit, which would be mispredicted
        at += i * (pool[i] == entry)
    if at:
        sources[at] = (sources[at] | source & 0xFFFF) + (source & ~0xFFFF)
        return count
    if count == POOL or entry >= len(records):
        return count
    prefetch(records, entry, 0)
    pool[count], sources[count] = entry, source
    return count + 1


@helper
def add_parts(
    index: Index, bits: int, query: Ints, cuts: int, skip: int, work: Workspace,
    pool: Ints, sources: Ints,
) -> tuple[int, int]:  # fmt: skip
    """Add the known words inside the query: its best split, and its long ends.

    RETURNS (tuple): The pool's size, and the number of pieces in the split.
    """
    n, count = i64(query[LENGTH]), i64(K.GROUPS)
    shortest = 1 if query[FLAGS] & WIDE else 3
    buckets, found, whole = index.buckets, work.found, i64(K.WHOLE)
    for end in range(1, n + 1):
        for start in range(max(end - _LONGEST_PART, 0), end - shortest + 1):
            key = K.span_key(work.rolling, start, end, whole)
            prefetch(buckets, K.place(key, len(buckets)), 0)

    work.split_cost[0] = 0
    for end in range(1, n + 1):
        # A letter that belongs to no known word costs more than a rare word's do.
        best = work.split_cost[end - 1] + (1 if query[end - 1] == HYPHEN else 9)
        work.split_start[end], work.split_entry[end] = end - 1, -1
        for start in range(max(end - _LONGEST_PART, 0), end):
            marks = (cuts >> start & 1) + (cuts >> end & 1)
            size = end - start
            if (size < shortest and marks < 2) or size == n or query[start] == HYPHEN:
                continue
            key = K.span_key(work.rolling, start, end, whole)
            if not K.lookup(buckets, bits, key, found) or found[0] == skip:
                continue
            entry = found[0]
            cost = work.split_cost[start] + np.log(f32(entry + 50)) + 4 - 2 * marks
            if cost < best:
                best, work.split_start[end], work.split_entry[end] = cost, start, entry
            if marks == 2 or (marks and 2 * size >= min(n, 10)):
                source = 1 << K.WHOLE | (MARKED_PART if marks == 2 else 0)
                if count < POOL // 2:
                    count = add(index.records, pool, sources, count, entry, source)
        work.split_cost[end] = best

    end, pieces = n, 0
    while end > 0:
        if work.split_entry[end] >= 0:
            entry, source = work.split_entry[end], i64(1 << K.WHOLE | PART)
            count = add(index.records, pool, sources, count, entry, source)
        pieces += query[end - 1] != HYPHEN
        end = work.split_start[end]
    return count, pieces


@helper
def _halve(keys: Ints, key: tuple[np.uint64, np.uint64], at: int, half: int) -> int:
    """Take one step of a binary search, and start loading both of the next."""
    prefetch(keys, at + half // 2, 0)
    prefetch(keys, at + half + half // 2, 0)
    high, low = keys[at + half, 0], keys[at + half, 1]
    return at + half * i64((high < key[0]) | (high == key[0]) & (low < key[1]))


@helper
def add_neighbours(
    index: Index, query: Ints, skip: int, pool: Ints, sources: Ints, count: int
) -> int:
    """Add the words that start or end most like the query."""
    starts, ends = K.sort_key(query, i64(0)), K.sort_key(query, i64(1))
    # Two binary searches in one loop wait for memory together.
    by_start, by_end, size = 0, 0, len(index.rows)
    while size > 1:
        by_start = _halve(index.sorted_keys[0], starts, by_start, size // 2)
        by_end = _halve(index.sorted_keys[1], ends, by_end, size // 2)
        size -= size // 2
    for side in range(2):
        keys, entries = index.sorted_keys[side], index.sorted_entries[side]
        at, high = (by_end, ends[0]) if side else (by_start, starts[0])
        source = SAME_END if side else SAME_START
        for i in range(max(at + 1 - _NEIGHBOURS, 0), min(at + 1 + _NEIGHBOURS, len(entries))):
            if entries[i] != skip and (keys[i, 0] ^ high) >> _AFTER_THREE_BYTES == 0:
                entry = i64(entries[i])
                count = add(index.records, pool, sources, count, entry, source)
    return count


@helper
def add_lookalikes(
    index: Index, bits: int, n_keys: int, skip: int, work: Workspace,
    pool: Ints, sources: Ints, count: int,
) -> int:  # fmt: skip
    """Add the words that share one of the keys in the workspace."""
    for k in range(n_keys):
        kind = work.kinds[k]
        if kind == K.GRAM and count > _PLENTY:
            continue
        hits = K.lookup(index.buckets, bits, work.keys[k], work.found)
        source = 1 << kind
        if kind == K.GRAM:
            if hits >= K.CAPACITY[K.GRAM]:
                continue  # too common to say much
            source += 1 << GRAM_COUNT
        for entry in work.found[:hits]:
            if entry != skip and (kind != K.FAR or entry < FAR_ENTRIES):
                count = add(index.records, pool, sources, count, entry, source)
    return count
