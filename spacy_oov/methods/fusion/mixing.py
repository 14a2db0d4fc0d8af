"""The steps that the scorer and the gates share: layers, and sums of candidates' rows."""

from typing import NamedTuple

import numpy as np

from ...memory import aligned
from ...types import Floats, Ints
from ..jit import f32, helper, prefetch
from ..lanes import DENSE_ROWS, HIDDEN, add_scaled, dense_relu, dot, exp, scaled, weighted_sum
from .search.candidates import POOL
from .search.features import Pools
from .search.index import Index, row_of
from .search.keys import GROUPS
from .search.spelling import CAPITAL, FLAGS, SEPARATOR, record_case

#: The most vectors that are blended.
CHOSEN = 16
#: The most inputs that a layer of the scorer or of a gate has.
_MOST_INPUTS = 96
EPSILON, _NOTHING = 1e-4, 1e-15
#: The inputs that a layer takes from the one before it.
HIDDEN_NAMES = tuple(f"hidden_{unit}" for unit in range(HIDDEN))


class Draft(NamedTuple):
    """The vectors of n words and what they are made of. Each gate revises it in place."""

    vectors: Floats
    confidence: Floats
    #: (n,) how many candidates are used, and (n, CHOSEN) their places and weights.
    counts: Ints
    chosen: Ints
    weights: Floats
    #: (n, width) what the gates have added to the weighted mean of the candidates.
    added: Floats

    @classmethod
    def empty(cls, n: int, width: int) -> "Draft":
        return cls(
            np.zeros((n, width), np.float32),
            np.zeros(n, np.float32),
            np.zeros(n, np.int64),
            np.zeros((n, CHOSEN), np.int64),
            np.zeros((n, CHOSEN), np.float32),
            np.zeros((n, width), np.float32),
        )


class Scratch(NamedTuple):
    """Arrays that the scorer and the gates reuse from word to word."""

    hidden: Floats
    #: Each is padded to whole cache lines.
    rows: Floats
    stats: Floats

    @classmethod
    def empty(cls, width: int) -> "Scratch":
        hidden, stats = aligned((4, POOL, _MOST_INPUTS)), np.empty((5, POOL), "f")
        return cls(hidden, aligned((CHOSEN + 1, -(-width // 16) * 16)), stats)


@helper
def layer(
    inputs: Floats, count: int, weights: Floats, output: Floats, hidden: Floats, scores: Floats
) -> None:
    """Run `count` rows of inputs through a layer, and add its outputs to the scores."""
    for row in range(0, count, DENSE_ROWS):
        dense_relu(inputs, row, count, weights, hidden)
    for row in range(count):
        scores[row] += read_out(hidden[row], output)


@helper
def read_out(hidden: Floats, output: Floats) -> float:
    return f32(dot(output[:HIDDEN], hidden) + output[HIDDEN])


@helper
def softmax(logits: Floats, count: int, out: Floats) -> None:
    """`out` has CHOSEN places, and those past `count` get 0."""
    top, total = logits[0], f32(0)
    for k in range(count):
        top = max(top, logits[k])
    for k in range(CHOSEN):
        out[k] = exp(logits[k] - top) if k < count else f32(0)
        total += out[k]
    for k in range(CHOSEN):
        out[k] /= total


@helper
def prefetch_rows(index: Index, data: Floats, pools: Pools, draft: Draft, w: int) -> None:
    """Start loading a word's chosen rows. The CPU sees by their first lines that more follow."""
    case = record_case(pools.queries[w])
    for place in draft.chosen[w, : draft.counts[w]]:
        for d in range(0, min(data.shape[1], 64) if place >= GROUPS else 0, 16):
            prefetch(data, row_of(index, pools.entries[w, place], case), d)


@helper
def fetch(
    index: Index, data: Floats, pools: Pools, w: int, chosen: Ints, count: int,
    rows: Floats, norms: Floats, shared: Floats,
) -> None:  # fmt: skip
    """Copy the chosen rows as unit vectors, with their lengths and shared parts."""
    case = record_case(pools.queries[w])
    for k in range(count):
        entry = pools.entries[w, chosen[k]]
        source = index.centroids[entry] if chosen[k] < GROUPS else data[row_of(index, entry, case)]
        norms[k] = np.sqrt(dot(source, source)) + f32(1e-20)
        shared[k] = dot(source, index.direction) / norms[k]
        scaled(rows[k, : len(source)], source, f32(1) / norms[k])


@helper
def summarize(hidden: Floats, weights: Floats, count: int, out: Floats) -> float:
    """Start `out` with the weighted mean of the hidden rows. Return the weights' square sum."""
    weighted_sum(hidden, weights, count, out[:HIDDEN])
    return f32(dot(weights[:count], weights))


@helper
def finish(index: Index, data: Floats, draft: Draft, w: int, norms: Floats) -> None:
    """Turn a word's mean of unit vectors into a vector like the table's own."""
    vector, direction, length = draft.vectors[w], index.direction, f32(0)
    # Averaging keeps what all rows share and cancels much else, which would make a
    # vague guess look similar to every word.
    kept = max(draft.confidence[w], f32(EPSILON))
    add_scaled(vector, direction, (kept - f32(1)) * dot(vector, direction))
    # Doc.vector is a plain mean, so the result must be as long as a real row.
    for k in range(draft.counts[w]):
        length += draft.weights[w, k] * norms[k]
    # In a table of few words, a word may have no candidate but groups that are empty.
    if length < _NOTHING:
        length = np.sqrt(dot(data[index.rows[0]], data[index.rows[0]]))
    if dot(vector, vector) == 0:
        add_scaled(vector, direction, f32(1))
        draft.confidence[w] = 0
    length /= np.sqrt(dot(vector, vector)) + f32(1e-20)
    for d in range(len(vector)):
        vector[d] *= length


@helper
def sharpen(direction: Floats, query: Ints, vector: Floats, confidence: float) -> None:
    """Take out more of the shared direction, once no gate is to read the draft again.

    That sets related words further apart from the rest. Names keep it, since a fed NER needs it.
    """
    square, along = dot(vector, vector), dot(vector, direction)
    rest = square - along * along * (1 - confidence * confidence)
    if rest > EPSILON * square and query[FLAGS] & (CAPITAL | SEPARATOR) != CAPITAL:
        share, scale = (confidence - f32(1)) * along, f32(np.sqrt(square / rest))
        for d in range(len(vector)):
            vector[d] = (vector[d] + share * direction[d]) * scale
