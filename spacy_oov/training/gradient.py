"""Stages that learn by gradient descent, and the simplest: imitating the table's rows."""

from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor

from ..data.resources import Resources, Words
from ..data.splits import centred_cosines
from ..errors import DataError
from ..neural.device import mixed_precision
from ..neural.imputer import predict
from ..neural.network import Network, Query
from ..neural.subword import SubwordNetwork
from ..types import Ints
from .trainer import Run, Stage


class GradientStage(Stage):
    batch_size: PositiveInt
    learn_rate: PositiveFloat
    #: The learning rate falls exponentially to this share of itself by the last epoch.
    final_rate: PositiveFloat = 1.0


class GradientRun:
    """Adam on a loss that subclasses define."""

    def __init__(self, stage: GradientStage, network: Network, resources: Resources) -> None:
        self.network, self.resources, self._stage = network, resources, stage
        self._sparse = isinstance(network, SubwordNetwork)
        self._device = next(network.parameters()).device
        self._optimizer = (
            torch.optim.SparseAdam(list(network.parameters()))
            if self._sparse
            else torch.optim.Adam(network.parameters(), fused=True)
        )

    def loss(self, batch: Any, rng: Generator) -> Tensor:
        raise NotImplementedError

    def step(self, batch: Any, done: float, rng: Generator) -> float:
        self._optimizer.param_groups[0]["lr"] = (
            self._stage.learn_rate * self._stage.final_rate**done
        )
        self._optimizer.zero_grad()
        # Adding up embeddings gains nothing from a lower precision.
        with mixed_precision(torch.device("cpu") if self._sparse else self._device):
            loss = self.loss(batch, rng)
        loss.backward()
        if not self._sparse:
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 5.0)
        self._optimizer.step()
        return loss.item()

    def score(self) -> float:
        return held_out_cosine(self.network, self.resources)

    def state(self) -> dict[str, Tensor]:
        moments = self._optimizer.state_dict()["state"].items()
        return {
            f"{i}.{name}": torch.as_tensor(v) for i, each in moments for name, v in each.items()
        }

    def restore(self, state: dict[str, Tensor]) -> None:
        saved = self._optimizer.state_dict()
        for key, value in state.items():
            place, name = key.split(".")
            counts = name == "step" and self._sparse
            saved["state"].setdefault(int(place), {})[name] = int(value) if counts else value
        self._optimizer.load_state_dict(saved)

    def split(self, order: Ints) -> list[Ints]:
        size = self._stage.batch_size
        return [order[start : start + size] for start in range(0, len(order), size)]

    def targets(self, rows: Ints) -> Tensor:
        """Return the table's rows, scaled so that a typical one has length 1."""
        table = self.resources.table
        return self.network.tensor(table.data[rows] / table.typical_norm)


def held_out_cosine(network: Network, resources: Resources) -> float:
    """Score the held-out words as the hidden-word test does."""
    words, rows = resources.held_out
    return float(
        centred_cosines(resources.table, predict(network, Query(words)).vectors, rows).mean()
    )


class Imitate(GradientStage):
    """Fits the table's rows, as Mimick, GWR and LSTM-def do."""

    loss: Literal["squared", "cosine"] = "squared"
    #: Train on no more than this many of the most frequent words.
    max_words: PositiveInt = 10**7

    def start(self, network: Network, resources: Resources) -> Run:
        return _ImitateRun(self, network, resources)


class _ImitateRun(GradientRun):
    def __init__(self, stage: Imitate, network: Network, resources: Resources) -> None:
        super().__init__(stage, network, resources)
        self.stage = stage
        covered = np.flatnonzero(network.coverage(Query(resources.train.words)))
        if not len(covered):
            raise DataError("The lexicon has none of the table's words. Check its language.")
        self.words: Words = resources.train.take(covered[: stage.max_words])

    def batches(self, rng: Generator) -> Sequence[Ints]:
        # Words of about one length need little padding.
        lengths = [len(word) for word in self.words.words]
        batches = self.split(np.argsort(lengths + 4 * rng.random(len(lengths))))
        return [batches[i] for i in rng.permutation(len(batches))]

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        words, rows = self.words.take(batch)
        vectors, targets = (
            self.network(*self.network.inputs(Query(words))).float(),
            self.targets(rows),
        )
        if self.stage.loss == "cosine":
            return 1 - torch.cosine_similarity(vectors, targets).mean()
        return (vectors - targets).square().sum(-1).mean()
