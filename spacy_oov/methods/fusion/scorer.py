"""Runs the scorer: weighs each word's candidates and adds up their vectors.

A first layer ranks the candidates on spelling. The best are fetched from the table,
and a second layer corrects their scores by how well their vectors agree. A third
predicts the cosine between the result and the word's true vector.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...types import Floats, Ints
from ..jit import as_kernel, f32, helper, i64, prefetch
from ..lanes import DENSE_ROWS, HIDDEN, clear, dense_relu, dot, exp, scaled, weighted_sum
from .mixing import (
    CHOSEN,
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
from .search.candidates import POOL
from .search.features import Pools
from .search.index import Index, row_of
from .search.keys import GROUPS
from .search.names import FEATURE_NAMES, places
from .search.spelling import record_case

#: A vector is not even fetched if its first score is this far below the best.
MARGIN = 4.5
_AGREEMENT = ("with_others", "with_best", "mean_length", "root_weight", "best_weight")
_SUMMARY = ("blend_length", "spread", "best_weight")
AGREEMENT, SUMMARY = len(_AGREEMENT), len(_SUMMARY)
_A, _S = places(_AGREEMENT, HIDDEN), places(_SUMMARY, HIDDEN)
SCORER_INPUTS: dict[str, Sequence[str]] = {
    "spelling": FEATURE_NAMES,
    "agreement": HIDDEN_NAMES + _AGREEMENT,
    "confidence": HIDDEN_NAMES + _SUMMARY,
}


class Scorer(NamedTuple):
    """Layers of shape (inputs + 1, HIDDEN) and their outputs, of shape (HIDDEN + 1,).

    The last row of each is its bias.
    """

    spelling: Floats
    spelling_out: Floats
    agreement: Floats
    agreement_out: Floats
    confidence: Floats
    confidence_out: Floats


SCORER_SHAPES: dict[str, tuple[int, ...]] = {
    name: shape
    for part, inputs in SCORER_INPUTS.items()
    for name, shape in ((part, (len(inputs) + 1, HIDDEN)), (f"{part}_out", (HIDDEN + 1,)))
}


def blend(index: Index, data: Floats, scorer: Scorer, pools: Pools) -> Draft:
    n, width = len(pools.counts), data.shape[1]
    out = Draft.empty(n, width)
    _blend(index, data, scorer, pools, n, Scratch.empty(width), out)
    return out


@helper
def _choose(scores: Floats, size: int, chosen: Ints) -> int:
    """List the best few candidates in order. RETURNS (int): How many there are."""
    floor = scores[0]
    for c in range(size):
        floor = max(floor, scores[c])
    floor -= f32(MARGIN)
    count = 0
    for c in range(size):
        score, place = scores[c], np.int32(0)
        if score > floor:
            for other in range(POOL):
                ahead = (scores[other] > score) | (scores[other] == score) & (other < c)
                place = np.int32(place + ahead)
            if place < CHOSEN:
                chosen[place] = c
                count += 1
    return count


@helper
def blend_into(
    index: Index, data: Floats, scorer: Scorer, pools: Pools, n: int, scratch: Scratch, out: Draft
) -> None:
    hidden, rows, stats = scratch
    for w in range(n):
        out.counts[w], out.confidence[w] = 0, 0
        clear(out.vectors[w])
        clear(out.added[w])
        clear(out.weights[w])
    logits, norms, shared = stats[2], stats[3], stats[4]
    inputs, second, mean = hidden[2], hidden[3], rows[CHOSEN, : data.shape[1]]
    one, small = f32(1), f32(EPSILON)
    for w in range(-1, n):
        # Each word's rows arrive from memory while the next word's candidates are ranked.
        ahead, count = w + 1, out.counts[w] if w >= 0 else 0
        size = pools.counts[ahead] if ahead < n else 0
        scores, first = stats[ahead % 2], hidden[ahead % 2]
        for k in range(max(count, size)):
            if k < count and out.chosen[w, k] >= GROUPS:
                at = row_of(
                    index, pools.entries[w, out.chosen[w, k]], record_case(pools.queries[w])
                )
                for d in range(0, data.shape[1], 16):
                    prefetch(data, at, d)
            if k < size and k % DENSE_ROWS == 0:
                dense_relu(pools.features[ahead], k, size, scorer.spelling, first)
        if size:
            for c in range(POOL):
                scores[c] = -1e30
            for c in range(size):
                scores[c] = read_out(first[c], scorer.spelling_out)
            out.counts[ahead] = _choose(scores, size, out.chosen[ahead])
            for place in out.chosen[ahead, : out.counts[ahead]]:
                if place >= GROUPS:
                    prefetch(index.rows, pools.entries[ahead, place], 0)
        if count == 0:
            continue

        scores, first, chosen, weights = stats[w % 2], hidden[w % 2], out.chosen[w], out.weights[w]
        fetch(index, data, pools, w, chosen, count, rows, norms, shared)
        for k in range(count):
            logits[k] = scores[chosen[k]]
        softmax(logits, count, weights)

        # Agreement is measured with the direction that all rows share taken out.
        weighted_sum(rows, weights, count, mean)
        mean_shared = dot(mean, index.direction)
        mean_square = dot(mean, mean) - mean_shared * mean_shared
        for k in range(count):
            own, weight = one - shared[k] * shared[k], weights[k]
            with_mean = dot(mean, rows[k]) - shared[k] * mean_shared
            with_best = dot(rows[0, : len(mean)], rows[k])
            others = mean_square - weight * (with_mean + with_mean - weight * own)
            scaled(inputs[k, :HIDDEN], first[chosen[k]], one)
            inputs[k, _A.with_others] = (with_mean - weight * own) / np.sqrt(
                abs(others * own) + small
            )
            inputs[k, _A.with_best] = with_best - shared[k] * shared[0]
            inputs[k, _A.mean_length] = np.sqrt(abs(mean_square) + small)
            inputs[k, _A.root_weight] = np.sqrt(weight + small)
            inputs[k, _A.best_weight] = weights[0]
        layer(inputs, count, scorer.agreement, scorer.agreement_out, second, logits)
        softmax(logits, count, weights)

        vector, summary = out.vectors[w], inputs[0]
        weighted_sum(rows, weights, count, vector)
        spread = summarize(second, weights, count, summary)
        square, along = dot(vector, vector), dot(vector, index.direction)
        summary[_S.blend_length] = np.sqrt(abs(square - along * along) + small)
        summary[_S.spread] = spread
        summary[_S.best_weight] = weights[0]
        logits[0] = 0
        layer(inputs, i64(1), scorer.confidence, scorer.confidence_out, second, logits)
        out.confidence[w] = one / (one + exp(-logits[0]))
        finish(index, data, out, w, norms)


_blend = as_kernel(blend_into)
