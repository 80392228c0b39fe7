"""What each SymPy function does to balls."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial

import sympy
from mpmath.libmp import mpf_atan, mpf_cos, mpf_sin, prec_to_dps
from sympy import Float

import numeric
from derive.core.errors import EvaluationError
from derive.core.functions import Phi, phi
from derive.core.noncentral import Distribution, nct_pdf, ncx2_pdf
from derive.core.work import spend
from numeric import densities, elementary, limits, normal
from numeric.ball import Ball
from numeric.errors import ArgumentError, Imprecise, LimitError

Operation = Callable[..., Ball]

_ROUGH_BITS = 30
_DENSITIES = {nct_pdf: densities.nct_pdf, ncx2_pdf: densities.ncx2_pdf}


def larger(x: Ball, y: Ball) -> Ball:
    gap = x - y
    return x.hull(y) if gap.may_be_zero else x if gap.mid > 0 else y


def power(base: Ball, exponent: Ball) -> Ball:
    if not exponent.rad and abs(exponent.magnitude) < exponent.bits:
        return elementary.power(base, exponent.fraction())
    if base.is_zero:
        return base ** exponent.sign()
    if base.sign() < 0:
        raise Imprecise("a power of a negative number is real only if the exponent is whole")
    return elementary.exp(elementary.log(base) * exponent)


def _probed(function: Operation, arguments: Sequence[Ball], sides: Sequence[int]) -> Ball:
    """A function known only at exact points. Over narrow balls it changes by what it does at their edges."""
    if any(argument.accuracy < argument.bits // 2 for argument in arguments):
        raise Imprecise("an argument has lost its digits")
    centres = [argument.centre() for argument in arguments]
    value = result = function(*centres)
    for place, argument in enumerate(arguments):
        if not argument.rad:
            continue
        for side in sides:
            edge = Ball(argument.mid + side * argument.rad, 0, argument.exp, argument.bits + 1)
            result += (function(*centres[:place], edge, *centres[place + 1 :]) - value).scaled(1).spread()
    return result


def by_sympy(function: Callable[..., sympy.Expr], *arguments: Ball, bits: int = 0) -> Ball:
    """Any other function that SymPy can evaluate."""
    bits = bits or arguments[0].bits

    def at(*points: Ball) -> Ball:
        call = function(*(Float._new(point.raw(), 2 * bits) for point in points))
        value = call.evalf(prec_to_dps(2 * bits))
        if not value.is_number or value.has(sympy.Function):
            raise EvaluationError(f"the function {call.func} has no numerical value")
        if not value.is_Number or not value.is_finite:
            raise ArgumentError(f"{function} has no finite real value there")
        return Ball.of_raw(Float(value, precision=2 * bits)._mpf_, bits, bits)

    return _probed(at, arguments, (-1, 1))


def _gentle(function: Callable[..., tuple], x: Ball) -> Ball:
    """One of mpmath's functions whose slope is never more than 1 in size."""
    if x.magnitude > limits.BITS:
        raise LimitError(f"an argument is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size")
    return Ball.of_raw(function(x.raw(), x.bits + 10), x.bits, x.bits) + x.radius().spread()


def _gamma(x: Ball) -> Ball:
    if x.sign() > 0:
        return elementary.gamma(x)
    if not x.rad and x.fraction().denominator == 1:
        raise ZeroDivisionError
    return by_sympy(sympy.gamma, x)


def _binomial(n: Ball, k: Ball) -> Ball:
    if all(not x.may_be_zero and x.sign() > 0 for x in (n + 1, k + 1, n - k + 1)):
        return elementary.gamma(n + 1) / (elementary.gamma(k + 1) * elementary.gamma(n - k + 1))
    return by_sympy(sympy.binomial, n, k)


@lru_cache(maxsize=512)
def _exactly(name: str, arguments: tuple[Fraction, ...], bits: int) -> Ball:
    spend(1_000)
    value = getattr(numeric, name)(*arguments, digits=prec_to_dps(bits) + 1)
    return Ball.of_raw(value._mpf_, bits, bits)


def distribution(function: type[Distribution], *arguments: Ball) -> Ball:
    bits = arguments[0].bits
    if function in _DENSITIES and (quick := _DENSITIES[function](*arguments)):
        return quick

    def at(*points: Ball) -> Ball:
        if any(abs(point.magnitude) > limits.BITS for point in points if not point.is_zero):
            raise LimitError(f"an argument is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size")
        exact = tuple(point.fraction() for point in points)
        try:
            return _exactly(function.__name__, exact, bits)
        except LimitError:
            # Many digits of a far tail cost too much. A few may show that it is negligible.
            rough = _exactly(function.__name__, exact, _ROUGH_BITS)
            if rough.magnitude > -2 * bits:
                raise
            return rough.at(bits)

    try:
        return _probed(at, arguments, (1,))
    except (ArgumentError, LimitError) as error:
        raise type(error)(f"in {function.__name__}, {error}") from None


_OPERATIONS: dict[type, Operation] = {
    Phi: normal.cdf,
    phi: normal.density,
    sympy.exp: elementary.exp,
    sympy.log: elementary.log,
    sympy.tanh: elementary.tanh,
    sympy.gamma: _gamma,
    sympy.binomial: _binomial,
    sympy.sin: partial(_gentle, mpf_sin),
    sympy.cos: partial(_gentle, mpf_cos),
    sympy.atan: partial(_gentle, mpf_atan),
    sympy.Abs: abs,
    sympy.sign: lambda x: Ball.of(x.sign(), x.bits),
    sympy.re: lambda x: x,
    sympy.im: lambda x: Ball.of(0, x.bits),
    sympy.conjugate: lambda x: x,
    sympy.Pow: power,
    sympy.Add: Ball.__add__,
    sympy.Mul: Ball.__mul__,
    sympy.Max: larger,
    sympy.Min: lambda x, y: -larger(-x, -y),
}


def operation(function: type) -> Operation:
    if function in _OPERATIONS:
        return _OPERATIONS[function]
    if issubclass(function, Distribution):
        return partial(distribution, function)
    if issubclass(function, sympy.Function):
        return partial(by_sympy, function)
    raise EvaluationError(f"a formula that holds {function.__name__} has no numerical value")
