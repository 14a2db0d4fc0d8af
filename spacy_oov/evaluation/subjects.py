"""The methods under test: baselines, registered methods and saved pipelines."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from spacy.language import Language

from ..data.corpus import ContextSample, sample_contexts
from ..data.table import Table
from ..errors import ConfigError
from ..imputers import baselines
from ..imputers.lookup import Lookup
from ..imputers.methods import get_method, method_names
from ..pipeline.describe import find_component
from ..types import Imputer
from .cells import digest, digest_files

_BASELINES: dict[str, Callable[[Table], Imputer]] = {
    "zero": baselines.Baseline,
    "random": baselines.RandomVector,
    "symspell": baselines.SpellChecker,
    "context-mean": baselines.ContextMean,
}
#: The name of the component that BASE was saved with.
SAVED = "pipeline"


@dataclass(frozen=True)
class Subject:
    name: str
    #: Identifies the settings and the data, so that a stale result is never reused.
    key: str
    #: Fits or indexes the method on a table.
    build: Callable[[Table], Imputer]

    def on(self, table: Table) -> Imputer:
        # The zero row is spaCy alone, which knows nothing of variants.
        return Lookup(table, self.build(table), variants=self.name != "zero")


@dataclass
class Subjects:
    nlp: Language
    table: Table
    corpus: Path | None = None

    def get(self, name: str) -> Subject:
        if name in _BASELINES:
            return Subject(name, name, _BASELINES[name])
        if name == "alacarte":
            key = digest(name, digest_files(self.corpus))
            sample = self._sample
            return Subject(name, key, lambda table: baselines.ALaCarte(table, sample))
        if name == SAVED:
            return self._saved()
        if name not in method_names():
            names = [*method_names(), *_BASELINES, "alacarte", SAVED]
            raise ConfigError(f"There is no method {name!r}. Choose from: {', '.join(names)}.")
        return Subject(name, name, get_method(name).build)

    def _saved(self) -> Subject:
        oov = find_component(self.nlp)
        if oov is None:
            raise ConfigError("BASE has no oov_vectors component. Name a method with --method.")
        key = hashlib.sha256(oov.to_bytes()).hexdigest()
        return Subject(
            SAVED,
            key,
            lambda table: oov.imputer if table is self.table else oov.method.build(table),
        )

    @cached_property
    def _sample(self) -> ContextSample:
        if self.corpus is None:
            raise ConfigError("alacarte learns from a corpus. Name one with --corpus.")
        return sample_contexts(self.nlp, self.table, self.corpus)
