"""`spacy-oov fit`"""

from pathlib import Path
from typing import Annotated

import typer
from spacy.cli._util import parse_config_overrides
from typer import Argument, Option

from ..errors import ConfigError
from ..io.corpus import Document
from ..methods.training.recipe import load_recipe
from ..pipeline.fit import StageScores, fit_pipeline, is_fitted_from
from ..pipeline.saving import check_pipeline_output
from . import options
from .inputs import Inputs, corpus_of, lexicon_of
from .showing import some_of


def fit(
    ctx: typer.Context,
    base: options.Base,
    output: Annotated[Path, Argument(help="The folder for the new pipeline.")],
    method: Annotated[
        str | None, Option(help="A method, or a config's name. By default, fusion.")
    ] = None,
    lexicon: options.LexiconName = None,
    corpus: options.CorpusPath = None,
    config: Annotated[Path | None, Option(help="A config file, such as those in configs/.")] = None,
    seed: Annotated[int | None, Option(min=0, help="In place of the config's seed.")] = None,
    lang: options.Lang = "en",
    gpu_id: options.GpuId = -1,
    overwrite: options.Overwrite = False,
    if_changed: Annotated[
        bool, Option("--if-changed", help="Do nothing if OUTPUT is from these same inputs.")
    ] = False,
    counts: options.Counts = None,
    lexicon_columns: options.LexiconColumns = None,
    synonym_rows: options.SynonymRows = False,
    text_column: options.TextColumn = None,
    document: options.DocumentSize = Document.line,
) -> None:
    """Fit a method on a table, and write a pipeline with it. Run it again to resume.

    Any setting of the config can follow the arguments, as in --model.similar 0.
    """
    if stray := [word for word in ctx.args[:1] if "." not in word or not word.startswith("--")]:
        raise ConfigError(f"There is no option {stray[0]}. `spacy-oov fit --help` lists them.")
    overrides = parse_config_overrides(list(ctx.args), env_var=None)
    overrides |= {} if seed is None else {"fit.seed": seed}
    recipe = load_recipe(config or method or "fusion", overrides)
    if config and method not in (None, recipe.method.name, recipe.method.registered):
        raise ConfigError(f"{config} is for '{recipe.method.name}', not '{method}'. Drop one.")
    inputs = Inputs(
        base,
        lang,
        lexicon_of(lexicon, lexicon_columns, synonym_rows),
        corpus_of(corpus, text_column, document),
        counts,
    )
    check_pipeline_output(output, overwrite, base, [*inputs.paths(), config])
    sources = inputs.open()
    if if_changed and is_fitted_from(output, recipe, sources):
        print(f"{output} was fitted from these same inputs, and stays as it is.")
        return
    outcome = fit_pipeline(recipe, sources, output, gpu_id=gpu_id, overwrite=overwrite)
    for name, stage in outcome.stages.items():
        print(f"{name}: {_in_words(stage)}")
    if outcome.kinds:
        print("The mean cosine of words that no stage saw, unfitted and fitted, and what is kept:")
    for kind, found in outcome.kinds.items():
        scores = "".join(f"{a:.3f} and {b:.3f} {how}, " for how, (a, b) in found["cosines"].items())
        print(f"  {kind} ({found['words']:,}): {scores or 'too few to tell, '}kept {found['kept']}")
    if outcome.defined:
        print(f"The component defines {outcome.defined:,} terms.")
    if replaced := outcome.replaced:
        print(f"{len(replaced):,} of them had rows, which it replaces: {some_of(replaced, 20)}.")
    print(f"Wrote {output}. Open it with spacy.load.")


def _in_words(stage: StageScores) -> str:
    scores, best = stage.scores, stage.scores.index(max(stage.scores))
    if stage.are_losses:
        found = f"the loss on held-out words went from {-scores[0]:.3f} to {-scores[best]:.3f}"
        scale = "lower is better"
    else:
        found = f"held-out words have a mean cosine of {scores[best]:.3f} to their true vectors"
        scale = "0 is chance, 1 is exact"
    return f"{found} ({scale}). Kept epoch {best + 1} of {len(scores)}."
