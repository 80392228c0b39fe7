"""Where to cut an integral so that nothing narrow lies between two nodes.

Soft cuts bracket each bell, step and dip, and need not be exact. Hard ones are the corners.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from sympy import EXRAW, Expr, Integral, Poly, S, Symbol, atan, exp, log

from derive.core.integral import outermost
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS
from derive.evaluation.kinks import SHARP, branches, parts
from derive.evaluation.landmarks import SHARP_POWER, peak

# Past these values of its argument, an exponential, or another bell or step, has all but settled.
_EXP_LEVELS, _LEVELS = (0, -40, 40), (0, -16, 16)


class Mark(NamedTuple):
    """The places where a smooth function passes these levels, or turns. With none, only its zeros."""

    function: Expr
    levels: tuple[int, ...]


def marks(expr: Expr, x: Symbol) -> list[Mark]:
    """Innermost first, since the marks of a part are the features of what holds it."""
    found = (
        Mark(g, levels) for whole, levels in _watched(expr, x) for g in sorted(branches(whole, x), key=str)
    )
    return [mark for mark in dict.fromkeys(reversed(list(found))) if mark.function.has(x)]


def _watched(expr: Expr, x: Symbol) -> Iterator[tuple[Expr, tuple[int, ...]]]:
    for part in parts(expr, x):
        if isinstance(part, SHARP):
            yield part.args[0], _EXP_LEVELS if isinstance(part, exp) else _LEVELS
            # The roots of a power are better found from its base.
            yield from ((inner.base, ()) for inner in parts(part.args[0], x) if inner.is_Pow)
        elif isinstance(part, atan):
            yield part.args[0], (0, -1, 1)
        elif isinstance(part, log):
            yield part.args[0], (0,)
        elif part.is_Pow and _is_gate(part.base):
            continue  # its exponential has the marks
        elif part.is_Pow and not (part.exp.is_Integer and 0 < part.exp < SHARP_POWER):
            yield (part.exp * log(part.base), _EXP_LEVELS) if part.exp.has(x) else (part.base, (0,))
        elif isinstance(part, Integral):  # it changes fast where an end or a feature sweeps over its mass
            integrand, (inner, *ends) = outermost(part)
            centre, width = peak(integrand, inner) or (S.Zero, S.One)
            yield from (((end - centre) / width, _LEVELS) for end in ends if not end.is_infinite)
            for g, levels in _watched(integrand, x):
                if (typical := g.xreplace({inner: centre})).is_finite is not False and typical is not S.NaN:
                    yield typical, levels


def _is_gate(base: Expr) -> bool:
    """Such as 1 + exp(g), which has no zero and does not dip."""
    constant, rest = base.as_coeff_Add()
    return constant == 1 and isinstance(rest, exp)


class RationalMarks:
    """The marks that are roots of polynomials, for many values of the symbols at once."""

    def __init__(self, found: Sequence[Mark], x: Symbol, symbols: Sequence[Symbol]) -> None:
        functions = [g - level for g, levels in found for level in levels or (0,)]
        functions += [g.diff(x) for g, _ in found]
        numerators = (Poly(g.as_numer_denom()[0], x, domain=EXRAW).terms_gcd() for g in functions if g != 0)
        polynomials: set[tuple[Expr, ...]] = set()
        for (power,), rest in numerators:
            polynomials |= {tuple(rest.all_coeffs()), (S.One, S.Zero) if power else ()}
        varying = [terms for terms in polynomials if len(terms) > 1 and not all(c.is_Number for c in terms)]
        fixed = [terms for terms in polynomials if len(terms) > 1 and terms not in varying]
        found_now = [_roots(np.array(terms, float)[:, None]) for terms in fixed]
        self.fixed = np.unique(np.concatenate([np.empty((0, 1)), *found_now]))[:, None]
        self.lengths = [len(terms) for terms in varying]
        self.coefficients = Program([c for terms in varying for c in terms], symbols)

    def __call__(self, count: int, inputs: Sequence[Balls]) -> np.ndarray:
        found = [np.repeat(self.fixed, count, axis=1)]
        values = iter(self.coefficients(FLOATS, *inputs))
        for length in self.lengths:
            coefficients = np.empty((length, count))
            for row in coefficients:
                row[:] = np.ravel(next(values).value)
            found.append(_roots(coefficients))
        return np.concatenate(found)


def _roots(coefficients: np.ndarray) -> np.ndarray:
    """Of each column, highest power first. A complex root a + ib gives a + b, a side of its dip."""
    if len(coefficients) == 2:
        return -coefficients[1:] / coefficients[0]
    if len(coefficients) == 3:
        a, b, c = coefficients
        away = -(b + np.copysign(1, b) * np.sqrt(b * b - 4 * a * c + 0j)) / 2
        roots = np.array([away / a, c / away])
    else:
        degree, count = len(coefficients) - 1, coefficients.shape[1]
        leading = np.where(coefficients[0] == 0, 1e-30 * abs(coefficients).max(axis=0), coefficients[0])
        companions = np.tile(np.eye(degree, k=-1), (count, 1, 1))
        companions[:, 0] = np.nan_to_num(-coefficients[1:] / leading, posinf=0, neginf=0).T
        roots = np.linalg.eigvals(companions).T
    return roots.real + roots.imag
