"""The trainable form of the n-gram model. It is exported to `subword.imputer`."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from ....table import Table
from ....types import Arrays, Floats, Ints
from ...data.resources import Resources
from ...neural.network import Network, Query
from ..imputer import NgramVectors, coverage
from ..ngrams import Bags, Shape, Vocabulary


class SubwordNetwork(Network):
    """Eq. 1 of Kim et al. 2020: the mean of the vectors of a word's known n-grams."""

    sparse = True

    def __init__(
        self, width: int, shape: Shape, min_count: int, max_units: int, lexicon_units: str
    ) -> None:
        super().__init__()
        self.shape, self.min_count = shape, min_count
        self.max_units, self.lexicon_units = max_units, lexicon_units
        self.reads = () if lexicon_units == "none" else ("lexicon",)
        self.units = nn.Parameter(torch.zeros(0, width))

    def prepare(self, resources: Resources) -> Arrays:
        """Choose the frequent n-grams of the table and the lexicon, and the whole words."""
        words = resources.train.words
        whole: Ints = np.empty(0, np.uint64)
        if self.lexicon_units != "none":
            lexicon = resources.lexicon.words
            words = words + [lexicon[i] for i in np.flatnonzero(resources.lexicon_rows < 0)]
            hashed = self.shape.hash(
                lexicon[: self.max_units] if self.lexicon_units == "words" else []
            )
            whole = hashed.values[hashed.starts[1:] - 1]
        hashed = self.shape.hash(words)
        hashes, counts = np.unique(
            np.delete(hashed.values, hashed.starts[1:] - 1), return_counts=True
        )
        frequent = np.argsort(-counts, kind="stable")[: self.max_units - len(whole)]
        frequent = frequent[counts[frequent] >= self.min_count]
        return Vocabulary.of(np.r_[hashes[frequent], whole])._asdict()

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self.vocabulary = Vocabulary(**extras)
        self.units = nn.Parameter(torch.zeros(len(self.vocabulary.hashes), table.width))

    def bags(self, words: Sequence[str]) -> Bags:
        return self.vocabulary.find(self.shape.hash(words))

    def inputs(self, query: Query) -> tuple[Ints, Ints]:
        return self.bags(query.words)

    def forward(self, places: Ints, starts: Ints) -> Tensor:
        # Fetching each distinct unit once gives the optimizer a small sparse gradient.
        distinct, repeats = np.unique(places, return_inverse=True)
        units = nn.functional.embedding(self.tensor(distinct), self.units, sparse=True)
        return nn.functional.embedding_bag(self.tensor(repeats), units, self.tensor(starts[:-1]))

    def export(self) -> NgramVectors:
        return NgramVectors.quantize(self.shape, self.vocabulary, self.units.detach().cpu().numpy())

    def coverage(self, query: Query) -> Floats:
        hashed = self.shape.hash(query.words)
        return coverage(hashed, self.vocabulary.find(hashed))
