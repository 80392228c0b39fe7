"""Where a formula has a value, judged from its parts as they were typed.

That a denominator is not 0 goes without saying, and becomes a side condition. That a root or a logarithm is
real does not: log(x^2) = 2*log(x) is no identity, so a proof needs that to follow from the assumptions.
Under a moment, nothing can be granted of what is random: it must have a value with probability 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sympy import And, Basic, Expr, Ge, Gt, Mul, Ne, Not, Or, Piecewise, Pow, S, log, to_dnf
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.whole import is_whole, with_whole
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, SIGNS_OF_RELATION, ZERO, sign_of
from derive.core.arrays import Determinant, Scalar
from derive.core.calculus import MLE, LimitOf
from derive.core.errors import (
    AssumptionError,
    DeriveError,
    NeedsAssumption,
    NotationError,
    UndefinedMoment,
    Unsupported,
)
from derive.core.nodes import ArgMin, Law, Node, Operator, Probability, Variance
from derive.core.noncentral import FUNCTIONS
from derive.core.scope import Scope
from derive.core.setting import Part
from derive.expectation.asking import is_scalar
from derive.expectation.vanishing import is_seldom_zero, never_zero_if
from derive.expectation.working import signs_of, worked_out
from derive.grammar.arithmetic import multiply
from derive.grammar.functions import MOMENTS
from derive.render.text import text
from derive.setting.side_conditions import with_side_conditions

# Their variables run over the values at which the formula has a value, and no others.
_SEEKING = {"argmin", "limit"}
# With what to add to the argument for the poles to be at 0, -1, -2, ...
_WITH_POLES = {"Gamma": 0, "factorial": 1, "digamma": 0, "trigamma": 0, "polygamma": 0}


class Domain(NamedTuple):
    """The conditions that the assumptions leave open: those `granted`, and those `wanting`."""

    granted: tuple[Boolean, ...] = ()
    wanting: tuple[Boolean, ...] = ()

    @property
    def conditions(self) -> tuple[Boolean, ...]:
        return self.granted + self.wanting

    def narrowing(self, scope: Scope) -> Scope:
        """The scope with the conditions on parameters. Those on the data would change the setting."""
        return scope.assuming(*(x for x in self.conditions if is_on_parameters(x, scope)))


def domain_of(parts: Sequence[Part], scope: Scope) -> Domain:
    """Raises if the formula is shown to have no value."""
    if any(part.function in MOMENTS for part in parts):
        _require_no_events(scope)
    granted: list[Boolean] = _where_maxima_exist(parts, scope)
    wanting: list[Boolean] = []
    averaged: list[tuple[Boolean, Part]] = []
    for need, part in _needs_of(parts, scope):
        if part.within & MOMENTS and scope.setting.is_random(need) and part.function != "Corr":
            averaged.append((need, part))
        elif "integral" in part.within and isinstance(need, Ne) and need.free_symbols & part.bound:
            continue  # one point is nothing to an integral, and whether it converges is settled later
        elif not _follows(need, part.guards, scope):
            is_grantable = isinstance(need, Ne) and not need.free_symbols & part.bound
            (granted if is_grantable else wanting).append(need)
    inside = Domain(tuple(granted)).narrowing(scope)
    lacking = (_certain_if(need, part.guards, inside) for need, part in averaged)
    wanting += (condition for condition in lacking if condition is not S.true)
    return Domain(tuple(dict.fromkeys(granted)), tuple(dict.fromkeys(wanting)))


def require_values(parts: Sequence[Part], scope: Scope, is_estimator: bool = False) -> None:
    """For a result, which holds wherever the parameters give it a value. Only what is averaged is at risk."""
    if is_estimator or any(part.function in MOMENTS for part in parts):
        _require_no_events(scope)
    _where_maxima_exist(parts, scope)
    averaged = (part for part in parts if (is_estimator or part.within & MOMENTS) and part.function != "Corr")
    for need, part in _needs_of(averaged, scope):
        if scope.setting.is_random(need) and not _is_almost_sure(need, part.guards, scope):
            raise Unsupported(f"this has a value only if {text(need)}, which is not known to be certain")


def is_on_parameters(condition: Basic, scope: Scope) -> bool:
    setting = scope.setting
    is_plain = all(x.is_commutative and setting.meaning(x) is None for x in condition.free_symbols)
    return is_plain and not condition.has(Node) and not setting.is_random(condition)


def _where_maxima_exist(parts: Iterable[Part], scope: Scope) -> list[Boolean]:
    """Like a denominator, a maximum of the likelihood is taken to exist, unless it never does."""
    granted = []
    for part in (part for part in dict.fromkeys(parts) if part.function == "MLE"):
        from derive.expectation.laws.maximum import margins_of_maximum  # slow to load

        for need in (Ne(x, 0, evaluate=False) for x in margins_of_maximum(MLE(*part.arguments), scope)):
            try:
                is_open = not _follows(need, (), scope)
            except NotationError:
                raise UndefinedMoment(
                    f"the likelihood has no maximum, since that needs {text(need)}"
                ) from None
            if is_open and not part.within & MOMENTS:
                granted.append(need)
    return granted


def _require_no_events(scope: Scope) -> None:
    """A named law leaves nothing to assume of its variable, unless that is certain anyway."""
    for condition in scope.conditions:
        laws = [draw.law for draw in scope.setting.draws_in(condition)]
        if (
            laws
            and not condition.has(Operator)
            and all(x is not None and x.family != Law.MOMENTS for x in laws)
        ):
            others = replace(
                scope, conditions=tuple(x for x in scope.conditions if not scope.setting.is_random(x))
            )
            try:
                _is_almost_sure(condition, (), others)
            except (UndefinedMoment, NotationError):
                event = text(condition)
                raise AssumptionError(
                    f"{event} is an event, not an assumption: write E(... | {event})"
                ) from None


def _needs_of(given: Iterable[Part], scope: Scope) -> Iterator[tuple[Boolean, Part]]:
    parts = list(dict.fromkeys(given))
    for part in parts:
        if part.function in _SEEKING:
            yield from ((need, part) for need in _needs_where_sought(part, parts, scope))
        elif not part.within & _SEEKING:
            yield from ((need, part) for need in _needs(part, scope) if need is not S.true)


def _needs_where_sought(search: Part, parts: Sequence[Part], scope: Scope) -> Iterator[Boolean]:
    """The engines keep to where the formula has a value, but cannot see a part that has cancelled."""
    (operator,) = search.arguments
    function, *variables = operator.args[: 2 if isinstance(operator, LimitOf) else None]
    for part in parts:
        base = part.arguments[0]
        if search.function not in part.within or part.guards or not base.has(*variables):
            continue
        if any(x.args[0].has(base) or base.has(x.args[0]) for x in _partial_functions(function, variables)):
            continue
        for need in (x for x in _needs(part, scope) if isinstance(x, Relational)):
            if isinstance(operator, ArgMin):
                yield need.xreplace({variables[0]: operator}) if len(variables) == 1 else need
            elif not isinstance(need, Ne) and not operator.args[2].is_infinite:
                yield Ge(need.lhs.xreplace({variables[0]: operator.args[2]}), 0, evaluate=False)


def _partial_functions(formula: Expr, variables: Sequence[Expr]) -> list[Expr]:
    powers = (x for x in formula.atoms(Pow) if not (x.exp.is_Integer and x.exp > 0))
    return [x for x in (*powers, *formula.atoms(log)) if x.args[0].has(*variables)]


def _needs(part: Part, scope: Scope) -> Iterator[Boolean]:
    first = part.arguments[0]
    exponent = {"power": part.arguments[-1], "inv": S.NegativeOne, "sqrt": S.Half}.get(part.function)
    if part.function == "Piecewise":
        yield Or(*(condition for _, condition in part.arguments))
    elif part.function in _WITH_POLES:
        place = part.arguments[-1].xreplace(equalities(scope)) + _WITH_POLES[part.function]
        if place.is_Integer and place <= 0:
            yield Gt(part.arguments[-1] + _WITH_POLES[part.function], 0, evaluate=False)
    elif part.function == "over":
        above = multiply(*part.arguments[1])
        if not is_scalar(first, scope) and not is_scalar(above, scope):
            raise NotationError(
                f"its inverse may stand on either side: write inv({text(first)}) to divide by it"
            )
    elif part.function == "Corr":
        yield from (Ne(_as_number(Variance(x)), 0, evaluate=False) for x in part.arguments)
    elif part.function == "log":
        yield Gt(_as_number(first), 0, evaluate=False)
    elif exponent is not None and not first.is_commutative and shape_of(first, scope.setting) != (1, 1):
        if exponent.is_negative:
            yield Ne(Determinant(first), 0, evaluate=False)
    elif exponent is not None:
        counters = part.bound if "sum" in part.within and "integral" not in part.within else ()
        inside = with_whole(scope.assuming(*part.guards), *counters) if counters else scope
        yield from _needs_of_power(_as_number(first), exponent, inside)
    elif part.function in FUNCTIONS:
        yield from _needs_of_distribution(part)


def _as_number(value: Expr) -> Expr:
    return value if value.is_commutative else Scalar(value)


def _needs_of_power(base: Expr, exponent: Expr, scope: Scope) -> Iterator[Boolean]:
    if base.is_number and base.is_positive:
        return
    is_positive = exponent.is_positive or (not exponent.is_number and sign_of(exponent, scope) == POSITIVE)
    if not is_whole(exponent, scope):
        yield (Ge if is_positive else Gt)(base, 0, evaluate=False)
    elif not is_positive and not sign_of(exponent, scope) <= NONNEGATIVE:
        yield from (Ne(factor, 0, evaluate=False) for factor in Mul.make_args(base))


def _needs_of_distribution(part: Part) -> Iterator[Boolean]:
    for name, argument in zip(FUNCTIONS[part.function].parameters, part.arguments, strict=True):
        argument = _as_number(argument)
        if name.startswith("df") or name in ("alpha", "p", "power"):
            yield Gt(argument, 0, evaluate=False)
        if name in ("alpha", "p", "power"):
            yield Gt(1 - argument, 0, evaluate=False)
        if name == "nc" and not part.function.startswith("nct"):
            yield Ge(argument, 0, evaluate=False)
    if part.function == "ncx2_inverse_moment":
        yield Gt(part.arguments[1] - 2 * part.arguments[0], 0, evaluate=False)


def _follows(need: Boolean, guards: tuple[Boolean, ...], scope: Scope) -> bool:
    if not isinstance(need, Relational):
        return all(is_contradictory(case) for case in _cases((*guards, Not(need)), scope))
    if isinstance(need, Ne) and isinstance(need.lhs, Determinant):
        from derive.algebra.matrices.simplifying import has_inverse  # slow to load

        try:
            matrix = worked_out(need.lhs.args[0], scope)
        except DeriveError:
            return False
        return has_inverse(matrix, scope)
    try:
        value = worked_out(need.lhs - need.rhs, scope)
        possible = frozenset().union(*(signs_of(value, case) for case in _cases(guards, scope)))
    except DeriveError:  # it is raised again where the formula is worked out
        return False
    allowed = SIGNS_OF_RELATION[need.rel_op]
    if not guards and not possible & allowed:
        raise NotationError(f"the formula has no value, since it needs {text(need)}")
    return possible <= allowed


def _cases(guards: tuple[Boolean, ...], scope: Scope) -> Iterator[Scope]:
    if not guards:
        yield scope
        return
    for conditions in Or.make_args(to_dnf(And(*guards).to_nnf(False))):
        if conditions is not S.false and not is_contradictory(case := scope.assuming(conditions)):
            yield case


def _certain_if(need: Boolean, guards: tuple[Boolean, ...], scope: Scope) -> Boolean:
    """What must yet be assumed for the need to hold with probability 1, whatever the parameters are."""
    if not _is_almost_sure(need, guards, scope):
        return need
    is_about_zero = isinstance(need, Ne | Gt) and not isinstance(need.lhs, Determinant)
    if not is_about_zero or not is_seldom_zero(need.lhs - need.rhs, scope):
        return S.true
    condition = never_zero_if(need.lhs - need.rhs, scope)
    if condition is S.true or _is_almost_sure(need, guards, scope, is_strict=True):
        return S.true
    return need if condition is S.false else condition


def _is_almost_sure(
    need: Boolean, guards: tuple[Boolean, ...], scope: Scope, is_strict: bool = False
) -> bool:
    """Raises if the need fails with a positive probability.

    Unless it `is_strict`, it passes over the parameters that make a continuous statistic 0 throughout.
    """
    if isinstance(need, Ne) and isinstance(need.lhs, Determinant):
        return True  # an inverse that is written is taken to exist
    in_support = with_side_conditions(scope, [need])
    if not is_strict and isinstance(need, Ne | Gt) and is_seldom_zero(need.lhs - need.rhs, scope):
        if isinstance(need, Ne):
            return True
        need = Ge(*need.args, evaluate=False)
    if _follows(need, guards, in_support):
        return True
    try:
        chance = worked_out(Probability(And(Not(need), *guards)), scope)
        possible = signs_of(chance, scope)
    except (NeedsAssumption, Unsupported):
        return False
    if is_strict:
        return possible == ZERO
    if possible == POSITIVE or (chance != 0 and not chance.has(Piecewise, Operator) and possible != ZERO):
        raise UndefinedMoment(f"the moment does not exist: it needs {text(need)}, which is not certain")
    return possible == ZERO
