"""What each part of a formula, as it was typed, needs in order to have a value."""

from collections.abc import Iterable, Iterator, Sequence

from sympy import Basic, Expr, Ge, Gt, Mul, Ne, Or, Pow, S, log
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.whole import is_whole, with_whole
from derive.algebra.signs.cases import equalities
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, sign_of
from derive.core.arrays import Determinant, Scalar
from derive.core.calculus import LimitOf
from derive.core.errors import (
    NotationError,
)
from derive.core.nodes import ArgMin, Variance
from derive.core.noncentral import FUNCTIONS
from derive.core.scope import Scope
from derive.core.setting import Part
from derive.expectation.asking import is_scalar
from derive.grammar.arithmetic import multiply
from derive.render.text import text

# Their variables run over the values at which the formula has a value, and no others.
_SEEKING = {"argmin", "limit"}
# With what to add to the argument for the poles to be at 0, -1, -2, ...
_WITH_POLES = {"Gamma": 0, "factorial": 1, "digamma": 0, "trigamma": 0, "polygamma": 0}


def needs_of(given: Iterable[Part], scope: Scope) -> Iterator[tuple[Boolean, Part]]:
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
        if not has_cancelled(part, function):
            continue
        for need in (x for x in _needs(part, scope) if isinstance(x, Relational)):
            if isinstance(operator, ArgMin):
                yield need.xreplace({variables[0]: operator}) if len(variables) == 1 else need
            elif not isinstance(need, Ne) and not operator.args[2].is_infinite:
                yield Ge(need.lhs.xreplace({variables[0]: operator.args[2]}), 0, evaluate=False)


def has_cancelled(part: Part, formula: Basic) -> bool:
    """Whether no root, logarithm or denominator is left that shows what the part needs."""
    base = part.arguments[0]
    powers = (x for x in formula.atoms(Pow) if not (x.exp.is_Integer and x.exp > 0))
    shown = (x.args[0] for x in (*powers, *formula.atoms(log)) if not x.args[0].is_number)
    return not any(x.has(base) or base.has(x) for x in shown)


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
