"""Fits any method's network, stage by stage, and exports it as a model."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

import torch
from catalogue import RegistryError
from pydantic import ValidationError
from thinc.api import ConfigValidationError

from ...errors import ConfigError
from ...table import Table, centred_cosines
from ...types import Model
from ..calibration import Calibration
from ..data.resources import Resources, Sources
from ..neural.device import get_device
from ..neural.imputer import NeuralImputer, build_network, predict
from ..neural.network import Network, Query
from .kept import Shelf
from .recipe import Recipe
from .trainer import Stage, Trainer


def calibrate(network: Network, resources: Resources) -> Calibration:
    """Learn a trained network's confidence from the held-out words."""
    table, (words, rows) = resources.table, resources.held_out
    raw = predict(network.eval(), Query(words))
    return Calibration.fit(table, raw, centred_cosines(table, raw.vectors, rows))


def export_network(network: Network, resources: Resources, config: dict[str, Any]) -> Model:
    """Serve the network itself, on the CPU."""
    calibration = calibrate(network, resources)
    network.move(torch.device("cpu"))
    return NeuralImputer(config, network, calibration)


class Fitting(NamedTuple):
    """What a method declares about its training."""

    #: The class that its config's [model] block must build.
    network: type[Network]
    #: By the `kind` that a config's [stages.NAME] block gives.
    stages: Mapping[str, type[Stage]]
    #: Makes the served model from the trained network, the data and the [model] block.
    export: Callable[[Any, Any, dict[str, Any]], Model] = export_network
    #: Splits the table's words, and gives the stages the lexicon and the corpus.
    data: type[Resources] = Resources


class Fit:
    """A recipe with its sources. Making one checks the config and the options."""

    def __init__(self, recipe: Recipe, sources: Sources, gpu_id: int = -1) -> None:
        self.recipe, self.sources, self.device = recipe, sources, get_device(gpu_id)
        if recipe.method.fitting is None:
            raise ConfigError(f"The method '{recipe.method.name}' has nothing to fit.")
        self.fitting: Fitting = resolve_name(recipe.method.fitting)
        stages = {name: self._stage(name, block) for name, block in recipe.config["stages"].items()}
        self.stages = {name: stage for name, stage in stages.items() if stage.applies(sources)}
        network = self._network()
        for stage in self.stages.values():
            stage.check(network)
        #: Which of 'lexicon' and 'corpus' it reads.
        self.reads = set(network.reads).union(*(s.reads(sources) for s in self.stages.values()))
        sources.require(self.reads)
        self.depends_on = self.reads.union(self.fitting.data.reads_if_given)

    def run(
        self,
        table: Table,
        checkpoint: Path | None,
        banned: Collection[str] = (),
        shared: tuple[Path, str] | None = None,
    ) -> tuple[Model, dict[str, list[float]]]:
        """Return the model, and the held-out score after each epoch of each stage.

        checkpoint (Path): Where to resume from and save to. Remove it once the model is saved.
        banned (set): The variant keys of words to make no example of.
        shared (tuple): A folder where fits share stages, and a key for the table and the data.
        """
        config, seed = self.recipe.config, self.recipe.config["fit"]["seed"]
        resources = self.fitting.data(self.sources, table, seed, banned, self.recipe.earlier)
        torch.manual_seed(seed)
        network = self._network()
        network.pipeline = self.sources.nlp
        network.bind(resources.table, network.prepare(resources))
        network.move(self.device)
        shelf = Shelf(*shared) if shared else None
        scores = Trainer(network, resources, seed, checkpoint, shelf).train(self.stages)
        return self.fitting.export(network, resources, config["model"]), scores

    def _network(self) -> Network:
        try:
            network = build_network(self.recipe.config["model"], self.sources.table.width)
        except (ConfigValidationError, RegistryError) as error:
            raise ConfigError(f"The config's [model] block is wrong: {error}") from error
        if not isinstance(network, self.fitting.network):
            name = self.recipe.method.name
            raise ConfigError(f"The config's [model] is not one for the method '{name}'.")
        return network

    def _stage(self, name: str, block: dict[str, Any]) -> Stage:
        settings, kinds = dict(block), self.fitting.stages
        kind = settings.pop("kind", None)
        if kind not in kinds:
            raise ConfigError(
                f"[stages.{name}] has the kind {kind!r}. Choose from: {', '.join(kinds)}."
            )
        try:
            return kinds[kind](**settings)
        except ValidationError as error:
            raise ConfigError(f"The config's [stages.{name}] block is wrong: {error}") from error
