"""Draws known words' sentences from the corpus sample, for the context encoder."""

from collections.abc import Iterator
from random import Random

import numpy as np
import torch
from numpy.random import Generator
from torch.nn.functional import normalize

from ....text.contexts import MAX_CONTEXTS
from ....text.noise import nonce_word
from ....types import Floats, Ints
from ...data.resources import Words
from ...data.sampling import ContextSample, SentenceDraws, context_of
from ...neural.device import mixed_precision
from ..network import Parts, ReadingNetwork, Sentences

_BATCH = 128


class SentenceSampler:
    """Gives the reading model its sentences."""

    def __init__(
        self, network: ReadingNetwork, sample: ContextSample, most: int, *, transformer: bool = True
    ) -> None:
        self.network, self.table, self.sample = network, network.table, sample
        self.draws = SentenceDraws(self.sample, most)
        self._transformer = transformer and network.transformer
        self._states: dict[int, Floats] = {}

    def draw(self, words: Words, shots: Ints, rng: Generator) -> Sentences:
        """Draw up to `shots` different sentences of each word."""
        chosen, counts = self.draws.draw(words.rows, shots, rng)
        states = self._read(chosen.tolist()) if self._transformer else None
        return Sentences(self.sample.windows[chosen], counts, states)

    def _read(self, chosen: list[int]) -> Floats:
        """Run the frozen transformer on each sentence once.

        It knows the frequent words that we train on, but not those that it will meet,
        so it is shown a made-up word in their place.
        """
        new = [i for i in dict.fromkeys(chosen) if i not in self._states]
        contexts = [context_of(self.table, window) for window in self.sample.windows[new]]
        states = self.network.reader.read([nonce_word(Random(i)) for i in new], contexts)
        self._states.update(zip(new, states, strict=True))
        return np.array([self._states[i] for i in chosen]).reshape(-1, states.shape[1])

    def _batches(self, words: Words, shots: Ints) -> Iterator[tuple[Words, Sentences]]:
        """Deal out many words, always with the same sentences."""
        self.network.eval()
        rng = np.random.default_rng(0)
        for places in np.array_split(np.arange(len(shots)), 1 + len(shots) // _BATCH):
            batch = words.take(places)
            yield batch, self.draw(batch, shots[places], rng)

    @torch.no_grad()
    def parts(self, words: Words, shots: Ints) -> Parts:
        """Run the three strategies."""
        batches = self._batches(words, shots)
        made = [self.network.parts(batch.words, each, batch.rows) for batch, each in batches]
        return Parts(*map(torch.cat, zip(*made, strict=True)))

    @torch.no_grad()
    def rebuild_index(self) -> None:
        """Embed the contexts of the words that Eq. 5 chooses among, with today's encoder."""
        rows = self.network.extras["index_rows"]
        if len(rows):
            batches = self._batches(Words([""] * len(rows), rows), np.full(len(rows), MAX_CONTEXTS))
            with mixed_precision(self.network.index.device):
                made = [self.network.read_contexts(each)[0] for _, each in batches]
            self.network.index = normalize(torch.cat(made))
