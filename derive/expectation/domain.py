"""Where a formula has a value, judged from its parts as they were typed.

That a denominator is not 0 goes without saying, and becomes a side condition. That a root or a logarithm is
real does not: log(x^2) = 2*log(x) is no identity, so a proof needs that to follow from the assumptions.
Under a moment, nothing can be granted of what is random: it must have a value with probability 1.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from sympy import Abs, And, Basic, Expr, Ge, Gt, Mul, Ne, Not, Or, Piecewise, S, sign, to_dnf
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.whole import is_whole, with_whole
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, SIGNS_OF_RELATION, ZERO, Sign, sign_of
from derive.core.arrays import Determinant, Scalar
from derive.core.errors import (
    AssumptionError,
    DeriveError,
    NeedsAssumption,
    NotationError,
    UndefinedMoment,
    Unsupported,
)
from derive.core.nodes import Law, Node, Norm, Operator, Probability
from derive.core.noncentral import FUNCTIONS
from derive.core.scope import Scope
from derive.core.setting import Part
from derive.core.steps import answer
from derive.expectation.working import signs, simplify, worked_out
from derive.grammar.functions import MOMENTS
from derive.laws import is_discrete
from derive.render.text import text
from derive.setting.side_conditions import with_side_conditions

# Their variables run over the values at which the formula has a value, and no others.
_SEEKING = {"argmin", "argmax", "limit"}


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
    granted: list[Boolean] = []
    wanting: list[Boolean] = []
    for need, part in _needs_of(parts, scope):
        if part.within & MOMENTS and scope.setting.is_random(need):
            wanting += [] if _is_almost_sure(need, part.guards, scope) else [need]
        elif "integral" in part.within and isinstance(need, Ne) and need.free_symbols & part.bound:
            continue  # one point is nothing to an integral, and whether it converges is settled later
        elif not _follows(need, part.guards, scope):
            is_grantable = isinstance(need, Ne) and not need.free_symbols & part.bound
            (granted if is_grantable else wanting).append(need)
    return Domain(tuple(dict.fromkeys(granted)), tuple(dict.fromkeys(wanting)))


def require_values(parts: Sequence[Part], scope: Scope, is_estimator: bool = False) -> None:
    """For a result, which holds wherever the parameters give it a value. Only what is averaged is at risk."""
    if is_estimator or any(part.function in MOMENTS for part in parts):
        _require_no_events(scope)
    averaged = (part for part in parts if is_estimator or part.within & MOMENTS)
    for need, part in _needs_of(averaged, scope):
        if scope.setting.is_random(need) and not _is_almost_sure(need, part.guards, scope):
            raise Unsupported(f"this has a value only if {text(need)}, which is not known to be certain")


def is_on_parameters(condition: Basic, scope: Scope) -> bool:
    setting = scope.setting
    is_plain = all(x.is_commutative and setting.meaning(x) is None for x in condition.free_symbols)
    return is_plain and not condition.has(Node) and not setting.is_random(condition)


def signs_of(formula: Expr, scope: Scope) -> Sign:
    """The signs that a formula without operators can take, as it stands or in its normal form."""
    possible = signs(formula, scope)
    if len(possible) > 1:
        with suppress(NeedsAssumption, Unsupported):
            possible &= sign_of(answer(simplify(formula, scope)), scope)
    return possible


def has_density(value: Expr, scope: Scope) -> bool:
    """Whether it is a smooth function of variables that have a joint density."""
    setting = scope.setting
    draws = setting.draws_in(value)
    roots = [draw.name for draw in draws if not draw.given]
    if (
        not draws
        or setting.expand(value).has(*KINKS)
        or (len(roots) > 1 and not setting.are_independent(*roots))
    ):
        return False
    # A rule in the standard form is only ever averaged under normal errors.
    if any(
        setting.is_random(x) and not setting.draw(x) and setting.meaning(x) is None
        for x in value.free_symbols
    ):
        return True
    laws = [draw.law for draw in draws]
    return all(law is not None and law.family != Law.MOMENTS and not is_discrete(law) for law in laws)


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


def _needs_of(parts: Iterable[Part], scope: Scope) -> Iterator[tuple[Boolean, Part]]:
    for part in dict.fromkeys(parts):
        if not part.within & _SEEKING:
            yield from ((need, part) for need in _needs(part, scope) if need is not S.true)


def _needs(part: Part, scope: Scope) -> Iterator[Boolean]:
    first = part.arguments[0]
    exponent = {"power": part.arguments[-1], "inv": S.NegativeOne, "sqrt": S.Half}.get(part.function)
    if part.function == "Piecewise":
        yield Or(*(condition for _, condition in part.arguments))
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


def _is_almost_sure(need: Boolean, guards: tuple[Boolean, ...], scope: Scope) -> bool:
    """Raises if the need fails with a positive probability."""
    if isinstance(need, Ne) and isinstance(need.lhs, Determinant):
        return True  # an inverse that is written is taken to exist
    in_support = with_side_conditions(scope, [need])
    if isinstance(need, Ne | Gt) and _is_never_zero(need.lhs - need.rhs, scope):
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
    if possible == POSITIVE or (chance != 0 and not chance.has(Piecewise, Operator) and possible != ZERO):
        raise UndefinedMoment(f"the moment does not exist: it needs {text(need)}, which is not certain")
    return possible == ZERO


def _is_never_zero(value: Expr, scope: Scope) -> bool:
    """With probability 1, that is."""
    while isinstance(value, Abs | sign | Norm | Scalar) or (value.is_Pow and value.exp.is_positive):
        value = value.args[0]
    if not has_density(value, scope):
        return False
    with suppress(NeedsAssumption, Unsupported):
        return not value.is_commutative or answer(simplify(value, scope)) != 0
    return True
