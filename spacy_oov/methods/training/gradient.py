"""Stages that learn by gradient descent."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from numpy.random import Generator
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor, nn

from ...table import centred_cosines
from ...types import Ints
from ..data.resources import Resources
from ..neural.device import mixed_precision
from ..neural.imputer import predict
from ..neural.network import Network, Query
from .trainer import Stage


class GradientStage(Stage):
    batch_size: PositiveInt
    learn_rate: PositiveFloat
    #: The learning rate falls exponentially to this share of itself by the last epoch.
    final_rate: PositiveFloat = 1.0


class AdamRun:
    """Adam on a loss that subclasses define.

    sparse (bool): Whether the gradients are those of a few rows of an embedding table.
    """

    #: The longest that the gradient may be.
    clip = 5.0
    weight_decay = 0.0
    #: Whether it may compute in bfloat16.
    half_precision = True

    def __init__(self, stage: GradientStage, module: nn.Module, *, sparse: bool = False) -> None:
        self._stage, self._sparse, self._parameters = stage, sparse, list(module.parameters())
        self._optimizer = (
            torch.optim.SparseAdam(self._parameters)
            if sparse
            else torch.optim.AdamW(self._parameters, weight_decay=self.weight_decay, fused=True)
        )
        #: The share of all epochs that has been run.
        self.done = 0.0

    def loss(self, batch: Any, rng: Generator) -> Tensor:
        raise NotImplementedError

    def learn_rate(self) -> float:
        return float(self._stage.learn_rate * self._stage.final_rate**self.done)

    def step(self, batch: Any, done: float, rng: Generator) -> float:
        self.done = done
        self._optimizer.param_groups[0]["lr"] = self.learn_rate()
        self._optimizer.zero_grad()
        # Adding up embeddings gains nothing from a lower precision.
        half = self.half_precision and not self._sparse
        with mixed_precision(self._parameters[0].device, allowed=half):
            loss = self.loss(batch, rng)
        loss.backward()
        if not self._sparse:
            torch.nn.utils.clip_grad_norm_(self._parameters, self.clip)
        self._optimizer.step()
        return loss.item()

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

    @torch.no_grad()
    def mean_loss(self, batches: Iterable[Any]) -> float:
        rng = np.random.default_rng(0)
        return float(np.mean([self.loss(batch, rng).item() for batch in batches]))

    def split(self, order: Ints) -> list[Ints]:
        size = self._stage.batch_size
        return [order[start : start + size] for start in range(0, len(order), size)]


class GradientRun(AdamRun):
    """Trains a method's network toward the rows of a table."""

    def __init__(self, stage: GradientStage, network: Network, resources: Resources) -> None:
        super().__init__(stage, network, sparse=network.sparse)
        self.network, self.resources = network, resources

    def score(self) -> float:
        return held_out_cosine(self.network, self.resources)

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
