"""The encoder of the sentences in which a word occurs."""

import torch
from torch import Tensor, nn
from torch.nn.attention import SDPBackend, sdpa_kernel

from ...text.contexts import WINDOW
from .form import sinusoids

#: Two single words vary far more than the mean of a window does.
_DAMPING = 0.1
#: For an encoder that starts as a mean: the size of the positions beside the words, and
#: the gain that makes up for how short a mean is.
_FAINT, _GAIN = 0.1, 3.0


class _Layers(nn.Module):
    """Transformer layers, then the mean over the places that are present."""

    def __init__(self, hidden: int, heads: int, depth: int, dropout: float) -> None:
        super().__init__()
        self.layers = nn.ModuleList(
            nn.TransformerEncoderLayer(
                hidden, heads, 2 * hidden, dropout, batch_first=True, norm_first=True
            )
            for _ in range(depth)
        )

    def forward(self, states: Tensor, present: Tensor) -> Tensor:
        # For so few places the fused kernels gain nothing, and a CPU's is slow in bfloat16.
        with sdpa_kernel(SDPBackend.MATH):
            for layer in self.layers:
                states = layer(states, src_key_padding_mask=~present)
        return _mean(states, present.to(states.dtype))

    def start_as_identity(self) -> None:
        """Zero the last map of each residual branch."""
        for name, parameter in self.named_parameters():
            if ".out_proj." in name or ".linear2." in name:
                nn.init.zeros_(parameter)


def _mean(values: Tensor, weights: Tensor) -> Tensor:
    return (weights[:, None] @ values)[:, 0] / (weights.sum(1, keepdim=True) + 1e-6)


class ContextEncoder(nn.Module):
    """HiCE's encoder (Hu et al. 2019), which is Eq. 3 and 4 of Zhuang et al. 2023.

    Layers read each sentence, and more layers, with no positions, pool the sentences.

    linear_path (bool): Add a linear map of a weighted mean of the context's vectors,
        as in a la carte. The papers have none. It learns far sooner than the layers.
    adjacent (bool): Add a linear map of the two words next to the gap, which tell its
        part of speech.
    outside (int): The width of a pretrained transformer's states for each sentence.
    start_as_mean (bool): Start as the mean of the context's vectors, and not at random.
    """

    places: Tensor

    def __init__(
        self, width: int, hidden: int, heads: int, depth: int, linear_path: bool,
        adjacent: bool = False, outside: int = 0, dropout: float = 0.1,
        start_as_mean: bool = False,
    ) -> None:  # fmt: skip
        super().__init__()
        self.position_weights = nn.Parameter(torch.ones(2 * WINDOW))
        self.register_buffer("places", sinusoids(2 * WINDOW, hidden), persistent=False)
        self.input = nn.Identity() if hidden == width else nn.Linear(width, hidden)
        self.read, self.pool = (_Layers(hidden, heads, depth, dropout) for _ in range(2))
        self.output = nn.Linear(hidden, width)
        self.linear = nn.Linear(width, width) if linear_path else None
        self.outside = nn.Linear(outside, width) if outside else None
        self.adjacent = nn.Linear(2 * width, width, bias=False) if adjacent else None
        if self.linear:
            self.salience = nn.Sequential(nn.Linear(width, 16), nn.ReLU(), nn.Linear(16, 1))
            nn.init.eye_(self.linear.weight)
            nn.init.zeros_(self.output.weight)
        for added in filter(None, (self.adjacent, self.outside)):
            nn.init.zeros_(added.weight)
        if start_as_mean:
            self._start_as_mean()

    @torch.no_grad()
    def _start_as_mean(self) -> None:
        """The output undoes the input's projection, and the layers between pass it on."""
        projection = torch.eye(self.output.out_features)
        if isinstance(self.input, nn.Linear):
            projection = nn.init.orthogonal_(self.input.weight)
            self.input.bias.zero_()
        self.output.weight.copy_(_GAIN * projection.T)
        self.output.bias.zero_()
        self.places.mul_(_FAINT)
        self.read.start_as_identity()
        self.pool.start_as_identity()

    def forward(
        self, tokens: Tensor, present: Tensor, layout: Tensor, states: Tensor | None
    ) -> Tensor:
        """Return one vector for each word.

        tokens (Tensor): (sentences, 2 * WINDOW, width), and `present` marks the real ones.
        layout (Tensor): (words, most sentences) each word's sentences, padded with -1.
        states (Tensor): (sentences, outside).
        """
        used = layout >= 0
        inputs = self.input(tokens) * self.position_weights[:, None] + self.places
        vectors: Tensor = self.output(self.pool(self.read(inputs, present)[layout], used))
        if self.linear:
            weights = (
                self.salience(tokens)[..., 0].sigmoid() * self.position_weights.abs() * present
            )
            means = _mean(_mean(tokens, weights)[layout], weights.sum(1)[layout] * used)
            vectors = vectors + self.linear(means)
        if self.adjacent:
            shares = used / (used.sum(1, keepdim=True) + 1) * _DAMPING
            sides = tokens[:, WINDOW - 1 : WINDOW + 1].flatten(1)
            vectors = vectors + self.adjacent((shares[:, None] @ sides[layout])[:, 0])
        if self.outside and states is not None:
            vectors = vectors + self.outside(_mean(states[layout], used.to(states.dtype)))
        return vectors
