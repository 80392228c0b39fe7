"""A formula as a sum of coefficient * exp(exponent) * part, where a part is a cdf or something small."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from sympy import Add, Expr, Function, Mul, S, Symbol, erf, erfc, exp, expand_mul, sqrt, tanh

from derive.codegen import distributions
from derive.core.functions import Phi, phi
from derive.core.noncentral import Tail

_HIGHEST_POWER = 4


class Shape(NamedTuple):
    """exp(exponent) times the product of `parts`. Several parts are whole sums, left unexpanded."""

    exponent: Expr = S.Zero
    parts: tuple[Expr, ...] = ()


Terms = dict[Shape, Expr]


class logistic(Function):
    """1/(1 + exp(-x)): the cdf inside tanh."""


class Bounded(Function):
    """Marks a value that has a finite limit far out, but need not vanish there."""


CDFS = (Phi, logistic, Tail)
SMALL = (phi, *distributions.DENSITIES)


def position(cdf: Expr) -> Expr:
    return distributions.position(cdf) if isinstance(cdf, Tail) else cdf.args[0]


def _upright(argument: Expr) -> tuple[Expr, bool]:
    """One spelling for t and -t, so that they share their work, and whether this is its negative."""
    argument = expand_mul(argument) if not argument.is_Atom else argument
    flipped = argument.could_extract_minus_sign()
    return (-argument if flipped else argument), flipped


def _cdf(kind: type, argument: Expr, scale: int = 1, shift: int = 0) -> Terms:
    argument, flipped = _upright(argument)
    return {
        Shape(): S(shift + scale * flipped),
        Shape(parts=(kind(argument),)): S(-scale if flipped else scale),
    }


@lru_cache(maxsize=4096)
def terms(expr: Expr, variable: Symbol) -> Terms:
    """The terms of `expr`. What does not depend on the variable stays in the coefficients."""
    found = _terms(expr, variable) if expr.has_free(variable) else None
    if found is None or set(found) <= {Shape()}:
        return {Shape(): expr}
    return {shape: coefficient for shape, coefficient in found.items() if coefficient != 0}


def _terms(expr: Expr, variable: Symbol) -> Terms | None:
    match expr:
        case Add():
            return _sum(item for term in expr.args for item in terms(term, variable).items())
        case Mul():
            return _product(expr.args, variable)
        case exp():
            return {Shape(expr.args[0]): S.One}
        case Phi():
            return _cdf(Phi, expr.args[0])
        case erf():
            return _cdf(Phi, sqrt(2) * expr.args[0], 2, -1)
        case erfc():
            return _cdf(Phi, -sqrt(2) * expr.args[0], 2)
        case tanh():
            return _cdf(logistic, 2 * expr.args[0], 2, -1)
        case Tail():
            cdf = Shape(parts=(expr.relative("cdf")(*expr.args),))
            return {Shape(): S(1 - expr.side) / 2, cdf: S(expr.side)}
        case phi():
            return {Shape(parts=(phi(_upright(expr.args[0])[0]),)): S.One}
    if isinstance(expr, (*distributions.DENSITIES, Bounded)):
        return {Shape(parts=(expr,)): S.One}
    if isinstance(expr, distributions.MOMENTS):
        decay, scaled = distributions.moment(expr)
        return {Shape(parts=(Bounded(scaled),)): decay}
    if expr.is_Pow and expr.exp.is_Integer and 1 < expr.exp <= _HIGHEST_POWER:
        return _product((expr.base,) * expr.exp, variable)
    return None


def _sum(items: Iterator[tuple[Shape, Expr]]) -> Terms:
    grouped = defaultdict(list)
    for shape, coefficient in items:
        grouped[shape].append(coefficient)
    return {shape: Add(*coefficients) for shape, coefficients in grouped.items()}


def _product(factors: tuple[Expr, ...], variable: Symbol) -> Terms:
    """One sum is multiplied out. A product of several would have too many terms, and is kept whole."""
    coefficient, exponent, sums = S.One, S.Zero, []
    for factor in factors:
        (shape, scale), *others = terms(factor, variable).items() or [(Shape(), S.Zero)]
        if others:
            sums.append(factor)
        else:
            sums += shape.parts
            coefficient, exponent = coefficient * scale, exponent + shape.exponent
    if len(sums) == 2 and all(part.has(*distributions.MOMENTS) for part in sums):
        # Moments decay slowly, so the limit of their product needs the coefficient of each term.
        pairs = product(*(terms(part, variable).items() for part in sums))
        return _sum(
            (Shape(exponent + a.exponent + b.exponent, a.parts + b.parts), coefficient * x * y)
            for (a, x), (b, y) in pairs
        )
    if len(sums) != 1:
        return {Shape(exponent, tuple(sums)): coefficient}
    inner = terms(sums[0], variable).items()
    return {Shape(exponent + shape.exponent, shape.parts): coefficient * scale for shape, scale in inner}


def skeleton(expr_terms: Terms, variable: Symbol) -> Expr:
    """What is left without the small parts: a polynomial in the cdfs."""
    return Add(
        *(
            coefficient * Mul(*(_bone(part, shape, variable) for part in shape.parts))
            for shape, coefficient in expr_terms.items()
            if shape.exponent == 0
        )
    )


def _bone(part: Expr, shape: Shape, variable: Symbol) -> Expr:
    if len(shape.parts) > 1:
        return skeleton(terms(part, variable), variable)
    return flag(part) if isinstance(part, CDFS) else S.Zero


@lru_cache(maxsize=4096)
def flag(cdf: Expr) -> Symbol:
    """Stands for the cdf rounded to 0 or 1."""
    return Symbol(f"[{cdf}]")


def cdfs(expr_terms: Terms, variable: Symbol) -> Iterator[Expr]:
    """The cdfs that the skeleton may hold."""
    for shape in expr_terms:
        if shape.exponent == 0 and len(shape.parts) > 1:
            for part in shape.parts:
                yield from cdfs(terms(part, variable), variable)
        elif shape.exponent == 0:
            yield from (part for part in shape.parts if isinstance(part, CDFS))
