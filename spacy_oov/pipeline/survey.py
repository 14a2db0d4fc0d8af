"""Surveys the unknown words of a corpus, for `report`."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from spacy.util import minibatch

from ..io.corpus import private_tokenizer
from ..io.tally import Tally, tally_of
from ..methods.salience import are_unrelated
from ..methods.shortcuts import Open, Settled
from ..methods.usage.placing import rows_of_tokens
from ..methods.usage.sums import NEAR, Readable, sum_windows
from ..text.normalize import MAX_CHARS, case_of
from ..types import OFTEN
from .component import OOVVectors
from .new_rows import is_slip

WORD, NAME, CODE = "words and terms", "names", "acronyms and codes"
MISSPELLING, VARIANT, NUMBER = "misspellings", "variants of known words", "numbers"
SIGN, NO_WORD = "emoji and signs", "links, ids and junk"
_is_acronym = re.compile(r"[A-Z]{2,6}\d?").fullmatch
#: An acronym's row is judged if the corpus has it this often, and it is past this rank.
_ENOUGH, _FREQUENT = 10, 2000
#: The languages in which every noun has a capital.
_CAPITAL_NOUNS = ("de", "lb")
#: The least confidence at which a word that has a row is listed as misspelled.
_LIKELY = 0.6


class Share(NamedTuple):
    tokens: int
    words: int

    @classmethod
    def of(cls, counts: Iterable[int]) -> "Share":
        listed = list(counts)
        return cls(sum(listed), len(listed))


class Listed(NamedTuple):
    word: str
    occurrences: int
    kind: str = ""
    confidence: float | None = None
    correction: str | None = None
    neighbours: Sequence[str] = ()


class Survey(NamedTuple):
    """Each list is of the commonest of its words."""

    total: Share
    unknown: Share
    kinds: dict[str, Share]
    commonest: list[Listed]
    #: The unknown words, names and codes that are frequent enough to learn from the corpus.
    learnable: Share
    #: The likely misspellings that have rows.
    misspelled: Share
    misspellings: list[Listed]
    #: The acronyms whose rows have nothing to do with their sentences.
    other_sense: Share
    acronyms: list[Listed]

    def to_json(self) -> dict[str, Any]:
        def plain(value: Any) -> Any:
            value = value._asdict() if hasattr(value, "_asdict") else value
            if isinstance(value, dict):
                return {key.replace("occurrences", "count"): plain(v) for key, v in value.items()}
            return list(map(plain, value)) if isinstance(value, list) else value

        found: dict[str, Any] = plain(self)
        return found


def survey_corpus(oov: OOVVectors, texts: Iterable[str], top: int) -> Survey:
    """top (int): How many words each list has at most."""
    with tally_of(private_tokenizer(oov.nlp), texts) as tally:
        counts = Counter(dict(zip(tally.words[1:], tally.counts[1:].tolist(), strict=True)))
        words = [word for word, _ in counts.most_common() if word not in oov.glossary.terms]
        pairs = list(zip(words, oov.table.list_rows(words), strict=True))
        unknown = _sort_out(oov, [word for word, row in pairs if row < 0], counts)
        known = [word for word, row in pairs if row >= 0]
        misspelled = _misspelled(oov, tally, known, counts)
        acronyms = _other_senses(oov, tally, known, counts, top)
        commonest = [each for each in unknown if each.kind not in (NO_WORD, NUMBER)][:top]
        commonest = _in_sentences(oov, tally, commonest)

    def share(listed: Iterable[Listed]) -> Share:
        return Share.of(each.occurrences for each in listed)

    kinds = {k: share(e for e in unknown if e.kind == k) for k in {e.kind for e in unknown}}
    return Survey(
        Share.of(counts.values()),
        share(unknown),
        dict(sorted(kinds.items(), key=lambda pair: (-pair[1].tokens, pair[0]))),
        commonest,
        share(e for e in unknown if e.kind in (WORD, NAME, CODE) and e.occurrences >= OFTEN),
        share(misspelled),
        misspelled[:top],
        share(acronyms),
        acronyms[:top],
    )


def _sort_out(oov: OOVVectors, words: list[str], counts: Counter[str]) -> list[Listed]:
    listed = []
    for batch in minibatch(words, 4096):
        some = [word[:MAX_CHARS] for word in batch]
        routes, answers = oov.lookup.route(some), oov.repairer.answer(some, None, repair=True)
        for i, word in enumerate(batch):
            confidence, correction = float(answers.confidence[i]), answers.corrections[i]
            correction = correction if is_slip(word, correction, confidence, counts) else None
            kind = MISSPELLING if correction else _kind(word, routes.get(i), oov.nlp.lang)
            listed.append(Listed(word, counts[word], kind, confidence, correction))
    return listed


def _kind(word: str, route: Settled | Open | None, lang: str | None) -> str:
    if not any(map(str.isalnum, word)) or (isinstance(route, Settled) and route.source == "name"):
        return SIGN
    if isinstance(route, Settled):
        return VARIANT if route.rows else NO_WORD
    if not any(map(str.isalpha, word)):
        return NUMBER
    if any(map(str.isdigit, word)) or case_of(word, strict=True) > 1:
        return CODE
    return NAME if word[0].isupper() and lang not in _CAPITAL_NOUNS else WORD


def _misspelled(
    oov: OOVVectors, tally: Tally, words: list[str], counts: Counter[str]
) -> list[Listed]:
    words = [w for w, doubted in zip(words, oov.repairer.doubts_of(words), strict=True) if doubted]
    _, confidence, corrections = oov.repairer.answer(words, tally.contexts(words), repair=True)
    return [
        Listed(word, counts[word], MISSPELLING, sure, correction)
        for word, sure, correction in zip(words, confidence.tolist(), corrections, strict=True)
        if sure >= _LIKELY and is_slip(word, correction, sure, counts)
    ]


def _other_senses(
    oov: OOVVectors, tally: Tally, known: list[str], counts: Counter[str], top: int
) -> list[Listed]:
    table = oov.table
    # A word that the corpus also has in lower case is from a heading.
    words = [w for w in known if _is_acronym(w) and counts[w] >= max(_ENOUGH, counts[w.lower()])]
    words = [w for w, e in zip(words, table.list_entries(words), strict=True) if e >= _FREQUENT]
    places = {word: i for i, word in enumerate(words)}
    targets = np.array([places.get(word, -1) for word in tally.words], np.int32)
    readable = Readable.of(table, tally.words, rows_of_tokens(oov.lookup, tally.words))
    topics = sum_windows(tally.runs(), readable, targets, len(words))[:, NEAR]
    rows = table.data[table.find(words)]
    found = np.flatnonzero(are_unrelated(rows, topics)).tolist()
    near = dict(zip(found, table.neighbours(rows[found[:top]], 4), strict=False))
    return [
        Listed(words[i], counts[words[i]], CODE, neighbours=[w for w, _ in near.get(i, [])[1:]])
        for i in found
    ]


def _in_sentences(oov: OOVVectors, tally: Tally, listed: list[Listed]) -> list[Listed]:
    """Show what the component would make of each word, from a few of its sentences."""
    words = [each.word[:MAX_CHARS] for each in listed]
    contexts = tally.contexts([each.word for each in listed])
    vectors, confidence = oov.lookup.impute(words, contexts if oov.context else None)
    found = zip(listed, confidence.tolist(), oov.table.neighbours(vectors, 4), strict=True)
    return [
        each._replace(confidence=sure, neighbours=[word for word, _ in near])
        for each, sure, near in found
    ]
