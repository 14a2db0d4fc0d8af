"""Gives known words and their variants the table's rows, and the rest to a method."""

from collections.abc import Sequence
from itertools import filterfalse

import numpy as np

from ..table import Table
from ..text.normalize import normalize
from ..types import Contexts, Imputed, Imputer


class Lookup:
    """An imputer for any word, known or not. Blank words get a zero vector."""

    def __init__(self, table: Table, imputer: Imputer) -> None:
        self.table, self.imputer = table, imputer

    @property
    def uses_context(self) -> bool:
        return self.imputer.uses_context

    def find(self, words: Sequence[str]) -> list[int]:
        """Return the row that each word is simply given, or -1."""
        return self.table.list_variants(words)

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        found = [-1] * len(words) if force else self.find(words)
        blank = set(filterfalse(normalize, filterfalse(str.isalnum, words)))
        if max(found, default=0) < 0 and not blank:
            return self.imputer.impute(words, contexts, force=force)
        todo = [i for i, row in enumerate(found) if row < 0 and words[i] not in blank]
        rows = np.array(found, np.int64)
        known = rows >= 0
        result = Imputed(np.zeros((len(words), self.table.width), "f"), known.astype("f"))
        result.vectors[known] = self.table.fetch(rows[known])
        if todo:
            chosen = None if contexts is None else [contexts[i] for i in todo]
            made = self.imputer.impute([words[i] for i in todo], chosen, force=force)
            result.vectors[todo], result.confidence[todo] = made
        return result
