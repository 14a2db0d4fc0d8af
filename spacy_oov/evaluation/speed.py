"""Times the component beside its peers, all in one run and on one thread."""

import multiprocessing
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import psutil
import spacy
from spacy.language import Language
from spacy.tokens import Doc
from spacy.vectors import Vectors
from threadpoolctl import threadpool_limits

from ..data.base import load_base
from ..data.table import Table
from ..imputers.baselines import SpellChecker
from ..pipeline.describe import ensure_component
from ..text.noise import add_typos, misspell

_ROUNDS = 5


class Timing(NamedTuple):
    measure: str
    subject: str
    value: float
    unit: str


def benchmark(base: str, lang: str, texts: Sequence[str] | None, words: int) -> list[Timing]:
    """Measure throughput, the cost in a pipeline, start-up time and memory.

    texts (list): Running text. By default, the table's words with 3% typos.
    words (int): How many distinct unknown words to time.
    """
    with threadpool_limits(1):
        nlp = load_base(base, lang)
        table = ensure_component(nlp).table
        timings = [
            *_throughput(nlp, unknown_words(table, words)),
            *_in_pipeline(nlp, texts or _generate_texts(table)),
        ]
        with tempfile.TemporaryDirectory() as folder:
            nlp.to_disk(saved := Path(folder, "saved"))
            nlp.remove_pipe(ensure_component(nlp).name)
            nlp.to_disk(plain := Path(folder, "plain"))
            return timings + list(_start_up(plain, saved))


def unknown_words(table: Table, count: int) -> list[str]:
    """Make distinct unknown words: misspellings of frequent and rare words, and compounds."""
    rng = Random(0)
    known = [word.lower() for word in table.words(slice(200_000)) if word.isalpha()] or ["word"]
    made = [
        misspell(word, rng) if rng.random() < 0.8 else word + rng.choice(known[:5000])
        for word in rng.choices(known, k=2 * count)
    ]
    made = list(dict.fromkeys(made))
    return [made[i] for i in np.flatnonzero(table.find_variants(made) < 0)[:count]]


def _generate_texts(table: Table) -> list[str]:
    rng, known = Random(0), table.words(slice(50_000))
    words = rng.choices(known, [1 / rank for rank in range(1, len(known) + 1)], k=20_000)
    return [
        " ".join(add_typos(words[at : at + 200], 0.07, rng)) for at in range(0, len(words), 200)
    ]


def _seconds(function: Callable[[], Any]) -> float:
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def _throughput(nlp: Language, words: list[str]) -> Iterator[Timing]:
    """Give each contender the same words, none of which it has a cached answer for."""
    oov = ensure_component(nlp)
    speller, fasttext = SpellChecker(oov.table), _fasttext(oov.table.width)
    rows = np.random.default_rng(0).random((200_000, oov.table.width), np.float32)
    floret = Vectors(
        strings=nlp.vocab.strings, data=rows, mode="floret", minn=5, maxn=5, hash_count=2
    )
    contenders: dict[str, Callable[[list[str]], Any]] = {
        oov.method.name: oov.impute,
        "symspellpy": speller.impute,
        "fastText": lambda batch: [fasttext.get_word_vector(word) for word in batch],
        "floret": floret.get_batch,
    }
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    for turn in range(_ROUNDS):
        batch = words[turn::_ROUNDS]
        for name, run in contenders.items():
            seconds[name].append(_seconds(partial(run, batch)) / len(batch))
    ours = median(seconds[oov.method.name])
    for name, each in seconds.items():
        yield Timing("Distinct unknown words", name, 1 / median(each), "a second")
    for name, each in list(seconds.items())[1:]:
        yield Timing("Distinct unknown words", f"against {name}", median(each) / ours, "times")


def _fasttext(width: int) -> Any:
    """Make a model of fastText's usual size. Its speed does not depend on training."""
    import floret

    with tempfile.TemporaryDirectory() as folder:
        corpus = Path(folder, "corpus.txt")
        corpus.write_text("a b c\n" * 10, encoding="utf-8")
        # With fewer than 10 threads, part of the table is never initialised.
        return floret.train_unsupervised(
            str(corpus), mode="fasttext", dim=width, bucket=2_000_000, minn=3, maxn=6,
            epoch=1, minCount=1, thread=11, verbose=0,
        )  # fmt: skip


def _in_pipeline(nlp: Language, texts: Sequence[str]) -> Iterator[Timing]:
    """Time the component by itself: a difference of two whole runs would be mostly noise."""
    oov = ensure_component(nlp)
    rest = _seconds(lambda: list(nlp.pipe(texts, disable=[oov.name])))
    docs: list[Doc] = [nlp.make_doc(text) for text in texts]
    own = _seconds(lambda: list(oov.pipe(docs, batch_size=nlp.batch_size)))
    tokens, unknown = sum(map(len, docs)), sum(token.is_oov for doc in docs for token in doc)
    yield Timing("Running text", "pipeline alone", tokens / rest, "tokens a second")
    yield Timing("Running text", "unknown tokens", 100 * unknown / max(tokens, 1), "%")
    yield Timing("Running text", "time added", 100 * own / rest, "%")


def _start_up(plain: Path, saved: Path) -> Iterator[Timing]:
    """Measure each case in new processes, taking the best of three."""
    runs: dict[Path, list[tuple[float, float, float]]] = {plain: [], saved: []}
    spawn = multiprocessing.get_context("spawn")
    for path in (plain, saved) * 3:
        with ProcessPoolExecutor(1, spawn) as pool:
            runs[path].append(pool.submit(_first_vector, path).result())
    load, added, memory = np.min(runs[plain], axis=0).tolist()
    yield Timing("Start-up", "spacy.load alone", load, "s")
    yield Timing("Start-up", "add_pipe to the first vector", added / load, "loads")
    yield Timing(
        "Start-up",
        "the same, from a saved pipeline",
        min(r[1] for r in runs[saved]) / load,
        "loads",
    )
    yield Timing("Memory added", "after add_pipe", memory, "MB")
    yield Timing("Memory added", "from a saved pipeline", min(r[2] for r in runs[saved]), "MB")


def _first_vector(path: Path) -> tuple[float, float, float]:
    """Return the seconds to load the rest of a pipeline, and the component's seconds and MB."""
    start = time.perf_counter()
    nlp = spacy.load(path, exclude=["oov_vectors"])
    load = time.perf_counter() - start
    nlp("A first text")
    memory, start = psutil.Process().memory_info().rss, time.perf_counter()
    config = spacy.util.load_config(path / "config.cfg")["components"].get("oov_vectors")
    nlp.add_pipe("oov_vectors", first=True, config={"method": config["method"]} if config else {})
    if config:
        ensure_component(nlp).from_disk(path / "oov_vectors")
    ensure_component(nlp)(nlp.make_doc("newsspaper"))[0].vector  # noqa: B018
    added = time.perf_counter() - start
    return load, added, (psutil.Process().memory_info().rss - memory) / 1e6
