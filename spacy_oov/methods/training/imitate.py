"""The simplest stage, which suits any network: imitating the table's rows."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import Field, PositiveInt
from torch import Tensor

from ...errors import DataError
from ...types import Ints
from ..data.resources import Resources, Words
from ..neural.network import Network, Query
from .fit import Fitting
from .gradient import GradientRun, GradientStage
from .targets import Targets
from .trainer import Run


class Imitate(GradientStage, Targets):
    """Fits the table's rows, as Mimick, GWR and LSTM-def do."""

    loss: Literal["squared", "cosine"] = "squared"
    #: Train on no more than this many of the most frequent words.
    max_words: PositiveInt = 10**7
    #: Train only on words of which the network can read this share, and more than none.
    min_coverage: float = Field(0.0, ge=0, le=1)

    def start(self, network: Network, resources: Resources) -> Run:
        return _ImitateRun(self, network, resources)


class _ImitateRun(GradientRun):
    def __init__(self, stage: Imitate, network: Network, resources: Resources) -> None:
        super().__init__(stage, network, resources)
        self.stage = stage
        coverage = network.coverage(Query(resources.train.words))
        covered = np.flatnonzero((coverage > 0) & (coverage >= stage.min_coverage))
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
        vectors = self.network(*self.network.inputs(Query(words))).float()
        targets = self.network.tensor(self.stage.targets(self.resources.table, rows))
        if self.stage.loss == "cosine":
            return 1 - torch.cosine_similarity(vectors, targets).mean()
        return (vectors - targets).square().sum(-1).mean()


#: For a network that needs no other stage.
FITTING = Fitting(Network, {"imitate": Imitate})
