"""`spacy-oov benchmark` and `plot`"""

import json
import platform
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..data.base import load_base
from ..data.corpus import read_texts
from ..data.resources import Sources
from ..errors import DataError, require
from ..evaluation.plots import plot_tradeoff
from ..evaluation.report import markdown_table, read_cells
from ..evaluation.subjects import SAVED, Subjects
from ..pipeline.describe import find_component
from ..storage import atomic, check_free
from .options import Base, Corpus, Lang, LexiconName, Names, Overwrite, split_names

_LINES = 1000


def benchmark(
    base: Base,
    method: Annotated[Names, Option(help="Methods, split by commas. [default: BASE's own]")] = None,
    part: Annotated[
        Names, Option(help="words, texts, start, commands or growth. [default: the first three]")
    ] = None,
    text: Annotated[
        list[Path] | None, Option(help=f"Running text, of which {_LINES:,} lines are read.")
    ] = None,
    words: Annotated[int, Option(min=100, help="How many unknown words to time.")] = 100_000,
    lexicon: LexiconName = None,
    corpus: Corpus = None,
    cache: Annotated[Path | None, Option(help="Where `evaluate` keeps fitted models.")] = None,
    output: Annotated[Path | None, Option(help="Also write the figures to this JSON file.")] = None,
    lang: Lang = "en",
    overwrite: Overwrite = False,
) -> None:
    """Time methods beside symspellpy, fastText, floret and spaCy alone, on one thread."""
    require("benchmark", "floret", "symspellpy", "psutil", "threadpoolctl")
    from ..evaluation.speed import suite

    if output:
        check_free(output, overwrite)
    corpora = {str(path): list(islice(read_texts(path), _LINES)) for path in text or ()}
    if empty := [name for name, texts in corpora.items() if not texts]:
        raise DataError(f"The text {empty[0]} is empty. Leave --text out to use generated text.")
    sources = Sources(load_base(base, lang), lexicon, corpus)
    names = split_names(method) or [SAVED if find_component(sources.nlp) else "fusion"]
    parts = split_names(part) or suite.PARTS[:3]
    with tempfile.TemporaryDirectory() as folder:
        subjects = list(map(Subjects(sources, cache or Path(folder)).get, names))
        names = [subject.name for subject in subjects]
        timings = list(suite.benchmark(sources.nlp, sources.table, subjects, parts, corpora, words))

    grid: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for measure, subject, value, unit, name in timings:
        row, column = (subject, name) if name in names else (f"{name} {subject}".strip(), names[0])
        grid[measure, row][column] = f"{value:,.{0 if value >= 100 else 2}f} {unit}"
    rows = ([*key, *(each.get(name, "") for name in names)] for key, each in grid.items())
    print(markdown_table(["Measure", "", *names], rows))
    if output:
        figures = [timing._asdict() for timing in timings]
        found = {"base": base, "machine": platform.platform(), "timings": figures}
        with atomic(output, overwrite=overwrite) as path:
            path.write_text(json.dumps(found, indent=1), encoding="utf-8")


def plot(
    results: Annotated[Path, Argument(help="A results.json of `evaluate`.")],
    speeds: Annotated[Path, Argument(help="The JSON of `benchmark`.")],
    output: Annotated[Path, Argument(help="The .png file to write.")],
    task: Annotated[str, Option(help="The task whose first measure is the quality.")] = "hidden",
    overwrite: Overwrite = False,
) -> None:
    """Plot the methods' quality against their speed."""
    require("benchmark", "psutil")
    require("train", "matplotlib")
    from ..evaluation.speed.words import RATE

    check_free(output, overwrite)
    cells = [cell for cell in read_cells(results) if cell.task == task]
    if not cells:
        raise DataError(f"{results} has no task {task!r}. Name one of its tasks with --task.")
    try:
        timings = json.loads(speeds.read_bytes())["timings"]
        rates = {
            t["method"]: t["value"]
            for t in timings
            if (t["measure"], t["subject"]) == (RATE, "rate")
        }
    except (ValueError, KeyError, TypeError) as error:
        raise DataError(f"{speeds} is not what `benchmark --output` writes ({error}).") from error
    measure = next(iter(cells[0].scores))
    quality = {cell.method: float(cell.scores[measure]) for cell in cells}
    plot_tradeoff(quality, rates, f"{task} {measure}", output)
