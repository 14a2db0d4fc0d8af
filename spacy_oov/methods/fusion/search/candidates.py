"""Finds the known words that a word may be related to."""

import numpy as np

from ....text.noise import LOOKALIKES, MISREADINGS
from ....types import Ints
from ...jit import f32, helper, i64, prefetch
from ...lanes import log, lowest_bit, matcher, place
from . import keys as K
from .corrections import LISTING, SUSPICION
from .index import FAR_ENTRIES, Index
from .spelling import CAPITAL, DIGIT, FLAGS, HYPHEN, LENGTH, SEPARATOR, WIDE
from .workspace import Workspace

#: The most candidates that a word has, its groups included.
POOL = 64
_in_pool = matcher(POOL)
#: The most words that a run-together one is corrected to.
MOST_PARTS = 6
#: How many words to take from each side of a word's place in sorted order.
_NEIGHBOURS = 3
_AFTER_THREE_BYTES = np.uint64(40)
#: Shared n-grams are weak evidence, sought only for words with this few candidates.
_PLENTY = 20
_LONGEST_PART, _MOST_MISREAD = 20, 16
#: A part of one or two letters must be as frequent as "a" and "do" are.
_SHORT_PARTS = (0, 30, 300)
#: (rules, 2, 2) the letters that are read and that were meant, padded with 0.
_MISREADINGS = np.array([[[*side.encode(), 0][:2] for side in pair] for pair in MISREADINGS])
#: For each ASCII character, a bit for each rule that starts with it.
_RULES_AT = np.array(
    [sum(1 << i for i, p in enumerate(MISREADINGS) if ord(p[0][0]) == c) for c in range(128)]
)
#: (2, 128) the first and the last letter that each may stand for.
_MEANT = np.array([[ord(LOOKALIKES.get(chr(c), chr(c))[i]) for c in range(128)] for i in (0, -1)])

# Bits that say how a candidate was found. Those below are 1 << its kind of key.
SAME_START, SAME_END, PART, MARKED_PART, MISREAD, DIGITS = (1 << bit for bit in range(9, 15))
#: Counted from these bits up: shared n-grams, and the votes of known misspellings.
GRAM_COUNT, VOTES = 16, 32


@helper
def add(records: Ints, pool: Ints, sources: Ints, count: int, entry: int, source: int) -> int:
    """Add a candidate or a further source for one. Return the pool's new size."""
    at = lowest_bit(_in_pool(pool, 0, entry) >> K.GROUPS << K.GROUPS)
    if at < count:
        sources[at] = (sources[at] | source & 0xFFFF) + (source & ~0xFFFF)
        return count
    if count == POOL or entry >= len(records):
        return count
    prefetch(records, entry, 0)
    pool[count], sources[count] = entry, source
    return count + 1


@helper
def _doubt(index: Index, entry: int, query: Ints, start: int, end: int) -> float:
    """Price a part that may itself be run together or misspelled, or that only shares a hash."""
    word, standing = index.records[entry], index.standing[entry]
    if word[LENGTH] != end - start or word[0] != query[start]:
        return f32(99)
    return f32(max(standing[SUSPICION], 0) if standing[LISTING] < 0 else 0)


@helper
def add_parts(
    index: Index, bits: int, query: Ints, cuts: int, skip: int, work: Workspace,
    pool: Ints, sources: Ints, parts: Ints, noisy: bool,
) -> tuple[int, int, int]:  # fmt: skip
    """Add the known words inside the query: its best split, and its long ends.

    parts (Ints): Gets the entries of the split, from the last, if it has room for them.
    noisy (bool): Whether the commonest words count however short, as in "doyouknow".
    RETURNS (tuple): The pool's size, the pieces in the split, and how many are bare letters.
    """
    n, count = i64(query[LENGTH]), i64(K.GROUPS)
    shortest, whole, spans = 1 if query[FLAGS] & WIDE else 3, i64(K.WHOLE), work.span_entries
    # A part costs the logarithm of its rank, and "you" and "know" must beat a table's "youknow".
    offset, at = 3 if noisy else 50, i64(0)
    # Each of three passes starts loading what the next one reads.
    for end in range(1, n + 1):
        for start in range(max(end - _LONGEST_PART, 0), end - shortest + 1):
            key = work.span_keys[at] = K.span_key(work.rolling, start, end, whole)
            prefetch(index.buckets, place(key, len(index.buckets)), 0)
            at += 1
    for k in range(at):
        entry = spans[k] = K.first_entry(index.buckets, bits, work.span_keys[k])
        prefetch(index.records, max(entry, 0), 0)
        prefetch(index.standing, max(entry, 0), 0)

    at = i64(0)
    work.split_cost[0], work.split_gaps[0] = 0, 0
    for end in range(1, n + 1):
        # A letter that belongs to no known word costs more than a rare word's do.
        best = work.split_cost[end - 1] + (1 if query[end - 1] == HYPHEN else 9)
        work.split_start[end], work.split_entry[end] = end - 1, -1
        work.split_gaps[end] = work.split_gaps[end - 1] + (query[end - 1] != HYPHEN)
        for start in range(max(end - _LONGEST_PART, 0), end):
            marks = (cuts >> start & 1) + (cuts >> end & 1)
            size = end - start
            if size >= shortest:
                entry, at = spans[at], at + 1
            # A short part follows whole words only, which spares most lookups.
            elif marks == 2 or (noisy and (cuts >> start & 1 or not work.split_gaps[start])):
                key = K.span_key(work.rolling, start, end, whole)
                entry = K.first_entry(index.buckets, bits, key)
                entry = entry if marks == 2 or entry < _SHORT_PARTS[size] else -1
            else:
                continue
            if (entry < 0) | (entry == skip) | (size == n) | (query[start] == HYPHEN):
                continue
            cost = work.split_cost[start] + log(f32(entry + offset)) + 4 - 2 * marks
            if cost < best and noisy:
                cost += _doubt(index, entry, query, start, end)
            if cost < best:
                best, work.split_start[end], work.split_entry[end] = cost, start, entry
                work.split_gaps[end] = work.split_gaps[start]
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
            parts[min(pieces, MOST_PARTS - 1)] = entry
        pieces += query[end - 1] != HYPHEN
        end = work.split_start[end]
    return count, pieces, work.split_gaps[n]


@helper
def find_places(
    index: Index, queries: Ints, first: int, end: int, keys: Ints, places: Ints
) -> None:
    """Write (words, 2, 2) sort keys, and (words, 2) the place of each in its sorted order."""
    for w in range(first, end):
        for side in range(2):
            keys[w, side, 0], keys[w, side, 1] = K.sort_key(queries[w], side)
            places[w, side] = 0
    # All the binary searches take each step together, and so wait for memory together.
    size = len(index.rows)
    while size > 1:
        half, size = size // 2, size - size // 2
        for w in range(first, end):
            for side in range(2):
                ordered, at = index.sorted_keys[side], places[w, side]
                high, low = ordered[at + half, 0], ordered[at + half, 1]
                is_before = (high < keys[w, side, 0]) | (high == keys[w, side, 0]) & (
                    low < keys[w, side, 1]
                )
                at = places[w, side] = at + half * i64(is_before)
                prefetch(ordered, at + size // 2, 0)
                if size == 1:
                    prefetch(index.sorted_entries, side, at)


@helper
def add_neighbours(
    index: Index, own: Ints, places: Ints, skip: int, pool: Ints, sources: Ints, count: int
) -> int:
    """Add the words that start or end most like a query, by its keys and places."""
    for side in range(2):
        keys, entries = index.sorted_keys[side], index.sorted_entries[side]
        at, high = places[side], own[side, 0]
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


@helper
def known_grams(
    index: Index, bits: int, n_keys: int, skip: int, work: Workspace
) -> tuple[int, int]:
    """Count the query's n-grams that other words have, and those that none has."""
    known = unknown = 0
    for k in range(n_keys):
        if work.kinds[k] == K.GRAM:
            hits = K.lookup(index.buckets, bits, work.keys[k], work.found)
            is_known = hits > 1 or (hits == 1 and work.found[0] != skip)
            known, unknown = known + is_known, unknown + (not is_known)
    return known, unknown


@helper
def misread_keys(query: Ints, rolling: Ints, keys: Ints, kinds: Ints, count: int) -> int:
    """List the words that a scanner, or digits in the place of letters, could turn into this.

    count (int): Where to write their keys. RETURNS (int): Where they end.
    """
    n, last = i64(query[LENGTH]), count + _MOST_MISREAD
    for meant in range(2 if query[FLAGS] & (DIGIT | SEPARATOR) else 0):
        # A capitalised word that only ends in digits is a name, as STAT3 is, and not "state".
        value, changed, inside = np.uint64(0), 0, not query[FLAGS] & CAPITAL
        for letter in query[:n]:
            plain = _MEANT[meant, letter] if letter < 128 else i64(letter)
            inside |= changed > 0 and plain == letter
            value, changed = K.extend_hash(value, plain + 1), changed + (plain != letter)
        if inside and 0 < 4 * changed <= 3 * n:
            keys[count], kinds[count] = K.seal(value, i64(K.WHOLE)), DIGITS
            count += 1
    for at in range(n):
        rules, rule = _RULES_AT[min(query[at], 127)], 0
        while rules >> rule and count < last:
            second = _MISREADINGS[rule, 0, 1]
            if rules >> rule & 1 and (second == 0 or (at + 1 < n and query[at + 1] == second)):
                end = at + 1 + (second != 0)
                keys[count] = K.replaced_key(rolling, at, end, n, _MISREADINGS[rule, 1])
                kinds[count] = MISREAD
                count += 1
            rule += 1
    return count


@helper
def add_misread(
    index: Index, bits: int, first: int, last: int, skip: int, work: Workspace,
    pool: Ints, sources: Ints, count: int,
) -> int:  # fmt: skip
    """Add the words that have the keys of `misread_keys`."""
    for k in range(first, last):
        for entry in work.found[: K.lookup(index.buckets, bits, work.keys[k], work.found)]:
            if entry != skip:
                count = add(index.records, pool, sources, count, entry, work.kinds[k])
    return count
