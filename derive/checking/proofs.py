"""Exact arguments for one link."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import permutations

from sympy import Dummy, Expr, Function, Ge, Integral, Le, Lt, S, Tuple, sqrt

from derive.algebra.scalars.inequalities import Proof, prove_positive
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import ANY, NONNEGATIVE, SIGNS_OF_RELATION, ZERO, Sign, sign_of
from derive.checking.dominance import by_unbiased_estimates
from derive.checking.effort import WORK_OF_A_PROOF
from derive.checking.inverse_moments import by_jensen
from derive.checking.links import Link, simplified, simplifying
from derive.checking.order import by_order, is_matrix_order
from derive.checking.recurrence import by_recurrence
from derive.core.errors import DeriveError
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    ArgMin,
    Element,
    Expectation,
    Law,
    Node,
    Norm,
    Operator,
    OrderStatistic,
    Probability,
    Total,
    Variance,
)
from derive.core.noncentral import Quantile
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.work import within
from derive.expectation.vanishing import never_zero_if
from derive.expectation.working import signs_of, worked_out
from derive.setting.side_conditions import possible_moments

Means = Callable[[Link], Proof]


def allowed_signs(relation: str) -> Sign:
    """The signs of left - right under which the relation holds."""
    return SIGNS_OF_RELATION["==" if relation == "=" else relation]


def prove(link: Link) -> Proof:
    means = means_for(link)
    return means(link) if means else None


def means_for(link: Link) -> Means | None:
    every = [by_algebra, _by_ranks, _by_second_moment, by_jensen, by_recurrence, by_unbiased_estimates]
    return within(WORK_OF_A_PROOF, lambda: first_to_prove(link, [*every, _by_analysis]))


def first_to_prove(link: Link, candidates: Iterable[Means]) -> Means | None:
    return next((means for means in candidates if means(link) is not None), None)


def by_algebra(link: Link) -> Proof:
    """The quick arguments: a normal form, and signs that follow from the assumptions."""
    if link.obstacle and not _has_open_moments(link):
        return None
    if is_matrix_order(link):
        return by_order(link)
    steps = list(link.steps)
    for left, right in link.pairs:
        reduction, difference = reduced_difference(left, right, link.scope)
        possible = ZERO if difference == 0 else ANY
        if difference != 0 and link.relation != "=" and (link.relation != "!=" or difference.is_commutative):
            moments = possible_moments(left - right, link.scope.setting)  # a mu_4 may come of the working
            possible = signs_of(left - right, link.scope.assuming(*moments))
        if difference != 0 and len(possible) > 1 and link.relation != "=" and difference.is_commutative:
            possible &= sign_of(difference, link.scope)
        if not possible or not possible <= allowed_signs(link.relation):
            return _by_the_operators(link)
        steps += reduction
        if difference != 0:
            steps.append(Step(_why_signed(difference), difference, S.Zero, link.relation))
    return steps


def _why_signed(difference: Expr) -> Sentence:
    more = " and the standard inequalities for sums and moments" if difference.has(Operator, Total) else ""
    return Sentence(f"By the assumptions{more}, the difference of the two sides is")


def _has_open_moments(link: Link) -> bool:
    """Under laws that fix only two moments, one that cannot be worked out is one more unknown."""
    setting = link.scope.setting
    laws = [draw.law for draw in setting.draws_in(link.claim)]
    is_open = all(law is None or law.family == Law.MOMENTS for law in laws)
    return bool(laws) and is_open and not setting.has_arrays and not link.claim.has(ArgMin)


def _by_analysis(link: Link) -> Proof:
    """The slower arguments for an inequality between scalars."""
    if link.obstacle or link.relation == "=":
        return None
    ((left, right),) = link.pairs
    reduction, difference = reduced_difference(left, right, link.scope)
    allowed = allowed_signs(link.relation)
    for form, earlier in {difference: reduction, left - right: []}.items():
        if not form.is_commutative:
            continue
        for direction in allowed - ZERO:
            if proof := prove_positive(direction * form, 0 not in allowed, link.scope):
                return [
                    *link.steps,
                    Step(Sentence("Consider the difference of the two sides.")),
                    *earlier,
                    *proof,
                ]
    return None


def reduced_difference(left: Expr, right: Expr, scope: Scope) -> tuple[list[Step], Expr]:
    steps, difference = list(simplifying(left - right, scope)), simplified(left - right, scope)
    fixed = dict(equalities(scope)) if difference != 0 else {}
    lengths = [(head, body) for head, body in scope.setting.definitions if isinstance(body, Norm)]
    if vanishing := [body.args[0] for head, body in lengths if fixed.get(head) == 0]:
        fixed |= dict.fromkeys(vanishing, S.Zero)
    elif not difference.is_commutative:
        fixed = {}
    if difference.free_symbols & fixed.keys() and not difference.has(Operator):
        under_equations = simplified(difference.subs(fixed), scope)
        steps.append(Step(Sentence("Use the equations that are assumed."), difference, under_equations))
        difference = under_equations
    for quantile in sorted(difference.atoms(Quantile), key=str):
        tail, level = quantile.tail_here(), quantile.args[0]
        if any(simplified(difference + side * (tail - level), scope) == 0 for side in (1, -1)):
            reason = Sentence("By definition, {} is {}.", tail, level)
            return [*steps, Step(reason, difference, S.Zero)], S.Zero
    return steps, difference


def _by_the_operators(link: Link) -> Proof:
    """Whatever they come to, a variance is not negative and a probability is at most 1."""
    if link.relation == "=" or not (difference := link.left - link.right).is_commutative:
        return None
    unknowns = {
        operator: Dummy()
        for operator in difference.atoms(Operator)
        if _is_never_negative(operator, link.scope)
    }
    bounds = [Ge(unknown, 0) for unknown in unknowns.values()]
    bounds += [Le(unknown, 1) for operator, unknown in unknowns.items() if isinstance(operator, Probability)]
    plain = difference.xreplace(unknowns)
    if not unknowns or plain.has(Operator):
        return None
    if not sign_of(plain, link.scope.assuming(*bounds)) <= allowed_signs(link.relation):
        return None
    reason = "A mean of what is never negative is not negative, and a probability is at most 1."
    return [Step(Sentence(reason), link.left, link.right, link.relation)]


def _by_ranks(link: Link) -> Proof:
    """Order statistics rise with their rank, and the first and the last bound every member."""
    if link.obstacle or link.relation == "=" or not (link.left - link.right).has(OrderStatistic):
        return None
    from derive.expectation.laws.data_signs import data_signs  # slow to load

    scope, setting = link.scope, link.scope.setting
    difference = setting.expand(link.sides[0] - link.sides[1])
    members = (x for x in difference.atoms(Element) if x.free_symbols <= difference.free_symbols)
    ranks = {x: (x.rank, x.rank) for x in difference.atoms(OrderStatistic)}
    ranks |= {x: (S.One, setting.extents(x)[0]) for x in members if setting.draw(x) and len(x.indices) == 1}
    orders = (
        Le(low, high)
        for low, high in permutations(sorted(ranks, key=str), 2)
        if low.name == high.name and sign_of(ranks[high][0] - ranks[low][1], scope) <= NONNEGATIVE
    )
    if not difference.is_commutative or not data_signs(difference, scope.assuming(*orders)) <= allowed_signs(
        link.relation
    ):
        return None
    reason = Sentence("The order statistics rise with their rank, and the first and last bound each member.")
    return [*link.steps, Step(reason, link.left, link.right, link.relation)]


def _by_second_moment(link: Link) -> Proof:
    """E(g)^2 <= E(g^2), strictly if g varies."""
    if link.relation == "=" or not (difference := link.left - link.right).is_commutative:
        return None
    if not link.obstacle and all(isinstance(x, ind) for x in Tuple(*link.sides).atoms(Function, Integral)):
        return None  # the means are known as plain formulas, which say more than this bound
    scope, unknown = link.scope, Dummy()
    for mean in sorted(difference.atoms(Expectation), key=str):
        if (
            len(mean.args) > 1
            or mean.has(OrderStatistic)
            or not mean.is_commutative
            or not mean.args[0].is_commutative
        ):
            continue
        varies = _varies(mean.args[0], scope)
        below, square = Lt if varies else Le, Expectation(mean.args[0] ** 2)
        with suppress(DeriveError):
            second, rest = worked_out(square, scope), worked_out(difference.xreplace({mean: unknown}), scope)
            root = simplified(sqrt(second), scope)
            bounds = scope.assuming(below(unknown**2, second), below(unknown, root), below(-root, unknown))
            if not rest.has(Node) and sign_of(rest, bounds) <= allowed_signs(link.relation):
                reason = Sentence("The square of {} is at most {}, which is {}.", mean, square, second)
                return [Step(reason, link.left, link.right, link.relation)]
    return None


def _varies(statistic: Expr, scope: Scope) -> bool:
    setting = scope.setting
    if not (setting.draw(statistic) or statistic in dict(setting.estimators).values()):
        return False
    with suppress(DeriveError):
        if _vanishes_at_equal_errors(statistic**2, scope):  # which any law of the errors comes near
            return 0 not in signs_of(worked_out(Expectation(statistic**2), scope), scope)
    return never_zero_if(statistic - Dummy(), scope) is S.true


def _vanishes_at_equal_errors(statistic: Expr, scope: Scope) -> bool:
    setting, error = scope.setting, Dummy()
    formula, (draw, *others) = setting.expand(statistic), setting.draws_in(statistic)
    if others or draw.given or draw.law is None or draw.law.family != Law.MOMENTS:
        return False
    if not draw.indices or draw.law.parameters[1].has(*draw.indices):
        return False
    laws = {x: draw.law_of(x) for x in formula.atoms(Element) if setting.draw(x)}
    equal = formula.xreplace({x: law.parameters[0] + error for x, law in laws.items() if law is not None})
    return not setting.is_random(equal) and simplified(equal, scope) == 0


def _is_never_negative(operator: Operator, scope: Scope) -> bool:
    if isinstance(operator, Expectation):
        return sign_of(operator.args[0], scope) <= NONNEGATIVE
    return isinstance(operator, MSE | Probability | Variance) and bool(operator.is_commutative)
