"""A trained network behind the Imputer protocol."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from spacy.language import Language
from spacy.util import registry

from ...table import Table
from ...types import Context, Contexts, Evidence, Imputed, State, named
from ..calibration import Calibration, Raw
from .network import Network, Query, to_arrays

_BATCH = 256


def build_network(config: dict[str, Any], width: int) -> Network:
    """Resolve a config's [model] block for a table of this width."""
    network: Network = registry.resolve({"model": config | {"width": width}})["model"]
    return network


@torch.no_grad()
def predict(network: Network, query: Query) -> Raw:
    """Run a network, in batches of words of about one length."""
    words, contexts, own_rows = query
    raw = Raw(np.empty((len(words), network.table.width), "f"), np.empty(len(words), "f"))
    order = np.argsort([len(word) for word in words], kind="stable")
    for start in range(0, len(words), _BATCH):
        places = order[start : start + _BATCH]
        batch = Query(
            [words[i] for i in places],
            contexts and [contexts[i] for i in places],
            None if own_rows is None else own_rows[places],
        )
        raw.vectors[places] = network(*network.inputs(batch)).float().cpu().numpy()
        raw.coverage[places] = network.coverage(batch)
    return raw


class NeuralImputer:
    def __init__(self, config: dict[str, Any], network: Network, calibration: Calibration) -> None:
        self.config, self.network, self.calibration = config, network.eval(), calibration

    @classmethod
    def from_state(cls, table: Table, state: State) -> "NeuralImputer":
        network = build_network(state.settings, table.width)
        network.bind(table, state.part("extra"))
        network.load_state_dict({name: torch.tensor(a) for name, a in state.part("weight").items()})
        return cls(state.settings, network, Calibration(**state.part("calibration")))

    def to_state(self) -> State:
        arrays = named(
            weight=to_arrays(self.network.state_dict()),
            extra=self.network.extras,
            calibration=self.calibration._asdict(),
        )
        return State(arrays, self.config)

    @property
    def uses_context(self) -> bool:
        return self.network.uses_context

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        own_rows = self.network.table.find_variants(words) if force else None
        return self.calibration.apply(predict(self.network, Query(words, contexts, own_rows)))

    def link(self, nlp: Language) -> None:
        self.network.pipeline = nlp

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        return self.network.explain_in(word, contexts)
