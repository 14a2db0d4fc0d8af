"""Commands that `spacy project run` needs, and few people call themselves."""

from pathlib import Path
from typing import Annotated

from spacy.language import Language
from typer import Argument, Option

from ..errors import ConfigError, require
from ..evaluation.benchmarks import Assets, real_misspellings
from ..evaluation.retraining import PARTS, write_corpus
from ..evaluation.splits import hide_rare_words
from ..evaluation.stand_in import write_thai_stand_in
from ..io.base import base_path, load_base
from ..io.corpus import Corpus
from ..methods.data.resources import Sources
from ..outputs import atomic, check_output
from ..sample import cut_sample
from ..table import Table
from ..text.normalize import variant_key
from ..types import named
from .inputs import Inputs, located
from .options import CORPUS_HELP, AssetsDir, Base, GpuId, Names, Overwrite, Seed, split_names

Output = Annotated[Path, Argument(help="The .npz file to write.")]
Benchmarks = Annotated[Path | None, Option(help="Train on no word of the benchmarks here.")]


def assets(
    project: Annotated[Path, Argument(help="The folder of project.yml.")] = Path(),
    source: Annotated[str, Option(help="Copy from this folder; do not download.")] = "",
    extra: Annotated[list[str] | None, Option(help="The path of an extra asset to get.")] = None,
) -> None:
    """Fetch the project's missing assets, and verify them all."""
    require("train", "pooch")
    from ..evaluation.assets import fetch_assets, project_assets

    listed = project_assets(project, extra or ())
    notices = fetch_assets(project, listed, Path(source) if source else None)
    print(
        *notices,
        "All other assets are in place." if notices else "All assets are in place.",
        sep="\n",
    )


def at_paper_scale(
    steps: Annotated[str, Argument(help="The project's commands to run, split by commas.")],
    var: Annotated[
        Names, Option(help="NAME=VALUE: a variable as the project was given it.")
    ] = None,
    use: Annotated[Names, Option(help="NAME=ASSET: its value unless the user has set it.")] = None,
) -> None:
    """Run steps of the project here at paper scale, on the large assets that they need."""
    from weasel.cli.run import project_run
    from weasel.util import load_project_config

    if odd := [pair for pair in (*(var or ()), *(use or ())) if "=" not in pair]:
        raise ConfigError(f"{odd[0]!r} is not of the form NAME=VALUE.")
    given, large = (dict(pair.split("=", 1) for pair in pairs or ()) for pairs in (var, use))
    defaults = load_project_config(Path())["vars"]
    given |= {name: asset for name, asset in large.items() if given[name] == str(defaults[name])}
    assets(Path(), given.get("assets_from", ""), list(given.values()))
    overrides = {f"vars.{name}": value for name, value in (given | {"scale": "paper"}).items()}
    for step in split_names([steps]):
        project_run(Path(), step, overrides=overrides)


def convert(
    dataset: Annotated[str, Argument(help="A classification or entity benchmark, such as sst2.")],
    output: Annotated[Path, Argument(help="The folder for train, dev and test.spacy.")],
    assets: AssetsDir = Path("assets"),
    overwrite: Overwrite = False,
) -> None:
    """Convert a benchmark for `spacy train`."""
    files = [f"{part}.spacy" for part in PARTS]
    with atomic(output, overwrite=overwrite, own=lambda _: files) as folder:
        write_corpus(Assets(assets), dataset, folder)


def sample(base: Base, output: Output, overwrite: Overwrite = False) -> None:
    """Cut the sample table that ships with the package."""
    check_output(output, overwrite=overwrite, inputs=[base_path(base)])
    with atomic(output, overwrite=overwrite) as path:
        cut_sample(Table(load_base(base).vocab), path)


def thai_stand_in(
    output: Annotated[Path, Argument(help="The .vec file to write.")], overwrite: Overwrite = False
) -> None:
    """Derive a small Thai table from XLM-RoBERTa, as a stand-in for real word vectors."""
    with atomic(output, overwrite=overwrite) as path:
        write_thai_stand_in(path)


def train_scorer(
    base: Base,
    output: Output,
    also: Annotated[Names, Option(help="Another base. nltk:NAME is one of NLTK's files.")] = None,
    assets: Benchmarks = None,
    rounds: Annotated[
        int, Option("--rounds", "--folds", min=1, help="Rounds of hiding words to make examples.")
    ] = 10,
    epochs: Annotated[int, Option(min=1)] = 12,
    seed: Seed = 0,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small scorer with which fusion weighs known words."""
    require("train", "torch")
    from ..methods.fusion.train import scorer_stage
    from ..methods.fusion.weights import write_weights
    from ..methods.neural.device import get_device

    device, bases = get_device(gpu_id), [base, *map(located, also or ())]
    check_output(output, overwrite=overwrite, inputs=map(base_path, bases))
    banned, tables = _benchmark_words(assets), [_without_tests(load_base(each)) for each in bases]
    weights = scorer_stage.train_scorer(
        tables, banned=banned, rounds=rounds, epochs=epochs, seed=seed, device=device
    )
    with atomic(output, overwrite=overwrite) as path:
        write_weights(path, weights._asdict())


def train_speller(
    base: Base,
    output: Output,
    corpus: Annotated[Path, Option(help="Well-edited text. Its last fifth is not read.")],
    also: Annotated[Names, Option(help="BASE[,CORPUS]. nltk:NAME is one of NLTK's files.")] = None,
    assets: Benchmarks = None,
    size: Annotated[int, Option(min=100, help="Scales the number of examples.")] = 100_000,
    epochs: Annotated[int, Option(min=1)] = 24,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the error model and the small network with which misspellings are corrected."""
    require("train", "torch", "rapidfuzz")
    from ..methods.fusion.train import speller_stage
    from ..methods.fusion.weights import write_weights
    from ..methods.neural.device import get_device

    device, tables = get_device(gpu_id), _with_corpora(base, corpus, also, output, overwrite)
    pairs, banned = real_misspellings(), _benchmark_words(assets)
    judge = speller_stage.train_speller(
        tables, pairs, banned, size=size, epochs=epochs, device=device
    )
    with atomic(output, overwrite=overwrite) as path:
        write_weights(path, judge.arrays())


def train_gate(
    base: Base,
    output: Output,
    corpus: Annotated[Path, Option(help=CORPUS_HELP)],
    also: Annotated[Names, Option(help="BASE,CORPUS. nltk:NAME is one of NLTK's files.")] = None,
    assets: Benchmarks = None,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small gate with which fusion reads context when it has no corpus."""
    require("train", "torch")
    from ..methods.fusion.train import shipped_gate
    from ..methods.fusion.weights import write_weights

    tables = _with_corpora(base, corpus, also, output, overwrite)
    gate = shipped_gate.train_gate(tables, _benchmark_words(assets), gpu_id)
    with atomic(output, overwrite=overwrite) as path:
        write_weights(path, named(context_gate=gate._asdict()))


def _with_corpora(
    base: str, corpus: Path, also: Names, output: Path, overwrite: bool
) -> list[tuple[Sources, Table]]:
    """Check the output, and open each base with its corpus and the rows that may be used."""
    others = (map(located, pair.partition(",")[::2]) for pair in also or ())
    pairs = [(base, str(corpus)), *others]
    inputs = [Inputs(b, "en", corpus=Corpus(Path(c)) if c else None) for b, c in pairs]
    check_output(output, overwrite=overwrite, inputs=[p for each in inputs for p in each.paths()])
    return [(sources, _without_tests(sources.nlp)) for sources in map(Inputs.open, inputs)]


def _without_tests(nlp: Language) -> Table:
    """Return the table less the hidden-word test's rows."""
    table = Table(nlp.vocab)
    return table.without(hide_rare_words(table).hidden)


def _benchmark_words(assets: Path | None) -> set[str]:
    return set(map(variant_key, Assets(assets).vocabulary() if assets else ()))
