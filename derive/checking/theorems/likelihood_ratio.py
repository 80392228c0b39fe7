"""The likelihood-ratio test of a suspected value, with sigma known and with sigma estimated."""

from __future__ import annotations

from dataclasses import replace

from sympy import Eq, Expr, S, Symbol, Tuple, log, pi, symbols

from derive.checking.theorems.argument import Argument
from derive.core.functions import phi
from derive.core.nodes import ArgMin, Law, Probability, Total
from derive.core.steps import Sentence, Step, answer, folded
from derive.core.vocabulary import Delta, Z, n, nu, s, sigma
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.expectation.working import work_out
from derive.render.derivation import Derivation
from derive.setting.targets import standard_names

RSS, _RSS_0, _W, _C, _Q, _V, _X = symbols("RSS RSS_0 W c q v x")


def likelihood_ratio_test(model: str, suspected: Symbol) -> Derivation:
    proof = Argument(model, _Q > 0, _C > 0, normal=True)
    names = standard_names(replace(proof.scope, toward=suspected))
    gain = (sigma * names[Z]) ** 2
    _likelihood(proof, suspected, gain)
    _known_variance(proof, names, gain)
    _unknown_variance(proof, names, gain)
    tested, _ = proof.scope.setting.estimators[0]
    title = Sentence("The likelihood-ratio test of {}", Eq(tested, suspected, evaluate=False))
    return proof.derivation(title, Sentence("The critical values are {} and {}.", _Q, _C))


def _likelihood(proof: Argument, suspected: Symbol, gain: Expr) -> None:
    """`gain` is what the hypothesis adds to the residual sum of squares."""
    (data,) = proof.scope.setting.draws
    tested, *others = (parameter for parameter, _ in proof.scope.setting.estimators if parameter != sigma)
    assert data.law is not None
    errors = data.variable - data.law.parameters[0]
    squares = Total(errors**2, *data.indices)
    proof.because("Minus twice the log-likelihood holds the coefficients in a sum of squares.")
    deviance = -2 * Total(log(phi(errors / sigma) / sigma), *data.indices)
    proof.check(deviance, "=", n * log(2 * pi * sigma**2) + squares / sigma**2)
    least, grounds = _minimum(proof, squares, *others, tested)
    proof.because("So least squares maximises the likelihood, and leaves", grounds=grounds)
    proof.check(least, "=", RSS)
    least, grounds = _minimum(proof, squares.xreplace({tested: suspected}), *others)
    grounds.append(proof.proved(Sentence("Put this in."), least, "=", RSS + gain))
    proof.because("Under the hypothesis the least sum of squares is larger by one square.", grounds=grounds)
    proof.name(_RSS_0, RSS + gain)


def _known_variance(proof: Argument, names: dict[Symbol, Expr], gain: Expr) -> None:
    _, statistic = proof.scope.setting.estimators[0]
    proof.because("Measure the departure from the hypothesis in standard errors of {}.", statistic)
    proof.name(Delta, names[Delta])
    proof.because(
        "With {} known, minus twice the log of the likelihood ratio is {}. It is the square of a normal"
        " variable with variance 1 and mean {}.",
        *(sigma, (_RSS_0 - RSS) / sigma**2, Delta),
        grounds=law_up_to_a_factor(statistic, proof.scope).steps,
    ).cite(gain / sigma**2, "~", Law("chi2", 1, Delta**2))
    proof.because("The test that rejects above {} has this power.", _Q)
    proof.work_out(Probability(gain / sigma**2 > _Q))


def _unknown_variance(proof: Argument, names: dict[Symbol, Expr], gain: Expr) -> None:
    freedom, (_, statistic) = names[nu], proof.scope.setting.estimators[0]
    proof.because("With {} unknown, put", sigma).name(_W, gain / s**2)
    variance = work_out(ArgMin(n * log(_V) + _X / _V, _V), proof.scope.assuming(_X > 0))
    likeliest = folded(Sentence("For a sum of squares {} the likeliest variance is", _X), variance)
    curve = n * log(1 + _X / freedom)
    rising = Sentence("The derivative of {} is positive.", curve)
    proof.because(
        "Then minus twice the log of the likelihood ratio is an increasing function of {}.",
        _W,
        grounds=[_given(likeliest, _X > 0), proof.proved(rising, curve.diff(_X), ">", S.Zero, _X >= 0)],
    ).check(n * log(_RSS_0 / RSS), "=", curve.xreplace({_X: _W}), RSS > 0)
    proof.because(
        "The residuals are uncorrelated with {}, so {} is independent of it. A normal variable over an"
        " independent root mean square is noncentral t.",
        *(statistic, s),
        grounds=law_up_to_a_factor(sigma / s * names[Z], proof.scope).steps[:-1],
    ).cite(sigma / s * names[Z], "~", Law("t", freedom, Delta))
    proof.because(
        "Its square is noncentral F. Under the hypothesis {} = 0, and all three laws are central.", Delta
    )
    proof.cite(_W, "~", Law("F", 1, freedom, Delta**2))
    proof.because("The test that rejects above {} has this power.", _C)
    proof.work_out(Probability(gain / s**2 > _C))


def _given(step: Step, condition: Expr) -> Step:
    return replace(step, when=condition, substeps=tuple(_given(x, condition) for x in step.substeps))


def _minimum(proof: Argument, objective: Expr, *variables: Symbol) -> tuple[Expr, list[Step]]:
    if not variables:
        return objective, []
    steps = work_out(ArgMin(objective, *variables), proof.scope)
    point = answer(steps) if isinstance(answer(steps), Tuple) else [answer(steps)]
    return objective.xreplace(dict(zip(variables, point, strict=True))), steps
