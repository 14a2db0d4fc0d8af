"""Writes a fitted pipeline's scores and sources where `spacy package` puts them in its card."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from spacy.util import load_meta

from ..errors import DataError
from ..training.pipeline import META_KEY
from ..training.recipe import Recipe
from .cells import Cell
from .report import markdown_table, read_cells, score_tables
from .subjects import SAVED

_UNSTATED = "Not stated"
_WORDNET = {
    "name": "WordNet 3.0",
    "url": "https://wordnet.princeton.edu/",
    "author": "Princeton University",
    "license": "WordNet 3.0 License",
}


def card_meta(pipeline: Path, results: Sequence[Path], licenses: dict[str, str]) -> dict[str, Any]:
    """Return the pipeline's meta, with notes for its card.

    licenses (dict): The licence of the 'lexicon' and of the 'corpus', if they are known.
    """
    meta = load_meta(pipeline / "meta.json")
    if META_KEY not in meta:
        raise DataError(
            f"{pipeline} was not written by `spacy-oov fit`. Name that command's output."
        )
    fitted, sources = meta[META_KEY], list(meta.get("sources") or ())
    sources = [each if isinstance(each, dict) else {"name": each} for each in sources]
    for kind in ("lexicon", "corpus"):
        if name := fitted.get(kind):
            source = _WORDNET if name == "wordnet" else {"name": name}
            sources.append(source | ({"license": licenses[kind]} if licenses.get(kind) else {}))
    base = f"The base pipeline, {meta['lang']}_{meta['name']}", meta.get("license") or _UNSTATED
    rows = [(each.get("name", ""), each.get("license") or _UNSTATED) for each in sources]
    rows = list(dict.fromkeys(rows))
    method = Recipe.from_text(fitted["config"], "meta.json").method.name
    notes = [
        "### Vectors for unknown words",
        f"The `oov_vectors` component imputes them by spacy_oov's `{method}` method. These "
        "scores are from `spacy-oov evaluate`, in which `zero` is spaCy without the component.",
        *score_tables([cell for path in results for cell in _own_cells(path)], "####"),
        "### Licences of the data",
        markdown_table(["Source", "Licence"], [base, *rows]),
    ]
    return meta | {
        "sources": sources,
        "notes": "\n\n".join([meta.get("notes", ""), *notes]).strip(),
    }


def _own_cells(path: Path) -> list[Cell]:
    cells = read_cells(path)
    if not any(cell.method == SAVED for cell in cells):
        raise DataError(
            f"{path} has no scores of a saved pipeline. Run `spacy-oov evaluate` with the "
            "pipeline's folder as its BASE."
        )
    # A user's own file of pairs is named by its path, which is no one else's business.
    return [cell._replace(task=Path(cell.task).name) for cell in cells]
