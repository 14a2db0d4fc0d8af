"""Keeps what a stage has trained, for the other fits that begin with the same stages."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import torch
from torch import nn

from ... import storage
from ...types import State
from ..neural.network import to_arrays


class Part(NamedTuple):
    """The one module that a stage changes, and every setting that bears on how."""

    module: nn.Module
    settings: Any


class KeptPart(NamedTuple):
    module: nn.Module
    path: Path

    def save(self, scores: list[float]) -> None:
        storage.to_disk(State(to_arrays(self.module.state_dict()), {"scores": scores}), self.path)

    def load(self) -> list[float]:
        """RETURNS (list): The held-out score after each epoch."""
        saved = storage.from_disk(self.path)
        self.module.load_state_dict({name: torch.tensor(a) for name, a in saved.arrays.items()})
        return list(saved.settings["scores"])


class Shelf(NamedTuple):
    folder: Path
    #: Identifies the table and the data.
    inputs: str

    def places(self, parts: Iterable[Part | None], seed: int) -> Iterator[KeptPart]:
        """Give a place to each stage before the first that trains the whole network."""
        key = storage.digest(self.inputs, seed)
        for part in parts:
            if part is None:
                return
            key = storage.digest(key, part.settings)
            yield KeptPart(part.module, self.folder / f"stage-{key}")
