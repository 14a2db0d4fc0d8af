"""Trains the speller that the package ships with: the channel's rules, the grammar, the judge."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import torch
from numpy.random import Generator
from rapidfuzz.distance import Levenshtein
from torch import Tensor, nn

from ....table import Table
from ....text.normalize import variant_key
from ....types import Ints
from ...data.resources import Sources
from ...lanes import HIDDEN
from ...training.gradient import AdamRun, GradientStage
from ...training.trainer import Run, Trainer
from ..room import CHUNK
from ..search.index import build_index
from ..search.spelling import ENTRY_WIDTH, spell
from ..search.word_list import NO_LISTS
from ..speller.channel import EDGE, NO_RULE, OTHER, RULES_SHAPE, SYMBOLS, UNIT, symbol
from ..speller.grammar import Grammar
from ..speller.judge import Judge
from ..speller.options import INPUTS, OPTIONS, SPLIT, Options, S
from ..speller.speller import Speller
from .grammar import learn_grammar
from .scorer_network import Layer, export_linear
from .speller_examples import CleanText, Example, ExampleMaker, Pairs

#: In nats: any edit of one letter costs at most the first, and one of another script the second.
_ANY_EDIT, _OTHER_SCRIPT = 10.0, 7.0
#: What is taken off each rule's count, and added to that of its letters, so that flukes are rare.
_DISCOUNT, _PRIOR = 0.7, 30
#: The examples teach too little of it for real misspellings. This was chosen on Holbrook's.
_TRUST_IN_GRAMMAR = 1.4
_SMALL_TABLES = 20_000, 60_000


def learn_rules(pairs: Pairs, table: Table) -> Ints:
    """Count each rule against how often it could have applied.

    table (Table): A misspelling that has a row here is a common one, and counts for more.
    """
    pairs = [pair for pair in pairs if "".join(pair).isalpha() and "".join(pair).isascii()]
    sizes, common = Counter(right for _, right in pairs), table.find_entries(w for w, _ in pairs)
    counts, chances = np.zeros(RULES_SHAPE), np.zeros(SYMBOLS**2)
    for (wrong, right), entry in zip(pairs, common.tolist(), strict=True):
        weight = 2.0 if entry >= 0 else sizes[right] ** -0.5
        written, meant = (f"\0{word.lower()}\0" for word in (wrong, right))
        chances[0] += weight * (len(meant) - 1)
        for part in (*meant, *map("".join, pairwise(meant))):
            chances[_code(part)] += weight
        for old, new in set(_rewrites(meant, written)):
            counts[_code(old), _code(new)] += weight
    costs = -np.log((counts - _DISCOUNT).clip(1e-30) / (chances[:, None] + _PRIOR))
    single = costs[:SYMBOLS, :SYMBOLS]
    np.minimum(single, _ANY_EDIT, out=single)
    single[OTHER] = single[:, OTHER] = _OTHER_SCRIPT
    single[EDGE] = single[:, EDGE] = np.inf
    rules: Ints = np.rint(costs / UNIT).clip(0, NO_RULE).astype(np.uint8)
    return rules


def _code(letters: str) -> int:
    code = 0
    for letter in letters:
        code = code * SYMBOLS + symbol(ord(letter))
    return code


def _rewrites(meant: str, written: str) -> Iterator[tuple[str, str]]:
    """Yield each stretch of the two words' alignment that has an edit, and is short enough."""
    cuts = [(0, 0)]
    for each in Levenshtein.opcodes(meant, written):
        i, i_end, j, j_end = each.src_start, each.src_end, each.dest_start, each.dest_end
        steps = range(1, max(i_end - i, j_end - j) + 1)
        cuts += [(min(i + step, i_end), min(j + step, j_end)) for step in steps]
    for at, (i, j) in enumerate(cuts):
        for i_end, j_end in cuts[at + 1 : at + 4]:
            if i_end - i <= 2 and j_end - j <= 2 and meant[i:i_end] != written[j:j_end]:
                yield meant[i:i_end], written[j:j_end]


class JudgeNetwork(nn.Module):
    """The differentiable form of the judge."""

    def __init__(self) -> None:
        super().__init__()
        self.reading, self.judging = nn.Linear(INPUTS, HIDDEN), Layer(HIDDEN)

    def forward(self, inputs: Tensor, counts: Tensor) -> Tensor:
        """Return the log probability of each option, and last of the word being right."""
        _, logits = self.judging(self.reading(inputs).relu())
        unused = torch.arange(OPTIONS, device=counts.device) >= counts[:, None]
        return nn.functional.pad(logits.masked_fill(unused, -1e4), (0, 1)).log_softmax(-1)

    def export(self, rules: Ints, grammar: Grammar) -> Judge:
        layers = export_linear(self.reading), *self.judging.export()
        return Judge.from_arrays(Judge(rules, grammar, *layers).arrays())


class JudgeInputs(NamedTuple):
    inputs: Tensor
    counts: Tensor
    #: The place of the right option, or OPTIONS if the word is right.
    answers: Tensor


def judge_inputs(speller: Speller, examples: Sequence[Example]) -> JudgeInputs:
    """Describe the examples that have options, among which is any word that was meant."""
    table, parts = speller.table, []
    for start in range(0, len(examples), CHUNK):
        words, meant, contexts, has_row = zip(*examples[start : start + CHUNK], strict=True)
        entries = table.find_entries(words)
        own = np.where(has_row, entries, -1)
        room = speller.judge(table.data, words, contexts, entries, own, follows=False).value
        pools = room.pools
        options = Options._make(array[: len(words)].copy() for array in room.verdicts.options)
        wanted = table.find_entries(each or "" for each in meant)
        wanted[wanted < 0] = -2
        for w in (w for w, each in enumerate(meant) if each and " " in each):
            split = pools.parts[w][pools.parts[w] >= 0][::-1]
            wanted[w] = SPLIT if table.list_entries(meant[w].split()) == split.tolist() else -2
        used = np.arange(OPTIONS) < options.counts[:, None]
        is_right = used & (options.entries == wanted[:, None])
        answers = np.where(is_right.any(axis=1), is_right.argmax(axis=1), OPTIONS)
        options.inputs[~used] = 0
        kept = (options.counts > 0) & ((answers < OPTIONS) | np.array([not each for each in meant]))
        arrays = options.inputs.astype(np.float16), options.counts, answers
        parts.append([torch.from_numpy(array[kept]) for array in arrays])
    return JudgeInputs(*map(torch.cat, zip(*parts, strict=True)))


def train_speller(
    tables: Sequence[tuple[Sources, Table]],
    pairs: Pairs,
    banned: Collection[str] = (),
    *,
    size: int = 100_000,
    epochs: int = 24,
    seed: int = 0,
    device: torch.device | str = "cpu",
) -> Judge:
    """Train the speller.

    tables (list): Each base with any corpus, and the part of its table that may be used.
    pairs (list): Real English misspellings, with their corrections.
    banned (Collection[str]): The variant keys of words that no example may be written as.
    size (int): Scales the number of examples of the first table. Each other gets a third.
    """
    torch.manual_seed(seed)
    pairs = [pair for pair in pairs if variant_key(pair[0]) not in banned]
    network, rules, parts = JudgeNetwork(), learn_rules(pairs, tables[0][1]), []
    texts = [CleanText(sources, Random(seed)) for sources, _ in tables]
    written, records = texts[0].entries(tables[0][1]), spell(tables[0][1].words(), ENTRY_WIDTH)[0]
    # The examples' sentences are from the second half, which must be new to the grammar.
    untrained = network.export(rules, learn_grammar(written[: len(written) // 2], records))
    for number, (text, (_, table)) in enumerate(zip(texts, tables, strict=True)):
        speller = Speller.from_table(table, untrained)
        runs = [(speller, size // 3)] if number else _with_stand_ins(speller, size)
        for each, count in runs:
            made = ExampleMaker(text, each, pairs).examples(count)
            parts.append(judge_inputs(each, [e for e in made if variant_key(e.word) not in banned]))
    inputs = JudgeInputs(*(torch.cat(part).to(device) for part in zip(*parts, strict=True)))
    stage = _TrainJudge(
        epochs=epochs, patience=epochs, batch_size=512, learn_rate=1e-2, final_rate=0.01
    )
    Trainer(network.to(device), inputs, seed).train({"judge": stage})
    network.reading.weight.data[:, [S.fits_left, S.fits_right]] *= _TRUST_IN_GRAMMAR
    return network.export(rules, learn_grammar(written, records))


def _with_stand_ins(speller: Speller, size: int) -> list[tuple[Speller, int]]:
    """Let a table also stand in for small ones, and for languages that have no lists."""
    table, weights = speller.table, speller.weights
    unlisted = Speller(table, build_index(table, NO_LISTS), speller.reader, weights)
    heads = (table.with_keys(table.entries.keys[:count].tolist()) for count in _SMALL_TABLES)
    small = [(Speller.from_table(head, weights), size // 6) for head in heads]
    return [(speller, size), (unlisted, size // 3), *small]


class _TrainJudge(GradientStage):
    def start(self, network: JudgeNetwork, resources: JudgeInputs) -> Run:
        return _JudgeRun(self, network, resources)


class _JudgeRun(AdamRun):
    clip, weight_decay, half_precision = 1.0, 0.01, False

    def __init__(self, stage: GradientStage, network: JudgeNetwork, examples: JudgeInputs) -> None:
        super().__init__(stage, network)
        self.network, self.examples = network, examples
        order = np.random.default_rng(0).permutation(len(examples.answers))
        self.checking, self.training = np.split(order, [len(order) // 40])

    def batches(self, rng: Generator) -> Sequence[Ints]:
        return self.split(rng.permutation(self.training))

    def loss(self, batch: Ints, rng: Generator) -> Tensor:
        inputs, counts, answers = (tensor[batch] for tensor in self.examples)
        return nn.functional.nll_loss(self.network(inputs.float(), counts), answers)

    def score(self) -> float:
        return -self.mean_loss(self.split(self.checking))
