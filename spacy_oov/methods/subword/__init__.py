"""`kesub` (Kim, Kim and Lee 2020) and `bos` (Zhao et al. 2018): means of n-gram vectors."""

from typing import TYPE_CHECKING, Literal

from spacy.util import registry

from ...errors import ConfigError
from ..registry import CONFIGS, Method

if TYPE_CHECKING:
    from ..neural.network import Network


def _method(name: str) -> Method:
    parts = f"{__name__}.imputer:Subword", f"{__name__}.train.fitting:FITTING"
    return Method(name, *parts, config=CONFIGS / f"{name}.cfg")


@registry.misc("spacy_oov.kesub.v1")
def kesub() -> Method:
    return _method("kesub")


@registry.misc("spacy_oov.bos.v1")
def bos() -> Method:
    return _method("bos")


@registry.architectures("spacy_oov.Subword.v1")
def build_subword_v1(
    width: int,
    min_n: int,
    max_n: int,
    min_count: int,
    max_units: int,
    lexicon_units: Literal["none", "ngrams", "words"],
    phrase_words: float = 0.0,
) -> "Network":
    """The mean of n-gram vectors.

    min_count (int): Keep the n-grams that this many words have, up to `max_units`.
    lexicon_units (str): What the lexicon adds: nothing; its n-grams; or those and a
        unit for each of its whole words.
    phrase_words (float): The share of a phrase's vector that the mean of its words' rows makes.
    """
    if not 0 <= phrase_words <= 1:
        raise ConfigError(f"phrase_words is {phrase_words}. Set it between 0 and 1.")
    from .ngrams import Shape
    from .train.network import SubwordNetwork

    return SubwordNetwork(width, Shape(min_n, max_n), min_count, max_units, lexicon_units)
