"""Moments that are assumed must be those of some law, or a variance could come out negative."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations

from sympy import Basic, Matrix, Symbol, Tuple, ordered

from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import decide
from derive.core.errors import AssumptionError, DeriveError
from derive.core.functions import ind
from derive.core.nodes import Covariance, Element, Node, Operator, Total
from derive.core.scope import Scope
from derive.expectation.working import worked_out
from derive.render.text import text

_MOST_VARIABLES = 4


@lru_cache(maxsize=256)
def with_possible_moments(scope: Scope) -> Scope:
    """With the conditions under which the covariance matrix that the assumptions fix is semidefinite."""
    setting, stated = scope.setting, Tuple(*(x for x in scope.conditions if x.has(Operator)))
    variables = [x for x in ordered(stated.atoms(Symbol, Element)) if x.is_commutative and setting.draw(x)]
    for member in variables:
        if isinstance(member, Element) and len(member.indices) == 1 and member.indices[0].is_Symbol:
            _require_a_variance(Total(member, member.indices[0], setting.upper(member.indices[0])), scope)
    if len(variables) > _MOST_VARIABLES:
        _require_semidefinite(variables, scope)
    variables = variables[:_MOST_VARIABLES]
    for chosen in (x for count in range(len(variables)) for x in combinations(variables, count + 1)):
        if (matrix := _covariances(chosen, scope)) is None:
            continue
        minor = tidy(matrix.det(method="berkowitz"))
        holds = decide(minor >= 0, scope)
        if holds is False:
            raise _impossible(chosen)
        scope = scope if holds else scope.assuming(minor >= 0)
    return scope


def _require_a_variance(total: Total, scope: Scope) -> None:
    """Many members cannot all be strongly against each other."""
    variance = _covariances([total], scope)
    if variance is not None and decide(variance[0].xreplace(equalities(scope)) >= 0, scope) is False:
        raise _impossible([total.term])


def _require_semidefinite(variables: Sequence[Basic], scope: Scope) -> None:
    """Many variables have too many minors, so theirs is tested only where it is all numbers."""
    matrix = _covariances(variables, scope)
    if matrix is not None and not matrix.free_symbols and matrix.is_positive_semidefinite is False:
        raise _impossible(variables)


def _covariances(variables: Sequence[Basic], scope: Scope) -> Matrix | None:
    """Their covariance matrix, if that is known."""
    with suppress(DeriveError):
        rows = Matrix([[worked_out(Covariance(x, y), scope) for y in variables] for x in variables])
        return None if rows.has(Node, ind) else rows
    return None


def _impossible(variables: Sequence[Basic]) -> AssumptionError:
    return AssumptionError(f"no law has the moments that are assumed of {', '.join(map(text, variables))}")
