"""Reads a user's counts of words."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from ..errors import DataError
from ..memory import without_gc
from ..text.normalize import variant_key
from .files import bad_line, single_file
from .tables import Column, Layout, number_in, read_table

_WORD = re.compile(r"word|term|token|lemma|key")
_COUNT = re.compile(r"(word|token)?(count|freq|frequency|occurrences)|n")
_GROUPED = re.compile(r"\d{1,3}([,.' \xa0\u202f])\d{3}(\1\d{3})*")


class _Counts(Layout):
    expected = "a word and its count"
    remedy = "Give it the header word,count"
    least = 2

    def by_header(self, names: list[str]) -> list[int] | None:
        words, counts = (
            [i for i, n in enumerate(names) if p.fullmatch(n)] for p in (_WORD, _COUNT)
        )
        if len(words) != 1:
            return None
        # A rank is a number too, and would turn the order around.
        return words + counts if len(counts) == 1 else [] if "rank" in names else None

    def by_content(self, columns: list[Column]) -> list[int] | None:
        ordered = sorted(columns, key=lambda column: column.is_numeric)
        kinds = [column.is_numeric for column in ordered]
        return [column.place for column in ordered] if kinds == [False, True] else None


@without_gc()
def read_counts(path: Path) -> dict[str, float]:
    """Add up the counts of each word's variants."""
    counts: dict[str, float] = defaultdict(float)
    with single_file(path) as source:
        rows = list(read_table(source, _Counts()).rows)
    # 1,234 is a count with its thousands marked only if no other has a fraction.
    whole = all(row.cells[1].isdecimal() or _GROUPED.fullmatch(row.cells[1]) for row in rows)
    for row in rows:
        word, cell = row.cells
        count = number_in(re.sub(r"\D", "", cell) if whole else cell)
        if count is None or count < 0:
            raise bad_line(path, row.number, str(row), _Counts.expected)
        counts[variant_key(word)] += count
    if not any(counts.values()):
        raise DataError(f"{path} has no counts. Expected {_Counts.expected} on each line.")
    return dict(counts)


def counts_reader(path: str | Path | None) -> Callable[[], dict[str, float]] | None:
    """A saved model has its order, so the file is read only when a table is indexed."""
    return partial(read_counts, Path(path)) if path else None
