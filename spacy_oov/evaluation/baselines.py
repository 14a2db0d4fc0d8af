"""Simple methods that the real ones are measured against."""

from collections.abc import Sequence
from functools import cached_property
from importlib.resources import files

import numpy as np
from spacy.strings import get_string_id

from ..errors import require
from ..geometry import unit
from ..methods.data.sampling import ContextSample
from ..methods.windows import context_rows
from ..table import Table
from ..text.normalize import case_of
from ..types import Answers, Contexts, Floats, Imputed, Ints


class Baseline:
    """Gives every word the zero vector, as spaCy does."""

    uses_context = False

    def __init__(self, table: Table) -> None:
        self.table = table

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        vectors = self._vectors(words, contexts or [()] * len(words))
        return Imputed(vectors, np.where(vectors.any(axis=1), 0.5, 0).astype(np.float32))

    def _vectors(self, words: Sequence[str], contexts: Contexts) -> Floats:
        return np.zeros((len(words), self.table.width), np.float32)

    def correct(self, word: str) -> str:
        return word

    @property
    def speller(self) -> "EveryWord":
        return EveryWord(self)


class EveryWord:
    """Asks a baseline to correct every word of letters, known or not."""

    def __init__(self, baseline: Baseline) -> None:
        self.baseline = baseline

    def _correction(self, word: str) -> str | None:
        found = self.baseline.correct(word) if word.isalpha() else word
        return found if found.lower() != word.lower() else None

    def doubts(self, words: Sequence[str]) -> list[bool]:
        return [self._correction(word) is not None for word in words]

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        return Answers(*self.baseline.impute(words), list(map(self._correction, words)))


class RandomVector(Baseline):
    """Gives each word its own random direction."""

    def _vectors(self, words: Sequence[str], contexts: Contexts) -> Floats:
        vectors = super()._vectors(words, contexts)
        for word, vector in zip(words, vectors, strict=True):
            np.random.default_rng(get_string_id(word)).standard_normal(dtype="f", out=vector)
        return unit(vectors) * self.table.typical_norm


def english_words() -> dict[str, int]:
    """Return symspellpy's English words, with their counts."""
    require("train", "symspellpy")
    text = (files("symspellpy") / "frequency_dictionary_en_82_765.txt").read_text("utf-8-sig")
    return {word: int(count) for word, count in map(str.split, text.splitlines())}


class SpellChecker(Baseline):
    """Lower-cases a word, corrects it with symspellpy's English list, and looks it up."""

    def __init__(self, table: Table) -> None:
        require("train", "symspellpy")
        from symspellpy import SymSpell, Verbosity

        super().__init__(table)
        self._checker, self._top = SymSpell(), Verbosity.TOP
        self._load()

    def _load(self) -> None:
        for word, count in english_words().items():
            self._checker.create_dictionary_entry(word, count)

    def correct(self, word: str) -> str:
        found = self._checker.lookup(word.lower(), self._top)
        term = str(found[0].term) if found else word.lower()
        return (term, term.capitalize(), term.upper())[case_of(word)]

    def _vectors(self, words: Sequence[str], contexts: Contexts) -> Floats:
        rows = self.table.find_variants([self.correct(word) for word in words])
        return np.where(rows[:, None] >= 0, self.table.data[rows], np.float32(0))


class TableSpellChecker(SpellChecker):
    """Gives symspellpy the table's own words, counted by Zipf's law from their order."""

    def _load(self) -> None:
        for rank, word in enumerate(self.table.words(), 1):
            self._checker.create_dictionary_entry(word.lower(), 10**10 // rank)


class ContextMean(Baseline):
    """Averages the vectors around a word, with frequent words weighted down."""

    uses_context = True

    @cached_property
    def _weights(self) -> Floats:
        """Arora et al.'s a / (a + p), with p from Zipf's law. The last is for NONE."""
        rows = self.table.entries.rows[self.table.owners]
        zipf = 1 / np.arange(1, len(rows) + 1)
        weights = np.zeros(len(self.table.data) + 1, np.float32)
        weights[rows] = 1e-3 / (1e-3 + zipf / zipf.sum())
        return weights

    @cached_property
    def _expected(self) -> Floats:
        """The weighted mean of any text, which says nothing about one word."""
        rows = self.table.entries.rows[self.table.owners]
        shares = self._weights[rows] / np.arange(1, len(rows) + 1)
        total = sum(
            shares[part] @ self.table.data[rows[part]]
            for part in np.array_split(np.arange(len(rows)), 64)
        )
        return np.asarray(total / shares.sum(), np.float32)

    def means(self, windows: Ints, counts: Ints) -> Floats:
        """Pool windows of rows into one mean for each word, less that of any text."""
        from scipy.sparse import csr_array

        pointers = np.r_[0, counts.cumsum()] * windows.shape[1]
        shape = (len(counts), len(self.table.data))
        weights = csr_array(
            (self._weights[windows].ravel(), windows.clip(0).ravel(), pointers), shape
        )
        totals = weights.sum(axis=1)[:, None]
        means: Floats = (weights @ self.table.data - totals * self._expected) / np.maximum(
            totals, 1e-9
        )
        return means

    def _vectors(self, words: Sequence[str], contexts: Contexts) -> Floats:
        return unit(self.means(*context_rows(self.table, contexts))) * self.table.typical_norm


class ALaCarte(ContextMean):
    """Khodak et al. 2018: the context mean, through a linear map learned on known words."""

    def __init__(self, table: Table, sample: ContextSample) -> None:
        super().__init__(table)
        sample = sample.within(table)
        rows, _, counts = sample.by_word()
        inputs = self.means(sample.windows, counts)
        # A word seen once says little about the map.
        weighted = inputs.T * np.log1p(counts - 0.5).astype(np.float32)
        gram = weighted @ inputs
        ridge = 1e-4 * np.trace(gram) / len(gram) * np.eye(len(gram), dtype=np.float32)
        self._map = np.linalg.solve(gram + ridge, weighted @ table.data[rows])

    def _vectors(self, words: Sequence[str], contexts: Contexts) -> Floats:
        means = self.means(*context_rows(self.table, contexts))
        return unit(means @ self._map) * self.table.typical_norm
