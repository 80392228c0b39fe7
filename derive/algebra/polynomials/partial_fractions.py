"""A ratio of polynomials in one atom as a sum of simple ones."""

from sympy import Expr, Symbol, apart

from derive.algebra.polynomials.fractions import variables


def partial_fractions(ratio: Expr, x: Expr) -> Expr:
    """SymPy is given a name for each atom, so that sqrt(2), exp(t) or x_i is one like any other."""
    names = {atom: Symbol(f"_{k}") for k, atom in enumerate(dict.fromkeys([x, *variables([ratio])]))}
    return apart(ratio.xreplace(names), names[x]).xreplace({name: atom for atom, name in names.items()})
