"""`fusion`, the default: a blend of the known words that resemble a word."""

from pathlib import Path
from typing import TYPE_CHECKING

from spacy.util import registry

from ..registry import CONFIGS, NEURAL_NEEDS, Method

if TYPE_CHECKING:
    from ..neural.network import Network


@registry.misc("spacy_oov.fusion.v1")
def fusion(scorer: str | Path | None = None) -> Method:
    """scorer (Path): Weights from `spacy-oov train-scorer`, in place of the package's."""
    return Method(
        "fusion",
        model=f"{__name__}.imputer:Fusion",
        fitting=f"{__name__}.train.fitting:FITTING",
        config=CONFIGS / "fusion-fitted.cfg",
        needs_fit=False,
        settings={"scorer": scorer} if scorer else {},
    )


@registry.misc("spacy_oov.fusion-transformer.v1")
def fusion_transformer() -> Method:
    return Method(
        "fusion-transformer",
        model=f"{__name__}.rereading:Rereading",
        fitting=f"{__name__}.train.fitting:REREADING",
        config=CONFIGS / "fusion-transformer.cfg",
        requirements={"torch": NEURAL_NEEDS["torch"]},
    )


@registry.architectures("spacy_oov.Fusion.v1")
def build_fusion_v1(width: int, hidden: int, min_n: int, max_n: int, max_units: int) -> "Network":
    """The trainable form of the parts that `fit` adds.

    hidden (int): The width of the network that reshapes a draft.
    max_units (int): The most n-grams, of `min_n` to `max_n` characters, that get a vector.
    """
    from ..subword.ngrams import Shape
    from .train.network import FusionNetwork

    return FusionNetwork(width, hidden, Shape(min_n, max_n), max_units)


@registry.architectures("spacy_oov.FusionTransformer.v1")
def build_fusion_transformer_v1(
    width: int, hidden: int, min_n: int, max_n: int, max_units: int, transformer: str
) -> "Network":
    """transformer (str): The pretrained model to add, if the pipeline has none."""
    from ..subword.ngrams import Shape
    from .train.rereading_stage import RereadingNetwork

    return RereadingNetwork(width, hidden, Shape(min_n, max_n), max_units, transformer)
