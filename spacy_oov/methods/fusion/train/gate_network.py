"""The differentiable form of a gate. `fusion.gate` runs its weights."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..gate import CUES, LEAST_LOG, MIXING, MOST_LOG, WEIGHING, Gate
from ..mixing import EPSILON
from .scorer_network import Layer, root


class Drafts(NamedTuple):
    """What a gate reads of n words. Vectors have the shared direction taken out."""

    #: (n, CHOSEN, FEATURES), (n, CHOSEN) and (n, CHOSEN): the chosen candidates' features,
    #: weights and rows of the training table, which are -1 where there is none.
    features: Tensor
    weights: Tensor
    rows: Tensor
    added: Tensor
    confidence: Tensor
    cues: Tensor
    signals: Tensor


class Revised(NamedTuple):
    vectors: Tensor
    confidence: Tensor
    #: (n, CHOSEN, width)
    candidates: Tensor


class GateNetwork(nn.Module):
    """factors (list): How much of each cue is added before any training."""

    def __init__(self, factors: Sequence[float]) -> None:
        super().__init__()
        self.weighing, self.mixing = Layer(WEIGHING), Layer(MIXING, CUES + 1)
        for layer in (self.weighing, self.mixing):
            nn.init.zeros_(layer.out.weight)
        self.mixing.out.bias.data = torch.tensor([*factors, 1.0]).log()

    def forward(self, drafts: Drafts, table: Tensor) -> Revised:
        candidates, cues = table[drafts.rows], drafts.cues
        lengths = root(cues.square().sum(-1))
        units = cues / lengths[..., None]

        def word_inputs(weights: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor]:
            mean = (weights[:, None] @ candidates)[:, 0]
            vector = mean + drafts.added
            unit = vector / root(vector.square().sum(-1, keepdim=True))
            cosines = 2 * (units @ unit[..., None])[..., 0]
            inputs = torch.cat([drafts.signals, drafts.confidence[:, None], lengths, cosines], -1)
            return mean, vector, unit, inputs

        _, _, unit, of_word = word_inputs(drafts.weights)
        logits = drafts.weights.log().clamp(min=LEAST_LOG)
        inputs = [
            drafts.features,
            of_word[:, None].expand(-1, logits.shape[1], -1),
            torch.stack([drafts.weights, logits / 4], -1),
            candidates @ torch.cat([unit[:, None], 4 * units], 1).mT,
        ]
        states, change = self.weighing(torch.cat(inputs, -1))
        weights = (logits + change).masked_fill(drafts.rows < 0, -1e4).softmax(-1)

        mean, vector, _, of_word = word_inputs(weights)
        first, second = torch.tril_indices(CUES, CUES, -1)
        inputs = [
            (weights[..., None] * states).sum(1),
            of_word,
            torch.stack([root(mean.square().sum(-1)), weights.square().sum(-1)], -1),
            2 * (units @ units.mT)[:, first, second],
        ]
        _, outputs = self.mixing(torch.cat(inputs, -1))
        factors = outputs[:, :CUES].clamp(max=MOST_LOG).exp()
        confidence = (drafts.confidence.logit(EPSILON) + outputs[:, CUES]).sigmoid()
        return Revised(vector + (factors[..., None] * cues).sum(1), confidence, candidates)

    def export(self) -> Gate:
        return Gate(*self.weighing.export(), *self.mixing.export())

    def load(self, gate: Gate) -> None:
        self.weighing.load(gate.weighing, gate.weighing_out)
        self.mixing.load(gate.mixing, gate.mixing_out)
