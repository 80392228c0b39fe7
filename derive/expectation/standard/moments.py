"""The operators that the standard form works out, in its own letters."""

from types import ModuleType
from typing import cast

from sympy import Expr, S

from derive.algebra.polynomials.tidy import brief
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Norm, Operator, Probability, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, earlier
from derive.expectation.standard import many_means, one_mean, vectors
from derive.expectation.standard.variables import Z, s


def moment_steps(operator: Operator, scope: Scope) -> list[Step]:
    """A Bias or MSE names its target. The variance of a vector is a trace."""
    first, *rest = operator.args
    kind = many_means if operator.has(vectors.Z, vectors.theta) else one_mean
    match operator:
        case Expectation() if not rest:
            return list(kind.moment(operator, first, S.Zero, 1, scope))
        case Probability() if not rest:
            return list(kind.moment(operator, ind(first), S.Zero, 1, scope))
        case Bias() | MSE():
            power = 1 if isinstance(operator, Bias) else 2
            return list(kind.moment(_as_shown(operator, scope), first, rest[0], power, scope))
        case Variance() if not rest:
            return _variance(operator, kind, scope)
        case Covariance() if len(rest) < 2:
            return _covariance(operator, first, rest[0] if rest else first, scope)
    raise Unsupported(f"there is no rule for {as_text(operator)}")


def _variance(operator: Operator, kind: ModuleType, scope: Scope) -> list[Step]:
    (rule,) = operator.args
    if kind.follows_the_mean(rule, scope):
        pair = [Bias(rule, kind.MEAN), MSE(rule, kind.MEAN)]
        reason = "The variance is the mean squared error {} less the square of the bias {}."
    else:
        pair = [Expectation(rule), Expectation(kind.product(rule, rule))]
        reason = "The variance is the second moment {} less the square of the mean {}."
    square, mean = (moment_steps(moment, scope) for moment in reversed(pair))
    value = brief(answer(square) - kind.product(answer(mean), answer(mean)))
    why = Sentence(reason, earlier(square[-1]), earlier(mean[-1]))
    bias = cast(Expr, mean[-1].left)
    in_short = square[-1].left - (bias**2 if bias.is_commutative else Norm(bias) ** 2)
    return [
        *mean,
        *square,
        Step(why, operator, value, substeps=(Step(Sentence("By definition,"), operator, in_short),)),
    ]


def _as_shown(risk: Operator, scope: Scope) -> Operator:
    """The default target goes without saying."""
    rule, target = risk.args
    is_default = target in dict(scope.setting.estimators) and (rule.has(Z, vectors.Z) or not rule.has(s))
    return risk.func(rule) if is_default else risk


def _covariance(operator: Operator, first: Expr, second: Expr, scope: Scope) -> list[Step]:
    worked = [moment_steps(Expectation(f), scope) for f in (first * second, first, second)]
    both, left, right = map(answer, worked)
    reason = Sentence("Subtract the product of the means from the mean of the product.")
    steps = dict.fromkeys(step for steps in worked for step in steps)
    return [*steps, Step(reason, operator, brief(both - left * right))]
