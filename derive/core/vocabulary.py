"""The engines' working variables, and letters that a formula leaves free.

The standard engine works in Z, Delta, s, nu and p. They are its own: `expectation.standard.translation` maps
the author's names onto them and back, and sets aside any name of the author's that is spelled the same.
"""

from collections.abc import Sequence
from itertools import chain, count

from sympy import Basic, Symbol, symbols

Z, Delta, s, nu, p = symbols("Z Delta s nu p")


def unused(letters: Sequence[str], *formulas: Basic) -> Symbol:
    """A symbol for the engine's own use, under the first of these letters that the formulas do not hold."""
    taken = {symbol.name for formula in formulas for symbol in formula.atoms(Symbol)}
    names = chain(letters, (f"{letters[0]}_{index}" for index in count(1)))
    return Symbol(next(name for name in names if name not in taken))
