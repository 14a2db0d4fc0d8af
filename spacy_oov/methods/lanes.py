"""Operations on many values at once, for compiled loops. They suit any CPU.

Numba vectorises a loop for thousands of values. On a few hundred, most of the time then goes to
its checks and to the values that are left over. The arrays here must be contiguous.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba.core import cgutils, types

from .jit import f32, helper, i64, intrinsic

#: The values that are taken at a time, and the units in each hidden layer.
HIDDEN = _LANES = 32
#: The rows that `dense_relu` takes at a time.
DENSE_ROWS = 4
_FLOAT, _INT32 = ir.FloatType(), ir.IntType(32)
_FLAGS = ["contract", "reassoc"]
_intp = cgutils.intp_t
#: Takes values, and those to put in the lanes that have been seen.
Keep = Callable[[Any, Any], Any]


def _spread(builder: Any, value: Any, lanes: int = _LANES) -> Any:
    empty = ir.VectorType(value.type, lanes)(None)
    first = builder.insert_element(empty, value, _INT32(0))
    return builder.shuffle_vector(first, empty, ir.VectorType(_INT32, lanes)(None))


def _at(builder: Any, data: Any, place: Any, lanes: int = _LANES) -> Any:
    item = builder.gep(data, [place])
    return builder.bitcast(item, ir.VectorType(item.type.pointee, lanes).as_pointer())


def _add_product(builder: Any, total: Any, a: Any, b: Any) -> Any:
    return builder.fadd(total, builder.fmul(a, b, flags=_FLAGS), flags=_FLAGS)


def _arrays(context: Any, builder: Any, signature: Any, args: Any) -> list[Any]:
    if any(getattr(kind, "layout", "C") != "C" for kind in signature.args):
        raise TypeError(f"The arrays of {signature} must be contiguous.")
    return [
        context.make_array(kind)(context, builder, value)
        if isinstance(kind, types.Array)
        else value
        for kind, value in zip(signature.args, args, strict=True)
    ]


def _in_blocks(builder: Any, size: Any, step: Callable[[Any, int, Keep], None]) -> None:
    """Call step(place, lanes, new) for each block.

    The last block overlaps the one before it. An array of less than a block goes value by value.
    """
    with builder.if_else(builder.icmp_signed(">=", size, _intp(_LANES)), likely=True) as (
        wide,
        narrow,
    ):
        with wide:
            last = builder.sub(size, _intp(_LANES))
            with cgutils.for_range_slice(builder, _intp(0), last, _intp(_LANES)) as (place, _):
                step(place, _LANES, lambda values, _: values)
            seen = builder.trunc(builder.and_(builder.neg(size), _intp(_LANES - 1)), _INT32)
            numbers = ir.VectorType(_INT32, _LANES)(list(map(_INT32, range(_LANES))))
            is_new = builder.icmp_signed(">=", numbers, _spread(builder, seen))
            step(last, _LANES, lambda values, others: builder.select(is_new, values, others))
        with narrow, cgutils.for_range(builder, size) as loop:
            step(loop.index, 1, lambda values, _: values)


@intrinsic
def dot(typing: Any, a: Any, b: Any) -> Any:
    """Sum the products of the values of `a` and the first of `b`."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        x, y = _arrays(context, builder, signature, args)
        totals = {
            n: cgutils.alloca_once_value(builder, ir.VectorType(_FLOAT, n)(None))
            for n in (1, _LANES)
        }

        def step(place: Any, lanes: int, new: Keep) -> None:
            left, right = (
                builder.load(_at(builder, v.data, place, lanes), align=4) for v in (x, y)
            )
            builder.store(
                _add_product(
                    builder, builder.load(totals[lanes]), new(left, left.type(None)), right
                ),
                totals[lanes],
            )

        _in_blocks(builder, x.nitems, step)
        rest, sums = (
            builder.extract_element(builder.load(totals[1]), _INT32(0)),
            builder.load(totals[_LANES]),
        )
        kind = ir.FunctionType(_FLOAT, [_FLOAT, sums.type])
        add_up = cgutils.get_or_insert_function(
            builder.module, kind, f"llvm.vector.reduce.fadd.v{_LANES}f32"
        )
        return builder.call(add_up, [rest, sums], fastmath=("reassoc",))

    return types.float32(a, b), generate


def _scaler(adds: bool) -> Callable[..., None]:
    def scale(typing: Any, out: Any, vector: Any, factor: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
            total, source, by = _arrays(context, builder, signature, args)

            def step(place: Any, lanes: int, new: Keep) -> None:
                to, at = (_at(builder, each.data, place, lanes) for each in (total, source))
                values = builder.fmul(
                    builder.load(at, align=4), _spread(builder, by, lanes), flags=_FLAGS
                )
                if adds:
                    old = builder.load(to, align=4)
                    values = new(builder.fadd(old, values, flags=_FLAGS), old)
                builder.store(values, to, align=4)

            _in_blocks(builder, total.nitems, step)

        return types.void(out, vector, types.float32), generate

    return intrinsic(scale)


#: f(out, vector, factor) sets `out` to the product, or adds that. They must be two arrays.
scaled, add_scaled = _scaler(adds=False), _scaler(adds=True)


@intrinsic
def clear(typing: Any, out: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        (array,) = _arrays(context, builder, signature, args)
        cgutils.memset(builder, array.data, builder.mul(array.nitems, array.itemsize), 0)

    return types.void(out), generate


@intrinsic
def weighted_sum(typing: Any, rows: Any, weights: Any, count: Any, out: Any) -> Any:
    """Set `out` to weights[:count] @ rows[:count, : len(out)]."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        matrix, factors, count, result = _arrays(context, builder, signature, args)
        stride = builder.extract_value(matrix.shape, 1)

        def step(place: Any, lanes: int, _: Keep) -> None:
            total = cgutils.alloca_once_value(builder, ir.VectorType(_FLOAT, lanes)(None))
            with cgutils.for_range(builder, count) as loop:
                at = builder.add(builder.mul(loop.index, stride), place)
                row = builder.load(_at(builder, matrix.data, at, lanes), align=4)
                factor = _spread(
                    builder, builder.load(builder.gep(factors.data, [loop.index])), lanes
                )
                builder.store(_add_product(builder, builder.load(total), row, factor), total)
            builder.store(builder.load(total), _at(builder, result.data, place, lanes), align=4)

        _in_blocks(builder, result.nitems, step)

    return types.void(rows, weights, types.intp, out), generate


@intrinsic
def dense_relu(typing: Any, inputs: Any, first: Any, count: Any, layer: Any, out: Any) -> Any:
    """Set DENSE_ROWS rows of out[:count, :HIDDEN] to relu(inputs @ layer[:-1] + layer[-1]).

    The sums stay in vector registers. A BLAS call costs more than a product this
    small, and its rounding would depend on the size of the batch.
    """

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> None:
        x, first, count, weights, result = _arrays(context, builder, signature, args)
        last = builder.sub(count, _intp(1))
        places = [builder.add(first, _intp(row)) for row in range(DENSE_ROWS)]
        places = [builder.select(builder.icmp_signed("<", at, last), at, last) for at in places]
        size = builder.sub(builder.extract_value(weights.shape, 0), _intp(1))
        rows = _at(builder, weights.data, _intp(0))
        bias, zero = builder.load(builder.gep(rows, [size]), align=4), rows.type.pointee(None)
        # Only AVX-512 has the registers for all the rows at once.
        together = DENSE_ROWS if "+avx512f" in context.codegen()._tm_features else 2
        for start in range(0, DENSE_ROWS, together):
            some = places[start : start + together]
            totals = [(at, cgutils.alloca_once_value(builder, bias)) for at in some]
            with cgutils.for_range(builder, size) as loop:
                row = builder.load(builder.gep(rows, [loop.index]), align=4)
                for at, total in totals:
                    item = cgutils.get_item_pointer(context, builder, inputs, x, [at, loop.index])
                    value = _spread(builder, builder.load(item))
                    builder.store(_add_product(builder, builder.load(total), value, row), total)
            for at, total in totals:
                sums = builder.load(total)
                rectified = builder.select(builder.fcmp_ordered(">", sums, zero), sums, zero)
                item = cgutils.get_item_pointer(context, builder, out, result, [at, _intp(0)])
                builder.store(rectified, builder.bitcast(item, rows.type), align=4)

    return types.void(inputs, types.intp, types.intp, layer, out), generate


def matcher(lanes: int) -> Callable[..., int]:
    """Make f(values, shift, wanted), with a bit for each of so many values >> shift that match."""

    def matches(typing: Any, values: Any, shift: Any, wanted: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
            array, *numbers = _arrays(context, builder, signature, args)
            loaded = builder.load(_at(builder, array.data, _intp(0), lanes), align=4)
            by, value = (
                _spread(builder, builder.trunc(n, loaded.type.element), lanes) for n in numbers
            )
            same = builder.icmp_unsigned("==", builder.lshr(loaded, by), value)
            return builder.zext(builder.bitcast(same, ir.IntType(lanes)), ir.IntType(64))

        return types.int64(values, types.int64, types.int64), generate

    return intrinsic(matches)


@intrinsic
def lowest_bit(typing: Any, bits: Any) -> Any:
    """Return its place, or 64 if there is none."""

    def generate(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), generate


@helper
def place(key: np.uint64, size: int) -> int:
    """Return a hash's row in a table of this size."""
    return i64((key >> np.uint64(32)) * np.uint64(size) >> np.uint64(32))


# A call to the C library would make its caller save every vector register.


@helper
def log(value: float) -> float:
    """For a positive value, to six digits."""
    bits = np.int32(np.float32(value).view(np.int32) - 0x3F3504F3)
    rest = np.int32((bits & 0x7FFFFF) + 0x3F3504F3).view(np.float32)
    s = (rest - f32(1)) / (rest + f32(1))
    series = f32(2) + s * s * (f32(2 / 3) + s * s * f32(0.4079))
    return f32(f32(bits >> 23) * f32(0.6931472) + s * series)


@helper
def exp(value: float) -> float:
    """To six digits, from -80 to 80."""
    power = min(max(f32(value), f32(-80)), f32(80)) * f32(1.442695)
    whole = np.rint(power)
    r = (power - whole) * f32(0.6931472)
    series = f32(1 / 24) + r * (f32(1 / 120) + r * f32(1 / 720))
    series = f32(1) + r * (f32(1) + r * (f32(1 / 2) + r * (f32(1 / 6) + r * series)))
    return f32(series * np.int32(np.int32(whole) + 127 << 23).view(np.float32))
