"""Deciding that a formula vanishes, by bringing it to polynomial coefficients on a basis of functions."""

from functools import lru_cache, partial

from sympy import Add, Dummy, Expr, Integral, Lt, S, Sum, Symbol, exp, gamma, pi, sin

from derive.algebra.calculus.convergence import is_divergent
from derive.algebra.calculus.multiplying import terms_of
from derive.algebra.calculus.ranges import including_ends
from derive.algebra.pieces.cutting import HALF_LINE, cut
from derive.algebra.polynomials.fractions import as_fraction, as_reduced_fractions, coefficients
from derive.algebra.polynomials.tidy import shortest, tidy_in
from derive.algebra.scalars.bases import in_basis, is_backward
from derive.algebra.scalars.whole import with_whole
from derive.algebra.signs.cases import KINKS, by_cases, equalities, has_sign, smooth
from derive.algebra.signs.spans import Span, between
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.functions import NOT_FINITE, Phi, ind, phi
from derive.core.integral import outermost
from derive.core.scope import Scope

_NOTHING_ASSUMED = Scope()


@lru_cache(maxsize=1024)
def normal_form(expr: Expr, scope: Scope = _NOTHING_ASSUMED) -> Expr:
    """0 if the formula can be shown to vanish wherever it has a value in the scope, and else a tidy form.

    >>> from sympy.abc import x
    >>> normal_form(Phi(x) + Phi(-x) - 1 + phi(x) - phi(-x))
    0
    """
    if expr.is_Number:
        return expr
    if vanishes(expr, scope):
        return S.Zero
    reflected = expr.replace(Phi, lambda x: 1 - Phi(-x) if is_backward(x) else Phi(x))
    reflected = reflected.replace(phi, lambda x: phi(-x if is_backward(x) else x))
    return shortest([tidy_in(expr, scope.setting), tidy_in(reflected, scope.setting), expr])


def vanishes(expr: Expr, scope: Scope) -> bool:
    try:
        return bool(by_cases(partial(_require_zero, expr), scope.about(expr)))
    except (_NotZero, LimitExceeded, Unsupported):
        return False


class _NotZero(Exception):
    """In one case the formula could not be shown to vanish, which settles the matter."""


def _require_zero(expr: Expr, scope: Scope) -> bool:
    oracle = partial(has_sign, scope=scope)
    fixed = equalities(scope)
    expr = smooth(expr, oracle).subs(fixed)
    if expr.has(*NOT_FINITE) and not expr.has(Integral, Sum):
        raise _NotZero
    if _is_zero(expr):
        return True
    if expr.has(gamma):  # the reflection formula
        expr = expr.replace(sin, lambda x: pi / (gamma(x / pi) * gamma(1 - x / pi)) if x.has(pi) else sin(x))
    if expr.has(Sum):
        expr = _with_series_joined(expr, scope)
    expr = in_basis(expr, scope)
    if expr.has(*KINKS):  # a root of a square has become a bar
        expr = in_basis(smooth(expr, oracle).subs(fixed), scope)
    if not (_is_zero(expr) or (expr.has(Integral) and _integrals_cancel(expr, scope))):
        raise _NotZero
    return True


def _is_zero(expr: Expr) -> bool:
    """Products of exponentials are the same when their exponents add up to the same."""
    try:
        fraction = as_fraction(expr)
    except ZeroDivisionError:
        raise _NotZero from None
    field = fraction.field
    positions = [i for i, atom in enumerate(field.symbols) if isinstance(atom, exp) or atom is S.Exp1]
    if not fraction or not positions:
        return not fraction
    exponents = as_reduced_fractions([field.symbols[i].as_base_exp()[1] for i in positions])
    groups: dict = {}
    for powers, coefficient in coefficients(field(fraction.numer), positions).items():
        exponent = sum(power * x for power, x in zip(powers, exponents, strict=True))
        groups[exponent] = groups.get(exponent, field.zero) + coefficient
    return not any(groups.values())


def _with_series_joined(expr: Expr, scope: Scope) -> Expr:
    """Without the sums over one range whose terms cancel, whatever their indices are called."""
    k, rest = Symbol("#k"), []
    ranges: dict[tuple[Expr, ...], list[tuple[Expr, Expr]]] = {}
    for part in terms_of(expr, lambda x: x.has(Sum)):
        factor, series = part.as_independent(Sum, as_Add=False)
        if isinstance(series, Sum):
            term, (index, *ends) = outermost(series)
            ranges.setdefault(tuple(ends), []).append((part, factor * term.xreplace({index: k})))
        else:
            rest.append(part)
    for (low, high), pairs in ranges.items():
        parts, terms = zip(*pairs, strict=True)
        if not vanishes(Add(*terms), including_ends(Span(k, low, high), with_whole(scope, k))):
            rest += parts
    return Add(*rest)


def _integrals_cancel(expr: Expr, scope: Scope) -> bool:
    """Lay all the integrands on one line, fold it at 0, and see whether anything is left."""
    fraction = as_fraction(expr)
    atoms = fraction.field.symbols
    if any(is_divergent(atom, scope) for atom in atoms if isinstance(atom, Integral)):
        return False
    positions = [i for i, atom in enumerate(atoms) if isinstance(atom, Integral)]
    u, line, parts = Dummy("u"), S.Zero, {}
    for powers, coefficient in coefficients(fraction.field(fraction.numer), positions).items():
        if sum(powers) == 1:
            integrand, (variable, low, high) = outermost(atoms[positions[powers.index(1)]])
            part = Dummy()  # cutting the line needs only the ends
            parts[part] = coefficient.as_expr() * integrand.xreplace({variable: u})
            line += part * (_beyond(low, u) - _beyond(high, u))
        elif not _is_zero(coefficient.as_expr()):
            return False
    mirror = {part: Dummy() for part in parts}
    parts |= {mirror[part]: integrand.xreplace({u: -u}) for part, integrand in parts.items()}
    folded = cut(line + line.xreplace({u: -u, **mirror}), u, scope, HALF_LINE)
    return all(
        vanishes(formula.xreplace(parts), scope.assuming(*between(u, low, high)))
        for low, high, formula in folded.intervals()
    )


def _beyond(end: Expr, u: Symbol) -> Expr:
    return S(int(end is S.NegativeInfinity)) if end.is_infinite else ind(Lt(end, u, evaluate=False))
