"""The methods under test: baselines, registered methods and saved pipelines."""

import hashlib
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .. import storage
from ..data.resources import Sources
from ..data.table import Table
from ..errors import ConfigError
from ..imputers import baselines
from ..imputers.lookup import Lookup
from ..imputers.methods import Method, get_method, method_names
from ..pipeline.describe import find_component
from ..storage import digest
from ..training.pipeline import META_KEY, fit_key, fit_state
from ..training.recipe import Recipe, load_recipe, recipe_names
from ..types import Imputer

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
    #: None for a baseline, which no pipeline can hold.
    method: Method | None = None

    def on(self, table: Table) -> Imputer:
        # The zero row is spaCy alone, which knows nothing of variants.
        return Lookup(table, self.build(table), variants=self.name != "zero")


@dataclass
class Subjects:
    """Makes subjects from names.

    models (Path): Where fitted models and their checkpoints are kept.
    published (bool): Whether a method's name means its published settings.
    """

    sources: Sources
    models: Path
    published: bool = False
    gpu_id: int = -1

    def get(self, name: str) -> Subject:
        """name (str): A baseline, a method, a config's name or path, or 'pipeline'."""
        if name in _BASELINES:
            return Subject(name, name, _BASELINES[name])
        if name == "alacarte":
            key = digest(name, self.sources.corpus_digest)
            return Subject(
                name, key, lambda table: baselines.ALaCarte(table, self.sources.contexts)
            )
        if name == SAVED:
            return self._saved()
        if name.endswith(".cfg"):
            return self._fitted(Path(name).stem, load_recipe(Path(name)))
        bundled = f"{name}-paper" if self.published else name
        bundled = bundled if bundled in recipe_names() else name.removesuffix("-default")
        if bundled in recipe_names():
            return self._fitted(name, load_recipe(bundled))
        if name not in method_names():
            names = sorted({*method_names(), *recipe_names(), *_BASELINES, "alacarte", SAVED})
            raise ConfigError(f"There is no method {name!r}. Choose from: {', '.join(names)}.")
        return Subject(name, name, get_method(name).build, get_method(name))

    def _fitted(self, name: str, recipe: Recipe) -> Subject:
        def build(table: Table) -> Imputer:
            path = self.models / f"{recipe.method.name}-{fit_key(recipe, self.sources, table)}"
            if not path.exists():
                checkpoint = path.with_suffix(".checkpoint")
                state, _ = fit_state(recipe, self.sources, table, checkpoint, self.gpu_id)
                storage.to_disk(state, path)
                shutil.rmtree(checkpoint, ignore_errors=True)
            return recipe.method.restore(self.sources.nlp, table, storage.from_disk(path))

        return Subject(
            name, fit_key(recipe, self.sources, self.sources.table), build, recipe.method
        )

    def _saved(self) -> Subject:
        """Use the saved model, but make it again for a task that hides words it has seen."""
        nlp = self.sources.nlp
        oov = find_component(nlp)
        if oov is None:
            raise ConfigError("BASE has no oov_vectors component. Name a method with --method.")
        again = Subject(SAVED, "", oov.method.build)
        if config := nlp.meta.get(META_KEY, {}).get("config"):
            again = self._fitted(SAVED, Recipe.from_text(config, "meta.json"))
        return Subject(
            SAVED,
            hashlib.sha256(oov.to_bytes()).hexdigest() + again.key,
            lambda table: oov.imputer if table is self.sources.table else again.build(table),
            oov.method,
        )
