"""The blocks that several networks share: an alphabet, a BiLSTM and a character CNN."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

from ...table import Table
from ...text.normalize import phrase_key
from ...types import Arrays, Floats, Ints
from .network import Network, Query, pad

if TYPE_CHECKING:
    from ..data.resources import Resources

PAD, _UNKNOWN, _START, _END = range(4)
#: The most characters that a network knows, and that it reads of one word.
ALPHABET, _LONGEST = 4000, 40


class Alphabet:
    """Numbers the characters that the training words have.

    hyphenate (bool): Read the gaps of a phrase as hyphens. A table has few phrases to
        learn from, and many hyphenated compounds.
    """

    def __init__(self, codes: Ints, hyphenate: bool = False) -> None:
        self._ids = {chr(code): i for i, code in enumerate(codes.tolist(), _END + 1)}
        if hyphenate and "-" in self._ids:
            self._ids["_"] = self._ids["-"]

    @staticmethod
    def learn(words: Sequence[str]) -> Ints:
        counts = Counter("".join(map(phrase_key, words))).most_common(ALPHABET - _END - 1)
        return np.array([ord(char) for char, _ in counts])

    def encode(self, word: str) -> list[int]:
        ids = [self._ids.get(char, _UNKNOWN) for char in phrase_key(word)[:_LONGEST]]
        return [_START, *ids, _END]

    def coverage(self, words: Sequence[str]) -> Floats:
        shares = [1 - ids.count(_UNKNOWN) / max(len(ids) - 2, 1) for ids in map(self.encode, words)]
        return np.array(shares, np.float32)


class CharacterNetwork(Network):
    def __init__(self, hyphenate: bool = False) -> None:
        super().__init__()
        self.hyphenate = hyphenate

    def prepare(self, resources: "Resources") -> Arrays:
        return {"alphabet": Alphabet.learn(resources.train.words)}

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self.alphabet = Alphabet(extras["alphabet"], self.hyphenate)

    def characters(self, words: Sequence[str]) -> Tensor:
        return self.tensor(pad([self.alphabet.encode(word) for word in words], PAD))

    def inputs(self, query: Query) -> tuple[object, ...]:
        return (self.characters(query.words),)

    def coverage(self, query: Query) -> Floats:
        return self.alphabet.coverage(query.words)


class BiLSTM(nn.Module):
    """Reads padded sequences both ways, and returns the two last states.

    Reversing by index keeps torch's fast kernels, which packed sequences lose on a CPU.
    """

    def __init__(self, inputs: int, hidden: int, depth: int) -> None:
        super().__init__()
        sizes = [size for size in [inputs] + [2 * hidden] * (depth - 1) for _ in range(2)]
        self.directions = nn.ModuleList(nn.LSTM(size, hidden, batch_first=True) for size in sizes)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:
        last = (lengths - 1).clamp(min=0)
        each = torch.arange(len(states), device=states.device)
        mirror = (last[:, None] - torch.arange(states.shape[1], device=states.device)).clamp(min=0)
        for forwards, backwards in zip(self.directions[::2], self.directions[1::2], strict=True):
            ahead = forwards(states)[0]
            behind = backwards(states[each[:, None], mirror])[0][each[:, None], mirror]
            states = torch.cat([ahead, behind], -1)
        return torch.cat([ahead[each, last], behind[:, 0]], -1)


class CharacterCNN(nn.Module):
    """Convolutions of several widths over a word's characters, each pooled by its maximum."""

    def __init__(self, embedding: int, filters: dict[int, int]) -> None:
        super().__init__()
        self.embed = nn.Embedding(ALPHABET, embedding, PAD)
        self.convolutions = nn.ModuleList(
            nn.Conv1d(embedding, n, size) for size, n in filters.items()
        )
        self.sizes, self.width = list(filters), sum(filters.values())

    def forward(self, characters: Tensor) -> Tensor:
        embedded, outside = self.embed(characters).mT, (characters == PAD)[:, None]
        pooled = [
            convolve(nn.functional.pad(embedded, (0, size - 1)))
            .masked_fill(outside, -1e4)
            .max(-1)[0]
            for size, convolve in zip(self.sizes, self.convolutions, strict=True)
        ]
        return torch.cat(pooled, -1).tanh()
