"""Semantic networks of every kind, behind one class."""

import re
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, iterparse

from ...errors import DataError
from ...memory import without_gc
from ..files import ARCHIVES, members, open_bytes, single_file, suffix_of
from .lexicon import Lexicon
from .mesh import read_descriptors
from .tables import read_lexicon_table
from .wordnets import open_nltk, open_wn, read_lmf, read_nltk, read_wn

__all__ = ["Lexicon", "LexiconSource"]


class LexiconSource(NamedTuple):
    """'wordnet', an OMW language, a wn lexicon, or a file: WN-LMF, MeSH or a table."""

    name: str
    #: For a table: the words' columns, and whether each row is a list of synonyms.
    columns: tuple[str, ...] = ()
    synonym_rows: bool = False

    @property
    def path(self) -> Path | None:
        """The file, if it is one."""
        path = Path(self.name)
        is_path = ":" not in self.name and (path.suffix or len(path.parts) > 1)
        return path if self.name != "wordnet" and (path.is_file() or is_path) else None

    @property
    def _language(self) -> str | None:
        name = "eng" if self.name == "wordnet" else self.name
        return name if re.fullmatch("[a-z]{3}", name) else None

    def check_installed(self) -> None:
        """Find a wordnet, which takes far less time than reading it."""
        if self.path is None:
            open_nltk(self._language) if self._language else open_wn(self.name)

    @without_gc()
    def read(self) -> Lexicon:
        if self.path is None:
            lexicon = read_nltk(self._language) if self._language else read_wn(self.name)
        elif not self.path.is_file():
            raise DataError(f"The lexicon file {self.name} does not exist. Check the path.")
        elif _holds_xml(self.path):
            lexicon = _read_xml(self.path)
        else:
            lexicon = read_lexicon_table(self.path, self.columns, self.synonym_rows)
        if not len(lexicon.pairs):
            raise DataError(
                f"The lexicon {self.name} relates no words. A file needs two words a line."
            )
        return lexicon


def _holds_xml(path: Path) -> bool:
    if suffix_of(path) in ARCHIVES:
        return any(suffix_of(member) == ".xml" for member in members(path))
    # NLM compresses desc2025.xml as desc2025.gz.
    return suffix_of(path) == ".xml" or bool(re.fullmatch(r"desc\d{4}\.gz", path.name))


def _read_xml(path: Path) -> Lexicon:
    if suffix_of(path) in (".tar", ".tgz"):
        return read_lmf(path)  # a package of wn's
    with single_file(path) as source:
        try:
            with open_bytes(source) as file:
                root = next(iterparse(file, ["start"]))[1].tag
            if root == "DescriptorRecordSet":
                with open_bytes(source) as file:
                    return read_descriptors(file)
        except ParseError as error:
            raise DataError(f"{source} is not valid XML ({error}). Download it again.") from error
    if root != "LexicalResource" or source != path:
        raise DataError(
            f"{source} is XML with the root <{root}>. Only WN-LMF, unzipped, and MeSH's "
            "descriptors are read. Export its related words as a table."
        )
    return read_lmf(path)
