"""Losses that several methods share."""

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, normalize

_TEMPERATURE = 0.125


def ranking_loss(vectors: Tensor, targets: Tensor) -> Tensor:
    """Ask each vector to be nearer its own target than the others of the batch (NT-Xent).

    The cosine alone rewards what all rare words, or all nouns, have in common. That
    says nothing about which words one of them is like.

    RETURNS (Tensor): One loss for each vector, scaled to move about as a cosine does.
    """
    cosines = (normalize(vectors) @ normalize(targets).T).float()
    own = torch.arange(len(vectors), device=vectors.device)
    return _TEMPERATURE * cross_entropy(cosines / _TEMPERATURE, own, reduction="none")


def confidence_loss(confidence: Tensor, cosines: Tensor, targets: Tensor) -> Tensor:
    """targets (Tensor): The rows whose mean is right. A real phrase is less like that mean."""
    expected = cosines.detach().clamp(min=0) * torch.where(targets[:, 1] >= 0, 0.6, 1.0)
    return (confidence - expected).square()


def right_candidates(rows: Tensor, targets: Tensor) -> Tensor:
    """Mark the candidate that is the answer itself, as a typo's correction is."""
    return (rows == targets[:, :1]) & (rows >= 0) & (targets[:, 1:2] < 0)
