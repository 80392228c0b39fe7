"""Whether a statistic is 0 with probability 0.

A smooth function of continuous variables is either 0 throughout or almost never. Which of the two may depend
on the parameters: a*X + b is 0 at a = b = 0, X_1 - Xbar at n = 1, and x'*x where the covariance of x is.
"""

from contextlib import suppress
from itertools import combinations

from sympy import Abs, And, Dummy, Expr, Gt, Mul, Ne, S, Symbol, ordered, sign
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.cases import KINKS
from derive.core.arrays import Scalar
from derive.core.errors import DeriveError, NeedsAssumption, Unsupported
from derive.core.nodes import Element, Expectation, Law, Node, Norm, OrderStatistic, Variance
from derive.core.scope import Scope
from derive.core.steps import answer
from derive.expectation.asking import inner
from derive.expectation.working import signs_of, simplify, worked_out
from derive.laws import is_discrete

_MOST_DERIVATIVES = 3


def is_continuous(value: Expr, scope: Scope) -> bool:
    """Whether it is a smooth function of continuous variables whose joint law is known."""
    setting = scope.setting
    draws = setting.draws_in(value)
    roots = [draw.name for draw in draws if not draw.given]
    if (
        not draws
        or setting.expand(value).has(*KINKS)
        or (len(roots) > 1 and not setting.are_independent(*roots))
    ):
        return False
    if any(_is_standard(x, scope) for x in value.free_symbols):
        return True
    laws = [draw.law for draw in draws]
    return all(law is not None and law.family != Law.MOMENTS and not is_discrete(law) for law in laws)


def is_seldom_zero(value: Expr, scope: Scope) -> bool:
    """With probability 0, unless the parameters make it 0 throughout."""
    value = _core(value)
    if not is_continuous(value, scope):
        return False
    with suppress(NeedsAssumption, Unsupported):
        return not value.is_commutative or answer(simplify(value, scope)) != 0
    return True


def never_zero_if(value: Expr, scope: Scope) -> Boolean:
    """What must be assumed of the parameters for it to be 0 with probability 0. False if nothing will do."""
    value = _core(value)
    if value.is_Mul and value.is_commutative:
        return And(*(_of_factor(factor, scope) for factor in value.args))
    if not is_seldom_zero(value, scope):
        return S.false
    if value.is_commutative and _has_a_slope(value, scope, _MOST_DERIVATIVES):
        return S.true
    if value.has(OrderStatistic):
        return S.false  # their moments are slow to find
    value = value.as_numer_denom()[0] if value.is_commutative else value
    open_means = []
    square = inner(value, value, scope)
    for moment in [value, square] if value.is_commutative else [square]:
        with suppress(DeriveError):
            mean = worked_out(Expectation(moment), scope)
            if 0 not in (signs := signs_of(mean, scope)):
                return S.true
            if -1 not in signs or moment != value:
                open_means.append(mean if mean.is_commutative else Scalar(mean))
    return Gt(open_means[0], 0, evaluate=False) if open_means else S.false


def _core(value: Expr) -> Expr:
    """What is 0 just where the value is."""
    while isinstance(value, Abs | sign | Norm | Scalar) or (value.is_Pow and value.exp.is_positive):
        value = value.args[0]
    return value


def _of_factor(factor: Expr, scope: Scope) -> Boolean:
    if 0 not in signs_of(factor, scope):
        return S.true
    factor = factor.base if factor.is_Pow and factor.exp.is_number else factor
    return never_zero_if(factor, scope) if scope.setting.is_random(factor) else Ne(factor, 0, evaluate=False)


def _is_standard(name: Expr, scope: Scope) -> bool:
    """A rule in the standard form is only ever averaged under normal errors."""
    setting = scope.setting
    return setting.is_random(name) and not setting.draw(name) and setting.meaning(name) is None


def _has_a_slope(value: Expr, scope: Scope, depth: int) -> bool:
    """Whether it or a derivative is plainly not 0 throughout, in statistics that can move apart."""
    setting = scope.setting
    statistics = [x for x in ordered(value.atoms(Symbol, Element, OrderStatistic)) if setting.is_random(x)]
    names = {x: Dummy(real=True) for x in statistics}
    plain = value.xreplace(names)
    if plain.has(Node) or not all(x.is_commutative for x in value.free_symbols):
        return False
    are_draws = all(x.is_Symbol and setting.meaning(x) is None for x in statistics)
    are_ranks = all(isinstance(x, OrderStatistic) for x in statistics) and all(
        x.name != y.name or 0 not in signs_of(x.rank - y.rank, scope) for x, y in combinations(statistics, 2)
    )
    if not (are_draws or are_ranks) and not (len(statistics) == 1 and _varies(statistics[0], scope)):
        return False

    def is_nonzero(formula: Expr, depth: int) -> bool:
        if formula.free_symbols <= set(names.values()):
            return answer(simplify(formula, scope)) != 0
        if all(0 not in signs_of(x, scope) or x in names.values() for x in Mul.make_args(formula)):
            return True
        return depth > 0 and any(is_nonzero(formula.diff(x), depth - 1) for x in names.values())

    return is_nonzero(plain, depth)


def _varies(statistic: Expr, scope: Scope) -> bool:
    """The law of a number brings a positive variance. That of a vector does not."""
    if (draw := scope.setting.draw(statistic)) and draw.variable.is_commutative:
        return True
    with suppress(DeriveError):
        return 0 not in signs_of(worked_out(Variance(statistic), scope), scope)
    return False
