"""Runs a gate, which revises drafts in the light of further evidence.

The evidence is a few vectors for each word, called cues. A first layer weighs the
candidates again, by how well they agree with the cues. A second decides how much of
each cue to add, and corrects the confidence.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...types import Floats, Ints
from ..jit import f32, frozen, helper, i64, kernel
from ..lanes import HIDDEN, add_scaled, dot, exp, log, scaled, weighted_sum
from .mixing import (
    EPSILON,
    HIDDEN_NAMES,
    Draft,
    Scratch,
    fetch,
    finish,
    layer,
    read_out,
    softmax,
    summarize,
)
from .search.features import Pools
from .search.index import Index
from .search.names import FEATURE_NAMES, FEATURES, places

CUES, SIGNALS = 4, 4


def _word_inputs(cues: Sequence[str], signals: Sequence[str]) -> tuple[str, ...]:
    """Name what both layers read of the word as a whole."""
    lengths, cosines = ([f"{cue}_{what}" for cue in cues] for what in ("length", "with_draft"))
    return (*signals, "confidence", *lengths, *cosines)


def gate_inputs(cues: Sequence[str], signals: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Name the inputs of each layer, for a gate with these cues and signals."""
    of_word = _word_inputs(cues, signals)
    of_candidate = ("weight", "log_weight", "with_draft", *(f"with_{cue}" for cue in cues))
    pairs = (f"{cue}_with_{other}" for c, cue in enumerate(cues) for other in cues[:c])
    return {
        "weighing": (*FEATURE_NAMES, *of_word, *of_candidate),
        "mixing": (*HIDDEN_NAMES, *of_word, "mean_length", "spread", *pairs),
    }


# The compiled loop serves either gate, so it knows the cues and signals by their numbers.
_NUMBERED = [f"cue{c}" for c in range(CUES)], [f"signal{s}" for s in range(SIGNALS)]
_WORD = places(_word_inputs(*_NUMBERED))
_W, _M = map(places, gate_inputs(*_NUMBERED).values())
_OF_WORD, WEIGHING, MIXING = len(_WORD), len(_W), len(_M)
#: Limits on the logarithms of a candidate's weight and of a cue's factor.
LEAST_LOG, MOST_LOG = -20.0, 6.0


class Gate(NamedTuple):
    """Laid out as the Scorer is. `mixing_out` has a row for each cue, then the confidence."""

    weighing: Floats
    weighing_out: Floats
    mixing: Floats
    mixing_out: Floats


def gate_shapes() -> dict[str, tuple[int, ...]]:
    shapes = (WEIGHING + 1, HIDDEN), (HIDDEN + 1,), (MIXING + 1, HIDDEN), (CUES + 1, HIDDEN + 1)
    return dict(zip(Gate._fields, shapes, strict=True))


class Cues(NamedTuple):
    #: (m,) the words of the draft that have any.
    places: Ints
    #: (m, CUES, width), zero where one is missing.
    vectors: Floats
    #: (m, SIGNALS) numbers that say how far they can be trusted.
    signals: Floats

    @classmethod
    def empty(cls, n: int, width: int) -> "Cues":
        vectors = np.zeros((n, CUES, width), np.float32)
        return cls(np.empty(n, np.int64), vectors, np.zeros((n, SIGNALS), np.float32))

    def first(self, m: int) -> "Cues":
        return Cues(self.places[:m], self.vectors[:m], self.signals[:m])


def revise(index: Index, data: Floats, gate: Gate, pools: Pools, cues: Cues, draft: Draft) -> None:
    scratch, amounts = Scratch.empty(data.shape[1]), np.empty(CUES, np.float32)
    _revise_all(index, data, Gate(*map(frozen, gate)), pools, cues, scratch, draft, amounts)


@helper
def _root(square: float) -> float:
    return f32(np.sqrt(abs(square) + f32(EPSILON)))


@helper
def _write_word_inputs(
    draft: Draft, w: int, direction: Floats, cues: Floats, signals: Floats, lengths: Floats,
    out: Floats,
) -> tuple[float, float, float]:  # fmt: skip
    """Add the draft's other parts to its mean, and write the word's inputs.

    RETURNS (tuple): The mean's part along the shared direction, and the lengths of the
        rest of it, before and after adding.
    """
    vector = draft.vectors[w]
    along = dot(vector, direction)
    before = _root(dot(vector, vector) - along * along)
    add_scaled(vector, draft.added[w], f32(1))
    length = _root(dot(vector, vector) - along * along)
    for s in range(SIGNALS):
        out[_WORD.signal0 + s] = signals[s]
    out[_WORD.confidence] = draft.confidence[w]
    for c in range(CUES):
        out[_WORD.cue0_length + c] = lengths[c]
        out[_WORD.cue0_with_draft + c] = 2 * dot(vector, cues[c]) / (length * lengths[c])
    return along, before, length


@kernel
def _revise_all(
    index: Index, data: Floats, gate: Gate, pools: Pools, cues: Cues, scratch: Scratch,
    draft: Draft, amounts: Floats,
) -> None:  # fmt: skip
    for i in range(len(cues.places)):
        revise_word(index, data, gate, pools, cues, i, scratch, draft, amounts)


@helper
def revise_word(
    index: Index, data: Floats, gate: Gate, pools: Pools, given: Cues, i: int, scratch: Scratch,
    draft: Draft, amounts: Floats,
) -> None:  # fmt: skip
    """Revise the word that has the i-th cues. `amounts` gets the length of each as it is added."""
    hidden, rows, stats = scratch
    logits, norms, shared, lengths = stats[0], stats[1], stats[2], stats[3]
    inputs, states, direction = hidden[0], hidden[1], index.direction
    w, cues, signals = given.places[i], given.vectors[i], given.signals[i]
    count, weights, vector = draft.counts[w], draft.weights[w], draft.vectors[w]
    if count == 0:
        return
    for c in range(CUES):
        add_scaled(cues[c], direction, -dot(cues[c], direction))
        lengths[c] = _root(dot(cues[c], cues[c]))
    fetch(index, data, pools, w, draft.chosen[w], count, rows, norms, shared)

    weighted_sum(rows, weights, count, vector)
    of_word = inputs[0, _W.signal0 :]
    along, _, length = _write_word_inputs(draft, w, direction, cues, signals, lengths, of_word)
    for k in range(count):
        features, own = pools.features[w, draft.chosen[w, k]], inputs[k]
        scaled(own[:FEATURES], features, f32(1))
        for f in range(_OF_WORD):
            own[_W.signal0 + f] = of_word[f]
        logits[k] = max(log(weights[k] + f32(1e-30)), f32(LEAST_LOG))
        own[_W.weight], own[_W.log_weight] = weights[k], logits[k] / 4
        own[_W.with_draft] = (dot(vector, rows[k]) - shared[k] * along) / length
        for c in range(CUES):
            own[_W.with_cue0 + c] = 4 * dot(cues[c], rows[k]) / lengths[c]
    layer(inputs, count, gate.weighing, gate.weighing_out, states, logits)
    softmax(logits, count, weights)

    weighted_sum(rows, weights, count, vector)
    summary, at = inputs[0], _M.cue1_with_cue0
    summary[_M.spread] = summarize(states, weights, count, summary)
    of_word = summary[_M.signal0 :]
    _, before, _ = _write_word_inputs(draft, w, direction, cues, signals, lengths, of_word)
    summary[_M.mean_length] = before
    for c in range(CUES):
        for other in range(c):
            summary[at] = 2 * dot(cues[c], cues[other]) / (lengths[c] * lengths[other])
            at += 1
    confidence = min(max(draft.confidence[w], f32(EPSILON)), f32(1 - EPSILON))
    logits[0] = log(confidence / (1 - confidence))
    layer(inputs, i64(1), gate.mixing, gate.mixing_out[CUES], states, logits)
    draft.confidence[w] = 1 / (1 + exp(-logits[0]))
    for c in range(CUES):
        factor = exp(min(read_out(states[0], gate.mixing_out[c]), f32(MOST_LOG)))
        add_scaled(vector, cues[c], factor)
        add_scaled(draft.added[w], cues[c], factor)
        amounts[c] = factor * np.sqrt(dot(cues[c], cues[c]))
    finish(index, data, draft, w, norms)
