"""The helpers of Numba code. It defines _OPTIONS and _inlined before them."""

# mypy: ignore-errors
import functools
import sys
from concurrent.futures import ThreadPoolExecutor
from inspect import isfunction

import numba
import numpy as np
from llvmlite import ir
from numba.core.compiler_lock import global_compiler_lock
from numba.extending import intrinsic, overload

from derive.codegen.runtime.arrays import _blocks, _floats

_OPTIONS, _inlined = {}, numba.njit


@intrinsic
def _select(typing, condition, chosen, otherwise):
    signature = numba.float64(numba.boolean, numba.float64, numba.float64)
    return signature, lambda context, builder, kinds, values: builder.select(*values)


@intrinsic
def _element(typing, x, i):
    """x[i], or x itself if it is a number. The compiler then takes what rests on it alone out of the loop."""

    def load(context, builder, signature, values):
        if not isinstance(x, numba.types.Array):
            return values[0]
        return builder.load(builder.gep(context.make_array(x)(context, builder, values[0]).data, values[1:]))

    return numba.float64(x, i), load


@intrinsic
def _align_stack(typing):
    """Otherwise each vector that a long formula sets aside straddles two lines of the cache."""

    def reserve(context, builder, signature, values):
        with builder.goto_entry_block():
            slot = builder.alloca(ir.IntType(8))
        slot.align = 64
        builder.asm(ir.FunctionType(ir.VoidType(), [slot.type]), "", "r", [slot], side_effect=True)
        return context.get_dummy_value()

    return numba.none(), reserve


@_inlined
def _power_of_two(x):
    return np.int64(np.float64(x).view(np.int64) << 52).view(np.float64)


def _by_address(signature):
    """A function that is called by its address is compiled once, and not again inside each caller."""

    def marked(function):
        function.address_signature = signature
        return function

    return marked


@functools.cache
@global_compiler_lock
def _ready(name):
    """Compile only what this function calls, so that a file of many formulas loads at once."""
    function = globals()[name]
    code = getattr(getattr(function, "py_func", function), "__code__", None)
    for callee in getattr(code, "co_names", ()):
        if callee.startswith("_jit_") and callee in globals():
            _ready(callee)
    if isfunction(function) and hasattr(function, "address_signature"):
        globals()[name] = numba.cfunc(function.address_signature, **_OPTIONS)(function)
    return globals()[name]


def _offer(function, name):
    """Let the user's own compiled code call the function on numbers."""

    def for_numbers(*kinds):
        if all(isinstance(kind, numba.types.Integer | numba.types.Float) for kind in kinds):
            return _ready(name)

    overload(function, strict=False)(for_numbers)
    function.offer = functools.partial(_offer, name=name)


def _thread_count():
    """Asking Numba would start OpenMP if it has not, and that kills the children of a later fork."""
    started = getattr(sys.modules.get("numba.np.ufunc.parallel"), "_is_initialized", False)
    return numba.get_num_threads() if started else numba.config.NUMBA_NUM_THREADS


def _fill(loops, again, result, *parts):
    """A loop counts the points that it leaves in doubt, as inf. Those go to the next, and last to `again`."""
    for part in filter(np.ndim, parts):
        part.flags.writeable = False  # so that the loop is compiled for one type
    doubts = _ready(loops[0])(result, *parts)
    if loops[1:] and 4 * doubts > result.size:  # picking them out would take longer
        _fill(loops[1:], again, result, *parts)
    elif doubts and again:
        places = np.flatnonzero(result == np.inf)
        values, picked = np.empty(doubts), [part[places] if part.ndim else part for part in parts]
        if loops[1:]:
            _fill(loops[1:], again, values, *picked)
        result[places] = values if loops[1:] else again(*picked)


def _threaded(loops, size, again, *given):
    """Broadcast like a ufunc. A large array is shared among new threads, which are safe after a fork."""
    arrays, out, labelled = _floats(*given)
    count = min(_thread_count(), out.size // size) if out.size >= 2 * size else 1
    if out.size > 1000:
        arrays = [np.float64(a.item()) if a.size == 1 else a for a in arrays]
    else:  # one compiled loop serves every short call
        loops, arrays = loops[-1:], [np.full(out.shape or 1, a, float) for a in arrays]
    varying = [a for a in arrays if a.ndim]
    flat = all(a.size == out.size and a.dtype == float and a.flags.c_contiguous for a in varying)

    def fill(result, *parts):
        # Before NumPy 2.3, an iterator that is asked for contiguous blocks may leave one unfilled.
        values, parts = np.ascontiguousarray(result), (np.require(a, None, "CA") for a in parts)
        _fill(loops, again, values, *(next(parts) if a.ndim else a for a in arrays))
        if values is not result:
            result[...] = values

    def run(share):
        start, stop = out.size * share // count, out.size * (share + 1) // count
        if flat:
            return fill(*(array.reshape(-1)[start:stop] for array in (out, *varying)))
        with _blocks(out, varying, min(32_768, stop - start)) as blocks:
            blocks.iterrange = (start, stop)
            for block in blocks:
                fill(*block)

    if count > 1:
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(run, range(count)))
    elif out.size:
        run(0)
    return labelled(out[()])
