"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Base = Annotated[str, Argument(help="A pipeline's name or folder, a file of vectors, or 'sample'.")]
Lang = Annotated[str, Option(help="The language of the tokenizer, if BASE is a file of vectors.")]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace the output if it exists.")]
AssetsDir = Annotated[Path, Option("--assets", help="The folder of benchmark data.")]
GpuId = Annotated[int, Option("--gpu-id", help="The GPU to train on, or -1 for the CPU.")]
Seed = Annotated[int, Option(help="The random seed.")]
Corpus = Annotated[Path | None, Option(help="Text, JSONL, .spacy or a folder of them.")]
LexiconName = Annotated[
    str | None,
    Option(help="wordnet, an OMW language, a wn lexicon, or a WN-LMF, MeSH or pairs file."),
]
Names = list[str] | None


def split_names(values: Names) -> list[str]:
    """Accept a repeated option, a list split by commas, or both."""
    return list(dict.fromkeys(item.strip() for value in values or () for item in value.split(",")))
