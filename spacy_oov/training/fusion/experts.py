"""The stages that fit `fusion`'s experts: reshaping, n-grams and the context map."""

from collections.abc import Sequence

import numpy as np
import torch
from numpy.random import Generator
from pydantic import PositiveInt
from torch import Tensor
from torch.nn.functional import cosine_similarity

from ...data.resources import Resources, Sources
from ...data.splits import centre, centred_cosines
from ...data.table import unit
from ...neural.fusion import FusionNetwork
from ...neural.imputer import predict
from ...neural.network import Network, Query
from ...types import Floats, Imputed, Ints
from ..gradient import GradientRun, GradientStage
from ..kesub import LeastSquaresRun, Problem, Solver
from ..losses import ranking_loss
from ..sentences import SentenceDraws
from ..trainer import Run
from .fold import Fold, fusion_parts

#: The weight of the cosine beside the ranking, for the context map.
_COSINE = 0.1


def _expected(fold: Fold, drafts: Imputed) -> Floats:
    """What a draft alone predicts of the true row: its direction, shrunk by its confidence."""
    return unit(centre(drafts.vectors, fold.table.direction)) * drafts.confidence[:, None]


def _reshaped(network: FusionNetwork, fold: Fold, drafts: Imputed) -> Floats:
    return _expected(fold, drafts) + network.reshape.export()(*drafts)


def _truth(fold: Fold, rows: Ints) -> Floats:
    return centre(fold.table.data[rows], fold.table.direction)


class FitReshape(GradientStage):
    """Learns how rare words' rows differ from the blends of the words that resemble them."""

    def start(self, network: Network, resources: Resources) -> Run:
        return _ReshapeRun(self, *fusion_parts(network, resources))


class _ReshapeRun(GradientRun):
    network: FusionNetwork

    def __init__(self, stage: FitReshape, network: FusionNetwork, fold: Fold) -> None:
        super().__init__(stage, network, fold)
        self.fold, self.held_out = fold, fold.drafts(fold.held_out)

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(len(self.fold.train.rows)))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        fold, tensor = self.fold, self.network.tensor
        drafts = Imputed(*(each[batch] for each in fold.train_drafts))
        wanted = tensor(_truth(fold, fold.train.rows[batch]) - _expected(fold, drafts))
        made: Tensor = self.network.reshape(*map(tensor, drafts))
        return (made.float() - wanted).square().sum(-1).mean()

    def score(self) -> float:
        made = _reshaped(self.network, self.fold, self.held_out)
        return float(centred_cosines(self.fold.table, made, self.fold.held_out.rows).mean())


class FitResidual(Solver):
    """KeSub's first stage, on what a reshaped draft leaves unexplained."""

    def start(self, network: Network, resources: Resources) -> Run:
        fusion, fold = fusion_parts(network, resources)
        words, rows = fold.train
        targets = np.empty((len(rows), fold.table.width), np.float32)
        for part in np.array_split(np.arange(len(rows)), 1 + len(rows) // 4096):
            drafts = Imputed(*(each[part] for each in fold.train_drafts))
            targets[part] = _truth(fold, rows[part]) - _reshaped(fusion, fold, drafts)
        held_out = _reshaped(fusion, fold, fold.drafts(fold.held_out))

        def score() -> float:
            made = held_out + predict(fusion.ngrams, Query(fold.held_out.words)).vectors
            return float(centred_cosines(fold.table, made, fold.held_out.rows).mean())

        problem = Problem(words, targets, np.ones(len(words), np.float32))
        return LeastSquaresRun(self, fusion.ngrams, problem, score)


class FitContextMap(GradientStage):
    """Learns to place a word by one to six of its sentences. It needs a corpus."""

    #: The words in an epoch, drawn in proportion to their number of sentences.
    words: PositiveInt = 50_000

    def applies(self, sources: Sources) -> bool:
        return sources.corpus_path is not None

    def start(self, network: Network, resources: Resources) -> Run:
        return _ContextMapRun(self, *fusion_parts(network, resources))


class _ContextMapRun(GradientRun):
    network: FusionNetwork

    def __init__(self, stage: FitContextMap, network: FusionNetwork, fold: Fold) -> None:
        super().__init__(stage, network, fold)
        self.fold, self.draws = fold, SentenceDraws(fold.contexts)
        self.rows = fold.seen_words[0].rows
        self.size = min(stage.words, 4 * len(self.rows))

    def batches(self, rng: Generator) -> Sequence[Ints]:
        counts = self.draws.counts[self.draws.rows.searchsorted(self.rows)]
        return self.split(rng.choice(self.rows, self.size, p=counts / counts.sum()))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        fold, tensor = self.fold, self.network.tensor
        chosen, counts = self.draws.draw(batch, rng.integers(1, 7, len(batch)), rng)
        cues, means = fold.reader.pool(fold.table.data, fold.contexts.windows[chosen], counts)
        made = self.network.context_map(tensor(means)).float()
        truth = tensor(_truth(fold, batch[cues.places]))
        losses = ranking_loss(made, truth) - _COSINE * cosine_similarity(made, truth)
        return losses.sum() / len(batch)

    @torch.no_grad()
    def score(self) -> float:
        return -self.loss(self.fold.seen_words[1].rows, np.random.default_rng(0)).item()
