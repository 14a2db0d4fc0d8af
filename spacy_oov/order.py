"""Recovers the order of frequency of a table's words, where their keys are not in it."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

import numpy as np

from .errors import TableError
from .geometry import unit
from .types import Floats, Ints

#: Counts or frequencies, by the words' variant keys.
Counts = Mapping[str, float]
#: A table this small has no rare words to tell from its frequent ones.
_FEWEST = 200
#: A language's list is used if the table has this share of its commonest words.
_COMMONEST, _LEAST_SHARED = 300, 0.3
#: An order that agrees this well with the list's, or with the table's own signs, is kept.
_AGREES_WITH_LIST, _AGREES_WITH_SIGNS = 0.5, 0.2
_SAMPLE, _CHUNK = 20_000, 16_384
_has_digit = re.compile(r"\d").search


def frequency_order(
    words: Sequence[str], rows: Ints, data: Floats, lang: str, counts: Counts | None = None
) -> Ints | None:
    """Return the words' places, most frequent first, or None if they are in that order.

    words (list): Distinct variant keys, in the table's order.
    counts (dict): The user's own. Their words come first, and the rest as they would without.
    """
    order = _recovered(words, rows, data, lang)
    if not counts:
        return order
    known = np.array([counts.get(word, 0) for word in words[:]])
    if not known.any():
        raise TableError("The counts are of none of the table's words. Check their language.")
    order = np.arange(len(words)) if order is None else order
    return order[np.argsort(-known[order], kind="stable")]


def _recovered(words: Sequence[str], rows: Ints, data: Floats, lang: str) -> Ints | None:
    if len(words) < _FEWEST or _starts_with_frequent(words):
        return None
    words = words[:]
    listed = _published(set(words), lang)
    known = np.array([listed.get(word, 0) for word in words])
    found = np.flatnonzero(known > 0)
    if len(found):
        scores = np.log(known[found])
        if _agreement(found, scores) > _AGREES_WITH_LIST:
            return None
        estimate = _estimate(words, rows, data, found, scores)
        # A word that a list lacks is about as rare as its rarest. Published lists omit numbers.
        capped = np.array([not _has_digit(word) for word in words])
        estimate[capped] = scores.min() - np.logaddexp(0, scores.min() - estimate[capped]) / 4
        estimate[found] = scores
    else:
        estimate = _estimate(words, rows, data, *_signs(words))
        if _agreement(np.arange(len(words)), estimate) > _AGREES_WITH_SIGNS:
            return None
    return np.argsort(-estimate, kind="stable")


def _starts_with_frequent(words: Sequence[str]) -> bool:
    """In every language the commonest words are short, and the next ones a little longer."""
    head = words[:2000]
    ascending = np.mean([a < b for a, b in pairwise(head)])
    size = min(100, len(words) // 10)
    first, second, rest = (
        np.array([min(len(word), 15) for word in part])
        for part in (
            words[:size],
            words[size : 5 * size],
            words[5 * size :: 1 + len(words) // 2000],
        )
    )
    grows = first.mean() < 0.7 * rest.mean() and first.mean() < second.mean() < rest.mean()
    # An order of length would pass too, but has no long word among its first.
    return bool(grows and 0.25 < ascending < 0.75 and first.max() > second.min())


def _published(words: set[str], lang: str) -> dict[str, float]:
    """Return wordfreq's list for the table's language."""
    import wordfreq

    lang = language_of(words, lang)
    return dict(_bands(wordfreq.available_languages("best")[lang])) if lang else {}


def _bands(path: str) -> Iterator[tuple[str, float]]:
    import wordfreq

    for centibels, band in enumerate(wordfreq.read_cBpack(path)):
        yield from ((word, 10 ** (-centibels / 100)) for word in band)


def language_of(words: set[str], lang: str) -> str:
    """Return the pipeline's language if the words bear it out, or else theirs, or ''."""
    import wordfreq

    def shared(code: str) -> float:
        commonest = zip(range(_COMMONEST), _bands(small[code]), strict=False)
        return sum(word in words for _, (word, _) in commonest) / _COMMONEST

    small = wordfreq.available_languages("small")
    # A file of vectors is English unless its user says otherwise, and any table has some English.
    if not (lang in small and shared(lang) > 0.95):
        lang = max(sorted(small), key=lambda code: shared(code) + 0.02 * (code == lang))
    return lang if shared(lang) >= _LEAST_SHARED else ""


def _signs(words: Sequence[str]) -> tuple[Ints, Floats]:
    """Score words by how many others start with them, beside others of their length.

    A frequent word has more inflections, compounds and misspellings than a rare one.
    """
    ordered = sorted(words)
    places = np.array([i for i, word in enumerate(words) if len(word) > 1 and word.isalpha()], int)
    places = places if len(places) else np.arange(len(words))
    chosen = [words[i] for i in places.tolist()]
    family = np.log(
        [bisect_left(ordered, f"{w}\U0010ffff") - bisect_left(ordered, w) for w in chosen]
    )
    lengths = np.array([min(len(word), 15) for word in chosen])
    usual = np.bincount(lengths, family) / np.maximum(np.bincount(lengths), 1)
    return places, family - usual[lengths] - 0.03 * lengths


def _estimate(
    words: Sequence[str], rows: Ints, data: Floats, places: Ints, scores: Floats
) -> Floats:
    """Predict every word's score from its row and length, since a row shows its frequency."""
    lengths = np.log([len(word) + 1 for word in words])

    def inputs(some: Ints) -> Floats:
        vectors = data[rows[some]]
        sizes = np.log(np.linalg.norm(vectors, axis=1))
        return np.c_[unit(vectors) * data.shape[1] ** 0.5, 3 * sizes, 3 * lengths[some]]

    chosen = np.argsort(scores, kind="stable")[:: 1 + len(scores) // _SAMPLE]
    sample, targets = inputs(places[chosen]), scores[chosen]
    centre = sample.mean(axis=0)
    sample -= centre
    weights = np.linalg.solve(sample.T @ sample + 100 * np.eye(len(centre)), sample.T @ targets)
    parts = np.array_split(np.arange(len(words)), 1 + len(words) // _CHUNK)
    predicted: Floats = np.concatenate([(inputs(part) - centre) @ weights for part in parts])
    return predicted + targets.mean()


def _agreement(places: Ints, scores: Floats) -> float:
    """Return the rank correlation of coming early with scoring high."""
    if len(places) < 3 or not np.ptp(scores):
        return 0.0
    ranks = np.sort(scores).searchsorted(scores)
    return -float(np.corrcoef(np.arange(len(places)), ranks)[0, 1])
