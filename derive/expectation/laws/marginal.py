"""A mean over a normal observation and a prior on its mean, as one integral over the observation.

A rule such as the garrote has no closed mean, and the other order would leave a double integral.
"""

from contextlib import suppress

from sympy import Add, Expr, Symbol, ordered

from derive.algebra.calculus.convergence import divergence_on, in_every_case
from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.products import merged
from derive.algebra.calculus.ranges import smooth_pieces
from derive.algebra.calculus.terms import elementary
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import Phi
from derive.core.integral import Quadrature
from derive.core.nodes import Law
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.laws.means import mean_under
from derive.expectation.laws.sources import Source, Sources
from derive.laws import density_of

_MOST_GROWTH = 6


def by_the_marginal(function: Expr, sources: Sources, left: Expr, scope: Scope) -> Step:
    """The function must be a polynomial in the mean."""
    prior, data = sources[0], sources[-1]
    x, z, terms = prior.symbol, data.symbol, polynomial_in(function, prior.symbol)
    is_normal = len(sources) == 2 and data.law.family == Law.NORMAL and data.law.parameters[0] == x
    if not terms or not is_normal or data.law.parameters[1].has(x):
        raise Unsupported(f"there is no rule for {as_text(left)}")
    marginal = mean_under(prior.law, density_of(data.law, z), x, scope)[-1]
    moments = [_with_small_tails(marginal.value)]
    for _ in terms[1:]:  # Tweedie's formula: a power of the mean more is a derivative of the normal density
        moments.append(merged(z * moments[-1] + data.law.parameters[1] * derivative(moments[-1], z), scope))
    constant = Add(*(term * x**k for k, term in enumerate(terms) if not term.has(z)))
    varying = [(term, moment) for term, moment in zip(terms, moments, strict=True) if term.has(z)]
    plain = mean_under(prior.law, constant, x, scope)[-1]
    joint = Add(*(term * moment for term, moment in varying))

    def work(case: Scope) -> Step:
        for k, term in enumerate(terms):
            _require_convergence(term, k, prior, data, case)
        pieces = smooth_pieces(joint, data.span, case)
        value = plain.value + Add(*(Quadrature(formula, span) for span, formula in pieces))
        reason = Sentence("Integrate over {} first, by the marginal density and its slope.", prior.statistic)
        return Step(reason, left, value, substeps=(marginal, plain))

    return in_every_case(left, work, scope)


def _with_small_tails(density: Expr) -> Expr:
    """Beside a growing exponential, 1 - Phi(u) would lose all its digits where Phi(-u) keeps them."""
    for cdf in ordered(density.atoms(Phi)):
        density = shortest([density, tidy(density.xreplace({cdf: 1 - Phi(-cdf.args[0])}))])
    return density


def _require_convergence(term: Expr, power: int, prior: Source, data: Source, scope: Scope) -> None:
    """Absolutely. The marginal density falls as fast as any power of which the prior has a moment."""
    z: Symbol = data.symbol
    pieces = [(span, elementary(f, span.within(scope))) for span, f in smooth_pieces(term, data.span, scope)]
    for k in range(1, _MOST_GROWTH):
        if divergence_on([(span, formula / (1 + z**2) ** k) for span, formula in pieces], scope) is None:
            with suppress(UndefinedMoment):
                mean_under(prior.law, prior.symbol ** (2 * k + power + power % 2), prior.symbol, scope)
                return
            break
    raise Unsupported(f"cannot tell whether {as_text(term)} has a mean under this prior")
