"""What generated Python needs beside its formulas. Each function's source is copied into the files that use it."""

# mypy: allow-untyped-defs
from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np


def _floats(*given):
    """The arguments as float arrays, and the shape that they broadcast to."""
    arrays = [np.asarray(value) for value in given]
    if any(array.dtype.kind in "cSUmM" for array in arrays):
        raise TypeError("the arguments must be real numbers")
    return arrays, np.broadcast_shapes(*(array.shape for array in arrays))


def _blocks(out, arrays, size, layout):
    return np.nditer(
        [out, *arrays],
        ["external_loop", "buffered", "refs_ok", "ranged", "zerosize_ok"],
        [["writeonly", *layout]] + [["readonly", *layout]] * len(arrays),
        [float] * (1 + len(arrays)),
        casting="unsafe",
        buffersize=size,
    )


def _in_blocks(function, size, *given):
    """Broadcast like a ufunc, a block at a time, so that temporaries stay in the cache. Scalars stay scalars."""
    arrays, shape = _floats(*given)
    values = [np.float64(array.item()) if array.size == 1 else array for array in arrays]
    out = np.empty(shape)
    with np.errstate(all="ignore"):
        if out.size <= size:
            if out.size:
                out[...] = function(*[value.astype(float, copy=False) for value in values])
            return out[()]
        varying = [place for place, value in enumerate(values) if value.ndim]
        with _blocks(out, [arrays[place] for place in varying], size, []) as blocks:
            for result, *parts in blocks:
                for place, part in zip(varying, parts, strict=True):
                    values[place] = part
                result[...] = function(*values)
    return out


def _choose(condition, chosen, otherwise):
    if isinstance(condition, np.ndarray):
        return np.where(condition, chosen, otherwise)
    value = chosen if condition else otherwise
    return np.float64(value) if type(value) is float else value


def _some(condition):
    return condition.any() if isinstance(condition, np.ndarray) else condition


def _damped(weight, factor):
    product = weight * factor
    least = np.minimum.reduce(product, axis=None)
    return product if least == least else _choose(weight == 0, 0.0, product)


def _polynomial(x, *coefficients):
    value = coefficients[-1] * x
    for coefficient in coefficients[-2:0:-1]:
        value += coefficient
        value *= x
    return value + coefficients[0]


def _patched(value, condition, function, *arguments):
    """The value, with function(*arguments) in its place where the condition holds."""
    if not _some(condition):
        return value
    if not isinstance(condition, np.ndarray) or condition.all():
        return function(*arguments)
    shape = np.broadcast(value, condition, *arguments).shape
    chosen = np.broadcast_to(condition, shape)
    patched = np.array(np.broadcast_to(value, shape))
    patched[chosen] = function(*(np.broadcast_to(a, shape)[chosen] if np.ndim(a) else a for a in arguments))
    return patched


def _summed(count, function, *arguments):
    """The sum of function(k, *arguments) over k < count, with as many k at once as make a block."""
    points = np.broadcast(0.0, *arguments)
    ks = np.arange(count).reshape((-1,) + (1,) * points.ndim)
    rows = max(8192 // points.size, 1)
    return sum(function(ks[i : i + rows], *arguments).sum(axis=0) for i in range(0, len(ks), rows))


def _threaded(loop, size, *given):
    """Broadcast like a ufunc. Threads share the blocks of a large array; unlike a pool, they survive a fork."""
    arrays, shape = _floats(*given)
    out = np.empty(shape)
    count = min(numba.get_num_threads(), out.size // size) if out.size >= 2 * size else 1
    flat = all(
        a.shape == shape and a.dtype == float and a.flags.c_contiguous and a.flags.aligned for a in arrays
    )

    def run(share):
        start, stop = out.size * share // count, out.size * (share + 1) // count
        if flat:
            return loop(*[array.reshape(-1)[start:stop] for array in (out, *arrays)])
        with _blocks(out, arrays, 8192, ["contig", "aligned"]) as blocks:
            blocks.iterrange = (start, stop)
            for parts in blocks:
                loop(*parts)

    if count == 1:
        run(0)
    else:
        with ThreadPoolExecutor(count) as pool:
            list(pool.map(run, range(count)))
    return out[()]
