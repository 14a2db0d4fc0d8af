"""`spacy-oov evaluate` and `compare`"""

from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from ..data.base import load_base
from ..data.benchmarks import Assets
from ..data.resources import Sources
from ..errors import ConfigError, require
from ..evaluation import harness, retraining
from ..evaluation.cells import open_output
from ..evaluation.report import write_report
from ..evaluation.subjects import SAVED, Subjects
from ..evaluation.trial import SCALES
from ..pipeline.describe import find_component
from .options import (
    AssetsDir,
    Base,
    Corpus,
    GpuId,
    Lang,
    LexiconName,
    Names,
    Overwrite,
    split_names,
)

Output = Annotated[Path, Option(help="The folder for the results. An earlier run's resumes.")]
Cache = Annotated[Path | None, Option(help="Where runs share finished work. [default: in OUTPUT]")]


def evaluate(
    base: Base,
    method: Annotated[Names, Option(help="Methods and baselines, split by commas.")] = None,
    task: Annotated[Names, Option(help="Tasks, split by commas. [default: hidden]")] = None,
    pairs: Annotated[list[Path] | None, Option(help="Your own file of scored pairs.")] = None,
    drop: Annotated[Names, Option(help="Percentages of downstream words to drop.")] = None,
    generated: Annotated[bool, Option("--generated", help="Impute known words too.")] = False,
    scale: Annotated[Literal["cpu", "paper"], Option(help="The size of the training.")] = "cpu",
    seeds: Annotated[int | None, Option(min=1, help="Seeds for the tasks that train.")] = None,
    lexicon: LexiconName = None,
    unlink: Annotated[bool, Option("--unlink", help="Cut the test pairs' lexicon links.")] = False,
    corpus: Corpus = None,
    text: Annotated[
        Path | None, Option(help="Sentences for hidden-sentence and kinds. Not the corpus.")
    ] = None,
    assets: AssetsDir = Path("assets"),
    output: Output = Path("results/evaluate"),
    cache: Cache = None,
    lang: Lang = "en",
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Score methods, or a saved pipeline, on benchmarks."""
    require("train", "scipy", "matplotlib")
    from ..evaluation.tasks import Planner

    if not all(percent.isdigit() for percent in split_names(drop)):
        raise ConfigError(f"--drop is {','.join(drop or ())}. Give percentages, such as 0,25,50.")
    nlp, size = load_base(base, lang), SCALES[scale]
    size = size._replace(seeds=seeds or size.seeds)
    sources = Sources(nlp, lexicon, corpus)
    table, drops = sources.table, [int(percent) for percent in split_names(drop) or ["0"]]
    planner = Planner(sources, Assets(assets), size, generated, drops, text)
    tasks = planner.plan(split_names(task) or ([] if pairs else ["hidden"]), pairs or ())
    results = open_output(output, cache, overwrite)
    sources.unlinked = planner.pairs if unlink else []
    known = Subjects(sources, results, scale == "paper", gpu_id)
    names = split_names(method) or ["zero", SAVED if find_component(nlp) else "fusion"]
    subjects = [known.get(name) for name in names]
    cells = harness.run(nlp, table, subjects, tasks, scale=size, results=results, gpu_id=gpu_id)
    about = {"base": base, "table": f"{len(table.data):,} rows of {table.width}"}
    if lexicon:
        about["lexicon"] = f"{lexicon}, less the links between test pairs" if unlink else lexicon
    if any(each.trains for each in tasks):
        about["scale"] = f"{scale}. {size.note}"
    print(write_report(cells, about, output))


def compare(
    config: Annotated[Path, Argument(help="A `spacy train` config with oov_vectors in it.")],
    corpus: Annotated[Path, Argument(help="A folder with train, dev and test.spacy.")],
    vectors: Annotated[str | None, Option(help="The value of paths.vectors.")] = None,
    steps: Annotated[int | None, Option(min=1, help="The value of training.max_steps.")] = None,
    seeds: Annotated[int, Option(min=1)] = 3,
    output: Output = Path("results/compare"),
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train a pipeline with and without imputation, and test both, clean and under typos."""
    settings: dict[str, Any] = {"paths.vectors": vectors, "training.max_steps": steps}
    overrides = {name: value for name, value in settings.items() if value is not None}
    results = open_output(output, None, overwrite)
    cells = retraining.compare(config, corpus, overrides, seeds, results, gpu_id)
    print(write_report(cells, {name: str(value) for name, value in overrides.items()}, output))
