"""Lays contexts out as rows of the table, which is how the methods read them."""

import numpy as np

from ..table import Table
from ..text.contexts import WINDOW
from ..types import Contexts, Ints

#: Marks a place in a context that has no token, or one that the table lacks.
NONE = -1


def context_rows(table: Table, contexts: Contexts) -> tuple[Ints, Ints]:
    """Lay contexts out as a sample's windows are. Also return how many each word has."""
    counts = np.array([len(each) for each in contexts], np.int64)
    # The occurrences of a word in a Doc share their contexts, which are looked up once.
    windows: dict[int, list[int]] = {}
    distinct = {id(context): context for each in contexts for context in each}
    sides = [(left[-WINDOW:], right[:WINDOW]) for left, right, _ in distinct.values()]
    rows, end = table.list_variants([word for pair in sides for side in pair for word in side]), 0
    for key, (left, right) in zip(distinct, sides, strict=True):
        start, end = end, end + len(left) + len(right)
        before, after = [NONE] * (WINDOW - len(left)), [NONE] * (WINDOW - len(right))
        windows[key] = before + rows[start:end] + after
    laid_out = [windows[id(context)] for each in contexts for context in each]
    return np.array(laid_out, np.int32).reshape(-1, 2 * WINDOW), counts
