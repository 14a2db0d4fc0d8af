"""Finds the contexts of a Doc's unknown tokens."""

from collections import defaultdict

from spacy.tokens import Doc, Token

from ..text.contexts import MAX_CONTEXTS, WINDOW
from ..text.normalize import fold
from ..types import Context


def doc_contexts(doc: Doc, tokens: list[Token]) -> list[list[Context]]:
    """Return each token's own context, followed by others of its word in the Doc."""
    own = [_window(doc, token.i) for token in tokens]
    words = [fold(token.text) for token in tokens]
    by_word = defaultdict(list)
    for word, context in zip(words, own, strict=True):
        by_word[word].append(context)
    result = []
    for word, context in zip(words, own, strict=True):
        spread = by_word[word][:: 1 + (len(by_word[word]) - 1) // MAX_CONTEXTS]
        others = [other for other in spread if other is not context]
        result.append([context, *others[: MAX_CONTEXTS - 1]])
    return result


def _window(doc: Doc, at: int) -> Context:
    """Take the tokens around one, as far as its sentence's ends if those are set."""
    start, end = at, at + 1
    while start > max(at - WINDOW, 0) and not doc[start].is_sent_start:
        start -= 1
    while end < min(at + 1 + WINDOW, len(doc)) and not doc[end].is_sent_start:
        end += 1
    left, right = doc[start:at], doc[at + 1 : end]
    return Context([token.text for token in left], [token.text for token in right], doc[at])
