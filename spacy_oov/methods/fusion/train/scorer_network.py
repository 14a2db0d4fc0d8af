"""The differentiable form of `fusion`'s scorer. `fusion.scorer` runs its weights."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ....types import Floats
from ...lanes import HIDDEN
from ..mixing import CHOSEN, EPSILON
from ..scorer import AGREEMENT, MARGIN, SUMMARY, Scorer
from ..search.names import FEATURES


class Scored(NamedTuple):
    #: (n, POOL) first scores, and (n, CHOSEN) places in the pool and final scores.
    scores: Tensor
    chosen: Tensor
    logits: Tensor
    #: (n, width) blends of the centred unit vectors by each score, and (n,) confidence.
    first_vectors: Tensor
    vectors: Tensor
    confidence: Tensor


class Layer(nn.Module):
    """One hidden layer, of the size that the compiled loops run."""

    def __init__(self, inputs: int, outputs: int = 1) -> None:
        super().__init__()
        self.hidden, self.out = nn.Linear(inputs, HIDDEN), nn.Linear(HIDDEN, outputs)

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.hidden(inputs).relu()
        return hidden, self.out(hidden).squeeze(-1)

    def export(self) -> tuple[Floats, Floats]:
        return export_linear(self.hidden), export_linear(self.out).T.squeeze()

    @torch.no_grad()
    def load(self, hidden: Floats, out: Floats) -> None:
        """Take weights that were exported."""
        for linear, array in ((self.hidden, hidden.T), (self.out, out.reshape(-1, HIDDEN + 1))):
            linear.weight.copy_(torch.tensor(array[:, :-1]))
            linear.bias.copy_(torch.tensor(array[:, -1]))


def export_linear(linear: nn.Linear) -> Floats:
    """Return (inputs + 1, outputs) weights, the last row of which is the bias."""
    return torch.cat([linear.weight.T, linear.bias[None]]).detach().cpu().numpy()


class ScorerNetwork(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.spelling = Layer(FEATURES)
        self.agreement = Layer(HIDDEN + AGREEMENT)
        self.confidence = Layer(HIDDEN + SUMMARY)

    def forward(self, features: Tensor, rows: Tensor, table: Tensor, noise: float = 0) -> Scored:
        """Weigh the candidates of n words.

        features (Tensor): (n, POOL, FEATURES).
        rows (Tensor): (n, POOL) each candidate's row of `table`, or -1 for none.
        table (Tensor): Unit vectors, less their part along the shared direction.
        noise (float): Blurs the choice, so that unchosen candidates get a trial.
        """
        hidden, scores = self.spelling(features)
        scores = scores.masked_fill(rows < 0, -1e4)
        ranking = scores.detach() + noise * torch.randn_like(scores)
        ranking, chosen = ranking.topk(CHOSEN)
        vectors = table[rows.gather(1, chosen)]
        hidden = hidden.gather(1, chosen[..., None].expand(-1, -1, HIDDEN))
        dropped = ranking <= ranking[:, :1] - MARGIN * (1 + 4 * noise)
        logits = scores.gather(1, chosen).masked_fill(dropped, -1e4)

        weights = logits.softmax(-1)
        first = (weights[:, None] @ vectors).squeeze(1)
        gram = vectors @ vectors.mT
        own = gram.diagonal(dim1=1, dim2=2)
        with_mean = (gram * weights[:, None]).sum(-1)
        mean_square = (with_mean * weights).sum(-1, keepdim=True)
        others = mean_square - weights * (2 * with_mean - weights * own)
        agreement = torch.broadcast_tensors(
            (with_mean - weights * own) / root(others * own),
            gram[:, 0],
            root(mean_square),
            root(weights),
            weights[:, :1],
        )
        second, change = self.agreement(torch.cat([hidden, torch.stack(agreement, -1)], -1))
        logits = logits + change

        weights = logits.softmax(-1)
        blended = (weights[:, None] @ vectors).squeeze(1)
        summary = (weights.detach()[..., None] * second).sum(1)
        stats = root(blended.square().sum(-1)), weights.square().sum(-1), weights[:, 0]
        _, logit = self.confidence(torch.cat([summary, torch.stack(stats, -1).detach()], -1))
        return Scored(scores, chosen, logits, first, blended, logit.sigmoid())

    def export(self) -> Scorer:
        layers = (self.spelling, self.agreement, self.confidence)
        return Scorer(*(array for layer in layers for array in layer.export()))


def root(values: Tensor) -> Tensor:
    return (values.abs() + EPSILON).sqrt()
