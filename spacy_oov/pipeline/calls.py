"""The component's calls that take words, and not Docs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, overload

import numpy as np
from spacy.language import Language

from ..errors import ConfigError
from ..types import Contexts, Evidence, Floats, Imputed
from .glossary import Defined, Glossary, apply_terms, define_terms, given_vector
from .queries import (
    Meaning,
    Query,
    Sentences,
    as_queries,
    checked_meanings,
    checked_words,
    cut_contexts,
    explain,
    query_vectors,
)
from .serving import Served, Server


class WordCalls:
    nlp: Language
    context: bool
    min_confidence: float
    repair: bool
    _server: Server

    def _served(self) -> Served:
        return self._server.get()

    @property
    def glossary(self) -> Glossary:
        return self._server.glossary

    def define(self, terms: Mapping[str, Meaning]) -> None:
        """Give each term, in exactly that case, a vector of its own, even if it has a row.

        terms (dict): For each term a definition, a list of synonyms or a vector. None takes
            its definition back.
        """
        table, given = self._served().table, checked_meanings(terms, self._served().table.width)
        texts = {term: each for term, each in given.items() if isinstance(each, list)}
        found: dict[str, Defined | None] = {
            term: given_vector(self.nlp.make_doc(term), each) if each is not None else None
            for term, each in given.items()
            if not isinstance(each, list)
        }

        def impute(words: list[str]) -> Imputed:
            imputed = self.impute(words, return_confidence=True)
            apply_terms(found, words, imputed)
            return imputed

        defined = define_terms(table, self.nlp.make_doc, texts, impute)
        if empty := [term for term in texts if term not in defined]:
            raise ConfigError(
                f"The definition of {empty[0]!r} has no word with a vector, other than the term "
                "itself. Describe it in plain words. No term was defined."
            )
        self.keep_terms(found | defined)

    def keep_terms(self, terms: Mapping[str, Defined | None]) -> None:
        self._server.define(terms)

    def _reads_context(self, served: Served, corrects: bool) -> bool:
        return self.context and (corrects or served.lookup.uses_context)

    @overload
    def impute(
        self,
        words: Iterable[str],
        contexts: Sentences | None = None,
        *,
        force: bool = False,
        return_confidence: Literal[False] = False,
    ) -> Floats: ...

    @overload
    def impute(
        self,
        words: Iterable[str],
        contexts: Sentences | None = None,
        *,
        force: bool = False,
        return_confidence: Literal[True],
    ) -> Imputed: ...

    def impute(
        self,
        words: Iterable[str],
        contexts: Sentences | None = None,
        *,
        force: bool = False,
        return_confidence: bool = False,
    ) -> Floats | Imputed:
        """Return a float32 array of shape (n, width). A known word gives its own row.

        contexts (list): For each word, a list of sentences in which it occurs.
        force (bool): Generate a vector even for a known word, for evaluation.
        return_confidence (bool): Return the vectors and an array of their confidences.
        """
        served, words = self._served(), checked_words("impute", words, contexts)
        cut = self._cut(words, contexts, self.repair)
        if force or not self.repair:
            vectors, confidence = served.lookup.impute(words, cut, force=force)
        else:
            vectors, confidence, _ = served.repairer.answer(words, cut, repair=True)
        if (terms := self._server.glossary.terms) and not force:
            apply_terms(terms, words, Imputed(vectors, confidence))
        if self.min_confidence:
            at = np.flatnonzero(confidence < self.min_confidence)
            rows = np.full(len(at), -1) if force else served.table.find(words[i] for i in at)
            vectors[at] = served.table.fetch(rows) * (rows >= 0)[:, None]
            confidence[at[rows >= 0]] = 1
        return Imputed(vectors, confidence) if return_confidence else vectors

    def correct(self, words: Iterable[str], contexts: Sentences | None = None) -> list[str]:
        """Return the word that each misspelling stands for, and each other word as it is.

        contexts (list): For each word, a list of sentences in which it occurs.
        """
        words = checked_words("correct", words, contexts)
        cut = self._cut(words, contexts, True)
        served, terms = self._served(), self.glossary.terms
        if self.min_confidence and (self.repair or served.lookup.corrects):
            _, confidence, found = served.repairer.answer(words, cut, self.repair)
            sure = confidence >= self.min_confidence
            found = [each if kept else None for each, kept in zip(found, sure, strict=True)]
        else:
            found = served.repairer.corrections(words, cut, self.repair)
        pairs = zip(words, found, strict=True)
        return [
            correction if correction and word not in terms else word for word, correction in pairs
        ]

    def _cut(self, words: list[str], contexts: Sentences | None, corrects: bool) -> Contexts | None:
        reads = contexts is not None and self._reads_context(self._served(), corrects)
        return cut_contexts(self.nlp, words, contexts or ()) if reads else None

    def most_similar(self, word: Query | Iterable[Query], n: int = 10) -> Any:
        """Return the n rows nearest to a vector, as (word, cosine), nearest first.

        word: A string, Token, Span, Doc or vector. For a list of them, or a matrix, the result
            has such a list for each.
        """
        if n < 0:
            raise ConfigError(f"n is {n}. Ask for 0 or more neighbours.")
        queries, is_one = as_queries(word)
        table = self._served().table
        found = table.neighbours(query_vectors(queries, self.impute, table.width), n)
        return found[0] if is_one else found

    def explain(self, word: str, contexts: Sequence[str] = ()) -> list[Evidence]:
        """List the known words and sources that a word's vector draws on, with weights.

        contexts (list): Sentences in which the word occurs.
        """
        cut = self._cut(checked_words("explain", [word], [contexts]), [contexts], self.repair)
        if defined := self.glossary.terms.get(word):
            return defined.evidence
        return explain(self._served(), word, cut[0] if cut else (), self.repair)
