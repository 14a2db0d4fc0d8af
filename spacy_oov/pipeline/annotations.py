"""Keeps imputed vectors on a Doc, and the hooks through which spaCy reads them.

Each unknown token has a record in `doc.user_data`, under its character offset. spaCy
moves such keys along when it copies, joins or serialises Docs, and merging or
splitting other tokens leaves them in place.
"""

import sys
from collections.abc import Iterable
from functools import partial
from typing import Any, NamedTuple, Protocol
from weakref import WeakValueDictionary

from spacy.attrs import ORTH
from spacy.tokens import Doc, Token
from spacy.vocab import Vocab
from thinc.api import get_array_module

from ..errors import ConfigError
from ..types import Floats


class Record(NamedTuple):
    """Serialising turns this into a plain sequence, so read it through `Record(*...)`."""

    #: The text that this was made for, to notice when the token has changed.
    orth: int
    #: None if the confidence is too low.
    vector: Floats | None
    confidence: float
    #: Whether trained components are to read it.
    fed: bool


class Annotator(Protocol):
    @property
    def first_free_row(self) -> int: ...

    def annotate(self, docs: list[Doc], *, again: bool = False) -> None: ...


# For tokens that turn up after the component has run, such as the halves of a split.
_annotators: WeakValueDictionary[int, Annotator] = WeakValueDictionary()


def register(vocab: Vocab, annotator: Annotator) -> None:
    _annotators[id(vocab)] = annotator


def annotator_of(doc: Doc) -> Annotator | None:
    return _annotators.get(id(doc.vocab))


def unknown_tokens(doc: Doc) -> list[Token]:
    """Return the tokens to which spaCy gives a zero vector."""
    vectors = doc.vocab.vectors
    if vectors.attr == ORTH:
        known = vectors.key2row
        return [token for token in doc if token.orth not in known]
    return [token for token in doc if not doc.vocab.has_vector(token.orth)]


def _key(offset: int) -> Any:
    """Have the form of a token extension's key, which spaCy knows how to move."""
    return "._.", "oov_vector", offset, None


def write(doc: Doc, records: Iterable[tuple[Token, Record]], first_free_row: int) -> None:
    for token, record in records:
        doc.user_data[_key(token.idx)] = tuple(record)
    _set_hooks(doc, first_free_row)


def read(token: Token) -> Record | None:
    stored = token.doc.user_data.get(_key(token.idx))
    return Record(*stored) if stored and stored[0] == token.orth else None


def attach(doc: Doc) -> Doc:
    """Restore a Doc's imputed vectors after DocBin, `from_bytes` or `from_docs`.

    If the Doc was stored without its user data, they are imputed again, which needs
    a pipeline with the component and the same vocab.
    """
    annotator = annotator_of(doc)
    if any(read(token) is None for token in unknown_tokens(doc)):
        if annotator is None:
            raise ConfigError(
                "This Doc has unknown words but no imputed vectors. Store Docs with "
                "DocBin(store_user_data=True), or read them with the vocab of a pipeline "
                "that has oov_vectors, so that they can be imputed again."
            )
        annotator.annotate([doc], again=True)
    _set_hooks(doc, annotator.first_free_row if annotator else sys.maxsize)
    return doc


def is_attached(doc: Doc) -> bool:
    return doc.user_token_hooks.get("has_vector") is _has_vector


def detach(doc: Doc) -> Doc:
    """Remove the hooks and keep the records."""
    if is_attached(doc):
        del doc.user_token_hooks["vector"], doc.user_token_hooks["has_vector"]
    return doc


def _set_hooks(doc: Doc, first_free_row: int) -> None:
    # A Doc from `Span.as_doc` shares its parent's dict.
    hooks: dict[str, Any] = {"vector": partial(_vector, first_free_row), "has_vector": _has_vector}
    doc.user_token_hooks = doc.user_token_hooks | hooks
    doc.vector = doc.vector_norm = None  # type: ignore[assignment]


def find(token: Token) -> Record | None:
    """Return an unknown token's record, and make it if the token is new."""
    record = read(token)
    if record is None and is_attached(token.doc) and not token.vocab.has_vector(token.orth):
        attach(token.doc)
        record = read(token)
    return record


def _vector(first_free_row: int, token: Token) -> Any:
    vectors = token.vocab.vectors
    row = vectors.key2row.get(token.orth) if vectors.attr == ORTH else None
    if row is not None:
        return vectors.data[row] if row < first_free_row else _merged_vector(token)
    record = find(token)
    if record is None or record.vector is None:
        return token.vocab.get_vector(token.orth)
    return get_array_module(vectors.data).array(record.vector)


def _merged_vector(token: Token) -> Any:
    """Average the parts of a merged token afresh, if any of them was imputed.

    spaCy adds a merged token to the table with the vector that it had in the first
    Doc, which would carry that Doc's context into all later ones.
    """
    vocab: Any = token.vocab
    text, parts = token.text, []
    xp = get_array_module(vocab.vectors.data)
    for offset in range(len(text)):
        stored = token.doc.user_data.get(_key(token.idx + offset))
        if stored and stored[1] is not None and stored[0] in vocab.strings:
            size = len(vocab.strings[stored[0]])
            text = text[:offset] + " " * size + text[offset + size :]
            parts.append(xp.asarray(stored[1]))
    if not parts or read(token):
        return vocab.get_vector(token.orth)
    parts += [vocab.get_vector(word) for word in text.split()]
    return sum(parts) / len(parts)


def _has_vector(token: Token) -> bool:
    return token.vocab.has_vector(token.orth) or _is_imputed(token)


def _is_imputed(token: Token) -> bool:
    record = find(token)
    return record is not None and record.vector is not None


def _confidence(token: Token) -> float:
    record = find(token)
    return record.confidence if record else float(token.vocab.has_vector(token.orth))


Token.set_extension("is_imputed", getter=_is_imputed, force=True)
Token.set_extension("oov_confidence", getter=_confidence, force=True)
