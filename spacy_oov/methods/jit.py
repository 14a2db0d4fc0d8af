"""Numba settings for the compiled loops, and what they need of memory."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba import extending
from numba.core import cgutils, types
from numpy.typing import NDArray

from ..memory import CACHE_LINE, aligned
from .jit_cache import keep_compiled
from .jit_linking import ForLinking

# Casts for use in compiled code, where they give plain machine numbers. Numba compiles
# a helper again for each constant that it is called with, unless that is cast too.
i64 = cast(Callable[[Any], int], np.int64)
f32 = cast(Callable[[Any], float], np.float32)
intrinsic = cast(Callable[[Callable[..., Any]], Callable[..., Any]], extending.intrinsic)

# The loops allocate nothing, so they can do without Numba's reference counting,
# which would otherwise take much of both the compile time and the run time.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "fastmath": {"reassoc", "contract", "nsz", "arcp"},
    "no_cfunc_wrapper": True,
}


def kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only Python calls. The machine code is cached on disk."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    keep_compiled(compiled)
    return cast(Function, compiled)


def pinned_kernel(function: Callable[..., Any]) -> Callable[..., Any]:
    """Compile a kernel that takes Pinned tuples, and is always given the same types.

    Only its first call looks at them, since that takes longer than the rest of a call does.
    """
    dispatcher: Any = kernel(function)
    compiled: list[Callable[..., Any]] = []

    def run(*args: Any) -> Any:
        if not compiled:
            compiled.append(dispatcher.compile(tuple(map(numba.typeof, args))))
        return compiled[0](*args)

    return run


def as_kernel[Function: Callable[..., Any]](function: Function) -> Function:
    """Let Python call a helper too. It is compiled for that only if it is called."""
    return cast(Function, kernel(cast(Any, function).py_func))


def helper[Function: Callable[..., Any]](function: Function) -> Function:
    """Compile a function that only kernels call."""
    options: dict[str, Any] = {
        "no_cpython_wrapper": True,
        "forceinline": True,
        "pipeline_class": ForLinking,
        **_OPTIONS,
    }
    return cast(Function, numba.njit(**options)(function))


def frozen(array: NDArray[Any]) -> NDArray[Any]:
    """Make a built array look like a mapped one: read-only, and aligned to a cache line.

    Numba then compiles once for both, and a record or bucket costs one cache miss, not two.
    """
    view = np.ascontiguousarray(array).view(np.ndarray)
    if view.ctypes.data % CACHE_LINE:
        view = aligned(view.shape, view.dtype)
        view[...] = array
    view.flags.writeable = False
    return view


@intrinsic
def prefetch(typing: Any, matrix: Any, row: Any, column: Any) -> Any:
    """Start loading matrix[row, column], or vector[row], so that many cache misses overlap."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        array = context.make_array(matrix)(context, builder, args[0])
        index = [
            context.cast(builder, value, kind, types.intp)
            for value, kind in zip(args[1:], signature.args[1:], strict=True)
        ][: matrix.ndim]
        item = cgutils.get_item_pointer(context, builder, matrix, array, index)
        int32, pointer = ir.IntType(32), cgutils.voidptr_t
        call = ir.FunctionType(ir.VoidType(), [pointer, int32, int32, int32])
        function = cgutils.get_or_insert_function(builder.module, call, "llvm.prefetch.p0")
        builder.call(function, [builder.bitcast(item, pointer), *map(int32, (0, 3, 1))])

    return types.void(matrix, row, column), generate
