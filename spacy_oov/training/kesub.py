"""The two stages of KeSub (Kim, Kim and Lee 2020). The first alone is also BoS's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from pydantic import NonNegativeFloat, PositiveInt
from scipy.sparse import csr_array, diags_array
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize

from ..data.resources import Resources
from ..data.table import unit
from ..errors import ConfigError, DataError
from ..neural.imputer import predict
from ..neural.network import Network, Query
from ..neural.subword import SubwordNetwork
from ..types import Floats, Ints
from .gradient import GradientRun, GradientStage, held_out_cosine
from .trainer import Run, Stage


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


class LeastSquares(Solver):
    """Eq. 2."""

    #: Fit unit vectors, so that long rows do not count for more.
    unit_targets: bool = False
    #: How much of the direction that all rows share is kept in the targets. A mean of
    #: n-grams overstates it, which makes every imputed word look like every other.
    shared: NonNegativeFloat = 1.0
    #: The weight of the lexicon's words that the table lacks, each fitted to the mean
    #: of its relatives' rows. The paper leaves these words to its second stage.
    lexicon_weight: NonNegativeFloat = 0.0

    def start(self, network: Network, resources: Resources) -> Run:
        if not isinstance(network, SubwordNetwork):
            raise ConfigError("A least_squares stage needs the model spacy_oov.Subword.v1.")
        problem = self._problem(resources)
        return LeastSquaresRun(self, network, problem, partial(held_out_cosine, network, resources))

    def _problem(self, resources: Resources) -> Problem:
        words, targets = resources.train.words, resources.table.data[resources.train.rows]
        targets = unit(targets) if self.unit_targets else targets / resources.table.typical_norm
        weights = np.ones(len(words), np.float32)
        if self.lexicon_weight:
            new, means = relatives_means(resources)
            words = words + [resources.lexicon.words[i] for i in new]
            targets = np.r_[targets, means]
            weights = np.r_[weights, np.full(len(new), self.lexicon_weight, np.float32)]
        direction = resources.table.direction
        targets -= np.outer(targets @ direction, (1 - self.shared) * direction)
        return Problem(words, targets, weights)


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


def relatives_means(resources: Resources) -> tuple[Ints, Floats]:
    """Place the lexicon's unknown words among their known relatives, as unit vectors."""
    rows, pairs = resources.lexicon_rows, resources.lexicon.pairs
    word, relative = np.r_[pairs, pairs[:, ::-1]].T
    # A relative of many words, such as "person", says little about each.
    weights = 1 / np.sqrt(np.bincount(relative)[relative]) / resources.table.norms()[rows[relative]]
    used = (rows[word] < 0) & (rows[relative] >= 0)
    new, places = np.unique(word[used], return_inverse=True)
    shape = len(new), len(resources.table.data)
    links = csr_array((weights[used].astype(np.float32), (places, rows[relative[used]])), shape)
    return new, unit(links @ resources.table.data)


class Relate(GradientStage):
    """Eq. 3: related words must be closer than a negative from the batch, by a margin."""

    margin: float = 0.4
    negatives: Literal["max-sim", "random"] = "max-sim"
    #: Whether a true relative of a word may serve as its negative, as it may in the paper.
    relatives_as_negatives: bool = True
    #: The weight of a term that holds the vectors in the table's space. Eq. 3 has none.
    anchor: NonNegativeFloat = 0.0
    #: The most pairs in an epoch.
    max_pairs: PositiveInt = 10**8

    def start(self, network: Network, resources: Resources) -> Run:
        return _RelateRun(self, network, resources)


class _RelateRun(GradientRun):
    def __init__(self, stage: Relate, network: Network, resources: Resources) -> None:
        super().__init__(stage, network, resources)
        self.stage, self.lexicon = stage, resources.lexicon
        if len(self.lexicon.pairs) < 2:
            raise DataError("The lexicon has one related pair, and Eq. 3 needs two or more.")
        pairs = np.random.default_rng(0).permutation(self.lexicon.pairs)
        held = min(1024, len(pairs) // 20)
        self.pairs, self.held_out = pairs[held:], pairs[:held] if held > 1 else pairs
        if stage.anchor:
            self.anchors = network.tensor(predict(network, Query(self.lexicon.words)).vectors)

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(self.pairs)[: self.stage.max_pairs])

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        places = batch.T.ravel()
        vectors = self._vectors([self.lexicon.words[i] for i in places])
        loss = self._margin_loss(places, vectors, rng)
        if self.stage.anchor:
            drift = (vectors - self.anchors[self.network.tensor(places)]).square().sum(-1)
            loss = loss + self.stage.anchor * drift.mean()
        return loss

    def state(self) -> dict[str, Tensor]:
        return super().state() | ({"anchors": self.anchors} if self.stage.anchor else {})

    def restore(self, state: dict[str, Tensor]) -> None:
        self.anchors = state.pop("anchors", torch.empty(0))
        super().restore(state)

    def _vectors(self, words: list[str]) -> Tensor:
        vectors: Tensor = self.network(*self.network.inputs(Query(words)))
        return vectors

    def _margin_loss(self, places: Ints, vectors: Tensor, rng: Generator) -> Tensor:
        """The first half of the words are related to the second half, in order."""
        half = len(places) // 2
        barred = (places[:, None] == places) | (np.roll(places, half)[:, None] == places)
        if not self.stage.relatives_as_negatives:
            barred |= self.lexicon.related(places[:, None], places)
        # A word with no vector yet has no direction, so its length is held away from zero.
        vectors = normalize(vectors, eps=1e-2)
        cosines = vectors @ vectors.T
        merit = cosines.detach()
        if self.stage.negatives == "random":
            merit = self.network.tensor(rng.random(barred.shape, np.float32))
        merit, negatives = merit.masked_fill(self.network.tensor(barred), -2).max(1, keepdim=True)
        positive = (vectors * vectors.roll(half, 0)).sum(-1, keepdim=True)
        hinge = (self.stage.margin - positive + cosines.gather(1, negatives)).relu()
        return 2 * (hinge * (merit > -2)).mean()

    @torch.no_grad()
    def score(self) -> float:
        """With an anchor, the aim is the table's space. Without, it is Eq. 3 itself."""
        if self.stage.anchor:
            return super().score()
        rng = np.random.default_rng(0)
        return -float(
            np.mean([self.loss(batch, rng).item() for batch in self.split(self.held_out)])
        )
