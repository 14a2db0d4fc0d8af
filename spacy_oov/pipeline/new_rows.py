"""Works out the rows that `extend` adds: which words, and their vectors."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from typing import NamedTuple

import numpy as np
from spacy.tokens import Doc

from ..geometry import unit
from ..io.tally import Tally, tally_of
from ..methods.fusion.context import reads_context
from ..methods.fusion.imputer import Fusion
from ..methods.lookup import Lookup
from ..methods.salience import is_learnable
from ..methods.shortcuts import Settled
from ..methods.usage.placing import HeldOut, place_words
from ..text.normalize import MAX_CHARS, variant_key
from ..types import OFTEN, Floats, Imputed
from .glossary import Defined, apply_terms, define_terms

#: Beside a definition's mass, which counts up to the first: the weight of a corpus that is sure.
_FULL_MASS, _OF_CORPUS = 2, 0.5
#: A word this sure of its spelling is a slip, however often a corpus has it.
_CLEAR = 0.97


class Wanted(NamedTuple):
    """What a user gives to `extend`."""

    texts: Iterable[str] | None = None
    #: Without these, the texts' unknown words that occur `min_count` times.
    words: Sequence[str] | None = None
    meanings: Mapping[str, Sequence[str]] = {}
    min_count: int = OFTEN
    #: Whether the texts place the words, or only choose them.
    context: bool = True


class NewRows(NamedTuple):
    #: The spellings that share each vector, the commonest first.
    spellings: list[list[str]]
    vectors: Floats
    confidence: Floats
    #: Spellings of known words, with their rows.
    variants: dict[str, int]
    #: The terms that were defined, whose rows are the first.
    defined: list[str]
    held_out: HeldOut | None


def plan_rows(
    lookup: Lookup,
    tokenizer: Callable[[str], Doc],
    wanted: Wanted,
    earlier: Mapping[str, Defined] = {},
) -> NewRows:
    """earlier (dict): Terms that have their vectors already."""
    with nullcontext() if wanted.texts is None else tally_of(tokenizer, wanted.texts) as tally:
        counts = dict(zip(tally.words, tally.counts.tolist(), strict=True)) if tally else {}
        terms = list(dict.fromkeys([*earlier, *wanted.meanings]))
        groups, variants = _choose(lookup, wanted, terms, counts)
        spellings = [[term] for term in terms] + groups
        words = [each[0] for each in spellings]
        # A term that has a row is defined because that row is wrong for it.
        own = lookup.impute(terms, force=True)
        answers = lookup.answer(words[len(terms) :])
        made = Imputed(*map(np.concatenate, zip(own, answers[:2], strict=True)))
        corrections = [None] * len(terms) + answers.corrections
        read = [
            i
            for i, word in enumerate(words)
            if any(map(counts.get, spellings[i]))
            and made.vectors[i].any()
            and reads_context(word)
            and not is_slip(word, corrections[i], made.confidence[i], counts)
        ]
        held_out = None
        if tally and wanted.context:
            held_out = _place(lookup, tally, spellings, read, made, terms, wanted.min_count)
    placed = set(read) if wanted.context else set()
    defined = _define(lookup, tokenizer, wanted.meanings, earlier, spellings, made)
    for i, term in enumerate(terms):
        if term in defined:
            weight = _OF_CORPUS * made.confidence[i] * (i in placed and term in wanted.meanings)
            made.vectors[i] = _with_corpus(defined[term], made.vectors[i], weight)
            made.confidence[i] = 1
    # A term that nothing says anything of keeps what it has.
    rows = lookup.table.list_rows(terms)
    empty = {
        i for i, t in enumerate(terms) if t not in defined and (i not in placed or rows[i] >= 0)
    }
    kept = [i for i in range(len(words)) if i not in empty]
    found = [spellings[i] for i in kept], made.vectors[kept], made.confidence[kept]
    return NewRows(*found, variants, [term for term in terms if term in defined], held_out)


def is_slip(
    word: str, correction: str | None, confidence: float, counts: Mapping[str, int]
) -> bool:
    """A word that a corpus has more often than its correction is a term of the field."""
    if correction is None:
        return False
    return confidence >= _CLEAR or counts.get(word, 0) < max(counts.get(correction, 0), 3)


def _choose(
    lookup: Lookup, wanted: Wanted, terms: Sequence[str], counts: Mapping[str, int]
) -> tuple[list[list[str]], dict[str, int]]:
    """Group the spellings that the table lacks by word. Those of known words need no new row."""
    listed, defined = set(map(variant_key, wanted.words or ())), set(terms)
    spelled = [w for w in dict.fromkeys([*(wanted.words or ()), *counts]) if w not in defined]
    groups = defaultdict(list)
    for word, row in zip(spelled, lookup.table.list_rows(spelled), strict=True):
        key = variant_key(word) if row < 0 and 0 < len(word) <= MAX_CHARS else ""
        if key and (is_learnable(word) if wanted.words is None else key in listed):
            groups[key].append(word)
    totals = {key: sum(counts.get(word, 0) for word in each) for key, each in groups.items()}
    least = wanted.min_count if wanted.words is None else 0
    keys = sorted((key for key in groups if totals[key] >= least), key=lambda key: -totals[key])
    words = [w for key in keys for w in sorted(groups[key], key=lambda w: -counts.get(w, 0))]
    routes, new, variants = lookup.route(words), defaultdict(list), {}
    for i, word in enumerate(words):
        route = routes.get(i)
        if isinstance(route, Settled) and route.rows and route.source == "variant":
            variants[word] = route.rows[0]
        elif wanted.words is not None or not isinstance(route, Settled):
            new[variant_key(word)].append(word)
    return list(new.values()), variants


def _place(
    lookup: Lookup,
    tally: Tally,
    spellings: list[list[str]],
    read: list[int],
    made: Imputed,
    terms: Sequence[str],
    min_count: int,
) -> HeldOut | None:
    """Revise in place the vectors of the words that are to be read."""
    table, method = lookup.table, lookup.imputer
    numbers = {word: number for number, word in enumerate(tally.words)}
    tokens = [[numbers[word] for word in spellings[i] if word in numbers] for i in read]
    unfitted = method if isinstance(method, Fusion) else Fusion.from_table(table)
    if unfitted.fitted:
        unfitted = Fusion(table, unfitted.scorer, unfitted.index)
    spelled = Imputed(made.vectors[read], made.confidence[read])
    misleading = [numbers[term] for term in terms if term in numbers]
    placed, held_out = place_words(lookup, unfitted, tally, tokens, spelled, min_count, misleading)
    made.vectors[read], made.confidence[read] = placed
    return held_out


def _define(
    lookup: Lookup,
    tokenizer: Callable[[str], Doc],
    meanings: Mapping[str, Sequence[str]],
    earlier: Mapping[str, Defined],
    spellings: list[list[str]],
    made: Imputed,
) -> dict[str, Defined]:
    """Define the terms by their words, which may themselves have just been placed."""
    places = {word: i for i, each in enumerate(spellings) for word in each if word not in meanings}

    def impute(words: list[str]) -> Imputed:
        imputed = lookup.impute(words)
        for i, word in enumerate(words):
            if (at := places.get(word)) is not None:
                imputed.vectors[i], imputed.confidence[i] = made.vectors[at], made.confidence[at]
        apply_terms(earlier, words, imputed)
        return imputed

    return {**earlier, **define_terms(lookup.table, tokenizer, meanings, impute)}


def _with_corpus(defined: Defined, placed: Floats, weight: float) -> Floats:
    if not weight:
        return defined.vector
    mixed = unit(defined.vector) * min(max(defined.mass, 1), _FULL_MASS) + unit(placed) * weight
    return unit(mixed) * np.linalg.norm(defined.vector)
