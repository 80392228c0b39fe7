"""What the assumptions on matrices say of their sizes, and whether they can hold at all."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Eq, Gt, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.explicit import COLUMNS, IDENTITY, ROWS, SCALAR, described
from derive.algebra.matrices.facts import Fact, facts_of
from derive.algebra.matrices.normal_form import Impossible, algebra_for
from derive.algebra.matrices.reading import is_plain_number
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.matrices.signs import order_of, signs
from derive.algebra.matrices.simplifying import why_impossible
from derive.algebra.signs.rules import NEGATIVE, SIGNS_OF_RELATION, sign_of
from derive.core.arrays import Rank, Scalar
from derive.core.errors import AssumptionError, LimitExceeded, Unsupported
from derive.core.printed import as_text
from derive.core.scope import Scope


def conditions_on_sizes(scope: Scope) -> Iterator[Boolean]:
    """A rank is at most either size. Raises, and names the matrix, if one cannot be."""
    plain = replace(scope, conditions=tuple(x for x in scope.conditions if is_plain_number(x, scope.setting)))
    for equation in (x for x in scope.conditions if isinstance(x, Eq)):
        for side, value in (equation.args, equation.args[::-1]):
            if isinstance(side, Rank) and is_plain_number(value, scope.setting):
                rows, columns = shape_of(side.args[0], scope.setting)
                for gap, bound in (
                    (value, value >= 0),
                    (rows - value, rows >= value),
                    (columns - value, columns >= value),
                ):
                    if sign_of(gap, plain) == NEGATIVE:
                        raise AssumptionError(
                            f"{described(side.args[0], (rows, columns))}, "
                            f"so its rank cannot be {as_text(value)}"
                        )
                    yield bound
            elif _unwrapped(value) == IDENTITY and (product := _unwrapped(side)).is_Mul:
                # Nothing of full rank passes through a smaller size, so Q'*Q = I makes Q tall.
                shapes = [shape_of(x, scope.setting) for x in product.args if not x.is_commutative]
                if shapes and not any(set(shape) & {0, 1} for shape in shapes):
                    yield from (shape[ROWS] >= shapes[0][ROWS] for shape in shapes[1:])


def _unwrapped(side: Basic) -> Basic:
    return side.args[0] if isinstance(side, Scalar) else side


@lru_cache(maxsize=256)
def require_possible(scope: Scope) -> None:
    """Each assumption is tried against the others. To find no conflict does not show that there is none."""
    own = [
        x
        for x in scope.conditions
        if x not in scope.setting.conditions and not is_plain_number(x, scope.setting)
    ]
    for side in (side for condition in own if condition.is_Relational for side in condition.args):
        shape_of(side, scope.setting)
    if not own:
        return
    facts = facts_of(scope)
    try:
        algebra_for(facts).rewriter  # noqa: B018 (completing the equations finds a contradiction)
    except Impossible as impossible:
        raise AssumptionError(why_impossible(impossible.args[0], scope.setting)) from None
    for fact in (*facts.equations, *facts.orders, *facts.numbers):
        if fact.condition in own and not Tuple(fact.condition).has(Rank):
            others = replace(scope, conditions=tuple(x for x in scope.conditions if x != fact.condition))
            with suppress(Unsupported, LimitExceeded):
                if _fails(fact, others):
                    raise AssumptionError(f"the assumption {as_text(fact.condition)} cannot hold")


def _fails(fact: Fact, others: Scope) -> bool:
    form, facts = fact.form, facts_of(others)
    if form.shape == SCALAR:
        return signs(form, facts).isdisjoint(SIGNS_OF_RELATION[fact.kind.rel_op])
    if form.shape[ROWS] != form.shape[COLUMNS]:
        return False
    order = order_of(form, facts)
    if order.proof(-form, strict=fact.kind is not Gt) is not None:
        return True
    return fact.kind is Eq and order.proof(form, strict=True) is not None
