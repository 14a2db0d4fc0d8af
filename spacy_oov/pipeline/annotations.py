"""The hooks through which spaCy reads a Doc's imputed vectors, and the token extensions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Token
from thinc.api import get_array_module

from ..errors import ConfigError
from ..rows import LiveRows, Merges, has_row
from . import merging, owners, records
from .glossary import Glossary
from .owners import Annotator
from .records import DEFINED, KEPT, Record, table_key

_HOOKED = ("vector", "has_vector")
#: Empty span groups, which say that a token was repaired or defined. A DocBin always keeps them.
REPAIRED, HAS_TERMS = "oov_repaired", "oov_defined"
_NO_TERMS = Glossary()


class Hooks:
    """Serves one Doc's tokens, and those of its copies.

    annotator (Annotator): Imputes the tokens that turn up later. A pickle leaves it out.
    earlier (dict): The hooks that the Doc had, which go on serving the other tokens.
    """

    def __init__(self, annotator: Annotator | None, earlier: dict[str, Callable[..., Any]]) -> None:
        self.annotator, self.earlier = annotator, earlier
        self.merges: Merges = annotator.merges if annotator else {}
        #: While this is set, the rows that it knew at first need no look at the records.
        self.live: LiveRows | None = None
        #: Whether a known token that turns up later may be a misspelling.
        self.repairs = False
        #: The terms that were defined when the Doc was processed.
        self.glossary = _NO_TERMS
        #: What the Doc was like when it last had all its records.
        self.completed: object = None
        merging.install(hooks_of)

    def __reduce__(self) -> tuple[Any, ...]:
        return Hooks, (None, self.earlier)

    def record(self, token: Token) -> Record | None:
        """Return the record of a token that does not simply have its row. Make it if it is new."""
        record = records.read(token)
        if record is None and (
            not has_row(token.vocab.vectors, self.merges, table_key(token))
            or token.orth in self.glossary.orths
            or (self.repairs and self.annotator and self.annotator.doubts(token))
        ):
            (self.annotator or _required_annotator(token.doc)).complete(token.doc, token)
            record = records.read(token)
        return None if record is None or record.kind == KEPT else record

    def vector(self, token: Token) -> Any:
        vectors, live = token.vocab.vectors, self.live
        row = vectors.key2row.get(orth := token.orth)
        is_plain = live and row is not None and row < live.first_free and row not in live.zeros
        if is_plain and orth not in self.glossary.orths:
            return vectors.data[row]
        record, xp = self.record(token), get_array_module(vectors.data)
        if "vector" in self.earlier and not (record and record.is_imputed):
            return self.earlier["vector"](token)
        if record is None:
            return vectors[table_key(token)]
        return xp.zeros(vectors.shape[1], "f") if record.vector is None else xp.array(record.vector)

    def has_vector(self, token: Token) -> bool:
        record = self.record(token)
        if "has_vector" in self.earlier and not (record and record.is_imputed):
            return bool(self.earlier["has_vector"](token))
        return record is None or record.vector is not None

    @contextmanager
    def lifted(self, doc: Doc) -> Iterator[None]:
        """Show plain spaCy's vectors during a merge, after which any token may have a record."""
        hooked, self.live, self.completed = doc.user_token_hooks, None, None
        detach(doc)
        try:
            yield
        finally:
            doc.user_token_hooks = hooked


def hooks_of(doc: Doc) -> Hooks | None:
    hook = doc.user_token_hooks.get("has_vector")
    if hook is _has_vector:
        return _replace_pickled(doc)
    return found if isinstance(found := getattr(hook, "__self__", None), Hooks) else None


def set_hooks(
    doc: Doc,
    annotator: Annotator | None,
    live: LiveRows | None = None,
    *,
    repairs: bool = False,
    glossary: Glossary = _NO_TERMS,
) -> Hooks:
    """live (LiveRows): The table, if the Doc has no record of a token that it has by its text."""
    others, earlier = doc.user_token_hooks, {}
    if others:
        others = detach(doc).user_token_hooks
        earlier = {name: others[name] for name in _HOOKED if name in others}
    hooks = Hooks(annotator, earlier)
    hooks.live, hooks.repairs = None if earlier or repairs else live, repairs
    hooks.glossary = glossary
    # A Doc from `Span.as_doc` shares its parent's dict.
    doc.user_token_hooks = others | {"vector": hooks.vector, "has_vector": hooks.has_vector}
    doc.vector = doc.vector_norm = None  # type: ignore[assignment]
    return hooks


def note(doc: Doc, group: str) -> None:
    if group not in doc.spans:
        doc.spans[group] = []


def detach(doc: Doc) -> Doc:
    """Put back the hooks that the Doc had, and keep the records."""
    if hooks := hooks_of(doc):
        items = doc.user_token_hooks.items()
        others = {
            name: hook for name, hook in items if getattr(hook, "__self__", None) is not hooks
        }
        doc.user_token_hooks = hooks.earlier | others
    return doc


def attach(doc: Doc, nlp: Language | None = None) -> Doc:
    """Restore a Doc's imputed vectors after DocBin, `from_bytes` or `from_docs`.

    If the Doc was stored without its user data, they are imputed again.

    nlp (Language): The pipeline to do that. By default, it is the one with the Doc's vocab.
    """
    hooks = hooks_of(doc)
    annotator = hooks and hooks.annotator
    if nlp is not None:
        if not owners.annotators(nlp):
            raise ConfigError("That pipeline has no oov_vectors component. Add one, or omit it.")
        annotator = owners.annotators(nlp)[0]
    annotator = annotator or owners.annotator_on(doc.vocab, required=False)
    records.migrate_merges(doc)
    vectors, merges = doc.vocab.vectors, annotator.merges if annotator else {}
    is_lacking = not all(has_row(vectors, merges, table_key(t)) or records.read(t) for t in doc)
    if is_lacking:
        annotator = annotator or _required_annotator(doc)
    # A Doc that was stored without `repair` keeps its known tokens' rows.
    repairs = bool(
        annotator and annotator.repair and (REPAIRED in doc.spans or (hooks and hooks.repairs))
    )
    is_bare = (HAS_TERMS in doc.spans or is_lacking) and next(records.offsets(doc), None) is None
    if is_bare:
        annotator = annotator or _required_annotator(doc)
    kept = hooks.glossary if hooks and hooks.annotator else _NO_TERMS
    set_hooks(
        doc,
        annotator,
        repairs=repairs,
        glossary=annotator.glossary if annotator and is_bare else kept,
    )
    if annotator and (repairs or is_lacking or is_bare):
        annotator.complete(doc)
    return doc


def _required_annotator(doc: Doc) -> Annotator:
    annotator = owners.annotator_on(doc.vocab, required=True)
    if annotator is None:
        raise ConfigError(
            "This Doc has unknown words but no imputed vectors. Store Docs with "
            "DocBin(store_user_data=True), or read them with the vocab of a pipeline "
            "that has oov_vectors, so that they can be imputed again."
        )
    return annotator


def _is_imputed(token: Token) -> bool:
    """Without the hooks a token has plain spaCy's vector, whatever is stored for it."""
    record = (hooks := hooks_of(token.doc)) and hooks.record(token)
    return bool(record and record.is_imputed)


def _confidence(token: Token) -> float:
    if hooks := hooks_of(token.doc):
        return record.confidence if (record := hooks.record(token)) else 1.0
    return float(has_row(token.vocab.vectors, {}, table_key(token)))


def _correction(token: Token) -> str | None:
    hooks = hooks_of(token.doc)
    record = hooks and hooks.record(token)
    if not (hooks and record) or record.is_merged or record.kind == DEFINED:
        return None
    return record.correction or (hooks.annotator.correction(token) if hooks.annotator else None)


Token.set_extension("oov_correction", getter=_correction, force=True)
Token.set_extension("is_imputed", getter=_is_imputed, force=True)
Token.set_extension("oov_confidence", getter=_confidence, force=True)


# A Doc that was pickled in format 1 or 2 names these two functions as its hooks.


def _vector(first_free_row: int, token: Token) -> Any:
    return _replace_pickled(token.doc).vector(token)


def _has_vector(token: Token) -> bool:
    return _replace_pickled(token.doc).has_vector(token)


def _replace_pickled(doc: Doc) -> Hooks:
    doc.user_token_hooks = {k: v for k, v in doc.user_token_hooks.items() if k not in _HOOKED}
    records.migrate_merges(doc)
    return set_hooks(doc, None)
