"""`spacy-oov impute`"""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..data.base import load_base
from ..data.corpus import read_texts
from ..errors import ConfigError
from ..pipeline import view
from ..pipeline.describe import UnknownWord, annotate_texts, describe_unknown, ensure_component
from .options import Base, Lang


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"
    html = "html"


def impute(
    base: Base,
    text: Annotated[str | None, Argument(help="The text to read.")] = None,
    file: Annotated[Path | None, Option(help="Text, JSONL, .spacy or a folder of them.")] = None,
    format: Annotated[
        Format, Option(help="jsonl adds the vectors and offsets. html is a page for a browser.")
    ] = Format.text,
    neighbours: Annotated[int, Option(min=0, help="How many nearest words to show.")] = 5,
    lang: Lang = "en",
) -> None:
    """Show each unknown word of a text, with its confidence and nearest known words."""
    if (text is None) == (file is None):
        raise ConfigError("Give either a text, in quotes, or --file.")
    texts = read_texts(file) if file else [text or ""]
    nlp = load_base(base, lang)
    oov, batches = ensure_component(nlp), annotate_texts(nlp, texts)
    if format == Format.html:
        # Character references keep the page right whatever the terminal's encoding.
        for part in view.page(oov, batches, neighbours):
            print(part.encode("ascii", "xmlcharrefreplace").decode())
        return
    found, size = False, 0
    for docs in batches:
        for word in describe_unknown(oov.table, docs, neighbours, size):
            _show(word, format, heading=not found)
            found = True
        size += len(docs)
    if format == Format.text and not found:
        print("The table has every word of this text.")


def _show(word: UnknownWord, format: Format, heading: bool) -> None:
    if format == Format.jsonl:
        print(json.dumps(word._asdict() | {"vector": word.vector.tolist()}))
        return
    if heading:
        print(f"{'word':<20} {'confidence':>10}  neighbours")
    near = ", ".join(_printable(name) for name, _ in word.neighbours)
    print(f"{_printable(word.word):<20} {word.confidence:>10.2f}  {near}")


def _printable(word: str) -> str:
    """Keep a user's control characters away from the terminal."""
    return (word if word.isprintable() else ascii(word))[:60]
