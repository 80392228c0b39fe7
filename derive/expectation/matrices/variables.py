"""The variables of an argmin, kept apart from the model's own names."""

from sympy import Expr, Symbol

from derive.core.arrays import Entry
from derive.core.nodes import ArgMin, Element, Transposed
from derive.core.vocabulary import sigma, unused, vocabulary
from derive.expectation.matrices.names import RSS, X, array_of, b, beta, e, eps, y, yhat

_MODEL = vocabulary("linear")
_TAKEN = (_MODEL.arrays | _MODEL.scalars) - {sigma.name}


def with_own_variables(argmin: ArgMin) -> ArgMin:
    """The data depend on the true beta, so a variable of that name gets another."""
    objective, *variables = argmin.args
    for place, old in enumerate(variables):
        name = old.name
        if name in _TAKEN:
            name = unused("t", *(Symbol(x.name) for x in objective.atoms(Symbol) | set(variables))).name
        new = variables[place] = Symbol(name, commutative=old.is_commutative)
        changes = _moving_with(old, new)
        elements = (x for x in objective.atoms(Element) if array_of(x) in changes)
        changes |= {x: Entry(changes[array_of(x)], *x.indices) for x in elements}
        objective = objective.xreplace({old: new, Symbol(old.name): new, **changes})
    return ArgMin(objective, *variables)


def _moving_with(old: Symbol, new: Symbol) -> dict[Expr, Expr]:
    """Over beta, eps stands for y - X*beta. Over b, e stands for y - X*b."""
    residuals = y - X * new
    if old == b:
        return {yhat: X * new, e: residuals, RSS: Transposed(residuals) * residuals}
    return {eps: residuals} if old == beta else {}
