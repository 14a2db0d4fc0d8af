"""A read-only view of a spaCy vector table."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, islice
from typing import Any

import numpy as np
from spacy.attrs import NORM, ORTH
from spacy.strings import get_string_id
from spacy.vectors import Vectors
from spacy.vocab import Vocab
from thinc.api import to_numpy

from .entries import TAG, Entries, are_tagged, group_entries, hash_variant_keys
from .errors import TableError
from .geometry import centre, unit
from .order import Counts, frequency_order
from .rows import LiveRows, Merges
from .text.markup import SIGNS
from .text.normalize import case_of, variant_key
from .types import Floats, Ints

#: The share of keys whose strings the vocab must have.
_LEAST_NAMED = 0.95
#: More words than this are sooner cut from all of them than looked up.
_MANY = 10_000


class Table:
    """Looks words up in a vocab's vectors, and never changes them.

    Rows are read live, so words added to the vocab later are known at once.
    `entries` is a snapshot from its first use.

    merges (dict): The keys that merging tokens has added, which are no words of the table.
    counts (Callable): Reads the user's counts of the words, if the entries are listed.
    """

    def __init__(
        self,
        vocab: Vocab,
        vectors: Vectors | None = None,
        merges: Merges | None = None,
        counts: Callable[[], Counts | None] | None = None,
    ) -> None:
        # spaCy's type stubs leave out much of Vocab and StringStore.
        self.vocab: Any = vocab
        self.vectors = vocab.vectors if vectors is None else vectors
        self.merges = {} if merges is None else merges
        self._counts = counts
        #: Whether a user's counts gave the entries their order.
        self.is_counted = False
        #: The table that this is a part of.
        self._whole: Table | None = None
        #: All the entries' words in one string, which is quicker to split than they are to look up.
        self._spelled: bytes | None = None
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
        return np.array(self.list_entries(list(words)), np.int64)

    def find_variants(self, words: Sequence[str]) -> Ints:
        """Return each word's row, or else that of a variant of it, or -1."""
        return np.array(self.list_variants(words), np.int64)

    # The lookups work on lists. For one sentence, a NumPy call costs more than a loop.

    def list_rows(self, words: Iterable[str]) -> list[int]:
        return self.rows_of(list(map(get_string_id, self.key_strings(words))))

    def key_strings(self, words: Iterable[str]) -> Iterable[str]:
        """Spell words as the table's keys are, which may be in lower case."""
        return words if self.vectors.attr == ORTH else map(self._attr_getter(), words)

    def rows_of(self, keys: list[int]) -> list[int]:
        """Return each key's row, or -1 if it has none that counts."""
        return self.live.rows_of(keys, self.merges)

    def list_entries(self, words: Sequence[str]) -> list[int]:
        hashes, wanted = self.entries.hashes, hash_variant_keys(words)
        places, entries = hashes[:-1].searchsorted(wanted), [-1] * len(wanted)
        for i in (hashes[places] == wanted).nonzero()[0].tolist():
            entries[i] = self.entries.hash_entries.item(places[i])
        return entries

    def list_variants(self, words: Sequence[str]) -> list[int]:
        rows = self.list_rows(words)
        if -1 in rows:
            missing = [i for i, row in enumerate(rows) if row < 0]
            for i, entry in zip(
                missing, self.list_entries([words[i] for i in missing]), strict=True
            ):
                if entry >= 0:
                    rows[i] = self.entry_row(entry, words[i])
        return rows

    def words(self, entries: Ints | slice = slice(None)) -> list[str]:
        """Return the most frequent spelling of the entries."""
        keys = self.entries.keys[entries]
        if self._spelled and isinstance(entries, slice) and len(keys) > _MANY:
            return self._spelled.decode().split("\0", entries.stop or -1)[entries]
        return self._spell(keys.tolist())

    def word(self, entry: int) -> str:
        word: str = self.vocab.strings[self.entries.keys.item(entry)]
        return TAG.sub("", word) if self.is_tagged else word

    def _spell(self, keys: Iterable[int]) -> list[str]:
        words = list(map(self.vocab.strings.__getitem__, keys))
        return [TAG.sub("", word) for word in words] if self.is_tagged else words

    def entry_row(self, entry: int, word: str) -> int:
        """Return the row of the entry's variant that fits a word's case."""
        entries = self.entries
        return (
            entries.cased.item(entry, case_of(word))
            if len(entries.cased)
            else entries.rows.item(entry)
        )

    @cached_property
    def entries(self) -> Entries:
        key2row, strings = self.key2row, self.vocab.strings
        if self.merges:
            key2row = {key: row for key, row in key2row.items() if key not in self.merges}
        try:
            words = self._spell(key2row)
        except KeyError:
            # A memory zone can leave a few keys in the table whose strings are gone.
            count, key2row = len(key2row), {k: row for k, row in key2row.items() if k in strings}
            if len(key2row) < _LEAST_NAMED * count:
                raise TableError(
                    f"{count - len(key2row):,} of the vector table's {count:,} keys are not in "
                    "vocab.strings, so their spellings are unknown. Vectors(keys=words) stores "
                    "only hashes. Call nlp.vocab.strings.add(word) for each of the words."
                ) from None
            words = self._spell(key2row)
        keys = np.fromiter(key2row, np.uint64, len(words))
        rows, norms = np.fromiter(key2row.values(), np.int32, len(words)), self.norms()
        usable = (np.isfinite(norms) & (norms > 0))[rows]
        if not usable.all():
            keys, rows, words = keys[usable], rows[usable], list(compress(words, usable))
        entries, heads = group_entries(keys, rows, words, self._order_of)
        text = "\0".join(map(words.__getitem__, heads.tolist()))
        self._spelled = text.encode() if text.count("\0") + 1 == len(heads) else None
        return entries

    def _order_of(self, entries: Entries) -> Ints | None:
        if self._whole is not None:
            return self._whole._order_within(entries)
        words = _VariantKeys(self, entries.keys)
        counts = self._counts() if self._counts else None
        self.is_counted = bool(counts)
        return frequency_order(words, entries.rows, self.data, self.vocab.lang, counts)

    def _order_within(self, some: Entries) -> Ints | None:
        """Order some of this table's words as it does."""
        ranks = np.empty(len(some.keys), int)
        ranks[some.hash_entries] = self.entries.hash_entries.take(
            self.entries.hashes.searchsorted(some.hashes), mode="clip"
        )
        # Hiding a variant moves a few words of a table that is in order.
        return None if np.mean(np.diff(ranks) > 0) > 0.9 else np.argsort(ranks, kind="stable")

    @cached_property
    def is_tagged(self) -> bool:
        """Whether the keys have parts of speech, which are then no part of their spellings."""
        strings = self.vocab.strings
        return are_tagged([strings[key] for key in islice(self.key2row, 500) if key in strings])

    @cached_property
    def markup_rows(self) -> frozenset[int]:
        """The rows of the signs that come with tags and entities."""
        return frozenset(self.list_rows(SIGNS)) - {-1}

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
        """Name rows by their most frequent words."""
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
        keys[self.entries.rows[self.owners]] = self.entries.keys[self.owners]
        return np.where(self._row_scales > 0, keys, 0)

    def norms(self) -> Floats:
        """Return the length of every row."""
        return np.sqrt(np.einsum("ij,ij->i", self.data, self.data))

    def without(self, rows: Iterable[int]) -> "Table":
        """Return a table that shares this one's data but has no key for these rows."""
        hidden = set(rows)
        part = self.with_keys(key for key, row in self.key2row.items() if row not in hidden)
        part._whole = self
        return part

    def with_keys(self, keys: Iterable[int]) -> "Table":
        """Return a table that shares this one's data, and has these of its keys in this order."""
        vectors = Vectors(data=self.data, name=self.vectors.name, attr=self.vectors.attr)
        vectors.key2row = {key: self.key2row[key] for key in keys}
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


class _VariantKeys(Sequence[str]):
    """Spells keys out only as they are asked for, since an ordered table needs few."""

    def __init__(self, table: Table, keys: Ints) -> None:
        self._table, self._keys = table, keys

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, at: Any) -> Any:
        found = list(map(variant_key, self._table._spell(np.atleast_1d(self._keys[at]).tolist())))
        return found if isinstance(at, slice) else found[0]
