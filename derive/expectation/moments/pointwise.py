"""A formula as one sum or one mean, so that its term settles its sign, or that it vanishes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from sympy import Expr, Mul, S, ordered
from sympy.core.relational import Relational

from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.cases import KINKS
from derive.core.nodes import Expectation, Probability, Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central, unwrapped
from derive.expectation.moments.facts import OUT_OF_REACH, in_letters, written_signs
from derive.expectation.moments.problems import in_plain_sums
from derive.expectation.moments.spaces import Space, atoms_in, spaces_of


def vanishes_pointwise(formula: Expr, scope: Scope) -> bool:
    """For sums and means of functions with kinks, whose normal forms differ: max(x, 0) - min(x, 0) is |x|."""
    if not any(x.has(Probability, *KINKS) for x in formula.atoms(Total, Expectation, Probability)):
        return False
    coordinates = in_plain_sums(scope)
    with suppress(*OUT_OF_REACH):
        form = coordinates.rewrite(formula)
        spaces = (
            x for x in spaces_of(form, coordinates) if any(term.has(*KINKS) for term in x.terms.values())
        )
        terms = (unwrapped(term, scope.setting) for space in spaces for term in terms_of(form, space, scope))
        return any(vanishes(*in_letters(term, scope)) for term in terms)
    return False


def terms_of(form: Expr, space: Space, scope: Scope) -> Iterator[Expr]:
    """Terms whose total is the form times the total of 1. Each guess is checked."""
    count = space.total(S.One)
    for term in dict.fromkeys(_guesses(form, space, count, scope)):
        if not as_fraction(space.total(term) - count * form):
            yield term


def _guesses(form: Expr, space: Space, count: Expr, scope: Scope) -> Iterator[Expr]:
    present = atoms_in(form)
    terms = {atom: count * term for atom, term in space.terms.items() if atom in present}
    central = [atom for atom in terms if isinstance(atom, Central)]
    if not terms:
        return
    raw = form.xreplace({x: Expectation(terms[x]) - space.total(terms[x]) + x for x in central})
    whole = _lifted(as_fraction(raw).as_expr(), terms | {Expectation(terms[x]): terms[x] for x in central})
    yield whole
    if central:
        yield _lifted(form, terms | {x: Mul(*(u - space.total(u) for u in x.pair)) for x in central})
    if len(space.indices) == 2 and not whole.has(Total):
        first, second = space.indices
        yield (whole + whole.xreplace({first: second, second: first})) / 2
    if count == 1:
        yield from _with_known_moments(whole, form.xreplace(dict.fromkeys(terms, S.Zero)), space, scope)


def _lifted(form: Expr, terms: dict[Expr, Expr]) -> Expr:
    """As `xreplace`, but not inside another moment."""
    return form.xreplace({atom: atom for atom in atoms_in(form)} | terms)


def _with_known_moments(term: Expr, constant: Expr, space: Space, scope: Scope) -> Iterator[Expr]:
    """A constant is a multiple of the mean of what the term compares, or of its square, if that is known."""
    compared = (side for test in term.atoms(Relational) for side in test.args if space.varies(side))
    for statistic in ordered(set(compared)):
        for function in (statistic, statistic**2):
            moment = space.total(function)
            if moment != 0 and not moment.has(Expectation, Central) and _divides(moment, constant, scope):
                yield term + constant * (function / moment - 1)


def _divides(moment: Expr, constant: Expr, scope: Scope) -> bool:
    """Each factor of the moment that may be 0, as a variance may, must cancel."""
    below, before = (as_fraction(x).denom.as_expr() for x in (constant / moment, constant))
    return 0 not in written_signs(as_fraction(below / before).numer.as_expr(), scope)
