"""Whether a mean that exists at each value of the parameters also exists under their priors.

It does if the function grows no faster than a power of the data of which the prior has a moment.
"""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial

from sympy import (
    Abs,
    Add,
    Dummy,
    Expr,
    Max,
    Min,
    Mul,
    Piecewise,
    S,
    Symbol,
    atan,
    ceiling,
    cos,
    erf,
    erfc,
    exp,
    log,
    sign,
    sin,
    tanh,
)

from derive.algebra.calculus.ranges import smooth_pieces
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import by_cases
from derive.algebra.signs.rules import NONNEGATIVE, NONPOSITIVE, sign_of
from derive.algebra.signs.spans import Span
from derive.core.arrays import Scalar
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.functions import Phi, ind, phi
from derive.core.nodes import Element, Expectation, Norm, Total, Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.expectation.laws.declared import in_support
from derive.expectation.operators import operator_steps

_BOUNDED = (ind, sign, Phi, phi, tanh, erf, erfc, sin, cos, atan)
_EXPONENTIAL = S.Infinity  # at most that of a line


@lru_cache(maxsize=64)
def require_mean(function: Expr, priors: tuple[Draw, ...], scope: Scope) -> None:
    setting, inside = scope.setting, scope
    for draw in setting.draws_in(function):
        inside = in_support(draw, inside) if draw.variable.is_commutative else inside
    data = [draw for draw in setting.draws_in(function) if draw.given and draw not in priors]
    means = {setting.expand(draw.law.parameters[0]) for draw in data if draw.law is not None}
    if not any(setting.is_random(draw.law.parameters[1]) for draw in data if draw.law is not None):
        for degree in _degrees(setting.expand(function), data, priors, inside):
            if all(_has_moment(mean, degree, scope) for mean in means):
                return
    raise Unsupported(f"cannot tell whether {as_text(function)} has a mean under this prior")


def _degrees(function: Expr, data: list[Draw], priors: tuple[Draw, ...], scope: Scope) -> Iterator[Expr]:
    """A quick bound, and then one in which the estimate and the parameter may cancel."""
    growth = _Growth({x.name for x in data}, {x.name for x in priors}, scope)
    with suppress(Unsupported):
        yield growth.most(function)
    z, mean = data[0].variable, data[0].law and data[0].law.parameters[0]
    if len(data) == 1 and z.is_Symbol and z.is_commutative and mean in (x.variable for x in priors):
        with suppress(Unsupported, UndefinedMoment):
            far = partial(growth.far_out, function.xreplace({mean: z - Dummy("u")}), z)
            yield max(degree for _, degree in by_cases(far, scope))


def _has_moment(mean: Expr, degree: Expr, scope: Scope) -> bool:
    if degree <= 0:
        return True
    size = mean if mean.is_commutative else _length(mean)
    bound = exp(Dummy("k") * size) if degree is _EXPONENTIAL else size ** (2 * ceiling(degree / 2))
    with suppress(UndefinedMoment, Unsupported):
        return not operator_steps(Expectation(bound), scope)[-1].value.has(Expectation)
    return False


def _length(vector: Expr) -> Expr:
    """Up to a factor that is not random."""
    numbers, _ = vector.args_cnc()
    return Mul(*numbers).as_independent(Norm, as_Add=False)[0] if numbers else Norm(vector)


class _Growth:
    """Degrees in the data and the parameters, where the data are large. Other draws have light tails."""

    def __init__(self, data: set[str], parameters: set[str], scope: Scope) -> None:
        self.data, self.large, self.scope = data, data | parameters, scope

    def far_out(self, function: Expr, z: Symbol, case: Scope) -> Expr:
        """A piece between ends that are polynomials in the other draws adds nothing."""
        light = [x for x in function.free_symbols if x.is_Dummy or case.setting.is_random(x)]
        degree = S.Zero
        for span, formula in smooth_pieces(function, Span(z, S.NegativeInfinity, S.Infinity), case):
            if any(end.is_infinite or not end.is_polynomial(*light) for end in span.ends):
                degree = max(degree, self.most(_collected(formula)))
        return degree

    def most(self, f: Expr) -> Expr:
        """It raises Unsupported where it knows no bound."""
        if not self._holds(f, self.large) or isinstance(f, _BOUNDED):
            return S.Zero
        if getattr(f, "name", None) in self.large:
            return S.One
        if isinstance(f, Add | Abs | Max | Min | Norm | Scalar | Transposed):
            return max(map(self.most, f.args))
        if isinstance(f, Piecewise):
            return max(self.most(value) for value, _ in f.args)
        if isinstance(f, Total):
            return self.most(f.term)
        if f.is_Mul:
            return Add(*map(self.most, f.args))
        if f.is_Pow and f.exp.is_Rational:
            return f.exp * (self.most(f.base) if f.exp > 0 else self._least(f.base))
        if isinstance(f, exp) and sign_of(f.exp, self.scope) <= NONPOSITIVE:
            return S.Zero
        if isinstance(f, exp) and (inner := self.most(f.exp)) <= 1:
            return _EXPONENTIAL if inner > 0 else S.Zero
        if isinstance(f, log) and (inner := max(self.most(f.args[0]), -self._least(f.args[0]))).is_finite:
            return S.One if inner > 0 else S.Zero
        raise Unsupported(f"the growth of {as_text(f)} is not known")

    def _least(self, f: Expr) -> Expr:
        if not self.scope.setting.is_random(f) and not f.has(Dummy) and 0 not in sign_of(f, self.scope):
            return S.Zero
        if isinstance(f, Symbol) and f.name in self.data:
            return S.One
        if isinstance(f, Abs | Norm):
            return self._least(f.args[0])
        if f.is_Pow and f.exp.is_Rational and f.exp > 0:
            return f.exp * self._least(f.base)
        if f.is_Mul:
            return Add(*map(self._least, f.args))
        degrees = []
        if isinstance(f, Add | Max) and all(sign_of(x, self.scope) <= NONNEGATIVE for x in f.args):
            for term in f.args:
                with suppress(Unsupported):
                    degrees.append(self._least(term))
        if degrees:
            return max(degrees)
        for z in f.free_symbols:
            terms = polynomial_in(f, z) if z.name in self.data and z.is_commutative else None
            if terms and not any(x.has(Dummy) or self.scope.setting.is_random(x) for x in terms):
                return len(terms) - 1 + self._least(terms[-1])
        raise Unsupported(f"{as_text(f)} may come close to 0")

    @staticmethod
    def _holds(f: Expr, names: set[str]) -> bool:
        return any(getattr(x, "name", None) in names for x in f.atoms(Symbol, Element))


def _collected(f: Expr) -> Expr:
    """With the terms that cancel gone, in exponents too."""
    return tidy(f.replace(exp, lambda exponent: exp(tidy(exponent))))
