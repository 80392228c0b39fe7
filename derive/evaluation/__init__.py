"""The value of a formula, with every digit right.

The formula runs in ball arithmetic, with more bits until the ball is narrow enough. Where bits do not help,
because the value is 0, a tie decides a branch, or tails cancel far out, it is first rewritten exactly.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from numbers import Integral as Whole
from typing import Any

import mpmath
import sympy
from mpmath import mpf
from mpmath.libmp import dps_to_prec, from_rational
from sympy import Expr, Float, Integral, Rational, S, Sum, Symbol

from derive.core import limits
from derive.core.errors import DeriveError, EvaluationError, LimitExceeded
from derive.core.integral import nesting
from derive.core.noncentral import Distribution, nct_pdf, ncx2_cdf, ncx2_pdf, ncx2_sf
from derive.core.scope import Scope
from derive.evaluation.cancellation import Settler, substituted
from derive.evaluation.infinity import limit
from derive.evaluation.program import Frame, Program, enclose, on_arrays
from numeric.ball import Ball
from numeric.errors import ArgumentError, Cancelled, LimitError, NumericError
from numeric.precision import GUARD_BITS, bits_of, refined

NormalForm = Callable[[Expr, Scope], Expr]

# An int, float, Fraction, mpf or SymPy number. A float stands for its exact binary value.
Value = Any

# The bits that may be spent on cancellation, by the depth to which integrals nest.
_SPARE_BITS = (16_000, 1_200, 150)
_MOST_BITS_TO_WRITE_OUT = 4_000
_MOST_QUICK_BITS = 90


class Evaluator:
    """A formula compiled once, for evaluation at many points.

    `normal_form`, from the algebra above this layer, proves the zeros that multiplying out does not.

    >>> from derive.core.functions import Phi
    >>> x = Symbol("x")
    >>> upper_tail = Evaluator(1 - Phi(x), [x])
    >>> mpmath.nstr(upper_tail(10**7), 15)
    '1.02218030618621e-21714724095170'
    """

    def __init__(
        self, expr: Expr, symbols: Sequence[Symbol] = (), normal_form: NormalForm | None = None
    ) -> None:
        self.expr = sympy.sympify(expr, strict=True)
        self.symbols, self.normal_form = tuple(symbols), normal_form
        if missing := sorted(map(str, self.expr.free_symbols - set(symbols))):
            raise EvaluationError(f"no value is given for {', '.join(missing)}")
        self._program = Program([self.expr], self.symbols)
        self._depth = nesting(self.expr)
        # On arrays these are joined into one integral, so they go there together.
        self._has_t_integrals = self._depth > 0 and any(x.has(nct_pdf) for x in self.expr.atoms(Integral))

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.expr, self.symbols, self.normal_form)

    def __call__(self, *values: Value, digits: int = 15) -> mpf:
        wanted = bits_of(checked_digits(digits))
        numbers = [_exact(symbol, value) for symbol, value in zip(self.symbols, values, strict=True)]
        try:
            try:
                return self._directly(numbers, wanted).to_mpf(wanted)
            except (Cancelled, ZeroDivisionError):
                return self._exactly(numbers, wanted)
        except Cancelled:
            problem = "the value cannot be told from 0, or its digits are out of reach"
            raise EvaluationError(self._place(numbers) + problem) from None
        except NumericError as error:
            kind = LimitExceeded if isinstance(error, LimitError) else EvaluationError
            raise kind(f"{self._place(numbers)}{error}") from None
        except ZeroDivisionError:
            raise EvaluationError(self._place(numbers) + "the formula is undefined") from None

    def enclosure(self, values: Sequence[Fraction | Expr], bits: int) -> Ball:
        """One run at finite exact values. It raises the errors of `numeric`, and ZeroDivisionError."""
        found = self.on_arrays(values, bits) if self._has_t_integrals else None
        return found or self._program(*_frame(values, bits))[0]

    def on_arrays(self, values: Sequence[Fraction | Expr], bits: int) -> Ball | None:
        """What pairs of floats find, however few digits that is."""
        return on_arrays(self.expr, self.symbols, _frame(values, bits))

    def _directly(self, numbers: list[Fraction | Expr], wanted: int) -> Ball:
        if self._depth > 1 and (wanted > _MOST_QUICK_BITS or not _fits_arrays(self.expr)):
            raise Cancelled  # node by node, a double integral costs so much that symmetry is tried first
        most = wanted + 2 * GUARD_BITS if self._depth else 4 * wanted + 600
        return refined(lambda bits: self.enclosure(numbers, bits), wanted + 2, most=most)

    def _exactly(self, numbers: list[Fraction | Expr], wanted: int) -> mpf:
        point = dict(zip(self.symbols, map(sympy.sympify, numbers), strict=True))
        settle = Settler(self._vanishes, wanted + 2 + GUARD_BITS)
        expr = _settled_at(self.expr, point, settle)
        if expr.has(S.ComplexInfinity, S.NaN):
            return self._pole(point, settle)
        if expr in (S.Infinity, S.NegativeInfinity):
            return mpmath.inf if expr > 0 else mpmath.ninf
        most = 2 * wanted + _SPARE_BITS[min(self._depth, 2)]
        return refined(lambda bits: enclose(expr, bits), wanted + 2, most=most).to_mpf(wanted)

    def _vanishes(self, expr: Expr) -> bool:
        try:
            return self.normal_form is not None and self.normal_form(expr, Scope()) == 0
        except DeriveError:
            return False

    def _pole(self, point: dict[Symbol, Expr], settle: Settler) -> mpf:
        """A number over an exact 0 is infinite, if the formula has one sign all around the point."""
        top, bottom = (_settled_at(part, point, settle) for part in self.expr.as_numer_denom())
        if bottom != 0 or top == 0 or top.has(S.ComplexInfinity, S.NaN):
            raise ZeroDivisionError
        signs = {self._sign_beside(point, symbol, side) for symbol in point for side in (-1, 1)} - {0}
        if len(signs) != 1:
            raise ZeroDivisionError
        return signs.pop() * mpmath.inf

    def _sign_beside(self, point: dict[Symbol, Expr], symbol: Symbol, side: int) -> int:
        moved = list({**point, symbol: point[symbol] + side * Rational(1, 2**200)}.values())
        try:
            value = refined(lambda bits: self.enclosure(moved, bits), 2, 300, most=2_500)
        except (ArgumentError, Cancelled, ZeroDivisionError):
            return 0
        return value.sign()

    def _place(self, numbers: Sequence[Fraction | Expr]) -> str:
        shown = (f"{symbol} = {_brief(number)}" for symbol, number in zip(self.symbols, numbers, strict=True))
        return f"at {', '.join(shown)}: " if numbers else ""


def to_digits(expr: Expr, digits: int = 15, normal_form: NormalForm | None = None) -> mpf:
    """The value of an expression without free symbols, right to `digits` significant digits."""
    return Evaluator(expr, (), normal_form)(digits=digits)


def as_float(value: mpf, digits: int) -> Float:
    """A SymPy float that prints these digits. Rounding in binary alone could change the last."""
    if not value or abs(mpmath.mag(value)) > _MOST_BITS_TO_WRITE_OUT:
        return Float(value, digits)
    ratio = Decimal(mpmath.nstr(value, digits)).as_integer_ratio()  # int() refuses so many digits of text
    bits = dps_to_prec(digits)
    return Float(mpmath.mp.make_mpf(from_rational(*ratio, bits, "n")), precision=bits)


def checked_digits(digits: int) -> int:
    if not (type(digits) is int or isinstance(digits, Whole)) or digits < 1:
        raise EvaluationError(f"digits must be a positive whole number, not {digits!r}")
    limits.DIGITS.check(digits)
    return int(digits)


def _exact(symbol: Symbol, value: Value) -> Fraction | Expr:
    if type(value) in (int, Fraction) or (type(value) is float and value - value == 0):
        return Fraction(value)
    try:
        number = sympy.sympify(value, strict=True)
    except sympy.SympifyError:
        number = S.NaN
    if not isinstance(number, Expr) or number is S.NaN or not number.is_number:
        raise EvaluationError(f"the value of {symbol} must be a number, not {value!r}")
    if number.is_Float and abs(number._mpf_[2]) < 4 * limits.NUMBER_DIGITS.most + number._prec:
        number = Rational(number)
    return Fraction(number.p, number.q) if number.is_Rational else number


def _frame(values: Sequence[Fraction | Expr], bits: int) -> Frame:
    return Frame(lambda bits: [_ball(value, bits) for value in values], bits)


def _ball(value: Fraction | Expr, bits: int) -> Ball:
    return Ball.of(value, bits) if isinstance(value, Fraction) else enclose(value, bits)


def _brief(number: Fraction | Expr) -> str:
    if isinstance(number, Fraction):
        return mpmath.nstr(Ball.of(number, 60).to_mpf(60), 10).removesuffix(".0")
    return str(number).replace("oo", "inf")


def _at(expr: Expr, point: dict[Symbol, Expr]) -> Expr:
    finite = {symbol: value for symbol, value in point.items() if not value.is_infinite}
    expr = substituted(expr, finite)
    if len(expr.free_symbols) > 1:
        raise EvaluationError(f"only one of {', '.join(sorted(map(str, expr.free_symbols)))} can be infinite")
    if not expr.free_symbols:
        return expr
    (symbol,) = expr.free_symbols
    return limit(expr, symbol, point[symbol])


def _settled_at(expr: Expr, point: dict[Symbol, Expr], settle: Settler) -> Expr:
    try:
        return settle(_at(expr, point))
    except NumericError:
        raise
    except (TypeError, ValueError, OverflowError) as error:
        # SymPy refuses to compare what is undefined, not real, or too close to call.
        raise Cancelled(str(error)) from error


def _fits_arrays(expr: Expr) -> bool:
    laws = expr.atoms(Distribution)
    return not expr.has(Sum) and all(
        isinstance(x, ncx2_cdf | ncx2_sf | ncx2_pdf) and x.args[-1] == 0 for x in laws
    )
