"""`spacy-oov evaluate` and `compare`"""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from ..errors import ConfigError, require
from ..evaluation import harness, retraining
from ..evaluation.benchmarks import Assets
from ..evaluation.folder import open_output
from ..evaluation.report import write_report
from ..evaluation.task import SCALES
from ..evaluation.under_test import SAVED, MethodsUnderTest
from ..io.base import base_path
from ..io.corpus import Document
from ..pipeline.listing import find_component
from . import options
from .inputs import Inputs, corpus_of, lexicon_of
from .options import Names, split_columns, split_names

Output = Annotated[Path, Option(help="The folder for the results. An earlier run's resumes.")]
Cache = Annotated[Path | None, Option(help="Where runs share finished work. By default, OUTPUT.")]


def evaluate(
    base: options.Base,
    method: Annotated[Names, Option(help="Methods and baselines, split by commas.")] = None,
    task: Annotated[Names, Option(help="Tasks, split by commas. By default, hidden.")] = None,
    pairs: Annotated[list[Path] | None, Option(help="Your own file of scored pairs.")] = None,
    drop: Annotated[Names, Option(help="Percentages of downstream words to drop.")] = None,
    generated: Annotated[bool, Option("--generated", help="Impute known words too.")] = False,
    scale: Annotated[Literal["cpu", "paper"], Option(help="The size of the training.")] = "cpu",
    seeds: Annotated[int | None, Option(min=1, help="Seeds for the tasks that train.")] = None,
    fits: Annotated[int, Option(min=1, help="Fit each method with this many seeds.")] = 1,
    rehearsal: Annotated[
        int, Option(min=0, help="Try a long run out: at most this many epochs, seeds and folds.")
    ] = 0,
    key_order: Annotated[
        Literal["shuffled", "alphabetical"] | None, Option(help="Give methods the keys so.")
    ] = None,
    counts: options.Counts = None,
    lexicon: options.LexiconName = None,
    unlink: Annotated[bool, Option("--unlink", help="Cut the test pairs' lexicon links.")] = False,
    corpus: options.CorpusPath = None,
    text: Annotated[
        Path | None, Option(help="Sentences for hidden-sentence and kinds. Not the corpus.")
    ] = None,
    hold_out: Annotated[
        int, Option(min=0, help="Keep the corpus's last N files out of fitting, as the text.")
    ] = 0,
    assets: options.AssetsDir = Path("assets"),
    output: Output = Path("results/evaluate"),
    cache: Cache = None,
    lang: options.Lang = "en",
    gpu_id: options.GpuId = -1,
    overwrite: options.Overwrite = False,
    pairs_columns: options.PairsColumns = None,
    lexicon_columns: options.LexiconColumns = None,
    synonym_rows: options.SynonymRows = False,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Score methods, or a saved pipeline, on benchmarks."""
    require("train", "scipy", "matplotlib")
    from ..evaluation.planner import Planner

    if not all(percent.isdecimal() for percent in split_names(drop)):
        raise ConfigError(f"--drop is {','.join(drop or ())}. Give percentages, such as 0,25,50.")
    inputs = Inputs(
        base,
        lang,
        lexicon_of(lexicon, lexicon_columns, synonym_rows),
        corpus_of(corpus, text_column, document),
        counts,
    )
    sentences = corpus_of(text, text_column, document)
    read = [*inputs.paths(), *(pairs or ()), *(sentences.places() if sentences else ())]
    if hold_out:
        if text or not inputs.corpus:
            raise ConfigError(
                "--hold-out takes the text from a --corpus. Give that, and no --text."
            )
        kept, sentences = inputs.corpus.split(hold_out)
        inputs = inputs._replace(corpus=kept)
    cache = open_output(output, cache, overwrite, read)
    sources, size = inputs.open(), SCALES[scale].limited(seeds, rehearsal)
    drops = [int(percent) for percent in split_names(drop) or ["0"]]
    columns = split_columns(pairs_columns)
    planner = Planner(sources, Assets(assets), size, generated, drops, sentences, columns)
    tasks = planner.plan(split_names(task) or ([] if pairs else ["hidden"]), pairs or ())
    sources.unlinked = planner.pairs if unlink else []
    hides = any(each.hidden for each in tasks)
    known = MethodsUnderTest(sources, cache, scale == "paper", gpu_id, hides, rehearsal)
    names = split_names(method) or ["zero", SAVED if find_component(sources.nlp) else "fusion"]
    methods = [each for name in names for each in known.each_fit(name, fits)]
    results = harness.run(
        sources, methods, tasks, scale=size, cache_folder=cache, gpu_id=gpu_id, key_order=key_order
    )
    about = {"base": base, "table": f"{len(sources.table.data):,} rows of {sources.table.width}"}
    if key_order:
        about["keys"] = key_order
    if lexicon:
        about["lexicon"] = f"{lexicon}, less the links between test pairs" if unlink else lexicon
    if rehearsal or any(each.trains for each in tasks):
        about["scale"] = f"{scale}. {size.note}"
    print(write_report(results, about, output))


def compare(
    config: Annotated[Path, Argument(help="A `spacy train` config with oov_vectors in it.")],
    corpus: Annotated[Path, Argument(help="A folder with train, dev and test.spacy.")],
    vectors: Annotated[str | None, Option(help="The value of paths.vectors.")] = None,
    steps: Annotated[int | None, Option(min=1, help="The value of training.max_steps.")] = None,
    seeds: Annotated[int, Option(min=1)] = 3,
    output: Output = Path("results/compare"),
    gpu_id: options.GpuId = -1,
    overwrite: options.Overwrite = False,
) -> None:
    """Train a pipeline with and without imputation, and test both, clean and under typos."""
    settings: dict[str, Any] = {"paths.vectors": vectors, "training.max_steps": steps}
    overrides = {name: value for name, value in settings.items() if value is not None}
    cache = open_output(output, None, overwrite, [config, base_path(vectors) if vectors else None])
    results = retraining.compare(config, corpus, overrides, seeds, cache, gpu_id)
    print(write_report(results, {name: str(value) for name, value in overrides.items()}, output))
