"""The saved form of a model: `model.json` beside one NumPy file for each array."""

import hashlib
import io
import json
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import StorageError, WriteError
from .types import State

#: Format 2 adds optional arrays to `fusion`, so format 1 is read as it is.
FORMAT = 2
_META = "model.json"


@contextmanager
def atomic(path: Path, *, overwrite: bool = False, marker: str = "") -> Iterator[Path]:
    """Yield a path to write a file or folder to, which becomes `path` on success.

    marker (str): For a folder, a file that an earlier output of this kind would hold.
    """
    check_free(path, overwrite, marker)
    path = path.resolve()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{path.name}.", dir=path.parent) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            yield new
            try:
                if path.is_dir():
                    path.replace(old)
                new.replace(path)
            finally:
                if old.exists() and not path.exists():
                    old.replace(path)
    except OSError as error:
        if isinstance(error, WriteError):
            raise
        raise WriteError(
            f"Cannot write {path} ({error}). Anything that was there is unchanged. Free some "
            "disk space, or choose a folder that you may write to, and run this again."
        ) from error


def check_free(path: Path, overwrite: bool = False, marker: str = "") -> None:
    """Refuse a path that holds anything unless asked, and a folder of other files always."""
    full_folder = path.is_dir() and any(path.iterdir())
    if not overwrite and (full_folder or path.is_file()):
        raise StorageError(f"{path} already exists. Choose another path, or pass --overwrite.")
    if full_folder and not (path / marker).is_file():
        raise StorageError(f"{path} is a folder of other files. Choose a new or empty one.")


def digest(*parts: Any) -> str:
    """Hash plain data, as far as its repr shows it."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def digest_files(path: Path | None) -> str:
    """Hash the content of a file, or of all files in a folder."""
    hashes = []
    for file in sorted([path, *path.rglob("*")]) if path else ():
        if file.is_file():
            with file.open("rb") as content:
                hashes.append(hashlib.file_digest(content, "sha256").hexdigest())
    return digest(hashes)


def to_disk(state: State, path: Path) -> None:
    with atomic(path, overwrite=True, marker=_META) as folder:
        folder.mkdir()
        for name, array in state.arrays.items():
            np.save(folder / f"{name}.npy", array, allow_pickle=False)
        (folder / _META).write_text(_describe(state), encoding="utf-8")


def from_disk(path: Path) -> State:
    """Map the arrays into memory, so that the processes of a machine share them."""
    with _reading(str(path)):
        meta = (path / _META).read_bytes()
        return _restore(meta, lambda name: np.load(path / f"{name}.npy", mmap_mode="r"))


def to_bytes(state: State) -> bytes:
    buffer = io.BytesIO()
    meta = np.frombuffer(_describe(state).encode(), np.uint8)
    np.savez(buffer, allow_pickle=False, **{_META: meta}, **state.arrays)
    return buffer.getvalue()


def from_bytes(data: bytes) -> State:
    with _reading("these bytes"), np.load(io.BytesIO(data)) as arrays:
        return _restore(arrays[_META].tobytes(), arrays.__getitem__)


def _summary(array: NDArray[Any]) -> dict[str, Any]:
    checksum = zlib.crc32(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    return {"dtype": array.dtype.str, "shape": list(array.shape), "crc32": checksum}


def _describe(state: State) -> str:
    arrays = {name: _summary(array) for name, array in state.arrays.items()}
    return json.dumps({"format": FORMAT, "settings": state.settings, "arrays": arrays}, indent=1)


def _restore(description: bytes, read: Callable[[str], NDArray[Any]]) -> State:
    meta = json.loads(description)
    if meta["format"] > FORMAT:
        raise StorageError(
            f"This oov_vectors model is in format {meta['format']}, and the installed "
            f"spacy_oov reads formats up to {FORMAT}. Upgrade spacy_oov to open it."
        )
    arrays = {name: np.asarray(read(name)) for name in meta["arrays"]}
    # The compiled loops trust the arrays, so a changed byte must not reach them.
    for name, array in arrays.items():
        if _summary(array) != meta["arrays"][name]:
            raise ValueError(f"the array '{name}' does not match its checksum")
    return State(arrays, meta["settings"])


@contextmanager
def _reading(source: str) -> Iterator[None]:
    try:
        yield
    except StorageError:
        raise
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise StorageError(
            f"The oov_vectors model in {source} is incomplete or damaged ({error}). Copy "
            "or save the pipeline again, or load it with exclude=['oov_vectors']."
        ) from error
