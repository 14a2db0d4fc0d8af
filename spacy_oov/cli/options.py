"""Arguments and options that several commands share."""

from itertools import takewhile
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option
from typer.core import TyperCommand

from ..io.corpus import Document

_FILES = "Reading your files"

Base = Annotated[str, Argument(help="A pipeline's name or folder, a file of vectors, or 'sample'.")]
Lang = Annotated[str, Option(help="The language of the tokenizer, if BASE is a file of vectors.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace an earlier output.")]
AssetsDir = Annotated[Path, Option("--assets", help="The folder of benchmark data.")]
GpuId = Annotated[int, Option("--gpu-id", help="The GPU to train on, or -1 for the CPU.")]
Seed = Annotated[int, Option(help="The random seed.")]
CORPUS_HELP = "Text, CSV, JSON, .spacy, or a folder or archive of them."
CorpusPath = Annotated[Path | None, Option(help=CORPUS_HELP)]
LexiconName = Annotated[
    str | None,
    Option(help="wordnet, an OMW language, a wn lexicon, or a file: WN-LMF, MeSH or a table."),
]
Counts = Annotated[Path | None, Option(help="Words and their counts, for the order of frequency.")]
Names = list[str] | None


def _file_option(text: str, *flags: str) -> Any:
    return Option(*flags, help=text, rich_help_panel=_FILES)


TextColumn = Annotated[
    str | None, _file_option("The corpus's column or field, if it is not called text.")
]
DocumentSize = Annotated[Document, _file_option("How much of a plain text file is one document.")]
LexiconColumns = Annotated[
    str | None, _file_option("The lexicon's columns of words, by name or number, as in 2,3.")
]
GlossaryColumns = Annotated[
    str | None, _file_option("The glossary's column of terms, then those of their meanings.")
]
SynonymRows = Annotated[
    bool, _file_option("Each row of the lexicon is a list of synonyms.", "--synonym-rows")
]
PairsColumns = Annotated[
    str | None, _file_option("The columns of the two words and the score, by name or number.")
]
WordsColumn = Annotated[str | None, _file_option("The words' column, by name or number.")]


def split_names(values: Names) -> list[str]:
    """Accept a repeated option, a list split by commas, or both."""
    return list(dict.fromkeys(item.strip() for value in values or () for item in value.split(",")))


def split_columns(value: str | None) -> tuple[str, ...]:
    return tuple(split_names([value] if value else []))


class Command(TyperCommand):
    """Lets `--name=a value` go unquoted, once the arguments have been given.

    A project's scripts cannot quote a variable, since Windows would pass the quotes on.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        joined = list(takewhile(lambda word: not word.startswith("--"), args))
        if len(joined) < sum(each.param_type_name == "argument" for each in self.params):
            return super().parse_args(ctx, args)
        for word in args[len(joined) :]:
            if not word.startswith("--") and joined[-1].startswith("--") and "=" in joined[-1]:
                joined[-1] += f" {word}"
            else:
                joined.append(word)
        return super().parse_args(ctx, joined)
