"""An argmin: by the normal equations if the objective is quadratic, and otherwise by search."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from sympy import And, Basic, Dummy, Eq, Expr, ImmutableMatrix, S, Symbol, Tuple

from derive.algebra.matrices.explicit import Unknown
from derive.algebra.matrices.shapes import shaped
from derive.core.arrays import is_identity
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Operator
from derive.core.setting import Setting
from derive.oracle.explicit.matrices import Value, collapsed, entries, inverse, is_positive, mapped
from derive.oracle.explicit.rounding import estimated, nominal, unknowns_in
from derive.oracle.explicit.scalars import NotExplicit, coefficients, degree, powers_of, substituted
from derive.oracle.valuing.limits import varied

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation

_WHOLE_NUMBERS = range(-5, 41)


def optimum(operator: Operator, at: Valuation) -> Value:
    objective, *variables = operator.args
    lengths = undeclared_lengths(operator, at.scope.setting)
    starts = {
        varied(x, at): collapsed(ImmutableMatrix.ones(at.whole(lengths[x]), 1)) if x in lengths else None
        for x in variables
    }
    best = at.at(lowest(lambda there: there.read(objective), starts, at))
    values = [best.of(x) for x in variables]
    return Tuple(*values) if len(values) > 1 else values[0]


def undeclared_lengths(formula: Basic, setting: Setting) -> dict[Symbol, Expr]:
    """Of the vectors that take their length from where they stand."""
    loose = {x for x in formula.atoms(Symbol) if not x.is_commutative and not setting.about(x)}
    loose = {x for x in loose if not is_identity(x)}
    found = dict(x.args for x in shaped(formula, setting).expr.atoms(Unknown)) if loose else {}
    return {x: found.get(x, S.One) for x in loose}


def lowest(
    height: Callable[[Valuation], Expr],
    starts: dict[Basic, Value | None],
    at: Valuation,
    more: Sequence[Basic] = (),
) -> dict[Basic, Value]:
    """The values of these names at which the height is least, within their conditions and any `more`."""
    setting = at.scope.setting
    conditions = And(*more, *(x for x in at.scope.conditions if x.has(*starts) and not setting.is_random(x)))
    if not setting.counts.isdisjoint(starts):
        return _among_whole_numbers(height, list(starts), at, conditions)
    unknown = {x: mapped(lambda _: Dummy(real=True), at.of(x) if y is None else y) for x, y in starts.items()}
    bounds = And(*map(at.at(unknown).read, And.make_args(conditions)))
    for equation in bounds.atoms(Eq) & set(And.make_args(bounds)):
        unknown, bounds = _eliminated(equation, unknown, bounds)
    free = sorted(Tuple(*unknown.values()).atoms(Dummy), key=lambda x: x.dummy_index)

    def placed(values: Sequence[Expr]) -> dict[Basic, Value]:
        found = dict(zip(free, values, strict=True))
        return {name: mapped(lambda x: substituted(x, found), value) for name, value in unknown.items()}

    try:
        objective = height(at.at(unknown))
    except NotExplicit:
        if len(free) > 1:
            raise
        from derive.oracle.valuing.searching import one_by_one, searched  # it loads NumPy

        return placed(searched(one_by_one(lambda x: height(at.at(placed([x])))), free, bounds, True))
    if (exact := _vertex(objective, free, bounds)) is not None:
        return placed(exact)
    if unknowns_in(objective) - set(free):
        raise NotExplicit("this minimum has no formula in the data")
    from derive.oracle.valuing.searching import all_at_once, searched

    return placed(searched(all_at_once(objective), free, bounds, False))


def _among_whole_numbers(
    height: Callable[[Valuation], Expr], names: list[Basic], at: Valuation, conditions: Basic
) -> dict[Basic, Value]:
    if len(names) > 1:
        raise Unsupported("the search among whole numbers takes one name at a time")
    levels = {}
    for k in _WHOLE_NUMBERS:
        there = at.at({names[0]: S(k)})
        with suppress(EvaluationError):
            if there.read(conditions) is S.true:
                level = height(there)
                levels[k] = estimated(level)[0] if level is not S.Infinity else math.inf
    best, *others = sorted(levels, key=levels.__getitem__) or [_WHOLE_NUMBERS[0]]
    is_tied = not others or levels[others[0]] - levels[best] < 1e-9 * abs(levels[best])
    if is_tied or best in (_WHOLE_NUMBERS[0], _WHOLE_NUMBERS[-1]):
        raise EvaluationError("the search found no single minimum among the small whole numbers")
    return {names[0]: S(best)}


def _eliminated(equation: Eq, unknown: dict[Basic, Value], bounds: Basic) -> tuple[dict[Basic, Value], Basic]:
    for x in reversed([entry for value in unknown.values() for entry in entries(value) if entry.is_Dummy]):
        line = powers_of(equation.lhs - equation.rhs, x, 1) or []
        if len(line) == 2 and line[1].is_number:
            root = {x: -line[0] / line[1]}
            rest = And(*(substituted(bound, root) for bound in And.make_args(bounds) if bound != equation))
            return {name: mapped(lambda y: y.xreplace(root), v) for name, v in unknown.items()}, rest  # noqa: B023
    raise Unsupported("the search for a minimum takes linear equations only")


def _vertex(objective: Expr, free: Sequence[Expr], bounds: Basic) -> Sequence[Expr] | None:
    if not free:
        return []
    if degree(objective, free) > 2:
        return None
    terms, size = coefficients(objective, free), len(free)
    bends = ImmutableMatrix(size, size, lambda i, j: terms.get((min(i, j), max(i, j)), 0) * (1 + (i == j)))
    if unknowns_in(bends) or not is_positive(bends.applyfunc(nominal), True):
        return None
    vertex = entries(inverse(bends) * ImmutableMatrix([-terms.get((k,), 0) for k in range(size)]))
    return (
        vertex if substituted(bounds, dict(zip(free, map(nominal, vertex), strict=True))) is S.true else None
    )
