"""`fusion` behind the Imputer protocol."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ...errors import TableError
from ...table import Table
from ...text.normalize import variant_key
from ...types import Answers, Arrays, Context, Contexts, Evidence, Floats, Imputed, State, named
from ..jit import frozen
from ..jit_pins import Pinned
from .chunks import in_chunks
from .context import POOLED, ContextReader, has_topic
from .experts import Experts
from .gate import Gate, revise
from .kinds import FITTED, KINDS, LEVELS, SENTENCES
from .mixing import Draft
from .room import CONTEXT, EXPERTS, Room, room_of_thread
from .scorer import Scorer, blend
from .search import candidates as C
from .search import keys as K
from .search.features import Pools
from .search.index import Index, build_index, restore_index
from .search.names import F
from .search.spelling import FLAGS, WIDE
from .speller.speller import NO_ENTRIES, Speller
from .speller.steps import finish_chunk
from .steps import Drafting, draft_chunk, revise_chunk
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

    releases_gil = True

    def __init__(
        self,
        table: Table,
        scorer: Scorer,
        index: Index | None = None,
        fitted: Fitted | None = None,
        in_context: InContext | None = None,
    ) -> None:
        self.table, self.scorer = table, _frozen(scorer)
        self.index = index or build_index(table)
        self.fitted = fitted and fitted._replace(gate=_frozen(fitted.gate))
        self.in_context = in_context and InContext(*map(_frozen, in_context))
        self.speller = Speller(table, self.index, self.in_context and self.in_context.reader)
        # A scorer cannot judge the kinds of candidate that it has no weights for.
        self._noisy = self.weighs_variants = bool(scorer.spelling[F.misread].any())
        self._model = Pinned(self._drafting())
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

    def _drafting(self) -> Drafting:
        fitted, shipped = self.fitted, _frozen(read_gate())
        own = self.in_context.gate if self.in_context else shipped
        kept = {kind: found["kept"] for kind, found in (fitted.kinds if fitted else {}).items()}
        levels = np.array([LEVELS.index(kept.get(kind, LEVELS[FITTED])) for kind in KINDS])
        terms = fitted.experts.terms.keys if fitted else frozen(np.empty(0, np.uint64))
        gates = fitted.gate if fitted else shipped, own, shipped
        return Drafting(self.index, self.scorer, gates, terms, levels)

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
        arrays: Arrays = self.scorer._asdict() | self.index.arrays()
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
        fill = partial(self._fill, force, False, False)
        vectors, confidence, _ = in_chunks(fill, words, contexts, self.table.width)
        return Imputed(vectors, confidence)

    def answer(
        self,
        words: Sequence[str],
        contexts: Contexts | None = None,
        wholly: bool = False,
        *,
        force: bool = False,
    ) -> Answers:
        """wholly (bool): Give a corrected word its correction's vector alone."""
        return in_chunks(
            partial(self._fill, force, True, wholly), words, contexts, self.table.width
        )

    def _fill(
        self, force: bool, corrects: bool, wholly: bool, words: Sequence[str],
        contexts: Contexts | None, vectors: Floats, confidence: Floats,
    ) -> list[str | None]:  # fmt: skip
        data, speller, model = self.table.data, self.speller, self._model
        skip = self.table.find_entries(words) if force else NO_ENTRIES
        pinned = speller.judge(data, words, contexts, skip, NO_ENTRIES, self._noisy)
        draft_chunk(model, pinned, data, len(words))
        room = pinned.value
        if self.fitted:
            given = room.pools.queries, room.levels, room.draft, room.cues[EXPERTS]
            room.sizes[EXPERTS] = self.fitted.experts.write_cues(data, words, *given)
            revise_chunk(model, pinned, data, EXPERTS, 0)
        if self.in_context and contexts:
            if len(self.in_context.reader.correction):
                _correct_cues(self.in_context.reader, room)
            left_out = sum(1 << w for w, each in enumerate(contexts) if not has_topic(each))
            revise_chunk(model, pinned, data, CONTEXT, left_out)
        finish_chunk(speller.pinned, pinned, data, self._noisy, wholly, vectors, confidence)
        return speller.corrections(words, room) if corrects else []

    def draft(self, words: Sequence[str], pools: Pools) -> Draft:
        """Impute words by spelling, as if none were misspelled. The gates are trained on this."""
        data = self.table.data
        draft = blend(self.index, data, self.scorer, pools)
        if self.fitted:
            cues = self.fitted.experts.cues(data, words, pools.queries, draft)
            revise(self.index, data, self.fitted.gate, pools, cues, draft)
        return draft

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        """The candidates weigh 1 together, and each cue as much as its added length."""
        self.impute([word], [contexts])
        room = room_of_thread(self.table.width).value
        evidence = self._candidates(word, room.pools, room.draft)
        cues: list[tuple[list[Evidence], float]] = []
        if self.fitted:
            sources = self.fitted.experts.explain(self.table, word, room.pools.queries[0])
            cues += zip(sources, room.amounts[EXPERTS].tolist(), strict=True)
        if self.in_context:
            read = self.in_context.reader.explain(self.table, contexts)
            cues.append((read, room.amounts[CONTEXT].sum()))
        evidence += [item.times(length) for source, length in cues for item in source]
        corrections = self.speller.evidence(room)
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


def _correct_cues(reader: ContextReader, room: Room) -> None:
    cues = room.cues[CONTEXT]
    words = cues.places[: room.sizes[CONTEXT]]
    at = np.flatnonzero((room.levels[words] & SENTENCES) * room.draft.counts[words])
    if len(at):
        cues.vectors[at, POOLED] += reader.change(room.means[at].reshape(len(at), -1))


def _frozen(arrays: Any) -> Any:
    return type(arrays)(*map(frozen, arrays))
