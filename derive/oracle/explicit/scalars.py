"""Building scalars. SymPy is slow to simplify kinks, and guesses the sign of a number that may be 0."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cmp_to_key
from math import inf

from mpmath import sign as sign_of_float
from sympy import (
    Abs,
    Add,
    And,
    Basic,
    Expr,
    Function,
    Max,
    Min,
    Mul,
    Piecewise,
    Pow,
    S,
    binomial,
    factorial,
    gamma,
    log,
    polygamma,
    sign,
)
from sympy.concrete.expr_with_limits import ExprWithLimits
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of, is_arithmetic
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import ind
from derive.core.limits import EXPONENT
from derive.core.work import spend
from derive.evaluation import to_digits

_LARGEST_FACTORIAL = 1_000


class NotExplicit(Unsupported):
    """This can be valued at a number, but not as a formula in an unknown."""


class Ranked(Function):
    """Ranked(k, *values) is the k-th smallest of the values."""


class Lookup(Function):
    """Lookup(k, *values) is the k-th of the values."""


class Stopped(Function):
    """Stopped(k, *terms) is the sum of the first k terms."""


class NoValue(EvaluationError):
    """The formula seems to have none at this instance, where other errors say only that none was found."""


class NoMean(NoValue):
    """An integral is shown to diverge."""


def no_value() -> NoValue:
    return NoValue("the formula has no real value here")


def exact_sign(number: Expr) -> int:
    if number.is_Rational:
        return (number.p > 0) - (number.p < 0)
    if number.is_Number:
        return 1 if number.is_extended_positive else -1
    if number.free_symbols:
        raise NotExplicit("the sign of an unknown is needed")
    spend(600)
    if all(atom.is_Pow and atom.base.is_Rational for atom in atoms_of(number)):
        number = expanded(number)  # a sum of roots that is 0 shows it at once
    return int(sign_of_float(to_digits(number, 2, normal_form))) if number != 0 else 0


def expanded(expr: Expr) -> Expr:
    return expr if expr.is_Atom else as_polynomial(expr).as_expr()


def applied(function: type[Basic], args: Sequence[Basic]) -> Basic:
    """The function at these arguments. It raises where there is no real value."""
    spend(18 * len(args))
    if function is Add:
        return Add(*args)
    if function is Mul:
        return Mul(*args)
    if function is Pow and args[1].is_Integer and args[0].is_Add and not args[0].is_number and args[1].p > 1:
        EXPONENT.check(args[1].p)
        return Pow(*args, evaluate=False)  # SymPy would only ask whether each term is infinite
    if issubclass(function, Relational):
        gap = args[0] - args[1]
        if gap.free_symbols:
            return function(gap, 0, evaluate=False)
        return S(exact_sign(gap) in SIGNS_OF_RELATION[function.rel_op])
    if function is Lookup and args[0].is_Integer:
        return args[args[0]]
    if function is Stopped and args[0].is_Integer:
        if args[0] >= len(args):
            raise Unsupported("this sum has too many terms")
        return Add(*args[1 : max(args[0], 0) + 1])
    if function in (Abs, sign, Max, Min, Ranked):
        return function(*args, evaluate=False) if any(x.free_symbols for x in args) else _kink(function, args)
    needs_positive = function is log or (function is Pow and not args[1].is_Integer)
    if needs_positive and not any(x.free_symbols for x in args) and exact_sign(args[0]) < 0:
        raise no_value()
    if function is Pow and args[1].is_Rational and args[0] not in (S.Zero, S.One, S.NegativeOne):
        EXPONENT.check(abs(args[1].p) // args[1].q)
    if function in (gamma, factorial, binomial) and args[0].is_Rational and args[0] > _LARGEST_FACTORIAL:
        return function(*args, evaluate=False)
    if function is polygamma and args[1].is_Rational and args[1] > 0 and args[1] != 1:
        return function(*args, evaluate=False)  # SymPy would write out a harmonic sum, or Gauss's formula
    value = function(*args)
    if value is S.NaN or value is S.ComplexInfinity:
        raise no_value()
    return value


def _kink(function: type[Basic], numbers: Sequence[Expr]) -> Expr:
    if function in (Abs, sign):
        return exact_sign(numbers[0]) * (numbers[0] if function is Abs else S.One)
    rank, *values = numbers if function is Ranked else (1 if function is Min else len(numbers), *numbers)
    return sorted(values, key=cmp_to_key(_order))[rank - 1]


def _order(first: Expr, second: Expr) -> int:
    return exact_sign(first - second)


def rebuilt(part: Basic, value_of: Callable[[Basic], Basic]) -> Basic:
    """With each argument valued. A branch not taken, or what an indicator cancels, need have no value."""
    if isinstance(part, Piecewise):
        branches = []
        for value, when in part.args:
            if (holds := value_of(when)) is not S.false:
                branches.append((value_of(value), holds))
            if holds is S.true:
                break
        if not branches:
            raise no_value()
        return branches[0][0] if branches[0][1] is S.true else Piecewise(*branches, evaluate=False)
    if isinstance(part, And):  # one part may have a value only where another holds
        for condition in part.args:
            with suppress(NoValue):
                if value_of(condition) is S.false:
                    return S.false
    if part.is_Mul and any(isinstance(x, ind) and value_of(x) is S.Zero for x in part.args):
        return S.Zero
    return applied(part.func, [value_of(arg) for arg in part.args])


def substituted(expr: Basic, values: Mapping[Basic, Basic]) -> Basic:
    known = dict(values)

    def value_of(part: Basic) -> Basic:
        if part not in known:
            if not part.args or not part.has(*values):
                known[part] = part
            elif isinstance(part, ExprWithLimits):
                known[part] = part.xreplace(values)
            else:
                known[part] = rebuilt(part, value_of)
        return known[part]

    return value_of(expr)


def degree(expr: Basic, variables: Collection[Basic]) -> float:
    """A bound on the degree as a polynomial in the variables, which is infinite if it is none."""
    if not expr.args:
        return int(expr in variables)
    degrees = [degree(arg, variables) for arg in expr.args]
    if not is_arithmetic(expr):
        return inf if any(degrees) else 0
    if expr.is_Pow:
        return degrees[0] * int(expr.exp)
    return max(degrees) if expr.is_Add else sum(degrees)


def coefficients(expr: Expr, variables: Sequence[Expr]) -> dict[tuple[int, ...], Expr]:
    """A polynomial's, by the places of a term's variables: () for the constant, (0, 0) for a square."""
    polynomial = as_polynomial(expr)
    places = {variable: place for place, variable in enumerate(variables)}
    terms: dict[tuple[int, ...], list[Expr]] = {}
    for powers, number in polynomial.items():
        present = [
            (atom, power) for atom, power in zip(polynomial.ring.symbols, powers, strict=True) if power
        ]
        key = sorted(places[atom] for atom, power in present if atom in places for _ in range(power))
        rest = (atom**power for atom, power in present if atom not in places)
        terms.setdefault(tuple(key), []).append(Mul(polynomial.ring.domain.to_sympy(number), *rest))
    return {key: Add(*parts) for key, parts in terms.items()}


def powers_of(expr: Expr, variable: Expr, most: int) -> list[Expr] | None:
    """The coefficients from the constant up, if this is a polynomial of no higher degree."""
    if degree(expr, {variable}) > most:
        return None
    terms = {len(key): value for key, value in coefficients(expr, [variable]).items() if value != 0}
    return [terms.get(power, S.Zero) for power in range(max(terms, default=0) + 1)]
