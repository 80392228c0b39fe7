"""Exact moments of products of independent errors and of weighted sums of their powers."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from sympy import Add, Dummy, Expr, Mul, S, ordered

from derive.algebra.polynomials.expansion import as_polynomial
from derive.algebra.sums.indices import delta
from derive.core.limits import ERROR_DEGREE
from derive.core.nodes import Element, Total
from derive.expectation.samples.cumulants import first_blocks, joint_cumulant
from derive.expectation.samples.sums import sum_over

_EACH = Dummy("each")


class Factor(NamedTuple):
    """The sum of weight * eps^power over all observations, or eps^power `at` one index."""

    power: int
    weight: Expr = S.One
    at: Expr | None = None


def is_error(expr: Expr) -> bool:
    return isinstance(expr, Element) and expr.name == "eps"


def is_random(expr: Expr) -> bool:
    return any(map(is_error, expr.atoms(Element)))


@lru_cache(maxsize=4096)
def as_factor(atom: Expr) -> Factor | None:
    """None unless the atom is an error, or the sum of a power of the error with fixed weights."""
    if is_error(atom):
        return Factor(1, at=atom.indices[0])
    if not isinstance(atom, Total):
        return None
    term, index = atom.args
    weight, random = term.xreplace({index: _EACH}).as_independent(Element("eps", _EACH), as_Add=False)
    error, power = random.as_base_exp()
    is_power = is_error(error) and power.is_Integer and power > 0
    return Factor(int(power), weight) if is_power and not is_random(weight) else None


def factors_of(product: Expr) -> tuple[Factor, ...]:
    """The factors, with repeats, of a product of atoms that `as_factor` accepts."""
    powers = product.as_powers_dict() if product != 1 else {}
    return tuple(factor for atom in ordered(powers) for factor in [as_factor(atom)] * powers[atom] if factor)


def degree(product: Expr) -> int:
    return sum(factor.power for factor in factors_of(product))


class SumMoments:
    """Moments from cumulants: those of different errors vanish, so each block of factors gives one sum."""

    def __init__(self, known: Mapping[Expr, Expr], normal: bool) -> None:
        self._known, self._normal = known, normal
        self._moments: dict[tuple[Factor, ...], Expr] = {(): S.One}
        self._cumulants: dict[tuple[Factor, ...], Expr] = {}

    def mean(self, product: Expr) -> Expr:
        ERROR_DEGREE.check(degree(product))
        return self._moment(factors_of(product))

    def covariance(self, first: Expr, second: Expr) -> Expr:
        return self.mean(first * second) - self.mean(first) * self.mean(second)

    def _moment(self, factors: tuple[Factor, ...]) -> Expr:
        if factors not in self._moments:
            blocks = ((ways, self._cumulant(block), rest) for ways, block, rest in first_blocks(factors))
            terms = (Mul(ways, value, self._moment(rest)) for ways, value, rest in blocks if value != 0)
            self._moments[factors] = as_polynomial(Add(*terms)).as_expr()
        return self._moments[factors]

    def _cumulant(self, block: tuple[Factor, ...]) -> Expr:
        if block not in self._cumulants:
            weight = Mul(*(factor.weight for factor in block))
            if indices := list(ordered({factor.at for factor in block} - {None})):
                weight = weight.xreplace({_EACH: indices[0]}) * Mul(*(delta(indices[0], k) for k in indices))
            else:
                weight = sum_over(weight, _EACH, self._known)
            powers = tuple(sorted(factor.power for factor in block))
            self._cumulants[block] = weight * joint_cumulant(powers, self._normal)
        return self._cumulants[block]
