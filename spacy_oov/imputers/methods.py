"""The registered methods. Each one's code is imported only when it is used."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from spacy.language import Language
from spacy.util import registry

from ..data.table import Entries, Table
from ..errors import ConfigError, TableError, require
from ..types import Model, NeedsPipeline, State

_PREFIX, _VERSION = "spacy_oov.", ".v1"
#: tokenizers 1.0 dropped the trainers that learn the WordPieces.
NEURAL_NEEDS = {"torch": "torch>=2.6", "tokenizers": "tokenizers<1"}


@dataclass(frozen=True)
class Method:
    """Says how to make and restore one kind of model.

    model (str): 'module:Class'. The class has `from_state(table, state)` and, unless
        it must be fitted, `from_table(table, **settings)`.
    """

    name: str
    model: str
    needs_fit: bool = False
    settings: dict[str, Any] = field(default_factory=dict)

    @property
    def requirements(self) -> dict[str, str]:
        """The packages that running the method needs, besides this one's own."""
        return NEURAL_NEEDS if self.model == _NEURAL else {}

    def build(self, table: Table) -> Model:
        if self.needs_fit:
            raise ConfigError(
                f"The method '{self.name}' must be fitted first. Run `spacy-oov fit BASE "
                f"OUT --method {self.name}`, then load OUT with spacy.load."
            )
        model: Model = resolve_name(self.model).from_table(table, **self.settings)
        return model

    def was_fitted(self, saved: State) -> bool:
        """Whether a saved model holds more than `build` would make again."""
        return self.needs_fit or "fitted" in saved.settings["model"]

    def save(self, table: Table, model: Model) -> State:
        """Return the model's state, with the table's entries and fingerprint."""
        state = model.to_state()
        entries = {f"table_{name}": array for name, array in table.entries._asdict().items()}
        fingerprint = table.fingerprint(table.entries.keys)
        settings = {"method": self.name, "table": fingerprint, "model": state.settings}
        return State(state.arrays | entries, settings)

    def restore(self, nlp: Language, table: Table, saved: State) -> Model:
        """Restore what `save` returned, on a table that has not been used yet."""
        if saved.settings["method"] != self.name:
            raise ConfigError(
                f"The saved model is of the method '{saved.settings['method']}', but the "
                f"component's method is '{self.name}'. Set it to the saved one."
            )
        entries = Entries(*(saved.arrays[f"table_{name}"] for name in Entries._fields))
        check_table(table, entries, saved.settings["table"])
        table.entries = entries
        arrays = {
            name: array for name, array in saved.arrays.items() if not name.startswith("table_")
        }
        state = State(arrays, saved.settings["model"])
        require("train", *self.requirements)
        model: Model = resolve_name(self.model).from_state(table, state)
        if isinstance(model, NeedsPipeline):
            model.link(nlp)
        return model


def check_table(table: Table, entries: Entries, expected: dict[str, Any]) -> None:
    """Refuse a table other than the one that has these entries and this fingerprint."""
    found = table.fingerprint(entries.keys)
    if found["digest"] != expected["digest"] or entries.rows.max() >= len(table.data):
        made_for, given = (
            "'{name}' ({shape[0]:,} rows of {shape[1]}, fingerprint {digest})".format(**each)
            for each in (expected, found)
        )
        raise TableError(
            f"This oov_vectors model was made for the vector table {made_for}, but the "
            f"pipeline has {given}. Use the first table, or add a new oov_vectors "
            "component (or run `spacy-oov fit`) for the second."
        )


@registry.misc("spacy_oov.fusion.v1")
def fusion(scorer: str | Path | None = None) -> Method:
    """scorer (Path): Weights from `spacy-oov train-scorer`, in place of the package's."""
    return Method("fusion", "spacy_oov.imputers.fusion.imputer:Fusion", settings={"scorer": scorer})


def _fitted(name: str, model: str) -> Callable[[], Method]:
    """Register a method whose settings are those that `spacy-oov fit` saved with it."""

    def method() -> Method:
        return Method(name, model, needs_fit=True)

    return registry.misc.register(f"{_PREFIX}{name}{_VERSION}", func=method)


_SUBWORD, _NEURAL = "spacy_oov.imputers.subword:Subword", "spacy_oov.neural.imputer:NeuralImputer"
kesub, bos = (_fitted(name, _SUBWORD) for name in ("kesub", "bos"))
mimick, gwr, lstm_def = (_fitted(name, _NEURAL) for name in ("mimick", "gwr", "lstm-def"))
reading, love, hice = (_fitted(name, _NEURAL) for name in ("reading", "love", "hice"))


def method_names() -> list[str]:
    return [
        name.removeprefix(_PREFIX).removesuffix(_VERSION)
        for name in registry.misc.get_all()
        if name.startswith(_PREFIX)
    ]


def get_method(method: str | Method) -> Method:
    """Resolve a short name, such as 'fusion', to the method with default settings."""
    if isinstance(method, Method):
        return method
    if method not in method_names():
        raise ConfigError(
            f"There is no method {method!r}. Choose from: {', '.join(method_names())}."
        )
    found: Method = registry.misc.get(f"{_PREFIX}{method}{_VERSION}")()
    return found
