"""Times starting up and the commands, each in new processes."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from shutil import copytree, ignore_patterns
from typing import Any

import numpy as np
import spacy

from ...pipeline.component import OOVVectors
from ...table import Table
from .inputs import definitions, unknown_words
from .timing import Timing, in_new_process, megabytes, seconds

_IMPORT = (
    "import time; a = time.perf_counter(); import spacy; b = time.perf_counter(); "
    "import spacy_oov; print((time.perf_counter() - b) / (b - a))"
)
_SENTENCE = "The newsspaper was discrimnatory about doomscrolling"


def time_start(
    plain: Path, components: Mapping[str, OOVVectors], scratch: Path
) -> Iterator[Timing]:
    """plain (Path): The saved pipeline without the component. Each figure is the best of three."""
    share = min(float(_python("-c", _IMPORT)) for _ in range(3))
    yield Timing("Start-up", "import, beside spaCy's own", 100 * share, "%")
    for number, (name, oov) in enumerate(components.items()):
        oov.to_disk(saved := scratch / f"component-{number}")
        cases: dict[str, Path | None] = {"saved": saved}
        if not oov.method.was_fitted(oov.to_state()):
            cases["add_pipe"] = None
        for case, path in cases.items():
            runs = [
                in_new_process(_first_vector, plain, oov.method.registered, path) for _ in range(3)
            ]
            load, added, memory = np.min(runs, axis=0).tolist()
            yield Timing(f"Start-up from {case}", "first vector", added / load, "loads", name)
            yield Timing(f"Start-up from {case}", "memory added", memory, "MB", name)
        size = sum(file.stat().st_size for file in saved.iterdir()) / 1e6
        yield Timing("Saved size", "", size, "MB", name)


def _first_vector(plain: Path, method: str, saved: Path | None) -> tuple[float, float, float]:
    """Return the seconds to load the rest of a pipeline, and the component's seconds and MB."""
    start = time.perf_counter()
    nlp = spacy.load(plain)
    load = time.perf_counter() - start
    nlp("A first text")
    memory, start = megabytes(), time.perf_counter()
    oov: Any = nlp.add_pipe("oov_vectors", first=True, config={"method": method})
    if saved:
        oov.from_disk(saved)
    oov(nlp.make_doc("the newsspaper"))[1].vector  # noqa: B018
    return load, time.perf_counter() - start, megabytes() - memory


def time_commands(table: Table, plain: Path, texts: list[str], scratch: Path) -> Iterator[Timing]:
    """Time whole commands with the default method, beside a program that only loads spaCy."""
    words, corpus, glossary = (scratch / name for name in ("words.txt", "corpus.txt", "terms.tsv"))
    terms = unknown_words(table, 1000)
    words.write_text("\n".join(terms), encoding="utf-8")
    corpus.write_text("\n".join(texts), encoding="utf-8")
    rows = (f"{term}\t{text}\n" for term, text in definitions(table, terms).items())
    glossary.write_text("term\tdefinition\n" + "".join(rows), encoding="utf-8")
    load = min(
        seconds(_python, "-c", f"import spacy; spacy.load({str(plain)!r})") for _ in range(2)
    )
    yield Timing("Commands", "a program that only loads the pipeline", load, "s")
    commands: dict[str, list[Any]] = {
        "impute, one sentence": ["impute", plain, "the newsspaper"],
        "impute, 1,000 words as HTML": ["impute", plain, "--file", words, "--format", "html"],
        "extend, 1,000 words": ["extend", plain, scratch / "extended", "--words", words],
        "extend, 1,000 definitions": ["extend", plain, scratch / "defined", "--glossary", glossary],
        "extend, the texts": ["extend", plain, scratch / "learned", "--corpus", corpus],
        "report, the texts": ["report", plain, "--corpus", corpus],
        "evaluate, hidden words": ["evaluate", plain, "--output", scratch / "results"],
    }
    for name, arguments in commands.items():
        taken = seconds(_python, "-m", "spacy_oov", *arguments)
        yield Timing("Commands", name, taken / load, "times that")
    # A copy of the package has nothing compiled beside it.
    package = Path(__file__).parents[2]
    copytree(package, scratch / "fresh" / package.name, ignore=ignore_patterns("*.nb?"))
    fresh = {
        "PYTHONSAFEPATH": "1",
        "PYTHONPATH": os.pathsep.join([str(scratch / "fresh"), *sys.path]),
    }
    run = partial(_python, "-m", "spacy_oov", "impute", "sample", _SENTENCE, **fresh)
    first, second = seconds(run), seconds(run)
    yield Timing("The README's command", "second run", second, "s")
    yield Timing("The README's command", "first run after installing", first / second, "times that")


def _python(*arguments: Any, **variables: str) -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, env=os.environ | variables, text=True)
