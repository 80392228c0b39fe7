"""Each operator in terms of expectations."""

from abc import abstractmethod
from collections.abc import Sequence

from sympy import Basic, Expr, Function, Integral, Piecewise, S
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.scalars.normal_form import vanishes
from derive.core import nodes
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Expectation, Operator, Probability
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import nu, s
from derive.models.base import Model
from derive.render.text import text


class StandardModel(Model):
    observation: Expr

    @abstractmethod
    def mean(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        """Steps from `asked` to E(rule - centre)."""

    @abstractmethod
    def mean_square(self, asked: Expr, rule: Expr, centre: Expr, scope: Scope) -> list[Step]:
        """Steps from `asked` to the mean of the squared length of rule - centre."""

    @abstractmethod
    def product(self, left: Expr, right: Expr) -> Expr:
        """The inner product."""

    @abstractmethod
    def centre_of(self, rule: Expr, scope: Scope) -> Expr:
        """A point near the rule's mean, about which a variance is short and does not cancel."""

    def target_of(self, estimator: Expr) -> Expr:
        """A function of s alone estimates the standard deviation or a power of it, which is 1 here."""
        of_s_alone = estimator.has(s) and not estimator.has(self.observation, self.default_target)
        return S.One if of_s_alone else self.default_target

    def side_conditions(self, formulas: Sequence[Basic]) -> tuple[Boolean, ...]:
        outside = [formula.xreplace(dict.fromkeys(_averages(formula), S.Pi)) for formula in formulas]
        return (nu > 0,) * any(f.has(s, nu) for f in formulas) + (s > 0,) * any(f.has(s) for f in outside)

    def work_out(self, operator: Operator, scope: Scope) -> list[Step]:
        first, *rest = operator.args
        match operator:
            case nodes.ArgMin():
                from derive.algebra.minima.minimise import minimise  # slow to load, and seldom needed

                return minimise(first, rest, scope)
            case Expectation() | Probability() if rest:
                return self._conditional(operator, scope)
            case Expectation():
                return self.mean(operator, first, S.Zero, scope)
            case Probability():
                return self.mean(operator, ind(first), S.Zero, scope)
            case nodes.Bias():
                return self.mean(operator, first, self._target(operator), scope)
            case nodes.MSE():
                return self.mean_square(operator, first, self._target(operator), scope)
            case nodes.REff():
                return self._efficiency(operator, scope)
            case nodes.Variance() if not rest:
                return self._variance(operator, scope)
        return self._covariance(operator, scope)

    def _target(self, operator: Operator) -> Expr:
        return operator.args[1] if len(operator.args) > 1 else self.target_of(operator.args[0])

    def _values(self, operators: Sequence[Operator], scope: Scope) -> tuple[list[Step], list[Expr]]:
        worked = [self.work_out(operator, scope) for operator in operators]
        return [step for steps in worked for step in steps], [answer(steps) for steps in worked]

    def _conditional(self, operator: Operator, scope: Scope) -> list[Step]:
        first, event = operator.args
        joint = (
            Probability(first & event)
            if isinstance(operator, Probability)
            else Expectation(first * ind(event))
        )
        steps, (above, below) = self._values([joint, Probability(event)], scope)
        if any(vanishes(value, scope) for value in _branches(below)):
            raise UndefinedMoment(f"{text(operator)} conditions on an event whose probability can be 0")
        reason = Sentence("Divide by the probability of the condition.")
        return [*steps, Step(reason, operator, _short(above / below))]

    def _efficiency(self, operator: Operator, scope: Scope) -> list[Step]:
        target = self._target(operator)
        least_squares = target.xreplace({self.default_target: self.observation})
        if not least_squares.has(self.observation):
            raise UndefinedMoment(f"least squares does not estimate {text(target)}, so REff has no meaning")
        pair = [nodes.MSE(*operator.args), nodes.MSE(least_squares, *operator.args[1:])]
        own, benchmark = (self.work_out(mse, scope) for mse in pair)
        value = S.Infinity if answer(own) == 0 else answer(benchmark) / answer(own)
        return [
            folded(Sentence("Take the MSE of the estimator."), own),
            folded(Sentence("Take the MSE of least squares."), benchmark),
            Step(Sentence("The efficiency is the ratio of the two."), operator, value),
        ]

    def _variance(self, operator: Operator, scope: Scope) -> list[Step]:
        (rule,) = operator.args
        if self.centre_of(rule, scope) == 0:
            pair = [Expectation(self.product(rule, rule)), Expectation(rule)]
            reason = "The variance is the second moment less the squared mean."
        else:
            pair = [nodes.MSE(rule), nodes.Bias(rule)]
            reason = "The variance is the MSE less the squared bias."
        second, first = (self.work_out(moment, scope) for moment in pair)
        value = _short(answer(second) - self.product(answer(first), answer(first)))
        return [
            folded(Sentence("Take the first moment."), first),
            folded(Sentence("Take the second moment."), second),
            Step(Sentence(reason), operator, value),
        ]

    def _covariance(self, operator: Operator, scope: Scope) -> list[Step]:
        """A covariance, or a conditional variance."""
        first, *rest = operator.args
        second, given = (first, rest) if isinstance(operator, nodes.Variance) or not rest else (rest[0], [])
        if isinstance(operator, nodes.Covariance) and not (first.is_commutative and second.is_commutative):
            raise Unsupported(f"{text(operator)} is a matrix, which this model lacks: Var gives its trace")
        moments = [Expectation(f, *given) for f in (self.product(first, second), first, second)]
        steps, (both, left, right) = self._values(moments, scope)
        reason = Sentence("Subtract the product of the means from the mean of the product.")
        return [*dict.fromkeys(steps), Step(reason, operator, _short(both - self.product(left, right)))]


def _averages(formula: Basic) -> list[Operator]:
    return [operator for operator in formula.atoms(Operator) if not isinstance(operator, nodes.ArgMin)]


def _branches(value: Expr) -> list[Expr]:
    return [branch for branch, _ in value.args] if isinstance(value, Piecewise) else [value]


def _short(value: Expr) -> Expr:
    """Multiplying out a square of many special functions takes long, and never shortens it."""
    if len(value.atoms(Function, Integral)) > 3 or value.has(Piecewise) or not value.is_commutative:
        return value
    return shortest([tidy(value), value])
