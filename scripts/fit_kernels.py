"""Fit the coefficients of normal.py and coarse.py in derive/codegen/kernels, and print their errors."""

from collections.abc import Callable

import mpmath as mp

mp.mp.dps = 60

Fit = tuple[list[mp.mpf], ...]


def fit_ratio(function: Callable, unit: Callable, points: list[mp.mpf], degree: int) -> Fit:
    """P/Q by reweighted least squares, which tends to the least error in that unit. Lowest powers first."""
    values, units = list(map(function, points)), list(map(unit, points))
    weights = [mp.mpf(1)] * len(points)
    divisors = [(1 + x / 4) ** (degree + 1) for x in points]
    for _ in range(12):
        scales = [mp.sqrt(w) / (q * u) for w, q, u in zip(weights, divisors, units, strict=True)]
        rows = [
            [scale * x**k for k in range(degree + 1)] + [-scale * value * x**k for k in range(1, degree + 2)]
            for x, value, scale in zip(points, values, scales, strict=True)
        ]
        wanted = [scale * value for scale, value in zip(scales, values, strict=True)]
        solution = list(mp.lu_solve(mp.matrix(rows), mp.matrix(wanted)))
        top, bottom = solution[: degree + 1], [mp.mpf(1), *solution[degree + 1 :]]
        divisors = [mp.polyval(bottom[::-1], x) for x in points]
        errors = [
            abs(mp.polyval(top[::-1], x) / q - value) / u
            for x, q, value, u in zip(points, divisors, values, units, strict=True)
        ]
        weights = [weight * error / max(errors) for weight, error in zip(weights, errors, strict=True)]
    return top, bottom, [max(errors)]


def fit_polynomial(function: Callable, reach: mp.mpf, degree: int) -> Fit:
    coefficients, error = mp.chebyfit(function, [-reach, reach], degree + 1, error=True)
    return coefficients[::-1], [error]


def mills_ratio(x: mp.mpf) -> mp.mpf:
    return mp.ncdf(-x) / mp.npdf(x)


def over_bell(x: mp.mpf) -> mp.mpf:
    return mp.exp(x**2 / 2)


if __name__ == "__main__":
    angles = [mp.pi * (k + 0.5) / 240 for k in range(120)]
    half_line, near = [4 * mp.tan(a) ** 2 for a in angles], [9 * mp.sin(a) ** 2 for a in angles]
    fits = {
        ("MILLS_TOP", "MILLS_BOTTOM"): fit_ratio(mills_ratio, mills_ratio, half_line, 10),
        ("TWICE_EXP",): fit_polynomial(lambda r: 2 * mp.exp(r), mp.log(2) / 2, 11),
        ("TAIL_TOP", "TAIL_BOTTOM"): fit_ratio(lambda x: mp.ncdf(-x) * over_bell(x), over_bell, near, 6),
        ("TWICE_POWER",): fit_polynomial(lambda r: 2 * 2**r, mp.mpf(0.5), 10),
    }
    for names, (*tables, (error,)) in fits.items():
        for name, coefficients in zip(names, tables, strict=True):
            print(name, "=", tuple(map(float, coefficients)))
        print(f"# error {float(error):.1e}")
