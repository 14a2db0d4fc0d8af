"""Measures words of each kind, alone and in one real sentence."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ..errors import DataError
from ..table import Table, centred_cosines
from ..text.contexts import context_in, window
from ..text.noise import misspell
from ..types import Context
from .splits import Split, rare_words, variant_rows
from .task import Scores, TaskInputs

KINDS = ("typo", "inflection", "compound", "name", "term", "number")
_OF_EACH, _FEWEST = 600, 20


class Case(NamedTuple):
    word: str
    row: int
    context: Context


#: Cases by the name of their group.
Cases = dict[str, list[Case]]


def one_context_each(sentences: Iterable[Sequence[str]]) -> dict[str, Context]:
    """Draw one context for each lower-cased word, evenly from all of its occurrences."""
    rng, counts = Random(0), Counter[str]()
    chosen: dict[str, tuple[Sequence[str], int]] = {}
    for words in sentences:
        for at, word in enumerate(map(str.lower, words)):
            counts[word] += 1
            if rng.random() * counts[word] < 1:
                chosen[word] = words, at
    windows = ((word, *window(*place)[:2]) for word, place in chosen.items())
    return {word: context_in([*left, word, *right], word) for word, left, right in windows}


def in_sentences(split: Split, contexts: Mapping[str, Context]) -> Cases:
    """Take those of the hidden words that the text has."""
    pairs = zip(split.words, split.rows.tolist(), strict=True)
    return _enough({"hidden": [Case(w, row, contexts[w]) for w, row in pairs if w in contexts]})


def by_kind(table: Table, contexts: Mapping[str, Context]) -> tuple[Cases, set[int]]:
    """Choose rare words of each kind, and typos of frequent ones. Also return the rows to hide."""
    rng, rare = Random(0), rare_words(table)
    known = {word.lower(): rank for rank, word in enumerate(table.words())}
    found = defaultdict(list)
    for word, row in rare:
        if (context := contexts.get(word.lower())) and (kind := _kind(word, known)):
            found[kind].append(Case(word if kind == "name" else word.lower(), row, context))
    most = min(_OF_EACH, len(rare) // 50)
    cases = {kind: rng.sample(found[kind], min(most, len(found[kind]))) for kind in KINDS}
    hidden = variant_rows(table, [case.word for each in cases.values() for case in each])

    frequent = table.owners[: len(table.owners) - len(rare)]
    pairs = zip(table.words(frequent), table.entries.rows[frequent].tolist(), strict=True)
    typos = [
        Case(misspell(word, rng), row, contexts[word.lower()])
        for word, row in pairs
        if len(word) >= 4 and word.isalpha() and word.lower() in contexts and row not in hidden
    ]
    typos = [case for case in typos if case.word.lower() not in known]
    cases["typo"] = rng.sample(typos, min(most, len(typos)))
    return _enough(cases), hidden


def _kind(word: str, known: Mapping[str, int]) -> str | None:
    """Sort a word by rules of thumb, which need no knowledge of its language."""
    plain = word.lower()

    def is_stem(part: str) -> bool:
        return len(part) >= 4 and known.get(part, len(known)) < known.get(plain, 0)

    if any(map(str.isdigit, word)):
        return "number"
    if not word.isalpha():
        return None
    if any(is_stem(plain[:-size]) for size in (1, 2, 3)) and not word.istitle():
        return "inflection"
    if any(is_stem(plain[:at]) and is_stem(plain[at:]) for at in range(len(plain))):
        return "compound"
    return "name" if word.istitle() else "term"


def _enough(cases: Cases) -> Cases:
    cases = {name: each for name, each in cases.items() if len(each) >= _FEWEST}
    if not cases:
        raise DataError("The text has too few of the table's rare words. Give more with --text.")
    return cases


def compare(cases: Cases, given: TaskInputs) -> Scores:
    """Score each group as hidden words are scored, without and with the sentence."""
    scores: Scores = {}
    for name, each in cases.items():
        words, rows, contexts = zip(*each, strict=True)
        for setting, sentences in (("alone", None), ("in a sentence", [[c] for c in contexts])):
            vectors = given.imputer.impute(words, sentences).vectors
            cosines = centred_cosines(given.table, vectors, np.array(rows))
            scores[f"{name} ({len(each)}), {setting}"] = float(cosines.mean())
    return scores
