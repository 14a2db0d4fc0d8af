"""Writes a pipeline that holds a fitted method."""

import shutil
from pathlib import Path
from typing import Any, cast

from spacy.language import Language

from ..data.resources import Resources, Sources
from ..data.table import Table
from ..errors import require
from ..imputers.methods import NEURAL_NEEDS
from ..pipeline.component import OOVVectors
from ..pipeline.describe import find_component
from ..storage import atomic, check_free, digest, digest_files
from ..types import State
from .recipe import Recipe

#: The entry in a pipeline's meta.json that says how it was fitted.
META_KEY = "spacy_oov"
PIPELINE_MARKER = "config.cfg"


def fit_key(recipe: Recipe, sources: Sources, table: Table) -> str:
    """Identify a fit by all that goes into it."""
    lexicon = sources.lexicon_name
    return digest(
        recipe.config.to_str(),
        table.fingerprint(table.entries.keys),
        len(table.key2row),
        digest_files(Path(lexicon)) if lexicon and Path(lexicon).is_file() else lexicon,
        sources.unlinked,
        sources.corpus_digest,
    )


def fit_state(
    recipe: Recipe, sources: Sources, table: Table, checkpoint: Path, gpu_id: int
) -> tuple[State, dict[str, list[float]]]:
    """Fit a method on a table. RETURNS (tuple): What to save, and the held-out scores."""
    require("train", "torch", "scipy", "tokenizers", "rapidfuzz")
    from .fit import fit_model
    from .fusion.fold import Fold

    kind = Fold if recipe.method.name == "fusion" else Resources
    resources = kind(sources, table, recipe.config["fit"]["seed"])
    model, scores = fit_model(recipe, resources, checkpoint, gpu_id)
    return recipe.method.save(table, model), scores


def forget_fit(nlp: Language) -> None:
    """Take out what an earlier fit added to a pipeline, other than the component."""
    meta = nlp.meta
    earlier = meta.pop(META_KEY, None)
    dropped = list(NEURAL_NEEDS.values()) if earlier else []
    meta["requirements"] = [name for name in meta.get("requirements", []) if name not in dropped]
    if earlier and "transformer = " in earlier["config"] and "transformer" in nlp.disabled:
        nlp.remove_pipe("transformer")


def fit_pipeline(
    recipe: Recipe,
    sources: Sources,
    output: Path,
    *,
    gpu_id: int = -1,
    overwrite: bool = False,
) -> dict[str, list[float]]:
    """Write the base pipeline with oov_vectors in it, and return the held-out scores."""
    check_free(output, overwrite, PIPELINE_MARKER)
    nlp = sources.nlp
    forget_fit(nlp)
    settings: dict[str, Any] = {}
    if old := find_component(nlp):
        settings = dict(nlp.get_pipe_config(old.name))
        del settings["factory"]
        nlp.remove_pipe(old.name)
    settings["method"] = recipe.method.name
    # A method that reads a transformer's states must come after the transformer.
    reads = recipe.config["model"].get("transformer")
    before = [n for n in nlp.pipe_names if reads and nlp.get_pipe_meta(n).factory == "transformer"]
    place: dict[str, Any] = {"after": before[0]} if before else {"first": True}
    oov = cast(OOVVectors, nlp.add_pipe("oov_vectors", config=settings, **place))
    key = fit_key(recipe, sources, sources.table)
    checkpoint = output.resolve().with_name(f"{output.resolve().name}.checkpoint-{key[:8]}")
    state, scores = fit_state(recipe, sources, sources.table, checkpoint, gpu_id)
    oov.from_state(state)
    nlp.meta[META_KEY] = {"config": recipe.config.to_str(), "held_out": scores, **sources.used()}
    # `spacy package` requires this package, but knows nothing of its extras.
    nlp.meta["requirements"] += recipe.method.requirements.values()
    with atomic(output, overwrite=overwrite, marker=PIPELINE_MARKER) as folder:
        nlp.to_disk(folder)
    shutil.rmtree(checkpoint, ignore_errors=True)
    return scores
