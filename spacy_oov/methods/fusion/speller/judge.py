"""Runs the small network that gives each option its odds against the word being right as it is."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ....types import Arrays, Floats, Ints
from ...jit import f32, frozen, helper
from ...lanes import DENSE_ROWS, HIDDEN, dense_relu, exp
from ..mixing import HIDDEN_NAMES, Scratch, layer
from ..search.features import Pools
from ..search.index import Index
from ..search.spelling import CAPITAL, FLAGS, LENGTH, UPPER
from ..search.workspace import Workspace
from .grammar import Grammar
from .options import (
    INPUT_NAMES,
    INPUTS,
    OPTIONS,
    SPLIT,
    Options,
    S,
    Surroundings,
    describe,
    describe_fit,
)
from .shortlist import shortlist

JUDGE_INPUTS: dict[str, Sequence[str]] = {"reading": INPUT_NAMES, "judging": HIDDEN_NAMES}
JUDGE_SHAPES: dict[str, tuple[int, ...]] = {
    "reading": (INPUTS + 1, HIDDEN),
    "judging": (HIDDEN + 1, HIDDEN),
    "judging_out": (HIDDEN + 1,),
}
#: Stands for no correction.
RIGHT = -2
#: A word is corrected if it is misspelled with this probability. With a row it is below a half,
#: since the texts that ask for `repair` have more misspellings than the examples do.
_LIKELY, _LIKELY_WITH_ROW = 0.5, 0.25
#: The same where many names, abbreviations or terms are like some word: for one with a row that is
#: short or has a capital, and one without that is two edits from a rare word.
_ALL_BUT_SURE, _SHORT, _RARE = 0.75, 4, 30_000
#: The same for one with a capital and no row, and for a short one in capitals that has a row.
_OF_A_NAME, _OF_AN_ACRONYM = 0.9, 0.98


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
    #: (n,) the entry that each is corrected to, SPLIT or RIGHT.
    meant: Ints

    @classmethod
    def empty(cls, n: int) -> "Verdicts":
        odds, wrong = np.empty((n, OPTIONS), np.float32), np.empty(n, np.float32)
        return cls(Options.empty(n), odds, wrong, np.empty(n, np.int64), np.empty(n, np.int64))


@helper
def judge_words(
    index: Index, data: Floats, judge: Judge, classes: Ints, pools: Pools, first: int, end: int,
    own: Ints, around: Surroundings, windows: Ints, counts: Ints, work: Workspace,
    scratch: Scratch, out: Verdicts,
) -> None:  # fmt: skip
    """Give the options of some words their odds.

    classes (Ints): What `classes_of_rows` gives for the table.
    own (Ints): For each word, its entry if it has a row that is in question, or else -1.
    windows, counts (Ints): The sentences as rows of the table, and how many each word has.
    """
    options, hidden, last = out.options, scratch.hidden, 0
    for w in range(first, end):
        options.counts[w] = shortlist(index, judge.rules, pools, w, own[w], work, options)
    for w in range(first, end):
        count, odds, size = options.counts[w], out.odds[w], counts[w] if w < len(counts) else 0
        its, last = windows[last : last + size], last + size
        out.wrong[w], out.best[w], out.meant[w] = 0, 0, RIGHT
        for k in range(OPTIONS):
            odds[k] = 0
        if count == 0:
            continue
        describe(index, data, pools, w, own[w], around, its, scratch.rows, options)
        for k in range(count):
            entry, inputs = options.entries[w, k], options.inputs[w, k]
            describe_fit(index, judge.grammar, classes, pools.parts[w], its, entry, inputs)
        for k in range(0, count, DENSE_ROWS):
            dense_relu(options.inputs[w], k, count, judge.reading, hidden[0])
        layer(hidden[0], count, judge.judging, judge.judging_out, hidden[1], odds)
        total = f32(0)
        for k in range(count):
            odds[k] = exp(min(odds[k], f32(60)))
            total += odds[k]
            out.best[w] = k if odds[k] > odds[out.best[w]] else out.best[w]
        for k in range(count):
            odds[k] /= total + 1
        out.wrong[w] = total / (total + 1)
        best = options.entries[w, out.best[w]]
        if out.wrong[w] >= _enough(pools.queries[w], best, options.inputs[w, out.best[w]]):
            out.meant[w] = best


@helper
def _enough(query: Ints, entry: int, inputs: Floats) -> float:
    """Return the probability at which a word is corrected to an option."""
    is_short, has_capital = query[LENGTH] <= _SHORT, query[FLAGS] & (CAPITAL | UPPER)
    if inputs[S.has_row]:
        if is_short and query[FLAGS] & UPPER:
            return _OF_AN_ACRONYM
        is_unclear = has_capital or (is_short and entry != SPLIT)
        return _ALL_BUT_SURE if is_unclear else _LIKELY_WITH_ROW
    if has_capital:
        return _OF_A_NAME
    return _ALL_BUT_SURE if entry > _RARE and not inputs[S.one_edit] else _LIKELY
