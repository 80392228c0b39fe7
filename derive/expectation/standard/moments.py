"""The operators that the standard form works out, in its own letters."""

from sympy import Expr, S

from derive.algebra.polynomials.tidy import brief
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Operator, Probability, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import Z, s
from derive.expectation.standard import many_means, one_mean, vectors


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
            if kind.follows_the_mean(first, scope):
                pair, reason = (
                    [Bias(first, kind.MEAN), MSE(first, kind.MEAN)],
                    "The variance is the MSE less the squared bias.",
                )
            else:
                pair = [Expectation(first), Expectation(kind.product(first, first))]
                reason = "The variance is the second moment less the squared mean."
            square, mean = (moment_steps(moment, scope) for moment in reversed(pair))
            value = brief(answer(square) - kind.product(answer(mean), answer(mean)))
            return [
                folded(Sentence("Take the first moment."), mean),
                folded(Sentence("Take the second moment."), square),
                Step(Sentence(reason), operator, value),
            ]
        case Covariance() if len(rest) < 2:
            return _covariance(operator, first, rest[0] if rest else first, scope)
    raise Unsupported(f"there is no rule for {as_text(operator)}")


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
