"""Splits a table for fitting `fusion`, and assembles the parts that have been fitted."""

from collections.abc import Collection
from functools import cached_property
from random import Random

import numpy as np

from ....io.lexicons import Lexicon
from ....table import Table
from ....text.noise import spliced_word
from ....text.normalize import case_of, in_case_of
from ....types import Imputed, State
from ...data.resources import Resources, Sources, Words
from ..context import ContextReader
from ..experts import Experts
from ..imputer import Fitted, Fusion, InContext
from ..search.features import find_pools
from ..search.index import build_index
from ..terms import Terms
from ..weights import read_gate, read_scorer, scorer_of
from .comparison import Checks, compare, reserve
from .examples import Examples, Hiding, any_case, known_misspellings, left_to_draft
from .network import FusionNetwork
from .terms import build_terms

#: The experts learn from no more than this many of the most frequent words.
_MOST_WORDS = 500_000
_CHUNK = 256


class FusionResources(Resources):
    """The experts see the table less some hidden words, on which the gates then learn.

    A gate that learned on the experts' own training words would trust them too much.
    """

    reads_if_given = ("lexicon", "corpus")

    def __init__(
        self,
        sources: Sources,
        whole: Table,
        seed: int = 0,
        banned: Collection[str] = (),
        earlier: State | None = None,
    ) -> None:
        self.whole, self._sample = whole, sources.corpus and sources.contexts.within(whole)
        #: No stage sees these, so that they can say whether the fit helps.
        self.reserved = reserve(whole, self._sample, banned)
        self.hiding = Hiding(whole, Random(seed), banned, self._set_aside())
        super().__init__(sources, self.hiding.table, seed, banned, earlier)
        self.train = self.train.take(np.arange(min(len(self.train.rows), _MOST_WORDS)))
        # Words that are still in the index would score badly: their rows are in the
        # drafts of their neighbours, and so the experts learn to take those rows out.
        words, rows = zip(*self.hiding.hidden[: len(self.held_out.rows)], strict=True)
        self.held_out = Words(list(words), np.array(rows))
        self.whole_index, self.reader = build_index(whole), ContextReader.from_table(whole)
        self.unfitted = Fusion(self.table, scorer_of(earlier) if earlier else read_scorer())
        examples = self.hiding.examples(known_misspellings(self.whole_index))
        self.examples = left_to_draft(self.unfitted.speller, examples)

    def _set_aside(self) -> set[int]:
        """Return the rows that neither the experts nor the gates learn from."""
        return set(self.reserved.rows.tolist())

    @property
    def optional_lexicon(self) -> Lexicon | None:
        return self.lexicon if self.sources.lexicon_source else None

    def drafts(self, words: Words) -> Imputed:
        """Impute known words by spelling, each without its own row."""
        rng = Random(0)
        spelled, parts = [any_case(word, rng) for word in words.words], []
        for start in range(0, len(spelled), _CHUNK):
            some = spelled[start : start + _CHUNK]
            pools = find_pools(self.unfitted.index, some, self.table.find_entries(some))
            parts.append(self.unfitted.draft(some, pools)[:2])
        return Imputed(*map(np.concatenate, zip(*parts, strict=True)))

    @cached_property
    def train_drafts(self) -> Imputed:
        return self.drafts(self.train)

    def synonym_examples(self) -> Examples:
        """Pair the lexicon's unknown words, mostly phrases, with their hidden synonyms."""
        if (lexicon := self.optional_lexicon) is None:
            return Examples.of([])
        rows = self.whole.find_variants(lexicon.words)
        new, old = np.r_[lexicon.synonyms, lexicon.synonyms[:, ::-1]].T
        found = np.flatnonzero((rows[new] < 0) & np.isin(rows[old], list(self.hiding.rows)))
        found = found[:: 1 + 8 * len(found) // len(self.hiding.rows)]
        rng = Random(0)
        return Examples.of([(any_case(lexicon.words[new[i]], rng), [rows[old[i]]]) for i in found])

    @cached_property
    def _terms(self) -> Terms:
        return build_terms(self.table, self.optional_lexicon, self.reader.salience)

    def fitted(self, network: FusionNetwork, terms: Terms | None = None) -> Fitted:
        experts = Experts(network.reshape.export(), network.ngrams.export(), terms or self._terms)
        return Fitted(experts, network.expert_gate.export())

    def in_context(self, network: FusionNetwork) -> InContext:
        """With no corpus to learn from, this is what the package ships with."""
        reader = self.reader._replace(correction=network.context_map.export())
        gate = network.context_gate.export() if self.sources.corpus else read_gate()
        return InContext(reader, gate)

    def export(self, network: FusionNetwork) -> Fusion:
        """Return the model for the whole table."""
        terms = build_terms(self.whole, self.optional_lexicon, self.reader.salience)
        in_context = self.in_context(network)
        kinds = compare(
            self.unfitted, self.fitted(network), in_context, self._checks(), self._sample
        )
        fitted = self.fitted(network, terms)._replace(kinds=kinds)
        return Fusion(self.whole, self.unfitted.scorer, self.whole_index, fitted, in_context)

    def _checks(self) -> Checks:
        """Return the reserved words, some also under a made-up spelling, and new typos."""
        hiding, rng, (words, rows) = self.hiding, Random(0), self.reserved
        hiding.rng = rng
        typos, nonces = hiding.typos(len(rows)), []
        if self._sample:
            seen = set(np.unique(self._sample.targets).tolist())
            typos = [typo for typo in typos if typo[1][0] in seen]
            nonces = [
                (in_case_of(word, spliced_word(self.train.words, rng)), [row])
                for word, row in zip(words[::2], rows[::2].tolist(), strict=True)
                if row in seen and word.isalpha() and case_of(word, strict=True) < 2
            ]
        nonce, slips = hiding.unknown(nonces), hiding.unknown(typos[: len(rows) // 3])
        more = nonce.join(slips)
        parts = np.repeat(range(3), [len(words), len(nonce.words), len(slips.words)])
        return Checks(
            Words(words + more.words, np.r_[rows, more.targets[:, 0]]), parts == 2, parts == 1
        )
