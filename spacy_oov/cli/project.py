"""Commands that `spacy project run` needs, and few people call themselves."""

from pathlib import Path
from typing import Annotated

from spacy.language import Language
from typer import Argument, Option

from ..errors import ConfigError, require
from ..evaluation.benchmarks import Assets
from ..evaluation.retraining import PARTS, write_corpus
from ..evaluation.splits import hide_rare_words
from ..evaluation.stand_in import write_thai_stand_in
from ..io.base import base_path, load_base
from ..io.corpus import Corpus
from ..methods.training.recipe import load_recipe
from ..outputs import atomic, check_output
from ..pipeline.fit import plan_fit
from ..sample import cut_sample
from ..table import Table
from ..text.normalize import variant_key
from ..types import named
from .inputs import Inputs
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
    assets: Benchmarks = None,
    rounds: Annotated[
        int, Option("--rounds", "--folds", min=1, help="Rounds of hiding words to make examples.")
    ] = 10,
    epochs: Annotated[int, Option(min=1)] = 8,
    seed: Seed = 0,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small scorer with which fusion weighs known words."""
    require("train", "torch")
    from ..methods.fusion.train import scorer_stage as scorer
    from ..methods.fusion.weights import write_weights
    from ..methods.neural.device import get_device

    device = get_device(gpu_id)
    check_output(output, overwrite=overwrite, inputs=[base_path(base)])
    with atomic(output, overwrite=overwrite) as path:
        table, banned = _without_tests(load_base(base), assets)
        weights = scorer.train_scorer(
            table, banned=banned, rounds=rounds, epochs=epochs, seed=seed, device=device
        )
        write_weights(path, weights._asdict())


def train_gate(
    base: Base,
    output: Output,
    corpus: Annotated[Path, Option(help=CORPUS_HELP)],
    assets: Benchmarks = None,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small gate with which fusion reads context when it has no corpus."""
    inputs = Inputs(base, "en", corpus=Corpus(corpus))
    check_output(output, overwrite=overwrite, inputs=inputs.paths())
    sources = inputs.open()
    fit = plan_fit(load_recipe("fusion-gate"), sources, gpu_id)
    from ..methods.fusion.weights import write_weights

    table, banned = _without_tests(sources.nlp, assets)
    gate = fit.run(table, None, banned)[0].to_state().part("context_gate")
    with atomic(output, overwrite=overwrite) as path:
        write_weights(path, named(context_gate=gate))


def _without_tests(nlp: Language, assets: Path | None) -> tuple[Table, set[str]]:
    """Return the table less the hidden-word test's rows, and the benchmarks' words."""
    table = Table(nlp.vocab)
    words = Assets(assets).vocabulary() if assets else ()
    return table.without(hide_rare_words(table).hidden), set(map(variant_key, words))
