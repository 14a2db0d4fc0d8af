"""`spacy-oov fit`"""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ..data.base import load_base
from ..data.resources import Sources
from ..errors import ConfigError
from ..imputers.methods import get_method
from ..training.pipeline import fit_pipeline
from ..training.recipe import FITTED_FUSION, load_recipe, recipe_names
from .options import Base, Corpus, GpuId, Lang, LexiconName, Overwrite


def fit(
    base: Base,
    output: Annotated[Path, Argument(help="The folder for the new pipeline.")],
    method: Annotated[
        str | None, Option(help="A method, or a config's name. [default: fusion]")
    ] = None,
    lexicon: LexiconName = None,
    corpus: Corpus = None,
    config: Annotated[Path | None, Option(help="A config file, such as those in configs/.")] = None,
    seed: Annotated[int | None, Option(min=0, help="In place of the config's seed.")] = None,
    lang: Lang = "en",
    gpu_id: GpuId = -1,
    overwrite: Overwrite = False,
) -> None:
    """Fit a method on a table, and write a pipeline with it. Run it again to resume."""
    name = method or "fusion"
    if not config and name not in recipe_names():
        name = FITTED_FUSION if get_method(name).name == "fusion" else name
    recipe = load_recipe(config or name).with_seed(seed)
    if config and method not in (None, recipe.method.name):
        raise ConfigError(f"{config} is for '{recipe.method.name}', not '{method}'. Drop one.")
    sources = Sources(load_base(base, lang), lexicon, corpus)
    scores = fit_pipeline(recipe, sources, output, gpu_id=gpu_id, overwrite=overwrite)
    for stage, each in scores.items():
        best = each.index(max(each))
        print(f"{stage}: held-out score {each[best]:.3f}, at epoch {best + 1} of {len(each)}")
    print(f"Wrote {output}. Open it with spacy.load.")
