"""Opens what a user names as the base: a pipeline, the sample, or a file of vectors."""

from pathlib import Path

import spacy
from spacy.language import Language
from spacy.util import get_package_path, is_package
from spacy.vectors import Vectors

from ..errors import DataError
from ..sample import load_sample
from ..storage import digest_files
from .vectors import read_vectors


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
    except ImportError as error:
        raise DataError(f"{base!r} needs a package that is not installed. {error}") from error


def base_path(base: str) -> Path | None:
    """Return the file or folder that `load_base` reads."""
    if base == "sample":
        return None
    is_installed = base.isidentifier() and not Path(base).is_file() and is_package(base)
    return get_package_path(base) if is_installed else Path(base)


def digest_base(path: Path | None) -> str:
    files = sorted([path, *path.rglob("*")]) if path else []
    return digest_files(file for file in files if file.is_file() and file.suffix != ".pyc")


def _from_vectors(path: Path, lang: str) -> Language:
    try:
        nlp = spacy.blank(lang)
    except ImportError as error:
        raise DataError(f"spaCy has no tokenizer for {lang!r}; 'xx' suits any. {error}") from error
    data, words = read_vectors(path)
    nlp.vocab.vectors = Vectors(strings=nlp.vocab.strings, data=data, name="own_vectors")
    for row, word in enumerate(words):
        key = nlp.vocab.strings.add(word)
        if key not in nlp.vocab.vectors.key2row:
            nlp.vocab.vectors.add(key, row=row)
    return nlp
