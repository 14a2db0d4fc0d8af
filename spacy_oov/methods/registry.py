"""Says what a method is, and finds the registered ones.

A method is a function in spaCy's `misc` registry, named `package.name.vN`, that returns a
`Method`. Its code is imported only when it is used.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from spacy.language import Language
from spacy.util import registry

from ..entries import Entries
from ..errors import ConfigError, TableError, require
from ..table import Table
from ..types import Model, NeedsPipeline, State

_PACKAGE = Path(__file__).parents[1]
#: The configs are beside the package in a checkout, and inside it once it is installed.
CONFIGS = (_PACKAGE if (_PACKAGE / "configs").is_dir() else _PACKAGE.parent) / "configs"
#: tokenizers 1.0 dropped the trainers that learn the WordPieces.
NEURAL_NEEDS = {"torch": "torch>=2.6", "tokenizers": "tokenizers<1"}
#: The factories of the components whose states a method can read.
TRANSFORMERS = ("transformer", "curated_transformer")
_VERSIONED = re.compile(r"(?P<package>.+)\.(?P<name>[^.]+)\.v(?P<version>\d+)")


@dataclass(frozen=True)
class Method:
    """Says how to serve and fit one kind of model. The defaults suit a torch network.

    model (str): 'module:Class'. The class has `from_state(table, state)` and, unless it
        must be fitted, `from_table(table, earlier, **settings)`.
    fitting (str): 'module:name' of the `Fitting` that trains it, if anything does.
    config (Path): The config that `fit` uses by default.
    requirements (dict): What serving it needs, from module to requirement.
    """

    name: str
    model: str = "spacy_oov.methods.neural.imputer:NeuralImputer"
    fitting: str | None = None
    config: Path | None = None
    needs_fit: bool = True
    requirements: Mapping[str, str] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)
    #: What a pipeline's config calls it. Another package's method is pinned to its version.
    registered: str = ""

    def build(self, table: Table, earlier: State | None = None) -> Model:
        """earlier (State): A model of this method on another table, whose settings may be kept."""
        if self.needs_fit:
            raise ConfigError(
                f"The method '{self.name}' must be fitted first. Run `spacy-oov fit BASE "
                f"OUT --method {self.name}`, then load OUT with spacy.load."
            )
        earlier = earlier and _model_state(earlier)
        model: Model = resolve_name(self.model).from_table(table, earlier, **self.settings)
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
        return State(state.arrays | entries, settings | {"counted": table.is_counted})

    def restore(self, nlp: Language, table: Table, saved: State) -> Model:
        """Restore what `save` returned, on a table that has not been used yet."""
        if saved.settings["method"] != self.name:
            raise ConfigError(
                f"The saved model is of the method '{saved.settings['method']}', but the "
                f"component's method is '{self.name}'. Set it to the saved one."
            )
        check_table(table, saved)
        table.entries, table.is_counted = saved_entries(saved), saved.settings.get("counted", False)
        require("train", *self.requirements)
        model: Model = resolve_name(self.model).from_state(table, _model_state(saved))
        if isinstance(model, NeedsPipeline):
            model.link(nlp)
        return model


def neural_method(name: str, fitting: str) -> Method:
    """Declare one of this package's methods that are served by torch."""
    config = CONFIGS / f"{name}.cfg"
    return Method(name, fitting=fitting, config=config, requirements=NEURAL_NEEDS)


def saved_entries(saved: State) -> Entries:
    """Formats 1 and 2 have no rows by case."""
    names = (name for name in Entries._fields if f"table_{name}" in saved.arrays)
    return Entries(**{name: saved.arrays[f"table_{name}"] for name in names})


def _model_state(saved: State) -> State:
    arrays = {name: a for name, a in saved.arrays.items() if not name.startswith("table_")}
    return State(arrays, saved.settings["model"], saved.format)


def check_table(table: Table, saved: State, *, every_word: bool = False) -> None:
    """Refuse a table other than the one that a model was saved with.

    every_word (bool): Look at all of its words, and not only the fingerprint's sample.
    """
    entries, expected = saved_entries(saved), saved.settings["table"]
    found = table.fingerprint(entries.keys)
    last = max(entries.rows.max(), entries.cased.max(initial=0))
    same = found["digest"] == expected["digest"] and last < len(table.data)
    if not same or (every_word and not table.has_all(entries)):
        made_for, given = (
            "'{name}' ({shape[0]:,} rows of {shape[1]}, fingerprint {digest})".format(**each)
            for each in (expected, found)
        )
        raise TableError(
            f"This oov_vectors model was made for the vector table {made_for}, but the "
            f"pipeline has {given}. Use the first table, or add a new oov_vectors "
            "component (or run `spacy-oov fit`) for the second."
        )


def _registered() -> dict[str, Callable[[], Method]]:
    """A method's function is told from the registry's others by its annotation."""
    return {
        name: function
        for name, function in registry.misc.get_all().items()
        if getattr(function, "__annotations__", {}).get("return") in (Method, "Method")
    }


def _short_name(registered: str) -> str:
    return found["name"] if (found := _VERSIONED.fullmatch(registered)) else registered


def method_names() -> list[str]:
    return list(dict.fromkeys(map(_short_name, _registered())))


def get_method(method: str | Method) -> Method:
    """Resolve a registered name, or a short one such as 'fusion', with default settings."""
    if isinstance(method, Method):
        return method
    for name in (f"spacy_oov.{method}.v1", method):
        if registry.has("misc", name) and isinstance(found := registry.misc.get(name)(), Method):
            return replace(found, registered=method)
    matches = [m for m in map(_VERSIONED.fullmatch, _registered()) if m and m["name"] == method]
    if not matches:
        raise ConfigError(
            f"There is no method {method!r}. Choose from: {', '.join(method_names())}. Another "
            "package's method needs that package to be installed."
        )
    if len({match["package"] for match in matches}) > 1:
        names = ", ".join(match[0] for match in matches)
        raise ConfigError(f"Several packages have a method {method!r}. Name one of: {names}.")
    return get_method(max(matches, key=lambda match: int(match["version"]))[0])
