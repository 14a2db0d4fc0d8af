"""Hands a kernel many arrays as one pointer.

Numba checks and unpacks each array of each call, which takes longer than imputing a word does.
"""

from typing import Any

import numba
import numpy as np
from numba.core import types
from numba.extending import NativeValue, models, register_model, unbox


class Pinned[Arrays: tuple[Any, ...]]:
    """A named tuple of arrays, or of further tuples. A kernel receives it as that tuple."""

    __slots__ = ("_address", "_numba_type_", "_words", "value")

    def __init__(self, value: Arrays) -> None:
        self.value, self._words = value, np.array(_lay_out(value), np.intp)
        self._address = self._words.ctypes.data
        self._numba_type_ = _PinnedType(list(map(numba.typeof, value)), type(value))


def _lay_out(value: Any) -> list[int]:
    """List the fields of Numba's struct for an array that no object owns, or for a tuple."""
    if isinstance(value, tuple):
        return [word for part in value for word in _lay_out(part)]
    return [0, 0, value.size, value.itemsize, value.ctypes.data, *value.shape, *value.strides]


class _PinnedType(types.NamedTuple):
    pass


register_model(_PinnedType)(models.TupleModel)


@unbox(_PinnedType)
def _unbox(kind: Any, pinned: Any, c: Any) -> Any:
    address = c.pyapi.object_getattr_string(pinned, "_address")
    struct = c.builder.bitcast(
        c.pyapi.long_as_voidptr(address), c.context.get_value_type(kind).as_pointer()
    )
    c.pyapi.decref(address)
    return NativeValue(c.builder.load(struct))
