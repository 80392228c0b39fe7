"""The likelihood-ratio test of a suspected value, with sigma known and with sigma estimated."""

from __future__ import annotations

from dataclasses import replace

from sympy import Eq, Expr, S, Symbol, Tuple, log, pi

from derive.checking.theorems.argument import Argument
from derive.core.functions import phi
from derive.core.nodes import ArgMin, Law, Probability, Total
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import unused
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.expectation.working import work_out
from derive.render.derivation import Derivation
from derive.setting.regression import Regression
from derive.setting.standard import letters_of
from derive.setting.targets import standard_names


def likelihood_ratio_test(setting: Setting, suspected: Symbol) -> Derivation:
    """In any regression that has a standard form, and a name for its residual sum of squares."""
    test = _Test(Regression(setting), suspected)
    test.likelihood()
    test.known_variance()
    test.unknown_variance()
    title = Sentence("The likelihood-ratio test of {}", Eq(test.model.coefficient, suspected, evaluate=False))
    return test.proof.derivation(title, Sentence("The critical values are {} and {}.", test.q, test.c))


class _Test:
    """`gain` is what the hypothesis adds to the residual sum of squares, to make it `restricted`."""

    def __init__(self, model: Regression, suspected: Symbol) -> None:
        self.model, self.suspected, self.letters = model, suspected, letters_of(model.setting)
        assert model.scale
        self.sigma = model.scale
        self.q, self.c, self.restricted = map(self._letter, ("q", "c", f"{model.residual_squares}_0"))
        self.proof = Argument(model.setting, self.q > 0, self.c > 0, normal=True)
        self.meanings = standard_names(replace(self.proof.scope, toward=suspected))
        self.gain = (self.sigma * self.meanings[self.letters.observation]) ** 2

    def likelihood(self) -> None:
        proof, model, sigma = self.proof, self.model, self.sigma
        (data,) = proof.scope.setting.draws
        (*others, tested), (index,) = model.coefficients, data.indices
        assert data.law is not None
        errors = data.variable - data.law.parameters[0]
        squares = Total(errors**2, index, model.size)
        proof.because("Minus twice the log-likelihood holds the coefficients in a sum of squares.")
        deviance = -2 * Total(log(phi(errors / sigma) / sigma), index, model.size)
        proof.check(deviance, "=", model.size * log(2 * pi * sigma**2) + squares / sigma**2)
        least, grounds = _minimum(proof, squares, *others, tested)
        proof.because("So least squares maximises the likelihood, and leaves", grounds=grounds)
        proof.check(least, "=", model.residual_squares)
        least, grounds = _minimum(proof, squares.xreplace({tested: self.suspected}), *others)
        larger = model.residual_squares + self.gain
        grounds.append(proof.proved(Sentence("Put this in."), least, "=", larger))
        reason = "Under the hypothesis the least sum of squares is larger by one square."
        proof.because(reason, grounds=grounds).name(self.restricted, larger)

    def known_variance(self) -> None:
        proof, sigma, statistic = self.proof, self.sigma, self.model.statistic
        distance = self.letters.distance
        proof.because("Measure the departure from the hypothesis in standard errors of {}.", statistic)
        proof.name(distance, self.meanings[distance])
        proof.because(
            "With {} known, minus twice the log of the likelihood ratio is {}. It is the square of a normal"
            " variable with variance 1 and mean {}.",
            *(sigma, (self.restricted - self.model.residual_squares) / sigma**2, distance),
            grounds=law_up_to_a_factor(statistic, proof.scope).steps,
        ).cite(self.gain / sigma**2, "~", Law("chi2", 1, distance**2))
        proof.because("The test that rejects above {} has this power.", self.q)
        proof.work_out(Probability(self.gain / sigma**2 > self.q))

    def unknown_variance(self) -> None:
        proof, sigma, n, least = self.proof, self.sigma, self.model.size, self.model.residual_squares
        z, distance, s, nu = self.letters
        (w, v, x), freedom = map(self._letter, "Wvx"), self.meanings[nu]
        proof.because("With {} unknown, put", sigma).name(w, self.gain / s**2)
        variance = work_out(ArgMin(n * log(v) + x / v, v), proof.scope.assuming(x > 0))
        likeliest = folded(Sentence("For a sum of squares {} the likeliest variance is", x), variance)
        curve = n * log(1 + x / freedom)
        rising = Sentence("The derivative of {} is positive.", curve)
        proof.because(
            "Then minus twice the log of the likelihood ratio is an increasing function of {}.",
            w,
            grounds=[_given(likeliest, x > 0), proof.proved(rising, curve.diff(x), ">", S.Zero, x >= 0)],
        ).check(n * log(self.restricted / least), "=", curve.xreplace({x: w}), least > 0)
        studentised = sigma / s * self.meanings[z]
        proof.because(
            "The residuals are uncorrelated with {}, so {} is independent of it. A normal variable over an"
            " independent root mean square is noncentral t.",
            *(self.model.statistic, s),
            grounds=law_up_to_a_factor(studentised, proof.scope).steps[:-1],
        ).cite(studentised, "~", Law("t", freedom, distance))
        proof.because(
            "Its square is noncentral F. Under the hypothesis {} = 0, and all three laws are central.",
            distance,
        ).cite(w, "~", Law("F", 1, freedom, distance**2))
        proof.because("The test that rejects above {} has this power.", self.c)
        proof.work_out(Probability(self.gain / s**2 > self.c))

    def _letter(self, preferred: str) -> Symbol:
        return unused([preferred], self.suspected, *map(Symbol, self.model.setting.spellings))


def _given(step: Step, condition: Expr) -> Step:
    return replace(step, when=condition, substeps=tuple(_given(x, condition) for x in step.substeps))


def _minimum(proof: Argument, objective: Expr, *variables: Symbol) -> tuple[Expr, list[Step]]:
    if not variables:
        return objective, []
    steps = work_out(ArgMin(objective, *variables), proof.scope)
    point = answer(steps) if isinstance(answer(steps), Tuple) else [answer(steps)]
    return objective.xreplace(dict(zip(variables, point, strict=True))), steps
