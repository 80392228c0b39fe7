"""The mean of a risk over the priors. That it exists has been shown."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from sympy import Abs, Add, Expr, Function, Integral, Pow, S, Symbol, Tuple, exp, sqrt

from derive.algebra.calculus.convergence import in_every_case
from derive.algebra.calculus.multiplying import is_counting
from derive.algebra.calculus.products import neat
from derive.algebra.calculus.ranges import smooth_pieces
from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.signs.spans import Span
from derive.core import work
from derive.core.calculus import Series
from derive.core.errors import Unsupported
from derive.core.functions import phi
from derive.core.integral import Quadrature
from derive.core.nodes import Law, Norm, Operator
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.evaluation.cancellation import substituted
from derive.expectation.laws.means import is_open, mean_under
from derive.expectation.laws.representing import represented
from derive.expectation.laws.sources import Source, fresh, within
from derive.expectation.priors.conjugate import mean_and_variance
from derive.laws import density_of

_MOST_TERMS = 64  # of a sum that is written out
_WORK_WITH_EXPONENTIALS = 2_000_000  # with them, the rules may search long and find nothing


def averaged(left: Operator, risk: Expr, scope: Scope, may_close: bool) -> Step:
    def in_case(case: Scope) -> Step:
        found = represented(Tuple(_over_lengths(risk, case)), case)
        value, sources = found.formula[0], found.sources
        while sources:
            *sources, last = sources  # type: ignore[assignment]
            value = over_prior(value, last, within(sources, found.scope), may_close)
        return Step(Sentence("Average this over the prior."), left, value)

    step = in_every_case(left, in_case, scope)
    return step if is_open(step.value) else replace(step, right=neat(step.value, scope))


def _over_lengths(risk: Expr, scope: Scope) -> Expr:
    """The squared length of a spherical normal vector about 0 is a multiple of a chi-square."""
    for draw in scope.setting.draws_in(risk):
        if not draw.variable.is_commutative and draw.law is not None:
            mean, variance = mean_and_variance(scope.setting.expand(draw.law))
            x, size = fresh("xyv", scope, risk), shape_of(draw.variable, scope.setting)[0]
            risk = risk.xreplace({Norm(draw.variable): sqrt(variance * x)})
            if mean != 0 or not variance.is_commutative or risk.has(draw.variable):
                raise Unsupported(f"under this prior the law of the length of {draw.name} is not known")
            risk = over_prior(risk, Source(x, Law(Law.CHI_SQUARE, size), x), scope)
    return risk


def over_prior(function: Expr, prior: Source, scope: Scope, may_close: bool = True) -> Expr:
    """Inside `by_cases`. A closed form is sought only where the rules have a fair chance."""
    (x, low, high), density = prior.span, density_of(prior.law, prior.symbol)
    if not function.has(x):
        return function
    if prior.is_discrete and (high - low).is_Integer and high - low < _MOST_TERMS:
        places = ({x: low + k} for k in range(high - low + 1))
        return Add(*(substituted(density, at) * substituted(function, at) for at in places))
    may_close = may_close and not function.has(Integral, Series, Distribution)
    if may_close and (is_plain(prior) or function.is_rational_function(x)):
        with suppress(Unsupported):
            closing = partial(mean_under, prior.law, function, x, scope)
            steps = work.within(_WORK_WITH_EXPONENTIALS, closing) if function.has(exp) else closing()
            if steps and not is_open(answer(steps)):
                return answer(steps)
    if prior.is_discrete:
        return Series(function * density, (x, low, high))
    is_even = not function.has(Integral) and is_symmetric(function, prior, scope)
    return over_pieces(function * density, prior.span, is_even, scope)


def over_pieces(integrand: Expr, span: Span, is_even: bool, scope: Scope) -> Expr:
    """Inside `by_cases`: the integral as it stands, over half of the span if it is even."""
    pieces = smooth_pieces(integrand, span._replace(low=S.Zero) if is_even else span, scope)
    return (2 if is_even else 1) * Add(*(Quadrature(formula, piece) for piece, formula in pieces))


def is_symmetric(function: Expr, prior: Source, scope: Scope, *data: Symbol) -> bool:
    """Whether the function and the prior stay the same when the parameter and the data change sign."""
    (x, low, high), density = prior.span, density_of(prior.law, prior.symbol)
    gaps = (f - f.xreplace({y: -y for y in (x, *data)}) for f in (density, function))
    return low == -high and all(gap == 0 or vanishes(gap, scope) for gap in gaps)


def is_plain(prior: Source) -> bool:
    """Whether its density is made of polynomials and their exponentials."""
    x, density = prior.symbol, density_of(prior.law, prior.symbol)
    powers = (power for power in density.atoms(Pow) if power.base.has(x))
    functions = (call for call in density.atoms(Function) if call.has(x))
    return all(is_counting(power.exp) for power in powers) and all(
        isinstance(call, exp | phi | Abs) for call in functions
    )
