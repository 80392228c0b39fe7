"""An objective made ready for work: values put in, and scale factors set aside."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from sympy import Add, Expr, Function, Integral, S, Symbol, sign

from derive.algebra.polynomials.fractions import as_fraction, coefficients, polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.points import condition_at, points
from derive.algebra.signs.rules import NONNEGATIVE, sign_of
from derive.core.errors import AssumptionError, EvaluationError
from derive.core.scope import Scope
from derive.evaluation.cancellation import substituted
from derive.render.text import text
from derive.setting.scopes import consistent


def listing(symbols: Iterable[Symbol]) -> str:
    return ", ".join(sorted(map(str, symbols)))


def fixed(expr: Expr, scope: Scope, point: Mapping[Symbol, Expr]) -> tuple[Expr, Scope]:
    if infinite := [symbol for symbol, value in point.items() if value.is_infinite]:
        raise AssumptionError(f"{listing(infinite)} must be finite here")
    value = substituted(expr, point)
    if value.has(S.NaN, S.ComplexInfinity):
        raise EvaluationError(f"the formula has no value at {values_text(point)}")
    conditions = (condition_at(condition, dict(point)) for condition in scope.conditions)
    return value, consistent(replace(scope, conditions=()).assuming(*conditions))


def values_text(point: Mapping[Symbol, Expr]) -> str:
    return ", ".join(f"{name} = {text(value)}" for name, value in point.items())


@dataclass(frozen=True)
class Scaled:
    """A formula as offset + scale*core. The core holds only the variables, and the scale is not negative."""

    offset: Expr
    scale: Expr
    core: Expr

    @classmethod
    def of(cls, expr: Expr, variables: set[Symbol], scope: Scope, any_sign: bool = False) -> Scaled:
        """So a risk in units of sigma^2/n can be searched without values for sigma and n."""
        others = expr.free_symbols - variables
        if not others:
            return cls(S.Zero, S.One, expr)
        if all(symbol.is_commutative for symbol in others):
            fraction = as_fraction(expr)
            moving = [i for i, atom in enumerate(fraction.field.symbols) if atom.free_symbols & variables]
            leading = max(coefficients(fraction, moving).items(), key=lambda term: term[0])[1].as_expr()
            for point in points(others, scope, tries=8):
                point = {symbol: value for symbol, value in point.items() if symbol in others}
                found = cls._at(expr, leading, point, variables)
                if found and (any_sign or sign_of(found.scale, scope) <= NONNEGATIVE):
                    return found
        needed = {
            x for part in expr.atoms(Function) if part.free_symbols & variables for x in part.free_symbols
        }
        raise EvaluationError(
            f"this takes a numerical search, which needs a value for {listing((needed & others) or others)}"
        )

    @classmethod
    def _at(
        cls, expr: Expr, leading: Expr, point: dict[Symbol, Expr], variables: set[Symbol]
    ) -> Scaled | None:
        core, there = substituted(expr, point), substituted(leading, point)
        if there == 0 or core.has(S.NaN, S.ComplexInfinity):
            return None
        number, scale = tidy(leading / there).as_independent(*point, as_Add=False)
        core, scale = abs(number) * core, sign(number) * scale
        if scale.free_symbols & variables:
            return None
        offset = tidy(expr - scale * core)
        return None if offset.free_symbols & variables else cls(offset, scale, core)


def outside_integrals(expr: Expr, x: Symbol) -> Expr:
    """With the powers of x taken out of each integral whose integrand is a polynomial in it."""

    def split(integral: Integral) -> Expr:
        terms = polynomial_in(integral.function, x)
        if terms is None or any(limit.has(x) for limit in integral.limits):
            return integral
        return Add(
            *(x**k * integral.func(term, *integral.limits) for k, term in enumerate(terms) if term != 0)
        )

    return expr.xreplace({integral: split(integral) for integral in expr.atoms(Integral) if integral.has(x)})
