"""Finds the contexts of a Doc's unknown tokens."""

from collections import defaultdict

from spacy.tokens import Doc, Token

from ..text.contexts import MAX_CONTEXTS, WINDOW
from ..text.normalize import fold
from ..types import Context


def doc_contexts(doc: Doc, tokens: list[Token], sentences: bool) -> list[list[Context]]:
    """Return each token's own context, followed by others of its word in the Doc.

    sentences (bool): Whether a context ends with its sentence, where that is marked.
    """
    by_word: dict[str, list[Context]] = defaultdict(list)
    own = []
    for token in tokens:
        context = Context((), ()) if token.is_space else _window(doc, token, sentences)
        same = by_word[fold(token.text)]
        same.append(context)
        own.append((context, same))
    result = []
    for context, same in own:
        spread = same[:: 1 + (len(same) - 1) // MAX_CONTEXTS]
        others = [other for other in spread if other is not context]
        result.append([context, *others[: MAX_CONTEXTS - 1]])
    return result


def _window(doc: Doc, token: Token, sentences: bool) -> Context:
    """Take the tokens on each side, other than whitespace."""
    left: list[str] = []
    right: list[str] = []
    other = token
    for at in range(token.i - 1, -1, -1):
        if len(left) == WINDOW or (sentences and other.is_sent_start):
            break
        if not (other := doc[at]).is_space:
            left.append(other.text)
    for at in range(token.i + 1, len(doc)):
        other = doc[at]
        if len(right) == WINDOW or (sentences and other.is_sent_start):
            break
        if not other.is_space:
            right.append(other.text)
    return Context(left[::-1], right, token)
