"""The `oov_vectors` pipeline component."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import Any

from spacy.attrs import ORTH
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Token
from spacy.util import minibatch
from spacy.vocab import Vocab

from .. import storage
from ..errors import ConfigError
from ..methods.lookup import Lookup
from ..methods.registry import Method, check_table, get_method
from ..rows import has_row
from ..table import Table
from ..text.normalize import MAX_CHARS
from ..types import Context, Evidence, Model, State
from . import language, owners, records
from .annotations import HAS_TERMS, REPAIRED, hooks_of, note, set_hooks
from .calls import WordCalls
from .contexts import DocContexts, note_boundaries, same_word, same_words
from .glossary import Glossary
from .placement import Placement, place
from .queries import explain
from .records import DEFINED, KEPT, UNKNOWN, Record, table_key
from .repair import Repairer
from .serving import Served, Server, by_word

#: Some unknown tokens, and for each the positions of its word in its Doc.
Wanted = tuple[list[Token], list[Sequence[int]]]


class OOVVectors(Pipe, WordCalls, language.Owned):
    """Gives each token that is outside the vector table a vector in its space.

    context (bool): Give the Doc's sentences to methods that can use them.
    min_confidence (float): Below this, a token keeps the zero vector.
    feed_models (bool): Make later trained components read the imputed vectors.
    counts (Path): A table of words and their counts, which gives the order of frequency.
    repair (bool): Treat the table's own misspellings as unknown words.
    """

    def __init__(
        self,
        nlp: Language,
        name: str = "oov_vectors",
        *,
        method: str | Method = "fusion",
        context: bool = True,
        min_confidence: float = 0.0,
        feed_models: bool = False,
        counts: str | Path | None = None,
        repair: bool = False,
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise ConfigError(f"min_confidence is {min_confidence}. Set it between 0 and 1.")
        self.method = get_method(method)
        self.context = context
        self.min_confidence = min_confidence
        self.feed_models = feed_models
        self.counts = counts
        self.repair = repair
        self._join(nlp, name, Server(nlp.vocab, self.method, nlp, counts=counts))

    def _join(self, nlp: Language, name: str, server: Server) -> None:
        self.nlp, self._name, self._server = nlp, name, server
        self.vocab: Vocab = nlp.vocab
        self.merges = server.merges
        self._placed: Placement | None = None
        #: The same table in the vocab of a Doc that another pipeline made.
        self._other: Table | None = None
        language.install()
        owners.track(nlp)

    def copy_for(self, nlp: Language, name: str) -> "OOVVectors":
        other = Pipe.__new__(type(self))
        vars(other).update(vars(self))
        other._join(nlp, name, self._server.copy_for(nlp))
        return other

    @property
    def name(self) -> str:
        return self._name

    @name.setter
    def name(self, name: str) -> None:
        """spaCy sets each component's name whenever the pipeline changes."""
        self._name = name
        is_new = self._server.served is None and not self.method.needs_fit
        if self._placement().after_merges and is_new and self.vocab.vectors.key2row:
            self.prepare()  # before the first Doc's merges add keys to the table

    def _placement(self, *, refresh: bool = False) -> Placement:
        placed = self._placed
        if (
            refresh
            or placed is None
            or not placed.is_current(self.nlp, self.feed_models, self.repair)
        ):
            placed = self._placed = place(self.nlp, self, self.feed_models, self.repair)
        return placed

    def layers(self, *, refresh: bool = False) -> list[Any]:
        return self._placement(refresh=refresh).layers

    def behaviour(self) -> object:
        saved = self._server.saved
        fitted = saved and self.method.was_fitted(saved) and storage.digest_state(saved)
        settings = self.context, self.min_confidence, self.repair, self._placement().after_sentences
        terms = storage.digest_state(State(self.glossary.to_arrays(), {}))
        return self.method, self.counts, fitted or None, terms, settings

    def __call__(self, doc: Doc) -> Doc:
        try:
            self.annotate([doc])
        except Exception as error:
            self.get_error_handler()(self.name, self, [doc], error)
        return doc

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            try:
                self.annotate(docs)
            except Exception as error:
                self.get_error_handler()(self.name, self, docs, error)
            else:
                yield from docs

    def annotate(self, docs: list[Doc]) -> None:
        placement, served = self._placement(), self._served()
        if placement.too_early:
            raise ConfigError(
                f"With feed_models, '{self.name}' must come before the components that read "
                f"vectors, but it comes after {', '.join(placement.too_early)}. Add it with "
                "first=True."
            )
        glossary = self.glossary
        for doc in docs:
            if doc.user_data:
                records.clear(doc)
            if doc.spans.data:
                doc.spans.pop(REPAIRED, None)
                doc.spans.pop(HAS_TERMS, None)
            if glossary.terms:
                _write_terms(doc, glossary)
            if self._reads_context(served, self.repair):
                note_boundaries(doc, placement.after_sentences)
        live = served.table.live if served.table.vectors.attr == ORTH else None
        plain = [live if doc.vocab is self.vocab and not doc.user_data else None for doc in docs]
        self._write(served, self._lacking(served, docs, self.repair), self.repair)
        for doc, rows in zip(docs, plain, strict=True):
            hooks = set_hooks(doc, self, rows, repairs=self.repair, glossary=glossary)
            hooks.completed = _extent(doc)

    def complete(self, doc: Doc, token: Token | None = None) -> None:
        served, hooks, before = self._served(), hooks_of(doc), _extent(doc)
        if hooks and token is None and hooks.completed == before:
            return
        repair, glossary = (hooks.repairs, hooks.glossary) if hooks else (False, Glossary())
        if token is None or next(records.offsets(doc), None) is None:
            _write_terms(doc, glossary)
            self._write(served, self._lacking(served, [doc], repair), repair)
            if hooks:
                hooks.completed = _extent(doc)
        elif defined := glossary.terms.get(token.text):
            records.write(token, Record(token.orth, defined.vector.copy(), 1.0, DEFINED))
            note(doc, HAS_TERMS)
        else:
            self._write(served, ([token], [same_word(token)]), repair)
        doc.vector = doc.vector_norm = None  # type: ignore[assignment]

    def _lacking(self, served: Served, docs: list[Doc], repair: bool) -> Wanted:
        """Find the tokens that are unknown or doubted, and have no record."""
        wanted: Wanted = [], []
        doubted = served.repairer.doubted_in(docs) if repair else [()] * len(docs)
        for doc, doubts in zip(docs, doubted, strict=True):
            places = self._unknown(served, doc)
            tokens = [doc[i] for i in (sorted({*places, *doubts}) if doubts else places)]
            groups = same_words(tokens)
            if doc.user_data:
                new = [not records.read(token) for token in tokens]
                tokens, groups = list(compress(tokens, new)), list(compress(groups, new))
            wanted[0].extend(tokens)
            wanted[1].extend(groups)
        return wanted

    def _write(self, served: Served, wanted: Wanted, repair: bool) -> None:
        tokens, groups = wanted
        words = [token.text[:MAX_CHARS] for token in tokens]
        if words and self._reads_context(served, repair):
            contexts = DocContexts(tokens, groups, self._placement().after_sentences)
            answers = by_word(served.repairer.answer(words, contexts, repair))
        else:
            answers = served.by_spelling(words, repair) if words else []
        for token, (vector, confidence, correction) in zip(tokens, answers, strict=True):
            kept = confidence >= self.min_confidence and vector is not None
            correction = correction if kept else None
            record = Record(token.orth, vector if kept else None, confidence, UNKNOWN, correction)
            if repair and has_row(token.vocab.vectors, self.merges, table_key(token)):
                if correction:
                    note(token.doc, REPAIRED)
                else:
                    record = Record(token.orth, None, 1.0, KEPT)
            records.write(token, record)

    def doubts(self, token: Token) -> bool:
        return self._served().repairer.doubts(token)

    def correction(self, token: Token) -> str | None:
        served = self._served()
        if self.repair or served.lookup.corrects:
            return None
        expected = self._placement().after_sentences
        contexts = DocContexts([token], [same_word(token)], expected)
        words = [token.text[:MAX_CHARS]]
        return served.repairer.corrections(words, contexts if self.context else None, False)[0]

    def unknown_tokens(self, doc: Doc) -> list[Token]:
        """Return the tokens that have no row, none that counts, or one that was replaced."""
        found = records.read_all(doc).items()
        replaced = [i for i, record in found if record.correction or record.kind == DEFINED]
        return [doc[i] for i in sorted({*self._unknown(self._served(), doc), *replaced})]

    def _unknown(self, served: Served, doc: Doc) -> list[int]:
        table = served.table if doc.vocab is self.vocab else self._table_of(doc.vocab)
        rows = table.rows_of(doc.to_array(table.vectors.attr).tolist())
        return [i for i, row in enumerate(rows) if row < 0] if -1 in rows else []

    def _table_of(self, vocab: Vocab) -> Table:
        table = self._other
        if table is None or table.vocab is not vocab or not table.is_current():
            check_table(table := Table(vocab, merges=self.merges), self.to_state())
            self._other = table
        return table

    def explain_doc(self, doc: Doc) -> dict[int, list[Evidence]]:
        """Explain each unknown token of a Doc, under its position."""
        tokens = self.unknown_tokens(doc)
        contexts = DocContexts(tokens, same_words(tokens), self._placement().after_sentences)
        terms = dict(self.glossary.find(doc))

        def evidence(token: Token, contexts: list[Context]) -> list[Evidence]:
            record = records.read(token)
            if record and record.is_merged:
                return [Evidence(token.text, "merge", 1.0)]
            if record and record.kind == DEFINED:
                given = [Evidence(token.text, "definition", 1.0)]
                return terms[token.i].evidence if token.i in terms else given
            return explain(
                self._served(), token.text, contexts if self.context else (), self.repair
            )

        return {
            token.i: evidence(token, each) for token, each in zip(tokens, contexts, strict=True)
        }

    def prepare(self) -> None:
        self._served()

    @property
    def table(self) -> Table:
        return self._served().table

    @property
    def lookup(self) -> Lookup:
        return self._served().lookup

    @property
    def repairer(self) -> Repairer:
        return self._served().repairer

    @property
    def imputer(self) -> Model:
        """The method's model. It is not named `model`, which spaCy takes for Thinc's."""
        return self._served().model

    def to_state(self) -> State:
        return self._server.state()

    def from_state(self, state: State) -> "OOVVectors":
        self._server.load(state)
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        storage.to_disk(self.to_state(), Path(path))

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> "OOVVectors":
        return self.from_state(storage.from_disk(Path(path)))

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return storage.to_bytes(self.to_state())

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> "OOVVectors":
        return self.from_state(storage.from_bytes(data))

    def __reduce__(self) -> tuple[Any, ...]:
        return Pipe.__new__, (type(self),), vars(self) | {"_placed": None, "_other": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        language.install()
        owners.track(self.nlp)


def _extent(doc: Doc) -> object:
    """This changes when tokens are split or merged, and differs for a copy of the Doc."""
    return id(doc.user_data), len(doc.user_data), len(doc)


def _write_terms(doc: Doc, glossary: Glossary) -> None:
    for i, defined in glossary.find(doc):
        if not records.read(doc[i]):
            records.write(doc[i], Record(doc[i].orth, defined.vector.copy(), 1.0, DEFINED))
            note(doc, HAS_TERMS)
