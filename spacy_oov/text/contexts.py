"""Cuts the context of a word out of a tokenised text."""

from collections.abc import Sequence

from ..types import Context
from .normalize import fold

#: Tokens kept on each side of a word.
WINDOW = 12
#: The most contexts that one word is imputed from.
MAX_CONTEXTS = 10


def window(tokens: Sequence[str], at: int) -> Context:
    return Context(tuple(tokens[max(at - WINDOW, 0) : at]), tuple(tokens[at + 1 : at + 1 + WINDOW]))


def context_in(tokens: Sequence[str], word: str) -> Context:
    """Return the context of the word's first occurrence, with the others taken out.

    If the word does not occur, it is taken to belong in the middle.
    """
    target, tokens = fold(word), list(filter(str.strip, tokens))
    matches = [fold(token) == target for token in tokens]
    others = [token for token, match in zip(tokens, matches, strict=True) if not match]
    at = matches.index(True) if any(matches) else len(others) // 2
    return window([*others[:at], word, *others[at:]], at)
