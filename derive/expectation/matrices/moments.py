"""Means, covariances and risks in the linear model, as steps."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from sympy import Basic, Dummy, Expr, S, Symbol, Tuple

from derive.algebra.matrices.forms import SCALAR, Form, Products
from derive.algebra.matrices.terms import HAT, LINK, End, Factor
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import NeedsAssumption, UndefinedMoment, Unsupported
from derive.core.nodes import Covariance, Expectation, Law, Trace, Transposed, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, joined
from derive.core.vocabulary import n, nu, p, s, sigma
from derive.expectation.matrices import error_moments as forms
from derive.expectation.matrices.names import (
    DEFINITIONS,
    IDENTITY,
    RESPONSE,
    RSS,
    H,
    b,
    e,
    eps,
    is_random,
    names_in,
    y,
    yhat,
)
from derive.expectation.matrices.reading import form_of, outside
from derive.expectation.matrices.shortest import briefest
from derive.expectation.matrices.simplifying import reduction, result_of
from derive.expectation.matrices.writing import SPREAD, written
from derive.expectation.samples.cumulants import cumulant
from derive.expectation.standard.scale import power_mean
from derive.render.text import text

_A, _B = (Symbol(name, commutative=False) for name in "AB")
_SCALE = Dummy("scale")
_HINTS = {
    b: Sentence("Put in {} = {}.", y, RESPONSE),
    yhat: Sentence("Use the last step."),
    e: Sentence("The coefficients cancel."),
    RSS: Sentence("Here {} is symmetric, and its own square since {} = {}.", IDENTITY - H, H**2, H),
}


class Worked(NamedTuple):
    form: Form
    steps: list[Step]


def mean(operator: Expectation, scope: Scope) -> Worked:
    argument = operator.args[0]
    form = _polynomial(argument)
    if _holds_spread(form):
        return _with_spread(operator, _mean_with_spread(form, argument, scope), scope)
    matched = forms.mean(form, "normal" in scope.words)
    return _contracted(operator, matched, _in_errors(argument), _mean_rule(form, scope), scope)


def covariance(operator: Variance | Covariance, scope: Scope) -> Worked:
    first, second = operator.args[0], operator.args[-1 if isinstance(operator, Covariance) else 0]
    left, right = _polynomial(first), _polynomial(second)
    if _holds_spread(left) or _holds_spread(right):
        of_product, of_left, of_right = (
            _mean_with_spread(form, part, scope)
            for form, part in ((left * right.transposed(), operator), (left, first), (right, second))
        )
        return _with_spread(operator, of_product - of_left * of_right.transposed(), scope)
    matched = forms.covariance(left, right, "normal" in scope.words)
    return _contracted(
        operator, matched, _in_errors(first, second), _covariance_rule(left, right, scope), scope
    )


def _polynomial(formula: Basic) -> Form:
    """The form, refused unless the errors enter it as a polynomial, perhaps times powers of s."""
    form = form_of(formula)
    for coefficient, term in form.products():
        for part in (*collect_terms(coefficient, _varies), *(factor.function for factor in term)):
            if is_random(part) or (part.has(SPREAD) and part.as_base_exp()[0] != SPREAD):
                raise outside(part, "a moment needs a polynomial in the errors, times a power of s")
    return form


def _varies(atom: Expr) -> bool:
    return atom.has(SPREAD) or is_random(atom)


def _in_errors(*formulas: Basic) -> list[Step]:
    """Each name that the formulas rest on, and then the formulas themselves, in terms of the errors."""
    names = names_in(Tuple(*formulas))
    for name, meaning in DEFINITIONS.items():
        names |= names_in(meaning) if name in names else set()
    steps = [_name_in_errors(name) for name in _HINTS if name in names]
    for formula in dict.fromkeys(formulas):
        if formula not in _HINTS and is_random(formula):
            opening = Sentence("By definition {} = {}, so", s**2, DEFINITIONS[s] ** 2)
            reason = opening if formula.has(s) else Sentence("In terms of the errors,")
            steps.append(Step(reason, formula, briefest(form_of(formula))))
    return [step for step in steps if step.left != step.right]


@cache
def _name_in_errors(name: Symbol) -> Step:
    reason = Sentence("By definition {} = {}.", name, DEFINITIONS[name])
    return Step(joined(reason, _HINTS[name]), name, briefest(form_of(name)))


def _contracted(operator: Basic, matched: Form, steps: list[Step], rule: Sentence, scope: Scope) -> Worked:
    first = Step(rule, operator, written(matched))
    form = matched.holding(matched.products())
    last = reduction(operator, form, scope, "Collect like terms.")
    return Worked(form, [*steps, first] if first.right == last.right else [*steps, first, last])


def _mean_rule(form: Form, scope: Scope) -> Sentence:
    degree = form.degree(forms.ERRORS)
    if degree < 2:
        return Sentence("Terms that are linear in the errors have mean 0, and the others are constants.")
    if degree == 2 and form.shape == SCALAR:
        quadratic = Expectation(Transposed(eps) * _A * eps)
        return Sentence("The errors have mean 0, and {} = {}.", quadratic, sigma**2 * Trace(_A))
    if degree == 2:
        return Sentence("The errors have mean 0, are uncorrelated, and have variance {}.", sigma**2)
    return _cumulant_rule(degree, scope)


def _covariance_rule(left: Form, right: Form, scope: Scope) -> Sentence:
    degrees = left.degree(forms.ERRORS), right.degree(forms.ERRORS)
    if 0 in degrees:
        return Sentence("A constant does not vary.")
    if degrees == (1, 1):
        rule = Covariance(_A * eps, _B * eps), sigma**2 * _A * Transposed(_B)
        return Sentence("Constants do not vary, and {} = {}.", *rule)
    return _cumulant_rule(sum(degrees), scope)


def _cumulant_rule(degree: int, scope: Scope) -> Sentence:
    opening = "Only products of errors whose indices match in groups count: each pair gives {}"
    if "normal" in scope.words:
        return Sentence(opening + ", and normal errors need nothing more.", sigma**2)
    groups = ["each triple {}", "each four {}", "each larger group its cumulant"][: degree - 2]
    return Sentence(", ".join([opening, *groups]) + ".", *map(cumulant, range(2, min(degree, 4) + 1)))


def _holds_spread(form: Form) -> bool:
    return any(coefficient.has(SPREAD) for coefficient in form.terms.values())


def _mean_with_spread(form: Form, formula: Basic, scope: Scope) -> Form:
    """A part of degree d in e is s^d times something independent of s, so a factor s^r scales its mean."""
    if "normal" not in scope.words:
        raise NeedsAssumption(
            "normal", f"{text(formula)} holds a power of s that is no polynomial in the errors"
        )

    def residuals_scaled(part: Factor, other: End) -> Products | None:
        if part.kind != forms.ERRORS:
            return None
        fitted = Factor(LINK, (*part.ends, other), HAT), Factor(forms.ERRORS, (other,))
        return [(_SCALE, (part,)), (1 - _SCALE, fitted)]

    def ratio(powers: Expr) -> Expr:
        r, d = (powers.as_coeff_exponent(x)[1] for x in (SPREAD, _SCALE))
        return sigma**r * tidy(_spread_moment(r + d, formula, scope) / power_mean(d)).xreplace({nu: n - p})

    def averaged(coefficient: Expr) -> Expr:
        parts = collect_terms(tidy(coefficient), lambda atom: atom.has(SPREAD, _SCALE))
        return sum((c * ratio(powers) for powers, c in parts.items()), S.Zero)

    matched = forms.mean(form.rewritten(residuals_scaled).with_coefficients(averaged), normal=True)
    return matched.holding(matched.products())


def _spread_moment(order: Expr, formula: Basic, scope: Scope) -> Expr:
    """Of s/sigma, with nu for n - p."""
    freedom = n - p
    possible = sign_of(freedom + order, scope)
    if possible != POSITIVE:
        error = Unsupported if 1 in possible else UndefinedMoment
        raise error(f"the mean of {text(formula)} exists only if {text(freedom)} > {text(-order)}")
    return power_mean(order)


def _with_spread(operator: Basic, form: Form, scope: Scope) -> Worked:
    law = Sentence(
        "For normal errors, by Cochran's theorem, {} is independent of {} and of the direction of {}.",
        s,
        b,
        e,
    )
    moments = Sentence("Each power of {} is replaced by its mean under that law.", s)
    cited = Step(law, RSS / sigma**2, Law("chi2", n - p), "~", cited=True)
    return Worked(form, [cited, Step(moments, operator, result_of(form, scope))])
