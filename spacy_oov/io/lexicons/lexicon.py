"""What every kind of lexicon is read into."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, product

import numpy as np

from ...errors import DataError
from ...text.normalize import phrase_key
from ...types import Floats, Ints

#: Every two names of a concept make a pair.
MAX_SYNONYMS = 1000


@dataclass(frozen=True)
class Lexicon:
    """Words, the pairs of them that are directly related, and their definitions."""

    #: Variant keys, with '_' between the words of a phrase.
    words: list[str]
    #: (n, 2) places in `words`, each pair once, in sorted order, the lower place first.
    pairs: Ints
    #: Sorted like `pairs`: those that name one concept.
    synonyms: Ints
    definitions: dict[str, str]
    #: If it is a user's glossary: its terms in their own case, each with what it means.
    meanings: dict[str, list[str]] = field(default_factory=dict)
    #: Whether those are meant to replace any row, and not only an abbreviation's.
    replaces_rows: bool = False

    @classmethod
    def from_concepts[Concept: Hashable](
        cls,
        names: Mapping[Concept, Iterable[str]],
        links: Iterable[tuple[Concept, Concept]],
        word_links: Iterable[tuple[str, str]] = (),
        definitions: Mapping[Concept, str] | None = None,
    ) -> "Lexicon":
        """Relate the names of each concept to each other, and to those of linked concepts."""
        places: dict[str, int] = {}

        def number(words: Iterable[str]) -> list[int]:
            keys = filter(None, map(phrase_key, words))
            return [places.setdefault(word, len(places)) for word in keys]

        members = {concept: number(words) for concept, words in names.items()}
        if largest := next((g for g in members.values() if len(g) > MAX_SYNONYMS), None):
            raise DataError(
                f"The lexicon gives one concept {len(largest):,} names, and the limit is "
                f"{MAX_SYNONYMS:,}. Check that each row is one list of synonyms."
            )
        synonyms = [pair for group in members.values() for pair in combinations(group, 2)]
        pairs = [p for a, b in links for p in product(members.get(a, ()), members.get(b, ()))]
        pairs += [pair for a, b in word_links for pair in product(number([a]), number([b]))]
        words = list(places)
        defined: dict[str, list[str]] = {}
        for concept, text in (definitions or {}).items():
            for place in members[concept]:
                defined.setdefault(words[place], []).append(text)
        joined = {word: " ; ".join(texts) for word, texts in defined.items()}
        return cls(words, _distinct(synonyms + pairs), _distinct(synonyms), joined)

    @cached_property
    def places(self) -> dict[str, int]:
        return {word: i for i, word in enumerate(self.words)}

    @cached_property
    def _codes(self) -> Ints:
        return _encode(*self.pairs.T)

    def weighted_links(self) -> tuple[Ints, Ints, Floats]:
        """Return each word beside each of its relatives, and the relative's weight.

        A relative of many words, such as "person", says little about each.
        """
        word, relative = np.r_[self.pairs, self.pairs[:, ::-1]].T
        return word, relative, np.bincount(relative)[relative] ** -0.5

    def related(self, first: Ints, second: Ints) -> Ints:
        """Say for places that broadcast together whether each two are directly related."""
        codes = _encode(first, second)
        return self._codes.take(self._codes.searchsorted(codes), mode="clip") == codes

    def without_links(self, pairs: Sequence[tuple[str, str]]) -> "Lexicon":
        """Drop the links between these words, such as the pairs of a benchmark."""
        found = np.array(
            [[self.places.get(phrase_key(w), -1) for w in pair] for pair in pairs], int
        )
        codes = _encode(*found.reshape(-1, 2).T)
        kept = [each[~np.isin(_encode(*each.T), codes)] for each in (self.pairs, self.synonyms)]
        return replace(self, pairs=kept[0], synonyms=kept[1])

    def synonyms_of(self, words: Sequence[str]) -> list[list[str]]:
        """List each word's synonyms that are not phrases."""
        found: dict[str, list[str]] = {}
        for a, b in np.r_[self.synonyms, self.synonyms[:, ::-1]].tolist():
            if "_" not in self.words[b]:
                found.setdefault(self.words[a], []).append(self.words[b])
        return [found.get(phrase_key(word), []) for word in words]

    def glosses(self) -> dict[str, str]:
        """Return each word's definition or, where it has none, its related words."""
        relatives: dict[str, list[str]] = {}
        for a, b in np.r_[self.pairs, self.pairs[:, ::-1]].tolist():
            if self.words[a] not in self.definitions:
                relatives.setdefault(self.words[a], []).append(self.words[b].replace("_", " "))
        return {word: " ".join(others) for word, others in relatives.items()} | self.definitions


def _encode(first: Ints, second: Ints) -> Ints:
    return np.minimum(first, second).astype(np.int64) << 32 | np.maximum(first, second)


def _distinct(pairs: list[tuple[int, int]]) -> Ints:
    first, second = np.array(pairs, np.int64).reshape(-1, 2).T
    codes = np.unique(_encode(first, second)[first != second])
    return np.stack([codes >> 32, codes & 0xFFFFFFFF], axis=1)
