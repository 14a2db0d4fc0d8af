"""The one reader of the tables that users bring: lexicons, pairs, word lists and corpora.

An option names the columns or, failing that, a header does. A table with neither is read
only if its layout can mean one thing.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import NamedTuple

from ..errors import DataError
from ..text.normalize import normalize
from .cells import JSON_SUFFIXES, WHOLE_LINE, Row, json_records, json_rows, split_rows
from .files import Line, Source, bad_line, hold_lines, read_lines, suffix_of

#: The lines that the layout is judged on, and the most that may stand above the table.
_SAMPLE, _MOST_TITLES = 200, 10
_NO_VALUE = re.compile(r"n/?a|nan|null|none|[+-]?inf(inity)?|#.*[!?A]|[-?]", re.I)
_NUMBER_LIKE = re.compile(r"\W*\d")
#: Markdown's rules and fences.
_RULE = re.compile(r"[\s|:]*---[-\s|:]*|```\w*")


class Layout:
    """What one kind of table holds. Columns count from 0."""

    #: What a row should hold, and how to say which columns those are.
    expected: str
    remedy: str
    #: The fewest cells that a row of the table fills.
    least: int
    #: In order of preference.
    separators: Sequence[str] = ("\t", "|||", ";", ",", "|", ":", " ")
    #: Whether the rows are running text, which is streamed and has no comments.
    prose = False
    #: Whether rows may have any number of cells.
    ragged = False

    def by_header(self, names: list[str]) -> list[int] | None:
        """Choose by names as `plain_name` gives them, or return None if this is no header.

        An empty list means a header that lacks the columns.
        """
        raise NotImplementedError

    def by_content(self, columns: list["Column"]) -> list[int] | None:
        """Choose where no header decides, or return None if the layout is unclear."""
        raise NotImplementedError


class Column(NamedTuple):
    """The first cells of one column."""

    place: int
    cells: list[str]

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        return 2 * sum(bool(pattern.fullmatch(cell)) for cell in self.cells) > len(self.cells)

    @property
    def is_numeric(self) -> bool:
        return 2 * sum(number_in(cell) is not None for cell in self.cells) > len(self.cells)

    @property
    def counts_rows(self) -> bool:
        return all(cell.removesuffix(".").isdecimal() for cell in self.cells)


class Sheet(NamedTuple):
    #: The plain names of the chosen columns, if there is a header.
    names: list[str] | None
    #: Each row with its chosen cells alone.
    rows: Iterator[Row]


def plain_name(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.lower())


def number_in(cell: str) -> float | None:
    try:
        value = float(normalize(cell).replace(",", ".").replace("\u2212", "-"))
    except ValueError:
        return None
    return value if math.isfinite(value) and "_" not in cell else None


def read_table(source: Source, layout: Layout, columns: Sequence[str] = ()) -> Sheet:
    """columns (list): Names in the header, or numbers from 1, in place of the layout's choice."""
    lines = read_lines(source) if layout.prose else iter(hold_lines(source))
    reader = _Reader(source, layout, columns)
    return reader.json(lines) if suffix_of(source) in JSON_SUFFIXES else reader.delimited(lines)


class _Reader(NamedTuple):
    source: Source
    layout: Layout
    wanted: Sequence[str]

    def json(self, lines: Iterator[Line]) -> Sheet:
        records = json_records(self.source, lines)
        first = list(islice(records, 1))
        records, prose = chain(first, records), self.layout.prose
        if not (first and isinstance(first[0][1], dict)):
            rows = json_rows(self.source, records, None, prose=prose)
            head = list(islice(rows, _SAMPLE))
            return self._sheet(None, head, chain(head, rows))
        header = Row(first[0][0], list(first[0][1]))
        fields = [header.cells[place] for place in self._choose(header, [])]
        rows = json_rows(self.source, records, fields, prose=prose)
        return Sheet(list(map(plain_name, fields)), rows)

    def delimited(self, lines: Iterator[Line]) -> Sheet:
        head, separators = list(islice(lines, _SAMPLE)), self.layout.separators
        if head and (stated := re.fullmatch(r'"?sep=(.)"?', head[0][1], re.I)):
            head, separators = head[1:], [stated[1]]
        samples = {separator: self._sample(head, separator) for separator in separators}
        separator, header = self._find_header(head, samples)
        sample = samples[separator]
        if header is None:
            sample = self._below_titles(sample, separator)
            header = sample[0] if _heads_numbers(sample) else None
        sample = [row for row in sample if header is None or row.number > header.number]
        start = header.number + 1 if header else sample[0].number if sample else 0
        body = (line for line in chain(head, lines) if line[0] >= start)
        return self._sheet(header, sample, self._rows(body, separator))

    def _rows(self, lines: Iterable[Line], separator: str) -> Iterator[Row]:
        if self.layout.prose:
            return split_rows(self.source, lines, separator)
        kept = (p for p in lines if not (p[1].lstrip().startswith("# ") or _RULE.fullmatch(p[1])))
        return (
            row
            for row in split_rows(self.source, kept, separator)
            if row.filled >= self.layout.least or not row.cells[0].startswith("#")
        )

    def _sample(self, lines: list[Line], separator: str) -> list[Row]:
        """The wrong separator, or the end of the sample, can leave a quote open."""
        rows = []
        with suppress(DataError):
            for row in self._rows(lines, separator):
                rows.append(row)
        return rows

    def _find_header(
        self, head: list[Line], samples: dict[str, list[Row]]
    ) -> tuple[str, Row | None]:
        """Return the separator, and the header if its names are known."""
        filled = [line for line in head if line[1].strip()]
        least = max(self.layout.least, 2)

        def splits_most(separator: str) -> bool:
            rows = samples[separator]
            rows = self._below_titles(rows, separator) if self.layout.least > 1 else rows
            return 2 * sum(row.filled >= least for row in rows) > len(rows)

        likeliest = next(filter(splits_most, samples), None)
        for line in filled[: _MOST_TITLES + 1]:
            for separator, rows in samples.items():
                if separator == " " and likeliest not in (None, " "):
                    continue  # a title has spaces too
                for row in self._sample([(line[0], line[1].removeprefix("# "))], separator):
                    is_comment = line[1].startswith("# ") and row.filled < 2
                    if not is_comment and self._is_header(row, rows):
                        return separator, row
        if likeliest is not None:
            return likeliest, None
        if self.layout.least == 1:
            return WHOLE_LINE if WHOLE_LINE in samples else next(iter(samples)), None
        return max(samples, key=lambda each: sum(row.filled > 1 for row in samples[each])), None

    def _is_header(self, row: Row, sample: list[Row]) -> bool:
        names = list(map(plain_name, row.cells))
        named = [plain_name(name) for name in self.wanted if not name.isdecimal()]
        if not (set(named) <= set(names) if named else self.layout.by_header(names) is not None):
            return False
        above = [other for other in sample if other.number < row.number]
        below = [other for other in sample if other.number > row.number]
        # A row that merely has such words follows others like it, and a title does not.
        apart = not above or above[-1].number + 1 < row.number
        titles = all(each.filled != row.filled or (apart and " " in str(each)) for each in above)
        splits = row.filled < 2 or 2 * sum(len(each.cells) > 1 for each in below) >= len(below)
        return titles and splits

    def _below_titles(self, rows: list[Row], separator: str) -> list[Row]:
        if not rows or (width := _usual_width(rows)) < 2:
            return rows

        def is_title(row: Row) -> bool:
            if separator != " " or self.layout.ragged:
                return row.filled < 2
            return row.width != width and number_in(row.cells[-1]) is None

        first = next((i for i, row in enumerate(rows) if not is_title(row)), 0)
        return rows[first:] if first <= _MOST_TITLES else rows

    def _choose(self, header: Row | None, sample: list[Row]) -> list[int]:
        names = list(map(plain_name, header.cells)) if header else []
        if self.wanted:
            width = max([len(names), *(len(row.cells) for row in sample)])
            return [self._place(name, header, width) for name in self.wanted]
        chosen = self.layout.by_header(names) if header else None
        if chosen is None and sample:
            width = _usual_width(sample)
            cells = zip(*((row.cells + [""] * width)[:width] for row in sample), strict=True)
            columns = [Column(place, list(each)) for place, each in enumerate(cells)]
            start = next((column.place for column in columns if any(column.cells)), 0)
            chosen = self.layout.by_content(columns[start:])
        if not chosen:
            row = header or sample[0]
            raise DataError(
                f"{self.source}, line {row.number}, is {str(row)[:80]!r}, which does not show "
                f"which columns hold {self.layout.expected}. {self.layout.remedy}."
            )
        return chosen

    def _place(self, name: str, header: Row | None, width: int) -> int:
        if name.isdecimal() and 1 <= int(name) <= width:
            return int(name) - 1
        cells = header.cells if header else []
        places = [i for i, cell in enumerate(cells) if cell == name] or [
            i for i, cell in enumerate(cells) if plain_name(cell) == plain_name(name)
        ]
        if len(places) != 1:
            has = f"the columns {cells[:20]}" if header else f"{width} columns, and no such header"
            raise DataError(
                f"{self.source} does not have one column {name!r}: it has {has}. Give a name "
                "from its header, or a number from 1."
            )
        return places[0]

    def _sheet(self, header: Row | None, sample: list[Row], rows: Iterator[Row]) -> Sheet:
        if not (sample or header):
            return Sheet(None, rows)
        chosen = self._choose(header, sample)
        width = len(header.cells) if header else _usual_width(sample)
        free = self.layout.ragged or (self.wanted and not header and not self.layout.prose)

        def cut(row: Row) -> Row:
            if row.width > width and not free:
                expected = f"{width} columns, as the other rows have. {self.layout.remedy}"
                raise bad_line(self.source, row.number, str(row), expected)
            if self.layout.ragged and not (self.wanted or header):
                return Row(row.number, row.cells[chosen[0] :])
            cells = row.cells
            return Row(row.number, [cells[at] if at < len(cells) else "" for at in chosen])

        names = header and list(map(plain_name, cut(header).cells))
        return Sheet(names, map(cut, rows))


def _usual_width(rows: list[Row]) -> int:
    return Counter(row.width for row in rows).most_common(1)[0][0]


def _heads_numbers(rows: list[Row]) -> bool:
    """Whether the first row has words above every column of numbers, as a header does."""
    if len(rows) < 2 or len(rows[0].cells) < 2:
        return False
    first, rest = rows[0].cells, rows[1:]
    above = [
        (place, cell)
        for place, cell in enumerate(first)
        if Column(place, [row.cells[place] for row in rest if place < len(row.cells)]).is_numeric
    ]
    # pandas leaves the name of its index empty. Any other blank is a missing value.
    return bool(above) and all(
        (cell or place == 0) and not (_NUMBER_LIKE.match(cell) or _NO_VALUE.fullmatch(cell))
        for place, cell in above
    )
