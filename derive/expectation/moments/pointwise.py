"""A formula as one sum or one mean, so that the sign of its term settles its own."""

from __future__ import annotations

from collections.abc import Iterator

from sympy import Expr, Mul, S, Symbol, ordered

from derive.algebra.polynomials.fractions import as_fraction
from derive.core.nodes import Element, Expectation, Law, Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central
from derive.expectation.moments.spaces import Space, atoms_in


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
        yield from _with_declared_moments(whole, form.xreplace(dict.fromkeys(terms, S.Zero)), scope)


def _lifted(form: Expr, terms: dict[Expr, Expr]) -> Expr:
    """As `xreplace`, but not inside another moment."""
    return form.xreplace({atom: atom for atom in atoms_in(form)} | terms)


def _with_declared_moments(term: Expr, constant: Expr, scope: Scope) -> Iterator[Expr]:
    """A declared mean is the mean of its variable, and a declared variance that of the squared error."""
    for variable in ordered(term.atoms(Symbol, Element)):
        draw = scope.setting.draw(variable)
        if (
            draw
            and (law := draw.law_of(variable)) is not None
            and law.family == Law.MOMENTS
            and not draw.given
        ):
            mean, variance = law.parameters
            for moment, function in ((mean, variable), (variance, (variable - mean) ** 2)):
                if moment != 0:
                    yield term + constant * (function / moment - 1)
