"""How `reading`, `love` and `hice` are fitted."""

from ...training.fit import Fitting
from ...training.imitate import Imitate
from ..network import ReadingNetwork
from .stages import Contrast, TuneMixing

FITTING = Fitting(
    ReadingNetwork, {"contrast": Contrast, "tune_mixing": TuneMixing, "imitate": Imitate}
)
