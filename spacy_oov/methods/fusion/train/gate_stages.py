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
from ...training.gradient import AdamRun, GradientStage
from ...training.losses import confidence_loss, ranking_loss, right_candidates
from ...training.trainer import Run
from ..context import reads_context
from ..gate import Cues
from ..imputer import Fusion
from ..mixing import CHOSEN, Draft
from ..search.features import Pools, find_pools
from ..weights import read_gate
from .examples import Examples, any_case, candidate_rows, left_to_draft, training_rows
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
    #: The weight of staying near a confident draft. A word that moves less from one sentence to
    #: the next is easier to match, and to read for a model that was trained on fixed rows.
    steadiness: NonNegativeFloat = 0.0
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
        return GateRun(self, network.expert_gate, [GateData(resources, *found)])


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
        stage, seen = self, resources.sources.contexts.within(resources.whole).by_word()[0]
        if np.isin(seen, list(resources.hiding.rows)).sum() < self.enough_words:
            network.context_gate.load(read_gate())
            scaled = {str(name): getattr(self, name) * by for name, by in self.gentle.items()}
            stage = self.model_copy(update=scaled)
        return GateRun(stage, network.context_gate, [stage.data(network, resources)])

    def data(self, network: FusionNetwork, resources: FusionResources) -> "GateData":
        sample = resources.sources.contexts.within(resources.whole)
        reader = resources.reader._replace(correction=network.context_map.export())
        draws, rng = SentenceDraws(sample), np.random.default_rng(0)
        examples = self._examples(resources, draws)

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
        return GateData(resources, *find_drafts(before, examples, find_cues))

    def _examples(self, resources: FusionResources, draws: SentenceDraws) -> Examples:
        hiding = resources.hiding
        typos = hiding.unknown(hiding.typos_of_text(len(hiding.rows) // 2))
        examples = resources.examples.join(left_to_draft(resources.unfitted.speller, typos))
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
            [(_new_name(resources.train.words, rng), [row]) for row in renamed]
        )
        return examples.take(places).join(nonces)


def _new_name(words: list[str], rng: Random) -> str:
    """Make up a name whose spelling misleads: a splice, an acronym, or a code as STAT3 is."""
    lot = rng.random()
    if lot < 0.65:
        return any_case(spliced_word(words, rng), rng)
    short = (word for word in rng.choices(words, k=30) if 2 < len(word) < 6 and word.isalpha())
    name = next(short, "xq").lower()
    if lot < 0.73:
        return name.upper()
    if lot < 0.8:
        cut = rng.choice((1, len(name) - 1))
        return name[:cut] + name[cut:].upper()  # as mAb and rocD are
    name = rng.choice((str.upper, str.upper, str.capitalize, str))(name[: rng.randint(1, 5)])
    return f"{name}{rng.choice(('', '', '', '-'))}{rng.randint(1, 20 if name[2:] else 200)}"


def find_drafts(fusion: Fusion, examples: Examples, find_cues: FindCues) -> tuple[Drafts, Tensor]:
    """Return what a gate reads of the examples that have cues, and their targets."""
    parts, direction = [], fusion.index.direction
    for start in range(0, len(examples.words), _CHUNK):
        some = slice(start, start + _CHUNK)
        pools = find_pools(fusion.index, examples.words[some])
        draft = fusion.draft(examples.words[some], pools)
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


class GateData:
    """One table's examples for a gate, split by their answers, so that no word is on both sides."""

    def __init__(self, resources: FusionResources, drafts: Drafts, answers: Tensor) -> None:
        self.drafts, self.answers, index = drafts, answers, resources.unfitted.index
        self.table = torch.from_numpy(
            training_rows(resources.whole, [index.centroids], index.direction)
        )
        self.hidden = torch.tensor(sorted(resources.hiding.rows))
        checks = (answers[:, 0] % 10 == 0).numpy()
        self.training = np.flatnonzero(~checks)
        self.checking = np.random.default_rng(0).permutation(np.flatnonzero(checks | ~checks.any()))


class GateRun(AdamRun):
    """A batch is of one table, since its words are ranked against each other."""

    # The gate is too small to gain from a lower precision, and its logarithms suffer.
    half_precision = False

    def __init__(self, stage: GateStage, gate: GateNetwork, tables: Sequence[GateData]) -> None:
        super().__init__(stage, gate)
        self.stage, self.gate, self.tables = stage, gate, tables
        self.device = next(gate.parameters()).device
        for data in tables:
            data.table, data.hidden = data.table.to(self.device), data.hidden.to(self.device)

    def batches(self, rng: Generator) -> Sequence[tuple[GateData, Ints]]:
        batches = [
            (d, some) for d in self.tables for some in self.split(rng.permutation(d.training))
        ]
        return [batches[i] for i in rng.permutation(len(batches))]

    def loss(self, batch: tuple[GateData, Ints], rng: Generator) -> Tensor:
        data, some = batch
        moved = [each[some].to(self.device) for each in (*data.drafts, data.answers)]
        *parts, targets = (each.float() if each.is_floating_point() else each for each in moved)
        drafts, truth = Drafts(*parts), data.table[targets].sum(1)
        vectors, confidence, candidates = self.gate(drafts, data.table)
        cosines = cosine_similarity(vectors, truth)
        nearness = (candidates @ normalize(vectors)[..., None])[..., 0] / _NEARER
        picks = nearness.masked_fill(drafts.rows < 0, -1e4).log_softmax(-1)
        picked = (picks * right_candidates(drafts.rows, targets)).sum(-1)
        stage, hidden = self.stage, torch.isin(targets[:, 0], data.hidden)
        weights = torch.where(hidden, stage.confidence, stage.made_up_confidence)
        error = weights * confidence_loss(confidence, cosines, targets)
        loss = error - cosines - stage.picking * picked
        if stage.steadiness:
            before = (drafts.weights[:, None] @ candidates)[:, 0] + drafts.added
            loss = loss - stage.steadiness * drafts.confidence**2 * cosine_similarity(
                vectors, before
            )
        ranking = stage.ranking * (1 - drafts.confidence) ** stage.doubt_power
        return (loss + ranking * ranking_loss(vectors, truth)).mean()

    def score(self) -> float:
        return -self.mean_loss((d, some) for d in self.tables for some in self.split(d.checking))
