"""Everything that `fusion` works out from a table before it sees a word."""

from typing import NamedTuple

import numpy as np

from ....errors import TableError
from ....geometry import unit
from ....memory import aligned
from ....table import Table
from ....types import Arrays, Floats, Ints
from ...jit import frozen, helper, i64, kernel, prefetch
from ...lanes import add_scaled, dot, place
from . import keys as K
from .corrections import judge_entries
from .spelling import ENTRY_WIDTH, FLAGS, LENGTH, MISSPELLED, spell
from .word_list import WordLists, word_lists
from .workspace import Workspace

MAX_ENTRIES = 2**23
#: Only words this frequent are found at a distance of two deletions.
FAR_ENTRIES = 40_000
#: Affixes are judged on this many words, and have this many letters at most.
_AFFIX_ENTRIES, MAX_AFFIX = 150_000, 6


class Index(NamedTuple):
    #: (entries, ENTRY_WIDTH) spellings, and each entry's row in the table.
    records: Ints
    rows: Ints
    #: The entry that each is a misspelling of, or else itself.
    corrections: Ints
    #: (entries, 2) what speaks for and against each being a misspelling. See `corrections`.
    standing: Floats
    #: (buckets, SLOTS) entries, filed under their keys.
    buckets: Ints
    #: Forwards and backwards: (2, entries, 2) sort keys in order, and their entries.
    sorted_keys: Ints
    sorted_entries: Ints
    #: (groups, width) mean vectors, and (groups, 2) their size and coherence.
    centroids: Floats
    groups: Floats
    #: (affixes, 2) how often an affix joins a known stem, and their mean cosine.
    affixes: Floats
    #: The direction that all rows share, which says nothing about any one word.
    direction: Floats
    #: The table's rows by case, if it has any.
    cased: Ints
    #: These are of the language, and are not saved.
    lists: WordLists

    def arrays(self) -> Arrays:
        return {name: getattr(self, name) for name in _SAVED}


_SAVED = Index._fields[:-1]


def build_index(table: Table, lists: WordLists | None = None) -> Index:
    """Index a table, in time and memory proportional to its number of words.

    lists (WordLists): In place of those of the table's language.
    """
    rows = table.entries.rows
    count = len(rows)
    if count >= MAX_ENTRIES:
        raise TableError(
            f"The table has {count:,} distinct words, and fusion indexes fewer than "
            f"{MAX_ENTRIES:,}. Keep the frequent ones with `spacy init vectors --truncate`."
        )
    records = spell(table.words(), ENTRY_WIDTH).records
    lengths = records[:, LENGTH].astype(np.int64)
    n_keys = 2 * lengths.sum() + (lengths[:FAR_ENTRIES] ** 2).sum() // 3
    buckets = aligned((int(64 + n_keys // 12), K.SLOTS), np.uint32)
    sort_keys = np.empty((2, count, 2), np.uint64)
    centroids = aligned((min(max(count // 8, 1024), 2**14), table.width))
    sizes = np.zeros(len(centroids), np.float32)
    affixes = np.zeros((2**16, 2), np.float32)
    data, norms = table.data, table.norms()[rows]
    scales = np.reciprocal(norms)

    _fill(
        records, rows, data, scales, buckets, sort_keys, centroids, sizes, affixes, Workspace.get()
    )
    order = np.array([np.lexsort((keys[:, 1], keys[:, 0])) for keys in sort_keys], np.int32)
    lists = lists or word_lists(table)
    corrections, standing = judge_entries(records, rows, data, scales, buckets, lists.listed)
    records[corrections != np.arange(count), FLAGS] |= MISSPELLED
    direction = unit(centroids.sum(axis=0))
    squares = np.einsum("ij,ij->i", centroids, centroids)
    # The mean dot product of two different members.
    coherence = (squares - (centroids @ direction) ** 2 - sizes) / np.maximum(
        sizes * (sizes - 1), 1
    )
    coherence = np.sqrt(coherence.clip(0, 1))
    centroids *= (np.median(norms) / np.maximum(np.sqrt(squares), np.float32(1e-20)))[:, None]
    seen, cosines = affixes.T
    ordered = aligned(sort_keys.shape, np.uint64)
    for keys, places, out in zip(sort_keys, order, ordered, strict=True):
        keys.take(places, axis=0, out=out, mode="clip")
    arrays = {
        "records": records,
        "rows": rows,
        "corrections": corrections,
        "standing": standing,
        "buckets": buckets,
        "sorted_keys": ordered,
        "sorted_entries": order,
        "centroids": centroids,
        "groups": np.stack([np.log1p(sizes) / 8, coherence], axis=1),
        "affixes": np.stack([np.log1p(seen) / 8, cosines / (seen + 5)], axis=1),
        "direction": direction,
        "cased": table.entries.cased,
    }
    return _assembled(arrays, lists)


def restore_index(table: Table, saved: Arrays) -> Index:
    """Take an index from a model's arrays, and work out what formats 1 and 2 did not save."""
    arrays: Arrays = {"cased": table.entries.cased} | saved
    lists = word_lists(table)
    if "standing" not in arrays:
        records, rows, buckets = (arrays[name] for name in ("records", "rows", "buckets"))
        given = records, rows, table.data, np.reciprocal(table.norms()[rows]), buckets
        _, arrays["standing"] = judge_entries(*given, lists.listed)
    return _assembled(arrays, lists)


def _assembled(arrays: Arrays, lists: WordLists) -> Index:
    return Index._make([*(frozen(arrays[name]) for name in _SAVED), lists])


@helper
def row_of(index: Index, entry: int, case: int) -> int:
    """Return the row of an entry's variant for a word in this case."""
    return i64(index.cased[entry, case] if len(index.cased) else index.rows[entry])


@kernel
def _fill(
    records: Ints,
    rows: Ints,
    data: Floats,
    scales: Floats,
    buckets: Ints,
    sort_keys: Ints,
    centroids: Floats,
    sizes: Floats,
    affixes: Floats,
    work: Workspace,
) -> None:
    rolling, keys, kinds = work.rolling, work.keys, work.kinds
    bits = K.entry_bits(len(records))
    # Whole words go in first, so that no full bucket turns one away.
    for entry in range(len(records)):
        record = records[entry]
        key = K.letters_key(record, i64(0), i64(record[LENGTH]), i64(K.WHOLE))
        K.insert(buckets, bits, key, entry, K.CAPACITY[K.WHOLE])

    for entry in range(len(records)):
        record, vector = records[entry], data[rows[entry]]
        for d in range(0, len(vector), 16):
            prefetch(data, rows[min(entry + 2, len(rows) - 1)], d)
        K.roll(record, rolling)
        count = K.likeness_keys(record, rolling, entry < FAR_ENTRIES, keys, kinds)
        for k in range(count):
            prefetch(buckets, place(keys[k], len(buckets)), 0)
        for side in range(2):
            sort_keys[side, entry, 0], sort_keys[side, entry, 1] = K.sort_key(record, side)
        for group in range(K.GROUPS):
            at = place(K.group_key(record, group), len(centroids))
            sizes[at] += 1
            add_scaled(centroids[at], vector, scales[entry])
        for k in range(count):
            K.insert(buckets, bits, keys[k], entry, K.CAPACITY[kinds[k]])

        n = i64(record[LENGTH])
        for size in range(1, min(n - 3, MAX_AFFIX + 1) if entry < _AFFIX_ENTRIES else 0):
            for kind in (K.PREFIX, K.SUFFIX):
                stem, affix = (size, 0) if kind == K.PREFIX else (0, n - size)
                key = K.span_key(rolling, stem, stem + n - size, i64(K.WHOLE))
                other = K.first_entry(buckets, bits, key)
                if other >= 0:
                    cosine = dot(vector, data[rows[other]]) * scales[entry]
                    key = K.span_key(rolling, affix, affix + size, kind)
                    at = place(key, len(affixes))
                    affixes[at, 0] += 1
                    affixes[at, 1] += cosine * scales[other]
