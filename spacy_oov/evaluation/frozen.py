"""Trains a network on frozen vectors, for the downstream tasks."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from random import Random

import numpy as np
import torch
from spacy.util import minibatch
from torch import Tensor, nn

from ..neural.device import get_device
from ..text.contexts import MAX_CONTEXTS, window
from ..types import Context, Floats
from .trial import Trial

Sentences = Sequence[Sequence[str]]
_BATCH = 64


class FrozenVectors:
    """One vector for each word of a data set, imputed from its sentences there.

    generated (bool): Impute every word, known or not.
    """

    def __init__(self, trial: Trial, sentences: Sentences, generated: bool) -> None:
        contexts: dict[str, list[Context]] = {"": []}
        for words in sentences:
            for at, word in enumerate(words):
                seen = contexts.setdefault(word, [])
                if trial.imputer.uses_context and len(seen) < MAX_CONTEXTS:
                    seen.append(window(words, at))
        vectors = trial.imputer.impute(list(contexts), list(contexts.values()), force=generated)[0]
        # Tables differ in scale, and the networks' learning rate must suit them all.
        vectors *= np.sqrt(trial.table.width) / (2 * trial.table.typical_norm)
        self.trial, self.device = trial, get_device(trial.gpu_id)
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
        torch.manual_seed(self.trial.seed)
        network, rng = build().to(self.device), Random(self.trial.seed)
        optimizer = torch.optim.Adam(network.parameters(), 2e-3, fused=True)
        epochs, best, best_state = self.trial.scale.epochs, -1.0, {}
        schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.1, epochs)
        for _ in range(epochs):
            network.train()
            batches = _by_length(sentences, rng.sample(range(len(sentences)), len(sentences)))
            for batch in rng.sample(batches, len(batches)):
                logits = network(self._embed(sentences, batch)).flatten(0, 1)
                gold = torch.tensor([labels[i] for i in batch], device=self.device).flatten()
                optimizer.zero_grad()
                (nn.functional.cross_entropy(logits, gold, reduction="sum") / _BATCH).backward()
                nn.utils.clip_grad_norm_(network.parameters(), 5.0)
                optimizer.step()
            schedule.step()
            if (score := judge(network)) > best:
                best, best_state = score, deepcopy(network.state_dict())
        network.load_state_dict(best_state)
        return network

    @torch.no_grad()
    def predict(self, network: nn.Module, sentences: Sentences) -> list[Floats]:
        """Return each sentence's logits."""
        network.eval()
        logits: dict[int, Floats] = {}
        for batch in _by_length(sentences, range(len(sentences))):
            logits.update(
                zip(batch, network(self._embed(sentences, batch)).cpu().numpy(), strict=True)
            )
        return [logits[i] for i in range(len(sentences))]

    def _embed(self, sentences: Sentences, batch: list[int]) -> Tensor:
        ids = [[self._ids[word] for word in sentences[i] or [""]] for i in batch]
        return self._vectors[torch.tensor(ids, device=self.device)]


def _by_length(sentences: Sentences, order: Iterable[int]) -> list[list[int]]:
    """Batch sentences of one length together, so that none needs padding."""
    groups = defaultdict(list)
    for i in order:
        groups[len(sentences[i])].append(i)
    return [batch for group in groups.values() for batch in minibatch(group, _BATCH)]
