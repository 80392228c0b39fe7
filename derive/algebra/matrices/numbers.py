"""Scalar forms as ordinary expressions, in which each connected part of a term is one real unknown."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from sympy import Add, Basic, Expr, Mul, Pow
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.forms import Form, Held, constant, held_in
from derive.algebra.matrices.terms import Term, canonical, components
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.fractions import polynomial_in


def unknown(component: Term) -> Held:
    return Held(Form(SCALAR, {canonical(component): Mul()}))


def as_number(form: Form) -> Expr:
    return Add(*(Mul(opened(c), *map(unknown, components(term))) for c, term in form.products()))


def is_whole(atom: Held) -> bool:
    """Whether it holds a sum, which is no unknown of its own."""
    return atom.operation is None and len(atom.form.terms) > 1


@lru_cache(maxsize=4096)
def opened(expr: Basic) -> Basic:
    return expr.xreplace({x: as_number(x.form) for x in held_in(expr) if is_whole(x)})


def released(form: Form) -> Form:
    """What a coefficient holds as a polynomial goes back into the term."""

    def is_released(factor: Expr) -> bool:
        return isinstance(factor, Held) and factor.operation is None

    if not any(map(held_in, form.terms.values())):
        return form
    total = Form(form.shape, {}, form.reasons)
    for coefficient, term in form.products():
        for monomial, number in collect_terms(coefficient, lambda atom: bool(held_in(atom))).items():
            part = Form(form.shape, {term: number})
            for factor in Mul.make_args(monomial):
                base, power = factor.as_base_exp()
                is_polynomial = is_released(base) and power.is_Integer and power > 0
                part *= released(base.form) ** int(power) if is_polynomial else constant(factor)
            total += part
    return total


def in_radicands(form: Form) -> tuple[Expr, list[Boolean]]:
    """As a number, except that a sum under a root becomes one unknown in place of one of its parts."""
    roots = (root for coefficient in form.terms.values() for root in _roots(coefficient))
    wholes = {x for root in roots for x in held_in(root.base) if is_whole(x)}
    expr = as_number(form)
    changes: list[dict[Expr, Expr]] = []
    for whole in sorted(wholes, key=str):
        value = opened(whole)
        for change in changes:
            value = value.xreplace(change)
        for part in sorted(held_in(value) - wholes, key=str, reverse=True):
            line = polynomial_in(value, part) or []
            if len(line) == 2 and line[1].is_number:
                changes.append({part: (whole - line[0]) / line[1]})
                expr = expr.xreplace(changes[-1])
                break
    expr = expr.replace(lambda x: x.is_Pow and not x.exp.is_Integer, lambda x: x.base.factor() ** x.exp)
    return expr, [root.base >= 0 for root in _roots(expr) if held_in(root.base)]


def _roots(expr: Expr) -> Iterator[Pow]:
    return (power for power in expr.atoms(Pow) if not power.exp.is_Integer)
