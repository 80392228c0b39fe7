"""The limit of a formula as a symbol grows without bound.

Normal and noncentral tails die faster than any power, so an algebraic formula in them has the limit that it
has without them. An inverse moment is a power with a bounded relative correction, which the limit must not
depend on. So is the mean of a rule about a far point. Any other formula is refused.
"""

from functools import lru_cache

import sympy
from sympy import Abs, Basic, Dummy, Expr, Max, Min, S, Symbol, exp, sign, tanh
from sympy.core.relational import Relational

from derive.core.errors import EvaluationError
from derive.core.functions import Phi, ind, phi
from derive.core.integral import outermost, steadied
from derive.core.noncentral import (
    Distribution,
    Tail,
    ncf_pdf,
    nct_pdf,
    ncx2_inverse_moment,
    ncx2_inverse_moment_above,
    ncx2_pdf,
)
from derive.evaluation.program import enclose
from derive.evaluation.straight_line import in_basic_terms
from numeric.precision import refined

_FAR = Dummy(positive=True)
_TAYLOR_TERMS = 3


class _NoLimit(Exception):
    pass


def limit(expr: Expr, symbol: Symbol, end: Expr) -> Expr:
    """`symbol` is the only free symbol, and `end` is oo or -oo."""
    try:
        return _algebraic_limit(_eventually(expr.xreplace({symbol: sign(end) * _FAR}), _FAR), _FAR)
    except _NoLimit:
        place = f"{symbol} goes to {'inf' if end > 0 else '-inf'}"
        raise EvaluationError(f"the limit as {place} cannot be found: give a large value instead") from None


def _algebraic_limit(expr: Expr, t: Symbol) -> Expr:
    if expr.has(S.NaN, S.ComplexInfinity):
        raise _NoLimit
    if not expr.free_symbols:
        return expr
    coefficient, order = _leading(expr, t)
    if coefficient == 0 or order < 0:
        return S.Zero
    return coefficient if order == 0 else _sign(coefficient) * S.Infinity


@lru_cache(maxsize=1024)
def _leading(expr: Expr, t: Symbol) -> tuple[Expr, Expr]:
    """c and k such that expr is asymptotic to c t^k."""
    top, bottom = (_leading_of_sum(part, t) for part in sympy.cancel(expr).as_numer_denom())
    return top[0] / bottom[0], top[1] - bottom[1]


def _leading_of_sum(expr: Expr, t: Symbol) -> tuple[Expr, Expr]:
    if expr.is_polynomial(t):  # the usual case, which needs no series
        polynomial = sympy.Poly(expr, t)
        coefficient, order = polynomial.LC(), -S(max(polynomial.degree(), 0))
    else:
        small = Dummy(positive=True)
        try:
            coefficient, order = expr.xreplace({t: 1 / small}).leadterm(small)
        except (ValueError, sympy.PoleError) as error:
            raise _NoLimit from error
    if coefficient.free_symbols or (coefficient != 0 and not _sign(coefficient)):
        raise _NoLimit
    return coefficient, -order


def _sign(constant: Expr) -> int:
    return refined(lambda bits: enclose(constant, bits), 2, most=4_000).sign()


def _eventual_sign(expr: Expr, t: Symbol) -> int:
    """The sign of an argument whose tails have been dropped. If nothing is left, they would have decided."""
    side = _sign(_leading(expr, t)[0])
    if not side:
        raise _NoLimit
    return side


def _eventually(expr: Basic, t: Symbol) -> Basic:
    """An algebraic function of t, and of bounded unknowns, that is within any power of 1/t of `expr`."""
    if expr == t or not expr.has(t):
        return expr
    if isinstance(expr, Relational):
        return expr.func(_eventual_sign(_eventually(expr.lhs - expr.rhs, t), t), 0)
    if isinstance(expr, sympy.Piecewise):
        return next((_eventually(value, t) for value, when in expr.args if _eventually(when, t)), S.NaN)
    if isinstance(expr, sympy.Integral):
        return _far_mean(expr, t)
    expr = in_basic_terms(expr)
    arguments = [_eventually(argument, t) for argument in expr.args]
    if isinstance(expr, sympy.Add | sympy.Mul | ind | sympy.logic.boolalg.BooleanFunction):
        return expr.func(*arguments)
    if expr.is_Pow and not expr.exp.has(t):
        if not expr.exp.is_Integer:
            _eventual_sign(arguments[0], t)
        return expr.func(*arguments)
    if isinstance(expr, Abs | sign):
        return _eventual_sign(arguments[0], t) * (arguments[0] if isinstance(expr, Abs) else S.One)
    if isinstance(expr, Max | Min):
        best, side = arguments[0], 1 if isinstance(expr, Max) else -1
        for other in arguments[1:]:
            best = other if _sign(_leading(other - best, t)[0]) == side else best
        return best
    *others, last = arguments
    if any(other.has(t) for other in others):
        raise _NoLimit
    if not last.has(t):
        return _unchanged(expr, arguments)
    end = _algebraic_limit(last, t)
    if isinstance(expr, ncx2_inverse_moment | ncx2_inverse_moment_above) and end is S.Infinity:
        enclose(expr.func(*others, 0), 60)  # raises if the moment does not exist
        return (1 + Dummy("bounded") / last) / last ** others[-2]
    return _far_value(expr, others, end)


def _far_mean(integral: sympy.Integral, t: Symbol) -> Expr:
    """Against phi(u), a polynomial in u whose coefficients and ends depend on y = t + a u alone.

    Any bounded range of y has only a normal tail. Beyond it the coefficients are their Taylor series about t.
    """
    integrand, (u, *ends) = outermost(integral)
    if phi(u) not in sympy.Mul.make_args(integrand) or integrand.has(sympy.Integral):
        raise _NoLimit
    lines = [*(integrand / phi(u)).atoms(sympy.Add), *(u - end for end in ends if not end.is_infinite)]
    slopes = {x.diff(u) / x.diff(t) for x in lines if x.has(t) and x.is_polynomial(u, t)}
    for a in sorted(a for a in slopes if a.is_number and a != 0):
        rule = steadied((integrand / phi(u)).xreplace({t: t - a * u}), u)
        low, high = (a * end if end.is_infinite else sympy.expand(t + a * end) for end in ends)
        if rule.is_polynomial(u) and not (low.has(t) or high.has(t)):
            break
    else:
        raise _NoLimit
    enclose(integral.xreplace({t: S.One}), 60)  # raises if the integral diverges
    side = sign(a) * (int(high is S.Infinity) - int(low is S.Infinity))
    term, mean = side * _eventually(rule, t) if side else S.Zero, S.Zero
    for order in range(1, _TAYLOR_TERMS + 1):
        mean += sum(c * sympy.factorial2(k - 1) for (k,), c in sympy.Poly(term, u).terms() if k % 2 == 0)
        term = term.diff(t) * a * u / order
    return mean + sum(Dummy("bounded") * c for c in sympy.Poly(term, u).coeffs())


def _unchanged(expr: Basic, arguments: list[Expr]) -> Expr:
    """A smooth function of arguments that have settled."""
    if not isinstance(expr, Phi | phi | tanh | exp | sympy.log):
        raise _NoLimit
    return expr.func(*arguments)


def _far_value(expr: Basic, others: list[Expr], end: Expr) -> Expr:
    """The limit of a function whose last argument goes to `end`, if it is reached faster than any power."""
    if end.is_infinite:
        if isinstance(expr, Phi | phi | tanh) or (isinstance(expr, exp) and end < 0):
            return expr.func(end)
        if isinstance(expr, Distribution) and not any(other.is_infinite for other in others):
            enclose(expr.func(*others, 0), 60)  # raises if the other arguments are outside the domain
            if isinstance(expr, Tail):
                return S.One if expr.side * end < 0 else S.Zero
            if isinstance(expr, ncx2_pdf | ncf_pdf | nct_pdf):
                return S.Zero
    raise _NoLimit
