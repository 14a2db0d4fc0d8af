"""Reads text files line by line."""

import zlib
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import smart_open

from ..errors import DataError

#: Ten times the longest text that spaCy takes by default.
MAX_LINE = 10_000_000
#: The most lines and characters of a file that is held in memory whole.
MAX_HELD_LINES, MAX_HELD_CHARS = 5_000_000, 200_000_000


def read_lines(path: Path, encoding: str = "utf-8-sig") -> Iterator[tuple[int, str]]:
    """Yield each line with its number and without its end. Files may be compressed."""
    try:
        with smart_open.open(path, encoding=encoding) as file:
            for number, line in enumerate(iter(partial(file.readline, MAX_LINE + 1), ""), 1):
                if len(line) > MAX_LINE:
                    raise DataError(
                        f"{path}, line {number}, has over {MAX_LINE:,} characters. "
                        "Split it into shorter lines."
                    )
                if "\0" in line:
                    raise UnicodeError("it holds a NUL character")
                yield number, line.rstrip("\r\n")
    except UnicodeError as error:
        raise DataError(f"{path} is not UTF-8 text ({error}). Save it as UTF-8.") from error
    except (OSError, EOFError, zlib.error) as error:
        raise DataError(f"Cannot read {path}: {error}. Check the path and the file.") from error


def read_rows(path: Path, encoding: str = "utf-8-sig") -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank."""
    return ((number, line) for number, line in read_lines(path, encoding) if line.strip())


def hold_lines(path: Path) -> list[tuple[int, str]]:
    """Read a file that cannot be streamed, such as a list of words or of pairs."""
    lines, size = [], 0
    for number, line in read_lines(path):
        size += len(line)
        if number > MAX_HELD_LINES or size > MAX_HELD_CHARS:
            raise DataError(
                f"{path} has over {MAX_HELD_LINES:,} lines or {MAX_HELD_CHARS:,} characters, "
                "which is the limit for a file of its kind. Check the path, or use a part of it."
            )
        lines.append((number, line))
    return lines


def bad_line(path: Path, number: int, line: str, expected: str) -> DataError:
    return DataError(f"{path}, line {number}, is {line[:80]!r}. Expected {expected}.")
