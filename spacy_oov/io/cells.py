"""Splits delimited text and JSON into rows of cells."""

import csv
import json
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

from ..errors import DataError
from .files import MAX_LINE, Line, Source, bad_line, hold_lines

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
#: The separator that takes each line as one cell, less a spreadsheet's empty ones.
WHOLE_LINE = ""
_EDGES = "\t,;| "


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, self.cells))

    @property
    def width(self) -> int:
        """The number of cells up to the last that is filled."""
        return max((i + 1 for i, cell in enumerate(self.cells) if cell), default=0)

    def __str__(self) -> str:
        return " | ".join(self.cells)


def split_rows(source: Source, lines: Iterable[Line], separator: str) -> Iterator[Row]:
    """Yield the rows that have a filled cell. A quoted cell may run over several lines."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE))
    rest, again = iter(lines), deque[Line]()

    def next_line() -> Line | None:
        return again.popleft() if again else next(rest, None)

    for number, line in iter(next_line, None):
        if separator == " ":
            line = " ".join(line.split())
        cells = line.split(separator) if separator else [_whole(source, number, line)]
        if '"' in line and len(separator) == 1:
            taken: list[Line] = []
            quoted = _quoted_cells(line, iter(next_line, None), separator, taken)
            if quoted is None and separator in ",;":
                raise bad_line(source, number, line, "its quotes to be closed")
            if quoted is None:
                again.extendleft(reversed(taken))
            cells = quoted or cells
        cells = [cell.strip() for cell in cells]
        if any(cells):
            yield Row(number, cells)


def _quoted_cells(
    line: str, following: Iterator[Line], separator: str, taken: list[Line]
) -> list[str] | None:
    """Return None where the quotes are no more than characters, as in most tab-separated text."""

    def lines() -> Iterator[str]:
        yield line.rstrip(" ") + "\n"
        for each in following:
            taken.append(each)
            yield each[1] + "\n"

    options: dict[str, Any] = {"delimiter": separator, "skipinitialspace": True}
    try:
        cells = next(csv.reader(lines(), strict=True, **options))
    except csv.Error:
        padded = separator in ",;" and not taken and line.count('"') % 2 == 0
        return next(csv.reader([line], **options)) if padded else None
    swallowed_rows = taken and separator not in ",;" and any(separator in cell for cell in cells)
    return None if swallowed_rows else cells


def _whole(source: Source, number: int, line: str) -> str:
    cell = line.strip().strip(_EDGES)
    if cell.startswith('"') and cell.count('"') % 2 and len(cell) > 1:
        raise bad_line(source, number, line, "a word with its quotes closed")
    inner = cell[1:-1]
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in inner.replace('""', "")
    return inner.replace('""', '"') if is_quoted else cell


def json_records(source: Source, lines: Iterable[Line]) -> Iterator[tuple[int, Any]]:
    """Stream JSON lines, or hold one array. Yield each item with its line or its place."""
    filled: Iterator[Line] = (pair for pair in lines if pair[1].strip())
    for first in filled:
        filled = chain([first], filled)
        if first[1].lstrip().startswith("[") or first[1].strip() == "{":
            text = "\n".join(line for _, line in hold_lines(source, filled))
            yield from enumerate(_array(source, text), 1)
            return
        for number, line in filled:
            try:
                record = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise bad_line(source, number, line, "one JSON object") from error
            yield number, record
        return


def _array(source: Source, text: str) -> list[Any]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DataError(
            f"{source} is not valid JSON ({error}). Save it as an array, or one object a line."
        ) from error
    return found if isinstance(found, list) else [found]


def json_rows(
    source: Source, records: Iterable[tuple[int, Any]], fields: list[str] | None, *, prose: bool
) -> Iterator[Row]:
    """Lay out objects by their fields or, given none, arrays and strings as they are.

    prose (bool): Whether every field must be there, and be a string or null.
    """
    expected = f"an object with the text of {fields}" if fields else "a string or an array of them"
    for number, record in records:
        try:
            if fields is None:
                values = record if isinstance(record, list) else [record]
            else:
                values = [record[name] if prose else record.get(name) for name in fields]
            cells = [_json_cell(value, prose) for value in values]
        except (KeyError, TypeError, AttributeError, UnicodeError) as error:
            shown = ascii(record)[:80]
            raise bad_line(source, number, shown, f"{expected}, in whole characters") from error
        if any(cells):
            yield Row(number, cells)


def _json_cell(value: Any, prose: bool) -> str:
    if not prose and isinstance(value, int | float | list):
        value = "|".join(value) if isinstance(value, list) else str(value)
    text: str = "" if value is None else value
    text.encode()  # JSON can hold half of a surrogate pair, which spaCy cannot
    return text if prose else text.strip()
