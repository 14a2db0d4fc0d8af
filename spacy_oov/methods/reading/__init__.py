"""`reading` (Zhuang et al. 2023), and its two parts as methods: `love` and `hice`."""

from typing import TYPE_CHECKING

from spacy.util import registry

from ..registry import Method, neural_method

if TYPE_CHECKING:
    from ..neural.network import Network

_FITTING = f"{__name__}.train.fitting:FITTING"


@registry.misc("spacy_oov.reading.v1")
def reading() -> Method:
    return neural_method("reading", _FITTING)


@registry.misc("spacy_oov.love.v1")
def love() -> Method:
    return neural_method("love", _FITTING)


@registry.misc("spacy_oov.hice.v1")
def hice() -> Method:
    return neural_method("hice", _FITTING)


@registry.architectures("spacy_oov.LOVE.v1")
def build_love_v1(width: int, pieces: int) -> "Network":
    """pieces (int): The size of the WordPiece vocabulary."""
    from .form import PositionalForm
    from .network import ReadingNetwork

    return ReadingNetwork(PositionalForm(width, pieces), pieces)


@registry.architectures("spacy_oov.HiCE.v1")
def build_hice_v1(
    width: int,
    filters: int,
    hidden: int,
    heads: int,
    depth: int,
    dropout: float = 0.1,
    start_as_mean: bool = False,
    unit_parts: bool = True,
    hyphenate: bool = False,
) -> "Network":
    """filters (int): The character CNN's filters of each width.
    start_as_mean (bool): Start the context encoder as the mean of the context's vectors.
    unit_parts (bool): Scale the form and the context to length 1 before they are mixed.
    hyphenate (bool): Read a phrase as its hyphenated form.
    """
    from .form import ConvolutionalForm
    from .network import ReadingNetwork

    context = {"hidden": hidden, "heads": heads, "depth": depth, "linear_path": False}
    start = {"dropout": dropout, "start_as_mean": start_as_mean}
    form = ConvolutionalForm(width, filters)
    return ReadingNetwork(form, context=context | start, unit_parts=unit_parts, hyphenate=hyphenate)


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
    unit_parts: bool = True,
    dropout: float = 0.1,
    least_index: int = 0,
    similar_limit: float | None = None,
) -> "Network":
    """LOVE's form encoder, HiCE's context encoder and similar contexts, mixed by Eq. 7.

    similar (int): 0 gives the paper's ablation.
    transformer (str): A pretrained model that also reads each sentence.
    unit_parts (bool): Scale Eq. 7's three vectors to length 1 before they are mixed.
    least_index (int): A corpus with fewer of the table's words gives no similar contexts.
    similar_limit (float): The most that they may weigh, beside 1 for the word's own contexts.
    """
    from .form import PositionalForm
    from .network import ReadingNetwork, Retrieval

    context = {"hidden": hidden, "heads": heads, "depth": depth, "dropout": dropout}
    context |= {"linear_path": linear_path, "adjacent": adjacent}
    return ReadingNetwork(
        PositionalForm(width, pieces), pieces, context,
        retrieval=Retrieval(similar, index_words, beta, least_index, similar_limit),
        transformer=transformer, unit_parts=unit_parts,
    )  # fmt: skip
