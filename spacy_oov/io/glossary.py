"""Reads a user's terms, with their definitions or synonyms."""

import re
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from pathlib import Path

from ..errors import ConfigError, DataError
from ..memory import without_gc
from ..text.normalize import MAX_CHARS
from .cells import JSON_SUFFIXES, Row
from .files import Source, bad_line, hold_lines, single_file, suffix_of
from .tables import Column, Layout, Sheet, plain_name, read_table
from .words import BULLET

#: For each term, in its own case, the texts that say what it means.
Meanings = dict[str, list[str]]

_TERM = re.compile(
    r"(preferred|glossary)?(term|word|name|keyword|headword|concept|entry|phrase|token)s?"
    r"|begriff|terme|término"
)
_SHORT = re.compile(
    r"(acronym|abbreviation|abbrev|abbr|shortform|shortname|(gene)?symbol)s?|abkürzung"
)
DEFINITION = re.compile(
    r"(definition|description|meaning|expansion|explanation|gloss|définition|definición)s?\d?"
    r"|(long|full)(form|name|term)|standsfor|bedeutung|erklärung|beschreibung"
)
SYNONYM = re.compile(r"(synonym|alias)(s|es|e|\d+)?|aka|alsoknownas")
#: A line as people type it: a term, a colon or a spaced dash, and any text.
_TYPED = re.compile(r"""(?!")((?:[^\t;|:,]|,(?=\d)){1,100}?)(?::\s|\s[-–—=]\s)\s*(\S.*)""")
_JOINED = re.compile(r".*(,(?!\d)|[;|\t]).*")
_MOST_TITLES = 10
_EXPECTED = "a term and its definition or synonyms"


def meaning_columns(names: list[str]) -> list[int] | None:
    """Choose a header's abbreviation and term, and then its definitions and synonyms."""
    short, terms, definitions, synonyms = (
        [i for i, name in enumerate(names) if pattern.fullmatch(name)]
        for pattern in (_SHORT, _TERM, DEFINITION, SYNONYM)
    )
    chosen = short + terms + definitions + synonyms
    return chosen if max(len(short), len(terms)) == 1 and len(chosen) > 1 else None


class _Defined(Layout):
    expected = _EXPECTED
    remedy = (
        "Give it the header term,definition and quote cells that have commas, or name the "
        "columns with --glossary-columns"
    )
    least = 2
    separators: Sequence[str] = ("\t", ";", ",", "|")

    def by_header(self, names: list[str]) -> list[int] | None:
        return meaning_columns(names)

    def by_content(self, columns: list[Column]) -> list[int] | None:
        texts = [each for each in columns if not (each.is_numeric or each.counts_rows)]
        if len(texts) != 2 or texts[0].mostly(_JOINED):
            return None
        terms, meanings = (sum(len(cell.split()) for cell in each.cells) for each in texts)
        return [each.place for each in texts] if terms <= 1.5 * meanings else None


@without_gc()
def read_glossary(path: Path, columns: Sequence[str] = ()) -> Meanings:
    """columns (list): The term's column and then those of its meanings, by name or number."""
    if len(columns) == 1:
        raise ConfigError(f"--glossary-columns is {columns[0]}. Name the term's and one more.")
    with single_file(path) as source:
        names, rows = (not columns and typed_list(source)) or read_table(
            source, _Defined(), columns
        )
        found = meanings_of(path, names, rows)
    if not any(found.values()):
        raise DataError(f"{path} defines no terms. Expected {_EXPECTED} on each line.")
    return found


def typed_list(source: Source) -> Sheet | None:
    """Read lines such as 'PET: a scan, of a kind', whose commas separate no columns."""
    if suffix_of(source) in JSON_SUFFIXES:
        return None
    lines = [(n, text.strip()) for n, text in hold_lines(source) if text.strip(" \t,;")]
    lines = [(n, text) for n, text in lines if not text.startswith("# ")]
    matches = [(n, text, _TYPED.fullmatch(BULLET.sub("", text))) for n, text in lines]
    body = list(dropwhile(lambda each: not each[2], matches))
    is_typed = 2 * sum(bool(match) for *_, match in matches) > len(matches)
    if not is_typed or len(matches) - len(body) > _MOST_TITLES:
        return None
    rows = []
    for number, text, match in body:
        if not match:
            raise bad_line(source, number, text, f"{_EXPECTED} on one line, as the others have")
        rows.append(Row(number, [match[1].strip("*` "), match[2].removeprefix("** ")]))
    is_header = meaning_columns(list(map(plain_name, rows[0].cells))) == [0, 1]
    return Sheet(["term", "definition"], iter(rows[is_header:]))


def meanings_of(source: object, names: list[str] | None, rows: Iterable[Row]) -> Meanings:
    """Gather each row under its first cell. A term with no meaning is kept, with none."""
    names, found = names or [], Meanings()
    # An abbreviation means its term, and both mean what follows.
    has_both = len(names) > 1 and _SHORT.fullmatch(names[0]) and _TERM.fullmatch(names[1])
    for row in rows:
        for at in range(2 if has_both else 1):
            term, *texts = (" ".join(cell.split()) for cell in row.cells[at:])
            texts = list(filter(None, texts))
            if len(term) > MAX_CHARS:
                raise bad_line(
                    source, row.number, str(row), f"a term of {MAX_CHARS} characters or fewer"
                )
            if term and (texts or at == 0):
                found.setdefault(term, []).extend(texts)
        if any(row.cells) and not any(row.cells[: 2 if has_both else 1]):
            raise bad_line(source, row.number, str(row), f"{_EXPECTED}, but the term is missing")
    return found
