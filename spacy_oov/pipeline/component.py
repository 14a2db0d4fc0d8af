"""The `oov_vectors` pipeline component."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from spacy.attrs import ORTH
from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Token
from spacy.util import minibatch
from spacy.vocab import Vocab

from .. import storage
from ..errors import ConfigError
from ..methods.registry import Method, check_table, get_method
from ..methods.shortcuts import Open, Settled
from ..table import Table
from ..text.contexts import MAX_CONTEXTS, context_in
from ..text.normalize import MAX_CHARS
from ..types import Context, Contexts, Evidence, Floats, Model, State
from . import language, owners, records
from .annotations import set_hooks
from .contexts import doc_contexts, note_boundaries, same_word, same_words
from .placement import Placement, place
from .records import Record
from .serving import Served, Server, by_word

#: A Doc, some of its unknown tokens, and for each the positions of its word.
Wanted = tuple[Doc, Sequence[Token], Iterable[Sequence[int]]]


class OOVVectors(Pipe, language.Owned):
    """Gives each token that is outside the vector table a vector in its space.

    context (bool): Give the Doc's sentences to methods that can use them.
    min_confidence (float): Below this, a token keeps the zero vector.
    feed_models (bool): Make later trained components read the imputed vectors.
    counts (Path): A table of words and their counts, which gives the order of frequency.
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
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise ConfigError(f"min_confidence is {min_confidence}. Set it between 0 and 1.")
        self.method = get_method(method)
        self.context = context
        self.min_confidence = min_confidence
        self.feed_models = feed_models
        self.counts = counts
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
        if refresh or placed is None or not placed.is_current(self.nlp, self.feed_models):
            placed = self._placed = place(self.nlp, self, self.feed_models)
        return placed

    def layers(self, *, refresh: bool = False) -> list[Any]:
        return self._placement(refresh=refresh).layers

    def behaviour(self) -> object:
        saved = self._server.saved
        fitted = saved and self.method.was_fitted(saved) and storage.digest_state(saved)
        settings = self.context, self.min_confidence, self._placement().after_sentences
        return self.method, self.counts, fitted or None, settings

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
        reads = self.context and served.lookup.uses_context
        for doc in docs:
            if doc.user_data:
                records.clear(doc)
            if reads:
                note_boundaries(doc, placement.after_sentences)
        live = served.table.live if served.table.vectors.attr == ORTH else None
        plain = [live if doc.vocab is self.vocab and not doc.user_data else None for doc in docs]
        self._write(served, placement, [self._lacking(served, doc) for doc in docs])
        for doc, rows in zip(docs, plain, strict=True):
            set_hooks(doc, self, rows)

    def complete(self, doc: Doc, token: Token | None = None) -> None:
        served = self._served()
        if token is None or next(records.offsets(doc), None) is None:
            wanted = self._lacking(served, doc)
        else:
            wanted = doc, [token], [same_word(token)]
        if wanted[1]:
            self._write(served, self._placement(), [wanted])
            doc.vector = doc.vector_norm = None  # type: ignore[assignment]

    def _lacking(self, served: Served, doc: Doc) -> Wanted:
        """Find the unknown tokens that have no record."""
        tokens = self._unknown(served, doc)
        if not (tokens and doc.user_data):
            return doc, tokens, same_words(tokens) if tokens else ()
        pairs = [p for p in zip(tokens, same_words(tokens), strict=True) if not records.read(p[0])]
        return doc, [token for token, _ in pairs], [group for _, group in pairs]

    def _write(self, served: Served, placement: Placement, batch: list[Wanted]) -> None:
        tokens = [token for _, each, _ in batch for token in each]
        words = [token.text[:MAX_CHARS] for token in tokens]
        if words and self.context and served.lookup.uses_context:
            expected = placement.after_sentences
            contexts = [c for each in batch if each[1] for c in doc_contexts(*each, expected)]
            answers = by_word(served.lookup.impute(words, contexts))
        else:
            answers = served.by_spelling(words) if words else []
        for token, (vector, confidence) in zip(tokens, answers, strict=True):
            kept = confidence >= self.min_confidence and (confidence > 0 or vector.any())
            records.write(token, Record(token.orth, vector if kept else None, confidence))

    def unknown_tokens(self, doc: Doc) -> list[Token]:
        """Return the tokens that have no row, or none that counts."""
        return self._unknown(self._served(), doc)

    def _unknown(self, served: Served, doc: Doc) -> list[Token]:
        table = served.table if doc.vocab is self.vocab else self._table_of(doc.vocab)
        rows = table.rows_of(doc.to_array(table.vectors.attr).tolist())
        return [doc[i] for i, row in enumerate(rows) if row < 0] if -1 in rows else []

    def _table_of(self, vocab: Vocab) -> Table:
        table = self._other
        if table is None or table.vocab is not vocab or not table.is_current():
            check_table(table := Table(vocab, merges=self.merges), self.to_state())
            self._other = table
        return table

    def impute(
        self,
        words: Iterable[str],
        contexts: Sequence[Sequence[str]] | None = None,
        *,
        force: bool = False,
    ) -> Floats:
        """Return a float32 array of shape (n, width). A known word gives its own row.

        contexts (list): For each word, a list of sentences in which it occurs.
        force (bool): Generate a vector even for a known word, for evaluation.
        """
        if isinstance(words, str):
            raise ConfigError(f"impute takes a list of words. Pass [{words[:40]!r}].")
        words = list(words)
        if others := [word for word in words if not isinstance(word, str)]:
            raise ConfigError(f"impute takes strings, not {others[0]!r}. For a token, pass .text.")
        lookup = self._served().lookup
        try:
            result = lookup.impute(words, self._tokenize(words, contexts), force=force)
        except UnicodeEncodeError as error:
            raise ConfigError(
                f"{error.object[:40]!r} has half of a surrogate pair, which spaCy cannot store. "
                "Clean it with text.encode(errors='replace').decode()."
            ) from error
        if self.min_confidence:
            result.vectors[result.confidence < self.min_confidence] = 0
        return result.vectors

    def _tokenize(
        self, words: list[str], contexts: Sequence[Sequence[str]] | None
    ) -> Contexts | None:
        if contexts is None:
            return None
        if len(contexts) != len(words) or any(isinstance(each, str) for each in contexts):
            raise ConfigError(
                f"contexts must hold one list of sentences for each of the {len(words)} "
                "words, as in impute(['wampimuk'], contexts=[['A wampimuk slept.']])."
            )

        def cut(sentence: str, word: str) -> Context:
            return context_in([token.text for token in self.nlp.make_doc(sentence)], word)

        if not (self.context and self._served().lookup.uses_context):
            return None
        return [
            [cut(sentence, word) for sentence in sentences[:MAX_CONTEXTS]]
            for word, sentences in zip(words, contexts, strict=True)
        ]

    def most_similar(self, word: str, n: int = 10) -> list[tuple[str, float]]:
        """Return the n rows nearest to a word's vector, as (word, cosine), nearest first."""
        if n < 0:
            raise ConfigError(f"n is {n}. Ask for 0 or more neighbours.")
        return self.table.neighbours(self.impute([word]), n)[0]

    def explain(self, word: str, contexts: Sequence[str] = ()) -> list[Evidence]:
        """List the known words and sources that a word's vector draws on, with weights.

        contexts (list): Sentences in which the word occurs.
        """
        return self._explain(word, (self._tokenize([word], [contexts]) or [()])[0])

    def explain_doc(self, doc: Doc) -> dict[int, list[Evidence]]:
        """Explain each unknown token of a Doc, under its position."""
        tokens = self.unknown_tokens(doc)
        contexts = doc_contexts(doc, tokens, same_words(tokens), self._placement().after_sentences)
        return {
            token.i: [Evidence(token.text, "merge", 1.0)]
            if (record := records.read(token)) and record.is_merged
            else self._explain(token.text, each if self.context else ())
            for token, each in zip(tokens, contexts, strict=True)
        }

    def _explain(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        table, model, lookup = (served := self._served()).table, served.model, served.lookup
        route = lookup.route([word]).get(0, Open(word))
        if isinstance(route, Settled):
            names = (
                [word] if route.source == "table" else table.row_words(np.array(route.rows, int))
            )
            return [Evidence(name, route.source, 1 / len(names)) for name in names]
        weights: Counter[tuple[str, str]] = Counter()
        for known, source, weight in model.explain(route.word, contexts):
            weights[known, source] += weight  # type: ignore[assignment]
        if (row := lookup.added_variant(route)) >= 0:
            weights[table.row_words(np.array([row]))[0], "variant"] = weights.total() or 1
        total = weights.total()
        return [Evidence(*key, weight / total) for key, weight in weights.most_common() if weight]

    def _served(self) -> Served:
        return self._server.get()

    def prepare(self) -> None:
        self._served()

    @property
    def table(self) -> Table:
        return self._served().table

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
