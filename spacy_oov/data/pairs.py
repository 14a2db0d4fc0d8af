"""Reads files of word pairs, with or without scores."""

import csv
import math
import re
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..errors import DataError
from .text import bad_line, hold_lines

_SEPARATORS = "\t;,|: "
_MOST_TITLE_LINES = 10
_NO_VALUE = re.compile(r"n/?a|nan|null|none|[+-]?inf(inity)?|#.*[!?A]|[-?]", re.I)


class Pair(NamedTuple):
    first: str
    second: str
    score: float


def read_fields(path: Path, fits: Callable[[list[str]], bool]) -> list[tuple[int, list[str]]]:
    """Split a file's rows by the separator that makes most of them fit.

    Comments, and title or header lines that do not fit, are left out. Any later
    line that does not fit is an error.
    """
    lines = [(n, line) for n, line in hold_lines(path) if line.strip().strip(_SEPARATORS)]

    def split(line: str, separator: str) -> list[str]:
        try:
            fields = next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            return []
        return [field.strip() for field in fields if field.strip()]

    head = [line for _, line in lines[:200]]
    separator = max(_SEPARATORS, key=lambda each: sum(fits(split(line, each)) for line in head))
    rows: list[tuple[int, list[str]]] = []
    above: list[tuple[int, str, list[str]]] = []
    expected = f"the columns of the other rows, split by {separator!r}"
    for number, line in lines:
        fields = split(line, separator)
        if line.startswith("# ") or (line.startswith("#") and not fits(fields)):
            continue
        if fits(fields):
            rows.append((number, fields))
        elif rows or len(above) == _MOST_TITLE_LINES:
            raise bad_line(path, number, line, expected)
        else:
            above.append((number, line, fields))
    # A faulty first row must not pass for a header.
    if rows and above and len(above[-1][2]) > 1:
        number, line, fields = above[-1]
        follows_header = len(above) > 1 and len(above[-2][2]) >= len(rows[0][1])
        if _NO_VALUE.fullmatch(fields[-1]) or (follows_header and separator != " "):
            raise bad_line(path, number, line, expected)
    return rows


def read_scored_pairs(path: Path) -> list[Pair]:
    """Read rows of two words and a score, which is the first number after the words."""

    def fits(fields: list[str]) -> bool:
        return any(_number(field) is not None for field in fields[2:])

    rows = read_fields(path, fits)
    if len(rows) < 3:
        raise DataError(
            f"{path} has {len(rows)} rows of the form 'word, word, score', and a correlation "
            "needs 3 or more. Put the two words before the score, split by tabs or commas."
        )
    numbered = all(fields[0].isdigit() and len(fields) > 3 for _, fields in rows)
    places = [
        next((i for i in range(2 + numbered, len(fields)) if _number(fields[i]) is not None), 0)
        for _, fields in rows
    ]
    column = Counter(places).most_common(1)[0][0]
    pairs = []
    for (number, fields), place in zip(rows, places, strict=True):
        score = _number(fields[place])
        if place != column or score is None:
            raise bad_line(path, number, " | ".join(fields), f"a score in column {column + 1}")
        pairs.append(Pair(fields[numbered], fields[numbered + 1], score))
    return pairs


def _number(field: str) -> float | None:
    try:
        value = float(field.replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None
