"""Reads files of vectors in word2vec's, GloVe's and fastText's formats."""

import codecs
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import IO

import numpy as np
from spacy.util import minibatch
from tqdm import tqdm

from ..errors import DataError
from ..types import Floats
from .files import MAX_LINE, Source, bad_line, open_bytes, single_file
from .tables import number_in

_EXPORT = "Export it with gensim: KeyedVectors.load(path).save_word2vec_format('vectors.vec')"
#: Files that hold vectors in another way, by their first bytes.
_OTHER_FORMATS = {
    b"\x80": f"a pickle, as gensim's .kv and .model files are, and none is loaded. {_EXPORT}",
    b"\xba\x16\x4f\x2f": "a whole fastText model. Use its .vec file",
    b"\x93NUMPY": f"a NumPy array, which has no words. {_EXPORT}",
    codecs.BOM_UTF16_LE: "UTF-16 text. Save it as UTF-8",
}
_SIZES = re.compile(rb"\s*(\d+)[ \t]+(\d+)[ \t]*(?:\r\n?|\n)")
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_CHUNK = 4096
_EXPECTED = "a word and its numbers, split by spaces, with no title above"

#: Some rows: their keys, not yet decoded, and their vectors.
Chunk = tuple[list[bytes], Floats]


def read_vectors(path: Path) -> tuple[Floats, list[str]]:
    """Return the rows and their words. A row whose key is not whole UTF-8 is left out."""
    with single_file(path) as source, open_bytes(source) as opened:
        file = io.BufferedReader(opened, 2**16)  # type: ignore[type-var]
        for start, cause in _OTHER_FORMATS.items():
            if file.peek().startswith(start):
                raise DataError(f"{source} is {cause}.")
        if file.peek().startswith(codecs.BOM_UTF8):
            file.read(len(codecs.BOM_UTF8))
        sizes = _SIZES.match(file.peek())
        stated, width = map(int, sizes.groups()) if sizes else (None, 0)
        skipped = file.read(sizes.end() if sizes else 0).count(b"\n")
        if width and _is_binary(file.peek(), width):
            chunks = _binary_chunks(source, file, width)
        else:
            chunks = _text_chunks(source, file, width, skipped + 1)
        keys: list[bytes] = []
        data = bytearray()
        with tqdm(desc="Reading vectors", total=stated, disable=None, leave=False) as progress:
            for some, vectors in chunks:
                keys += some
                data += vectors.tobytes()
                progress.update(len(some))
    if not keys or stated not in (None, len(keys)):
        raise DataError(
            f"{path} has {len(keys):,} vectors where it should have {stated or 'some'}. "
            "Download it again, or correct its first line."
        )
    return _decode(path, np.frombuffer(data, np.float32).reshape(len(keys), -1), keys)


def _is_binary(start: bytes, width: int) -> bool:
    """Both formats start with their sizes in text, and gensim-data's names do not tell."""
    fields = start.lstrip().partition(b"\n")[0].split()
    if len(fields) > 1 and number_in(fields[-1].decode("latin-1")) is not None:
        return len(fields) <= width and bool(_CONTROL.search(start))
    return bool(_CONTROL.search(start)) or not start.partition(b" ")[2][: 4 * width].isascii()


def _binary_chunks(source: Source, file: IO[bytes], width: int) -> Iterator[Chunk]:
    size, rest = 4 * width, b""
    for block in iter(partial(file.read, 2**22), b""):
        rest, at, keys, rows = rest + block, 0, [], []
        while 0 <= (space := rest.find(b" ", at)) < len(rest) - size:
            keys.append(rest[at:space].lstrip(b"\n"))
            rows.append(rest[space + 1 : (at := space + 1 + size)])
        rest = rest[at:]
        if len(rest) > MAX_LINE:
            break
        yield keys, np.frombuffer(b"".join(rows), "<f4").astype(np.float32)
    if rest.strip():
        raise DataError(f"{source} ends within a vector of {width} numbers. Download it again.")


def _text_chunks(source: Source, file: IO[bytes], width: int, first: int) -> Iterator[Chunk]:
    # Latin-1 passes every byte through, so that one bad key does not stop the rest.
    text = io.TextIOWrapper(file, "latin-1")
    raw = (line.encode("latin-1") for line in iter(partial(text.readline, MAX_LINE), ""))
    lines = ((n, line.strip(b" \t\r\n").replace(b"\t", b" ")) for n, line in enumerate(raw, first))
    lines = (pair for pair in lines if pair[1])
    head = list(islice(lines, 100))
    # A key may have spaces in it, or be a number, so no one line tells the width.
    found = Counter(_count_numbers(line) for _, line in head).most_common(1)
    if found and (not found[0][0] or width not in (0, found[0][0])):
        numbers = f"{width:,} numbers, as the first line says" if width else _EXPECTED
        raise _bad(source, *head[0], numbers)
    for batch in minibatch(chain(head, lines), _CHUNK):
        yield _parse(source, batch, found[0][0])


def _count_numbers(line: bytes) -> int:
    fields = line.decode("latin-1").split(" ")[:0:-1]
    return next((i for i, field in enumerate(fields) if not _is_float(field)), len(fields))


def _is_float(field: str) -> bool:
    return "," not in field and (number_in(field) is not None or field.lower() in ("nan", "inf"))


def _parse(source: Source, lines: Iterable[tuple[int, bytes]], width: int) -> Chunk:
    keys, vectors = [], []
    for number, line in lines:
        key, *numbers = line.rsplit(b" ", width)
        try:
            vectors.append(np.array(list(map(float, numbers)), np.float32).reshape(width))
        except ValueError as error:
            raise _bad(source, number, line, _EXPECTED) from error
        keys.append(key)
    return keys, np.array(vectors)


def _bad(source: Source, number: int, line: bytes, expected: str) -> DataError:
    return bad_line(source, number, line[:320].decode(errors="replace"), expected)


def _decode(path: Path, data: Floats, keys: list[bytes]) -> tuple[Floats, list[str]]:
    words = [key.decode(errors="replace") for key in keys]
    cut = [i for i, word in enumerate(words) if word.encode() != keys[i]]
    if not cut:
        return data, words
    # word2vec cuts a long key at a byte. A fault anywhere else is another encoding.
    if sum("\ufffd" in words[i][:-1] for i in cut) > max(len(words) // 1000, 1):
        raise DataError(f"{path} is not UTF-8 text: it has the key {keys[cut[0]]!r}. Convert it.")
    warnings.warn(
        f"{path} has {len(cut):,} keys that are not whole UTF-8, such as {keys[cut[0]]!r}. "
        "Their rows are left out.",
        stacklevel=2,
    )
    dropped = set(cut)
    return np.delete(data, cut, axis=0), [w for i, w in enumerate(words) if i not in dropped]
