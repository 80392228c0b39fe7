"""Operators on linear statistics times functions of one sum of squares and of another that is independent.

Pretest and Stein estimators under restrictions are of this kind. Let Q/c be chi-square with q degrees of
freedom. A linear statistic is the sum of a part that moves with Q and a part that is independent of Q, and
each factor of the first kind adds two degrees of freedom.
"""

from __future__ import annotations

from itertools import product

from sympy import Add, Expr, Mul, Tuple

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import shortest
from derive.core.functions import ind
from derive.core.nodes import MSE, MSEM, Bias, Covariance, Expectation, Operator, Probability, Variance
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.degrees import unfolded
from derive.expectation.reduction.combinations import Pair, as_pair, combination
from derive.expectation.reduction.forms import reduced
from derive.expectation.reduction.square_means import Means, Piece, Terms, paired, written
from derive.expectation.reduction.square_steps import Account
from derive.expectation.reduction.squares import Squares
from derive.expectation.standard.letters import Letters


def one_square_steps(operator: Operator, scope: Scope) -> list[Step]:
    setting, (first, *others) = scope.setting, unfolded(Tuple(*operator.args), scope.setting)
    shown = list(operator.args)
    if isinstance(operator, Probability):
        first, shown = ind(first), [ind(shown[0])]
    elif isinstance(operator, Bias | MSE | MSEM):
        first -= others.pop()
        shown = [Add(shown[0], -shown[1], evaluate=False) if shown[1] != 0 else shown[0]]
    pair = as_pair(first, setting) if isinstance(operator, Expectation) else None
    if isinstance(operator, MSE | MSEM | Variance | Covariance):
        pair = Pair(first, others[0] if others else first, isinstance(operator, MSE))
    statistics = [pair.first, pair.second] if pair else [first]
    combinations = [combination(x, setting) for x in statistics]
    squares = Squares(Letters(operator, scope))
    squares.choose(Tuple(*(f for each in combinations for f in each.values())))
    sides = [[_piece(x, f, scope) for x, f in squares.rewritten(each).items()] for each in combinations]
    means = Means(squares, bool(pair and pair.is_inner))
    if isinstance(operator, Variance | Covariance):
        expansion, terms = _covariance(sides, means)
    else:
        expansion, terms = means.of(*sides)
    value = written(terms, {x: mean.value for x, mean in means.named.items()})
    if value.is_commutative and value.has(ncx2_inverse_moment):  # its recurrences may shorten it
        value = shortest([value, plain(reduced(value, squares.scope))])
    if scope.answer_only:
        return [Step(Sentence(""), operator, value)]
    shown = statistics if pair and isinstance(operator, Expectation) else shown
    return Account(means).steps(operator, dict(zip(shown, sides, strict=False)), expansion, terms, value)


def _piece(linear: Expr, f: Expr, scope: Scope) -> Piece:
    numbers = [x for x in Mul.make_args(linear) if x.is_commutative and not scope.setting.is_random(x)]
    return Piece(Mul(*numbers), f, Mul(*(x for x in Mul.make_args(linear) if x not in numbers)))


def _covariance(sides: list[list[Piece]], means: Means) -> tuple[Expr, Terms]:
    """A constant has no bearing on it, so what no function multiplies is centred."""
    left, right = ([y for x in side if (y := means.centred(x)).linear != 0] for side in sides)
    both, terms = means.of(left, right)
    (one, first), (other, second) = means.of(left), means.of(right)
    for (a, f), (b, g) in product(first.items(), second.items()):
        terms[paired(a, b, False)] -= f * g
    return both - paired(one, other, False), terms
