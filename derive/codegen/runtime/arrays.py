"""The helpers of NumPy code. Numba code shares some."""

# mypy: allow-untyped-defs
import numpy as np
from scipy import special


def _real(*given):
    """Zeros with any labels of the arguments, and those as floats, aligned as a ufunc aligns them."""
    given = [np.multiply(x, 1.0, dtype=float) for x in given]
    given = [x.filled(np.nan) if np.ma.isMaskedArray(x) else x for x in given]
    zeros = 0.0 * np.isnan(sum(given)) if any(hasattr(x, "reindex_like") for x in given) else 0.0
    return zeros, *(zeros + x for x in given)


@np.errstate(all="ignore")
def _aligned(given):
    """Arrays of pandas or xarray, paired as a ufunc pairs them. Also zeros that have their labels."""
    total = given[0]
    for x in given[1:]:
        total = np.add(total, x)
    zeros = np.multiply(np.not_equal(total, total), 0.0)
    return [np.add(zeros, x) for x in given], zeros


def _floats(*given):
    """The arguments as arrays, an empty result of the shape that they broadcast to, and what labels it."""
    arrays, labelled = given, lambda values: values
    if {type(x) for x in given} - {np.ndarray, float, int}:
        # A masked entry has no value, so that it must not come out as a number.
        arrays = [(x + 0.0).filled(np.nan) if np.ma.isMaskedArray(x) else x for x in given]
        if any(hasattr(x, "reindex_like") for x in given):
            arrays, zeros = _aligned(arrays)
            labelled = lambda values: np.add(zeros, values)  # noqa: E731
    arrays = [np.asarray(x) for x in arrays]
    for array in arrays:
        if array.dtype.kind not in "fiubO":
            raise TypeError("the arguments must be real numbers")
    return arrays, np.empty(np.broadcast(0, *arrays).shape), labelled


def _blocks(out, arrays, size):
    return np.nditer(
        [out, *arrays],
        ["external_loop", "buffered", "refs_ok", "ranged", "zerosize_ok"],
        [["writeonly"]] + [["readonly"]] * len(arrays),
        [float] * (1 + len(arrays)),
        casting="unsafe",
        buffersize=size,
    )


def _by_blocks(function, size, given):
    """In blocks whose temporaries stay in the cache. Scalars stay scalars."""
    arrays, out, labelled = _floats(*given)
    values = [np.float64(array.item()) if array.size == 1 else array for array in arrays]
    if out.size <= size:
        if out.size:
            out[...] = function(*[value.astype(float, copy=False) for value in values])
        return labelled(out[()])
    varying = [place for place, value in enumerate(values) if value.ndim]
    with _blocks(out, [arrays[place] for place in varying], size) as blocks:
        for result, *parts in blocks:
            for place, part in zip(varying, parts, strict=True):
                values[place] = part
            result[...] = function(*values)
    return labelled(out)


@np.errstate(all="ignore")
def _in_blocks(function, size, *given):
    """Broadcast like a ufunc. Short arrays of floats with one shape, and numbers, need no preparing."""
    shape, values = None, []
    for x in given:
        if type(x) is np.ndarray and x.dtype == float and 1 < x.size <= size and shape in (None, x.shape):
            shape = x.shape
            values.append(x)
        elif type(x) in (float, int, np.float64):
            values.append(np.float64(x))
        else:
            return _by_blocks(function, size, given)
    value = function(*values)
    for x in values:
        if x is value:
            value = x.copy()
    if type(value) is np.ndarray and value.shape == shape:
        return value
    return np.full(shape or (), value, float)[()]


def _by_turns(shortcut, careful):
    """After a block that the shortcut has mostly left in doubt, the next few are spared that try."""
    spared = 0

    def noted(*values):
        nonlocal spared
        spared = 15 if max(map(np.size, values)) > 15_000 else 0
        return careful(*values)

    def on_block(*values):
        nonlocal spared
        spared -= 1
        return careful(*values) if spared >= 0 else shortcut(*values, noted)

    return on_block


def _choose(condition, chosen, otherwise):
    """np.where, which on a long and irregular condition is three times slower than masking the bits."""
    if not isinstance(condition, np.ndarray):
        value = chosen if condition else otherwise
    elif (count := np.count_nonzero(condition)) in (0, condition.size):
        value = chosen if count else otherwise
    elif condition.size < 1000:
        return np.where(condition, chosen, otherwise)
    else:
        chosen, otherwise = np.asarray(chosen).view(np.int64), np.asarray(otherwise).view(np.int64)
        bits = (chosen ^ otherwise) & (-condition.view(np.int8)).astype(np.int64)
        bits ^= otherwise
        return bits.view(float)
    return np.float64(value) if type(value) is float else value


def _some(condition):
    return np.count_nonzero(condition) > 0 if isinstance(condition, np.ndarray) else condition


def _largest(x):
    """np.max, at a quarter of the cost on a short array."""
    return np.float64(x.item(x.argmax())) if type(x) is np.ndarray else x


def _most(x):
    """As whole numbers, the largest is the most negative if any is. So one pass often serves."""
    if type(x) is not np.ndarray:
        return abs(x)
    end = np.maximum.reduce(x.view(np.uint64), None).view(float)
    return end if end > 0 else max(np.maximum.reduce(x, None), -end)


def _is_small(value, limit):
    """One pass shows that no positive value is."""
    if isinstance(limit, float) and type(value) is np.ndarray and value.item(value.argmin()) > limit:
        return False
    return np.logical_not(abs(value) > limit)


def _damped(weight, factor):
    return _choose(weight == 0, 0.0, weight * factor)


def _hopefully(plain, careful, *values):
    """Plain arithmetic nearly always serves, and the processor notices when it has not."""
    try:
        with np.errstate(all="raise", divide="ignore"):
            return plain(*values)
    except FloatingPointError:
        return careful(*values)


def _polynomial(x, *coefficients):
    value = coefficients[-1] * x
    for coefficient in coefficients[-2:0:-1]:
        value += coefficient
        value *= x
    return value + coefficients[0]


def _quick_mills_ratio(x, by_polynomials):
    """On a short array one call of SciPy is quicker than forty passes of NumPy."""
    return 1.2533141373155001 * special.erfcx(0.7071067811865476 * x) if x.size < 2000 else by_polynomials(x)


def _bell(t, scale=np.array(-0.5)):  # noqa: B008
    exponent = t * t
    exponent *= scale  # a plain -0.5 would be converted at each call
    return np.exp(exponent)


def _quick_cdf(t, height, by_polynomials):
    return special.ndtr(t) if t.size < 2000 else by_polynomials(t, height)


def _power_series(x, coefficients):
    """On a short array, a product of matrices stands for most of the passes of Horner's rule."""
    if x.size > 1000:
        return _polynomial(x, *coefficients)
    table = np.zeros((len(coefficients) // 8 + 1, 8))
    table.flat[: len(coefficients)] = coefficients
    row = x.reshape(-1)
    low, high = (row ** np.arange(0.0, end, step)[:, None] for end, step in ((8, 1), (table.size, 8)))
    return np.add.reduce(table @ low * high).reshape(x.shape)


def _patched(value, condition, function, *arguments):
    """The value, with function(*arguments) in its place where the condition holds."""
    if type(condition) is not np.ndarray:
        return function(*arguments) if condition else np.float64(value)
    if (count := np.count_nonzero(condition)) in (0, condition.size):
        return function(*arguments) if count else np.float64(value)
    patched = np.full(np.broadcast(value, condition, *arguments).shape, value)
    chosen, *arguments = (
        np.broadcast_to(x, patched.shape) if getattr(x, "shape", ()) not in ((), patched.shape) else x
        for x in (condition, *arguments)
    )
    if count == 1 and chosen is condition:  # scalars are quicker than an array of one
        chosen = np.unravel_index(condition.argmax(), condition.shape)
    patched[chosen] = function(*(x[chosen] if getattr(x, "ndim", 0) else x for x in arguments))
    return patched


def _total(function, ks, shape, arguments):
    return np.broadcast_to(function(ks, *arguments), (len(ks), *shape)).sum(axis=0)


def _summed(count, function, *arguments):
    """The sum of function(k, *arguments) over k < count, with as many k at once as make a block."""
    points = np.broadcast(0.0, *arguments)
    ks = np.arange(count).reshape((-1,) + (1,) * points.ndim)
    rows = max(8192 // points.size, 1)
    return sum(_total(function, ks[i : i + rows], points.shape, arguments) for i in range(0, len(ks), rows))
