"""The likelihood-ratio test of a suspected value, with sigma known and with sigma estimated."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sympy import Derivative, Eq, Expr, S, Symbol, Tuple, log, pi, symbols

from derive.algebra.signs import POSITIVE, sign_of
from derive.core.errors import Unsupported
from derive.core.functions import phi
from derive.core.nodes import ArgMin, Law, Probability
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, Z, n, s, sigma
from derive.models.regression.model import RegressionModel
from derive.models.regression.names import RSS, Y_i, total
from derive.models.regression.pivot import Pivot
from derive.models.regression.polynomial import summary
from derive.render.derivation import Derivation
from derive.render.text import text

_RSS_0, _W, _C, _Q, _V, _X = symbols("RSS_0 W c q v x")


def likelihood_ratio_test(model: RegressionModel, suspected: Symbol) -> Derivation:
    regression = model.regression
    scope = Scope(model.name, model.side_conditions([]), frozenset({"normal"}), suspected).assuming(
        _Q > 0, _C > 0
    )
    proof = _Proof(model, scope)
    steps = [*proof.likelihood(), *proof.known_variance(), *proof.unknown_variance()]
    setting = model.setting([])
    hypothesis = Eq(regression.coefficient, suspected, evaluate=False)
    return Derivation(
        Sentence("The likelihood-ratio test of {}", hypothesis),
        Sentence(f"{setting.template} The critical values are {{}} and {{}}.", *setting.parts, _Q, _C),
        scope,
        tuple(steps),
    )


@dataclass
class _Proof:
    """Each equation is proved by the engine before it becomes a step."""

    model: RegressionModel
    scope: Scope
    names: dict[Symbol, Expr] = field(default_factory=dict)

    @property
    def _pivot(self) -> Pivot:
        return Pivot(self.model.regression, self.model.regression.statistic, self.scope.toward, self.scope)

    @property
    def _gain(self) -> Expr:
        """What the hypothesis adds to the residual sum of squares."""
        return self.model.regression.information * (self._pivot.statistic - self.scope.toward) ** 2

    def likelihood(self) -> list[Step]:
        regression = self.model.regression
        *others, tested = regression.estimators
        errors = Y_i - regression.mean
        squares = total(errors**2)
        restricted = squares.xreplace({tested: self.scope.toward})
        least, proof = self._minimum(squares, *regression.estimators)
        least_restricted, restricted_proof = self._minimum(restricted, *others)
        deviance = -2 * total(log(phi(errors / sigma) / sigma))
        by_squares = Sentence("Minus twice the log-likelihood holds the coefficients in a sum of squares.")
        under_null = Sentence("Under the hypothesis the least sum of squares is")
        return [
            self._equation(by_squares, deviance, n * log(2 * pi * sigma**2) + squares / sigma**2),
            self._equation(
                Sentence("So least squares maximises the likelihood, and leaves"), least, RSS, proof
            ),
            self._named(under_null, _RSS_0, least_restricted, restricted_proof),
            self._equation(Sentence("It exceeds {} by one square.", RSS), _RSS_0, RSS + self._gain),
        ]

    def known_variance(self) -> list[Step]:
        ratio = Sentence("With {} known, minus twice the log of the likelihood ratio is", sigma)
        law = Sentence("This is noncentral chi-square, and central under the hypothesis.")
        return [
            *self._pivot.steps(),
            self._equation(ratio, (_RSS_0 - RSS) / sigma**2, Z**2),
            Step(law, Z**2, Law("chi2", 1, Delta**2), "~", cited=True),
            self._power(self._gain / sigma**2, _Q),
        ]

    def unknown_variance(self) -> list[Step]:
        freedom, statistic = self.model.regression.degrees_of_freedom, self._gain / s**2
        curve = n * log(1 + _X / freedom)
        ratio = Sentence(
            "Then minus twice the log of the likelihood ratio is an increasing function of {}.", _W
        )
        t_statistic = sigma / s * self.model.regression.in_own_names(Z, self.scope.toward)
        t_law = Sentence("A normal variable over an independent root mean square is noncentral t.")
        *independence, residuals = self._pivot.steps_for_s(self._pivot.statistic)
        f_law = Sentence("Its square is noncentral F. Both are central under the hypothesis.")
        return [
            self._named(Sentence("With {} unknown, put", sigma), _W, statistic),
            self._equation(ratio, n * log(_RSS_0 / RSS), curve.xreplace({_X: _W}), self._profile(curve)),
            *independence,
            Step(t_law, t_statistic, Law("t", freedom, Delta), "~", (residuals,), cited=True),
            Step(f_law, _W, Law("F", 1, freedom, Delta**2), "~", cited=True),
            self._power(statistic, _C),
        ]

    def _profile(self, curve: Expr) -> list[Step]:
        """Why the ratio is a power of the two sums of squares, and why the curve increases."""
        best = self.model.work_out(ArgMin(n * log(_V) + _X / _V, _V), self.scope.assuming(_X > 0))
        if sign_of(curve.diff(_X), self.scope.assuming(_X >= 0)) != POSITIVE:
            raise Unsupported(f"cannot prove that {text(curve)} increases")
        likeliest = summary(Sentence("For a sum of squares {} the likeliest variance is", _X), best)
        increasing = Step(
            Sentence("The function increases."), Derivative(curve, _X), S.Zero, ">", when=_X >= 0
        )
        return [replace(likeliest, when=_X > 0), increasing]

    def _minimum(self, objective: Expr, *variables: Symbol) -> tuple[Expr, list[Step]]:
        if not variables:
            return objective, []
        steps = self.model.work_out(ArgMin(objective, *variables), self.scope)
        point = answer(steps) if isinstance(answer(steps), Tuple) else [answer(steps)]
        return objective.xreplace(dict(zip(variables, point, strict=True))), steps

    def _named(self, reason: Sentence, name: Symbol, value: Expr, proof: Sequence[Step] = ()) -> Step:
        self.names[name] = value
        return Step(reason, name, value, ":=", tuple(proof))

    def _equation(self, reason: Sentence, left: Expr, right: Expr, proof: Sequence[Step] = ()) -> Step:
        working = self.model.simplify((left - right).xreplace(self.names), self.scope.assuming(RSS > 0))
        if answer(working) != 0:
            raise Unsupported(f"cannot prove the step {text(left)} = {text(right)}")
        return Step(reason, left, right, substeps=(*proof, *working))

    def _power(self, statistic: Expr, critical: Symbol) -> Step:
        steps = self.model.work_out(Probability(statistic > critical), self.scope)
        return summary(Sentence("The test that rejects above {} has this power.", critical), steps)
