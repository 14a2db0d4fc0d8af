"""Finds the contexts of a Doc's unknown tokens."""

from collections import defaultdict

from spacy.attrs import ORTH, SENT_START
from spacy.tokens import Doc, Token

from ..text.contexts import MAX_CONTEXTS, WINDOW
from ..text.normalize import fold
from ..types import Context


def doc_contexts(doc: Doc, tokens: list[Token], sentences: bool) -> list[list[Context]]:
    """Return each token's own context, followed by others of its word in the Doc.

    sentences (bool): Whether a context ends with its sentence, where that is marked.
    """
    if not tokens:
        return []
    text_of, orths = doc.vocab.strings.__getitem__, doc.to_array(ORTH).tolist()
    starts = (doc.to_array(SENT_START) == 1).tobytes() if sentences else b""
    by_word: dict[str, list[Context]] = defaultdict(list)
    own = []
    for token in tokens:
        at = token.i
        first = max(at - WINDOW, 0)
        start = max(starts.rfind(1, first, at + 1), first)
        end = starts.find(1, at + 1, at + 1 + WINDOW)
        left, right = orths[start:at], orths[at + 1 : end if end > 0 else at + 1 + WINDOW]
        context = Context(list(map(text_of, left)), list(map(text_of, right)), token)
        same = by_word[fold(token.text)]
        same.append(context)
        own.append((context, same))
    result = []
    for context, same in own:
        spread = same[:: 1 + (len(same) - 1) // MAX_CONTEXTS]
        others = [other for other in spread if other is not context]
        result.append([context, *others[: MAX_CONTEXTS - 1]])
    return result
