"""Learns which of the commonest words each word is found beside."""

import numpy as np
import torch

from ....types import Floats, Ints
from ..search.word_list import word_keys
from ..speller.grammar import NEIGHBOURS, UNIT, Grammar

_SIZE, _LEAST_COUNT, _STEPS = 11, 10, 150
#: The weight of keeping the numbers small, and the count past which a word weighs little more.
_RIDGE, _ENOUGH = 3.0, 500


def learn_grammar(entries: Ints, records: Ints) -> Grammar:
    """entries (Ints): A text as a table's entries, or -1. records (Ints): The entries' own."""
    counts = np.bincount(entries[entries >= 0], minlength=len(records))
    keys, commonest = word_keys(records), np.argsort(-counts, kind="stable")

    def by_key(chosen: Ints) -> Ints:
        return chosen[np.unique(keys[chosen], return_index=True)[1]]

    words = by_key(commonest[: max(np.count_nonzero(counts >= _LEAST_COUNT), 1)])
    neighbours = by_key(commonest[:NEIGHBOURS])
    # The last place of each stands for -1.
    places, classes = np.full(len(records) + 1, -1), np.full(len(records) + 1, NEIGHBOURS)
    places[words], classes[neighbours] = np.arange(len(words)), np.arange(len(neighbours))
    sides = []
    for own, other in ((entries[1:], entries[:-1]), (entries[:-1], entries[1:])):
        pairs = np.zeros((len(words), NEIGHBOURS + 1), np.float32)
        kept = (places[own] >= 0) & (other >= 0)
        np.add.at(pairs, (places[own[kept]], classes[other[kept]]), 1)
        sides.append(_factorise(torch.from_numpy(pairs)))
    of_words, of_neighbours = zip(*sides, strict=True)
    return Grammar(
        keys[words],
        np.rint(np.stack(of_words, axis=1) / UNIT).clip(-127, 127).astype(np.int8),
        np.rint(np.log1p(counts[words] * 1e7 / counts.sum()) / UNIT).astype(np.uint8),
        keys[neighbours],
        np.stack(of_neighbours),
    )


def _factorise(pairs: torch.Tensor) -> tuple[Floats, Floats]:
    """Fit each word's distribution over its neighbours, as a change to that of all words."""
    prior = pairs.sum(0).log1p().log_softmax(0)
    pairs = pairs * (pairs.sum(1, keepdim=True) / _ENOUGH).clamp(min=1) ** -0.8
    words, neighbours = ((0.1 * torch.randn(n, _SIZE)).requires_grad_() for n in pairs.shape)
    optimizer = torch.optim.Adam([words, neighbours], 0.05)
    for _ in range(_STEPS):
        optimizer.zero_grad()
        size = words.square().sum() + len(words) / NEIGHBOURS * neighbours.square().sum()
        loss = _RIDGE * size / 2 - (pairs * (words @ neighbours.T + prior).log_softmax(1)).sum()
        loss.backward()
        optimizer.step()
    with torch.no_grad():
        # One more number takes in the softmax's divisor.
        divisor = -(words @ neighbours.T + prior).logsumexp(1, keepdim=True)
        ones = torch.ones(len(neighbours), 1)
        return torch.cat([words, divisor], 1).numpy(), torch.cat([neighbours, ones], 1).numpy()
