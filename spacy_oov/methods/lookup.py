"""Gives known words the table's rows, settles what needs no method, and asks one for the rest."""

from collections.abc import Container, Mapping, Sequence
from functools import partial
from typing import Any, cast

import numpy as np

from ..geometry import unit
from ..table import Table
from ..text.normalize import normalize_all
from ..types import Answers, Ask, Contexts, Imputed, Imputer
from .shortcuts import NOTHING, Open, Settled, Shortcuts
from .threads import in_threads

#: The words that a thread takes at a time.
_PART = 960
#: If at most this share of the words are settled, a compiled method is given blanks in their
#: places, which is quicker than moving the others' vectors.
_FEW = 0.5


class Lookup:
    """An imputer for any token, known or not. What is no word gets a zero vector."""

    def __init__(self, table: Table, imputer: Imputer) -> None:
        self.table, self.imputer, self._shortcuts = table, imputer, Shortcuts(table)
        self._weighs_variants = getattr(imputer, "weighs_variants", False)
        #: Whether the method corrects unknown words as it imputes them.
        self.corrects = hasattr(imputer, "answer")
        self._releases_gil = getattr(imputer, "releases_gil", False)
        self._asks = [partial(self._ask, force) for force in (False, True)]

    @property
    def uses_context(self) -> bool:
        return self.imputer.uses_context

    def route(self, words: Sequence[str]) -> dict[int, Settled | Open]:
        return self._shortcuts.route(words)

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        vectors, confidence, _ = self._answer(words, contexts, self._asks[force], force)
        return Imputed(vectors, confidence)

    def answer(
        self, words: Sequence[str], contexts: Contexts | None = None, wholly: bool = False
    ) -> Answers:
        """The same with corrections, if the method makes any.

        wholly (bool): Give a corrected word its correction's vector alone.
        """
        if not self.corrects:
            return self._answer(words, contexts, self._asks[False])
        return self._answer(words, contexts, partial(cast(Any, self.imputer).answer, wholly=wholly))

    def _ask(self, force: bool, words: Sequence[str], contexts: Contexts | None) -> Answers:
        vectors, confidence = self.imputer.impute(words, contexts, force=force)
        return Answers(vectors, confidence, [None] * len(words))

    def _answer(
        self, words: Sequence[str], contexts: Contexts | None, ask: Ask, force: bool = False
    ) -> Answers:
        if len(words) <= _PART or not self._releases_gil:
            return self._answer_part(words, contexts, ask, force)
        result = Answers.empty(len(words), self.table.width)

        def fill(at: slice) -> None:
            made = self._answer_part(words[at], contexts and contexts[at], ask, force)
            result.vectors[at], result.confidence[at], result.corrections[at] = made

        list(in_threads(fill, [slice(at, at + _PART) for at in range(0, len(words), _PART)]))
        return result

    def _answer_part(
        self, words: Sequence[str], contexts: Contexts | None, ask: Ask, force: bool
    ) -> Answers:
        routes: Mapping[int, Settled | Open]
        if force:
            routes = {i: NOTHING for i, word in enumerate(normalize_all(words)) if not word}
        else:
            routes = self.route(words)
        if not routes:
            return ask(words, contexts and contexts[:])
        settled = {i: route for i, route in routes.items() if isinstance(route, Settled)}
        opened = {i: route for i, route in routes.items() if isinstance(route, Open)}
        asked = list(words)
        for i, route in routes.items():
            asked[i] = route.word if isinstance(route, Open) else ""
        result = self._ask_all_but(settled, asked, contexts, ask)
        self._fill(result, settled)
        for i, route in opened.items():
            # What was asked in a token's place, such as an emoji's name, is no misspelling.
            if route.word != words[i]:
                result.corrections[i] = None
            if (row := self.added_variant(route)) >= 0:
                result.vectors[i] = (result.vectors[i] + self.table.data[row]) / 2
        return result

    def _ask_all_but(
        self, settled: Container[int], words: list[str], contexts: Contexts | None, ask: Ask
    ) -> Answers:
        """What is returned in a settled word's place means nothing."""
        todo = [i for i in range(len(words)) if i not in settled]
        if self._releases_gil and len(todo) > (1 - _FEW) * len(words):
            places = range(len(words))
            return ask(words, contexts and [() if i in settled else contexts[i] for i in places])
        result = Answers.empty(len(words), self.table.width)
        if todo:
            made = ask([words[i] for i in todo], contexts and [contexts[i] for i in todo])
            at = np.array(todo)
            result.vectors[at], result.confidence[at] = made.vectors, made.confidence
            for i, correction in zip(todo, made.corrections, strict=True):
                result.corrections[i] = correction
        return result

    def added_variant(self, route: Open) -> int:
        """Return a row that makes half of the vector, for a method that does not weigh it."""
        return -1 if self._weighs_variants else route.doubtful

    def _fill(self, result: Answers, settled: dict[int, Settled]) -> None:
        if single := {i: route.rows[0] for i, route in settled.items() if len(route.rows) == 1}:
            result.vectors[list(single)] = self.table.fetch(np.array(list(single.values())))
        if nothing := [i for i, route in settled.items() if not route.rows]:
            result.vectors[nothing] = 0
        for i, route in settled.items():
            result.confidence[i], result.corrections[i] = route.confidence, None
            if len(route.rows) > 1:
                rows = self.table.fetch(np.array(route.rows))
                length = np.linalg.norm(rows, axis=1).mean()
                result.vectors[i] = unit(unit(rows).sum(axis=0)) * length
