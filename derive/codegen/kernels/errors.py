"""How large a function's error may be, in units of rounding, given its value f, its arguments and theirs."""

from math import floor, inf, log, sqrt

from derive.codegen.kernels.arithmetic import damped
from derive.codegen.kernels.noncentral_f import HUGE_NC
from derive.codegen.kernels.primitives import ROUNDING, narrow


def sqrt_error(f: float, x: float, dx: float) -> float:
    return damped(dx, 1 / f) + f


def log_error(f: float, x: float, dx: float) -> float:
    return abs(f) + dx / x


def log1p_error(f: float, x: float, dx: float) -> float:
    return abs(f) + dx / (1 + x)


def expm1_error(f: float, x: float, dx: float) -> float:
    return abs(f) + (1 + f) * dx


def pow_error(f: float, x: float, y: float, dx: float, dy: float) -> float:
    """A power that has underflowed is out by up to the least float."""
    depth = log(abs(x))
    size = damped(abs(f), 1 + abs(y) * dx / abs(x) + abs(depth) * dy)
    return size + (1e-291 if x != 0 and y * depth > -1500 else 0.0)


def gentle_error(f: float, x: float, dx: float) -> float:
    """For a function whose slope is at most 1."""
    return abs(f) + dx


def steep_error(f: float, x: float, dx: float) -> float:
    """For sinh and cosh."""
    return abs(f) + (1 + abs(f)) * dx


def tan_error(f: float, x: float, dx: float) -> float:
    return abs(f) + (1 + f * f) * dx


def tanh_error(f: float, x: float, dx: float) -> float:
    return abs(f) + damped(1 - f * f, dx)


def atan_error(f: float, x: float, dx: float) -> float:
    return abs(f) + damped(1 / (1 + x * x), dx)


def mills_ratio_error(f: float, x: float, dx: float) -> float:
    return damped(f, 1 + f * dx)


def normal_centred_error(f: float, t: float, density: float, dt: float, density_error: float) -> float:
    return abs(f) + damped(density, dt)


def nearest_pole(x: float) -> float:
    """The distance to the nearest pole of Gamma."""
    return x if x > 0 else abs(x - floor(x + 0.5))


def log_gamma_slope(x: float) -> float:
    return log(2 + abs(narrow(x))) + 1 / nearest_pole(x)


def gamma_error(f: float, x: float, dx: float) -> float:
    return abs(f) * (4 + log_gamma_slope(x) * (dx + abs(x)))


def lgamma_error(f: float, x: float, dx: float) -> float:
    return abs(f) + 1 + log_gamma_slope(x) * dx


def digamma_error(f: float, x: float, dx: float) -> float:
    pole = nearest_pole(x)
    return abs(f) + 3 + (1 + 1 / pole) / pole * (dx + abs(x))


def trigamma_error(f: float, x: float, dx: float) -> float:
    return f * (2 + 2 * dx / nearest_pole(x))


def gamma_ratio_error(f: float, a: float, d: float, da: float, dd: float) -> float:
    """A move in a changes both Gammas, and so only counts through d."""
    near = min(nearest_pole(a), nearest_pole(a + d))
    return abs(f) * (16 + (1 + abs(d)) * (da + abs(a)) / near + log_gamma_slope(a + d) * (dd + abs(d)))


def stirling_error_error(f: float, a: float, da: float) -> float:
    return 16 + f * da / a


def deviance_error(f: float, count: float, mean: float, gap: float, dc: float, dm: float, dg: float) -> float:
    return abs(f) + 2 * abs(gap) / (count + mean) * (dc + dm + dg)


def drift(x: float, dx: float) -> float:
    """The relative error of an argument."""
    return dx / abs(x) if dx > 0 and abs(x) < inf else 0.0


def law_error(f: float, first: float, second: float, drifts: float) -> float:
    """For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df."""
    depth = 1 + abs(log(abs(f))) if f != 0 else 0.0
    sharpness = 1 / (1 / min(first, 1e30) + 1 / second)
    return abs(f) * (16 + sqrt(min(first, 1300.0)) + (depth + sqrt(depth * sharpness)) * (1 + drifts))


def ncf_error(
    f: float, x: float, df1: float, df2: float, nc: float, dx: float, d1: float, d2: float, dnc: float
) -> float:
    return law_error(
        f, df1 + nc, df2, max(max(drift(x, dx), drift(nc, dnc)), max(drift(df1, d1), drift(df2, d2)))
    )


def nct_error(f: float, x: float, df: float, nc: float, dx: float, ddf: float, dnc: float) -> float:
    return law_error(f, 1 + nc * nc, df, max(max(drift(x, dx), drift(nc, dnc)), drift(df, ddf)))


def ncf_scaled_moment_error(
    f: float, x: float, r: float, df1: float, df2: float, nc: float, dx: float, dr: float, d1: float,
    d2: float, dnc: float,
) -> float:  # fmt: skip
    """Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut."""
    inside = 4 * x * df1 < nc
    size = ncf_error(f, x, df1, df2, min(nc, 1300.0) if inside else nc, dx, d1, d2, 0.0)
    cut = (1 + r * r) * (10 + df1) / (HUGE_NC * ROUNDING) if nc > HUGE_NC and nc < inf else 0.0
    return size + abs(f) * (abs(r) * drift(nc, dnc) + dr * log(2 + df1) + cut)


def root_error(f: float, p: float, dp: float) -> float:
    """For a quantile or a noncentrality, which is found on a log scale from a probability p."""
    return (abs(f) + 1e-3) * 16 * (1 + dp / min(p, 1 - p)) + damped(abs(f), abs(log(abs(f))))
