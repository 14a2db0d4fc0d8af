"""Cuts the context of a word out of a tokenised text."""

import sys
from collections.abc import Sequence
from typing import Any, cast

from numpy.typing import NDArray

from ..types import Context
from .normalize import variant_key

#: Tokens kept on each side of a word.
WINDOW = 12
#: The most contexts that one word is imputed from.
MAX_CONTEXTS = 10


class Orths(Sequence[str]):
    """Tokens by their hashes, which is all that most readers of a context need."""

    __slots__ = ("keys", "strings")

    def __init__(self, keys: list[int], strings: Any) -> None:
        self.keys, self.strings = keys, strings

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, at: Any) -> Any:
        keys = self.keys[at]
        return Orths(keys, self.strings) if isinstance(at, slice) else self.strings[keys]


def sides[Tokens: Sequence[Any] | NDArray[Any]](
    tokens: Tokens, at: int, start: int = 0, end: int = sys.maxsize
) -> tuple[Tokens, Tokens]:
    """Cut the window on each side of a place, out of strings, ids or positions.

    start, end (int): The bounds of its sentence.
    """
    left, right = tokens[max(at - WINDOW, start) : at], tokens[at + 1 : min(at + 1 + WINDOW, end)]
    return cast(Tokens, left), cast(Tokens, right)


def window(tokens: Sequence[str], at: int) -> Context:
    left, right = sides(tokens, at)
    return Context(tuple(left), tuple(right))


def context_in(tokens: Sequence[str], word: str) -> Context:
    """Return the context of the word's first occurrence, with the others taken out.

    If the word does not occur, it is taken to belong in the middle.
    """
    target, tokens = variant_key(word), list(filter(str.strip, tokens))
    matches = [variant_key(token) == target for token in tokens]
    others = [token for token, match in zip(tokens, matches, strict=True) if not match]
    at = matches.index(True) if any(matches) else len(others) // 2
    return window([*others[:at], word, *others[at:]], at)
