"""The folder of an evaluation's results, which a later run may update, and no one else's."""

import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..errors import StorageError
from ..outputs import atomic, check_apart, check_writable

RESULTS, REPORT, _CACHE = "results.json", "results.md", "cache"
_PLOTS = ("typos.png", "calibration.png", "drops.png")
#: A finished result, a fitted model or its checkpoint, or any of these half written.
_CACHED = re.compile(r"\.?(.+-)?[0-9a-f]{20}(\..+)?")


def open_output(
    output: Path, cache: Path | None, overwrite: bool, inputs: Iterable[Path | None]
) -> Path:
    """Make sure that a run replaces only what an earlier one wrote. RETURNS (Path): The cache."""
    cache, inputs = cache or output / _CACHE, list(inputs)
    for name in (RESULTS, REPORT, *_PLOTS):
        check_apart(output / name, inputs)
    check_apart(cache / RESULTS, inputs)
    for folder in (output, cache):
        check_writable(folder)
    earlier = _earlier_run(output)
    for path in filter(Path.exists, (output / name for name in (RESULTS, REPORT, *_PLOTS))):
        if earlier is None or not path.is_file():
            raise StorageError(
                f"{path} is not from an earlier evaluation, and is never replaced. Choose "
                "another folder, or move it."
            )
        # Format 2 did not list its files.
        written = earlier.get("files", {path.name: _digest(path.read_bytes())})
        if path.name != RESULTS and written.get(path.name) != _digest(path.read_bytes()):
            if overwrite and path.name in written:
                continue
            raise StorageError(
                f"{path} is not as the last evaluation left it. Move it or, if you edited it "
                "and it can go, pass --overwrite."
            )
    if earlier is None and not overwrite and not _is_unfinished(output):
        raise StorageError(
            f"{output} is a folder with other files in it. Choose a new one, or pass "
            "--overwrite to put the results beside them."
        )
    return cache


def write_output(output: Path, results: Mapping[str, Any], files: Mapping[str, bytes]) -> None:
    """Write results.json, which lists the other files so that they are known as ours."""
    earlier = (_earlier_run(output) or {}).get("files")
    if earlier is None:
        kept = filter(Path.is_file, (output / name for name in _PLOTS))
        earlier = {path.name: _digest(path.read_bytes()) for path in kept}
    listed = earlier | {name: _digest(content) for name, content in files.items()}
    text = json.dumps({**results, "files": listed}, indent=1)
    for name, content in {RESULTS: text.encode(), **files}.items():
        with atomic(output / name, overwrite=True) as path:
            path.write_bytes(content)


def _digest(content: bytes) -> str:
    """Git and editors change line ends, which is no edit."""
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:20]


def _earlier_run(output: Path) -> dict[str, Any] | None:
    try:
        found = json.loads((output / RESULTS).read_bytes())
    except OSError, ValueError:
        return None
    return found if isinstance(found, dict) and {"about", "cells"} <= found.keys() else None


def _is_unfinished(output: Path) -> bool:
    """Whether the folder is new, or has only the cache of a run that was stopped."""
    others = [path for path in output.glob("*") if path.name != _CACHE or not path.is_dir()]
    return not others and all(_CACHED.fullmatch(path.name) for path in output.glob(f"{_CACHE}/*"))
