"""The normal form of a formula, in the names that a textbook would use."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, product

from sympy import Add, Basic, Dummy, Expr, Symbol, Tuple, sqrt

from derive.algebra.polynomials.expansion import collect_terms, short
from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.rules import ANY, NONNEGATIVE, Sign, sign_of
from derive.algebra.sums.indices import by_coincidence, free_indices
from derive.core.nodes import Element, Total
from derive.core.scope import Scope
from derive.core.vocabulary import n, sigma
from derive.expectation.samples.coordinates import Coordinates, in_data, shown, substituted
from derive.expectation.samples.cumulants import cumulant, moment, moments_in, with_normal_moments
from derive.expectation.samples.names import RSS, S_YY, Regression
from derive.models.least_squares import moment_facts

# Arranging a result factors it, which takes minutes for a long polynomial in many names.
_MOST_TERMS_TO_ARRANGE, _MANY_NAMES, _FEW_TERMS = 150, 7, 24


def is_rational(expr: Expr) -> bool:
    return all(isinstance(atom, Symbol | Element | Total) for atom in variables([expr]))


def textbook_form(expr: Expr) -> Expr:
    """In one fraction, or with a short coefficient for each moment of the errors or for their kurtosis."""
    fraction = as_fraction(expr)
    moments, below = {sigma, *moments_in(expr)}, fraction.denom.as_expr()
    if not fraction or below.has(*moments):
        return tidy(expr)

    def by_moments(above: Expr) -> Expr:
        terms = collect_terms(above, lambda atom: atom in moments).items()
        return Add(*(powers * short(coefficient / below) for powers, coefficient in terms))

    above, mu_4 = fraction.numer.as_expr(), moment(4)
    if len(fraction.numer) > (_MOST_TERMS_TO_ARRANGE if fraction.field.ngens < _MANY_NAMES else _FEW_TERMS):
        return fraction.as_expr()
    candidates = [by_moments(above), tidy(expr)]
    if above.has(mu_4):
        candidates.append(
            by_moments(above.xreplace({mu_4: 2 * mu_4 - cumulant(4)})).xreplace({mu_4: cumulant(4)})
        )
    return shortest(candidates)


def with_residual_sum(regression: Regression, form: Basic) -> Basic:
    """A normal form in the data, with RSS in place of S_YY. Its parts then vary independently."""
    if S_YY not in regression.sums or not form.has(S_YY):
        return form
    return substituted(form, {S_YY: S_YY + RSS - in_data(regression).rewrite(RSS)})


def scope_in_data(regression: Regression, scope: Scope, coordinates: Coordinates) -> Scope:
    """The conditions as they read in the coordinates."""
    conditions = (coordinates.rewrite(regression.in_own_names(c, scope.toward)) for c in scope.conditions)
    return replace(scope, conditions=()).assuming(*(with_residual_sum(regression, c) for c in conditions))


def with_facts(scope: Scope, form: Basic) -> Scope:
    """A sum of squares is not negative, and the errors' moments are those of some law."""
    return scope.assuming(*([RSS >= 0] if form.has(RSS) else []), *moment_facts(form))


def possible_signs(regression: Regression, formula: Expr, scope: Scope) -> Sign:
    """As `sign_of`, knowing that a sum of terms that are never negative is never negative."""
    coordinates = in_data(regression)
    own = regression.in_own_names(formula, scope.toward)
    form = shown(with_residual_sum(regression, coordinates.rewrite(own)))
    scope = scope.assuming(*map(shown, scope_in_data(regression, scope, coordinates).conditions))
    sums = {total: total for total in Tuple(own, form).atoms(Total)} | regression.definitions
    stand_ins = {
        name: Dummy() if name == total else name
        for name, total in sums.items()
        if isinstance(total, Total) and sign_of(total.args[0], _for_any(total.args[1], scope)) <= NONNEGATIVE
    }
    scope = with_facts(scope, form).assuming(*(stand_in >= 0 for stand_in in stand_ins.values()))
    reach = Dummy()
    bounded = (within.xreplace(stand_ins) for within in _within_reach(regression, form, reach))
    possible = ANY
    for spelling in chain(bounded, (form.xreplace(stand_ins), own.xreplace(stand_ins))):
        possible &= sign_of(spelling, scope.assuming(reach**2 <= 1) if spelling.has(reach) else scope)
        if len(possible) == 1:
            break
    return possible


def _within_reach(regression: Regression, form: Expr, reach: Symbol) -> Iterator[Expr]:
    """The form with one deviation or residual as `reach` times the most that it can be, if that helps.

    By Cauchy-Schwarz, one of n numbers with sum 0 has at most 1 - 1/n of their sum of squares.
    """

    def in_parts(formula: Expr) -> Expr:
        return shown(with_residual_sum(regression, in_data(regression).rewrite(formula)))

    for index, (name, total) in product(free_indices(form), regression.definitions.items()):
        if isinstance(total, Total) and total.args[0].is_Pow:
            deviation = in_parts(total.args[0].base.xreplace({total.args[1]: index}))
            observed = max(deviation.atoms(Element), key=lambda element: element.name)
            most = sqrt((n - 1) * in_parts(name) / n)
            moved = tidy(form.xreplace({observed: observed - deviation + reach * most}))
            if moved.has(reach) and is_rational(moved):
                yield moved


def _for_any(index: Symbol, scope: Scope) -> Scope:
    """Without what is assumed of a free index of the same name."""
    return replace(scope, conditions=tuple(c for c in scope.conditions if not c.has(index)))


def reduced(regression: Regression, form: Basic, scope: Scope) -> Basic:
    """The last stage of the normal form, for what the data's coordinates have rewritten."""
    if isinstance(form, Tuple):
        return Tuple(*(reduced(regression, part, scope) for part in form))
    scope = scope_in_data(regression, scope, in_data(regression))
    scope = with_facts(scope, with_residual_sum(regression, form))
    if "normal" in scope.words:
        form = with_normal_moments(form)
        scope = replace(scope, conditions=()).assuming(*map(with_normal_moments, scope.conditions))
    return shown(by_coincidence(form, scope, partial(_reduced_case, regression, scope)))


def _reduced_case(regression: Regression, scope: Scope, form: Expr) -> Expr:
    result = normal_form(with_residual_sum(regression, form), scope)
    if not is_rational(result):
        return result
    spellings = [result]
    if S_YY in regression.sums and result.has(RSS):
        spellings.append(result.xreplace({RSS: in_data(regression).rewrite(RSS)}))
    return shortest(map(textbook_form, spellings))
