"""`spacy-oov impute`"""

import json
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..data.base import load_base
from ..data.corpus import read_texts
from ..errors import ConfigError
from ..pipeline.describe import describe_unknown
from .options import Base, Lang


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"


def impute(
    base: Base,
    text: Annotated[str | None, Argument(help="The text to read.")] = None,
    file: Annotated[Path | None, Option(help="Text, JSONL, .spacy or a folder of them.")] = None,
    format: Annotated[Format, Option(help="jsonl adds the vectors and offsets.")] = Format.text,
    neighbours: Annotated[int, Option(min=0, help="How many nearest words to show.")] = 5,
    lang: Lang = "en",
) -> None:
    """Show each unknown word of a text, with its confidence and nearest known words."""
    if (text is None) == (file is None):
        raise ConfigError("Give either a text, in quotes, or --file.")
    texts = read_texts(file) if file else [text or ""]
    found = False
    for word in describe_unknown(load_base(base, lang), texts, neighbours):
        if format == Format.jsonl:
            print(json.dumps(word._asdict() | {"vector": word.vector.tolist()}))
            continue
        if not found:
            print(f"{'word':<20} {'confidence':>10}  neighbours")
        found = True
        near = ", ".join(_printable(name) for name, _ in word.neighbours)
        print(f"{_printable(word.word):<20} {word.confidence:>10.2f}  {near}")
    if format == Format.text and not found:
        print("The table has every word of this text.")


def _printable(word: str) -> str:
    """Keep a user's control characters away from the terminal."""
    return (word if word.isprintable() else ascii(word))[:60]
