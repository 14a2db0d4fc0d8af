"""Lays contexts out as rows of the table, which is how the methods read them."""

from collections.abc import Sequence

import numpy as np
from spacy.attrs import ORTH

from ..table import Table
from ..text.contexts import WINDOW, Orths
from ..types import Contexts, Ints

#: Marks a place in a context that has no token, or one that the table lacks.
NONE = -1


def context_rows(table: Table, contexts: Contexts) -> tuple[Ints, Ints]:
    """Lay contexts out as a sample's windows are. Also return how many each word has."""
    counts = np.array([len(each) for each in contexts], np.int64)
    # The occurrences of a word in a Doc share their contexts, which are looked up once.
    windows = {id(context): context for each in contexts for context in each}
    laid_out, unknown = {}, []
    for key, (left, right, _) in windows.items():
        before, after = _rows(table, left)[-WINDOW:], _rows(table, right)[:WINDOW]
        start = WINDOW - len(before)
        rows = laid_out[key] = [NONE] * start + before + after + [NONE] * (WINDOW - len(after))
        if NONE in before or NONE in after:
            for at in range(start, WINDOW + len(after)):
                if rows[at] == NONE:
                    unknown.append((rows, at, (left if at < WINDOW else right)[at - WINDOW]))
    if unknown:
        found = table.list_variants([word for _, _, word in unknown])
        for (rows, at, _), row in zip(unknown, found, strict=True):
            rows[at] = row
    ordered = [laid_out[id(context)] for each in contexts for context in each]
    return np.array(ordered, np.int32).reshape(-1, 2 * WINDOW), counts


def _rows(table: Table, words: Sequence[str]) -> list[int]:
    if isinstance(words, Orths) and table.vectors.attr == ORTH:
        return table.rows_of(words.keys)
    return table.list_rows(words)
