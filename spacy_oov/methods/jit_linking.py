"""Compiles a helper only as far as the kernels that inline it need.

Numba would optimise each helper and make machine code of it, and then do both again in each of
its callers. That is nearly half of the time that the first use after installing takes.
"""

from typing import Any

from llvmlite import binding, ir
from numba.core import codegen, compiler


class _NoEngine:
    def __init__(self, real: Any) -> None:
        self._real = real

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def set_env(self, name: str, environment: Any) -> None:
        """Only Python objects need an environment, and a helper has none."""


class _Unfinished(codegen.JITCodeLibrary):
    @property
    def codegen(self) -> Any:
        return _NoEngine(self._codegen)

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        self._ensure_finalized()
        return 0


class ForLinking(compiler.Compiler):
    def __init__(self, typing: Any, target: Any, library: Any, *rest: Any) -> None:
        super().__init__(typing, target, _Unfinished(target.codegen(), "helper"), *rest)


def keep_only_names(library: Any) -> None:
    """Drop the code that others could inline a kernel from, which is most of its memory."""
    whole, names = library._final_module, ir.Module()
    for value in (*whole.functions, *whole.global_variables):
        if value.name and not value.is_declaration:
            ir.GlobalVariable(names, ir.IntType(8), value.name).initializer = ir.IntType(8)(0)
    library._shared_module = binding.parse_assembly(str(names))
