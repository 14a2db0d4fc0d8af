"""`fusion` behind the Imputer protocol."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ...data.table import Table
from ...errors import StorageError
from ...text.normalize import fold
from ...types import Contexts, Evidence, Imputed, Ints, State
from ..jit import frozen
from . import candidates as C
from . import keys as K
from .blend import SCORER_SHAPES, Blend, Scorer, blend
from .features import Pools, find_pools
from .index import Index, build_index
from .spelling import FLAGS, QUERY_WIDTH, WIDE, spell

SCORER_PATH = Path(__file__).with_name("scorer.npz")

#: Words per call of the compiled loops: few enough for their features to stay in cache.
_CHUNK = 128
_SOURCES = {
    C.PART | C.MARKED_PART: "part",
    1 << K.NEAR | 1 << K.FAR | 1 << K.SOUND | 0xFFFF << C.VOTES: "spelling",
    1 << K.WHOLE: "part",
    1 << K.NUMBER: "number",
    C.SAME_START: "prefix",
    C.SAME_END: "suffix",
    1 << K.GRAM: "ngram",
}


def read_scorer(path: Path = SCORER_PATH) -> Scorer:
    """Read the scorer's weights, and check them against what the compiled loops expect."""
    with np.load(path) as arrays:
        found = {name: array.astype(np.float32) for name, array in arrays.items()}
    if {name: array.shape for name, array in found.items()} != SCORER_SHAPES:
        raise StorageError(
            f"{path} does not hold this version's scorer. Make one with `spacy-oov train-scorer`."
        )
    return Scorer(**found)


class Fusion:
    """Blends the known words that resemble a word."""

    uses_context = False

    def __init__(self, table: Table, scorer: Scorer, index: Index | None = None) -> None:
        self.table = table
        self.scorer = Scorer(*map(frozen, scorer))
        self.index = Index(*map(frozen, build_index(table) if index is None else index))

    @classmethod
    def from_table(cls, table: Table, scorer: str | Path | None = None) -> "Fusion":
        return cls(table, read_scorer(Path(scorer or SCORER_PATH)))

    @classmethod
    def from_state(cls, table: Table, state: State) -> "Fusion":
        scorer = Scorer(*(state.arrays[name] for name in Scorer._fields))
        return cls(table, scorer, Index(*(state.arrays[name] for name in Index._fields)))

    def to_state(self) -> State:
        return State(self.scorer._asdict() | self.index._asdict(), {})

    def impute(
        self, words: Sequence[str], contexts: Contexts | None = None, *, force: bool = False
    ) -> Imputed:
        vectors = np.empty((len(words), self.table.width), np.float32)
        confidence = np.empty(len(words), np.float32)
        own = self.table.find_entries(words) if force else np.full(len(words), -1)
        for start in range(0, len(words), _CHUNK):
            chunk = slice(start, start + _CHUNK)
            _, result = self._run(words[chunk], own[chunk])
            vectors[chunk], confidence[chunk] = result.vectors, result.confidence
        return Imputed(vectors, confidence)

    def explain(self, word: str) -> list[Evidence]:
        pools, result = self._run([word], self.table.find_entries([word]))
        wide = spell([word], QUERY_WIDTH).records[0, FLAGS] & WIDE
        size, plain = 1 if wide else K.GROUP_LETTERS, fold(word)
        groups = (f"*{plain[-size:]}", f"{plain[:size]}*", "*")
        evidence = []
        for place, weight in zip(result.chosen[0], result.weights[0].tolist(), strict=True):
            if weight == 0:
                continue
            if place < K.GROUPS:
                evidence.append(Evidence(groups[place], "group", weight))
            else:
                (known,) = self.table.words(pools.entries[0, [place]])
                source = next(s for bits, s in _SOURCES.items() if pools.sources[0, place] & bits)
                evidence.append(Evidence(known, source, weight))
        return sorted(evidence, key=lambda item: -item.weight)

    def _run(self, words: Sequence[str], skip: Ints) -> tuple[Pools, Blend]:
        pools = find_pools(self.index, words, skip.astype(np.int64))
        return pools, blend(self.index, self.table.data, self.scorer, pools)
