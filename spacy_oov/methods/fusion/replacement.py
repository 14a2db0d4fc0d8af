"""Puts the right word in the place of each of the table's own misspellings in a draft.

A gate cannot learn this. It is trained on hidden rows, and the row of a hidden
misspelling is like those of other misspellings, while a user wants the right word's.
"""

import numpy as np

from ...types import Floats, Ints
from ..jit import f32, kernel
from .mixing import CHOSEN, Draft, add_scaled, fetch, finish, mix
from .search.features import Pools
from .search.index import Index
from .search.keys import GROUPS


def replace_misspellings(
    index: Index, data: Floats, pools: Pools, skip: Ints, draft: Draft, least: float = 0.0
) -> None:
    """Revise the words whose confidence is at least `least`.

    skip (Ints): For each word, an entry that must not be used, or -1.
    """
    rows, stats = np.empty((CHOSEN, data.shape[1]), np.float32), np.empty((2, CHOSEN), np.float32)
    _replace_misspellings(index, data, pools, skip, least, rows, stats, draft)


@kernel
def _replace_misspellings(
    index: Index, data: Floats, pools: Pools, skip: Ints, least: float, rows: Floats,
    stats: Floats, draft: Draft,
) -> None:  # fmt: skip
    for w in range(len(draft.counts)):
        entries, chosen, count = pools.entries[w], draft.chosen[w], draft.counts[w]
        if draft.confidence[w] < least:
            continue
        changed = False
        for place in chosen[:count]:
            if place >= GROUPS:
                right = index.corrections[entries[place]]
                if right != entries[place] and right != skip[w]:
                    entries[place], changed = right, True
        if changed:
            fetch(index, data, pools, w, chosen, count, rows, stats[0], stats[1])
            mix(rows, draft.weights[w], stats[0], count, draft.vectors[w])
            add_scaled(draft.vectors[w], draft.added[w], f32(1))
            finish(index, data, draft, w, stats[0])
