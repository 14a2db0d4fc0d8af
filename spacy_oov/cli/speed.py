"""`spacy-oov benchmark` and `plot`"""

import json
import platform
import tempfile
from collections import defaultdict
from itertools import islice
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..errors import DataError, require
from ..evaluation.plots import plot_tradeoff
from ..evaluation.report import markdown_table, read_results
from ..evaluation.under_test import SAVED, MethodsUnderTest
from ..io.corpus import Corpus, Document
from ..outputs import atomic, check_output
from ..pipeline.listing import find_component
from . import options
from .inputs import Inputs, corpus_of, lexicon_of, located
from .options import Base, CorpusPath, Lang, LexiconName, Names, Overwrite, split_names

_LINES = 1000


def benchmark(
    base: Base,
    method: Annotated[Names, Option(help="Methods, split by commas. By default, BASE's.")] = None,
    part: Annotated[
        Names, Option(help="words, texts, start (the defaults), commands, files, growth.")
    ] = None,
    text: Annotated[
        list[Path] | None,
        Option(help=f"Running text, of which {_LINES:,} lines are read. nltk:NAME is NLTK's."),
    ] = None,
    words: Annotated[int, Option(min=100, help="How many unknown words to time.")] = 100_000,
    lexicon: LexiconName = None,
    corpus: CorpusPath = None,
    cache: Annotated[Path | None, Option(help="Where `evaluate` keeps fitted models.")] = None,
    output: Annotated[Path | None, Option(help="Also write the figures to this JSON file.")] = None,
    lang: Lang = "en",
    overwrite: Overwrite = False,
    lexicon_columns: options.LexiconColumns = None,
    synonym_rows: options.SynonymRows = False,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Time methods beside symspellpy, fastText, floret and spaCy alone, on one thread."""
    require("benchmark", "floret", "symspellpy", "psutil", "threadpoolctl")
    from ..evaluation.speed import suite

    inputs = Inputs(
        base,
        lang,
        lexicon_of(lexicon, lexicon_columns, synonym_rows),
        corpus_of(corpus, text_column, document),
    )
    if output:
        check_output(output, overwrite=overwrite, inputs=[*inputs.paths(), *(text or ())])
    corpora = {
        str(path): list(
            islice(Corpus(Path(located(str(path))), text_column, document).texts(), _LINES)
        )
        for path in text or ()
    }
    sources = inputs.open()
    names = split_names(method) or [SAVED if find_component(sources.nlp) else "fusion"]
    parts = split_names(part) or suite.PARTS[:3]
    with tempfile.TemporaryDirectory() as folder:
        methods = list(map(MethodsUnderTest(sources, cache or Path(folder)).get, names))
        names = [tested.name for tested in methods]
        timings = list(suite.benchmark(sources.nlp, sources.table, methods, parts, corpora, words))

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
    scores: Annotated[Path, Argument(help="A results.json of `evaluate`.")],
    speeds: Annotated[Path, Argument(help="The JSON of `benchmark`.")],
    output: Annotated[Path, Argument(help="The .png file to write.")],
    task: Annotated[str, Option(help="The task whose first measure is the quality.")] = "hidden",
    overwrite: Overwrite = False,
) -> None:
    """Plot the methods' quality against their speed."""
    require("benchmark", "psutil")
    require("train", "matplotlib")
    from ..evaluation.speed.words import RATE

    check_output(output, overwrite=overwrite, inputs=[scores, speeds])
    results = [result for result in read_results(scores) if result.task == task]
    if not results:
        raise DataError(f"{scores} has no task {task!r}. Name one of its tasks with --task.")
    try:
        timings = json.loads(speeds.read_bytes())["timings"]
        rates = {
            t["method"]: t["value"]
            for t in timings
            if (t["measure"], t["subject"]) == (RATE, "rate")
        }
    except (ValueError, KeyError, TypeError) as error:
        raise DataError(f"{speeds} is not what `benchmark --output` writes ({error}).") from error
    measure = next(iter(results[0].scores))
    quality = {result.method: float(result.scores[measure]) for result in results}
    with atomic(output, overwrite=overwrite) as path:
        path.write_bytes(plot_tradeoff(quality, rates, f"{task} {measure}"))
