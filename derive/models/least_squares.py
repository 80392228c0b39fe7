"""What the location, simple and linear models all assume, and what they all know of signs."""

from collections.abc import Callable, Iterator
from itertools import permutations

from sympy import Basic, Expr, Pow, S, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.rules import ANY, NONNEGATIVE, NONPOSITIVE, POSITIVE, Sign
from derive.core.nodes import ArgMin, Norm
from derive.core.vocabulary import sigma
from derive.expectation.samples.cumulants import moment
from derive.expectation.samples.indices import index_conditions

RSS = Symbol("RSS")


def conditions_for(formula: Basic, is_random: Callable[[Basic], object]) -> Iterator[Boolean]:
    """Those that only some formulas call for."""
    yield from [moment(4) >= sigma**4] if formula.has(moment(4)) else []
    # A likelihood has no maximum over the variance if the fit is perfect.
    if any(is_random(x.args[0]) and _divides_by_a_variable(x) for x in formula.atoms(ArgMin)):
        yield RSS > 0
    yield from index_conditions(formula)


def _divides_by_a_variable(argmin: ArgMin) -> bool:
    objective, *variables = argmin.args
    return any(power.exp.is_negative and power.base.has(*variables) for power in objective.atoms(Pow))


def moment_facts(formula: Basic) -> Iterator[Boolean]:
    """The covariance matrix of an error and its square is positive semidefinite."""
    if formula.has(moment(4)):
        yield moment(4) >= sigma**4
        yield from [moment(3) ** 2 <= sigma**2 * (moment(4) - sigma**4)] if formula.has(moment(3)) else []


def signs_by_squares(formula: Expr, signs: Callable[[Expr], Sign]) -> Sign:
    """Of two terms, one of them with a root, the one with the larger square gives the sign."""
    has_root = formula.has(Norm) or any(abs(power.exp) == S.Half for power in formula.atoms(Pow))
    for first, second in permutations(formula.args) if has_root and _is_pair(formula) else ():
        for side in (1, -1):
            if signs(side * first) <= NONNEGATIVE:
                gap = signs(first**2 - second**2)
                if signs(side * second) <= NONPOSITIVE or gap == POSITIVE:
                    return frozenset(side * sign for sign in gap)
                if gap <= NONNEGATIVE:
                    return frozenset((0, side))
    return ANY


def _is_pair(formula: Expr) -> bool:
    return formula.is_Add and len(formula.args) == 2
