"""What `spacy-oov fit` learns about one table, as cues for a gate."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...geometry import unit
from ...table import Table
from ...types import Arrays, Evidence, Floats, Ints, State, named
from ..jit import frozen, kernel
from ..lanes import clear
from ..subword.imputer import NgramVectors
from .gate import CUES, Cues
from .kinds import FITTED, SPELLING
from .mixing import Draft
from .search.names import places
from .terms import Terms, add_term, find_term

#: The cues. The last two are the means of a term's relatives and of its definitions.
CUE_NAMES = ("reshape", "ngrams", "relatives", "definition")
RESHAPE, NGRAMS, RELATIVES, DEFINITION = range(CUES)
#: The last three say that the word is a term, or is one with one or two more letters.
SIGNAL_NAMES = ("ngram_coverage", "term", "term_and_letter", "term_and_letters")
_S = places(SIGNAL_NAMES)
#: A draft this confident is a plain typo or variant, to which only a lexicon can add.
SURE = 0.85


class Reshape(NamedTuple):
    """A small network that predicts how a rare word's row differs from its draft.

    The last row of each layer is its bias.
    """

    #: (width + 2, hidden), reading the draft's direction and confidence.
    hidden: Floats
    #: (hidden + 1, width)
    output: Floats

    def __call__(self, vectors: Floats, confidence: Floats) -> Floats:
        states = unit(vectors) @ self.hidden[:-2]
        states += confidence[:, None] * self.hidden[-2] + self.hidden[-1]
        change: Floats = np.maximum(states, 0, out=states) @ self.output[:-1] + self.output[-1]
        return change


class Experts(NamedTuple):
    reshape: Reshape
    #: Fitted to what the draft and its reshaping leave unexplained.
    ngrams: NgramVectors
    terms: Terms

    @classmethod
    def from_state(cls, state: State) -> "Experts":
        return cls(
            Reshape(**state.part("reshape")),
            NgramVectors(State(state.part("ngrams"), state.settings["ngrams"])),
            Terms(**{name: frozen(array) for name, array in state.part("terms").items()}),
        )

    def to_state(self) -> State:
        ngrams = self.ngrams.state
        arrays: Arrays = named(
            reshape=self.reshape._asdict(), ngrams=ngrams.arrays, terms=self.terms._asdict()
        )
        return State(arrays, {"fitted": True, "ngrams": ngrams.settings})

    def cues(self, data: Floats, words: Sequence[str], records: Ints, draft: Draft) -> Cues:
        cues, levels = Cues.empty(len(words), data.shape[1]), np.full(len(words), FITTED)
        return cues.first(self.write_cues(data, words, records, levels, draft, cues))

    def write_cues(
        self,
        data: Floats,
        words: Sequence[str],
        records: Ints,
        levels: Ints,
        draft: Draft,
        cues: Cues,
    ) -> int:
        """Fill a row for each word that the experts can add to. Return how many there are.

        levels (Ints): How much of the fit each word gets. A term of the lexicon gets all.
        """
        m = _gather(
            data, *self.terms, records, len(words), levels, draft.counts, draft.confidence, *cues
        )
        if m:
            at, vectors = cues.places[:m], cues.vectors[:m]
            drafts = draft.vectors[at]
            vectors[:, RESHAPE] = self.reshape(drafts, draft.confidence[at])
            found = self.ngrams.mean([words[i] for i in at.tolist()], drafts)
            vectors[:, NGRAMS], cues.signals[:m, _S.ngram_coverage] = found
        return m

    def explain(self, table: Table, word: str, record: Ints) -> list[list[Evidence]]:
        """List the evidence behind each cue. Reshaping has none but the draft's own."""
        term = _term_of(self.terms.keys, record)
        listed = [self.terms.explain(table, term, side) if term >= 0 else [] for side in range(2)]
        return [[], self.ngrams.explain(word), *listed]


@kernel
def _term_of(keys: Ints, record: Ints) -> int:
    return find_term(keys, record)[0]


@kernel
def _gather(
    data: Floats, keys: Ints, rows: Ints, weights: Ints, records: Ints, n: int, levels: Ints,
    counts: Ints, confidence: Floats, places: Ints, vectors: Floats, signals: Floats,
) -> int:  # fmt: skip
    """List the words that the experts can add to, with the lexicon's cues. Return how many."""
    m = 0
    for w in range(n):
        term, ending = find_term(keys, records[w])
        if term >= 0 or (levels[w] & SPELLING and counts[w] and confidence[w] < SURE):
            clear(vectors[m, RELATIVES:])
            for s in range(signals.shape[1]):
                signals[m, s] = term >= 0 and s == _S.term + ending
            if term >= 0:
                add_term(data, Terms(keys, rows, weights), term, vectors[m, RELATIVES:])
            places[m] = w
            m += 1
    return m
