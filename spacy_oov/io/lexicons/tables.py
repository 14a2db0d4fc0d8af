"""Reads lexicons that are tables: related pairs, rows of synonyms, and MeSH's trees."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...errors import ConfigError
from ..cells import Row
from ..files import bad_line, single_file
from ..glossary import DEFINITION, SYNONYM, meaning_columns, meanings_of, typed_list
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
#: A definition of this many words is a name of the concept too, as an acronym's expansion is.
_LONGEST_NAME = 8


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
        defined = meaning_columns(names)
        if defined and any(DEFINITION.fullmatch(names[i]) for i in defined):
            return defined + [i for i in words if i not in defined]
        if defined and set(words) <= set(defined):
            return defined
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
    """Relate the words of each row to each other, or read a glossary."""
    if len(columns) == 1:
        raise ConfigError(f"--lexicon-columns is {columns[0]}. Name two columns or more.")
    with single_file(path) as source:
        typed = not (columns or synonym_rows) and typed_list(source)
        layout = _Synonyms() if synonym_rows else _Related()
        names, found = typed or read_table(source, layout, columns)
        rows = list(found)
    if not synonym_rows and rows and _has_trees(rows):
        return _read_mesh(path, rows)
    lists = [i for i, name in enumerate(names or ()) if _LIST.fullmatch(name)]
    defining = [i for i, name in enumerate(names or ()) if i and DEFINITION.fullmatch(name)]
    groups, definitions = [], {}
    for place, row in enumerate(rows):
        if not (names or synonym_rows or all(row.cells)):
            raise bad_line(path, row.number, str(row), _Related.expected)
        cells = (
            re.split(r"[;|]|,(?!\d)", cell) if i in lists else [cell]
            for i, cell in enumerate(row.cells)
            if i not in defining or len(cell.split()) <= _LONGEST_NAME
        )
        groups.append([word for cell in cells for word in cell])
        if text := " ; ".join(filter(None, (row.cells[i] for i in defining))):
            definitions[place] = text
    # A method that reads only links takes a definition's longest words for relatives.
    links = [
        (groups[place][0], word)
        for place, text in definitions.items()
        if sum(map(bool, groups[place])) == 1
        for word in sorted(re.findall(r"\w+", text), key=len)[-3:]
    ]
    lexicon = Lexicon.from_concepts(dict(enumerate(groups)), (), links, definitions)
    is_stated = bool(defining and not typed)
    if is_stated or _are_meanings(None if typed else names, rows):
        return replace(lexicon, meanings=meanings_of(path, names, rows), replaces_rows=is_stated)
    return lexicon


def _are_meanings(names: list[str] | None, rows: list[Row]) -> bool:
    """Whether the later cells say what the first means, and do not just go with it."""
    if names:
        return meaning_columns(names) is not None and not SYNONYM.fullmatch(names[0])
    longer = [
        len(row.cells) == 2 and row.cells[0].count(" ") < row.cells[1].count(" ") for row in rows
    ]
    return 2 * sum(longer) > len(rows)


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
