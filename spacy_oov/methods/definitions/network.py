"""LSTM-def, the network that reads a word's definition."""

import re
from typing import TYPE_CHECKING

import numpy as np
from torch import Tensor, nn

from ...table import Table
from ...text.normalize import phrase_keys
from ...types import Arrays, Evidence, Floats, Ints
from ..neural.blocks import BiLSTM
from ..neural.network import Network, Query, pack_strings, pad, unpack_strings

if TYPE_CHECKING:
    from ..data.resources import Resources

#: The fewest letters that are left of a word whose ending is dropped.
_STEM = 4


class DefinitionReader(Network):
    """Bahdanau et al. 2017: a BiLSTM over the frozen vectors of a definition's words.

    The definitions are saved with the network, as rows of the table.
    """

    reads = ("lexicon",)

    def __init__(self, width: int, hidden: int, depth: int, length: int, ending: int) -> None:
        super().__init__()
        self.length, self.ending = length, ending
        self.read = BiLSTM(width, hidden, depth)
        self.output = nn.Linear(2 * hidden, width)

    def prepare(self, resources: "Resources") -> Arrays:
        glosses = resources.lexicon.glosses()
        tokens = [re.findall(r"[^\s;,()\"]+", text)[: 2 * self.length] for text in glosses.values()]
        distinct = list({token for each in tokens for token in each})
        rows = dict(zip(distinct, resources.table.find_variants(distinct).tolist(), strict=True))
        known = [
            [rows[token] for token in each if rows[token] >= 0 and token != word][: self.length]
            for word, each in zip(glosses, tokens, strict=True)
        ]
        return {
            "words": pack_strings(list(glosses)),
            "definitions": pad(known, -1).astype(np.int32),
        }

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self._places = {word: i for i, word in enumerate(unpack_strings(extras["words"]))}

    def _headword(self, key: str) -> str:
        """Return the defined word that stands for a key, or the key if none does."""
        cuts = range(min(self.ending, len(key) - _STEM) + 1)
        return next(filter(self._places.__contains__, (key[: len(key) - cut] for cut in cuts)), key)

    def _definitions(self, query: Query) -> Ints:
        headwords = map(self._headword, phrase_keys(query.words))
        places = np.array([self._places.get(word, -1) for word in headwords], int)
        return np.where(places[:, None] >= 0, self.extras["definitions"][places], -1)

    def inputs(self, query: Query) -> tuple[Tensor, Tensor]:
        rows = self._definitions(query)
        lengths = (rows >= 0).sum(axis=1)
        return self.embed_rows(rows[:, : lengths.max(initial=1)]), self.tensor(lengths)

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        output: Tensor = self.output(self.read(vectors, lengths))
        return output * (lengths > 0)[:, None]

    def coverage(self, query: Query) -> Floats:
        """The share of each word's letters that its definition is for."""
        shares = [len(self._headword(key)) / max(len(key), 1) for key in phrase_keys(query.words)]
        return np.where(self._definitions(query)[:, 0] >= 0, shares, 0).astype(np.float32)

    def explain(self, word: str) -> list[Evidence]:
        rows = self._definitions(Query([word]))[0]
        words = self.table.row_words(rows[rows >= 0])
        return [Evidence(known, "definition", 1 / len(words)) for known in words]
