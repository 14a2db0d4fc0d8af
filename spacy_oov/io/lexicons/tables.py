"""Reads lexicons that are tables: related pairs, rows of synonyms, and MeSH's trees."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ...errors import ConfigError
from ..cells import Row
from ..files import bad_line, single_file
from ..tables import Column, Layout, read_table
from .lexicon import Lexicon
from .mesh import TREE_NUMBER, from_trees

_WORD = re.compile(
    r"(word|w|term|lemma|source|target|first|second|related|synonym|alias|abbreviation|acronym"
    r"|expansion|(preferred|related)(word|term))(s|es|\d+|a|b)?"
)
_LIST = re.compile(r"synonyms|aliases|related(words|terms)")
_HEADING = re.compile(r"(mesh|descriptor)?(name|heading|term)")
_TREE = re.compile(r"(mesh)?tree(number|location)?")
_DESCRIPTOR = re.compile(r"D\d+", re.I)
#: Identifiers and codes, such as P17, J45.9 and C0004096.
_CODE = re.compile(r"[A-Z]{1,4}[-_:]?\d[\d.]*[A-Z]?")
#: Headers whose other column is no word, and which would otherwise pass for a pair.
_NOT_WORDS = re.compile(r"id|code|definition|description|meaning|label|category|count|pos|type")


class _Related(Layout):
    expected = "two related words"
    remedy = (
        "Give it the header word1,word2, name the words' columns with --lexicon-columns, or "
        "pass --synonym-rows if each row is a list of synonyms"
    )
    least = 2

    def by_header(self, names: list[str]) -> list[int] | None:
        words, headings, trees, others = (
            [i for i, name in enumerate(names) if pattern.fullmatch(name)]
            for pattern in (_WORD, _HEADING, _TREE, _NOT_WORDS)
        )
        if len(headings) == len(trees) == 1:
            return headings + trees
        return words if len(words) > 1 else [] if words and others else None

    def by_content(self, columns: list[Column]) -> list[int] | None:
        words = [each for each in columns if not (each.is_numeric or each.counts_rows)]
        if words and words[-1].mostly(TREE_NUMBER):
            words = [each for each in words if not each.mostly(_DESCRIPTOR) or each is words[-1]]
        elif any(each.mostly(_CODE) for each in words) and len(words[0].cells) > 2:
            return None
        return [each.place for each in words] if len(words) == 2 else None


class _Synonyms(_Related):
    expected = "synonyms"
    ragged = True

    def by_content(self, columns: list[Column]) -> list[int] | None:
        return [each.place for each in columns if not each.counts_rows]


def read_lexicon_table(path: Path, columns: Sequence[str], synonym_rows: bool) -> Lexicon:
    """Relate the words of each row to each other."""
    if len(columns) == 1:
        raise ConfigError(f"--lexicon-columns is {columns[0]}. Name two columns or more.")
    with single_file(path) as source:
        names, found = read_table(source, _Synonyms() if synonym_rows else _Related(), columns)
        rows = list(found)
    if not synonym_rows and rows and _has_trees(rows):
        return _read_mesh(path, rows)
    lists = [i for i, name in enumerate(names or ()) if _LIST.fullmatch(name)]
    groups = []
    for row in rows:
        if not (names or synonym_rows or all(row.cells)):
            raise bad_line(path, row.number, str(row), _Related.expected)
        cells = (
            re.split(r"[;|]|,(?!\d)", c) if i in lists else [c] for i, c in enumerate(row.cells)
        )
        groups.append([word for cell in cells for word in cell])
    return Lexicon.from_concepts(dict(enumerate(groups)), ())


def _has_trees(rows: list[Row]) -> bool:
    return len(rows[0].cells) == 2 and Column(1, [row.cells[1] for row in rows]).mostly(TREE_NUMBER)


def _read_mesh(path: Path, rows: list[Row]) -> Lexicon:
    headings = defaultdict(list)
    for row in rows:
        heading, tree = row.cells
        if not TREE_NUMBER.fullmatch(tree):
            expected = (
                "a MeSH heading and its tree number. A column of other codes relates no words"
            )
            raise bad_line(path, row.number, str(row), expected)
        headings[tree.upper()].append(heading)
    return from_trees(headings, {tree: [tree] for tree in headings})
