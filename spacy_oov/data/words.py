"""Finds a user's own words, in a list or in a corpus."""

import csv
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from spacy.attrs import ORTH
from spacy.language import Language

from ..errors import DataError
from ..text.contexts import MAX_CONTEXTS, WINDOW
from ..text.normalize import MAX_CHARS, fold
from ..types import Context, Ints
from .corpus import tokenize_corpus
from .text import bad_line, hold_lines

_SEPARATORS = "\t,;|"
_EXPECTED = "one word or term a line, and no other columns"


def read_word_list(path: Path) -> list[str]:
    """Read a word a line. A spreadsheet's quotes and empty cells, and comments, are left out."""
    lines = []
    for number, line in hold_lines(path):
        line = line.strip().strip(_SEPARATORS + " ")
        if len(line) > MAX_CHARS or "\t" in line:
            raise bad_line(path, number, line, f"{_EXPECTED}, of up to {MAX_CHARS} characters")
        if line.startswith('"') and line.count('"') % 2 and len(line) > 1:
            raise bad_line(path, number, line, f"{_EXPECTED}, with its quotes closed")
        if line and not line.startswith(("# ", "```", "sep=")):
            lines.append((number, line))
    bare = [(number, line) for number, line in lines if not _is_quoted(line)]
    for separator in _SEPARATORS:
        # A few terms have a comma, as "1,2-dioxane" does, but most rows of a table do.
        split = [pair for pair in bare if separator in pair[1]]
        if 2 * len(split) > max(len(lines), 2):
            raise bad_line(path, *split[0], _EXPECTED)
    words = [next(csv.reader([line]))[0].strip() if _is_quoted(line) else line for _, line in lines]
    if not any(words):
        raise DataError(f"{path} has no words. Expected {_EXPECTED}.")
    alone = len(words) > 3 and not any(" " in word for word in words[2:])
    apart = len(words) > 2 and lines[1][0] - lines[0][0] > lines[2][0] - lines[1][0]
    if " " in words[0] and (alone or apart):
        raise DataError(
            f"{path} starts with {words[0]!r}, which could be a title or a term. Delete it, "
            "or move it to the end."
        )
    return list(filter(None, words))


def _is_quoted(line: str) -> bool:
    return len(line) > 1 and line[0] == line[-1] == '"' and '"' not in line[1:-1].replace('""', "")


@dataclass
class Occurrences:
    """The spellings of one word in a corpus, and an even sample of its contexts."""

    spellings: Counter[str] = field(default_factory=Counter)
    contexts: list[Context] = field(default_factory=list)


def find_occurrences(
    nlp: Language, path: Path, wanted: Callable[[str], bool], min_count: int
) -> dict[str, Occurrences]:
    """Gather the wanted tokens of a corpus, under their folded forms, most frequent first."""
    rng, strings = Random(0), nlp.vocab.strings
    forms: dict[int, str] = {}
    spellings: dict[str, Counter[str]] = {}
    windows: dict[str, list[tuple[Any, int]]] = {}
    for doc in tokenize_corpus(nlp, path):
        orths, strings = doc.to_array(ORTH), doc.vocab.strings
        for at, orth in enumerate(orths.tolist()):
            if (form := forms.get(orth)) is None:
                form = forms[orth] = fold(strings[orth]) if wanted(strings[orth]) else ""
            if not form:
                continue
            seen, kept = spellings.setdefault(form, Counter()), windows.setdefault(form, [])
            seen[strings[orth]] += 1
            place = len(kept) if len(kept) < MAX_CONTEXTS else rng.randrange(seen.total())
            if place < MAX_CONTEXTS:
                window = orths[max(at - WINDOW, 0) : at + 1 + WINDOW].copy()
                kept[place : place + 1] = [(window, min(at, WINDOW))]

    def context(orths: Ints, at: int) -> Context:
        tokens = [strings[orth] for orth in orths.tolist()]
        return Context(tokens[:at], tokens[at + 1 :])

    return {
        form: Occurrences(seen, [context(*each) for each in windows[form]])
        for form, seen in sorted(spellings.items(), key=lambda pair: -pair[1].total())
        if seen.total() >= min_count
    }
