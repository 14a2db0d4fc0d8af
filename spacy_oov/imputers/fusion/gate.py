"""Runs a gate, which revises drafts in the light of further evidence.

The evidence is a few vectors for each word, called cues. A first layer weighs the
candidates again, by how well they agree with the cues. A second decides how much of
each cue to add, and corrects the confidence.
"""

from typing import NamedTuple

import numpy as np

from ...types import Floats, Ints
from ..jit import HIDDEN, dot, f32, helper, i64, kernel
from .features import FEATURES, Pools
from .index import Index
from .mixing import (
    CHOSEN,
    EPSILON,
    Draft,
    add_scaled,
    fetch,
    finish,
    layer,
    mix,
    read_out,
    softmax,
    summarize,
)

CUES, SIGNALS = 4, 4
#: A word's signals and confidence, and each cue's length and cosine to the draft.
_OF_WORD = SIGNALS + 1 + 2 * CUES
WEIGHING = FEATURES + _OF_WORD + 3 + CUES
MIXING = HIDDEN + _OF_WORD + 2 + CUES * (CUES - 1) // 2
#: Limits on the logarithms of a candidate's weight and of a cue's factor.
LEAST_LOG, MOST_LOG = -20.0, 6.0


class Gate(NamedTuple):
    """Laid out as the Scorer is. `mixing_out` has a row for each cue, then the confidence."""

    weighing: Floats
    weighing_out: Floats
    mixing: Floats
    mixing_out: Floats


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


def revise(
    index: Index, data: Floats, gate: Gate, pools: Pools, cues: Cues, draft: Draft
) -> Floats:
    """RETURNS (array): (m, CUES) the length of each cue as it was added."""
    hidden = np.empty((2, CHOSEN, WEIGHING), np.float32)
    rows, stats = np.empty((CHOSEN, data.shape[1]), np.float32), np.empty((4, CHOSEN), np.float32)
    amounts = np.zeros((len(cues.places), CUES), np.float32)
    _revise(index, data, gate, pools, cues, hidden, rows, stats, draft, amounts)
    return amounts


@helper
def _root(square: float) -> float:
    return f32(np.sqrt(abs(square) + f32(EPSILON)))


@helper
def _describe(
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
        out[s] = signals[s]
    out[SIGNALS] = draft.confidence[w]
    for c in range(CUES):
        out[SIGNALS + 1 + c] = lengths[c]
        out[SIGNALS + 1 + CUES + c] = 2 * dot(vector, cues[c]) / (length * lengths[c])
    return along, before, length


@kernel
def _revise(
    index: Index, data: Floats, gate: Gate, pools: Pools, given: Cues, hidden: Floats,
    rows: Floats, stats: Floats, draft: Draft, amounts: Floats,
) -> None:  # fmt: skip
    logits, norms, shared, lengths = stats[0], stats[1], stats[2], stats[3]
    inputs, states, direction = hidden[0], hidden[1], index.direction
    for i in range(len(given.places)):
        w, cues, signals = given.places[i], given.vectors[i], given.signals[i]
        count, weights, vector = draft.counts[w], draft.weights[w], draft.vectors[w]
        if count == 0:
            continue
        for c in range(CUES):
            add_scaled(cues[c], direction, -dot(cues[c], direction))
            lengths[c] = _root(dot(cues[c], cues[c]))
        fetch(index, data, pools.entries[w], draft.chosen[w], count, rows, norms, shared)

        mix(rows, weights, norms, count, vector)
        of_word = inputs[0, FEATURES:]
        along, _, length = _describe(draft, w, direction, cues, signals, lengths, of_word)
        for k in range(count):
            features, own = pools.features[w, draft.chosen[w, k]], inputs[k, FEATURES + _OF_WORD :]
            for f in range(FEATURES):
                inputs[k, f] = features[f]
            for f in range(_OF_WORD):
                inputs[k, FEATURES + f] = of_word[f]
            logits[k] = max(np.log(weights[k]), f32(LEAST_LOG))
            own[0], own[1] = weights[k], logits[k] / 4
            own[2] = (dot(rows[k], vector) / norms[k] - shared[k] * along) / length
            for c in range(CUES):
                own[3 + c] = 4 * dot(rows[k], cues[c]) / (norms[k] * lengths[c])
        layer(inputs, count, gate.weighing, gate.weighing_out, states, logits)
        softmax(logits, count, weights)

        mix(rows, weights, norms, count, vector)
        summary, at = inputs[0], HIDDEN + _OF_WORD + 2
        summary[at - 1] = summarize(states, weights, count, summary)
        summary[at - 2] = _describe(draft, w, direction, cues, signals, lengths, summary[HIDDEN:])[
            1
        ]
        for c in range(CUES):
            for other in range(c):
                summary[at] = 2 * dot(cues[c], cues[other]) / (lengths[c] * lengths[other])
                at += 1
        confidence = min(max(draft.confidence[w], f32(EPSILON)), f32(1 - EPSILON))
        logits[0] = np.log(confidence / (1 - confidence))
        layer(inputs, i64(1), gate.mixing, gate.mixing_out[CUES], states, logits)
        draft.confidence[w] = 1 / (1 + np.exp(-logits[0]))
        for c in range(CUES):
            factor = np.exp(min(read_out(states[0], gate.mixing_out[c]), f32(MOST_LOG)))
            add_scaled(vector, cues[c], factor)
            add_scaled(draft.added[w], cues[c], factor)
            amounts[i, c] = factor * np.sqrt(dot(cues[c], cues[c]))
        finish(index, data, draft, w, norms)
