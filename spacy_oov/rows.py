"""Watches spaCy's live array of rows, which users and spaCy itself may change at any time."""

import zlib
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np
from spacy.vectors import Vectors
from thinc.api import to_numpy

from .errors import TableError
from .types import Floats

#: Two values of this many rows are compared at each use. Setting a word's vector changes one row.
_PROBES = 8


class LiveRows:
    """Gives the compiled loops the table's rows, but never fewer than they have seen."""

    def __init__(self, vectors: Vectors) -> None:
        #: Rows from here on had no key at first, and those in `zeros` were all zero.
        self.first_free = _check(vectors) + 1
        self._vectors, self._key2row = vectors, vectors.key2row
        (self._count, self.width), self._keys = vectors.shape, len(vectors.key2row)
        step = 1 + self.first_free // _PROBES
        self._places = np.s_[: self.first_free : step, :: max(self.width - 1, 1)]
        self._probed = vectors.data[self._places].copy()
        self._probed_bytes = self._probed.tobytes()
        self._copy: tuple[Any, Floats] | None = None
        data = self.array()[: self.first_free]
        likely = np.flatnonzero(data[:, 0] == 0)
        self.zeros = frozenset(likely[~data[likely].any(axis=1)].tolist())

    def array(self) -> Floats:
        """Return the rows in main memory.

        Do not keep the result: spaCy swaps the array as it grows, or resizes it in place.
        """
        live = self._vectors.data
        if not self._fits(live.shape):
            raise TableError(
                f"The vector table had {self._count:,} rows of {self.width}, and now has the "
                f"shape {live.shape}. Call the oov_vectors component, which indexes it again, "
                "and not a model that was taken from it earlier."
            )
        self._count = len(live)
        if type(live) is np.ndarray and live.dtype == np.float32 and live.flags.c_contiguous:
            return live
        copy = self._copy
        if copy is None or copy[0] is not live or len(copy[1]) != len(live):
            copy = self._copy = live, np.ascontiguousarray(to_numpy(live), np.float32)
        return copy[1]

    def rows_of(self, keys: list[int], merges: "Merges") -> list[int]:
        """Return each key's row, or -1 if it has none that counts."""
        rows = list(map(self._key2row.get, keys, repeat(-1)))
        if len(self._key2row) > self._keys or self.zeros or merges:
            for i, row in enumerate(rows):
                doubtful = row >= self.first_free or row in self.zeros or keys[i] in merges
                if doubtful and not has_row(self._vectors, merges, keys[i]):
                    rows[i] = -1
        return rows

    def only_grew(self) -> bool:
        """Whether the table has kept its keys, its width and its values."""
        live = self._vectors.data
        if not (self._vectors.key2row is self._key2row and len(self._key2row) >= self._keys):
            return False
        if not self._fits(live.shape):
            return False
        if live[self._places].tobytes() == self._probed_bytes:
            return True
        now, then = to_numpy(live[self._places]), to_numpy(self._probed)
        same = np.isclose(now, then, rtol=0, atol=0, equal_nan=True).all(axis=1)
        return bool(4 * same.sum() >= 3 * len(same))

    def _fits(self, shape: tuple[int, ...]) -> bool:
        return len(shape) == 2 and shape[0] >= self._count and shape[1] == self.width


class Merge(NamedTuple):
    """A row that spaCy added to the table when it merged tokens."""

    #: A row that has been set since is the user's own.
    checksum: int
    #: Whether a later token with the same text is still to count as unknown.
    masked: bool


#: By the table's keys.
Merges = dict[int, Merge]


def checksum(row: Any) -> int:
    return zlib.crc32(to_numpy(row).tobytes())


def merge_of(vectors: Vectors, merges: Merges, key: int) -> Merge | None:
    """Return the merge that gave a key the row that it has, if one did."""
    merge, row = merges.get(key), vectors.key2row.get(key)
    if merge and row is not None and merge.checksum == checksum(vectors.data[row]):
        return merge
    return None


def has_row(vectors: Vectors, merges: Merges, key: int) -> bool:
    """Whether a key counts as known. A row of zeros does not, since it says nothing."""
    row = vectors.key2row.get(key)
    if row is None or not (vectors.data[row, 0] or vectors.data[row].any()):
        return False
    merge = merge_of(vectors, merges, key) if key in merges else None
    return not (merge and merge.masked)


def _check(vectors: Vectors) -> int:
    """Refuse a table that cannot be imputed from. RETURNS (int): Its last row with a key."""
    if not isinstance(vectors, Vectors):
        raise TableError(
            f"This pipeline's vectors are a {type(vectors).__name__}, which has no "
            "table of words to impute from. Use a pipeline with spaCy's own Vectors."
        )
    if vectors.mode == "floret":
        raise TableError(
            "This pipeline has floret vectors, which already give every word a "
            "vector. Remove oov_vectors, or use a pipeline with an ordinary table, "
            "such as en_core_web_lg."
        )
    if not vectors.size or not vectors.key2row:
        raise TableError(
            "This pipeline has no word vectors (the 'sm' and 'trf' pipelines have "
            "none), so there is no space to impute into. Use one that has them, such "
            "as en_core_web_lg, or add your own with `spacy init vectors`."
        )
    rows = np.fromiter(vectors.key2row.values(), np.int64, len(vectors.key2row))
    if len(vectors.shape) != 2 or rows.min() < 0 or rows.max() >= len(vectors.data):
        raise TableError(
            f"The vector table's keys point to rows {rows.min():,} to {rows.max():,}, but its "
            f"data has the shape {vectors.shape}. To cut a table, call vectors.resize or "
            "vocab.prune_vectors, which drop the keys too."
        )
    return int(rows.max())
