"""The first stage of KeSub (Kim, Kim and Lee 2020), which alone is also BoS's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from pydantic import NonNegativeFloat, PositiveInt
from scipy.sparse import csr_array, diags_array
from torch import Tensor
from torch.nn.functional import embedding_bag

from ....types import Floats
from ...data.resources import Resources, Sources
from ...training.gradient import held_out_cosine
from ...training.targets import Targets
from ...training.trainer import Run, Stage
from .lexicon_targets import relatives_means
from .network import SubwordNetwork


class Problem(NamedTuple):
    words: list[str]
    targets: Floats
    weights: Floats


class Solver(Stage):
    """Fits n-gram vectors by conjugate gradients, which reach the optimum far sooner than Adam."""

    #: Conjugate-gradient steps in an epoch.
    steps: PositiveInt = 3
    #: Pulls each n-gram's vector toward zero. Eq. 2 has no such term.
    ridge: NonNegativeFloat = 0.0


class LeastSquares(Solver, Targets):
    """Eq. 2."""

    #: The weight of the lexicon's words that the table lacks, each fitted to the mean
    #: of its relatives' rows. The paper leaves these words to its second stage.
    lexicon_weight: NonNegativeFloat = 0.0
    #: Over how many links those means reach.
    lexicon_hops: PositiveInt = 4

    def reads(self, sources: Sources) -> set[str]:
        return {"lexicon"} if self.lexicon_weight else set()

    def start(self, network: SubwordNetwork, resources: Resources) -> Run:
        problem = self._problem(resources)
        return LeastSquaresRun(self, network, problem, partial(held_out_cosine, network, resources))

    def _problem(self, resources: Resources) -> Problem:
        words, rows = resources.train
        targets = self.scaled_rows(resources.table, rows)
        weights = np.ones(len(words), np.float32)
        if self.lexicon_weight:
            new, means = relatives_means(resources, self.lexicon_hops)
            words = words + [resources.lexicon.words[i] for i in new]
            targets = np.r_[targets, means]
            weights = np.r_[weights, np.full(len(new), self.lexicon_weight, np.float32)]
        return Problem(words, self.lessen_shared(resources.table, targets), weights)


class LeastSquaresRun:
    def __init__(
        self, stage: Solver, network: SubwordNetwork, problem: Problem, score: Callable[[], float]
    ) -> None:
        self.stage, self.network, self._score = stage, network, score
        words, targets, weights = problem
        places, starts = network.bags(words)
        counts = np.diff(starts)
        shares = np.repeat(1 / np.maximum(counts, 1), counts).astype(np.float32)
        forward = csr_array((shares, places, starts), (len(words), len(network.units)))
        backward = csr_array(forward.T @ diags_array(weights))
        self._forward, self._backward = self._bags(forward), self._bags(backward)
        diagonal = (backward * forward.T).sum(axis=1) + stage.ridge
        # Damping the rare n-grams' steps makes stopping early act as a ridge.
        self._scale = network.tensor(1 / (diagonal + diagonal.mean() + 1e-9))[:, None].float()
        self._residual = _multiply(self._backward, network.tensor(targets))
        self._direction = self._residual * self._scale

    def _bags(self, matrix: csr_array) -> tuple[Tensor, ...]:
        arrays = matrix.indices.astype(np.int64), matrix.indptr[:-1].astype(np.int64), matrix.data
        return tuple(map(self.network.tensor, arrays))

    def batches(self, rng: Generator) -> Sequence[int]:
        return range(self.stage.steps)

    @torch.no_grad()
    def step(self, batch: int, done: float, rng: Generator) -> float:
        residual, direction = self._residual, self._direction
        product = _multiply(self._backward, _multiply(self._forward, direction))
        product.add_(direction, alpha=self.stage.ridge)
        before = _column_dots(residual, residual, self._scale)
        length = before / _column_dots(direction, product).clamp(min=1e-30)
        self.network.units.addcmul_(direction, length)
        residual.addcmul_(product, -length)
        after = _column_dots(residual, residual, self._scale)
        direction.mul_(after / before.clamp(min=1e-30)).addcmul_(residual, self._scale)
        return after.sum().item()

    def score(self) -> float:
        return self._score()

    def state(self) -> dict[str, Tensor]:
        return {"residual": self._residual, "direction": self._direction}

    def restore(self, state: dict[str, Tensor]) -> None:
        self._residual, self._direction = state["residual"], state["direction"]


def _column_dots(first: Tensor, second: Tensor, weights: Tensor | None = None) -> Tensor:
    """Take the dot product of each pair of columns, with no temporary as large as they are."""
    total, rows = first.new_zeros(first.shape[1]), 65_536 if first.is_cuda else 2048
    for start in range(0, len(first), rows):
        products = first[start : start + rows] * second[start : start + rows]
        total += products.sum(0) if weights is None else weights[start : start + rows, 0] @ products
    return total


def _multiply(bags: tuple[Tensor, ...], dense: Tensor) -> Tensor:
    """Multiply a sparse matrix by a dense one, with torch's fastest kernel for it."""
    places, starts, weights = bags
    return embedding_bag(places, dense, starts, mode="sum", per_sample_weights=weights)
