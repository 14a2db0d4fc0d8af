"""Compares a fit with the unfitted method, on words that it has not seen, and keeps the better."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import numpy as np

from ....geometry import centre
from ....table import Table, centred_cosines
from ....text.contexts import MAX_CONTEXTS, WINDOW, Orths
from ....text.normalize import is_noise, variant_key
from ....types import Context, Contexts, Floats, Ints
from ...data.resources import Words
from ...data.sampling import ContextSample, SentenceDraws
from ...salience import are_unrelated
from ..context import POOLED, ContextReader
from ..imputer import Fitted, Fusion, InContext
from ..kinds import KINDS, LEVELS, SENTENCES, SPELLING, UNFITTED, kinds_of
from ..search.spelling import QUERY_WIDTH, spell
from ..weights import read_gate

_OF_EACH, _FEWEST = 400, 20
#: In standard errors.
_CLEARLY = 1.5
#: What a corpus's own way of reading sentences must gain. The package's is proven on more text.
_LEAST_GAIN = 0.015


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
    rows, topics = rows[cues.places], centre(cues.vectors[:, POOLED], whole.direction)
    found: Ints = rows[~are_unrelated(whole.data[rows], topics)]
    return found


class Checks(NamedTuple):
    """Words that no stage has seen, with their true rows."""

    words: Words
    #: Whether each is a typo, and whether it is a real word under a made-up spelling.
    is_typo: Ints
    is_nonce: Ints


def compare(
    unfitted: Fusion, fitted: Fitted, own: InContext, checks: Checks, sample: ContextSample | None
) -> dict[str, dict[str, Any]]:
    """Choose for each kind of word: the experts by spelling alone, and then how to read sentences.

    unfitted (Fusion): On a table that lacks the words.
    """
    table, (words, rows) = unfitted.table, checks.words
    if not words:
        return {}
    shipped = InContext(own.reader._replace(correction=own.reader.correction[:0]), read_gate())
    sentences = list(_contexts(table, sample, rows)) if sample else []

    def cosines(level: int, contexts: Contexts | None = None) -> Floats:
        parts = fitted if level & SPELLING else None, own if level & SENTENCES else shipped
        made = Fusion(table, unfitted.scorer, unfitted.index, *parts).impute(words, contexts)
        return centred_cosines(table, made.vectors, rows)

    alone = [cosines(level) for level in (UNFITTED, SPELLING)]
    read = [
        np.mean([cosines(level, c) for c in sentences], axis=0)
        for level in range(len(LEVELS) if sample else 0)
    ]
    kinds, found = (
        kinds_of(spell(words, QUERY_WIDTH).records, unfitted.speller.wrongness(words)),
        {},
    )
    for kind, name in enumerate(KINDS):
        among = kinds == kind
        # In a text, what looks like a misspelling mostly is one. Among these words it is not.
        real = among & (checks.is_typo if name == "misspellings" else ~checks.is_nonce)
        kept, scores = SPELLING, {}
        if real.sum() >= _FEWEST:
            kept = SPELLING * _is_clear(alone[SPELLING][real] - alone[UNFITTED][real])
            scores["by spelling"] = [float(each[real].mean()) for each in alone]
        if read and real.sum() >= _FEWEST:
            before, after = read[kept], read[kept | SENTENCES]
            scores["in sentences"] = [float(each[among].mean()) for each in (before, after)]
            harms = _is_clear((before - after)[real])
            kept |= SENTENCES * (_is_clear((after - before)[among], _LEAST_GAIN) and not harms)
        found[name] = {"words": int(among.sum()), "cosines": scores, "kept": LEVELS[kept]}
    return found


def _is_clear(gains: Floats, least: float = 0) -> bool:
    """Whether the mean is more than chance would give."""
    return bool(gains.mean() > max(_CLEARLY * gains.std() / len(gains) ** 0.5, least))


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
