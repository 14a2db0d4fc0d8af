"""How `kesub` and `bos` are fitted."""

from typing import Any

from ...data.resources import Resources
from ...training.fit import Fitting, calibrate
from ...training.imitate import Imitate
from ..imputer import Subword
from .least_squares import LeastSquares
from .network import SubwordNetwork
from .relate import Relate


def export(network: SubwordNetwork, resources: Resources, config: dict[str, Any]) -> Subword:
    calibration, share = calibrate(network, resources), config.get("phrase_words", 0)
    return Subword(resources.table, network.export(), calibration, share)


FITTING = Fitting(
    SubwordNetwork, {"least_squares": LeastSquares, "relate": Relate, "imitate": Imitate}, export
)
