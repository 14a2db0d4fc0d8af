"""Gathers what a command reads, and checks all of it before any long work."""

from pathlib import Path
from typing import NamedTuple

from ..errors import ConfigError
from ..evaluation.benchmarks import nltk_path
from ..io.base import base_path, load_base
from ..io.corpus import Corpus, Document
from ..io.counts import read_counts
from ..io.lexicons import LexiconSource
from ..methods.data.resources import Sources
from ..pipeline.listing import find_component
from .options import split_columns


def corpus_of(path: Path | None, column: str | None, document: Document) -> Corpus | None:
    return Corpus(path, column, document) if path else None


def lexicon_of(name: str | None, columns: str | None, synonym_rows: bool) -> LexiconSource | None:
    source = LexiconSource(name, split_columns(columns), synonym_rows) if name else None
    if (columns or synonym_rows) and not (source and source.path):
        raise ConfigError("--lexicon-columns and --synonym-rows need a file as the --lexicon.")
    return source


class Inputs(NamedTuple):
    base: str
    lang: str
    lexicon: LexiconSource | None = None
    corpus: Corpus | None = None
    counts: Path | None = None

    def paths(self) -> list[Path | None]:
        """List the files and folders that no output may touch."""
        corpus = self.corpus.places() if self.corpus else []
        return [base_path(self.base), self.lexicon and self.lexicon.path, self.counts, *corpus]

    def open(self) -> Sources:
        """Check the lexicon and the corpus, and then load the base, which takes longest."""
        lexicon = None
        if self.lexicon and self.lexicon.path:
            lexicon = self.lexicon.read()
        elif self.lexicon:
            self.lexicon.check_installed()
        if self.corpus:
            self.corpus.check()
        counts = read_counts(self.counts) if self.counts else None
        nlp = load_base(self.base, self.lang)
        sources = Sources(nlp, self.lexicon, self.corpus, base_path(self.base), lexicon, counts)
        # The file of counts that gave the base's component its order may be gone.
        if not counts and (oov := find_component(nlp)) and oov.table.is_counted:
            sources.table = oov.table
        return sources


def located(name: str) -> str:
    return str(nltk_path(name.removeprefix("nltk:"))) if name.startswith("nltk:") else name
