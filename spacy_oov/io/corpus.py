"""Streams the texts of a corpus: a file, a folder or an archive."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, cast

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.vocab import Vocab
from tqdm import tqdm

from ..errors import DataError
from .cells import JSON_SUFFIXES
from .files import (
    ARCHIVES,
    MAX_LINE,
    Line,
    Source,
    is_hidden,
    members,
    open_bytes,
    read_lines,
    suffix_of,
)
from .tables import Column, Layout, read_table

_TABLES = (".csv", ".tsv", ".tab", *JSON_SUFFIXES)
_ANNOTATED = (".conll", ".conllu", ".iob")


class Document(StrEnum):
    """How much of a plain text file is one document."""

    line = "line"
    paragraph = "paragraph"
    file = "file"


class _Texts(Layout):
    expected = "the text"
    remedy = "Call its column or field text, or name it with --text-column"
    least = 1
    separators = ("\t", ";", ",", "|")
    prose = True

    def by_header(self, names: list[str]) -> list[int] | None:
        return [names.index("text")] if names.count("text") == 1 else None

    def by_content(self, columns: list[Column]) -> list[int] | None:
        return [columns[0].place] if len(columns) == 1 else None


class Corpus(NamedTuple):
    path: Path
    #: The column or field that has the text, in tables and JSON.
    column: str | None = None
    document: Document = Document.line
    #: Which of its files are read.
    part: slice = slice(None)

    def files(self) -> list[Path]:
        """List the files on disk, following links, each folder once."""
        return list(_walk(self.path, set()))[self.part]

    def split(self, held_out: int) -> tuple["Corpus", "Corpus"]:
        """Set the last few files apart."""
        if held_out >= (count := len(self.files())):
            raise DataError(f"Cannot hold out {held_out} of the {count} files of {self.path}.")
        return self._replace(part=slice(-held_out)), self._replace(part=slice(-held_out, None))

    def places(self) -> list[Path]:
        """List the path, and the folders and files elsewhere that its links lead to."""
        root = self.path.resolve()
        linked = (
            each
            for file in self.files()
            if not file.resolve().is_relative_to(root)
            for each in (file, *file.parents)
            if each.is_symlink() and each.is_relative_to(self.path)
        )
        return [self.path, *dict.fromkeys(linked)]

    def texts(self) -> Iterator[str]:
        found = False
        for file in self.files():
            for source in members(file) if suffix_of(file) in ARCHIVES else [file]:
                for text in filter(str.strip, self._read(source)):
                    found = True
                    yield text
        if not found:
            raise DataError(f"{self.path} has no text. Check the path.")

    def with_progress(self) -> Iterator[str]:
        yield from tqdm(
            self.texts(), "Reading the corpus", unit=" texts", disable=None, leave=False
        )

    def check(self) -> None:
        """Read it all once, so that a bad file is found before any long work."""
        if self.path.exists() and not (self.path.is_file() or self.path.is_dir()):
            return  # a pipe can be read only once
        for _ in tqdm(
            self.texts(), "Checking the corpus", unit=" texts", disable=None, leave=False
        ):
            pass

    def _read(self, source: Source) -> Iterable[str]:
        suffix = suffix_of(source)
        if suffix in ARCHIVES:
            raise DataError(f"{source} is an archive in an archive. Unpack it yourself.")
        if suffix in _ANNOTATED:
            raise DataError(f"{source} has tags beside its tokens. Run `spacy convert` on it.")
        if suffix == ".spacy":
            return _read_docbin(source)
        if suffix in _TABLES or (self.column and source == self.path):
            sheet = read_table(source, _Texts(), [self.column] if self.column else [])
            return (row.cells[0] for row in sheet.rows)
        return documents(read_lines(source), self.document, source)


def documents(lines: Iterable[Line], document: Document, name: object) -> Iterator[str]:
    """Join the lines of plain text into documents."""
    # WikiExtractor wraps each article in these tags.
    texts = ("" if line.startswith(("<doc ", "</doc>")) else line for _, line in lines)
    if document == Document.line:
        yield from filter(str.strip, texts)
        return
    whole = document == Document.file
    for _, group in groupby(map(str.strip, texts), lambda line: whole or bool(line)):
        parts, size = [], 0
        for line in filter(None, group):
            parts.append(line)
            if (size := size + len(line) + 1) > MAX_LINE:
                raise DataError(
                    f"A {document} of {name} has over {MAX_LINE:,} characters. Choose a smaller "
                    "--document, or split it."
                )
        if parts:
            yield " ".join(parts)


def _walk(path: Path, seen: set[Path]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif path.resolve() not in seen:
        seen.add(path.resolve())
        for child in sorted(path.iterdir()):
            if not is_hidden(child.name):
                yield from _walk(child, seen)


def _read_docbin(source: Source) -> Iterator[str]:
    with open_bytes(source) as file:
        data = file.read()
    try:
        docs = DocBin().from_bytes(data)
    except (ValueError, KeyError) as error:
        raise DataError(f"{source} is not a whole DocBin file ({error}). Save it again.") from error
    return (doc.text for doc in docs.get_docs(Vocab()))


def private_tokenizer(nlp: Language) -> Callable[[str], Doc]:
    """Copy the tokenizer, or the words that it reads would be saved with the pipeline."""
    config = {"nlp": {"tokenizer": nlp.config["nlp"]["tokenizer"]}}
    tokenizer: Any = spacy.blank(nlp.config["nlp"]["lang"], config=config).tokenizer
    own: Any = nlp.tokenizer
    tokenizer.from_bytes(own.to_bytes(exclude=["vocab"]), exclude=["vocab"])
    return cast(Callable[[str], Doc], tokenizer)


def tokenize_corpus(nlp: Language, corpus: Corpus) -> Iterator[Doc]:
    return map(private_tokenizer(nlp), corpus.with_progress())
