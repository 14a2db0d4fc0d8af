"""Finds the table's own misspellings among words, and corrects them for any method."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, compress, groupby
from operator import attrgetter

import numpy as np
from spacy.attrs import ORTH
from spacy.strings import StringStore, get_string_id
from spacy.tokens import Doc, Token

from ..methods.lookup import Lookup
from ..methods.shortcuts import Open
from ..table import Table
from ..types import Answers, Contexts, Corrector

#: The most words whose verdicts are remembered.
_MOST_REMEMBERED = 200_000


def _is_whole(token: Token) -> bool:
    """The tokenizer cuts "gonna" into "gon" and "na", and the first is no misspelling."""
    return bool(token.whitespace_) or token.i + 1 == len(token.doc) or not token.nbor().is_alpha


class Repairer:
    def __init__(self, table: Table, lookup: Lookup) -> None:
        self.table, self.lookup = table, lookup
        self._doubted: dict[int, bool] = {}

    @cached_property
    def corrector(self) -> Corrector:
        """A method that has no speller of its own gets the one that `fusion` would have."""
        own: Corrector | None = getattr(self.lookup.imputer, "speller", None)
        if own is not None:
            return own
        from ..methods.fusion.speller.speller import Speller

        return Speller.from_table(self.table)

    def doubted(self, orths: Sequence[int], strings: StringStore | dict[int, str]) -> list[bool]:
        """Whether each word has a row, or a variant's, that may be a misspelling's."""
        known = self._doubted
        if new := list(set(orths).difference(known)):
            # Another thread may be reading the old dict, so it is never emptied.
            if len(known) > _MOST_REMEMBERED:
                known, new = {}, list(set(orths))
            doubts = self.corrector.doubts([strings[orth] for orth in new])
            known.update(zip(new, doubts, strict=True))
            self._doubted = known
        return list(map(known.__getitem__, orths))

    def doubts_of(self, words: Sequence[str]) -> list[bool]:
        orths = list(map(get_string_id, words))
        return self.doubted(orths, dict(zip(orths, words, strict=True)))

    def doubts(self, token: Token) -> bool:
        return self.doubted([token.orth], token.vocab.strings)[0] and _is_whole(token)

    def doubted_in(self, docs: Sequence[Doc]) -> Sequence[Sequence[int]]:
        """List the positions of each Doc's doubted tokens."""
        found: list[list[int]] = []
        for vocab, same in groupby(docs, attrgetter("vocab")):
            batch = list(same)
            orths = np.concatenate([doc.to_array(ORTH) for doc in batch])
            distinct, places = np.unique(orths, return_inverse=True)
            doubts = np.array(self.doubted(distinct.tolist(), vocab.strings), bool)[places]
            ends, own = list(accumulate(map(len, batch))), [list[int]() for _ in batch]
            for at in np.flatnonzero(doubts).tolist():
                number = bisect_right(ends, at)
                token = batch[number][at - ends[number]]
                own[number] += [token.i] * _is_whole(token)
            found += own
        return found

    def answer(self, words: Sequence[str], contexts: Contexts | None, repair: bool) -> Answers:
        """Impute words. Without `repair`, only a method that has a speller corrects them."""
        answers = self.lookup.answer(words, contexts, wholly=repair)
        if repair:
            places = list(compress(range(len(words)), self.doubts_of(words)))
            self._correct(words, contexts, places + self._uncorrected(words), answers)
        return answers

    def corrections(
        self, words: Sequence[str], contexts: Contexts | None, repair: bool
    ) -> list[str | None]:
        if repair or self.lookup.corrects:
            return self.answer(words, contexts, repair).corrections
        answers = Answers.empty(len(words), self.table.width)
        self._correct(words, contexts, self._uncorrected(words), answers)
        return answers.corrections

    def _uncorrected(self, words: Sequence[str]) -> list[int]:
        """List the places of the unknown words, if they go to a method that corrects none."""
        if self.lookup.corrects:
            return []
        routes = self.lookup.route(words)
        return [i for i, word in enumerate(words) if routes.get(i, Open(word)) == Open(word)]

    def _correct(
        self, words: Sequence[str], contexts: Contexts | None, places: list[int], answers: Answers
    ) -> None:
        if places:
            chosen = contexts and [contexts[i] for i in places]
            found = self.corrector.answer([words[i] for i in places], chosen)
            for at, place in enumerate(places):
                if correction := found.corrections[at]:
                    answers.vectors[place] = found.vectors[at]
                    answers.confidence[place] = found.confidence[at]
                    answers.corrections[place] = correction
