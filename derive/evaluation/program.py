"""Expressions compiled to a straight line of operations on balls."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache, cached_property, lru_cache, partial, reduce
from typing import NamedTuple

import sympy
from sympy import Basic, Dummy, Expr, Integral, Piecewise, Rational, S, Symbol
from sympy.core.relational import Relational
from sympy.logic.boolalg import BooleanAtom, BooleanFunction

from derive.core.errors import EvaluationError
from derive.core.functions import ind
from derive.core.integral import outermost
from derive.core.noncentral import nct_pdf
from derive.core.work import spend
from derive.evaluation import landmarks, operations, series
from derive.evaluation.crossings import crossings
from derive.evaluation.roots import root_ball
from derive.evaluation.straight_line import StraightLine, hoisted
from numeric import elementary, quadrature
from numeric.ball import Ball
from numeric.errors import ArgumentError, Imprecise

# The values of a program's symbols, to as many bits as are asked.
Inputs = Callable[[int], Sequence[Ball]]

# The digits of an integral are what its nodes pay for, so it takes less of the guard bits.
_INTEGRAL_SHORTFALL = 28
_PAIR_BITS = 110

_COMPARISONS = {"==": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}


class Frame(NamedTuple):
    """What a step needs in order to run other programs: a branch, or an integrand."""

    inputs: Inputs
    bits: int


class Program(StraightLine):
    def __call__(self, inputs: Inputs, bits: int) -> list[Ball]:
        return self._run([Frame(inputs, bits), *inputs(bits)])

    def _compile(self, expr: Basic) -> int:
        if expr.is_Symbol:
            raise EvaluationError(f"no value is given for {expr}")
        if not expr.args or isinstance(expr, sympy.CRootOf):
            return self._step(partial(_at_precision, lru_cache(8)(partial(_atom, expr))), 0)
        if self.symbols and not expr.free_symbols:
            return self._step(partial(_at_precision, lru_cache(8)(partial(enclose, expr))), 0)
        if isinstance(expr, Piecewise | ind):
            return self._step(_Branches(expr, self.symbols), 0)
        if isinstance(expr, Integral) and (swapped := _sum_outside(expr)):
            return self._register(swapped)
        if isinstance(expr, Integral):
            integral = partial(_cached_integral, expr) if expr.is_number else _Integral(expr, self.symbols)
            return self._step(integral, 0)
        if isinstance(expr, sympy.Sum | sympy.Product):
            return self._step(_Series(expr, self.symbols), 0)
        if expr.is_Pow and expr.exp.is_Rational:
            exponent = Fraction(expr.exp.p, expr.exp.q)
            return self._step(partial(elementary.power, exponent=exponent), self._register(expr.base))
        if expr.is_Mul and expr.args[0] is S.NegativeOne:
            return self._step(operator.neg, self._register(expr._new_rawargs(*expr.args[1:])))
        function = operations.operation(expr.func)
        places = [self._register(argument) for argument in expr.args]
        if isinstance(expr, sympy.Add | sympy.Mul | sympy.Max | sympy.Min):
            return reduce(partial(self._step, function), places)
        return self._step(function, *places)


def enclose(expr: Basic, bits: int) -> Ball:
    """A ball that holds the value of an expression without free symbols."""
    return Program([expr])(lambda bits: (), bits)[0]


def _at_precision(constant: Callable[[int], Ball], frame: Frame) -> Ball:
    return constant(frame.bits)


def _atom(expr: Basic, bits: int) -> Ball:
    if isinstance(expr, Rational):
        return Ball.ratio(expr.p, expr.q, bits)
    if expr.is_Float:
        return Ball.of_raw(expr._mpf_, bits)
    if expr is S.Pi:
        return elementary.pi(bits)
    if expr is S.ImaginaryUnit:
        raise ArgumentError("the value is not real")
    if expr in (S.Infinity, S.NegativeInfinity, S.ComplexInfinity, S.NaN):
        raise ZeroDivisionError
    if isinstance(expr, sympy.CRootOf) and expr.is_real:
        return root_ball(expr, bits)
    if not getattr(expr, "is_number", False):
        raise EvaluationError(f"{expr} has no numerical value")
    return operations.by_sympy(lambda: expr, bits=bits)


def _condition(condition: Basic, symbols: Sequence[Symbol]) -> Callable[[Frame], bool]:
    if isinstance(condition, BooleanAtom):
        return lambda frame: bool(condition)
    if isinstance(condition, Relational):
        gap = Program([condition.lhs - condition.rhs], symbols)
        compare = getattr(operator, _COMPARISONS[condition.rel_op])
        return lambda frame: compare(gap(*frame)[0].sign(), 0)
    if not isinstance(condition, BooleanFunction):
        raise EvaluationError(f"the condition {condition} has no truth value")
    parts = [_condition(part, symbols) for part in condition.args]
    if isinstance(condition, sympy.And | sympy.Or):
        return partial(_joined, parts, isinstance(condition, sympy.Or))
    return lambda frame: bool(condition.func(*(part(frame) for part in parts)))


def _joined(parts: Sequence[Callable[[Frame], bool]], decisive: bool, frame: Frame) -> bool:
    """One part that decides is enough: beside a > 0, sqrt(a) < b need have no value."""
    trouble: Exception | None = None
    for holds in parts:
        try:
            if holds(frame) == decisive:
                return decisive
        except (ArgumentError, Imprecise, ZeroDivisionError) as error:
            trouble = trouble if isinstance(trouble, Imprecise) else error
    if trouble:
        raise trouble
    return not decisive


class _Branches:
    """Only the branch that is taken is run."""

    def __init__(self, expr: Piecewise | ind, symbols: Sequence[Symbol]) -> None:
        pairs = [(S.One, expr.args[0]), (S.Zero, S.true)] if isinstance(expr, ind) else expr.args
        self.branches = [(_condition(when, symbols), Program([value], symbols)) for value, when in pairs]

    def __call__(self, frame: Frame) -> Ball:
        for holds, value in self.branches:
            if holds(frame):
                return value(*frame)[0]
        raise ArgumentError("no case of the formula applies")


class _Series:
    def __init__(self, expr: sympy.Sum | sympy.Product, symbols: Sequence[Symbol]) -> None:
        term, (index, *ends) = outermost(expr)
        if ends[0].is_infinite:
            raise EvaluationError("a sum with no first term has no numerical value")
        self.index, self.symbols, self.is_sum = Dummy(), symbols, isinstance(expr, sympy.Sum)
        self.formula = term.xreplace({index: self.index})
        self.program = cache(lambda part: Program([part], [self.index, *symbols]))
        self.ends = Program([end for end in ends if not end.is_infinite], symbols)
        self.denominator = None
        if ends[1].is_infinite and term.has(index) and term.is_rational_function(index):
            below = sympy.Poly(term.as_numer_denom()[1], index, domain=sympy.EXRAW)
            self.denominator = Program(below.all_coeffs(), symbols)

    def __call__(self, frame: Frame) -> Ball:
        def at(k: int, part: Expr = self.formula) -> Ball:
            spend(80 + frame.bits // 4)
            return self.program(part)(lambda bits: (Ball.of(k, bits), *inputs(bits)), frame.bits)[0]

        def log_tail(k: int) -> float:
            from derive.evaluation.majorants import log_tail  # it stands on this module

            given = dict(zip(self.symbols, inputs(frame.bits), strict=True))
            return log_tail(self.formula, self.index, k, given, partial(at, k))

        inputs = cache(frame.inputs)
        first, *rest = map(series.whole, self.ends(*frame))
        last = rest[0] if rest else None
        if not self.is_sum:
            return series.product(at, first, last, frame.bits)
        if self.denominator:
            return series.rational_total(at, first, frame.bits, self.denominator(*frame))
        return series.total(at, first, last, frame.bits, log_tail)


def _sum_outside(integral: Integral) -> Expr | None:
    """Each term has its own landmarks. The bound on the tail shows that the two may change places."""
    integrand, limits = outermost(integral)
    if integrand.is_Add and integrand.has(sympy.Sum):
        swapped = [_sum_outside(integral.func(term, limits)) for term in integrand.args]
        return sympy.Add(*swapped) if all(swapped) else None
    rest, total = integrand.as_independent(sympy.Sum, as_Add=False)
    if not isinstance(total, sympy.Sum):
        return None
    term, (index, *ends) = outermost(total)
    if not term.has(limits[0]) or any(end.has(limits[0]) for end in ends):
        return None
    k = Dummy(index.name)
    return sympy.Sum(integral.func(rest * term.xreplace({index: k}), limits), (k, *ends))


@lru_cache(maxsize=256)
def _closed_integral(expr: Integral, bits: int) -> Ball:
    return _Integral(expr, ())(Frame(lambda bits: (), bits))


def _cached_integral(expr: Integral, frame: Frame) -> Ball:
    return _closed_integral(expr, frame.bits)


class _Integral:
    """On arrays of nodes if pairs of floats can hold the digits, and else node by node."""

    def __init__(self, expr: Integral, symbols: Sequence[Symbol]) -> None:
        self.expr, self.symbols = expr, symbols

    @cached_property
    def in_balls(self) -> _BallIntegral:
        return _BallIntegral(self.expr, self.symbols)

    def __call__(self, frame: Frame) -> Ball:
        found = None if self.expr.has(nct_pdf) else on_arrays(self.expr, self.symbols, frame)
        return found or self.in_balls(frame)


def on_arrays(expr: Expr, symbols: Sequence[Symbol], frame: Frame) -> Ball | None:
    from derive.evaluation.arrays.single import in_doubles  # NumPy loads only if there is an integral

    return in_doubles(expr, zip(symbols, frame.inputs(max(frame.bits, _PAIR_BITS)), strict=True), frame.bits)


class _BallIntegral:
    """The parts of the integrand that do not hold its variable are computed once, outside it."""

    def __init__(self, expr: Integral, symbols: Sequence[Symbol]) -> None:
        integrand, (variable, *ends) = outermost(expr)
        if len(ends) != 2:
            raise EvaluationError("an integral without both of its limits has no numerical value")
        self.ends = [end if end.is_infinite else Program([end], symbols) for end in ends]
        self.polynomials = [Program(terms, symbols) for terms in landmarks.polynomials(integrand, variable)]
        place = Dummy()
        self.transcendental = [
            Program([g.subs(variable, place)], [place, *symbols])
            for g in landmarks.transcendental(integrand, variable)
        ]
        fixed: dict[Basic, Dummy] = {}
        varying = hoisted(integrand, variable, fixed)
        rest = [symbol for symbol in symbols if symbol != variable and symbol in varying.free_symbols]
        self.fixed = Program([*fixed, *rest], symbols)
        self.integrand = Program([varying], [variable, *fixed.values(), *rest])

    def __call__(self, frame: Frame) -> Ball:
        def real(program: Program) -> Callable[[int], list[Ball]]:
            return cache(partial(program, frame.inputs))

        def end_point(end: Program | Expr) -> landmarks.Point:
            return cache(lambda bits: end(frame.inputs, bits)[0]) if isinstance(end, Program) else float(end)

        def integrand(x: quadrature.Real, bits: int) -> Ball:
            spend(30 + bits // 4)
            return self.integrand(lambda bits: (x(bits), *fixed(bits)), bits)[0]

        def sampled(g: Program, x: Fraction, bits: int) -> Ball:
            return g(lambda bits: (Ball.of(x, bits), *frame.inputs(bits)), bits)[0]

        fixed, bits = real(self.fixed), frame.bits
        marks = [root for program in self.polynomials for root in landmarks.roots(real(program), bits)]
        low, high = map(end_point, self.ends)
        direction, points = landmarks.ordered(low, high, marks, bits)
        if not direction:
            return Ball.of(0, bits)
        for g in self.transcendental:
            marks += crossings(partial(sampled, g), points, bits)
            _, points = landmarks.ordered(low, high, marks, bits)
        return (direction * quadrature.integrate(integrand, points, bits - _INTEGRAL_SHORTFALL)).at(bits)
