"""The likelihood-ratio test of a suspected value, with sigma known and with sigma estimated."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sympy import Basic, Derivative, Eq, Expr, S, Symbol, Tuple, log, pi, sqrt, symbols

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
from derive.render.derivation import Derivation
from derive.render.text import text

_RSS_0, _F, _C, _Q, _V, _X = symbols("RSS_0 F c q v x")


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
        return [
            self._equation(
                Sentence(
                    "Minus twice the log-likelihood depends on the coefficients through a sum of squares."
                ),
                -2 * total(log(phi(errors / sigma) / sigma)),
                n * log(2 * pi * sigma**2) + squares / sigma**2,
            ),
            self._equation(
                Sentence("So least squares maximises the likelihood, and leaves"), least, RSS, proof
            ),
            self._named(
                Sentence("Under the hypothesis the least sum of squares is"),
                _RSS_0,
                least_restricted,
                restricted_proof,
            ),
            self._equation(Sentence("It exceeds {} by one square.", RSS), _RSS_0, RSS + self._gain),
        ]

    def known_variance(self) -> list[Step]:
        square = self._gain / sigma**2
        law = Sentence("The square of {} is noncentral chi-square, and central under the hypothesis.", Z)
        return [
            *self._pivot.steps(with_s=False, with_companion=False),
            self._equation(
                Sentence("With {} known, minus twice the log of the likelihood ratio is", sigma),
                (_RSS_0 - RSS) / sigma**2,
                Z**2,
            ),
            Step(law, Z**2, Law("chi2", 1, Delta**2), "~", cited=True),
            self._power(Sentence("The test that rejects above {} has this power.", _Q), square > _Q),
        ]

    def unknown_variance(self) -> list[Step]:
        freedom = self.model.regression.degrees_of_freedom
        statistic, curve = self._gain / s**2, n * log(1 + _X / freedom)
        best = self.model.work_out(ArgMin(n * log(_V) + _X / _V, _V), self.scope.assuming(_X > 0))
        if sign_of(curve.diff(_X), self.scope.assuming(_X >= 0)) != POSITIVE:
            raise Unsupported(f"cannot prove that {text(curve)} increases")
        t_statistic = (
            sqrt(self.model.regression.information) * (self._pivot.statistic - self.scope.toward) / s
        )
        known = self._pivot.steps(with_s=False, with_companion=False)
        return [
            replace(
                best[-1],
                reason=Sentence(
                    "With {} unknown, the likeliest variance for a sum of squares {} is", sigma, _X
                ),
                substeps=tuple(best[:-1]),
                when=_X > 0,
            ),
            self._named(
                Sentence("So the likelihood ratio is a power of {}. Put", _RSS_0 / RSS), _F, statistic
            ),
            self._equation(
                Sentence("Minus twice its logarithm is then"), n * log(_RSS_0 / RSS), curve.xreplace({_X: _F})
            ),
            Step(
                Sentence("This increases with {}, so the test rejects for large {}.", _F, _F),
                Derivative(curve, _X),
                S.Zero,
                ">",
                when=_X >= 0,
            ),
            *self._pivot.steps(with_s=True, with_companion=False)[len(known) :],
            Step(
                Sentence("A normal over an independent root mean square is noncentral t."),
                t_statistic,
                Law("t", freedom, Delta),
                "~",
                cited=True,
            ),
            Step(
                Sentence("Its square is noncentral F. Both are central under the hypothesis."),
                _F,
                Law("F", 1, freedom, Delta**2),
                "~",
                cited=True,
            ),
            self._power(Sentence("The test that rejects above {} has this power.", _C), statistic > _C),
        ]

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

    def _power(self, reason: Sentence, rejection: Basic) -> Step:
        steps = self.model.work_out(Probability(rejection), self.scope)
        return Step(reason, Probability(rejection), answer(steps), substeps=tuple(steps))
