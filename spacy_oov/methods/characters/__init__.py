"""`mimick` (Pinter et al. 2017) and `gwr` (Kim et al. 2018), which read characters."""

from typing import TYPE_CHECKING

from spacy.util import registry

from ..registry import Method, neural_method

if TYPE_CHECKING:
    from ..neural.network import Network

_FITTING = "spacy_oov.methods.training.imitate:FITTING"


@registry.misc("spacy_oov.mimick.v1")
def mimick() -> Method:
    return neural_method("mimick", _FITTING)


@registry.misc("spacy_oov.gwr.v1")
def gwr() -> Method:
    return neural_method("gwr", _FITTING)


@registry.architectures("spacy_oov.Mimick.v1")
def build_mimick_v1(width: int, embedding: int, hidden: int, hyphenate: bool = False) -> "Network":
    """hyphenate (bool): Read a phrase as its hyphenated form."""
    from .network import Mimick

    return Mimick(width, embedding, hidden, hyphenate)


@registry.architectures("spacy_oov.GWR.v1")
def build_gwr_v1(
    width: int, embedding: int, filters: list[int], highways: int, hyphenate: bool = False
) -> "Network":
    """filters (list): How many filters there are of width 1, 2, and so on.
    hyphenate (bool): Read a phrase as its hyphenated form.
    """
    from .network import GWR

    return GWR(width, embedding, filters, highways, hyphenate)
