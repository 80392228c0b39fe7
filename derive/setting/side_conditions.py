"""What a setting assumes without being told: that sizes are positive, laws possible and indices in range."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from sympy import (
    Basic,
    Contains,
    Dummy,
    Eq,
    Expr,
    Matrix,
    Mul,
    Pow,
    Product,
    S,
    Sum,
    Symbol,
    Tuple,
    factorial2,
    ordered,
    postorder_traversal,
)
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.whole import counted_to, is_whole, with_whole
from derive.algebra.signs.rules import decide
from derive.core.arrays import Entry, Scalar
from derive.core.nodes import ArgMin, Element, Law, Operator, OrderStatistic, OverIndex, Probability
from derive.core.scope import Scope
from derive.core.setting import Draw, Role, Setting, central_moment
from derive.grammar.indices import uses_of
from derive.grammar.names import HIGHER_MOMENT
from derive.laws import conditions_of, is_discrete, support_of
from derive.setting.hierarchies import conditions_on_supports

_WITH_A_VARIANCE = (Law.NORMAL, Law.MOMENTS, "LogNormal")


def with_side_conditions(scope: Scope, formulas: Sequence[Basic]) -> Scope:
    """Each is added unless it follows from those before it."""
    return _with_side_conditions(scope, Tuple(*formulas))


@lru_cache(maxsize=256)
def _with_side_conditions(scope: Scope, formula: Basic) -> Scope:
    scope = _with_ranges(scope, formula)
    for condition in dict.fromkeys(_needed(scope, formula)):
        if condition is not S.true and not _follows(condition, scope):
            scope = scope.assuming(condition)
    for draw in scope.setting.draws:
        scope = scope.assuming(*conditions_on_supports(draw, scope)) if draw.given else scope
        if draw.law is not None and draw.law.family == Law.DENSITY:
            from derive.setting.densities import with_density  # slow to load, and seldom needed

            scope = with_density(draw.law, scope)
    return scope


def _with_ranges(scope: Scope, formula: Basic) -> Scope:
    """A rank is a whole number. A sum that is written out runs upward, between whole numbers."""
    ranks = (x for statistic in ordered(formula.atoms(OrderStatistic)) for x in counted_to(statistic.rank))
    unknown = [x for x in ranks if _is_free_count(x, formula, scope) and not is_whole(x, scope)]
    scope = with_whole(scope, *unknown)
    for _, first, last in (ends for x in ordered(formula.atoms(Sum, Product)) for ends in x.limits):
        names = [x for x in (*counted_to(first), *counted_to(last)) if _is_free_count(x, formula, scope)]
        scope = with_whole(scope, *names)
        is_open = set(names) == (last - first).free_symbols and not (last - first).has(S.Infinity)
        if names and is_open and decide(last - first >= -1, scope) is None:
            scope = scope.assuming(last >= first)
    return scope


def _is_free_count(name: Symbol, formula: Basic, scope: Scope) -> bool:
    setting = scope.setting
    return name in formula.free_symbols and not setting.is_random(name) and setting.meaning(name) is None


def _follows(condition: Boolean, scope: Scope) -> bool:
    is_scalar = all(symbol.is_commutative for symbol in condition.free_symbols)
    return condition in scope.conditions or (is_scalar and bool(decide(condition, scope)))


def _needed(scope: Scope, formula: Basic) -> Iterator[Boolean]:
    setting, stated = scope.setting, Tuple(formula, *scope.conditions)
    yield from setting.conditions
    sizes = [size for name in setting.names for size in name.shape or ()]
    yield from (size >= 1 for size in (*sizes[::-1], *(last for _, last in setting.ranges)))
    draws = set(setting.draws_in(stated))
    draws = draws.union(*map(setting.ancestors, draws))
    for draw in setting.draws:
        for condition in (*_of_deviation(draw, formula, scope), *_of_law(draw)):
            if draw in draws or condition.free_symbols & formula.free_symbols:
                yield condition
    yield from in_support(formula, setting)
    yield from possible_moments(stated, setting)
    yield from _imperfect_fit(formula, setting)
    yield from indices_in_range(stated, formula, setting)


def _of_law(draw: Draw) -> list[Boolean]:
    if draw.law is None or not draw.variable.is_commutative:
        return []
    law = Law(draw.law.family, *(x if x.is_commutative else Scalar(x) for x in draw.law.parameters))
    # What a law asks of a parameter that is itself random is for that one's support to give.
    return [x for x in conditions_of(law) if not isinstance(x, Contains) and not x.has(*draw.given)]


def _of_deviation(draw: Draw, formula: Basic, scope: Scope) -> list[Boolean]:
    """The sigma of N(mu, sigma^2) is the standard deviation, unless it has another use or a condition."""
    if draw.law is None or draw.law.family not in _WITH_A_VARIANCE:
        return []
    factors = Mul.make_args(draw.law.parameters[1])
    roots = [x.base for x in factors if x.is_Pow and x.exp == 2 and x.is_commutative]
    if len(factors) > 1:  # beside sigma^2, the x_i^2 is a weight
        roots = [x for x in roots if x.is_Symbol]
    name = scope.setting.about(roots[0]) if len(roots) == 1 else None
    if name is None or name.role not in (Role.PARAMETER, Role.FIXED):
        return []
    (root,) = roots
    stated = Tuple(*scope.conditions, *scope.setting.laws)
    if any(x.name == name.name for x in stated.xreplace({root**2: Dummy()}).atoms(Symbol, Element)):
        return []
    is_a_unit = any(event.has(root) for event in formula.atoms(Probability))  # as in "k deviations away"
    return [root >= 0 if draw.law.family == Law.MOMENTS and not is_a_unit else root > 0]


def in_support(formula: Basic, setting: Setting) -> Iterator[Boolean]:
    """For a variable that stands outside every moment."""
    if all(law.family in (Law.NORMAL, Law.MOMENTS) for law in setting.laws):
        return  # no support has an end, and writing the formula out is slow
    moments = (operator for operator in formula.atoms(Operator) if not isinstance(operator, ArgMin))
    outside = setting.expand(formula.xreplace(dict.fromkeys(moments, S.Pi)))
    for variable in ordered(outside.atoms(Symbol, Element, OrderStatistic)):
        draw = setting.draw(variable)
        if isinstance(variable, OrderStatistic) and draw and draw.law is not None and draw.law.has(Element):
            continue  # the members have supports of their own
        if draw and variable.is_commutative and (law := draw.law_of(variable)) is not None:
            low, high = support_of(law)
            if low != -S.Infinity:
                yield variable >= low if is_discrete(law) else variable > low
            if high != S.Infinity:
                yield variable <= high if is_discrete(law) else variable < high


def possible_moments(formula: Basic, setting: Setting) -> Iterator[Boolean]:
    """The matrix of the means of e^(j + k) is positive semidefinite. A normal law has its own moments."""
    named = {int(x.name[3:]) for x in formula.free_symbols if HIGHER_MOMENT.fullmatch(x.name)}
    laws = [draw.law for draw in setting.draws if draw.name == setting.higher_moments and draw.law]
    if not named or not laws:
        return
    variance = laws[0].parameters[1]
    if laws[0].family == Law.NORMAL:
        for order in sorted(named):
            yield Eq(
                central_moment(order), 0 if order % 2 else factorial2(order - 1) * variance ** (order // 2)
            )
        return
    moments = {0: S.One, 1: S.Zero, 2: variance} | {order: central_moment(order) for order in named}
    halves = [order // 2 for order in sorted(moments) if order % 2 == 0]
    for order in sorted(named):
        if order % 2 == 0:  # Lyapunov's inequality
            yield moments[order] >= variance ** (order // 2)
    for rows in (rows for count in range(2, len(halves) + 1) for rows in combinations(halves, count)):
        orders = {j + k for j in rows for k in rows}
        if orders <= moments.keys() and len(orders & named) > 1:
            yield Matrix([[moments[j + k] for k in rows] for j in rows]).det().expand() >= 0


def _imperfect_fit(formula: Basic, setting: Setting) -> Iterator[Boolean]:
    """A likelihood has no maximum over the variance if the estimate of the scale is 0."""
    if not any(setting.is_random(x) and _divides_by_a_variable(x) for x in formula.atoms(ArgMin)):
        return
    for _, estimator in setting.estimators:
        scale = setting.meaning(estimator)
        if scale is not None and scale.is_Pow and scale.exp == S.Half:
            yield from (squares > 0 for squares in scale.free_symbols if setting.is_random(squares))


def _divides_by_a_variable(argmin: ArgMin) -> bool:
    objective, *variables = argmin.args
    return any(power.exp.is_negative and power.base.has(*variables) for power in objective.atoms(Pow))


def indices_in_range(stated: Basic, formula: Basic, setting: Setting) -> Iterator[Boolean]:
    """Each index that no sum binds. Y_2 needs two observations, and Y_n may be the same one."""
    uses: list[tuple[Expr, Expr]] = []
    for element in ordered(formula.atoms(Element)):
        uses += zip(element.indices, setting.extents(element), strict=True)
    for entry in ordered(formula.atoms(Entry)):
        uses += zip(entry.args[1:], shape_of(entry.args[0], setting), strict=False)
    for statistic in ordered(stated.atoms(OrderStatistic)):
        uses.append((statistic.rank, *setting.extents(Element(statistic.name, statistic.rank))))
    for total in ordered(formula.atoms(OverIndex)):
        for element, reach, extent in uses_of(total.index, total.term, setting):
            # The innermost first, since its end may hold an outer index, as in x_{i + j} up to j = n - i.
            for over in postorder_traversal(total):
                if isinstance(over, OverIndex) and over.has(element):
                    reach = reach.subs(over.index, over.upper)
            if not (reach - extent).is_number and not setting.is_random(reach):
                yield from (total.upper >= 1, reach <= extent)
    for index, last in uses:
        if index.free_symbols <= stated.free_symbols and index != last:
            yield from (index >= 1, index <= last) if index.free_symbols else [last >= index]
