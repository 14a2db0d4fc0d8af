"""Trains a network on frozen vectors, for the downstream tasks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from spacy.util import minibatch
from torch import Tensor, nn

from ..methods.neural.device import get_device
from ..methods.training.gradient import AdamRun, GradientStage
from ..methods.training.trainer import Run, Trainer
from ..text.contexts import MAX_CONTEXTS, window
from ..types import Context, Floats
from .task import TaskInputs

Sentences = Sequence[Sequence[str]]
_BATCH = 64


class FrozenVectors:
    """One vector for each word of a data set, imputed from its sentences there.

    generated (bool): Impute every word, known or not.
    """

    def __init__(self, given: TaskInputs, sentences: Sentences, generated: bool) -> None:
        contexts: dict[str, list[Context]] = {"": []}
        for words in sentences:
            for at, word in enumerate(words):
                seen = contexts.setdefault(word, [])
                if given.imputer.uses_context and len(seen) < MAX_CONTEXTS:
                    seen.append(window(words, at))
        vectors = given.imputer.impute(list(contexts), list(contexts.values()), force=generated)[0]
        # Tables differ in scale, and the networks' learning rate must suit them all.
        vectors *= np.sqrt(given.table.width) / (2 * given.table.typical_norm)
        self.given, self.device = given, get_device(given.gpu_id)
        self._ids = {word: i for i, word in enumerate(contexts)}
        self._vectors = torch.from_numpy(vectors).to(self.device)

    def train(
        self,
        build: Callable[[], nn.Module],
        sentences: Sentences,
        labels: Sequence[Sequence[int]],
        judge: Callable[[nn.Module], float],
    ) -> nn.Module:
        """Return the network as it was after the epoch that `judge` scored best."""
        torch.manual_seed(self.given.seed)
        network, epochs = build().to(self.device), self.given.scale.epochs
        stage = _Train(epochs=epochs, patience=epochs, batch_size=_BATCH, learn_rate=2e-3)
        data = _Data(self, sentences, labels, judge)
        Trainer(network, data, self.given.seed).train({"reader": stage})
        return network

    @torch.no_grad()
    def predict(self, network: nn.Module, sentences: Sentences) -> list[Floats]:
        """Return each sentence's logits."""
        network.eval()
        logits: dict[int, Floats] = {}
        for batch in _by_length(sentences, range(len(sentences))):
            logits.update(
                zip(batch, network(self.embed(sentences, batch)).cpu().numpy(), strict=True)
            )
        return [logits[i] for i in range(len(sentences))]

    def embed(self, sentences: Sentences, batch: list[int]) -> Tensor:
        ids = [[self._ids[word] for word in sentences[i] or [""]] for i in batch]
        return self._vectors[torch.tensor(ids, device=self.device)]


class _Data(NamedTuple):
    vectors: FrozenVectors
    sentences: Sentences
    labels: Sequence[Sequence[int]]
    judge: Callable[[nn.Module], float]


class _Train(GradientStage):
    def start(self, network: nn.Module, resources: _Data) -> Run:
        return _TrainRun(self, network, resources)


class _TrainRun(AdamRun):
    def __init__(self, stage: _Train, network: nn.Module, data: _Data) -> None:
        super().__init__(stage, network)
        self.stage, self.network, self.data = stage, network, data

    def learn_rate(self) -> float:
        """Fall evenly toward a tenth, at each new epoch."""
        return self.stage.learn_rate * (
            1 - 0.9 * int(self.done * self.stage.epochs) / self.stage.epochs
        )

    def batches(self, rng: Generator) -> Sequence[list[int]]:
        sentences = self.data.sentences
        batches = _by_length(sentences, rng.permutation(len(sentences)).tolist())
        return [batches[i] for i in rng.permutation(len(batches))]

    def loss(self, batch: list[int], rng: Generator) -> Tensor:
        vectors, sentences, labels, _ = self.data
        logits = self.network(vectors.embed(sentences, batch)).flatten(0, 1)
        gold = torch.tensor([labels[i] for i in batch], device=vectors.device).flatten()
        return nn.functional.cross_entropy(logits, gold, reduction="sum") / _BATCH

    def score(self) -> float:
        return self.data.judge(self.network)


def _by_length(sentences: Sentences, order: Iterable[int]) -> list[list[int]]:
    """Batch sentences of one length together, so that none needs padding."""
    groups = defaultdict(list)
    for i in order:
        groups[len(sentences[i])].append(i)
    return [batch for group in groups.values() for batch in minibatch(group, _BATCH)]
