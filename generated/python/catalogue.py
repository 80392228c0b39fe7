"""The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
Written by derive-estimators. Phi and phi are the standard normal cdf and density.
"""

import operator

import numpy as np
from scipy import special


def _floats(*given):
    """The arguments as arrays, and an empty result of the shape that they broadcast to."""
    # A masked entry has no value, so that it must not come out as a number.
    arrays = [np.asarray((x + 0.0).filled(np.nan) if np.ma.isMaskedArray(x) else x) for x in given]
    for array in arrays:
        if array.dtype.kind not in "fiubO":
            raise TypeError("the arguments must be real numbers")
    return arrays, np.empty(np.broadcast(0, *arrays).shape)


def _blocks(out, arrays, size, layout):
    return np.nditer(
        [out, *arrays],
        ["external_loop", "buffered", "refs_ok", "ranged", "zerosize_ok"],
        [["writeonly", *layout]] + [["readonly", *layout]] * len(arrays),
        [float] * (1 + len(arrays)),
        casting="unsafe",
        buffersize=size,
    )


@np.errstate(all="ignore")
def _in_blocks(function, size, *given):
    """Broadcast like a ufunc, in blocks whose temporaries stay in the cache. Scalars stay scalars."""
    arrays, out = _floats(*given)
    values = [np.float64(array.item()) if array.size == 1 else array for array in arrays]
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
    """np.where, which on a long and irregular condition is three times slower than masking the bits."""
    if not isinstance(condition, np.ndarray):
        value = chosen if condition else otherwise
    elif condition.size < 1000:
        return np.where(condition, chosen, otherwise)
    elif np.count_nonzero(condition) in (0, condition.size):
        value = chosen if condition.flat[0] else otherwise
    else:
        chosen, otherwise = np.asarray(chosen).view(np.int64), np.asarray(otherwise).view(np.int64)
        bits = (chosen ^ otherwise) & (-condition.view(np.int8)).astype(np.int64)
        bits ^= otherwise
        return bits.view(float)
    return np.float64(value) if type(value) is float else value


def _some(condition):
    return condition.any() if isinstance(condition, np.ndarray) else condition


def _damped(weight, factor):
    return _choose(weight == 0, 0.0, weight * factor)


def _hopefully(function):
    """Plain products nearly always serve, and the processor notices when one is inf * 0."""

    def attempt(*values):
        try:
            with np.errstate(invalid="raise"):
                return function(*values, operator.mul)
        except FloatingPointError:
            return function(*values)

    return attempt


def _polynomial(x, *coefficients):
    value = coefficients[-1] * x
    for coefficient in coefficients[-2:0:-1]:
        value += coefficient
        value *= x
    return value + coefficients[0]


def _quick_mills_ratio(x, by_polynomials):
    """On a short array one call of SciPy is quicker than forty passes of NumPy."""
    return 1.2533141373155001 * special.erfcx(0.7071067811865476 * x) if x.size < 2000 else by_polynomials(x)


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


def _total(function, ks, shape, arguments):
    return np.broadcast_to(function(ks, *arguments), (len(ks), *shape)).sum(axis=0)


def _summed(count, function, *arguments):
    """The sum of function(k, *arguments) over k < count, with as many k at once as make a block."""
    points = np.broadcast(0.0, *arguments)
    ks = np.arange(count).reshape((-1,) + (1,) * points.ndim)
    rows = max(8192 // points.size, 1)
    return sum(_total(function, ks[i : i + rows], points.shape, arguments) for i in range(0, len(ks), rows))


def _lse_bias_value(Delta):
    return 0.0


def _lse_variance_value(Delta):
    return 1.0


def _lse_mse_value(Delta):
    return 1.0


def _lse_efficiency_value(Delta):
    return 1.0


def _lse_estimator_value(Z):
    return Z


def _restricted_bias_value(Delta):
    return -Delta


def _restricted_variance_value(Delta):
    return 0.0


def _restricted_mse_value(Delta):
    return Delta * Delta


def _restricted_efficiency_value(Delta):
    return 1.0 / (Delta * Delta)


def _restricted_estimator_value(Z):
    return 0.0


def _linear_bias_value(Delta, c, _damped=_damped):
    return _choose((c >= 0.0) & (c <= 1.0), _damped(c - 1.0, Delta), np.nan)


def _linear_variance_value(Delta, c):
    return _choose((c >= 0.0) & (c <= 1.0), c * c, np.nan)


def _linear_mse_value(Delta, c, _damped=_damped):
    part_1 = 1.0 - c
    return _choose((c >= 0.0) & (c <= 1.0), c * c + _damped(part_1 * part_1, Delta * Delta), np.nan)


def _linear_efficiency_value(Delta, c, _damped=_damped):
    part_1 = 1.0 - c
    return _choose((c >= 0.0) & (c <= 1.0), 1.0 / (c * c + _damped(part_1 * part_1, Delta * Delta)), np.nan)


def _linear_estimator_value(Z, c, _damped=_damped):
    return _choose((c >= 0.0) & (c <= 1.0), _damped(c, Z), np.nan)


def _ridge_bias_value(Delta, k, _damped=_damped):
    return _choose(k > 0.0, _damped(-(k / (1.0 + k)), Delta), np.nan)


def _ridge_variance_value(Delta, k):
    part_1 = 1.0 + k
    return _choose(k > 0.0, 1.0 / (part_1 * part_1), np.nan)


def _ridge_mse_value(Delta, k, _damped=_damped):
    part_1 = 1.0 + k
    return _choose(k > 0.0, (1.0 + _damped(k * k, Delta * Delta)) / (part_1 * part_1), np.nan)


def _ridge_efficiency_value(Delta, k, _damped=_damped):
    part_1 = 1.0 + k
    return _choose(k > 0.0, part_1 * part_1 / (1.0 + _damped(k * k, Delta * Delta)), np.nan)


def _ridge_estimator_value(Z, k):
    return _choose(k > 0.0, Z / (1.0 + k), np.nan)


def _normal_density(t):
    # phi(t).
    return 0.3989422804014327 * np.exp((-0.5) * t * t)


def _mills_ratio(x):
    # Phi(-x)/phi(x) for x >= 0.
    near = np.minimum(x, 1e+25)
    return _polynomial(near, 1.2533141373155003, 2.1502773574503604, 1.822590422289469, 0.9890594658088057, 0.3774749114713918, 0.10547598167475553, 0.021840219347882064, 0.003315969832980611, 0.00035505151182536383, 2.4423954505149073e-05, 8.327507788963207e-07) / _polynomial(near, 1.0, 2.513557665756494, 2.9597456128066675, 2.159873293237556, 1.0881477695729944, 0.3986133545601968, 0.10874310361637818, 0.022193605357870586, 0.0033403937874884313, 0.0003558842626042469, 2.44239545051491e-05, 8.327507788963207e-07)


def _normal_tail(t, density):
    # Phi(-|t|), given phi(t).
    return density * _quick_mills_ratio(abs(t), _mills_ratio)


def _pretest_bias_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = -Delta
    part_6 = _normal_density(part_1)
    part_7 = _normal_tail(part_1, part_6)
    part_8 = _choose(part_2, _choose(part_4, 0.0, part_5), 0.0) + _damped(_choose(part_2, -part_7, part_7), part_5)
    part_9 = _normal_density(part_3)
    part_10 = _normal_tail(part_3, part_9)
    part_11 = part_8 + _damped(_choose(part_4, -part_10, part_10), Delta) + part_9 - part_6
    return _choose(lam > 0.0, part_11, np.nan)


def _pretest_variance_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = _normal_density(part_1)
    part_6 = _normal_tail(part_1, part_5)
    part_7 = _choose(part_2, -part_6, part_6)
    part_8 = Delta * Delta
    part_9 = _choose(part_2, _choose(part_4, 1.0, 0.0), 1.0) + _damped(part_7, part_8 - 1.0)
    part_10 = _normal_density(part_3)
    part_11 = _normal_tail(part_3, part_10)
    part_12 = _choose(part_4, -part_11, part_11)
    part_13 = part_9 + _damped(part_12, 1.0 - part_8) + _damped(part_5, part_1)
    part_14 = -Delta
    part_15 = _damped(part_7, part_14)
    part_16 = _damped(part_12, Delta)
    part_17 = part_15 + part_16 + part_10 - part_5
    part_18 = _choose(part_2, _choose(part_4, 0.0, part_14), 0.0)
    part_19 = _damped(part_17, part_18 + part_15 + part_16 + part_10 - part_5)
    part_20 = part_13 + _damped(part_10, lam - Delta) - part_19 - _damped(part_17, part_18)
    return _choose(lam > 0.0, part_20, np.nan)


def _pretest_mse_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = Delta * Delta
    part_6 = _normal_density(part_1)
    part_7 = _normal_tail(part_1, part_6)
    part_8 = _choose(part_2, _choose(part_4, 1.0, part_5), 1.0) + _damped(_choose(part_2, -part_7, part_7), part_5 - 1.0)
    part_9 = _normal_density(part_3)
    part_10 = _normal_tail(part_3, part_9)
    part_11 = part_8 + _damped(_choose(part_4, -part_10, part_10), 1.0 - part_5)
    return _choose(lam > 0.0, part_11 + _damped(part_6, part_1) + _damped(part_9, lam - Delta), np.nan)


def _pretest_efficiency_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = Delta * Delta
    part_6 = _normal_density(part_1)
    part_7 = _normal_tail(part_1, part_6)
    part_8 = _choose(part_2, _choose(part_4, 1.0, part_5), 1.0) + _damped(_choose(part_2, -part_7, part_7), part_5 - 1.0)
    part_9 = _normal_density(part_3)
    part_10 = _normal_tail(part_3, part_9)
    part_11 = part_8 + _damped(_choose(part_4, -part_10, part_10), 1.0 - part_5)
    part_12 = 1.0 / (part_11 + _damped(part_6, part_1) + _damped(part_9, lam - Delta))
    return _choose(lam > 0.0, part_12, np.nan)


def _pretest_estimator_value(Z, lam, _damped=_damped):
    return _choose(((Z == Z) & (lam == lam)) & (lam > 0.0), _damped(_choose(abs(Z) > lam, 1.0, 0.0), Z), np.nan)


def _normal_centred(t, density):
    # Phi(t) - 1/2, given phi(t).
    square = t * t
    series = t * _polynomial(square, 0.3989422804014327, -0.06649038006690546, 0.009973557010035819, -0.0011873282154804545, 0.0001154346876161553, -9.444656259503616e-06, 6.659693516316652e-07, -4.122667414862689e-08, 2.273529824372807e-09, -1.1301171641619214e-10, 5.112434790256311e-12, -2.1217614742170462e-13)
    size = 0.5 - _normal_tail(t, density)
    far = _choose(t > 0.0, size, -size)
    return _choose(square < 0.5, series, far)


def _stein_bias_value(Delta, c):
    return _choose(c > 0.0, (-2.0) * c * _normal_centred(Delta, _normal_density(Delta)), np.nan)


def _stein_variance_value(Delta, c, _damped=_damped):
    part_1 = Delta > 0.0
    part_2 = _normal_density(Delta)
    part_3 = _normal_tail(Delta, part_2)
    part_4 = _choose(part_1, -part_3, part_3)
    part_5 = _choose(part_1, 1.0, 0.0)
    part_6 = c * c
    part_7 = _damped(_damped(part_4, part_5 + part_4) + _damped(part_4, part_5), (-4.0) * part_6)
    part_8 = 1.0 + part_7 + _damped(part_4, 4.0 * part_6) + _damped(part_2, (-4.0) * c)
    return _choose(c > 0.0, part_8, np.nan)


def _stein_mse_value(Delta, c, _damped=_damped):
    return _choose(c > 0.0, 1.0 + c * c + _damped(_normal_density(Delta), (-4.0) * c), np.nan)


def _stein_efficiency_value(Delta, c, _damped=_damped):
    part_1 = 1.0 / (1.0 + c * c + _damped(_normal_density(Delta), (-4.0) * c))
    return _choose(c > 0.0, part_1, np.nan)


def _stein_estimator_value(Z, c):
    return _choose(c > 0.0, Z - c * np.sign(Z), np.nan)


def _lasso_bias_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = -Delta
    part_6 = _normal_density(part_1)
    part_7 = _normal_tail(part_1, part_6)
    part_8 = _choose(part_2, _choose(part_4, -lam, part_5), lam) + _damped(_choose(part_2, -part_7, part_7), part_5 - lam)
    part_9 = _normal_density(part_3)
    part_10 = _normal_tail(part_3, part_9)
    part_11 = part_8 + _damped(_choose(part_4, -part_10, part_10), part_3) + part_9
    return _choose(lam > 0.0, part_11 - part_6, np.nan)


def _lasso_variance_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = _normal_density(part_1)
    part_6 = _normal_tail(part_1, part_5)
    part_7 = _choose(part_2, -part_6, part_6)
    part_8 = Delta * Delta
    part_9 = lam * lam
    part_10 = _choose(part_2, _choose(part_4, 1.0, 0.0), 1.0) + _damped(part_7, part_8 - 1.0 - part_9)
    part_11 = _normal_density(part_3)
    part_12 = _normal_tail(part_3, part_11)
    part_13 = _choose(part_4, -part_12, part_12)
    part_14 = part_10 + _damped(part_13, 1.0 + part_9 - part_8) + _damped(part_5, part_3)
    part_15 = -Delta
    part_16 = part_15 - lam
    part_17 = _damped(part_7, part_16)
    part_18 = _damped(part_13, part_3)
    part_19 = part_17 + part_18 + part_11 - part_5
    part_20 = _choose(part_2, _choose(part_4, -lam, part_15), lam)
    part_21 = _damped(part_19, part_20 + part_17 + part_18 + part_11 - part_5)
    part_22 = part_14 + _damped(part_11, part_16) - part_21 - _damped(part_19, part_20)
    return _choose(lam > 0.0, part_22, np.nan)


def _lasso_mse_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = lam * lam
    part_6 = 1.0 + part_5
    part_7 = Delta * Delta
    part_8 = _normal_density(part_1)
    part_9 = _normal_tail(part_1, part_8)
    part_10 = _choose(part_2, _choose(part_4, part_6, part_7), part_6) + _damped(_choose(part_2, -part_9, part_9), part_7 - 1.0 - part_5)
    part_11 = _normal_density(part_3)
    part_12 = _normal_tail(part_3, part_11)
    part_13 = part_10 + _damped(_choose(part_4, -part_12, part_12), part_6 - part_7)
    return _choose(lam > 0.0, part_13 + _damped(part_8, part_3) + _damped(part_11, -Delta - lam), np.nan)


def _lasso_efficiency_value(Delta, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = lam * lam
    part_6 = 1.0 + part_5
    part_7 = Delta * Delta
    part_8 = _normal_density(part_1)
    part_9 = _normal_tail(part_1, part_8)
    part_10 = _choose(part_2, _choose(part_4, part_6, part_7), part_6) + _damped(_choose(part_2, -part_9, part_9), part_7 - 1.0 - part_5)
    part_11 = _normal_density(part_3)
    part_12 = _normal_tail(part_3, part_11)
    part_13 = part_10 + _damped(_choose(part_4, -part_12, part_12), part_6 - part_7)
    part_14 = 1.0 / (part_13 + _damped(part_8, part_3) + _damped(part_11, -Delta - lam))
    return _choose(lam > 0.0, part_14, np.nan)


def _lasso_estimator_value(Z, lam):
    return _choose(((Z == Z) & (lam == lam)) & (lam > 0.0), np.maximum(0.0, abs(Z) - lam) * np.sign(Z), np.nan)


def _elastic_net_bias_value(Delta, k, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = Delta - lam
    part_4 = part_3 > 0.0
    part_5 = 1.0 + k
    part_6 = _damped(-(k / part_5), Delta)
    part_7 = lam / part_5
    part_8 = _choose(part_2, _choose(part_4, part_6 - part_7, -Delta), part_7 + part_6)
    part_9 = _normal_density(part_1)
    part_10 = _normal_tail(part_1, part_9)
    part_11 = part_8 + _damped(_choose(part_2, -part_10, part_10), -(part_1 / part_5))
    part_12 = _normal_density(part_3)
    part_13 = _normal_tail(part_3, part_12)
    part_14 = part_11 + _damped(_choose(part_4, -part_13, part_13), -((lam - Delta) / part_5))
    part_15 = 1.0 / part_5
    return _choose((lam > 0.0) & (k > 0.0), part_14 + _damped(part_9, -part_15) + _damped(part_12, part_15), np.nan)


def _elastic_net_variance_value(Delta, k, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = _choose(part_2, -part_4, part_4)
    part_6 = 1.0 + k
    part_7 = part_6 * part_6
    part_8 = lam * lam
    part_9 = Delta * Delta
    part_10 = 2.0 * k
    part_11 = 2.0 * Delta * k
    part_12 = part_11 * lam
    part_13 = (1.0 + part_8 + part_9 * (-1.0 - part_10) - part_12) / part_7
    part_14 = _damped(part_5, -part_13)
    part_15 = Delta - lam
    part_16 = part_15 > 0.0
    part_17 = _normal_density(part_15)
    part_18 = _normal_tail(part_15, part_17)
    part_19 = _choose(part_16, -part_18, part_18)
    part_20 = (part_9 * (1.0 + part_10) - 1.0 - part_8 - part_12) / part_7
    part_21 = _damped(part_19, -part_20)
    part_22 = 1.0 / part_7
    part_23 = _choose(part_2, _choose(part_16, part_22, 0.0), part_22) + part_14 + part_21
    part_24 = part_23 + _damped(part_3, (Delta + part_11 - lam) / part_7) + _damped(part_17, -((part_1 + part_11) / part_7))
    part_25 = _damped(part_5, -(part_1 / part_6))
    part_26 = _damped(part_19, -((lam - Delta) / part_6))
    part_27 = 1.0 / part_6
    part_28 = _damped(part_3, -part_27)
    part_29 = _damped(part_17, part_27)
    part_30 = part_25 + part_26 + part_28 + part_29
    part_31 = _damped(-(k / part_6), Delta)
    part_32 = lam / part_6
    part_33 = _choose(part_2, _choose(part_16, part_31 - part_32, -Delta), part_32 + part_31)
    part_34 = _damped(part_30, part_33 + part_25 + part_26 + part_28 + part_29)
    part_35 = part_24 - part_34 - _damped(part_30, part_33)
    part_36 = abs(part_14) + abs(part_21) > 1000000000.0 * np.maximum(abs(part_35), 1.0)
    return _choose((lam > 0.0) & (k > 0.0), _choose(part_36, np.nan, part_35), np.nan)


def _elastic_net_mse_value(Delta, k, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = 1.0 + k
    part_6 = part_5 * part_5
    part_7 = lam * lam
    part_8 = Delta * Delta
    part_9 = 2.0 * k
    part_10 = 2.0 * Delta * k
    part_11 = part_10 * lam
    part_12 = (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6
    part_13 = _damped(_choose(part_2, -part_4, part_4), -part_12)
    part_14 = Delta - lam
    part_15 = part_14 > 0.0
    part_16 = _normal_density(part_14)
    part_17 = _normal_tail(part_14, part_16)
    part_18 = (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6
    part_19 = _damped(_choose(part_15, -part_17, part_17), -part_18)
    part_20 = 1.0 / part_6
    part_21 = _damped(k, Delta)
    part_22 = lam + part_21
    part_23 = part_21 - lam
    part_24 = _choose(part_2, _choose(part_15, part_20 + part_22 * part_22 / part_6, part_8), part_20 + part_23 * part_23 / part_6)
    part_25 = part_24 + part_13 + part_19 + _damped(part_3, (Delta + part_10 - lam) / part_6)
    part_26 = part_25 + _damped(part_16, -((part_1 + part_10) / part_6))
    part_27 = abs(part_13) + abs(part_19) > 1000000000.0 * np.maximum(abs(part_26), 1.0)
    return _choose((lam > 0.0) & (k > 0.0), _choose(part_27, np.nan, part_26), np.nan)


def _elastic_net_efficiency_value(Delta, k, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = 1.0 + k
    part_6 = part_5 * part_5
    part_7 = lam * lam
    part_8 = Delta * Delta
    part_9 = 2.0 * k
    part_10 = 2.0 * Delta * k
    part_11 = part_10 * lam
    part_12 = (1.0 + part_7 + part_8 * (-1.0 - part_9) - part_11) / part_6
    part_13 = _damped(_choose(part_2, -part_4, part_4), -part_12)
    part_14 = Delta - lam
    part_15 = part_14 > 0.0
    part_16 = _normal_density(part_14)
    part_17 = _normal_tail(part_14, part_16)
    part_18 = (part_8 * (1.0 + part_9) - 1.0 - part_7 - part_11) / part_6
    part_19 = _damped(_choose(part_15, -part_17, part_17), -part_18)
    part_20 = 1.0 / part_6
    part_21 = _damped(k, Delta)
    part_22 = lam + part_21
    part_23 = part_21 - lam
    part_24 = _choose(part_2, _choose(part_15, part_20 + part_22 * part_22 / part_6, part_8), part_20 + part_23 * part_23 / part_6)
    part_25 = part_24 + part_13 + part_19 + _damped(part_3, (Delta + part_10 - lam) / part_6)
    part_26 = part_25 + _damped(part_16, -((part_1 + part_10) / part_6))
    part_27 = abs(part_13) + abs(part_19) > 1000000000.0 * np.maximum(abs(part_26), 1.0)
    return _choose((lam > 0.0) & (k > 0.0), 1.0 / _choose(part_27, np.nan, part_26), np.nan)


def _elastic_net_estimator_value(Z, k, lam):
    part_1 = (((Z == Z) & (lam == lam)) & (lam > 0.0)) & (k > 0.0)
    return _choose(part_1, np.maximum(0.0, abs(Z) - lam) * np.sign(Z) / (1.0 + k), np.nan)


def _scad_bias_value(Delta, a, lam, _damped=_damped):
    part_1 = a * lam
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = 2.0 * lam
    part_5 = Delta + part_4
    part_6 = part_5 > 0.0
    part_7 = Delta + lam
    part_8 = part_7 > 0.0
    part_9 = Delta - lam
    part_10 = part_9 > 0.0
    part_11 = Delta - part_4
    part_12 = part_11 > 0.0
    part_13 = Delta - part_1
    part_14 = part_13 > 0.0
    part_15 = a - 2.0
    part_16 = Delta / part_15
    part_17 = part_1 / part_15
    part_18 = -Delta
    part_19 = _choose(part_10, _choose(part_12, _choose(part_14, 0.0, part_16 - part_17), -lam), part_18)
    part_20 = _choose(part_3, _choose(part_6, _choose(part_8, part_19, lam), part_16 + part_17), 0.0)
    part_21 = _normal_density(part_7)
    part_22 = _normal_tail(part_7, part_21)
    part_23 = part_20 + _damped(_choose(part_8, -part_22, part_22), part_18 - lam)
    part_24 = _normal_density(part_9)
    part_25 = _normal_tail(part_9, part_24)
    part_26 = _normal_density(part_11)
    part_27 = _normal_tail(part_11, part_26)
    part_28 = _damped(_choose(part_12, -part_27, part_27), -((part_4 - Delta) / part_15))
    part_29 = part_23 + _damped(_choose(part_10, -part_25, part_25), part_9) + part_28
    part_30 = _normal_density(part_5)
    part_31 = _normal_tail(part_5, part_30)
    part_32 = part_29 + _damped(_choose(part_6, -part_31, part_31), -(part_5 / part_15))
    part_33 = _normal_density(part_2)
    part_34 = _normal_tail(part_2, part_33)
    part_35 = part_32 + _damped(_choose(part_3, -part_34, part_34), part_2 / part_15)
    part_36 = _normal_density(part_13)
    part_37 = _normal_tail(part_13, part_36)
    part_38 = part_35 + _damped(_choose(part_14, -part_37, part_37), -(part_13 / part_15))
    part_39 = 1.0 / part_15
    part_40 = -part_39
    part_41 = part_38 + _damped(part_26, part_39) + _damped(part_30, part_40) + _damped(part_33, part_39)
    return _choose((lam > 0.0) & (a > 2.0), part_41 + _damped(part_36, part_40) + part_24 - part_21, np.nan)


def _scad_variance_value(Delta, a, lam, _damped=_damped):
    part_1 = 2.0 * lam
    part_2 = Delta - part_1
    part_3 = part_2 > 0.0
    part_4 = _normal_density(part_2)
    part_5 = _normal_tail(part_2, part_4)
    part_6 = _choose(part_3, -part_5, part_5)
    part_7 = a - 2.0
    part_8 = part_7 * part_7
    part_9 = a * lam
    part_10 = Delta - part_9
    part_11 = 2.0 * a
    part_12 = (part_10 * part_10 + part_11 - 3.0) / part_8
    part_13 = lam * lam
    part_14 = _damped(part_6, part_12 - part_13)
    part_15 = Delta + part_1
    part_16 = part_15 > 0.0
    part_17 = _normal_density(part_15)
    part_18 = _normal_tail(part_15, part_17)
    part_19 = _choose(part_16, -part_18, part_18)
    part_20 = Delta + part_9
    part_21 = (part_20 * part_20 + part_11 - 3.0) / part_8
    part_22 = _damped(part_19, part_13 - part_21)
    part_23 = part_20 > 0.0
    part_24 = _normal_density(part_20)
    part_25 = _normal_tail(part_20, part_24)
    part_26 = _choose(part_23, -part_25, part_25)
    part_27 = _damped(part_26, part_21)
    part_28 = part_10 > 0.0
    part_29 = _normal_density(part_10)
    part_30 = _normal_tail(part_10, part_29)
    part_31 = _choose(part_28, -part_30, part_30)
    part_32 = _damped(part_31, -part_12)
    part_33 = Delta + lam
    part_34 = part_33 > 0.0
    part_35 = Delta - lam
    part_36 = part_35 > 0.0
    part_37 = a - 1.0
    part_38 = part_37 * part_37 / part_8
    part_39 = _choose(part_36, _choose(part_3, _choose(part_28, 1.0, part_38), 1.0), 0.0)
    part_40 = _choose(part_23, _choose(part_16, _choose(part_34, part_39, 1.0), part_38), 1.0)
    part_41 = _normal_density(part_33)
    part_42 = _normal_tail(part_33, part_41)
    part_43 = _choose(part_34, -part_42, part_42)
    part_44 = Delta * Delta
    part_45 = _normal_density(part_35)
    part_46 = _normal_tail(part_35, part_45)
    part_47 = _choose(part_36, -part_46, part_46)
    part_48 = part_40 + _damped(part_43, part_44 - 1.0 - part_13) + _damped(part_47, 1.0 + part_13 - part_44)
    part_49 = part_48 + part_14 + part_22 + part_27 + part_32 + _damped(part_41, part_35)
    part_50 = -Delta
    part_51 = part_50 - lam
    part_52 = part_1 * (1.0 - a)
    part_53 = part_49 + _damped(part_45, part_51) + _damped(part_4, (Delta + part_52) / part_8)
    part_54 = part_53 + _damped(part_17, (part_52 - Delta) / part_8) + _damped(part_24, part_20 / part_8)
    part_55 = _damped(part_43, part_51)
    part_56 = _damped(part_47, part_35)
    part_57 = _damped(part_6, -((part_1 - Delta) / part_7))
    part_58 = _damped(part_19, -(part_15 / part_7))
    part_59 = _damped(part_26, part_20 / part_7)
    part_60 = _damped(part_31, -(part_10 / part_7))
    part_61 = 1.0 / part_7
    part_62 = _damped(part_4, part_61)
    part_63 = part_55 + part_56 + part_57 + part_58 + part_59 + part_60 + part_62
    part_64 = -part_61
    part_65 = _damped(part_17, part_64)
    part_66 = _damped(part_24, part_61)
    part_67 = _damped(part_29, part_64)
    part_68 = part_63 + part_65 + part_66 + part_67 + part_45 - part_41
    part_69 = Delta / part_7
    part_70 = part_9 / part_7
    part_71 = _choose(part_36, _choose(part_3, _choose(part_28, 0.0, part_69 - part_70), -lam), part_50)
    part_72 = _choose(part_23, _choose(part_16, _choose(part_34, part_71, lam), part_69 + part_70), 0.0)
    part_73 = part_72 + part_55 + part_56 + part_57 + part_58 + part_59 + part_60
    part_74 = part_73 + part_62 + part_65 + part_66 + part_67 + part_45 - part_41
    part_75 = part_54 + _damped(part_29, (part_9 - Delta) / part_8) - _damped(part_68, part_74)
    part_76 = part_75 - _damped(part_68, part_72)
    part_77 = abs(part_14) + abs(part_22) + abs(part_27) + abs(part_32) > 1000000000.0 * np.maximum(abs(part_76), 1.0)
    return _choose((lam > 0.0) & (a > 2.0), _choose(part_77, np.nan, part_76), np.nan)


def _scad_mse_value(Delta, a, lam, _damped=_damped):
    part_1 = 2.0 * lam
    part_2 = Delta - part_1
    part_3 = part_2 > 0.0
    part_4 = _normal_density(part_2)
    part_5 = _normal_tail(part_2, part_4)
    part_6 = a - 2.0
    part_7 = part_6 * part_6
    part_8 = a * lam
    part_9 = Delta - part_8
    part_10 = part_9 * part_9
    part_11 = 2.0 * a
    part_12 = (part_10 + part_11 - 3.0) / part_7
    part_13 = lam * lam
    part_14 = _damped(_choose(part_3, -part_5, part_5), part_12 - part_13)
    part_15 = Delta + part_1
    part_16 = part_15 > 0.0
    part_17 = _normal_density(part_15)
    part_18 = _normal_tail(part_15, part_17)
    part_19 = Delta + part_8
    part_20 = part_19 * part_19
    part_21 = (part_20 + part_11 - 3.0) / part_7
    part_22 = _damped(_choose(part_16, -part_18, part_18), part_13 - part_21)
    part_23 = part_19 > 0.0
    part_24 = _normal_density(part_19)
    part_25 = _normal_tail(part_19, part_24)
    part_26 = _damped(_choose(part_23, -part_25, part_25), part_21)
    part_27 = part_9 > 0.0
    part_28 = _normal_density(part_9)
    part_29 = _normal_tail(part_9, part_28)
    part_30 = _damped(_choose(part_27, -part_29, part_29), -part_12)
    part_31 = Delta + lam
    part_32 = part_31 > 0.0
    part_33 = Delta - lam
    part_34 = part_33 > 0.0
    part_35 = a - 1.0
    part_36 = part_35 * part_35 / part_7
    part_37 = 1.0 + part_13
    part_38 = _choose(part_3, _choose(part_27, 1.0, part_36 + part_10 / part_7), part_37)
    part_39 = Delta * Delta
    part_40 = _choose(part_16, _choose(part_32, _choose(part_34, part_38, part_39), part_37), part_36 + part_20 / part_7)
    part_41 = _normal_density(part_31)
    part_42 = _normal_tail(part_31, part_41)
    part_43 = _damped(_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13)
    part_44 = _normal_density(part_33)
    part_45 = _normal_tail(part_33, part_44)
    part_46 = _choose(part_23, part_40, 1.0) + part_43 + _damped(_choose(part_34, -part_45, part_45), part_37 - part_39)
    part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + _damped(part_41, part_33)
    part_48 = part_1 * (1.0 - a)
    part_49 = part_47 + _damped(part_44, -Delta - lam) + _damped(part_4, (Delta + part_48) / part_7)
    part_50 = part_49 + _damped(part_17, (part_48 - Delta) / part_7) + _damped(part_24, part_19 / part_7)
    part_51 = part_50 + _damped(part_28, (part_8 - Delta) / part_7)
    part_52 = abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 * np.maximum(abs(part_51), 1.0)
    return _choose((lam > 0.0) & (a > 2.0), _choose(part_52, np.nan, part_51), np.nan)


def _scad_efficiency_value(Delta, a, lam, _damped=_damped):
    part_1 = 2.0 * lam
    part_2 = Delta - part_1
    part_3 = part_2 > 0.0
    part_4 = _normal_density(part_2)
    part_5 = _normal_tail(part_2, part_4)
    part_6 = a - 2.0
    part_7 = part_6 * part_6
    part_8 = a * lam
    part_9 = Delta - part_8
    part_10 = part_9 * part_9
    part_11 = 2.0 * a
    part_12 = (part_10 + part_11 - 3.0) / part_7
    part_13 = lam * lam
    part_14 = _damped(_choose(part_3, -part_5, part_5), part_12 - part_13)
    part_15 = Delta + part_1
    part_16 = part_15 > 0.0
    part_17 = _normal_density(part_15)
    part_18 = _normal_tail(part_15, part_17)
    part_19 = Delta + part_8
    part_20 = part_19 * part_19
    part_21 = (part_20 + part_11 - 3.0) / part_7
    part_22 = _damped(_choose(part_16, -part_18, part_18), part_13 - part_21)
    part_23 = part_19 > 0.0
    part_24 = _normal_density(part_19)
    part_25 = _normal_tail(part_19, part_24)
    part_26 = _damped(_choose(part_23, -part_25, part_25), part_21)
    part_27 = part_9 > 0.0
    part_28 = _normal_density(part_9)
    part_29 = _normal_tail(part_9, part_28)
    part_30 = _damped(_choose(part_27, -part_29, part_29), -part_12)
    part_31 = Delta + lam
    part_32 = part_31 > 0.0
    part_33 = Delta - lam
    part_34 = part_33 > 0.0
    part_35 = a - 1.0
    part_36 = part_35 * part_35 / part_7
    part_37 = 1.0 + part_13
    part_38 = _choose(part_3, _choose(part_27, 1.0, part_36 + part_10 / part_7), part_37)
    part_39 = Delta * Delta
    part_40 = _choose(part_16, _choose(part_32, _choose(part_34, part_38, part_39), part_37), part_36 + part_20 / part_7)
    part_41 = _normal_density(part_31)
    part_42 = _normal_tail(part_31, part_41)
    part_43 = _damped(_choose(part_32, -part_42, part_42), part_39 - 1.0 - part_13)
    part_44 = _normal_density(part_33)
    part_45 = _normal_tail(part_33, part_44)
    part_46 = _choose(part_23, part_40, 1.0) + part_43 + _damped(_choose(part_34, -part_45, part_45), part_37 - part_39)
    part_47 = part_46 + part_14 + part_22 + part_26 + part_30 + _damped(part_41, part_33)
    part_48 = part_1 * (1.0 - a)
    part_49 = part_47 + _damped(part_44, -Delta - lam) + _damped(part_4, (Delta + part_48) / part_7)
    part_50 = part_49 + _damped(part_17, (part_48 - Delta) / part_7) + _damped(part_24, part_19 / part_7)
    part_51 = part_50 + _damped(part_28, (part_8 - Delta) / part_7)
    part_52 = abs(part_14) + abs(part_22) + abs(part_26) + abs(part_30) > 1000000000.0 * np.maximum(abs(part_51), 1.0)
    return _choose((lam > 0.0) & (a > 2.0), 1.0 / _choose(part_52, np.nan, part_51), np.nan)


def _scad_estimator_value(Z, a, lam, _damped=_damped):
    part_1 = ((((Z == Z) & (a == a)) & (lam == lam)) & (lam > 0.0)) & (a > 2.0)
    part_2 = abs(Z)
    part_3 = np.sign(Z)
    part_4 = a * lam
    part_5 = _choose(part_2 <= part_4, (_damped(a - 1.0, Z) - part_4 * part_3) / (a - 2.0), Z)
    part_6 = _choose(part_2 <= 2.0 * lam, np.maximum(0.0, part_2 - lam) * part_3, part_5)
    return _choose(part_1, part_6, np.nan)


def _mcp_bias_value(Delta, gamma, lam, _damped=_damped):
    part_1 = gamma * lam
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta + lam
    part_5 = part_4 > 0.0
    part_6 = Delta - lam
    part_7 = part_6 > 0.0
    part_8 = Delta - part_1
    part_9 = part_8 > 0.0
    part_10 = gamma - 1.0
    part_11 = Delta / part_10
    part_12 = part_1 / part_10
    part_13 = _choose(part_5, _choose(part_7, _choose(part_9, 0.0, part_11 - part_12), -Delta), part_11 + part_12)
    part_14 = _normal_density(part_4)
    part_15 = _normal_tail(part_4, part_14)
    part_16 = _damped(_choose(part_5, -part_15, part_15), -(gamma * part_4 / part_10))
    part_17 = _normal_density(part_6)
    part_18 = _normal_tail(part_6, part_17)
    part_19 = _damped(_choose(part_7, -part_18, part_18), -(gamma * (lam - Delta) / part_10))
    part_20 = _normal_density(part_2)
    part_21 = _normal_tail(part_2, part_20)
    part_22 = _choose(part_3, part_13, 0.0) + part_16 + part_19 + _damped(_choose(part_3, -part_21, part_21), part_2 / part_10)
    part_23 = _normal_density(part_8)
    part_24 = _normal_tail(part_8, part_23)
    part_25 = part_22 + _damped(_choose(part_9, -part_24, part_24), -(part_8 / part_10))
    part_26 = gamma / part_10
    part_27 = 1.0 / part_10
    part_28 = part_25 + _damped(part_14, -part_26) + _damped(part_17, part_26) + _damped(part_20, part_27)
    return _choose((lam > 0.0) & (gamma > 1.0), part_28 + _damped(part_23, -part_27), np.nan)


def _mcp_variance_value(Delta, gamma, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = _choose(part_2, -part_4, part_4)
    part_6 = Delta * Delta
    part_7 = 1.0 - gamma
    part_8 = part_7 * part_7
    part_9 = gamma * lam
    part_10 = Delta + part_9
    part_11 = 2.0 * gamma
    part_12 = (part_10 * part_10 + part_11 - 1.0) / part_8
    part_13 = _damped(part_5, part_6 - 1.0 - part_12)
    part_14 = Delta - lam
    part_15 = part_14 > 0.0
    part_16 = _normal_density(part_14)
    part_17 = _normal_tail(part_14, part_16)
    part_18 = _choose(part_15, -part_17, part_17)
    part_19 = Delta - part_9
    part_20 = (part_19 * part_19 + part_11 - 1.0) / part_8
    part_21 = _damped(part_18, 1.0 + part_20 - part_6)
    part_22 = part_10 > 0.0
    part_23 = _normal_density(part_10)
    part_24 = _normal_tail(part_10, part_23)
    part_25 = _choose(part_22, -part_24, part_24)
    part_26 = _damped(part_25, part_12)
    part_27 = part_19 > 0.0
    part_28 = _normal_density(part_19)
    part_29 = _normal_tail(part_19, part_28)
    part_30 = _choose(part_27, -part_29, part_29)
    part_31 = _damped(part_30, -part_20)
    part_32 = gamma * gamma
    part_33 = gamma - 1.0
    part_34 = part_33 * part_33
    part_35 = part_32 / part_34
    part_36 = _choose(part_2, _choose(part_15, _choose(part_27, 1.0, part_35), 0.0), part_35)
    part_37 = _choose(part_22, part_36, 1.0) + part_13 + part_21 + part_26 + part_31
    part_38 = Delta * gamma
    part_39 = _damped(part_3, gamma * (part_38 - 2.0 * Delta - part_9) / part_34)
    part_40 = _damped(part_16, (part_38 * (2.0 - gamma) - lam * part_32) / part_8)
    part_41 = part_37 + part_39 + part_40 + _damped(part_23, part_10 / part_34)
    part_42 = _damped(part_5, -(gamma * part_1 / part_33))
    part_43 = _damped(part_18, -(gamma * (lam - Delta) / part_33))
    part_44 = _damped(part_25, part_10 / part_33)
    part_45 = _damped(part_30, -(part_19 / part_33))
    part_46 = gamma / part_33
    part_47 = _damped(part_3, -part_46)
    part_48 = _damped(part_16, part_46)
    part_49 = 1.0 / part_33
    part_50 = _damped(part_23, part_49)
    part_51 = part_42 + part_43 + part_44 + part_45 + part_47 + part_48 + part_50
    part_52 = _damped(part_28, -part_49)
    part_53 = part_51 + part_52
    part_54 = Delta / part_33
    part_55 = part_9 / part_33
    part_56 = _choose(part_2, _choose(part_15, _choose(part_27, 0.0, part_54 - part_55), -Delta), part_54 + part_55)
    part_57 = _choose(part_22, part_56, 0.0)
    part_58 = part_57 + part_42 + part_43 + part_44 + part_45 + part_47 + part_48
    part_59 = part_41 + _damped(part_28, (part_9 - Delta) / part_34) - _damped(part_53, part_58 + part_50 + part_52)
    part_60 = part_59 - _damped(part_53, part_57)
    part_61 = abs(part_13) + abs(part_21) + abs(part_26) + abs(part_31) > 1000000000.0 * np.maximum(abs(part_60), 1.0)
    return _choose((lam > 0.0) & (gamma > 1.0), _choose(part_61, np.nan, part_60), np.nan)


def _mcp_mse_value(Delta, gamma, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = Delta * Delta
    part_6 = 1.0 - gamma
    part_7 = part_6 * part_6
    part_8 = gamma * lam
    part_9 = Delta + part_8
    part_10 = part_9 * part_9
    part_11 = 2.0 * gamma
    part_12 = (part_10 + part_11 - 1.0) / part_7
    part_13 = _damped(_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
    part_14 = Delta - lam
    part_15 = part_14 > 0.0
    part_16 = _normal_density(part_14)
    part_17 = _normal_tail(part_14, part_16)
    part_18 = Delta - part_8
    part_19 = part_18 * part_18
    part_20 = (part_19 + part_11 - 1.0) / part_7
    part_21 = _damped(_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5)
    part_22 = part_9 > 0.0
    part_23 = _normal_density(part_9)
    part_24 = _normal_tail(part_9, part_23)
    part_25 = _damped(_choose(part_22, -part_24, part_24), part_12)
    part_26 = part_18 > 0.0
    part_27 = _normal_density(part_18)
    part_28 = _normal_tail(part_18, part_27)
    part_29 = _damped(_choose(part_26, -part_28, part_28), -part_20)
    part_30 = gamma * gamma
    part_31 = gamma - 1.0
    part_32 = part_31 * part_31
    part_33 = part_30 / part_32
    part_34 = _choose(part_15, _choose(part_26, 1.0, part_33 + part_19 / part_32), part_5)
    part_35 = _choose(part_22, _choose(part_2, part_34, part_33 + part_10 / part_32), 1.0)
    part_36 = Delta * gamma
    part_37 = _damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32)
    part_38 = _damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7)
    part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38
    part_40 = part_39 + _damped(part_23, part_9 / part_32) + _damped(part_27, (part_8 - Delta) / part_32)
    part_41 = abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 * np.maximum(abs(part_40), 1.0)
    return _choose((lam > 0.0) & (gamma > 1.0), _choose(part_41, np.nan, part_40), np.nan)


def _mcp_efficiency_value(Delta, gamma, lam, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = Delta * Delta
    part_6 = 1.0 - gamma
    part_7 = part_6 * part_6
    part_8 = gamma * lam
    part_9 = Delta + part_8
    part_10 = part_9 * part_9
    part_11 = 2.0 * gamma
    part_12 = (part_10 + part_11 - 1.0) / part_7
    part_13 = _damped(_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
    part_14 = Delta - lam
    part_15 = part_14 > 0.0
    part_16 = _normal_density(part_14)
    part_17 = _normal_tail(part_14, part_16)
    part_18 = Delta - part_8
    part_19 = part_18 * part_18
    part_20 = (part_19 + part_11 - 1.0) / part_7
    part_21 = _damped(_choose(part_15, -part_17, part_17), 1.0 + part_20 - part_5)
    part_22 = part_9 > 0.0
    part_23 = _normal_density(part_9)
    part_24 = _normal_tail(part_9, part_23)
    part_25 = _damped(_choose(part_22, -part_24, part_24), part_12)
    part_26 = part_18 > 0.0
    part_27 = _normal_density(part_18)
    part_28 = _normal_tail(part_18, part_27)
    part_29 = _damped(_choose(part_26, -part_28, part_28), -part_20)
    part_30 = gamma * gamma
    part_31 = gamma - 1.0
    part_32 = part_31 * part_31
    part_33 = part_30 / part_32
    part_34 = _choose(part_15, _choose(part_26, 1.0, part_33 + part_19 / part_32), part_5)
    part_35 = _choose(part_22, _choose(part_2, part_34, part_33 + part_10 / part_32), 1.0)
    part_36 = Delta * gamma
    part_37 = _damped(part_3, gamma * (part_36 - 2.0 * Delta - part_8) / part_32)
    part_38 = _damped(part_16, (part_36 * (2.0 - gamma) - lam * part_30) / part_7)
    part_39 = part_35 + part_13 + part_21 + part_25 + part_29 + part_37 + part_38
    part_40 = part_39 + _damped(part_23, part_9 / part_32) + _damped(part_27, (part_8 - Delta) / part_32)
    part_41 = abs(part_13) + abs(part_21) + abs(part_25) + abs(part_29) > 1000000000.0 * np.maximum(abs(part_40), 1.0)
    return _choose((lam > 0.0) & (gamma > 1.0), 1.0 / _choose(part_41, np.nan, part_40), np.nan)


def _mcp_estimator_value(Z, gamma, lam):
    part_1 = ((((Z == Z) & (gamma == gamma)) & (lam == lam)) & (lam > 0.0)) & (gamma > 1.0)
    part_2 = abs(Z)
    part_3 = _choose(part_2 <= gamma * lam, np.maximum(0.0, part_2 - lam) * np.sign(Z) / (1.0 - 1.0 / gamma), Z)
    return _choose(part_1, part_3, np.nan)


def _firm_bias_value(Delta, lam, mu, _damped=_damped):
    part_1 = Delta + mu
    part_2 = part_1 > 0.0
    part_3 = Delta + lam
    part_4 = part_3 > 0.0
    part_5 = Delta - lam
    part_6 = part_5 > 0.0
    part_7 = Delta - mu
    part_8 = part_7 > 0.0
    part_9 = lam - mu
    part_10 = lam * mu / part_9
    part_11 = lam / part_9
    part_12 = -part_11
    part_13 = _damped(part_12, Delta)
    part_14 = _choose(part_4, _choose(part_6, _choose(part_8, 0.0, part_10 + part_13), -Delta), part_13 - part_10)
    part_15 = _normal_density(part_3)
    part_16 = _normal_tail(part_3, part_15)
    part_17 = _choose(part_2, part_14, 0.0) + _damped(_choose(part_4, -part_16, part_16), mu * part_3 / part_9)
    part_18 = _normal_density(part_1)
    part_19 = _normal_tail(part_1, part_18)
    part_20 = _damped(_choose(part_2, -part_19, part_19), -(lam * part_1 / part_9))
    part_21 = _normal_density(part_5)
    part_22 = _normal_tail(part_5, part_21)
    part_23 = _damped(_choose(part_6, -part_22, part_22), -(mu * part_5 / part_9))
    part_24 = _normal_density(part_7)
    part_25 = _normal_tail(part_7, part_24)
    part_26 = _damped(_choose(part_8, -part_25, part_25), -(lam * (mu - Delta) / part_9))
    part_27 = mu / part_9
    part_28 = part_17 + part_20 + part_23 + part_26 + _damped(part_15, part_27)
    part_29 = part_28 + _damped(part_18, part_12) + _damped(part_21, -part_27) + _damped(part_24, part_11)
    return _choose((lam > 0.0) & (mu > lam), part_29, np.nan)


def _firm_variance_value(Delta, lam, mu, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = _choose(part_2, -part_4, part_4)
    part_6 = Delta * Delta
    part_7 = lam - mu
    part_8 = part_7 * part_7
    part_9 = lam * (2.0 * mu - lam)
    part_10 = lam * lam
    part_11 = Delta + mu
    part_12 = (part_9 + part_10 * (part_11 * part_11)) / part_8
    part_13 = _damped(part_5, part_6 - 1.0 - part_12)
    part_14 = part_11 > 0.0
    part_15 = _normal_density(part_11)
    part_16 = _normal_tail(part_11, part_15)
    part_17 = _choose(part_14, -part_16, part_16)
    part_18 = _damped(part_17, part_12)
    part_19 = Delta - lam
    part_20 = part_19 > 0.0
    part_21 = _normal_density(part_19)
    part_22 = _normal_tail(part_19, part_21)
    part_23 = _choose(part_20, -part_22, part_22)
    part_24 = Delta - mu
    part_25 = (part_9 + part_10 * (part_24 * part_24)) / part_8
    part_26 = _damped(part_23, 1.0 + part_25 - part_6)
    part_27 = part_24 > 0.0
    part_28 = _normal_density(part_24)
    part_29 = _normal_tail(part_24, part_28)
    part_30 = _choose(part_27, -part_29, part_29)
    part_31 = _damped(part_30, -part_25)
    part_32 = mu * mu
    part_33 = part_32 / part_8
    part_34 = _choose(part_2, _choose(part_20, _choose(part_27, 1.0, part_33), 0.0), part_33)
    part_35 = _choose(part_14, part_34, 1.0) + part_13 + part_18 + part_26 + part_31
    part_36 = Delta * mu
    part_37 = _damped(part_3, (part_36 * (mu - 2.0 * lam) - lam * part_32) / part_8)
    part_38 = part_35 + part_37 + _damped(part_15, part_10 * part_11 / part_8)
    part_39 = lam * mu
    part_40 = _damped(part_21, mu * (2.0 * Delta * lam - part_36 - part_39) / part_8)
    part_41 = mu - Delta
    part_42 = part_38 + part_40 + _damped(part_28, part_10 * part_41 / part_8)
    part_43 = _damped(part_5, mu * part_1 / part_7)
    part_44 = _damped(part_17, -(lam * part_11 / part_7))
    part_45 = _damped(part_23, -(mu * part_19 / part_7))
    part_46 = _damped(part_30, -(lam * part_41 / part_7))
    part_47 = mu / part_7
    part_48 = _damped(part_3, part_47)
    part_49 = lam / part_7
    part_50 = -part_49
    part_51 = _damped(part_15, part_50)
    part_52 = _damped(part_21, -part_47)
    part_53 = part_43 + part_44 + part_45 + part_46 + part_48 + part_51 + part_52
    part_54 = _damped(part_28, part_49)
    part_55 = part_53 + part_54
    part_56 = part_39 / part_7
    part_57 = _damped(part_50, Delta)
    part_58 = _choose(part_2, _choose(part_20, _choose(part_27, 0.0, part_56 + part_57), -Delta), part_57 - part_56)
    part_59 = _choose(part_14, part_58, 0.0)
    part_60 = part_59 + part_43 + part_44 + part_45 + part_46 + part_48 + part_51
    part_61 = part_42 - _damped(part_55, part_60 + part_52 + part_54) - _damped(part_55, part_59)
    part_62 = abs(part_13) + abs(part_18) + abs(part_26) + abs(part_31) > 1000000000.0 * np.maximum(abs(part_61), 1.0)
    return _choose((lam > 0.0) & (mu > lam), _choose(part_62, np.nan, part_61), np.nan)


def _firm_mse_value(Delta, lam, mu, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = Delta * Delta
    part_6 = lam - mu
    part_7 = part_6 * part_6
    part_8 = lam * (2.0 * mu - lam)
    part_9 = lam * lam
    part_10 = Delta + mu
    part_11 = part_10 * part_10
    part_12 = (part_8 + part_9 * part_11) / part_7
    part_13 = _damped(_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
    part_14 = part_10 > 0.0
    part_15 = _normal_density(part_10)
    part_16 = _normal_tail(part_10, part_15)
    part_17 = _damped(_choose(part_14, -part_16, part_16), part_12)
    part_18 = Delta - lam
    part_19 = part_18 > 0.0
    part_20 = _normal_density(part_18)
    part_21 = _normal_tail(part_18, part_20)
    part_22 = Delta - mu
    part_23 = part_22 * part_22
    part_24 = (part_8 + part_9 * part_23) / part_7
    part_25 = _damped(_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5)
    part_26 = part_22 > 0.0
    part_27 = _normal_density(part_22)
    part_28 = _normal_tail(part_22, part_27)
    part_29 = _damped(_choose(part_26, -part_28, part_28), -part_24)
    part_30 = mu * mu
    part_31 = part_30 / part_7
    part_32 = part_9 / part_7
    part_33 = _choose(part_19, _choose(part_26, 1.0, part_31 + _damped(part_32, part_23)), part_5)
    part_34 = _choose(part_14, _choose(part_2, part_33, part_31 + _damped(part_32, part_11)), 1.0)
    part_35 = Delta * mu
    part_36 = _damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7)
    part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + _damped(part_15, part_9 * part_10 / part_7)
    part_38 = _damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7)
    part_39 = part_37 + part_38 + _damped(part_27, part_9 * (mu - Delta) / part_7)
    part_40 = abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 * np.maximum(abs(part_39), 1.0)
    return _choose((lam > 0.0) & (mu > lam), _choose(part_40, np.nan, part_39), np.nan)


def _firm_efficiency_value(Delta, lam, mu, _damped=_damped):
    part_1 = Delta + lam
    part_2 = part_1 > 0.0
    part_3 = _normal_density(part_1)
    part_4 = _normal_tail(part_1, part_3)
    part_5 = Delta * Delta
    part_6 = lam - mu
    part_7 = part_6 * part_6
    part_8 = lam * (2.0 * mu - lam)
    part_9 = lam * lam
    part_10 = Delta + mu
    part_11 = part_10 * part_10
    part_12 = (part_8 + part_9 * part_11) / part_7
    part_13 = _damped(_choose(part_2, -part_4, part_4), part_5 - 1.0 - part_12)
    part_14 = part_10 > 0.0
    part_15 = _normal_density(part_10)
    part_16 = _normal_tail(part_10, part_15)
    part_17 = _damped(_choose(part_14, -part_16, part_16), part_12)
    part_18 = Delta - lam
    part_19 = part_18 > 0.0
    part_20 = _normal_density(part_18)
    part_21 = _normal_tail(part_18, part_20)
    part_22 = Delta - mu
    part_23 = part_22 * part_22
    part_24 = (part_8 + part_9 * part_23) / part_7
    part_25 = _damped(_choose(part_19, -part_21, part_21), 1.0 + part_24 - part_5)
    part_26 = part_22 > 0.0
    part_27 = _normal_density(part_22)
    part_28 = _normal_tail(part_22, part_27)
    part_29 = _damped(_choose(part_26, -part_28, part_28), -part_24)
    part_30 = mu * mu
    part_31 = part_30 / part_7
    part_32 = part_9 / part_7
    part_33 = _choose(part_19, _choose(part_26, 1.0, part_31 + _damped(part_32, part_23)), part_5)
    part_34 = _choose(part_14, _choose(part_2, part_33, part_31 + _damped(part_32, part_11)), 1.0)
    part_35 = Delta * mu
    part_36 = _damped(part_3, (part_35 * (mu - 2.0 * lam) - lam * part_30) / part_7)
    part_37 = part_34 + part_13 + part_17 + part_25 + part_29 + part_36 + _damped(part_15, part_9 * part_10 / part_7)
    part_38 = _damped(part_20, mu * (2.0 * Delta * lam - part_35 - lam * mu) / part_7)
    part_39 = part_37 + part_38 + _damped(part_27, part_9 * (mu - Delta) / part_7)
    part_40 = abs(part_13) + abs(part_17) + abs(part_25) + abs(part_29) > 1000000000.0 * np.maximum(abs(part_39), 1.0)
    return _choose((lam > 0.0) & (mu > lam), 1.0 / _choose(part_40, np.nan, part_39), np.nan)


def _firm_estimator_value(Z, lam, mu):
    part_1 = ((((Z == Z) & (lam == lam)) & (mu == mu)) & (lam > 0.0)) & (mu > lam)
    part_2 = abs(Z)
    part_3 = _choose(part_2 <= mu, mu * np.maximum(0.0, part_2 - lam) * np.sign(Z) / (mu - lam), Z)
    return _choose(part_1, part_3, np.nan)


def _integrand_2(x, from_low, to_high, given_1):
    part_1 = _normal_density(x)
    part_2 = _damped(part_1, x + given_1 * given_1 / (to_high + given_1))
    return _choose((1e-60 > part_1) & (np.logical_not((np.inf > abs(part_2)))), 0.0, part_2)


def _node_of_integrand_2(k, first, step, absolute, start, stop, beyond, width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = np.exp(first + k * step)
    w = np.exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _integrand_2(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_integrand_2(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    total = _summed(2.0 * reach / step, _node_of_integrand_2, first, step, absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_integrand_2(start, stop, beyond, width, reach, to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    total = _rule_of_integrand_2(step, np.float64(0.0), reach, False, start, stop, beyond, width, to_high, p1)
    mass = _rule_of_integrand_2(np.float64(0.5), np.float64(0.0), reach, True, start, stop, beyond, width, to_high, p1)
    change = np.inf
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_integrand_2, step, np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        earlier = change
        change = _choose(unsettled, abs(between - total), 0.0)
        total = 0.5 * (total + between)
        mass = np.maximum(mass, abs(total))
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
        unsettled = (change > 1e-11 * mass + 1e-305) & (np.logical_not(stalled))
        step = 0.5 * step
    return _choose(unsettled & (change > 1e-08 * mass), np.nan, total)


def _integral_of_integrand_2(low, high, centre, scale, reach, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_integrand_2, middle, low, high - middle, width, reach, False, p1)
    after = _patched(after, middle != high, _outward_of_integrand_2, middle, high, middle - low, width, reach, True, p1)
    return after - before


def _integrand_3(x, from_low, to_high, given_1):
    part_1 = _normal_density(x)
    part_2 = _damped(part_1, x - given_1 * given_1 / (from_low + given_1))
    return _choose((1e-60 > part_1) & (np.logical_not((np.inf > abs(part_2)))), 0.0, part_2)


def _node_of_integrand_3(k, first, step, absolute, start, stop, beyond, width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = np.exp(first + k * step)
    w = np.exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _integrand_3(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_integrand_3(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    total = _summed(2.0 * reach / step, _node_of_integrand_3, first, step, absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_integrand_3(start, stop, beyond, width, reach, to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    total = _rule_of_integrand_3(step, np.float64(0.0), reach, False, start, stop, beyond, width, to_high, p1)
    mass = _rule_of_integrand_3(np.float64(0.5), np.float64(0.0), reach, True, start, stop, beyond, width, to_high, p1)
    change = np.inf
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_integrand_3, step, np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        earlier = change
        change = _choose(unsettled, abs(between - total), 0.0)
        total = 0.5 * (total + between)
        mass = np.maximum(mass, abs(total))
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
        unsettled = (change > 1e-11 * mass + 1e-305) & (np.logical_not(stalled))
        step = 0.5 * step
    return _choose(unsettled & (change > 1e-08 * mass), np.nan, total)


def _integral_of_integrand_3(low, high, centre, scale, reach, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_integrand_3, middle, low, high - middle, width, reach, False, p1)
    after = _patched(after, middle != high, _outward_of_integrand_3, middle, high, middle - low, width, reach, True, p1)
    return after - before


def _case_1(given_1, given_2):
    part_1 = -given_1
    part_2 = _integral_of_integrand_2(np.float64(-np.inf), part_1 - given_2, np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_3 = _integral_of_integrand_3(given_2 - given_1, np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_4 = abs(part_2) + abs(part_3)
    part_5 = given_1 + given_2
    part_6 = part_5 > 0.0
    part_7 = given_1 - given_2
    part_8 = part_7 > 0.0
    part_9 = part_2 + part_3
    part_10 = _choose(part_4 > 10000000.0 * np.maximum(abs(part_9), 1.0), np.nan, part_9)
    part_11 = given_1 - part_2 - part_3
    part_12 = abs(-part_2) + abs(-part_3) > 10000000.0 * np.maximum(abs(part_11), 1.0)
    part_13 = _choose(part_6, _choose(part_8, part_10, -_choose(part_12, np.nan, part_11)), part_10)
    part_14 = _normal_tail(part_5, _normal_density(part_5))
    part_15 = _normal_tail(part_7, _normal_density(part_7))
    part_16 = part_13 + _damped(_choose(part_6, -part_14, part_14), part_1) + _damped(_choose(part_8, -part_15, part_15), given_1)
    return _choose(part_4 > 10000000.0 * np.maximum(abs(part_16), 1.0), np.nan, part_16)


def _garrote_bias_value(Delta, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), _case_1, Delta, lam)
    return part_1


def _integrand_5(x, from_low, to_high, given_1):
    part_1 = _normal_density(x)
    part_2 = x + given_1 * given_1 / (to_high + given_1)
    part_3 = _damped(part_1, part_2 * part_2)
    return _choose((1e-60 > part_1) & (np.logical_not((np.inf > abs(part_3)))), 0.0, part_3)


def _node_of_integrand_5(k, first, step, absolute, start, stop, beyond, width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = np.exp(first + k * step)
    w = np.exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _integrand_5(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_integrand_5(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    total = _summed(2.0 * reach / step, _node_of_integrand_5, first, step, absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_integrand_5(start, stop, beyond, width, reach, to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    total = _rule_of_integrand_5(step, np.float64(0.0), reach, False, start, stop, beyond, width, to_high, p1)
    mass = _rule_of_integrand_5(np.float64(0.5), np.float64(0.0), reach, True, start, stop, beyond, width, to_high, p1)
    change = np.inf
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_integrand_5, step, np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        earlier = change
        change = _choose(unsettled, abs(between - total), 0.0)
        total = 0.5 * (total + between)
        mass = np.maximum(mass, abs(total))
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
        unsettled = (change > 1e-11 * mass + 1e-305) & (np.logical_not(stalled))
        step = 0.5 * step
    return _choose(unsettled & (change > 1e-08 * mass), np.nan, total)


def _integral_of_integrand_5(low, high, centre, scale, reach, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_integrand_5, middle, low, high - middle, width, reach, False, p1)
    after = _patched(after, middle != high, _outward_of_integrand_5, middle, high, middle - low, width, reach, True, p1)
    return after - before


def _integrand_6(x, from_low, to_high, given_1):
    part_1 = _normal_density(x)
    part_2 = x - given_1 * given_1 / (from_low + given_1)
    part_3 = _damped(part_1, part_2 * part_2)
    return _choose((1e-60 > part_1) & (np.logical_not((np.inf > abs(part_3)))), 0.0, part_3)


def _node_of_integrand_6(k, first, step, absolute, start, stop, beyond, width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = np.exp(first + k * step)
    w = np.exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _integrand_6(x, from_low, up_to_high, p1) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_integrand_6(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    total = _summed(2.0 * reach / step, _node_of_integrand_6, first, step, absolute, start, stop, beyond, width, to_high, p1)
    return step * total


def _outward_of_integrand_6(start, stop, beyond, width, reach, to_high, p1):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    total = _rule_of_integrand_6(step, np.float64(0.0), reach, False, start, stop, beyond, width, to_high, p1)
    mass = _rule_of_integrand_6(np.float64(0.5), np.float64(0.0), reach, True, start, stop, beyond, width, to_high, p1)
    change = np.inf
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_integrand_6, step, np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1)
        earlier = change
        change = _choose(unsettled, abs(between - total), 0.0)
        total = 0.5 * (total + between)
        mass = np.maximum(mass, abs(total))
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
        unsettled = (change > 1e-11 * mass + 1e-305) & (np.logical_not(stalled))
        step = 0.5 * step
    return _choose(unsettled & (change > 1e-08 * mass), np.nan, total)


def _integral_of_integrand_6(low, high, centre, scale, reach, p1):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_integrand_6, middle, low, high - middle, width, reach, False, p1)
    after = _patched(after, middle != high, _outward_of_integrand_6, middle, high, middle - low, width, reach, True, p1)
    return after - before


def _case_4(given_1, given_2):
    part_1 = given_1 + given_2
    part_2 = part_1 > 0.0
    part_3 = given_1 - given_2
    part_4 = part_3 > 0.0
    part_5 = -given_1
    part_6 = part_5 - given_2
    part_7 = _integral_of_integrand_2(np.float64(-np.inf), part_6, np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_8 = given_2 - given_1
    part_9 = _integral_of_integrand_3(part_8, np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_10 = part_7 + part_9
    part_11 = abs(part_7) + abs(part_9) > 10000000.0 * np.maximum(abs(part_10), 1.0)
    part_12 = _choose(part_11, np.nan, part_10)
    part_13 = -(part_12 * part_12)
    part_14 = given_1 - part_7 - part_9
    part_15 = abs(-part_7) + abs(-part_9) > 10000000.0 * np.maximum(abs(part_14), 1.0)
    part_16 = _choose(part_15, np.nan, part_14)
    part_17 = _choose(part_2, _choose(part_4, part_13, -(part_16 * part_16)), part_13)
    part_18 = _normal_tail(part_1, _normal_density(part_1))
    part_19 = _choose(part_2, -part_18, part_18)
    part_20 = _damped(part_19, part_5)
    part_21 = _normal_tail(part_3, _normal_density(part_3))
    part_22 = _choose(part_4, -part_21, part_21)
    part_23 = _damped(part_22, given_1)
    part_24 = part_20 + part_23
    part_25 = _choose(part_2, _choose(part_4, part_12, -part_16), part_12)
    part_26 = _damped(part_24, part_25 + part_20 + part_23)
    part_27 = _damped(part_24, part_25)
    part_28 = _integral_of_integrand_5(np.float64(-np.inf), part_6, np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_29 = abs(part_28)
    part_30 = _integral_of_integrand_6(part_8, np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_31 = abs(part_30)
    part_32 = part_7 * part_7
    part_33 = part_9 * part_9
    part_34 = 2.0 * part_7 * part_9
    part_35 = abs(part_32) + abs(part_33) + abs(-part_28) + abs(-part_30) + abs(part_34)
    part_36 = part_32 + part_33 + part_34 - part_28 - part_30
    part_37 = _choose(part_35 > 10000000.0 * np.maximum(abs(part_36), 1.0), np.nan, part_36)
    part_38 = -part_37
    part_39 = abs(-part_32) + abs(-part_33) + abs((-2.0) * part_7 * part_9)
    part_40 = 2.0 * given_1
    part_41 = part_40 * part_7
    part_42 = part_40 * part_9
    part_43 = part_41 + part_42 + part_28 + part_30 - part_32 - part_33 - part_34
    part_44 = part_39 + abs(part_41) + abs(part_42) + part_29 + part_31 > 10000000.0 * np.maximum(abs(part_43), 1.0)
    part_45 = _choose(part_2, _choose(part_4, part_38, _choose(part_44, np.nan, part_43)), part_38)
    part_46 = given_1 * given_1
    part_47 = part_45 + _damped(part_19, part_46) + _damped(part_22, -part_46) - part_26
    part_48 = part_47 - part_27
    part_49 = abs(part_17 - part_26 - part_27) + part_29 + part_31 > 10000000.0 * np.maximum(abs(part_48), 1.0)
    return _choose(part_49, np.nan, part_48)


def _garrote_variance_value(Delta, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), _case_4, Delta, lam)
    return part_1


def _case_7(given_1, given_2):
    part_1 = _integral_of_integrand_5(np.float64(-np.inf), -given_1 - given_2, np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_2 = _integral_of_integrand_6(given_2 - given_1, np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_3 = abs(part_1) + abs(part_2)
    part_4 = given_1 + given_2
    part_5 = part_4 > 0.0
    part_6 = given_1 - given_2
    part_7 = part_6 > 0.0
    part_8 = part_1 + part_2
    part_9 = _choose(part_3 > 10000000.0 * np.maximum(abs(part_8), 1.0), np.nan, part_8)
    part_10 = given_1 * given_1
    part_11 = part_10 + part_1 + part_2
    part_12 = _choose(part_3 > 10000000.0 * np.maximum(abs(part_11), 1.0), np.nan, part_11)
    part_13 = _normal_tail(part_4, _normal_density(part_4))
    part_14 = _choose(part_5, _choose(part_7, part_9, part_12), part_9) + _damped(_choose(part_5, -part_13, part_13), part_10)
    part_15 = _normal_tail(part_6, _normal_density(part_6))
    part_16 = part_14 + _damped(_choose(part_7, -part_15, part_15), -part_10)
    return _choose(part_3 > 10000000.0 * np.maximum(abs(part_16), 1.0), np.nan, part_16)


def _garrote_mse_value(Delta, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), _case_7, Delta, lam)
    return part_1


def _case_8(given_1, given_2):
    part_1 = _integral_of_integrand_5(np.float64(-np.inf), -given_1 - given_2, np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_2 = _integral_of_integrand_6(given_2 - given_1, np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), given_2)
    part_3 = abs(part_1) + abs(part_2)
    part_4 = given_1 + given_2
    part_5 = part_4 > 0.0
    part_6 = given_1 - given_2
    part_7 = part_6 > 0.0
    part_8 = part_1 + part_2
    part_9 = _choose(part_3 > 10000000.0 * np.maximum(abs(part_8), 1.0), np.nan, part_8)
    part_10 = given_1 * given_1
    part_11 = part_10 + part_1 + part_2
    part_12 = _choose(part_3 > 10000000.0 * np.maximum(abs(part_11), 1.0), np.nan, part_11)
    part_13 = _normal_tail(part_4, _normal_density(part_4))
    part_14 = _choose(part_5, _choose(part_7, part_9, part_12), part_9) + _damped(_choose(part_5, -part_13, part_13), part_10)
    part_15 = _normal_tail(part_6, _normal_density(part_6))
    part_16 = part_14 + _damped(_choose(part_7, -part_15, part_15), -part_10)
    part_17 = _choose(part_3 > 10000000.0 * np.maximum(abs(part_16), 1.0), np.nan, part_16)
    return 1.0 / part_17


def _garrote_efficiency_value(Delta, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((Delta == Delta) & (lam == lam)) & (lam > 0.0), _case_8, Delta, lam)
    return part_1


def _garrote_estimator_value(Z, lam, _damped=_damped):
    part_1 = abs(Z)
    part_2 = lam * lam
    part_3 = _choose(part_1 > 1e+30, _damped(1.0 - part_2 / (Z * Z), Z), Z - part_2 / Z)
    return _choose(((Z == Z) & (lam == lam)) & (lam > 0.0), _damped(_choose(part_1 > lam, 1.0, 0.0), part_3), np.nan)


def _limited_translation_bias_value(Delta, m, w, _damped=_damped):
    part_1 = m / w
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = -m
    part_7 = -w
    part_8 = _normal_density(part_2)
    part_9 = _normal_tail(part_2, part_8)
    part_10 = Delta * w
    part_11 = _choose(part_3, _choose(part_5, part_6, _damped(part_7, Delta)), m) + _damped(_choose(part_3, -part_9, part_9), part_6 - part_10)
    part_12 = _normal_density(part_4)
    part_13 = _normal_tail(part_4, part_12)
    part_14 = part_11 + _damped(_choose(part_5, -part_13, part_13), part_10 - m)
    return _choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_14 + _damped(part_8, part_7) + _damped(part_12, w), np.nan)


def _limited_translation_variance_value(Delta, m, w, _damped=_damped):
    part_1 = m / w
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = w - 1.0
    part_7 = _normal_density(part_2)
    part_8 = _normal_tail(part_2, part_7)
    part_9 = _choose(part_3, -part_8, part_8)
    part_10 = w * w
    part_11 = Delta * Delta * part_10
    part_12 = m * m
    part_13 = 2.0 * w
    part_14 = _choose(part_3, _choose(part_5, 1.0, part_6 * part_6), 1.0) + _damped(part_9, part_10 + part_11 - part_12 - part_13)
    part_15 = _normal_density(part_4)
    part_16 = _normal_tail(part_4, part_15)
    part_17 = _choose(part_5, -part_16, part_16)
    part_18 = part_14 + _damped(part_17, part_12 + part_13 - part_10 - part_11)
    part_19 = Delta * w
    part_20 = part_19 - m
    part_21 = part_18 + _damped(part_7, w * part_20) + _damped(part_15, -(w * (m + part_19)))
    part_22 = -m
    part_23 = _damped(part_9, part_22 - part_19)
    part_24 = _damped(part_17, part_20)
    part_25 = -w
    part_26 = _damped(part_7, part_25)
    part_27 = _damped(part_15, w)
    part_28 = part_23 + part_24 + part_26 + part_27
    part_29 = _choose(part_3, _choose(part_5, part_22, _damped(part_25, Delta)), m)
    part_30 = _damped(part_28, part_29 + part_23 + part_24 + part_26 + part_27)
    return _choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 - part_30 - _damped(part_28, part_29), np.nan)


def _limited_translation_mse_value(Delta, m, w, _damped=_damped):
    part_1 = m / w
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = m * m
    part_7 = 1.0 + part_6
    part_8 = w - 1.0
    part_9 = w * w
    part_10 = Delta * Delta
    part_11 = _choose(part_3, _choose(part_5, part_7, part_8 * part_8 + _damped(part_9, part_10)), part_7)
    part_12 = _normal_density(part_2)
    part_13 = _normal_tail(part_2, part_12)
    part_14 = part_10 * part_9
    part_15 = 2.0 * w
    part_16 = _damped(_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15)
    part_17 = _normal_density(part_4)
    part_18 = _normal_tail(part_4, part_17)
    part_19 = _damped(_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14)
    part_20 = Delta * w
    part_21 = part_11 + part_16 + part_19 + _damped(part_12, w * (part_20 - m))
    return _choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), part_21 + _damped(part_17, -(w * (m + part_20))), np.nan)


def _limited_translation_efficiency_value(Delta, m, w, _damped=_damped):
    part_1 = m / w
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = m * m
    part_7 = 1.0 + part_6
    part_8 = w - 1.0
    part_9 = w * w
    part_10 = Delta * Delta
    part_11 = _choose(part_3, _choose(part_5, part_7, part_8 * part_8 + _damped(part_9, part_10)), part_7)
    part_12 = _normal_density(part_2)
    part_13 = _normal_tail(part_2, part_12)
    part_14 = part_10 * part_9
    part_15 = 2.0 * w
    part_16 = _damped(_choose(part_3, -part_13, part_13), part_9 + part_14 - part_6 - part_15)
    part_17 = _normal_density(part_4)
    part_18 = _normal_tail(part_4, part_17)
    part_19 = _damped(_choose(part_5, -part_18, part_18), part_6 + part_15 - part_9 - part_14)
    part_20 = Delta * w
    part_21 = part_11 + part_16 + part_19 + _damped(part_12, w * (part_20 - m))
    return _choose(((m > 0.0) & (w > 0.0)) & (w < 1.0), 1.0 / (part_21 + _damped(part_17, -(w * (m + part_20)))), np.nan)


def _limited_translation_estimator_value(Z, m, w, _damped=_damped):
    part_1 = ((((Z == Z) & (m == m)) & (w == w)) & (m > 0.0)) & (w > 0.0)
    return _choose(part_1 & (w < 1.0), Z - np.maximum(-m, np.minimum(m, _damped(w, Z))), np.nan)


def _hodges_bias_value(Delta, n, w, _damped=_damped):
    part_1 = np.sqrt(np.sqrt(n))
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = w - 1.0
    part_7 = _normal_density(part_2)
    part_8 = _normal_tail(part_2, part_7)
    part_9 = Delta * part_6
    part_10 = _choose(part_3, _choose(part_5, 0.0, _damped(part_6, Delta)), 0.0) + _damped(_choose(part_3, -part_8, part_8), part_9)
    part_11 = _normal_density(part_4)
    part_12 = _normal_tail(part_4, part_11)
    part_13 = part_10 + _damped(_choose(part_5, -part_12, part_12), -part_9) + _damped(part_7, part_6)
    return _choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_13 + _damped(part_11, 1.0 - w), np.nan)


def _hodges_variance_value(Delta, n, w, _damped=_damped):
    part_1 = np.sqrt(np.sqrt(n))
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = w * w
    part_7 = _normal_density(part_2)
    part_8 = _normal_tail(part_2, part_7)
    part_9 = _choose(part_3, -part_8, part_8)
    part_10 = 1.0 - w
    part_11 = part_10 * part_10
    part_12 = Delta * Delta * part_11
    part_13 = _choose(part_3, _choose(part_5, 1.0, part_6), 1.0) + _damped(part_9, part_6 + part_12 - 1.0)
    part_14 = _normal_density(part_4)
    part_15 = _normal_tail(part_4, part_14)
    part_16 = _choose(part_5, -part_15, part_15)
    part_17 = _damped(part_7, Delta * part_11 + part_1 * (1.0 + w) * part_10)
    part_18 = _damped(part_14, part_10 * (part_1 + Delta * w + w * part_1 - Delta))
    part_19 = part_13 + _damped(part_16, 1.0 - part_6 - part_12) + part_17 + part_18
    part_20 = w - 1.0
    part_21 = Delta * part_20
    part_22 = _damped(part_9, part_21)
    part_23 = _damped(part_16, -part_21)
    part_24 = _damped(part_7, part_20)
    part_25 = _damped(part_14, part_10)
    part_26 = part_22 + part_23 + part_24 + part_25
    part_27 = _choose(part_3, _choose(part_5, 0.0, _damped(part_20, Delta)), 0.0)
    part_28 = _damped(part_26, part_27 + part_22 + part_23 + part_24 + part_25)
    return _choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_19 - part_28 - _damped(part_26, part_27), np.nan)


def _hodges_mse_value(Delta, n, w, _damped=_damped):
    part_1 = np.sqrt(np.sqrt(n))
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = w * w
    part_7 = w - 1.0
    part_8 = Delta * Delta
    part_9 = _choose(part_3, _choose(part_5, 1.0, part_6 + _damped(part_7 * part_7, part_8)), 1.0)
    part_10 = _normal_density(part_2)
    part_11 = _normal_tail(part_2, part_10)
    part_12 = 1.0 - w
    part_13 = part_12 * part_12
    part_14 = part_8 * part_13
    part_15 = _damped(_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0)
    part_16 = _normal_density(part_4)
    part_17 = _normal_tail(part_4, part_16)
    part_18 = _damped(_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14)
    part_19 = _damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12)
    part_20 = _damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
    return _choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), part_9 + part_15 + part_18 + part_19 + part_20, np.nan)


def _hodges_efficiency_value(Delta, n, w, _damped=_damped):
    part_1 = np.sqrt(np.sqrt(n))
    part_2 = Delta + part_1
    part_3 = part_2 > 0.0
    part_4 = Delta - part_1
    part_5 = part_4 > 0.0
    part_6 = w * w
    part_7 = w - 1.0
    part_8 = Delta * Delta
    part_9 = _choose(part_3, _choose(part_5, 1.0, part_6 + _damped(part_7 * part_7, part_8)), 1.0)
    part_10 = _normal_density(part_2)
    part_11 = _normal_tail(part_2, part_10)
    part_12 = 1.0 - w
    part_13 = part_12 * part_12
    part_14 = part_8 * part_13
    part_15 = _damped(_choose(part_3, -part_11, part_11), part_6 + part_14 - 1.0)
    part_16 = _normal_density(part_4)
    part_17 = _normal_tail(part_4, part_16)
    part_18 = _damped(_choose(part_5, -part_17, part_17), 1.0 - part_6 - part_14)
    part_19 = _damped(part_10, Delta * part_13 + part_1 * (1.0 + w) * part_12)
    part_20 = _damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
    return _choose(((n > 0.0) & (w >= 0.0)) & (w < 1.0), 1.0 / (part_9 + part_15 + part_18 + part_19 + part_20), np.nan)


def _hodges_estimator_value(Z, n, w, _damped=_damped):
    part_1 = ((((Z == Z) & (n == n)) & (w == w)) & (n > 0.0)) & (w >= 0.0)
    return _choose(part_1 & (w < 1.0), _choose(abs(Z) < np.sqrt(np.sqrt(n)), _damped(w, Z), Z), np.nan)


def _is_f_law(x, df1, df2, nc):
    # Whether the arguments are valid, and within what floats can tell apart.
    odds = x * df1 / df2
    resolved = (x <= 0.0) | (x == np.inf) | ((odds > 1e-305) & ((x * df1 < 1e+20) | (nc < 1e+20)))
    return (df1 > 0.0) & (df1 < 1e+20) & (df2 > 0.0) & (nc >= 0.0) & resolved


def _last_index(peak):
    # Terms fall as fast as Poisson weights of mean `peak`, so later ones are under 1e-17 of the sum.
    return np.floor(peak + 8.7 * np.sqrt(peak) + 13.0)


def _balance(a, b, odds, mean):
    # The j at which weight times density is largest. A tail's terms peak here or at the mean.
    pull = mean / (1.0 + 1.0 / odds)
    half = 0.5 * (pull - a)
    return half + np.sqrt(half * half + pull * (a + b))


def _small_stirling_error(a):
    return special.gammaln(a) - (a - 0.5) * np.log(a) + a - 0.5 * np.log(2.0 * 3.141592653589793)


def _stirling_error(a):
    # log Gamma(a) less Stirling's formula.
    inverse = 1.0 / a
    square = inverse * inverse
    error = inverse * _polynomial(square, 0.08333333333333333, -0.002777777777777778, 0.0007936507936507937, -0.0005952380952380953, 0.0008417508417508417, -0.0019175269175269176, 0.00641025641025641)
    error = _patched(error, a < 10.0, _small_stirling_error, a)
    return error


def _deviance(count, mean, gap):
    # count log(count/mean) - gap, where gap is count - mean.
    v = gap / (count + mean)
    square = v * v
    series = v * (gap + 2.0 * count * square * _polynomial(square, 0.3333333333333333, 0.2, 0.14285714285714285, 0.1111111111111111, 0.09090909090909091, 0.07692307692307693, 0.06666666666666667, 0.058823529411764705, 0.05263157894736842, 0.047619047619047616, 0.043478260869565216, 0.04, 0.037037037037037035, 0.034482758620689655, 0.03225806451612903))
    return _choose(abs(v) < 0.3, series, count * np.log(count / mean) - gap)


def _log_beta_density(a, b, odds):
    # log(y^a (1 - y)^b/B(a, b)) at y/(1 - y) = odds: the log density of a beta variable's log odds.
    y = 1.0 / (1.0 + 1.0 / odds)
    rest = 1.0 / (1.0 + odds)
    both = a + b
    gap = a * rest - b * y
    errors = _stirling_error(both) - _stirling_error(a) - _stirling_error(b)
    deviances = _deviance(a, both * y, gap) + _deviance(b, both * rest, -gap)
    return 0.5 * np.log(a * (b / both) / (2.0 * 3.141592653589793)) + errors - deviances


def _beta_fraction(a, b, odds):
    # The density term over the lower tail, by Lentz's method. It is quick below the mean.
    y = 1.0 / (1.0 + 1.0 / odds)
    gap = a / (1.0 + odds) - b * y + 1.0
    value = a * gap / (a + 1.0)
    forward = value
    backward = 0.0
    change = 0.0
    m = 1.0
    while _some(abs(change - 1.0) > 1e-15) & (m < 100000.0):
        shape = a + (2.0 * m - 1.0)
        share = m * (b - m) * y / shape
        top = (a + (m - 1.0)) / shape * (a + b + (m - 1.0)) * y * share
        bottom = m + share + (a + m) / (shape + 2.0) * (gap + m * (2.0 - y))
        backward = 1.0 / (bottom + top * backward)
        forward = bottom + top / forward
        change = _choose(abs(change - 1.0) <= 1e-15, 1.0, forward * backward)
        value = value * change
        m = m + 1.0
    return _choose(abs(change - 1.0) <= 1e-15, value, np.nan)


def _beta_tail(a, b, odds, upper):
    # P(G <= b odds), or the upper tail.
    above = odds * (b + 0.9) > a + 0.9
    fraction = _beta_fraction(_choose(above, b, a), _choose(above, a, b), _choose(above, 1.0 / odds, odds))
    tail = np.exp(_log_beta_density(a, b, odds)) / fraction
    return _choose(above == upper, tail, 1.0 - tail)


def _later_weight(j, mean):
    return np.exp(-_stirling_error(j) - _deviance(j, mean, j - mean)) / np.sqrt(2.0 * 3.141592653589793 * j)


def _poisson_weight(j, mean):
    # exp(-mean) mean^j/j!, for any real j >= 0.
    weight = _choose(j == 0.0, np.exp(-mean), 0.0)
    weight = _patched(weight, (j > 0.0) & (mean > 0.0), _later_weight, j, mean)
    return weight


def _recurred_below(a, b, odds, mean, start):
    # Horner's rule in mean/unit.
    unit = np.maximum(np.max(mean), 1.0)
    j = _last_index(np.minimum(unit, np.max(_balance(a, b, odds, unit)))) + start
    y = 1.0 / (1.0 + 1.0 / odds)
    drop = np.exp(_log_beta_density(a + j, b, odds)) / (a + j)
    usable = drop > 1e-280
    tail = _beta_tail(a + j, b, odds, False)
    weight = np.exp(j * np.log(unit) - special.gammaln(j + 1.0))
    ratio = mean / unit
    total = weight * tail + 0.0 * ratio
    while j > start:
        drop = drop * (a + j) / (y * (a + b + (j - 1.0)))
        tail = tail + drop
        weight = weight * j / unit
        j = j - 1.0
        total *= ratio
        total += weight * tail
    return _choose(usable, total / weight * _poisson_weight(start, mean), np.nan)


def _below_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * _beta_tail(a + j, b, odds, False)


def _strided_of_below_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) / np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = np.max(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _below_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_below_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _below_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds, mean, r)
    total = _patched(total, total > 0.0, _strided_of_below_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_below(a, b, odds, mean, start):
    # The mixture of P(G <= b odds).
    total = np.nan
    total = _patched(total, mean <= 650.0, _recurred_below, a, b, odds, mean, start)
    total = _patched(total, np.isnan(total), _sampled_of_below_term, np.minimum(mean, _balance(a, b, odds, mean)), a, b, odds, mean, start, np.float64(0.0))
    return total


def _gamma_shift(a, d):
    # Gamma(a + d)/(Gamma(a) a^d), for positive a and a + d.
    return np.exp((a + d - 0.5) * np.log1p(d / a) - d + _stirling_error(a + d) - _stirling_error(a))


def _shifted_tail(a, b, odds, r):
    # A power of G only moves the shapes.
    return _gamma_shift(a, -r) * _gamma_shift(b, r) * np.power(a, -r) * _beta_tail(a - r, b + r, odds, True)


def _moment_integrand(v, from_low, to_high, a, b, r):
    return np.exp(_log_beta_density(a, b, np.exp(v) / b) - r * v)


def _node_of_moment_integrand(k, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    growth = np.exp(first + k * step)
    w = np.exp(3.141592653589793 / 4.0 * (growth - 1.0 / growth))
    span = stop - start
    stretched = np.copysign(width, span) * w
    share = 1.0 / (1.0 + stretched / span)
    gone = stretched * share
    left = span * share
    x = _choose(share > 0.5, start + gone, stop - left)
    from_low = _choose(to_high, beyond + gone, -left)
    up_to_high = _choose(to_high, left, beyond - gone)
    term = _moment_integrand(x, from_low, up_to_high, p1, p2, p3) * (gone * share * 3.141592653589793 / 4.0 * (growth + 1.0 / growth))
    overflowed = ((w > 1e+30) | (w < 1e-30)) & (np.logical_not((abs(term) < np.inf)))
    return _choose(overflowed, 0.0, _choose(absolute, abs(term), term))


def _rule_of_moment_integrand(step, shift, reach, absolute, start, stop, beyond, width, to_high, p1, p2, p3):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    total = _summed(2.0 * reach / step, _node_of_moment_integrand, first, step, absolute, start, stop, beyond, width, to_high, p1, p2, p3)
    return step * total


def _outward_of_moment_integrand(start, stop, beyond, width, reach, to_high, p1, p2, p3):
    # From start to stop, halving the step until two sums agree. NaN if they never do.
    step = 0.125
    total = _rule_of_moment_integrand(step, np.float64(0.0), reach, False, start, stop, beyond, width, to_high, p1, p2, p3)
    mass = _rule_of_moment_integrand(np.float64(0.5), np.float64(0.0), reach, True, start, stop, beyond, width, to_high, p1, p2, p3)
    change = np.inf
    unsettled = abs(total) < np.inf
    while _some(unsettled) & (step > 0.0002):
        between = total
        between = _patched(between, unsettled, _rule_of_moment_integrand, step, np.float64(0.5), reach, False, start, stop, beyond, width, to_high, p1, p2, p3)
        earlier = change
        change = _choose(unsettled, abs(between - total), 0.0)
        total = 0.5 * (total + between)
        mass = np.maximum(mass, abs(total))
        stalled = (step < 0.02) & (change > 0.1 * earlier) & (change < 1e-15 + 1e-10 * mass)
        unsettled = (change > 1e-11 * mass + 1e-305) & (np.logical_not(stalled))
        step = 0.5 * step
    return _choose(unsettled & (change > 1e-08 * mass), np.nan, total)


def _integral_of_moment_integrand(low, high, centre, scale, reach, p1, p2, p3):
    # The integral of function(x, x - low, high - x, ...), whose mass lies about `scale` from `centre`.
    middle = np.minimum(np.maximum(centre, np.minimum(low, high)), np.maximum(low, high))
    width = scale / (1.0 + abs(middle - centre) / scale)
    before = _choose(low == low, 0.0, np.nan)
    after = _choose(high == high, 0.0, np.nan)
    before = _patched(before, middle != low, _outward_of_moment_integrand, middle, low, high - middle, width, reach, False, p1, p2, p3)
    after = _patched(after, middle != high, _outward_of_moment_integrand, middle, high, middle - low, width, reach, True, p1, p2, p3)
    return after - before


def _integrated_moment(a, b, odds, r):
    # For a moved shape that is negative, or so small that 1 - P has no digits. It runs over log G.
    return _integral_of_moment_integrand(np.log(b * odds), np.float64(np.inf), np.float64(0.0), np.float64(1.0), np.float64(4.0), a, b, r)


def _beta_moment(a, b, odds, r):
    # E[G^-r 1(G > b odds)].
    moment = np.inf
    moment = _patched(moment, (a > r) & (b > -r), _shifted_tail, a, b, odds, r)
    moment = _patched(moment, (a - r < 0.01) & (b > -r) & (odds > 0.0) & (odds < np.inf), _integrated_moment, a, b, odds, r)
    return _choose(odds == np.inf, 0.0, moment)


def _recurred_above(a, b, odds, mean, start, r, peak):
    last = _last_index(np.max(peak))
    y = 1.0 / (1.0 + 1.0 / odds)
    j = start
    rise = _choose(odds > 0.0, np.exp(_log_beta_density(a + j, b, odds) - r * np.log(b * odds)) / (a + j), 0.0)
    usable = (rise > 1e-280) | (odds == 0.0)
    moment = _beta_moment(a + j, b, odds, r)
    weight = _poisson_weight(start, mean)
    total = weight * moment
    while j < last:
        moment = moment * (a + j - r) / (a + j) + rise
        rise = rise * (y * (a + b + j) / (a + j + 1.0))
        j = j + 1.0
        weight *= mean / j
        total += weight * moment
    return _choose(usable, total, np.nan)


def _above_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * _beta_moment(a + j, b, odds, r)


def _strided_of_above_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) / np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = np.max(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _above_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_above_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _above_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds, mean, r)
    total = _patched(total, total > 0.0, _strided_of_above_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_above(a, b, odds, mean, start, r):
    # The mixture of E[G^-r 1(G > b odds)].
    peak = np.maximum(mean + np.maximum(-r, 0.0), _balance(a, b, odds, mean))
    total = np.nan
    total = _patched(total, peak <= 650.0, _recurred_above, a, b, odds, mean, start, r, peak)
    total = _patched(total, np.isnan(total), _sampled_of_above_term, peak, a, b, odds, mean, start, r)
    return total


def _ncf_tail(x, df1, df2, nc, upper):
    # P(F <= x), or P(F > x).
    df2 = _choose(df2 == df2, np.minimum(df2, 1.461501637330903e+48), np.nan)
    valid = _is_f_law(x, df1, df2, nc)
    odds = x * df1 / df2
    mean = 0.5 * np.minimum(nc, 1e+28)
    below = _choose(x > 0.0, 1.0, 0.0)
    below = _patched(below, valid & (x > 0.0) & (x < np.inf), _mixed_below, 0.5 * df1, 0.5 * df2, odds, mean, np.float64(0.0))
    tail = _choose(upper, 1.0 - below, below)
    tail = _patched(tail, valid & upper & (below > 0.9) & (x < np.inf), _mixed_above, 0.5 * df1, 0.5 * df2, odds, mean, np.float64(0.0), np.float64(0.0))
    return _choose(valid & (tail == tail), np.minimum(tail, 1.0), np.nan)


def _case_9(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 3.0 - part_1 > 0.0
    part_3 = -given_1
    part_4 = _ncf_tail(0.3333333333333333 * given_3, np.float64(3.0), given_2, part_1, part_2)
    return _choose(part_2, part_3, 0.0) + _damped(_choose(part_2, -part_4, part_4), part_3)


def _pretest_f_bias_value(Delta, nu, F):
    part_1 = np.nan
    part_1 = _patched(part_1, (F > 0.0) & (nu > 0.0), _case_9, Delta, nu, F)
    return part_1


def _case_10(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 5.0 - part_1 > 0.0
    part_3 = given_3 - 3.0 - part_1 > 0.0
    part_4 = _ncf_tail(0.3333333333333333 * given_3, np.float64(3.0), given_2, part_1, part_3)
    part_5 = _choose(part_3, -part_4, part_4)
    part_6 = _choose(part_2, 1.0, _choose(part_3, 1.0, 0.0))
    part_7 = -part_1
    part_8 = _damped(_damped(part_5, part_6 + part_5) + _damped(part_5, part_6), part_7)
    part_9 = _ncf_tail(0.2 * given_3, np.float64(5.0), given_2, part_1, part_2)
    part_10 = _choose(part_2, 0.0, _choose(part_3, part_1, 1.0)) + part_8 + _damped(_choose(part_2, -part_9, part_9), part_7)
    return part_10 + _damped(part_5, 2.0 * part_1 - 1.0)


def _pretest_f_variance_value(Delta, nu, F):
    part_1 = np.nan
    part_1 = _patched(part_1, (F > 0.0) & (nu > 0.0), _case_10, Delta, nu, F)
    return part_1


def _case_11(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 5.0 - part_1 > 0.0
    part_3 = given_3 - 3.0 - part_1 > 0.0
    part_4 = 2.0 * part_1
    part_5 = _ncf_tail(0.2 * given_3, np.float64(5.0), given_2, part_1, part_2)
    part_6 = _choose(part_2, part_1, _choose(part_3, part_4, 1.0)) + _damped(_choose(part_2, -part_5, part_5), -part_1)
    part_7 = _ncf_tail(0.3333333333333333 * given_3, np.float64(3.0), given_2, part_1, part_3)
    return part_6 + _damped(_choose(part_3, -part_7, part_7), part_4 - 1.0)


def _pretest_f_mse_value(Delta, nu, F):
    part_1 = np.nan
    part_1 = _patched(part_1, (F > 0.0) & (nu > 0.0), _case_11, Delta, nu, F)
    return part_1


def _case_12(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 5.0 - part_1 > 0.0
    part_3 = given_3 - 3.0 - part_1 > 0.0
    part_4 = 2.0 * part_1
    part_5 = _ncf_tail(0.2 * given_3, np.float64(5.0), given_2, part_1, part_2)
    part_6 = _choose(part_2, part_1, _choose(part_3, part_4, 1.0)) + _damped(_choose(part_2, -part_5, part_5), -part_1)
    part_7 = _ncf_tail(0.3333333333333333 * given_3, np.float64(3.0), given_2, part_1, part_3)
    return 1.0 / (part_6 + _damped(_choose(part_3, -part_7, part_7), part_4 - 1.0))


def _pretest_f_efficiency_value(Delta, nu, F):
    part_1 = np.nan
    part_1 = _patched(part_1, (F > 0.0) & (nu > 0.0), _case_12, Delta, nu, F)
    return part_1


def _pretest_f_estimator_value(Z, s, F, _damped=_damped):
    return _choose((((Z == Z) & (s == s)) & (F == F)) & (F > 0.0), _damped(_choose(Z * Z > F * (s * s), 1.0, 0.0), Z), np.nan)


def _gamma_ratio(a, d):
    # Gamma(a + d)/Gamma(a).
    return _choose(np.minimum(a, a + d) > 10.0, _gamma_shift(a, d) * np.power(a, d), special.gamma(a + d) / special.gamma(a))


def _stein_s_bias_value(Delta, nu, c):
    part_1 = (-2.8284271247461903) * c * _gamma_ratio(0.5 * nu, np.float64(0.5)) * _normal_centred(Delta, _normal_density(Delta))
    return _choose((c > 0.0) & (nu > 0.0), part_1 / np.sqrt(nu), np.nan)


def _stein_s_variance_value(Delta, nu, c, _damped=_damped):
    part_1 = c * c
    part_2 = _gamma_ratio(0.5 * nu, np.float64(0.5))
    part_3 = (nu + nu * part_1 - 2.0 * part_1 * (part_2 * part_2)) / nu
    part_4 = _normal_density(Delta)
    part_5 = np.sqrt(nu)
    part_6 = part_3 + _damped(part_4, (-5.656854249492381) * c * part_2 / part_5)
    part_7 = Delta > 0.0
    part_8 = _normal_tail(Delta, part_4)
    part_9 = _damped(_choose(part_7, -part_8, part_8), (-2.8284271247461903) * c * part_2 / part_5)
    part_10 = _choose(part_7, (-1.4142135623730951) * c * part_2 / part_5, 1.4142135623730951 * c * part_2 / part_5)
    part_11 = part_6 - _damped(part_9, part_10 + part_9) - _damped(part_9, part_10)
    return _choose((c > 0.0) & (nu > 0.0), part_11, np.nan)


def _stein_s_mse_value(Delta, nu, c, _damped=_damped):
    part_1 = (-5.656854249492381) * c * _gamma_ratio(0.5 * nu, np.float64(0.5)) / np.sqrt(nu)
    return _choose((c > 0.0) & (nu > 0.0), 1.0 + c * c + _damped(_normal_density(Delta), part_1), np.nan)


def _stein_s_efficiency_value(Delta, nu, c, _damped=_damped):
    part_1 = (-5.656854249492381) * c * _gamma_ratio(0.5 * nu, np.float64(0.5)) / np.sqrt(nu)
    return _choose((c > 0.0) & (nu > 0.0), 1.0 / (1.0 + c * c + _damped(_normal_density(Delta), part_1)), np.nan)


def _stein_s_estimator_value(Z, s, c):
    return _choose(c > 0.0, Z - c * s * np.sign(Z), np.nan)


def _slight_bend(v):
    # exp(2 v) - 1 - 2 v, where a large df would magnify its rounding.
    return _choose(abs(v) > 0.001, np.expm1(2.0 * v) - 2.0 * v, v * v * (2.0 + v * (4.0 / 3.0 + v * (2.0 / 3.0 + v * 4.0 / 15.0))))


def _tail_given_s(s, t):
    return _normal_tail(t, _normal_density(t))


def _s_term_of_tail_given_s(k, centre, width, x, df, nc):
    t = 0.2 * k - 8.1
    foot = np.exp(-t - 2.5) / np.minimum(df, 1.0)
    v = centre + width * (t - foot)
    s = np.exp(v)
    bend = s * s - 1.0 - 2.0 * v
    bend = _patched(bend, df > 500.0, _slight_bend, v)
    return _tail_given_s(s, nc - x * s) * np.exp((-0.5) * df * bend) * (1.0 + foot)


def _over_s_of_tail_given_s(x, df, nc, order):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = np.sqrt(x * x * nc * nc + 4.0 * power * curve)
    peak = _choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
    width = np.minimum(1.0 / np.sqrt(power + curve * peak * peak), 0.7)
    centre = np.log(peak)
    total = _summed(84.0, _s_term_of_tail_given_s, centre, width, x, df, nc)
    return 0.2 * width * total * np.sqrt(df / 3.141592653589793) * np.exp(-_stirling_error(0.5 * df))


def _normal_cdf(t):
    # Phi(t).
    tail = _normal_tail(t, _normal_density(t))
    return _choose(t > 0.0, 1.0 - tail, tail)


def _same_side_above(b, odds, mean):
    return 0.5 * (_mixed_above(np.float64(0.5), b, odds, mean, np.float64(0.0), np.float64(0.0)) + _mixed_above(np.float64(0.5), b, odds, mean, np.float64(0.5), np.float64(0.0)))


def _same_side_tail(x, df, nc, upper):
    # For x and nc >= 0, T is two mixtures of positive terms: over whole j and over halves.
    odds = x * x / df
    mean = 0.5 * np.minimum(nc * nc, 1e+28)
    b = 0.5 * df
    below = _normal_cdf(-nc) + 0.5 * (_mixed_below(np.float64(0.5), b, odds, mean, np.float64(0.0)) + _mixed_below(np.float64(0.5), b, odds, mean, np.float64(0.5)))
    tail = _choose(upper, 1.0 - below, below)
    tail = _patched(tail, upper & (below > 0.9), _same_side_above, b, odds, mean)
    return tail


def _nct_tail(x, df, nc, upper):
    # P(T <= x), or P(T > x).
    df = _choose(df == df, np.minimum(df, 1.461501637330903e+48), np.nan)
    size = _choose(abs(x) < 1e-100, 0.0, abs(x))
    valid = _is_f_law(size * size, np.float64(1.0), df, nc * nc) & ((size < 1e+150) | (size == np.inf) | (df > 2.0))
    shift = _choose(x < 0.0, -nc, nc)
    outer = upper != (x < 0.0)
    far = 0.0
    far = _patched(far, valid & (shift < 0.0) & (shift > -40.0) & (size < 1e+150), _over_s_of_tail_given_s, size, df, shift, np.float64(0.0))
    tail = _choose(outer, far, 1.0 - far)
    tail = _patched(tail, valid & (shift >= 0.0) & (size * size < np.inf), _same_side_tail, size, df, shift, outer)
    return _choose(valid, tail, np.nan)


def _recurred_density(a, b, odds, mean, start, peak):
    last = _last_index(np.max(peak))
    pull = mean / (1.0 + 1.0 / odds)
    term = np.exp(_log_beta_density(a + start, b, odds)) * _poisson_weight(start, mean)
    usable = (term > 1e-280) | (mean == 0.0)
    total = term
    j = start
    while j < last:
        term = term * (pull * ((a + b + j) / ((a + j) * (j + 1.0))))
        total = total + term
        j = j + 1.0
    return _choose(usable, total, np.nan)


def _density_term(k, first, stride, a, b, odds, mean, r):
    j = first + k * stride
    return _poisson_weight(j, mean) * np.exp(_log_beta_density(a + j, b, odds))


def _strided_of_density_term(peak, a, b, odds, mean, start, r):
    # The terms form a smooth bell, so a stride of under half its width gives the sum to 1e-17.
    stride = _choose(peak > 45.0, np.power(2.0, np.floor(np.log(0.5 * np.sqrt(peak)) / np.log(2.0))), 1.0)
    first = stride * np.floor(np.maximum(peak - 9.0 * np.sqrt(peak), 0.0) / stride)
    count = np.max(np.floor((_last_index(peak) - first) / stride) + 2.0)
    total = _summed(count, _density_term, first + start, stride, a, b, odds, mean, r)
    return stride * total


def _sampled_of_density_term(peak, a, b, odds, mean, start, r):
    # A sum whose largest term underflows is 0.
    total = _density_term(np.float64(0.0), np.floor(peak) + start, np.float64(1.0), a, b, odds, mean, r)
    total = _patched(total, total > 0.0, _strided_of_density_term, peak, a, b, odds, mean, start, r)
    return total


def _mixed_density(a, b, odds, mean, start):
    # The mixture of the density of log G.
    peak = _balance(a, b, odds, mean)
    total = np.nan
    total = _patched(total, np.maximum(peak, mean) <= 650.0, _recurred_density, a, b, odds, mean, start, peak)
    total = _patched(total, np.isnan(total), _sampled_of_density_term, peak, a, b, odds, mean, start, np.float64(0.0))
    return total


def _same_side_density(x, df, mean):
    odds = x * x / df
    return (_mixed_density(np.float64(0.5), 0.5 * df, odds, mean, np.float64(0.0)) + _mixed_density(np.float64(0.5), 0.5 * df, odds, mean, np.float64(0.5))) / x


def _density_given_s(s, t):
    return s * _normal_density(t)


def _s_term_of_density_given_s(k, centre, width, x, df, nc):
    t = 0.2 * k - 8.1
    foot = np.exp(-t - 2.5) / np.minimum(df, 1.0)
    v = centre + width * (t - foot)
    s = np.exp(v)
    bend = s * s - 1.0 - 2.0 * v
    bend = _patched(bend, df > 500.0, _slight_bend, v)
    return _density_given_s(s, nc - x * s) * np.exp((-0.5) * df * bend) * (1.0 + foot)


def _over_s_of_density_given_s(x, df, nc, order):
    # E function(s, nc - x s), for a function like s^order phi. The mixtures would cancel here.
    power = df + order
    curve = df + x * x
    root = np.sqrt(x * x * nc * nc + 4.0 * power * curve)
    peak = _choose(x * nc > 0.0, (x * nc + root) / (2.0 * curve), 2.0 * power / (root - x * nc))
    width = np.minimum(1.0 / np.sqrt(power + curve * peak * peak), 0.7)
    centre = np.log(peak)
    total = _summed(84.0, _s_term_of_density_given_s, centre, width, x, df, nc)
    return 0.2 * width * total * np.sqrt(df / 3.141592653589793) * np.exp(-_stirling_error(0.5 * df))


def _nct_density(x, df, nc):
    # The density of T.
    density = _choose((df > 0.0) & (x == x) & (nc == nc), 0.0, np.nan)
    finite = (df > 0.0) & (abs(x) < np.inf) & (abs(nc) < 1e+100)
    mixed = (x * nc > 0.0) & (abs(x) > 1e-100) & (abs(nc) < 30.0)
    density = _patched(density, finite & mixed, _same_side_density, abs(x), np.minimum(df, 1.461501637330903e+48), 0.5 * nc * nc)
    density = _patched(density, finite & (np.logical_not(mixed)), _over_s_of_density_given_s, x, np.minimum(df, 1.461501637330903e+48), nc, np.float64(1.0))
    return density


def _case_13(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = np.sqrt(given_2)
    part_3 = 1.0 + given_2
    part_4 = np.sqrt(part_3)
    part_5 = given_3 * part_4 / part_2
    part_6 = part_1 - part_5 > 0.0
    part_7 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_8 = 1.4142135623730951 * given_3 * part_7 / part_2
    part_9 = part_1 - given_3 > 0.0
    part_10 = given_3 - given_1 > 0.0
    part_11 = part_5 - given_1 > 0.0
    part_12 = _choose(part_11, 0.0, (-1.4142135623730951) * given_3 * part_7 / part_2)
    part_13 = _choose(part_6, part_8, _choose(part_9, 0.0, _choose(part_10, part_1, part_12)))
    part_14 = _nct_tail(given_3, given_2, given_1, part_10)
    part_15 = _nct_tail(-given_3, given_2, given_1, part_9)
    part_16 = part_13 + _damped(_choose(part_10, -part_14, part_14), part_1) + _damped(_choose(part_9, -part_15, part_15), given_1)
    part_17 = _nct_tail(part_5, part_3, given_1, part_11)
    part_18 = _nct_tail(-part_5, part_3, given_1, part_6)
    part_19 = part_16 + _damped(_choose(part_11, -part_17, part_17), part_8) + _damped(_choose(part_6, -part_18, part_18), part_8)
    part_20 = -(given_1 * given_3 / given_2)
    part_21 = part_19 + _damped(_nct_density(given_3, given_2, given_1), part_20) + _damped(_nct_density(given_3, given_2, part_1), part_20)
    part_22 = given_2 * given_2
    part_23 = given_2 + given_3 * given_3
    part_24 = _damped(_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_23 * part_7 / part_22)
    part_25 = _damped(_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_23 * part_7 / part_22)
    return part_21 + part_24 + part_25


def _lasso_s_bias_value(Delta, nu, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, (lam > 0.0) & (nu > 0.0), _case_13, Delta, nu, lam)
    return part_1


def _case_14(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = np.sqrt(given_2)
    part_3 = 2.0 + given_2
    part_4 = given_3 * np.sqrt(part_3) / part_2
    part_5 = part_1 - part_4 > 0.0
    part_6 = given_3 * given_3
    part_7 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_8 = 2.0 * part_6 * (part_7 * part_7)
    part_9 = (given_2 + given_2 * part_6 - part_8) / given_2
    part_10 = 1.0 + given_2
    part_11 = np.sqrt(part_10)
    part_12 = given_3 * part_11 / part_2
    part_13 = part_1 - part_12 > 0.0
    part_14 = -((part_8 - given_2) / given_2)
    part_15 = part_1 - given_3 > 0.0
    part_16 = given_3 - given_1 > 0.0
    part_17 = part_12 - given_1 > 0.0
    part_18 = part_4 - given_1 > 0.0
    part_19 = _choose(part_16, 0.0, _choose(part_17, 1.0, _choose(part_18, part_14, part_9)))
    part_20 = _choose(part_5, part_9, _choose(part_13, part_14, _choose(part_15, 1.0, part_19)))
    part_21 = _nct_tail(given_3, given_2, given_1, part_16)
    part_22 = _choose(part_16, -part_21, part_21)
    part_23 = given_1 * given_1
    part_24 = _nct_tail(-given_3, given_2, given_1, part_15)
    part_25 = _choose(part_15, -part_24, part_24)
    part_26 = part_20 + _damped(part_22, part_23 - 1.0) + _damped(part_25, 1.0 - part_23)
    part_27 = _nct_tail(part_4, part_3, given_1, part_18)
    part_28 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_29 = part_26 + _damped(_choose(part_18, -part_27, part_27), -part_6) + _damped(_choose(part_5, -part_28, part_28), part_6)
    part_30 = _nct_density(given_3, given_2, given_1)
    part_31 = given_3 * (part_23 - given_2) / given_2
    part_32 = _nct_density(given_3, given_2, part_1)
    part_33 = _nct_density(part_12, part_10, given_1)
    part_34 = given_2 * given_2
    part_35 = given_2 + part_6
    part_36 = (-1.4142135623730951) * given_1 * part_11 * part_35 * part_7 / part_34
    part_37 = part_29 + _damped(part_30, part_31) + _damped(part_32, part_31) + _damped(part_33, part_36)
    part_38 = _nct_density(part_12, part_10, part_1)
    part_39 = 1.4142135623730951 * given_1 * part_11 * part_35 * part_7 / part_34
    part_40 = _damped(part_22, part_1)
    part_41 = _damped(part_25, given_1)
    part_42 = _nct_tail(part_12, part_10, given_1, part_17)
    part_43 = 1.4142135623730951 * given_3 * part_7 / part_2
    part_44 = _damped(_choose(part_17, -part_42, part_42), part_43)
    part_45 = _nct_tail(-part_12, part_10, given_1, part_13)
    part_46 = _damped(_choose(part_13, -part_45, part_45), part_43)
    part_47 = -(given_1 * given_3 / given_2)
    part_48 = _damped(part_30, part_47)
    part_49 = _damped(part_32, part_47)
    part_50 = _damped(part_33, 1.4142135623730951 * part_11 * part_35 * part_7 / part_34)
    part_51 = part_40 + part_41 + part_44 + part_46 + part_48 + part_49 + part_50
    part_52 = _damped(part_38, (-1.4142135623730951) * part_11 * part_35 * part_7 / part_34)
    part_53 = part_51 + part_52
    part_54 = _choose(part_17, 0.0, (-1.4142135623730951) * given_3 * part_7 / part_2)
    part_55 = _choose(part_13, part_43, _choose(part_15, 0.0, _choose(part_16, part_1, part_54)))
    part_56 = _choose(part_5, part_43, part_55)
    part_57 = part_56 + part_40 + part_41 + part_44 + part_46 + part_48 + part_49
    part_58 = part_37 + _damped(part_38, part_39) - _damped(part_53, part_57 + part_50 + part_52)
    return part_58 - _damped(part_53, part_56)


def _lasso_s_variance_value(Delta, nu, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, (lam > 0.0) & (nu > 0.0), _case_14, Delta, nu, lam)
    return part_1


def _case_15(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = np.sqrt(given_2)
    part_3 = 2.0 + given_2
    part_4 = given_3 * np.sqrt(part_3) / part_2
    part_5 = part_1 - part_4 > 0.0
    part_6 = given_3 * given_3
    part_7 = 1.0 + part_6
    part_8 = part_1 - given_3 > 0.0
    part_9 = given_3 - given_1 > 0.0
    part_10 = given_1 * given_1
    part_11 = part_4 - given_1 > 0.0
    part_12 = _choose(part_8, 1.0, _choose(part_9, part_10, _choose(part_11, 1.0, part_7)))
    part_13 = _nct_tail(given_3, given_2, given_1, part_9)
    part_14 = _choose(part_5, part_7, part_12) + _damped(_choose(part_9, -part_13, part_13), part_10 - 1.0)
    part_15 = _nct_tail(-given_3, given_2, given_1, part_8)
    part_16 = part_14 + _damped(_choose(part_8, -part_15, part_15), 1.0 - part_10)
    part_17 = _nct_tail(part_4, part_3, given_1, part_11)
    part_18 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_19 = part_16 + _damped(_choose(part_11, -part_17, part_17), -part_6) + _damped(_choose(part_5, -part_18, part_18), part_6)
    part_20 = given_3 * (part_10 - given_2) / given_2
    part_21 = part_19 + _damped(_nct_density(given_3, given_2, given_1), part_20) + _damped(_nct_density(given_3, given_2, part_1), part_20)
    part_22 = 1.0 + given_2
    part_23 = np.sqrt(part_22)
    part_24 = given_3 * part_23 / part_2
    part_25 = given_2 * given_2
    part_26 = given_2 + part_6
    part_27 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_28 = (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25
    part_29 = 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25
    return part_21 + _damped(_nct_density(part_24, part_22, given_1), part_28) + _damped(_nct_density(part_24, part_22, part_1), part_29)


def _lasso_s_mse_value(Delta, nu, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, (lam > 0.0) & (nu > 0.0), _case_15, Delta, nu, lam)
    return part_1


def _case_16(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = np.sqrt(given_2)
    part_3 = 2.0 + given_2
    part_4 = given_3 * np.sqrt(part_3) / part_2
    part_5 = part_1 - part_4 > 0.0
    part_6 = given_3 * given_3
    part_7 = 1.0 + part_6
    part_8 = part_1 - given_3 > 0.0
    part_9 = given_3 - given_1 > 0.0
    part_10 = given_1 * given_1
    part_11 = part_4 - given_1 > 0.0
    part_12 = _choose(part_8, 1.0, _choose(part_9, part_10, _choose(part_11, 1.0, part_7)))
    part_13 = _nct_tail(given_3, given_2, given_1, part_9)
    part_14 = _choose(part_5, part_7, part_12) + _damped(_choose(part_9, -part_13, part_13), part_10 - 1.0)
    part_15 = _nct_tail(-given_3, given_2, given_1, part_8)
    part_16 = part_14 + _damped(_choose(part_8, -part_15, part_15), 1.0 - part_10)
    part_17 = _nct_tail(part_4, part_3, given_1, part_11)
    part_18 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_19 = part_16 + _damped(_choose(part_11, -part_17, part_17), -part_6) + _damped(_choose(part_5, -part_18, part_18), part_6)
    part_20 = given_3 * (part_10 - given_2) / given_2
    part_21 = part_19 + _damped(_nct_density(given_3, given_2, given_1), part_20) + _damped(_nct_density(given_3, given_2, part_1), part_20)
    part_22 = 1.0 + given_2
    part_23 = np.sqrt(part_22)
    part_24 = given_3 * part_23 / part_2
    part_25 = given_2 * given_2
    part_26 = given_2 + part_6
    part_27 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_28 = (-1.4142135623730951) * given_1 * part_23 * part_26 * part_27 / part_25
    part_29 = 1.4142135623730951 * given_1 * part_23 * part_26 * part_27 / part_25
    part_30 = part_21 + _damped(_nct_density(part_24, part_22, given_1), part_28) + _damped(_nct_density(part_24, part_22, part_1), part_29)
    return 1.0 / part_30


def _lasso_s_efficiency_value(Delta, nu, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, (lam > 0.0) & (nu > 0.0), _case_16, Delta, nu, lam)
    return part_1


def _lasso_s_estimator_value(Z, s, lam):
    return _choose((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0), np.maximum(0.0, abs(Z) - lam * s) * np.sign(Z), np.nan)


def _case_17(given_1, given_2, given_3, given_4):
    part_1 = -given_1
    part_2 = np.sqrt(given_2)
    part_3 = 1.0 + given_2
    part_4 = np.sqrt(part_3)
    part_5 = given_4 * part_4 / part_2
    part_6 = part_1 - part_5 > 0.0
    part_7 = 1.0 + given_3
    part_8 = _damped(-(given_3 / part_7), given_1)
    part_9 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_10 = 1.4142135623730951 * given_4 * part_9 / (part_2 * part_7)
    part_11 = part_1 - given_4 > 0.0
    part_12 = given_4 - given_1 > 0.0
    part_13 = part_5 - given_1 > 0.0
    part_14 = _choose(part_11, part_8, _choose(part_12, part_1, _choose(part_13, part_8, part_8 - part_10)))
    part_15 = _nct_tail(given_4, given_2, given_1, part_12)
    part_16 = given_1 / part_7
    part_17 = _choose(part_6, part_8 + part_10, part_14) + _damped(_choose(part_12, -part_15, part_15), -part_16)
    part_18 = _nct_tail(-given_4, given_2, given_1, part_11)
    part_19 = _nct_tail(part_5, part_3, given_1, part_13)
    part_20 = part_17 + _damped(_choose(part_11, -part_18, part_18), part_16) + _damped(_choose(part_13, -part_19, part_19), part_10)
    part_21 = _nct_tail(-part_5, part_3, given_1, part_6)
    part_22 = -(given_1 * given_4 / (given_2 * part_7))
    part_23 = part_20 + _damped(_choose(part_6, -part_21, part_21), part_10) + _damped(_nct_density(given_4, given_2, given_1), part_22)
    part_24 = given_2 + given_4 * given_4
    part_25 = given_2 * given_2 * part_7
    part_26 = _damped(_nct_density(part_5, part_3, given_1), 1.4142135623730951 * part_4 * part_24 * part_9 / part_25)
    part_27 = part_23 + _damped(_nct_density(given_4, given_2, part_1), part_22) + part_26
    part_28 = _damped(_nct_density(part_5, part_3, part_1), (-1.4142135623730951) * part_4 * part_24 * part_9 / part_25)
    return part_27 + part_28


def _elastic_net_s_bias_value(Delta, nu, k, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), _case_17, Delta, nu, k, lam)
    return part_1


def _case_18(given_1, given_2, given_3, given_4):
    part_1 = given_4 - given_1 > 0.0
    part_2 = _nct_tail(given_4, given_2, given_1, part_1)
    part_3 = _choose(part_1, -part_2, part_2)
    part_4 = 1.0 + given_3
    part_5 = part_4 * part_4
    part_6 = given_1 * given_1
    part_7 = 2.0 * given_3
    part_8 = (1.0 + part_6 * (-1.0 - part_7)) / part_5
    part_9 = _damped(part_3, -part_8)
    part_10 = -given_1
    part_11 = part_10 - given_4 > 0.0
    part_12 = _nct_tail(-given_4, given_2, given_1, part_11)
    part_13 = _choose(part_11, -part_12, part_12)
    part_14 = _damped(part_13, part_8)
    part_15 = np.sqrt(given_2)
    part_16 = 1.0 + given_2
    part_17 = np.sqrt(part_16)
    part_18 = given_4 * part_17 / part_15
    part_19 = part_18 - given_1 > 0.0
    part_20 = _nct_tail(part_18, part_16, given_1, part_19)
    part_21 = _choose(part_19, -part_20, part_20)
    part_22 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_23 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_22 / (part_15 * part_5)
    part_24 = _damped(part_21, part_23)
    part_25 = 2.0 + given_2
    part_26 = given_4 * np.sqrt(part_25) / part_15
    part_27 = part_26 - given_1 > 0.0
    part_28 = _nct_tail(part_26, part_25, given_1, part_27)
    part_29 = given_4 * given_4
    part_30 = part_29 / part_5
    part_31 = _damped(_choose(part_27, -part_28, part_28), -part_30)
    part_32 = part_10 - part_18 > 0.0
    part_33 = _nct_tail(-part_18, part_16, given_1, part_32)
    part_34 = _choose(part_32, -part_33, part_33)
    part_35 = _damped(part_34, part_23)
    part_36 = abs(part_9) + abs(part_14) + abs(part_24) + abs(part_31) + abs(part_35)
    part_37 = part_10 - part_26 > 0.0
    part_38 = _nct_tail(-part_26, part_25, given_1, part_37)
    part_39 = _damped(_choose(part_37, -part_38, part_38), part_30)
    part_40 = 2.0 * part_29 * (part_22 * part_22)
    part_41 = given_2 * part_5
    part_42 = (given_2 + given_2 * part_29 - part_40) / part_41
    part_43 = -((part_40 - given_2) / part_41)
    part_44 = 1.0 / part_5
    part_45 = _choose(part_1, 0.0, _choose(part_19, part_44, _choose(part_27, part_43, part_42)))
    part_46 = _choose(part_37, part_42, _choose(part_32, part_43, _choose(part_11, part_44, part_45)))
    part_47 = part_46 + part_9 + part_14 + part_24 + part_31 + part_35 + part_39
    part_48 = _nct_density(given_4, given_2, given_1)
    part_49 = given_4 * (part_6 + part_7 * part_6 - given_2) / part_41
    part_50 = _nct_density(given_4, given_2, part_10)
    part_51 = _nct_density(part_18, part_16, given_1)
    part_52 = given_2 * given_2
    part_53 = 1.0 + part_7
    part_54 = given_2 + part_29
    part_55 = (-1.4142135623730951) * given_1 * part_17 * part_53 * part_54 * part_22
    part_56 = part_52 * part_5
    part_57 = part_47 + _damped(part_48, part_49) + _damped(part_50, part_49) + _damped(part_51, part_55 / part_56)
    part_58 = _nct_density(part_18, part_16, part_10)
    part_59 = 1.4142135623730951 * given_1 * part_17 * part_53 * part_54 * part_22
    part_60 = given_1 / part_4
    part_61 = _damped(part_3, -part_60)
    part_62 = _damped(part_13, part_60)
    part_63 = 1.4142135623730951 * given_4 * part_22 / (part_15 * part_4)
    part_64 = _damped(part_21, part_63)
    part_65 = _damped(part_34, part_63)
    part_66 = -(given_1 * given_4 / (given_2 * part_4))
    part_67 = _damped(part_48, part_66)
    part_68 = _damped(part_50, part_66)
    part_69 = part_52 * part_4
    part_70 = _damped(part_51, 1.4142135623730951 * part_17 * part_54 * part_22 / part_69)
    part_71 = part_61 + part_62 + part_64 + part_65 + part_67 + part_68 + part_70
    part_72 = _damped(part_58, (-1.4142135623730951) * part_17 * part_54 * part_22 / part_69)
    part_73 = part_71 + part_72
    part_74 = _damped(-(given_3 / part_4), given_1)
    part_75 = part_74 + part_63
    part_76 = _choose(part_11, part_74, _choose(part_1, part_10, _choose(part_19, part_74, part_74 - part_63)))
    part_77 = _choose(part_37, part_75, _choose(part_32, part_75, part_76))
    part_78 = part_77 + part_61 + part_62 + part_64 + part_65 + part_67 + part_68
    part_79 = part_57 + _damped(part_58, part_59 / part_56) - _damped(part_73, part_78 + part_70 + part_72)
    part_80 = part_79 - _damped(part_73, part_77)
    part_81 = part_36 + abs(part_39) > 1000000000.0 * np.maximum(abs(part_80), 1.0)
    return _choose(part_81, np.nan, part_80)


def _elastic_net_s_variance_value(Delta, nu, k, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), _case_18, Delta, nu, k, lam)
    return part_1


def _case_19(given_1, given_2, given_3, given_4):
    part_1 = given_4 - given_1 > 0.0
    part_2 = _nct_tail(given_4, given_2, given_1, part_1)
    part_3 = 1.0 + given_3
    part_4 = part_3 * part_3
    part_5 = given_1 * given_1
    part_6 = 2.0 * given_3
    part_7 = (1.0 + part_5 * (-1.0 - part_6)) / part_4
    part_8 = _damped(_choose(part_1, -part_2, part_2), -part_7)
    part_9 = -given_1
    part_10 = part_9 - given_4 > 0.0
    part_11 = _nct_tail(-given_4, given_2, given_1, part_10)
    part_12 = _damped(_choose(part_10, -part_11, part_11), part_7)
    part_13 = np.sqrt(given_2)
    part_14 = 1.0 + given_2
    part_15 = np.sqrt(part_14)
    part_16 = given_4 * part_15 / part_13
    part_17 = part_16 - given_1 > 0.0
    part_18 = _nct_tail(part_16, part_14, given_1, part_17)
    part_19 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_20 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4)
    part_21 = _damped(_choose(part_17, -part_18, part_18), part_20)
    part_22 = 2.0 + given_2
    part_23 = given_4 * np.sqrt(part_22) / part_13
    part_24 = part_23 - given_1 > 0.0
    part_25 = _nct_tail(part_23, part_22, given_1, part_24)
    part_26 = given_4 * given_4
    part_27 = part_26 / part_4
    part_28 = _damped(_choose(part_24, -part_25, part_25), -part_27)
    part_29 = part_9 - part_16 > 0.0
    part_30 = _nct_tail(-part_16, part_14, given_1, part_29)
    part_31 = _damped(_choose(part_29, -part_30, part_30), part_20)
    part_32 = abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31)
    part_33 = part_9 - part_23 > 0.0
    part_34 = _nct_tail(-part_23, part_22, given_1, part_33)
    part_35 = _damped(_choose(part_33, -part_34, part_34), part_27)
    part_36 = 2.0 * part_26 * (part_19 * part_19)
    part_37 = given_2 * part_4
    part_38 = (given_2 + given_2 * part_26 - part_36) / part_37
    part_39 = abs(given_1) > 1e+30
    part_40 = 2.8284271247461903 * given_3 * given_4 * part_13 * part_19
    part_41 = part_36 / given_1
    part_42 = given_3 * given_3
    part_43 = given_2 * part_42
    part_44 = _damped(part_40, given_1)
    part_45 = _choose(part_39, _damped((part_40 - part_41) / given_1 - part_43, part_5), _damped(-part_43, part_5) + part_44 - part_36)
    part_46 = part_45 / part_37
    part_47 = (part_36 - given_2) / part_37
    part_48 = 1.0 / part_4 + _damped(part_42 / part_4, part_5)
    part_49 = _choose(part_39, _damped(part_43 + (part_41 + part_40) / given_1, part_5), part_36 + _damped(part_43, part_5) + part_44)
    part_50 = part_49 / part_37
    part_51 = _choose(part_17, part_48, _choose(part_24, part_50 - part_47, part_38 + part_50))
    part_52 = _choose(part_29, -part_47 - part_46, _choose(part_10, part_48, _choose(part_1, part_5, part_51)))
    part_53 = _choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21
    part_54 = given_4 * (part_5 + part_6 * part_5 - given_2) / part_37
    part_55 = part_53 + part_28 + part_31 + part_35 + _damped(_nct_density(given_4, given_2, given_1), part_54)
    part_56 = 1.0 + part_6
    part_57 = given_2 + part_26
    part_58 = (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19
    part_59 = given_2 * given_2 * part_4
    part_60 = part_55 + _damped(_nct_density(given_4, given_2, part_9), part_54) + _damped(_nct_density(part_16, part_14, given_1), part_58 / part_59)
    part_61 = 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19
    part_62 = part_60 + _damped(_nct_density(part_16, part_14, part_9), part_61 / part_59)
    part_63 = part_32 + abs(part_35) > 1000000000.0 * np.maximum(abs(part_62), 1.0)
    return _choose(part_63, np.nan, part_62)


def _elastic_net_s_mse_value(Delta, nu, k, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), _case_19, Delta, nu, k, lam)
    return part_1


def _case_20(given_1, given_2, given_3, given_4):
    part_1 = given_4 - given_1 > 0.0
    part_2 = _nct_tail(given_4, given_2, given_1, part_1)
    part_3 = 1.0 + given_3
    part_4 = part_3 * part_3
    part_5 = given_1 * given_1
    part_6 = 2.0 * given_3
    part_7 = (1.0 + part_5 * (-1.0 - part_6)) / part_4
    part_8 = _damped(_choose(part_1, -part_2, part_2), -part_7)
    part_9 = -given_1
    part_10 = part_9 - given_4 > 0.0
    part_11 = _nct_tail(-given_4, given_2, given_1, part_10)
    part_12 = _damped(_choose(part_10, -part_11, part_11), part_7)
    part_13 = np.sqrt(given_2)
    part_14 = 1.0 + given_2
    part_15 = np.sqrt(part_14)
    part_16 = given_4 * part_15 / part_13
    part_17 = part_16 - given_1 > 0.0
    part_18 = _nct_tail(part_16, part_14, given_1, part_17)
    part_19 = _gamma_ratio(0.5 * given_2, np.float64(0.5))
    part_20 = (-2.8284271247461903) * given_1 * given_3 * given_4 * part_19 / (part_13 * part_4)
    part_21 = _damped(_choose(part_17, -part_18, part_18), part_20)
    part_22 = 2.0 + given_2
    part_23 = given_4 * np.sqrt(part_22) / part_13
    part_24 = part_23 - given_1 > 0.0
    part_25 = _nct_tail(part_23, part_22, given_1, part_24)
    part_26 = given_4 * given_4
    part_27 = part_26 / part_4
    part_28 = _damped(_choose(part_24, -part_25, part_25), -part_27)
    part_29 = part_9 - part_16 > 0.0
    part_30 = _nct_tail(-part_16, part_14, given_1, part_29)
    part_31 = _damped(_choose(part_29, -part_30, part_30), part_20)
    part_32 = abs(part_8) + abs(part_12) + abs(part_21) + abs(part_28) + abs(part_31)
    part_33 = part_9 - part_23 > 0.0
    part_34 = _nct_tail(-part_23, part_22, given_1, part_33)
    part_35 = _damped(_choose(part_33, -part_34, part_34), part_27)
    part_36 = 2.0 * part_26 * (part_19 * part_19)
    part_37 = given_2 * part_4
    part_38 = (given_2 + given_2 * part_26 - part_36) / part_37
    part_39 = abs(given_1) > 1e+30
    part_40 = 2.8284271247461903 * given_3 * given_4 * part_13 * part_19
    part_41 = part_36 / given_1
    part_42 = given_3 * given_3
    part_43 = given_2 * part_42
    part_44 = _damped(part_40, given_1)
    part_45 = _choose(part_39, _damped((part_40 - part_41) / given_1 - part_43, part_5), _damped(-part_43, part_5) + part_44 - part_36)
    part_46 = part_45 / part_37
    part_47 = (part_36 - given_2) / part_37
    part_48 = 1.0 / part_4 + _damped(part_42 / part_4, part_5)
    part_49 = _choose(part_39, _damped(part_43 + (part_41 + part_40) / given_1, part_5), part_36 + _damped(part_43, part_5) + part_44)
    part_50 = part_49 / part_37
    part_51 = _choose(part_17, part_48, _choose(part_24, part_50 - part_47, part_38 + part_50))
    part_52 = _choose(part_29, -part_47 - part_46, _choose(part_10, part_48, _choose(part_1, part_5, part_51)))
    part_53 = _choose(part_33, part_38 - part_46, part_52) + part_8 + part_12 + part_21
    part_54 = given_4 * (part_5 + part_6 * part_5 - given_2) / part_37
    part_55 = part_53 + part_28 + part_31 + part_35 + _damped(_nct_density(given_4, given_2, given_1), part_54)
    part_56 = 1.0 + part_6
    part_57 = given_2 + part_26
    part_58 = (-1.4142135623730951) * given_1 * part_15 * part_56 * part_57 * part_19
    part_59 = given_2 * given_2 * part_4
    part_60 = part_55 + _damped(_nct_density(given_4, given_2, part_9), part_54) + _damped(_nct_density(part_16, part_14, given_1), part_58 / part_59)
    part_61 = 1.4142135623730951 * given_1 * part_15 * part_56 * part_57 * part_19
    part_62 = part_60 + _damped(_nct_density(part_16, part_14, part_9), part_61 / part_59)
    part_63 = part_32 + abs(part_35) > 1000000000.0 * np.maximum(abs(part_62), 1.0)
    return 1.0 / _choose(part_63, np.nan, part_62)


def _elastic_net_s_efficiency_value(Delta, nu, k, lam):
    part_1 = np.nan
    part_1 = _patched(part_1, ((lam > 0.0) & (k > 0.0)) & (nu > 0.0), _case_20, Delta, nu, k, lam)
    return part_1


def _elastic_net_s_estimator_value(Z, s, k, lam):
    part_1 = ((((Z == Z) & (s == s)) & (lam == lam)) & (lam > 0.0)) & (k > 0.0)
    return _choose(part_1, np.maximum(0.0, abs(Z) - lam * s) * np.sign(Z) / (1.0 + k), np.nan)


def _ncf_scaled_moment(x, r, df1, df2, nc):
    # (1 + nc/df1)^r E[F^-r 1(F > x)], which has a finite limit as nc grows.
    df2 = _choose(df2 == df2, np.minimum(df2, 1.461501637330903e+48), np.nan)
    valid = _is_f_law(x, df1, df2, nc) & (abs(r) < np.inf) & ((df1 > 2.0 * r) | (x > 0.0)) & (df2 > (-2.0) * r)
    mean = 0.5 * np.minimum(nc, 1e+28)
    mixed = 0.0
    mixed = _patched(mixed, valid & (x < np.inf), _mixed_above, 0.5 * df1, 0.5 * df2, np.maximum(x, 0.0) * df1 / df2, mean, np.float64(0.0), r)
    return _choose(valid, mixed * np.power(0.5 * df1 + mean, r), np.nan)


def _case_21(given_1, given_2, given_3):
    part_1 = 2.0 + given_2
    part_2 = given_1 * given_1
    part_3 = given_3 * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), part_1, np.float64(np.inf), part_2) / (part_1 + part_2)
    return -part_3


def _james_stein_bias_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), _case_21, Delta, p, c)
    return part_1


def _case_22(given_1, given_2, given_3):
    part_1 = given_3 * given_3
    part_2 = given_1 * given_1
    part_3 = 2.0 + given_2
    part_4 = part_1 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_2) / part_2)
    part_5 = part_3 + part_2
    part_6 = _choose(abs(given_1) > 1e+30, _damped(-part_4, 1.0 / part_2), -(part_2 * part_1 / (part_5 * part_5)))
    part_7 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), part_3, np.float64(np.inf), part_2)
    part_8 = given_3 * (4.0 + given_3 - 2.0 * given_2) * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_2, np.float64(np.inf), part_2)
    return given_2 + part_6 * _damped(part_7, part_7) + part_8 / (given_2 + part_2)


def _james_stein_variance_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), _case_22, Delta, p, c)
    return part_1


def _case_23(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 * (4.0 + given_3 - 2.0 * given_2) * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_2, np.float64(np.inf), part_1)
    return given_2 + part_2 / (given_2 + part_1)


def _james_stein_mse_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), _case_23, Delta, p, c)
    return part_1


def _case_24(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 * (4.0 + given_3 - 2.0 * given_2) * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_2, np.float64(np.inf), part_1)
    return given_2 / (given_2 + part_2 / (given_2 + part_1))


def _james_stein_efficiency_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0), _case_24, Delta, p, c)
    return part_1


def _james_stein_estimator_value(norm_Z, c):
    return _choose(c > 0.0, 1.0 - c / (norm_Z * norm_Z), np.nan)


def _case_25(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 2.0 - given_2 - part_1 > 0.0
    part_3 = 2.0 + given_2
    part_4 = given_3 / part_3
    part_5 = _ncf_tail(part_4, part_3, np.float64(np.inf), part_1, part_2)
    part_6 = given_3 * _ncf_scaled_moment(part_4, np.float64(1.0), part_3, np.float64(np.inf), part_1) / (part_3 + part_1)
    return _choose(part_2, -1.0, 0.0) - _choose(part_2, -part_5, part_5) - part_6


def _positive_part_bias_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), _case_25, Delta, p, c)
    return part_1


def _case_26(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - 2.0 - given_2 - part_1 > 0.0
    part_3 = 2.0 + given_2
    part_4 = given_3 / part_3
    part_5 = _ncf_tail(part_4, part_3, np.float64(np.inf), part_1, part_2)
    part_6 = _choose(part_2, -part_5, part_5)
    part_7 = _ncf_scaled_moment(part_4, np.float64(1.0), part_3, np.float64(np.inf), part_1)
    part_8 = given_3 - 4.0 - given_2 - part_1 > 0.0
    part_9 = _choose(part_8, 1.0, _choose(part_2, 1.0, 0.0))
    part_10 = abs(given_1) > 1e+30
    part_11 = 1.0 + part_3 / part_1
    part_12 = part_3 + part_1
    part_13 = _choose(part_10, -(given_3 / part_11), -(given_3 * part_1 / part_12))
    part_14 = part_9 + part_6
    part_15 = (_damped(part_6, part_7) + _damped(part_7, part_9)) * part_13 + part_13 * _damped(part_7, part_14)
    part_16 = 2.0 * given_3
    part_17 = _choose(part_10, part_16 / part_11, part_16 * part_1 / part_12) * part_7
    part_18 = given_3 * given_3
    part_19 = part_18 / (1.0 + (2.0 * part_3 + part_3 * part_3 / part_1) / part_1)
    part_20 = _choose(part_10, _damped(-part_19, 1.0 / part_1), -(part_1 * part_18 / (part_12 * part_12)))
    part_21 = given_3 / given_2
    part_22 = part_18 * _ncf_scaled_moment(part_21, np.float64(1.0), given_2, np.float64(np.inf), part_1) / (given_2 + part_1)
    part_23 = given_3 - given_2 - part_1 > 0.0
    part_24 = _choose(part_2, part_1, _choose(part_23, given_2, -(part_16 - given_2)))
    part_25 = part_15 + part_17 + part_20 * _damped(part_7, part_7) + part_22 + _choose(part_8, 0.0, part_24)
    part_26 = -part_1
    part_27 = part_25 + _damped(_damped(part_6, part_14) + _damped(part_6, part_9), part_26)
    part_28 = _ncf_tail(part_21, given_2, np.float64(np.inf), part_1, part_23)
    part_29 = 4.0 + given_2
    part_30 = _ncf_tail(given_3 / part_29, part_29, np.float64(np.inf), part_1, part_8)
    part_31 = part_27 + _damped(_choose(part_23, -part_28, part_28), part_16) + _damped(_choose(part_8, -part_30, part_30), part_26)
    return part_31 + _damped(part_6, 2.0 * part_1 - given_2)


def _positive_part_variance_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), _case_26, Delta, p, c)
    return part_1


def _case_27(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = 2.0 + given_2
    part_3 = 2.0 * given_3
    part_4 = _choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / (part_2 + part_1))
    part_5 = given_3 / part_2
    part_6 = given_3 / given_2
    part_7 = given_3 * given_3 * _ncf_scaled_moment(part_6, np.float64(1.0), given_2, np.float64(np.inf), part_1)
    part_8 = part_4 * _ncf_scaled_moment(part_5, np.float64(1.0), part_2, np.float64(np.inf), part_1) + part_7 / (given_2 + part_1)
    part_9 = given_3 - 4.0 - given_2 - part_1 > 0.0
    part_10 = given_3 - 2.0 - given_2 - part_1 > 0.0
    part_11 = 2.0 * part_1
    part_12 = given_3 - given_2 - part_1 > 0.0
    part_13 = _choose(part_10, part_11, _choose(part_12, given_2, -(part_3 - given_2)))
    part_14 = _ncf_tail(part_6, given_2, np.float64(np.inf), part_1, part_12)
    part_15 = part_8 + _choose(part_9, part_1, part_13) + _damped(_choose(part_12, -part_14, part_14), part_3)
    part_16 = 4.0 + given_2
    part_17 = _ncf_tail(given_3 / part_16, part_16, np.float64(np.inf), part_1, part_9)
    part_18 = _ncf_tail(part_5, part_2, np.float64(np.inf), part_1, part_10)
    return part_15 + _damped(_choose(part_9, -part_17, part_17), -part_1) + _damped(_choose(part_10, -part_18, part_18), part_11 - given_2)


def _positive_part_mse_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), _case_27, Delta, p, c)
    return part_1


def _case_28(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = 2.0 + given_2
    part_3 = 2.0 * given_3
    part_4 = _choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / (part_2 + part_1))
    part_5 = given_3 / part_2
    part_6 = given_3 / given_2
    part_7 = given_3 * given_3 * _ncf_scaled_moment(part_6, np.float64(1.0), given_2, np.float64(np.inf), part_1)
    part_8 = part_4 * _ncf_scaled_moment(part_5, np.float64(1.0), part_2, np.float64(np.inf), part_1) + part_7 / (given_2 + part_1)
    part_9 = given_3 - 4.0 - given_2 - part_1 > 0.0
    part_10 = given_3 - 2.0 - given_2 - part_1 > 0.0
    part_11 = 2.0 * part_1
    part_12 = given_3 - given_2 - part_1 > 0.0
    part_13 = _choose(part_10, part_11, _choose(part_12, given_2, -(part_3 - given_2)))
    part_14 = _ncf_tail(part_6, given_2, np.float64(np.inf), part_1, part_12)
    part_15 = part_8 + _choose(part_9, part_1, part_13) + _damped(_choose(part_12, -part_14, part_14), part_3)
    part_16 = 4.0 + given_2
    part_17 = _ncf_tail(given_3 / part_16, part_16, np.float64(np.inf), part_1, part_9)
    part_18 = _ncf_tail(part_5, part_2, np.float64(np.inf), part_1, part_10)
    part_19 = part_15 + _damped(_choose(part_9, -part_17, part_17), -part_1) + _damped(_choose(part_10, -part_18, part_18), part_11 - given_2)
    return given_2 / part_19


def _positive_part_efficiency_value(Delta, p, c):
    part_1 = np.nan
    part_1 = _patched(part_1, ((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0), _case_28, Delta, p, c)
    return part_1


def _positive_part_estimator_value(norm_Z, c):
    return _choose(((norm_Z == norm_Z) & (c == c)) & (c > 0.0), np.maximum(0.0, 1.0 - c / (norm_Z * norm_Z)), np.nan)


def _case_29(given_1, given_2, given_3, given_4):
    part_1 = 2.0 + given_3
    part_2 = given_1 * given_1
    part_3 = given_4 * given_2 * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), part_1, np.float64(np.inf), part_2)
    return -(part_3 / (part_1 + part_2))


def _james_stein_s_bias_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_29, Delta, nu, p, c)
    return part_2


def _case_30(given_1, given_2, given_3, given_4):
    part_1 = given_4 * given_4
    part_2 = given_2 * given_2
    part_3 = given_1 * given_1
    part_4 = 2.0 + given_3
    part_5 = part_1 * part_2 / (1.0 + (2.0 * part_4 + part_4 * part_4 / part_3) / part_3)
    part_6 = part_4 + part_3
    part_7 = _choose(abs(given_1) > 1e+30, _damped(-part_5, 1.0 / part_3), -(part_3 * part_1 * part_2 / (part_6 * part_6)))
    part_8 = _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), part_4, np.float64(np.inf), part_3)
    part_9 = given_4 * given_2
    part_10 = part_9 * (4.0 + 2.0 * given_4 + part_9 - 2.0 * given_3)
    part_11 = part_10 * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_3, np.float64(np.inf), part_3) / (given_3 + part_3)
    return given_3 + part_7 * _damped(part_8, part_8) + part_11


def _james_stein_s_variance_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_30, Delta, nu, p, c)
    return part_2


def _case_31(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = given_4 * given_2
    part_3 = part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3)
    part_4 = part_3 * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_3, np.float64(np.inf), part_1) / (given_3 + part_1)
    return given_3 + part_4


def _james_stein_s_mse_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_31, Delta, nu, p, c)
    return part_2


def _case_32(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = given_4 * given_2
    part_3 = part_2 * (4.0 + 2.0 * given_4 + part_2 - 2.0 * given_3)
    part_4 = part_3 * _ncf_scaled_moment(np.float64(0.0), np.float64(1.0), given_3, np.float64(np.inf), part_1) / (given_3 + part_1)
    return given_3 / (given_3 + part_4)


def _james_stein_s_efficiency_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 3.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_32, Delta, nu, p, c)
    return part_2


def _james_stein_s_estimator_value(s, norm_Z, nu, c):
    return _choose((c > 0.0) & (nu > 0.0), 1.0 - c * nu * (s * s) / (norm_Z * norm_Z), np.nan)


def _case_33(given_1, given_2, given_3, given_4):
    part_1 = 2.0 + given_3
    part_2 = given_4 * given_2
    part_3 = part_2 / part_1
    part_4 = given_1 * given_1
    part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1
    part_6 = part_5 > 0.0
    part_7 = _ncf_tail(part_3, part_1, given_2, part_4, part_6)
    part_8 = part_2 * _ncf_scaled_moment(part_3, np.float64(1.0), part_1, given_2, part_4) / ((1.0 + part_4 / part_1) * part_1)
    return _choose(part_6, -1.0, 0.0) - _choose(part_6, -part_7, part_7) - part_8


def _positive_part_s_bias_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_33, Delta, nu, p, c)
    return part_2


def _case_34(given_1, given_2, given_3, given_4):
    part_1 = 2.0 + given_3
    part_2 = given_4 * given_2
    part_3 = part_2 / part_1
    part_4 = given_1 * given_1
    part_5 = part_3 - 2.0 - given_3 - part_4 - part_2 * (-1.0 - given_3) / part_1
    part_6 = part_5 > 0.0
    part_7 = _ncf_tail(part_3, part_1, given_2, part_4, part_6)
    part_8 = _choose(part_6, -part_7, part_7)
    part_9 = _ncf_scaled_moment(part_3, np.float64(1.0), part_1, given_2, part_4)
    part_10 = 4.0 + given_3
    part_11 = part_2 / part_10
    part_12 = part_11 - 4.0 - given_3 - part_4 - part_2 * (-3.0 - given_3) / part_10
    part_13 = part_12 > 0.0
    part_14 = _choose(part_13, 1.0, _choose(part_6, 1.0, 0.0))
    part_15 = abs(given_1) > 1e+30
    part_16 = 1.0 + part_1 / part_4
    part_17 = 1.0 + part_4 / part_1
    part_18 = part_17 * part_1
    part_19 = _choose(part_15, -(part_2 / part_16), -(part_2 * part_4 / part_18))
    part_20 = part_14 + part_8
    part_21 = (_damped(part_8, part_9) + _damped(part_9, part_14)) * part_19 + part_19 * _damped(part_9, part_20)
    part_22 = 2.0 * given_4 * given_2
    part_23 = _choose(part_15, part_22 / part_16, part_22 * part_4 / part_18) * part_9
    part_24 = given_4 * given_4
    part_25 = given_2 * given_2
    part_26 = part_1 * part_1
    part_27 = part_24 * part_25 / (1.0 + (2.0 * part_1 + part_26 / part_4) / part_4)
    part_28 = _choose(part_15, _damped(-part_27, 1.0 / part_4), -(part_4 * part_24 * part_25 / (part_17 * part_17 * part_26)))
    part_29 = 2.0 + given_2
    part_30 = given_4 * part_29 / given_3
    part_31 = given_2 * part_24 * part_29 * _ncf_scaled_moment(part_30, np.float64(1.0), given_3, part_29, part_4)
    part_32 = part_21 + part_23 + part_28 * _damped(part_9, part_9) + part_31 / (given_3 * (1.0 + part_4 / given_3))
    part_33 = part_30 - given_3 - part_4 - given_4 * (1.0 - given_3) * part_29 / given_3
    part_34 = part_33 > 0.0
    part_35 = _choose(part_6, part_4, _choose(part_34, given_3, -(part_22 - given_3)))
    part_36 = -part_4
    part_37 = part_32 + _choose(part_13, 0.0, part_35) + _damped(_damped(part_8, part_20) + _damped(part_8, part_14), part_36)
    part_38 = _ncf_tail(part_30, given_3, part_29, part_4, part_34)
    part_39 = _ncf_tail(part_11, part_10, given_2, part_4, part_13)
    part_40 = part_37 + _damped(_choose(part_34, -part_38, part_38), part_22) + _damped(_choose(part_13, -part_39, part_39), part_36)
    return part_40 + _damped(part_8, 2.0 * part_4 - given_3)


def _positive_part_s_variance_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_34, Delta, nu, p, c)
    return part_2


def _case_35(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = 2.0 + given_3
    part_3 = 2.0 * given_4 * given_2
    part_4 = _choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2))
    part_5 = given_4 * given_2
    part_6 = part_5 / part_2
    part_7 = 2.0 + given_2
    part_8 = given_4 * part_7 / given_3
    part_9 = given_2 * (given_4 * given_4) * part_7 * _ncf_scaled_moment(part_8, np.float64(1.0), given_3, part_7, part_1)
    part_10 = part_4 * _ncf_scaled_moment(part_6, np.float64(1.0), part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3))
    part_11 = 4.0 + given_3
    part_12 = part_5 / part_11
    part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11
    part_14 = part_13 > 0.0
    part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2
    part_16 = part_15 > 0.0
    part_17 = 2.0 * part_1
    part_18 = part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3
    part_19 = part_18 > 0.0
    part_20 = _choose(part_16, part_17, _choose(part_19, given_3, -(part_3 - given_3)))
    part_21 = _ncf_tail(part_8, given_3, part_7, part_1, part_19)
    part_22 = part_10 + _choose(part_14, part_1, part_20) + _damped(_choose(part_19, -part_21, part_21), part_3)
    part_23 = _ncf_tail(part_12, part_11, given_2, part_1, part_14)
    part_24 = _ncf_tail(part_6, part_2, given_2, part_1, part_16)
    return part_22 + _damped(_choose(part_14, -part_23, part_23), -part_1) + _damped(_choose(part_16, -part_24, part_24), part_17 - given_3)


def _positive_part_s_mse_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_35, Delta, nu, p, c)
    return part_2


def _case_36(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = 2.0 + given_3
    part_3 = 2.0 * given_4 * given_2
    part_4 = _choose(abs(given_1) > 1e+30, part_3 / (1.0 + part_2 / part_1), part_3 * part_1 / ((1.0 + part_1 / part_2) * part_2))
    part_5 = given_4 * given_2
    part_6 = part_5 / part_2
    part_7 = 2.0 + given_2
    part_8 = given_4 * part_7 / given_3
    part_9 = given_2 * (given_4 * given_4) * part_7 * _ncf_scaled_moment(part_8, np.float64(1.0), given_3, part_7, part_1)
    part_10 = part_4 * _ncf_scaled_moment(part_6, np.float64(1.0), part_2, given_2, part_1) + part_9 / (given_3 * (1.0 + part_1 / given_3))
    part_11 = 4.0 + given_3
    part_12 = part_5 / part_11
    part_13 = part_12 - 4.0 - given_3 - part_1 - part_5 * (-3.0 - given_3) / part_11
    part_14 = part_13 > 0.0
    part_15 = part_6 - 2.0 - given_3 - part_1 - part_5 * (-1.0 - given_3) / part_2
    part_16 = part_15 > 0.0
    part_17 = 2.0 * part_1
    part_18 = part_8 - given_3 - part_1 - given_4 * (1.0 - given_3) * part_7 / given_3
    part_19 = part_18 > 0.0
    part_20 = _choose(part_16, part_17, _choose(part_19, given_3, -(part_3 - given_3)))
    part_21 = _ncf_tail(part_8, given_3, part_7, part_1, part_19)
    part_22 = part_10 + _choose(part_14, part_1, part_20) + _damped(_choose(part_19, -part_21, part_21), part_3)
    part_23 = _ncf_tail(part_12, part_11, given_2, part_1, part_14)
    part_24 = _ncf_tail(part_6, part_2, given_2, part_1, part_16)
    part_25 = part_22 + _damped(_choose(part_14, -part_23, part_23), -part_1) + _damped(_choose(part_16, -part_24, part_24), part_17 - given_3)
    return given_3 / part_25


def _positive_part_s_efficiency_value(Delta, nu, p, c):
    part_1 = (((c > 0.0) & (p >= 1.0)) & (Delta >= 0.0)) & (nu > 0.0)
    part_2 = np.nan
    part_2 = _patched(part_2, part_1, _case_36, Delta, nu, p, c)
    return part_2


def _positive_part_s_estimator_value(s, norm_Z, nu, c):
    part_1 = ((((s == s) & (norm_Z == norm_Z)) & (nu == nu)) & (c == c)) & (c > 0.0)
    return _choose(part_1 & (nu > 0.0), np.maximum(0.0, 1.0 - c * nu * (s * s) / (norm_Z * norm_Z)), np.nan)


def lse_bias(Delta):
    """lse_bias(Delta) = 0
    """
    return _in_blocks(_lse_bias_value, 100_000, Delta)


def lse_variance(Delta):
    """lse_variance(Delta) = 1
    """
    return _in_blocks(_lse_variance_value, 100_000, Delta)


def lse_mse(Delta):
    """lse_mse(Delta) = 1
    """
    return _in_blocks(_lse_mse_value, 100_000, Delta)


def lse_efficiency(Delta):
    """lse_efficiency(Delta) = 1
    """
    return _in_blocks(_lse_efficiency_value, 100_000, Delta)


def lse_estimator(Z):
    """lse_estimator(Z) = Z
    """
    return _in_blocks(_lse_estimator_value, 100_000, Z)


def restricted_bias(Delta):
    """restricted_bias(Delta) = -Delta
    """
    return _in_blocks(_restricted_bias_value, 100_000, Delta)


def restricted_variance(Delta):
    """restricted_variance(Delta) = 0
    """
    return _in_blocks(_restricted_variance_value, 100_000, Delta)


def restricted_mse(Delta):
    """restricted_mse(Delta) = Delta^2
    """
    return _in_blocks(_restricted_mse_value, 100_000, Delta)


def restricted_efficiency(Delta):
    """restricted_efficiency(Delta) = Delta^(-2)
    """
    return _in_blocks(_restricted_efficiency_value, 100_000, Delta)


def restricted_estimator(Z):
    """restricted_estimator(Z) = 0
    """
    return _in_blocks(_restricted_estimator_value, 100_000, Z)


def linear_bias(Delta, c):
    """linear_bias(Delta, c) = Delta*(c - 1)
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_hopefully(_linear_bias_value), 100_000, Delta, c)


def linear_variance(Delta, c):
    """linear_variance(Delta, c) = c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_linear_variance_value, 100_000, Delta, c)


def linear_mse(Delta, c):
    """linear_mse(Delta, c) = Delta^2*(1 - c)^2 + c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_hopefully(_linear_mse_value), 100_000, Delta, c)


def linear_efficiency(Delta, c):
    """linear_efficiency(Delta, c) = 1/(Delta^2*(1 - c)^2 + c^2)
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_hopefully(_linear_efficiency_value), 100_000, Delta, c)


def linear_estimator(Z, c):
    """linear_estimator(Z, c) = Z*c
    NaN unless c >= 0 and c <= 1.
    """
    return _in_blocks(_hopefully(_linear_estimator_value), 100_000, Z, c)


def ridge_bias(Delta, k):
    """ridge_bias(Delta, k) = -Delta*k/(k + 1)
    NaN unless k > 0.
    """
    return _in_blocks(_hopefully(_ridge_bias_value), 100_000, Delta, k)


def ridge_variance(Delta, k):
    """ridge_variance(Delta, k) = (k + 1)^(-2)
    NaN unless k > 0.
    """
    return _in_blocks(_ridge_variance_value, 100_000, Delta, k)


def ridge_mse(Delta, k):
    """ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
    NaN unless k > 0.
    """
    return _in_blocks(_hopefully(_ridge_mse_value), 100_000, Delta, k)


def ridge_efficiency(Delta, k):
    """ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
    NaN unless k > 0.
    """
    return _in_blocks(_hopefully(_ridge_efficiency_value), 100_000, Delta, k)


def ridge_estimator(Z, k):
    """ridge_estimator(Z, k) = Z/(k + 1)
    NaN unless k > 0.
    """
    return _in_blocks(_ridge_estimator_value, 100_000, Z, k)


def pretest_bias(Delta, lam):
    """pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
        phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_pretest_bias_value), 100_000, Delta, lam)


def pretest_variance(Delta, lam):
    """pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
        (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_pretest_variance_value), 16_000, Delta, lam)


def pretest_mse(Delta, lam):
    """pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
        (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_pretest_mse_value), 16_000, Delta, lam)


def pretest_efficiency(Delta, lam):
    """pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
        + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_pretest_efficiency_value), 16_000, Delta, lam)


def pretest_estimator(Z, lam):
    """pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_pretest_estimator_value), 100_000, Z, lam)


def stein_bias(Delta, c):
    """stein_bias(Delta, c) = -2*c*Phi(Delta) + c
    NaN unless c > 0.
    """
    return _in_blocks(_stein_bias_value, 100_000, Delta, c)


def stein_variance(Delta, c):
    """stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
    NaN unless c > 0.
    """
    return _in_blocks(_hopefully(_stein_variance_value), 100_000, Delta, c)


def stein_mse(Delta, c):
    """stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
    NaN unless c > 0.
    """
    return _in_blocks(_hopefully(_stein_mse_value), 100_000, Delta, c)


def stein_efficiency(Delta, c):
    """stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
    NaN unless c > 0.
    """
    return _in_blocks(_hopefully(_stein_efficiency_value), 100_000, Delta, c)


def stein_estimator(Z, c):
    """stein_estimator(Z, c) = Z - c*sign(Z)
    NaN unless c > 0.
    """
    return _in_blocks(_stein_estimator_value, 100_000, Z, c)


def lasso_bias(Delta, lam):
    """lasso_bias(Delta, lam) = -lam + (-Delta + lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) +
        phi(lam - Delta) - phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_lasso_bias_value), 16_000, Delta, lam)


def lasso_variance(Delta, lam):
    """lasso_variance(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
        Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) - (-lam + (-Delta +
        lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) + phi(lam - Delta) - phi(lam + Delta))^2
        + 1
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_lasso_variance_value), 16_000, Delta, lam)


def lasso_mse(Delta, lam):
    """lasso_mse(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam - Delta) +
        (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_lasso_mse_value), 16_000, Delta, lam)


def lasso_efficiency(Delta, lam):
    """lasso_efficiency(Delta, lam) = 1/(lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
        Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_lasso_efficiency_value), 16_000, Delta, lam)


def lasso_estimator(Z, lam):
    """lasso_estimator(Z, lam) = sign(Z)*Max(0, -lam + Abs(Z))
    NaN unless lam > 0.
    """
    return _in_blocks(_lasso_estimator_value, 100_000, Z, lam)


def elastic_net_bias(Delta, k, lam):
    """elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
        Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_hopefully(_elastic_net_bias_value), 16_000, Delta, k, lam)


def elastic_net_variance(Delta, k, lam):
    """elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
        lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
        Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
        Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
        2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
        lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_hopefully(_elastic_net_variance_value), 16_000, Delta, k, lam)


def elastic_net_mse(Delta, k, lam):
    """elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
        lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
        (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
        1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_hopefully(_elastic_net_mse_value), 16_000, Delta, k, lam)


def elastic_net_efficiency(Delta, k, lam):
    """elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
        lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
        (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
        1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_hopefully(_elastic_net_efficiency_value), 16_000, Delta, k, lam)


def elastic_net_estimator(Z, k, lam):
    """elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
    NaN unless lam > 0 and k > 0.
    """
    return _in_blocks(_elastic_net_estimator_value, 100_000, Z, k, lam)


def scad_bias(Delta, a, lam):
    """scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
        - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
        a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
        Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
        phi(a*lam + Delta))/(a - 2)
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_hopefully(_scad_bias_value), 16_000, Delta, a, lam)


def scad_variance(Delta, a, lam):
    """scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
        Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
        2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
        (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
        2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
        + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
        2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
        a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
        + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
        Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
        Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_hopefully(_scad_variance_value), 16_000, Delta, a, lam)


def scad_mse(Delta, a, lam):
    """scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
        Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
        2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
        (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
        2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
        Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
        - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_hopefully(_scad_mse_value), 16_000, Delta, a, lam)


def scad_efficiency(Delta, a, lam):
    """scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
        Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
        Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
        - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
        Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
        Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
        Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_hopefully(_scad_efficiency_value), 16_000, Delta, a, lam)


def scad_estimator(Z, a, lam):
    """scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
        - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
    NaN unless lam > 0 and a > 2.
    """
    return _in_blocks(_hopefully(_scad_estimator_value), 16_000, Z, a, lam)


def mcp_bias(Delta, gamma, lam):
    """mcp_bias(Delta, gamma, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
        lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
        (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
        Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_hopefully(_mcp_bias_value), 16_000, Delta, gamma, lam)


def mcp_variance(Delta, gamma, lam):
    """mcp_variance(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
        - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
        Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
        gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
        Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
        (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
        Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
        Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_hopefully(_mcp_variance_value), 16_000, Delta, gamma, lam)


def mcp_mse(Delta, gamma, lam):
    """mcp_mse(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
        1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
        - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
        (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_hopefully(_mcp_mse_value), 16_000, Delta, gamma, lam)


def mcp_efficiency(Delta, gamma, lam):
    """mcp_efficiency(Delta, gamma, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
        Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
        - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
        (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
        gamma)^2)
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_hopefully(_mcp_efficiency_value), 16_000, Delta, gamma, lam)


def mcp_estimator(Z, gamma, lam):
    """mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
        gamma*lam), (Z, True))
    NaN unless lam > 0 and gamma > 1.
    """
    return _in_blocks(_mcp_estimator_value, 100_000, Z, gamma, lam)


def firm_bias(Delta, lam, mu):
    """firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
        - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
        lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
        Delta) - phi(lam + Delta))/(lam - mu)
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_hopefully(_firm_bias_value), 16_000, Delta, lam, mu)


def firm_variance(Delta, lam, mu):
    """firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
        mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
        mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
        Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
        + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
        - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
        - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
        + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_hopefully(_firm_variance_value), 16_000, Delta, lam, mu)


def firm_mse(Delta, lam, mu):
    """firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
        mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
        mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
        lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
        lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
        - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_hopefully(_firm_mse_value), 16_000, Delta, lam, mu)


def firm_efficiency(Delta, lam, mu):
    """firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
        + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
        - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
        lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
        lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
        - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_hopefully(_firm_efficiency_value), 16_000, Delta, lam, mu)


def firm_estimator(Z, lam, mu):
    """firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
        (Z, True))
    NaN unless lam > 0 and mu > lam.
    """
    return _in_blocks(_firm_estimator_value, 100_000, Z, lam, mu)


def garrote_bias(Delta, lam):
    """garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
        u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
        lam, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_bias_value, 32_768, Delta, lam)


def garrote_variance(Delta, lam):
    """garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
        lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
        Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
        u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
        -Delta + lam, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_variance_value, 32_768, Delta, lam)


def garrote_mse(Delta, lam):
    """garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
        + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
        -Delta + lam, oo))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_mse_value, 32_768, Delta, lam)


def garrote_efficiency(Delta, lam):
    """garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
        Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
        u) + u)^2*phi(u), (u, -Delta + lam, oo)))
    NaN unless lam > 0.
    """
    return _in_blocks(_garrote_efficiency_value, 32_768, Delta, lam)


def garrote_estimator(Z, lam):
    """garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _in_blocks(_hopefully(_garrote_estimator_value), 100_000, Z, lam)


def limited_translation_bias(Delta, m, w):
    """limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
        m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_hopefully(_limited_translation_bias_value), 16_000, Delta, m, w)


def limited_translation_variance(Delta, m, w):
    """limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
        m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
        (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
        m)*Phi(-m/w - Delta))^2 + 1
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_hopefully(_limited_translation_variance_value), 16_000, Delta, m, w)


def limited_translation_mse(Delta, m, w):
    """limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
        m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
        1
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_hopefully(_limited_translation_mse_value), 16_000, Delta, m, w)


def limited_translation_efficiency(Delta, m, w):
    """limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
        + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
        + 1)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_hopefully(_limited_translation_efficiency_value), 16_000, Delta, m, w)


def limited_translation_estimator(Z, m, w):
    """limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _in_blocks(_hopefully(_limited_translation_estimator_value), 100_000, Z, m, w)


def hodges_bias(Delta, n, w):
    """hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
        w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hopefully(_hodges_bias_value), 16_000, Delta, n, w)


def hodges_variance(Delta, n, w):
    """hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
        + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
        1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
        + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hopefully(_hodges_variance_value), 16_000, Delta, n, w)


def hodges_mse(Delta, n, w):
    """hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
        (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
        Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hopefully(_hodges_mse_value), 16_000, Delta, n, w)


def hodges_efficiency(Delta, n, w):
    """hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
        Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
        Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hopefully(_hodges_efficiency_value), 16_000, Delta, n, w)


def hodges_estimator(Z, n, w):
    """hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _in_blocks(_hopefully(_hodges_estimator_value), 100_000, Z, n, w)


def pretest_f_bias(Delta, nu, F):
    """pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_bias_value, 32_768, Delta, nu, F)


def pretest_f_variance(Delta, nu, F):
    """pretest_f_variance(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu,
        Delta^2)^2 + 2*ncf_cdf(F/3, 3, nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_variance_value, 32_768, Delta, nu, F)


def pretest_f_mse(Delta, nu, F):
    """pretest_f_mse(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3, nu,
        Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_mse_value, 32_768, Delta, nu, F)


def pretest_f_efficiency(Delta, nu, F):
    """pretest_f_efficiency(Delta, nu, F) = 1/(Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3,
        nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1)
    NaN unless F > 0 and nu > 0.
    """
    return _in_blocks(_pretest_f_efficiency_value, 32_768, Delta, nu, F)


def pretest_f_estimator(Z, s, F):
    """pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
    NaN unless F > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_hopefully(_pretest_f_estimator_value), 100_000, Z, s, F)


def stein_s_bias(Delta, nu, c):
    """stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
        sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_stein_s_bias_value, 16_000, Delta, nu, c)


def stein_s_variance(Delta, nu, c):
    """stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
        1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_hopefully(_stein_s_variance_value), 16_000, Delta, nu, c)


def stein_s_mse(Delta, nu, c):
    """stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
        1
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_hopefully(_stein_s_mse_value), 16_000, Delta, nu, c)


def stein_s_efficiency(Delta, nu, c):
    """stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
        1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
    NaN unless c > 0 and nu > 0.
    """
    return _in_blocks(_hopefully(_stein_s_efficiency_value), 16_000, Delta, nu, c)


def stein_s_estimator(Z, s, c):
    """stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    NaN unless c > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_stein_s_estimator_value, 100_000, Z, s, c)


def lasso_s_bias(Delta, nu, lam):
    """lasso_s_bias(Delta, nu, lam) = Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu +
        nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2))
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_bias_value, 32_768, Delta, nu, lam)


def lasso_s_variance(Delta, nu, lam):
    """lasso_s_variance(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) - (Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu
        + nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2)))^2 + 1
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_variance_value, 32_768, Delta, nu, lam)


def lasso_s_mse(Delta, nu, lam):
    """lasso_s_mse(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + 1
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_mse_value, 32_768, Delta, nu, lam)


def lasso_s_efficiency(Delta, nu, lam):
    """lasso_s_efficiency(Delta, nu, lam) = 1/(sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu
        + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + 1)
    NaN unless lam > 0 and nu > 0.
    """
    return _in_blocks(_lasso_s_efficiency_value, 32_768, Delta, nu, lam)


def lasso_s_estimator(Z, s, lam):
    """lasso_s_estimator(Z, s, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))
    NaN unless lam > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_lasso_s_estimator_value, 100_000, Z, s, lam)


def elastic_net_s_bias(Delta, nu, k, lam):
    """elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
        + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
        sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
        1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_bias_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_variance(Delta, nu, k, lam):
    """elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
        lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
        Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
        + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
        1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
        Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_variance_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_mse(Delta, nu, k, lam):
    """elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
        1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
        + 1)^2
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_mse_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_efficiency(Delta, nu, k, lam):
    """elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
        1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
        + 1)^2)
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _in_blocks(_elastic_net_s_efficiency_value, 32_768, Delta, nu, k, lam)


def elastic_net_s_estimator(Z, s, k, lam):
    """elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
    NaN unless lam > 0 and k > 0.
    Also assumed: nu > 0.
    """
    return _in_blocks(_elastic_net_s_estimator_value, 100_000, Z, s, k, lam)


def james_stein_bias(Delta, p, c):
    """james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_bias_value, 32_768, Delta, p, c)


def james_stein_variance(Delta, p, c):
    """james_stein_variance(Delta, p, c) = -Delta^2*c^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2 + c*(c -
        2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_variance_value, 32_768, Delta, p, c)


def james_stein_mse(Delta, p, c):
    """james_stein_mse(Delta, p, c) = c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_mse_value, 32_768, Delta, p, c)


def james_stein_efficiency(Delta, p, c):
    """james_stein_efficiency(Delta, p, c) = p/(c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _in_blocks(_james_stein_efficiency_value, 32_768, Delta, p, c)


def james_stein_estimator(norm_Z, c):
    """james_stein_estimator(norm_Z, c) = -c/norm_Z^2 + 1
    NaN unless c > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _in_blocks(_james_stein_estimator_value, 100_000, norm_Z, c)


def positive_part_bias(Delta, p, c):
    """positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
        + 2, Delta^2)
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _in_blocks(_positive_part_bias_value, 32_768, Delta, p, c)


def positive_part_variance(Delta, p, c):
    """positive_part_variance(Delta, p, c) = -Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
        ncx2_cdf(c, p + 2, Delta^2))^2 + Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
        2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
        1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _in_blocks(_positive_part_variance_value, 32_768, Delta, p, c)


def positive_part_mse(Delta, p, c):
    """positive_part_mse(Delta, p, c) = Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
        2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
        1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _in_blocks(_positive_part_mse_value, 32_768, Delta, p, c)


def positive_part_efficiency(Delta, p, c):
    """positive_part_efficiency(Delta, p, c) = p/(Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2,
        Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) +
        c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c -
        p*ncx2_cdf(c, p + 2, Delta^2) + p)
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _in_blocks(_positive_part_efficiency_value, 32_768, Delta, p, c)


def positive_part_estimator(norm_Z, c):
    """positive_part_estimator(norm_Z, c) = Max(0, -c/norm_Z^2 + 1)
    NaN unless c > 0.
    Also assumed: p >= 1, Delta >= 0.
    """
    return _in_blocks(_positive_part_estimator_value, 100_000, norm_Z, c)


def james_stein_s_bias(Delta, nu, p, c):
    """james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_bias_value, 32_768, Delta, nu, p, c)


def james_stein_s_variance(Delta, nu, p, c):
    """james_stein_s_variance(Delta, nu, p, c) = -Delta^2*c^2*nu^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
        + c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_variance_value, 32_768, Delta, nu, p, c)


def james_stein_s_mse(Delta, nu, p, c):
    """james_stein_s_mse(Delta, nu, p, c) = c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
        + p
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_mse_value, 32_768, Delta, nu, p, c)


def james_stein_s_efficiency(Delta, nu, p, c):
    """james_stein_s_efficiency(Delta, nu, p, c) = p/(c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p,
        Delta^2) + p)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_james_stein_s_efficiency_value, 32_768, Delta, nu, p, c)


def james_stein_s_estimator(s, norm_Z, nu, c):
    """james_stein_s_estimator(s, norm_Z, nu, c) = -c*nu*s^2/norm_Z^2 + 1
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _in_blocks(_james_stein_s_estimator_value, 100_000, s, norm_Z, nu, c)


def positive_part_s_bias(Delta, nu, p, c):
    """positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_positive_part_s_bias_value, 32_768, Delta, nu, p, c)


def positive_part_s_variance(Delta, nu, p, c):
    """positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
        1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
        Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
        2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
        c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
        2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
        Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_positive_part_s_variance_value, 32_768, Delta, nu, p, c)


def positive_part_s_mse(Delta, nu, p, c):
    """positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
        2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
        + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
        Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
        p + 2, nu, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_positive_part_s_mse_value, 32_768, Delta, nu, p, c)


def positive_part_s_efficiency(Delta, nu, p, c):
    """positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
        2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
        ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
        2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
        p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _in_blocks(_positive_part_s_efficiency_value, 32_768, Delta, nu, p, c)


def positive_part_s_estimator(s, norm_Z, nu, c):
    """positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 1, Delta >= 0.
    """
    return _in_blocks(_positive_part_s_estimator_value, 100_000, s, norm_Z, nu, c)
