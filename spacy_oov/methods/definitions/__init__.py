"""`lstm-def` (Bahdanau et al. 2017), which reads a word's definition."""

from typing import TYPE_CHECKING

from spacy.util import registry

from ..registry import Method, neural_method

if TYPE_CHECKING:
    from ..neural.network import Network


@registry.misc("spacy_oov.lstm-def.v1")
def lstm_def() -> Method:
    return neural_method("lstm-def", "spacy_oov.methods.training.imitate:FITTING")


@registry.architectures("spacy_oov.LSTMDef.v1")
def build_lstm_def_v1(
    width: int, hidden: int, depth: int, length: int, ending: int = 0
) -> "Network":
    """length (int): The most words that are read of a word's definitions.
    ending (int): A word with no definition takes that of a word this many letters shorter,
        at most, as a plural may.
    """
    from .network import DefinitionReader

    return DefinitionReader(width, hidden, depth, length, ending)
