"""Ratios of polynomials in one line, such as w^3/(1 + w^2) with w = u + Delta, in forms that bound well."""

from functools import lru_cache
from math import inf

import numpy as np
from sympy import Add, Dummy, Expr, Integral, Mul, Poly, Symbol

from derive.evaluation.enclosures.intervals import Interval
from derive.evaluation.enclosures.ranges import Box, Ranges

_W = Dummy("w")
_NEAR, _ABOVE = Interval.between(-1, 1), Interval.between(1, inf)


def divided(expr: Expr) -> Expr:
    """In each integrand, with the polynomial part of each taken out, to cancel the terms beside it."""
    changes = {}
    for integral in expr.atoms(Integral):
        for product, (line, top, bottom) in _ratios(integral.function, integral.variables[0]).items():
            if top.degree() >= bottom.degree():
                whole, rest = (part.as_expr() for part in top.div(bottom))
                changes[product] = (whole + rest / bottom.as_expr()).xreplace({_W: line})
    return expr.xreplace(changes)


def with_ratios(expr: Expr, u: Symbol, box: Box) -> Box:
    """With a bound on each over a line that has none. Far out it is a function of 1/w."""
    plain, known = Ranges(box), dict(box)
    for product, (line, top, bottom) in _ratios(expr, u).items():
        w = plain(line)
        if not w.is_bounded.all() and top.degree() <= bottom.degree():
            near = top.as_expr() / bottom.as_expr()
            top_far, bottom_far = ((x.as_expr() / _W ** bottom.degree()).expand() for x in (top, bottom))
            ends = []
            for part, form in (
                (_NEAR, near),
                (_ABOVE, top_far / bottom_far),
                (-_ABOVE, top_far / bottom_far),
            ):
                side = w & part
                ends.append(np.where(side.low <= side.high, Ranges({**box, _W: side})(form).ends, np.nan))
            known[product] = Interval.between(np.fmin.reduce(ends)[0], np.fmax.reduce(ends)[1])
    return known


@lru_cache(maxsize=256)
def _ratios(expr: Expr, u: Symbol) -> dict[Expr, tuple[Expr, Poly, Poly]]:
    """Each product that is one: its line, numerator and denominator."""
    lines = [x for x in sorted(expr.atoms(Add), key=str) if x.diff(u) in (1, -1)]
    found = {}
    for product in expr.atoms(Mul):
        for line in lines:
            form = product.xreplace({line: _W})
            if not form.has(u) and form.is_rational_function(_W):
                top, bottom = (Poly(part, _W) for part in form.as_numer_denom())
                if bottom.degree() > 1 and bottom.LC().is_Number:
                    found[product] = line, top, bottom
    return found
