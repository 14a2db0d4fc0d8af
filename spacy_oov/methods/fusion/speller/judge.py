"""Runs the small network that gives each option its odds against the word being right as it is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....types import Arrays, Floats, Ints
from ...jit import HIDDEN, dense_relu, f32, frozen, kernel
from ..mixing import HIDDEN_NAMES, layer
from ..search.features import Pools
from ..search.index import Index
from ..search.workspace import Workspace
from .grammar import Grammar
from .options import (
    INPUT_NAMES,
    INPUTS,
    OPTIONS,
    Options,
    Surroundings,
    describe,
    describe_fit,
    shortlist,
)

JUDGE_INPUTS: dict[str, Sequence[str]] = {"reading": INPUT_NAMES, "judging": HIDDEN_NAMES}
JUDGE_SHAPES: dict[str, tuple[int, ...]] = {
    "reading": (INPUTS + 1, HIDDEN),
    "judging": (HIDDEN + 1, HIDDEN),
    "judging_out": (HIDDEN + 1,),
}


class Judge(NamedTuple):
    """The channel's rules, the grammar, and two layers that are laid out as the Scorer's are."""

    rules: Ints
    grammar: Grammar
    reading: Floats
    judging: Floats
    judging_out: Floats

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Judge":
        grammar = Grammar(*(frozen(arrays[name]) for name in Grammar._fields))
        layers = (frozen(arrays[name]) for name in JUDGE_SHAPES)
        return cls(frozen(arrays["rules"]), grammar, *layers)

    def arrays(self) -> Arrays:
        own = {name: getattr(self, name) for name in ("rules", *JUDGE_SHAPES)}
        return own | self.grammar._asdict()


class Verdicts(NamedTuple):
    options: Options
    #: (n, OPTIONS) the probability of each option, and (n,) of any.
    odds: Floats
    wrong: Floats
    #: (n,) the place of the likeliest option.
    best: Ints


def judge_words(
    index: Index,
    data: Floats,
    judge: Judge,
    classes: Ints,
    pools: Pools,
    own: Ints,
    around: Surroundings,
) -> Verdicts:
    """Give each word's options their odds.

    classes (Ints): What `classes_of_rows` gives for the table.
    own (Ints): For each word, its entry if it has a row that is in question, or else -1.
    """
    n = len(own)
    out = Verdicts(
        Options.empty(n),
        np.zeros((n, OPTIONS), np.float32),
        np.zeros(n, np.float32),
        np.zeros(n, np.int64),
    )
    room = np.empty((2, OPTIONS, HIDDEN), np.float32), np.empty((2, data.shape[1]), np.float32)
    _judge(index, data, judge, classes, pools, own, around, Workspace.get(), *room, out)
    return out


@kernel
def _judge(
    index: Index, data: Floats, judge: Judge, classes: Ints, pools: Pools, own: Ints,
    around: Surroundings, work: Workspace, hidden: Floats, vectors: Floats, out: Verdicts,
) -> None:  # fmt: skip
    options = out.options
    for w in range(len(own)):
        options.counts[w] = shortlist(index, judge.rules, pools, w, own[w], work, options)
    end = 0
    for w in range(len(own)):
        count, odds = options.counts[w], out.odds[w]
        windows, end = around.windows[end : end + around.counts[w]], end + around.counts[w]
        if count == 0:
            continue
        describe(index, data, pools, w, own[w], around, windows, vectors, options)
        for k in range(count):
            entry, inputs = options.entries[w, k], options.inputs[w, k]
            describe_fit(index, judge.grammar, classes, pools.parts[w], windows, entry, inputs)
        for k in range(0, count, 2):
            dense_relu(options.inputs[w], k, min(k + 1, count - 1), judge.reading, hidden[0])
        layer(hidden[0], count, judge.judging, judge.judging_out, hidden[1], odds)
        total = f32(0)
        for k in range(count):
            odds[k] = np.exp(min(odds[k], f32(60)))
            total += odds[k]
            out.best[w] = k if odds[k] > odds[out.best[w]] else out.best[w]
        for k in range(count):
            odds[k] /= total + 1
        out.wrong[w] = total / (total + 1)
