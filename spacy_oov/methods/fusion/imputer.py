"""`fusion` behind the Imputer protocol."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...errors import TableError
from ...table import Table
from ...text.normalize import variant_key
from ...types import (
    Answers,
    Arrays,
    Context,
    Contexts,
    Evidence,
    Floats,
    Imputed,
    Ints,
    State,
    named,
)
from ..jit import frozen
from .chunks import in_chunks
from .context import ContextReader, of_sentences
from .experts import Experts
from .gate import Gate, revise
from .kinds import FITTED, KINDS, LEVELS, UNFITTED, kinds_of
from .mixing import Draft, sharpen
from .scorer import Scorer, blend
from .search import candidates as C
from .search import keys as K
from .search.features import Pools, find_pools
from .search.index import Index, build_index, restore_index
from .search.names import F
from .search.spelling import FLAGS, WIDE
from .speller.judge import Verdicts
from .speller.mixture import mix_in, trim_pools
from .speller.speller import Speller
from .weights import gate_of, input_names, read_gate, read_scorer, scorer_of

_SOURCES = {
    C.PART | C.MARKED_PART: "part",
    1 << K.NEAR | 1 << K.FAR | 1 << K.SOUND | 0xFFFF << C.VOTES: "spelling",
    C.MISREAD | C.DIGITS: "spelling",
    1 << K.WHOLE: "part",
    1 << K.NUMBER: "number",
    C.SAME_START: "prefix",
    C.SAME_END: "suffix",
    1 << K.GRAM: "ngram",
}
_CLEAR_TYPO = 0.95


class Fitted(NamedTuple):
    experts: Experts
    gate: Gate
    #: By kind of word: what `fit` measured, and under "kept" one of LEVELS. By default, all.
    kinds: Mapping[str, Mapping[str, Any]] = {}


class InContext(NamedTuple):
    reader: ContextReader
    gate: Gate


class Fusion:
    """Blends the known words that resemble a word, then revises that draft.

    Its speller puts the right word's vector in the draft's place, as far as a word is misspelled.

    fitted (Fitted): Revises it by what `spacy-oov fit` learned.
    in_context (InContext): Revises it last, by the word's sentences.
    """

    def __init__(
        self,
        table: Table,
        scorer: Scorer,
        index: Index | None = None,
        fitted: Fitted | None = None,
        in_context: InContext | None = None,
    ) -> None:
        self.table, self.scorer = table, _frozen(scorer)
        self.index: Index = _frozen(build_index(table) if index is None else index)
        self.fitted = fitted and fitted._replace(gate=_frozen(fitted.gate))
        kept = {kind: found["kept"] for kind, found in (fitted.kinds if fitted else {}).items()}
        self._levels = np.array([LEVELS.index(kept.get(kind, LEVELS[FITTED])) for kind in KINDS])
        self._shipped_gate = _frozen(read_gate()) if fitted else None
        self.in_context = in_context and InContext(*map(_frozen, in_context))
        self.speller = Speller(table, self.index, self.in_context and self.in_context.reader)
        # A scorer cannot judge the kinds of candidate that it has no weights for.
        self._noisy = self.weighs_variants = bool(scorer.spelling[F.misread].any())
        # The compiled loops check no bounds. The table sees to it that it never shrinks.
        rows = max(
            self.index.rows.max(),
            self.index.cased.max(initial=0),
            fitted.experts.terms.rows.max(initial=0) if fitted else 0,
        )
        if rows >= len(table.data) or len(self.index.direction) != table.width:
            raise TableError(
                f"This fusion model reads {rows + 1:,} rows of {len(self.index.direction)}, but "
                f"the table's shape is {table.data.shape}. Use the table that it was made for."
            )

    @classmethod
    def from_table(
        cls, table: Table, earlier: State | None = None, scorer: str | Path | None = None
    ) -> "Fusion":
        """A user's own scorer is taken from the earlier model, since its file may be gone."""
        in_context = InContext(ContextReader.from_table(table), read_gate())
        own = scorer and (scorer_of(earlier) if earlier else read_scorer(Path(scorer)))
        return cls(table, own or read_scorer(), in_context=in_context)

    @classmethod
    def from_state(cls, table: Table, state: State) -> "Fusion":
        """A model saved in format 1 has no gates."""
        fitted = in_context = None
        if gate := gate_of(state, "expert_gate"):
            fitted = Fitted(Experts.from_state(state), gate, state.settings.get("kinds", {}))
        if gate := gate_of(state, "context_gate"):
            in_context = InContext(ContextReader(**state.part("context")), gate)
        return cls(table, scorer_of(state), restore_index(table, state.arrays), fitted, in_context)

    def to_state(self) -> State:
        arrays: Arrays = self.scorer._asdict() | self.index._asdict()
        settings: dict[str, Any] = {}
        if self.fitted:
            experts, settings, _ = self.fitted.experts.to_state()
            arrays |= experts | named(expert_gate=self.fitted.gate._asdict())
            settings["kinds"] = dict(self.fitted.kinds)
        if self.in_context:
            reader, gate = self.in_context
            arrays |= named(context=reader._asdict(), context_gate=gate._asdict())
        return State(arrays, settings | {"inputs": input_names(arrays)})

    @property
    def uses_context(self) -> bool:
        return self.in_context is not None

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        answer = partial(self._answer, force=force, corrects=False)
        return Imputed(*in_chunks(answer, words, contexts, self.table.width)[:2])

    def answer(self, words: Sequence[str], contexts: Contexts | None = None) -> Answers:
        return in_chunks(self._answer, words, contexts, self.table.width)

    def _answer(
        self,
        words: Sequence[str],
        contexts: Contexts | None,
        force: bool = False,
        corrects: bool = True,
    ) -> Answers:
        skip = self.table.find_entries(words) if force else None
        pools, draft, verdicts, _ = self._serve(words, contexts, skip)
        found: list[str | None] = [None] * len(words)
        if corrects:
            found = self.speller.corrections(words, pools, verdicts)
        return Answers(draft.vectors, draft.confidence, found)

    def _serve(
        self, words: Sequence[str], contexts: Contexts | None, skip: Ints | None = None
    ) -> tuple[Pools, Draft, Verdicts, list[Floats]]:
        """Impute a few words, each without its entry in `skip`.

        RETURNS (tuple): The candidates, the result, the speller's verdicts, and each gate's
            amounts of its cues.
        """
        index, data = self.index, self.table.data
        pools = find_pools(index, words, skip, self._noisy)
        around, means = self.speller.surroundings(words, contexts)
        verdicts = self.speller.judge(pools, around)
        if self.fitted:
            verdicts.wrong[self.fitted.experts.are_terms(pools.queries)] = 0
        trim_pools(index, pools, verdicts)
        levels = self._levels[kinds_of(pools.queries, verdicts.wrong)]
        draft, amounts = self.draft(words, pools, levels > UNFITTED)
        if self.in_context and contexts:
            reader, gate = self.in_context
            cues, own = around.cues, levels[around.cues.places] == FITTED
            parts = [(gate, reader.corrected(cues.take(own), means[own]))]
            parts += [(self._shipped_gate, cues.take(~own))] * (not own.all())
            made = [
                revise(index, data, g, pools, of_sentences(c, contexts), draft) for g, c in parts
            ]
            amounts.append(np.concatenate(made))
        if self._noisy:
            sharpen(index.direction, pools, draft)
        mix_in(index, data, pools, self._to_mix(verdicts), draft.vectors, draft.confidence)
        return pools, draft, verdicts, amounts

    def _to_mix(self, verdicts: Verdicts) -> Verdicts:
        """A scorer of formats 1 and 2 allows for typos itself, which must not count twice."""
        wrong = verdicts.wrong
        return verdicts if self._noisy else verdicts._replace(wrong=wrong * (wrong >= _CLEAR_TYPO))

    def draft(
        self, words: Sequence[str], pools: Pools, helped: Ints | None = None
    ) -> tuple[Draft, list[Floats]]:
        """Impute words by spelling, as if none were misspelled. The gates are trained on this."""
        data = self.table.data
        draft = blend(self.index, data, self.scorer, pools)
        if not self.fitted:
            return draft, []
        cues = self.fitted.experts.cues(data, words, pools.queries, draft, helped)
        return draft, [revise(self.index, data, self.fitted.gate, pools, cues, draft)]

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        """The candidates weigh 1 together, and each cue as much as its added length."""
        pools, draft, verdicts, amounts = self._serve([word], [contexts])
        sources = []
        if self.fitted:
            sources += self.fitted.experts.explain(self.table, word, pools.queries[0])
        if self.in_context:
            sources += [self.in_context.reader.explain(self.table, contexts)] * amounts[-1].shape[1]
        lengths = [length for each in amounts for length in each.sum(axis=0)]
        evidence = self._candidates(word, pools, draft)
        for source, length in zip(sources, lengths, strict=True):
            evidence += [item.times(length) for item in source]
        corrections = self.speller.evidence(pools, self._to_mix(verdicts))
        rest = 1 - sum(item.weight for item in corrections)
        total = sum(item.weight for item in evidence)
        return corrections + [item.times(max(rest, 0) / total) for item in evidence if total]

    def _candidates(self, word: str, pools: Pools, draft: Draft) -> list[Evidence]:
        size, plain = 1 if pools.queries[0, FLAGS] & WIDE else K.GROUP_LETTERS, variant_key(word)
        groups = (f"*{plain[-size:]}", f"{plain[:size]}*", "*")
        evidence = []
        for place, weight in zip(
            draft.chosen[0, : draft.counts[0]], draft.weights[0].tolist(), strict=False
        ):
            if place < K.GROUPS:
                evidence.append(Evidence(groups[place], "group", weight))
            else:
                (known,) = self.table.words(pools.entries[0, [place]])
                source = next(s for bits, s in _SOURCES.items() if pools.sources[0, place] & bits)
                evidence.append(Evidence(known, source, weight))
        return evidence


def _frozen(arrays: Any) -> Any:
    return type(arrays)(*map(frozen, arrays))
