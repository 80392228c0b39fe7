"""Which sum or moment an equation is solved for."""

from __future__ import annotations

from sympy import Basic, Expr, Symbol

from derive.algebra.polynomials.tidy import size
from derive.algebra.sums.nesting import complexity
from derive.core.nodes import Element, Expectation, Node, Total
from derive.expectation.moments.atoms import Central


def importance(atom: Expr) -> tuple:
    """An equation is solved for a moment before a sum, for a sum before a member, and for the longest."""
    is_conditional = any(len(x.args) > 1 for x in atom.atoms(Expectation))
    return is_conditional, atom.has(Expectation, Central), atom.has(Total), size(atom), complexity(atom)


def leads_back(atom: Expr, value: Expr) -> bool:
    """Whether the value holds the atom at other indices, or under more sums."""
    return _outline(atom) in map(_outline, value.atoms(Node))


def _outline(form: Basic) -> Basic:
    if isinstance(form, Element):
        return Symbol(f"{form.name} {len(form.indices)}")
    if isinstance(form, Total):
        return _outline(form.term)
    return form.func(*map(_outline, form.args)) if form.has(Element) else form
