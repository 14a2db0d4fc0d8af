"""The networks as registered Thinc models. Torch is imported only when one is built."""

from typing import Any, Literal

from spacy.util import registry
from thinc.api import Model


@registry.architectures("spacy_oov.Subword.v1")
def build_subword_v1(
    width: int,
    min_n: int,
    max_n: int,
    min_count: int,
    max_units: int,
    lexicon_units: Literal["none", "ngrams", "words"],
) -> Model[Any, Any]:
    """The mean of n-gram vectors, for `kesub` and `bos`.

    min_count (int): Keep the n-grams that this many words have, up to `max_units`.
    lexicon_units (str): What the lexicon adds: nothing; its n-grams; or those and a
        unit for each of its whole words.
    """
    from ..imputers.ngrams import Shape
    from .network import wrap
    from .subword import SubwordNetwork

    return wrap(SubwordNetwork(width, Shape(min_n, max_n), min_count, max_units, lexicon_units))


@registry.architectures("spacy_oov.Mimick.v1")
def build_mimick_v1(width: int, embedding: int, hidden: int) -> Model[Any, Any]:
    from .characters import Mimick
    from .network import wrap

    return wrap(Mimick(width, embedding, hidden))


@registry.architectures("spacy_oov.GWR.v1")
def build_gwr_v1(width: int, embedding: int, filters: list[int], highways: int) -> Model[Any, Any]:
    """filters (list): How many filters there are of width 1, 2, and so on."""
    from .characters import GWR
    from .network import wrap

    return wrap(GWR(width, embedding, filters, highways))


@registry.architectures("spacy_oov.LSTMDef.v1")
def build_lstm_def_v1(width: int, hidden: int, depth: int, length: int) -> Model[Any, Any]:
    """length (int): The most words that are read of a word's definitions."""
    from .definitions import DefinitionReader
    from .network import wrap

    return wrap(DefinitionReader(width, hidden, depth, length))


@registry.architectures("spacy_oov.LOVE.v1")
def build_love_v1(width: int, pieces: int) -> Model[Any, Any]:
    """pieces (int): The size of the WordPiece vocabulary."""
    from .form import PositionalForm
    from .network import wrap
    from .reading import ReadingNetwork

    return wrap(ReadingNetwork(PositionalForm(width, pieces), pieces))


@registry.architectures("spacy_oov.HiCE.v1")
def build_hice_v1(width: int, filters: int, hidden: int, heads: int, depth: int) -> Model[Any, Any]:
    """filters (int): The character CNN's filters of each width."""
    from .form import ConvolutionalForm
    from .network import wrap
    from .reading import ReadingNetwork

    context = {"hidden": hidden, "heads": heads, "depth": depth, "linear_path": False}
    return wrap(ReadingNetwork(ConvolutionalForm(width, filters), context=context))


@registry.architectures("spacy_oov.Reading.v1")
def build_reading_v1(
    width: int,
    pieces: int,
    hidden: int,
    heads: int,
    depth: int,
    linear_path: bool,
    similar: int,
    index_words: int,
    beta: float,
    adjacent: bool = False,
    transformer: str | None = None,
) -> Model[Any, Any]:
    """LOVE's form encoder, HiCE's context encoder and similar contexts, mixed by Eq. 7.

    similar (int): 0 gives the paper's ablation.
    transformer (str): A pretrained model that also reads each sentence.
    """
    from .form import PositionalForm
    from .network import wrap
    from .reading import ReadingNetwork

    context = {"hidden": hidden, "heads": heads, "depth": depth}
    context |= {"linear_path": linear_path, "adjacent": adjacent}
    network = ReadingNetwork(
        PositionalForm(width, pieces), pieces, context,
        similar=similar, index_words=index_words, beta=beta, transformer=transformer,
    )  # fmt: skip
    return wrap(network)


@registry.architectures("spacy_oov.Fusion.v1")
def build_fusion_v1(
    width: int, hidden: int, min_n: int, max_n: int, max_units: int
) -> Model[Any, Any]:
    """The parts that `fit` adds to `fusion`. They are run by `imputers.fusion`, not by Thinc.

    hidden (int): The width of the network that reshapes a draft.
    max_units (int): The most n-grams, of `min_n` to `max_n` characters, that get a vector.
    """
    from ..imputers.ngrams import Shape
    from .fusion import FusionNetwork
    from .network import wrap

    return wrap(FusionNetwork(width, hidden, Shape(min_n, max_n), max_units))
