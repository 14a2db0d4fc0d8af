"""Compares a fit with the unfitted method, on words that it has not seen, and keeps the better."""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from ....geometry import centre, unit
from ....table import Table, centred_cosines
from ....text.contexts import MAX_CONTEXTS, WINDOW, Orths
from ....text.normalize import is_noise, variant_key
from ....types import Context, Floats, Ints
from ...data.resources import Words
from ...data.sampling import ContextSample, SentenceDraws
from ...salience import UNRELATED
from ..context import POOLED, ContextReader
from ..imputer import Fitted, Fusion, InContext
from ..kinds import FITTED, KINDS, LEVELS, SPELLING, UNFITTED, kinds_of
from ..search.spelling import QUERY_WIDTH, spell
from ..weights import read_gate

_OF_EACH, _FEWEST = 400, 20
#: In standard errors.
_CLEARLY = 1.5
#: What a corpus's own way of reading sentences must gain. The package's is proven on more text.
_LEAST_GAINS = {FITTED: 0.01}


def reserve(whole: Table, sample: ContextSample | None, banned: Collection[str]) -> Words:
    """Choose rarer words of each kind, from the corpus as far as it has enough."""
    owners = whole.owners[len(whole.owners) // 50 :]
    every = Words(whole.words(owners), whole.entries.rows[owners])
    kinds = kinds_of(spell(every.words, QUERY_WIDTH).records, np.zeros(len(owners), np.float32))
    is_seen = np.isin(every.rows, _in_their_sense(whole, sample) if sample else [])
    rng, chosen = np.random.default_rng(0), []
    for kind in range(len(KINDS)):
        seen, rest = (
            rng.permutation(np.flatnonzero((kinds == kind) & s)) for s in (is_seen, ~is_seen)
        )
        seen = seen[: min(_OF_EACH, len(seen) // 4)]
        more = min(max(_OF_EACH // 2 - len(seen), 0) if sample else _OF_EACH, len(rest) // 32)
        chosen += [*seen.tolist(), *rest[:more].tolist()]
    words = every.words
    return every.take(
        [i for i in chosen if not (is_noise(words[i]) or variant_key(words[i]) in banned)]
    )


def _in_their_sense(whole: Table, sample: ContextSample) -> Ints:
    """List the rows of the words that the corpus uses as the table does.

    A word that the table lacks has no meaning but the corpus's, so only these are like it.
    """
    rows, _, counts = sample.by_word()
    cues, _ = ContextReader.from_table(whole).pool(whole.data, sample.windows, counts)
    rows, topics = rows[cues.places], unit(centre(cues.vectors[:, POOLED], whole.direction))
    found: Ints = rows[(topics * unit(whole.data[rows])).sum(axis=1) > UNRELATED]
    return found


def compare(
    unfitted: Fusion,
    fitted: Fitted,
    own: InContext,
    words: Words,
    typos: int,
    sample: ContextSample | None,
) -> dict[str, dict[str, Any]]:
    """Score each level of the fit by kind of word: alone, in one sentence and in several.

    unfitted (Fusion): On a table that lacks the words.
    typos (int): How many of the words, at their end, are misspellings.
    """
    if not words.words:
        return {}
    table, parts = unfitted.table, (unfitted.scorer, unfitted.index)
    shipped = InContext(own.reader._replace(correction=own.reader.correction[:0]), read_gate())
    models = {
        UNFITTED: Fusion(table, *parts, None, shipped),
        SPELLING: Fusion(table, *parts, fitted, shipped),
    } | ({FITTED: Fusion(table, *parts, fitted, own)} if sample else {})
    settings = [None, *(_contexts(table, sample, words.rows) if sample else ())]
    scores = {
        level: np.mean(
            [
                centred_cosines(table, m.impute(words.words, c).vectors, words.rows)
                for c in settings
            ],
            axis=0,
        )
        for level, m in models.items()
    }
    kinds = kinds_of(
        spell(words.words, QUERY_WIDTH).records, unfitted.speller.wrongness(words.words)
    )
    # In a text, what looks like a misspelling mostly is one. Among these words it is not.
    kinds[
        (kinds == KINDS.index("misspellings")) & (np.arange(len(kinds)) < len(kinds) - typos)
    ] = -1
    return {
        name: _verdict({level: each[kinds == kind] for level, each in scores.items()})
        for kind, name in enumerate(KINDS)
    }


def _verdict(scores: dict[int, Floats]) -> dict[str, Any]:
    """Keep more of the fit only where it gains more than chance would."""
    count, kept = len(scores[UNFITTED]), UNFITTED
    if count < _FEWEST:
        return {"words": count, "cosines": {}, "kept": LEVELS[SPELLING]}
    for level, each in scores.items():
        gains = each - scores[kept]
        least = max(_CLEARLY * gains.std() / count**0.5, _LEAST_GAINS.get(level, 0))
        kept = level if gains.mean() > least else kept
    cosines = {LEVELS[level]: float(each.mean()) for level, each in scores.items()}
    return {"words": count, "cosines": cosines, "kept": LEVELS[kept]}


def _contexts(table: Table, sample: ContextSample, rows: Ints) -> Iterator[list[list[Context]]]:
    """Yield one sentence of each word that has any, and then up to ten."""
    keys = dict(
        zip(table.entries.rows[::-1].tolist(), table.entries.keys[::-1].tolist(), strict=True)
    )
    keys |= {row: key for key, row in table.key2row.items() if row not in keys}

    def context(window: list[int]) -> Context:
        own = [keys.get(row, 0) for row in window]
        return Context(
            Orths(own[:WINDOW], table.vocab.strings), Orths(own[WINDOW:], table.vocab.strings)
        )

    draws, rng = SentenceDraws(sample), np.random.default_rng(0)
    for shots in (1, MAX_CONTEXTS):
        chosen, counts = draws.draw(rows, np.full(len(rows), shots), rng)
        parts = np.split(sample.windows[chosen], counts.cumsum()[:-1])
        yield [list(map(context, part.tolist())) for part in parts]
