"""Finds the contexts of a Doc's unknown tokens."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from spacy.attrs import IDX, IS_SPACE, LOWER, ORTH, SENT_START
from spacy.tokens import Doc, SpanGroup, Token

from ..text.contexts import MAX_CONTEXTS, sides
from ..text.normalize import variant_key
from ..types import Context

#: An empty span group, whose attrs list the offsets at which sentences started.
BOUNDARIES = "oov_boundaries"


def note_boundaries(doc: Doc, expected: bool) -> None:
    """Keep the boundaries that a Doc comes with, if the pipeline's order would not tell.

    A parser later sets others that look the same, and a DocBin keeps spans but not user data.

    expected (bool): Whether an earlier component sets them.
    """
    if doc.spans:
        doc.spans.pop(BOUNDARIES, None)
    if len(doc) > 1 and doc.has_annotation("SENT_START") != expected:
        starts = [token.idx for token in doc[1:] if token.is_sent_start]
        if starts or expected:
            doc.spans[BOUNDARIES] = SpanGroup(doc, name=BOUNDARIES, attrs={"starts": starts})


def same_words(tokens: Sequence[Token]) -> list[list[int]]:
    """List for each token the positions of those that are variants of it."""
    groups: dict[str, list[int]] = {}
    own = [groups.setdefault(variant_key(token.text), []) for token in tokens]
    for token, group in zip(tokens, own, strict=True):
        group.append(token.i)
    return own


def same_word(token: Token) -> Sequence[int]:
    """The same for one token, with no loop in Python over its Doc."""
    return np.flatnonzero(token.doc.to_array(LOWER) == token.lower)  # type: ignore[return-value]


def doc_contexts(
    doc: Doc, tokens: Sequence[Token], groups: Iterable[Sequence[int]], expected: bool
) -> list[list[Context]]:
    """Return each token's own context, followed by others of its word in the Doc.

    They are cut at the sentence boundaries that the Doc had when it was first imputed.

    groups (list): For each token, the positions of its word.
    expected (bool): As for `note_boundaries`.
    """
    if not tokens:
        return []
    orths, spaces = doc.to_array([ORTH, IS_SPACE]).T
    kept = (spaces == 0).nonzero()[0]
    orths, strings, bounds = orths[kept], doc.vocab.strings, [0, len(kept)]
    if BOUNDARIES in doc.spans and "starts" in (noted := doc.spans[BOUNDARIES].attrs):
        bounds[1:1] = doc.to_array(IDX)[kept].searchsorted(noted["starts"]).tolist()
    elif expected or BOUNDARIES in doc.spans:
        bounds[1:1] = kept.searchsorted((doc.to_array(SENT_START) == 1).nonzero()[0]).tolist()

    @cache
    def context(i: int) -> Context:
        if spaces[i]:
            return Context((), ())
        at = int(kept.searchsorted(i))
        sentence = bisect_right(bounds, at)
        left, right = sides(orths, at, bounds[sentence - 1], bounds[sentence])
        words = ([strings[orth] for orth in side.tolist()] for side in (left, right))
        return Context(next(words), next(words), doc[i])

    found = []
    for token, group in zip(tokens, groups, strict=True):
        spread = map(int, group[:: 1 + (len(group) - 1) // MAX_CONTEXTS])
        others = [i for i in spread if i != token.i][: MAX_CONTEXTS - 1]
        found.append(list(map(context, [token.i, *others])))
    return found
