"""Writes outputs whole or not at all, and never over an input or a file of the user's."""

import os
import tempfile
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import StorageError, WriteError

#: Names the files, by their paths within a folder, that an earlier output there would hold.
OwnFiles = Callable[[Path], Collection[str]]


def no_files(folder: Path) -> Collection[str]:
    return ()


def check_output(
    path: Path,
    *,
    overwrite: bool = False,
    own: OwnFiles = no_files,
    inputs: Iterable[Path | None] = (),
) -> None:
    """Refuse, before any work is done, an output that could not or must not be written.

    overwrite (bool): Allow replacing a file, or a folder that holds only `own` files.
    """
    check_apart(path, inputs)
    check_writable(path.resolve().parent)
    if path.exists() and not (path.is_dir() or path.is_file()):
        raise StorageError(f"{path} is neither a file nor a folder. Choose another path.")
    if path.is_file() or (path.is_dir() and any(path.iterdir())):
        if path.is_dir() and (other := _other_file(path, own(path))):
            raise StorageError(
                f"{path} is a folder with other files in it, such as {other}, which are never "
                "deleted. Choose a new or empty folder, or move them out."
            )
        if not overwrite:
            raise StorageError(f"{path} already exists. Choose another path, or pass --overwrite.")


def check_apart(output: Path, inputs: Iterable[Path | None]) -> None:
    """Refuse an output that is an input, holds one, or lies in a folder that is read."""
    for source in filter(None, inputs):
        if _is_within(source, output):
            raise StorageError(
                f"Writing {output} would replace {source}, which this command reads. Choose "
                "another path for the output."
            )
        if _is_within(output, source):
            raise StorageError(
                f"The output {output} is inside {source}, which this command reads. Choose a "
                "path outside it."
            )


def check_writable(folder: Path) -> None:
    """Refuse a folder that cannot be written to, or made."""
    nearest = next(each for each in (folder, *folder.resolve().parents) if each.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        raise WriteError(
            f"Cannot write in {folder}, since {nearest} is not a folder that you may write "
            "to. Choose another path."
        )


@contextmanager
def atomic(path: Path, *, overwrite: bool = False, own: OwnFiles = no_files) -> Iterator[Path]:
    """Yield a path to write a file or folder to, which becomes `path` on success."""
    check_output(path, overwrite=overwrite, own=own)
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            yield new
            # The work may have been long enough for a file to arrive.
            check_output(path, overwrite=overwrite, own=own)
            try:
                if overwrite and (path.is_dir() or (path.exists() and new.is_dir())):
                    path.replace(old)
                elif path.is_dir():
                    path.rmdir()
                new.replace(path)
            finally:
                if old.exists() and not path.exists():
                    old.replace(path)
    except WriteError:
        raise
    except OSError as error:
        raise WriteError(
            f"Cannot write {path} ({error}). Anything that was there is unchanged. Free some "
            "disk space, or choose a folder that you may write to, and run this again."
        ) from error


def _is_within(path: Path, other: Path) -> bool:
    path = path.resolve()
    return other.exists() and any(p.exists() and p.samefile(other) for p in (path, *path.parents))


def _other_file(folder: Path, own: Collection[str]) -> str | None:
    """Return the first file, link or folder that is not an earlier output's."""
    folders = {parent.as_posix() for name in own for parent in Path(name).parents}
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or name not in (folders if path.is_dir() else own):
            return name
    return None
