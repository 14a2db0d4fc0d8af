"""Losses that several methods share."""

import torch
from torch import Tensor
from torch.nn.functional import normalize

_TEMPERATURE = 0.125


def ranking_loss(vectors: Tensor, targets: Tensor, others: Tensor | None = None) -> Tensor:
    """Ask each vector to be nearer its own target than the others of the batch (NT-Xent).

    The cosine alone rewards what all rare words, or all nouns, have in common. That
    says nothing about which words one of them is like.

    others (Tensor): Rows to rank the target above, in place of the batch's.
    RETURNS (Tensor): One loss for each vector, scaled to move about as a cosine does.
    """
    vectors, targets = normalize(vectors), normalize(targets)
    own = (vectors * targets).sum(-1, keepdim=True).float()
    cosines = (vectors @ (targets if others is None else normalize(others)).T).float()
    cosines = cosines if others is None else torch.cat([own, cosines], -1)
    return _TEMPERATURE * (cosines / _TEMPERATURE).logsumexp(-1) - own[:, 0]


def confidence_loss(confidence: Tensor, cosines: Tensor, targets: Tensor) -> Tensor:
    """targets (Tensor): The rows whose mean is right. A real phrase is less like that mean."""
    expected = cosines.detach().clamp(min=0) * torch.where(targets[:, 1] >= 0, 0.6, 1.0)
    return (confidence - expected).square()


def right_candidates(rows: Tensor, targets: Tensor) -> Tensor:
    """Mark the candidate that is the answer itself, as a typo's correction is."""
    return (rows == targets[:, :1]) & (rows >= 0) & (targets[:, 1:2] < 0)
