"""Concrete laws for the errors of a regression, and expectations under them by brute force."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from math import prod

from sympy import Add, Basic, Expr, Mul, Rational, S, Symbol, Tuple

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of
from derive.core.errors import Unsupported
from derive.core.limits import TERMS
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.core.vocabulary import sigma
from derive.expectation.samples.cumulants import moment, moments_in


@dataclass(frozen=True)
class ErrorLaw:
    """sigma times a variable with mean 0 and variance 1: discrete on `support`, or else normal."""

    support: tuple[tuple[Expr, Expr], ...] = ()
    sigma: Expr = S.One

    @property
    def values(self) -> dict[str, Basic]:
        """The law as a counterexample shows it."""
        if not self.support:
            return {"error law": Law("N", 0, self.sigma**2)}
        points, chances = zip(*self._outcomes(), strict=True)
        return {"error values": Tuple(*points), "error probabilities": Tuple(*chances)}

    def moment(self, order: int) -> Expr:
        if not self.support:
            return moment(order, normal=True).xreplace({sigma: self.sigma})
        return Add(*(chance * point**order for point, chance in self._outcomes()))

    def moments_of(self, formula: Basic) -> dict[Symbol, Expr]:
        """The value of each of mu_3, mu_4, ... in the formula."""
        return {name: self.moment(order) for name, order in moments_in(formula).items()}

    def sample(self, size: int, variant: int = 0) -> tuple[Expr, ...]:
        """One possible, irregular draw of `size` errors."""
        points = [point for point, _ in self.support] or [S.One, S.Zero, S(-2), S(3), S.NegativeOne]
        return tuple(self.sigma * points[(k * (k + 1) // 2 + variant) % len(points)] for k in range(size))

    def expect(self, expr: Expr, errors: Sequence[Symbol]) -> Expr:
        """The mean of an explicit expression in independent errors: term by term, or else by enumeration."""
        if any(atom.has(*errors) and atom not in errors for atom in atoms_of(expr)):
            return self.enumerate(expr, errors)
        polynomial = as_polynomial(expr)
        factors = [
            [self.moment(power) if atom in errors else atom**power for power in range(max(degree, 0) + 1)]
            for atom, degree in zip(polynomial.ring.symbols, polynomial.degrees(), strict=True)
        ]
        terms = (
            (number, [row[power] for row, power in zip(factors, powers, strict=True) if power])
            for powers, number in polynomial.items()
        )
        return Add(*(Mul(number, *parts) for number, parts in terms if S.Zero not in parts))

    def enumerate(self, expr: Expr, errors: Sequence[Symbol]) -> Expr:
        """The mean over every outcome of a discrete law."""
        if not self.support:
            raise Unsupported("normal errors cannot be enumerated")
        errors = [error for error in errors if expr.has(error)]
        TERMS.check(len(self.support) ** len(errors))
        return Add(
            *(
                prod(chance for _, chance in outcome)
                * expr.xreplace({error: point for error, (point, _) in zip(errors, outcome, strict=True)})
                for outcome in product(self._outcomes(), repeat=len(errors))
            )
        )

    def _outcomes(self) -> Iterator[tuple[Expr, Expr]]:
        return ((self.sigma * point, chance) for point, chance in self.support)


def _discrete(points: str, chances: str) -> ErrorLaw:
    return ErrorLaw(tuple(zip(map(Rational, points.split()), map(Rational, chances.split()), strict=True)))


NORMAL = ErrorLaw()
DISCRETE = (
    _discrete("-1 0 3", "1/4 2/3 1/12"),  # skewed, with heavy tails
    _discrete("-1 1", "1/2 1/2"),  # the least kurtosis
    _discrete("-2 1/2", "1/5 4/5"),  # skewed the other way
    _discrete("-1 0 2", "1/3 1/2 1/6"),  # skewed, with the normal's kurtosis
    _discrete("-3 0 3", "1/18 8/9 1/18"),  # symmetric, with heavy tails
)


def error_laws(scope: Scope) -> tuple[ErrorLaw, ...]:
    """Varied laws that the scope's words allow, with sigma = 1: `dataclasses.replace` gives another."""
    return (NORMAL,) if "normal" in scope.words else (*DISCRETE, NORMAL)
