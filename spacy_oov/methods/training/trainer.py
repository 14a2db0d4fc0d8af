"""The one training loop: progress, held-out score, early stopping and checkpoints."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from numpy.random import Generator
from pydantic import BaseModel, ConfigDict, PositiveInt
from torch import Tensor, nn
from tqdm import tqdm

from ... import storage
from ...errors import ConfigError
from ...types import State, named
from ..data.resources import Sources
from ..neural.network import to_arrays
from .kept import KeptPart, Part, Shelf

CHECKPOINT_SECONDS = 60.0
type _Checkpoint = dict[str, dict[str, Tensor]]


class Run(Protocol):
    """One stage of a method, at work on a network."""

    def batches(self, rng: Generator) -> Sequence[Any]:
        """Plan an epoch."""

    def step(self, batch: Any, done: float, rng: Generator) -> float:
        """Update the network and return the loss. `done` is the share of all epochs."""

    def score(self) -> float:
        """Score the network on held-out data. Higher is better."""

    def state(self) -> dict[str, Tensor]:
        """Return what the stage keeps between steps, such as its optimizer's moments."""

    def restore(self, state: dict[str, Tensor]) -> None: ...


class Stage(BaseModel):
    """The settings in a config's [stages.NAME] block."""

    model_config = ConfigDict(extra="forbid")

    epochs: PositiveInt
    #: Stop after this many epochs that do not improve the held-out score.
    patience: PositiveInt = 3

    def applies(self, sources: Sources) -> bool:
        """Whether the stage is run. One that is optional may lack its source."""
        return True

    def reads(self, sources: Sources) -> set[str]:
        """Which of 'lexicon' and 'corpus' it needs."""
        return set()

    def check(self, network: Any) -> None:
        """Refuse, before any stage has run, a network that this one cannot train."""

    def scored_by_loss(self) -> bool:
        """Whether its held-out score is a loss, negated, and not a cosine to true rows."""
        return False

    def part_of(self, network: Any) -> Part | None:
        """Name the module that it trains, if it neither changes nor reads any other."""
        return None

    def start(self, network: Any, resources: Any) -> Run:
        raise NotImplementedError


@dataclass
class _Progress:
    stage: int = 0
    epoch: int = 0
    step: int = 0
    #: The held-out scores of each stage's epochs.
    scores: dict[str, list[float]] = field(default_factory=dict)


class Trainer:
    """Runs a method's stages in order, each ending on the weights of its best epoch.

    Each step is seeded by its place in the run, so a run that resumes from a
    checkpoint ends as it would have without the break.

    resources (Any): The data that each stage's `start` is given.
    shelf (Shelf): Where fits share the stages that they have in common.
    """

    def __init__(
        self,
        network: nn.Module,
        resources: Any,
        seed: int,
        checkpoint: Path | None = None,
        shelf: Shelf | None = None,
    ) -> None:
        self.network, self.resources = network, resources
        self.seed, self.checkpoint, self.shelf = seed, checkpoint, shelf
        self._at, self._saved_at = _Progress(), time.monotonic()
        self._best: dict[str, Tensor] = {}

    def train(self, stages: Mapping[str, Stage]) -> dict[str, list[float]]:
        """RETURNS (dict): The held-out score after each epoch of each stage."""
        resumed = self._resume()
        parts = (stage.part_of(self.network) for stage in stages.values())
        kept = dict(enumerate(self.shelf.places(parts, self.seed) if self.shelf else ()))
        for name, stage in list(stages.items())[self._at.stage :]:
            self._take_stage(name, stage, resumed, kept.get(self._at.stage))
            self._at, resumed = _Progress(self._at.stage + 1, scores=self._at.scores), None
        return self._at.scores

    def _take_stage(
        self, name: str, stage: Stage, resumed: _Checkpoint | None, kept: KeptPart | None
    ) -> None:
        if kept and kept.path.exists():
            self._at.scores[name] = kept.load()
            return
        self._rng(0)
        run = stage.start(self.network, self.resources)
        if resumed is not None:
            self.network.load_state_dict(resumed["network"])
            run.restore(resumed["run"])
            self._best = resumed["best"]
        self._train_stage(name, stage, run)
        self.network.load_state_dict(self._best)
        self._best = {}
        if kept:
            kept.save(self._at.scores[name])

    def _train_stage(self, name: str, stage: Stage, run: Run) -> None:
        at = self._at
        scores = at.scores.setdefault(name, [])
        with tqdm(desc=name, unit="step", disable=None, leave=False) as bar:
            while at.epoch < stage.epochs and not _stalled(scores, stage.patience):
                batches = run.batches(self._rng(1, at.epoch))
                bar.total, bar.n = stage.epochs * len(batches), at.epoch * len(batches) + at.step
                self.network.train()
                for batch in batches[at.step :]:
                    done = (at.epoch + at.step / len(batches)) / stage.epochs
                    loss = run.step(batch, done, self._rng(2, at.epoch, at.step))
                    at.step += 1
                    bar.set_postfix(loss=loss, held_out=max(scores, default=None), refresh=False)
                    bar.update()
                    if self.checkpoint and time.monotonic() - self._saved_at > CHECKPOINT_SECONDS:
                        self._save(run, self.checkpoint)
                self.network.eval()
                scores.append(run.score())
                if not np.isfinite(scores[-1]):
                    raise ConfigError(f"The stage '{name}' diverged. Lower its learn_rate.")
                if scores[-1] == max(scores):
                    self._best.clear()
                    self._best = {key: t.clone() for key, t in self.network.state_dict().items()}
                at.epoch, at.step = at.epoch + 1, 0

    def _rng(self, *place: int) -> Generator:
        rng = np.random.default_rng([self.seed, self._at.stage, *place])
        torch.manual_seed(int(rng.integers(2**62)))
        return rng

    def _save(self, run: Run, path: Path) -> None:
        parts = {"network": self.network.state_dict(), "run": run.state(), "best": self._best}
        arrays = named(**{name: to_arrays(part) for name, part in parts.items()})
        storage.to_disk(State(arrays, vars(self._at)), path)
        self._saved_at = time.monotonic()

    def _resume(self) -> _Checkpoint | None:
        if not (self.checkpoint and self.checkpoint.exists()):
            return None
        saved = storage.from_disk(self.checkpoint)
        self._at, device = _Progress(**saved.settings), next(self.network.parameters()).device
        parts = {
            name: {key: torch.tensor(a, device=device) for key, a in saved.part(name).items()}
            for name in ("network", "run", "best")
        }
        # A stage may prepare its examples with what the stages before it have trained.
        self.network.load_state_dict(parts["network"])
        return parts


def _stalled(scores: list[float], patience: int) -> bool:
    return bool(scores) and len(scores) - 1 - int(np.argmax(scores)) >= patience
