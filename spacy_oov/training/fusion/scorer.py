"""Trains the weights that `fusion` ships with, on hidden words and generated typos."""

from collections.abc import Collection
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity
from tqdm import tqdm

from ...data.table import Table
from ...imputers.fusion.blend import Scorer
from ...imputers.fusion.features import find_pools
from ...imputers.fusion.index import Index, build_index
from ...neural.scorer import Scored, ScorerNetwork
from ...types import Floats
from ..losses import confidence_loss, right_candidates
from .examples import Examples, Hiding, candidate_rows, known_misspellings, training_rows

_BATCH = 256
#: The weight of picking a typo's one right word, beside the cosine.
_PICKING = 0.07


class Described(NamedTuple):
    features: Tensor
    #: Rows of the training table, or -1: each candidate's, and those whose mean is right.
    rows: Tensor
    targets: Tensor


def train_scorer(
    table: Table,
    *,
    banned: Collection[str] = (),
    folds: int = 10,
    epochs: int = 8,
    seed: int = 0,
    device: torch.device | str = "cpu",
) -> Scorer:
    """Train the scorer.

    banned (Collection[str]): Folded words to make no example of.
    folds (int): How many times to hide a sixteenth of the words and index the rest.
    """
    torch.manual_seed(seed)
    network, rng = ScorerNetwork(), Random(seed)
    fixes, parts = known_misspellings(build_index(table)), []
    centroids: list[Floats] = []
    for _ in tqdm(range(folds), desc="Making examples", disable=None):
        hiding = Hiding(table, rng, banned)
        index, offset = build_index(hiding.table), len(table.data) + sum(map(len, centroids))
        parts.append(describe(index, hiding.examples(fixes), offset))
        centroids.append(index.centroids)
    rows = torch.from_numpy(training_rows(table, centroids, table.direction)).to(device)
    examples = Described(*(torch.cat(part).to(device) for part in zip(*parts, strict=True)))

    network.to(device)
    count = len(examples.targets)
    batches = [b for _ in range(epochs) for b in torch.randperm(count).split(_BATCH)]
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.01)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 1e-2, len(batches), pct_start=0.1)
    for step, indices in enumerate(tqdm(batches, desc="Training", disable=None)):
        batch = Described(*(tensor[indices] for tensor in examples))
        noise = max(0.0, 1 - 1.3 * step / len(batches))
        scored = network(batch.features.float(), batch.rows, rows, noise)
        optimizer.zero_grad()
        _loss(scored, batch, rows).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
    return network.export()


def _loss(scored: Scored, batch: Described, table: Tensor) -> Tensor:
    target = table[batch.targets].sum(1)
    cosine = cosine_similarity(scored.vectors, target)
    # The first scores decide which vectors are fetched, so they must be good alone.
    fit = 0.7 * cosine + 0.3 * cosine_similarity(scored.first_vectors, target)
    right = right_candidates(batch.rows, batch.targets)
    first = scored.scores.log_softmax(-1) * right
    final = scored.logits.log_softmax(-1).clamp(min=-8) * right.gather(1, scored.chosen)
    picking = -(0.3 * first.sum(-1) + 0.7 * final.sum(-1))
    doubt = confidence_loss(scored.confidence, cosine, batch.targets)
    return (_PICKING * picking - fit + 0.5 * doubt).mean()


def describe(index: Index, examples: Examples, offset: int) -> Described:
    """Find the candidates. The index's centroids are at `offset` in the training table."""
    pools = find_pools(index, examples.words, np.full(len(examples.words), -1))
    rows = candidate_rows(index, pools, offset)
    pools.features[rows < 0] = 0
    features = torch.from_numpy(pools.features).half()
    return Described(features, torch.from_numpy(rows), torch.from_numpy(examples.targets))
