"""Saves and loads the scorer, the gates and the judge, with the names of their inputs."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from ...errors import StorageError
from ...types import FORMAT, Arrays, State
from . import context, experts
from .gate import Gate, gate_inputs, gate_shapes
from .scorer import SCORER_INPUTS, SCORER_SHAPES, Scorer
from .speller.judge import JUDGE_INPUTS, JUDGE_SHAPES, Judge

SCORER_PATH = Path(__file__).with_name("scorer.npz")
GATE_PATH = Path(__file__).with_name("context_gate.npz")
JUDGE_PATH = Path(__file__).with_name("speller.npz")
#: Formats 1 and 2 saved no names. These are the ones that they had.
_UNNAMED_PATH = Path(__file__).with_name("inputs_of_format_2.json")

#: For each layer, by the name of its array, the input that each row but the bias weighs.
INPUTS: dict[str, Sequence[str]] = (
    SCORER_INPUTS
    | JUDGE_INPUTS
    | {
        f"{gate}.{layer}": names
        for gate, source in (("expert_gate", experts), ("context_gate", context))
        for layer, names in gate_inputs(source.CUE_NAMES, source.SIGNAL_NAMES).items()
    }
)
_SHAPES = (
    SCORER_SHAPES
    | JUDGE_SHAPES
    | {
        f"{gate}.{name}": shape
        for gate in ("expert_gate", "context_gate")
        for name, shape in gate_shapes().items()
    }
)


def input_names(arrays: Arrays) -> dict[str, list[str]]:
    """Name the inputs of the layers among the arrays, to be saved beside them."""
    return {layer: list(names) for layer, names in INPUTS.items() if layer in arrays}


def checked_weights(state: State) -> Arrays:
    """Return the state's layers as the compiled loops read them, migrating earlier formats."""
    arrays = {
        name: a.astype("f", copy=False) for name, a in state.arrays.items() if name in _SHAPES
    }
    saved = state.settings.get("inputs", {})
    if state.format < 3:
        saved = json.loads(_UNNAMED_PATH.read_bytes())
    for layer in INPUTS.keys() & arrays.keys():
        names = saved.get(layer, [])
        if state.format < FORMAT and len(names) + 1 == len(arrays[layer]):
            arrays[layer] = _reordered(arrays[layer], names, INPUTS[layer])
        elif names != list(INPUTS[layer]):
            raise _other_inputs(layer, names)
    for name, array in arrays.items():
        if array.shape != _SHAPES[name]:
            raise _other_inputs(name, [])
    return arrays


def _reordered(weights: Any, saved: Sequence[str], names: Sequence[str]) -> Any:
    """Inputs that are new since get no weight, so that the layer computes what it did."""
    rows = np.zeros((len(names) + 1, weights.shape[1]), np.float32)
    rows[[*map(names.index, saved), -1]] = weights
    return rows


def _other_inputs(layer: str, saved: Sequence[str]) -> StorageError:
    pairs = zip(saved, INPUTS.get(layer, ()), strict=False)
    found = next((f" ({a!r} in place of {b!r})" for a, b in pairs if a != b), "")
    return StorageError(
        f"The weights '{layer}' of fusion were trained on other inputs than this version "
        f"computes{found}. Make them again with `spacy-oov fit` or `spacy-oov train-scorer`."
    )


def write_weights(path: Path, arrays: Arrays) -> None:
    about = json.dumps({"format": FORMAT, "inputs": input_names(arrays)})
    contents: dict[str, Any] = {"about": np.array(about), **arrays}
    with path.open("wb") as file:
        np.savez_compressed(file, **contents)


def _read(path: Path) -> State:
    try:
        with np.load(path) as file:
            arrays = dict(file)
        about = json.loads(str(arrays.pop("about", '{"format": 2}')))
    except (OSError, ValueError, TypeError, EOFError, BadZipFile) as error:
        raise StorageError(
            f"Cannot read the weights {path} ({error}). Name a file of `spacy-oov train-scorer`."
        ) from error
    return State(arrays, about, about["format"])


def scorer_of(state: State) -> Scorer:
    arrays: Mapping[str, Any] = checked_weights(state)
    if missing := SCORER_SHAPES.keys() - arrays.keys():
        raise _other_inputs(min(missing), [])
    return Scorer(*(arrays[name] for name in Scorer._fields))


def gate_of(state: State, name: str) -> Gate | None:
    arrays = State(checked_weights(state), {}).part(name)
    return Gate(**arrays) if arrays else None


def read_scorer(path: Path = SCORER_PATH) -> Scorer:
    return scorer_of(_read(path))


def read_judge(path: Path = JUDGE_PATH) -> Judge:
    state = _read(path)
    return Judge.from_arrays(state.arrays | checked_weights(state))


def read_gate() -> Gate:
    """Read the context gate that serves any table."""
    return Gate(**State(checked_weights(_read(GATE_PATH)), {}).part("context_gate"))
