"""A mean over a normal observation and a prior on its mean, as an integral over the observation.

Where the risk at each mean is itself an integral, the other order would nest one more.
"""

from sympy import Dummy, Expr, Piecewise, S, Tuple, expand_mul, factorial2, ordered, sqrt

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.terms import elementary
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature
from derive.core.nodes import Expectation, Given, Law
from derive.core.noncentral import ncx2_cdf, ncx2_sf
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.means import is_open, mean_under
from derive.expectation.laws.representing import represented
from derive.expectation.laws.sources import Source, Sources, behind, fresh, shown, within
from derive.expectation.priors.averaging import is_plain, is_symmetric, over_pieces, over_prior
from derive.expectation.priors.holding import mean_given
from derive.laws import density_of
from derive.setting.targets import with_priors_held


def by_the_marginal(function: Expr, scope: Scope) -> Step:
    """Inside `by_cases`: the mean, given what the prior's own law holds. It is known to exist.

    In powers of the noise z - x, an estimate that is close to z cancels nothing.
    """
    found = represented(Tuple(function), scope)
    data, prior = _observation_and_prior(found.sources)
    z, upper, noise = data.symbol, behind(prior.law, found.sources), Dummy()
    scales = [source for source in found.sources if source not in (data, prior, *upper)]
    terms = polynomial_in(found.formula[0].xreplace({prior.symbol: z - noise}), noise)
    if terms is None:
        raise Unsupported("the function is no polynomial in the mean")
    inside = within(upper, found.scope)
    variance, plain, joint = data.law.parameters[1], S.Zero, S.Zero
    for k, (term, moment) in enumerate(zip(terms, _moments(data, prior, len(terms), inside), strict=True)):
        if scales:
            term = _over_scales(shown(term, scales), inside)
        if term.has(z):
            joint += term * moment
        elif k % 2 == 0:
            plain += term * factorial2(k - 1) * variance ** (k // 2)
    value = plain + over_pieces(joint, data.span, is_symmetric(found.formula[0], prior, inside, z), inside)
    reason = Sentence("Integrate over {} first, at each value {} of {}.", prior.statistic, z, data.statistic)
    held = [Given(*(source.statistic for source in upper))] if upper else []
    return Step(reason, Expectation(function, *held), found.written(shown(value, upper)))


def _observation_and_prior(sources: Sources) -> tuple[Source, Source]:
    below = [
        x for x in sources if behind(x.law, sources) and not any(x in behind(y.law, sources) for y in sources)
    ]
    if len(below) == 1 and below[0].law.family == Law.NORMAL:
        mean, variance = below[0].law.parameters
        for prior in sources:
            if prior.symbol == mean and not behind(variance, sources):
                return below[0], prior
    raise Unsupported("this is not one normal observation whose mean has a prior")


def _over_scales(term: Expr, scope: Scope) -> Expr:
    if not scope.setting.is_random(term):
        return term
    try:
        return _with_small_tails(answer(mean_given(term, with_priors_held(S.Zero, scope))))
    except UndefinedMoment as reason:  # it may fail only at one value of the observation
        raise Unsupported(str(reason)) from None


def _moments(data: Source, prior: Source, count: int, scope: Scope) -> list[Expr]:
    """For each k, the integral over x of (z - x)^k times the joint density."""
    z, x, variance = data.symbol, prior.symbol, data.law.parameters[1]
    spread = sqrt(variance)
    if prior.is_discrete:
        return [over_prior((z - x) ** k * phi((z - x) / spread) / spread, prior, scope) for k in range(count)]
    if is_plain(prior) and not is_open(
        density := mean_under(prior.law, density_of(data.law, z), x, scope)[-1].value
    ):
        moments = [S.Zero, _with_small_tails(density)]
        for k in range(
            count - 1
        ):  # a power more is a derivative of the normal density, as in Tweedie's formula
            moment = variance * (k * moments[-2] - derivative(moments[-1], z))
            moments.append(merged(elementary(moment, scope), scope))
        return [expand_mul(moment) for moment in moments[1:]]
    if all(end.is_infinite for end in prior.span.ends):  # far out, z - x would keep few of its digits
        u = fresh("uvw", scope, z, x, prior.law, variance)
        weight, noise, span = (
            phi(u) * density_of(prior.law, z - spread * u),
            spread * u,
            (u, *prior.span.ends),
        )
    else:
        weight, noise, span = phi((z - x) / spread) / spread * density_of(prior.law, x), z - x, prior.span
    return [Quadrature(noise**k * weight, span) for k in range(count)]


def _with_small_tails(value: Expr) -> Expr:
    """Far out 1 - Phi(u) would lose all its digits where Phi(-u) keeps them, and so for a chi-square."""
    if isinstance(value, Piecewise):
        return Piecewise(*((_with_small_tails(branch), when) for branch, when in value.args))
    for cdf in ordered(value.atoms(Phi, ncx2_cdf)):
        other = Phi(-cdf.args[0]) if isinstance(cdf, Phi) else ncx2_sf(*cdf.args)
        value = shortest([value, tidy(value.xreplace({cdf: 1 - other}))])
    return value
