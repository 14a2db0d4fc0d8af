"""Commands that `spacy project run` needs, and few people call themselves."""

from pathlib import Path
from typing import Annotated

import numpy as np
from spacy.language import Language
from typer import Argument, Option

from ..data.base import load_base
from ..data.benchmarks import Assets
from ..data.resources import Sources
from ..data.sample import cut_sample
from ..data.splits import hide_rare_words
from ..data.stand_in import write_thai_stand_in
from ..data.table import Table
from ..errors import require
from ..evaluation.retraining import write_corpus
from ..storage import atomic
from ..text.normalize import fold
from ..training.recipe import load_recipe
from .options import AssetsDir, Base, GpuId, Overwrite, Seed

Output = Annotated[Path, Argument(help="The .npz file to write.")]
Benchmarks = Annotated[Path | None, Option(help="Train on no word of the benchmarks here.")]


def assets(
    project: Annotated[Path, Argument(help="The folder of project.yml.")] = Path(),
    source: Annotated[str, Option(help="Copy from this folder; do not download.")] = "",
    extra: Annotated[list[str] | None, Option(help="The path of an extra asset to get.")] = None,
) -> None:
    """Fetch the project's missing assets, and verify them all."""
    from ..data.assets import fetch_assets, project_assets

    listed = project_assets(project, extra or ())
    notices = fetch_assets(project, listed, Path(source) if source else None)
    print(
        *notices,
        "All other assets are in place." if notices else "All assets are in place.",
        sep="\n",
    )


def convert(
    dataset: Annotated[str, Argument(help="A classification or entity benchmark, such as sst2.")],
    output: Annotated[Path, Argument(help="The folder for train, dev and test.spacy.")],
    assets: AssetsDir = Path("assets"),
    overwrite: Overwrite = False,
) -> None:
    """Convert a benchmark for `spacy train`."""
    with atomic(output, overwrite=overwrite, marker="train.spacy") as folder:
        write_corpus(Assets(assets), dataset, folder)


def sample(base: Base, output: Output, overwrite: Overwrite = False) -> None:
    """Cut the sample table that ships with the package."""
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
    folds: Annotated[int, Option(min=1, help="Rounds of hiding words to make examples.")] = 10,
    epochs: Annotated[int, Option(min=1)] = 8,
    seed: Seed = 0,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small scorer with which fusion weighs known words."""
    require("train", "torch")
    from ..neural.device import get_device
    from ..training.fusion import scorer

    device = get_device(gpu_id)
    with atomic(output, overwrite=overwrite) as path, path.open("wb") as file:
        table, banned = _without_tests(load_base(base), assets)
        weights = scorer.train_scorer(
            table, banned=banned, folds=folds, epochs=epochs, seed=seed, device=device
        )
        np.savez(file, **weights._asdict())


def train_gate(
    base: Base,
    output: Output,
    corpus: Annotated[Path, Option(help="Text, JSONL, .spacy or a folder of them.")],
    assets: Benchmarks = None,
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Train the small gate with which fusion reads context when it has no corpus."""
    require("train", "torch")
    from ..training.fit import fit_model
    from ..training.fusion.fold import Fold

    with atomic(output, overwrite=overwrite) as path, path.open("wb") as file:
        nlp = load_base(base)
        table, banned = _without_tests(nlp, assets)
        resources = Fold(Sources(nlp, None, corpus), table, banned=banned)
        model, _ = fit_model(
            load_recipe("fusion-gate"), resources, path.with_name("checkpoint"), gpu_id
        )
        np.savez(file, allow_pickle=False, **model.to_state().part("context_gate"))


def _without_tests(nlp: Language, assets: Path | None) -> tuple[Table, set[str]]:
    """Return the table less the hidden-word test's rows, and the benchmarks' words."""
    table = Table(nlp.vocab)
    words = Assets(assets).vocabulary() if assets else ()
    return table.without(hide_rare_words(table).hidden), set(map(fold, words))
