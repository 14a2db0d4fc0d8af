"""Semantic networks of every kind, behind one class."""

import re
from pathlib import Path

from ...errors import DataError
from .files import read_table
from .lexicon import Lexicon
from .wordnets import read_lmf, read_nltk, read_wn

__all__ = ["Lexicon", "load_lexicon"]


def load_lexicon(name: str) -> Lexicon:
    """Read 'wordnet', an OMW language, a wn lexicon, or a WN-LMF, MeSH or pairs file."""
    path = Path(name)
    if name == "wordnet":
        lexicon = read_nltk("eng")
    elif path.is_file():
        lexicon = read_lmf(path) if ".xml" in map(str.lower, path.suffixes) else read_table(path)
    elif re.fullmatch("[a-z]{3}", name):
        lexicon = read_nltk(name)
    elif ":" not in name and (path.suffix or len(path.parts) > 1):
        raise DataError(f"The lexicon file {name} does not exist. Check the path.")
    else:
        lexicon = read_wn(name)
    if not len(lexicon.pairs):
        raise DataError(f"The lexicon {name} relates no words. A file needs two words a line.")
    return lexicon
