"""The protocol at which methods, the component and the evaluation meet."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Token

type Floats = NDArray[np.float32]
type Ints = NDArray[np.integer[Any]]
type Arrays = dict[str, NDArray[Any]]

#: The format that models are saved in. docs/architecture.md lists the earlier ones.
FORMAT = 3
#: A term that a corpus has this often gets a row from `extend`, by default.
OFTEN = 5


class Context(NamedTuple):
    """The tokens on each side of one occurrence of a word."""

    left: Sequence[str]
    right: Sequence[str]
    #: The occurrence itself, if it is in a Doc.
    token: Token | None = None


#: For each word, the contexts in which it was seen.
type Contexts = Sequence[Sequence[Context]]


class Imputed(NamedTuple):
    """Vectors of shape (n, width), and a confidence from 0 to 1 for each."""

    vectors: Floats
    confidence: Floats


class Answers(NamedTuple):
    """As Imputed, with the word that each is a misspelling of, or None."""

    vectors: Floats
    confidence: Floats
    corrections: list[str | None]

    @classmethod
    def empty(cls, n: int, width: int) -> "Answers":
        return cls(np.zeros((n, width), np.float32), np.zeros(n, np.float32), [None] * n)


type Ask = Callable[[Sequence[str], Contexts | None], Answers]


class Evidence(NamedTuple):
    """A known word or group of words, how it was found, and its share of a vector."""

    word: str
    source: str
    weight: float

    @classmethod
    def shares(cls, words: Iterable[str], source: str, weights: Floats) -> list["Evidence"]:
        """List words of one source, with their weights scaled to sum to 1."""
        shares = (weights / max(float(weights.sum()), 1e-20)).tolist()
        return [cls(word, source, share) for word, share in zip(words, shares, strict=False)]

    def times(self, factor: float) -> "Evidence":
        return self._replace(weight=float(self.weight * factor))


class State(NamedTuple):
    """All that is saved of a model: arrays, and settings that JSON can hold."""

    arrays: Arrays
    settings: dict[str, Any]
    #: The format that it was saved in. A model's `from_state` migrates an earlier one.
    format: int = FORMAT

    def part(self, name: str) -> Arrays:
        """Return the arrays that `named` put under a name."""
        prefix, items = f"{name}.", self.arrays.items()
        return {key.removeprefix(prefix): array for key, array in items if key.startswith(prefix)}


def named(**parts: Arrays) -> Arrays:
    """Join the arrays of a model's parts."""
    return {f"{name}.{key}": array for name, part in parts.items() for key, array in part.items()}


class Imputer(Protocol):
    """Makes vectors in one table's space. Safe to call from several threads."""

    @property
    def uses_context(self) -> bool:
        """Whether contexts can change the result."""

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        """Make a vector for each word, which never depends on the other words.

        force (bool): The words may be in the table, and must not just be looked up.
        """


class Corrector(Protocol):
    """Corrects words, whether or not they have rows."""

    def doubts(self, words: Sequence[str]) -> list[bool]:
        """Whether each word has an entry in the table, and might yet be corrected."""

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        """Only the vector and confidence of a word that is corrected count."""

    def explain(self, word: str, contexts: Sequence[Context]) -> list[Evidence]: ...


@runtime_checkable
class NeedsPipeline(Protocol):
    """A model that draws on other components, such as a transformer."""

    def link(self, nlp: Language) -> None: ...


class Model(Imputer, Protocol):
    """An imputer that the component can hold: it explains itself and can be saved."""

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        """List what the word's vector is made of, in any order. Items may repeat."""

    def to_state(self) -> State:
        """Return all that the method needs, besides the table, to restore this."""
