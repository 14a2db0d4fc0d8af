"""How `fusion` is fitted."""

from typing import Any

from ...training.fit import Fitting
from ..imputer import Fusion
from .expert_stages import FitContextMap, FitReshape, FitResidual
from .gate_stages import FitContextGate, FitExpertGate
from .network import FusionNetwork
from .resources import FusionResources


def export(network: FusionNetwork, resources: FusionResources, config: dict[str, Any]) -> Fusion:
    return resources.export(network)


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
