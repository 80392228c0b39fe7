"""The density in an integrand, which says where the mass lies and where nothing else matters."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from sympy import Add, Dummy, Expr, Integral, Mul, S, Symbol, exp, gamma, log, loggamma, pi

from derive.core.functions import phi
from derive.evaluation.arrays.balls import Balls, moved
from derive.evaluation.arrays.doubles import Double
from derive.evaluation.arrays.mixtures import density
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rewriting import is_tilted_tail
from derive.evaluation.arrays.rules import DOUBLES, FLOATS
from derive.evaluation.landmarks import SHARP_POWER, peak

# Along a curve, its variable is the centre of a block plus an offset. The offsets make a vector.
CENTRE, OFFSET = Dummy("centre"), Dummy("offset")

NEGLIGIBLE_WEIGHT, _NEGLIGIBLE = 1e-60, 1e-40
_COARSE = 3e-14


def kernel(z: Symbol) -> Expr:
    return phi(z - CENTRE - OFFSET)


class Weight:
    """The factors of an integrand that make a density. Each may overflow, though their product does not."""

    def __init__(self, integrand: Expr, x: Symbol, low: Expr, symbols: Sequence[Symbol]) -> None:
        self.x, self.symbols = x, symbols
        factors = Mul.make_args(integrand)
        own = [factor for factor in factors if _is_weight(factor, x, low)]
        if is_tilted_tail(integrand):  # exp(x) is no density, and must stay with the Phi(-x) that tames it
            own = [factor for factor in own if not isinstance(factor, exp) or factor.exp.diff(x).has(x)]
        self.expr, self.rest = Mul(*own), Mul(*(factor for factor in factors if factor not in own))
        self.is_normal = self.expr.has(phi) or any(e.exp.diff(x).has(x) for e in self.expr.atoms(exp))
        steady = kernel(x) if kernel(x) in factors else self.expr  # the cells of a block lie about its centre
        radial = [f for f in factors if isinstance(f, density) and not (f.args[1] / x**2).has(x)]
        mass = peak(steady.xreplace({OFFSET: S.Zero}), x) or (S.Zero, S.One)
        self.is_radial = bool(radial)
        if radial:
            mass = radial[0].xreplace({OFFSET: S.Zero}).peak(x)
        self._peak = Program(mass, symbols)

    def peak(self, inputs: Sequence[Balls]) -> list[np.ndarray]:
        """Its centre and its width."""
        return [part.value for part in self._peak(FLOATS, *inputs)]

    @cached_property
    def as_one_exponential(self) -> Expr:
        if isinstance(self.expr, phi):
            return self.expr
        powers = (factor.as_base_exp() for factor in Mul.make_args(self.expr))
        return exp(Add(*(power * _logarithm(base) for base, power in powers)), evaluate=False)

    @cached_property
    def _program(self) -> Program:
        return Program([self.as_one_exponential], [self.x, *self.symbols])

    def sharpened(self, coarse: Balls, x: Balls, inputs: Sequence[Balls]) -> Balls:
        if isinstance(coarse.mid, Double) or not np.max(coarse.rad) > _COARSE * np.max(coarse.mid):
            return coarse
        fine = self.sharply(x, inputs)
        return Balls.about(fine.mid, np.fmin(coarse.rad, fine.rad))

    def sharply(self, x: Balls, inputs: Sequence[Balls]) -> Balls:
        """With many degrees of freedom the terms of the exponent cancel, though the density is steady."""
        fine = self._program(DOUBLES, *(Balls.about(DOUBLES.exactly(y.value)) for y in (x, *inputs)))[0]
        centre, width = self.peak(inputs)
        slope = 2 * (abs(x.value - centre) / width + 1) / width
        return Balls.about(fine.value, fine.rad + fine.value * slope * x.rad)


def damped(weight: Balls, rest: Balls) -> Balls:
    """The product. The rest may overflow where the weight is 0, or is negligible as are its neighbours."""
    product = weight * rest
    if not np.min(weight.value) < NEGLIGIBLE_WEIGHT:
        return product
    is_idle = weight.value == 0
    fails = ~(product.rad < np.inf) & (weight.value < NEGLIGIBLE_WEIGHT) & ~is_idle
    if fails.any():
        matters = (abs(product.value) > _NEGLIGIBLE) & ~fails
        is_idle = is_idle | (fails & ~np.roll(matters, 1, axis=1) & ~np.roll(matters, -1, axis=1))
    return moved(lambda part: np.where(is_idle, 0.0, part), product)


def _is_weight(factor: Expr, x: Symbol, low: Expr) -> bool:
    base, power = factor.as_base_exp()
    is_sharp = not (power.is_Number and abs(power) < SHARP_POWER)
    if factor.has(OFFSET):
        return factor == kernel(x)
    if isinstance(base, phi):
        return power.is_Number and base.args[0].is_polynomial(x)
    if base.has(x):
        return base == x and is_sharp and not power.has(x) and bool(low.is_nonnegative)
    if factor.is_number:
        return bool(factor.is_positive) and not factor.has(Integral)
    return isinstance(base, gamma) or (is_sharp and power.is_polynomial(x))


def _logarithm(base: Expr) -> Expr:
    if isinstance(base, phi):
        return -(base.args[0] ** 2) / 2 - log(2 * pi) / 2
    return loggamma(base.args[0], evaluate=False) if isinstance(base, gamma) else log(base)
