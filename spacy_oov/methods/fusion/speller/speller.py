"""Corrects words, in their sentences if they have any."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ....table import Table
from ....text.normalize import in_case_of
from ....text.regional import is_british_for
from ....types import Answers, Context, Contexts, Evidence, Floats, Ints
from ...jit import frozen
from ...windows import context_rows
from ..chunks import CHUNK, in_chunks
from ..context import ContextReader, reads_context
from ..search.corrections import LISTING
from ..search.features import Pools, find_pools
from ..search.index import Index, build_index
from ..search.spelling import DIGIT, FLAGS, SEPARATOR, WIDE
from ..weights import read_judge
from .grammar import classes_of_rows
from .judge import Judge, Verdicts, judge_words
from .mixture import mix_in, weights_of_options
from .options import SPLIT, S, Surroundings

#: A word is corrected if it is misspelled with this probability. It is below a half since users'
#: texts have more misspellings than the examples do, above all those that ask for `repair`.
_LIKELY, _LIKELY_WITH_ROW = 0.35, 0.25
#: The same where many names, abbreviations or terms are like some word: for a word with a capital,
#: a short one with a row, and one without that is two edits from a rare word.
_ALL_BUT_SURE, _SHORT, _RARE = 0.75, 4, 30_000
#: Below this, a word's options add next to nothing to its vector.
_POSSIBLE = 0.2
#: Below this by spelling and row, no sentence makes a known word a misspelling.
_THINKABLE = 0.02
#: A word this frequent is right, whatever a dictionary says.
_FREQUENT = 2000


def _is_misspelled(word: str, verdicts: Verdicts, w: int) -> bool:
    """Whether a word's probability, at its place in the verdicts, is enough to correct it."""
    at = w, verdicts.best[w]
    entry, inputs = verdicts.options.entries[at], verdicts.options.inputs[at]
    if inputs[S.has_row]:
        is_unclear, least = len(word) <= _SHORT and entry != SPLIT, _LIKELY_WITH_ROW
    else:
        is_unclear, least = entry > _RARE and not inputs[S.one_edit], _LIKELY
    return bool(
        verdicts.wrong[w] >= (_ALL_BUT_SURE if is_unclear or word != word.lower() else least)
    )


class Speller:
    """judge (Judge): Weights in place of the package's."""

    def __init__(
        self, table: Table, index: Index, reader: ContextReader | None, judge: Judge | None = None
    ) -> None:
        self.table, self.index, self.reader = table, index, reader
        self.weights = judge or read_judge()
        self._classes = classes_of_rows(self.weights.grammar, index, len(table.data))
        self._is_english = table.vocab.lang == "en"

    @classmethod
    def from_table(cls, table: Table, judge: Judge | None = None) -> "Speller":
        reader = ContextReader(*map(frozen, ContextReader.from_table(table)))
        return cls(table, build_index(table), reader, judge)

    @cached_property
    def suspects(self) -> Ints:
        """Whether each entry is a rarer word of letters that no dictionary has."""
        index = self.index
        is_plain = index.records[:, FLAGS] & (DIGIT | SEPARATOR | WIDE) == 0
        found: Ints = is_plain & (index.standing[:, LISTING] <= 0)
        found[:_FREQUENT] = False
        return found

    def surroundings(
        self, words: Sequence[str], contexts: Contexts | None
    ) -> tuple[Surroundings, Floats]:
        """Read the words' sentences. Also return what a fitted reader corrects its cues from."""
        n, reader = len(words), self.reader
        if not (contexts and reader):
            return Surroundings.none(n, self.table.width), np.empty((0, 0), np.float32)
        pairs = zip(words, contexts, strict=True)
        windows, counts = context_rows(
            self.table, [c if reads_context(w) else () for w, c in pairs]
        )
        cues, means = reader.pool(self.table.data, windows, counts)
        places = np.full(n, -1, np.int64)
        places[cues.places] = np.arange(len(cues.places))
        return Surroundings(cues, places, windows, counts), means

    def judge(self, pools: Pools, around: Surroundings, own: Ints | None = None) -> Verdicts:
        """own (Ints): For each word, its entry if it has a row that is in question, or -1."""
        own = np.full(len(pools.counts), -1, np.int64) if own is None else own
        verdicts = self.first_verdicts(pools, around, own)
        at = np.flatnonzero(verdicts.wrong > _POSSIBLE)
        if len(at):
            best = verdicts.options.entries[at, verdicts.best[at]]
            if (doubted := self.suspects[best] & (best != SPLIT)).any():
                self._follow(verdicts, at[doubted], best[doubted])
        return verdicts

    def first_verdicts(self, pools: Pools, around: Surroundings, own: Ints) -> Verdicts:
        data = self.table.data
        return judge_words(self.index, data, self.weights, self._classes, pools, own, around)

    def _follow(self, verdicts: Verdicts, at: Ints, entries: Ints) -> None:
        """Put the right word in the place of each best option that is itself a misspelling."""
        # This ends, since a word that has a row is only corrected to a more frequent one.
        words = [word.lower() for word in self.table.words(entries)]
        _, theirs = self._judge_any(words, None)
        better = theirs.options.entries[np.arange(len(at)), theirs.best]
        is_wrong = np.array([_is_misspelled(word, theirs, w) for w, word in enumerate(words)])
        verdicts.options.entries[at, verdicts.best[at]] = np.where(
            is_wrong & (better != SPLIT), better, entries
        )
        verdicts.wrong[at[is_wrong & (better == SPLIT)]] = 0

    def doubts(self, words: Sequence[str]) -> list[bool]:
        entries, found = self.table.find_entries(words), np.zeros(len(words), bool)
        at = np.flatnonzero((entries >= 0) & self.suspects[entries])
        for start in range(0, len(at), CHUNK):
            some = at[start : start + CHUNK]
            found[some] = self._judge_any([words[i] for i in some], None)[1].wrong > _THINKABLE
        doubts: list[bool] = found.tolist()
        return doubts

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        """Correct words, whether or not they have rows. Only a corrected one's vector counts."""
        return in_chunks(self._answer, words, contexts, self.table.width)

    def _answer(self, words: Sequence[str], contexts: Contexts | None) -> Answers:
        pools, verdicts = self._judge_any(words, contexts)
        vectors, confidence, _ = Answers.empty(len(words), self.table.width)
        mix_in(self.index, self.table.data, pools, verdicts, vectors, confidence, cautious=False)
        return Answers(vectors, confidence, self.corrections(words, pools, verdicts))

    def _judge_any(self, words: Sequence[str], contexts: Contexts | None) -> tuple[Pools, Verdicts]:
        own = self.table.find_entries(words)
        pools = find_pools(self.index, words, own)
        verdicts = self.judge(pools, self.surroundings(words, contexts)[0], own)
        verdicts.wrong[(own >= 0) & ~self.suspects[own]] = 0
        return pools, verdicts

    def corrections(
        self, words: Sequence[str], pools: Pools, verdicts: Verdicts
    ) -> list[str | None]:
        """Spell out each likely misspelling's best option, in the word's own case."""
        found: list[str | None] = [None] * len(words)
        for w in np.flatnonzero(verdicts.wrong >= _LIKELY_WITH_ROW).tolist():
            word, entry = words[w], verdicts.options.entries[w, verdicts.best[w]]
            if not _is_misspelled(word, verdicts, w):
                continue
            meant = " ".join(self._spelled(pools, w, entry))
            if not (self._is_english and is_british_for(word.lower(), meant.lower())):
                found[w] = in_case_of(word, meant)
        return found

    def _spelled(self, pools: Pools, w: int, entry: int) -> list[str]:
        parts = pools.parts[w]
        return self.table.words(parts[parts >= 0][::-1] if entry == SPLIT else np.array([entry]))

    def evidence(self, pools: Pools, verdicts: Verdicts) -> list[Evidence]:
        """List the first word's options, with their shares of its vector."""
        entries = verdicts.options.entries[0, : verdicts.options.counts[0]].tolist()
        evidence = []
        for entry, weight in zip(entries, weights_of_options(verdicts)[0].tolist(), strict=False):
            meant = self._spelled(pools, 0, entry) if weight > 1e-3 else []
            source = "part" if entry == SPLIT else "spelling"
            evidence += [Evidence(word, source, weight / len(meant)) for word in meant]
        return evidence

    def explain(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        return self.evidence(*self._judge_any([word], [contexts]))
