"""Streams a corpus, and keeps a bounded sample of the contexts of each word."""

import json
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import numpy as np
import spacy
from spacy.attrs import ORTH
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.training.batchers import minibatch_by_words
from spacy.vocab import Vocab
from tqdm import tqdm

from ..errors import DataError
from ..text.contexts import WINDOW
from ..types import Contexts, Ints
from .table import Table
from .text import bad_line, read_rows

#: Marks a place in a context that has no token, or one that the table lacks.
NONE = -1
_CHUNK_TOKENS, _STRETCH = 500_000, 125_000


def read_texts(path: Path) -> Iterator[str]:
    """Yield the lines of a text file, the 'text' of JSONL or .spacy, or a folder's or zip's."""
    if path.is_dir():
        for file in sorted(path.rglob("*")):
            if file.is_file() and not any(
                p.startswith((".", "__MACOSX")) for p in file.relative_to(path).parts
            ):
                yield from read_texts(file)
    elif path.suffix.lower() == ".spacy":
        yield from _read_docbin(path)
    elif path.suffix.lower() == ".zip":
        yield from _read_zip(path)
    elif ".jsonl" in map(str.lower, path.suffixes):
        for number, line in read_rows(path):
            try:
                text = json.loads(line)["text"]
                text.encode()  # JSON can hold half of a surrogate pair, which spaCy cannot
            except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
                expected = "a JSON object whose 'text' is a string of whole characters"
                raise bad_line(path, number, line, expected) from error
            yield text
    else:
        # WikiExtractor wraps each article in these tags.
        yield from (line for _, line in read_rows(path) if not line.startswith(("<doc ", "</doc>")))


def _read_zip(path: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        try:
            with ZipFile(path) as archive:
                files, free = archive.infolist(), shutil.disk_usage(folder).free
                nested = any(file.filename.lower().endswith(".zip") for file in files)
                if nested or sum(file.file_size for file in files) > free // 2:
                    raise DataError(
                        f"{path} holds another zip file, or would fill over half of the free "
                        "temporary space. Unpack it yourself, and name the folder."
                    )
                archive.extractall(folder)
        except (OSError, BadZipFile, zlib.error, RuntimeError) as error:
            raise DataError(f"Cannot unpack {path} ({error}). Download it again.") from error
        yield from read_texts(Path(folder))


def _read_docbin(path: Path) -> Iterator[str]:
    try:
        docs = DocBin().from_disk(path)
    except (OSError, ValueError, KeyError) as error:
        raise DataError(f"{path} is not a whole DocBin file ({error}). Save it again.") from error
    return (doc.text for doc in docs.get_docs(Vocab()))


def tokenize_corpus(nlp: Language, path: Path) -> Iterator[Doc]:
    """Use a copy of the tokenizer, or the corpus's words would be saved with the pipeline."""
    config = {"nlp": {"tokenizer": nlp.config["nlp"]["tokenizer"]}}
    tokenizer: Any = spacy.blank(nlp.config["nlp"]["lang"], config=config).tokenizer
    own: Any = nlp.tokenizer
    tokenizer.from_bytes(own.to_bytes(exclude=["vocab"]), exclude=["vocab"])
    texts = tqdm(read_texts(path), desc="Reading the corpus", unit=" texts", disable=None)
    return map(tokenizer, texts)


class ContextSample(NamedTuple):
    """Contexts of known words as rows of the table, sorted by word."""

    #: (n,) the word's row, and (n, 2 * WINDOW) the rows around it, or NONE.
    targets: Ints
    windows: Ints
    #: (n,) 0 or 1. The corpus is dealt into halves in long stretches, which share few texts.
    halves: Ints

    def take(self, places: Any) -> "ContextSample":
        return ContextSample(*(array[places] for array in self))

    def within(self, table: Table) -> "ContextSample":
        """Leave out every trace of the rows that have been hidden from the table."""
        known = np.zeros(len(table.data) + 1, bool)  # the last place stands for NONE
        known[list(table.key2row.values())] = True
        kept = self.take(known[self.targets])
        return kept._replace(windows=np.where(known[kept.windows], kept.windows, NONE))

    def by_word(self) -> tuple[Ints, Ints, Ints]:
        """Return the words' rows, and where each one's contexts start and how many."""
        return np.unique(self.targets, return_index=True, return_counts=True)


def sample_contexts(nlp: Language, table: Table, path: Path, per_word: int = 32) -> ContextSample:
    """Draw up to `per_word` contexts of each known word, evenly from the whole corpus."""
    rng = np.random.default_rng(0)
    kept = ContextSample(np.empty(0, "i4"), np.empty((0, 2 * WINDOW), "i4"), np.empty(0, "i1"))
    lots, limits = np.empty(0), np.ones(len(table.data))
    for rows in _row_chunks(nlp, table, path):
        drawn = rng.random(len(rows))
        # Each word keeps the occurrences that drew the lowest lots.
        at = np.flatnonzero((rows >= 0) & (drawn < limits[rows]))
        windows = rows[at[:, None] + np.r_[-WINDOW:0, 1 : WINDOW + 1]]
        windows[windows == rows[at, None]] = NONE
        targets, lots = np.r_[kept.targets, rows[at]], np.r_[lots, drawn[at]]
        order = np.lexsort((lots, targets))
        place = np.arange(len(order)) - targets[order].searchsorted(targets[order])
        last = order[place == per_word - 1]
        limits[targets[last]] = lots[last]
        order = order[place < per_word]
        halves = np.r_[kept.halves, (at // _STRETCH % 2).astype(np.int8)]
        kept = ContextSample(targets, np.r_[kept.windows, windows], halves).take(order)
        lots = lots[order]
    if not len(kept.targets):
        raise DataError(f"{path} has none of the table's words. Check its language and format.")
    return kept


def _row_chunks(nlp: Language, table: Table, path: Path) -> Iterator[Ints]:
    """Yield runs of rows, with a window's width of NONE around each text."""
    gap = np.zeros(WINDOW, np.uint64)
    for docs in minibatch_by_words(tokenize_corpus(nlp, path), _CHUNK_TOKENS):
        parts: list[Any] = [gap]
        for doc in docs:
            parts += [doc.to_array(ORTH), gap]
        orths, places = np.unique(np.concatenate(parts), return_inverse=True)
        rows = table.find_variants([docs[0].vocab.strings[orth] for orth in orths.tolist()])
        rows[orths == 0] = NONE
        yield rows.astype(np.int32)[places]


def context_rows(table: Table, contexts: Contexts) -> tuple[Ints, Ints]:
    """Lay contexts out as a sample's windows are. Also return how many each word has."""
    counts = np.array([len(each) for each in contexts], np.int64)
    # The occurrences of a word in a Doc share their contexts, which are looked up once.
    windows: dict[int, list[int]] = {}
    distinct = {id(context): context for each in contexts for context in each}
    sides = [(left[-WINDOW:], right[:WINDOW]) for left, right, _ in distinct.values()]
    rows, end = table.list_variants([word for pair in sides for side in pair for word in side]), 0
    for key, (left, right) in zip(distinct, sides, strict=True):
        start, end = end, end + len(left) + len(right)
        before, after = [NONE] * (WINDOW - len(left)), [NONE] * (WINDOW - len(right))
        windows[key] = before + rows[start:end] + after
    laid_out = [windows[id(context)] for each in contexts for context in each]
    return np.array(laid_out, np.int32).reshape(-1, 2 * WINDOW), counts
