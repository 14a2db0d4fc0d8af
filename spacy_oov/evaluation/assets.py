"""Fetches and verifies a project's assets.

`spacy project assets` keeps a file whose checksum is wrong, and exits with success.
"""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import SubprocessError
from typing import Any

import pooch
from tqdm import tqdm
from weasel.util import get_checksum, git_checkout, load_project_config

from ..errors import DataError
from ..outputs import atomic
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
    pooch.get_logger().setLevel("WARNING")
    for asset in tqdm(assets, desc="Assets", disable=None):
        path = project / asset["dest"]
        local = source and source / Path(asset["dest"]).relative_to("assets")
        if path.exists():
            _verify(asset, path, path)
        elif not (asset.get("url") or asset.get("git") or (local and local.exists())):
            notices.add(f"{CONLL_NOTICE} in {path.parent}.")
        else:
            with atomic(path) as new:
                _fetch(asset, local, new)
    return sorted(notices)


def _fetch(asset: Asset, local: Path | None, path: Path) -> None:
    git, checksum = asset.get("git"), asset.get("checksum")
    origin = local or (git["repo"] if git else asset["url"])
    try:
        if local and local.is_dir():
            path.mkdir()  # copytree would also copy the permissions of a read-only source
            for file in local.iterdir():
                shutil.copyfile(file, path / file.name)
        elif local:
            shutil.copyfile(local, path)
        elif git:
            git_checkout(git["repo"], git["path"], path, branch=git["branch"])
        else:
            pooch.retrieve(origin, checksum and f"md5:{checksum}", path.name, path.parent)
            return
    except ValueError as error:
        raise DataError(f"{origin} is truncated or corrupt. {error}") from error
    except (OSError, SubprocessError) as error:
        raise DataError(
            f"Cannot get {origin} ({error}). Check the connection, or set vars.assets_from "
            "to a folder that holds the assets."
        ) from error
    _verify(asset, path, origin)


def _verify(asset: Asset, path: Path, origin: Path | str) -> None:
    if (expected := asset.get("checksum")) and (found := get_checksum(path)) != expected:
        raise DataError(
            f"{origin} is truncated or corrupt: its MD5 is {found}, not {expected}. "
            "Delete or replace it, and run this step again."
        )
