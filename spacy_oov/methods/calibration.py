"""Turns a fitted network's raw output into vectors of the table's size, with confidence."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..table import Table
from ..types import Floats, Imputed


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
        signals = _signals(raw, fallback)[0]
        gram = signals.T @ signals + 0.1 * np.eye(signals.shape[1])
        return cls(fallback, np.linalg.solve(gram, signals.T @ cosines).astype(np.float32))

    def apply(self, raw: Raw) -> Imputed:
        """Rescale in place. A word with no evidence gets the mean direction, at confidence 0."""
        vectors, length = raw.vectors, np.linalg.norm(self.fallback)
        signals, norms = _signals(raw, self.fallback)
        confidence = (signals * self.weights).sum(axis=1).clip(0, 1)
        vectors *= (length / np.maximum(norms, np.float32(1e-20)))[:, None]
        vectors[norms == 0], confidence[norms == 0] = self.fallback, 0
        return Imputed(vectors, confidence)


def _signals(raw: Raw, fallback: Floats) -> tuple[Floats, Floats]:
    """A regression shrinks toward the mean where it is unsure."""
    norms = np.sqrt(np.einsum("ij,ij->i", raw.vectors, raw.vectors))
    along = np.einsum("ij,j->i", raw.vectors, fallback) / np.linalg.norm(fallback)
    shared = along / np.maximum(norms, np.float32(1e-20))
    signals = np.stack([np.ones_like(norms), raw.coverage**2, shared, norms / (1 + norms)], axis=1)
    return signals * raw.coverage[:, None], norms
