"""Reads lexicons that are plain tables: MeSH's trees, and a user's related pairs."""

import re
from collections import defaultdict
from itertools import islice
from pathlib import Path

from ..pairs import read_fields
from ..text import bad_line, read_rows
from .lexicon import Lexicon

#: NLM's `Name;TreeNumber`, or a table of identifier, name and tree number.
_MESH_ROW = re.compile(r"(?:D\d+[\t,;])?(.+)[\t,;]([A-Z]\d\d(?:\.\d+)*)\s*")
_HEADER = re.compile(r"(word|term|lemma|source|target|first|second|related|synonym)[ _]?[12ab]?")


def read_table(path: Path) -> Lexicon:
    head = [line for _, line in islice(read_rows(path), 20)]
    is_mesh = 2 * sum(bool(_MESH_ROW.fullmatch(line)) for line in head) > len(head)
    return _read_mesh(path) if is_mesh else _read_pairs(path)


def _read_mesh(path: Path) -> Lexicon:
    """Link each heading to its parent: its tree number less the last part."""
    names = defaultdict(list)
    for number, line in read_rows(path):
        if row := _MESH_ROW.fullmatch(line):
            heading = row[1].strip('" ')
            # Headings are often inverted, as in "Anemia, Aplastic".
            names[row[2]].append(" ".join(reversed(heading.split(", "))))
        elif names and line.strip(",; \t"):
            raise bad_line(path, number, line, "a MeSH heading and its tree number")
    return Lexicon.from_concepts(names, [(tree, tree.rpartition(".")[0]) for tree in names])


def _read_pairs(path: Path) -> Lexicon:
    """Relate the first two columns of each row."""
    rows = [fields[:2] for _, fields in read_fields(path, lambda fields: len(fields) >= 2)]
    if rows and all(_HEADER.fullmatch(field.lower()) for field in rows[0]):
        del rows[0]
    return Lexicon.from_concepts(dict(enumerate(rows)), ())
