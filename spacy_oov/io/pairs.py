"""Reads pairs of words with people's scores."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..errors import ConfigError, DataError
from .files import bad_line, single_file
from .tables import Column, Layout, number_in, read_table

_WORD = re.compile(r"(word|term|w|token|lemma|concept|item)(1|2|a|b|one|two)?|first|second")
_SCORE = re.compile(
    r"(gold|human|mean|average|avg)?(score|sim|similarity|relatedness|rating)|gold|(human)?mean"
    r"|human|simlex999"
)


class Pair(NamedTuple):
    first: str
    second: str
    score: float


class _Scored(Layout):
    expected = "two words and a score"
    remedy = "Give it the header word1,word2,score, or name the three with --pairs-columns"
    least = 3

    def by_header(self, names: list[str]) -> list[int] | None:
        words = [i for i, name in enumerate(names) if _WORD.fullmatch(name)]
        scores = [i for i, name in enumerate(names) if name == "score"] or [
            i for i, name in enumerate(names) if _SCORE.fullmatch(name)
        ]
        return words + scores if (len(words), len(scores)) == (2, 1) else None

    def by_content(self, columns: list[Column]) -> list[int] | None:
        if len(columns) == 4 and columns[0].counts_rows:
            columns = columns[1:]
        if len(columns) == 3 and not (columns[0].is_numeric or columns[1].is_numeric):
            return [column.place for column in columns]
        return None


def read_scored_pairs(path: Path, columns: Sequence[str] = ()) -> list[Pair]:
    """columns (list): Those of the two words and the score, by name or by number from 1."""
    if len(columns) not in (0, 3):
        raise ConfigError(f"--pairs-columns is {','.join(columns)}. Name two words and a score.")
    pairs = []
    with single_file(path) as source:
        for row in read_table(source, _Scored(), columns).rows:
            first, second, score = row.cells
            if not (first and second) or (value := number_in(score)) is None:
                raise bad_line(path, row.number, str(row), _Scored.expected)
            pairs.append(Pair(first, second, value))
    if len(pairs) < 3:
        raise DataError(
            f"{path} has {len(pairs)} rows of two words and a score, and a correlation needs 3."
        )
    return pairs
