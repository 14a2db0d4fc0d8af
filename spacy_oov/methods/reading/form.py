"""Encoders of a word's spelling: LOVE's positional attention, and HiCE's character CNN."""

from collections.abc import Sequence

import numpy as np
import torch
from tokenizers import Tokenizer, models, trainers
from torch import Tensor, nn

from ...text.normalize import phrase_key
from ...types import Ints
from ..neural.blocks import ALPHABET, Alphabet, CharacterCNN
from ..neural.network import pad

_WORD_START, _UNKNOWN = "\u2581", "[UNK]"
_LONGEST = 40


def sinusoids(length: int, width: int) -> Tensor:
    """Return the position vectors of Vaswani et al. 2017."""
    angles = torch.arange(length)[:, None] / 10_000 ** (torch.arange(width) // 2 * 2 / width)
    return torch.where(torch.arange(width) % 2 == 0, angles.sin(), angles.cos())


def learn_pieces(words: Sequence[str], count: int) -> list[str]:
    """Learn word pieces by merging frequent pairs."""
    tokenizer = Tokenizer(models.BPE())
    trainer = trainers.BpeTrainer(
        vocab_size=count - 1, limit_alphabet=count // 2, show_progress=False
    )
    tokenizer.train_from_iterator((_WORD_START + phrase_key(word) for word in words), trainer)
    return [_UNKNOWN, *sorted(tokenizer.get_vocab())]


class FormEncoder(nn.Module):
    """Maps the ids that `encode` gives to vectors of any length."""

    alphabet: Alphabet

    def bind(self, alphabet: Alphabet, pieces: list[str]) -> None:
        self.alphabet = alphabet

    def encode(self, words: Sequence[str]) -> Ints:
        return pad([self.alphabet.encode(word) for word in words], 0)


class ConvolutionalForm(FormEncoder):
    """Hu et al. 2019: character convolutions of widths 2, 4, 6 and 8."""

    def __init__(self, width: int, filters: int) -> None:
        super().__init__()
        self.read = CharacterCNN(32, dict.fromkeys((2, 4, 6, 8), filters))
        self.output = nn.Linear(self.read.width, width)

    def forward(self, ids: Tensor) -> Tensor:
        vectors: Tensor = self.output(self.read(ids))
        return vectors


class PositionalForm(FormEncoder):
    """Chen et al. 2022: one layer over a word's characters and then its WordPieces.

    One branch attends by position alone, and the other by content.
    """

    positions: Tensor

    def __init__(self, width: int, pieces: int) -> None:
        super().__init__()
        self.embed = nn.Embedding(ALPHABET + 1 + pieces, width, 0)
        nn.init.normal_(self.embed.weight[1:], std=0.3)
        self.queries, self.keys = nn.Linear(width, 32), nn.Linear(width, 32)
        self.project, self.norm = nn.Linear(2 * width, width), nn.LayerNorm(width)
        nn.init.constant_(self.norm.weight, 0.1)
        places = sinusoids(2 * _LONGEST + 4, width)
        self.register_buffer("positions", places @ places.T / np.sqrt(width), persistent=False)

    def bind(self, alphabet: Alphabet, pieces: list[str]) -> None:
        super().bind(alphabet, pieces)
        vocabulary = {piece: i for i, piece in enumerate(pieces)}
        self._pieces = models.WordPiece(
            vocabulary, unk_token=_UNKNOWN, continuing_subword_prefix=""
        )

    def pieces(self, word: str) -> list[tuple[int, str]]:
        found = self._pieces.tokenize(_WORD_START + phrase_key(word)[:_LONGEST])
        return [(piece.id, piece.value) for piece in found]

    def encode(self, words: Sequence[str]) -> Ints:
        """A start mark, the characters, a separator, the pieces, and an end mark."""
        rows = [
            [
                *self.alphabet.encode(word),
                *(ALPHABET + 1 + i for i, _ in self.pieces(word)),
                ALPHABET,
            ]
            for word in words
        ]
        return pad(rows, 0)

    def forward(self, ids: Tensor) -> Tensor:
        inputs, outside, length = self.embed(ids), (ids == 0)[:, None], ids.shape[1]
        by_content = self.queries(inputs) @ self.keys(inputs).mT / np.sqrt(32)
        branches = [
            scores.masked_fill(outside, -1e4).softmax(-1) @ inputs
            for scores in (self.positions[:length, :length].expand_as(by_content), by_content)
        ]
        states: Tensor = inputs + self.norm(self.project(torch.cat(branches, -1)))
        return states.masked_fill(outside.mT, 0).sum(1)
