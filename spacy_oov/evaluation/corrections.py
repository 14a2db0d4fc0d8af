"""Measures on real misspellings, whether or not they have rows, and on text that has none.

Each runs with `repair`, and gives the cosine without it too.
"""

from collections.abc import Iterable, Sequence
from statistics import fmean

import numpy as np
from spacy.tokens import Doc

from ..errors import DataError
from ..pipeline.component import OOVVectors
from ..table import Table
from .baselines import english_words
from .benchmarks import Respelled
from .serving import serving
from .task import Scores, TaskInputs
from .words import cosines

_MOST_EDITS = 3


def single_words(table: Table, pairs: Iterable[tuple[str, str]]) -> list[Respelled]:
    """Take the lower-cased pairs of letters whose corrections have rows."""
    lowered = dict.fromkeys((wrong.lower(), right.lower()) for wrong, right in pairs)
    items = [Respelled([wrong], {0: right}) for wrong, right in lowered]
    return _usable(table, [item for item in items if item.words[0].isalpha()])


def nonwords(table: Table, sentences: Iterable[Respelled]) -> list[Respelled]:
    """Keep the errors that are in lower case, not in symspellpy's list, and near their words."""
    from rapidfuzz.distance import OSA

    words = english_words()

    def counts(wrong: str, right: str) -> bool:
        is_plain = wrong.isalpha() and wrong.islower() and wrong not in words
        return is_plain and 0 < OSA.distance(wrong, right) <= _MOST_EDITS

    kept = [
        Respelled(text, {i: w.lower() for i, w in right.items() if counts(text[i], w.lower())})
        for text, right in sentences
    ]
    return _usable(table, kept)


def _usable(table: Table, items: list[Respelled]) -> list[Respelled]:
    def has_row(word: str) -> bool:
        return word.isalpha() and table.list_variants([word])[0] >= 0

    kept = [
        Respelled(text, {i: w for i, w in right.items() if has_row(w)}) for text, right in items
    ]
    if not any(item.right for item in kept):
        raise DataError("The table has none of the corrections. This task needs an English one.")
    return [item for item in kept if item.right]


def corrected(items: Sequence[Respelled], given: TaskInputs) -> Scores:
    right = [word for item in items for word in item.right.values()]
    rows = given.table.data[given.table.find_variants(right)]
    scores: Scores = {}
    for name, repair in (("cosine by default", False), ("cosine", True)):
        with serving(given, feed_models=False, repair=repair) as oov:
            docs = oov.pipe(Doc(given.nlp.vocab, words=item.words) for item in items)
            tokens = [doc[i] for doc, item in zip(docs, items, strict=True) for i in item.right]
            scores[name] = float(cosines(np.array([token.vector for token in tokens]), rows).mean())
            found = [token._.oov_correction for token in tokens] if repair else []
    return scores | {
        "share right": fmean(map(str.__eq__, right, map(str, found), strict=True)),
        "pairs": len(right),
    }


def in_sentences(items: Sequence[Respelled], given: TaskInputs) -> Scores:
    """Also say how many of the tags and arcs that the misspellings change are won back."""
    scores, nlp = corrected(items, given), given.nlp
    if not {"tagger", "parser"} <= set(nlp.pipe_names):
        return scores
    own = [name for name, pipe in nlp.pipeline if isinstance(pipe, OOVVectors)]
    written = [item.words for item in items]
    respelled = [[right.get(i, word) for i, word in enumerate(words)] for words, right in items]

    def differences() -> tuple[int, int]:
        first, second = (
            [t for doc in nlp.pipe((Doc(nlp.vocab, w) for w in texts), disable=own) for t in doc]
            for texts in (written, respelled)
        )
        pairs = list(zip(first, second, strict=True))
        arcs = sum((a.head.i, a.dep) != (b.head.i, b.dep) for a, b in pairs)
        return sum(a.tag != b.tag for a, b in pairs), arcs

    plain = differences()
    with serving(given, feed_models=True, repair=True):
        fed = differences()
    for name, before, after in zip(("tags", "arcs"), plain, fed, strict=True):
        scores[f"% of {name} won back"] = 100 * (before - after) / max(before, 1)
    return scores


def clean_text(texts: Sequence[str], given: TaskInputs) -> Scores:
    with serving(given, feed_models=False, repair=True) as oov:
        docs = oov.pipe(map(given.nlp.make_doc, texts))
        changed = [bool(token._.oov_correction) for doc in docs for token in doc if token.is_alpha]
    return {"changed per 1,000": 1000 * fmean(changed)}
