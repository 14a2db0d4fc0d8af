"""The terms that a user has defined, which keep their vectors whatever the table says."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from spacy.attrs import ORTH
from spacy.strings import get_string_id
from spacy.tokens import Doc

from ..geometry import unit
from ..methods.salience import salience_of
from ..table import Table
from ..types import Arrays, Evidence, Floats, Imputed

#: Frequent words say even less in a definition than in running text.
_POWER = 3
#: The weight of a number or a single letter, which tells "type 1" from "type 2".
_OF_A_SIGN = 0.2
#: A definition whose words weigh less than this says nothing.
_LEAST_MASS = 1e-9
_MOST_EVIDENCE = 8
_ARRAYS = "glossary.vectors", "glossary.terms"


class Defined(NamedTuple):
    vector: Floats
    #: The hash of the term's first token, and how many tokens it has.
    first: int
    length: int
    #: The heaviest words of the definition, with their shares.
    words: dict[str, float]
    #: How much the definition has to go on: about its number of telling words.
    mass: float = 1.0

    @property
    def evidence(self) -> list[Evidence]:
        return [Evidence(word, "definition", share) for word, share in self.words.items()]


def given_vector(term: Doc, vector: Floats) -> Defined:
    return Defined(vector, term[0].orth, len(term), {term.text: 1.0})


class Glossary:
    """Terms in their exact case. It is never changed, so a Doc can keep the one that it had."""

    def __init__(self, terms: Mapping[str, Defined] | None = None) -> None:
        self.terms = terms or {}

    @cached_property
    def orths(self) -> frozenset[int]:
        return frozenset(map(get_string_id, self.terms))

    @cached_property
    def _lengths(self) -> dict[int, list[int]]:
        """For the first token of each term, the lengths to try, the longest first."""
        lengths = {orth: {1} for orth in self.orths}
        for defined in self.terms.values():
            lengths.setdefault(defined.first, set()).add(defined.length)
        return {orth: sorted(each, reverse=True) for orth, each in lengths.items()}

    def find(self, doc: Doc) -> Iterator[tuple[int, Defined]]:
        """Yield the position of each token that is a term, or a part of one."""
        lengths, end = self._lengths, 0
        for i, orth in enumerate(doc.to_array(ORTH).tolist() if lengths else ()):
            for length in lengths[orth] if orth in lengths and i >= end else ():
                span = doc[i : i + length]
                if defined := self.terms.get(span.text):
                    end = span.end
                    yield from ((at, defined) for at in range(i, end))
                    break

    def to_arrays(self) -> Arrays:
        if not self.terms:
            return {}
        listed = json.dumps([[term, *each[1:]] for term, each in self.terms.items()]).encode()
        vectors = np.stack([each.vector for each in self.terms.values()])
        return dict(zip(_ARRAYS, (vectors, np.frombuffer(listed, np.uint8)), strict=True))

    @classmethod
    def split_from(cls, arrays: Arrays) -> tuple["Glossary", Arrays]:
        """Return the glossary among a saved component's arrays, and the others."""
        if _ARRAYS[0] not in arrays:
            return cls(), arrays
        pairs = zip(arrays[_ARRAYS[0]], json.loads(arrays[_ARRAYS[1]].tobytes()), strict=True)
        terms = {term: Defined(vector, *rest) for vector, (term, *rest) in pairs}
        return cls(terms), {name: a for name, a in arrays.items() if name not in _ARRAYS}


def apply_terms(
    terms: Mapping[str, Defined | None], words: Sequence[str], imputed: Imputed
) -> None:
    """Write the vector of each word that is a defined term into `imputed`, at confidence 1."""
    for i, word in enumerate(words):
        if defined := terms.get(word):
            imputed.vectors[i], imputed.confidence[i] = defined.vector, 1


def define_terms(
    table: Table,
    tokenizer: Callable[[str], Doc],
    meanings: Mapping[str, Sequence[str]],
    impute: Callable[[list[str]], Imputed],
) -> dict[str, Defined]:
    """Give each term the weighted mean of its texts' words. One that has none is left out.

    Where a text uses another of the terms, that stands for its own definition.
    """
    words_of = {
        term: [t.text for text in texts for t in tokenizer(text) if t.text != term]
        for term, texts in meanings.items()
    }
    words = list(dict.fromkeys(word for each in words_of.values() for word in each))
    places = {word: i for i, word in enumerate(words)}
    vectors, confidence = impute(words)
    salience = salience_of(table, words) ** _POWER
    is_sign = (salience == 0) & np.array([word.isalnum() for word in words], bool)
    weights = np.where(is_sign, np.float32(_OF_A_SIGN), salience) * confidence
    lengths = np.linalg.norm(vectors, axis=1)

    def define(term: str) -> Defined | None:
        at = [places[word] for word in dict.fromkeys(words_of[term])]
        own = weights[at]
        if (mass := float(own.sum())) < _LEAST_MASS or not (total := own @ vectors[at]).any():
            return None
        top = np.argsort(-own, kind="stable")[: min(_MOST_EVIDENCE, np.count_nonzero(own))]
        shares = dict(
            zip((words[at[i]] for i in top), (own[top] / own[top].sum()).tolist(), strict=True)
        )
        is_one = len(top) == 1
        vector = vectors[at[top[0]]].copy() if is_one else unit(total) * (own @ lengths[at] / mass)
        return given_vector(tokenizer(term), vector)._replace(words=shares, mass=mass)

    # The shortest definitions are the likeliest to be plain words, which the others then use.
    for term in sorted(meanings.keys() & places.keys(), key=lambda t: (len(words_of[t]), t)):
        if defined := define(term):
            at = places[term]
            vectors[at], lengths[at], weights[at] = (
                defined.vector,
                np.linalg.norm(defined.vector),
                1,
            )
    return {term: defined for term in meanings if (defined := define(term))}
