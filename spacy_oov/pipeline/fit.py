"""Writes a pipeline that holds a fitted method."""

import shutil
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from spacy.language import Language
from spacy.util import load_meta

from ..errors import require
from ..io.corpus import private_tokenizer
from ..methods.data.resources import Sources
from ..methods.registry import NEURAL_NEEDS, TRANSFORMERS
from ..methods.training.recipe import Recipe
from ..storage import digest, digest_state
from ..table import Table
from .component import OOVVectors
from .glossary import define_terms
from .listing import find_component
from .saving import META_KEY, write_pipeline

if TYPE_CHECKING:
    from ..methods.training.fit import Fit

SOURCES = ("lexicon", "corpus")


class StageScores(NamedTuple):
    #: On held-out words, after each epoch. Higher is better.
    scores: list[float]
    #: Whether they are losses, negated, and not cosines.
    are_losses: bool


class Outcome(NamedTuple):
    stages: dict[str, StageScores]
    #: What a method that also works unfitted found, and kept, for each kind of word.
    kinds: dict[str, dict[str, Any]]
    #: How many terms the pipeline defines, and which of the lexicon's have rows.
    defined: int
    replaced: list[str]


def plan_fit(recipe: Recipe, sources: Sources, gpu_id: int) -> "Fit":
    """Check a config against its sources. This imports torch."""
    require("train", "torch", "scipy", "tokenizers", "rapidfuzz")
    from ..methods.training.fit import Fit

    return Fit(recipe, sources, gpu_id)


def inputs_key(sources: Sources, table: Table, reads: Collection[str] = SOURCES) -> str:
    """Identify a table, and those of the 'lexicon' and the 'corpus' that are read."""
    return digest(
        version("spacy_oov"),
        sources.base_digest,
        table.fingerprint(table.entries.keys),
        len(table.key2row),
        "lexicon" in reads and sources.lexicon_digest,
        "corpus" in reads and sources.corpus_digest,
    )


def fit_key(
    recipe: Recipe, sources: Sources, table: Table, reads: Collection[str] = SOURCES
) -> str:
    """Identify a fit by all that goes into it."""
    earlier = recipe.earlier and digest_state(recipe.earlier)
    return digest(recipe.config.to_str(), earlier, inputs_key(sources, table, reads))


def is_fitted_from(output: Path, recipe: Recipe, sources: Sources) -> bool:
    """Whether a folder has the pipeline that these would give."""
    meta = load_meta(output / "meta.json") if (output / "meta.json").is_file() else {}
    recipe = keeping_settings(recipe, find_component(sources.nlp))
    return bool(meta.get(META_KEY, {}).get("inputs") == fit_key(recipe, sources, sources.table))


def keeping_settings(recipe: Recipe, oov: OOVVectors | None) -> Recipe:
    """Carry over what a user has set for this method in a pipeline, such as a scorer."""
    if oov and oov.method.name == recipe.method.name and oov.method.settings:
        return recipe._replace(earlier=oov.imputer.to_state())
    return recipe


def forget_fit(nlp: Language) -> None:
    """Take out what an earlier fit added to a pipeline, other than the component."""
    meta = nlp.meta
    earlier = meta.pop(META_KEY, None)
    if earlier is None:
        return
    # Formats 1 and 2 did not list what was added.
    reads_transformer = "transformer = " in earlier["config"] and "transformer" in nlp.disabled
    for name in earlier.get("components", ["transformer"] * reads_transformer):
        if name in nlp.component_names:
            nlp.remove_pipe(name)
    dropped = earlier.get("requirements", NEURAL_NEEDS.values())
    meta["requirements"] = [name for name in meta.get("requirements", []) if name not in dropped]


def fit_pipeline(
    recipe: Recipe, sources: Sources, output: Path, *, gpu_id: int = -1, overwrite: bool = False
) -> Outcome:
    """Write the base pipeline with oov_vectors in it, and return the held-out scores."""
    nlp = sources.nlp
    recipe = keeping_settings(recipe, find_component(nlp))
    fit = plan_fit(recipe, sources, gpu_id)
    if "lexicon" in fit.reads:
        sources.lexicon  # noqa: B018  (a fault in it is found before the first stage)
    forget_fit(nlp)
    defined = old.glossary.terms if (old := find_component(nlp)) else {}
    oov, before = _replace_component(recipe, sources), nlp.component_names
    key = fit_key(recipe, sources, sources.table)
    checkpoint = output.resolve().with_name(f"{output.resolve().name}.checkpoint-{key[:8]}")
    model, scores = fit.run(sources.table, checkpoint)
    oov.from_state(recipe.method.save(sources.table, model))
    oov.keep_terms(defined)
    source = sources.lexicon_source
    replaced = _define_lexicon(oov, sources) if source and source.path else []
    # `spacy package` requires this package, but knows nothing of its extras.
    required = nlp.meta.get("requirements", [])
    needed = [each for each in recipe.method.requirements.values() if each not in required]
    nlp.meta["requirements"] = [*required, *needed]
    nlp.meta[META_KEY] = {
        "config": recipe.config.to_str(),
        "inputs": key,
        "held_out": scores,
        "components": [name for name in nlp.component_names if name not in before],
        "requirements": needed,
    } | {kind: _public_name(kind, sources) for kind in sorted(fit.reads)}
    write_pipeline(nlp, output, overwrite)
    shutil.rmtree(checkpoint, ignore_errors=True)
    stages = {name: StageScores(scores[name], s.scored_by_loss()) for name, s in fit.stages.items()}
    kinds = model.to_state().settings.get("kinds", {})
    return Outcome(stages, kinds, len(oov.glossary.terms), replaced)


def _define_lexicon(oov: OOVVectors, sources: Sources) -> list[str]:
    """Define the terms of a lexicon that is a glossary. Return those whose rows that replaces."""
    lexicon = sources.lexicon
    known = dict(zip(lexicon.meanings, oov.table.find(lexicon.meanings) >= 0, strict=True))
    meanings = {
        term: texts
        for term, texts in lexicon.meanings.items()
        if lexicon.replaces_rows or (" " not in term and (not known[term] or _is_short_form(term)))
    }
    defined = define_terms(oov.table, private_tokenizer(sources.nlp), meanings, oov.lookup.impute)
    oov.keep_terms(defined)
    return [term for term in defined if known[term]]


def _is_short_form(term: str) -> bool:
    return sum(char.isupper() or char.isdigit() for char in term) > 1


def _replace_component(recipe: Recipe, sources: Sources) -> OOVVectors:
    nlp = sources.nlp
    settings: dict[str, Any] = {}
    if old := find_component(nlp):
        settings = dict(nlp.get_pipe_config(old.name))
        del settings["factory"]
        nlp.remove_pipe(old.name)
    if recipe.earlier is None:
        settings["method"] = recipe.method.registered
    # A method that reads a transformer's states must come after the transformer.
    reads = recipe.config["model"].get("transformer")
    before = [n for n in nlp.pipe_names if reads and nlp.get_pipe_meta(n).factory in TRANSFORMERS]
    place: dict[str, Any] = {"after": before[0]} if before else {"first": True}
    return cast(OOVVectors, nlp.add_pipe("oov_vectors", config=settings, **place))


def _public_name(kind: str, sources: Sources) -> str:
    """Name a public wordnet. What users call their files is no one else's business."""
    source = sources.lexicon_source
    return source.name if kind == "lexicon" and source and source.path is None else ""
