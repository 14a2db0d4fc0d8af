"""Keeps a method's model in step with a pipeline's table."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from threading import Lock, RLock
from typing import Any

import numpy as np
from cachetools import LRUCache
from spacy.language import Language
from spacy.vocab import Vocab

from ..errors import TableError
from ..io.counts import counts_reader
from ..memory import trim_heap, without_gc
from ..methods.lookup import Lookup
from ..methods.registry import Method, check_table
from ..rows import Merges
from ..table import Table
from ..types import Answers, Context, Floats, Model, NeedsPipeline, State
from .glossary import Defined, Glossary
from .repair import Repairer

CACHE_WORDS = 10_000
#: A word's vector if it has one, its confidence and its correction.
Answer = tuple[Floats | None, float, str | None]


def by_word(result: Answers) -> list[Answer]:
    """Copy each vector out, so that one word does not keep its whole batch alive."""
    vectors, confidence, corrections = result
    return [
        (vectors[i].copy() if sure > 0 or np.count_nonzero(vectors[i]) else None, sure, correction)
        for i, (sure, correction) in enumerate(zip(confidence.tolist(), corrections, strict=True))
    ]


class Served:
    """A model on one table. Threads may share it."""

    def __init__(self, table: Table, model: Model, lookup: Lookup) -> None:
        self.table, self.model, self.lookup = table, model, lookup
        self.repairer = Repairer(table, lookup)
        self.cache: LRUCache[tuple[str, bool], Answer] = LRUCache(CACHE_WORDS)
        self._lock = Lock()

    def by_spelling(self, words: Sequence[str], repair: bool) -> list[Answer]:
        keys = [(word, repair) for word in words]
        with self._lock:
            found = {key: self.cache[key] for key in set(keys) if key in self.cache}
        if new := [key for key in dict.fromkeys(keys) if key not in found]:
            answers = self.repairer.answer([word for word, _ in new], None, repair)
            made = dict(zip(new, by_word(answers), strict=True))
            found |= made
            with self._lock:
                self.cache.update(made)
        return [found[key] for key in keys]


class Server:
    """Builds or restores the model at first use, since a factory runs before vectors load.

    nlp (Language): The pipeline whose other components, such as a transformer, it may use.
    """

    #: Its vectors are in the table's space, as a fitted model's are.
    glossary = Glossary()

    def __init__(
        self,
        vocab: Vocab,
        method: Method,
        nlp: Language,
        saved: State | None = None,
        counts: str | Path | None = None,
    ) -> None:
        self.vocab, self.method, self.nlp, self.saved = vocab, method, nlp, saved
        self.counts = counts
        self.merges: Merges = {}
        self.served: Served | None = None
        self._lock = RLock()

    def get(self) -> Served:
        served = self.served
        if served is not None and served.table.is_current():
            return served
        with self._lock:
            if self.served is not None and self.served.table.is_current():
                return self.served
            if self.saved is not None:
                try:
                    check_table(table := self._table(), self.saved, every_word=True)
                    return self._serve(table, self.saved)
                except TableError:
                    if self.method.was_fitted(self.saved) or self.glossary.terms:
                        raise
            return self._serve(self._table(), None)

    def _table(self) -> Table:
        return Table(self.vocab, merges=self.merges, counts=counts_reader(self.counts))

    def load(self, saved: State) -> None:
        glossary, arrays = Glossary.split_from(saved.arrays)
        with self._lock:
            self._serve(self._table(), saved._replace(arrays=arrays))
            self.glossary = glossary

    def define(self, terms: Mapping[str, Defined | None]) -> None:
        with self._lock:
            every = {**self.glossary.terms, **terms}
            self.glossary = Glossary({term: each for term, each in every.items() if each})

    def state(self) -> State:
        state = self._model_state()
        return state._replace(arrays=state.arrays | self.glossary.to_arrays())

    def _model_state(self) -> State:
        served = self.get()
        return self.method.save(served.table, served.model)

    def copy_for(self, nlp: Language) -> "Server":
        needs_source = self.served and isinstance(self.served.model, NeedsPipeline)
        source = self.nlp if needs_source else nlp
        other = Server(nlp.vocab, self.method, source, self._latest(), self.counts)
        other.glossary = self.glossary
        return other

    def _latest(self) -> State | None:
        """Fingerprint the table as it is now, since words may have been given new rows."""
        is_served = self.served and self.served.table.is_current()
        return self._model_state() if is_served else self.saved

    def _serve(self, table: Table, saved: State | None) -> Served:
        with without_gc():
            if saved is None:
                model = self.method.build(table, self.saved)
            else:
                model = self.method.restore(self.nlp, table, saved)
            # This loads the compiled code now, so that forked workers share it.
            model.impute(["a"], None if self.method.needs_fit else [[Context(["a"], [])]])
        self.saved = self.method.save(table, model)
        served = self.served = Served(table, model, Lookup(table, model))
        trim_heap()
        return served

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"saved": self._latest(), "served": None, "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())
