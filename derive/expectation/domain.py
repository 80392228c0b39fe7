"""Where a formula has a value, judged from its parts as they were typed.

That a denominator is not 0 goes without saying, and becomes a side condition. That a root or a logarithm is
real does not: log(x^2) = 2*log(x) is no identity, so a proof needs that to follow from the assumptions.
Under a moment, nothing can be granted of what is random: it must have a value with probability 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from sympy import And, Basic, Eq, Ge, Gt, Ne, Not, Or, Piecewise, S, to_dnf
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import POSITIVE, SIGNS_OF_RELATION, ZERO, decide
from derive.core.arrays import Determinant
from derive.core.calculus import MLE
from derive.core.errors import (
    AssumptionError,
    DeriveError,
    NeedsAssumption,
    NotationError,
    UndefinedMoment,
    Unsupported,
)
from derive.core.nodes import Law, Node, Operator, Probability
from derive.core.scope import Scope
from derive.core.setting import Part
from derive.expectation.attainable import with_attainable_values
from derive.expectation.needs import has_cancelled, needs_of
from derive.expectation.possible_moments import with_possible_moments
from derive.expectation.vanishing import is_seldom_zero, never_zero_if
from derive.expectation.working import signs_of, worked_out
from derive.grammar.functions import MOMENTS
from derive.grammar.reading import Reading
from derive.render.text import text
from derive.setting.scopes import consistent
from derive.setting.side_conditions import with_side_conditions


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
    for need, part in needs_of(parts, scope):
        is_granted = part.function == "Corr" or (isinstance(need, Ne) and isinstance(need.lhs, Determinant))
        if part.within & MOMENTS and scope.setting.is_random(need) and not is_granted:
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


def with_values(reading: Reading, scope: Scope, is_estimator: bool = False) -> Scope:
    """The scope of a result, which holds wherever the parameters give it a value.

    Only what is averaged is at risk, and what has cancelled, which the result no longer shows.
    """
    parts, setting = reading.parts, scope.setting
    if is_estimator or any(part.function in MOMENTS for part in parts):
        _require_no_events(scope)
        scope = with_attainable_values(reading.formula, with_possible_moments(scope))
    _where_maxima_exist(parts, scope)
    hidden = []
    for need, part in needs_of(parts, scope):
        is_averaged = (is_estimator or part.within & MOMENTS) and setting.is_random(need)
        if is_averaged and part.function != "Corr" and not _is_almost_sure(need, part.guards, scope):
            raise Unsupported(f"this has a value only if {text(need)}, which is not known to be certain")
        is_pinned = is_averaged and any(isinstance(x, Eq) for x in scope.conditions)
        if is_pinned and _certain_if(need, part.guards, scope).doit() is S.false:
            raise UndefinedMoment(f"the moment does not exist: it needs {text(need)}, which never holds")
        is_plain = part.function in ("power", "sqrt", "log") and not (part.guards or part.bound)
        if is_plain and has_cancelled(part, setting.expand(reading.formula)):
            hidden.append(_certain_if(need, (), scope) if is_averaged else need)
    narrower = scope.assuming(*(x for x in hidden if is_on_parameters(x, scope) and not decide(x, scope)))
    return scope if narrower == scope else consistent(narrower)


def is_on_parameters(condition: Basic, scope: Scope) -> bool:
    setting = scope.setting
    is_plain = all(x.is_commutative and setting.meaning(x) is None for x in condition.free_symbols)
    return is_plain and not condition.has(Node) and not setting.is_random(condition)


def _where_maxima_exist(parts: Iterable[Part], scope: Scope) -> list[Boolean]:
    """Like a denominator, a maximum of the likelihood is taken to exist, unless it never does."""
    granted = []
    for part in (part for part in dict.fromkeys(parts) if part.function == "MLE"):
        from derive.expectation.laws.maximum import margins_of_maximum  # slow to load

        margins = (x for wanted in part.arguments for x in margins_of_maximum(MLE(wanted), scope))
        for need in (Ne(x, 0, evaluate=False) for x in margins):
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
