"""Opens what a user names as the base: a pipeline, the sample, or a file of vectors."""

import re
import tempfile
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.training.initialize import read_vectors
from spacy.vectors import Vectors

from ..errors import DataError, require
from ..types import Floats
from .sample import load_sample
from .text import bad_line, read_rows


def load_base(base: str, lang: str = "en") -> Language:
    """Load a pipeline by name or folder, 'sample', or a word2vec, GloVe or fastText file.

    lang (str): The language of the tokenizer that a file of vectors gets.
    """
    if base == "sample":
        return load_sample()
    if Path(base).is_file():
        return _from_vectors(Path(base), lang)
    try:
        return spacy.load(base)
    except OSError as error:
        raise DataError(
            f"Cannot load {base!r}. Name an installed pipeline (`python -m spacy download "
            f"en_core_web_lg` gets one), its folder, a file of vectors, or 'sample'. {error}"
        ) from error


def _from_vectors(path: Path, lang: str) -> Language:
    data, words = _read_binary(path) if ".bin" in path.suffixes else _read_text(path)
    try:
        nlp = spacy.blank(lang)
    except ImportError as error:
        raise DataError(f"spaCy has no tokenizer for {lang!r}; 'xx' suits any. {error}") from error
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, name=path.name)
    for row, word in enumerate(words):
        key = nlp.vocab.strings.add(word)
        if key not in nlp.vocab.vectors.key2row:
            nlp.vocab.vectors.add(key, row=row)
    return nlp


def _read_binary(path: Path) -> tuple[Floats, list[str]]:
    require("train", "gensim")
    from gensim.models import KeyedVectors

    try:
        vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    except (ValueError, EOFError, OSError, MemoryError) as error:
        raise DataError(
            f"{path} is not a whole file in word2vec's binary format ({error}). For a "
            "fastText model, use its .vec file."
        ) from error
    return vectors.vectors, vectors.index_to_key


def _read_text(path: Path) -> tuple[Floats, list[str]]:
    """Give spaCy's reader a tidy copy, since it misreads a BOM and a file cut short."""
    with tempfile.TemporaryDirectory() as folder:
        tidy, stated, count, width = Path(folder, "vectors.txt"), None, 0, 0
        with tidy.open("w", encoding="utf-8") as out:
            out.write(" " * 40 + "\n")
            for number, line in read_rows(path):
                line = line.replace("\t", " ").rstrip(" ")
                if not width and (header := re.fullmatch(r"(\d+) (\d+)", line)):
                    stated, width = map(int, header.groups())
                    continue
                width = width or line.count(" ")
                if line.count(" ") < max(width, 1):
                    raise bad_line(path, number, line, "a word and its numbers, split by spaces")
                out.write(line + "\n")
                count += 1
            out.seek(0)
            out.write(f"{count} {width}")
        if not count or stated not in (None, count):
            raise DataError(
                f"{path} has {count:,} vectors where it should have {stated or 'some'}. "
                "Download it again, or correct its first line."
            )
        try:
            data, words, _ = read_vectors(tidy, 0)
        except ValueError as error:
            raise DataError(
                f"{path} is not in word2vec's, GloVe's or fastText's text format ({error}). "
                "Each line must be a word and its numbers, with no title above."
            ) from error
    return data, words
