"""The signs of a function of the data and the parameters, such as a score."""

from sympy import Add, Dummy, Expr, S, Tuple, log, ordered

from derive.algebra.calculus.terms import line
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import NONNEGATIVE, NONZERO, Sign, sign_of
from derive.core.nodes import OrderStatistic, Total
from derive.core.scope import Scope
from derive.expectation.moments.signs import possible_signs


def data_signs(value: Expr, scope: Scope) -> Sign:
    """The scope has each member in its support."""
    for extreme in ordered(Tuple(value, *scope.conditions).atoms(OrderStatistic)):
        draw = scope.setting.draw(extreme)
        if draw and extreme.rank in (1, scope.setting.upper(draw.indices[0])):
            scope = scope.assuming(
                draw.variable >= extreme if extreme.rank == 1 else draw.variable <= extreme
            )
    number, powers = factors(value)
    signs = sign_of(number, scope)
    for factor, power in powers:
        signs = frozenset(a * b ** abs(power) for a in signs for b in _of_a_factor(factor, scope))
    return signs


def _of_a_factor(factor: Expr, scope: Scope) -> Sign:
    signs = sign_of(factor, scope)
    if factor.is_Pow and data_signs(factor.base, scope) <= NONNEGATIVE:
        return signs & NONNEGATIVE
    if not factor.has(Total) or not signs >= NONZERO:
        return signs
    if (term := _as_one_sum(factor)) is not None:
        signs = possible_signs(term, scope) if term.has(Total) else data_signs(term, scope)
    return possible_signs(factor, scope) if signs >= NONZERO else signs


def _as_one_sum(factor: Expr) -> Expr | None:
    """A linear function of sums is one sum. This has the sign of its term."""
    totals, name = [x for x in as_fraction(factor).field.symbols if isinstance(x, Total)], Dummy()
    lines = [line(factor.xreplace({total: name}), name) for total in totals]
    slopes = [ends[1] for ends in lines if ends and not ends[1].has(*totals)]
    if len({total.args[1:] for total in totals}) != 1 or len(slopes) < len(totals):
        return None
    constant = factor.xreplace(dict.fromkeys(totals, S.Zero)) / totals[0].upper
    term = tidy(constant + Add(*(slope * total.term for slope, total in zip(slopes, totals, strict=True))))
    if len(logarithms := list(term.atoms(log))) == 2:  # log(a) - log(b) has the sign of a - b
        slope = tidy(term / (logarithms[0] - logarithms[1]))
        return term if slope.has(log) else slope * (logarithms[0].args[0] - logarithms[1].args[0])
    return term
