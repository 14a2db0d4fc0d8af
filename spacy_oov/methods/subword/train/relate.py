"""The second stage of KeSub (Kim, Kim and Lee 2020), which learns from a lexicon."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import NonNegativeFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import normalize

from ....errors import DataError
from ....types import Ints
from ...data.resources import Resources, Sources
from ...neural.imputer import predict
from ...neural.network import Network, Query
from ...training.gradient import GradientRun, GradientStage
from ...training.trainer import Run


class Relate(GradientStage):
    """Eq. 3: related words must be closer than a negative from the batch, by a margin."""

    margin: float = 0.4
    negatives: Literal["max-sim", "random"] = "max-sim"
    #: Whether a true relative of a word may serve as its negative, as it may in the paper.
    relatives_as_negatives: bool = True
    #: The weight of a term that holds the vectors in the table's space. Eq. 3 has none.
    anchor: NonNegativeFloat = 0.0
    #: The share of that weight which holds a phrase, for which the table has no true place.
    phrase_anchor: NonNegativeFloat = 1.0
    #: The most pairs in an epoch.
    max_pairs: PositiveInt = 10**8

    def reads(self, sources: Sources) -> set[str]:
        return {"lexicon"}

    def scored_by_loss(self) -> bool:
        return not self.anchor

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
        words = [self.lexicon.words[i] for i in places]
        vectors = self._vectors(words)
        loss = self._margin_loss(places, vectors, rng)
        if self.stage.anchor:
            drift = (vectors - self.anchors[self.network.tensor(places)]).square().sum(-1)
            shares = [self.stage.phrase_anchor if "_" in word else 1.0 for word in words]
            loss = loss + self.stage.anchor * (drift * drift.new_tensor(shares)).mean()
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
        return -self.mean_loss(self.split(self.held_out))
