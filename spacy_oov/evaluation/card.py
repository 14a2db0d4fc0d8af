"""Writes a fitted pipeline's scores and sources where `spacy package` puts them in its card."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from spacy.util import load_meta

from ..errors import DataError
from ..methods.training.recipe import Recipe
from ..pipeline.saving import META_KEY, credit_base
from .benchmarks import SIMILARITY
from .report import markdown_table, read_results, score_tables
from .results import Result
from .under_test import SAVED

_UNSTATED = "Not stated"
_WORDNET = {
    "name": "WordNet 3.0",
    "url": "https://wordnet.princeton.edu/",
    "author": "Princeton University",
    "license": "WordNet 3.0 License",
}


class Credit(NamedTuple):
    """What the user says of the lexicon or the corpus."""

    name: str = ""
    license: str = ""


def card_meta(
    pipeline: Path, files: Sequence[Path], credits: Mapping[str, Credit], author: Mapping[str, str]
) -> dict[str, Any]:
    """Return the pipeline's meta, with notes for its card.

    files (list): The results of evaluating it.
    credits (dict): For the 'lexicon' and the 'corpus'.
    author (dict): The package's 'author', 'email' and 'url'.
    """
    meta = load_meta(pipeline / "meta.json") if (pipeline / "meta.json").is_file() else {}
    if META_KEY not in meta:
        raise DataError(
            f"{pipeline} was not written by `spacy-oov fit`. Name that command's output."
        )
    fitted = meta[META_KEY]
    if "components" not in fitted:
        # Format 2 kept the base's author, and the names of the user's files.
        meta |= credit_base(meta)
        fitted |= {kind: "" for kind in credits if fitted.get(kind, "wordnet") != "wordnet"}
    sources = [
        each if isinstance(each, dict) else {"name": each} for each in meta.get("sources", ())
    ]
    for kind, credit in credits.items():
        if kind in fitted:
            name = credit.name or fitted[kind] or f"The author's own {kind}"
            source = _WORDNET if fitted[kind] == "wordnet" else {"name": name}
            sources.append(source | ({"license": credit.license} if credit.license else {}))
    base = f"The base pipeline, {meta['lang']}_{meta['name']}", meta.get("license") or _UNSTATED
    rows = [(each.get("name", ""), each.get("license") or _UNSTATED) for each in sources]
    rows = [row for row in dict.fromkeys(rows) if row[0] != f"{meta['lang']}_{meta['name']}"]
    method = Recipe.from_text(fitted["config"], "meta.json").method.name
    notes = [
        "### Vectors for unknown words",
        f"The `oov_vectors` component imputes them by spacy_oov's `{method}` method. These "
        "scores are from `spacy-oov evaluate`, in which `zero` is spaCy without the component.",
        *score_tables([result for path in files for result in _own_results(path)], "####"),
        "### Licences of the data",
        markdown_table(["Source", "Licence"], [base, *rows]),
    ]
    return meta | {
        **{field: value for field, value in author.items() if value},
        "sources": sources,
        "notes": "\n\n".join([meta.get("notes", ""), *notes]).strip(),
    }


def _own_results(path: Path) -> list[Result]:
    results = read_results(path)
    if not any(result.method == SAVED for result in results):
        raise DataError(
            f"{path} has no scores of a saved pipeline. Run `spacy-oov evaluate` with the "
            "pipeline's folder as its BASE."
        )
    # A user's own file of pairs is named by its path, which is no one else's business.
    own = (r.task for r in results if r.section.startswith("Word sim") and r.task not in SIMILARITY)
    names = {task: f"own pairs {n}" for n, task in enumerate(dict.fromkeys(own), 1)}
    return [result._replace(task=names.get(result.task, result.task)) for result in results]
