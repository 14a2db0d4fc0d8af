"""Keeps imputed vectors out of the table when tokens are merged.

spaCy writes a merged span's vector into the shared table, where every later Doc and every
model reads it. So the merge runs on plain spaCy's vectors, and the mean that includes the
imputed ones is kept on the Doc alone.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import cache, wraps
from statistics import fmean
from typing import Any, NamedTuple, Protocol

import numpy as np
from spacy.tokens import Doc, Span, Token, _retokenize
from thinc.api import to_numpy

from ..rows import Merge, Merges, checksum, merge_of
from . import records
from .records import MERGED, MERGED_KNOWN, Record, table_key


class DocHooks(Protocol):
    merges: Merges

    def record(self, token: Token) -> Record | None: ...

    def lifted(self, doc: Doc) -> AbstractContextManager[None]: ...


class _Planned(NamedTuple):
    """A span of several tokens, before it is merged."""

    #: Where its token will be, and the offsets of its parts.
    place: int
    offsets: list[int]
    #: With the orth still to be filled in.
    record: Record
    #: What spaCy writes to the table, and whether it will.
    plain: Any
    is_new: bool
    has_unknown: bool


@cache
def install(hooks_of: Callable[[Doc], DocHooks | None]) -> None:
    """Wrap the function behind `retokenizer.merge`. A Doc without our hooks is not affected."""
    merge = _retokenize._merge  # type: ignore[attr-defined]

    @wraps(merge)
    def merge_plainly(doc: Doc, merges: list[tuple[Span, Any]]) -> Any:
        hooks = hooks_of(doc)
        if hooks is None:
            return merge(doc, merges)
        plans, fresh, removed = [], [], 0
        for span, attrs in sorted(merges, key=lambda pair: pair[0].start):
            parts = list(map(hooks.record, span))
            if len(span) > 1:
                plans.append(_plan(span, parts, span.start - removed))
            removed += len(span) - 1
            # A span keeps its vector once that has been read.
            fresh.append((doc[span.start : span.end] if any(parts) else span, attrs))
        with hooks.lifted(doc):
            result = merge(doc, fresh)
        for plan in plans:
            _keep(doc[plan.place], plan, hooks.merges)
        return result

    _retokenize._merge = merge_plainly  # type: ignore[attr-defined]


def _plan(span: Span, parts: list[Record | None], place: int) -> _Planned:
    vocab: Any = span.vocab
    vector = to_numpy(sum(token.vector for token in span) / len(span))
    confidence = fmean(part.confidence if part else 1 for part in parts)
    kind = MERGED if any(part and part.is_imputed for part in parts) else MERGED_KNOWN
    return _Planned(
        place,
        [token.idx for token in span],
        Record(0, vector if vector.any() else None, confidence, kind),
        sum(vocab.get_vector(table_key(token)) for token in span) / len(span),
        is_new=not vocab.get_vector(span.text).any(),
        has_unknown=any(part and part.kind != MERGED_KNOWN for part in parts),
    )


def _keep(token: Token, plan: _Planned, merges: Merges) -> None:
    """Give the merged token its record, unless its text is a word of the table's own."""
    vocab: Any = token.vocab
    key, row = table_key(token), vocab.get_vector(token.orth)
    for offset in plan.offsets:
        token.doc.user_data.pop(records.key_at(offset), None)
    if plan.is_new:
        # No tokenizer makes a phrase of known words, so spaCy's row may go on serving that.
        merges[key] = Merge(checksum(row), masked=plan.has_unknown or " " not in token.text)
    # Another pipeline on this vocab, or one that was since saved, may have made the row.
    if merge_of(vocab.vectors, merges, key) or np.array_equal(to_numpy(row), to_numpy(plan.plain)):
        records.write(token, plan.record._replace(orth=token.orth))
