"""The trainable forms of the parts that `spacy-oov fit` adds to `fusion`."""

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from ....table import Table
from ....types import Arrays, Floats
from ...data.resources import Resources
from ...neural.network import Network
from ...subword.ngrams import Shape
from ...subword.train.network import SubwordNetwork
from ..experts import Reshape
from .gate_network import GateNetwork
from .scorer_network import export_linear


class ReshapeNetwork(nn.Module):
    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.hidden, self.output = nn.Linear(width + 1, hidden), nn.Linear(hidden, width)
        nn.init.zeros_(self.output.weight)
        nn.init.zeros_(self.output.bias)
        # The values of a unit vector are small, and Adam suits values near 1.
        self._scale = width**0.5 / 2

    def forward(self, vectors: Tensor, confidence: Tensor) -> Tensor:
        inputs = torch.cat([normalize(vectors), confidence[:, None] / 4], -1) * self._scale
        change: Tensor = self.output(self.hidden(inputs).relu()) / (2 * self._scale)
        return change

    def export(self) -> Reshape:
        hidden = export_linear(self.hidden)
        hidden[:-1] *= self._scale
        hidden[-2] /= 4
        return Reshape(hidden, export_linear(self.output) / np.float32(2 * self._scale))


class ContextMap(nn.Module):
    """A la carte's linear map (Khodak et al. 2018), which also reads the adjacent words."""

    scales: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.linear = nn.Linear(3 * width, width)
        nn.init.zeros_(self.linear.weight)
        nn.init.zeros_(self.linear.bias)
        # Single words vary far more than the mean of a window does.
        scales = torch.tensor([3.0, 0.3, 0.3]).repeat_interleave(width)
        self.register_buffer("scales", torch.cat([scales, torch.tensor([0.1])]), persistent=False)

    def forward(self, means: Tensor) -> Tensor:
        change = (means * self.scales[:-1]) @ self.linear.weight.T
        return means[:, : change.shape[1]] + change + self.scales[-1] * self.linear.bias

    def export(self) -> Floats:
        """Return the reader's correction, which is empty if this was never trained."""
        weights = export_linear(self.linear) * self.scales.cpu().numpy()[:, None]
        return weights if weights.any() else weights[:0]


class FusionNetwork(Network):
    def __init__(self, width: int, hidden: int, shape: Shape, max_units: int) -> None:
        super().__init__()
        self.reshape = ReshapeNetwork(width, hidden)
        self.ngrams = SubwordNetwork(width, shape, 2, max_units, "none")
        self.expert_gate = GateNetwork([0.5, 0.5, 1.0, 0.3])
        self.context_map = ContextMap(width)
        self.context_gate = GateNetwork([0.2, 0.02, 0.01, 0.01])

    def prepare(self, resources: Resources) -> Arrays:
        return self.ngrams.prepare(resources)

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self.ngrams.bind(table, extras)
