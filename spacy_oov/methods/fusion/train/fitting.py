"""How `fusion` is fitted."""

from typing import Any

import torch

from ...training.fit import Fitting
from ..imputer import Fusion
from ..rereading import Rereading
from .expert_stages import FitContextMap, FitReshape, FitResidual
from .gate_stages import FitContextGate, FitExpertGate
from .network import FusionNetwork
from .rereading_stage import FitRereading, RereadingNetwork, RereadingResources
from .resources import FusionResources


def export(network: FusionNetwork, resources: FusionResources, config: dict[str, Any]) -> Fusion:
    return resources.export(network)


def export_rereading(
    network: RereadingNetwork, resources: FusionResources, config: dict[str, Any]
) -> Rereading:
    network.move(torch.device("cpu"))
    return Rereading(resources.export(network), network.rereading.numpy(), network.transformer)


FITTING = Fitting(
    FusionNetwork,
    {
        "reshape": FitReshape,
        "residual": FitResidual,
        "expert_gate": FitExpertGate,
        "context_map": FitContextMap,
        "context_gate": FitContextGate,
    },
    export,
    FusionResources,
)
REREADING = Fitting(
    RereadingNetwork,
    {**FITTING.stages, "rereading": FitRereading},
    export_rereading,
    RereadingResources,
)
