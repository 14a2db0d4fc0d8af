"""A read-only view of a spaCy vector table."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import NORM, ORTH
from spacy.strings import get_string_id
from spacy.vectors import Vectors
from spacy.vocab import Vocab
from thinc.api import to_numpy

from .errors import TableError
from .geometry import centre, unit
from .rows import LiveRows, Merges
from .text.normalize import variant_key
from .types import Floats, Ints

#: The share of keys whose strings the vocab must have.
_LEAST_NAMED = 0.95


class Entries(NamedTuple):
    """The table's distinct words, most frequent first.

    The case and Unicode variants of a word make one entry, which has the key and
    row of the most frequent. Words with a zero or non-finite row have none.
    """

    keys: Ints
    rows: Ints
    #: Sorted hashes of the entries' variant keys, and the entry that each is for.
    hashes: Ints
    hash_entries: Ints


class Table:
    """Looks words up in a vocab's vectors, and never changes them.

    Rows are read live, so words added to the vocab later are known at once.
    `entries` is a snapshot from its first use.

    merges (dict): The keys that merging tokens has added, which are no words of the table.
    """

    def __init__(
        self, vocab: Vocab, vectors: Vectors | None = None, merges: Merges | None = None
    ) -> None:
        # spaCy's type stubs leave out much of Vocab and StringStore.
        self.vocab: Any = vocab
        self.vectors = vocab.vectors if vectors is None else vectors
        self.merges = {} if merges is None else merges
        self.live = LiveRows(self.vectors)
        self.key2row: dict[int, int] = self.vectors.key2row
        self.width = int(self.live.width)

    @property
    def data(self) -> Floats:
        """The rows in main memory. It is an error if the table has shrunk."""
        return self.live.array()

    def fetch(self, rows: Ints) -> Floats:
        """Return rows as they are now. For a table on a GPU, `data` is an earlier copy."""
        return np.asarray(to_numpy(self.vectors.data[rows]), np.float32)

    def find(self, words: Iterable[str]) -> Ints:
        """Return the row that spaCy gives each word, or -1."""
        return np.array(self.list_rows(words), np.int64)

    def find_entries(self, words: Iterable[str]) -> Ints:
        """Return the entry of each word or of a variant of it, or -1."""
        return np.array(self._list_entries(words), np.int64)

    def find_variants(self, words: Sequence[str]) -> Ints:
        """Return each word's row, or else that of a variant of it, or -1."""
        return np.array(self.list_variants(words), np.int64)

    # The lookups work on lists. For one sentence, a NumPy call costs more than a loop.

    def list_rows(self, words: Iterable[str]) -> list[int]:
        if self.vectors.attr != ORTH:
            words = map(self._attr_getter(), words)
        return self.rows_of(list(map(get_string_id, words)))

    def rows_of(self, keys: list[int]) -> list[int]:
        """Return each key's row, or -1 if it has none that counts."""
        return self.live.rows_of(keys, self.merges)

    def _list_entries(self, words: Iterable[str]) -> list[int]:
        hashes, wanted = self.entries.hashes, _hash_variant_keys(words)
        places = zip(hashes[:-1].searchsorted(wanted).tolist(), wanted.tolist(), strict=True)
        hash_at, entry_at = hashes.item, self.entries.hash_entries.item
        return [entry_at(at) if hash_at(at) == key else -1 for at, key in places]

    def list_variants(self, words: Sequence[str]) -> list[int]:
        rows = self.list_rows(words)
        if -1 in rows:
            missing = [i for i, row in enumerate(rows) if row < 0]
            for i, entry in zip(
                missing, self._list_entries([words[i] for i in missing]), strict=True
            ):
                if entry >= 0:
                    rows[i] = self.entries.rows.item(entry)
        return rows

    def words(self, entries: Ints | slice = slice(None)) -> list[str]:
        """Return the most frequent spelling of the entries."""
        strings = self.vocab.strings
        return [strings[key] for key in self.entries.keys[entries].tolist()]

    @cached_property
    def entries(self) -> Entries:
        strings = self.vocab.strings
        own = [key for key in self.key2row if key not in self.merges]
        live = [key for key in own if key in strings]
        # A memory zone can leave a few keys in the table whose strings are gone.
        if len(live) < _LEAST_NAMED * len(own):
            raise TableError(
                f"{len(own) - len(live):,} of the vector table's {len(own):,} keys are not in "
                "vocab.strings, so their spellings are unknown. Vectors(keys=words) stores only "
                "hashes. Call nlp.vocab.strings.add(word) for each of the words."
            )
        keys = np.array(live, np.uint64)
        rows = np.array([self.key2row[key] for key in live], np.int32)
        hashes = _hash_variant_keys(map(strings.__getitem__, live))
        norms = self.norms()[rows]
        blank = _hash_variant_keys([""])[0]
        usable = np.flatnonzero(np.isfinite(norms) & (norms > 0) & (hashes != blank))
        if not len(usable):
            raise TableError(
                "Every row of the vector table is zero or not finite, so there is "
                "nothing to impute from. Load real vectors with `spacy init vectors`."
            )
        distinct, first = np.unique(hashes[usable], return_index=True)
        kept = usable[np.sort(first)]
        order = np.argsort(np.argsort(first)).astype(np.int32)
        return Entries(keys[kept], rows[kept], distinct, order)

    @cached_property
    def owners(self) -> Ints:
        """The first entry of each row. Pruned tables have many entries on one row."""
        return np.sort(np.unique(self.entries.rows, return_index=True)[1])

    @cached_property
    def direction(self) -> Floats:
        """The unit direction of the mean unit row, which all words share."""
        rows = self.entries.rows[self.owners]
        total = sum(
            unit(self.data[chunk]).sum(axis=0, dtype=np.float64)
            for chunk in np.array_split(rows, 1 + len(rows) // 1024)
        )
        return unit(np.asarray(total, np.float32))

    @cached_property
    def typical_norm(self) -> np.float32:
        """The median length of a row."""
        return np.median(self.norms()[self.entries.rows[self.owners]])

    def is_current(self) -> bool:
        """Whether the vocab still has this table, with nothing changed but words added."""
        return self.vocab.vectors is self.vectors and self.live.only_grew()

    def has_all(self, entries: Entries) -> bool:
        """Whether each of the entries still has its row."""
        return list(map(self.key2row.get, entries.keys.tolist())) == entries.rows.tolist()

    def fingerprint(self, keys: Ints) -> dict[str, Any]:
        """Identify the table by the rows of a sample of keys. Adding words keeps it."""
        rows = [self.key2row.get(key, -1) for key in keys[:: 1 + len(keys) // 512].tolist()]
        digest = hashlib.sha256(np.array(rows, "<i8").tobytes() + self.data[rows].tobytes())
        return {
            "name": self.vectors.name or "unnamed",
            "shape": list(self.vectors.shape),
            "digest": digest.hexdigest()[:16],
        }

    def cosines(self, vectors: Floats) -> Iterator[Floats]:
        """Yield each vector's cosine to every row, or -2 for a row that no word has."""
        scales = self._row_scales
        unused = np.flatnonzero(self._row_keys == 0)
        for start in range(0, len(vectors), 128):
            scores = unit(vectors[start : start + 128]) @ self.data[: len(scales)].T
            scores *= scales
            scores[:, unused] = -2
            yield from scores

    def nearest(self, vectors: Floats, n: int) -> tuple[Ints, Floats]:
        """Return the n rows nearest to each vector, nearest first, and their cosines."""
        n = min(n, int(np.count_nonzero(self._row_keys)))
        rows, cosines = np.empty((len(vectors), n), np.int64), np.empty((len(vectors), n), "f")
        for i, scores in enumerate(self.cosines(vectors) if n else ()):
            top = np.argpartition(scores, -n)[-n:] if n > 1 else scores.argmax(0, keepdims=True)
            rows[i] = top[np.argsort(-scores[top], kind="stable")]
            cosines[i] = scores[rows[i]]
        return rows, cosines

    def row_words(self, rows: Ints) -> list[str]:
        """Name rows by their first keys."""
        return [self.vocab.strings[key] for key in self._row_keys[rows].tolist()]

    def neighbours(self, vectors: Floats, n: int) -> list[list[tuple[str, float]]]:
        """Name the nearest rows. A zero vector has no neighbours."""
        rows, cosines = self.nearest(vectors, n)
        words = map(self.row_words, rows)
        return [
            list(zip(names, scores, strict=True)) if vector.any() else []
            for vector, names, scores in zip(vectors, words, cosines.tolist(), strict=True)
        ]

    @cached_property
    def _row_scales(self) -> Floats:
        norms = self.norms()
        return np.divide(1, norms, out=np.zeros_like(norms), where=norms > 0)

    @cached_property
    def _row_keys(self) -> Ints:
        keys = np.zeros(len(self._row_scales), np.uint64)
        owners = {row: key for key, row in reversed(self.key2row.items())}
        for row, key in owners.items():
            if key in self.vocab.strings and key not in self.merges:
                keys[row] = key
        return np.where(self._row_scales > 0, keys, 0)

    def norms(self) -> Floats:
        """Return the length of every row."""
        return np.sqrt(np.einsum("ij,ij->i", self.data, self.data))

    def without(self, rows: Iterable[int]) -> "Table":
        """Return a table that shares this one's data but has no key for these rows."""
        hidden = set(rows)
        vectors = Vectors(data=self.data, name=self.vectors.name, attr=self.vectors.attr)
        vectors.key2row = {k: r for k, r in self.key2row.items() if r not in hidden}
        return Table(self.vocab, vectors)

    def _attr_getter(self) -> Callable[[str], str]:
        """Compute the table's key attribute without adding lexemes to the vocab."""
        getter = self.vocab.lex_attr_getters.get(self.vectors.attr, str.lower)
        if self.vectors.attr != NORM:
            return getter
        norms = self.vocab.lookups.get_table("lexeme_norm", {})
        return lambda word: norms.get(word) or getter(word)


def centred_cosines(table: Table, vectors: Floats, rows: Ints) -> Floats:
    """Compare vectors with rows, leaving out the direction that all rows share."""
    made, true = (unit(centre(each, table.direction)) for each in (vectors, table.data[rows]))
    cosines: Floats = (made * true).sum(axis=1)
    # What is left of a vector that lay along the shared direction is rounding error.
    return cosines * (np.abs(unit(vectors) @ table.direction) < 0.9999)


def _hash_variant_keys(words: Iterable[str]) -> Ints:
    return np.fromiter(map(get_string_id, map(variant_key, words)), np.uint64)
