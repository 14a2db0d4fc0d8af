"""Finds the misspellings that a table itself holds, such as "recieve".

They attract a new typo away from the right word, so each is linked to its correction.
"""

import numpy as np

from ....geometry import unit
from ....types import Floats, Ints
from ...jit import dot, i64, kernel, prefetch
from . import keys as K
from .distance import compare, mark
from .spelling import DIGIT, FLAGS, LENGTH, MISSPELLED, SEPARATOR, WIDE
from .workspace import Workspace

#: A misspelling is past this rank, and this many times rarer than its correction.
_FREQUENT, _RARER = 10_000, 3
_LEAST_COSINE, _LEAST_SHIFT = 0.2, 0.6


def find_corrections(
    records: Ints, rows: Ints, data: Floats, scales: Floats, buckets: Ints
) -> Ints:
    """Return the entry that each entry misspells, or itself, and flag the records."""
    corrections = np.arange(len(records), dtype=np.int32)
    _find(records, rows, data, scales, buckets, Workspace.get(), corrections)
    # Some of these are just two similar words. True misspellings differ from their
    # corrections in one direction, which the mean of all the differences shows.
    wrong = np.flatnonzero(corrections != np.arange(len(records)))
    if len(wrong):
        some = wrong[:: 1 + len(wrong) // 2000]
        direction = (unit(data[rows[some]]) - unit(data[rows[corrections[some]]])).mean(axis=0)
        along = (data @ direction)[rows] * scales
        shifted = along[wrong] - along[corrections[wrong]] > _LEAST_SHIFT * (direction @ direction)
        corrections[wrong[~shifted]] = wrong[~shifted]
        records[wrong[shifted], FLAGS] |= MISSPELLED
    return corrections


@kernel
def _find(
    records: Ints, rows: Ints, data: Floats, scales: Floats, buckets: Ints, work: Workspace,
    corrections: Ints,
) -> None:  # fmt: skip
    bits = K.entry_bits(len(records))
    for entry in range(_FREQUENT, len(records)):
        record = records[entry]
        n = i64(record[LENGTH])
        if n < 6 or record[FLAGS] & (DIGIT | SEPARATOR | WIDE):
            continue
        K.roll(record, work.rolling)
        count = K.likeness_keys(record, work.rolling, n < 0, work.keys, work.kinds)
        while work.kinds[count - 1] == K.GRAM:
            count -= 1
        for k in range(count):
            prefetch(buckets, K.place(work.keys[k], len(buckets)), 0)
        mark(work.positions, record, i64(1))
        best = i64(1 << 62)
        for k in range(count):
            for other in work.found[: K.lookup(buckets, bits, work.keys[k], work.found)]:
                if other >= entry or corrections[other] * _RARER > entry:
                    continue
                m = i64(records[other, LENGTH])
                distance, prefix, suffix, _, _ = compare(work.positions, n, records[other])
                # A change at either end is more often an inflection or another word.
                inside = prefix > 0 and suffix > 0 and prefix < min(n, m)
                rank = distance << 32 | other
                if inside and 0 < distance <= 1 + (n > 7) and rank < best:
                    cosine = dot(data[rows[entry]], data[rows[other]])
                    if cosine * scales[entry] * scales[other] > _LEAST_COSINE:
                        best, corrections[entry] = rank, corrections[other]
        mark(work.positions, record, i64(0))
