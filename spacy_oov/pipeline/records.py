"""What is kept on a Doc for each token that does not simply have the table's row.

A record is in `doc.user_data`, under the token's character offset. spaCy moves such keys
along when it copies, joins or serialises Docs, and merging or splitting other tokens
leaves them in place.
"""

from collections.abc import Iterator
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import IDX, NAMES, ORTH
from spacy.strings import get_string_id
from spacy.tokens import Doc, Token
from thinc.api import to_numpy

from ..types import Floats

#: A record is of an unknown token, or of a merged one with or without an imputed part.
UNKNOWN, MERGED, MERGED_KNOWN = "unknown", "merged", "merged-known"
#: Or it is of a known token that `repair` has looked at, and left its row.
KEPT = "kept"
#: Or it is of a term that the user defined, or of a part of one.
DEFINED = "defined"
_NAME = "oov_vector"


class Record(NamedTuple):
    """Serialising turns this into a plain sequence, so read it through `Record(*...)`."""

    #: The text that this was made for, to notice when the token has changed.
    orth: int
    #: None if the token is left without one.
    vector: Floats | None
    confidence: float
    #: Formats 1 and 2 have a flag here, which counts as UNKNOWN.
    kind: str = UNKNOWN
    correction: str | None = None

    @property
    def is_imputed(self) -> bool:
        return self.vector is not None and self.kind != MERGED_KNOWN

    @property
    def is_merged(self) -> bool:
        return self.kind in (MERGED, MERGED_KNOWN)


def table_key(token: Token) -> int:
    """Return the key under which spaCy looks the token up."""
    attr = token.vocab.vectors.attr
    key: int = token.orth if attr == ORTH else getattr(token, NAMES[attr].lower())
    return key


def key_at(offset: int) -> Any:
    """Have the form of a token extension's key, which spaCy knows how to move."""
    return "._.", _NAME, offset, None


def write(token: Token, record: Record) -> None:
    token.doc.user_data[key_at(token.idx)] = tuple(record)


def read(token: Token) -> Record | None:
    stored = token.doc.user_data.get(key_at(token.idx))
    return Record(*stored) if stored and stored[0] == token.orth else None


def offsets(doc: Doc) -> Iterator[int]:
    """Yield where the Doc has records, some of which may be of tokens that are gone."""
    keys: Any = doc.user_data
    return (key[2] for key in keys if isinstance(key, tuple) and key[:2] == ("._.", _NAME))


def _tokens_at(doc: Doc, places: list[int]) -> list[int]:
    """Return the position of the token that each offset is in, or -1."""
    found: list[int] = (doc.to_array(IDX).astype(int).searchsorted(places, "right") - 1).tolist()
    return found


def read_all(doc: Doc) -> dict[int, Record]:
    """Return the records by their tokens' positions."""
    found = ((i, read(doc[i])) for i in _tokens_at(doc, list(offsets(doc))) if i >= 0)
    return {i: record for i, record in found if record}


def clear(doc: Doc) -> None:
    """Drop all records but those of merged tokens, which cannot be made again."""
    for key in list(map(key_at, offsets(doc))):
        if not Record(*doc.user_data[key]).is_merged:
            del doc.user_data[key]


def migrate_merges(doc: Doc) -> None:
    """Give each merged token a record, in a Doc that has only those of its parts.

    Formats 1 and 2 stored merged tokens so, and took the mean whenever one was read.
    """
    places, inside = sorted(offsets(doc)), dict[int, list[int]]()
    for offset, i in zip(places, _tokens_at(doc, places), strict=True):
        if i >= 0 and read(doc[i]) is None:
            inside.setdefault(i, []).append(offset - doc[i].idx)
    for i, starts in inside.items():
        token, parts = doc[i], []
        text = token.text
        for start in starts:
            part = Record(*doc.user_data[key_at(token.idx + start)])
            ends = range(start + 1, len(text) + 1)
            end = next((end for end in ends if get_string_id(text[start:end]) == part.orth), None)
            if end and part.vector is not None:
                text = text[:start] + " " * (end - start) + text[end:]
                parts.append((part.vector, part.confidence))
        if parts:
            vocab: Any = doc.vocab
            parts += [(to_numpy(vocab.get_vector(word)), 1.0) for word in text.split()]
            vectors, confidences = zip(*parts, strict=True)
            write(token, Record(token.orth, np.mean(vectors, axis=0), fmean(confidences), MERGED))
