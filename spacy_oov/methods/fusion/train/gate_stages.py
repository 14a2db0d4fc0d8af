"""The stages that fit `fusion`'s gates, on words that its experts have not seen."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

import numpy as np
import torch
from numpy.random import Generator
from pydantic import Field, NonNegativeFloat, PositiveInt
from torch import Tensor
from torch.nn.functional import cosine_similarity, normalize

from ....errors import DataError
from ....text.contexts import MAX_CONTEXTS
from ....text.noise import spliced_word
from ....types import Ints
from ...data.resources import Sources
from ...data.sampling import SentenceDraws
from ...training.gradient import GradientRun, GradientStage
from ...training.losses import confidence_loss, ranking_loss, right_candidates
from ...training.trainer import Run
from ..context import reads_context
from ..gate import Cues
from ..imputer import Fusion
from ..mixing import CHOSEN, Draft
from ..search.features import Pools
from ..weights import read_gate
from .examples import Examples, any_case, candidate_rows, training_rows
from .gate_network import Drafts, GateNetwork
from .network import FusionNetwork
from .resources import FusionResources

#: Gives the cues of the examples at some places, from their candidates and drafts.
FindCues = Callable[[slice, Pools, Draft], Cues]
_CHUNK = 2048
#: A difference in cosine that all but settles which of two candidates is nearer.
_NEARER = 0.1


class GateStage(GradientStage):
    #: Beside the cosine: the weight of ranking the true row above the others of a batch,
    #: and of making a typo's correction the nearest of its candidates.
    ranking: NonNegativeFloat = 0.0
    picking: NonNegativeFloat = 0.0
    #: The ranking is also weighted by the draft's doubt, to this power. It would otherwise
    #: trade some cosine for rank even where the spelling is enough.
    doubt_power: NonNegativeFloat = 0.0
    #: The weight of the confidence's error for hidden words, and for made-up ones.
    confidence: NonNegativeFloat = 1.0
    made_up_confidence: NonNegativeFloat = 1.0

    def scored_by_loss(self) -> bool:
        return True


class FitExpertGate(GateStage):
    """Learns when to trust reshaping, the n-grams and the lexicon."""

    def reads(self, sources: Sources) -> set[str]:
        return {"lexicon"} if sources.lexicon_source else set()

    def start(self, network: FusionNetwork, resources: FusionResources) -> Run:
        experts = resources.fitted(network).experts

        def find_cues(some: slice, pools: Pools, draft: Draft) -> Cues:
            return experts.cues(resources.table.data, examples.words[some], pools.queries, draft)

        examples = resources.examples.join(resources.synonym_examples())
        found = find_drafts(resources.unfitted, examples, find_cues)
        return _GateRun(self, network, network.expert_gate, resources, *found)


class FitContextGate(GateStage):
    """Learns when to trust a word's sentences. It needs a corpus."""

    #: How many times each example is shown, with other sentences each time.
    draws: PositiveInt = 4
    #: For each hidden word, how many are given a made-up spelling, as a new name has.
    nonces: NonNegativeFloat = 0.0
    #: A corpus with fewer of the hidden words only adjusts the package's own gate, since one
    #: trained afresh on so little makes typos worse. These settings are then scaled down.
    enough_words: PositiveInt = 2000
    gentle: dict[Literal["learn_rate", "nonces", "ranking"], NonNegativeFloat] = Field(
        default={"learn_rate": 0.1, "nonces": 0.1, "ranking": 0.25}
    )

    def applies(self, sources: Sources) -> bool:
        return sources.corpus is not None

    def reads(self, sources: Sources) -> set[str]:
        return {"corpus"}

    def start(self, network: FusionNetwork, resources: FusionResources) -> Run:
        sample, reader = (
            resources.sources.contexts.within(resources.whole),
            resources.in_context(network).reader,
        )
        draws, rng = SentenceDraws(sample), np.random.default_rng(0)

        stage = self
        if np.isin(draws.rows, list(resources.hiding.rows)).sum() < self.enough_words:
            network.context_gate.load(read_gate())
            scaled = {str(name): getattr(self, name) * by for name, by in self.gentle.items()}
            stage = self.model_copy(update=scaled)
        examples = stage._examples(resources, draws)

        def find_cues(some: slice, pools: Pools, draft: Draft) -> Cues:
            shots = rng.zipf(1.7, len(pools.counts)).clip(max=MAX_CONTEXTS)
            chosen, counts = draws.draw(examples.targets[some, 0], shots, rng)
            return reader.cues(resources.table.data, sample.windows[chosen], counts)

        plain = resources.unfitted
        trained = network.expert_gate.mixing.out.weight.any()
        before = (
            Fusion(resources.table, plain.scorer, plain.index, resources.fitted(network))
            if trained
            else plain
        )
        found = find_drafts(before, examples, find_cues)
        return _GateRun(stage, network, network.context_gate, resources, *found)

    def _examples(self, resources: FusionResources, draws: SentenceDraws) -> Examples:
        examples = resources.examples.join(
            resources.hiding.typos_of_text(len(resources.hiding.rows) // 2)
        )
        rows, rng = examples.targets[:, 0], Random(0)
        seen = np.isin(rows, draws.rows) & list(map(reads_context, examples.words))
        is_hidden = np.isin(rows, list(resources.hiding.rows)) & (examples.targets[:, 1] < 0)
        hidden = np.flatnonzero(seen & is_hidden)
        if not len(hidden):
            raise DataError("The corpus has too few of the table's rarer words. Use a larger one.")
        # The rest are typos, and phrases, which get the sentences of their first part.
        places = np.r_[np.tile(hidden, self.draws), np.flatnonzero(seen & ~is_hidden)]

        # Words that have several sentences are few, and have the most to teach.
        odds = draws.counts[draws.rows.searchsorted(rows[hidden])].tolist()
        renamed = rng.choices(rows[hidden], odds, k=int(self.nonces * self.draws * len(hidden)))
        nonces = resources.hiding.unknown(
            [(any_case(spliced_word(resources.train.words, rng), rng), [row]) for row in renamed]
        )
        return examples.take(places).join(nonces)


def find_drafts(fusion: Fusion, examples: Examples, find_cues: FindCues) -> tuple[Drafts, Tensor]:
    """Return what a gate reads of the examples that have cues, and their targets."""
    parts, direction = [], fusion.index.direction
    for start in range(0, len(examples.words), _CHUNK):
        some = slice(start, start + _CHUNK)
        pools, draft, _ = fusion.run(examples.words[some])
        at, cues, signals = find_cues(some, pools, draft)
        used = np.arange(CHOSEN) < draft.counts[at, None]
        chosen = at[:, None], draft.chosen[at]
        rows = candidate_rows(fusion.index, pools, len(fusion.table.data))
        arrays = (
            pools.features[chosen].astype(np.float16),
            draft.weights[at],
            np.where(used, rows[chosen], -1),
            draft.added[at].astype(np.float16),
            draft.confidence[at],
            (cues - (cues @ direction)[..., None] * direction).astype(np.float16),
            signals,
            examples.targets[some][at],
        )
        parts.append([torch.from_numpy(array) for array in arrays])
    *drafts, targets = map(torch.cat, zip(*parts, strict=True))
    return Drafts(*drafts), targets


class _GateRun(GradientRun):
    def __init__(
        self, stage: GateStage, network: FusionNetwork, gate: GateNetwork,
        resources: FusionResources, drafts: Drafts, targets: Tensor,
    ) -> None:  # fmt: skip
        super().__init__(stage, network, resources)
        self.stage, self.gate, self.drafts, self.answers = stage, gate, drafts, targets
        index = resources.unfitted.index
        self.table = network.tensor(
            training_rows(resources.whole, [index.centroids], index.direction)
        )
        self.hidden = network.tensor(np.array(sorted(resources.hiding.rows)))
        # Split by the answer, so that no word is on both sides.
        checks = (targets[:, 0] % 10 == 0).numpy()
        self.training = np.flatnonzero(~checks)
        self.checking = np.random.default_rng(0).permutation(np.flatnonzero(checks | ~checks.any()))

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(self.training))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        moved = [each[batch].to(self.table.device) for each in (*self.drafts, self.answers)]
        *parts, targets = (each.float() if each.is_floating_point() else each for each in moved)
        drafts, truth = Drafts(*parts), self.table[targets].sum(1)
        # The gate is too small to gain from a lower precision, and its logarithms suffer.
        with torch.autocast(self.table.device.type, enabled=False):
            vectors, confidence, candidates = self.gate(drafts, self.table)
            cosines = cosine_similarity(vectors, truth)
            nearness = (candidates @ normalize(vectors)[..., None])[..., 0] / _NEARER
        picks = nearness.masked_fill(drafts.rows < 0, -1e4).log_softmax(-1)
        picked = (picks * right_candidates(drafts.rows, targets)).sum(-1)
        stage, hidden = self.stage, torch.isin(targets[:, 0], self.hidden)
        weights = torch.where(hidden, stage.confidence, stage.made_up_confidence)
        error = weights * confidence_loss(confidence, cosines, targets)
        loss = error - cosines - stage.picking * picked
        ranking = stage.ranking * (1 - drafts.confidence) ** stage.doubt_power
        return (loss + ranking * ranking_loss(vectors, truth)).mean()

    @torch.no_grad()
    def score(self) -> float:
        return -self.mean_loss(self.checking)
