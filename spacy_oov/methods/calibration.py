"""Turns a fitted network's raw output into vectors of the table's size, with confidence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..table import Table
from ..types import Floats, Imputed
from .jit import f32, helper, kernel
from .lanes import dot

_SIGNALS = 4


class Raw(NamedTuple):
    #: (n, width), of any length, and zero where the method has nothing to go on.
    vectors: Floats
    #: (n,) from 0 to 1: how much of what the method reads was there for each word.
    coverage: Floats


class Calibration(NamedTuple):
    #: The table's shared direction, at the length of a typical row.
    fallback: Floats
    #: A linear model of the cosine to the true vector.
    weights: Floats

    @classmethod
    def fit(cls, table: Table, raw: Raw, cosines: Sequence[float] | Floats) -> "Calibration":
        """Learn the confidence from held-out words."""
        fallback = table.direction * table.typical_norm
        signals = np.empty((len(raw.vectors), _SIGNALS), np.float32)
        _all_signals(*_contiguous(raw), fallback, signals)
        gram = signals.T @ signals + 0.1 * np.eye(_SIGNALS)
        return cls(fallback, np.linalg.solve(gram, signals.T @ cosines).astype(np.float32))

    def apply(self, raw: Raw) -> Imputed:
        """Rescale in place. A word with no evidence gets the mean direction, at confidence 0."""
        (vectors, coverage), signals = _contiguous(raw), np.empty(_SIGNALS, np.float32)
        confidence = np.empty(len(vectors), np.float32)
        _apply(vectors, coverage, self.fallback, self.weights, signals, confidence)
        return Imputed(vectors, confidence)


def _contiguous(raw: Raw) -> tuple[Floats, Floats]:
    vectors, coverage = raw
    return np.ascontiguousarray(vectors, np.float32), np.ascontiguousarray(coverage, np.float32)


@helper
def _write_signals(vector: Floats, coverage: float, fallback: Floats, out: Floats) -> float:
    """A regression shrinks toward the mean where it is unsure. Return the vector's length."""
    norm = np.sqrt(dot(vector, vector))
    shared = dot(vector, fallback) / np.sqrt(dot(fallback, fallback)) / max(norm, f32(1e-20))
    out[0], out[1], out[2] = coverage, coverage * coverage * coverage, coverage * shared
    out[3] = coverage * norm / (1 + norm)
    return f32(norm)


@kernel
def _all_signals(vectors: Floats, coverage: Floats, fallback: Floats, signals: Floats) -> None:
    for w in range(len(vectors)):
        _write_signals(vectors[w], coverage[w], fallback, signals[w])


@kernel
def _apply(
    vectors: Floats, coverage: Floats, fallback: Floats, weights: Floats, signals: Floats,
    confidence: Floats,
) -> None:  # fmt: skip
    length = np.sqrt(dot(fallback, fallback))
    for w in range(len(vectors)):
        vector = vectors[w]
        norm = _write_signals(vector, coverage[w], fallback, signals)
        confidence[w] = min(max(dot(signals, weights), f32(0)), f32(1)) if norm else f32(0)
        scale = length / max(norm, f32(1e-20))
        for d in range(len(vector)):
            vector[d] = vector[d] * scale if norm else fallback[d]
