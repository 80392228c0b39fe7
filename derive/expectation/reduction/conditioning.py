"""Moments of normal data, given the values of some linear statistics."""

from __future__ import annotations

from sympy import Expr, S, Tuple

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.expansion import collected
from derive.algebra.polynomials.tidy import brief
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Covariance, Operator, Probability, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.coordinates import Coordinates
from derive.expectation.reduction.separation import averaged
from derive.expectation.standard.letters import Letters


def conditional_steps(operator: Operator, scope: Scope) -> list[Step]:
    """The given statistics are the first coordinates, and the mean is taken over the later ones."""
    setting = scope.setting
    *statistics, given = unfolded(Tuple(*operator.args), setting)
    if not all(x.is_commutative and degree(x, setting) == 1 for x in given.args):
        raise Unsupported(f"{as_text(operator)} is conditional on more than some linear statistics")
    coordinates = Coordinates(Letters(operator, scope))
    coordinates.set_pivot(given.args[0], S.Zero)
    for statistic in given.args[1:]:
        coordinates.rewritten(statistic)
    held = list(coordinates.normals)
    if not all(coordinates.letters.is_positive(plain(normal.variance)) for normal in held):
        raise Unsupported(f"in {as_text(operator)}, one of the given statistics may determine another")
    first, second = (coordinates.rewritten(statistics[place]) for place in (0, -1))
    if coordinates.square is not None:
        raise Unsupported(f"{as_text(operator)} holds a sum of squares, which is out of reach here")

    def mean_of(statistic: Expr) -> Expr:
        for companion in coordinates.normals[len(held) :]:
            statistic = averaged(statistic, companion, coordinates)
        return statistic

    if isinstance(operator, Variance | Covariance):
        value = mean_of(first * second) - mean_of(first) * mean_of(second)
    else:
        value = mean_of(ind(first) if isinstance(operator, Probability) else first)
    value = coordinates.letters.restored(brief(value))
    value = value.xreplace({normal.written: plain(normal.statistic) for normal in held[1:]})
    reason = Sentence("What the given statistics leave over is independent of them, so average over that.")
    return [*coordinates.steps, Step(reason, operator, brief(collected(value, setting.is_random)))]
