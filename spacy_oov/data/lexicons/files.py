"""Reads lexicons that are plain tables: MeSH's trees, and a user's related pairs."""

import re
from collections import defaultdict
from itertools import islice
from pathlib import Path

from ..pairs import read_fields
from ..text import read_rows
from .lexicon import Lexicon

_TREE = re.compile(r"\b[A-Z]\d\d(\.\d+)*\b", re.I)
_IDENTIFIER = re.compile(r"D\d+", re.I)
_HEADER = re.compile(r"(word|term|lemma|source|target|first|second|related|synonym)[ _]?[12ab]?")


def read_table(path: Path) -> Lexicon:
    head = [line for _, line in islice(read_rows(path), 20)]
    is_mesh = 2 * sum(bool(_TREE.search(line)) for line in head) > len(head)
    return _read_mesh(path) if is_mesh else _read_pairs(path)


def _read_mesh(path: Path) -> Lexicon:
    """Read NLM's `Name;TreeNumber`, or a table that has those two columns.

    A heading is linked to its parent: its tree number less the last part.
    """

    def fits(fields: list[str]) -> bool:
        return len(fields) > 1 and any(map(_TREE.fullmatch, fields))

    names = defaultdict(list)
    for _, fields in read_fields(path, fits):
        tree = next(filter(_TREE.fullmatch, reversed(fields)))
        heading = next((f for f in fields if f != tree and not _IDENTIFIER.fullmatch(f)), "")
        # Headings are often inverted, as in "Anemia, Aplastic".
        names[tree.upper()].append(" ".join(reversed(re.split(r",\s", heading))))
    return Lexicon.from_concepts(names, [(tree, tree.rpartition(".")[0]) for tree in names])


def _read_pairs(path: Path) -> Lexicon:
    """Relate the first two columns of each row."""
    rows = [fields[:2] for _, fields in read_fields(path, lambda fields: len(fields) >= 2)]
    if rows and all(_HEADER.fullmatch(field.lower()) for field in rows[0]):
        del rows[0]
    return Lexicon.from_concepts(dict(enumerate(rows)), ())
