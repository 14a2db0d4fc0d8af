"""`fusion` behind the Imputer protocol."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...errors import TableError
from ...table import Table
from ...text.normalize import variant_key
from ...types import Arrays, Context, Contexts, Evidence, Floats, Imputed, Ints, State, named
from ..jit import frozen
from ..windows import context_rows
from .context import ContextReader, reads_context
from .experts import Experts
from .gate import Cues, Gate, revise
from .mixing import Draft
from .replacement import replace_misspellings
from .scorer import Scorer, blend
from .search import candidates as C
from .search import keys as K
from .search.features import Pools, find_pools
from .search.index import Index, build_index
from .search.names import F
from .search.spelling import FLAGS, WIDE
from .weights import gate_of, input_names, read_gate, read_scorer, scorer_of

#: Words per call of the compiled loops: few enough for their features to stay in cache.
_CHUNK = 256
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
#: With no fitting, a word this confident gets no part of the table's own misspellings.
_CLEAR_TYPO = 0.7


class Fitted(NamedTuple):
    experts: Experts
    gate: Gate


class InContext(NamedTuple):
    reader: ContextReader
    gate: Gate


class Fusion:
    """Blends the known words that resemble a word, then revises that draft.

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
        self.fitted = fitted and Fitted(fitted.experts, _frozen(fitted.gate))
        self.in_context = in_context and InContext(*map(_frozen, in_context))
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
        """A model saved in format 1 has no gates, and so keeps the vectors that it gave."""
        arrays: Arrays = {"cased": table.entries.cased} | state.arrays
        index = Index(*(arrays[name] for name in Index._fields))
        fitted = in_context = None
        if gate := gate_of(state, "expert_gate"):
            fitted = Fitted(Experts.from_state(state), gate)
        if gate := gate_of(state, "context_gate"):
            in_context = InContext(ContextReader(**state.part("context")), gate)
        return cls(table, scorer_of(state), index, fitted, in_context)

    def to_state(self) -> State:
        arrays: Arrays = self.scorer._asdict() | self.index._asdict()
        settings: dict[str, Any] = {}
        if self.fitted:
            experts, settings, _ = self.fitted.experts.to_state()
            arrays |= experts | named(expert_gate=self.fitted.gate._asdict())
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
        if len(words) <= _CHUNK:
            own = self.table.find_entries(words) if force else None
            return Imputed(*self._serve(words, contexts, own)[1][:2])
        vectors = np.empty((len(words), self.table.width), np.float32)
        confidence = np.empty(len(words), np.float32)
        for start in range(0, len(words), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            made = self.impute(words[chunk], contexts and contexts[chunk], force=force)
            vectors[chunk], confidence[chunk] = made
        return Imputed(vectors, confidence)

    def _serve(
        self, words: Sequence[str], contexts: Contexts | None, skip: Ints | None = None
    ) -> tuple[Pools, Draft, list[Floats]]:
        """Finish what `run` gives, which is also what the gates are trained on."""
        skip = _or_none(skip, len(words))
        pools, draft, amounts = self.run(words, contexts, skip)
        if self._noisy and not self.fitted:
            replace_misspellings(self.index, self.table.data, pools, skip, draft, _CLEAR_TYPO)
        return pools, draft, amounts

    def run(
        self, words: Sequence[str], contexts: Contexts | None = None, skip: Ints | None = None
    ) -> tuple[Pools, Draft, list[Floats]]:
        """Impute a few words, each without its entry in `skip`.

        RETURNS (tuple): The candidates, the result, and each gate's amounts of its cues.
        """
        data, amounts = self.table.data, []
        skip = _or_none(skip, len(words))
        pools = find_pools(self.index, words, skip, self._noisy)
        draft = blend(self.index, data, self.scorer, pools)

        def apply(gate: Gate, cues: Cues) -> None:
            amounts.append(revise(self.index, data, gate, pools, cues, draft))

        if self.fitted:
            apply(self.fitted.gate, self.fitted.experts.cues(data, words, pools.queries, draft))
            replace_misspellings(self.index, data, pools, skip, draft)
        if self.in_context and contexts:
            pairs = zip(words, contexts, strict=True)
            windows, counts = context_rows(
                self.table, [c if reads_context(w) else () for w, c in pairs]
            )
            apply(self.in_context.gate, self.in_context.reader.cues(data, windows, counts))
        return pools, draft, amounts

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        """The candidates weigh 1 together, and each cue as much as its added length."""
        pools, draft, amounts = self._serve([word], [contexts])
        sources = []
        if self.fitted:
            sources += self.fitted.experts.explain(self.table, word, pools.queries[0])
        if self.in_context:
            sources += [self.in_context.reader.explain(self.table, contexts)] * amounts[-1].shape[1]
        lengths = [length for each in amounts for length in each.sum(axis=0)]
        evidence = self._candidates(word, pools, draft)
        for source, length in zip(sources, lengths, strict=True):
            evidence += [item.times(length) for item in source]
        return evidence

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


def _or_none(skip: Ints | None, count: int) -> Ints:
    return np.array([-1] * count, np.int64) if skip is None else skip.astype(np.int64, copy=False)


def _frozen(arrays: Any) -> Any:
    return type(arrays)(*map(frozen, arrays))
