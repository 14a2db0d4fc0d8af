"""What the trainer and the imputer need from a method's network."""

import json
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from spacy.language import Language
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from ...table import Table
from ...types import Arrays, Context, Contexts, Evidence, Floats, Ints

if TYPE_CHECKING:
    from ..data.resources import Resources


class Query(NamedTuple):
    """A batch of words."""

    words: Sequence[str]
    contexts: Contexts | None = None
    #: The table's row for each word that has one, which must not be used, or -1.
    own_rows: Ints | None = None


class Network(nn.Module):
    """Maps words to vectors in a table's space. `forward(*inputs(query))` runs it."""

    uses_context = False
    #: Whether its gradients are sparse.
    sparse = False
    #: Which of 'lexicon' and 'corpus' `prepare` reads.
    reads: tuple[str, ...] = ()
    table: Table
    pipeline: Language
    #: Arrays other than weights that are saved with the network, such as a vocabulary.
    extras: Arrays
    _rows_on_gpu: Tensor | None = None

    def prepare(self, resources: "Resources") -> Arrays:
        """Work out the extras, before training."""
        return {}

    def bind(self, table: Table, extras: Arrays) -> None:
        self.table, self.extras = table, extras

    def move(self, device: torch.device) -> None:
        self.to(device)
        self._rows_on_gpu = None

    def inputs(self, query: Query) -> tuple[Any, ...]:
        raise NotImplementedError

    def coverage(self, query: Query) -> Floats:
        """Say, from 0 to 1, how much of what this network reads is there for each word."""
        return np.ones(len(query.words), np.float32)

    def explain(self, word: str) -> list[Evidence]:
        return [Evidence(word, "characters", 1.0)]

    def explain_in(self, word: str, contexts: Sequence[Context]) -> list[Evidence]:
        return self.explain(word)

    def tensor(self, array: NDArray[Any]) -> Tensor:
        return torch.as_tensor(array, device=next(self.parameters()).device)

    def embed_rows(self, rows: Ints) -> Tensor:
        """Fetch frozen vectors, scaled to about 1 a dimension. Row -1 gives zeros."""
        scale = np.float32(np.sqrt(self.table.width) / self.table.typical_norm)
        scales = self.tensor((rows >= 0) * scale)[..., None]
        if not scales.is_cuda:
            return self.tensor(self.table.data[rows]) * scales
        if self._rows_on_gpu is None:
            self._rows_on_gpu = torch.tensor(self.table.data, device=scales.device)
        return self._rows_on_gpu[self.tensor(rows)] * scales


def to_arrays(tensors: Mapping[str, Tensor]) -> Arrays:
    return {name: tensor.detach().cpu().numpy() for name, tensor in tensors.items()}


def pad(rows: Sequence[Sequence[int]], value: int) -> Ints:
    """Stack lists into an array that is at least one wide."""
    flat = torch.from_numpy(np.fromiter(chain(*rows, [value]), np.int64))
    parts = list(flat.split([*map(len, rows), 1]))
    return pad_sequence(parts, batch_first=True, padding_value=value)[:-1].numpy()


def pack_strings(strings: Sequence[str]) -> Ints:
    return np.frombuffer(json.dumps(list(strings), ensure_ascii=False).encode(), np.uint8)


def unpack_strings(packed: Ints) -> list[str]:
    return list(json.loads(packed.tobytes()))
