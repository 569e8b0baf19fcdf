"""Vectors of sixteen 16-bit lanes, as values that a kernel can compute with.

Each operation is written twice: in NumPy, which says what it means, and in the LLVM IR that a
kernel gets instead. The IR is generic, so LLVM picks AVX2, SSE2 or NEON as the machine allows.
"""

import operator
from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import extending, types
from numba.core.datamodel.registry import default_manager
from numpy.typing import NDArray

WIDTH = 16
Lanes: TypeAlias = NDArray[np.unsignedinteger[Any]]
Words: TypeAlias = NDArray[np.uint16]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_numba: Any = extending  # It has no annotations.
_WORD, _INT = ir.IntType(16), ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, WIDTH)
_ZERO = _VECTOR(None)


class _LanesType(types.Type):
    pass


_LANES = cast(Any, _LanesType)("Lanes")
_numba.register_model(_LanesType)(
    lambda manager, kind: _numba.models.PrimitiveModel(manager, kind, _VECTOR)
)
_WORDS = types.uint16[::1]
_DATA_FIELD = default_manager[_WORDS].get_field_position("data")


def inlined(function: _Function) -> _Function:
    """Compile `function` into each kernel that calls it, so that its vectors stay in registers."""
    return cast(_Function, _numba.register_jitable(forceinline=True)(function))


def uncounted(function: _Function) -> _Function:
    """As `inlined`, but it counts no references to arrays, and so can make none."""
    options = {"forceinline": True, "_nrt": False, "error_model": "numpy"}
    return cast(_Function, _numba.register_jitable(**options)(function))


def _compiled_as(
    emit: Callable[..., Any], *takes: Any, gives: Any = _LANES
) -> Callable[[_Function], _Function]:
    """In a kernel, a call of the decorated function becomes `emit(builder, *arguments)`."""

    def typer(*given: Any) -> Any:
        return gives(*takes) if (_LANES in given) == (_LANES in takes) else None

    def register(function: _Function) -> _Function:
        # Numba reads the number of arguments from the signature of the function that types a call.
        arity = {
            1: lambda a: typer(a),
            2: lambda a, b: typer(a, b),
            3: lambda a, b, c: typer(a, b, c),
        }
        _numba.type_callable(function)(lambda _: arity[len(takes)])
        lower = _numba.lower_builtin(function, *takes)
        lower(lambda _context, builder, _signature, arguments: emit(builder, *arguments))
        return function

    return register


def _call(builder: Any, name: str, result: Any, lanes: Any) -> Any:
    kind = ir.FunctionType(result, [_VECTOR])
    return builder.call(builder.module.declare_intrinsic(name, fnty=kind), [lanes])


def _shuffle(builder: Any, lanes: Any, order: list[int]) -> Any:
    return builder.shuffle_vector(lanes, lanes, ir.VectorType(ir.IntType(32), WIDTH)(order))


def _emit_spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZERO, builder.trunc(number, _WORD), _INT(0))
    return _shuffle(builder, first, [0] * WIDTH)


def _emit_zeros(builder: Any, lanes: Any) -> Any:
    return builder.sext(builder.icmp_unsigned("==", lanes, _ZERO), _VECTOR)


def _emit_any(builder: Any, lanes: Any) -> Any:
    union = _call(builder, "llvm.vector.reduce.or.v16i16", _WORD, lanes)
    return builder.icmp_unsigned("!=", union, _WORD(0))


def _emit_union(builder: Any, lanes: Any) -> Any:
    return builder.zext(_call(builder, "llvm.vector.reduce.or.v16i16", _WORD, lanes), _INT)


def _emit_set_lanes(builder: Any, lanes: Any) -> Any:
    return builder.zext(builder.bitcast(builder.icmp_unsigned("!=", lanes, _ZERO), _WORD), _INT)


def _emit_lesser(builder: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.icmp_unsigned("<", first, second), first, second)


def _emit_least(builder: Any, lanes: Any) -> Any:
    return builder.zext(_call(builder, "llvm.vector.reduce.umin.v16i16", _WORD, lanes), _INT)


for _operator, _emit in {
    operator.and_: ir.IRBuilder.and_,
    operator.or_: ir.IRBuilder.or_,
    operator.xor: ir.IRBuilder.xor,
    operator.add: ir.IRBuilder.add,
    operator.sub: ir.IRBuilder.sub,
    operator.mul: ir.IRBuilder.mul,
}.items():
    _compiled_as(_emit, _LANES, _LANES)(_operator)
_compiled_as(ir.IRBuilder.not_, _LANES)(operator.invert)


@_compiled_as(_emit_spread, types.int64)
def spread(number: int) -> Lanes:
    return np.full(WIDTH, number, np.uint16)


@_compiled_as(_emit_zeros, _LANES)
def zeros(lanes: Lanes) -> Lanes:
    """All ones in each lane that holds 0, and 0 in the others."""
    return np.where(lanes, 0, 0xFFFF).astype(np.uint16)


@_compiled_as(lambda builder, lanes: _call(builder, "llvm.ctpop.v16i16", _VECTOR, lanes), _LANES)
def bit_counts(lanes: Lanes) -> Lanes:
    return np.bitwise_count(lanes).astype(np.uint16)


@_compiled_as(_emit_lesser, _LANES, _LANES)
def lesser(first: Lanes, second: Lanes) -> Lanes:
    return np.where(first < second, first, second)


@_compiled_as(_emit_least, _LANES, gives=types.int64)
def least(lanes: Lanes) -> int:
    return int(lanes.min())


@_compiled_as(_emit_any, _LANES, gives=types.boolean)
def any_set(lanes: Lanes) -> bool:
    return bool(lanes.any())


@_compiled_as(_emit_union, _LANES, gives=types.int64)
def union(lanes: Lanes) -> int:
    return int(np.bitwise_or.reduce(lanes))


@_compiled_as(_emit_set_lanes, _LANES, gives=types.int64)
def set_lanes(lanes: Lanes) -> int:
    """A bit for each lane that is not 0."""
    return sum(1 << int(lane) for lane in np.flatnonzero(lanes))


def shuffler(order: list[int]) -> Callable[[Lanes], Lanes]:
    """A function that fills each lane from the lane that `order` names."""

    @_compiled_as(lambda builder, lanes: _shuffle(builder, lanes, order), _LANES)
    def shuffled(lanes: Lanes) -> Lanes:
        return lanes[order]

    return shuffled


def _address(builder: Any, words: Any, start: Any) -> Any:
    data = builder.extract_value(words, _DATA_FIELD)
    return builder.bitcast(builder.gep(data, [start]), _VECTOR.as_pointer())


def _emit_load(builder: Any, words: Any, start: Any) -> Any:
    return builder.load(_address(builder, words, start), align=2)


def _emit_store(builder: Any, words: Any, start: Any, lanes: Any) -> None:
    builder.store(lanes, _address(builder, words, start), align=2)


@_compiled_as(_emit_load, _WORDS, types.int64)
def load(words: Words, start: int) -> Lanes:
    return words[start : start + WIDTH].copy()


@_compiled_as(_emit_store, _WORDS, types.int64, _LANES, gives=types.none)
def store(words: Words, start: int, lanes: Lanes) -> None:
    words[start : start + WIDTH] = lanes


@_compiled_as(ir.IRBuilder.ctpop, types.int64, gives=types.int64)
def bit_count(mask: int) -> int:
    return int(mask).bit_count()


@inlined
def lowest_bit(mask: int) -> int:
    return bit_count(~mask & (mask - 1))
