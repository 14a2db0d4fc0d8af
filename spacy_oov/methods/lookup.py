"""Gives known words the table's rows, settles what needs no method, and asks one for the rest."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

import numpy as np

from ..geometry import unit
from ..table import Table
from ..text.normalize import normalize
from ..types import Answers, Ask, Contexts, Imputed, Imputer
from .shortcuts import NOTHING, Open, Settled, Shortcuts


class Lookup:
    """An imputer for any token, known or not. What is no word gets a zero vector."""

    def __init__(self, table: Table, imputer: Imputer) -> None:
        self.table, self.imputer, self._shortcuts = table, imputer, Shortcuts(table)
        self._weighs_variants = getattr(imputer, "weighs_variants", False)
        #: Whether the method corrects unknown words as it imputes them.
        self.corrects = hasattr(imputer, "answer")

    @property
    def uses_context(self) -> bool:
        return self.imputer.uses_context

    def route(self, words: Sequence[str]) -> dict[int, Settled | Open]:
        return self._shortcuts.route(words)

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        def ask(words: Sequence[str], contexts: Contexts | None) -> Answers:
            return Answers(*self.imputer.impute(words, contexts, force=force), [None] * len(words))

        blank = (i for i, word in enumerate(words) if not normalize(word))
        routes = dict.fromkeys(blank, NOTHING) if force else self.route(words)
        return Imputed(*self._answer(words, contexts, routes, ask)[:2])

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        """The same with corrections, if the method makes any."""
        if not self.corrects:
            return Answers(*self.impute(words, contexts), [None] * len(words))
        return self._answer(words, contexts, self.route(words), cast(Any, self.imputer).answer)

    def _answer(
        self,
        words: Sequence[str],
        contexts: Contexts | None,
        routes: Mapping[int, Settled | Open],
        ask: Ask,
    ) -> Answers:
        if not routes:
            return ask(words, contexts)
        result = Answers.empty(len(words), self.table.width)
        self._fill(result, {i: route for i, route in routes.items() if isinstance(route, Settled)})
        opened = {i: route for i, route in routes.items() if isinstance(route, Open)}
        if todo := [i for i in range(len(words)) if i in opened or i not in routes]:
            asked = [opened[i].word if i in opened else words[i] for i in todo]
            made = ask(asked, None if contexts is None else [contexts[i] for i in todo])
            result.vectors[todo], result.confidence[todo] = made.vectors, made.confidence
            for i, word, correction in zip(todo, asked, made.corrections, strict=True):
                # What was asked in a token's place, such as an emoji's name, is no misspelling.
                result.corrections[i] = correction if word == words[i] else None
        for i, route in opened.items():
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
