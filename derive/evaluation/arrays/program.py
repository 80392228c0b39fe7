"""Expressions compiled to a straight line of operations on arrays of balls."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, partial, reduce

import numpy as np
from sympy import Add, And, Basic, Expr, Integral, Max, Min, Mul, Not, Or, Piecewise, S, Symbol
from sympy.core.relational import Relational

from derive.core.errors import DeriveError, Unsupported
from derive.core.functions import ind
from derive.evaluation.arrays import balls, mixtures
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.pointwise import by_balls, pointwise
from derive.evaluation.arrays.rewriting import is_central, paired, without_overflow, written_out
from derive.evaluation.arrays.rules import Precision
from derive.evaluation.program import enclose
from derive.evaluation.straight_line import StraightLine
from numeric.ball import Ball
from numeric.errors import NumericError

_CONSTANT_BITS = 160
_MOST_PRODUCTS = 1_000
_OPERATIONS = balls.OPERATIONS | mixtures.OPERATIONS
_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}

# From an integral and the symbols in it, a function of the precision and their values.
Integrator = Callable[[Integral, Sequence[Symbol]], Callable[..., Balls]]


class Program(StraightLine):
    """What it has no operation for is `Unsupported`. The first symbol is taken to have the largest array."""

    def __init__(
        self, exprs: Sequence[Basic], symbols: Sequence[Symbol], integrator: Integrator | None = None
    ) -> None:
        self.integrator = integrator
        super().__init__(exprs, symbols)

    def __call__(self, precision: Precision, *inputs: Balls) -> list[Balls]:
        return self._run([precision, *inputs])

    def _folded(self, function: Callable[..., Balls], parts: Sequence[Basic]) -> int:
        """The small arrays are joined first."""
        ordered = sorted(parts, key=lambda part: part.has(*self.symbols[:1]))
        return reduce(partial(self._step, function), map(self._register, ordered))

    def _compile(self, expr: Basic) -> int:
        if expr in (S.true, S.false):
            return self._register(S(int(bool(expr))))
        if isinstance(expr, Expr) and not expr.free_symbols and not expr.has(Integral):
            values = cache(partial(_constant, expr))
            return self._step(lambda precision: values(precision.doubled), 0)
        if isinstance(expr, Integral) and self.integrator:
            used = [symbol for symbol in self.symbols if symbol in expr.free_symbols]
            return self._step(self.integrator(expr, used), 0, *map(self._register, used))
        if is_central(expr) and self.integrator:
            return self._register(written_out(expr))
        if isinstance(expr, pointwise):
            return self._step(partial(by_balls, expr.args[0].func), *map(self._register, expr.args[0].args))
        if isinstance(expr, Relational | And | Or | Not | ind | Piecewise):
            return self._logic(expr)
        if (expr.is_Mul or expr.is_Pow) and (better := without_overflow(expr)) != expr:
            return self._register(better)
        if expr.is_Mul:
            return self._product(expr)
        if expr.is_Pow and expr.exp.is_Rational and expr.exp.q <= 2 and abs(expr.exp) < _MOST_PRODUCTS:
            base = self._register(expr.base)
            return self._step(
                lambda x: x**expr.exp.p, self._step(balls.sqrt, base) if expr.exp.q > 1 else base
            )
        if expr.func not in _OPERATIONS:
            raise Unsupported(f"{expr.func.__name__} cannot be integrated in floats")
        if expr.is_Add and (better := paired(expr)) != expr:
            return self._register(better)
        if isinstance(expr, Add | Max | Min):
            return self._folded(_OPERATIONS[expr.func], expr.args)
        return self._step(_OPERATIONS[expr.func], *map(self._register, expr.args))

    def _product(self, expr: Mul) -> int:
        if expr.args[0] is S.NegativeOne:
            return self._step(operator.neg, self._register(expr._new_rawargs(*expr.args[1:])))
        below = [x for x in expr.args if x.is_Pow and x.exp.is_Rational and x.exp < 0]
        above = self._folded(operator.mul, [x for x in expr.args if x not in below] or [S.One])
        if not below:
            return above
        return self._step(
            operator.truediv, above, self._folded(operator.mul, [x.base**-x.exp for x in below])
        )

    def _logic(self, expr: Basic) -> int:
        """A truth is 1 or 0, with a radius of 1 or more where it is in doubt."""
        if isinstance(expr, Relational):
            compare = getattr(operator, _COMPARISONS[expr.rel_op])
            gap = self._register(expr.lhs - expr.rhs)
            return self._step(lambda x: balls.truth(compare(x.value, 0), x), gap)
        if isinstance(expr, ind):
            return self._register(expr.args[0])
        if isinstance(expr, Not):
            return self._step(_negation, self._register(expr.args[0]))
        if isinstance(expr, And | Or):
            return self._folded(operator.mul if isinstance(expr, And) else _either, expr.args)
        value = self._register(S.NaN)
        for formula, condition in reversed(expr.args):
            value = self._step(_chosen, self._register(condition), self._register(formula), value)
        return value


def _constant(number: Expr, doubled: bool) -> Balls:
    try:
        return Balls.of(enclose(number, _CONSTANT_BITS), doubled)
    except (DeriveError, NumericError, ZeroDivisionError):  # it may belong to a branch that is not taken
        return Balls.of(Ball.of(Fraction(0), 1), doubled).like(np.nan)


def _negation(truth: Balls) -> Balls:
    return truth.like(1.0) - truth


def _either(one: Balls, other: Balls) -> Balls:
    return _negation(_negation(one) * _negation(other))


def _chosen(truth: Balls, chosen: Balls, otherwise: Balls) -> Balls:
    value = balls.where(truth.value > 0, chosen, otherwise)
    return Balls(value.mid, np.where(truth.rad < 0.5, value.rad, np.inf))
