"""Places a phrase by its words too, whose rows say more than their n-grams do."""

from collections.abc import Callable, Sequence

import numpy as np

from ...geometry import unit
from ...table import Table
from ...text.normalize import phrase_keys
from ...types import Evidence, Floats, Imputed
from ..salience import salience_of

#: How much of the direction that all rows share is taken out of the words' mean.
_CENTRING = 0.6


class Phrases:
    """direction (Floats): The one that all rows share.
    share (float): The weight of a phrase's words, beside that of its n-grams.
    spell (Callable): Imputes words from their n-grams.
    """

    def __init__(
        self, table: Table, direction: Floats, share: float, spell: Callable[[list[str]], Imputed]
    ) -> None:
        self.table, self.share, self._direction, self._spell = table, share, direction, spell

    def revise(self, words: Sequence[str], vectors: Floats) -> None:
        text = "".join(words)
        if " " not in text and "_" not in text:
            return
        places = [i for i, word in enumerate(words) if " " in word or "_" in word]
        parts, rows, weights = self._parts([words[i] for i in places])
        direction, end = self._direction, 0
        for i, own in zip(places, parts, strict=True):
            at, end = slice(end, end + len(own)), end + len(own)
            if weights[at].any():
                mean = unit(weights[at] @ rows[at])
                mean = unit(mean - np.float32(_CENTRING * (mean @ direction)) * direction)
                mixed = self.share * mean + (1 - self.share) * unit(vectors[i])
                vectors[i] = unit(mixed) * np.linalg.norm(vectors[i])

    def explain(self, word: str, of_ngrams: list[Evidence]) -> list[Evidence]:
        (parts,), _, weights = self._parts([word])
        if not weights.any():
            return of_ngrams
        of_words = [item.times(self.share) for item in Evidence.shares(parts, "part", weights)]
        return of_words + [item.times(1 - self.share) for item in of_ngrams]

    def _parts(self, phrases: list[str]) -> tuple[list[list[str]], Floats, Floats]:
        """Return the words of each phrase that has several, and all their vectors and weights."""
        split = [list(filter(None, key.split("_"))) for key in phrase_keys(phrases)]
        parts = [each if len(each) > 1 else [] for each in split]
        words = [word for each in parts for word in each]
        vectors, confidence = self._spell(words)
        rows = self.table.find_variants(words)
        vectors[rows >= 0], confidence[rows >= 0] = self.table.data[rows[rows >= 0]], 1
        return parts, vectors, salience_of(self.table, words) * confidence
