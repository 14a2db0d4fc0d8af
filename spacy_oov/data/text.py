"""Reads text files line by line."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import smart_open

from ..errors import DataError

#: Ten times the longest text that spaCy takes by default.
MAX_LINE = 10_000_000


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
    except (OSError, EOFError) as error:
        raise DataError(f"Cannot read {path}: {error}. Check the path and the file.") from error


def read_rows(path: Path, encoding: str = "utf-8-sig") -> Iterator[tuple[int, str]]:
    """Yield the lines that are not blank."""
    return ((number, line) for number, line in read_lines(path, encoding) if line.strip())


def bad_line(path: Path, number: int, line: str, expected: str) -> DataError:
    return DataError(f"{path}, line {number}, is {line[:80]!r}. Expected {expected}.")
