"""How far the second pass goes before it gives up. Bits cost most in an integral."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from sympy import (
    Expr,
    Integral,
    Mul,
    Pow,
    Sum,
    Tuple,
    beta,
    binomial,
    exp,
    factorial,
    gamma,
    loggamma,
    polygamma,
)

from derive.codegen.guard import LEAST_ERROR
from derive.core.functions import Phi, ind, phi
from derive.core.integral import outermost
from derive.core.noncentral import Distribution, Tail

if TYPE_CHECKING:
    from derive.codegen.module import Routine

_INTEGRALS_ERROR = 1e-25
_COSTLY = (Distribution, Sum, gamma, loggamma, polygamma, beta, binomial, factorial)


class Reach(NamedTuple):
    """The first and the most bits, and the absolute error that will do for a value that is all but 0."""

    bits: tuple[int, ...]
    least_error: float

    @property
    def bits_for_zero(self) -> int:
        """From here that error is accepted. An integral is too costly to be asked for more."""
        return self.bits[self.least_error < _INTEGRALS_ERROR]


def reach_of(entry: Routine) -> Reach:
    formula = entry.formula
    integrals = formula.atoms(Integral)
    if not integrals:
        return Reach((96, 384), 1e-100) if formula.has(*_COSTLY) else Reach((144, 1152), LEAST_ERROR)
    # A mean of both signs, such as a bias, is often 0 or nearly. A mean of a square never is,
    # nor is a probability.
    integrands = Tuple(*(outermost(integral)[0] for integral in integrals))
    squared = any(power.base.has(Integral) for power in formula.atoms(Pow))
    signed = not squared and not any(_is_of_a_square(integral.function) for integral in integrals)
    signed = signed and not _is_of_one_sign(formula)
    if integrands.has(Integral, Sum, Distribution):  # a loop within the loop would take minutes
        return Reach((), 1e-13 if signed else LEAST_ERROR)
    return Reach((96, 192), _INTEGRALS_ERROR if signed else LEAST_ERROR)


def _is_of_a_square(integrand: Expr) -> bool:
    if isinstance(integrand, Integral):
        return _is_of_a_square(integrand.function)
    return any(
        _is_of_a_square(factor)
        if isinstance(factor, Integral)
        else factor.is_Pow and factor.exp.is_even and factor.exp > 0
        for factor in Mul.make_args(integrand)
    )


def _is_of_one_sign(expr: Expr) -> bool:
    """Whether it is built from tails, densities and indicators, with no minus sign between them."""
    if isinstance(expr, Integral):
        return _is_of_one_sign(expr.function)
    if expr.is_Add or expr.is_Mul:
        return all(map(_is_of_one_sign, expr.args))
    if expr.is_Pow:  # a symbolic power needs a positive base, as in the density of s
        return not expr.exp.is_Integer or _is_of_one_sign(expr.base)
    return isinstance(expr, Phi | phi | exp | ind | gamma | Tail) or bool(expr.is_positive)
