"""The stage that maps a transformer's states to what fitted `fusion` has missed."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
import torch
from numpy.random import Generator
from pydantic import PositiveFloat, PositiveInt
from torch import Tensor, nn

from ....errors import DataError
from ....geometry import centre, unit
from ....table import Table, centred_cosines
from ....types import Arrays, Floats, Ints
from ...data.resources import Sources
from ...data.sampling import SentenceDraws, context_of
from ...neural.transformer import TransformerReader
from ...subword.ngrams import Shape
from ...training.trainer import Run, Stage
from ..imputer import Fusion
from ..rereading import map_inputs, worth_reading
from .examples import Examples
from .network import FusionNetwork
from .resources import FusionResources

_CHUNK = 512
#: One word in this many scores the stage.
_HELD_OUT = 16
#: The most words of the corpus that are kept for this stage, and the most as a share of them.
_KEPT, _KEPT_SHARE = 12_000, 0.2


class RereadingNetwork(FusionNetwork):
    def __init__(
        self, width: int, hidden: int, shape: Shape, max_units: int, transformer: str
    ) -> None:
        super().__init__(width, hidden, shape, max_units)
        self.transformer = transformer

    @cached_property
    def reader(self) -> TransformerReader:
        return TransformerReader(self.pipeline, self.transformer)

    def bind(self, table: Table, extras: Arrays) -> None:
        super().bind(table, extras)
        self.rereading = nn.Buffer(
            torch.zeros(table.width + self.reader.width // 2 + 1, table.width)
        )

    def move(self, device: torch.device) -> None:
        super().move(device)
        self.reader.move(device)


class RereadingResources(FusionResources):
    """The gates' words are too few for a transformer's many states, so more are hidden."""

    def _set_aside(self) -> set[int]:
        whole, reserved = self.whole, super()._set_aside()
        rare = whole.entries.rows[whole.owners[len(whole.owners) // 20 :]]
        seen = np.intersect1d(rare, self._sample.targets if self._sample else rare[:0])
        seen = np.random.default_rng(0).permutation(np.setdiff1d(seen, list(reserved)))
        self.kept = seen[: min(_KEPT, int(_KEPT_SHARE * len(seen)))]
        return reserved.union(self.kept.tolist())


class FitRereading(Stage):
    """A ridge regression, on the words that the experts have not seen."""

    epochs: PositiveInt = 1
    #: As many examples as this say that an input tells nothing.
    ridge: PositiveFloat = 10_000

    def reads(self, sources: Sources) -> set[str]:
        return {"corpus"}

    def start(self, network: RereadingNetwork, resources: RereadingResources) -> Run:
        return _RereadingRun(self, network, resources)


class _RereadingRun:
    def __init__(
        self, stage: FitRereading, network: RereadingNetwork, resources: RereadingResources
    ) -> None:
        self.stage, self.network, self.table = stage, network, resources.whole
        plain = resources.unfitted
        parts = resources.fitted(network), resources.in_context(network)
        self.fusion = Fusion(resources.table, plain.scorer, plain.index, *parts)
        more = zip(self.table.row_words(resources.kept), resources.kept.tolist(), strict=True)
        words, targets = resources.examples.join(Examples.of([(word, [row]) for word, row in more]))
        single = np.flatnonzero((targets[:, 0] >= 0) & (targets[:, 1] < 0))
        rows, sample = targets[single, 0], resources.sources.contexts.within(resources.whole)
        chosen, counts = SentenceDraws(sample).draw(
            rows, np.ones_like(rows), np.random.default_rng(0)
        )
        self.words, self.rows = [words[i] for i in single.repeat(counts)], rows.repeat(counts)
        self.windows, is_held = sample.windows[chosen], self.rows % _HELD_OUT == 0
        self.training, self.held_out = np.flatnonzero(~is_held), np.flatnonzero(is_held)
        inputs, width = network.rereading.shape
        #: The inputs' products with themselves, and with what is missed.
        self.sums = np.zeros((inputs, inputs + width))

    def _examples(self, places: Ints) -> tuple[Floats, Ints]:
        words = [self.words[i] for i in places]
        contexts = [[context_of(self.table, window)] for window in self.windows[places]]
        made = self.fusion.answer(words, contexts)
        at = worth_reading(words, contexts, made)
        inputs = map_inputs(self.network.reader, self.table.direction, words, contexts, made, at)
        return inputs, self.rows[places[at]]

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return np.array_split(self.training, 1 + len(self.training) // _CHUNK)

    def step(self, batch: Ints, done: float, rng: Generator) -> float:
        (inputs, rows), table = self._examples(batch), self.table
        missed = unit(centre(table.data[rows], table.direction)) - inputs[:, : table.width]
        self.sums += inputs.T @ np.hstack([inputs, missed])
        return float(np.square(missed).sum() / max(len(rows), 1))

    def score(self) -> float:
        """Solve the regression first."""
        products, moments = np.hsplit(self.sums, [len(self.sums)])
        inputs, rows = self._examples(self.held_out)
        if not (len(rows) and (count := products[-1, -1])):
            raise DataError("The corpus has too few of the table's rarer words. Use a larger one.")
        variances = products.diagonal() / count - (products[-1] / count) ** 2
        weights = np.linalg.solve(products + np.diag(self.stage.ridge * variances + 1), moments)
        self.network.rereading.copy_(torch.from_numpy(weights))
        vectors = inputs[:, : self.table.width] + inputs @ weights.astype(np.float32)
        return float(centred_cosines(self.table, vectors, rows).mean())

    def state(self) -> dict[str, Tensor]:
        return {"sums": torch.from_numpy(self.sums)}

    def restore(self, state: dict[str, Tensor]) -> None:
        self.sums = state["sums"].cpu().numpy()
