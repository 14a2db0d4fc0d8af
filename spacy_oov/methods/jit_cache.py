"""Keeps compiled kernels and constant arrays on disk, under a digest of their sources.

Numba's own cache knows only a kernel's file, and so misses a changed helper or constant.
"""

import inspect
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
from numba.core import caching
from numpy.typing import NDArray

from ..errors import StorageError
from ..outputs import atomic
from ..storage import digest, digest_files
from .jit_linking import keep_only_names

_PACKAGE = Path(__file__).parents[1]
#: The parts of the package that no kernel may import.
_ABOVE = ("pipeline", "evaluation", "cli")


@cache
def _digest_sources(own_file: Path | None) -> str:
    files = sorted(_PACKAGE.rglob("*.py"))
    below = [file for file in files if file.relative_to(_PACKAGE).parts[0] not in _ABOVE]
    return digest_files([*below, own_file] if own_file else below)


class _AnyPlace:
    """Numba passes over a folder that it cannot write to, though it could read from it."""

    def ensure_cache_path(self) -> None:
        pass

    def get_source_stamp(self) -> str:
        """A file's time says nothing that the digest does not, and an image's layers round it."""
        return ""


class _KeyedBySources(caching.CompileResultCacheImpl):
    def __init__(self, function: Callable[..., Any]) -> None:
        file = Path(inspect.getfile(function))
        self._digest = _digest_sources(None if file.is_relative_to(_PACKAGE) else file)
        super().__init__(function)

    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        """With the digest in its name, another release's file is never even opened."""
        return str(super().get_filename_base(f"{fullname}-{self._digest}", abiflags))


def _cache_in(locator: type) -> type:
    places = {"_locator_classes": [type(locator.__name__, (_AnyPlace, locator), {})]}
    keyed = type("Keyed", (_KeyedBySources,), places)
    return type("Cache", (caching.FunctionCache,), {"_impl_class": keyed})


#: Numba's places, in order: NUMBA_CACHE_DIR if it is set, beside the source, and the user's own.
_PLACES = list(map(_cache_in, caching.CompileResultCacheImpl._locator_classes[:3]))


def _places(function: Callable[..., Any]) -> Iterator[Any]:
    for place in _PLACES:
        with suppress(RuntimeError):
            yield place(function)


class _Cache(caching.NullCache):
    """Reads from the first place that has a kernel, and writes to the first that allows it."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # Numba's public call first imports all that it can compile, which is slow and not needed.
        for place in _places(self._function):
            with suppress(OSError):
                if (found := place._load_overload(sig, target_context)) is not None:
                    return found
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        keep_only_names(data.library)
        for place in _places(self._function):
            with suppress(OSError):  # a full disk costs only the next start's time
                Path(place.cache_path).mkdir(parents=True, exist_ok=True)
                place.save_overload(sig, data)
                return


def keep_compiled(dispatcher: Any) -> None:
    """Cache a kernel on disk. It runs even if nothing can be written."""
    dispatcher._cache = _Cache(dispatcher.py_func)


def kept_array(make: Callable[[str], NDArray[Any]], key: str, package: str) -> NDArray[Any]:
    """Cache, where kernels are, an array that is made from nothing but a package's data."""
    name = f"{make.__name__}-{digest(_digest_sources(None), version(package), key)}.nba"
    paths = [Path(place.cache_path, name) for place in _places(make)]
    for path in paths:
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path))
    array = make(key)
    for path in paths:
        with suppress(OSError, StorageError):
            with atomic(path, overwrite=True) as new, new.open("wb") as file:
                np.save(file, array)
            break
    return array
