"""Fetches and verifies a project's assets.

`spacy project assets` keeps a file whose checksum is wrong, and exits with success.
"""

import hashlib
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm
from weasel.util import download_file, load_project_config

from ..errors import DataError
from ..storage import atomic
from .benchmarks import CONLL_NOTICE

Asset = Mapping[str, Any]


def project_assets(project: Path, extra: Sequence[str] = ()) -> list[Asset]:
    """List the assets, with those marked 'extra' only if `extra` names their paths."""
    wanted = {Path(name) for name in extra}
    return [
        asset
        for asset in load_project_config(project)["assets"]
        if not asset.get("extra") or Path(asset["dest"]) in wanted
    ]


def fetch_assets(project: Path, assets: list[Asset], source: Path | None = None) -> list[str]:
    """Get the assets that are missing, and check every one.

    source (Path): A folder laid out like assets/, to copy from in place of downloading.
    RETURNS (list): Notices about files that the user must supply.
    """
    notices = set()
    for asset in tqdm(assets, desc="Assets", disable=None):
        path = project / asset["dest"]
        local = source and source / Path(asset["dest"]).relative_to("assets")
        if path.exists():
            _verify(asset, path, path)
        elif not asset.get("url") and not (local and local.exists()):
            notices.add(f"{CONLL_NOTICE} in {path.parent}.")
        else:
            with atomic(path) as new:
                _fetch(local or asset["url"], new)
                _verify(asset, new, local or asset["url"])
    return sorted(notices)


def _fetch(source: Path | str, path: Path) -> None:
    try:
        if isinstance(source, Path):
            shutil.copyfile(source, path)
        else:
            download_file(source, path)
    except Exception as error:  # weasel passes on whatever its HTTP client raises
        raise DataError(
            f"Cannot get {source} ({error}). Check the connection, or set vars.assets_from "
            "to a folder that holds the assets."
        ) from error


def _verify(asset: Asset, path: Path, origin: Path | str) -> None:
    if expected := asset.get("checksum"):
        with path.open("rb") as file:
            found = hashlib.file_digest(file, "md5").hexdigest()
        if found != expected:
            raise DataError(
                f"{origin} is truncated or corrupt: its MD5 is {found}, not {expected}. "
                "Delete or replace it, and run this step again."
            )
