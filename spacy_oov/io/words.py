"""Reads a user's list of words."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..errors import DataError
from ..memory import without_gc
from ..text.normalize import MAX_CHARS
from .cells import WHOLE_LINE, Row
from .files import bad_line, single_file
from .tables import Column, Layout, read_table

_WORD = re.compile(r"(word|term|token|lemma|keyword|phrase)s?|entry|vocab(ulary)?")
BULLET = re.compile(r"^([-*+•–]|\d+[.)])\s+(\[[ xX]\]\s+)?")
_COUNTED = re.compile(r".+\s[\d.,]+|\d+\s.+")
_EXPECTED = "one word or term a line, and no other columns"


class _Words(Layout):
    expected = "the words"
    remedy = "Give them the header term, name their column with --words-column, or quote each"
    least = 1
    separators: Sequence[str] = ("\t", ";", ",", "|", WHOLE_LINE)

    def by_header(self, names: list[str]) -> list[int] | None:
        words = [i for i, name in enumerate(names) if _WORD.fullmatch(name)]
        return words if len(words) == 1 else None

    def by_content(self, columns: list[Column]) -> list[int] | None:
        return [columns[0].place] if len(columns) == 1 else None


class _NumberedWords(_Words):
    """Given the column's number, spaces can separate it from a count."""

    separators = ("\t", ";", ",", "|", " ", WHOLE_LINE)


@without_gc()
def read_word_list(path: Path, column: str | None = None) -> list[str]:
    """Read a word a line, without the bullets or numbers of a list.

    column (str): The name of the words' column, or its number from 1.
    """
    with single_file(path) as source:
        layout = _NumberedWords() if column and column.isdecimal() else _Words()
        names, found = read_table(source, layout, [column] if column else [])
        rows = [Row(number, [BULLET.sub("", word)]) for number, (word,) in found if word]
    for number, (word,) in rows:
        if len(word) > MAX_CHARS or "\t" in word or "\n" in word:
            raise bad_line(path, number, word, f"{_EXPECTED}, of up to {MAX_CHARS} characters")
    if not rows:
        raise DataError(f"{path} has no words. Expected {_EXPECTED}.")
    if not (names or column):
        _check_plain(path, rows)
    return [row.cells[0] for row in rows]


def _check_plain(path: Path, rows: list[Row]) -> None:
    """Without a header, refuse what could as well be a title or counts as terms."""
    words = [row.cells[0] for row in rows]
    if Column(0, words).mostly(_COUNTED):
        raise DataError(
            f"{path} has lines such as {words[-1]!r}, whose number could be a count or part of a "
            "term. For counts, name the words' column, as in --words-column 1. For terms, add "
            "a first line that says term."
        )
    alone = len(words) > 3 and not any(" " in word for word in words[2:])
    apart = len(words) > 2 and rows[1].number - rows[0].number > rows[2].number - rows[1].number
    if (" " in words[0] and (alone or apart)) or re.fullmatch(r"[\w ]{3,}:", words[0]):
        raise DataError(
            f"{path} starts with {words[0]!r}, which could be a title or a term. Delete it, "
            "or put a line that says term above it."
        )
