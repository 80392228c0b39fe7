"""Expressions as ratios of polynomials, in which everything that is not arithmetic is one more variable."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb

from sympy import ZZ, Expr, Mul, Pow, Rational, S, Symbol, default_sort_key
from sympy.polys.fields import FracElement, FracField
from sympy.polys.polyerrors import HeuristicGCDFailed
from sympy.polys.rings import PolyElement

from derive.core.errors import Unsupported
from derive.core.limits import DEGREE, TERMS
from derive.core.work import spend


def _root_and_power(expr: Expr) -> tuple[Expr, int, int]:
    """b^(7/2) is the root b^(1/2), with three whole powers of b and one of the root."""
    whole, rest = divmod(expr.exp.p, expr.exp.q)
    return Pow(expr.base, Rational(1, expr.exp.q)), whole, rest


def variables(exprs: Iterable[Expr]) -> list[Expr]:
    return sorted(frozenset().union(*map(_variables_of, exprs)), key=_sort_key)


@lru_cache(maxsize=20_000)
def _variables_of(expr: Expr) -> frozenset[Expr]:
    if expr.is_Add or expr.is_Mul:
        return frozenset().union(*map(_variables_of, expr.args))
    if expr.is_Pow and expr.exp.is_Rational:
        return _variables_of(expr.base) | (set() if expr.exp.is_Integer else {_root_and_power(expr)[0]})
    return frozenset(() if expr.is_Rational else (expr,))


_sort_key = lru_cache(maxsize=20_000)(default_sort_key)


@lru_cache(maxsize=1024)
def _field(generators: tuple[Expr, ...]) -> FracField:
    return FracField(generators, ZZ)


def _power(base: FracElement, exponent: int) -> FracElement:
    terms = max(len(base.numer), len(base.denom))
    if terms > 1:
        DEGREE.check(abs(exponent) / 2)
        degrees = [max(pair) for pair in zip(base.numer.degrees(), base.denom.degrees(), strict=True)]
        dense = 1
        for degree in degrees:
            dense *= degree * abs(exponent) + 1
        TERMS.check(min(dense, comb(abs(exponent) + terms - 1, terms - 1)))
    return base**exponent if exponent >= 0 else (1 / base) ** -exponent


def as_fractions(exprs: Sequence[Expr]) -> list[FracElement]:
    """The expressions in one field. It does not know that sqrt(q)^2 is q; `as_fraction` does."""
    field = _field(tuple(variables(exprs)))
    known = dict(zip(field.symbols, field.gens, strict=True))

    def convert(expr: Expr) -> FracElement:
        if expr not in known:
            spend(120)
            known[expr] = build(expr)
        return known[expr]

    def build(expr: Expr) -> FracElement:
        if expr.is_Rational:
            return field.raw_new(field.ring(expr.p), field.ring(expr.q))
        if expr.is_Add:
            return total(map(convert, expr.args), field)
        if expr.is_Mul:
            numerator = denominator = field.ring.one
            for factor in map(convert, expr.args):
                numerator, denominator = numerator * factor.numer, denominator * factor.denom
                TERMS.check(len(numerator))
            return ratio(numerator, denominator, field)
        if expr.exp.is_Integer:
            return _power(convert(expr.base), int(expr.exp))
        root, whole, rest = _root_and_power(expr)
        return known[root] ** rest * _power(convert(expr.base), whole)

    return [convert(expr) for expr in exprs]


def ratio(numerator: PolyElement, denominator: PolyElement, field: FracField) -> FracElement:
    if denominator == 1:
        return field.raw_new(numerator, denominator)
    try:
        return field.new(numerator, denominator)
    except HeuristicGCDFailed:  # SymPy's other method may take hours
        raise Unsupported("the formula is too intricate for its common factors to be found") from None


def total(terms: Iterable[FracElement], field: FracField) -> FracElement:
    """A sum that goes over one denominator first, and looks for factors to cancel only then."""
    over: dict = {}
    for term in terms:
        over[term.denom] = over.get(term.denom, field.ring.zero) + term.numer
    common = field.ring.one
    for denominator in sorted(over, key=len, reverse=True):
        common = denominator if common == 1 else common * common.cofactors(denominator)[2]
    numerators = (part if below == common else part * common.exquo(below) for below, part in over.items())
    return ratio(sum(numerators, field.ring.zero), common, field)


def _has_reducible_roots(fraction: FracElement) -> bool:
    roots = [(i, g) for i, g in enumerate(fraction.field.symbols) if g.is_Pow and g.exp.is_Rational]
    return any(
        any(monomial[i] >= root.exp.q for i, root in roots)
        or sum(bool(monomial[i]) for i, root in roots if root.base.is_Rational) > 1
        for monomial in fraction.numer
    )


@lru_cache(maxsize=4096)
def as_fraction(expr: Expr) -> FracElement:
    (fraction,) = as_fractions([expr])
    for _ in range(3):  # SymPy reduces powers of roots on the way back; nested roots take a round each
        if not _has_reducible_roots(fraction):
            break
        (fraction,) = as_fractions([fraction.as_expr()])
    return fraction


def as_reduced_fractions(exprs: Sequence[Expr]) -> list[FracElement]:
    fractions = as_fractions(exprs)
    if any(map(_has_reducible_roots, fractions)):
        return as_fractions([as_fraction(expr).as_expr() for expr in exprs])
    return fractions


def coefficients(fraction: FracElement, positions: Sequence[int]) -> dict[tuple[int, ...], FracElement]:
    """The numerator's coefficients of each monomial in the variables at `positions`, over the denominator."""
    groups: dict[tuple[int, ...], dict] = {}
    for monomial, number in fraction.numer.items():
        rest = tuple(0 if i in positions else power for i, power in enumerate(monomial))
        groups.setdefault(tuple(monomial[i] for i in positions), {})[rest] = number
    field = fraction.field
    return {key: ratio(field.ring.from_dict(terms), fraction.denom, field) for key, terms in groups.items()}


def polynomial_in(expr: Expr, variable: Expr) -> list[Expr] | None:
    """The coefficients from the constant up, or None if this is no polynomial in the variable."""
    if not expr.has(variable):
        return [expr]
    if expr == variable:
        return [S.Zero, S.One]
    fraction = as_fraction(expr)
    holders = [i for i, g in enumerate(fraction.field.symbols) if g.has(variable)]
    used = [i for i in holders if fraction.numer.degree(i) > 0]
    if any(fraction.denom.degree(i) for i in holders) or any(
        fraction.field.symbols[i] != variable for i in used
    ):
        return None
    if not used:
        return [fraction.as_expr()]
    by_power = coefficients(fraction, used)
    DEGREE.check(max(by_power)[0] / 2)
    return [by_power.get((k,), fraction.field.zero).as_expr() for k in range(max(by_power)[0] + 1)]


def monomials(fraction: FracElement, positions: Sequence[int]) -> list[tuple[Expr, FracElement]] | None:
    """Each monomial in the variables at `positions` with its coefficient, unless a sum of them divides."""
    field = fraction.field
    below = coefficients(field(fraction.denom), positions)
    if len(below) > 1:
        return None
    ((lowered, divisor),) = below.items()
    return [
        (
            Mul(*(field.symbols[i] ** (a - b) for i, a, b in zip(positions, powers, lowered, strict=True))),
            part,
        )
        for powers, part in coefficients(field.raw_new(fraction.numer, divisor.numer), positions).items()
    ]


def terms_in(expr: Expr, variable: Symbol) -> dict[Expr, Expr] | None:
    """The coefficient of each product of the parts that hold the variable, unless a sum of them divides."""
    fraction = as_fraction(expr)
    found = monomials(fraction, [i for i, atom in enumerate(fraction.field.symbols) if atom.has(variable)])
    if found is None:
        return None
    terms: dict[Expr, Expr] = {}
    for monomial, coefficient in found:
        constant, product = monomial.as_independent(variable, as_Add=False)
        terms[product] = terms.get(product, S.Zero) + constant * coefficient.as_expr()
    return terms
