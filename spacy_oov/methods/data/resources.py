"""The data that a method is fitted on."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from spacy.language import Language

from ...errors import ConfigError, DataError, TableError
from ...io.base import digest_base
from ...io.corpus import Corpus
from ...io.lexicons import Lexicon, LexiconSource
from ...order import Counts
from ...storage import digest, digest_files
from ...table import Table
from ...text.normalize import is_noise, variant_key
from ...types import Ints, State
from .sampling import ContextSample, sample_contexts

_HELD_OUT = 2000
_LACKING = {
    "lexicon": "This method learns from a lexicon. Add --lexicon wordnet, or another.",
    "corpus": "This method learns from a corpus. Name one with --corpus.",
}


@dataclass
class Sources:
    """A base pipeline, a lexicon and a corpus. Each is read once, and only if it is used."""

    nlp: Language
    lexicon_source: LexiconSource | None = None
    corpus: Corpus | None = None
    #: The base's file or folder, and the lexicon if it has been read already.
    base_path: Path | None = None
    read_lexicon: Lexicon | None = None
    #: The user's counts of the words, by their variant keys.
    counts: Counts | None = None
    #: Pairs of words whose links are taken out of the lexicon.
    unlinked: list[tuple[str, str]] = field(default_factory=list)

    @cached_property
    def table(self) -> Table:
        return Table(self.nlp.vocab, counts=lambda: self.counts)

    @cached_property
    def lexicon(self) -> Lexicon:
        if self.lexicon_source is None:
            raise ConfigError(_LACKING["lexicon"])
        return (self.read_lexicon or self.lexicon_source.read()).without_links(self.unlinked)

    @cached_property
    def contexts(self) -> ContextSample:
        if self.corpus is None:
            raise ConfigError(_LACKING["corpus"])
        return sample_contexts(self.nlp, self.table, self.corpus)

    def require(self, kinds: Collection[str]) -> None:
        """Refuse to go on without the 'lexicon' or the 'corpus', if it is among the kinds."""
        for kind, given in (("lexicon", self.lexicon_source), ("corpus", self.corpus)):
            if kind in kinds and given is None:
                raise ConfigError(_LACKING[kind])

    @cached_property
    def base_digest(self) -> str:
        """Identify the whole base: its table, its tokenizer and its trained components."""
        table = self.table
        found = table.fingerprint(table.entries.keys), len(table.key2row)
        return digest(self.nlp.lang, found, self.counts, digest_base(self.base_path))

    @cached_property
    def lexicon_digest(self) -> str:
        source = self.lexicon_source
        if source is None or source.path is None:
            return digest(source, self.unlinked)
        return digest(digest_files([source.path]), source[1:], self.unlinked)

    @cached_property
    def corpus_digest(self) -> str:
        corpus = self.corpus
        return digest(corpus and (digest_files(corpus.files()), corpus.column, corpus.document))


class Words(NamedTuple):
    words: list[str]
    rows: Ints

    def take(self, places: Ints | list[int]) -> "Words":
        return Words([self.words[i] for i in places], self.rows[places])


class Resources:
    """The sources as seen from a table that may have rows hidden, and its words split.

    Noise words such as URLs are left out, as in Kim et al. 2020.

    banned (set): The variant keys of words that are neither trained nor scored on.
    earlier (State): The base pipeline's own model, if it has settings to keep.
    """

    #: Which of 'lexicon' and 'corpus' it reads if they are given, whatever the stages are.
    reads_if_given: tuple[str, ...] = ()

    def __init__(
        self,
        sources: Sources,
        table: Table,
        seed: int = 0,
        banned: Collection[str] = (),
        earlier: State | None = None,
    ) -> None:
        self.sources, self.table, self.earlier = sources, table, earlier
        every = Words(table.words(table.owners), table.entries.rows[table.owners])
        clean = [
            i
            for i, word in enumerate(every.words)
            if not (is_noise(word) or (banned and variant_key(word) in banned))
        ]
        if len(clean) < 100:
            raise TableError(f"The table has {len(clean)} ordinary words, and fitting needs 100.")
        rare = clean[len(clean) // 20 :]
        held = set(Random(seed).sample(rare, min(_HELD_OUT, len(rare) // 10)))
        #: The words to train on, most frequent first, and those that score the training.
        self.train = every.take([i for i in clean if i not in held])
        self.held_out = every.take(sorted(held))

    @property
    def lexicon(self) -> Lexicon:
        return self.sources.lexicon

    @cached_property
    def contexts(self) -> ContextSample:
        return self.sources.contexts.within(self.table)

    @cached_property
    def seen_words(self) -> tuple[Words, Words]:
        """The training words that the corpus has, most often seen first, and a held-out part."""
        rows, _, counts = self.contexts.by_word()
        seen = np.zeros(len(self.table.data), np.int64)
        seen[rows] = counts
        seen = seen[self.train.rows]
        order = np.argsort(-seen, kind="stable")[: np.count_nonzero(seen)]
        if len(order) < 100:
            raise DataError(f"The corpus has {len(order)} of the table's words. Use a larger one.")
        # Unknown words are like the rarer of these, not like "the".
        often = order[: max(np.count_nonzero(seen >= 6), 100)]
        held = np.sort(often)[len(often) // 4 :]
        held = held[:: max(10, len(held) // _HELD_OUT)]
        return self.train.take(order[~np.isin(order, held)]), self.train.take(held)

    @cached_property
    def lexicon_rows(self) -> Ints:
        """The row of each of the lexicon's words, or -1 if it is unknown or held out."""
        rows = self.table.find_variants(self.lexicon.words)
        return np.where(np.isin(rows, self.held_out.rows), -1, rows)
