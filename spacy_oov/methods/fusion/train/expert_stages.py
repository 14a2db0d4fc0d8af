"""The stages that fit `fusion`'s experts: reshaping, n-grams and the context map."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from pydantic import PositiveInt
from torch import Tensor
from torch.nn.functional import cosine_similarity

from ....geometry import centre, unit
from ....table import centred_cosines
from ....types import Floats, Imputed, Ints
from ...data.resources import Sources
from ...data.sampling import SentenceDraws
from ...neural.imputer import predict
from ...neural.network import Query
from ...subword.train.least_squares import LeastSquaresRun, Problem, Solver
from ...training.gradient import GradientRun, GradientStage
from ...training.losses import ranking_loss
from ...training.trainer import Run
from .network import FusionNetwork
from .resources import FusionResources

#: The weight of the cosine beside the ranking, for the context map.
_COSINE = 0.1
#: The share of that ranking that is against the whole table, and not the corpus's words.
_OF_TABLE = 0.5


def _expected(resources: FusionResources, drafts: Imputed) -> Floats:
    """What a draft alone predicts of the true row: its direction, shrunk by its confidence."""
    return unit(centre(drafts.vectors, resources.table.direction)) * drafts.confidence[:, None]


def _reshaped(network: FusionNetwork, resources: FusionResources, drafts: Imputed) -> Floats:
    return _expected(resources, drafts) + network.reshape.export()(*drafts)


def _truth(resources: FusionResources, rows: Ints) -> Floats:
    return centre(resources.table.data[rows], resources.table.direction)


class FitReshape(GradientStage):
    """Learns how rare words' rows differ from the blends of the words that resemble them."""

    def start(self, network: FusionNetwork, resources: FusionResources) -> Run:
        return _ReshapeRun(self, network, resources)


class _ReshapeRun(GradientRun):
    network: FusionNetwork
    resources: FusionResources

    def __init__(
        self, stage: FitReshape, network: FusionNetwork, resources: FusionResources
    ) -> None:
        super().__init__(stage, network, resources)
        self.held_out = resources.drafts(resources.held_out)

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(len(self.resources.train.rows)))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        resources, tensor = self.resources, self.network.tensor
        drafts = Imputed(*(each[batch] for each in resources.train_drafts))
        wanted = tensor(
            _truth(resources, resources.train.rows[batch]) - _expected(resources, drafts)
        )
        made: Tensor = self.network.reshape(*map(tensor, drafts))
        return (made.float() - wanted).square().sum(-1).mean()

    def score(self) -> float:
        made = _reshaped(self.network, self.resources, self.held_out)
        return float(
            centred_cosines(self.resources.table, made, self.resources.held_out.rows).mean()
        )


class FitResidual(Solver):
    """KeSub's first stage, on what a reshaped draft leaves unexplained."""

    def start(self, network: FusionNetwork, resources: FusionResources) -> Run:
        words, rows = resources.train
        targets = np.empty((len(rows), resources.table.width), np.float32)
        for part in np.array_split(np.arange(len(rows)), 1 + len(rows) // 4096):
            drafts = Imputed(*(each[part] for each in resources.train_drafts))
            targets[part] = _truth(resources, rows[part]) - _reshaped(network, resources, drafts)
        held_out = _reshaped(network, resources, resources.drafts(resources.held_out))

        def score() -> float:
            made = held_out + predict(network.ngrams, Query(resources.held_out.words)).vectors
            return float(centred_cosines(resources.table, made, resources.held_out.rows).mean())

        problem = Problem(words, targets, np.ones(len(words), np.float32))
        return LeastSquaresRun(self, network.ngrams, problem, score)


class FitContextMap(GradientStage):
    """Learns to place a word by one to six of its sentences. It needs a corpus."""

    #: The words in an epoch, drawn in proportion to their number of sentences.
    words: PositiveInt = 50_000

    def applies(self, sources: Sources) -> bool:
        return sources.corpus is not None

    def reads(self, sources: Sources) -> set[str]:
        return {"corpus"}

    def scored_by_loss(self) -> bool:
        return True

    def start(self, network: FusionNetwork, resources: FusionResources) -> Run:
        return _ContextMapRun(self, network, resources)


class _ContextMapRun(GradientRun):
    network: FusionNetwork
    resources: FusionResources

    def __init__(
        self, stage: FitContextMap, network: FusionNetwork, resources: FusionResources
    ) -> None:
        super().__init__(stage, network, resources)
        self.draws = SentenceDraws(resources.contexts)
        self.rows = resources.seen_words[0].rows
        self.size = min(stage.words, 4 * len(self.rows))

    def batches(self, rng: Generator) -> Sequence[Ints]:
        counts = self.draws.counts[self.draws.rows.searchsorted(self.rows)]
        return self.split(rng.choice(self.rows, self.size, p=counts / counts.sum()))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        resources, tensor = self.resources, self.network.tensor
        chosen, counts = self.draws.draw(batch, rng.integers(1, 7, len(batch)), rng)
        cues, means = resources.reader.pool(
            resources.table.data, resources.contexts.windows[chosen], counts
        )
        made = self.network.context_map(tensor(means)).float()
        truth = tensor(_truth(resources, batch[cues.places]))
        # The words of one field share a topic, which does not tell them from each other. Ranked
        # only against those, a map learns to take out the very thing that a new term needs.
        others = tensor(_truth(resources, rng.choice(resources.train.rows, 4 * len(batch))))
        ranking = torch.lerp(
            ranking_loss(made, truth), ranking_loss(made, truth, others), _OF_TABLE
        )
        losses = ranking - _COSINE * cosine_similarity(made, truth)
        return losses.sum() / len(batch)

    @torch.no_grad()
    def score(self) -> float:
        return -self.loss(self.resources.seen_words[1].rows, np.random.default_rng(0)).item()
