"""The parts of a formula that are smooth in a location, written for a whole block of its values."""

from itertools import permutations

from sympy import (
    EXRAW,
    Add,
    Basic,
    Dummy,
    Expr,
    Integral,
    Mul,
    Piecewise,
    Poly,
    S,
    Symbol,
    exp,
    expand,
    sqrt,
)

from derive.core.functions import Phi, phi
from derive.core.integral import Quadrature, outermost, steadied
from derive.core.noncentral import Mixture, nct_pdf
from derive.evaluation.arrays.balls import within
from derive.evaluation.arrays.cutting import gap
from derive.evaluation.arrays.mixtures import Mixed
from derive.evaluation.arrays.weights import CENTRE, OFFSET, kernel

# A bell or a step that is steeper than this could hide between the points of a block.
_STEEPEST = 4
_Z, _SQUARE = Dummy("z"), (CENTRE + OFFSET) ** 2


class _Rough(Exception):
    """The part may have a corner, a pole or a narrow feature."""


def units(expr: Expr, location: Symbol) -> list[Expr]:
    """Each a for which a times the location may be the mean of Z, as theta/sigma is."""
    means = [law.args[-1] for law in expr.atoms(nct_pdf)]
    means += [location * sqrt(law.args[-1] / location**2) for law in expr.atoms(Mixture)]
    for integral in expr.atoms(Integral):
        means += [part for part in integral.function.atoms(Add) if integral.variables[0] in part.args]
    slopes = {mean.diff(location) for mean in means if mean.is_polynomial(location)}
    found = {a for a in slopes if a != 0 and a.free_symbols <= expr.free_symbols - {location}}
    return sorted(found | {S.One}, key=lambda a: (a.is_Number, a != 1, str(a)))


def along_blocks(expr: Expr, location: Symbol) -> dict[Expr, Expr]:
    """The largest smooth parts with an integral or a mixture, each in the centre and offset of a block."""
    if not any(location in part.free_symbols for part in expr.atoms(Integral, Mixed)):
        return {}
    try:
        return {expr: _smooth(expr.subs(location, CENTRE + OFFSET))}
    except _Rough:
        parts = () if isinstance(expr, Integral | Mixed) else expr.args
        return {part: form for inner in parts for part, form in along_blocks(inner, location).items()}


def _smooth(expr: Basic) -> Expr:
    """Polynomials, bells and steps in the offset, and integrals of those."""
    if OFFSET not in expr.free_symbols or expr == OFFSET:
        return expr
    if expr.is_Add:
        return _with_tails_joined(Add(*map(_smooth, expr.args)))
    if expr.is_Mul:
        return Mul(*map(_smooth, expr.args))
    if expr.is_Pow and expr.exp.is_Integer and expr.exp > 0:
        return _smooth(expr.base) ** expr.exp
    if isinstance(expr, Phi | phi | exp) and expr.args[0].is_polynomial(OFFSET):
        return _bell_or_step(expr)
    if isinstance(expr, Mixed) and [x for x in expr.args if x.has(OFFSET)] == [expr.args[0]] == [_SQUARE]:
        return expr  # it is a mean over a normal vector
    if isinstance(expr, Integral):
        return _integral(expr)
    if isinstance(expr, Piecewise) and not any(when.has(OFFSET) for _, when in expr.args):
        return Piecewise(*((_smooth(value), when) for value, when in expr.args), evaluate=False)
    raise _Rough


def _with_tails_joined(total: Expr) -> Expr:
    """The means of one function below a and above b, as one integral with a gap."""
    means = [x for x in Add.make_args(total) if isinstance(x, Integral) and kernel(_Z) in x.function.args]
    for lower, upper in permutations((x for x in means if len(x.limits) == 1), 2):
        (_, start, left), (_, right, stop) = lower.limits[0], upper.limits[0]
        is_line = (start, stop) == (-S.Infinity, S.Infinity) and not (left.is_infinite or right.is_infinite)
        if is_line and lower.function == upper.function:
            return (
                total - lower - upper + Quadrature(lower.function * gap(_Z, left, right), (_Z, start, stop))
            )
    return total


def _bell_or_step(expr: Expr) -> Expr:
    """It has no value where it is too steep."""
    top, *rest = Poly(expr.args[0], OFFSET, domain=EXRAW).all_coeffs()
    if len(rest) > 1 + isinstance(expr, exp):
        raise _Rough
    if top.is_Number and abs(top) > _STEEPEST:
        raise _Rough
    return expr if top.is_Number else expr * within(top / _STEEPEST)


def _integral(integral: Integral) -> Expr:
    integrand, (x, *ends) = outermost(integral)
    if len(ends) != 2:
        raise _Rough
    for density in Mul.make_args(integrand):
        if isinstance(density, phi) and (side := density.args[0].diff(x)) in (1, -1):
            # In z the density is about the location, and the rule does not move with it.
            z = Dummy("z") if integrand.has(Integral) else _Z
            shift = expand(CENTRE + OFFSET + side * density.args[0] - x)
            rule = steadied((integrand / density).subs(x, z - shift), OFFSET)
            moved = [end if end.is_infinite else expand(end + shift, deep=False) for end in ends]
            if _is_polynomial(rule) and not any(end.has(OFFSET) for end in moved):
                return Quadrature(rule * kernel(z), (z, *moved))
    if any(end.has(OFFSET) for end in ends):
        raise _Rough
    return Quadrature(_smooth(integrand), (x, *ends))


def _is_polynomial(expr: Basic) -> bool:
    if not expr.has(OFFSET) or expr == OFFSET:
        return True
    if expr.is_Pow and expr.exp.is_Integer and expr.exp > 0:
        return _is_polynomial(expr.base)
    return isinstance(expr, Add | Mul) and all(map(_is_polynomial, expr.args))
