"""Trains the weights that `fusion` ships with, on hidden words and generated typos."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import cosine_similarity
from tqdm import tqdm

from ....table import Table
from ....types import Floats, Ints
from ...training.gradient import AdamRun, GradientStage
from ...training.losses import confidence_loss, right_candidates
from ...training.trainer import Run, Trainer
from ..scorer import Scorer
from ..search.features import find_pools
from ..search.index import Index, build_index
from ..speller.speller import Speller
from .examples import (
    Examples,
    Hiding,
    candidate_rows,
    known_misspellings,
    left_to_draft,
    training_rows,
)
from .scorer_network import Scored, ScorerNetwork

#: The weight of picking a typo's one right word, beside the cosine.
_PICKING = 0.07
#: The weights of the confidence's error for real words and for made-up ones.
_DOUBT = 1.0, 0.3


class ScorerInputs(NamedTuple):
    features: Tensor
    #: Rows of the training table, or -1: each candidate's, and those whose mean is right.
    rows: Tensor
    targets: Tensor
    #: Whether the word is a real one that was hidden, and not made up.
    is_real: Tensor


def train_scorer(
    tables: Sequence[Table],
    *,
    banned: Collection[str] = (),
    rounds: int = 10,
    epochs: int = 12,
    seed: int = 0,
    device: torch.device | str = "cpu",
) -> Scorer:
    """Train the scorer.

    banned (Collection[str]): The variant keys of words to make no example of.
    rounds (int): How many times to hide a sixteenth of the first table's words and index the
        rest. Each other table gets a fifth as many, or one.
    """
    torch.manual_seed(seed)
    network, rng, parts = ScorerNetwork(), Random(seed), []
    stacked: list[Floats] = []
    for number, table in enumerate(tables):
        fixes, start = known_misspellings(build_index(table)), sum(map(len, stacked))
        centroids: list[Floats] = []
        for _ in tqdm(range(max(rounds // 5, 1) if number else rounds), "Examples", disable=None):
            hiding = Hiding(table, rng, banned)
            index, offset = build_index(hiding.table), len(table.data) + sum(map(len, centroids))
            examples = left_to_draft(Speller(hiding.table, index, None), hiding.examples(fixes))
            features, *rows, real = scorer_inputs(index, examples, offset, hiding.rows)
            moved = (torch.where(each < 0, -1, each + start) for each in rows)
            parts.append((features, *moved, real))
            centroids.append(index.centroids)
        stacked.append(training_rows(table, centroids, table.direction))
    width = max(table.width for table in tables)
    padded = [np.pad(each, ((0, 0), (0, width - each.shape[1]))) for each in stacked]
    vectors = torch.from_numpy(np.concatenate(padded)).to(device)
    del stacked, padded
    inputs = ScorerInputs(*(torch.cat(part).to(device) for part in zip(*parts, strict=True)))
    stage = _TrainScorer(epochs=epochs, patience=epochs, batch_size=256, learn_rate=1e-2)
    Trainer(network.to(device), (inputs, vectors), seed).train({"scorer": stage})
    return network.export()


class _TrainScorer(GradientStage):
    def start(self, network: ScorerNetwork, resources: tuple[ScorerInputs, Tensor]) -> Run:
        return _ScorerRun(self, network, *resources)


class _ScorerRun(AdamRun):
    clip, weight_decay, half_precision = 1.0, 0.01, False

    def __init__(
        self, stage: GradientStage, network: ScorerNetwork, examples: ScorerInputs, table: Tensor
    ) -> None:
        super().__init__(stage, network)
        self.stage, self.network, self.examples, self.table = stage, network, examples, table
        order = np.random.default_rng(0).permutation(len(examples.targets))
        self.checking, self.training = np.split(order, [len(order) // 40])

    def learn_rate(self) -> float:
        """Rise for a tenth of the run, then fall along a cosine."""
        rising, falling = 0.04 + self.done * 9.6, (1 + np.cos(np.pi * (self.done - 0.1) / 0.9)) / 2
        return self.stage.learn_rate * float(rising if self.done < 0.1 else falling)

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(self.training))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        some = ScorerInputs(*(tensor[batch] for tensor in self.examples))
        noise = max(0.0, 1 - 1.3 * self.done) if self.network.training else 0.0
        scored = self.network(some.features.float(), some.rows, self.table, noise)
        return _loss(scored, some, self.table)

    def score(self) -> float:
        return -self.mean_loss(self.split(self.checking))


def _loss(scored: Scored, batch: ScorerInputs, table: Tensor) -> Tensor:
    target = table[batch.targets].sum(1)
    cosine = cosine_similarity(scored.vectors, target)
    # The first scores decide which vectors are fetched, so they must be good alone.
    fit = 0.7 * cosine + 0.3 * cosine_similarity(scored.first_vectors, target)
    right = right_candidates(batch.rows, batch.targets)
    first = scored.scores.log_softmax(-1) * right
    final = scored.logits.log_softmax(-1).clamp(min=-8) * right.gather(1, scored.chosen)
    picking = -(0.3 * first.sum(-1) + 0.7 * final.sum(-1))
    doubt = confidence_loss(scored.confidence, cosine, batch.targets)
    return (_PICKING * picking - fit + torch.where(batch.is_real, *_DOUBT) * doubt).mean()


def scorer_inputs(
    index: Index, examples: Examples, offset: int, hidden: Collection[int] = ()
) -> ScorerInputs:
    """Find the candidates. The index's centroids are at `offset` in the training table."""
    pools = find_pools(index, examples.words)
    rows = candidate_rows(index, pools, offset)
    pools.features[rows < 0] = 0
    features = torch.from_numpy(pools.features).half()
    return ScorerInputs(
        features,
        torch.from_numpy(rows),
        torch.from_numpy(examples.targets),
        torch.from_numpy(np.isin(examples.targets[:, 0], list(hidden))),
    )
