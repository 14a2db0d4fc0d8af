"""`spacy-oov impute`"""

import io
import json
import sys
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import ConfigError
from ..io.base import load_base
from ..io.corpus import Corpus, Document, documents
from ..io.files import lines_of
from ..pipeline import view
from ..pipeline.listing import UnknownWord, annotate_texts, ensure_component, list_unknown
from .options import CORPUS_HELP, Base, Counts, DocumentSize, Lang, TextColumn
from .showing import printable


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"
    html = "html"


def impute(
    base: Base,
    text: Annotated[
        str | None, Argument(help="The text to read. By default, standard input.")
    ] = None,
    file: Annotated[Path | None, Option(help=CORPUS_HELP)] = None,
    format: Annotated[
        Format, Option(help="jsonl adds the vectors and offsets. html is a page for a browser.")
    ] = Format.text,
    neighbours: Annotated[int, Option(min=0, help="How many nearest words to show.")] = 5,
    repair: Annotated[
        bool, Option("--repair", help="Show the misspellings that have rows, too.")
    ] = False,
    lang: Lang = "en",
    counts: Counts = None,
    text_column: TextColumn = None,
    document: DocumentSize = Document.line,
) -> None:
    """Show each unknown word of a text, with its confidence, correction and nearest known words."""
    texts = _texts(text, file, text_column, document)
    nlp = load_base(base, lang)
    oov, batches = ensure_component(nlp, counts), annotate_texts(nlp, texts)
    oov.repair |= repair
    if format == Format.html:
        # Character references keep the page right whatever the terminal's encoding.
        for part in view.page(oov, batches, neighbours):
            print(part.encode("ascii", "xmlcharrefreplace").decode())
        return
    found, size = False, 0
    for docs in batches:
        for word in list_unknown(oov, docs, neighbours, size):
            _show(word, format, heading=not found)
            found = True
        size += len(docs)
    if format == Format.text and not found:
        print("The table has every word of this text.")


def _texts(
    text: str | None, file: Path | None, column: str | None, document: Document
) -> Iterable[str]:
    if (text is not None and file) or (text is None and not file and sys.stdin.isatty()):
        raise ConfigError("Give one of a text, in quotes, --file, or text on standard input.")
    if file and str(file) != "-":
        return Corpus(file, column, document).texts()
    if text not in (None, "-"):
        return [str(text)]
    lines = lines_of(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig"), "Standard input")
    return documents(lines, document, "standard input")


def _show(word: UnknownWord, format: Format, heading: bool) -> None:
    if format == Format.jsonl:
        print(json.dumps(word._asdict() | {"vector": word.vector.tolist()}))
        return
    if heading:
        print(f"{'word':<20} {'confidence':>10}  {'correction':<16}  neighbours")
    near = ", ".join(printable(name) for name, _ in word.neighbours)
    correction = printable(word.correction or "-")
    print(f"{printable(word.word):<20} {word.confidence:>10.2f}  {correction:<16}  {near}")
