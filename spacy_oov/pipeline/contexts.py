"""Finds the contexts of a Doc's unknown tokens."""

from bisect import bisect_left
from collections import defaultdict
from operator import attrgetter

from spacy.tokens import Doc, Token

from ..text.contexts import MAX_CONTEXTS, WINDOW
from ..text.normalize import fold
from ..types import Context


def doc_contexts(doc: Doc, tokens: list[Token], sentences: bool) -> list[list[Context]]:
    """Return each token's own context, followed by others of its word in the Doc.

    sentences (bool): Whether a context ends with its sentence, where that is marked.
    """
    every = [t for t in doc if not t.is_space or t.is_sent_start] if tokens else []
    by_word: dict[str, list[Context]] = defaultdict(list)
    own = []
    for token in tokens:
        at = bisect_left(every, token.i, key=attrgetter("i"))
        context = Context((), ()) if token.is_space else _window(every, at, sentences)
        same = by_word[fold(token.text)]
        same.append(context)
        own.append((context, same))
    result = []
    for context, same in own:
        spread = same[:: 1 + (len(same) - 1) // MAX_CONTEXTS]
        others = [other for other in spread if other is not context]
        result.append([context, *others[: MAX_CONTEXTS - 1]])
    return result


def _window(tokens: list[Token], at: int, sentences: bool) -> Context:
    first = max(at - WINDOW, 0)
    around, at = tokens[first : at + 1 + WINDOW], at - first
    texts = [token.text for token in around]
    starts = [i for i, token in enumerate(around) if token.is_sent_start] if sentences else []
    start = max((i for i in starts if i <= at), default=0)
    end = min((i for i in starts if i > at), default=len(around))
    return Context(texts[start:at], texts[at + 1 : end], around[at])
