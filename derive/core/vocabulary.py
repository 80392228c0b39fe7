"""Symbols for the engines' own use, and the change from one set of letters to another."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, cmp_to_key
from itertools import chain, count

from sympy import Abs, Basic, Max, Min, Piecewise, Pow, Symbol, sift, sign
from sympy.core.relational import Relational

from derive.core.functions import Phi, ind, phi

MARK = "#"  # no name that a user gives holds it
_KEPT_AS_WRITTEN = (Pow, Piecewise, Relational, Abs, sign, Max, Min, Phi, phi, ind)
_SYMPYS_ORDER = cmp_to_key(Basic.compare)


def working(letter: str, commutative: bool = True) -> Symbol:
    """A variable that is none of the user's, though it sorts as this letter does."""
    return Symbol(letter + MARK, commutative=commutative)


# The two parts that `tidy` arranges a formula by.
OBSERVATION, UNKNOWN = working("Z"), working("Delta")


def unused(letters: Sequence[str], *formulas: Basic) -> Symbol:
    """A symbol to be shown, under the first of these letters that the formulas do not hold."""
    taken = {symbol.name.removesuffix(MARK) for formula in formulas for symbol in formula.atoms(Symbol)}
    names = chain(letters, (f"{letters[0]}_{index}" for index in count(1)))
    return Symbol(next(name for name in names if name not in taken))


def relettering(names: Mapping[Basic, Basic]) -> Callable[[Basic], Basic]:
    """As `xreplace`, with no two names made one. Between symbols it keeps a formula as it was written."""
    if not all(old.is_Symbol and new.is_Symbol for old, new in names.items()):
        return cache(lambda formula: formula.xreplace(names))

    keeps_order = all(x.name.removesuffix(MARK) == y.name.removesuffix(MARK) for x, y in names.items())

    @cache
    def relettered(part: Basic) -> Basic:
        if not part.args:
            return names.get(part, part)
        args = tuple(map(relettered, part.args))
        return part if args == part.args else _with_arguments(part, args, keeps_order)

    return relettered


def _with_arguments(part: Basic, args: tuple[Basic, ...], keeps_order: bool) -> Basic:
    if any(new.func is not old.func and not new.is_Symbol for new, old in zip(args, part.args, strict=True)):
        return part.func(*args)  # an odd function has given up its sign
    if part.is_Add or part.is_Mul:
        stays = keeps_order or _in_order(part, part.args) != part.args  # as one put in order on purpose does
        return part.func._from_args(args if stays else _in_order(part, args), part.is_commutative)
    return part.func(*args, evaluate=False) if isinstance(part, _KEPT_AS_WRITTEN) else part.func(*args)


def _in_order(whole: Basic, args: tuple[Basic, ...]) -> tuple[Basic, ...]:
    movable, arrays = sift(args, lambda x: bool(whole.is_Add or x.is_commutative), binary=True)
    return (*sorted(movable, key=_SYMPYS_ORDER), *arrays)
