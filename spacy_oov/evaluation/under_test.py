"""The methods under test: baselines, registered methods and saved pipelines."""

import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spacy.util import registry

from .. import storage
from ..errors import ConfigError
from ..methods.data.resources import Sources
from ..methods.lookup import Lookup
from ..methods.registry import Method, get_method, method_names
from ..methods.shortcuts import Open, Settled
from ..methods.training.recipe import Recipe, load_recipe, recipe_names
from ..pipeline.fit import SOURCES, fit_key, inputs_key, keeping_settings, plan_fit
from ..pipeline.listing import find_component
from ..pipeline.saving import META_KEY
from ..storage import digest
from ..table import Table
from ..types import Imputer
from . import baselines

_BASELINES: dict[str, Callable[[Table], Imputer]] = {
    "zero": baselines.Baseline,
    "random": baselines.RandomVector,
    "symspell": baselines.SpellChecker,
    "symspell-table": baselines.TableSpellChecker,
    "context-mean": baselines.ContextMean,
}
#: The name of the component that BASE was saved with.
SAVED = "pipeline"


class _PlainLookup(Lookup):
    """spaCy alone knows nothing of variants."""

    def route(self, words: Sequence[str]) -> dict[int, Settled | Open]:
        rows = enumerate(self.table.list_rows(words))
        return {i: Settled([row], 1.0, "table") for i, row in rows if row >= 0}


@dataclass(frozen=True)
class MethodUnderTest:
    name: str
    #: Identifies the settings and the data, so that a stale result is never reused.
    key: str
    #: Fits or indexes the method on a table.
    build: Callable[[Table], Imputer]
    #: None for a baseline, which no pipeline can hold.
    method: Method | None = None

    def on(self, table: Table) -> Lookup:
        return (_PlainLookup if self.name == "zero" else Lookup)(table, self.build(table))


@dataclass
class MethodsUnderTest:
    """Finds the methods under test by their names.

    models (Path): Where fitted models and their checkpoints are kept.
    published (bool): Whether a method's name means its published settings.
    """

    sources: Sources
    models: Path
    published: bool = False
    gpu_id: int = -1
    #: Whether any task hides words, for which a saved pipeline is fitted again.
    hides_words: bool = False
    #: If not 0, the most epochs of any stage.
    most_epochs: int = 0

    def each_fit(self, name: str, fits: int) -> list[MethodUnderTest]:
        """Return a method once for each of so many seeds, or just once if it has none."""
        return list({each.key: each for each in (self.get(name, n) for n in range(fits))}.values())

    def get(self, name: str, later_seed: int = 0) -> MethodUnderTest:
        """name (str): A baseline, a method, a config's name or path, or 'pipeline'.
        later_seed (int): Is added to the config's seed.
        """

        def fitted(shown: str, config: str | Path) -> MethodUnderTest:
            recipe = load_recipe(config)
            recipe.config["fit"]["seed"] += later_seed
            return self._fitted(shown, recipe)

        if name in _BASELINES:
            return MethodUnderTest(name, name, _BASELINES[name])
        if name == "alacarte":
            self.sources.require(["corpus"])
            key = digest(name, self.sources.corpus_digest)
            return MethodUnderTest(
                name, key, lambda table: baselines.ALaCarte(table, self.sources.contexts)
            )
        if name == SAVED:
            return self._saved()
        if name.endswith(".cfg"):
            return fitted(Path(name).stem, Path(name))
        bundled = f"{name}-paper" if self.published else name
        bundled = bundled if bundled in recipe_names() else name.removesuffix("-default")
        if bundled in recipe_names():
            return fitted(name, bundled)
        if bundled not in method_names() and not registry.has("misc", bundled):
            names = sorted({*method_names(), *recipe_names(), *_BASELINES, "alacarte", SAVED})
            raise ConfigError(f"There is no method {name!r}. Choose from: {', '.join(names)}.")
        method = get_method(bundled)
        if method.needs_fit:
            return fitted(name, bundled)
        return MethodUnderTest(name, method.registered, method.build, method)

    def _fitted(self, name: str, recipe: Recipe, *, check: bool = True) -> MethodUnderTest:
        """check (bool): Refuse now a config that is wrong, or lacks its lexicon or corpus."""
        for stage in recipe.config["stages"].values() if self.most_epochs else ():
            stage["epochs"] = min(stage.get("epochs", 1), self.most_epochs)

        reads = plan_fit(recipe, self.sources, self.gpu_id).depends_on if check else SOURCES
        key = fit_key(recipe, self.sources, self.sources.table, reads)
        return MethodUnderTest(name, key, partial(self._fit, recipe), recipe.method)

    def _fit(self, recipe: Recipe, table: Table) -> Imputer:
        fit = plan_fit(recipe, self.sources, self.gpu_id)
        key = fit_key(recipe, self.sources, table, fit.depends_on)
        path = self.models / f"{recipe.method.name}-{key}"
        if not path.exists():
            checkpoint = path.with_name(f"{path.name}.checkpoint")
            shared = self.models, inputs_key(self.sources, table, fit.depends_on)
            model, _ = fit.run(table, checkpoint, shared=shared)
            storage.to_disk(recipe.method.save(table, model), path)
            shutil.rmtree(checkpoint, ignore_errors=True)
        return recipe.method.restore(self.sources.nlp, table, storage.from_disk(path))

    def _saved(self) -> MethodUnderTest:
        """Use the saved model, but make it again for a task that hides words it has seen."""
        nlp = self.sources.nlp
        oov = find_component(nlp)
        if oov is None:
            raise ConfigError("BASE has no oov_vectors component. Name a method with --method.")
        again = MethodUnderTest(SAVED, "", lambda table: oov.method.build(table, oov.to_state()))
        if config := nlp.meta.get(META_KEY, {}).get("config"):
            if self.hides_words:  # or else a poorer model would be scored in its place
                self.sources.require(nlp.meta[META_KEY].keys() & {"lexicon", "corpus"})
            recipe = keeping_settings(Recipe.from_text(config, "meta.json"), oov)
            again = self._fitted(SAVED, recipe, check=self.hides_words)
        return MethodUnderTest(
            SAVED,
            storage.digest_state(oov.to_state()) + again.key,
            lambda table: oov.imputer if table is self.sources.table else again.build(table),
            oov.method,
        )
