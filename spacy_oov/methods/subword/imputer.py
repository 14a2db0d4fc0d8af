"""The mean of a word's n-gram vectors, which serves `kesub` and `bos` without torch."""

from collections.abc import Sequence
from itertools import compress
from typing import NamedTuple

import numpy as np

from ...geometry import unit
from ...table import Table
from ...types import Context, Contexts, Evidence, Floats, Imputed, Ints, State
from ..calibration import Calibration, Raw
from ..jit import as_kernel, f32, frozen, helper, pinned_kernel, prefetch
from ..jit_pins import Pinned
from .ngrams import Bags, Shape, Vocabulary, find_into, hash_into
from .phrases import Phrases

_CHUNK = 512
#: The 16 levels lie evenly on both sides of this.
_MIDDLE = 7.5


class _Arrays(NamedTuple):
    hashes: Ints
    directory: Ints
    levels: Ints
    scales: Floats


class NgramVectors:
    """Each n-gram's vector is stored as 4 bits for each dimension, times one scale."""

    def __init__(self, state: State) -> None:
        arrays = {name: frozen(array) for name, array in state.arrays.items()}
        self.state = State(arrays, state.settings)
        self._shape = Shape(**state.settings)
        self._vocabulary = Vocabulary(arrays["hashes"], arrays["directory"])
        self._scales = arrays["scales"]
        self._pinned = Pinned(_Arrays(*(arrays[name] for name in _Arrays._fields)))

    @classmethod
    def quantize(cls, shape: Shape, vocabulary: Vocabulary, vectors: Floats) -> "NgramVectors":
        parts = map(_quantize, np.array_split(vectors, 1 + len(vectors) // 1024))
        levels, scales = map(np.concatenate, zip(*parts, strict=True))
        arrays = {"levels": levels, "scales": scales} | vocabulary._asdict()
        return cls(State(arrays, shape._asdict()))

    def mean(self, words: Sequence[str], out: Floats) -> Raw:
        """Write the mean of each word's n-grams to `out`."""
        codes, (values, starts) = self._shape.lay_out(words)
        places, shares = np.empty(len(values), np.int64), np.empty(len(words), np.float32)
        given = codes, *self._shape, values, starts, places, starts.copy()
        _place_words(self._pinned, *given, out, shares)
        return Raw(out, shares)

    def explain(self, word: str) -> list[Evidence]:
        """Weigh each n-gram by the scale of its vector."""
        hashes = self._shape.hash([word]).values
        found = self._vocabulary.find(Bags(hashes, np.arange(len(hashes) + 1)))
        names = compress(self._shape.spell_out(word), np.diff(found.starts))
        return Evidence.shares(names, "ngram", self._scales[found.values])


class Subword:
    """N-gram vectors behind the Imputer protocol."""

    uses_context, releases_gil = False, True

    def __init__(
        self, table: Table, ngrams: NgramVectors, calibration: Calibration, phrase_words: float = 0
    ) -> None:
        self._ngrams, self._calibration = ngrams, calibration
        shared = unit(calibration.fallback)
        self._phrases = Phrases(table, shared, phrase_words, self._spell) if phrase_words else None

    @classmethod
    def from_state(cls, table: Table, state: State) -> "Subword":
        calibration = Calibration(state.arrays["fallback"], state.arrays["weights"])
        shape = {name: state.settings[name] for name in Shape._fields}
        ngrams = NgramVectors(state._replace(settings=shape))
        return cls(table, ngrams, calibration, state.settings.get("phrase_words", 0))

    def to_state(self) -> State:
        arrays, settings, _ = self._ngrams.state
        share = {"phrase_words": self._phrases.share} if self._phrases else {}
        return State(arrays | self._calibration._asdict(), settings | share)

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        made = self._spell(words)
        if self._phrases and not force:
            self._phrases.revise(words, made.vectors)
        return made

    def _spell(self, words: Sequence[str]) -> Imputed:
        vectors = np.empty((len(words), len(self._calibration.fallback)), np.float32)
        confidence = np.empty(len(words), np.float32)
        for start in range(0, len(words), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            raw = self._ngrams.mean(words[chunk], vectors[chunk])
            confidence[chunk] = self._calibration.apply(raw).confidence
        return Imputed(vectors, confidence)

    def explain(self, word: str, contexts: Sequence[Context] = ()) -> list[Evidence]:
        evidence = self._ngrams.explain(word)
        return self._phrases.explain(word, evidence) if self._phrases else evidence


def coverage(hashed: Bags, found: Bags) -> Floats:
    """Return the share of each word's units that the vocabulary has."""
    shares = np.empty(len(hashed.starts) - 1, np.float32)
    _coverage(hashed.starts, found.starts, shares)
    return shares


def _quantize(vectors: Floats) -> tuple[Ints, Floats]:
    """Pack the first half of each vector into the low bits, and the rest into the high."""
    # About a third of the spread suits normal values. Rows with outliers need more.
    spread = np.sqrt(np.mean(vectors**2, axis=1, keepdims=True))
    scales = np.maximum(spread / 3, np.abs(vectors).max(axis=1, keepdims=True) / 10)
    levels = np.rint(vectors / np.maximum(scales, 1e-30) + _MIDDLE).clip(0, 15).astype(np.uint8)
    low, high = np.split(np.pad(levels, ((0, 0), (0, vectors.shape[1] % 2))), 2, axis=1)
    return low | high << 4, scales[:, 0]


@pinned_kernel
def _place_words(
    model: _Arrays, codes: Ints, min_n: int, max_n: int, values: Ints, starts: Ints, places: Ints,
    ends: Ints, out: Floats, shares: Floats,
) -> None:  # fmt: skip
    hash_into(codes, min_n, max_n, values, starts)
    find_into(model.hashes, model.directory, values, starts, places, ends)
    _mean(model.levels, model.scales, places[: ends[-1]], ends, out)
    _write_coverage(starts, ends, shares)


@helper
def _write_coverage(starts: Ints, ends: Ints, shares: Floats) -> None:
    for w in range(len(shares)):
        shares[w] = (ends[w + 1] - ends[w]) / (starts[w + 1] - starts[w])


_coverage = as_kernel(_write_coverage)


@helper
def _mean(levels: Ints, scales: Floats, places: Ints, starts: Ints, out: Floats) -> None:
    half = levels.shape[1]
    for w in range(len(out)):
        low, high, last = out[w, :half], out[w, half:], starts[w + 1] - 1
        share, offset = f32(1) / f32(max(starts[w + 1] - starts[w], 1)), f32(0)
        for at in range(starts[w], last + 1):
            offset -= f32(_MIDDLE) * share * scales[places[at]]
        for d in range(out.shape[1]):
            out[w, d] = offset
        # Two rows a pass halves the traffic to the sum.
        for at in range(starts[w], last + 1, 2):
            for ahead in places[at + 16 : at + 18]:
                for d in range(0, half + 63, 64):
                    prefetch(levels, ahead, min(d, half - 1))
            first, second = levels[places[at]], levels[places[min(at + 1, last)]]
            a = scales[places[at]] * share
            b = scales[places[at + 1]] * share if at < last else f32(0)
            for d in range(half):
                low[d] += a * f32(first[d] & 15) + b * f32(second[d] & 15)
            for d in range(len(high)):
                high[d] += a * f32(first[d] >> 4) + b * f32(second[d] >> 4)
