"""The letters of the standard form, and letters that a formula leaves free."""

from collections.abc import Sequence
from itertools import chain, count

from sympy import Basic, Symbol, symbols

Z, Delta, s, nu, n, p, sigma, theta = symbols("Z Delta s nu n p sigma theta")


def unused(letters: Sequence[str], *formulas: Basic) -> Symbol:
    """A symbol for the engine's own use, under the first of these letters that the formulas do not hold."""
    taken = {symbol.name for formula in formulas for symbol in formula.atoms(Symbol)}
    names = chain(letters, (f"{letters[0]}_{index}" for index in count(1)))
    return Symbol(next(name for name in names if name not in taken))
