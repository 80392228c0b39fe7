"""The likelihood of one normal vector: its maximum, by least squares, and its information."""

from dataclasses import replace

from sympy import Add, Basic, Expr, S, Symbol, Tuple, log, ordered, sqrt

from derive.algebra.matrices.explicit import IDENTITY
from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Blocks, Entry, Scalar
from derive.core.calculus import MLE, Differentiated, Information
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin, Covariance, Element, Law, Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Role
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.sources import fresh
from derive.expectation.matrices.argmin import argmin
from derive.expectation.matrices.gradients import gradient
from derive.expectation.matrices.moments import moment
from derive.grammar.arithmetic import multiply, power
from derive.setting.side_conditions import with_side_conditions


class _Normal:
    """`data` has this `mean`, and the covariance matrix `scale` times a known one."""

    def __init__(self, asked: Basic, scope: Scope) -> None:
        setting, draws = scope.setting, scope.setting.draws
        law = setting.expand(draws[0].law) if len(draws) == 1 and draws[0].law else None
        if law is None or law.family != Law.NORMAL or not (name := setting.declared(draws[0].name)):
            raise Unsupported(f'{as_text(asked)} needs one normal vector: in a model, assume "normal"')
        mean, variance = law.parameters
        if draws[0].indices:
            if not (isinstance(mean, Entry) and name.shape) or variance.has(Element):
                raise Unsupported(f"{as_text(asked)} needs a law for the whole vector {name.name}")
            mean, variance = mean.args[0], variance * IDENTITY
        self.data, self.mean, self.size = name.symbol, mean, shape_of(name.symbol, setting)[0]
        estimated = {*asked.free_symbols, *dict(setting.estimators)}
        self.unknown = [x for x in ordered(law.free_symbols) if _is_unknown(x, estimated, scope)]
        self.scale, self.known = variance.as_independent(
            *(x for x in variance.free_symbols if not x.is_commutative), as_Add=False
        )
        if self.known.has(*self.unknown) or self.scale.free_symbols & mean.free_symbols & {*self.unknown}:
            raise Unsupported(f"{as_text(asked)} is found where the covariance is known up to its own factor")
        if not asked.has(*self.unknown):
            raise Unsupported(f"{as_text(asked)} holds no parameter of the declared law")

    def deviance(self, scale: Expr) -> Expr:
        """Minus twice the log-likelihood, less a constant."""
        error = self.data - self.mean
        weight = [] if self.known == IDENTITY else [power(self.known, S.NegativeOne)]
        return self.size * log(scale) + Scalar(multiply(Transposed(error), *weight, error)) / scale


def _is_unknown(symbol: Symbol, estimated: set[Basic], scope: Scope) -> bool:
    name = scope.setting.about(symbol)
    if name is None or symbol in estimated or name.is_known:
        return symbol in estimated
    if name.shape and name.shape[1] == 1:
        remedy = f'declare "{symbol} fixed", or an estimator as in "b estimates {symbol}"'
        raise Unsupported(f"{symbol} may be known or a parameter: {remedy}")
    return name.role is Role.PARAMETER


def maximum_steps(operator: MLE, scope: Scope) -> list[Step]:
    normal = _Normal(operator, scope)
    spread = [x for x in normal.unknown if normal.scale.has(x)]
    variables, scale = [x for x in normal.unknown if x not in spread], normal.scale
    wanted = scope.setting.expand(operator.args[0])
    spread = spread if wanted.has(*spread) else []  # the best mean is the same for every variance
    if spread:
        if normal.scale not in (spread[0], spread[0] ** 2):
            raise Unsupported(f"the variance {as_text(normal.scale)} is no parameter, nor the square of one")
        scale = fresh("vwu", scope)
        variables.append(scale)
    least = ArgMin(normal.deviance(scale), *variables)
    steps = argmin(least, with_side_conditions(scope, [least]))
    values = dict(zip(variables, answer(steps) if len(variables) > 1 else [answer(steps)], strict=True))
    if spread:
        values[spread[0]] = values[scale] if normal.scale.is_Symbol else sqrt(values[scale])
    opening = Sentence("Up to a constant, minus twice the log-likelihood is")
    best = wanted.xreplace(values)
    return [
        Step(opening, least.args[0]),
        *steps,
        Step(Sentence("So the likelihood is largest at"), operator, best),
    ]


def information_steps(operator: Information, scope: Scope) -> list[Step]:
    normal = _Normal(operator, scope)
    logarithm, steps, scores = -normal.deviance(normal.scale) / 2, [], []
    for by in operator.args:
        base, exponent = by.as_base_exp()
        if not (base.is_Symbol and exponent.is_Number):
            raise Unsupported(f"{as_text(by)} is no parameter, nor a power of one")
        scope.require_untied(base, Tuple(normal.mean, normal.scale))
        steps += gradient(Differentiated(logarithm, base), replace(scope, answer_only=False))
        scores.append(answer(steps) / (exponent * base ** (exponent - 1)) if exponent != 1 else answer(steps))
    rows = []
    for one in scores:
        worked = [moment(Covariance(one, other), scope) for other in scores]
        steps += [step for each in worked for step in each]
        rows.append(Tuple(*map(answer, worked)))
    value = Blocks(*rows) if len(rows) > 1 else Add(*rows[0])
    reason = Sentence("The information is the covariance of the score.")
    return [*dict.fromkeys(steps), Step(reason, operator, value)]
