"""The order in which a statistician writes terms and factors: 1 + λ², λ − Δ, n − 2, (a − 1)Z, cΦ(Δ)."""

from enum import IntEnum
from functools import lru_cache
from math import prod
from typing import NamedTuple

from sympy import Add, Basic, Expr, Function, Integral, Mul, Pow, Rational, S, Symbol, default_sort_key
from sympy.core.function import Application

from derive.core.nodes import Element, Norm, Operator, Total, Trace, Transposed


class Role(IntEnum):
    """What a factor is, in the order in which factors are written."""

    CONSTANT = 0
    TUNING = 1
    COUNT = 2
    UNKNOWN = 3
    DATA = 4
    SIGN = 5
    FUNCTION = 6
    CDF = 7
    DENSITY = 8
    INDICATOR = 9
    OPERATOR = 10


_ROLE_OF_NAME = {
    **dict.fromkeys(("n", "p", "nu"), Role.COUNT),
    **dict.fromkeys(("Delta", "sigma", "theta", "beta", "beta_0", "beta_1", "mu_3", "mu_4"), Role.UNKNOWN),
    **dict.fromkeys(("s", "Z", "u", "Xbar", "Ybar", "b_0", "b_1", "S_XX", "S_XY", "S_YY", "RSS"), Role.DATA),
}
_ROLE_OF_FUNCTION = {
    "Abs": Role.DATA, "log": Role.DATA, "sign": Role.SIGN, "Phi": Role.CDF, "phi": Role.DENSITY,
    "ind": Role.INDICATOR,
}  # fmt: skip
_IDENTITIES = ("I", "I_n", "I_p")
_FIRST_IN_A_SUM = ("Z", "u", "y", "Y", "Ybar", *_IDENTITIES)


@lru_cache(maxsize=4096)
def role(expr: Basic) -> Role:
    """The latest role of anything in the expression."""
    if isinstance(expr, Symbol):
        return _ROLE_OF_NAME.get(expr.name, Role.TUNING) if expr.is_commutative else Role.DATA
    if isinstance(expr, Element | Norm | Transposed):
        return Role.DATA
    if isinstance(expr, Operator | Total | Trace | Integral):
        return Role.OPERATOR
    inner = max(map(role, expr.args), default=Role.CONSTANT)
    if not isinstance(expr, Application):
        return inner
    name = type(expr).__name__
    if name in ("Abs", "log"):
        return inner
    return max(
        inner, _ROLE_OF_FUNCTION.get(name, Role.CDF if name.endswith(("cdf", "sf")) else Role.FUNCTION)
    )


def is_negative(term: Basic) -> bool:
    """Whether the term is written with a minus sign in front."""
    return (
        sum(bool(factor.is_Number and factor.is_extended_negative) for factor in flat_factors(term)) % 2 == 1
    )


def flat_factors(term: Basic) -> list[Basic]:
    return [part for factor in term.args for part in flat_factors(factor)] if term.is_Mul else [term]


def terms(total: Add) -> list[Expr]:
    """Simple terms first, and no minus sign in front where that can be helped."""
    if Add(*total.args).args != total.args:
        return list(total.args)  # an unevaluated sum was put in its order on purpose
    constant_last = role(total) in (Role.COUNT, Role.DATA) and all(t.is_Atom for t in total.args)
    ordered = sorted(total.args, key=lambda term: _term_key(term, constant_last))
    leader = next((term for term in ordered if not is_negative(term)), ordered[0])
    if len(ordered) == 2 or role(ordered[0]) <= Role.DATA or role(leader) == role(ordered[0]):
        ordered.insert(0, ordered.pop(ordered.index(leader)))
    return ordered


def _term_key(term: Expr, constant_last: bool) -> tuple:
    kind, factors = role(term), flat_factors(term)
    if kind > Role.DATA:
        calls = [default_sort_key(call) for call in sorted(term.atoms(Function), key=default_sort_key)]
        return (
            2,
            kind,
            _degree(term) * any(f.is_Add and role(f) > Role.DATA for f in factors),
            is_negative(term),
            calls,
            default_sort_key(term),
        )
    if kind == Role.CONSTANT:
        return (1 if constant_last or is_negative(term) else -2, not term.is_Rational, default_sort_key(term))
    names = [getattr(factor, "name", "") for factor in factors]
    if len(factors) > 1 and names[-1] in _IDENTITIES:
        return (0, Role.OPERATOR)
    leads = any(name in _FIRST_IN_A_SUM for name in names) or names == ["S_XX"]
    if leads and _degree(term) >= 1 and (term.is_commutative or len(factors) == 1):
        return (-1, not isinstance(factors[-1], Element), _degree(term), default_sort_key(term))
    place = -1 if kind == Role.COUNT else kind if term.is_commutative else 0
    return (0, place, _degree(term), default_sort_key(term.as_coeff_Mul()[1]))


def _degree(expr: Basic) -> float:
    if expr.is_Add:
        return max(map(_degree, expr.args))
    if expr.is_Mul:
        return sum(map(_degree, expr.args))
    if expr.is_Pow and expr.exp.is_Rational:
        return _degree(expr.base) * abs(float(expr.exp))
    return 0 if role(expr) == Role.CONSTANT else 1


class Quotient(NamedTuple):
    """A product without its sign. Vectors and matrices keep their order, and stay out of the fraction."""

    above: list[Expr]
    below: list[Expr]
    arrays: list[Expr]


def quotient(product: Expr) -> Quotient:
    factors = [abs(factor) if factor.is_Number else factor for factor in flat_factors(product)]
    above, below = [], []
    for factor in _with_one_root([factor for factor in factors if factor.is_commutative]):
        if factor.is_Rational:
            above.append(S(factor.p))
            below.append(S(factor.q))
        elif factor.is_Pow and factor.exp.is_Rational and factor.exp < 0:
            below.append(factor.base if factor.exp == -1 else Pow(factor.base, -factor.exp, evaluate=False))
        else:
            above.append(factor)
    return Quotient(_in_order(above), _in_order(below), [f for f in factors if not f.is_commutative])


def _in_order(factors: list[Expr]) -> list[Expr]:
    def key(factor: Expr) -> tuple:
        base = factor.base if factor.is_Pow else factor
        return (
            not factor.is_Number,
            role(factor),
            base.is_Add,
            getattr(base, "name", "") != "s",
            default_sort_key(base),
        )

    return sorted((factor for factor in factors if factor is not S.One), key=key)


def _with_one_root(factors: list[Expr]) -> list[Expr]:
    """SymPy holds √(2/π) as √2/√π, and 1/√(2π) as √2/(2√π). Put such roots together again."""
    roots = [f for f in factors if f.is_Pow and f.exp in (S.Half, -S.Half) and f.is_number and f.is_positive]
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
