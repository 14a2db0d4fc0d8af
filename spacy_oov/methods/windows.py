"""Lays contexts out as rows of the table, which is how the methods read them."""

from collections.abc import Sequence

import numpy as np
from spacy.attrs import ORTH

from ..table import Table
from ..text.contexts import WINDOW, Orths
from ..text.markup import is_markup, without_markup
from ..types import Contexts, Ints
from .shortcuts import is_same_word

#: Marks a place in a context that has no token, or one that the table lacks.
NONE = -1
_MARKUP = -2


def context_rows(table: Table, contexts: Contexts) -> tuple[Ints, Ints]:
    """Lay contexts out as a sample's windows are. Also return how many each word has."""
    counts = np.array([len(each) for each in contexts], np.int64)
    # The occurrences of a word in a Doc share their contexts, which are looked up once.
    windows = {id(context): context for each in contexts for context in each}
    laid_out, unknown, marks = {}, [], table.markup_rows
    for key, (left, right, _) in windows.items():
        before, after = _rows(table, left)[-WINDOW:], _rows(table, right)[:WINDOW]
        start = WINDOW - len(before)
        rows = laid_out[key] = [NONE] * start + before + after + [NONE] * (WINDOW - len(after))
        if marks and not marks.isdisjoint(rows):
            _drop_markup(rows, [""] * start + [*left[-WINDOW:], *right[:WINDOW]])
        if NONE in before or NONE in after:
            for at in range(start, WINDOW + len(after)):
                if rows[at] == NONE:
                    word = (left if at < WINDOW else right)[at - WINDOW]
                    unknown.append((rows, at, word if word.isalpha() else without_markup(word)))
    if unknown:
        entries = table.list_entries([word for _, _, word in unknown])
        for (rows, at, word), entry in zip(unknown, entries, strict=True):
            if entry >= 0 and is_same_word(word, entry):
                rows[at] = table.entry_row(entry, word)
    ordered = np.array([laid_out[id(context)] for each in contexts for context in each], np.int32)
    return np.maximum(ordered, NONE).reshape(-1, 2 * WINDOW), counts


def _drop_markup(rows: list[int], words: list[str]) -> None:
    for at, word in enumerate(words):
        if is_markup(words[at - 1] if at else "", word, "".join(words[at + 1 : at + 2])):
            rows[at] = _MARKUP


def _rows(table: Table, words: Sequence[str]) -> list[int]:
    if isinstance(words, Orths) and table.vectors.attr == ORTH:
        return table.rows_of(words.keys)
    return table.list_rows(words)
