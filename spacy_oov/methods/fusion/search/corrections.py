"""Finds the misspellings that a table itself holds, such as "recieve".

Some are beyond doubt: a frequent, long word with two letters swapped or one doubled. Their
rows show what a misspelling's row is like in this table, if it is like anything. Misspellings
attract a new typo away from the right word, so each likely one is linked to its correction.
"""

import numpy as np

from ....geometry import unit
from ....types import Floats, Ints
from ...jit import i64, kernel, prefetch
from ...lanes import dot, place
from . import keys as K
from .distance import compare, is_plain_slip, mark
from .spelling import ACCENT, CAPITAL, DIGIT, FLAGS, LENGTH, SEPARATOR, WIDE
from .word_list import are_among, word_keys
from .workspace import Workspace

#: The columns of an entry's standing. Its suspicion is the log odds, by its row alone, that it
#: is a misspelling and no other word of its rank. Its listing is as `word_list.listing` gives.
SUSPICION, LISTING = range(2)
#: A misspelling is past this rank, and this many times rarer than its correction.
_FREQUENT, _RARER = 4000, 3
#: The same for one that is beyond doubt, and its least length.
_MUCH_RARER, _LONG = 5, 7
_LEAST_COSINE = 0.2
#: Grades of link.
_ONE_EDIT, _PLAIN_SLIP = 1, 2
#: The suspicion at which any other is linked, and what it counts that a dictionary lacks it.
_LEAST_ODDS, _UNLISTED = 2.5, 2
_FEWEST_SEEDS, _MOST_SEEDS, _MOST_ODDS = 25, 3000, 8


def judge_entries(
    records: Ints, rows: Ints, data: Floats, scales: Floats, buckets: Ints, listed: Ints
) -> tuple[Ints, Floats]:
    """Return the entry that each entry misspells, or itself, and the entries' standing."""
    count = len(records)
    standing, own = np.zeros((count, 2), np.float32), np.arange(count, dtype=np.int32)
    if len(listed):
        standing[:, LISTING] = 2 * are_among(word_keys(records), listed) - 1
    links, grades = own.copy(), np.zeros(count, np.int8)
    _link(records, rows, data, scales, buckets, standing, Workspace.get(), links, grades)
    is_seed = grades == _PLAIN_SLIP
    # A small table has few plain slips, but its dictionary vouches for the others.
    if len(listed) and is_seed.sum() < 3 * _FEWEST_SEEDS:
        is_seed |= (grades == _ONE_EDIT) & (records[:, FLAGS] & (CAPITAL | ACCENT) == 0)
    if is_seed.sum() >= _FEWEST_SEEDS:
        weights, bias = _discriminant(data, rows, np.flatnonzero(is_seed))
        odds = (data @ weights)[rows] * scales + bias
        standing[:, SUSPICION] = odds.clip(-_MOST_ODDS, _MOST_ODDS)
    is_wrong = (grades == _PLAIN_SLIP) | (
        standing[:, SUSPICION] - _UNLISTED * standing[:, LISTING] > _LEAST_ODDS
    )
    corrections = np.where(is_wrong, links, own)
    # A misspelling may be nearest to another, as "sucesful" is to "succesful".
    while not np.array_equal(further := corrections[corrections], corrections):
        corrections = further
    return corrections, standing


def _discriminant(data: Floats, rows: Ints, seeds: Ints) -> tuple[Floats, float]:
    """Fit Fisher's discriminant between the seeds and the words just before them in rank."""
    seeds = seeds[:: 1 + len(seeds) // _MOST_SEEDS]
    wrong = unit(data[rows[seeds]])
    before = np.arange(1, 1 + max(3, _MOST_SEEDS // len(seeds)))
    others = unit(data[rows[(seeds[:, None] - before).ravel()]])
    centre = others.mean(axis=0)
    others -= centre
    spread = others.T @ others / len(others)
    ridge = np.eye(len(spread), dtype=np.float32) * (spread.trace() / len(spread) / 2 + 1e-9)
    inverse, shift = np.linalg.inv(spread + ridge), wrong.mean(axis=0) - centre
    weights = inverse @ shift
    # Few seeds lie apart from the others by chance too, which is taken off.
    chance = (inverse * spread).sum() * (1 / len(wrong) + 1 / len(others))
    gap = max(weights @ shift - chance, 0)
    slope = gap / (weights @ spread @ weights + 1e-9)
    return (slope * weights).astype(np.float32), float(-slope * (weights @ centre + gap / 2))


@kernel
def _link(
    records: Ints, rows: Ints, data: Floats, scales: Floats, buckets: Ints, standing: Floats,
    work: Workspace, links: Ints, grades: Ints,
) -> None:  # fmt: skip
    """Link each rare word that no dictionary has to a frequent one that it might misspell."""
    bits = K.entry_bits(len(records))
    for entry in range(_FREQUENT, len(records)):
        record = records[entry]
        n = i64(record[LENGTH])
        if n < 6 or record[FLAGS] & (DIGIT | SEPARATOR | WIDE) or standing[entry, LISTING] > 0:
            continue
        K.roll(record, work.rolling)
        count = K.likeness_keys(record, work.rolling, n < 0, work.keys, work.kinds)
        while work.kinds[count - 1] == K.GRAM:
            count -= 1
        for k in range(count):
            prefetch(buckets, place(work.keys[k], len(buckets)), 0)
        mark(work.positions, record, i64(1))
        best = i64(1 << 62)
        for k in range(count):
            for other in work.found[: K.lookup(buckets, bits, work.keys[k], work.found)]:
                if other >= entry or links[other] * _RARER > entry:
                    continue
                word = records[other]
                distance, prefix, suffix, _, _ = compare(work.positions, n, word)
                # A change at either end is more often an inflection or another word.
                inside = prefix > 0 and suffix > 0 and prefix < min(n, word[LENGTH])
                rank = distance << 32 | other
                if inside and 0 < distance <= 1 + (n > 7) and rank < best:
                    cosine = dot(data[rows[entry]], data[rows[other]])
                    if cosine * scales[entry] * scales[other] > _LEAST_COSINE:
                        best, links[entry] = rank, other
                        is_far = n >= _LONG and suffix > 1 and other * _MUCH_RARER < entry
                        is_slip = distance == 1 and is_plain_slip(record, word, prefix)
                        grades[entry] = _PLAIN_SLIP if is_far and is_slip else distance == 1
        mark(work.positions, record, i64(0))
