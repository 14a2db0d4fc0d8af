"""Keeps compiled kernels on disk, under a digest of the sources that go into them.

Numba's own cache knows only a kernel's file, and so misses a changed helper or constant.
"""

import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from numba.core import caching

from ..storage import digest_files

_PACKAGE = Path(__file__).parents[1]
#: The parts of the package that no kernel may import.
_ABOVE = ("pipeline", "evaluation", "cli")


@cache
def _digest_sources(own_file: Path | None) -> str:
    files = sorted(_PACKAGE.rglob("*.py"))
    below = [file for file in files if file.relative_to(_PACKAGE).parts[0] not in _ABOVE]
    return digest_files([*below, own_file] if own_file else below)


class _KeyedBySources(caching.CompileResultCacheImpl):
    def __init__(self, function: Callable[..., Any]) -> None:
        file = Path(inspect.getfile(function))
        self._digest = _digest_sources(None if file.is_relative_to(_PACKAGE) else file)
        super().__init__(function)

    def get_filename_base(self, fullname: str, abiflags: str) -> str:
        """With the digest in its name, another release's file is never even opened."""
        return str(super().get_filename_base(f"{fullname}-{self._digest}", abiflags))


class _Cache(caching.FunctionCache):
    _impl_class = _KeyedBySources

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Numba would first import all that it can compile, which machine code does not need."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # a full disk costs only the next start's time
            super().save_overload(sig, data)


def keep_compiled(dispatcher: Any) -> None:
    """Cache a kernel if any of Numba's places can be written to. It runs either way."""
    with suppress(RuntimeError, OSError):
        dispatcher._cache = _Cache(dispatcher.py_func)
