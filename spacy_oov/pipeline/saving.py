"""What the commands that write a pipeline do to its folder and its meta."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.util import load_config

from .. import storage
from ..io.base import base_path
from ..outputs import atomic, check_output

#: The entry in a pipeline's meta.json that says how it was fitted.
META_KEY = "spacy_oov"
AUTHOR_FIELDS = ("author", "email", "url")
#: What spaCy saves: of a pipeline, and of each of its own kinds of component.
_PIPELINE_FILES = (
    "config.cfg", "meta.json", "tokenizer", "vocab/strings.json", "vocab/vectors",
    "vocab/key2row", "vocab/lookups.bin", "vocab/vectors.cfg",
)  # fmt: skip
_COMPONENT_FILES = (
    "cfg", "model", "moves", "patterns", "patterns.jsonl", "trees", "lookups/lookups.bin",
    "kb/contents", "kb/strings.json", "pkuseg_model", "pkuseg_processors",
)  # fmt: skip


def check_pipeline_output(
    output: Path, overwrite: bool, base: str, inputs: Iterable[Path | None]
) -> None:
    own = partial(_own_files, base_path(base))
    check_output(output, overwrite=overwrite, own=own, inputs=inputs)


def write_pipeline(nlp: Language, output: Path, overwrite: bool) -> None:
    nlp.meta.update(credit_base(nlp.meta))
    with atomic(output, overwrite=overwrite, own=partial(_own_files, nlp.path)) as folder:
        nlp.to_disk(folder)


def credit_base(meta: dict[str, Any]) -> dict[str, Any]:
    """Return the changes that make the base's author a source, and not the author of this."""
    sources = list(meta.get("sources") or ())
    if meta.get("author"):
        credit = {name: meta.get(name, "") for name in ("author", "url", "license")}
        sources.append({"name": f"{meta['lang']}_{meta['name']}", **credit})
    return dict.fromkeys(AUTHOR_FIELDS, "") | {"sources": sources}


def _own_files(base: Path | None, folder: Path) -> set[str]:
    """Name the files that the pipeline in a folder would have saved.

    base (Path): A pipeline with the same components, which shows what a custom one saves.
    """
    try:
        parts = [*load_config(folder / "config.cfg")["nlp"]["pipeline"], "tokenizer"]
    except OSError, ValueError, KeyError, TypeError:
        return set()
    if not (folder / "meta.json").is_file() or not (folder / "vocab").is_dir():
        return set()
    if base and not (base / "config.cfg").exists():
        # An installed pipeline is one folder down.
        base = next((config.parent for config in base.glob("*/config.cfg")), None)
    own = set(_PIPELINE_FILES)
    for part in parts:
        own.update(
            f"{part}/{name}" for name in (*_COMPONENT_FILES, *storage.own_files(folder / part))
        )
        own.add(f"{part}.json")  # as the sentencizer saves
        if base:
            files = filter(
                Path.is_file, [base / part, *base.glob(f"{part}.*"), *(base / part).rglob("*")]
            )
            own.update(file.relative_to(base).as_posix() for file in files)
    return own
