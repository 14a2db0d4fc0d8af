"""Trains the context gate that `fusion` ships with, on several tables."""

from collections.abc import Collection, Sequence
from typing import cast

import torch

from ....table import Table
from ...data.resources import Sources
from ...neural.imputer import build_network
from ...training.fit import Fit
from ...training.recipe import load_recipe
from ...training.trainer import Run, Stage, Trainer
from ..gate import Gate
from .gate_network import GateNetwork
from .gate_stages import FitContextGate, GateData, GateRun
from .network import FusionNetwork
from .resources import FusionResources


class _OnAll(Stage):
    settings: FitContextGate

    def start(self, network: GateNetwork, resources: list[GateData]) -> Run:
        return GateRun(self.settings, network, resources)


def train_gate(
    tables: Sequence[tuple[Sources, Table]], banned: Collection[str] = (), gpu_id: int = -1
) -> Gate:
    """tables (list): Each base with its corpus, and the part of its table that may be used."""
    recipe = load_recipe("fusion-gate")
    fit, seed = Fit(recipe, tables[0][0], gpu_id), recipe.config["fit"]["seed"]
    stage, data = cast(FitContextGate, fit.stages["context_gate"]), []
    for sources, table in tables:
        torch.manual_seed(seed)
        network = cast(FusionNetwork, build_network(recipe.config["model"], table.width))
        data.append(stage.data(network, FusionResources(sources, table, seed, banned)))
    gate = network.context_gate.to(fit.device)
    on_all = _OnAll(settings=stage, epochs=stage.epochs, patience=stage.patience)
    Trainer(gate, data, seed).train({"context_gate": on_all})
    return gate.export()
