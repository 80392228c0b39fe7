"""The value of one variable that makes a relation hold."""

from collections.abc import Iterable, Mapping
from typing import Any

from sympy import Tuple

from derive.algebra.signs.cases import equalities
from derive.api.inputs import names_of_numbers, scope_of_result
from derive.api.objective import require_in
from derive.core.errors import EvaluationError, NotationError
from derive.core.nodes import Claim
from derive.evaluation import checked_digits
from derive.expectation.domain import domain_of
from derive.expectation.working import worked_out
from derive.notation import parse_name
from derive.optima.problem import fixed, listing
from derive.optima.solving import Solution, real_solution
from derive.optima.whole_solutions import whole_solution
from derive.setting.point_reading import read_point
from derive.setting.roles import along
from derive.setting.scopes import read_in_scope
from derive.system.progress import busy


@busy("Searching")
def solve(
    relation: Any,
    variable: Any = None,
    at: Mapping[Any, Any] | None = None,
    digits: int = 15,
    assume: Iterable[Any] = (),
    model: str | None = None,
) -> Solution:
    """Solve an equation or an inequality, such as that for a power. A size gets a whole number.

    >>> solve("P(sqrt(n)*Xbar > 1.645) >= 0.8", "n", assume=["X_i ~ N(1/2, 1)"]).argument
    25
    >>> solve("nct_sf(t_isf(alpha, 19), 19, sqrt(5)) = 0.8", digits=6).argument
    0.0900292
    """
    digits, at = checked_digits(digits), at or {}
    numbers = names_of_numbers(at) + ([variable] if variable else [])
    reading, scope = read_in_scope(relation, model, assume, numbers=numbers)
    claim = reading.formula
    if not isinstance(claim, Claim) or len(claim.sides) != 2 or claim.relations[0] == "!=":
        raise NotationError("give one equation or inequality, such as P(Z > c) = 0.8")
    scope = scope_of_result(reading, scope)
    scope = domain_of(reading.parts, scope).narrowing(scope)  # so a level lies between 0 and 1
    given = read_point(at, scope)
    sides = [given.written_out(worked_out(side, scope)) for side in claim.sides]
    if not all(side.is_commutative and not side.is_Matrix for side in sides):
        raise NotationError("each side must be one scalar formula")
    scope, point = given.scope, equalities(given.scope) | given.numbers
    free = Tuple(*sides).free_symbols - point.keys()
    if variable is None and len(free) != 1:
        raise NotationError(f"name the variable to solve for: the sides hold {listing(free) or 'none'}")
    x = free.pop() if variable is None else parse_name(variable, scope.setting)
    if x in point:
        raise EvaluationError(f"{x} is the variable to solve for, so it cannot be given a value")
    for symbol in (x, *point):
        sides, scope = [along(symbol, side, scope)[0] for side in sides], along(symbol, sides[0], scope)[1]
    given.require_use([*sides, *scope.conditions], "the relation")
    point = {name: value.xreplace(given.numbers) for name, value in point.items()}
    (left, _), (right, scope) = (fixed(side, scope, point) for side in sides)
    require_in(left - right, [x])
    find = whole_solution if x in scope.setting.counts else real_solution
    return find(left, "==" if claim.relations[0] == "=" else claim.relations[0], right, x, scope, digits)
