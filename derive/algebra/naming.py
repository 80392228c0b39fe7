"""Names for a derivation's own use."""

from itertools import count

from sympy import Basic, Symbol


def unused(name: str, *formulas: Basic) -> Symbol:
    """The first of name, name_1, name_2, ... that none of the formulas holds."""
    taken = set().union(*(formula.atoms(Symbol) for formula in formulas))
    return next(x for x in (Symbol(f"{name}_{k}" if k else name) for k in count()) if x not in taken)
