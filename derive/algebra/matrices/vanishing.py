"""Deciding that a form is 0."""

from __future__ import annotations

from collections import defaultdict
from itertools import product

from sympy import Eq, Expr, S

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import Facts
from derive.algebra.matrices.forms import Form, constant, held_in, identity, of_word
from derive.algebra.matrices.letters import DEFINITE
from derive.algebra.matrices.normal_form import THOROUGH, Algebra, algebra_for
from derive.algebra.matrices.numbers import as_number, in_radicands
from derive.algebra.matrices.terms import Term, canonical, components, is_open
from derive.algebra.polynomials.fractions import as_fractions
from derive.algebra.scalars import normal_form as scalars
from derive.core.arrays import Determinant

SQUARE = "A matrix is 0 if the squares of its entries add up to 0."
_MOST_TO_SQUARE = 6


def simplest(form: Form, facts: Facts) -> Form:
    """The normal form, which has no terms if the form is shown to vanish."""
    algebra = algebra_for(facts, form)
    normal = _or_zero(algebra.reduced(form), algebra)
    if normal and not algebra.rewriter.is_complete:
        thorough = algebra_for(facts, form, effort=THOROUGH)
        if not (other := _or_zero(thorough.reduced(form), thorough)):
            return other
    if normal and facts.equations and form.shape != SCALAR and len(normal.terms) <= _MOST_TO_SQUARE:
        return _by_its_square(normal, algebra)
    return normal


def _by_its_square(form: Form, algebra: Algebra) -> Form:
    """Real numbers and finite sizes settle what rewriting cannot: tr(A'·P·A·Q) is 0 only if A is."""
    definite = [of_word(x) for x in sorted(form.letters) if DEFINITE in x.properties]
    left, right = ([identity(size), *(x for x in definite if x.shape[0] == size)] for size in form.shape)
    for first, second in product(left, right):
        square = algebra.reduced((form.T * first * form * second).trace())
        if not square:
            return Form(form.shape, {}, square.reasons).because(SQUARE)
    return form


def _or_zero(form: Form, algebra: Algebra) -> Form:
    """The coefficient of each open word is a number, which may vanish as a whole."""
    is_rational = all(not held_in(c) and c.is_rational_function() for c in form.terms.values())
    equations = _equations(algebra) if form else []
    if not form or (is_rational and not equations and not algebra.facts.scope_has_equations):
        return form
    if all(_vanishes(number, equations, algebra) for number in coefficients_of(form)):
        return Form(form.shape, {}, form.reasons)
    return form


def coefficients_of(form: Form) -> list[Form]:
    """The number that multiplies each open word."""
    numbers: dict[Term, dict[Term, Expr]] = defaultdict(dict)
    for coefficient, term in form.products():
        parts = {part: any(map(is_open, part)) for part in components(term)}
        opened = canonical(loop for part, is_opened in parts.items() if is_opened for loop in part)
        closed = tuple(loop for part in components(term) if not parts[part] for loop in part)
        numbers[opened][closed] = coefficient
    return [Form(SCALAR, terms) for terms in numbers.values()]


def _vanishes(scalar: Form, equations: list[Expr], algebra: Algebra) -> bool:
    number, real = in_radicands(scalar)
    positive = (
        x > 0 for x in held_in(number) if x.operation is Determinant and algebra.evident.is_definite(x.form)
    )
    if scalars.vanishes(number, algebra.facts.scope.assuming(*real, *positive)):
        return True
    if not equations:
        return False
    goal, *zeros = as_fractions([as_number(scalar), *equations])
    return not goal.numer.rem([x.numer for x in zeros if x])


def _equations(algebra: Algebra) -> list[Expr]:
    """Those between numbers that rewriting leaves over, and the determinants of those between products."""
    facts = algebra.facts
    forms = [fact.form for fact in facts.numbers if fact.kind is Eq]
    for fact in facts.equations:
        is_square = fact.form.shape[0] == fact.form.shape[1]
        if is_square and len(fact.form.terms) == 2 and all(c.is_number for c in fact.form.terms.values()):
            (first, a), (second, b) = fact.form.terms.items()
            left, right = Form(fact.form.shape, {first: S.One}), Form(fact.form.shape, {second: -b / a})
            forms.append(
                constant(algebra.determinant_as_written(left) - algebra.determinant_as_written(right))
            )
    numbers = (as_number(algebra.reduced(form)) for form in forms)
    return [number for number in numbers if number != 0]
