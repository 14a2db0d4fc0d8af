"""Gives known words the table's rows, settles what needs no method, and asks one for the rest."""

from collections.abc import Mapping, Sequence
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
#: If under this share of the words are settled, a compiled method imputes them with the rest
#: sooner than they can be left out.
_FEW = 0.03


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
            part = Answers(result.vectors[at], result.confidence[at], result.corrections[at])
            made = self._answer_part(words[at], contexts and contexts[at], ask, force, part)
            result.corrections[at] = made.corrections
            if made is not part:
                result.vectors[at], result.confidence[at] = made.vectors, made.confidence

        list(in_threads(fill, [slice(at, at + _PART) for at in range(0, len(words), _PART)]))
        return result

    def _answer_part(
        self,
        words: Sequence[str],
        contexts: Contexts | None,
        ask: Ask,
        force: bool,
        room: Answers | None = None,
    ) -> Answers:
        """room (Answers): Empty ones, which it may fill and return."""
        routes: Mapping[int, Settled | Open]
        if force:
            routes = {i: NOTHING for i, word in enumerate(normalize_all(words)) if not word}
        else:
            routes = self.route(words)
        if not routes:
            return ask(words, contexts and contexts[:])
        opened = {i: route for i, route in routes.items() if isinstance(route, Open)}
        asked = list(words)
        for i, route in opened.items():
            asked[i] = route.word
        if self._releases_gil and len(routes) - len(opened) < _FEW * len(words):
            result = ask(asked, contexts and contexts[:])
            for i in routes.keys() - opened.keys():
                result.vectors[i], result.corrections[i] = 0, None
        else:
            result = room or Answers.empty(len(words), self.table.width)
            if todo := [i for i in range(len(words)) if i not in routes or i in opened]:
                made = ask([asked[i] for i in todo], contexts and [contexts[i] for i in todo])
                places = np.array(todo)
                result.vectors[places], result.confidence[places] = made.vectors, made.confidence
                for i, correction in zip(todo, made.corrections, strict=True):
                    result.corrections[i] = correction
        self._fill(result, {i: route for i, route in routes.items() if isinstance(route, Settled)})
        for i, route in opened.items():
            # What was asked in a token's place, such as an emoji's name, is no misspelling.
            if route.word != words[i]:
                result.corrections[i] = None
            if (row := self.added_variant(route)) >= 0:
                result.vectors[i] = (result.vectors[i] + self.table.data[row]) / 2
        return result

    def added_variant(self, route: Open) -> int:
        """Return a row that makes half of the vector, for a method that does not weigh it."""
        return -1 if self._weighs_variants else route.doubtful

    def _fill(self, result: Answers, settled: dict[int, Settled]) -> None:
        if single := {i: route.rows[0] for i, route in settled.items() if len(route.rows) == 1}:
            result.vectors[list(single)] = self.table.fetch(np.array(list(single.values())))
        for i, route in settled.items():
            result.confidence[i] = route.confidence
            if len(route.rows) > 1:
                rows = self.table.fetch(np.array(route.rows))
                length = np.linalg.norm(rows, axis=1).mean()
                result.vectors[i] = unit(unit(rows).sum(axis=0)) * length
