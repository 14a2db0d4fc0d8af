"""Finds the contexts of a Doc's unknown tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from spacy.attrs import IDX, IS_SPACE, LOWER, ORTH, SENT_START
from spacy.tokens import Doc, SpanGroup, Token

from ..text.contexts import MAX_CONTEXTS, Orths, sides
from ..text.normalize import variant_key
from ..types import Context

#: An empty span group, whose attrs list the offsets at which sentences started.
BOUNDARIES = "oov_boundaries"


def note_boundaries(doc: Doc, expected: bool) -> None:
    """Keep the boundaries that a Doc comes with, if the pipeline's order would not tell.

    A parser later sets others that look the same, and a DocBin keeps spans but not user data.

    expected (bool): Whether an earlier component sets them.
    """
    if doc.spans.data:
        doc.spans.pop(BOUNDARIES, None)
    if len(doc) > 1 and doc.has_annotation(SENT_START) != expected:
        starts = [token.idx for token in doc[1:] if token.is_sent_start]
        if starts or expected:
            doc.spans[BOUNDARIES] = SpanGroup(doc, name=BOUNDARIES, attrs={"starts": starts})


def same_words(tokens: Sequence[Token]) -> list[list[int]]:
    """List for each token the positions of those that are variants of it."""
    if len(tokens) < 2:
        return [[token.i] for token in tokens]
    groups: dict[str, list[int]] = {}
    own = [groups.setdefault(variant_key(token.text), []) for token in tokens]
    for token, group in zip(tokens, own, strict=True):
        group.append(token.i)
    return own


def same_word(token: Token) -> Sequence[int]:
    """The same for one token, with no loop in Python over its Doc."""
    return np.flatnonzero(token.doc.to_array(LOWER) == token.lower)  # type: ignore[return-value]


class DocContexts(Sequence[list[Context]]):
    """Each token's own context, followed by others of its word in its Doc.

    They are cut when they are asked for, since links and mentions need none, and at the
    sentence boundaries that the Doc had when it was first imputed.

    groups (list): For each token, the positions of its word.
    expected (bool): As for `note_boundaries`.
    """

    def __init__(
        self, tokens: Sequence[Token], groups: Sequence[Sequence[int]], expected: bool
    ) -> None:
        self._tokens, self._groups, self._expected = tokens, groups, expected
        self._cutters: dict[Doc, Callable[[int], Context]] = {}

    def __len__(self) -> int:
        return len(self._tokens)

    def __getitem__(self, at: Any) -> Any:
        if isinstance(at, slice):
            return list(map(self.__getitem__, range(len(self))[at]))
        token, group = self._tokens[at], self._groups[at]
        if (cut := self._cutters.get(token.doc)) is None:
            cut = self._cutters[token.doc] = _cutter(token.doc, self._expected)
        if len(group) < 2:
            return [cut(token.i)]
        spread = map(int, group[:: 1 + (len(group) - 1) // MAX_CONTEXTS])
        return list(map(cut, [token.i, *(i for i in spread if i != token.i)][:MAX_CONTEXTS]))


def _cutter(doc: Doc, expected: bool) -> Callable[[int], Context]:
    orths, strings = doc.to_array(ORTH), doc.vocab.strings
    is_space, starts = doc.to_array(IS_SPACE), _sentence_starts(doc, expected)
    if spaces := is_space.nonzero()[0].tolist():
        orths = orths[is_space == 0]
    contexts = dict.fromkeys(spaces, Context((), ()))

    def context(i: int) -> Context:
        if i not in contexts:
            sentence = bisect_right(starts, i)
            at, start, end = i, starts[sentence - 1], starts[sentence]
            if spaces:  # these become places among the tokens that are not whitespace
                at, start, end = (j - bisect_left(spaces, j) for j in (at, start, end))
            left, right = sides(orths, at, start, end)
            words = Orths(left.tolist(), strings), Orths(right.tolist(), strings)
            contexts[i] = Context(*words, doc[i])
        return contexts[i]

    return context


def _sentence_starts(doc: Doc, expected: bool) -> list[int]:
    """List the positions at which sentences start, and last the Doc's length."""
    starts, noted = [], doc.spans.get(BOUNDARIES) if doc.spans.data else None
    if noted is not None and "starts" in noted.attrs:
        starts = doc.to_array(IDX).searchsorted(noted.attrs["starts"]).tolist()
    elif expected or noted is not None:
        starts = (doc.to_array(SENT_START) == 1).nonzero()[0].tolist()
    return [0, *starts, len(doc)]
