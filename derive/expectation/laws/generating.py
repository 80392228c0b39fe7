"""The law of a sum of independent variables. The logarithms of their generating functions add."""

from functools import lru_cache

from sympy import Add, Dummy, Expr, S, exp, log

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.products import is_positive, merged, split_logs
from derive.algebra.calculus.terms import line
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.cases import KINKS
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.nodes import Expectation, Law, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.laws.matching import matching_ends, members, unknown_law
from derive.expectation.laws.means import is_open, mean_under
from derive.expectation.laws.sources import SUM, Sources, behind, fresh, given_law, shown, symbols_in
from derive.laws import FAMILIES, is_discrete, support_of

# The families worth trying. That a sum belongs to one is shown each time, by its generating function.
_CANDIDATES = ("N", "Gamma", "chi2", "Binomial", "Poisson", "NegativeBinomial")

T, _X = Dummy("t"), Dummy("x")


@lru_cache(maxsize=256)
def generating_function(law: Law, scope: Scope) -> Expr:
    """E exp(T X). If X is bounded below, T is negative, and so the mean is sure to exist."""
    inside = scope if support_of(law)[0].is_infinite else scope.assuming(T < 0)
    try:
        value = answer(mean_under(law, exp(T * _X), _X, inside))
    except UndefinedMoment:
        value = None
    if value is None or is_open(value) or value.has(*KINKS):
        raise Unsupported(f"the generating function of {as_text(law)} has no closed form for all t")
    return value


def slope_of(generating: Expr, scope: Scope) -> Expr:
    return merged(derivative(split_logs(log(generating, evaluate=False), scope.assuming(T < 0)), T), scope)


@lru_cache(maxsize=16)
def _family_slope(name: str) -> tuple[Law, Expr]:
    pattern = unknown_law(name, len(FAMILIES[name].parameters))
    scope = given_law(pattern, Scope()).assuming(*(x > 0 for x in pattern.parameters if name != Law.NORMAL))
    scope = with_whole(scope, *(end for end in support_of(pattern) if end.is_Symbol))
    return pattern, slope_of(generating_function(pattern, scope), scope)


def law_with_slope(slope: Expr, support: tuple[Expr, Expr], discrete: bool, scope: Scope) -> Law | None:
    """A generating function is 1 at 0, so the slope of its logarithm fixes it, and with it the law."""
    for name in _CANDIDATES:
        if FAMILIES[name].discrete == discrete:
            for ends in matching_ends(unknown_law(name, len(FAMILIES[name].parameters)), support, scope):
                pattern, own = (part.xreplace(ends) for part in _family_slope(name))
                if (law := next(members(pattern, [own - slope], T, scope), None)) is not None:
                    return law
    return None


def by_generating_function(statistic: Expr, generating: Expr, law: Law, scope: Scope) -> Step:
    t = fresh("tsuv", scope, statistic, generating)
    product = Sentence("For each {} at which it is finite, the moment generating function is", t)
    if isinstance(statistic, Add | Total):
        product = Sentence("The terms are independent, so their generating functions multiply. {}", product)
    mean = Step(product, Expectation(exp(t * statistic)), merged(generating, scope).xreplace({T: t}))
    reason = Sentence("A moment generating function determines the law, so")
    return Step(reason, statistic, law, "~", (mean,), is_open=True)


def law_of_sum(total: Expr, sources: Sources, scope: Scope) -> Step:
    """Of a linear function of independent sources. Raises Unsupported if it is not that of a family."""
    sources = behind(total, sources)
    symbols = {source.symbol for source in sources}
    statistic, constant = shown(total, sources), total.xreplace(dict.fromkeys(symbols, S.Zero))
    refusal = Unsupported(f"no known law has the generating function of {as_text(statistic)}")
    generating, slope, lows, highs = exp(T * constant), constant, [constant], [constant]
    for source in sources:
        weight = (line(total, source.symbol) or (0, source.symbol))[1]
        low, high = source.span.ends
        if weight.free_symbols & symbols or symbols_in(source.law) & symbols or source.law.family == SUM:
            raise refusal
        if not (low.is_infinite and high.is_infinite) and not is_positive(weight, scope):
            raise refusal
        own = generating_function(source.law, scope)
        generating *= own.xreplace({T: weight * T})
        slope += weight * slope_of(own, scope).xreplace({T: weight * T})
        lows.append(low if low.is_infinite else weight * low)
        highs.append(high if high.is_infinite else weight * high)
    support = tuple(
        next((x for x in ends if x.is_infinite), None) or tidy(Add(*ends)) for ends in (lows, highs)
    )
    law = law_with_slope(slope, support, all(is_discrete(source.law) for source in sources), scope)
    if law is None:
        raise refusal
    return by_generating_function(statistic, generating, law, scope)
