"""A >= B between symmetric matrices: the difference is positive semidefinite, or for A > B definite."""

from __future__ import annotations

from mpmath import mp, mpf
from sympy import Basic, MatrixBase, S

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.shapes import shape_of
from derive.checking.links import Link, simplified
from derive.checking.values import numbers
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Covariance, Transposed, Variance
from derive.core.steps import Sentence, Step
from derive.render.text import text

_TOO_CLOSE = 1e-6


def is_matrix_order(link: Link) -> bool:
    difference = None if link.relation in ("=", "!=") else link.left - link.right
    return (
        difference is not None
        and not difference.is_commutative
        and shape_of(difference, link.scope.setting) != SCALAR
    )


def by_order(link: Link) -> list[Step] | None:
    from derive.algebra.matrices.comparisons import semidefinite_steps  # slow to load, and seldom needed
    from derive.expectation.matrices.moments import with_moments_worked_out

    larger, smaller = link.sides if ">" in link.relation else link.sides[::-1]
    difference, scope = larger - smaller, with_moments_worked_out(link.scope)
    rows, columns = shape_of(difference, scope.setting)
    if rows != columns or simplified(difference - Transposed(difference), scope) != 0:
        raise Unsupported(
            f"{text(link.claim)}: an order is between symmetric matrices, and these are not known to be"
        )
    steps = semidefinite_steps(difference, "=" not in link.relation, scope)
    return _by_uncorrelated_difference(link) if steps is None else [*link.steps, *steps]


def _by_uncorrelated_difference(link: Link) -> list[Step] | None:
    """Cov(u) = Cov(v) + Cov(u - v), if u - v is uncorrelated with v."""
    sides = (link.left, link.right) if ">" in link.relation else (link.right, link.left)
    if "=" not in link.relation or not all(
        isinstance(x, Variance | Covariance) and len(x.args) == 1 for x in sides
    ):
        return None
    rival, best = (side.args[0] for side in sides)
    cross = Link(Covariance(rival - best, best), "=", S.Zero, link.scope)
    if cross.obstacle or simplified(cross.sides[0], link.scope) != 0:
        return None
    reason = Sentence(
        "So the two differ by {}, and a covariance matrix is semidefinite.", Covariance(rival - best)
    )
    return [*cross.steps, Step(reason, link.left, link.right, link.relation)]


def deciding_eigenvalue(difference: Basic, relation: str) -> mpf | None:
    """Of left - right at an instance: the least for > and >=, and else the greatest.

    Its sign is certain. It is None if it is too small to be told from 0.
    """
    if not isinstance(difference, MatrixBase):
        return numbers(difference)[0]
    if not difference.is_square:
        raise EvaluationError("an order is between symmetric matrices")
    matrix = mp.matrix([numbers(row) for row in map(difference.row, range(difference.rows))])
    size = mp.mnorm(matrix, 1)
    is_exact = all(entry.is_Rational for entry in difference)
    if not difference.is_symmetric(simplify=False) and (
        is_exact or mp.mnorm(matrix - matrix.T, 1) > _TOO_CLOSE * size
    ):
        raise EvaluationError("an order is between symmetric matrices")
    side = 1 if ">" in relation else -1
    least = min(mp.eigsy(side * matrix, eigvals_only=True))
    if abs(least) > _TOO_CLOSE * max(size, not is_exact):
        return side * least
    if not is_exact:
        return None
    # All the roots are real, so none is negative just where the coefficients alternate.
    coefficients = [(-1) ** k * c for k, c in enumerate((side * difference).charpoly().all_coeffs())]
    sign = -1 if any(c < 0 for c in coefficients) else int(coefficients[-1] != 0)
    return side * sign * max(abs(least), mp.eps * size)
