"""The `oov_vectors` pipeline component."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from threading import RLock
from typing import Any, NamedTuple

from spacy.language import Language
from spacy.pipeline import Pipe
from spacy.tokens import Doc, Token
from spacy.util import minibatch
from spacy.vocab import Vocab

from .. import storage
from ..data.table import Table
from ..errors import ConfigError, TableError
from ..imputers.lookup import Lookup
from ..imputers.methods import Method, check_table, get_method
from ..text.contexts import MAX_CONTEXTS, context_in
from ..text.normalize import MAX_CHARS
from ..types import Context, Contexts, Evidence, Floats, Imputed, Imputer, Model, State
from . import annotations, embed, language
from .annotations import Record
from .cache import BatchCache
from .contexts import doc_contexts

CACHE_WORDS = 10_000


@contextmanager
def _without_gc() -> Iterator[None]:
    """Importing Numba sets off collections, each of which walks the whole pipeline."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


class _Ready(NamedTuple):
    """A model on the vocab's current table."""

    table: Table
    model: Model
    lookup: Imputer
    cache: BatchCache[tuple[Floats, float]]


class OOVVectors(Pipe, language.Linked):
    """Gives each token that is outside the vector table a vector in its space.

    context (bool): Give the Doc's sentences to methods that can use them.
    min_confidence (float): Below this, a token keeps the zero vector.
    feed_models (bool): Make later trained components read the imputed vectors.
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
    ) -> None:
        if not 0 <= min_confidence <= 1:
            raise ConfigError(f"min_confidence is {min_confidence}. Set it between 0 and 1.")
        self.vocab: Vocab = nlp.vocab
        self.name = name
        self.method = get_method(method)
        self.context = context
        self.min_confidence = min_confidence
        self.feed_models = feed_models
        self._nlp = nlp
        self._too_early: list[str] = []
        self._after_sentences = False
        self._saved: State | None = None
        self._start()

    def _start(self) -> None:
        self._ready: _Ready | None = None
        #: Another pipeline's vocab, with the same table, as after add_pipe(source=...).
        self._matching_vocab: Vocab | None = None
        self._lock = RLock()
        language.install()
        annotations.register(self.vocab, self)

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

    def annotate(self, docs: list[Doc], *, again: bool = False) -> None:
        """Impute the unknown tokens of a batch of Docs.

        again (bool): The Docs have been through the pipeline, and only the tokens that
            have no record, as after a split, are to get one.
        """
        if self._too_early:
            raise ConfigError(
                f"With feed_models, '{self.name}' must come before the components that read "
                f"vectors, but it comes after {', '.join(self._too_early)}. Add it with first=True."
            )
        ready = self._prepare()
        for vocab in {doc.vocab for doc in docs} - {self.vocab, self._matching_vocab}:
            check_table(Table(vocab), ready.table.entries, self.to_state().settings["table"])
            annotations.register(vocab, self)
            self._matching_vocab = vocab
        unknown = list(map(annotations.unknown_tokens, docs))
        words = [token.text[:MAX_CHARS] for tokens in unknown for token in tokens]
        if words and self.context and ready.lookup.uses_context:
            # The parser's boundaries were not there when this component first ran.
            sentences = self._after_sentences or not again
            pairs = zip(docs, unknown, strict=True)
            contexts = [each for pair in pairs for each in doc_contexts(*pair, sentences)]
            results = iter(_by_word(ready.lookup.impute(words, contexts)))
        else:
            results = map(self._cached(ready, words).__getitem__, words)
        for doc, tokens in zip(docs, unknown, strict=True):
            records = [(token, self._record(token, *next(results))) for token in tokens]
            if again:
                records = [pair for pair in records if annotations.read(pair[0]) is None]
            annotations.write(doc, records, ready.table.first_free_row)

    def _cached(self, ready: _Ready, words: list[str]) -> dict[str, tuple[Floats, float]]:
        results = ready.cache.get(words)
        new = [word for word in dict.fromkeys(words) if word not in results]
        if new:
            made = dict(zip(new, _by_word(ready.lookup.impute(new)), strict=True))
            ready.cache.update(made)
            results.update(made)
        return results

    def _record(self, token: Token, vector: Floats, confidence: float) -> Record:
        kept = confidence >= self.min_confidence and (confidence > 0 or vector.any())
        return Record(token.orth, vector if kept else None, confidence, self.feed_models)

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
        lookup = self._prepare().lookup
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
            return context_in([token.text for token in self._nlp.make_doc(sentence)], word)

        if not (self.context and self._prepare().lookup.uses_context):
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
        tokens = annotations.unknown_tokens(doc)
        contexts = doc_contexts(doc, tokens, self._after_sentences)
        return {
            token.i: self._explain(token.text, each if self.context else ())
            for token, each in zip(tokens, contexts, strict=True)
        }

    def _explain(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        table = self.table
        if table.find([word])[0] >= 0:
            return [Evidence(word, "table", 1.0)]
        entry = table.find_entries([word])
        if entry[0] >= 0:
            return [Evidence(table.words(entry)[0], "variant", 1.0)]
        weights: Counter[tuple[str, str]] = Counter()
        for known, source, weight in self.imputer.explain(word, contexts):
            weights[known, source] += weight  # type: ignore[assignment]
        total = weights.total()
        return [Evidence(*key, weight / total) for key, weight in weights.most_common() if weight]

    @property
    def table(self) -> Table:
        return self._prepare().table

    @property
    def imputer(self) -> Model:
        """The method's model. It is not named `model`, which spaCy takes for Thinc's."""
        return self._prepare().model

    @property
    def first_free_row(self) -> int:
        return self.table.first_free_row

    def use(self, imputer: Imputer) -> None:
        """Answer from another imputer, for evaluation. It is not saved with the pipeline."""
        self._ready = self._prepare()._replace(lookup=imputer, cache=BatchCache(CACHE_WORDS))

    def link(self, nlp: Language) -> None:
        annotations.register(nlp.vocab, self)
        self._too_early = embed.connect(nlp, self, self.feed_models)
        earlier = takewhile(lambda pair: pair[1] is not self, nlp.pipeline)
        assigned = (nlp.get_pipe_meta(name).assigns for name, _ in earlier)
        self._after_sentences = any("token.is_sent_start" in each for each in assigned)

    def prepare(self) -> None:
        self._prepare()

    def _prepare(self) -> _Ready:
        """Build or restore the model at first use: a factory runs before vectors load."""
        ready = self._ready
        if ready is not None and ready.table.is_current():
            return ready
        with self._lock:
            if self._ready is None or not self._ready.table.is_current():
                try:
                    self._load(self._saved)
                except TableError:
                    if self._saved is None or self.method.was_fitted(self._saved):
                        raise
                    self._load(None)  # the vocab has a new table, and nothing was fitted
            return self._prepare()

    @_without_gc()
    def _load(self, saved: State | None) -> None:
        table = Table(self.vocab)
        model = (
            self.method.build(table)
            if saved is None
            else self.method.restore(self._nlp, table, saved)
        )
        # This loads the compiled code now, so that forked workers share it.
        model.impute(["a"], None if self.method.needs_fit else [[Context(["a"], [])]])
        self._saved = self.method.save(table, model)
        self._ready = _Ready(table, model, Lookup(table, model), BatchCache(CACHE_WORDS))

    def to_state(self) -> State:
        return self.method.save(self.table, self.imputer)

    def from_state(self, state: State) -> "OOVVectors":
        with self._lock:
            self._load(state)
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
        state = {
            k: v for k, v in vars(self).items() if k not in ("_ready", "_matching_vocab", "_lock")
        }
        return Pipe.__new__, (type(self),), state

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._start()


def _by_word(result: Imputed) -> list[tuple[Floats, float]]:
    """Copy each vector out, so that one word does not keep its whole batch alive."""
    vectors = [vector.copy() for vector in result.vectors]
    return list(zip(vectors, result.confidence.tolist(), strict=True))
