"""Times the readers of users' files, and `define`, on generated rows."""

import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ...io.corpus import Corpus
from ...io.counts import read_counts
from ...io.glossary import read_glossary
from ...io.lexicons import LexiconSource
from ...io.vectors import read_vectors
from ...io.words import read_word_list
from ...pipeline.component import OOVVectors
from .inputs import definitions, unknown_words
from .timing import Timing, seconds


def time_files(components: Mapping[str, OOVVectors], rows: int, scratch: Path) -> Iterator[Timing]:
    table = next(iter(components.values())).table
    words = unknown_words(table, rows)
    defined = definitions(table, words)
    numbers = " ".join(f"{value:.4f}" for value in table.data[table.entries.rows[0]])
    texts, pairs = defined.values(), zip(words, words[::-1], strict=True)
    files: dict[str, tuple[Callable[[Path], Any], list[str]]] = {
        "corpus.txt": (_read_corpus, list(texts)),
        "corpus.csv": (_read_corpus, ["id,text", *(f"{i},{t}" for i, t in enumerate(texts))]),
        "corpus.jsonl": (_read_corpus, [json.dumps({"text": text}) for text in texts]),
        "words.txt": (read_word_list, words),
        "counts.tsv": (read_counts, [f"{word}\t{i + 1}" for i, word in enumerate(words)]),
        "glossary.csv": (read_glossary, ["term,definition", *map(",".join, defined.items())]),
        "lexicon.tsv": (lambda path: LexiconSource(str(path)).read(), list(map("\t".join, pairs))),
        "vectors.vec": (read_vectors, [f"{word} {numbers}" for word in words]),
    }
    for name, (read, lines) in files.items():
        times = []
        for size in (len(lines) // 10, len(lines)):
            (path := scratch / name).write_text("\n".join(lines[:size]), encoding="utf-8")
            times.append(min(seconds(read, path) for _ in range(2)))
        yield from _rate(f"Reading {name}", "", len(lines), *times)
    for name, oov in components.items():
        some = dict(list(defined.items())[: len(defined) // 100])
        more = dict(list(defined.items())[-len(defined) // 10 :])
        yield from _rate("define", name, len(more), *(seconds(oov.define, t) for t in (some, more)))
        oov.define(dict.fromkeys(some | more))


def _read_corpus(path: Path) -> list[str]:
    return list(Corpus(path).texts())


def _rate(measure: str, name: str, rows: int, tenth: float, whole: float) -> Iterator[Timing]:
    yield Timing(measure, "rows", rows / whole, "a second", name)
    yield Timing(measure, "time against a tenth", whole / tenth, "times", name)
