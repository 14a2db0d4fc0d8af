"""Learns from a corpus's known words how a word's row follows from its use and its spelling.

Five estimates of a row are added up: its spelling's vector, the mean of its windows, a ridge
regression from its windows, another from both, and the mean of the known words that the last
places nearest. Their weights depend on what each has to go on, and are learned too.
"""

from typing import NamedTuple

import numpy as np

from ...geometry import unit
from ...types import Floats, Ints
from .sums import NEAR

#: The scales of a word's three sums as inputs, and the strength of the ridge.
_SCALES, _RIDGE = np.array([1, 0.5, 0.5], np.float32)[:, None], 3
#: The share of the spelling's vector from which the second regression starts.
_OF_SPELLING = 0.7
_NEIGHBOURS, _SHARPNESS = 20, 15
#: The most words on which the weights are learned, and how many words the defaults count as.
_MOST_WEIGHED, _PRIOR = 12_000, 2
#: How far a doubtful word leans to the topic of its sentences. Known words teach too little of
#: that, since many rows of names and acronyms stand for something else than the corpus means.
_LEANING = 0.3
#: The places of the first two estimates.
_SPELLED, _TOPIC = 0, 1
_CHUNK = 1024


class Seen(NamedTuple):
    """What is known of n words. Vectors have the shared direction taken out."""

    #: (n, 3, width), and (n,) the occurrences that they are of.
    sums: Floats
    counts: Ints
    #: Unit vectors from spelling alone, and their confidence.
    spelled: Floats
    confidence: Floats
    #: (n, 4) what `shapes_of` gives.
    shapes: Floats

    def take(self, places: Ints | slice) -> "Seen":
        return Seen._make(array[places] for array in self)


def shapes_of(words: list[str]) -> Floats:
    shapes = [
        (w.isalpha() and w.islower(), w.isalpha() and w.istitle(), any(map(str.isdigit, w)), len(w))
        for w in words
    ]
    return np.minimum(np.array(shapes, np.float32).reshape(-1, 4) / (1, 1, 1, 10), 1, dtype="f")


class _Ridge:
    def __init__(self, inputs: Floats, targets: Floats, weights: Floats) -> None:
        weighted = inputs * weights[:, None]
        gram = (weighted.T @ inputs).astype(float) + _RIDGE * np.eye(inputs.shape[1])
        inverse = np.linalg.inv(gram).astype(np.float32)
        self.map = inverse @ (weighted.T @ targets)
        leverage = np.einsum("ij,ij->i", inputs @ inverse, weighted)[:, None]
        #: What each example would get had it been left out.
        self.left_out = (inputs @ self.map - leverage * targets) / (1 - leverage)


class Placer:
    """truth (Floats): The known words' unit rows. There may be few, or none.
    weights (Floats): How much each counts.
    """

    def __init__(self, known: Seen, truth: Floats, weights: Floats) -> None:
        self._truth, self._weights = truth, weights
        self._usual = _means(known).sum(axis=0) / max(len(truth), 1)
        inputs, start = self._inputs(known)
        self._by_use = _Ridge(inputs[:, : -truth.shape[1]], truth, weights)
        self._by_both = _Ridge(inputs, truth - start, weights)
        del inputs
        by_both = self._by_both.left_out + start
        self._centre = by_both.sum(axis=0) / max(len(truth), 1)
        self._placed = unit(by_both - self._centre)
        some = np.arange(len(truth))[:: 1 + len(truth) // _MOST_WEIGHED]
        found = self._estimates(known.take(some), self._by_use.left_out[some], by_both[some], some)
        self._mixing = _fit_mixing(*found, truth[some], weights[some])

    def __call__(self, words: Seen) -> tuple[Floats, Floats]:
        """Return unit vectors, and the cosine to the true row that each can expect."""
        vectors, confidence = np.empty_like(words.spelled), np.empty_like(words.confidence)
        for first in range(0, len(vectors), _CHUNK):
            at = slice(first, first + _CHUNK)
            inputs, start = self._inputs(some := words.take(at))
            by_use = inputs[:, : len(self._by_use.map)] @ self._by_use.map
            estimates, signs = self._estimates(some, by_use, inputs @ self._by_both.map + start)
            mixed = np.einsum("nj,njd->nd", signs @ self._mixing.T, estimates)
            # Least squares shrinks an estimate by as much as it doubts it.
            confidence[at] = np.minimum(np.linalg.norm(mixed, axis=1), 0.99)
            leaning = _LEANING * (1 - confidence[at, None]) ** 1.5
            vectors[at] = unit(mixed + leaning * estimates[:, _TOPIC])
        return vectors, confidence

    def _inputs(self, words: Seen) -> tuple[Floats, Floats]:
        """Return the regressions' inputs, with the spelling's last, and the second's start."""
        n, spelled = len(words.counts), words.spelled * words.confidence[:, None]
        use = (unit(np.subtract(_means(words), self._usual)) * _SCALES).reshape(n, self._usual.size)
        inputs = np.c_[use, 0.3 * words.shapes, np.ones(n, np.float32), spelled]
        return inputs, _OF_SPELLING * spelled

    def _estimates(
        self, words: Seen, by_use: Floats, by_both: Floats, own: Ints | None = None
    ) -> tuple[Floats, Floats]:
        """Return (n, 5, width) estimates, and the signs by which they are weighed.

        own (Ints): The words' places among the known ones, if they are known.
        """
        sure, topic = words.confidence, unit(words.sums[:, NEAR])
        agreement = (unit(by_use) * words.spelled).sum(axis=1)
        signs = np.c_[
            np.ones(len(sure)), sure, words.counts**-0.5, sure**2, agreement, agreement * sure,
            np.linalg.norm(by_use, axis=1), words.shapes,
        ]  # fmt: skip
        estimates = words.spelled, topic, by_use, by_both, self._nearest(by_both, own)
        return np.stack(estimates, axis=1), signs.astype(np.float32)

    def _nearest(self, vectors: Floats, own: Ints | None) -> Floats:
        found, count = np.zeros_like(vectors), min(_NEIGHBOURS, len(self._truth) - 1)
        for first in range(0, len(vectors) if count > 0 else 0, _CHUNK):
            at = slice(first, first + _CHUNK)
            cosines = unit(vectors[at] - self._centre) @ self._placed.T
            if own is not None:
                cosines[np.arange(len(cosines)), own[at]] = -2
            top = np.argpartition(cosines, -count)[:, -count:]
            weights = np.exp(_SHARPNESS * np.take_along_axis(cosines, top, 1)) * self._weights[top]
            weights /= weights.sum(axis=1, keepdims=True)
            found[at] = np.einsum("nk,nkd->nd", weights, self._truth[top])
        return found


def _means(words: Seen) -> Floats:
    return np.divide(words.sums, words.counts[:, None, None], dtype=np.float32)


def _fit_mixing(estimates: Floats, signs: Floats, truth: Floats, weights: Floats) -> Floats:
    """Return (estimates, signs) by least squares. With few words, it stays near the default."""
    default = np.zeros((estimates.shape[1], signs.shape[1]))
    default[_SPELLED, 1], default[_TOPIC, :3] = 0.8, (0.6, -0.5, -0.1)
    weighted = signs * weights[:, None]
    products = estimates @ estimates.transpose(0, 2, 1), weighted[:, :, None] * signs[:, None]
    gram = np.einsum("njk,nab->jakb", *products, optimize=True, dtype=float)
    wanted = np.einsum("njd,nd->nj", estimates, truth).T @ weighted + _PRIOR * default
    gram = gram.reshape(default.size, default.size) + _PRIOR * np.eye(default.size)
    return np.linalg.solve(gram, wanted.ravel()).reshape(default.shape).astype(np.float32)
