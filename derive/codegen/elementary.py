"""Exponentials and logarithms where floats lose them: near 1, and on the way through an overflow."""

from sympy import Expr, S, exp

from derive.codegen.nodes import call, choose
from derive.codegen.overflow import exponentials, over_exp
from derive.codegen.polynomials import Lower, factored
from derive.codegen.terms import Shape, Terms

_OVERFLOWING = 700


def with_expm1(found: Terms, far: Expr, lower: Lower) -> Expr:
    """a + b exp(t) as (a + b) + b (exp(t) - 1) for a small t, if part of a + b cancels."""
    if len(found) != 2 or Shape() not in found or any(shape.parts for shape in found):
        return far
    ((shape, scale),) = (item for item in found.items() if item[0] != Shape())
    constant, t = found[Shape()], lower(shape.exponent)
    left = factored(constant + scale)
    if left != 0 and left.count_ops() >= constant.count_ops():
        return far
    return choose(call("greater", 1, call("abs", t)), lower(left) + lower(scale) * call("expm1", t), far)


def logarithm(argument: Expr, lower: Lower) -> Expr:
    """log(1 + x) keeps a small x, and log(a + b exp(t)) is t + log(a exp(-t) + b) for a large t."""
    one, rest = argument.as_coeff_Add()
    value = call("log", lower(argument))
    if one == 1:
        value = choose(call("greater", S.Half, call("abs", lower(rest))), call("log1p", lower(rest)), value)
    terms = exponentials(argument) if argument.has(exp) else []
    for t in (t for _, t in terms if t.free_symbols):
        large = lower(t) + call("log", lower(over_exp(terms, t)))
        value = choose(call("greater", lower(t), _OVERFLOWING), large, value)
    return value
