"""Keeps each finished result on disk, so that a long run can resume."""

import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import StorageError
from ..outputs import atomic
from ..storage import digest
from .task import Scores


class Result(NamedTuple):
    """One method's scores on one task, with one seed."""

    section: str
    method: str
    task: str
    drop: int | None
    seed: int
    scores: Scores


def cached_scores(cache: Path, key: Any, compute: Callable[[], Scores]) -> Scores:
    path = cache / f"{digest(version('spacy_oov'), key)}.json"
    if not path.exists():
        scores = compute()
        with atomic(path, overwrite=True) as new:
            new.write_text(json.dumps(scores), encoding="utf-8")
    try:
        return dict(json.loads(path.read_bytes()))
    except ValueError as error:
        raise StorageError(f"The saved result {path} is damaged. Delete it.") from error
