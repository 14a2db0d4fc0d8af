"""Adds a user's words to a pipeline's table for good."""

from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language

from ..errors import ConfigError
from ..io.corpus import Corpus
from ..methods.lookup import Lookup
from ..text.normalize import MAX_CHARS, is_noise, variant_key
from .component import OOVVectors
from .listing import ensure_component
from .occurrences import Occurrences, find_occurrences


class Added(NamedTuple):
    rows: int
    #: Spellings that got the row of a known word, of which they are a variant.
    variants: int
    #: Words left out for their low confidence.
    doubtful: list[str]


def extend_table(
    nlp: Language,
    words: list[str] | None,
    corpus: Corpus | None,
    min_count: int,
    min_confidence: float | None = None,
) -> Added:
    """Give the words rows, and take the component out of the pipeline.

    words (list): If None, the corpus's unknown words that occur `min_count` times.
    corpus (Corpus): Gives the words their contexts.
    """
    oov = ensure_component(nlp)
    _check_plain(nlp, oov)
    table = oov.table
    found = _gather(nlp, oov, words, corpus, min_count)
    first = [each.spellings.most_common(1)[0][0] for each in found]
    contexts = [each.contexts for each in found] if oov.context else None
    vectors, confidence = Lookup(table, oov.imputer).impute(first, contexts)
    least = oov.min_confidence if min_confidence is None else min_confidence
    kept, rows = (confidence >= least) & vectors.any(axis=1), table.find_variants(first)
    new = kept & (rows < 0)
    rows[new] = len(table.data) + np.arange(new.sum())

    stored: Any = nlp.vocab.vectors
    stored.resize((len(table.data) + int(new.sum()), table.width))
    stored.data[rows[new]] = vectors[new]
    for place in np.flatnonzero(kept):
        for key in map(nlp.vocab.strings.add, found[place].spellings):
            if table.rows_of([key])[0] < 0:
                stored.add(key, row=int(rows[place]))
    nlp.remove_pipe(oov.name)
    variants = sum(len(found[place].spellings) for place in np.flatnonzero(kept & ~new))
    return Added(int(new.sum()), variants, [first[place] for place in np.flatnonzero(~kept)])


def _gather(
    nlp: Language, oov: OOVVectors, words: list[str] | None, corpus: Corpus | None, min_count: int
) -> list[Occurrences]:
    """Group the spellings that the table lacks by the word that they are variants of."""
    table, listed = oov.table, set(map(variant_key, words or ()))

    def wanted(word: str) -> bool:
        if len(word) > MAX_CHARS or table.find([word])[0] >= 0:
            return False
        if words is not None:
            return variant_key(word) in listed
        return any(map(str.isalpha, word)) and not is_noise(word)

    found = find_occurrences(nlp, corpus, wanted, 1 if words else min_count) if corpus else {}
    for word in filter(wanted, words or ()):
        found.setdefault(variant_key(word), Occurrences()).spellings[word] += 1
    return list(found.values())


def _check_plain(nlp: Language, oov: OOVVectors) -> None:
    for name in nlp.component_names:
        if name != oov.name and "spacy_oov." in str(nlp.get_pipe_config(name)):
            raise ConfigError(
                f"The component '{name}' was trained on this package's layers, so the result "
                "would not load in plain spaCy. Extend the pipeline that has only the vectors."
            )
