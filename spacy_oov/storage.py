"""The saved form of a model: `model.json` beside one NumPy file for each array."""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import StorageError
from .memory import aligned
from .outputs import atomic
from .types import FORMAT, State

_META = "model.json"


def digest(*parts: Any) -> str:
    """Hash plain data, as far as its repr shows it."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def digest_files(paths: Iterable[Path]) -> str:
    """Hash the content of files."""
    hashes = []
    for path in paths:
        with path.open("rb") as content:
            hashes.append(hashlib.file_digest(content, "sha256").hexdigest())
    return digest(hashes)


def digest_state(state: State) -> str:
    return digest(_manifest(state))


def own_files(folder: Path) -> list[str]:
    """Name the files of the model that is saved in a folder, if one is."""
    try:
        return [_META, *(f"{name}.npy" for name in _read_manifest(folder)["arrays"])]
    except OSError, ValueError, KeyError, TypeError:
        return []


def to_disk(state: State, path: Path, *, overwrite: bool = True) -> None:
    with atomic(path, overwrite=overwrite, own=own_files) as folder:
        folder.mkdir()
        for name, array in state.arrays.items():
            np.save(folder / f"{name}.npy", array, allow_pickle=False)
        (folder / _META).write_text(_manifest(state), encoding="utf-8")


def from_disk(path: Path, *, mapped: bool = False) -> State:
    """mapped (bool): Map the files into memory, so that they must then stay as they are."""
    with _reading(str(path)):
        read = partial(np.load, mmap_mode="c") if mapped else _read_aligned
        return _restore(_read_manifest(path), lambda name: read(path / f"{name}.npy"))


def _read_aligned(path: Path) -> NDArray[Any]:
    """As `np.load` does, but to where the compiled loops need no second copy."""
    with path.open("rb") as file:
        np.lib.format.read_magic(file)
        shape, is_transposed, dtype = np.lib.format.read_array_header_1_0(file)
        array = aligned(shape[::-1] if is_transposed else shape, dtype)
        if file.readinto(array.reshape(-1).view(np.uint8).data) < array.nbytes:
            raise EOFError(f"{path.name} ends early")
    return array.T if is_transposed else array


def to_bytes(state: State) -> bytes:
    buffer = io.BytesIO()
    arrays: dict[str, Any] = {_META: np.frombuffer(_manifest(state).encode(), np.uint8)}
    arrays |= state.arrays
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def from_bytes(data: bytes) -> State:
    with _reading("these bytes"), np.load(io.BytesIO(data)) as arrays:
        return _restore(json.loads(arrays[_META].tobytes()), arrays.__getitem__)


def _summary(array: NDArray[Any]) -> dict[str, Any]:
    checksum = zlib.crc32(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
    return {"dtype": array.dtype.str, "shape": list(array.shape), "crc32": checksum}


def _manifest(state: State) -> str:
    arrays = {name: _summary(array) for name, array in state.arrays.items()}
    manifest = {"format": state.format, "settings": state.settings, "arrays": arrays}
    return json.dumps(manifest, indent=1)


def _read_manifest(folder: Path) -> Any:
    return json.loads((folder / _META).read_bytes())


def _restore(manifest: Any, read: Callable[[str], NDArray[Any]]) -> State:
    if manifest["format"] > FORMAT:
        raise StorageError(
            f"This oov_vectors model is in format {manifest['format']}, and the installed "
            f"spacy_oov reads formats up to {FORMAT}. Upgrade spacy_oov to open it."
        )
    arrays = {name: np.asarray(read(name)) for name in manifest["arrays"]}
    # The compiled loops trust the arrays, so a changed byte must not reach them.
    for name, array in arrays.items():
        if _summary(array) != manifest["arrays"][name]:
            raise ValueError(f"the array '{name}' does not match its checksum")
    return State(arrays, manifest["settings"], manifest["format"])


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
