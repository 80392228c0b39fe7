"""Fit the coefficients of derive/codegen/kernels/normal.py, and print them with their largest errors."""

import mpmath as mp

mp.mp.dps = 60


def mills_ratio(x: mp.mpf) -> mp.mpf:
    return mp.ncdf(-x) / mp.npdf(x)


def fit_mills(degree: int = 10, rounds: int = 12) -> tuple[list[mp.mpf], list[mp.mpf], mp.mpf]:
    """P/Q on [0, oo) by reweighted least squares, which tends to the minimax fit. Lowest powers first."""
    points = [4 * mp.tan(mp.pi * (k + 0.5) / 240) ** 2 for k in range(120)]
    values = [mills_ratio(x) for x in points]
    weights = [mp.mpf(1)] * len(points)
    divisors = [(1 + x / 4) ** (degree + 1) for x in points]
    for _ in range(rounds):
        scales = [mp.sqrt(weight) / divisor for weight, divisor in zip(weights, divisors, strict=True)]
        rows = [
            [scale * x**k / value for k in range(degree + 1)] + [-scale * x**k for k in range(1, degree + 2)]
            for x, value, scale in zip(points, values, scales, strict=True)
        ]
        solution = list(mp.lu_solve(mp.matrix(rows), mp.matrix(scales)))
        top, bottom = solution[: degree + 1], [mp.mpf(1), *solution[degree + 1 :]]
        divisors = [mp.polyval(bottom[::-1], x) for x in points]
        errors = [
            abs(mp.polyval(top[::-1], x) / divisor / value - 1)
            for x, divisor, value in zip(points, divisors, values, strict=True)
        ]
        weights = [weight * error / max(errors) for weight, error in zip(weights, errors, strict=True)]
    return top, bottom, max(errors)


def fit_exp(degree: int = 11) -> tuple[list[mp.mpf], mp.mpf]:
    """2 exp(r) for |r| <= log(2)/2."""
    half = mp.log(2) / 2
    coefficients, error = mp.chebyfit(lambda r: 2 * mp.exp(r), [-half, half], degree + 1, error=True)
    return coefficients[::-1], error


if __name__ == "__main__":
    top, bottom, mills_error = fit_mills()
    twice_exp, exp_error = fit_exp()
    for name, coefficients in (("MILLS_TOP", top), ("MILLS_BOTTOM", bottom), ("TWICE_EXP", twice_exp)):
        print(name, "=", tuple(map(float, coefficients)))
    print(f"# errors: Mills ratio {float(mills_error):.1e}, exp {float(exp_error):.1e}")
