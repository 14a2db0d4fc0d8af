"""Fits a method's network, stage by stage, and exports it as a model."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import torch
from catalogue import RegistryError
from pydantic import ValidationError
from thinc.api import ConfigValidationError

from ..data.resources import Resources
from ..data.splits import centred_cosines
from ..errors import ConfigError
from ..imputers.calibration import Calibration
from ..imputers.fusion.imputer import Fusion
from ..imputers.subword import Subword
from ..neural.device import get_device
from ..neural.fusion import FusionNetwork
from ..neural.imputer import NeuralImputer, build_network, predict
from ..neural.network import Query
from ..neural.subword import SubwordNetwork
from ..types import Model
from .fusion.experts import FitContextMap, FitReshape, FitResidual
from .fusion.fold import fusion_parts
from .fusion.gates import FitContextGate, FitExpertGate
from .gradient import Imitate
from .kesub import LeastSquares, Relate
from .reading import Contrast, TuneMixing
from .recipe import Recipe
from .trainer import Stage, Trainer

STAGES: dict[str, type[Stage]] = {
    "least_squares": LeastSquares,
    "relate": Relate,
    "imitate": Imitate,
    "contrast": Contrast,
    "tune_mixing": TuneMixing,
    "reshape": FitReshape,
    "residual": FitResidual,
    "expert_gate": FitExpertGate,
    "context_map": FitContextMap,
    "context_gate": FitContextGate,
}
_EXPORTED_AS: dict[type, type] = {SubwordNetwork: Subword, FusionNetwork: Fusion}


def fit_model(
    recipe: Recipe, resources: Resources, checkpoint: Path, gpu_id: int = -1
) -> tuple[Model, dict[str, list[float]]]:
    """Return the model, and the held-out score after each epoch of each stage.

    checkpoint (Path): Where to resume from and save to. Remove it once the model is saved.
    """
    config, table, device = recipe.config, resources.table, get_device(gpu_id)
    stages = {name: _read_stage(name, block) for name, block in config["stages"].items()}
    stages = {name: stage for name, stage in stages.items() if stage.applies(resources.sources)}
    torch.manual_seed(config["fit"]["seed"])
    try:
        network = build_network(config["model"], table.width)
    except (ConfigValidationError, RegistryError) as error:
        raise ConfigError(f"The config's [model] block is wrong: {error}") from error
    exported = _EXPORTED_AS.get(type(network), NeuralImputer)
    if exported is not resolve_name(recipe.method.model):
        raise ConfigError(f"The config's [model] is not one for the method '{recipe.method.name}'.")
    network.pipeline = resources.sources.nlp
    network.bind(table, network.prepare(resources))
    network.move(device)
    scores = Trainer(network, resources, config["fit"]["seed"], checkpoint).train(stages)
    if isinstance(network, FusionNetwork):
        return fusion_parts(network, resources)[1].export(network), scores

    raw = predict(network.eval(), Query(resources.held_out.words))
    calibration = Calibration.fit(
        table, raw, centred_cosines(table, raw.vectors, resources.held_out.rows)
    )
    network.move(torch.device("cpu"))
    model: Model = NeuralImputer(config["model"], network, calibration)
    if isinstance(network, SubwordNetwork):
        model = Subword(network.export(), calibration)
    return model, scores


def _read_stage(name: str, block: dict[str, Any]) -> Stage:
    settings = dict(block)
    kind = settings.pop("kind", None)
    if kind not in STAGES:
        raise ConfigError(
            f"[stages.{name}] has the kind {kind!r}. Choose from: {', '.join(STAGES)}."
        )
    try:
        return STAGES[kind](**settings)
    except ValidationError as error:
        raise ConfigError(f"The config's [stages.{name}] block is wrong: {error}") from error
