"""The order in which a statistician writes terms and factors: 1 + λ², λ − Δ, n − 2, (a − 1)Z, cΦ(Δ)."""

from itertools import pairwise
from math import prod
from typing import NamedTuple

from sympy import Add, Basic, Expr, Integer, Integral, Mul, Pow, Rational, S, cacheit

from derive.core.arrays import is_identity
from derive.core.nodes import Element
from derive.render.decimals import as_decimal, in_decimals
from derive.render.roles import Letters, Role, role


def is_negative(term: Basic) -> bool:
    """Whether the term is written with a minus sign in front."""
    return sum(map(_is_below_zero, flat_factors(term))) % 2 == 1


def _is_below_zero(factor: Basic) -> bool:
    return factor.p < 0 if factor.is_Rational else bool(factor.is_Number and factor.is_extended_negative)


def flat_factors(term: Basic) -> list[Basic]:
    return [part for factor in term.args for part in flat_factors(factor)] if term.is_Mul else [term]


@cacheit
def alphabetical(expr: Basic, letters: Letters) -> tuple:
    """Settles ties by names, unknowns first, and then by numbers. SymPy's key evaluates numbers, slowly."""
    if expr.is_Rational:
        return ((0, "", (), expr.p / expr.q if abs(expr.p) < 1e300 else 0),)
    if expr.is_Mul:
        arrays = [alphabetical(x, letters) for x in expr.args if not x.is_commutative]
        names = sorted(alphabetical(x, letters) for x in expr.args if x.is_commutative and not x.is_Number)
        return sum((*names, *arrays, *(alphabetical(x, letters) for x in expr.args if x.is_Number)), ())
    if expr.is_Pow:
        return alphabetical(expr.base, letters) + alphabetical(expr.exp, letters)
    if not expr.args:
        name = getattr(expr, "name", None) or str(expr)
        return ((1 if name in letters.unknowns else 2, name, (), 0),)
    parts = [alphabetical(part, letters) for part in expr.args]
    return ((3, type(expr).__name__, tuple(sorted(parts) if expr.is_Add else parts), 0),)


@cacheit
def terms(total: Add, letters: Letters) -> tuple[Expr, ...]:
    """Simple terms first, and no minus sign in front where that can be helped."""
    symbolic = total.args[total.args[0].is_Number :]
    if any(b.is_Number or b.is_Add or a.compare(b) > 0 for a, b in pairwise(symbolic)) or symbolic[0].is_Add:
        return total.args  # not SymPy's order: an unevaluated sum was put in its order on purpose
    plain = all(term.as_coeff_Mul()[1].is_Atom for term in total.args)
    constant_last = plain and role(total, letters) in (Role.COUNT, Role.DATA)
    ordered = sorted(
        total.args, key=lambda term: (_place(term, constant_last, letters), alphabetical(term, letters))
    )
    leader = next((term for term in ordered if not is_negative(term)), ordered[0])
    if (
        len(ordered) == 2
        or role(ordered[0], letters) <= Role.DATA
        or role(leader, letters) == role(ordered[0], letters)
    ):
        ordered.insert(0, ordered.pop(ordered.index(leader)))
    return tuple(ordered)


def _place(term: Expr, constant_last: bool, letters: Letters) -> tuple:
    """Positive constants, the data, the parameters by degree, negative constants, then the functions."""
    kind, factors = role(term, letters), flat_factors(term)
    if kind > Role.DATA:
        if (
            isinstance(term, Integral) and len(term.limits[-1]) == 3
        ):  # the pieces of a rule, from left to right
            return (2, kind, (term.limits[-1][2] is S.Infinity) - (term.limits[-1][1] is S.NegativeInfinity))
        heavy = [factor for factor in factors if role(factor, letters) == kind]
        return (
            2,
            kind,
            heavy[0].is_Add * _degree(term, letters),
            is_negative(term),
            alphabetical(heavy[0], letters),
        )
    if kind == Role.CONSTANT:
        return (1 if constant_last or is_negative(term) else -2, not term.is_Rational)
    names = [getattr(factor, "name", "") for factor in factors]
    if letters.errors.intersection(names) or (len(factors) > 1 and is_identity(factors[-1])):
        return (0, Role.OPERATOR)
    leads = letters.leading.intersection(names) or letters.squares >= set(names) or is_identity(factors[-1])
    if leads and (term.is_commutative or len(factors) == 1):
        return (-1, not isinstance(factors[-1], Element), _degree(term, letters))
    if any(factor.as_base_exp()[0].is_Add for factor in factors if factor.is_commutative):
        return (1, 2, kind, _degree(term, letters))
    if letters.scales.intersection(names):  # a threshold such as lam*s stands where lam would
        kind = max(
            role(factor, letters)
            for factor in (S.One, *factors)
            if getattr(factor, "name", "") not in letters.scales
        )
    return (0, -1 if kind == Role.COUNT else kind if term.is_commutative else 0, _degree(term, letters))


@cacheit
def _degree(expr: Basic, letters: Letters) -> float:
    if expr.is_Add:
        return max(_degree(term, letters) for term in expr.args)
    if expr.is_Mul:
        return sum(_degree(factor, letters) for factor in expr.args)
    if expr.is_Pow and expr.exp.is_Rational:
        return _degree(expr.base, letters) * abs(float(expr.exp))
    return 0 if role(expr, letters) == Role.CONSTANT else 1


class Quotient(NamedTuple):
    """A product without its sign. Vectors and matrices keep their order, and stay out of the fraction."""

    above: list[Expr]
    below: list[Expr]
    arrays: list[Expr]


def is_scalar(factor: Expr) -> bool:
    """A variable of argmin may be a vector, so it does not commute; but a vector has no reciprocal."""
    reciprocal = factor.is_Pow and factor.base.is_Symbol and _is_below_zero(factor.exp)
    return bool(factor.is_commutative or (reciprocal and factor.base.name.islower()))


@cacheit
def quotient(product: Expr, letters: Letters) -> Quotient:
    factors = [-factor if _is_below_zero(factor) else factor for factor in flat_factors(product)]
    factors = in_decimals(factors, letters.decimals)
    above, below = [], []
    for factor in _with_one_root([factor for factor in factors if is_scalar(factor)]):
        if factor.is_Rational and factor.q != 1 and not as_decimal(factor, letters.decimals):
            above.append(Integer(factor.p))
            below.append(Integer(factor.q))
        elif factor.is_Pow and ((factor.exp.is_Rational and factor.exp.p < 0) or (-factor.exp).is_Symbol):
            power = -factor.exp
            below.append(factor.base if power is S.One else Pow(factor.base, power, evaluate=False))
        else:
            above.append(factor)
    return Quotient(
        _in_order(above, letters), _in_order(below, letters), [f for f in factors if not is_scalar(f)]
    )


def _in_order(factors: list[Expr], letters: Letters) -> list[Expr]:
    def place(factor: Expr) -> tuple:
        base = factor.base if factor.is_Pow else factor
        name, late = getattr(base, "name", ""), base.is_Function and role(factor, letters) < Role.DATA
        kind = (
            max(role(factor, letters), Role.UNKNOWN)
            if late and not factor.is_number
            else role(factor, letters)
        )
        is_drawn = isinstance(base, Element) and name in letters.random
        is_error, is_scale = name in letters.errors, name in letters.scales
        return (
            not factor.is_Number,
            kind,
            is_error,
            late,
            base.is_Add,
            not is_scale,
            is_drawn,
            alphabetical(base, letters),
        )

    factors = [factor for factor in factors if factor is not S.One]
    return sorted(factors, key=place) if len(factors) > 1 else factors


def _with_one_root(factors: list[Expr]) -> list[Expr]:
    """SymPy holds √(2/π) as √2/√π, and 1/√(2π) as √2/(2√π). Put such roots together again."""
    roots = [f for f in factors if f.is_Pow and f.is_number and abs(f.exp) is S.Half and f.is_positive]
    if len(roots) < 2:
        return factors
    rest = [factor for factor in factors if factor not in roots]
    radicand = Mul(*(root**2 for root in roots))
    whole, coefficient = radicand.as_coeff_Mul()[0], prod((f for f in rest if f.is_Rational), start=S.One)
    if whole.is_Integer and coefficient.q % whole == 0 and role(radicand) == Role.CONSTANT:
        inverse = whole**2 / radicand
        if inverse.as_numer_denom()[1] == 1:
            others = [factor for factor in rest if not factor.is_Rational]
            return [coefficient * whole, Pow(inverse, Rational(-1, 2), evaluate=False), *others]
    return [*rest, Pow(radicand, S.Half, evaluate=False)]
