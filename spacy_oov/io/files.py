"""Opens files, which may be compressed or in an archive, and reads their lines."""

import bz2
import gzip
import io
import lzma
import tarfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from ..errors import DataError

#: Ten times the longest text that spaCy takes by default.
MAX_LINE = 10_000_000
#: The most lines and characters of a file that is held in memory whole.
MAX_HELD_LINES, MAX_HELD_CHARS = 5_000_000, 200_000_000
ARCHIVES = (".zip", ".tar", ".tgz")

_COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_UNREADABLE = OSError, EOFError, zlib.error, lzma.LZMAError, BadZipFile, tarfile.TarError
#: Files that are not plain text, by what they are and what to do with them.
_NOT_TEXT = {
    suffix: advice
    for suffixes, advice in {
        ".html .htm .xhtml .xml": "markup. Extract its text, and save that",
        ".pdf": "a PDF. Extract its text, as pdftotext does, and save that",
        ".doc .docx .odt .rtf .epub .pptx": "a formatted document. Save it as plain text",
        ".xls .xlsx .ods": "a workbook. Save the sheet as CSV UTF-8",
        ".parquet .feather .arrow .sqlite .db": "a binary table. Export it as CSV or JSON lines",
        ".png .jpg .jpeg .gif .svg": "an image. Leave it out",
        ".7z .rar .zst": "an archive of a kind that is not read. Unpack it",
    }.items()
    for suffix in suffixes.split()
}

Line = tuple[int, str]


@dataclass(frozen=True)
class Member:
    """A file in an archive, which can be opened while `members` is at it."""

    archive: Path
    name: str
    opener: Callable[[], Any]

    def __str__(self) -> str:
        return f"{self.name} in {self.archive}"


Source = Path | Member


def suffix_of(source: Source) -> str:
    """Return the suffix that tells the format, which comes before that of compression."""
    name = PurePosixPath(source.name.lower())
    return (name.with_suffix("") if name.suffix in _COMPRESSED else name).suffix


def is_hidden(name: str) -> bool:
    """Whether a path within a folder or archive is a system's file, and no user's text."""
    parts = PurePosixPath(name).parts
    return any(p.startswith((".", "__MACOSX")) or p in ("Thumbs.db", "desktop.ini") for p in parts)


@contextmanager
def _reading(source: Source) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        raise DataError(f"Cannot read {source}: {error}. Check the path and the file.") from error


@contextmanager
def open_bytes(source: Source) -> Iterator[IO[bytes]]:
    unpack = _COMPRESSED.get(PurePosixPath(source.name.lower()).suffix)
    with (
        _reading(source),
        source.open("rb") if isinstance(source, Path) else source.opener() as raw,
    ):
        yield unpack(raw) if unpack else raw


def members(path: Path) -> Iterator[Member]:
    """Yield the files of a zip or tar archive. Nothing is unpacked to disk."""
    with _reading(path):
        if suffix_of(path) == ".zip":
            with ZipFile(path) as zipped:
                for info in sorted(zipped.infolist(), key=lambda each: each.filename):
                    if info.flag_bits & 1:
                        raise DataError(f"{path} has a password. Unpack it yourself.")
                    if not info.is_dir() and not is_hidden(info.filename):
                        yield Member(path, info.filename, partial(zipped.open, info))
        else:
            with tarfile.open(path) as tar:
                for entry in tar:
                    if entry.isfile() and not is_hidden(entry.name):
                        yield Member(path, entry.name, partial(tar.extractfile, entry))


@contextmanager
def single_file(path: Path) -> Iterator[Source]:
    """Yield the path or, if it is an archive, the one file in it."""
    if suffix_of(path) not in ARCHIVES:
        yield path
        return
    names = [member.name for member in members(path)]
    if len(names) != 1:
        raise DataError(f"{path} holds {len(names)} files, {names[:4]}. Unpack it, and name one.")
    found = members(path)
    yield next(found)


def read_lines(source: Source, encoding: str = "utf-8-sig") -> Iterator[Line]:
    """Yield each line with its number and without its end."""
    if advice := _NOT_TEXT.get(suffix_of(source)):
        raise DataError(f"{source} is {advice}.")
    with open_bytes(source) as raw, io.TextIOWrapper(raw, encoding) as file:
        yield from lines_of(file, source)


def lines_of(file: IO[str], name: object) -> Iterator[Line]:
    try:
        for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
            if len(line) > MAX_LINE:
                raise DataError(
                    f"{name}, line {number}, has over {MAX_LINE:,} characters. "
                    "Split it into shorter lines."
                )
            if "\0" in line:
                raise UnicodeError("it holds a NUL character")
            yield number, line.rstrip("\r\n")
    except UnicodeError as error:
        raise DataError(
            f"{name} is not UTF-8 text ({error}). If it is text, save it as UTF-8."
        ) from error


def read_rows(source: Source, encoding: str = "utf-8-sig") -> Iterator[Line]:
    """Yield the lines that are not blank."""
    return ((number, line) for number, line in read_lines(source, encoding) if line.strip())


def hold_lines(source: Source, lines: Iterable[Line] | None = None) -> list[Line]:
    """Read a file that cannot be streamed, such as a list of words or of pairs."""
    held, size = [], 0
    for number, line in read_lines(source) if lines is None else lines:
        size += len(line)
        if number > MAX_HELD_LINES or size > MAX_HELD_CHARS:
            raise DataError(
                f"{source} has over {MAX_HELD_LINES:,} lines or {MAX_HELD_CHARS:,} characters, "
                "which is the limit for a file of its kind. Check the path, or use a part of it."
            )
        held.append((number, line))
    return held


def bad_line(source: object, number: int, line: str, expected: str) -> DataError:
    return DataError(f"{source}, line {number}, is {line[:80]!r}. Expected {expected}.")
