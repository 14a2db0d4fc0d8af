"""Writes a pipeline that holds a fitted method."""

import shutil
from pathlib import Path
from typing import Any, cast

from ..data.resources import Resources, Sources
from ..data.table import Table
from ..errors import require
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
        digest_files(sources.corpus_path),
    )


def fit_state(
    recipe: Recipe, sources: Sources, table: Table, checkpoint: Path, gpu_id: int
) -> tuple[State, dict[str, list[float]]]:
    """Fit a method on a table. RETURNS (tuple): What to save, and the held-out scores."""
    require("train", "torch", "scipy", "tokenizers", "rapidfuzz")
    from .fit import fit_model

    resources = Resources(sources, table, recipe.config["fit"]["seed"])
    model, scores = fit_model(recipe, resources, checkpoint, gpu_id)
    return recipe.method.save(table, model), scores


def fit_pipeline(
    recipe: Recipe | None,
    sources: Sources,
    output: Path,
    *,
    gpu_id: int = -1,
    overwrite: bool = False,
) -> dict[str, list[float]]:
    """Write the base pipeline with oov_vectors in it, and return the held-out scores.

    recipe (Recipe): None for `fusion`, which only indexes the table.
    """
    check_free(output, overwrite, PIPELINE_MARKER)
    nlp = sources.nlp
    scores: dict[str, list[float]] = {}
    settings: dict[str, Any] = {}
    if old := find_component(nlp):
        settings = dict(nlp.get_pipe_config(old.name))
        del settings["factory"]
        nlp.remove_pipe(old.name)
    settings["method"] = recipe.method.name if recipe else "fusion"
    # A method that reads a transformer's states must come after the transformer.
    reads = recipe and recipe.config["model"].get("transformer")
    before = [n for n in nlp.pipe_names if reads and nlp.get_pipe_meta(n).factory == "transformer"]
    place: dict[str, Any] = {"after": before[0]} if before else {"first": True}
    oov = cast(OOVVectors, nlp.add_pipe("oov_vectors", config=settings, **place))
    nlp.meta.pop(META_KEY, None)
    if recipe:
        key = fit_key(recipe, sources, sources.table)
        checkpoint = output.resolve().with_name(f"{output.resolve().name}.checkpoint-{key[:8]}")
        state, scores = fit_state(recipe, sources, sources.table, checkpoint, gpu_id)
        oov.from_state(state)
        nlp.meta[META_KEY] = {"config": recipe.config.to_str(), "held_out": scores}
    with atomic(output, overwrite=overwrite, marker=PIPELINE_MARKER) as folder:
        nlp.to_disk(folder)
    if recipe:
        shutil.rmtree(checkpoint, ignore_errors=True)
    return scores
