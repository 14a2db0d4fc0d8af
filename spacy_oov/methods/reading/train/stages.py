"""Trains the encoders (Eq. 8 to 10), and tunes their mixing (Eq. 7)."""

from collections.abc import Sequence
from random import Random
from typing import Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt
from rapidfuzz.distance import Levenshtein
from rapidfuzz.process import cdist
from torch import Tensor
from torch.nn.functional import normalize

from ....errors import ConfigError
from ....table import centred_cosines
from ....text.contexts import MAX_CONTEXTS
from ....text.noise import one_slip, spliced_word
from ....types import Ints
from ...data.resources import Resources, Sources, Words
from ...training.gradient import GradientRun, GradientStage
from ...training.kept import Part
from ...training.losses import ranking_loss
from ...training.trainer import Run
from ..network import Parts, ReadingNetwork
from .sentences import SentenceSampler

_BLOCK, _FEWEST_APART = 20_000, 100


class Contrast(GradientStage):
    """Eq. 8 to 10: bring each word to its row, and spread a batch's words apart."""

    #: What is trained: the form encoder, the context encoder, or Eq. 7 as a whole.
    part: Literal["form", "context", "all"]
    #: The weight of the uniformity term. At 0, this is HiCE's cosine loss.
    uniformity: NonNegativeFloat = 1.0
    #: The weight of a term that ranks each word's row above the others of its batch.
    ranking: NonNegativeFloat = 0.0
    #: Look-alike words that join each word in its batch.
    hard_negatives: NonNegativeInt = 0
    #: The shares of words that are misspelled, and that a synonym stands in for.
    typos: float = Field(0.0, ge=0, le=1)
    synonyms: float = Field(0.0, ge=0, le=1)
    #: Whether, under Eq. 7, some words get no sentence, so that the form learns to stand alone.
    form_alone: bool = True
    max_words: PositiveInt = 10**7
    #: The most sentences of a word that are ever read.
    max_sentences: PositiveInt = 32
    #: Whether the model's transformer is used. Without it, far more sentences can be read.
    transformer: bool = True

    def check(self, network: ReadingNetwork) -> None:
        if self.part != "form" and not network.uses_context:
            raise ConfigError(
                f"The config's [model] has no part '{self.part}' for a contrast stage."
            )

    def reads(self, sources: Sources) -> set[str]:
        return ({"lexicon"} if self.synonyms else set()) | (
            set() if self.part == "form" else {"corpus"}
        )

    def scored_by_loss(self) -> bool:
        return self.part != "form" and self.ranking > 0

    def part_of(self, network: ReadingNetwork) -> Part | None:
        if self.part == "form":
            settings = repr(network.form), network.hyphenate, network.uses_context
            return Part(network.form, (self, *settings, network.unit_parts))
        if self.part == "context":
            return Part(network.context, (self, network.context_settings, network.transformer))
        return None

    def start(self, network: ReadingNetwork, resources: Resources) -> Run:
        return _ContrastRun(self, network, resources)


class _ContrastRun(GradientRun):
    network: ReadingNetwork

    def __init__(self, stage: Contrast, network: ReadingNetwork, resources: Resources) -> None:
        super().__init__(stage, network, resources)
        self.stage = stage
        network.tuned.requires_grad_(False)
        words = resources.train if stage.part == "form" else resources.seen_words[0]
        if stage.part == "form" and network.uses_context:
            words = words.take(np.flatnonzero(~np.isin(words.rows, resources.seen_words[1].rows)))
        self.words = words.take(np.arange(min(stage.max_words, len(words.rows))))
        self.lookalikes = _lookalikes(self.words.words, stage.hard_negatives)
        self.synonyms = resources.lexicon.synonyms_of(self.words.words) if stage.synonyms else []
        if stage.part != "form":
            self.sampler = SentenceSampler(
                network, resources.contexts, stage.max_sentences, transformer=stage.transformer
            )
        if stage.part == "all":
            self.sampler.rebuild_index()

    def batches(self, rng: Generator) -> Sequence[Ints]:
        """With hard negatives, a share of the words lead, so that an epoch keeps its size."""
        count = len(self.words.rows)
        leaders = rng.permutation(count)[: max(count // (1 + self.stage.hard_negatives), 1)]
        if self.stage.part == "form":
            leaders = leaders[
                np.argsort([len(self.words.words[i]) + 6 * rng.random() for i in leaders])
            ]
        batches = self.split(np.c_[leaders, self.lookalikes[leaders]].ravel())
        return [np.unique(batches[i]) for i in rng.permutation(len(batches))]

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        stage, network, chosen = self.stage, self.network, self.words.take(batch)
        random = Random(int(rng.integers(2**62)))
        spellings = [self._augment(i, random) for i in batch.tolist()]
        if stage.part == "form":
            vectors = network.read_form(spellings)
        else:
            fewest = -2 if stage.part == "all" and stage.form_alone else 1
            shots = rng.integers(fewest, MAX_CONTEXTS + 1, len(batch))
            sentences = self.sampler.draw(chosen, shots.clip(0), rng)
            if stage.part == "all":
                vectors = network(spellings, sentences, chosen.rows)
            else:
                vectors = normalize(network.read_contexts(sentences)[0])
        loss = self._misfit(vectors, chosen.rows)
        if not stage.uniformity or len(batch) < 2:
            return loss
        distances = 2 - 2 * (vectors @ vectors.T).float()
        others = ~torch.eye(len(batch), dtype=torch.bool, device=vectors.device)
        return loss + stage.uniformity * (-2 * distances[others]).exp().mean().log()

    def _misfit(self, vectors: Tensor, rows: Ints) -> Tensor:
        targets = normalize(self.targets(rows))
        loss = (vectors - targets).square().sum(-1).mean()
        if self.stage.ranking:
            loss = loss + self.stage.ranking * ranking_loss(vectors, targets).mean()
        return loss

    def _augment(self, place: int, random: Random) -> str:
        word, lot = self.words.words[place], random.random()
        if lot < self.stage.typos:
            return one_slip(word, random)
        if lot < self.stage.typos + self.stage.synonyms and self.synonyms[place]:
            return random.choice(self.synonyms[place])
        return word

    @torch.no_grad()
    def score(self) -> float:
        if self.stage.part == "form":
            return super().score()
        if self.stage.part == "all":
            self.sampler.rebuild_index()
        held = self.resources.seen_words[1]
        parts = self.sampler.parts(held, np.arange(len(held.rows)) % 6 + 1)
        vectors = self.network.mix(parts) if self.stage.part == "all" else normalize(parts.context)
        if self.stage.ranking:
            return -self._misfit(vectors, held.rows).item()
        return float(centred_cosines(self.resources.table, vectors.cpu().numpy(), held.rows).mean())


def _lookalikes(words: list[str], count: int) -> Ints:
    """Find each word's nearest spellings, among the words of about its frequency."""
    found = np.zeros((len(words), count), np.int64)
    for start in range(0, len(words) if count else 0, _BLOCK):
        block = [word.lower() for word in words[start : start + _BLOCK]]
        distances = cdist(block, block, scorer=Levenshtein.distance, dtype=np.uint8)
        each = np.arange(len(block))
        distances[each, each] = 255
        for k in range(count):
            nearest = distances.argmin(axis=1)
            found[start + each, k], distances[each, nearest] = start + nearest, 255
    return found


class TuneMixing(GradientStage):
    """Tunes Eq. 7's alpha and beta on words that neither encoder was trained on.

    Both may then depend on how well the spelling agrees with the sentences.
    """

    #: The share of words given a made-up spelling, as a new name has.
    nonces: float = Field(0.0, ge=0, le=1)
    #: The weight of ranking each word's row above the others, beside the cosine.
    ranking: NonNegativeFloat = 0.0
    max_sentences: PositiveInt = 32

    def check(self, network: ReadingNetwork) -> None:
        if not network.uses_context:
            raise ConfigError("A tune_mixing stage needs a [model] that reads contexts.")

    def reads(self, sources: Sources) -> set[str]:
        return {"corpus"}

    def scored_by_loss(self) -> bool:
        return True

    def start(self, network: ReadingNetwork, resources: Resources) -> Run:
        return _TuneRun(self, network, resources)


class _TuneRun(GradientRun):
    network: ReadingNetwork

    def __init__(self, stage: TuneMixing, network: ReadingNetwork, resources: Resources) -> None:
        super().__init__(stage, network, resources)
        self.stage = stage
        network.tuned.requires_grad_(True)
        sample, held, random = resources.contexts, resources.seen_words[1], Random(0)
        whole = sampler = SentenceSampler(network, sample, stage.max_sentences)
        # Similar contexts from a word's own article would look far better than any that
        # a user's text finds. So the index and the tuning read different halves.
        first, second = (sample.take(sample.halves == half) for half in range(2))
        apart = np.flatnonzero(np.isin(held.rows, second.targets))
        if len(network.index) and len(apart) >= _FEWEST_APART:
            SentenceSampler(network, first, stage.max_sentences).rebuild_index()
            sampler, held = SentenceSampler(network, second, stage.max_sentences), held.take(apart)
        else:
            whole.rebuild_index()
        places = np.repeat(np.arange(len(held.rows)), 4)
        words, self.rows = held.take(places)
        parts = resources.train.words
        spellings = [
            spliced_word(parts, random) if random.random() < stage.nonces else w for w in words
        ]
        self.parts = sampler.parts(
            Words(spellings, self.rows), np.tile([1, 2, 4, 8], len(held.rows))
        )
        if sampler is not whole:
            whole.rebuild_index()
        self.tuning, self.checking = np.flatnonzero(places % 4), np.flatnonzero(places % 4 == 0)

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(self.tuning))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        """The score of the hidden-word test, since the shared direction is no evidence."""
        made = self.network.mix(Parts(*(part[batch] for part in self.parts)))
        shared = self.network.tensor(self.resources.table.direction)
        both = torch.stack([made, self.targets(self.rows[batch])])
        cosines = torch.cosine_similarity(*(both - (both * shared).sum(-1, keepdim=True) * shared))
        return (self.stage.ranking * ranking_loss(*both) - cosines).mean()

    def score(self) -> float:
        return -self.loss(self.checking, np.random.default_rng()).item()
