"""Reads wordnets through nltk and wn."""

import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...errors import DataError, require
from .lexicon import Lexicon

_SYNSET_RELATIONS = (
    "hypernyms", "instance_hypernyms", "member_holonyms", "part_holonyms", "substance_holonyms",
    "attributes", "entailments", "causes", "also_sees", "verb_groups", "similar_tos",
)  # fmt: skip
#: NLTK's collections of wordnets in other languages, in order of preference.
_COLLECTIONS = {"omw-2.0": "data", "omw-1.4": "data", "extended_omw": "wikt"}


def open_nltk(language: str) -> Any:
    require("train", "nltk")
    from nltk.corpus import wordnet

    try:
        wordnet.ensure_loaded()
    except LookupError as error:
        raise DataError("WordNet is missing. Run: python -m nltk.downloader wordnet") from error
    if language != "eng":
        _add_language(wordnet, language)
    return wordnet


def read_nltk(language: str) -> Lexicon:
    """Read Princeton WordNet ('eng'), or another language's names for its synsets."""
    wordnet, english = open_nltk(language), language == "eng"
    synsets = sorted(wordnet.all_synsets())
    # The Chinese wordnet writes an adjective and its particle as 'word+particle'.
    names = {s: [name.replace("+", "") for name in s.lemma_names(language)] for s in synsets}
    links = [
        (synset, other)
        for synset in synsets
        if names[synset]
        for relation in _SYNSET_RELATIONS
        for other in getattr(synset, relation)()
    ]
    if not english:
        return Lexicon.from_concepts(names, links)
    word_links = sorted(
        (lemma.name(), other.name())
        for synset in synsets
        for lemma in synset.lemmas()
        for other in lemma.derivationally_related_forms() + lemma.pertainyms()
    )
    return Lexicon.from_concepts(names, links, word_links, {s: s.definition() for s in synsets})


def _add_language(wordnet: Any, language: str) -> None:
    """Load a language from whichever collection is installed. NLTK looks in only one."""
    from nltk.corpus.reader import CorpusReader
    from nltk.corpus.util import LazyCorpusLoader

    for collection, kind in _COLLECTIONS.items():
        reader = LazyCorpusLoader(collection, CorpusReader, rf".*/wn-{kind}-{language}\.tab")
        try:
            files = reader.fileids()
        except LookupError:
            continue
        if files:
            with reader.open(files[0]) as file, warnings.catch_warnings():
                warnings.filterwarnings("ignore", ".*invalid offset")  # faults of the data
                wordnet.custom_lemmas(file, language)
            return
    raise DataError(
        f"No installed wordnet has the language {language!r} (a code such as cmn, tha or "
        "deu). Run: python -m nltk.downloader omw-1.4 extended_omw"
    )


def open_wn(specifier: str) -> Any:
    require("train", "wn")
    import wn

    try:
        return wn.Wordnet(specifier)
    except wn.Error as error:
        raise DataError(
            f"There is no lexicon {specifier!r}. Name wordnet, a language such as cmn, or a "
            f"file. If it is one of wn's, run: python -m wn download {specifier}"
        ) from error


def read_wn(specifier: str) -> Lexicon:
    """Read a lexicon from wn's database, such as 'odenet:1.4'."""
    return _from_wn(open_wn(specifier))


def read_lmf(path: Path) -> Lexicon:
    """Read a WN-LMF file through a temporary database, leaving the user's as it is."""
    require("train", "wn")
    import wn

    with _temporary_database(wn):
        try:
            wn.add(path, progress_handler=None)
        except (wn.Error, ValueError, SyntaxError, AssertionError, KeyError) as error:
            raise DataError(
                f"{path} is not valid WN-LMF ({error}). `python -m wn validate` lists its faults."
            ) from error
        if not wn.lexicons():
            raise DataError(
                f"{path} only extends another lexicon. Add both with wn.add, and name them "
                "as in --lexicon 'base:1 extension:1'."
            )
        return _from_wn(wn.Wordnet("*", expand=""))


@contextmanager
def _temporary_database(wn: Any) -> Iterator[None]:
    usual = wn.config.data_directory
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        wn.config.data_directory = folder
        try:
            yield
        finally:
            wn.config.data_directory = usual


def _from_wn(wordnet: Any) -> Lexicon:
    """wn follows the relations of the installed lexicons that this one declares it needs."""
    synsets = wordnet.synsets()
    return Lexicon.from_concepts(
        {synset.id: synset.lemmas() for synset in synsets},
        [(synset.id, other.id) for synset in synsets for other in synset.get_related()],
        [
            (sense.word().lemma(), other.word().lemma())
            for sense in wordnet.senses()
            for other in sense.get_related("derivation", "pertainym")
        ],
        {synset.id: text for synset in synsets if (text := synset.definition())},
    )
