"""The laws of order statistics and of extremes, from distribution functions."""

from sympy import And, Expr, Max, Mul, Piecewise, S, Symbol, gamma

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.integrals import integrate
from derive.algebra.calculus.products import merged, multiplied, powers_of
from derive.algebra.calculus.series import add_up
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.spans import Span
from derive.core.calculus import Density
from derive.core.errors import Unsupported
from derive.core.nodes import Law, Probability
from derive.core.noncentral import Tail
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.laws.means import is_open
from derive.expectation.laws.sources import Source, fresh, given_law, in_range
from derive.laws import density_of, is_discrete, support_of


def tails(law: Law, x: Symbol, scope: Scope) -> tuple[Expr, Expr]:
    """P(X <= x) and P(X > x), for x in the support."""
    u, (low, high) = fresh("uvw", scope, law, x), support_of(law)
    inside = Source(x, law, x).within(given_law(law, scope))
    closing = add_up if is_discrete(law) else integrate
    below = closing(density_of(law, u), Span(u, low, x), inside).value
    if is_open(below):
        raise Unsupported(f"the distribution function of {as_text(law)} has no closed form")
    above = 1 - below if is_discrete(law) else integrate(density_of(law, u), Span(u, x, high), inside).value
    return below, merged(above, inside)


def order_statistic(law: Law, rank: Expr, count: Expr, statistic: Expr, x: Symbol, scope: Scope) -> Step:
    """The law of the statistic of this rank, among so many independent draws."""
    below, above = tails(law, x, scope)
    inside = Source(x, law, x).within(given_law(law, scope))
    earlier: tuple[Step, ...] = ()
    if rank == count or rank == 1:
        side, event = (1, statistic <= x) if rank == count else (-1, statistic > x)
        chance = (below if side > 0 else above) ** count
        how = (
            "The largest is at most {} when all {} draws are"
            if side > 0
            else "The least exceeds {} when all {} draws do"
        )
        reason = Sentence(how + ". They are independent, so for {},", x, count, And(*in_range(law, x)))
        earlier = (
            Step(reason if in_range(law, x) else Sentence(how + ".", x, count), Probability(event), chance),
        )
        reason = Sentence("Take differences." if is_discrete(law) else "Differentiate to get its density.")
        if is_discrete(law):
            density = side * (chance - _one_before(below if side > 0 else above, side, law, x) ** count)
    elif is_discrete(law):
        raise Unsupported("for a discrete sample, only the laws of the least and the largest are found")
    else:
        reason = Sentence("One draw is at {}, with {} below it and {} above.", x, rank - 1, count - rank)
    if not is_discrete(law):
        ways = gamma(count + 1) / (gamma(rank) * gamma(count - rank + 1))
        density = merged(ways, scope) * density_of(law, x) * below ** (rank - 1) * above ** (count - rank)
    density = merged(density, inside) if is_discrete(law) else as_product(density, inside)
    found = Law(Law.MASS if is_discrete(law) else Law.DENSITY, density, x, *support_of(law))
    steps = (*earlier, Step(reason, Density(statistic, x), density))
    return Step(
        Sentence("Find the law of {} from its distribution function.", statistic),
        statistic,
        found,
        "~",
        steps,
    )


def _one_before(share: Expr, side: int, law: Law, x: Symbol) -> Expr:
    """A tail at x - 1. An incomplete Gamma or Beta function would have no value below the support."""
    return share - side * density_of(law, x) if share.has(Tail) else share.xreplace({x: x - 1})


def as_product(density: Expr, scope: Scope) -> Expr:
    """Powers are joined, and no sum is multiplied out."""
    return density if density.has(*KINKS) else multiplied(powers_of(density, scope))


def beyond(law: Law, end: Symbol, side: int, scope: Scope) -> Law:
    """The law given that the draw lies above the end if `side` is 1, and below it if -1."""
    x, (low, high) = fresh("yzwv", scope, law, end), support_of(law)
    share = tails(law, end, scope)[side > 0]
    return Law(Law.DENSITY, density_of(law, x) / share, x, *((end, high) if side > 0 else (low, end)))


def extreme(statistic: Expr, laws: list[Law], x: Symbol, scope: Scope) -> Step:
    """The law of the largest or the least of independent variables."""
    is_largest, discrete = isinstance(statistic, Max), is_discrete(laws[0])
    supports = [support_of(law) for law in laws]
    if any(is_discrete(law) != discrete for law in laws) or (discrete and len(set(supports)) > 1):
        raise Unsupported(f"there is no rule for the law of {as_text(statistic)}")
    shares = []
    for law, (low, high) in zip(laws, supports, strict=True):
        share = tails(law, x, scope)[not is_largest]
        ends = ((1 - is_largest, low, x <= low), (int(is_largest), high, x >= high))
        outside = [
            (value, when) for value, end, when in ends if not end.is_infinite and len(set(supports)) > 1
        ]
        shares.append(Piecewise(*outside, (share, True), evaluate=not outside))
    chance, side = Mul(*shares), 1 if is_largest else -1
    if discrete:
        before = (_one_before(share, side, law, x) for share, law in zip(shares, laws, strict=True))
        density = side * (chance - Mul(*before))
    else:
        density = side * derivative(chance, x)
    support = supports[0] if len(set(supports)) == 1 else (-S.Infinity, S.Infinity)
    reason = Sentence(
        "The variables are independent, so the chances that each is on one side of {} multiply.", x
    )
    step = Step(reason, Probability(statistic <= x if is_largest else statistic > x), chance)
    found = Law(Law.MASS if discrete else Law.DENSITY, density, x, *support)
    return Step(
        Sentence("The distribution function determines the law, so"),
        statistic,
        found,
        "~",
        (step,),
        is_open=True,
    )
