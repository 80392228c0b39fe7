"""The catalogue. With many means, a bias is a multiple of theta, and an estimator a multiple of Z.
Written by derive-estimators. Phi and phi are the standard normal cdf and density.
"""

from __future__ import annotations

import types

import mpmath


def _module(body):
    """The names that a function defines, as a module's are."""
    return types.SimpleNamespace(**body())


@_module
def _numeric_errors():

    class NumericError(ValueError):
        pass

    class ArgumentError(NumericError):
        pass

    class LimitError(NumericError):
        pass

    class Imprecise(NumericError):
        pass

    class Cancelled(LimitError):
        pass
    return locals()


@_module
def _numeric_limits():
    LimitError = _numeric_errors.LimitError
    DIGITS = 10000
    DF = 10 ** 20
    NC = 10 ** 20
    ORDER = 10000
    DECIMAL_EXPONENT = 10000
    BITS = 140000
    _SERIES_BITS = 1500000000
    _OVERHEAD_BITS = 400

    def most_terms(bits: int) -> int:
        return _SERIES_BITS // (bits + _OVERHEAD_BITS)

    def too_many_terms(bits: int) -> LimitError:
        return LimitError(f'x, df or nc is too large: the series is past the limit of {most_terms(bits):,} terms at this precision')
    return locals()


@_module
def _numeric_ball():
    from fractions import Fraction
    from math import isqrt
    from mpmath import mp, mpf
    from mpmath.libmp import from_man_exp, round_nearest
    Imprecise = _numeric_errors.Imprecise
    RawFloat = tuple[int, int, int, int]

    class Ball:
        __slots__ = ('bits', 'exp', 'mid', 'rad')

        def __init__(self, mid: int, rad: int, exp: int, bits: int) -> None:
            excess = (abs(mid) | rad).bit_length() - bits
            if excess > 0:
                kept = mid >> excess
                if rad or kept << excess != mid:
                    rad = (rad >> excess) + 2
                mid = kept
                exp += excess
            self.mid = mid
            self.rad = rad
            self.exp = exp
            self.bits = bits

        @staticmethod
        def of(value: int | Fraction, bits: int) -> Ball:
            return Ball.ratio(value.numerator, value.denominator, bits)

        @staticmethod
        def ratio(numerator: int, denominator: int, bits: int) -> Ball:
            if denominator & denominator - 1 == 0:
                return Ball(numerator, 0, 1 - denominator.bit_length(), bits)
            shift = max(bits + denominator.bit_length() - numerator.bit_length() - 1, 0)
            return Ball((numerator << shift) // denominator, 1 if numerator else 0, -shift, bits)

        @staticmethod
        def of_raw(raw: RawFloat, bits: int, right_bits: int | None=None) -> Ball:
            negative, mantissa, exp, length = raw
            mid = -int(mantissa) if negative else int(mantissa)
            if right_bits is None or not mid:
                return Ball(mid, 0, exp, bits)
            shift = max(right_bits - length, 0)
            return Ball(mid << shift, 1 << length + shift - right_bits, exp - shift, bits)

        @property
        def accuracy(self) -> float:
            return self.mid.bit_length() - self.rad.bit_length() - 1 if self.rad else float('inf')

        @property
        def magnitude(self) -> int:
            return (abs(self.mid) + self.rad).bit_length() + self.exp

        @property
        def is_zero(self) -> bool:
            return not (self.mid or self.rad)

        @property
        def may_be_zero(self) -> bool:
            return abs(self.mid) <= self.rad

        def sign(self) -> int:
            if self.rad and abs(self.mid) <= self.rad:
                raise Imprecise('a sign is in doubt')
            return (self.mid > 0) - (self.mid < 0)

        def centre(self, bits: int=0) -> Ball:
            return Ball(self.mid, 0, self.exp, bits or self.bits)

        def radius(self) -> Ball:
            return Ball(self.rad, 0, self.exp, self.bits)

        def at(self, bits: int) -> Ball:
            return Ball(self.mid, self.rad, self.exp, bits)

        def scaled(self, power_of_two: int) -> Ball:
            return Ball(self.mid, self.rad, self.exp + power_of_two, self.bits)

        def spread(self) -> Ball:
            return Ball(0, abs(self.mid) + self.rad, self.exp, self.bits)

        def hull(self, other: Ball) -> Ball:
            return (self + other).scaled(-1) + (self - other).scaled(-1).spread()

        def raw(self) -> RawFloat:
            return from_man_exp(self.mid, self.exp)

        def fraction(self) -> Fraction:
            return Fraction(self.mid << self.exp) if self.exp >= 0 else Fraction(self.mid, 1 << -self.exp)

        def to_mpf(self, bits: int) -> mpf:
            return mp.make_mpf(from_man_exp(self.mid, self.exp, bits, round_nearest))

        def __repr__(self) -> str:
            return f'Ball({self.mid}, {self.rad}, {self.exp}, {self.bits})'

        def __neg__(self) -> Ball:
            return Ball(-self.mid, self.rad, self.exp, self.bits)

        def __abs__(self) -> Ball:
            return self if self.mid >= 0 else -self

        def __add__(self, other: Operand) -> Ball:
            if not isinstance(other, Ball):
                other = Ball.of(other, self.bits)
            bits = self.bits if self.bits > other.bits else other.bits
            coarse, fine = (self, other) if self.exp >= other.exp else (other, self)
            gap = coarse.exp - fine.exp
            if gap <= 2 * bits + 2:
                return Ball((coarse.mid << gap) + fine.mid, (coarse.rad << gap) + fine.rad, fine.exp, bits)
            if coarse.is_zero or fine.is_zero:
                return (fine if coarse.is_zero else coarse).at(bits)
            return Ball(coarse.mid << bits, (coarse.rad << bits) + 1, coarse.exp - bits, bits)
        __radd__ = __add__

        def __sub__(self, other: Operand) -> Ball:
            return self + -other

        def __rsub__(self, other: Operand) -> Ball:
            return -self + other

        def __mul__(self, other: Operand) -> Ball:
            if not isinstance(other, Ball):
                other = Ball.of(other, self.bits)
            rad = abs(self.mid) * other.rad + (abs(other.mid) + other.rad) * self.rad
            bits = self.bits if self.bits > other.bits else other.bits
            return Ball(self.mid * other.mid, rad, self.exp + other.exp, bits)
        __rmul__ = __mul__

        def __truediv__(self, other: Operand) -> Ball:
            if not isinstance(other, Ball):
                other = Ball.of(other, self.bits)
            if not other.sign():
                raise ZeroDivisionError
            bits = self.bits if self.bits > other.bits else other.bits
            shift = bits + other.mid.bit_length() - (abs(self.mid) | self.rad).bit_length()
            quotient, remainder = divmod(self.mid << shift, other.mid)
            doubt = (self.rad << shift) + (abs(quotient) + 1) * other.rad
            rad = doubt // (abs(other.mid) - other.rad) + 2 if doubt or remainder else 0
            return Ball(quotient, rad, self.exp - other.exp - shift, bits)

        def __rtruediv__(self, other: int | Fraction) -> Ball:
            return Ball.of(other, self.bits) / self

        def __pow__(self, power: int) -> Ball:
            if power <= 0:
                return 1 / self ** (-power) if power else Ball(1, 0, 0, self.bits)
            result = self
            for digit in bin(power)[3:]:
                result = result * result * self if digit == '1' else result * result
            return result

        def sqrt(self) -> Ball:
            if not self.sign():
                return self
            shift = 2 * self.bits - self.mid.bit_length()
            shift += (self.exp - shift) % 2
            square = self.mid << shift
            root = isqrt(square)
            rad = (self.rad << shift) // root + 2 if self.rad or root * root != square else 0
            return Ball(root, rad, (self.exp - shift) // 2, self.bits)
    Operand = Ball | int | Fraction
    return locals()


@_module
def _numeric_arguments():
    from decimal import Decimal, InvalidOperation
    from fractions import Fraction
    from math import inf
    from numbers import Integral, Rational, Real
    from typing import Any
    from mpmath.libmp import finf, fnan, fninf
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    ArgumentError = _numeric_errors.ArgumentError
    LimitError = _numeric_errors.LimitError
    Number = Any
    _BINARY_EXPONENT = limits.DECIMAL_EXPONENT * 10 // 3

    def extended(name: str, value: Number) -> Fraction | float:
        if type(value) is int:
            number: Fraction | float = Fraction(value)
        elif isinstance(value, str | float | Decimal):
            number = _from_decimal(name, value)
        elif isinstance(value, Rational):
            number = Fraction(int(value.numerator), int(value.denominator))
        elif hasattr(value, '_mpf_'):
            number = _from_binary(name, value._mpf_)
        elif isinstance(value, Real):
            number = _from_decimal(name, float(value))
        else:
            raise ArgumentError(f'{name} must be a real number, not {type(value).__name__}')
        if isinstance(number, Fraction):
            _check_size(name, number.numerator.bit_length() - number.denominator.bit_length(), _BINARY_EXPONENT)
        return number

    def _from_decimal(name: str, value: str | float | Decimal) -> Fraction | float:
        try:
            if isinstance(value, str) and '/' in value:
                return Fraction(value.replace(' ', ''))
            decimal = Decimal(value)
        except (InvalidOperation, ValueError, ZeroDivisionError):
            raise ArgumentError(f'{name} must be a number, not {value!r}') from None
        if decimal.is_nan():
            raise ArgumentError(f'{name} must be a number, not NaN')
        if decimal.is_infinite():
            return float(decimal)
        _check_size(name, decimal.adjusted(), limits.DECIMAL_EXPONENT)
        return Fraction(value if isinstance(value, float) else decimal)

    def _from_binary(name: str, raw: tuple[int, int, int, int]) -> Fraction | float:
        if raw == fnan:
            raise ArgumentError(f'{name} must be a number, not NaN')
        if raw in (finf, fninf):
            return inf if raw == finf else -inf
        _check_size(name, raw[2] + raw[3], _BINARY_EXPONENT)
        return Ball.of_raw(raw, raw[3]).fraction()

    def _check_size(name: str, exponent: int, most: int) -> None:
        if abs(exponent) > most:
            raise LimitError(f'{name} is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size')

    def finite(name: str, value: Number, most: int | None=None) -> Fraction:
        number = extended(name, value)
        if not isinstance(number, Fraction):
            raise ArgumentError(f'{name} must be finite')
        if most and abs(number.numerator) > most * number.denominator:
            raise LimitError(f'{name} is past the limit of {most:.0e}'.replace('e+0', 'e').replace('e+', 'e'))
        return number

    def degrees(name: str, value: Number) -> Fraction:
        number = finite(name, value, limits.DF)
        if number.numerator <= 0:
            raise ArgumentError(f'{name} must be positive')
        return number

    def signed_noncentrality(value: Number) -> Fraction:
        return finite('nc', value, limits.NC)

    def noncentrality(value: Number) -> Fraction:
        number = signed_noncentrality(value)
        if number.numerator < 0:
            raise ArgumentError('nc must not be negative')
        return number

    def probability(name: str, value: Number) -> Fraction:
        number = finite(name, value)
        if not 0 < number < 1:
            raise ArgumentError(f'{name} must lie strictly between 0 and 1')
        return number

    def digit_count(digits: int) -> int:
        if not (type(digits) is int or isinstance(digits, Integral)) or digits < 1:
            raise ArgumentError('digits must be a positive whole number')
        if digits > limits.DIGITS:
            raise LimitError(f'digits is past the limit of {limits.DIGITS:,}')
        return int(digits)

    def is_many(value: object) -> bool:
        return hasattr(value, '__iter__') and (not isinstance(value, str | bytes)) and (getattr(value, 'ndim', 1) > 0)
    return locals()


@_module
def _numeric_exponential():
    from functools import cache
    from math import factorial
    from mpmath.libmp import from_man_exp, mpf_exp, mpf_ln2, to_fixed
    Ball = _numeric_ball.Ball
    MOST_BITS = 450
    MOST_MAGNITUDE = 40
    _DIGIT_BITS = 8
    _DIGITS = 3
    _ERROR_UNITS = 256

    class _Tables:

        def __init__(self, bits: int) -> None:
            self.bits = bits
            self.log_2 = int(to_fixed(mpf_ln2(bits + 2 * MOST_MAGNITUDE), bits + MOST_MAGNITUDE))
            self.shifts = [bits - _DIGIT_BITS * place for place in range(1, _DIGITS + 1)]
            terms = bits // (_DIGIT_BITS * _DIGITS) + 1
            self.taylor = [(1 << bits) // factorial(k) for k in reversed(range(terms))]
            self.factors: dict[int, int] = {}

        def _factor(self, leading: int) -> int:
            value = mpf_exp(from_man_exp(leading, -self.bits), self.bits + 8)
            factor = self.factors[leading] = int(to_fixed(value, self.bits))
            return factor

        def exp(self, mid: int, exp: int) -> tuple[int, int]:
            bits = self.bits
            shift = exp + bits + MOST_MAGNITUDE
            twos, rest = divmod(mid << shift if shift >= 0 else mid >> -shift, self.log_2)
            rest >>= MOST_MAGNITUDE
            product = 1
            for shift in self.shifts:
                leading = rest >> shift << shift
                rest -= leading
                factor = self.factors.get(leading) or self._factor(leading)
                product = factor if product == 1 else product * factor >> bits
            series = 0
            for coefficient in self.taylor:
                series = (series * rest >> bits) + coefficient
            return (product * series >> bits, twos - bits)
    _tables = cache(_Tables)

    def exp_of_centre(x: Ball) -> Ball:
        value, exp = _tables((x.bits + 39) // 30 * 30).exp(x.mid, x.exp)
        return Ball(value, _ERROR_UNITS, exp, x.bits)
    return locals()


@_module
def _numeric_elementary():
    from collections.abc import Callable
    from fractions import Fraction
    from functools import lru_cache, reduce
    from math import factorial, perm
    from operator import mul
    from threading import Lock
    from mpmath.libmp import mpf_exp, mpf_gamma, mpf_ln2, mpf_log, mpf_pi, mpf_tanh
    exponential = _numeric_exponential
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    RawFloat = _numeric_ball.RawFloat
    ArgumentError = _numeric_errors.ArgumentError
    Imprecise = _numeric_errors.Imprecise
    LimitError = _numeric_errors.LimitError
    _SPARE_BITS = 8
    _SMALL_HALF_INTEGER = 400
    _GAMMA_TAYLOR_BITS = 1000
    _BERNOULLI_TABLE = Lock()

    def _at_centre(function: Callable[[RawFloat, int], RawFloat], x: Ball) -> Ball:
        return Ball.of_raw(function(x.raw(), x.bits + _SPARE_BITS), x.bits, x.bits)

    def _with_relative_error(value: Ball, error: Ball) -> Ball:
        return value + (value * error).spread()

    @lru_cache(maxsize=64)
    def pi(bits: int) -> Ball:
        return Ball.of_raw(mpf_pi(bits + _SPARE_BITS), bits, bits)

    @lru_cache(maxsize=64)
    def root_pi(bits: int) -> Ball:
        return pi(bits).sqrt()

    def exp(x: Ball) -> Ball:
        if x.is_zero:
            return Ball(1, 0, 0, x.bits)
        magnitude = x.magnitude
        if magnitude > limits.BITS:
            if x.sign() > 0:
                raise LimitError('an exponential is too large to write down')
            return Ball(0, 1, -limits.BITS, x.bits)
        if x.rad and x.rad.bit_length() + x.exp >= 0:
            return exp(Ball(x.mid + x.rad, 0, x.exp, x.bits + 1)).at(x.bits).spread()
        if magnitude >= exponential.MOST_MAGNITUDE:
            work = x.bits + magnitude + _SPARE_BITS
            log_2 = Ball.of_raw(mpf_ln2(work + _SPARE_BITS), work, work)
            twos = int((x.centre() / log_2).fraction())
            return exp((x.at(work) - twos * log_2).at(x.bits)).scaled(twos)
        value = exponential.exp_of_centre(x) if x.bits <= exponential.MOST_BITS else _at_centre(mpf_exp, x)
        if not x.rad:
            return value
        change = (value.mid + value.rad) * x.rad >> -x.exp - 1
        return Ball(value.mid, value.rad + change + 1, value.exp, x.bits)

    def log(x: Ball) -> Ball:
        if x.sign() <= 0:
            raise ArgumentError('the logarithm of a number that is not positive is not real')
        value = _at_centre(mpf_log, x)
        return value + (x.radius() / x).spread() if x.rad else value

    def tanh(x: Ball) -> Ball:
        if x.accuracy < 2:
            return x.spread()
        if x.magnitude > -8:
            decay = exp(Ball(-abs(x.mid), x.rad, x.exp + 1, x.bits))
            value = (1 - decay) / (1 + decay)
            return value if x.mid >= 0 else -value
        value = _at_centre(mpf_tanh, x)
        return _with_relative_error(value, x.radius() / x) if x.rad else value

    def power(base: Ball, exponent: Fraction) -> Ball:
        top, bottom = exponent.as_integer_ratio()
        if bottom == 1 and top.bit_length() <= 64:
            return base ** top
        side = base.sign()
        if side < 0 and bottom == 1:
            return power(-base, exponent) * (-1) ** (top % 2)
        if side < 0:
            raise ArgumentError('a fractional power of a negative number is not real')
        if not side:
            return base ** (1 if top > 0 else -1)
        if bottom == 2 and abs(top) < 2 * _SMALL_HALF_INTEGER:
            return (base ** top).sqrt()
        return exp(log(base) * exponent)

    def gamma(x: Ball) -> Ball:
        twice = 2 * x.fraction() if not x.rad and 0 <= x.magnitude < 16 else None
        if twice and twice.denominator == 1 and (twice < 2 * max(_SMALL_HALF_INTEGER, x.bits)):
            return _gamma_of_half(twice.numerator, x.bits)
        if x.magnitude > limits.BITS:
            raise LimitError('a gamma function is too large to write down')
        if x.bits > _GAMMA_TAYLOR_BITS and x.magnitude < x.bits.bit_length() - 2:
            shift, wide = (x.bits // 3, x.at(x.bits + 40))
            return (gamma(wide + shift) / _rising(wide, shift)).at(x.bits)
        with _BERNOULLI_TABLE:
            value = _at_centre(mpf_gamma, x)
        if not x.rad:
            return value
        change = x.radius() * (1 / x + max(x.magnitude, 0) + 1)
        if change.magnitude >= 0:
            raise Imprecise('the argument of a gamma function is in doubt')
        return _with_relative_error(value, change.scaled(1))

    def _rising(x: Ball, count: int) -> Ball:
        return reduce(mul, (x + k for k in range(count)))

    def _gamma_of_half(twice: int, bits: int) -> Ball:
        n = twice // 2
        if twice % 2 == 0:
            return Ball(factorial(n - 1), 0, 0, bits)
        return Ball(perm(2 * n, n), 0, -2 * n, bits) * root_pi(bits)

    def gamma_of(x: Fraction, bits: int) -> Ball:
        return gamma_of_ratio(*x.as_integer_ratio(), bits)

    @lru_cache(maxsize=256)
    def gamma_of_ratio(top: int, bottom: int, bits: int) -> Ball:
        if bottom <= 2 and top < _SMALL_HALF_INTEGER:
            return _gamma_of_half(2 * top // bottom, bits)
        return gamma(Ball.ratio(top, bottom, bits))

    def bits_for(size: Fraction, bits: int) -> int:
        top, bottom = size.as_integer_ratio()
        return bits + (abs(top) // bottom).bit_length()

    def poisson(count: Fraction, mean: Fraction, bits: int) -> Ball:
        (top, bottom), (mean_top, mean_bottom) = (count.as_integer_ratio(), mean.as_integer_ratio())
        work = bits + (top // bottom + mean_top // mean_bottom).bit_length()
        weight = exp(Ball.ratio(-mean_top, mean_bottom, work))
        if top:
            weight *= power(Ball.ratio(mean_top, mean_bottom, work), count)
            weight /= gamma_of_ratio(top + bottom, bottom, work)
        return weight.at(bits)
    return locals()


@_module
def _numeric_series():
    from typing import NamedTuple
    limits = _numeric_limits
    Ball = _numeric_ball.Ball

    class Ratio(NamedTuple):
        top: int
        top_step: int
        bottom: int
        bottom_step: int

        def at(self, k: int) -> tuple[int, int]:
            return (self.top + k * self.top_step, self.bottom + k * self.bottom_step)

    def summed(ratio: Ratio, bits: int) -> Ball | None:
        top, top_step, bottom, bottom_step = ratio
        term, total = (1 << bits, 0)
        for count in range(1, limits.most_terms(bits)):
            total += term
            term = term * top // bottom
            top += top_step
            bottom += bottom_step
            if not term:
                break
            if top < 0 and top + bottom <= 0:
                return None
        else:
            raise limits.too_many_terms(bits)
        bottom -= bottom_step
        reach = bottom // (bottom - top) if top > 0 else 1
        if top_step > 0:
            reach = max(reach, bottom_step // (bottom_step - top_step))
        return Ball(total, (count + 1) * (count + reach + 1) * ((abs(total) >> bits) + 1), -bits, bits)

    def nested(outer: Ratio, inner: Ratio, bits: int, cut: int) -> Ball:
        top, _, bottom, bottom_step = outer
        inner_top, _, inner_bottom, inner_step = inner
        both_tops = top * inner_top
        term = product = 1 << bits
        total = ceiling = floor = 0
        while term > floor:
            if term > ceiling:
                ceiling, floor = (term << 4, term >> cut)
            total += term
            if product:
                product = product * both_tops // (bottom * inner_bottom)
                inner_bottom += inner_step
            term = term * top // bottom + product
            bottom += bottom_step
        count = (bottom - outer.bottom) // bottom_step + 1
        return Ball(total, count ** 3 * ((total >> bits) + 1) + (floor + count ** 2) * (2 * count // cut + 2), -bits, bits)
    return locals()


@_module
def _numeric_tables():
    from itertools import accumulate, count
    from math import ceil, log2
    from operator import mul
    from typing import NamedTuple
    Ball = _numeric_ball.Ball
    Imprecise = _numeric_errors.Imprecise
    Ratio = _numeric_series.Ratio
    BLOCK = 128

    class Block(NamedTuple):
        terms: list[int]
        exp: int

    class Table(NamedTuple):
        first: int
        blocks: list[Block]
        error: int
        bits: int

        def entry(self, index: int) -> tuple[int, int]:
            block, place = divmod(index - self.first, BLOCK)
            terms, exp = self.blocks[block]
            return (terms[place], exp)

    def rescaled(value: int, exp: int, new_exp: int) -> int:
        return value << exp - new_exp if exp >= new_exp else value >> new_exp - exp

    def _relative_error(value: Ball, bits: int) -> int:
        if value.accuracy < bits // 4:
            raise Imprecise('a starting value has lost its digits')
        return (value.rad << bits) // (value.mid - value.rad) + 1

    def from_ratio(start: Ball, ratio: Ratio, indices: range) -> tuple[Table, Ball]:
        term, exp, bits = (start.mid, start.exp, start.bits)
        error = _relative_error(start, bits) + 3 * len(indices)
        blocks = []
        for first in indices[::BLOCK]:
            length = min(BLOCK, indices.stop - first)
            (top, bottom), (last_top, last_bottom) = (ratio.at(first), ratio.at(first + length - 1))
            fall = max(log2(bottom) - log2(top), log2(last_bottom) - log2(last_top), 0)
            new_exp = exp + term.bit_length() - bits - ceil(length * fall) - 2
            term, exp = (rescaled(term, exp, new_exp), new_exp)
            bottoms = range(bottom, last_bottom + 1, ratio.bottom_step)
            terms = [term]
            terms += [(term := (term * n // d)) for d, n in zip(bottoms, count(top, ratio.top_step))]
            terms.pop()
            blocks.append(Block(terms, exp))
        return (Table(indices.start, blocks, error, bits), Ball(term, (term * error >> bits) + 2, exp, bits))

    def sums_before(steps: Table, start: Ball) -> Table:
        blocks = [Block(sums[:-1], exp) for sums, exp in _running_sums(steps.blocks, start)]
        return _with_sums(steps, blocks, start)

    def sums_from(steps: Table, end: Ball) -> Table:
        backwards = [Block(terms[::-1], exp) for terms, exp in reversed(steps.blocks)]
        blocks = [Block(sums[:0:-1], exp) for sums, exp in _running_sums(backwards, end)]
        return _with_sums(steps, blocks[::-1], end)

    def _with_sums(steps: Table, blocks: list[Block], start: Ball) -> Table:
        error = max(steps.error, _relative_error(start, steps.bits)) + (BLOCK + 1) * len(blocks)
        return Table(steps.first, blocks, error, steps.bits)

    def _running_sums(blocks: list[Block], start: Ball) -> list[Block]:
        total, total_exp, result = (start.mid, start.exp, [])
        for terms, exp in blocks:
            unit = total_exp + total.bit_length() - start.bits - 1
            if not exp <= unit <= exp + 2 * start.bits:
                terms, exp = ([rescaled(term, exp, unit) for term in terms], unit)
            sums = list(accumulate(terms, initial=rescaled(total, total_exp, exp)))
            total, total_exp = (sums[-1], exp)
            result.append(Block(sums, exp))
        return result

    def product(left: Table, right: Table) -> Table:
        pairs = zip(left.blocks, right.blocks, strict=True)
        blocks = [Block(list(map(mul, one.terms, other.terms)), one.exp + other.exp) for one, other in pairs]
        return Table(left.first, blocks, left.error + 2 * right.error, left.bits)
    return locals()


@_module
def _numeric_precision():
    from collections.abc import Callable
    from math import ceil, log2
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    Cancelled = _numeric_errors.Cancelled
    Imprecise = _numeric_errors.Imprecise
    _ROUNDING_BITS = 12
    GUARD_BITS = 40
    TRUNCATED_BITS = 24

    def bits_of(digits: int) -> int:
        return ceil(digits * log2(10)) + _ROUNDING_BITS

    def more_bits(value: Ball | None, bits: int, wanted: int) -> int:
        if value is not None and value.accuracy > 2:
            return bits + wanted - int(value.accuracy) + GUARD_BITS
        return 2 * bits

    def refined(compute: Callable[[int], Ball], wanted: int, bits: int=0, most: int=limits.BITS) -> Ball:
        bits = bits or wanted + GUARD_BITS
        while bits <= most:
            try:
                value = compute(bits)
            except Imprecise:
                value = None
            if value is not None and value.accuracy >= wanted:
                return value
            bits = more_bits(value, bits, wanted)
        raise Cancelled(f'cancellation leaves too few digits at the limit of {most:,} bits')
    return locals()


@_module
def _numeric_incomplete():
    from collections.abc import Callable
    from fractions import Fraction
    Ball = _numeric_ball.Ball
    bits_for = _numeric_elementary.bits_for
    gamma_of = _numeric_elementary.gamma_of
    poisson = _numeric_elementary.poisson
    power = _numeric_elementary.power
    refined = _numeric_precision.refined
    Ratio = _numeric_series.Ratio
    summed = _numeric_series.summed
    _TOLERATED_LOSS = 30
    _SHORT_SUM = 64

    def _complement(other: Ball, again: Callable[[int], Ball], step: Ball) -> Ball:
        value, bits = (1 - other, step.bits)
        if value.accuracy >= bits - _TOLERATED_LOSS:
            return value
        lost = max(-value.magnitude, min(-step.magnitude, 2 * bits), 0)
        return refined(lambda more: 1 - again(more), bits - _TOLERATED_LOSS, bits + lost + 16).at(bits)

    def _is_short(shape: Fraction) -> bool:
        return shape.denominator == 1 and shape.numerator <= _SHORT_SUM

    class Gamma:
        __slots__ = ('a', 'ratio', 'z')

        def __init__(self, a: Fraction, z: Fraction) -> None:
            self.a, self.z = (a, z)
            unit = a.denominator * z.denominator
            self.ratio = Ratio(z.numerator * a.denominator, 0, a.numerator * z.denominator + unit, unit)

        def raised(self, rungs: int | Fraction) -> 'Gamma':
            return Gamma(self.a + rungs, self.z) if rungs else self

        def step(self, bits: int) -> Ball:
            return poisson(self.a, self.z, bits)

        def lower(self, step: Ball) -> Ball:
            z, _, next_a, unit = self.ratio
            if z <= next_a + step.bits * unit:
                return step * summed(self.ratio, step.bits)
            return _complement(self.upper(step), lambda bits: self.upper(self.step(bits)), step)

        def upper(self, step: Ball) -> Ball:
            z, _, next_a, unit = self.ratio
            a = next_a - unit
            if z >= a - unit and (_is_short(self.a) or 10 * z >= 7 * step.bits * unit):
                by_parts = summed(Ratio(a - unit, -unit, z, 0), step.bits)
                if by_parts is not None:
                    return step * by_parts * Ball.ratio(a, z, step.bits)
            return _complement(self.lower(step), lambda bits: self.lower(self.step(bits)), step)

    class Beta:
        __slots__ = ('a', 'b', 'ratio', 'y')

        def __init__(self, a: Fraction, b: Fraction, y: Fraction) -> None:
            self.a, self.b, self.y = (a, b, y)
            whole_a, whole_b, unit = self._whole_shapes()
            top, bottom = (y.numerator, y.denominator)
            self.ratio = Ratio(top * (whole_a + whole_b), top * unit, bottom * (whole_a + unit), bottom * unit)

        def _whole_shapes(self) -> tuple[int, int, int]:
            a, b = (self.a, self.b)
            if a.denominator == b.denominator:
                return (a.numerator, b.numerator, a.denominator)
            return (a.numerator * b.denominator, b.numerator * a.denominator, a.denominator * b.denominator)

        def raised(self, rungs: int | Fraction) -> 'Beta':
            return Beta(self.a + rungs, self.b, self.y) if rungs else self

        def step(self, bits: int) -> Ball:
            a, b, (top, bottom) = (self.a, self.b, self.y.as_integer_ratio())
            both = a + b
            work = bits_for(both, bits)
            powers = power(Ball.ratio(top, bottom, work), a) * power(Ball.ratio(bottom - top, bottom, work), b)
            return (powers * gamma_of(both, work) / (gamma_of(a + 1, work) * gamma_of(b, work))).at(bits)

        def lower(self, step: Ball) -> Ball:
            (a, b, unit), (y, whole), bits = (self._whole_shapes(), self.y.as_integer_ratio(), step.bits)
            rest = whole - y
            is_tail = (b - unit) * y < (a + unit) * rest
            converges_fast = 4 * y <= 3 * whole and (a + b) * y <= (a + bits * unit) * whole
            reaches_last_bit = not converges_fast and 10 * a * rest >= 7 * bits * unit * whole
            if is_tail and (_is_short(self.b) or reaches_last_bit):
                by_parts = summed(Ratio((b - unit) * y, -unit * y, (a + unit) * rest, unit * rest), bits)
                if by_parts is not None:
                    return step * by_parts * Ball.ratio(whole, rest, bits)
            if converges_fast:
                return step * summed(self.ratio, bits)
            return _complement(self.upper(step), lambda more: self.upper(self.step(more)), step)

        def upper(self, step: Ball) -> Ball:
            a, b, _ = self._whole_shapes()
            return Beta(self.b, self.a, 1 - self.y).lower(step * Ball.ratio(a, b, step.bits))
    Ladder = Gamma | Beta
    return locals()


@_module
def _numeric_families():
    from abc import ABC, abstractmethod
    from collections.abc import Callable
    from fractions import Fraction
    from math import log, log1p
    tables = _numeric_tables
    Ball = _numeric_ball.Ball
    Beta = _numeric_incomplete.Beta
    Ladder = _numeric_incomplete.Ladder
    Ratio = _numeric_series.Ratio
    Table = _numeric_tables.Table
    _ROUGH_BITS = 80

    class Family(ABC):

        @abstractmethod
        def table(self, indices: range, bits: int) -> Table:
            ...

        @abstractmethod
        def slope(self, j: int) -> float:
            pass

        def log_slack(self, start: int, stop: int) -> float:
            return 0.0

        def series_length(self, low: int, high: int, bits: int) -> int:
            return 0

        def is_one_around(self, mean: int, bits: int) -> bool:
            return False

    def _log_ratio(ratio: Ratio, j: int) -> float:
        top, top_step, bottom, bottom_step = ratio
        return log(top + j * top_step) - log(bottom + j * bottom_step)

    def _log_fall(small: Fraction, large: Fraction, start: int, stop: int) -> float:
        if start == stop:
            return 0.0
        first = (large + start) / (small + start)
        log_first = log(first.numerator) - log(first.denominator)
        if stop == start + 1:
            return log_first
        second = float(small + start + 1)
        return log_first + float(large - small) * (1 / second + log1p((stop - start - 2) / second))

    def _is_negligible(tail: Callable[[Ball], Ball], step: Ball, bits: int) -> bool:
        return step.magnitude < -bits and tail(step).magnitude < -bits

    class Tails(Family):

        def __init__(self, ladder: Ladder) -> None:
            self.ladder = ladder

        def series_length(self, low: int, high: int, bits: int) -> int:
            ladder = self.ladder
            shape = min(ladder.a + high, ladder.b) if isinstance(ladder, Beta) else ladder.a + high
            first, last = (_log_ratio(ladder.ratio, low), _log_ratio(ladder.ratio, high))
            rate = min(abs(first), abs(last)) if first * last > 0 else 0.0
            return int(bits / max(rate, (bits / (2 * float(shape) + 4 * bits)) ** 0.5))

    class LowerTails(Tails):

        def table(self, indices: range, bits: int) -> Table:
            ladder = self.ladder
            steps, following = tables.from_ratio(ladder.raised(indices.start).step(bits), ladder.ratio, indices)
            return tables.sums_from(steps, ladder.raised(indices.stop).lower(following))

        def slope(self, j: int) -> float:
            return min(_log_ratio(self.ladder.ratio, j), 0.0)

        def is_one_around(self, mean: int, bits: int) -> bool:
            edge = self.ladder.raised(2 * mean + 2)
            return self.slope(2 * mean + 2) == 0 and _is_negligible(edge.upper, edge.step(_ROUGH_BITS), bits)

        def log_slack(self, start: int, stop: int) -> float:
            ladder = self.ladder
            if isinstance(ladder, Beta) and ladder.b.numerator < ladder.b.denominator:
                return _log_fall(ladder.a + ladder.b, ladder.a + 1, start, stop)
            return 0.0

    class UpperTails(Tails):

        def table(self, indices: range, bits: int) -> Table:
            first = self.ladder.raised(indices.start)
            step = first.step(bits)
            steps, _ = tables.from_ratio(step, self.ladder.ratio, indices)
            return tables.sums_before(steps, first.upper(step))

        def slope(self, j: int) -> float:
            return max(_log_ratio(self.ladder.ratio, max(j - 1, 0)), 0.0)

        def is_one_around(self, mean: int, bits: int) -> bool:
            edge = self.ladder.raised(mean // 2 - 1)
            return self.slope(mean // 2) == 0 and _is_negligible(edge.lower, edge.step(_ROUGH_BITS), bits)

    class Densities(Family):

        def __init__(self, ladder: Ladder) -> None:
            self.ladder = ladder
            self.ratio = ladder.ratio._replace(bottom=ladder.ratio.bottom - ladder.ratio.bottom_step)

        def table(self, indices: range, bits: int) -> Table:
            first = self.ladder.raised(indices.start)
            return tables.from_ratio(first.step(bits) * first.a, self.ratio, indices)[0]

        def slope(self, j: int) -> float:
            return _log_ratio(self.ratio, j)

    class Moments(Family):

        def __init__(self, a: Fraction, r: Fraction, moment: Callable[[int, int], Ball], tails: Family | None=None) -> None:
            self.a, self.r, self.moment, self.tails = (a, r, moment, tails)
            unit = a.denominator * r.denominator
            self.ratio = Ratio(int((a - r) * unit), unit, int(a * unit), unit)

        def table(self, indices: range, bits: int) -> Table:
            moments, _ = tables.from_ratio(self.moment(indices.start, bits), self.ratio, indices)
            return tables.product(moments, self.tails.table(indices, bits)) if self.tails else moments

        def slope(self, j: int) -> float:
            return max(_log_ratio(self.ratio, j), 0.0) + (self.tails.slope(j) if self.tails else 0.0)

        def log_slack(self, start: int, stop: int) -> float:
            return _log_fall(self.a - self.r, self.a, start, stop) if self.r > 0 else 0.0

        def series_length(self, low: int, high: int, bits: int) -> int:
            return self.tails.series_length(low, high, bits) if self.tails else 0
    return locals()


@_module
def _numeric_window():
    from fractions import Fraction
    from math import ceil, exp, isqrt, log
    limits = _numeric_limits
    Family = _numeric_families.Family
    TRUNCATED_BITS = _numeric_precision.TRUNCATED_BITS
    _LAST_INDEX = 10 ** 22

    class Window:

        def __init__(self, family: Family, mean: Fraction, offset: Fraction, bits: int) -> None:
            self.family, self.mean, self.offset, self.bits = (family, mean, offset, bits)
            self.low = self.high = 0
            top, bottom = mean.as_integer_ratio()
            if not top:
                return
            self.log_mean = log(top) - log(bottom)
            self.shift = 1 + offset.numerator / offset.denominator
            depth = (bits - TRUNCATED_BITS) * log(2)
            peak = self._peak(top // bottom)
            if peak > _LAST_INDEX:
                raise limits.too_many_terms(bits)
            self.high = self._edge(peak, 1, depth)
            if peak > depth / 2:
                self.low = self._edge(peak, -1, depth + family.log_slack(0, peak))

        def _slope(self, j: int) -> float:
            return self.log_mean - log(j + self.shift) + self.family.slope(j)

        def _peak(self, j: int) -> int:
            for _ in range(200):
                slope = self._slope(j)
                if slope * slope * (j + 1) < 1 or (j == 0 and slope < 1):
                    break
                j = max(int((j + self.shift) * exp(min(slope / 1.5, 2)) - self.shift + 0.5), 0)
            return j

        def _edge(self, j: int, direction: int, depth: float) -> int:
            while j > 0 or direction > 0:
                stride = 2 * isqrt(j) + 2 if direction > 0 else min(2 * isqrt(j), j)
                rate = -direction * self._slope(j + direction * stride // 2)
                if rate * stride >= depth:
                    return max(j + direction * (ceil(depth / rate) + 2), 0)
                depth -= rate * stride
                j += direction * stride
            return 0
    return locals()


@_module
def _numeric_sampling():
    from functools import reduce
    from math import ceil, isqrt, log
    from operator import add
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    poisson = _numeric_elementary.poisson
    Imprecise = _numeric_errors.Imprecise
    Window = _numeric_window.Window
    _SAMPLE_COST = 3

    def _stride(window: Window) -> int:
        return isqrt(13 * window.low // window.bits)

    def is_worth_sampling(window: Window) -> bool:
        terms, stride = (window.high - window.low, _stride(window))
        cost = terms
        if stride > _SAMPLE_COST * window.bits:
            each = _SAMPLE_COST * window.bits + window.family.series_length(window.low, window.high, window.bits) // 2
            cost = min(terms, terms // stride * each)
        if cost > limits.most_terms(window.bits):
            raise limits.too_many_terms(window.bits)
        return cost < terms

    def sampled(window: Window) -> Ball:
        stride, bits, slack = (_stride(window), window.bits, window.family.log_slack)
        indices = range(window.low, window.high + stride, stride)
        products = [_product(window, j) for j in indices]
        low_slack, high_slack = (ceil(slack(*span) / log(2)) for span in ((0, indices[0]), indices[-2:]))
        first, second, *_, before_last, last = (product.magnitude for product in products)
        if first + 2 > second or last + high_slack + 2 > before_last:
            raise Imprecise('the window of a mixture is too narrow')
        total = reduce(add, products) + Ball(0, 1, max(first + low_slack, last) + 4, bits)
        return (total + total.scaled(3 - bits).spread()) * stride

    def _product(window: Window, j: int) -> Ball:
        table = window.family.table(range(j, j + 1), window.bits)
        term, exp = table.entry(j)
        value = Ball(term, (term * table.error >> table.bits) + 2, exp, table.bits)
        return value * poisson(window.offset + j, window.mean, window.bits)
    return locals()


@_module
def _numeric_mixture():
    from collections.abc import Iterable, Iterator, Sequence
    from fractions import Fraction
    from math import ceil, expm1, lgamma, log
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    poisson = _numeric_elementary.poisson
    Imprecise = _numeric_errors.Imprecise
    Family = _numeric_families.Family
    is_worth_sampling = _numeric_sampling.is_worth_sampling
    sampled = _numeric_sampling.sampled
    BLOCK = _numeric_tables.BLOCK
    Table = _numeric_tables.Table
    rescaled = _numeric_tables.rescaled
    Window = _numeric_window.Window
    _LOG_2 = log(2)

    def mixture(family: Family, means: Sequence[Fraction], bits: int, offset: Fraction=Fraction(0)) -> list[Ball]:
        values: dict[int, Ball] = {}
        places: dict[Window, int] = {}
        for place, mean in enumerate(means):
            if _is_one(family, mean.numerator // mean.denominator, bits):
                values[place] = Ball(1 << bits, 4, -bits, bits)
            elif is_worth_sampling((window := Window(family, mean, offset, bits))):
                values[place] = sampled(window)
            else:
                places[window] = place
        for indices, windows in _clusters(places, limits.most_terms(bits)):
            table = family.table(indices, bits)
            for window in windows:
                values[places[window]] = summed_over(window, table)
        return [values[place] for place in range(len(means))]

    def _is_one(family: Family, mean: int, bits: int) -> bool:
        return mean > 5 * bits and family.is_one_around(mean, bits)

    def _clusters(windows: Iterable[Window], most: int) -> Iterator[tuple[range, list[Window]]]:
        members: list[Window] = []
        first = last = 0
        for window in sorted(windows, key=lambda window: window.low):
            if members and (window.low > last + BLOCK or window.high - first > most):
                yield (range(first, last + 1), members)
                members = []
            first, last = (first, max(last, window.high)) if members else (window.low, window.high)
            members.append(window)
        if members:
            yield (range(first, last + 1), members)

    def summed_over(window: Window, table: Table) -> Ball:
        bits, mean, offset = (window.bits, window.mean, window.offset)
        if not mean and offset:
            return Ball(0, 0, 0, bits)
        total, unit = _horner(window, table)
        error = (total * (table.error + 3 * (window.high - window.low + 1)) >> bits) + 2
        if not mean:
            return Ball(total, error, unit, bits)
        error += 1 << max(ceil(_log_left_out(window, table, unit) / _LOG_2) + 2, 0)
        return Ball(total, error, unit, bits) * poisson(offset + window.low if window.low else offset, mean, bits)

    def _horner(window: Window, table: Table) -> tuple[int, int]:
        (mean, mean_unit), (offset, offset_unit) = (window.mean.as_integer_ratio(), window.offset.as_integer_ratio())
        top, stride = (mean * offset_unit, mean_unit * offset_unit)
        low, high = (window.low - table.first, window.high - table.first)
        bottom = mean_unit * offset + stride * (window.high + 1)
        total, unit = (0, table.blocks[high // BLOCK].exp)
        for number in range(high // BLOCK, low // BLOCK - 1, -1):
            terms, block_unit = table.blocks[number]
            start = number * BLOCK
            total, unit = (rescaled(total, unit, block_unit), block_unit)
            for term in reversed(terms[max(low - start, 0):high - start + 1]):
                total = total * top // bottom + term
                bottom -= stride
        return (total, unit)

    def _log_left_out(window: Window, table: Table, unit: int) -> float:
        low, high, slack = (window.low, window.high, window.family.log_slack)

        def log_term(j: int) -> float:
            term, term_unit = table.entry(j)
            return log(term) + (term_unit - unit) * _LOG_2

        def log_ratio(j: int) -> float:
            return log_term(j + 1) - log_term(j) + window.log_mean - log(j + window.shift)
        weight = (high - low) * window.log_mean - lgamma(high + window.shift) + lgamma(low + window.shift)
        bound = log_term(high) + weight + _log_geometric(log_ratio(high - 1) + slack(high - 1, high))
        if low:
            bound = max(bound, log_term(low) + slack(0, low) + _log_geometric(-log_ratio(low)))
        return bound

    def _log_geometric(log_ratio: float) -> float:
        log_ratio *= 0.5 if log_ratio > -0.01 else 0.99
        if log_ratio >= 0:
            raise Imprecise('the window of a mixture is too narrow')
        return log_ratio - log(-expm1(log_ratio))
    return locals()


@_module
def _numeric_tails():
    from collections.abc import Sequence
    from fractions import Fraction
    Ball = _numeric_ball.Ball
    exp = _numeric_elementary.exp
    LowerTails = _numeric_families.LowerTails
    UpperTails = _numeric_families.UpperTails
    Gamma = _numeric_incomplete.Gamma
    Ladder = _numeric_incomplete.Ladder
    mixture = _numeric_mixture.mixture
    TRUNCATED_BITS = _numeric_precision.TRUNCATED_BITS
    Ratio = _numeric_series.Ratio
    nested = _numeric_series.nested
    _SMALL = 64

    def _is_short(ladder: Ladder, means: Sequence[Fraction]) -> bool:
        if len(means) != 1 or not isinstance(ladder, Gamma):
            return False
        (top, bottom), (z_top, z_bottom) = (means[0].as_integer_ratio(), ladder.z.as_integer_ratio())
        return 0 < top < _SMALL * bottom and z_top < _SMALL * z_bottom

    def lower_tails(ladder: Ladder, means: Sequence[Fraction], bits: int) -> list[Ball]:
        if not _is_short(ladder, means):
            return mixture(LowerTails(ladder), means, bits)
        top, bottom = means[0].as_integer_ratio()
        total = nested(ladder.ratio, Ratio(top, 0, bottom, bottom), bits, bits - TRUNCATED_BITS)
        return [total * ladder.step(bits) * exp(Ball.ratio(-top, bottom, bits))]

    def upper_tails(ladder: Ladder, means: Sequence[Fraction], bits: int) -> list[Ball]:
        if not _is_short(ladder, means):
            return mixture(UpperTails(ladder), means, bits)
        top, bottom = means[0].as_integer_ratio()
        total = nested(Ratio(top, 0, 2 * bottom, bottom), ladder.ratio, bits, bits - TRUNCATED_BITS)
        step, mean = (ladder.step(bits), Ball.ratio(top, bottom, bits))
        return [ladder.upper(step) + total * step * mean * exp(-mean)]
    return locals()


@_module
def _numeric_laws():
    from abc import ABC, abstractmethod
    from collections.abc import Sequence
    from fractions import Fraction
    Ball = _numeric_ball.Ball
    bits_for = _numeric_elementary.bits_for
    exp = _numeric_elementary.exp
    gamma_of = _numeric_elementary.gamma_of
    power = _numeric_elementary.power
    ArgumentError = _numeric_errors.ArgumentError
    Densities = _numeric_families.Densities
    Beta = _numeric_incomplete.Beta
    Gamma = _numeric_incomplete.Gamma
    Ladder = _numeric_incomplete.Ladder
    mixture = _numeric_mixture.mixture
    lower_tails = _numeric_tails.lower_tails
    upper_tails = _numeric_tails.upper_tails
    HALF = Fraction(1, 2)
    Many = Sequence[Fraction]

    def halves(values: Many) -> list[Fraction]:
        return [Fraction(value.numerator, 2 * value.denominator) for value in values]

    class Law(ABC):

        @abstractmethod
        def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            ...

        @abstractmethod
        def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            ...

        @abstractmethod
        def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            ...

        @abstractmethod
        def bulk(self, nc: Fraction) -> tuple[float, float]:
            pass

    class SumOfSquares(Law):
        a: Fraction
        height_at_zero: Fraction

        @abstractmethod
        def ladder(self, x: Fraction, r: Fraction | int=0) -> Ladder:
            pass

        @abstractmethod
        def moment_factor(self, r: Fraction, bits: int) -> Ball:
            pass

        def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x.numerator <= 0:
                return [Ball.of(0, bits)] * len(ncs)
            return lower_tails(self.ladder(x), halves(ncs), bits)

        def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x.numerator <= 0:
                return [Ball.of(1, bits)] * len(ncs)
            return upper_tails(self.ladder(x), halves(ncs), bits)

        def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x.numerator > 0:
                return [value / x for value in mixture(Densities(self.ladder(x)), halves(ncs), bits)]
            if x < 0 or self.a > 1:
                return [Ball.of(0, bits)] * len(ncs)
            if self.a < 1:
                raise ArgumentError('the density is infinite at x = 0 with fewer than 2 degrees of freedom')
            return [exp(Ball.of(-mean, bits)) * self.height_at_zero for mean in halves(ncs)]

    class ChiSquare(SumOfSquares):
        height_at_zero = HALF

        def __init__(self, df: Fraction) -> None:
            self.a, = halves([df])

        def ladder(self, x: Fraction, r: Fraction | int=0) -> Ladder:
            return Gamma(self.a - r if r else self.a, *halves([x]))

        def moment_factor(self, r: Fraction, bits: int) -> Ball:
            return power(Ball.of(2, bits), -r)

        def bulk(self, nc: Fraction) -> tuple[float, float]:
            mean = max(float(2 * self.a + nc), 1.0)
            return (mean, 2 / mean ** 0.5)

    class FRatio(SumOfSquares):
        height_at_zero = Fraction(1)

        def __init__(self, df1: Fraction, df2: Fraction) -> None:
            self.a, self.b = halves([df1, df2])

        def ladder(self, x: Fraction, r: Fraction | int=0) -> Ladder:
            a, b = (self.a, self.b)
            share = a.numerator * x.numerator * b.denominator
            y = Fraction(share, share + b.numerator * a.denominator * x.denominator)
            return Beta(a - r, b + r, y) if r else Beta(a, b, y)

        def moment_factor(self, r: Fraction, bits: int) -> Ball:
            if self.b + r <= 0:
                raise ArgumentError('the moment does not exist: r must be greater than -df2/2')
            bits = bits_for(self.b, bits)
            return power(Ball.of(self.a / self.b, bits), r) * gamma_of(self.b + r, bits) / gamma_of(self.b, bits)

        def bulk(self, nc: Fraction) -> tuple[float, float]:
            top, bottom = (max(float(2 * self.a + nc), 1.0), max(float(2 * self.b), 1.0))
            return (top / max(float(2 * self.a), 1.0), 2 / min(top, bottom) ** 0.5)
    return locals()


@_module
def _numeric_roots():
    from collections.abc import Callable
    from fractions import Fraction
    Ball = _numeric_ball.Ball
    ArgumentError = _numeric_errors.ArgumentError
    Cancelled = _numeric_errors.Cancelled
    Imprecise = _numeric_errors.Imprecise
    Function = Callable[[Fraction, int], Ball]
    _ROUGH_BITS = 100
    _MOST_STEPS = 400

    class _Search:

        def __init__(self, function: Function, bits: int, spare: int=_ROUGH_BITS) -> None:
            self.function, self.bits, self.spare = (function, bits, spare)

        def sample(self, x: Fraction, leeway: Fraction, bits: int) -> tuple[Fraction, Ball]:
            for attempt in range(8):
                try:
                    value = self.function(x, bits)
                    if value.accuracy > 4:
                        return (x, value)
                except Imprecise:
                    pass
                x += leeway / (2 << attempt)
                bits = max(2 * bits, self.bits + self.spare)
            raise Cancelled('the sign of a function near its root stays in doubt')

        def narrow(self, low: tuple[Fraction, Ball], high: tuple[Fraction, Ball], floor: Fraction) -> Fraction:
            (x, value), (across, other) = (low, high)
            before, before_value = (across, other)
            steps = [abs(across - x) * 4] * 2
            for _ in range(_MOST_STEPS + 3 * self.bits):
                if value.is_zero:
                    return x
                tolerance = max(abs(x), floor) / (1 << self.bits)
                if abs(across - x) <= 2 * tolerance:
                    return x
                step = _secant_step(x, value, before, before_value)
                if step is None or not 0 <= step / (across - x) < 1 or abs(step) > steps[-2] / 2:
                    step = (across - x) / 2
                towards = tolerance if across > x else -tolerance
                step = min(max(step / towards, Fraction(1)), (across - x) / towards - 1) * towards
                steps.append(abs(step))
                right = max(int(max(abs(x), floor) / abs(step)).bit_length(), 0)
                bits = min(3 * right, self.bits) + self.spare
                before, before_value = (x, value)
                guess = Ball.of(x + step, min(bits, self.bits + 8)).fraction()
                x, value = self.sample(guess, towards / 4, bits)
                if value.sign() != before_value.sign():
                    across = before
            raise Cancelled('the search for a root does not converge')

    def _secant_step(x: Fraction, value: Ball, before: Fraction, before_value: Ball) -> Fraction | None:
        rise = (value - before_value).centre()
        if rise.is_zero:
            return None
        share = value.centre() / rise
        if abs(share.magnitude) > 4 * share.bits:
            return Fraction(0) if share.magnitude < 0 else None
        return share.fraction() * (before - x)

    def root_between(function: Function, low: Fraction, high: Fraction, bits: int, floor: Fraction, spare: int=_ROUGH_BITS) -> Fraction:
        search = _Search(function, bits, spare)
        leeway = (high - low) / (1 << bits + 8)
        ends = (search.sample(low, leeway, spare), search.sample(high, -leeway, spare))
        for x, value in ends:
            if value.is_zero:
                return x
        if ends[0][1].sign() == ends[1][1].sign():
            raise ArgumentError('the function has the same sign at low and high')
        return search.narrow(*ends, floor)

    def root_of_increasing(function: Function, start: Fraction, stride: Fraction, bits: int) -> Fraction:
        search = _Search(function, bits)
        leeway = Fraction(1, 1 << bits)
        near = far = search.sample(start, leeway, _ROUGH_BITS)
        direction = -near[1].sign()
        while direction and far[1].sign() == -direction:
            near, far = (far, search.sample(far[0] + direction * stride, leeway, _ROUGH_BITS))
            stride *= 2
        return search.narrow(far, near, Fraction(1))
    return locals()


@_module
def _numeric_normal():
    from functools import lru_cache
    Ball = _numeric_ball.Ball
    exp = _numeric_elementary.exp
    pi = _numeric_elementary.pi
    Imprecise = _numeric_errors.Imprecise
    Ratio = _numeric_series.Ratio
    summed = _numeric_series.summed

    @lru_cache(maxsize=64)
    def _peak(bits: int) -> Ball:
        return 1 / pi(bits).scaled(1).sqrt()

    def density(x: Ball) -> Ball:
        square = x * x
        return exp(Ball(-square.mid, square.rad, square.exp - 1, x.bits)) * _peak(x.bits)

    def cdf(x: Ball) -> Ball:
        if x.accuracy < 2 and x.magnitude > 0:
            raise Imprecise('the argument of the normal cdf is in doubt')
        size = abs(x)
        if size.magnitude > 12 or (size.magnitude > 3 and size.fraction() ** 2 > 3 * x.bits // 2 + 20):
            tail = _far_tail(size)
            return 1 - tail if x.mid > 0 else tail
        return _by_series(x)

    def _far_tail(x: Ball) -> Ball:
        if x.magnitude > x.bits:
            correction: Ball | None = Ball(1 << x.bits, 1, -x.bits, x.bits)
        else:
            top, bottom = (x.fraction() ** 2).as_integer_ratio()
            correction = summed(Ratio(-bottom, -2 * bottom, top, 0), x.bits)
        assert correction is not None
        return density(x) * (correction + (x.radius() / x).spread()) / x

    def _by_series(x: Ball) -> Ball:
        lost = int(x.fraction() ** 2) * 3 // 4 if x.mid < 0 and x.magnitude > 1 else 0
        bits = x.bits + lost + 16
        centre = x.centre(bits)
        shift = 2 * x.exp + bits
        square = x.mid * x.mid << shift if shift >= 0 else x.mid * x.mid >> -shift
        term, total, odd = (1 << bits, 0, 1)
        while term:
            total += term
            odd += 2
            term = (term * square >> bits) // odd
        height = density(centre)
        value = height * centre * Ball(total, odd * odd * ((total >> bits) + 1), -bits, bits) + Ball(1, 0, -1, bits)
        if x.rad:
            narrow = x.rad.bit_length() + x.exp + max(x.magnitude, 0) < -1
            value += Ball(0, x.rad, x.exp + (height.magnitude + 1 if narrow else 0), bits)
        return value.at(x.bits)
    return locals()


@_module
def _numeric_quadrature():
    from collections.abc import Callable, Sequence
    from functools import lru_cache
    from itertools import pairwise
    from math import log
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    exp = _numeric_elementary.exp
    pi = _numeric_elementary.pi
    Imprecise = _numeric_errors.Imprecise
    LimitError = _numeric_errors.LimitError
    Real = Callable[[int], Ball]
    Integrand = Callable[[Real, int], Ball]
    _FIRST_LEVEL = 1
    _TRUSTED_LEVEL = 3
    _LAST_LEVEL = 60
    _NEGLIGIBLE_BITS = 10
    _NODE_GUARD_BITS = 36
    _NODES_PER_BIT = 100
    _MOST_NODES = 200000
    _DIVERGES = 'an integral diverges, or converges too slowly, at an end of its range'

    @lru_cache(maxsize=20000)
    def _finite_node(k: int, level: int, bits: int) -> tuple[Ball, Ball]:
        growth = exp(Ball(k, 0, -level, bits))
        decay = 1 / growth
        half_pi = pi(bits).scaled(-1)
        odds = exp((decay - growth) * half_pi)
        share = odds / (1 + odds)
        return (share, share / (1 + odds) * (growth + decay) * half_pi)

    @lru_cache(maxsize=20000)
    def _half_line_node(k: int, level: int, bits: int) -> tuple[Ball, Ball]:
        t = Ball(k, 0, -level, bits)
        decay = exp(-t)
        distance = exp(t - decay)
        return (distance, distance * (1 + decay))

    class _Piece:

        def __init__(self, integrand: Integrand, low: Real | None, high: Real | None, bits: int) -> None:
            self.integrand, self.low, self.high, self.bits = (integrand, low, high, bits)
            self.level = _FIRST_LEVEL
            self.evaluations = 0
            self.largest: int | None = None
            self.terms = {0: self._term(0)}
            for direction in (1, -1):
                self._march(direction)
            self.value = self._sum()
            self.change = self.value

        def _place(self, k: int, level: int, bits: int) -> tuple[Ball, Ball]:
            if k:
                twos = min((k & -k).bit_length() - 1, level)
                k, level = (k >> twos, level - twos)
            if self.low and self.high:
                low, high = (self.low(bits), self.high(bits))
                share, weight = _finite_node(abs(k), level, bits)
                length = high - low
                return (low + length * share if k < 0 else high - length * share, length * weight)
            distance, weight = _half_line_node(k, level, bits)
            end = self.low or self.high
            assert end
            return (end(bits) + (distance if self.low else -distance), weight)

        def _term(self, k: int, spare: int=0) -> Ball:
            grain = max(self.bits // 8, 16)
            bits, term = (self.bits + _NODE_GUARD_BITS - min(spare, self.bits - 20) // grain * grain, None)
            while term is None or not (self._is_good(term) or (self.largest is None and bits > 4 * self.bits + 500)):
                if bits > limits.BITS // 4:
                    raise LimitError(_DIVERGES)
                self.evaluations += 1 + bits // (2 * self.bits)
                try:
                    term = self._attempt(k, bits)
                except Imprecise:
                    term = None
                bits *= 2
            if not term.may_be_zero and (self.largest is None or term.magnitude > self.largest):
                self.largest = term.magnitude
            return term

        def _spare(self, *neighbours: Ball) -> int:
            return max((self.largest or 0) - max((term.magnitude for term in neighbours)) - 2, 0)

        def _attempt(self, k: int, bits: int) -> Ball:
            level = self.level
            x, weight = self._place(k, level, bits)
            return weight * self.integrand(lambda b: x if b == bits else self._place(k, level, b)[0], bits)

        def _is_good(self, term: Ball) -> bool:
            if term.accuracy >= self.bits:
                return True
            return self.largest is not None and term.rad.bit_length() + term.exp < self.largest - self.bits

        def _matters(self, term: Ball) -> bool:
            if self.largest is None or term.is_zero:
                return False
            return term.magnitude > self.largest - self.bits - _NEGLIGIBLE_BITS

        def _is_spike(self, k: int) -> bool:
            if self.level > _TRUSTED_LEVEL or k - 1 not in self.terms or k + 1 not in self.terms:
                return False
            return all((self.terms[k].magnitude > self.terms[k + side].magnitude + 2 for side in (-1, 1)))

        def _march(self, direction: int) -> None:
            outwards = direction > 0 and (not (self.low and self.high))
            reach = 20 * self.bits if outwards else self.bits.bit_length() + 5
            least = 2 if outwards else log(2 * self.bits)
            for k in range(direction, direction * (reach << self.level), direction):
                term = self.terms[k] = self._term(k, self._spare(self.terms[k - direction]))
                falling = term.is_zero or term.magnitude <= self.terms[k - direction].magnitude
                if abs(k) >= least * 2 ** self.level and falling and (not self._matters(term)):
                    return
                if k > self.bits << self.level and term.magnitude >= self.terms[k // 2].magnitude:
                    break
            raise LimitError(_DIVERGES)

        def _sum(self) -> Ball:
            return sum(self.terms.values(), Ball(0, 0, 0, self.bits + _NODE_GUARD_BITS)).scaled(-self.level)

        def halve_step(self) -> None:
            kept = [k for k, term in self.terms.items() if self._matters(term) or self._is_spike(k)]
            kept = kept or list(self.terms)
            first, last = (max(min(kept) - 1, min(self.terms)), min(max(kept) + 1, max(self.terms)))
            self.level += 1
            old = self.terms
            self.terms = {2 * k: old[k] for k in range(first, last + 1)}
            for k in range(first, last):
                self.terms[2 * k + 1] = self._term(2 * k + 1, self._spare(old[k], old[k + 1]))
            previous, self.value = (self.value, self._sum())
            self.change = (self.value - previous).centre()

        def is_settled(self, scale: int) -> bool:
            if self.level < _TRUSTED_LEVEL:
                return False
            if self.change.is_zero or self.largest is None:
                return True
            if self.change.magnitude > self.largest - self.level - 2:
                return False
            noise = self.value.radius()
            floor = scale - self.bits if noise.is_zero else max(scale - self.bits, noise.magnitude + 1)
            return self.change.magnitude <= floor

    def integrate(integrand: Integrand, points: Sequence[Real | None], bits: int) -> Ball:
        pieces = [_Piece(integrand, low, high, bits) for low, high in pairwise(points)]
        most = min(_NODES_PER_BIT * max(bits, 100), _MOST_NODES)
        while True:
            scale = max((piece.value.magnitude for piece in pieces if not piece.value.is_zero), default=0)
            unsettled = [piece for piece in pieces if not piece.is_settled(scale)]
            if not unsettled:
                break
            for piece in unsettled:
                if piece.level == _LAST_LEVEL or piece.evaluations > most:
                    raise LimitError('an integral does not converge within the limit on its nodes')
                piece.halve_step()
        total = sum((piece.value + piece.change.spread() for piece in pieces), Ball(0, 0, 0, bits))
        return total if total.is_zero else total + Ball(0, 1, scale - bits, bits)
    return locals()


@_module
def _numeric_student():
    from collections.abc import Callable
    from fractions import Fraction
    from functools import partial
    normal = _numeric_normal
    Ball = _numeric_ball.Ball
    bits_for = _numeric_elementary.bits_for
    exp = _numeric_elementary.exp
    gamma_of = _numeric_elementary.gamma_of
    log = _numeric_elementary.log
    root_pi = _numeric_elementary.root_pi
    Densities = _numeric_families.Densities
    Family = _numeric_families.Family
    LowerTails = _numeric_families.LowerTails
    UpperTails = _numeric_families.UpperTails
    Beta = _numeric_incomplete.Beta
    Ladder = _numeric_incomplete.Ladder
    HALF = _numeric_laws.HALF
    Law = _numeric_laws.Law
    Many = _numeric_laws.Many
    mixture = _numeric_mixture.mixture
    Real = _numeric_quadrature.Real
    integrate = _numeric_quadrature.integrate
    Kind = Callable[[Ladder], Family]
    _MOST_CANCELLED_BITS = 3000

    class Student(Law):

        def __init__(self, df: Fraction) -> None:
            self.df = df

        def cdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x < 0:
                return self.sf(-x, [-nc for nc in ncs], bits)
            negative = [normal.cdf(Ball.of(-nc, bits_for(nc * nc, bits))) for nc in ncs]
            if not x:
                return negative
            certain = [nc < 0 and nc * nc > 2 * bits for nc in ncs]
            parts = self._mixed(LowerTails, x, [Fraction(0) if one else nc for nc, one in zip(ncs, certain, strict=True)], bits)
            return [below.hull(Ball.of(1, bits)) if one else below + part for below, part, one in zip(negative, parts, certain, strict=True)]

        def sf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x <= 0:
                return self.cdf(-x, [-nc for nc in ncs], bits)

            def given_s(s: Ball, w: Ball) -> Ball:
                return s * (s * normal.cdf(-w) + normal.density(w) * (x / self.df))
            return self._either_way(UpperTails, given_s, x, ncs, bits)

        def pdf(self, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            if x < 0:
                return self.pdf(-x, [-nc for nc in ncs], bits)
            if x:
                halved = self._either_way(Densities, lambda s, w: s * normal.density(w) * x / 2, x, ncs, bits)
                return [value.scaled(1) / x for value in halved]
            b, work = (self.df / 2, bits_for(self.df, bits))
            peak = gamma_of(b + HALF, work) / (gamma_of(b, work) * root_pi(work) * Ball.of(self.df, work).sqrt())
            return [peak * exp(Ball.of(-nc * nc / 2, bits)) for nc in ncs]

        def bulk(self, nc: Fraction) -> tuple[float, float]:
            size = max(abs(float(nc)), 1.0)
            return (size, max(1 / size, 1 / max(float(self.df), 1.0) ** 0.5))

        def _mixed(self, family: Kind, x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            square = x * x
            ladder = Beta(HALF, self.df / 2, square / (square + self.df))
            means = [nc * nc / 2 for nc in ncs]
            even = mixture(family(ladder), means, bits)
            odd = mixture(family(ladder.raised(HALF)), means, bits, HALF) if any(ncs) else [Ball.of(0, bits)] * len(ncs)
            return [(e + o if nc > 0 else e - o).scaled(-1) for e, o, nc in zip(even, odd, ncs, strict=True)]

        def _either_way(self, family: Kind, given_s: Callable[[Ball, Ball], Ball], x: Fraction, ncs: Many, bits: int) -> list[Ball]:
            far = [nc < 0 and self._cancelled_bits(x, -nc) > _MOST_CANCELLED_BITS + 4 * bits for nc in ncs]
            near = iter(self._mixed(family, x, [nc for nc, out in zip(ncs, far, strict=True) if not out], bits))
            return [self._averaged(given_s, x, -nc, bits) if out else next(near) for nc, out in zip(ncs, far, strict=True)]

        def _cancelled_bits(self, x: Fraction, distance: Fraction) -> float:
            return 0.73 * float(distance) ** 2 + 2.9 * float(distance) * float(min(x * x, self.df)) ** 0.5

        def _averaged(self, given_s: Callable[[Ball, Ball], Ball], x: Fraction, distance: Fraction, bits: int) -> Ball:
            df, pull = (self.df, x * distance)
            peak = (2 * df / (pull + Ball.of(pull * pull + 4 * df * (df + x * x), bits).sqrt())).fraction()

            def integrand(multiple: Real, bits: int) -> Ball:
                s = multiple(bits) * peak
                return exp(log(s) * (df - 1) - s * s * (df / 2)) * given_s(s, s * x + distance)
            work = bits_for(df, bits)
            scale = 2 * peak * exp(log(Ball.of(df / 2, work)) * (df / 2)) / gamma_of(df / 2, work)
            return scale * integrate(integrand, [partial(Ball.of, 0), partial(Ball.of, 1), None], bits - 24)
    return locals()


@_module
def _numeric_inverses():
    from collections.abc import Callable
    from fractions import Fraction
    from math import log as float_log
    elementary = _numeric_elementary
    limits = _numeric_limits
    Ball = _numeric_ball.Ball
    ArgumentError = _numeric_errors.ArgumentError
    LimitError = _numeric_errors.LimitError
    HALF = _numeric_laws.HALF
    Law = _numeric_laws.Law
    refined = _numeric_precision.refined
    root_of_increasing = _numeric_roots.root_of_increasing
    Student = _numeric_student.Student
    Excess = Callable[[Fraction, int], Ball]
    _LARGEST_LOG = round(limits.DECIMAL_EXPONENT * float_log(10))

    def _excess(law: Law, x: Fraction, nc: Fraction, upper: Fraction, bits: int) -> Ball:
        tail, target, side = (law.sf, upper, 1) if upper <= HALF else (law.cdf, 1 - upper, -1)
        value = refined(lambda more: tail(x, [nc], more)[0], bits - 40, bits)
        return side * (elementary.log(value / target) if not value.is_zero else value - 1)

    def _positive_root(excess: Excess, size: float, spread: float, bits: int) -> Ball:
        bits += _LARGEST_LOG.bit_length()

        def along_log(u: Fraction, bits: int) -> Ball:
            if abs(u) > 2 * _LARGEST_LOG:
                raise LimitError(f'the answer is past the limit of 1e±{limits.DECIMAL_EXPONENT} in size')
            return excess(elementary.exp(Ball.of(u, bits)).fraction(), bits)
        root = root_of_increasing(along_log, Fraction(float_log(size)), Fraction(spread), bits + 2)
        return elementary.exp(Ball.of(root, bits + 8) + Ball(0, 1, _LARGEST_LOG.bit_length() - bits, bits))

    def _signed_root(excess: Excess, at_zero: int, size: float, spread: float, bits: int) -> Ball:
        side = -at_zero
        if not side:
            return Ball.of(0, bits)
        return side * _positive_root(lambda x, bits: side * excess(side * x, bits), size, spread, bits)

    def _sign_at_zero(excess: Excess) -> int:
        return refined(lambda bits: excess(Fraction(0), bits), 2, 100, most=20000).sign()

    def quantile(law: Law, upper: Fraction, nc: Fraction, bits: int) -> Ball:

        def excess(x: Fraction, bits: int) -> Ball:
            return -_excess(law, x, nc, upper, bits)
        return _signed_root(excess, _sign_at_zero(excess) if isinstance(law, Student) else -1, *law.bulk(nc), bits)

    def noncentrality(law: Law, x: Fraction, power: Fraction, bits: int) -> Ball:

        def excess(nc: Fraction, bits: int) -> Ball:
            return _excess(law, x, nc, power, bits)
        at_zero = _sign_at_zero(excess)
        if at_zero > 0 and (not isinstance(law, Student)):
            raise ArgumentError('power must be at least the size of the test, which is the upper tail at nc = 0')
        return _signed_root(excess, at_zero, 1.0, 0.5, bits)
    return locals()


@_module
def _numeric_moments():
    from fractions import Fraction
    from math import floor
    Ball = _numeric_ball.Ball
    bits_for = _numeric_elementary.bits_for
    gamma_of = _numeric_elementary.gamma_of
    poisson = _numeric_elementary.poisson
    power = _numeric_elementary.power
    ArgumentError = _numeric_errors.ArgumentError
    Moments = _numeric_families.Moments
    UpperTails = _numeric_families.UpperTails
    Many = _numeric_laws.Many
    SumOfSquares = _numeric_laws.SumOfSquares
    halves = _numeric_laws.halves
    mixture = _numeric_mixture.mixture

    def _central(law: SumOfSquares, r: Fraction, j: int, bits: int) -> Ball:
        shape = law.a + j
        work = bits_for(shape, bits)
        return (law.moment_factor(r, work) * gamma_of(shape - r, work) / gamma_of(shape, work)).at(bits)

    def whole(law: SumOfSquares, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if law.a <= r:
            raise ArgumentError('the moment does not exist: r must be less than half the degrees of freedom')
        return mixture(Moments(law.a, r, lambda j, bits: _central(law, r, j, bits)), halves(ncs), bits)

    def above(law: SumOfSquares, x: Fraction, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
        if x <= 0:
            return whole(law, r, ncs, bits)
        if law.a > r or (law.a - r).denominator != 1:
            return _above(law, x, r, ncs, bits)
        nudge, work = (Fraction(1, 1 << bits), 2 * bits)
        less, more = (_above(law, x, r + shift, ncs, work) for shift in (-nudge, nudge))
        factor = power(Ball.of(x, work), nudge)
        return [(low / factor).hull(high * factor).at(bits) for low, high in zip(less, more, strict=True)]

    def _above(law: SumOfSquares, x: Fraction, r: Fraction, ncs: Many, bits: int) -> list[Ball]:
        skipped = max(floor(r - law.a) + 1, 0)
        tails = UpperTails(law.ladder(x, r).raised(skipped))
        family = Moments(law.a + skipped, r, lambda j, bits: _central(law, r, skipped + j, bits), tails)
        means = halves(ncs)
        values = mixture(family, means, bits, Fraction(skipped))
        if not skipped:
            return values
        head = _head(law, x, r, skipped, bits)
        return [value + _weighted(head, mean, bits) for value, mean in zip(values, means, strict=True)]

    def _head(law: SumOfSquares, x: Fraction, r: Fraction, count: int, bits: int) -> list[Ball]:
        ladder = law.ladder(x, r)
        step = ladder.raised(count).step(bits)
        tail, moment = (ladder.raised(count).upper(step), _central(law, r, count, bits))
        terms = []
        for j in reversed(range(count)):
            top, bottom = ladder.ratio.at(j)
            step = step * bottom / top
            tail -= step
            moment *= (law.a + j) / (law.a + j - r)
            terms.append(moment * tail)
        return terms[::-1]

    def _weighted(terms: list[Ball], mean: Fraction, bits: int) -> Ball:
        total = Ball.of(0, bits)
        for j in reversed(range(len(terms))):
            total = total * (mean / (j + 1)) + terms[j]
        return total * poisson(Fraction(0), mean, bits)
    return locals()


@_module
def _numeric_distributions():
    from collections.abc import Callable
    from fractions import Fraction
    from functools import partial
    from typing import Any
    from mpmath import mpf
    arguments = _numeric_arguments
    inverses = _numeric_inverses
    limits = _numeric_limits
    moments = _numeric_moments
    Number = _numeric_arguments.Number
    degrees = _numeric_arguments.degrees
    extended = _numeric_arguments.extended
    finite = _numeric_arguments.finite
    probability = _numeric_arguments.probability
    Ball = _numeric_ball.Ball
    Imprecise = _numeric_errors.Imprecise
    ChiSquare = _numeric_laws.ChiSquare
    FRatio = _numeric_laws.FRatio
    Law = _numeric_laws.Law
    Many = _numeric_laws.Many
    SumOfSquares = _numeric_laws.SumOfSquares
    GUARD_BITS = _numeric_precision.GUARD_BITS
    bits_of = _numeric_precision.bits_of
    more_bits = _numeric_precision.more_bits
    refined = _numeric_precision.refined
    Student = _numeric_student.Student
    Values = Any
    Curve = Callable[[Many, int], list[Ball]]

    def _chi_square(df: Number) -> ChiSquare:
        return ChiSquare(degrees('df', df))

    def _f(df1: Number, df2: Number) -> FRatio:
        return FRatio(degrees('df1', df1), degrees('df2', df2))

    def _t(df: Number) -> Student:
        return Student(degrees('df', df))

    def _along(law: Law, curve: Curve, nc: Number, digits: int) -> Values:
        wanted = bits_of(arguments.digit_count(digits))
        read = arguments.signed_noncentrality if isinstance(law, Student) else arguments.noncentrality
        many = arguments.is_many(nc)
        ncs = [read(value) for value in nc] if many else [read(nc)]
        bits = wanted + GUARD_BITS

        def finish(nc: Fraction, value: Ball | None) -> mpf:
            if value is None or value.accuracy < wanted + 2:
                value = refined(lambda more: curve([nc], more)[0], wanted + 2, more_bits(value, bits, wanted))
            return value.to_mpf(wanted)
        try:
            values = list(map(finish, ncs, curve(ncs, bits)))
        except Imprecise:
            values = [finish(nc, None) for nc in ncs]
        return values if many else values[0]

    def _constant(value: int) -> Curve:
        return lambda ncs, bits: [Ball.of(value, bits)] * len(ncs)

    def _at(law: Law, kind: str, x: Number, nc: Number, digits: int) -> Values:
        point = extended('x', x)
        if isinstance(point, Fraction):
            return _along(law, partial(getattr(law, kind), point), nc, digits)
        return _along(law, _constant(kind == ('cdf' if point > 0 else 'sf')), nc, digits)

    def _quantile(law: Law, upper: Fraction, nc: Number, digits: int) -> Values:

        def curve(ncs: Many, bits: int) -> list[Ball]:
            return [inverses.quantile(law, upper, nc, bits - GUARD_BITS + 8) for nc in ncs]
        return _along(law, curve, nc, digits)

    def _noncentrality(law: Law, x: Number, power: Number, digits: int) -> mpf:
        bits = bits_of(arguments.digit_count(digits))
        return inverses.noncentrality(law, finite('x', x), probability('power', power), bits + 4).to_mpf(bits)

    def _above(law: SumOfSquares, x: Number, r: Number, nc: Number, digits: int) -> Values:
        point, order = (extended('x', x), finite('r', r, limits.ORDER))
        if isinstance(point, Fraction) or point < 0:
            return _along(law, partial(moments.above, law, Fraction(max(point, 0)), order), nc, digits)
        return _along(law, _constant(0), nc, digits)

    def ncx2_cdf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_chi_square(df), 'cdf', x, nc, digits)

    def ncx2_sf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_chi_square(df), 'sf', x, nc, digits)

    def ncx2_pdf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_chi_square(df), 'pdf', x, nc, digits)

    def ncx2_isf(alpha: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_chi_square(df), probability('alpha', alpha), nc, digits)

    def ncx2_ppf(p: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_chi_square(df), 1 - probability('p', p), nc, digits)

    def chi2_isf(alpha: Number, df: Number, digits: int=50) -> mpf:
        return ncx2_isf(alpha, df, 0, digits)

    def chi2_ppf(p: Number, df: Number, digits: int=50) -> mpf:
        return ncx2_ppf(p, df, 0, digits)

    def ncx2_noncentrality(x: Number, df: Number, power: Number, digits: int=50) -> mpf:
        return _noncentrality(_chi_square(df), x, power, digits)

    def ncf_cdf(x: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _at(_f(df1, df2), 'cdf', x, nc, digits)

    def ncf_sf(x: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _at(_f(df1, df2), 'sf', x, nc, digits)

    def ncf_pdf(x: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _at(_f(df1, df2), 'pdf', x, nc, digits)

    def ncf_isf(alpha: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_f(df1, df2), probability('alpha', alpha), nc, digits)

    def ncf_ppf(p: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_f(df1, df2), 1 - probability('p', p), nc, digits)

    def f_isf(alpha: Number, df1: Number, df2: Number, digits: int=50) -> mpf:
        return ncf_isf(alpha, df1, df2, 0, digits)

    def f_ppf(p: Number, df1: Number, df2: Number, digits: int=50) -> mpf:
        return ncf_ppf(p, df1, df2, 0, digits)

    def ncf_noncentrality(x: Number, df1: Number, df2: Number, power: Number, digits: int=50) -> mpf:
        return _noncentrality(_f(df1, df2), x, power, digits)

    def nct_cdf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_t(df), 'cdf', x, nc, digits)

    def nct_sf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_t(df), 'sf', x, nc, digits)

    def nct_pdf(x: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _at(_t(df), 'pdf', x, nc, digits)

    def nct_isf(alpha: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_t(df), probability('alpha', alpha), nc, digits)

    def nct_ppf(p: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _quantile(_t(df), 1 - probability('p', p), nc, digits)

    def t_isf(alpha: Number, df: Number, digits: int=50) -> mpf:
        return nct_isf(alpha, df, 0, digits)

    def t_ppf(p: Number, df: Number, digits: int=50) -> mpf:
        return nct_ppf(p, df, 0, digits)

    def nct_noncentrality(x: Number, df: Number, power: Number, digits: int=50) -> mpf:
        return _noncentrality(_t(df), x, power, digits)

    def ncx2_inverse_moment(r: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return ncx2_inverse_moment_above(0, r, df, nc, digits)

    def ncx2_inverse_moment_above(x: Number, r: Number, df: Number, nc: Number, digits: int=50) -> Values:
        return _above(_chi_square(df), x, r, nc, digits)

    def ncf_inverse_moment_above(x: Number, r: Number, df1: Number, df2: Number, nc: Number, digits: int=50) -> Values:
        return _above(_f(df1, df2), x, r, nc, digits)
    return locals()


def lse_bias(Delta):
    """lse_bias(Delta) = 0"""
    return _mp_to_digits(_mp_lse_bias_value, Delta)


def lse_variance(Delta):
    """lse_variance(Delta) = 1"""
    return _mp_to_digits(_mp_lse_variance_value, Delta)


def lse_mse(Delta):
    """lse_mse(Delta) = 1"""
    return _mp_to_digits(_mp_lse_mse_value, Delta)


def lse_efficiency(Delta):
    """lse_efficiency(Delta) = 1"""
    return _mp_to_digits(_mp_lse_efficiency_value, Delta)


def lse_estimator(Z):
    """lse_estimator(Z) = Z"""
    return _mp_to_digits(_mp_lse_estimator_value, Z)


def restricted_bias(Delta):
    """restricted_bias(Delta) = -Delta"""
    return _mp_to_digits(_mp_restricted_bias_value, Delta)


def restricted_variance(Delta):
    """restricted_variance(Delta) = 0"""
    return _mp_to_digits(_mp_restricted_variance_value, Delta)


def restricted_mse(Delta):
    """restricted_mse(Delta) = Delta^2"""
    return _mp_to_digits(_mp_restricted_mse_value, Delta)


def restricted_efficiency(Delta):
    """restricted_efficiency(Delta) = 1/Delta^2"""
    return _mp_to_digits(_mp_restricted_efficiency_value, Delta)


def restricted_estimator(Z):
    """restricted_estimator(Z) = 0"""
    return _mp_to_digits(_mp_restricted_estimator_value, Z)


def linear_bias(Delta, c):
    """linear_bias(Delta, c) = (c - 1)*Delta
    NaN unless c >= 0 and c <= 1.
    """
    return _mp_to_digits(_mp_linear_bias_value, Delta, c)


def linear_variance(Delta, c):
    """linear_variance(Delta, c) = c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _mp_to_digits(_mp_linear_variance_value, Delta, c)


def linear_mse(Delta, c):
    """linear_mse(Delta, c) = c^2 + (1 - c)^2*Delta^2
    NaN unless c >= 0 and c <= 1.
    """
    return _mp_to_digits(_mp_linear_mse_value, Delta, c)


def linear_efficiency(Delta, c):
    """linear_efficiency(Delta, c) = 1/(c^2 + (1 - c)^2*Delta^2)
    NaN unless c >= 0 and c <= 1.
    """
    return _mp_to_digits(_mp_linear_efficiency_value, Delta, c)


def linear_estimator(Z, c):
    """linear_estimator(Z, c) = c*Z
    NaN unless c >= 0 and c <= 1.
    """
    return _mp_to_digits(_mp_linear_estimator_value, Z, c)


def ridge_bias(Delta, k):
    """ridge_bias(Delta, k) = -k*Delta/(1 + k)
    NaN unless k > 0.
    """
    return _mp_to_digits(_mp_ridge_bias_value, Delta, k)


def ridge_variance(Delta, k):
    """ridge_variance(Delta, k) = 1/(1 + k)^2
    NaN unless k > 0.
    """
    return _mp_to_digits(_mp_ridge_variance_value, Delta, k)


def ridge_mse(Delta, k):
    """ridge_mse(Delta, k) = (1 + k^2*Delta^2)/(1 + k)^2
    NaN unless k > 0.
    """
    return _mp_to_digits(_mp_ridge_mse_value, Delta, k)


def ridge_efficiency(Delta, k):
    """ridge_efficiency(Delta, k) = (1 + k)^2/(1 + k^2*Delta^2)
    NaN unless k > 0.
    """
    return _mp_to_digits(_mp_ridge_efficiency_value, Delta, k)


def ridge_estimator(Z, k):
    """ridge_estimator(Z, k) = Z/(1 + k)
    NaN unless k > 0.
    """
    return _mp_to_digits(_mp_ridge_estimator_value, Z, k)


def pretest_bias(Delta, lam):
    """pretest_bias(Delta, lam) = -Delta*(Phi(lam - Delta) - Phi(-lam - Delta)) + phi(lam - Delta) -
        phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_pretest_bias_value, Delta, lam)


def pretest_variance(Delta, lam):
    """pretest_variance(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
        Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta) - (-Delta*(Phi(lam - Delta) - Phi(-lam
        - Delta)) + phi(lam - Delta) - phi(lam + Delta))^2
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_pretest_variance_value, Delta, lam)


def pretest_mse(Delta, lam):
    """pretest_mse(Delta, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam +
        Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_pretest_mse_value, Delta, lam)


def pretest_efficiency(Delta, lam):
    """pretest_efficiency(Delta, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam
        + Delta)*phi(lam + Delta) + (lam - Delta)*phi(lam - Delta))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_pretest_efficiency_value, Delta, lam)


def pretest_estimator(Z, lam):
    """pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_pretest_estimator_value, Z, lam)


def stein_bias(Delta, c):
    """stein_bias(Delta, c) = c - 2*c*Phi(Delta)
    NaN unless c > 0.
    """
    return _mp_to_digits(_mp_stein_bias_value, Delta, c)


def stein_variance(Delta, c):
    """stein_variance(Delta, c) = 1 - 4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta)
    NaN unless c > 0.
    """
    return _mp_to_digits(_mp_stein_variance_value, Delta, c)


def stein_mse(Delta, c):
    """stein_mse(Delta, c) = 1 + c^2 - 4*c*phi(Delta)
    NaN unless c > 0.
    """
    return _mp_to_digits(_mp_stein_mse_value, Delta, c)


def stein_efficiency(Delta, c):
    """stein_efficiency(Delta, c) = 1/(1 + c^2 - 4*c*phi(Delta))
    NaN unless c > 0.
    """
    return _mp_to_digits(_mp_stein_efficiency_value, Delta, c)


def stein_estimator(Z, c):
    """stein_estimator(Z, c) = Z - c*sign(Z)
    NaN unless c > 0.
    """
    return _mp_to_digits(_mp_stein_estimator_value, Z, c)


def lasso_bias(Delta, lam):
    """lasso_bias(Delta, lam) = (lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) +
        phi(lam - Delta) - phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_lasso_bias_value, Delta, lam)


def lasso_variance(Delta, lam):
    """lasso_variance(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
        Delta)) - ((lam - Delta)*Phi(lam - Delta) - lam + (lam + Delta)*Phi(-lam - Delta) + phi(lam -
        Delta) - phi(lam + Delta))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_lasso_variance_value, Delta, lam)


def lasso_mse(Delta, lam):
    """lasso_mse(Delta, lam) = 1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_lasso_mse_value, Delta, lam)


def lasso_efficiency(Delta, lam):
    """lasso_efficiency(Delta, lam) = 1/(1 + lam^2 + (Delta^2 - lam^2 - 1)*(Phi(lam - Delta) - Phi(-lam -
        Delta)) - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_lasso_efficiency_value, Delta, lam)


def lasso_estimator(Z, lam):
    """lasso_estimator(Z, lam) = sign(Z)*max(abs(Z) - lam, 0)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_lasso_estimator_value, Z, lam)


def elastic_net_bias(Delta, k, lam):
    """elastic_net_bias(Delta, k, lam) = (lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) +
        (lam + Delta)*Phi(-lam - Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k)
    NaN unless lam > 0 and k > 0.
    """
    return _mp_to_digits(_mp_elastic_net_bias_value, Delta, k, lam)


def elastic_net_variance(Delta, k, lam):
    """elastic_net_variance(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2
        - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        ((lam - Delta)*Phi(lam - Delta)/(1 + k) - (lam + k*Delta)/(1 + k) + (lam + Delta)*Phi(-lam -
        Delta)/(1 + k) + (phi(lam - Delta) - phi(lam + Delta))/(1 + k))^2 - (lam + Delta +
        2*k*Delta)*phi(lam - Delta)/(1 + k)^2
    NaN unless lam > 0 and k > 0.
    """
    return _mp_to_digits(_mp_elastic_net_variance_value, Delta, k, lam)


def elastic_net_mse(Delta, k, lam):
    """elastic_net_mse(Delta, k, lam) = (1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 - lam^2 -
        2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2
    NaN unless lam > 0 and k > 0.
    """
    return _mp_to_digits(_mp_elastic_net_mse_value, Delta, k, lam)


def elastic_net_efficiency(Delta, k, lam):
    """elastic_net_efficiency(Delta, k, lam) = 1/((1 + (lam + k*Delta)^2)/(1 + k)^2 + ((1 + 2*k)*Delta^2 -
        lam^2 - 2*k*lam*Delta - 1)*Phi(lam - Delta)/(1 + k)^2 + (1 + lam^2 - 2*k*lam*Delta + (-2*k -
        1)*Delta^2)*Phi(-lam - Delta)/(1 + k)^2 + (Delta - lam + 2*k*Delta)*phi(lam + Delta)/(1 + k)^2 -
        (lam + Delta + 2*k*Delta)*phi(lam - Delta)/(1 + k)^2)
    NaN unless lam > 0 and k > 0.
    """
    return _mp_to_digits(_mp_elastic_net_efficiency_value, Delta, k, lam)


def elastic_net_estimator(Z, k, lam):
    """elastic_net_estimator(Z, k, lam) = sign(Z)*max(abs(Z) - lam, 0)/(1 + k)
    NaN unless lam > 0 and k > 0.
    """
    return _mp_to_digits(_mp_elastic_net_estimator_value, Z, k, lam)


def scad_bias(Delta, a, lam):
    """scad_bias(Delta, a, lam) = (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam -
        Delta) + (2*lam + Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam
        - Delta)*Phi(2*lam - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
        Delta) - phi(lam + Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) -
        phi(2*lam - Delta))/(a - 2)
    NaN unless lam > 0 and a > 2.
    """
    return _mp_to_digits(_mp_scad_bias_value, Delta, a, lam)


def scad_variance(Delta, a, lam):
    """scad_variance(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
        3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        ((Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) + (lam - Delta)*Phi(lam - Delta) + (2*lam +
        Delta)*Phi(-2*lam - Delta)/(a - 2) + (lam + Delta)*Phi(-lam - Delta) + (2*lam - Delta)*Phi(2*lam
        - Delta)/(a - 2) - (a*lam + Delta)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam +
        Delta) - (phi(2*lam + Delta) + phi(a*lam - Delta) - phi(a*lam + Delta) - phi(2*lam - Delta))/(a
        - 2))^2 - (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0 and a > 2.
    """
    return _mp_to_digits(_mp_scad_variance_value, Delta, a, lam)


def scad_mse(Delta, a, lam):
    """scad_mse(Delta, a, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + lam^2*(Phi(-lam
        - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a - 3 + (Delta -
        a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta)
    NaN unless lam > 0 and a > 2.
    """
    return _mp_to_digits(_mp_scad_mse_value, Delta, a, lam)


def scad_efficiency(Delta, a, lam):
    """scad_efficiency(Delta, a, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        lam^2*(Phi(-lam - Delta) + Phi(2*lam - Delta) - Phi(lam - Delta) - Phi(-2*lam - Delta)) + (2*a -
        3 + (Delta - a*lam)^2)*(Phi(a*lam - Delta) - Phi(2*lam - Delta))/(a - 2)^2 + (2*a - 3 + (a*lam +
        Delta)^2)*(Phi(-2*lam - Delta) - Phi(-a*lam - Delta))/(a - 2)^2 + (a*lam + Delta)*phi(a*lam +
        Delta)/(a - 2)^2 + (2*lam*(1 - a) - Delta)*phi(2*lam + Delta)/(a - 2)^2 + (a*lam -
        Delta)*phi(a*lam - Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a - 2)^2 -
        (lam - Delta)*phi(lam + Delta) - (lam + Delta)*phi(lam - Delta))
    NaN unless lam > 0 and a > 2.
    """
    return _mp_to_digits(_mp_scad_efficiency_value, Delta, a, lam)


def scad_estimator(Z, a, lam):
    """scad_estimator(Z, a, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0), abs(Z) <= 2*lam), (((a - 1)*Z -
        a*lam*sign(Z))/(a - 2), abs(Z) <= a*lam), (Z, True))
    NaN unless lam > 0 and a > 2.
    """
    return _mp_to_digits(_mp_scad_estimator_value, Z, a, lam)


def mcp_bias(Delta, gamma, lam):
    """mcp_bias(Delta, gamma, lam) = (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam -
        Delta)*Phi(lam - Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) -
        (gamma*lam + Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) -
        phi(gamma*lam + Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1)
    NaN unless lam > 0 and gamma > 1.
    """
    return _mp_to_digits(_mp_mcp_bias_value, Delta, gamma, lam)


def mcp_variance(Delta, gamma, lam):
    """mcp_variance(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
        + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
        gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
        gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
        Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 -
        ((Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) + gamma*(lam - Delta)*Phi(lam -
        Delta)/(gamma - 1) + gamma*(lam + Delta)*Phi(-lam - Delta)/(gamma - 1) - (gamma*lam +
        Delta)*Phi(-gamma*lam - Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam +
        Delta))/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1))^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _mp_to_digits(_mp_mcp_variance_value, Delta, gamma, lam)


def mcp_mse(Delta, gamma, lam):
    """mcp_mse(Delta, gamma, lam) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (2*gamma - 1
        + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2 + (2*gamma -
        1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 - gamma)^2 +
        (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta - gamma*lam -
        2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam - Delta)/(gamma -
        1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _mp_to_digits(_mp_mcp_mse_value, Delta, gamma, lam)


def mcp_efficiency(Delta, gamma, lam):
    """mcp_efficiency(Delta, gamma, lam) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (2*gamma - 1 + (Delta - gamma*lam)^2)*(Phi(gamma*lam - Delta) - Phi(lam - Delta))/(1 - gamma)^2
        + (2*gamma - 1 + (gamma*lam + Delta)^2)*(Phi(-lam - Delta) - Phi(-gamma*lam - Delta))/(1 -
        gamma)^2 + (gamma*lam + Delta)*phi(gamma*lam + Delta)/(gamma - 1)^2 + gamma*(gamma*Delta -
        gamma*lam - 2*Delta)*phi(lam + Delta)/(gamma - 1)^2 + (gamma*lam - Delta)*phi(gamma*lam -
        Delta)/(gamma - 1)^2 + (gamma*(2 - gamma)*Delta - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2)
    NaN unless lam > 0 and gamma > 1.
    """
    return _mp_to_digits(_mp_mcp_efficiency_value, Delta, gamma, lam)


def mcp_estimator(Z, gamma, lam):
    """mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*max(abs(Z) - lam, 0)/(1 - 1/gamma), abs(Z) <=
        gamma*lam), (Z, True))
    NaN unless lam > 0 and gamma > 1.
    """
    return _mp_to_digits(_mp_mcp_estimator_value, Z, gamma, lam)


def firm_bias(Delta, lam, mu):
    """firm_bias(Delta, lam, mu) = mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) + lam*(mu - Delta)*Phi(mu -
        Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) - mu*(lam + Delta)*Phi(-lam -
        Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) - mu*(phi(lam - Delta) -
        phi(lam + Delta))/(lam - mu)
    NaN unless lam > 0 and mu > lam.
    """
    return _mp_to_digits(_mp_firm_bias_value, Delta, lam, mu)


def firm_variance(Delta, lam, mu):
    """firm_variance(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
        (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
        Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
        lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2 - (mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu)
        + lam*(mu - Delta)*Phi(mu - Delta)/(lam - mu) + lam*(mu + Delta)*Phi(-mu - Delta)/(lam - mu) -
        mu*(lam + Delta)*Phi(-lam - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam -
        mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2
    NaN unless lam > 0 and mu > lam.
    """
    return _mp_to_digits(_mp_firm_variance_value, Delta, lam, mu)


def firm_mse(Delta, lam, mu):
    """firm_mse(Delta, lam, mu) = 1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) + (lam*(2*mu -
        lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 + (lam*(2*mu -
        lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (mu*(mu -
        2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu + Delta)/(lam
        - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 + lam^2*(mu -
        Delta)*phi(mu - Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _mp_to_digits(_mp_firm_mse_value, Delta, lam, mu)


def firm_efficiency(Delta, lam, mu):
    """firm_efficiency(Delta, lam, mu) = 1/(1 + (Delta^2 - 1)*(Phi(lam - Delta) - Phi(-lam - Delta)) +
        (lam*(2*mu - lam) + lam^2*(Delta - mu)^2)*(Phi(mu - Delta) - Phi(lam - Delta))/(lam - mu)^2 +
        (lam*(2*mu - lam) + lam^2*(mu + Delta)^2)*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (mu*(mu - 2*lam)*Delta - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2 + lam^2*(mu + Delta)*phi(mu +
        Delta)/(lam - mu)^2 + mu*(2*lam*Delta - lam*mu - mu*Delta)*phi(lam - Delta)/(lam - mu)^2 +
        lam^2*(mu - Delta)*phi(mu - Delta)/(lam - mu)^2)
    NaN unless lam > 0 and mu > lam.
    """
    return _mp_to_digits(_mp_firm_efficiency_value, Delta, lam, mu)


def firm_estimator(Z, lam, mu):
    """firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*max(abs(Z) - lam, 0)/(mu - lam), abs(Z) <= mu),
        (Z, True))
    NaN unless lam > 0 and mu > lam.
    """
    return _mp_to_digits(_mp_firm_estimator_value, Z, lam, mu)


def garrote_bias(Delta, lam):
    """garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((u - lam^2/(u +
        Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, lam -
        Delta, oo))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_garrote_bias_value, Delta, lam)


def garrote_variance(Delta, lam):
    """garrote_variance(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
        lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) - (Delta*(Phi(Delta - lam) - Phi(lam +
        Delta)) + Integral((u - lam^2/(u + Delta))*phi(u), (u, -oo, -lam - Delta)) + Integral((u -
        lam^2/(u + Delta))*phi(u), (u, lam - Delta, oo)))^2 + Integral((u - lam^2/(u + Delta))^2*phi(u),
        (u, lam - Delta, oo))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_garrote_variance_value, Delta, lam)


def garrote_mse(Delta, lam):
    """garrote_mse(Delta, lam) = Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u - lam^2/(u +
        Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u + Delta))^2*phi(u), (u, lam -
        Delta, oo))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_garrote_mse_value, Delta, lam)


def garrote_efficiency(Delta, lam):
    """garrote_efficiency(Delta, lam) = 1/(Delta^2*(Phi(lam - Delta) - Phi(-lam - Delta)) + Integral((u -
        lam^2/(u + Delta))^2*phi(u), (u, -oo, -lam - Delta)) + Integral((u - lam^2/(u +
        Delta))^2*phi(u), (u, lam - Delta, oo)))
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_garrote_efficiency_value, Delta, lam)


def garrote_estimator(Z, lam):
    """garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _mp_to_digits(_mp_garrote_estimator_value, Z, lam)


def limited_translation_bias(Delta, m, w):
    """limited_translation_bias(Delta, m, w) = (m - w*Delta)*Phi(m/w - Delta) - m + (m + w*Delta)*Phi(-m/w
        - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _mp_to_digits(_mp_limited_translation_bias_value, Delta, m, w)


def limited_translation_variance(Delta, m, w):
    """limited_translation_variance(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w -
        Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - ((m - w*Delta)*Phi(m/w - Delta)
        - m + (m + w*Delta)*Phi(-m/w - Delta) + w*(phi(m/w - Delta) - phi(m/w + Delta)))^2 - w*(m +
        w*Delta)*phi(m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _mp_to_digits(_mp_limited_translation_variance_value, Delta, m, w)


def limited_translation_mse(Delta, m, w):
    """limited_translation_mse(Delta, m, w) = 1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w - Delta) -
        Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _mp_to_digits(_mp_limited_translation_mse_value, Delta, m, w)


def limited_translation_efficiency(Delta, m, w):
    """limited_translation_efficiency(Delta, m, w) = 1/(1 + m^2 + (w^2 - 2*w - m^2 + w^2*Delta^2)*(Phi(m/w
        - Delta) - Phi(-m/w - Delta)) + w*(w*Delta - m)*phi(m/w + Delta) - w*(m + w*Delta)*phi(m/w -
        Delta))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _mp_to_digits(_mp_limited_translation_efficiency_value, Delta, m, w)


def limited_translation_estimator(Z, m, w):
    """limited_translation_estimator(Z, m, w) = Z - max(-m, min(w*Z, m))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _mp_to_digits(_mp_limited_translation_estimator_value, Z, m, w)


def hodges_bias(Delta, n, w):
    """hodges_bias(Delta, n, w) = (w - 1)*Delta*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) - Delta)) + (1 -
        w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _mp_to_digits(_mp_hodges_bias_value, Delta, n, w)


def hodges_variance(Delta, n, w):
    """hodges_variance(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
        Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
        w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta) - ((w - 1)*Delta*(Phi(n^(1/4) -
        Delta) - Phi(-n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta)))^2
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _mp_to_digits(_mp_hodges_variance_value, Delta, n, w)


def hodges_mse(Delta, n, w):
    """hodges_mse(Delta, n, w) = 1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) - Phi(-n^(1/4) -
        Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 - w)*(n^(1/4) +
        w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta)
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _mp_to_digits(_mp_hodges_mse_value, Delta, n, w)


def hodges_efficiency(Delta, n, w):
    """hodges_efficiency(Delta, n, w) = 1/(1 + (w^2 - 1 + (1 - w)^2*Delta^2)*(Phi(n^(1/4) - Delta) -
        Phi(-n^(1/4) - Delta)) + ((1 + w)*(1 - w)*n^(1/4) + (1 - w)^2*Delta)*phi(n^(1/4) + Delta) + (1 -
        w)*(n^(1/4) + w*n^(1/4) - Delta + w*Delta)*phi(n^(1/4) - Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _mp_to_digits(_mp_hodges_efficiency_value, Delta, n, w)


def hodges_estimator(Z, n, w):
    """hodges_estimator(Z, n, w) = Piecewise((w*Z, abs(Z) < n^(1/4)), (Z, True))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _mp_to_digits(_mp_hodges_estimator_value, Z, n, w)


def pretest_f_bias(Delta, nu, F):
    """pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
    NaN unless F > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_pretest_f_bias_value, Delta, nu, F)


def pretest_f_variance(Delta, nu, F):
    """pretest_f_variance(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
        Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu, Delta^2)^2)
    NaN unless F > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_pretest_f_variance_value, Delta, nu, F)


def pretest_f_mse(Delta, nu, F):
    """pretest_f_mse(Delta, nu, F) = 1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3, 3, nu,
        Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2))
    NaN unless F > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_pretest_f_mse_value, Delta, nu, F)


def pretest_f_efficiency(Delta, nu, F):
    """pretest_f_efficiency(Delta, nu, F) = 1/(1 - ncf_cdf(F/3, 3, nu, Delta^2) + Delta^2*(2*ncf_cdf(F/3,
        3, nu, Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2)))
    NaN unless F > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_pretest_f_efficiency_value, Delta, nu, F)


def pretest_f_estimator(Z, s, F):
    """pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
    NaN unless F > 0.
    Also assumed: nu > 0.
    """
    return _mp_to_digits(_mp_pretest_f_estimator_value, Z, s, F)


def stein_s_bias(Delta, nu, c):
    """stein_s_bias(Delta, nu, c) = sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_stein_s_bias_value, Delta, nu, c)


def stein_s_variance(Delta, nu, c):
    """stein_s_variance(Delta, nu, c) = 1 + c^2 - (sqrt(2)*c*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        2*sqrt(2)*c*Gamma((nu + 1)/2)*Phi(Delta)/(sqrt(nu)*Gamma(nu/2)))^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_stein_s_variance_value, Delta, nu, c)


def stein_s_mse(Delta, nu, c):
    """stein_s_mse(Delta, nu, c) = 1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_stein_s_mse_value, Delta, nu, c)


def stein_s_efficiency(Delta, nu, c):
    """stein_s_efficiency(Delta, nu, c) = 1/(1 + c^2 - 4*sqrt(2)*c*Gamma((nu +
        1)/2)*phi(Delta)/(sqrt(nu)*Gamma(nu/2)))
    NaN unless c > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_stein_s_efficiency_value, Delta, nu, c)


def stein_s_estimator(Z, s, c):
    """stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    NaN unless c > 0.
    Also assumed: nu > 0.
    """
    return _mp_to_digits(_mp_stein_s_estimator_value, Z, s, c)


def lasso_s_bias(Delta, nu, lam):
    """lasso_s_bias(Delta, nu, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) -
        sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1,
        -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
        Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_lasso_s_bias_value, Delta, nu, lam)


def lasso_s_variance(Delta, nu, lam):
    """lasso_s_variance(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
        nu, -Delta))/nu - (-sqrt(2)*lam*Gamma((nu + 1)/2)/(sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
        1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) +
        Delta*(-lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(sqrt(nu)*Gamma(nu/2)))^2 + (1
        - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))
    NaN unless lam > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_lasso_s_variance_value, Delta, nu, lam)


def lasso_s_mse(Delta, nu, lam):
    """lasso_s_mse(Delta, nu, lam) = 1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 - nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam,
        nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) +
        lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu),
        nu + 2, Delta))
    NaN unless lam > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_lasso_s_mse_value, Delta, nu, lam)


def lasso_s_efficiency(Delta, nu, lam):
    """lasso_s_efficiency(Delta, nu, lam) = 1/(1 + lam^2 + sqrt(2)*sqrt(nu + 1)*(nu +
        lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/(nu^2*Gamma(nu/2)) + lam*(Delta^2 -
        nu)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu,
        Delta) - nct_cdf(lam, nu, Delta)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)))
    NaN unless lam > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_lasso_s_efficiency_value, Delta, nu, lam)


def lasso_s_estimator(Z, s, lam):
    """lasso_s_estimator(Z, s, lam) = sign(Z)*max(abs(Z) - lam*s, 0)
    NaN unless lam > 0.
    Also assumed: nu > 0.
    """
    return _mp_to_digits(_mp_lasso_s_estimator_value, Z, s, lam)


def elastic_net_s_bias(Delta, nu, k, lam):
    """elastic_net_s_bias(Delta, nu, k, lam) = -sqrt(2)*lam*Gamma((nu + 1)/2)/((1 +
        k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu + 1)*(nu + lam^2)*Gamma((nu +
        1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) + Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
        Delta))/(1 + k) - k/(1 + k) - lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)*nu)) + sqrt(2)*lam*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
        nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_elastic_net_s_bias_value, Delta, nu, k, lam)


def elastic_net_s_variance(Delta, nu, k, lam):
    """elastic_net_s_variance(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) - (-sqrt(2)*lam*Gamma((nu + 1)/2)/((1 + k)*sqrt(nu)*Gamma(nu/2)) - sqrt(2)*sqrt(nu +
        1)*(nu + lam^2)*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)*nu^2*Gamma(nu/2)) +
        Delta*((nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k) - k/(1 + k) -
        lam*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 + k)*nu)) + sqrt(2)*lam*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)*sqrt(nu)*Gamma(nu/2)))^2 + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu),
        nu + 2, Delta) - nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k -
        1)*Delta^2)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(1 + k)^2 -
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) +
        nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_elastic_net_s_variance_value, Delta, nu, k, lam)


def elastic_net_s_mse(Delta, nu, k, lam):
    """elastic_net_s_mse(Delta, nu, k, lam) = (1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_elastic_net_s_mse_value, Delta, nu, k, lam)


def elastic_net_s_efficiency(Delta, nu, k, lam):
    """elastic_net_s_efficiency(Delta, nu, k, lam) = 1/((1 + lam^2 + k^2*Delta^2)/(1 + k)^2 +
        2*sqrt(2)*k*lam*Delta*Gamma((nu + 1)/2)/((1 + k)^2*sqrt(nu)*Gamma(nu/2)) + sqrt(2)*(1 +
        2*k)*sqrt(nu + 1)*(nu + lam^2)*Delta*Gamma((nu + 1)/2)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))/((1 + k)^2*nu^2*Gamma(nu/2)) +
        lam*(Delta^2 - nu + 2*k*Delta^2)*(nct_pdf(lam, nu, Delta) + nct_pdf(lam, nu, -Delta))/((1 +
        k)^2*nu) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) - nct_cdf(lam*sqrt(nu +
        2)/sqrt(nu), nu + 2, Delta))/(1 + k)^2 + (1 + (-2*k - 1)*Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta))/(1 + k)^2 - 2*sqrt(2)*k*lam*Delta*Gamma((nu +
        1)/2)*(nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta))/((1 + k)^2*sqrt(nu)*Gamma(nu/2)))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _mp_to_digits(_mp_elastic_net_s_efficiency_value, Delta, nu, k, lam)


def elastic_net_s_estimator(Z, s, k, lam):
    """elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*max(abs(Z) - lam*s, 0)/(1 + k)
    NaN unless lam > 0 and k > 0.
    Also assumed: nu > 0.
    """
    return _mp_to_digits(_mp_elastic_net_s_estimator_value, Z, s, k, lam)


def james_stein_bias(Delta, p, c):
    """james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_bias_value, Delta, p, c)


def james_stein_variance(Delta, p, c):
    """james_stein_variance(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) -
        c^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_variance_value, Delta, p, c)


def james_stein_mse(Delta, p, c):
    """james_stein_mse(Delta, p, c) = p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_mse_value, Delta, p, c)


def james_stein_efficiency(Delta, p, c):
    """james_stein_efficiency(Delta, p, c) = p/(p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2))
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_efficiency_value, Delta, p, c)


def james_stein_estimator(norm_Z, c):
    """james_stein_estimator(norm_Z, c) = 1 - c/norm_Z^2
    NaN unless c > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_estimator_value, norm_Z, c)


def positive_part_bias(Delta, p, c):
    """positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
        + 2, Delta^2)
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_bias_value, Delta, p, c)


def positive_part_variance(Delta, p, c):
    """positive_part_variance(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
        2*c*ncx2_cdf(c, p, Delta^2) - Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
        ncx2_cdf(c, p + 2, Delta^2))^2 - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_variance_value, Delta, p, c)


def positive_part_mse(Delta, p, c):
    """positive_part_mse(Delta, p, c) = p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) +
        2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_mse_value, Delta, p, c)


def positive_part_efficiency(Delta, p, c):
    """positive_part_efficiency(Delta, p, c) = p/(p - 2*c + c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2)
        + 2*c*ncx2_cdf(c, p, Delta^2) - p*ncx2_cdf(c, p + 2, Delta^2) +
        Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) -
        ncx2_cdf(c, p + 4, Delta^2)))
    NaN unless c > 0 and Delta >= 0 and p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_efficiency_value, Delta, p, c)


def positive_part_estimator(norm_Z, c):
    """positive_part_estimator(norm_Z, c) = max(1 - c/norm_Z^2, 0)
    NaN unless c > 0.
    Also assumed: Delta >= 0, p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_estimator_value, norm_Z, c)


def james_stein_s_bias(Delta, nu, p, c):
    """james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _mp_to_digits(_mp_james_stein_s_bias_value, Delta, nu, p, c)


def james_stein_s_variance(Delta, nu, p, c):
    """james_stein_s_variance(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
        Delta^2) - c^2*nu^2*Delta^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _mp_to_digits(_mp_james_stein_s_variance_value, Delta, nu, p, c)


def james_stein_s_mse(Delta, nu, p, c):
    """james_stein_s_mse(Delta, nu, p, c) = p + c*nu*(4 - 2*p + c*nu + 2*c)*ncx2_inverse_moment(1, p,
        Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _mp_to_digits(_mp_james_stein_s_mse_value, Delta, nu, p, c)


def james_stein_s_efficiency(Delta, nu, p, c):
    """james_stein_s_efficiency(Delta, nu, p, c) = p/(p + c*nu*(4 - 2*p + c*nu +
        2*c)*ncx2_inverse_moment(1, p, Delta^2))
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _mp_to_digits(_mp_james_stein_s_efficiency_value, Delta, nu, p, c)


def james_stein_s_estimator(s, norm_Z, nu, c):
    """james_stein_s_estimator(s, norm_Z, nu, c) = 1 - c*nu*s^2/norm_Z^2
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _mp_to_digits(_mp_james_stein_s_estimator_value, s, norm_Z, nu, c)


def positive_part_s_bias(Delta, nu, p, c):
    """positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _mp_to_digits(_mp_positive_part_s_bias_value, Delta, nu, p, c)


def positive_part_s_variance(Delta, nu, p, c):
    """positive_part_s_variance(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu +
        2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
        2)/p, p, nu + 2, Delta^2) - Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 - p*ncf_cdf(c*nu/(p + 2), p + 2,
        nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p
        + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _mp_to_digits(_mp_positive_part_s_variance_value, Delta, nu, p, c)


def positive_part_s_mse(Delta, nu, p, c):
    """positive_part_s_mse(Delta, nu, p, c) = p - 2*c*nu + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
        2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) -
        p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
        2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
        ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _mp_to_digits(_mp_positive_part_s_mse_value, Delta, nu, p, c)


def positive_part_s_efficiency(Delta, nu, p, c):
    """positive_part_s_efficiency(Delta, nu, p, c) = p/(p - 2*c*nu + c^2*nu*(nu +
        2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu +
        2)/p, p, nu + 2, Delta^2) - p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) +
        Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
        2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)))
    NaN unless c > 0 and Delta >= 0 and p >= 1 and nu > 0.
    """
    return _mp_to_digits(_mp_positive_part_s_efficiency_value, Delta, nu, p, c)


def positive_part_s_estimator(s, norm_Z, nu, c):
    """positive_part_s_estimator(s, norm_Z, nu, c) = max(1 - c*nu*s^2/norm_Z^2, 0)
    NaN unless c > 0 and nu > 0.
    Also assumed: Delta >= 0, p >= 1.
    """
    return _mp_to_digits(_mp_positive_part_s_estimator_value, s, norm_Z, nu, c)


def _mp_to_digits(function, *given):
    """The value at mpmath's precision, from ever higher ones until two agree and little has cancelled.

    The function gives the value and the size of its terms. Lists give lists.
    """
    if len({tuple(value.index) for value in given if hasattr(getattr(value, "index", None), "values")}) > 1:
        raise ValueError("align the arguments first, since their labels differ")
    if any(hasattr(value, "dims") or hasattr(value, "columns") for value in given):
        raise TypeError("the arguments must be numbers, lists or plain arrays")
    sizes = {len(value) for value in given if getattr(value, "ndim", isinstance(value, list | tuple))}
    if sizes:
        size = max(sizes)
        spread = [
            value if getattr(value, "ndim", isinstance(value, list | tuple)) else [value] * size
            for value in given
        ]
        return [_mp_to_digits(function, *point) for point in zip(*spread, strict=True)]
    if any(getattr(value, "mask", None) is not None for value in given):
        return mpmath.nan
    bits, last = mpmath.mp.prec, mpmath.nan
    for doubling in range(5):
        with mpmath.workprec((bits + 20) << doubling):
            found = function(*map(mpmath.mpmathify, given))
            value, size = map(mpmath.mpf, found if isinstance(found, tuple) else (found, 0))
            error = size * mpmath.eps
        if not mpmath.isfinite(value) and (doubling > 2 or mpmath.isnan(value)):
            return value
        if abs(value - last) + error <= mpmath.ldexp(abs(value), -bits - 2):
            return +value
        before, last = last, value
    if abs(last) <= mpmath.ldexp(abs(before), -4 * bits):  # only rounding errors are left
        return mpmath.mpf(0)
    raise ArithmeticError("the value cannot be found to this precision")


def _mp_real(function, *arguments):
    """NaN where there is no real value, since a branch that is not taken is still worked out."""
    try:
        value = function(*arguments)
    except (ValueError, ZeroDivisionError):
        return mpmath.nan
    return value if isinstance(value, mpmath.mpf) else mpmath.nan


def _mp_over(top, bottom):
    return mpmath.mpf(top) / bottom if bottom else top * mpmath.inf


def _mp_damped(weight, factor):
    return weight * factor if weight else weight


def _mp_mills_ratio(x):
    return mpmath.ncdf(-x) / mpmath.npdf(x) if x < mpmath.inf else 1 / x


def _mp_integral(function, low, high, centre, scale, reach, size, slack, *parameters):
    """Outward from the peak. A finite end is approached by its distance, so that it may be singular."""
    middle = min(max(centre, min(low, high)), max(low, high))

    def outward(end, sign):
        side, span = mpmath.sign(end - middle), abs(end - middle)

        def at(gone, left):
            x = middle + side * gone if gone < left else end - side * left
            ends = (
                (middle - low + side * gone, side * left)
                if sign > 0
                else (-side * left, high - middle - side * gone)
            )
            return function(x, *ends, *parameters)

        marks = [0, *(scale * 4**k for k in range(4) if scale * 4**k < span / 2), span / 2]
        halves = [(lambda gone: at(gone, span - gone), marks)]
        halves += [(lambda left: at(span - left, left), [0, span / 2])] * mpmath.isfinite(span)
        unit = max(abs(at(mark, span - mark)) for mark in (min(scale, span / 2) / k for k in (1, 3, 50))) or 1
        return (
            sign * side * unit * sum(mpmath.quad(lambda d, f=f: f(d) / unit, points) for f, points in halves)
        )

    return sum(outward(end, sign) for end, sign in ((low, -1), (high, 1)) if end != middle)


def _mp_noncentral(kind, *arguments):
    try:
        return getattr(_numeric_distributions, kind)(*arguments, digits=mpmath.mp.dps)
    except _numeric_errors.ArgumentError:
        return mpmath.nan


def _mp_of_f(kind, x, *rest):
    """An F with infinite df2 is a chi-square over its df."""
    *orders, df1, df2, last = rest
    if df2 == mpmath.inf:
        return _mp_noncentral(f"ncx2_{kind}", x * df1, *orders, df1, last)
    return _mp_noncentral(f"ncf_{kind}", x, *rest)


def _mp_ncf_tail(x, df1, df2, nc, upper):
    return mpmath.mpf(upper) if nc == mpmath.inf else _mp_of_f("sf" if upper else "cdf", x, df1, df2, nc)


def _mp_ncf_scaled_moment(x, r, df1, df2, nc):
    if nc == mpmath.inf:
        return 1 if df2 == mpmath.inf else mpmath.rf(df2 / 2, r) / (df2 / 2) ** r
    scale = df1 + nc if df2 == mpmath.inf else 1 + nc / df1
    return scale**r * _mp_of_f("inverse_moment_above", x, r, df1, df2, nc)


def _mp_nct_tail(x, df, nc, upper):
    return (
        mpmath.mpf(upper == (nc > 0))
        if mpmath.isinf(nc)
        else _mp_noncentral("nct_sf" if upper else "nct_cdf", x, df, nc)
    )


def _mp_nct_density(x, df, nc):
    return 0 if mpmath.isinf(nc) else _mp_noncentral("nct_pdf", x, df, nc)


def _mp_lse_bias_value(Delta):
    return (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and
        (mpmath.mpf(0) == mpmath.mpf(0))) else (mpmath.mpf(0), mpmath.mpf(0)))


def _mp_lse_variance_value(Delta):
    return mpmath.mpf(1), mpmath.mpf(1)


def _mp_lse_mse_value(Delta):
    return mpmath.mpf(1), mpmath.mpf(1)


def _mp_lse_efficiency_value(Delta):
    return mpmath.mpf(1), mpmath.mpf(1)


def _mp_lse_estimator_value(Z):
    size = abs(Z)
    return mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (Z == Z)) else (Z, size)


def _mp_restricted_bias_value(Delta):
    value = -Delta
    size = abs(Delta)
    return mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)


def _mp_restricted_variance_value(Delta):
    return (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and
        (mpmath.mpf(0) == mpmath.mpf(0))) else (mpmath.mpf(0), mpmath.mpf(0)))


def _mp_restricted_mse_value(Delta):
    value = Delta * Delta
    return mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, value)


def _mp_restricted_efficiency_value(Delta):
    value = _mp_over(mpmath.mpf(1), Delta * Delta)
    return value, value


def _mp_restricted_estimator_value(Z):
    return (mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (mpmath.mpf(0) == mpmath.mpf(0))) else
        (mpmath.mpf(0), mpmath.mpf(0)))


def _mp_linear_bias_value(Delta, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = c + mpmath.mpf(1)
    sum_1 = c - mpmath.mpf(1)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) >= mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs(sum_1) < size_2 * size_1) else
        c) <= mpmath.mpf(1)))
    value = _mp_damped(sum_1, Delta)
    size = _mp_damped(size_2, abs(Delta))
    size_3 = mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_3 if holds_1 else mpmath.nan


def _mp_linear_variance_value(Delta, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) >= mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs(c - mpmath.mpf(1)) < (c + mpmath.mpf(1)) *
        size_1) else c) <= mpmath.mpf(1)))
    value = c * c
    return (value, value) if holds_1 else mpmath.nan


def _mp_linear_mse_value(Delta, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = c + mpmath.mpf(1)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) >= mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs(c - mpmath.mpf(1)) < size_2 * size_1) else
        c) <= mpmath.mpf(1)))
    c_squared = c * c
    sum_1 = mpmath.mpf(1) - c
    size_3 = size_2 * (abs(sum_1) + size_2 * mpmath.eps)
    Delta_squared = Delta * Delta
    value = c_squared + _mp_damped(sum_1 * sum_1, Delta_squared)
    size = c_squared + _mp_damped(size_3 + size_3, Delta_squared)
    return (value, size) if holds_1 else mpmath.nan


def _mp_linear_efficiency_value(Delta, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = c + mpmath.mpf(1)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) >= mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs(c - mpmath.mpf(1)) < size_2 * size_1) else
        c) <= mpmath.mpf(1)))
    c_squared = c * c
    sum_1 = mpmath.mpf(1) - c
    size_3 = size_2 * (abs(sum_1) + size_2 * mpmath.eps)
    Delta_squared = Delta * Delta
    sum_2 = c_squared + _mp_damped(sum_1 * sum_1, Delta_squared)
    size_4 = c_squared + _mp_damped(size_3 + size_3, Delta_squared)
    value = _mp_over(mpmath.mpf(1), sum_2)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_4)) * _mp_over(mpmath.mpf(1.0), sum_2)
    size_5 = value, (mpmath.nan if (size_4 * size_1 > sum_2 + mpmath.mpf(1e-300)) else size)
    return size_5 if holds_1 else mpmath.nan


def _mp_linear_estimator_value(Z, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) >= mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs(c - mpmath.mpf(1)) < (c + mpmath.mpf(1)) *
        size_1) else c) <= mpmath.mpf(1)))
    value = _mp_damped(c, Z)
    size = abs(value)
    size_2 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_2 if holds_1 else mpmath.nan


def _mp_ridge_bias_value(Delta, k):
    size_1 = (mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else k)
    value = _mp_damped(-_mp_over(k, mpmath.mpf(1) + k), Delta)
    size = abs(value)
    size_2 = mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_2 if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_ridge_variance_value(Delta, k):
    size_1 = (mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else k)
    sum_1 = mpmath.mpf(1) + k
    value = _mp_over(mpmath.mpf(1), sum_1 * sum_1)
    return (value, value) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_ridge_mse_value(Delta, k):
    size_1 = (mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else k)
    sum_1 = mpmath.mpf(1) + k
    value = _mp_over(mpmath.mpf(1) + _mp_damped(k * k, Delta * Delta), sum_1 * sum_1)
    return (value, value) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_ridge_efficiency_value(Delta, k):
    size_1 = (mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else k)
    sum_1 = mpmath.mpf(1) + k
    value = _mp_over(sum_1 * sum_1, mpmath.mpf(1) + _mp_damped(k * k, Delta * Delta))
    return (value, value) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_ridge_estimator_value(Z, k):
    size_1 = (mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else k)
    value = _mp_over(Z, mpmath.mpf(1) + k)
    size = abs(value)
    size_2 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_2 if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_pretest_bias_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    piece_1 = (mpmath.mpf(0) if holds_2 else (-Delta)) if holds_1 else mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    sum_1 = -mpmath.mpf(1) - ((-ratio_1) if holds_1 else ratio_1) * Delta
    size_4 = mpmath.mpf(1) + _mp_mills_ratio_error(ratio_1, abs_1, size_2) * Delta_abs
    size_5 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_1) +
        size_4 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    sum_2 = mpmath.mpf(1) + ((-ratio_2) if holds_2 else ratio_2) * Delta
    size_6 = mpmath.mpf(1) + _mp_mills_ratio_error(ratio_2, abs_2, size_2) * Delta_abs
    size_7 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_2) +
        size_6 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_1) + _mp_damped(density_2, sum_2)
    size = (abs(piece_1) + (size_5 + _mp_damped(density_1, size_4)) +
        (size_7 + _mp_damped(density_2, size_6)))
    size_8 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    size_9 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_8))
    return size_9 if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_pretest_variance_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    size_4 = _mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0))
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    ratio_1 = _mp_mills_ratio(abs_1)
    size_5 = _mp_mills_ratio_error(ratio_1, abs_1, size_2)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    sum_1 = -mpmath.mpf(1) - piece_1 * Delta
    size_6 = mpmath.mpf(1) + size_5 * Delta_abs
    term_1 = _mp_damped(density_1, sum_1)
    size_7 = _mp_damped(size_4, abs(sum_1) + size_6 * mpmath.eps) + _mp_damped(density_1, size_6)
    Delta_minus_lam = Delta - lam
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    size_8 = _mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0))
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_2)
    size_9 = _mp_mills_ratio_error(ratio_2, abs_2, size_2)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    sum_2 = mpmath.mpf(1) + piece_2 * Delta
    size_10 = mpmath.mpf(1) + size_9 * Delta_abs
    term_2 = _mp_damped(density_2, sum_2)
    size_11 = _mp_damped(size_8, abs(sum_2) + size_10 * mpmath.eps) + _mp_damped(density_2, size_10)
    sum_3 = term_1 + term_2
    size_12 = size_7 + size_11
    piece_3 = (mpmath.mpf(0) if holds_2 else (-Delta)) if holds_1 else mpmath.mpf(0)
    abs_3 = abs(piece_3)
    sum_4 = piece_3 + term_1 + term_2
    size_13 = abs_3 + size_7 + size_11
    size_14 = (_mp_damped(size_12, abs(sum_4) + size_13 * mpmath.eps) +
        _mp_damped(abs(sum_3), size_13))
    piece_4 = (mpmath.mpf(1) if holds_2 else mpmath.mpf(0)) if holds_1 else mpmath.mpf(1)
    Delta_squared = Delta * Delta
    sum_5 = Delta_squared - mpmath.mpf(1)
    size_15 = Delta_squared + mpmath.mpf(1)
    size_16 = abs(sum_5) + size_15 * mpmath.eps
    sum_6 = Delta_plus_lam + piece_1 * sum_5
    size_17 = size_2 + (size_5 * size_16 + abs(piece_1) * size_15)
    size_18 = _mp_damped(size_4, abs(sum_6) + size_17 * mpmath.eps) + _mp_damped(density_1, size_17)
    sum_7 = -Delta_minus_lam - piece_2 * sum_5
    size_19 = size_2 + (size_9 * size_16 + abs(piece_2) * size_15)
    size_20 = _mp_damped(size_8, abs(sum_7) + size_19 * mpmath.eps) + _mp_damped(density_2, size_19)
    sum_8 = (piece_4 + _mp_damped(density_1, sum_6) + _mp_damped(density_2, sum_7) -
        _mp_damped(sum_3, sum_4))
    value = sum_8 - _mp_damped(sum_3, piece_3)
    size = piece_4 + size_18 + size_20 + size_14 + _mp_damped(size_12, abs_3)
    size_21 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    return (value, size_21) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_pretest_mse_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    Delta_squared = Delta * Delta
    piece_1 = (mpmath.mpf(1) if holds_2 else Delta_squared) if holds_1 else mpmath.mpf(1)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_1 = Delta_squared - mpmath.mpf(1)
    size_4 = Delta_squared + mpmath.mpf(1)
    size_5 = abs(sum_1) + size_4 * mpmath.eps
    size_6 = _mp_mills_ratio_error(ratio_1, abs_1, size_2) * size_5 + abs(piece_2) * size_4
    sum_2 = Delta_plus_lam + piece_2 * sum_1
    size_7 = size_2 + size_6
    size_8 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_2) +
        size_7 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_9 = _mp_mills_ratio_error(ratio_2, abs_2, size_2) * size_5 + abs(piece_3) * size_4
    sum_3 = -Delta_minus_lam - piece_3 * sum_1
    size_10 = size_2 + size_9
    size_11 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_10 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_2) + _mp_damped(density_2, sum_3)
    size = (piece_1 + (size_8 + _mp_damped(density_1, size_7)) +
        (size_11 + _mp_damped(density_2, size_10)))
    size_12 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    return (value, size_12) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_pretest_efficiency_value(Delta, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    Delta_squared = Delta * Delta
    piece_1 = (mpmath.mpf(1) if holds_2 else Delta_squared) if holds_1 else mpmath.mpf(1)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_1 = Delta_squared - mpmath.mpf(1)
    size_4 = Delta_squared + mpmath.mpf(1)
    size_5 = abs(sum_1) + size_4 * mpmath.eps
    size_6 = _mp_mills_ratio_error(ratio_1, abs_1, size_2) * size_5 + abs(piece_2) * size_4
    sum_2 = Delta_plus_lam + piece_2 * sum_1
    size_7 = size_2 + size_6
    size_8 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_2) +
        size_7 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_9 = _mp_mills_ratio_error(ratio_2, abs_2, size_2) * size_5 + abs(piece_3) * size_4
    sum_3 = -Delta_minus_lam - piece_3 * sum_1
    size_10 = size_2 + size_9
    size_11 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_10 * mpmath.eps)
    sum_4 = piece_1 + _mp_damped(density_1, sum_2) + _mp_damped(density_2, sum_3)
    size_12 = (piece_1 + (size_8 + _mp_damped(density_1, size_7)) +
        (size_11 + _mp_damped(density_2, size_10)))
    value = _mp_over(mpmath.mpf(1), sum_4)
    abs_3 = abs(sum_4)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_12)) * _mp_over(mpmath.mpf(1.0), abs_3)
    doubt_1 = ((size_3 > abs_1 + mpmath.mpf(1.0)) or (size_3 > abs_2 + mpmath.mpf(1.0)) or
        (size_12 * size_1 > abs_3 + mpmath.mpf(1e-300)))
    return ((value, (mpmath.nan if doubt_1 else size)) if
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) else mpmath.nan)


def _mp_pretest_estimator_value(Z, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (lam == lam) and ((mpmath.mpf(0) if
        (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else lam) > mpmath.mpf(0)))
    Z_abs = abs(Z)
    size_2 = lam if (abs(Z_abs - lam) < (Z_abs + lam) * size_1) else Z_abs
    value = _mp_damped((mpmath.mpf(1) if (size_2 > lam) else mpmath.mpf(0)), Z)
    size = abs(value)
    size_3 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_3 if holds_1 else mpmath.nan


def _mp_stein_bias_value(Delta, c):
    size_1 = (mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else c)
    value = (-mpmath.mpf(2)) * c * (mpmath.erf(Delta / mpmath.sqrt(2)) / 2)
    size = abs(value)
    size_2 = mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_2 if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_stein_variance_value(Delta, c):
    size_1 = (mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else c)
    holds_1 = Delta > mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta)
    size_2 = Delta * Delta + mpmath.mpf(1.0)
    tail_1 = mpmath.ncdf(-abs(Delta))
    size_3 = _mp_damped(tail_1, size_2)
    piece_1 = (-tail_1) if holds_1 else tail_1
    piece_2 = mpmath.mpf(1) if holds_1 else mpmath.mpf(0)
    sum_1 = piece_2 + piece_1
    size_4 = piece_2 + size_3
    size_5 = _mp_damped(size_3, abs(sum_1) + size_4 * mpmath.eps) + _mp_damped(abs(piece_1), size_4)
    c_squared = c * c
    term_1 = (-mpmath.mpf(4)) * c_squared
    term_2 = mpmath.mpf(4) * c
    ratio_1 = _mp_mills_ratio(abs(Delta))
    term_3 = ((-ratio_1) if holds_1 else ratio_1) * (mpmath.mpf(4) * c_squared)
    sum_2 = term_3 - term_2
    size_6 = abs(term_3) + term_2
    size_7 = (_mp_damped(_mp_damped(density_1, size_2), abs(sum_2) + size_6 * mpmath.eps) +
        _mp_damped(density_1, size_6))
    value = (mpmath.mpf(1) + _mp_damped(density_1, sum_2) +
        _mp_damped(_mp_damped(piece_1, sum_1) + _mp_damped(piece_1, piece_2), term_1))
    size = mpmath.mpf(1) + size_7 + _mp_damped(size_5 + _mp_damped(size_3, piece_2), abs(term_1))
    return (value, size) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_stein_mse_value(Delta, c):
    size_1 = (mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else c)
    density_1 = mpmath.npdf(Delta)
    term_1 = (-mpmath.mpf(4)) * c
    sum_1 = mpmath.mpf(1) + c * c
    value = sum_1 + _mp_damped(density_1, term_1)
    size = sum_1 + _mp_damped(_mp_damped(density_1, Delta * Delta + mpmath.mpf(1.0)), abs(term_1))
    return (value, size) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_stein_efficiency_value(Delta, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    density_1 = mpmath.npdf(Delta)
    term_1 = (-mpmath.mpf(4)) * c
    sum_1 = mpmath.mpf(1) + c * c
    sum_2 = sum_1 + _mp_damped(density_1, term_1)
    size_2 = sum_1 + _mp_damped(_mp_damped(density_1, Delta * Delta + mpmath.mpf(1.0)), abs(term_1))
    value = _mp_over(mpmath.mpf(1), sum_2)
    abs_1 = abs(sum_2)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_2)) * _mp_over(mpmath.mpf(1.0), abs_1)
    size_3 = value, (mpmath.nan if (size_2 * size_1 > abs_1 + mpmath.mpf(1e-300)) else size)
    return (size_3 if ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        size_1) else c) > mpmath.mpf(0)) else mpmath.nan)


def _mp_stein_estimator_value(Z, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    Z_abs = abs(Z)
    size_2 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_2 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_2 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_2 == mpmath.mpf(0)) else Z)))
    term_1 = c * piece_1
    value = Z - term_1
    size = Z_abs + abs(term_1)
    size_3 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return (size_3 if ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        size_1) else c) > mpmath.mpf(0)) else mpmath.nan)


def _mp_lasso_bias_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    piece_1 = ((-lam) if holds_2 else (-Delta)) if holds_1 else lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    size_4 = size_2 * mpmath.eps
    size_5 = (_mp_mills_ratio_error(ratio_1, abs_1, size_2) * (abs_1 + size_4) +
        abs(piece_2) * size_2)
    sum_1 = -mpmath.mpf(1) - piece_2 * Delta_plus_lam
    size_6 = mpmath.mpf(1) + size_5
    size_7 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_1) +
        size_6 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_8 = (_mp_mills_ratio_error(ratio_2, abs_2, size_2) * (abs_2 + size_4) +
        abs(piece_3) * size_2)
    sum_2 = mpmath.mpf(1) + piece_3 * Delta_minus_lam
    size_9 = mpmath.mpf(1) + size_8
    size_10 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_2) +
        size_9 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_1) + _mp_damped(density_2, sum_2)
    size = (abs(piece_1) + (size_7 + _mp_damped(density_1, size_6)) +
        (size_10 + _mp_damped(density_2, size_9)))
    size_11 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    size_12 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_11))
    return size_12 if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_lasso_variance_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    size_4 = _mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0))
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    ratio_1 = _mp_mills_ratio(abs_1)
    size_5 = _mp_mills_ratio_error(ratio_1, abs_1, size_2)
    piece_1 = (-ratio_1) if holds_1 else ratio_1
    size_6 = size_2 * mpmath.eps
    abs_2 = abs(piece_1)
    sum_1 = -mpmath.mpf(1) - piece_1 * Delta_plus_lam
    size_7 = mpmath.mpf(1) + (size_5 * (abs_1 + size_6) + abs_2 * size_2)
    term_1 = _mp_damped(density_1, sum_1)
    size_8 = _mp_damped(size_4, abs(sum_1) + size_7 * mpmath.eps) + _mp_damped(density_1, size_7)
    Delta_minus_lam = Delta - lam
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_3 = abs(Delta_minus_lam)
    size_9 = _mp_damped(density_2, abs_3 * size_2 + mpmath.mpf(1.0))
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_3)
    size_10 = _mp_mills_ratio_error(ratio_2, abs_3, size_2)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    abs_4 = abs(piece_2)
    sum_2 = mpmath.mpf(1) + piece_2 * Delta_minus_lam
    size_11 = mpmath.mpf(1) + (size_10 * (abs_3 + size_6) + abs_4 * size_2)
    term_2 = _mp_damped(density_2, sum_2)
    size_12 = _mp_damped(size_9, abs(sum_2) + size_11 * mpmath.eps) + _mp_damped(density_2, size_11)
    sum_3 = term_1 + term_2
    size_13 = size_8 + size_12
    piece_3 = ((-lam) if holds_2 else (-Delta)) if holds_1 else lam
    abs_5 = abs(piece_3)
    sum_4 = piece_3 + term_1 + term_2
    size_14 = abs_5 + size_8 + size_12
    size_15 = (_mp_damped(size_13, abs(sum_4) + size_14 * mpmath.eps) +
        _mp_damped(abs(sum_3), size_14))
    piece_4 = (mpmath.mpf(1) if holds_2 else mpmath.mpf(0)) if holds_1 else mpmath.mpf(1)
    Delta_squared = Delta * Delta
    lam_squared = lam * lam
    sum_5 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_16 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_17 = abs(sum_5) + size_16 * mpmath.eps
    sum_6 = Delta_minus_lam + piece_1 * sum_5
    size_18 = size_2 + (size_5 * size_17 + abs_2 * size_16)
    size_19 = _mp_damped(size_4, abs(sum_6) + size_18 * mpmath.eps) + _mp_damped(density_1, size_18)
    sum_7 = -Delta_plus_lam - piece_2 * sum_5
    size_20 = size_2 + (size_10 * size_17 + abs_4 * size_16)
    size_21 = _mp_damped(size_9, abs(sum_7) + size_20 * mpmath.eps) + _mp_damped(density_2, size_20)
    sum_8 = (piece_4 + _mp_damped(density_1, sum_6) + _mp_damped(density_2, sum_7) -
        _mp_damped(sum_3, sum_4))
    value = sum_8 - _mp_damped(sum_3, piece_3)
    size = piece_4 + size_19 + size_21 + size_15 + _mp_damped(size_13, abs_5)
    size_22 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_3 + mpmath.mpf(1.0))) else size)
    return (value, size_22) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_lasso_mse_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    lam_squared = lam * lam
    sum_1 = mpmath.mpf(1) + lam_squared
    Delta_squared = Delta * Delta
    piece_1 = (sum_1 if holds_2 else Delta_squared) if holds_1 else sum_1
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_2 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_4 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_5 = abs(sum_2) + size_4 * mpmath.eps
    size_6 = _mp_mills_ratio_error(ratio_1, abs_1, size_2) * size_5 + abs(piece_2) * size_4
    sum_3 = Delta_minus_lam + piece_2 * sum_2
    size_7 = size_2 + size_6
    size_8 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_7 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_9 = _mp_mills_ratio_error(ratio_2, abs_2, size_2) * size_5 + abs(piece_3) * size_4
    sum_4 = -Delta_plus_lam - piece_3 * sum_2
    size_10 = size_2 + size_9
    size_11 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_4) +
        size_10 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_3) + _mp_damped(density_2, sum_4)
    size = (piece_1 + (size_8 + _mp_damped(density_1, size_7)) +
        (size_11 + _mp_damped(density_2, size_10)))
    size_12 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    return (value, size_12) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_lasso_efficiency_value(Delta, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    Delta_plus_lam = Delta + lam
    size_2 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    lam_squared = lam * lam
    sum_1 = mpmath.mpf(1) + lam_squared
    Delta_squared = Delta * Delta
    piece_1 = (sum_1 if holds_2 else Delta_squared) if holds_1 else sum_1
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_1 else ratio_1
    sum_2 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_4 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_5 = abs(sum_2) + size_4 * mpmath.eps
    size_6 = _mp_mills_ratio_error(ratio_1, abs_1, size_2) * size_5 + abs(piece_2) * size_4
    sum_3 = Delta_minus_lam + piece_2 * sum_2
    size_7 = size_2 + size_6
    size_8 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_7 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_2 else ratio_2
    size_9 = _mp_mills_ratio_error(ratio_2, abs_2, size_2) * size_5 + abs(piece_3) * size_4
    sum_4 = -Delta_plus_lam - piece_3 * sum_2
    size_10 = size_2 + size_9
    size_11 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_4) +
        size_10 * mpmath.eps)
    sum_5 = piece_1 + _mp_damped(density_1, sum_3) + _mp_damped(density_2, sum_4)
    size_12 = (piece_1 + (size_8 + _mp_damped(density_1, size_7)) +
        (size_11 + _mp_damped(density_2, size_10)))
    value = _mp_over(mpmath.mpf(1), sum_5)
    abs_3 = abs(sum_5)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_12)) * _mp_over(mpmath.mpf(1.0), abs_3)
    doubt_1 = ((size_3 > abs_1 + mpmath.mpf(1.0)) or (size_3 > abs_2 + mpmath.mpf(1.0)) or
        (size_12 * size_1 > abs_3 + mpmath.mpf(1e-300)))
    return ((value, (mpmath.nan if doubt_1 else size)) if
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) else mpmath.nan)


def _mp_lasso_estimator_value(Z, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (lam == lam) and ((mpmath.mpf(0) if
        (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else lam) > mpmath.mpf(0)))
    Z_abs = abs(Z)
    sum_1 = Z_abs - lam
    size_2 = Z_abs + lam
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_1 else sum_1
    size_3 = mpmath.mpf(0) + size_2
    size_4 = (size_3 if (abs(mpmath.mpf(0) - sum_1) < size_3 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_2))
    size_5 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_5 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_5 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_5 == mpmath.mpf(0)) else Z)))
    value = max_1 * piece_1
    size = size_4 * abs(piece_1)
    size_6 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_6 if holds_1 else mpmath.nan


def _mp_elastic_net_bias_value(Delta, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    sum_1 = mpmath.mpf(1) + k
    ratio_1 = _mp_over(lam, sum_1)
    term_1 = _mp_damped(-_mp_over(k, sum_1), Delta)
    size_3 = abs(term_1) + ratio_1
    piece_1 = ((term_1 - ratio_1) if holds_3 else (-Delta)) if holds_2 else (ratio_1 + term_1)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_4 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_2 = _mp_over(mpmath.mpf(1), sum_1)
    ratio_3 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_3) if holds_2 else ratio_3
    ratio_4 = _mp_over(Delta_plus_lam, sum_1)
    size_5 = size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    size_6 = size_5 * mpmath.eps
    size_7 = (_mp_mills_ratio_error(ratio_3, abs_1, size_2) * (abs(ratio_4) + size_6) +
        abs(piece_2) * size_5)
    sum_2 = -ratio_2 - piece_2 * ratio_4
    size_8 = ratio_2 + size_7
    size_9 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_2) +
        size_8 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    ratio_5 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_5) if holds_3 else ratio_5
    ratio_6 = _mp_over(Delta_minus_lam, sum_1)
    size_10 = (_mp_mills_ratio_error(ratio_5, abs_2, size_2) * (abs(ratio_6) + size_6) +
        abs(piece_3) * size_5)
    sum_3 = ratio_2 + piece_3 * ratio_6
    size_11 = ratio_2 + size_10
    size_12 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_11 * mpmath.eps)
    size_13 = (((size_3 if holds_3 else Delta_abs) if holds_2 else size_3) +
        (size_9 + _mp_damped(density_1, size_8)))
    value = piece_1 + _mp_damped(density_1, sum_2) + _mp_damped(density_2, sum_3)
    size = size_13 + (size_12 + _mp_damped(density_2, size_11))
    size_14 = (mpmath.nan if ((size_4 > abs_1 + mpmath.mpf(1.0)) or
        (size_4 > abs_2 + mpmath.mpf(1.0))) else size)
    size_15 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_14))
    return size_15 if holds_1 else mpmath.nan


def _mp_elastic_net_variance_value(Delta, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    size_4 = _mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0))
    sum_1 = mpmath.mpf(1) + k
    ratio_1 = _mp_over(mpmath.mpf(1), sum_1)
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_1)
    size_5 = _mp_mills_ratio_error(ratio_2, abs_1, size_2)
    piece_1 = (-ratio_2) if holds_2 else ratio_2
    ratio_3 = _mp_over(Delta_plus_lam, sum_1)
    size_6 = size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    size_7 = size_6 * mpmath.eps
    abs_2 = abs(piece_1)
    sum_2 = -ratio_1 - piece_1 * ratio_3
    size_8 = ratio_1 + (size_5 * (abs(ratio_3) + size_7) + abs_2 * size_6)
    term_1 = _mp_damped(density_1, sum_2)
    size_9 = _mp_damped(size_4, abs(sum_2) + size_8 * mpmath.eps) + _mp_damped(density_1, size_8)
    Delta_minus_lam = Delta - lam
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_3 = abs(Delta_minus_lam)
    size_10 = _mp_damped(density_2, abs_3 * size_2 + mpmath.mpf(1.0))
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    ratio_4 = _mp_mills_ratio(abs_3)
    size_11 = _mp_mills_ratio_error(ratio_4, abs_3, size_2)
    piece_2 = (-ratio_4) if holds_3 else ratio_4
    ratio_5 = _mp_over(Delta_minus_lam, sum_1)
    abs_4 = abs(piece_2)
    sum_3 = ratio_1 + piece_2 * ratio_5
    size_12 = ratio_1 + (size_11 * (abs(ratio_5) + size_7) + abs_4 * size_6)
    term_2 = _mp_damped(density_2, sum_3)
    size_13 = (_mp_damped(size_10, abs(sum_3) + size_12 * mpmath.eps) +
        _mp_damped(density_2, size_12))
    sum_4 = term_1 + term_2
    size_14 = size_9 + size_13
    ratio_6 = _mp_over(lam, sum_1)
    term_3 = _mp_damped(-_mp_over(k, sum_1), Delta)
    size_15 = abs(term_3) + ratio_6
    piece_3 = ((term_3 - ratio_6) if holds_3 else (-Delta)) if holds_2 else (ratio_6 + term_3)
    size_16 = (size_15 if holds_3 else Delta_abs) if holds_2 else size_15
    sum_5 = piece_3 + term_1 + term_2
    size_17 = size_16 + size_9 + size_13
    abs_5 = abs(sum_4)
    size_18 = _mp_damped(size_14, abs(sum_5) + size_17 * mpmath.eps) + _mp_damped(abs_5, size_17)
    size_19 = _mp_damped(size_14, abs(piece_3) + size_16 * mpmath.eps) + _mp_damped(abs_5, size_16)
    term_4 = sum_1 * sum_1
    ratio_7 = _mp_over(mpmath.mpf(1), term_4)
    piece_4 = (ratio_7 if holds_3 else mpmath.mpf(0)) if holds_2 else ratio_7
    term_5 = mpmath.mpf(2) * Delta * k
    size_20 = _mp_over(mpmath.mpf(1.0), term_4)
    size_21 = (Delta_abs + abs(term_5) + lam) * size_20
    lam_squared = lam * lam
    term_6 = -mpmath.mpf(1)
    term_7 = Delta * Delta * (term_6 - mpmath.mpf(2) * k)
    term_8 = term_5 * lam
    sum_6 = mpmath.mpf(1) + lam_squared
    abs_6 = abs(term_7)
    abs_7 = abs(term_8)
    ratio_8 = _mp_over(sum_6 + term_7 - term_8, term_4)
    size_22 = (sum_6 + abs_6 + abs_7) * size_20
    sum_7 = _mp_over(Delta + term_5 - lam, term_4) - piece_1 * ratio_8
    size_23 = size_21 + (size_5 * (abs(ratio_8) + size_22 * mpmath.eps) + abs_2 * size_22)
    size_24 = _mp_damped(size_4, abs(sum_7) + size_23 * mpmath.eps) + _mp_damped(density_1, size_23)
    sum_8 = term_6 - lam_squared
    ratio_9 = _mp_over(sum_8 - term_7 - term_8, term_4)
    size_25 = (abs(sum_8) + abs_6 + abs_7) * size_20
    sum_9 = -_mp_over(Delta_plus_lam + term_5, term_4) - piece_2 * ratio_9
    size_26 = size_21 + (size_11 * (abs(ratio_9) + size_25 * mpmath.eps) + abs_4 * size_25)
    size_27 = (_mp_damped(size_10, abs(sum_9) + size_26 * mpmath.eps) +
        _mp_damped(density_2, size_26))
    sum_10 = (piece_4 + _mp_damped(density_1, sum_7) + _mp_damped(density_2, sum_9) -
        _mp_damped(sum_4, sum_5))
    value = sum_10 - _mp_damped(sum_4, piece_3)
    size = piece_4 + size_24 + size_27 + size_18 + size_19
    size_28 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_3 + mpmath.mpf(1.0))) else size)
    return (value, size_28) if holds_1 else mpmath.nan


def _mp_elastic_net_mse_value(Delta, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    sum_1 = mpmath.mpf(1) + k
    term_1 = sum_1 * sum_1
    ratio_1 = _mp_over(mpmath.mpf(1), term_1)
    term_2 = _mp_damped(k, Delta)
    sum_2 = lam + term_2
    size_3 = lam + abs(term_2)
    size_4 = size_3 * mpmath.eps
    size_5 = size_3 * (abs(sum_2) + size_4)
    size_6 = _mp_over(mpmath.mpf(1.0), term_1)
    Delta_squared = Delta * Delta
    sum_3 = term_2 - lam
    size_7 = size_3 * (abs(sum_3) + size_4)
    piece_1 = (((ratio_1 + _mp_over(sum_2 * sum_2, term_1)) if holds_3 else Delta_squared) if
        holds_2 else (ratio_1 + _mp_over(sum_3 * sum_3, term_1)))
    size_8 = (((ratio_1 + (size_5 + size_5) * size_6) if holds_3 else Delta_squared) if
        holds_2 else (ratio_1 + (size_7 + size_7) * size_6))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_9 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    term_3 = mpmath.mpf(2) * Delta * k
    size_10 = (Delta_abs + abs(term_3) + lam) * size_6
    ratio_2 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    lam_squared = lam * lam
    term_4 = -mpmath.mpf(1)
    term_5 = Delta_squared * (term_4 - mpmath.mpf(2) * k)
    term_6 = term_3 * lam
    sum_4 = mpmath.mpf(1) + lam_squared
    abs_2 = abs(term_5)
    abs_3 = abs(term_6)
    ratio_3 = _mp_over(sum_4 + term_5 - term_6, term_1)
    size_11 = (sum_4 + abs_2 + abs_3) * size_6
    size_12 = _mp_mills_ratio_error(ratio_2, abs_1, size_2) * (abs(ratio_3) + size_11 * mpmath.eps)
    sum_5 = _mp_over(Delta + term_3 - lam, term_1) - piece_2 * ratio_3
    size_13 = size_10 + (size_12 + abs(piece_2) * size_11)
    size_14 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_5) +
        size_13 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_4 = abs(Delta_minus_lam)
    ratio_4 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    sum_6 = term_4 - lam_squared
    ratio_5 = _mp_over(sum_6 - term_5 - term_6, term_1)
    size_15 = (abs(sum_6) + abs_2 + abs_3) * size_6
    size_16 = _mp_mills_ratio_error(ratio_4, abs_4, size_2) * (abs(ratio_5) + size_15 * mpmath.eps)
    sum_7 = -_mp_over(Delta_plus_lam + term_3, term_1) - piece_3 * ratio_5
    size_17 = size_10 + (size_16 + abs(piece_3) * size_15)
    size_18 = _mp_damped(_mp_damped(density_2, abs_4 * size_2 + mpmath.mpf(1.0)), abs(sum_7) +
        size_17 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_5) + _mp_damped(density_2, sum_7)
    size = (size_8 + (size_14 + _mp_damped(density_1, size_13)) +
        (size_18 + _mp_damped(density_2, size_17)))
    size_19 = (mpmath.nan if ((size_9 > abs_1 + mpmath.mpf(1.0)) or
        (size_9 > abs_4 + mpmath.mpf(1.0))) else size)
    return (value, size_19) if holds_1 else mpmath.nan


def _mp_elastic_net_efficiency_value(Delta, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + lam
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    sum_1 = mpmath.mpf(1) + k
    term_1 = sum_1 * sum_1
    ratio_1 = _mp_over(mpmath.mpf(1), term_1)
    term_2 = _mp_damped(k, Delta)
    sum_2 = lam + term_2
    size_3 = lam + abs(term_2)
    size_4 = size_3 * mpmath.eps
    size_5 = size_3 * (abs(sum_2) + size_4)
    size_6 = _mp_over(mpmath.mpf(1.0), term_1)
    Delta_squared = Delta * Delta
    sum_3 = term_2 - lam
    size_7 = size_3 * (abs(sum_3) + size_4)
    piece_1 = (((ratio_1 + _mp_over(sum_2 * sum_2, term_1)) if holds_3 else Delta_squared) if
        holds_2 else (ratio_1 + _mp_over(sum_3 * sum_3, term_1)))
    size_8 = (((ratio_1 + (size_5 + size_5) * size_6) if holds_3 else Delta_squared) if
        holds_2 else (ratio_1 + (size_7 + size_7) * size_6))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_9 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    term_3 = mpmath.mpf(2) * Delta * k
    size_10 = (Delta_abs + abs(term_3) + lam) * size_6
    ratio_2 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_2) if holds_2 else ratio_2
    lam_squared = lam * lam
    term_4 = -mpmath.mpf(1)
    term_5 = Delta_squared * (term_4 - mpmath.mpf(2) * k)
    term_6 = term_3 * lam
    sum_4 = mpmath.mpf(1) + lam_squared
    abs_2 = abs(term_5)
    abs_3 = abs(term_6)
    ratio_3 = _mp_over(sum_4 + term_5 - term_6, term_1)
    size_11 = (sum_4 + abs_2 + abs_3) * size_6
    size_12 = _mp_mills_ratio_error(ratio_2, abs_1, size_2) * (abs(ratio_3) + size_11 * mpmath.eps)
    sum_5 = _mp_over(Delta + term_3 - lam, term_1) - piece_2 * ratio_3
    size_13 = size_10 + (size_12 + abs(piece_2) * size_11)
    size_14 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_5) +
        size_13 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_4 = abs(Delta_minus_lam)
    ratio_4 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    sum_6 = term_4 - lam_squared
    ratio_5 = _mp_over(sum_6 - term_5 - term_6, term_1)
    size_15 = (abs(sum_6) + abs_2 + abs_3) * size_6
    size_16 = _mp_mills_ratio_error(ratio_4, abs_4, size_2) * (abs(ratio_5) + size_15 * mpmath.eps)
    sum_7 = -_mp_over(Delta_plus_lam + term_3, term_1) - piece_3 * ratio_5
    size_17 = size_10 + (size_16 + abs(piece_3) * size_15)
    size_18 = _mp_damped(_mp_damped(density_2, abs_4 * size_2 + mpmath.mpf(1.0)), abs(sum_7) +
        size_17 * mpmath.eps)
    sum_8 = piece_1 + _mp_damped(density_1, sum_5) + _mp_damped(density_2, sum_7)
    size_19 = (size_8 + (size_14 + _mp_damped(density_1, size_13)) +
        (size_18 + _mp_damped(density_2, size_17)))
    value = _mp_over(mpmath.mpf(1), sum_8)
    abs_5 = abs(sum_8)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_19)) * _mp_over(mpmath.mpf(1.0), abs_5)
    doubt_1 = ((size_9 > abs_1 + mpmath.mpf(1.0)) or (size_9 > abs_4 + mpmath.mpf(1.0)) or
        (size_19 * size_1 > abs_5 + mpmath.mpf(1e-300)))
    return (value, (mpmath.nan if doubt_1 else size)) if holds_1 else mpmath.nan


def _mp_elastic_net_estimator_value(Z, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (lam == lam) and ((mpmath.mpf(0) if
        (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else lam) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        size_1) else k) > mpmath.mpf(0)))
    sum_1 = mpmath.mpf(1) + k
    Z_abs = abs(Z)
    sum_2 = Z_abs - lam
    size_2 = Z_abs + lam
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_2 else sum_2
    size_3 = mpmath.mpf(0) + size_2
    size_4 = (size_3 if (abs(mpmath.mpf(0) - sum_2) < size_3 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_2))
    size_5 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_5 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_5 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_5 == mpmath.mpf(0)) else Z)))
    value = _mp_over(max_1 * piece_1, sum_1)
    size = size_4 * abs(piece_1) * _mp_over(mpmath.mpf(1.0), sum_1)
    size_6 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_6 if holds_2 else mpmath.nan


def _mp_scad_bias_value(Delta, a, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = a + mpmath.mpf(2)
    sum_1 = a - mpmath.mpf(2)
    abs_1 = abs(sum_1)
    size_3 = size_2 * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(2) if (abs_1 < size_3) else a) > mpmath.mpf(2)))
    a_times_lam = a * lam
    sum_2 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_4 = Delta_abs + a_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    term_1 = mpmath.mpf(2) * lam
    sum_3 = Delta + term_1
    size_5 = Delta_abs + term_1
    holds_3 = sum_3 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_6 = Delta_abs + lam
    holds_4 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_5 = Delta_minus_lam > mpmath.mpf(0)
    sum_4 = Delta - term_1
    holds_6 = sum_4 > mpmath.mpf(0)
    sum_5 = Delta - a_times_lam
    holds_7 = sum_5 > mpmath.mpf(0)
    ratio_1 = _mp_over(Delta, sum_1)
    size_7 = _mp_over(mpmath.mpf(1.0), abs_1)
    ratio_2 = _mp_over(a_times_lam, sum_1)
    size_8 = ((Delta_abs + _mp_damped(abs(ratio_1), size_2)) * size_7 +
        (a_times_lam + _mp_damped(abs(ratio_2), size_2)) * size_7)
    piece_1 = (((mpmath.mpf(0) if holds_7 else (ratio_1 - ratio_2)) if holds_6 else (-lam)) if
        holds_5 else (-Delta))
    size_9 = ((mpmath.mpf(0) if holds_7 else size_8) if holds_6 else lam) if holds_5 else Delta_abs
    piece_2 = (((piece_1 if holds_4 else lam) if holds_3 else (ratio_1 + ratio_2)) if holds_2 else
        mpmath.mpf(0))
    size_10 = ((size_9 if holds_4 else lam) if holds_3 else size_8) if holds_2 else mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_2 = abs(Delta_plus_lam)
    size_11 = mpmath.eps * mpmath.mpf(1600.0)
    size_12 = size_6 * size_11
    ratio_3 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_3) if holds_4 else ratio_3
    size_13 = size_6 * mpmath.eps
    size_14 = (_mp_mills_ratio_error(ratio_3, abs_2, size_6) * (abs_2 + size_13) +
        abs(piece_3) * size_6)
    sum_6 = -mpmath.mpf(1) - piece_3 * Delta_plus_lam
    size_15 = mpmath.mpf(1) + size_14
    size_16 = _mp_damped(_mp_damped(density_1, abs_2 * size_6 + mpmath.mpf(1.0)), abs(sum_6) +
        size_15 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_3 = abs(Delta_minus_lam)
    ratio_4 = _mp_mills_ratio(abs_3)
    piece_4 = (-ratio_4) if holds_5 else ratio_4
    size_17 = (_mp_mills_ratio_error(ratio_4, abs_3, size_6) * (abs_3 + size_13) +
        abs(piece_4) * size_6)
    sum_7 = mpmath.mpf(1) + piece_4 * Delta_minus_lam
    size_18 = mpmath.mpf(1) + size_17
    size_19 = _mp_damped(_mp_damped(density_2, abs_3 * size_6 + mpmath.mpf(1.0)), abs(sum_7) +
        size_18 * mpmath.eps)
    density_3 = mpmath.npdf(sum_4)
    abs_4 = abs(sum_4)
    size_20 = size_5 * size_11
    ratio_5 = _mp_over(mpmath.mpf(1), sum_1)
    size_21 = (mpmath.mpf(1) + _mp_damped(abs(ratio_5), size_2)) * size_7
    ratio_6 = _mp_mills_ratio(abs_4)
    piece_5 = (-ratio_6) if holds_6 else ratio_6
    ratio_7 = _mp_over(sum_4, sum_1)
    abs_5 = abs(ratio_7)
    size_22 = (size_5 + _mp_damped(abs_5, size_2)) * size_7
    size_23 = _mp_mills_ratio_error(ratio_6, abs_4, size_5) * (abs_5 + size_22 * mpmath.eps)
    sum_8 = ratio_5 + piece_5 * ratio_7
    size_24 = size_21 + (size_23 + abs(piece_5) * size_22)
    size_25 = _mp_damped(_mp_damped(density_3, abs_4 * size_5 + mpmath.mpf(1.0)), abs(sum_8) +
        size_24 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    abs_6 = abs(sum_3)
    ratio_8 = _mp_mills_ratio(abs_6)
    piece_6 = (-ratio_8) if holds_3 else ratio_8
    ratio_9 = _mp_over(sum_3, sum_1)
    abs_7 = abs(ratio_9)
    size_26 = (size_5 + _mp_damped(abs_7, size_2)) * size_7
    size_27 = _mp_mills_ratio_error(ratio_8, abs_6, size_5) * (abs_7 + size_26 * mpmath.eps)
    term_2 = -ratio_5
    sum_9 = term_2 - piece_6 * ratio_9
    size_28 = size_21 + (size_27 + abs(piece_6) * size_26)
    size_29 = _mp_damped(_mp_damped(density_4, abs_6 * size_5 + mpmath.mpf(1.0)), abs(sum_9) +
        size_28 * mpmath.eps)
    density_5 = mpmath.npdf(sum_2)
    abs_8 = abs(sum_2)
    size_30 = size_4 * size_11
    ratio_10 = _mp_mills_ratio(abs_8)
    piece_7 = (-ratio_10) if holds_2 else ratio_10
    ratio_11 = _mp_over(sum_2, sum_1)
    abs_9 = abs(ratio_11)
    size_31 = (size_4 + _mp_damped(abs_9, size_2)) * size_7
    size_32 = _mp_mills_ratio_error(ratio_10, abs_8, size_4) * (abs_9 + size_31 * mpmath.eps)
    sum_10 = ratio_5 + piece_7 * ratio_11
    size_33 = size_21 + (size_32 + abs(piece_7) * size_31)
    size_34 = _mp_damped(_mp_damped(density_5, abs_8 * size_4 + mpmath.mpf(1.0)), abs(sum_10) +
        size_33 * mpmath.eps)
    density_6 = mpmath.npdf(sum_5)
    abs_10 = abs(sum_5)
    ratio_12 = _mp_mills_ratio(abs_10)
    piece_8 = (-ratio_12) if holds_7 else ratio_12
    ratio_13 = _mp_over(sum_5, sum_1)
    abs_11 = abs(ratio_13)
    size_35 = (size_4 + _mp_damped(abs_11, size_2)) * size_7
    size_36 = _mp_mills_ratio_error(ratio_12, abs_10, size_4) * (abs_11 + size_35 * mpmath.eps)
    sum_11 = term_2 - piece_8 * ratio_13
    size_37 = size_21 + (size_36 + abs(piece_8) * size_35)
    size_38 = _mp_damped(_mp_damped(density_6, abs_10 * size_4 + mpmath.mpf(1.0)), abs(sum_11) +
        size_37 * mpmath.eps)
    size_39 = (size_10 + (size_16 + _mp_damped(density_1, size_15)) +
        (size_19 + _mp_damped(density_2, size_18)))
    sum_12 = (piece_2 + _mp_damped(density_1, sum_6) + _mp_damped(density_2, sum_7) +
        _mp_damped(density_3, sum_8))
    size_40 = (size_39 + (size_25 + _mp_damped(density_3, size_24)) +
        (size_29 + _mp_damped(density_4, size_28)))
    value = (sum_12 + _mp_damped(density_4, sum_9) + _mp_damped(density_5, sum_10) +
        _mp_damped(density_6, sum_11))
    size = (size_40 + (size_34 + _mp_damped(density_5, size_33)) +
        (size_38 + _mp_damped(density_6, size_37)))
    doubt_1 = ((size_3 > abs_1 + mpmath.mpf(1e-300)) or (size_12 > abs_2 + mpmath.mpf(1.0)) or
        (size_12 > abs_3 + mpmath.mpf(1.0)))
    doubt_2 = doubt_1 or (size_20 > abs_4 + mpmath.mpf(1.0)) or (size_20 > abs_6 + mpmath.mpf(1.0))
    doubt_3 = doubt_2 or (size_30 > abs_8 + mpmath.mpf(1.0)) or (size_30 > abs_10 + mpmath.mpf(1.0))
    size_41 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, (mpmath.nan if doubt_3 else size)))
    return size_41 if holds_1 else mpmath.nan


def _mp_scad_variance_value(Delta, a, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = a + mpmath.mpf(2)
    sum_1 = a - mpmath.mpf(2)
    abs_1 = abs(sum_1)
    size_3 = size_2 * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(2) if (abs_1 < size_3) else a) > mpmath.mpf(2)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_4 = Delta_abs + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_2 = abs(Delta_plus_lam)
    size_5 = mpmath.eps * mpmath.mpf(1600.0)
    size_6 = size_4 * size_5
    size_7 = _mp_damped(density_1, abs_2 * size_4 + mpmath.mpf(1.0))
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    ratio_1 = _mp_mills_ratio(abs_2)
    size_8 = _mp_mills_ratio_error(ratio_1, abs_2, size_4)
    piece_1 = (-ratio_1) if holds_2 else ratio_1
    size_9 = size_4 * mpmath.eps
    abs_3 = abs(piece_1)
    sum_2 = -mpmath.mpf(1) - piece_1 * Delta_plus_lam
    size_10 = mpmath.mpf(1) + (size_8 * (abs_2 + size_9) + abs_3 * size_4)
    term_1 = _mp_damped(density_1, sum_2)
    size_11 = _mp_damped(size_7, abs(sum_2) + size_10 * mpmath.eps) + _mp_damped(density_1, size_10)
    Delta_minus_lam = Delta - lam
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_4 = abs(Delta_minus_lam)
    size_12 = _mp_damped(density_2, abs_4 * size_4 + mpmath.mpf(1.0))
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_4)
    size_13 = _mp_mills_ratio_error(ratio_2, abs_4, size_4)
    piece_2 = (-ratio_2) if holds_3 else ratio_2
    abs_5 = abs(piece_2)
    sum_3 = mpmath.mpf(1) + piece_2 * Delta_minus_lam
    size_14 = mpmath.mpf(1) + (size_13 * (abs_4 + size_9) + abs_5 * size_4)
    term_2 = _mp_damped(density_2, sum_3)
    size_15 = (_mp_damped(size_12, abs(sum_3) + size_14 * mpmath.eps) +
        _mp_damped(density_2, size_14))
    term_3 = mpmath.mpf(2) * lam
    sum_4 = Delta - term_3
    size_16 = Delta_abs + term_3
    density_3 = mpmath.npdf(sum_4)
    abs_6 = abs(sum_4)
    size_17 = size_16 * size_5
    size_18 = _mp_damped(density_3, abs_6 * size_16 + mpmath.mpf(1.0))
    ratio_3 = _mp_over(mpmath.mpf(1), sum_1)
    size_19 = _mp_over(mpmath.mpf(1.0), abs_1)
    size_20 = (mpmath.mpf(1) + _mp_damped(abs(ratio_3), size_2)) * size_19
    holds_4 = sum_4 > mpmath.mpf(0)
    ratio_4 = _mp_mills_ratio(abs_6)
    size_21 = _mp_mills_ratio_error(ratio_4, abs_6, size_16)
    piece_3 = (-ratio_4) if holds_4 else ratio_4
    ratio_5 = _mp_over(sum_4, sum_1)
    abs_7 = abs(ratio_5)
    size_22 = (size_16 + _mp_damped(abs_7, size_2)) * size_19
    abs_8 = abs(piece_3)
    sum_5 = ratio_3 + piece_3 * ratio_5
    size_23 = size_20 + (size_21 * (abs_7 + size_22 * mpmath.eps) + abs_8 * size_22)
    term_4 = _mp_damped(density_3, sum_5)
    size_24 = (_mp_damped(size_18, abs(sum_5) + size_23 * mpmath.eps) +
        _mp_damped(density_3, size_23))
    sum_6 = Delta + term_3
    density_4 = mpmath.npdf(sum_6)
    abs_9 = abs(sum_6)
    size_25 = _mp_damped(density_4, abs_9 * size_16 + mpmath.mpf(1.0))
    holds_5 = sum_6 > mpmath.mpf(0)
    ratio_6 = _mp_mills_ratio(abs_9)
    size_26 = _mp_mills_ratio_error(ratio_6, abs_9, size_16)
    piece_4 = (-ratio_6) if holds_5 else ratio_6
    ratio_7 = _mp_over(sum_6, sum_1)
    abs_10 = abs(ratio_7)
    size_27 = (size_16 + _mp_damped(abs_10, size_2)) * size_19
    abs_11 = abs(piece_4)
    term_5 = -ratio_3
    sum_7 = term_5 - piece_4 * ratio_7
    size_28 = size_20 + (size_26 * (abs_10 + size_27 * mpmath.eps) + abs_11 * size_27)
    term_6 = _mp_damped(density_4, sum_7)
    size_29 = (_mp_damped(size_25, abs(sum_7) + size_28 * mpmath.eps) +
        _mp_damped(density_4, size_28))
    a_times_lam = a * lam
    sum_8 = Delta + a_times_lam
    size_30 = Delta_abs + a_times_lam
    density_5 = mpmath.npdf(sum_8)
    abs_12 = abs(sum_8)
    size_31 = size_30 * size_5
    size_32 = _mp_damped(density_5, abs_12 * size_30 + mpmath.mpf(1.0))
    holds_6 = sum_8 > mpmath.mpf(0)
    ratio_8 = _mp_mills_ratio(abs_12)
    size_33 = _mp_mills_ratio_error(ratio_8, abs_12, size_30)
    piece_5 = (-ratio_8) if holds_6 else ratio_8
    ratio_9 = _mp_over(sum_8, sum_1)
    abs_13 = abs(ratio_9)
    size_34 = (size_30 + _mp_damped(abs_13, size_2)) * size_19
    abs_14 = abs(piece_5)
    sum_9 = ratio_3 + piece_5 * ratio_9
    size_35 = size_20 + (size_33 * (abs_13 + size_34 * mpmath.eps) + abs_14 * size_34)
    term_7 = _mp_damped(density_5, sum_9)
    size_36 = (_mp_damped(size_32, abs(sum_9) + size_35 * mpmath.eps) +
        _mp_damped(density_5, size_35))
    sum_10 = Delta - a_times_lam
    density_6 = mpmath.npdf(sum_10)
    abs_15 = abs(sum_10)
    size_37 = _mp_damped(density_6, abs_15 * size_30 + mpmath.mpf(1.0))
    holds_7 = sum_10 > mpmath.mpf(0)
    ratio_10 = _mp_mills_ratio(abs_15)
    size_38 = _mp_mills_ratio_error(ratio_10, abs_15, size_30)
    piece_6 = (-ratio_10) if holds_7 else ratio_10
    ratio_11 = _mp_over(sum_10, sum_1)
    abs_16 = abs(ratio_11)
    size_39 = (size_30 + _mp_damped(abs_16, size_2)) * size_19
    abs_17 = abs(piece_6)
    sum_11 = term_5 - piece_6 * ratio_11
    size_40 = size_20 + (size_38 * (abs_16 + size_39 * mpmath.eps) + abs_17 * size_39)
    term_8 = _mp_damped(density_6, sum_11)
    size_41 = (_mp_damped(size_37, abs(sum_11) + size_40 * mpmath.eps) +
        _mp_damped(density_6, size_40))
    sum_12 = term_1 + term_2 + term_4 + term_6 + term_7 + term_8
    size_42 = size_11 + size_15 + size_24 + size_29 + size_36 + size_41
    ratio_12 = _mp_over(Delta, sum_1)
    ratio_13 = _mp_over(a_times_lam, sum_1)
    size_43 = ((Delta_abs + _mp_damped(abs(ratio_12), size_2)) * size_19 +
        (a_times_lam + _mp_damped(abs(ratio_13), size_2)) * size_19)
    term_9 = -Delta
    piece_7 = (((mpmath.mpf(0) if holds_7 else (ratio_12 - ratio_13)) if holds_4 else (-lam)) if
        holds_3 else term_9)
    size_44 = (((mpmath.mpf(0) if holds_7 else size_43) if holds_4 else lam) if holds_3 else
        Delta_abs)
    piece_8 = (((piece_7 if holds_2 else lam) if holds_5 else (ratio_12 + ratio_13)) if
        holds_6 else mpmath.mpf(0))
    size_45 = ((size_44 if holds_2 else lam) if holds_5 else size_43) if holds_6 else mpmath.mpf(0)
    sum_13 = piece_8 + term_1 + term_2 + term_4 + term_6 + term_7 + term_8
    size_46 = size_45 + size_11 + size_15 + size_24 + size_29 + size_36 + size_41
    abs_18 = abs(sum_12)
    size_47 = _mp_damped(size_42, abs(sum_13) + size_46 * mpmath.eps) + _mp_damped(abs_18, size_46)
    size_48 = _mp_damped(size_42, abs(piece_8) + size_45 * mpmath.eps) + _mp_damped(abs_18, size_45)
    sum_14 = a - mpmath.mpf(1)
    size_49 = a + mpmath.mpf(1)
    size_50 = size_49 * (abs(sum_14) + size_49 * mpmath.eps)
    term_10 = sum_1 * sum_1
    size_51 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_52 = size_51 + size_51
    ratio_14 = _mp_over(sum_14 * sum_14, term_10)
    size_53 = _mp_over(mpmath.mpf(1.0), term_10)
    size_54 = (size_50 + size_50 + _mp_damped(abs(ratio_14), size_52)) * size_53
    piece_9 = (((mpmath.mpf(1) if holds_7 else ratio_14) if holds_4 else mpmath.mpf(1)) if
        holds_3 else mpmath.mpf(0))
    size_55 = (((mpmath.mpf(1) if holds_7 else size_54) if holds_4 else mpmath.mpf(1)) if
        holds_3 else mpmath.mpf(0))
    piece_10 = (((piece_9 if holds_2 else mpmath.mpf(1)) if holds_5 else ratio_14) if holds_6 else
        mpmath.mpf(1))
    size_56 = (((size_55 if holds_2 else mpmath.mpf(1)) if holds_5 else size_54) if holds_6 else
        mpmath.mpf(1))
    Delta_squared = Delta * Delta
    lam_squared = lam * lam
    sum_15 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_57 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_58 = abs(sum_15) + size_57 * mpmath.eps
    sum_16 = Delta_minus_lam + piece_1 * sum_15
    size_59 = size_4 + (size_8 * size_58 + abs_3 * size_57)
    size_60 = (_mp_damped(size_7, abs(sum_16) + size_59 * mpmath.eps) +
        _mp_damped(density_1, size_59))
    sum_17 = -Delta_plus_lam - piece_2 * sum_15
    size_61 = size_4 + (size_13 * size_58 + abs_5 * size_57)
    size_62 = (_mp_damped(size_12, abs(sum_17) + size_61 * mpmath.eps) +
        _mp_damped(density_2, size_61))
    term_11 = term_3 * sum_14
    size_63 = Delta_abs + term_3 * size_49
    ratio_15 = _mp_over(Delta - term_11, term_10)
    size_64 = size_30 * mpmath.eps
    size_65 = size_30 * (abs_15 + size_64)
    term_12 = mpmath.mpf(2) * a
    ratio_16 = _mp_over(sum_10 * sum_10 + term_12 - mpmath.mpf(3), term_10)
    abs_19 = abs(ratio_16)
    size_66 = (size_65 + size_65 + term_12 + mpmath.mpf(3) + _mp_damped(abs_19, size_52)) * size_53
    sum_18 = ratio_16 - lam_squared
    size_67 = size_66 + lam_squared
    sum_19 = ratio_15 + piece_3 * sum_18
    size_68 = ((size_63 + _mp_damped(abs(ratio_15), size_52)) * size_53 +
        (size_21 * (abs(sum_18) + size_67 * mpmath.eps) + abs_8 * size_67))
    size_69 = (_mp_damped(size_18, abs(sum_19) + size_68 * mpmath.eps) +
        _mp_damped(density_3, size_68))
    ratio_17 = _mp_over(term_9 - term_11, term_10)
    size_70 = size_30 * (abs_12 + size_64)
    ratio_18 = _mp_over(sum_8 * sum_8 + term_12 - mpmath.mpf(3), term_10)
    abs_20 = abs(ratio_18)
    size_71 = (size_70 + size_70 + term_12 + mpmath.mpf(3) + _mp_damped(abs_20, size_52)) * size_53
    sum_20 = lam_squared - ratio_18
    size_72 = lam_squared + size_71
    sum_21 = ratio_17 + piece_4 * sum_20
    size_73 = ((size_63 + _mp_damped(abs(ratio_17), size_52)) * size_53 +
        (size_26 * (abs(sum_20) + size_72 * mpmath.eps) + abs_11 * size_72))
    size_74 = (_mp_damped(size_25, abs(sum_21) + size_73 * mpmath.eps) +
        _mp_damped(density_4, size_73))
    ratio_19 = _mp_over(sum_8, term_10)
    sum_22 = ratio_19 + piece_5 * ratio_18
    size_75 = ((size_30 + _mp_damped(abs(ratio_19), size_52)) * size_53 +
        (size_33 * (abs_20 + size_71 * mpmath.eps) + abs_14 * size_71))
    size_76 = (_mp_damped(size_32, abs(sum_22) + size_75 * mpmath.eps) +
        _mp_damped(density_5, size_75))
    ratio_20 = _mp_over(sum_10, term_10)
    sum_23 = -ratio_20 - piece_6 * ratio_16
    size_77 = ((size_30 + _mp_damped(abs(ratio_20), size_52)) * size_53 +
        (size_38 * (abs_19 + size_66 * mpmath.eps) + abs_17 * size_66))
    size_78 = (_mp_damped(size_37, abs(sum_23) + size_77 * mpmath.eps) +
        _mp_damped(density_6, size_77))
    sum_24 = (piece_10 + _mp_damped(density_1, sum_16) + _mp_damped(density_2, sum_17) +
        _mp_damped(density_3, sum_19))
    sum_25 = (sum_24 + _mp_damped(density_4, sum_21) + _mp_damped(density_5, sum_22) +
        _mp_damped(density_6, sum_23))
    size_79 = size_56 + size_60 + size_62 + size_69 + size_74 + size_76 + size_78
    value = sum_25 - _mp_damped(sum_12, sum_13) - _mp_damped(sum_12, piece_8)
    size = size_79 + size_47 + size_48
    doubt_1 = ((size_6 > abs_2 + mpmath.mpf(1.0)) or (size_6 > abs_4 + mpmath.mpf(1.0)) or
        (size_17 > abs_6 + mpmath.mpf(1.0)))
    doubt_2 = (doubt_1 or (size_3 > abs_1 + mpmath.mpf(1e-300)) or
        (size_17 > abs_9 + mpmath.mpf(1.0)))
    doubt_3 = (doubt_2 or (size_31 > abs_12 + mpmath.mpf(1.0)) or
        (size_31 > abs_15 + mpmath.mpf(1.0)))
    size_80 = mpmath.nan if (doubt_3 or (size_52 * size_1 > term_10 + mpmath.mpf(1e-300))) else size
    return (value, size_80) if holds_1 else mpmath.nan


def _mp_scad_mse_value(Delta, a, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = a + mpmath.mpf(2)
    sum_1 = a - mpmath.mpf(2)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(2) if (abs_1 < size_2 * size_1) else
        a) > mpmath.mpf(2)))
    a_times_lam = a * lam
    sum_2 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + a_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    term_1 = mpmath.mpf(2) * lam
    sum_3 = Delta + term_1
    size_4 = Delta_abs + term_1
    holds_3 = sum_3 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_5 = Delta_abs + lam
    holds_4 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_5 = Delta_minus_lam > mpmath.mpf(0)
    sum_4 = Delta - term_1
    holds_6 = sum_4 > mpmath.mpf(0)
    sum_5 = Delta - a_times_lam
    holds_7 = sum_5 > mpmath.mpf(0)
    sum_6 = a - mpmath.mpf(1)
    size_6 = a + mpmath.mpf(1)
    size_7 = size_6 * (abs(sum_6) + size_6 * mpmath.eps)
    term_2 = sum_1 * sum_1
    size_8 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_9 = size_8 + size_8
    ratio_1 = _mp_over(sum_6 * sum_6, term_2)
    size_10 = _mp_over(mpmath.mpf(1.0), term_2)
    size_11 = (size_7 + size_7 + _mp_damped(abs(ratio_1), size_9)) * size_10
    term_3 = sum_5 * sum_5
    abs_2 = abs(sum_5)
    size_12 = size_3 * mpmath.eps
    size_13 = size_3 * (abs_2 + size_12)
    size_14 = size_13 + size_13
    ratio_2 = _mp_over(term_3, term_2)
    size_15 = (mpmath.mpf(1) if holds_7 else (size_11 +
        (size_14 + _mp_damped(abs(ratio_2), size_9)) * size_10))
    lam_squared = lam * lam
    sum_7 = mpmath.mpf(1) + lam_squared
    Delta_squared = Delta * Delta
    piece_1 = (((mpmath.mpf(1) if holds_7 else (ratio_1 + ratio_2)) if holds_6 else sum_7) if
        holds_5 else Delta_squared)
    size_16 = ((size_15 if holds_6 else sum_7) if holds_5 else Delta_squared) if holds_4 else sum_7
    term_4 = sum_2 * sum_2
    abs_3 = abs(sum_2)
    size_17 = size_3 * (abs_3 + size_12)
    size_18 = size_17 + size_17
    ratio_3 = _mp_over(term_4, term_2)
    size_19 = (size_16 if holds_3 else (size_11 + (size_18 + _mp_damped(abs(ratio_3), size_9)) *
        size_10))
    piece_2 = (((piece_1 if holds_4 else sum_7) if holds_3 else (ratio_1 + ratio_3)) if
        holds_2 else mpmath.mpf(1))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_4 = abs(Delta_plus_lam)
    size_20 = mpmath.eps * mpmath.mpf(1600.0)
    size_21 = size_5 * size_20
    ratio_4 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_4) if holds_4 else ratio_4
    sum_8 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_22 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_23 = abs(sum_8) + size_22 * mpmath.eps
    size_24 = _mp_mills_ratio_error(ratio_4, abs_4, size_5) * size_23 + abs(piece_3) * size_22
    sum_9 = Delta_minus_lam + piece_3 * sum_8
    size_25 = size_5 + size_24
    size_26 = _mp_damped(_mp_damped(density_1, abs_4 * size_5 + mpmath.mpf(1.0)), abs(sum_9) +
        size_25 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_5 = abs(Delta_minus_lam)
    ratio_5 = _mp_mills_ratio(abs_5)
    piece_4 = (-ratio_5) if holds_5 else ratio_5
    size_27 = _mp_mills_ratio_error(ratio_5, abs_5, size_5) * size_23 + abs(piece_4) * size_22
    sum_10 = -Delta_plus_lam - piece_4 * sum_8
    size_28 = size_5 + size_27
    size_29 = _mp_damped(_mp_damped(density_2, abs_5 * size_5 + mpmath.mpf(1.0)), abs(sum_10) +
        size_28 * mpmath.eps)
    density_3 = mpmath.npdf(sum_4)
    abs_6 = abs(sum_4)
    size_30 = size_4 * size_20
    term_5 = term_1 * sum_6
    size_31 = Delta_abs + term_1 * size_6
    ratio_6 = _mp_over(Delta - term_5, term_2)
    ratio_7 = _mp_mills_ratio(abs_6)
    piece_5 = (-ratio_7) if holds_6 else ratio_7
    term_6 = mpmath.mpf(2) * a
    ratio_8 = _mp_over(term_3 + term_6 - mpmath.mpf(3), term_2)
    abs_7 = abs(ratio_8)
    size_32 = (size_14 + term_6 + mpmath.mpf(3) + _mp_damped(abs_7, size_9)) * size_10
    sum_11 = ratio_8 - lam_squared
    size_33 = size_32 + lam_squared
    size_34 = _mp_mills_ratio_error(ratio_7, abs_6, size_4) * (abs(sum_11) + size_33 * mpmath.eps)
    sum_12 = ratio_6 + piece_5 * sum_11
    size_35 = ((size_31 + _mp_damped(abs(ratio_6), size_9)) * size_10 +
        (size_34 + abs(piece_5) * size_33))
    size_36 = _mp_damped(_mp_damped(density_3, abs_6 * size_4 + mpmath.mpf(1.0)), abs(sum_12) +
        size_35 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    abs_8 = abs(sum_3)
    ratio_9 = _mp_over(-Delta - term_5, term_2)
    ratio_10 = _mp_mills_ratio(abs_8)
    piece_6 = (-ratio_10) if holds_3 else ratio_10
    ratio_11 = _mp_over(term_4 + term_6 - mpmath.mpf(3), term_2)
    abs_9 = abs(ratio_11)
    size_37 = (size_18 + term_6 + mpmath.mpf(3) + _mp_damped(abs_9, size_9)) * size_10
    sum_13 = lam_squared - ratio_11
    size_38 = lam_squared + size_37
    size_39 = _mp_mills_ratio_error(ratio_10, abs_8, size_4) * (abs(sum_13) + size_38 * mpmath.eps)
    sum_14 = ratio_9 + piece_6 * sum_13
    size_40 = ((size_31 + _mp_damped(abs(ratio_9), size_9)) * size_10 +
        (size_39 + abs(piece_6) * size_38))
    size_41 = _mp_damped(_mp_damped(density_4, abs_8 * size_4 + mpmath.mpf(1.0)), abs(sum_14) +
        size_40 * mpmath.eps)
    density_5 = mpmath.npdf(sum_2)
    size_42 = size_3 * size_20
    ratio_12 = _mp_over(sum_2, term_2)
    ratio_13 = _mp_mills_ratio(abs_3)
    piece_7 = (-ratio_13) if holds_2 else ratio_13
    size_43 = _mp_mills_ratio_error(ratio_13, abs_3, size_3) * (abs_9 + size_37 * mpmath.eps)
    sum_15 = ratio_12 + piece_7 * ratio_11
    size_44 = ((size_3 + _mp_damped(abs(ratio_12), size_9)) * size_10 +
        (size_43 + abs(piece_7) * size_37))
    size_45 = _mp_damped(_mp_damped(density_5, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_15) +
        size_44 * mpmath.eps)
    density_6 = mpmath.npdf(sum_5)
    ratio_14 = _mp_over(sum_5, term_2)
    ratio_15 = _mp_mills_ratio(abs_2)
    piece_8 = (-ratio_15) if holds_7 else ratio_15
    size_46 = _mp_mills_ratio_error(ratio_15, abs_2, size_3) * (abs_7 + size_32 * mpmath.eps)
    sum_16 = -ratio_14 - piece_8 * ratio_8
    size_47 = ((size_3 + _mp_damped(abs(ratio_14), size_9)) * size_10 +
        (size_46 + abs(piece_8) * size_32))
    size_48 = _mp_damped(_mp_damped(density_6, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_16) +
        size_47 * mpmath.eps)
    size_49 = (size_19 if holds_2 else mpmath.mpf(1)) + (size_26 + _mp_damped(density_1, size_25))
    sum_17 = (piece_2 + _mp_damped(density_1, sum_9) + _mp_damped(density_2, sum_10) +
        _mp_damped(density_3, sum_12))
    size_50 = (size_49 + (size_29 + _mp_damped(density_2, size_28)) +
        (size_36 + _mp_damped(density_3, size_35)))
    size_51 = (size_50 + (size_41 + _mp_damped(density_4, size_40)) +
        (size_45 + _mp_damped(density_5, size_44)))
    value = (sum_17 + _mp_damped(density_4, sum_14) + _mp_damped(density_5, sum_15) +
        _mp_damped(density_6, sum_16))
    size = size_51 + (size_48 + _mp_damped(density_6, size_47))
    doubt_1 = (size_9 * size_1 > term_2 + mpmath.mpf(1e-300)) or (size_21 > abs_4 + mpmath.mpf(1.0))
    doubt_2 = doubt_1 or (size_21 > abs_5 + mpmath.mpf(1.0)) or (size_30 > abs_6 + mpmath.mpf(1.0))
    doubt_3 = doubt_2 or (size_30 > abs_8 + mpmath.mpf(1.0)) or (size_42 > abs_3 + mpmath.mpf(1.0))
    size_52 = value, (mpmath.nan if (doubt_3 or (size_42 > abs_2 + mpmath.mpf(1.0))) else size)
    return size_52 if holds_1 else mpmath.nan


def _mp_scad_efficiency_value(Delta, a, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = a + mpmath.mpf(2)
    sum_1 = a - mpmath.mpf(2)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(2) if (abs_1 < size_2 * size_1) else
        a) > mpmath.mpf(2)))
    a_times_lam = a * lam
    sum_2 = Delta + a_times_lam
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + a_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    term_1 = mpmath.mpf(2) * lam
    sum_3 = Delta + term_1
    size_4 = Delta_abs + term_1
    holds_3 = sum_3 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_5 = Delta_abs + lam
    holds_4 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_5 = Delta_minus_lam > mpmath.mpf(0)
    sum_4 = Delta - term_1
    holds_6 = sum_4 > mpmath.mpf(0)
    sum_5 = Delta - a_times_lam
    holds_7 = sum_5 > mpmath.mpf(0)
    sum_6 = a - mpmath.mpf(1)
    size_6 = a + mpmath.mpf(1)
    size_7 = size_6 * (abs(sum_6) + size_6 * mpmath.eps)
    term_2 = sum_1 * sum_1
    size_8 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_9 = size_8 + size_8
    ratio_1 = _mp_over(sum_6 * sum_6, term_2)
    size_10 = _mp_over(mpmath.mpf(1.0), term_2)
    size_11 = (size_7 + size_7 + _mp_damped(abs(ratio_1), size_9)) * size_10
    term_3 = sum_5 * sum_5
    abs_2 = abs(sum_5)
    size_12 = size_3 * mpmath.eps
    size_13 = size_3 * (abs_2 + size_12)
    size_14 = size_13 + size_13
    ratio_2 = _mp_over(term_3, term_2)
    size_15 = (mpmath.mpf(1) if holds_7 else (size_11 +
        (size_14 + _mp_damped(abs(ratio_2), size_9)) * size_10))
    lam_squared = lam * lam
    sum_7 = mpmath.mpf(1) + lam_squared
    Delta_squared = Delta * Delta
    piece_1 = (((mpmath.mpf(1) if holds_7 else (ratio_1 + ratio_2)) if holds_6 else sum_7) if
        holds_5 else Delta_squared)
    size_16 = ((size_15 if holds_6 else sum_7) if holds_5 else Delta_squared) if holds_4 else sum_7
    term_4 = sum_2 * sum_2
    abs_3 = abs(sum_2)
    size_17 = size_3 * (abs_3 + size_12)
    size_18 = size_17 + size_17
    ratio_3 = _mp_over(term_4, term_2)
    size_19 = (size_16 if holds_3 else (size_11 + (size_18 + _mp_damped(abs(ratio_3), size_9)) *
        size_10))
    piece_2 = (((piece_1 if holds_4 else sum_7) if holds_3 else (ratio_1 + ratio_3)) if
        holds_2 else mpmath.mpf(1))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_4 = abs(Delta_plus_lam)
    size_20 = mpmath.eps * mpmath.mpf(1600.0)
    size_21 = size_5 * size_20
    ratio_4 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_4) if holds_4 else ratio_4
    sum_8 = Delta_squared - mpmath.mpf(1) - lam_squared
    size_22 = Delta_squared + mpmath.mpf(1) + lam_squared
    size_23 = abs(sum_8) + size_22 * mpmath.eps
    size_24 = _mp_mills_ratio_error(ratio_4, abs_4, size_5) * size_23 + abs(piece_3) * size_22
    sum_9 = Delta_minus_lam + piece_3 * sum_8
    size_25 = size_5 + size_24
    size_26 = _mp_damped(_mp_damped(density_1, abs_4 * size_5 + mpmath.mpf(1.0)), abs(sum_9) +
        size_25 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_5 = abs(Delta_minus_lam)
    ratio_5 = _mp_mills_ratio(abs_5)
    piece_4 = (-ratio_5) if holds_5 else ratio_5
    size_27 = _mp_mills_ratio_error(ratio_5, abs_5, size_5) * size_23 + abs(piece_4) * size_22
    sum_10 = -Delta_plus_lam - piece_4 * sum_8
    size_28 = size_5 + size_27
    size_29 = _mp_damped(_mp_damped(density_2, abs_5 * size_5 + mpmath.mpf(1.0)), abs(sum_10) +
        size_28 * mpmath.eps)
    density_3 = mpmath.npdf(sum_4)
    abs_6 = abs(sum_4)
    size_30 = size_4 * size_20
    term_5 = term_1 * sum_6
    size_31 = Delta_abs + term_1 * size_6
    ratio_6 = _mp_over(Delta - term_5, term_2)
    ratio_7 = _mp_mills_ratio(abs_6)
    piece_5 = (-ratio_7) if holds_6 else ratio_7
    term_6 = mpmath.mpf(2) * a
    ratio_8 = _mp_over(term_3 + term_6 - mpmath.mpf(3), term_2)
    abs_7 = abs(ratio_8)
    size_32 = (size_14 + term_6 + mpmath.mpf(3) + _mp_damped(abs_7, size_9)) * size_10
    sum_11 = ratio_8 - lam_squared
    size_33 = size_32 + lam_squared
    size_34 = _mp_mills_ratio_error(ratio_7, abs_6, size_4) * (abs(sum_11) + size_33 * mpmath.eps)
    sum_12 = ratio_6 + piece_5 * sum_11
    size_35 = ((size_31 + _mp_damped(abs(ratio_6), size_9)) * size_10 +
        (size_34 + abs(piece_5) * size_33))
    size_36 = _mp_damped(_mp_damped(density_3, abs_6 * size_4 + mpmath.mpf(1.0)), abs(sum_12) +
        size_35 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    abs_8 = abs(sum_3)
    ratio_9 = _mp_over(-Delta - term_5, term_2)
    ratio_10 = _mp_mills_ratio(abs_8)
    piece_6 = (-ratio_10) if holds_3 else ratio_10
    ratio_11 = _mp_over(term_4 + term_6 - mpmath.mpf(3), term_2)
    abs_9 = abs(ratio_11)
    size_37 = (size_18 + term_6 + mpmath.mpf(3) + _mp_damped(abs_9, size_9)) * size_10
    sum_13 = lam_squared - ratio_11
    size_38 = lam_squared + size_37
    size_39 = _mp_mills_ratio_error(ratio_10, abs_8, size_4) * (abs(sum_13) + size_38 * mpmath.eps)
    sum_14 = ratio_9 + piece_6 * sum_13
    size_40 = ((size_31 + _mp_damped(abs(ratio_9), size_9)) * size_10 +
        (size_39 + abs(piece_6) * size_38))
    size_41 = _mp_damped(_mp_damped(density_4, abs_8 * size_4 + mpmath.mpf(1.0)), abs(sum_14) +
        size_40 * mpmath.eps)
    density_5 = mpmath.npdf(sum_2)
    size_42 = size_3 * size_20
    ratio_12 = _mp_over(sum_2, term_2)
    ratio_13 = _mp_mills_ratio(abs_3)
    piece_7 = (-ratio_13) if holds_2 else ratio_13
    size_43 = _mp_mills_ratio_error(ratio_13, abs_3, size_3) * (abs_9 + size_37 * mpmath.eps)
    sum_15 = ratio_12 + piece_7 * ratio_11
    size_44 = ((size_3 + _mp_damped(abs(ratio_12), size_9)) * size_10 +
        (size_43 + abs(piece_7) * size_37))
    size_45 = _mp_damped(_mp_damped(density_5, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_15) +
        size_44 * mpmath.eps)
    density_6 = mpmath.npdf(sum_5)
    ratio_14 = _mp_over(sum_5, term_2)
    ratio_15 = _mp_mills_ratio(abs_2)
    piece_8 = (-ratio_15) if holds_7 else ratio_15
    size_46 = _mp_mills_ratio_error(ratio_15, abs_2, size_3) * (abs_7 + size_32 * mpmath.eps)
    sum_16 = -ratio_14 - piece_8 * ratio_8
    size_47 = ((size_3 + _mp_damped(abs(ratio_14), size_9)) * size_10 +
        (size_46 + abs(piece_8) * size_32))
    size_48 = _mp_damped(_mp_damped(density_6, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_16) +
        size_47 * mpmath.eps)
    size_49 = (size_19 if holds_2 else mpmath.mpf(1)) + (size_26 + _mp_damped(density_1, size_25))
    sum_17 = (piece_2 + _mp_damped(density_1, sum_9) + _mp_damped(density_2, sum_10) +
        _mp_damped(density_3, sum_12))
    size_50 = (size_49 + (size_29 + _mp_damped(density_2, size_28)) +
        (size_36 + _mp_damped(density_3, size_35)))
    size_51 = (size_50 + (size_41 + _mp_damped(density_4, size_40)) +
        (size_45 + _mp_damped(density_5, size_44)))
    sum_18 = (sum_17 + _mp_damped(density_4, sum_14) + _mp_damped(density_5, sum_15) +
        _mp_damped(density_6, sum_16))
    size_52 = size_51 + (size_48 + _mp_damped(density_6, size_47))
    value = _mp_over(mpmath.mpf(1), sum_18)
    abs_10 = abs(sum_18)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_52)) * _mp_over(mpmath.mpf(1.0), abs_10)
    doubt_1 = (size_9 * size_1 > term_2 + mpmath.mpf(1e-300)) or (size_21 > abs_4 + mpmath.mpf(1.0))
    doubt_2 = doubt_1 or (size_21 > abs_5 + mpmath.mpf(1.0)) or (size_30 > abs_6 + mpmath.mpf(1.0))
    doubt_3 = doubt_2 or (size_30 > abs_8 + mpmath.mpf(1.0)) or (size_42 > abs_3 + mpmath.mpf(1.0))
    doubt_4 = (doubt_3 or (size_42 > abs_2 + mpmath.mpf(1.0)) or
        (size_52 * size_1 > abs_10 + mpmath.mpf(1e-300)))
    return (value, (mpmath.nan if doubt_4 else size)) if holds_1 else mpmath.nan


def _mp_scad_estimator_value(Z, a, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = a + mpmath.mpf(2)
    sum_1 = a - mpmath.mpf(2)
    abs_1 = abs(sum_1)
    size_3 = size_2 * size_1
    holds_1 = ((Z == Z) and (a == a) and (lam == lam) and
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)))
    Z_abs = abs(Z)
    term_1 = mpmath.mpf(2) * lam
    size_4 = term_1 if (abs(Z_abs - term_1) < (Z_abs + term_1) * size_1) else Z_abs
    holds_2 = size_4 <= term_1
    sum_2 = Z_abs - lam
    size_5 = Z_abs + lam
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_2 else sum_2
    size_6 = mpmath.mpf(0) + size_5
    size_7 = (size_6 if (abs(mpmath.mpf(0) - sum_2) < size_6 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_5))
    size_8 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_8 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_8 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_8 == mpmath.mpf(0)) else Z)))
    a_times_lam = a * lam
    doubt_1 = abs(Z_abs - a_times_lam) < (Z_abs + a_times_lam) * size_1
    holds_3 = (a_times_lam if doubt_1 else Z_abs) <= a_times_lam
    term_2 = a_times_lam * piece_1
    ratio_1 = _mp_over(_mp_damped(a - mpmath.mpf(1), Z) - term_2, sum_1)
    size_9 = _mp_damped(a + mpmath.mpf(1), Z_abs) + abs(term_2) + _mp_damped(abs(ratio_1), size_2)
    value = (max_1 * piece_1) if holds_2 else (ratio_1 if holds_3 else Z)
    size = ((size_7 * abs(piece_1)) if holds_2 else
        ((size_9 * _mp_over(mpmath.mpf(1.0), abs_1)) if holds_3 else Z_abs))
    size_10 = (mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else
        (value, (mpmath.nan if (size_3 > abs_1 + mpmath.mpf(1e-300)) else size)))
    return (size_10 if (holds_1 and ((mpmath.mpf(2) if (abs_1 < size_3) else
        a) > mpmath.mpf(2))) else mpmath.nan)


def _mp_mcp_bias_value(Delta, gamma, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = gamma + mpmath.mpf(1)
    sum_1 = gamma - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    size_3 = size_2 * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs_1 < size_3) else gamma) > mpmath.mpf(1)))
    gamma_times_lam = gamma * lam
    sum_2 = Delta + gamma_times_lam
    Delta_abs = abs(Delta)
    size_4 = Delta_abs + gamma_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_5 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    sum_3 = Delta - gamma_times_lam
    holds_5 = sum_3 > mpmath.mpf(0)
    ratio_1 = _mp_over(Delta, sum_1)
    size_6 = _mp_over(mpmath.mpf(1.0), abs_1)
    ratio_2 = _mp_over(gamma_times_lam, sum_1)
    size_7 = ((Delta_abs + _mp_damped(abs(ratio_1), size_2)) * size_6 +
        (gamma_times_lam + _mp_damped(abs(ratio_2), size_2)) * size_6)
    piece_1 = (((mpmath.mpf(0) if holds_5 else (ratio_1 - ratio_2)) if holds_4 else (-Delta)) if
        holds_3 else (ratio_1 + ratio_2))
    size_8 = (((mpmath.mpf(0) if holds_5 else size_7) if holds_4 else Delta_abs) if holds_3 else
        size_7)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_2 = abs(Delta_plus_lam)
    size_9 = mpmath.eps * mpmath.mpf(1600.0)
    size_10 = size_5 * size_9
    ratio_3 = _mp_over(gamma, sum_1)
    size_11 = (gamma + _mp_damped(abs(ratio_3), size_2)) * size_6
    ratio_4 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_4) if holds_3 else ratio_4
    size_12 = gamma * size_5
    ratio_5 = _mp_over(gamma * Delta_plus_lam, sum_1)
    abs_3 = abs(ratio_5)
    size_13 = (size_12 + _mp_damped(abs_3, size_2)) * size_6
    size_14 = _mp_mills_ratio_error(ratio_4, abs_2, size_5) * (abs_3 + size_13 * mpmath.eps)
    sum_4 = -ratio_3 - piece_2 * ratio_5
    size_15 = size_11 + (size_14 + abs(piece_2) * size_13)
    size_16 = _mp_damped(_mp_damped(density_1, abs_2 * size_5 + mpmath.mpf(1.0)), abs(sum_4) +
        size_15 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_4 = abs(Delta_minus_lam)
    ratio_6 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_6) if holds_4 else ratio_6
    ratio_7 = _mp_over(gamma * Delta_minus_lam, sum_1)
    abs_5 = abs(ratio_7)
    size_17 = (size_12 + _mp_damped(abs_5, size_2)) * size_6
    size_18 = _mp_mills_ratio_error(ratio_6, abs_4, size_5) * (abs_5 + size_17 * mpmath.eps)
    sum_5 = ratio_3 + piece_3 * ratio_7
    size_19 = size_11 + (size_18 + abs(piece_3) * size_17)
    size_20 = _mp_damped(_mp_damped(density_2, abs_4 * size_5 + mpmath.mpf(1.0)), abs(sum_5) +
        size_19 * mpmath.eps)
    density_3 = mpmath.npdf(sum_2)
    abs_6 = abs(sum_2)
    size_21 = size_4 * size_9
    ratio_8 = _mp_over(mpmath.mpf(1), sum_1)
    size_22 = (mpmath.mpf(1) + _mp_damped(abs(ratio_8), size_2)) * size_6
    ratio_9 = _mp_mills_ratio(abs_6)
    piece_4 = (-ratio_9) if holds_2 else ratio_9
    ratio_10 = _mp_over(sum_2, sum_1)
    abs_7 = abs(ratio_10)
    size_23 = (size_4 + _mp_damped(abs_7, size_2)) * size_6
    size_24 = _mp_mills_ratio_error(ratio_9, abs_6, size_4) * (abs_7 + size_23 * mpmath.eps)
    sum_6 = ratio_8 + piece_4 * ratio_10
    size_25 = size_22 + (size_24 + abs(piece_4) * size_23)
    size_26 = _mp_damped(_mp_damped(density_3, abs_6 * size_4 + mpmath.mpf(1.0)), abs(sum_6) +
        size_25 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    abs_8 = abs(sum_3)
    ratio_11 = _mp_mills_ratio(abs_8)
    piece_5 = (-ratio_11) if holds_5 else ratio_11
    ratio_12 = _mp_over(sum_3, sum_1)
    abs_9 = abs(ratio_12)
    size_27 = (size_4 + _mp_damped(abs_9, size_2)) * size_6
    size_28 = _mp_mills_ratio_error(ratio_11, abs_8, size_4) * (abs_9 + size_27 * mpmath.eps)
    sum_7 = -ratio_8 - piece_5 * ratio_12
    size_29 = size_22 + (size_28 + abs(piece_5) * size_27)
    size_30 = _mp_damped(_mp_damped(density_4, abs_8 * size_4 + mpmath.mpf(1.0)), abs(sum_7) +
        size_29 * mpmath.eps)
    size_31 = (size_8 if holds_2 else mpmath.mpf(0)) + (size_16 + _mp_damped(density_1, size_15))
    sum_8 = ((piece_1 if holds_2 else mpmath.mpf(0)) + _mp_damped(density_1, sum_4) +
        _mp_damped(density_2, sum_5))
    size_32 = (size_31 + (size_20 + _mp_damped(density_2, size_19)) +
        (size_26 + _mp_damped(density_3, size_25)))
    value = sum_8 + _mp_damped(density_3, sum_6) + _mp_damped(density_4, sum_7)
    size = size_32 + (size_30 + _mp_damped(density_4, size_29))
    doubt_1 = ((size_3 > abs_1 + mpmath.mpf(1e-300)) or (size_10 > abs_2 + mpmath.mpf(1.0)) or
        (size_10 > abs_4 + mpmath.mpf(1.0)))
    doubt_2 = doubt_1 or (size_21 > abs_6 + mpmath.mpf(1.0)) or (size_21 > abs_8 + mpmath.mpf(1.0))
    size_33 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, (mpmath.nan if doubt_2 else size)))
    return size_33 if holds_1 else mpmath.nan


def _mp_mcp_variance_value(Delta, gamma, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = gamma + mpmath.mpf(1)
    sum_1 = gamma - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    size_3 = size_2 * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs_1 < size_3) else gamma) > mpmath.mpf(1)))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_4 = Delta_abs + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_2 = abs(Delta_plus_lam)
    size_5 = mpmath.eps * mpmath.mpf(1600.0)
    size_6 = size_4 * size_5
    size_7 = _mp_damped(density_1, abs_2 * size_4 + mpmath.mpf(1.0))
    ratio_1 = _mp_over(gamma, sum_1)
    size_8 = _mp_over(mpmath.mpf(1.0), abs_1)
    size_9 = (gamma + _mp_damped(abs(ratio_1), size_2)) * size_8
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_2)
    size_10 = _mp_mills_ratio_error(ratio_2, abs_2, size_4)
    piece_1 = (-ratio_2) if holds_2 else ratio_2
    size_11 = gamma * size_4
    ratio_3 = _mp_over(gamma * Delta_plus_lam, sum_1)
    abs_3 = abs(ratio_3)
    size_12 = (size_11 + _mp_damped(abs_3, size_2)) * size_8
    abs_4 = abs(piece_1)
    sum_2 = -ratio_1 - piece_1 * ratio_3
    size_13 = size_9 + (size_10 * (abs_3 + size_12 * mpmath.eps) + abs_4 * size_12)
    term_1 = _mp_damped(density_1, sum_2)
    size_14 = _mp_damped(size_7, abs(sum_2) + size_13 * mpmath.eps) + _mp_damped(density_1, size_13)
    Delta_minus_lam = Delta - lam
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_5 = abs(Delta_minus_lam)
    size_15 = _mp_damped(density_2, abs_5 * size_4 + mpmath.mpf(1.0))
    holds_3 = Delta_minus_lam > mpmath.mpf(0)
    ratio_4 = _mp_mills_ratio(abs_5)
    size_16 = _mp_mills_ratio_error(ratio_4, abs_5, size_4)
    piece_2 = (-ratio_4) if holds_3 else ratio_4
    ratio_5 = _mp_over(gamma * Delta_minus_lam, sum_1)
    abs_6 = abs(ratio_5)
    size_17 = (size_11 + _mp_damped(abs_6, size_2)) * size_8
    abs_7 = abs(piece_2)
    sum_3 = ratio_1 + piece_2 * ratio_5
    size_18 = size_9 + (size_16 * (abs_6 + size_17 * mpmath.eps) + abs_7 * size_17)
    term_2 = _mp_damped(density_2, sum_3)
    size_19 = (_mp_damped(size_15, abs(sum_3) + size_18 * mpmath.eps) +
        _mp_damped(density_2, size_18))
    gamma_times_lam = gamma * lam
    sum_4 = Delta + gamma_times_lam
    size_20 = Delta_abs + gamma_times_lam
    density_3 = mpmath.npdf(sum_4)
    abs_8 = abs(sum_4)
    size_21 = size_20 * size_5
    size_22 = _mp_damped(density_3, abs_8 * size_20 + mpmath.mpf(1.0))
    ratio_6 = _mp_over(mpmath.mpf(1), sum_1)
    size_23 = (mpmath.mpf(1) + _mp_damped(abs(ratio_6), size_2)) * size_8
    holds_4 = sum_4 > mpmath.mpf(0)
    ratio_7 = _mp_mills_ratio(abs_8)
    size_24 = _mp_mills_ratio_error(ratio_7, abs_8, size_20)
    piece_3 = (-ratio_7) if holds_4 else ratio_7
    ratio_8 = _mp_over(sum_4, sum_1)
    abs_9 = abs(ratio_8)
    size_25 = (size_20 + _mp_damped(abs_9, size_2)) * size_8
    abs_10 = abs(piece_3)
    sum_5 = ratio_6 + piece_3 * ratio_8
    size_26 = size_23 + (size_24 * (abs_9 + size_25 * mpmath.eps) + abs_10 * size_25)
    term_3 = _mp_damped(density_3, sum_5)
    size_27 = (_mp_damped(size_22, abs(sum_5) + size_26 * mpmath.eps) +
        _mp_damped(density_3, size_26))
    sum_6 = Delta - gamma_times_lam
    density_4 = mpmath.npdf(sum_6)
    abs_11 = abs(sum_6)
    size_28 = _mp_damped(density_4, abs_11 * size_20 + mpmath.mpf(1.0))
    holds_5 = sum_6 > mpmath.mpf(0)
    ratio_9 = _mp_mills_ratio(abs_11)
    size_29 = _mp_mills_ratio_error(ratio_9, abs_11, size_20)
    piece_4 = (-ratio_9) if holds_5 else ratio_9
    ratio_10 = _mp_over(sum_6, sum_1)
    abs_12 = abs(ratio_10)
    size_30 = (size_20 + _mp_damped(abs_12, size_2)) * size_8
    abs_13 = abs(piece_4)
    sum_7 = -ratio_6 - piece_4 * ratio_10
    size_31 = size_23 + (size_29 * (abs_12 + size_30 * mpmath.eps) + abs_13 * size_30)
    term_4 = _mp_damped(density_4, sum_7)
    size_32 = (_mp_damped(size_28, abs(sum_7) + size_31 * mpmath.eps) +
        _mp_damped(density_4, size_31))
    sum_8 = term_1 + term_2 + term_3 + term_4
    size_33 = size_14 + size_19 + size_27 + size_32
    ratio_11 = _mp_over(Delta, sum_1)
    ratio_12 = _mp_over(gamma_times_lam, sum_1)
    size_34 = ((Delta_abs + _mp_damped(abs(ratio_11), size_2)) * size_8 +
        (gamma_times_lam + _mp_damped(abs(ratio_12), size_2)) * size_8)
    piece_5 = (((mpmath.mpf(0) if holds_5 else (ratio_11 - ratio_12)) if holds_3 else (-Delta)) if
        holds_2 else (ratio_11 + ratio_12))
    size_35 = (((mpmath.mpf(0) if holds_5 else size_34) if holds_3 else Delta_abs) if holds_2 else
        size_34)
    piece_6 = piece_5 if holds_4 else mpmath.mpf(0)
    size_36 = size_35 if holds_4 else mpmath.mpf(0)
    sum_9 = piece_6 + term_1 + term_2 + term_3 + term_4
    size_37 = size_36 + size_14 + size_19 + size_27 + size_32
    abs_14 = abs(sum_8)
    size_38 = _mp_damped(size_33, abs(sum_9) + size_37 * mpmath.eps) + _mp_damped(abs_14, size_37)
    size_39 = _mp_damped(size_33, abs(piece_6) + size_36 * mpmath.eps) + _mp_damped(abs_14, size_36)
    gamma_squared = gamma * gamma
    term_5 = sum_1 * sum_1
    size_40 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_41 = size_40 + size_40
    ratio_13 = _mp_over(gamma_squared, term_5)
    size_42 = size_41 * size_1
    size_43 = _mp_over(mpmath.mpf(1.0), term_5)
    size_44 = (gamma_squared + _mp_damped(abs(ratio_13), size_41)) * size_43
    piece_7 = (((mpmath.mpf(1) if holds_5 else ratio_13) if holds_3 else mpmath.mpf(0)) if
        holds_2 else ratio_13)
    size_45 = (((mpmath.mpf(1) if holds_5 else size_44) if holds_3 else mpmath.mpf(0)) if
        holds_2 else size_44)
    term_6 = mpmath.mpf(2) * Delta
    Delta_times_gamma = Delta * gamma
    abs_15 = abs(Delta_times_gamma)
    ratio_14 = _mp_over(gamma * (Delta_times_gamma - term_6 - gamma_times_lam), term_5)
    size_46 = gamma * (abs_15 + abs(term_6) + gamma_times_lam) + _mp_damped(abs(ratio_14), size_41)
    Delta_squared = Delta * Delta
    term_7 = -sum_1
    term_8 = term_7 * term_7
    size_47 = size_20 * mpmath.eps
    size_48 = size_20 * (abs_8 + size_47)
    term_9 = mpmath.mpf(2) * gamma
    ratio_15 = _mp_over(sum_4 * sum_4 + term_9 - mpmath.mpf(1), term_8)
    abs_16 = abs(ratio_15)
    size_49 = _mp_over(mpmath.mpf(1.0), term_8)
    size_50 = (size_48 + size_48 + term_9 + mpmath.mpf(1) + _mp_damped(abs_16, size_41)) * size_49
    sum_10 = Delta_squared - mpmath.mpf(1) - ratio_15
    size_51 = Delta_squared + mpmath.mpf(1) + size_50
    sum_11 = ratio_14 + piece_1 * sum_10
    size_52 = size_46 * size_43 + (size_10 * (abs(sum_10) + size_51 * mpmath.eps) + abs_4 * size_51)
    size_53 = (_mp_damped(size_7, abs(sum_11) + size_52 * mpmath.eps) +
        _mp_damped(density_1, size_52))
    term_10 = lam * gamma_squared
    ratio_16 = _mp_over(Delta_times_gamma * (mpmath.mpf(2) - gamma) - term_10, term_8)
    size_54 = ((abs_15 * (mpmath.mpf(2) + gamma) + term_10 + _mp_damped(abs(ratio_16), size_41)) *
        size_49)
    size_55 = size_20 * (abs_11 + size_47)
    ratio_17 = _mp_over(sum_6 * sum_6 + term_9 - mpmath.mpf(1), term_8)
    abs_17 = abs(ratio_17)
    size_56 = (size_55 + size_55 + term_9 + mpmath.mpf(1) + _mp_damped(abs_17, size_41)) * size_49
    sum_12 = mpmath.mpf(1) + ratio_17 - Delta_squared
    size_57 = mpmath.mpf(1) + size_56 + Delta_squared
    sum_13 = ratio_16 + piece_2 * sum_12
    size_58 = size_54 + (size_16 * (abs(sum_12) + size_57 * mpmath.eps) + abs_7 * size_57)
    size_59 = (_mp_damped(size_15, abs(sum_13) + size_58 * mpmath.eps) +
        _mp_damped(density_2, size_58))
    ratio_18 = _mp_over(sum_4, term_5)
    sum_14 = ratio_18 + piece_3 * ratio_15
    size_60 = ((size_20 + _mp_damped(abs(ratio_18), size_41)) * size_43 +
        (size_24 * (abs_16 + size_50 * mpmath.eps) + abs_10 * size_50))
    size_61 = (_mp_damped(size_22, abs(sum_14) + size_60 * mpmath.eps) +
        _mp_damped(density_3, size_60))
    ratio_19 = _mp_over(sum_6, term_5)
    sum_15 = -ratio_19 - piece_4 * ratio_17
    size_62 = ((size_20 + _mp_damped(abs(ratio_19), size_41)) * size_43 +
        (size_29 * (abs_17 + size_56 * mpmath.eps) + abs_13 * size_56))
    size_63 = (_mp_damped(size_28, abs(sum_15) + size_62 * mpmath.eps) +
        _mp_damped(density_4, size_62))
    sum_16 = ((piece_7 if holds_4 else mpmath.mpf(1)) + _mp_damped(density_1, sum_11) +
        _mp_damped(density_2, sum_13))
    size_64 = (size_45 if holds_4 else mpmath.mpf(1)) + size_53 + size_59 + size_61 + size_63
    sum_17 = (sum_16 + _mp_damped(density_3, sum_14) + _mp_damped(density_4, sum_15) -
        _mp_damped(sum_8, sum_9))
    value = sum_17 - _mp_damped(sum_8, piece_6)
    size = size_64 + size_38 + size_39
    doubt_1 = ((size_6 > abs_2 + mpmath.mpf(1.0)) or (size_3 > abs_1 + mpmath.mpf(1e-300)) or
        (size_6 > abs_5 + mpmath.mpf(1.0)))
    doubt_2 = doubt_1 or (size_21 > abs_8 + mpmath.mpf(1.0)) or (size_21 > abs_11 + mpmath.mpf(1.0))
    doubt_3 = (doubt_2 or (size_42 > term_5 + mpmath.mpf(1e-300)) or
        (size_42 > term_8 + mpmath.mpf(1e-300)))
    return (value, (mpmath.nan if doubt_3 else size)) if holds_1 else mpmath.nan


def _mp_mcp_mse_value(Delta, gamma, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = gamma + mpmath.mpf(1)
    sum_1 = gamma - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs_1 < size_2 * size_1) else
        gamma) > mpmath.mpf(1)))
    gamma_times_lam = gamma * lam
    sum_2 = Delta + gamma_times_lam
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + gamma_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_4 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    sum_3 = Delta - gamma_times_lam
    holds_5 = sum_3 > mpmath.mpf(0)
    gamma_squared = gamma * gamma
    term_1 = sum_1 * sum_1
    size_5 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_6 = size_5 + size_5
    ratio_1 = _mp_over(gamma_squared, term_1)
    size_7 = size_6 * size_1
    size_8 = _mp_over(mpmath.mpf(1.0), term_1)
    size_9 = (gamma_squared + _mp_damped(abs(ratio_1), size_6)) * size_8
    term_2 = sum_3 * sum_3
    abs_2 = abs(sum_3)
    size_10 = size_3 * mpmath.eps
    size_11 = size_3 * (abs_2 + size_10)
    size_12 = size_11 + size_11
    ratio_2 = _mp_over(term_2, term_1)
    size_13 = (mpmath.mpf(1) if holds_5 else (size_9 +
        (size_12 + _mp_damped(abs(ratio_2), size_6)) * size_8))
    Delta_squared = Delta * Delta
    piece_1 = (mpmath.mpf(1) if holds_5 else (ratio_1 + ratio_2)) if holds_4 else Delta_squared
    term_3 = sum_2 * sum_2
    abs_3 = abs(sum_2)
    size_14 = size_3 * (abs_3 + size_10)
    size_15 = size_14 + size_14
    ratio_3 = _mp_over(term_3, term_1)
    size_16 = ((size_13 if holds_4 else Delta_squared) if holds_3 else
        (size_9 + (size_15 + _mp_damped(abs(ratio_3), size_6)) * size_8))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_4 = abs(Delta_plus_lam)
    size_17 = mpmath.eps * mpmath.mpf(1600.0)
    size_18 = size_4 * size_17
    term_4 = mpmath.mpf(2) * Delta
    Delta_times_gamma = Delta * gamma
    abs_5 = abs(Delta_times_gamma)
    ratio_4 = _mp_over(gamma * (Delta_times_gamma - term_4 - gamma_times_lam), term_1)
    size_19 = gamma * (abs_5 + abs(term_4) + gamma_times_lam) + _mp_damped(abs(ratio_4), size_6)
    ratio_5 = _mp_mills_ratio(abs_4)
    piece_2 = (-ratio_5) if holds_3 else ratio_5
    term_5 = -sum_1
    term_6 = term_5 * term_5
    term_7 = mpmath.mpf(2) * gamma
    ratio_6 = _mp_over(term_3 + term_7 - mpmath.mpf(1), term_6)
    abs_6 = abs(ratio_6)
    size_20 = _mp_over(mpmath.mpf(1.0), term_6)
    size_21 = (size_15 + term_7 + mpmath.mpf(1) + _mp_damped(abs_6, size_6)) * size_20
    sum_4 = Delta_squared - mpmath.mpf(1) - ratio_6
    size_22 = Delta_squared + mpmath.mpf(1) + size_21
    size_23 = _mp_mills_ratio_error(ratio_5, abs_4, size_4) * (abs(sum_4) + size_22 * mpmath.eps)
    sum_5 = ratio_4 + piece_2 * sum_4
    size_24 = size_19 * size_8 + (size_23 + abs(piece_2) * size_22)
    size_25 = _mp_damped(_mp_damped(density_1, abs_4 * size_4 + mpmath.mpf(1.0)), abs(sum_5) +
        size_24 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_7 = abs(Delta_minus_lam)
    term_8 = lam * gamma_squared
    ratio_7 = _mp_over(Delta_times_gamma * (mpmath.mpf(2) - gamma) - term_8, term_6)
    size_26 = ((abs_5 * (mpmath.mpf(2) + gamma) + term_8 + _mp_damped(abs(ratio_7), size_6)) *
        size_20)
    ratio_8 = _mp_mills_ratio(abs_7)
    piece_3 = (-ratio_8) if holds_4 else ratio_8
    ratio_9 = _mp_over(term_2 + term_7 - mpmath.mpf(1), term_6)
    abs_8 = abs(ratio_9)
    size_27 = (size_12 + term_7 + mpmath.mpf(1) + _mp_damped(abs_8, size_6)) * size_20
    sum_6 = mpmath.mpf(1) + ratio_9 - Delta_squared
    size_28 = mpmath.mpf(1) + size_27 + Delta_squared
    size_29 = _mp_mills_ratio_error(ratio_8, abs_7, size_4) * (abs(sum_6) + size_28 * mpmath.eps)
    sum_7 = ratio_7 + piece_3 * sum_6
    size_30 = size_26 + (size_29 + abs(piece_3) * size_28)
    size_31 = _mp_damped(_mp_damped(density_2, abs_7 * size_4 + mpmath.mpf(1.0)), abs(sum_7) +
        size_30 * mpmath.eps)
    density_3 = mpmath.npdf(sum_2)
    size_32 = size_3 * size_17
    ratio_10 = _mp_over(sum_2, term_1)
    ratio_11 = _mp_mills_ratio(abs_3)
    piece_4 = (-ratio_11) if holds_2 else ratio_11
    size_33 = _mp_mills_ratio_error(ratio_11, abs_3, size_3) * (abs_6 + size_21 * mpmath.eps)
    sum_8 = ratio_10 + piece_4 * ratio_6
    size_34 = ((size_3 + _mp_damped(abs(ratio_10), size_6)) * size_8 +
        (size_33 + abs(piece_4) * size_21))
    size_35 = _mp_damped(_mp_damped(density_3, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_8) +
        size_34 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    ratio_12 = _mp_over(sum_3, term_1)
    ratio_13 = _mp_mills_ratio(abs_2)
    piece_5 = (-ratio_13) if holds_5 else ratio_13
    size_36 = _mp_mills_ratio_error(ratio_13, abs_2, size_3) * (abs_8 + size_27 * mpmath.eps)
    sum_9 = -ratio_12 - piece_5 * ratio_9
    size_37 = ((size_3 + _mp_damped(abs(ratio_12), size_6)) * size_8 +
        (size_36 + abs(piece_5) * size_27))
    size_38 = _mp_damped(_mp_damped(density_4, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_9) +
        size_37 * mpmath.eps)
    sum_10 = (((piece_1 if holds_3 else (ratio_1 + ratio_3)) if holds_2 else mpmath.mpf(1)) +
        _mp_damped(density_1, sum_5))
    size_39 = (size_16 if holds_2 else mpmath.mpf(1)) + (size_25 + _mp_damped(density_1, size_24))
    size_40 = (size_39 + (size_31 + _mp_damped(density_2, size_30)) +
        (size_35 + _mp_damped(density_3, size_34)))
    value = (sum_10 + _mp_damped(density_2, sum_7) + _mp_damped(density_3, sum_8) +
        _mp_damped(density_4, sum_9))
    size = size_40 + (size_38 + _mp_damped(density_4, size_37))
    doubt_1 = ((size_7 > term_1 + mpmath.mpf(1e-300)) or (size_18 > abs_4 + mpmath.mpf(1.0)) or
        (size_7 > term_6 + mpmath.mpf(1e-300)))
    doubt_2 = doubt_1 or (size_18 > abs_7 + mpmath.mpf(1.0)) or (size_32 > abs_3 + mpmath.mpf(1.0))
    size_41 = value, (mpmath.nan if (doubt_2 or (size_32 > abs_2 + mpmath.mpf(1.0))) else size)
    return size_41 if holds_1 else mpmath.nan


def _mp_mcp_efficiency_value(Delta, gamma, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = gamma + mpmath.mpf(1)
    sum_1 = gamma - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(1) if (abs_1 < size_2 * size_1) else
        gamma) > mpmath.mpf(1)))
    gamma_times_lam = gamma * lam
    sum_2 = Delta + gamma_times_lam
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + gamma_times_lam
    holds_2 = sum_2 > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_4 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    sum_3 = Delta - gamma_times_lam
    holds_5 = sum_3 > mpmath.mpf(0)
    gamma_squared = gamma * gamma
    term_1 = sum_1 * sum_1
    size_5 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_6 = size_5 + size_5
    ratio_1 = _mp_over(gamma_squared, term_1)
    size_7 = size_6 * size_1
    size_8 = _mp_over(mpmath.mpf(1.0), term_1)
    size_9 = (gamma_squared + _mp_damped(abs(ratio_1), size_6)) * size_8
    term_2 = sum_3 * sum_3
    abs_2 = abs(sum_3)
    size_10 = size_3 * mpmath.eps
    size_11 = size_3 * (abs_2 + size_10)
    size_12 = size_11 + size_11
    ratio_2 = _mp_over(term_2, term_1)
    size_13 = (mpmath.mpf(1) if holds_5 else (size_9 +
        (size_12 + _mp_damped(abs(ratio_2), size_6)) * size_8))
    Delta_squared = Delta * Delta
    piece_1 = (mpmath.mpf(1) if holds_5 else (ratio_1 + ratio_2)) if holds_4 else Delta_squared
    term_3 = sum_2 * sum_2
    abs_3 = abs(sum_2)
    size_14 = size_3 * (abs_3 + size_10)
    size_15 = size_14 + size_14
    ratio_3 = _mp_over(term_3, term_1)
    size_16 = ((size_13 if holds_4 else Delta_squared) if holds_3 else
        (size_9 + (size_15 + _mp_damped(abs(ratio_3), size_6)) * size_8))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_4 = abs(Delta_plus_lam)
    size_17 = mpmath.eps * mpmath.mpf(1600.0)
    size_18 = size_4 * size_17
    term_4 = mpmath.mpf(2) * Delta
    Delta_times_gamma = Delta * gamma
    abs_5 = abs(Delta_times_gamma)
    ratio_4 = _mp_over(gamma * (Delta_times_gamma - term_4 - gamma_times_lam), term_1)
    size_19 = gamma * (abs_5 + abs(term_4) + gamma_times_lam) + _mp_damped(abs(ratio_4), size_6)
    ratio_5 = _mp_mills_ratio(abs_4)
    piece_2 = (-ratio_5) if holds_3 else ratio_5
    term_5 = -sum_1
    term_6 = term_5 * term_5
    term_7 = mpmath.mpf(2) * gamma
    ratio_6 = _mp_over(term_3 + term_7 - mpmath.mpf(1), term_6)
    abs_6 = abs(ratio_6)
    size_20 = _mp_over(mpmath.mpf(1.0), term_6)
    size_21 = (size_15 + term_7 + mpmath.mpf(1) + _mp_damped(abs_6, size_6)) * size_20
    sum_4 = Delta_squared - mpmath.mpf(1) - ratio_6
    size_22 = Delta_squared + mpmath.mpf(1) + size_21
    size_23 = _mp_mills_ratio_error(ratio_5, abs_4, size_4) * (abs(sum_4) + size_22 * mpmath.eps)
    sum_5 = ratio_4 + piece_2 * sum_4
    size_24 = size_19 * size_8 + (size_23 + abs(piece_2) * size_22)
    size_25 = _mp_damped(_mp_damped(density_1, abs_4 * size_4 + mpmath.mpf(1.0)), abs(sum_5) +
        size_24 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_7 = abs(Delta_minus_lam)
    term_8 = lam * gamma_squared
    ratio_7 = _mp_over(Delta_times_gamma * (mpmath.mpf(2) - gamma) - term_8, term_6)
    size_26 = ((abs_5 * (mpmath.mpf(2) + gamma) + term_8 + _mp_damped(abs(ratio_7), size_6)) *
        size_20)
    ratio_8 = _mp_mills_ratio(abs_7)
    piece_3 = (-ratio_8) if holds_4 else ratio_8
    ratio_9 = _mp_over(term_2 + term_7 - mpmath.mpf(1), term_6)
    abs_8 = abs(ratio_9)
    size_27 = (size_12 + term_7 + mpmath.mpf(1) + _mp_damped(abs_8, size_6)) * size_20
    sum_6 = mpmath.mpf(1) + ratio_9 - Delta_squared
    size_28 = mpmath.mpf(1) + size_27 + Delta_squared
    size_29 = _mp_mills_ratio_error(ratio_8, abs_7, size_4) * (abs(sum_6) + size_28 * mpmath.eps)
    sum_7 = ratio_7 + piece_3 * sum_6
    size_30 = size_26 + (size_29 + abs(piece_3) * size_28)
    size_31 = _mp_damped(_mp_damped(density_2, abs_7 * size_4 + mpmath.mpf(1.0)), abs(sum_7) +
        size_30 * mpmath.eps)
    density_3 = mpmath.npdf(sum_2)
    size_32 = size_3 * size_17
    ratio_10 = _mp_over(sum_2, term_1)
    ratio_11 = _mp_mills_ratio(abs_3)
    piece_4 = (-ratio_11) if holds_2 else ratio_11
    size_33 = _mp_mills_ratio_error(ratio_11, abs_3, size_3) * (abs_6 + size_21 * mpmath.eps)
    sum_8 = ratio_10 + piece_4 * ratio_6
    size_34 = ((size_3 + _mp_damped(abs(ratio_10), size_6)) * size_8 +
        (size_33 + abs(piece_4) * size_21))
    size_35 = _mp_damped(_mp_damped(density_3, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_8) +
        size_34 * mpmath.eps)
    density_4 = mpmath.npdf(sum_3)
    ratio_12 = _mp_over(sum_3, term_1)
    ratio_13 = _mp_mills_ratio(abs_2)
    piece_5 = (-ratio_13) if holds_5 else ratio_13
    size_36 = _mp_mills_ratio_error(ratio_13, abs_2, size_3) * (abs_8 + size_27 * mpmath.eps)
    sum_9 = -ratio_12 - piece_5 * ratio_9
    size_37 = ((size_3 + _mp_damped(abs(ratio_12), size_6)) * size_8 +
        (size_36 + abs(piece_5) * size_27))
    size_38 = _mp_damped(_mp_damped(density_4, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_9) +
        size_37 * mpmath.eps)
    sum_10 = (((piece_1 if holds_3 else (ratio_1 + ratio_3)) if holds_2 else mpmath.mpf(1)) +
        _mp_damped(density_1, sum_5))
    size_39 = (size_16 if holds_2 else mpmath.mpf(1)) + (size_25 + _mp_damped(density_1, size_24))
    size_40 = (size_39 + (size_31 + _mp_damped(density_2, size_30)) +
        (size_35 + _mp_damped(density_3, size_34)))
    sum_11 = (sum_10 + _mp_damped(density_2, sum_7) + _mp_damped(density_3, sum_8) +
        _mp_damped(density_4, sum_9))
    size_41 = size_40 + (size_38 + _mp_damped(density_4, size_37))
    value = _mp_over(mpmath.mpf(1), sum_11)
    abs_9 = abs(sum_11)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_41)) * _mp_over(mpmath.mpf(1.0), abs_9)
    doubt_1 = ((size_7 > term_1 + mpmath.mpf(1e-300)) or (size_18 > abs_4 + mpmath.mpf(1.0)) or
        (size_7 > term_6 + mpmath.mpf(1e-300)))
    doubt_2 = doubt_1 or (size_18 > abs_7 + mpmath.mpf(1.0)) or (size_32 > abs_3 + mpmath.mpf(1.0))
    doubt_3 = (doubt_2 or (size_32 > abs_2 + mpmath.mpf(1.0)) or
        (size_41 * size_1 > abs_9 + mpmath.mpf(1e-300)))
    return (value, (mpmath.nan if doubt_3 else size)) if holds_1 else mpmath.nan


def _mp_mcp_estimator_value(Z, gamma, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (gamma == gamma) and (lam == lam) and
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(1) if (abs(gamma - mpmath.mpf(1)) < (gamma +
        mpmath.mpf(1)) * size_1) else gamma) > mpmath.mpf(1)))
    Z_abs = abs(Z)
    gamma_times_lam = gamma * lam
    doubt_1 = abs(Z_abs - gamma_times_lam) < (Z_abs + gamma_times_lam) * size_1
    holds_3 = (gamma_times_lam if doubt_1 else Z_abs) <= gamma_times_lam
    ratio_1 = _mp_over(mpmath.mpf(1), gamma)
    sum_1 = mpmath.mpf(1) - ratio_1
    size_2 = mpmath.mpf(1) + ratio_1
    sum_2 = Z_abs - lam
    size_3 = Z_abs + lam
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_2 else sum_2
    size_4 = mpmath.mpf(0) + size_3
    size_5 = (size_4 if (abs(mpmath.mpf(0) - sum_2) < size_4 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_3))
    size_6 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_6 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_6 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_6 == mpmath.mpf(0)) else Z)))
    ratio_2 = _mp_over(max_1 * piece_1, sum_1)
    abs_1 = abs(sum_1)
    size_7 = ((size_5 * abs(piece_1) + _mp_damped(abs(ratio_2), size_2)) *
        _mp_over(mpmath.mpf(1.0), abs_1))
    value = ratio_2 if holds_3 else Z
    size = size_7 if holds_3 else Z_abs
    size_8 = value, (mpmath.nan if (size_2 * size_1 > abs_1 + mpmath.mpf(1e-300)) else size)
    return ((mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else size_8) if
        holds_2 else mpmath.nan)


def _mp_firm_bias_value(Delta, lam, mu):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    mu_plus_lam = mu + lam
    size_2 = mu_plus_lam * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((lam if (abs(mu - lam) < size_2) else mu) > lam))
    Delta_plus_mu = Delta + mu
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + mu
    holds_2 = Delta_plus_mu > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_4 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    Delta_minus_mu = Delta - mu
    holds_5 = Delta_minus_mu > mpmath.mpf(0)
    lam_minus_mu = lam - mu
    lam_times_mu = lam * mu
    ratio_1 = _mp_over(lam_times_mu, lam_minus_mu)
    abs_1 = abs(lam_minus_mu)
    size_5 = _mp_over(mpmath.mpf(1.0), abs_1)
    ratio_2 = _mp_over(lam, lam_minus_mu)
    size_6 = (lam + _mp_damped(abs(ratio_2), mu_plus_lam)) * size_5
    term_1 = -ratio_2
    term_2 = _mp_damped(term_1, Delta)
    size_7 = ((lam_times_mu + _mp_damped(abs(ratio_1), mu_plus_lam)) * size_5 +
        _mp_damped(size_6, Delta_abs))
    piece_1 = (((mpmath.mpf(0) if holds_5 else (ratio_1 + term_2)) if holds_4 else (-Delta)) if
        holds_3 else (term_2 - ratio_1))
    size_8 = (((mpmath.mpf(0) if holds_5 else size_7) if holds_4 else Delta_abs) if holds_3 else
        size_7)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_2 = abs(Delta_plus_lam)
    size_9 = mpmath.eps * mpmath.mpf(1600.0)
    size_10 = size_4 * size_9
    ratio_3 = _mp_over(mu, lam_minus_mu)
    size_11 = (mu + _mp_damped(abs(ratio_3), mu_plus_lam)) * size_5
    ratio_4 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_4) if holds_3 else ratio_4
    size_12 = mu * size_4
    ratio_5 = _mp_over(mu * Delta_plus_lam, lam_minus_mu)
    abs_3 = abs(ratio_5)
    size_13 = (size_12 + _mp_damped(abs_3, mu_plus_lam)) * size_5
    size_14 = _mp_mills_ratio_error(ratio_4, abs_2, size_4) * (abs_3 + size_13 * mpmath.eps)
    sum_1 = ratio_3 + piece_2 * ratio_5
    size_15 = size_11 + (size_14 + abs(piece_2) * size_13)
    size_16 = _mp_damped(_mp_damped(density_1, abs_2 * size_4 + mpmath.mpf(1.0)), abs(sum_1) +
        size_15 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_plus_mu)
    abs_4 = abs(Delta_plus_mu)
    size_17 = size_3 * size_9
    ratio_6 = _mp_mills_ratio(abs_4)
    piece_3 = (-ratio_6) if holds_2 else ratio_6
    size_18 = lam * size_3
    ratio_7 = _mp_over(lam * Delta_plus_mu, lam_minus_mu)
    abs_5 = abs(ratio_7)
    size_19 = (size_18 + _mp_damped(abs_5, mu_plus_lam)) * size_5
    size_20 = _mp_mills_ratio_error(ratio_6, abs_4, size_3) * (abs_5 + size_19 * mpmath.eps)
    sum_2 = term_1 - piece_3 * ratio_7
    size_21 = size_6 + (size_20 + abs(piece_3) * size_19)
    size_22 = _mp_damped(_mp_damped(density_2, abs_4 * size_3 + mpmath.mpf(1.0)), abs(sum_2) +
        size_21 * mpmath.eps)
    density_3 = mpmath.npdf(Delta_minus_lam)
    abs_6 = abs(Delta_minus_lam)
    ratio_8 = _mp_mills_ratio(abs_6)
    piece_4 = (-ratio_8) if holds_4 else ratio_8
    ratio_9 = _mp_over(mu * Delta_minus_lam, lam_minus_mu)
    abs_7 = abs(ratio_9)
    size_23 = (size_12 + _mp_damped(abs_7, mu_plus_lam)) * size_5
    size_24 = _mp_mills_ratio_error(ratio_8, abs_6, size_4) * (abs_7 + size_23 * mpmath.eps)
    sum_3 = -ratio_3 - piece_4 * ratio_9
    size_25 = size_11 + (size_24 + abs(piece_4) * size_23)
    size_26 = _mp_damped(_mp_damped(density_3, abs_6 * size_4 + mpmath.mpf(1.0)), abs(sum_3) +
        size_25 * mpmath.eps)
    density_4 = mpmath.npdf(Delta_minus_mu)
    abs_8 = abs(Delta_minus_mu)
    ratio_10 = _mp_mills_ratio(abs_8)
    piece_5 = (-ratio_10) if holds_5 else ratio_10
    ratio_11 = _mp_over(lam * Delta_minus_mu, lam_minus_mu)
    abs_9 = abs(ratio_11)
    size_27 = (size_18 + _mp_damped(abs_9, mu_plus_lam)) * size_5
    size_28 = _mp_mills_ratio_error(ratio_10, abs_8, size_3) * (abs_9 + size_27 * mpmath.eps)
    sum_4 = ratio_2 + piece_5 * ratio_11
    size_29 = size_6 + (size_28 + abs(piece_5) * size_27)
    size_30 = _mp_damped(_mp_damped(density_4, abs_8 * size_3 + mpmath.mpf(1.0)), abs(sum_4) +
        size_29 * mpmath.eps)
    size_31 = (size_8 if holds_2 else mpmath.mpf(0)) + (size_16 + _mp_damped(density_1, size_15))
    sum_5 = ((piece_1 if holds_2 else mpmath.mpf(0)) + _mp_damped(density_1, sum_1) +
        _mp_damped(density_2, sum_2))
    size_32 = (size_31 + (size_22 + _mp_damped(density_2, size_21)) +
        (size_26 + _mp_damped(density_3, size_25)))
    value = sum_5 + _mp_damped(density_3, sum_3) + _mp_damped(density_4, sum_4)
    size = size_32 + (size_30 + _mp_damped(density_4, size_29))
    doubt_1 = ((size_2 > abs_1 + mpmath.mpf(1e-300)) or (size_10 > abs_2 + mpmath.mpf(1.0)) or
        (size_17 > abs_4 + mpmath.mpf(1.0)))
    doubt_2 = doubt_1 or (size_10 > abs_6 + mpmath.mpf(1.0)) or (size_17 > abs_8 + mpmath.mpf(1.0))
    size_33 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, (mpmath.nan if doubt_2 else size)))
    return size_33 if holds_1 else mpmath.nan


def _mp_firm_variance_value(Delta, lam, mu):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    mu_plus_lam = mu + lam
    size_2 = mu_plus_lam * size_1
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((lam if (abs(mu - lam) < size_2) else mu) > lam))
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + lam
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_4 = mpmath.eps * mpmath.mpf(1600.0)
    size_5 = size_3 * size_4
    size_6 = _mp_damped(density_1, abs_1 * size_3 + mpmath.mpf(1.0))
    lam_minus_mu = lam - mu
    ratio_1 = _mp_over(mu, lam_minus_mu)
    abs_2 = abs(lam_minus_mu)
    size_7 = _mp_over(mpmath.mpf(1.0), abs_2)
    size_8 = (mu + _mp_damped(abs(ratio_1), mu_plus_lam)) * size_7
    holds_2 = Delta_plus_lam > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_1)
    size_9 = _mp_mills_ratio_error(ratio_2, abs_1, size_3)
    piece_1 = (-ratio_2) if holds_2 else ratio_2
    size_10 = mu * size_3
    ratio_3 = _mp_over(mu * Delta_plus_lam, lam_minus_mu)
    abs_3 = abs(ratio_3)
    size_11 = (size_10 + _mp_damped(abs_3, mu_plus_lam)) * size_7
    abs_4 = abs(piece_1)
    sum_1 = ratio_1 + piece_1 * ratio_3
    size_12 = size_8 + (size_9 * (abs_3 + size_11 * mpmath.eps) + abs_4 * size_11)
    term_1 = _mp_damped(density_1, sum_1)
    size_13 = _mp_damped(size_6, abs(sum_1) + size_12 * mpmath.eps) + _mp_damped(density_1, size_12)
    Delta_plus_mu = Delta + mu
    size_14 = Delta_abs + mu
    density_2 = mpmath.npdf(Delta_plus_mu)
    abs_5 = abs(Delta_plus_mu)
    size_15 = size_14 * size_4
    size_16 = _mp_damped(density_2, abs_5 * size_14 + mpmath.mpf(1.0))
    ratio_4 = _mp_over(lam, lam_minus_mu)
    size_17 = (lam + _mp_damped(abs(ratio_4), mu_plus_lam)) * size_7
    holds_3 = Delta_plus_mu > mpmath.mpf(0)
    ratio_5 = _mp_mills_ratio(abs_5)
    size_18 = _mp_mills_ratio_error(ratio_5, abs_5, size_14)
    piece_2 = (-ratio_5) if holds_3 else ratio_5
    size_19 = lam * size_14
    ratio_6 = _mp_over(lam * Delta_plus_mu, lam_minus_mu)
    abs_6 = abs(ratio_6)
    size_20 = (size_19 + _mp_damped(abs_6, mu_plus_lam)) * size_7
    abs_7 = abs(piece_2)
    term_2 = -ratio_4
    sum_2 = term_2 - piece_2 * ratio_6
    size_21 = size_17 + (size_18 * (abs_6 + size_20 * mpmath.eps) + abs_7 * size_20)
    term_3 = _mp_damped(density_2, sum_2)
    size_22 = (_mp_damped(size_16, abs(sum_2) + size_21 * mpmath.eps) +
        _mp_damped(density_2, size_21))
    Delta_minus_lam = Delta - lam
    density_3 = mpmath.npdf(Delta_minus_lam)
    abs_8 = abs(Delta_minus_lam)
    size_23 = _mp_damped(density_3, abs_8 * size_3 + mpmath.mpf(1.0))
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    ratio_7 = _mp_mills_ratio(abs_8)
    size_24 = _mp_mills_ratio_error(ratio_7, abs_8, size_3)
    piece_3 = (-ratio_7) if holds_4 else ratio_7
    ratio_8 = _mp_over(mu * Delta_minus_lam, lam_minus_mu)
    abs_9 = abs(ratio_8)
    size_25 = (size_10 + _mp_damped(abs_9, mu_plus_lam)) * size_7
    abs_10 = abs(piece_3)
    sum_3 = -ratio_1 - piece_3 * ratio_8
    size_26 = size_8 + (size_24 * (abs_9 + size_25 * mpmath.eps) + abs_10 * size_25)
    term_4 = _mp_damped(density_3, sum_3)
    size_27 = (_mp_damped(size_23, abs(sum_3) + size_26 * mpmath.eps) +
        _mp_damped(density_3, size_26))
    Delta_minus_mu = Delta - mu
    density_4 = mpmath.npdf(Delta_minus_mu)
    abs_11 = abs(Delta_minus_mu)
    size_28 = _mp_damped(density_4, abs_11 * size_14 + mpmath.mpf(1.0))
    holds_5 = Delta_minus_mu > mpmath.mpf(0)
    ratio_9 = _mp_mills_ratio(abs_11)
    size_29 = _mp_mills_ratio_error(ratio_9, abs_11, size_14)
    piece_4 = (-ratio_9) if holds_5 else ratio_9
    ratio_10 = _mp_over(lam * Delta_minus_mu, lam_minus_mu)
    abs_12 = abs(ratio_10)
    size_30 = (size_19 + _mp_damped(abs_12, mu_plus_lam)) * size_7
    abs_13 = abs(piece_4)
    sum_4 = ratio_4 + piece_4 * ratio_10
    size_31 = size_17 + (size_29 * (abs_12 + size_30 * mpmath.eps) + abs_13 * size_30)
    term_5 = _mp_damped(density_4, sum_4)
    size_32 = (_mp_damped(size_28, abs(sum_4) + size_31 * mpmath.eps) +
        _mp_damped(density_4, size_31))
    sum_5 = term_1 + term_3 + term_4 + term_5
    size_33 = size_13 + size_22 + size_27 + size_32
    lam_times_mu = lam * mu
    ratio_11 = _mp_over(lam_times_mu, lam_minus_mu)
    term_6 = _mp_damped(term_2, Delta)
    size_34 = ((lam_times_mu + _mp_damped(abs(ratio_11), mu_plus_lam)) * size_7 +
        _mp_damped(size_17, Delta_abs))
    piece_5 = (((mpmath.mpf(0) if holds_5 else (ratio_11 + term_6)) if holds_4 else (-Delta)) if
        holds_2 else (term_6 - ratio_11))
    size_35 = (((mpmath.mpf(0) if holds_5 else size_34) if holds_4 else Delta_abs) if holds_2 else
        size_34)
    piece_6 = piece_5 if holds_3 else mpmath.mpf(0)
    size_36 = size_35 if holds_3 else mpmath.mpf(0)
    sum_6 = piece_6 + term_1 + term_3 + term_4 + term_5
    size_37 = size_36 + size_13 + size_22 + size_27 + size_32
    abs_14 = abs(sum_5)
    size_38 = _mp_damped(size_33, abs(sum_6) + size_37 * mpmath.eps) + _mp_damped(abs_14, size_37)
    size_39 = _mp_damped(size_33, abs(piece_6) + size_36 * mpmath.eps) + _mp_damped(abs_14, size_36)
    mu_squared = mu * mu
    term_7 = lam_minus_mu * lam_minus_mu
    size_40 = mu_plus_lam * (abs_2 + mu_plus_lam * mpmath.eps)
    size_41 = size_40 + size_40
    ratio_12 = _mp_over(mu_squared, term_7)
    size_42 = _mp_over(mpmath.mpf(1.0), term_7)
    size_43 = (mu_squared + _mp_damped(abs(ratio_12), size_41)) * size_42
    piece_7 = (((mpmath.mpf(1) if holds_5 else ratio_12) if holds_4 else mpmath.mpf(0)) if
        holds_2 else ratio_12)
    size_44 = (((mpmath.mpf(1) if holds_5 else size_43) if holds_4 else mpmath.mpf(0)) if
        holds_2 else size_43)
    term_8 = lam * mu_squared
    term_9 = mpmath.mpf(2) * lam
    Delta_times_mu = Delta * mu
    abs_15 = abs(Delta_times_mu)
    ratio_13 = _mp_over(Delta_times_mu * (mu - term_9) - term_8, term_7)
    size_45 = abs_15 * (mu + term_9) + term_8 + _mp_damped(abs(ratio_13), size_41)
    Delta_squared = Delta * Delta
    term_10 = mpmath.mpf(2) * mu
    term_11 = lam * (term_10 - lam)
    size_46 = lam * (term_10 + lam)
    lam_squared = lam * lam
    size_47 = size_14 * mpmath.eps
    size_48 = size_14 * (abs_5 + size_47)
    ratio_14 = _mp_over(term_11 + lam_squared * (Delta_plus_mu * Delta_plus_mu), term_7)
    abs_16 = abs(ratio_14)
    size_49 = size_46 + lam_squared * (size_48 + size_48) + _mp_damped(abs_16, size_41)
    size_50 = size_49 * size_42
    sum_7 = Delta_squared - mpmath.mpf(1) - ratio_14
    size_51 = Delta_squared + mpmath.mpf(1) + size_50
    sum_8 = ratio_13 + piece_1 * sum_7
    size_52 = size_45 * size_42 + (size_9 * (abs(sum_7) + size_51 * mpmath.eps) + abs_4 * size_51)
    size_53 = _mp_damped(size_6, abs(sum_8) + size_52 * mpmath.eps) + _mp_damped(density_1, size_52)
    size_54 = lam_squared * size_14
    ratio_15 = _mp_over(lam_squared * Delta_plus_mu, term_7)
    sum_9 = ratio_15 + piece_2 * ratio_14
    size_55 = ((size_54 + _mp_damped(abs(ratio_15), size_41)) * size_42 +
        (size_18 * (abs_16 + size_50 * mpmath.eps) + abs_7 * size_50))
    size_56 = (_mp_damped(size_16, abs(sum_9) + size_55 * mpmath.eps) +
        _mp_damped(density_2, size_55))
    term_12 = mpmath.mpf(2) * Delta * lam
    ratio_16 = _mp_over(mu * (term_12 - Delta_times_mu - lam_times_mu), term_7)
    size_57 = mu * (abs(term_12) + abs_15 + lam_times_mu) + _mp_damped(abs(ratio_16), size_41)
    size_58 = size_14 * (abs_11 + size_47)
    ratio_17 = _mp_over(term_11 + lam_squared * (Delta_minus_mu * Delta_minus_mu), term_7)
    abs_17 = abs(ratio_17)
    size_59 = size_46 + lam_squared * (size_58 + size_58) + _mp_damped(abs_17, size_41)
    size_60 = size_59 * size_42
    sum_10 = mpmath.mpf(1) + ratio_17 - Delta_squared
    size_61 = mpmath.mpf(1) + size_60 + Delta_squared
    sum_11 = ratio_16 + piece_3 * sum_10
    size_62 = (size_57 * size_42 + (size_24 * (abs(sum_10) + size_61 * mpmath.eps) +
        abs_10 * size_61))
    size_63 = (_mp_damped(size_23, abs(sum_11) + size_62 * mpmath.eps) +
        _mp_damped(density_3, size_62))
    ratio_18 = _mp_over(lam_squared * Delta_minus_mu, term_7)
    sum_12 = -ratio_18 - piece_4 * ratio_17
    size_64 = ((size_54 + _mp_damped(abs(ratio_18), size_41)) * size_42 +
        (size_29 * (abs_17 + size_60 * mpmath.eps) + abs_13 * size_60))
    size_65 = (_mp_damped(size_28, abs(sum_12) + size_64 * mpmath.eps) +
        _mp_damped(density_4, size_64))
    sum_13 = ((piece_7 if holds_3 else mpmath.mpf(1)) + _mp_damped(density_1, sum_8) +
        _mp_damped(density_2, sum_9))
    size_66 = (size_44 if holds_3 else mpmath.mpf(1)) + size_53 + size_56 + size_63 + size_65
    sum_14 = (sum_13 + _mp_damped(density_3, sum_11) + _mp_damped(density_4, sum_12) -
        _mp_damped(sum_5, sum_6))
    value = sum_14 - _mp_damped(sum_5, piece_6)
    size = size_66 + size_38 + size_39
    doubt_1 = ((size_5 > abs_1 + mpmath.mpf(1.0)) or (size_2 > abs_2 + mpmath.mpf(1e-300)) or
        (size_15 > abs_5 + mpmath.mpf(1.0)))
    doubt_2 = doubt_1 or (size_5 > abs_8 + mpmath.mpf(1.0)) or (size_15 > abs_11 + mpmath.mpf(1.0))
    size_67 = mpmath.nan if (doubt_2 or (size_41 * size_1 > term_7 + mpmath.mpf(1e-300))) else size
    return (value, size_67) if holds_1 else mpmath.nan


def _mp_firm_mse_value(Delta, lam, mu):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    mu_plus_lam = mu + lam
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((lam if (abs(mu - lam) < mu_plus_lam * size_1) else mu) > lam))
    Delta_plus_mu = Delta + mu
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + mu
    holds_2 = Delta_plus_mu > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_3 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    Delta_minus_mu = Delta - mu
    holds_5 = Delta_minus_mu > mpmath.mpf(0)
    mu_squared = mu * mu
    lam_minus_mu = lam - mu
    term_1 = lam_minus_mu * lam_minus_mu
    size_4 = mu_plus_lam * (abs(lam_minus_mu) + mu_plus_lam * mpmath.eps)
    size_5 = size_4 + size_4
    ratio_1 = _mp_over(mu_squared, term_1)
    size_6 = _mp_over(mpmath.mpf(1.0), term_1)
    size_7 = (mu_squared + _mp_damped(abs(ratio_1), size_5)) * size_6
    lam_squared = lam * lam
    ratio_2 = _mp_over(lam_squared, term_1)
    size_8 = (lam_squared + _mp_damped(abs(ratio_2), size_5)) * size_6
    term_2 = Delta_minus_mu * Delta_minus_mu
    abs_1 = abs(Delta_minus_mu)
    size_9 = size_2 * mpmath.eps
    size_10 = size_2 * (abs_1 + size_9)
    size_11 = size_10 + size_10
    size_12 = _mp_damped(size_8, term_2 + size_11 * mpmath.eps) + _mp_damped(ratio_2, size_11)
    Delta_squared = Delta * Delta
    piece_1 = ((mpmath.mpf(1) if holds_5 else (ratio_1 + _mp_damped(ratio_2, term_2))) if
        holds_4 else Delta_squared)
    term_3 = Delta_plus_mu * Delta_plus_mu
    abs_2 = abs(Delta_plus_mu)
    size_13 = size_2 * (abs_2 + size_9)
    size_14 = size_13 + size_13
    size_15 = _mp_damped(size_8, term_3 + size_14 * mpmath.eps) + _mp_damped(ratio_2, size_14)
    size_16 = (((mpmath.mpf(1) if holds_5 else (size_7 + size_12)) if holds_4 else
        Delta_squared) if holds_3 else (size_7 + size_15))
    piece_2 = ((piece_1 if holds_3 else (ratio_1 + _mp_damped(ratio_2, term_3))) if holds_2 else
        mpmath.mpf(1))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_3 = abs(Delta_plus_lam)
    size_17 = mpmath.eps * mpmath.mpf(1600.0)
    size_18 = size_3 * size_17
    term_4 = lam * mu_squared
    term_5 = mpmath.mpf(2) * lam
    Delta_times_mu = Delta * mu
    abs_4 = abs(Delta_times_mu)
    ratio_3 = _mp_over(Delta_times_mu * (mu - term_5) - term_4, term_1)
    size_19 = (abs_4 * (mu + term_5) + term_4 + _mp_damped(abs(ratio_3), size_5)) * size_6
    ratio_4 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    term_6 = mpmath.mpf(2) * mu
    term_7 = lam * (term_6 - lam)
    size_20 = lam * (term_6 + lam)
    ratio_5 = _mp_over(term_7 + lam_squared * term_3, term_1)
    abs_5 = abs(ratio_5)
    size_21 = (size_20 + lam_squared * size_14 + _mp_damped(abs_5, size_5)) * size_6
    sum_1 = Delta_squared - mpmath.mpf(1) - ratio_5
    size_22 = Delta_squared + mpmath.mpf(1) + size_21
    size_23 = _mp_mills_ratio_error(ratio_4, abs_3, size_3) * (abs(sum_1) + size_22 * mpmath.eps)
    sum_2 = ratio_3 + piece_3 * sum_1
    size_24 = size_19 + (size_23 + abs(piece_3) * size_22)
    size_25 = _mp_damped(_mp_damped(density_1, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_2) +
        size_24 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_plus_mu)
    size_26 = size_2 * size_17
    size_27 = lam_squared * size_2
    ratio_6 = _mp_over(lam_squared * Delta_plus_mu, term_1)
    ratio_7 = _mp_mills_ratio(abs_2)
    piece_4 = (-ratio_7) if holds_2 else ratio_7
    size_28 = _mp_mills_ratio_error(ratio_7, abs_2, size_2) * (abs_5 + size_21 * mpmath.eps)
    sum_3 = ratio_6 + piece_4 * ratio_5
    size_29 = ((size_27 + _mp_damped(abs(ratio_6), size_5)) * size_6 +
        (size_28 + abs(piece_4) * size_21))
    size_30 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_29 * mpmath.eps)
    density_3 = mpmath.npdf(Delta_minus_lam)
    abs_6 = abs(Delta_minus_lam)
    lam_times_mu = lam * mu
    term_8 = mpmath.mpf(2) * Delta * lam
    ratio_8 = _mp_over(mu * (term_8 - Delta_times_mu - lam_times_mu), term_1)
    size_31 = mu * (abs(term_8) + abs_4 + lam_times_mu) + _mp_damped(abs(ratio_8), size_5)
    ratio_9 = _mp_mills_ratio(abs_6)
    piece_5 = (-ratio_9) if holds_4 else ratio_9
    ratio_10 = _mp_over(term_7 + lam_squared * term_2, term_1)
    abs_7 = abs(ratio_10)
    size_32 = (size_20 + lam_squared * size_11 + _mp_damped(abs_7, size_5)) * size_6
    sum_4 = mpmath.mpf(1) + ratio_10 - Delta_squared
    size_33 = mpmath.mpf(1) + size_32 + Delta_squared
    size_34 = _mp_mills_ratio_error(ratio_9, abs_6, size_3) * (abs(sum_4) + size_33 * mpmath.eps)
    sum_5 = ratio_8 + piece_5 * sum_4
    size_35 = size_31 * size_6 + (size_34 + abs(piece_5) * size_33)
    size_36 = _mp_damped(_mp_damped(density_3, abs_6 * size_3 + mpmath.mpf(1.0)), abs(sum_5) +
        size_35 * mpmath.eps)
    density_4 = mpmath.npdf(Delta_minus_mu)
    ratio_11 = _mp_over(lam_squared * Delta_minus_mu, term_1)
    ratio_12 = _mp_mills_ratio(abs_1)
    piece_6 = (-ratio_12) if holds_5 else ratio_12
    size_37 = _mp_mills_ratio_error(ratio_12, abs_1, size_2) * (abs_7 + size_32 * mpmath.eps)
    sum_6 = -ratio_11 - piece_6 * ratio_10
    size_38 = ((size_27 + _mp_damped(abs(ratio_11), size_5)) * size_6 +
        (size_37 + abs(piece_6) * size_32))
    size_39 = _mp_damped(_mp_damped(density_4, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_6) +
        size_38 * mpmath.eps)
    size_40 = (size_16 if holds_2 else mpmath.mpf(1)) + (size_25 + _mp_damped(density_1, size_24))
    sum_7 = (piece_2 + _mp_damped(density_1, sum_2) + _mp_damped(density_2, sum_3) +
        _mp_damped(density_3, sum_5))
    size_41 = (size_40 + (size_30 + _mp_damped(density_2, size_29)) +
        (size_36 + _mp_damped(density_3, size_35)))
    value = sum_7 + _mp_damped(density_4, sum_6)
    size = size_41 + (size_39 + _mp_damped(density_4, size_38))
    doubt_1 = (size_5 * size_1 > term_1 + mpmath.mpf(1e-300)) or (size_18 > abs_3 + mpmath.mpf(1.0))
    doubt_2 = doubt_1 or (size_26 > abs_2 + mpmath.mpf(1.0)) or (size_18 > abs_6 + mpmath.mpf(1.0))
    size_42 = value, (mpmath.nan if (doubt_2 or (size_26 > abs_1 + mpmath.mpf(1.0))) else size)
    return size_42 if holds_1 else mpmath.nan


def _mp_firm_efficiency_value(Delta, lam, mu):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    mu_plus_lam = mu + lam
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((lam if (abs(mu - lam) < mu_plus_lam * size_1) else mu) > lam))
    Delta_plus_mu = Delta + mu
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + mu
    holds_2 = Delta_plus_mu > mpmath.mpf(0)
    Delta_plus_lam = Delta + lam
    size_3 = Delta_abs + lam
    holds_3 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_4 = Delta_minus_lam > mpmath.mpf(0)
    Delta_minus_mu = Delta - mu
    holds_5 = Delta_minus_mu > mpmath.mpf(0)
    mu_squared = mu * mu
    lam_minus_mu = lam - mu
    term_1 = lam_minus_mu * lam_minus_mu
    size_4 = mu_plus_lam * (abs(lam_minus_mu) + mu_plus_lam * mpmath.eps)
    size_5 = size_4 + size_4
    ratio_1 = _mp_over(mu_squared, term_1)
    size_6 = _mp_over(mpmath.mpf(1.0), term_1)
    size_7 = (mu_squared + _mp_damped(abs(ratio_1), size_5)) * size_6
    lam_squared = lam * lam
    ratio_2 = _mp_over(lam_squared, term_1)
    size_8 = (lam_squared + _mp_damped(abs(ratio_2), size_5)) * size_6
    term_2 = Delta_minus_mu * Delta_minus_mu
    abs_1 = abs(Delta_minus_mu)
    size_9 = size_2 * mpmath.eps
    size_10 = size_2 * (abs_1 + size_9)
    size_11 = size_10 + size_10
    size_12 = _mp_damped(size_8, term_2 + size_11 * mpmath.eps) + _mp_damped(ratio_2, size_11)
    Delta_squared = Delta * Delta
    piece_1 = ((mpmath.mpf(1) if holds_5 else (ratio_1 + _mp_damped(ratio_2, term_2))) if
        holds_4 else Delta_squared)
    term_3 = Delta_plus_mu * Delta_plus_mu
    abs_2 = abs(Delta_plus_mu)
    size_13 = size_2 * (abs_2 + size_9)
    size_14 = size_13 + size_13
    size_15 = _mp_damped(size_8, term_3 + size_14 * mpmath.eps) + _mp_damped(ratio_2, size_14)
    size_16 = (((mpmath.mpf(1) if holds_5 else (size_7 + size_12)) if holds_4 else
        Delta_squared) if holds_3 else (size_7 + size_15))
    piece_2 = ((piece_1 if holds_3 else (ratio_1 + _mp_damped(ratio_2, term_3))) if holds_2 else
        mpmath.mpf(1))
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_3 = abs(Delta_plus_lam)
    size_17 = mpmath.eps * mpmath.mpf(1600.0)
    size_18 = size_3 * size_17
    term_4 = lam * mu_squared
    term_5 = mpmath.mpf(2) * lam
    Delta_times_mu = Delta * mu
    abs_4 = abs(Delta_times_mu)
    ratio_3 = _mp_over(Delta_times_mu * (mu - term_5) - term_4, term_1)
    size_19 = (abs_4 * (mu + term_5) + term_4 + _mp_damped(abs(ratio_3), size_5)) * size_6
    ratio_4 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_4) if holds_3 else ratio_4
    term_6 = mpmath.mpf(2) * mu
    term_7 = lam * (term_6 - lam)
    size_20 = lam * (term_6 + lam)
    ratio_5 = _mp_over(term_7 + lam_squared * term_3, term_1)
    abs_5 = abs(ratio_5)
    size_21 = (size_20 + lam_squared * size_14 + _mp_damped(abs_5, size_5)) * size_6
    sum_1 = Delta_squared - mpmath.mpf(1) - ratio_5
    size_22 = Delta_squared + mpmath.mpf(1) + size_21
    size_23 = _mp_mills_ratio_error(ratio_4, abs_3, size_3) * (abs(sum_1) + size_22 * mpmath.eps)
    sum_2 = ratio_3 + piece_3 * sum_1
    size_24 = size_19 + (size_23 + abs(piece_3) * size_22)
    size_25 = _mp_damped(_mp_damped(density_1, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_2) +
        size_24 * mpmath.eps)
    density_2 = mpmath.npdf(Delta_plus_mu)
    size_26 = size_2 * size_17
    size_27 = lam_squared * size_2
    ratio_6 = _mp_over(lam_squared * Delta_plus_mu, term_1)
    ratio_7 = _mp_mills_ratio(abs_2)
    piece_4 = (-ratio_7) if holds_2 else ratio_7
    size_28 = _mp_mills_ratio_error(ratio_7, abs_2, size_2) * (abs_5 + size_21 * mpmath.eps)
    sum_3 = ratio_6 + piece_4 * ratio_5
    size_29 = ((size_27 + _mp_damped(abs(ratio_6), size_5)) * size_6 +
        (size_28 + abs(piece_4) * size_21))
    size_30 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_3) +
        size_29 * mpmath.eps)
    density_3 = mpmath.npdf(Delta_minus_lam)
    abs_6 = abs(Delta_minus_lam)
    lam_times_mu = lam * mu
    term_8 = mpmath.mpf(2) * Delta * lam
    ratio_8 = _mp_over(mu * (term_8 - Delta_times_mu - lam_times_mu), term_1)
    size_31 = mu * (abs(term_8) + abs_4 + lam_times_mu) + _mp_damped(abs(ratio_8), size_5)
    ratio_9 = _mp_mills_ratio(abs_6)
    piece_5 = (-ratio_9) if holds_4 else ratio_9
    ratio_10 = _mp_over(term_7 + lam_squared * term_2, term_1)
    abs_7 = abs(ratio_10)
    size_32 = (size_20 + lam_squared * size_11 + _mp_damped(abs_7, size_5)) * size_6
    sum_4 = mpmath.mpf(1) + ratio_10 - Delta_squared
    size_33 = mpmath.mpf(1) + size_32 + Delta_squared
    size_34 = _mp_mills_ratio_error(ratio_9, abs_6, size_3) * (abs(sum_4) + size_33 * mpmath.eps)
    sum_5 = ratio_8 + piece_5 * sum_4
    size_35 = size_31 * size_6 + (size_34 + abs(piece_5) * size_33)
    size_36 = _mp_damped(_mp_damped(density_3, abs_6 * size_3 + mpmath.mpf(1.0)), abs(sum_5) +
        size_35 * mpmath.eps)
    density_4 = mpmath.npdf(Delta_minus_mu)
    ratio_11 = _mp_over(lam_squared * Delta_minus_mu, term_1)
    ratio_12 = _mp_mills_ratio(abs_1)
    piece_6 = (-ratio_12) if holds_5 else ratio_12
    size_37 = _mp_mills_ratio_error(ratio_12, abs_1, size_2) * (abs_7 + size_32 * mpmath.eps)
    sum_6 = -ratio_11 - piece_6 * ratio_10
    size_38 = ((size_27 + _mp_damped(abs(ratio_11), size_5)) * size_6 +
        (size_37 + abs(piece_6) * size_32))
    size_39 = _mp_damped(_mp_damped(density_4, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_6) +
        size_38 * mpmath.eps)
    size_40 = (size_16 if holds_2 else mpmath.mpf(1)) + (size_25 + _mp_damped(density_1, size_24))
    sum_7 = (piece_2 + _mp_damped(density_1, sum_2) + _mp_damped(density_2, sum_3) +
        _mp_damped(density_3, sum_5))
    size_41 = (size_40 + (size_30 + _mp_damped(density_2, size_29)) +
        (size_36 + _mp_damped(density_3, size_35)))
    sum_8 = sum_7 + _mp_damped(density_4, sum_6)
    size_42 = size_41 + (size_39 + _mp_damped(density_4, size_38))
    value = _mp_over(mpmath.mpf(1), sum_8)
    abs_8 = abs(sum_8)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_42)) * _mp_over(mpmath.mpf(1.0), abs_8)
    doubt_1 = (size_5 * size_1 > term_1 + mpmath.mpf(1e-300)) or (size_18 > abs_3 + mpmath.mpf(1.0))
    doubt_2 = doubt_1 or (size_26 > abs_2 + mpmath.mpf(1.0)) or (size_18 > abs_6 + mpmath.mpf(1.0))
    doubt_3 = (doubt_2 or (size_26 > abs_1 + mpmath.mpf(1.0)) or
        (size_42 * size_1 > abs_8 + mpmath.mpf(1e-300)))
    return (value, (mpmath.nan if doubt_3 else size)) if holds_1 else mpmath.nan


def _mp_firm_estimator_value(Z, lam, mu):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    mu_plus_lam = mu + lam
    mu_minus_lam = mu - lam
    abs_1 = abs(mu_minus_lam)
    size_2 = mu_plus_lam * size_1
    holds_1 = ((Z == Z) and (lam == lam) and (mu == mu) and
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)))
    Z_abs = abs(Z)
    size_3 = mu if (abs(Z_abs - mu) < (Z_abs + mu) * size_1) else Z_abs
    holds_2 = size_3 <= mu
    sum_1 = Z_abs - lam
    size_4 = Z_abs + lam
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_1 else sum_1
    size_5 = mpmath.mpf(0) + size_4
    size_6 = (size_5 if (abs(mpmath.mpf(0) - sum_1) < size_5 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_4))
    size_7 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_7 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_7 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_7 == mpmath.mpf(0)) else Z)))
    ratio_1 = _mp_over(mu * max_1 * piece_1, mu_minus_lam)
    size_8 = ((mu * size_6 * abs(piece_1) + _mp_damped(abs(ratio_1), mu_plus_lam)) *
        _mp_over(mpmath.mpf(1.0), abs_1))
    value = ratio_1 if holds_2 else Z
    size = size_8 if holds_2 else Z_abs
    size_9 = (mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else
        (value, (mpmath.nan if (size_2 > abs_1 + mpmath.mpf(1e-300)) else size)))
    return size_9 if (holds_1 and ((lam if (abs_1 < size_2) else mu) > lam)) else mpmath.nan


def _mp_garrote_bias_integrand_2_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(to_high) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        ratio_1))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_1))


def _mp_garrote_bias_integrand_2(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    term_1 = _mp_damped(density_1, _mp_over(lam * lam, to_high + lam))
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_bias_integrand_3_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(from_low) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(-_mp_damped(density_1,
        ratio_1))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_1))


def _mp_garrote_bias_integrand_3(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    term_1 = -_mp_damped(density_1, _mp_over(lam * lam, from_low + lam))
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_bias_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (mpmath.eps * mpmath.mpf(1600.0))
    size_3 = abs_1 * size_1 + mpmath.mpf(1.0)
    term_1 = -Delta_plus_lam
    size_4 = _mp_rough_integral_of_garrote_bias_integrand_2_size(-mpmath.inf, term_1,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_1 = _mp_integral(_mp_garrote_bias_integrand_2, -mpmath.inf, term_1, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_4, mpmath.mpf(1.0), lam)
    size_5 = _mp_end_size_of_garrote_bias_integrand_2(term_1, size_1, -mpmath.inf, term_1, lam)
    sum_1 = integral_1 - density_1
    size_6 = size_4 + abs(integral_1) + size_5 + _mp_damped(density_1, size_3)
    term_2 = -Delta_minus_lam
    size_7 = _mp_rough_integral_of_garrote_bias_integrand_3_size(term_2, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), lam)
    integral_2 = _mp_integral(_mp_garrote_bias_integrand_3, term_2, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_7, mpmath.mpf(1.0), lam)
    size_8 = (size_7 + abs(integral_2) + _mp_end_size_of_garrote_bias_integrand_3(term_2, size_1,
        term_2, mpmath.inf, lam))
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    size_9 = abs_2 * size_1 + mpmath.mpf(1.0)
    sum_2 = density_2 + integral_2
    size_10 = _mp_damped(density_2, size_9) + size_8
    sum_3 = sum_1 + sum_2
    size_11 = size_6 + size_10
    piece_1 = (sum_3 if holds_2 else (-(Delta - sum_1 - sum_2))) if holds_1 else sum_3
    size_12 = (size_11 if holds_2 else (Delta_abs + size_6 + size_10)) if holds_1 else size_11
    tail_1 = mpmath.ncdf(-abs(Delta_plus_lam))
    tail_2 = mpmath.ncdf(-abs(Delta_minus_lam))
    value = (piece_1 + _mp_damped(((-tail_2) if holds_2 else tail_2), Delta) -
        _mp_damped(((-tail_1) if holds_1 else tail_1), Delta))
    size = (size_12 + _mp_damped(_mp_damped(tail_2, size_9), Delta_abs) +
        _mp_damped(_mp_damped(tail_1, size_3), Delta_abs))
    size_13 = (mpmath.nan if ((size_2 > abs_1 + mpmath.mpf(1.0)) or
        (size_2 > abs_2 + mpmath.mpf(1.0))) else size)
    return (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_13))


def _mp_garrote_bias_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    case_1 = mpmath.nan
    if (Delta == Delta) and (lam == lam) and (size_1 > mpmath.mpf(0)):
        case_1 = _mp_garrote_bias_case_1(Delta, lam)
    return case_1


def _mp_garrote_variance_integrand_2_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(to_high) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        ratio_1))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_1))


def _mp_garrote_variance_integrand_2(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    term_1 = _mp_damped(density_1, _mp_over(lam * lam, to_high + lam))
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_variance_integrand_3_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(from_low) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(-_mp_damped(density_1,
        ratio_1))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_1))


def _mp_garrote_variance_integrand_3(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    term_1 = -_mp_damped(density_1, _mp_over(lam * lam, from_low + lam))
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_variance_integrand_4_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(to_high) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x + ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_variance_integrand_4(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x + _mp_over(lam * lam, to_high + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_variance_integrand_5_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(from_low) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x - ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_variance_integrand_5(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x - _mp_over(lam * lam, from_low + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_variance_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    Delta_abs = abs(Delta)
    size_1 = Delta_abs + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta_plus_lam)
    abs_1 = abs(Delta_plus_lam)
    size_2 = size_1 * (mpmath.eps * mpmath.mpf(1600.0))
    size_3 = abs_1 * size_1 + mpmath.mpf(1.0)
    tail_1 = mpmath.ncdf(-abs(Delta_plus_lam))
    size_4 = _mp_damped(tail_1, size_3)
    piece_1 = (-tail_1) if holds_1 else tail_1
    term_1 = _mp_damped(piece_1, Delta)
    size_5 = _mp_damped(size_4, Delta_abs)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    density_2 = mpmath.npdf(Delta_minus_lam)
    abs_2 = abs(Delta_minus_lam)
    size_6 = abs_2 * size_1 + mpmath.mpf(1.0)
    tail_2 = mpmath.ncdf(-abs(Delta_minus_lam))
    size_7 = _mp_damped(tail_2, size_6)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_2 = _mp_damped(piece_2, Delta)
    size_8 = _mp_damped(size_7, Delta_abs)
    sum_1 = term_2 - term_1
    size_9 = size_8 + size_5
    term_3 = -Delta_plus_lam
    size_10 = _mp_rough_integral_of_garrote_variance_integrand_2_size(-mpmath.inf, term_3,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_1 = _mp_integral(_mp_garrote_variance_integrand_2, -mpmath.inf, term_3, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_10, mpmath.mpf(1.0), lam)
    size_11 = _mp_end_size_of_garrote_variance_integrand_2(term_3, size_1, -mpmath.inf, term_3, lam)
    sum_2 = integral_1 - density_1
    size_12 = size_10 + abs(integral_1) + size_11 + _mp_damped(density_1, size_3)
    term_4 = -Delta_minus_lam
    size_13 = _mp_rough_integral_of_garrote_variance_integrand_3_size(term_4, mpmath.inf,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_2 = _mp_integral(_mp_garrote_variance_integrand_3, term_4, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_13, mpmath.mpf(1.0), lam)
    size_14 = _mp_end_size_of_garrote_variance_integrand_3(term_4, size_1, term_4, mpmath.inf, lam)
    sum_3 = density_2 + integral_2
    size_15 = _mp_damped(density_2, size_6) + (size_13 + abs(integral_2) + size_14)
    sum_4 = sum_2 + sum_3
    size_16 = size_12 + size_15
    piece_3 = (sum_4 if holds_2 else (-(Delta - sum_2 - sum_3))) if holds_1 else sum_4
    size_17 = (size_16 if holds_2 else (Delta_abs + size_12 + size_15)) if holds_1 else size_16
    sum_5 = piece_3 + term_2 - term_1
    size_18 = size_17 + size_8 + size_5
    abs_3 = abs(sum_1)
    size_19 = _mp_damped(size_9, abs(sum_5) + size_18 * mpmath.eps) + _mp_damped(abs_3, size_18)
    size_20 = _mp_damped(size_9, abs(piece_3) + size_17 * mpmath.eps) + _mp_damped(abs_3, size_17)
    term_5 = sum_2 * sum_2
    size_21 = size_12 * (abs(sum_2) + size_12 * mpmath.eps)
    size_22 = size_21 + size_21
    term_6 = sum_3 * sum_3
    size_23 = abs(sum_3) + size_15 * mpmath.eps
    size_24 = size_15 * size_23
    size_25 = size_24 + size_24
    size_26 = _mp_rough_integral_of_garrote_variance_integrand_4_size(-mpmath.inf, term_3,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_3 = _mp_integral(_mp_garrote_variance_integrand_4, -mpmath.inf, term_3, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_26, mpmath.mpf(1.0), lam)
    size_27 = _mp_end_size_of_garrote_variance_integrand_4(term_3, size_1, -mpmath.inf, term_3, lam)
    size_28 = size_26 + abs(integral_3) + size_27
    size_29 = _mp_rough_integral_of_garrote_variance_integrand_5_size(term_4, mpmath.inf,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_4 = _mp_integral(_mp_garrote_variance_integrand_5, term_4, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_29, mpmath.mpf(1.0), lam)
    size_30 = _mp_end_size_of_garrote_variance_integrand_5(term_4, size_1, term_4, mpmath.inf, lam)
    size_31 = size_29 + abs(integral_4) + size_30
    term_7 = mpmath.mpf(2) * sum_2
    term_8 = term_7 * sum_3
    size_32 = mpmath.mpf(2) * size_12 * size_23 + abs(term_7) * size_15
    size_33 = size_22 + size_25 + size_32 + size_28 + size_31
    term_9 = -(term_5 + term_6 + term_8 - integral_3 - integral_4)
    term_10 = mpmath.mpf(2) * Delta
    abs_4 = abs(term_10)
    sum_6 = term_10 * sum_2 + term_10 * sum_3 + integral_3 + integral_4 - term_5
    size_34 = abs_4 * size_12 + abs_4 * size_15 + size_28 + size_31 + size_22
    piece_4 = (term_9 if holds_2 else (sum_6 - term_6 - term_8)) if holds_1 else term_9
    size_35 = (size_33 if holds_2 else (size_34 + size_25 + size_32)) if holds_1 else size_33
    Delta_squared = Delta * Delta
    sum_7 = piece_4 + _mp_damped(piece_1, Delta_squared) - _mp_damped(piece_2, Delta_squared)
    size_36 = size_35 + _mp_damped(size_4, Delta_squared) + _mp_damped(size_7, Delta_squared)
    value = sum_7 - _mp_damped(sum_1, sum_5) - _mp_damped(sum_1, piece_3)
    size = size_36 + size_19 + size_20
    size_37 = (mpmath.nan if ((size_2 > abs_1 + mpmath.mpf(1.0)) or
        (size_2 > abs_2 + mpmath.mpf(1.0))) else size)
    return value, size_37


def _mp_garrote_variance_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    case_1 = mpmath.nan
    if (Delta == Delta) and (lam == lam) and (size_1 > mpmath.mpf(0)):
        case_1 = _mp_garrote_variance_case_1(Delta, lam)
    return case_1


def _mp_garrote_mse_integrand_2_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(to_high) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x + ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_mse_integrand_2(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x + _mp_over(lam * lam, to_high + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_mse_integrand_3_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(from_low) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x - ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_mse_integrand_3(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x - _mp_over(lam * lam, from_low + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_mse_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    size_1 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    term_1 = -Delta_plus_lam
    size_2 = _mp_rough_integral_of_garrote_mse_integrand_2_size(-mpmath.inf, term_1, mpmath.mpf(0),
        mpmath.mpf(1), lam)
    integral_1 = _mp_integral(_mp_garrote_mse_integrand_2, -mpmath.inf, term_1, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_2, mpmath.mpf(1.0), lam)
    size_3 = (size_2 + abs(integral_1) + _mp_end_size_of_garrote_mse_integrand_2(term_1, size_1,
        -mpmath.inf, term_1, lam))
    term_2 = -Delta_minus_lam
    size_4 = _mp_rough_integral_of_garrote_mse_integrand_3_size(term_2, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), lam)
    integral_2 = _mp_integral(_mp_garrote_mse_integrand_3, term_2, mpmath.inf, mpmath.mpf(0),
        mpmath.mpf(1), mpmath.mpf(4), size_4, mpmath.mpf(1.0), lam)
    size_5 = (size_4 + abs(integral_2) + _mp_end_size_of_garrote_mse_integrand_3(term_2, size_1,
        term_2, mpmath.inf, lam))
    sum_1 = integral_1 + integral_2
    size_6 = size_3 + size_5
    Delta_squared = Delta * Delta
    piece_1 = ((sum_1 if holds_2 else (Delta_squared + integral_1 + integral_2)) if holds_1 else
        sum_1)
    size_7 = (size_6 if holds_2 else (Delta_squared + size_3 + size_5)) if holds_1 else size_6
    abs_1 = abs(Delta_plus_lam)
    size_8 = size_1 * (mpmath.eps * mpmath.mpf(1600.0))
    tail_1 = mpmath.ncdf(-abs(Delta_plus_lam))
    abs_2 = abs(Delta_minus_lam)
    tail_2 = mpmath.ncdf(-abs(Delta_minus_lam))
    size_9 = (size_7 + _mp_damped(_mp_damped(tail_1, abs_1 * size_1 + mpmath.mpf(1.0)),
        Delta_squared))
    value = (piece_1 + _mp_damped(((-tail_1) if holds_1 else tail_1), Delta_squared) -
        _mp_damped(((-tail_2) if holds_2 else tail_2), Delta_squared))
    size = size_9 + _mp_damped(_mp_damped(tail_2, abs_2 * size_1 + mpmath.mpf(1.0)), Delta_squared)
    size_10 = (mpmath.nan if ((size_8 > abs_1 + mpmath.mpf(1.0)) or
        (size_8 > abs_2 + mpmath.mpf(1.0))) else size)
    return value, size_10


def _mp_garrote_mse_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    case_1 = mpmath.nan
    if (Delta == Delta) and (lam == lam) and (size_1 > mpmath.mpf(0)):
        case_1 = _mp_garrote_mse_case_1(Delta, lam)
    return case_1


def _mp_garrote_efficiency_integrand_2_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = to_high + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(to_high) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x + ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_efficiency_integrand_2(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x + _mp_over(lam * lam, to_high + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_efficiency_integrand_3_size(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    lam_squared = lam * lam
    sum_1 = from_low + lam
    ratio_1 = _mp_over(lam_squared, sum_1)
    size_1 = ((lam_squared + _mp_damped(abs(ratio_1), abs(from_low) + lam)) *
        _mp_over(mpmath.mpf(1.0), abs(sum_1)))
    sum_2 = x - ratio_1
    size_2 = abs(x) + size_1
    size_3 = size_2 * (abs(sum_2) + size_2 * mpmath.eps)
    return (mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(_mp_damped(density_1,
        sum_2 * sum_2))))) else _mp_damped(_mp_damped(density_1, x * x + mpmath.mpf(1.0)), size_3 +
        size_3))


def _mp_garrote_efficiency_integrand_3(x, from_low, to_high, lam):
    density_1 = mpmath.npdf(x)
    holds_1 = (_mp_over(mpmath.mpf(1),
        mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > density_1)
    sum_1 = x - _mp_over(lam * lam, from_low + lam)
    term_1 = _mp_damped(density_1, sum_1 * sum_1)
    return mpmath.mpf(0) if (holds_1 and (not (mpmath.inf > abs(term_1)))) else term_1


def _mp_garrote_efficiency_case_1(Delta, lam):
    Delta_plus_lam = Delta + lam
    size_1 = abs(Delta) + lam
    holds_1 = Delta_plus_lam > mpmath.mpf(0)
    Delta_minus_lam = Delta - lam
    holds_2 = Delta_minus_lam > mpmath.mpf(0)
    term_1 = -Delta_plus_lam
    size_2 = _mp_rough_integral_of_garrote_efficiency_integrand_2_size(-mpmath.inf, term_1,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_1 = _mp_integral(_mp_garrote_efficiency_integrand_2, -mpmath.inf, term_1,
        mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), size_2, mpmath.mpf(1.0), lam)
    size_3 = _mp_end_size_of_garrote_efficiency_integrand_2(term_1, size_1, -mpmath.inf, term_1,
        lam)
    size_4 = size_2 + abs(integral_1) + size_3
    term_2 = -Delta_minus_lam
    size_5 = _mp_rough_integral_of_garrote_efficiency_integrand_3_size(term_2, mpmath.inf,
        mpmath.mpf(0), mpmath.mpf(1), lam)
    integral_2 = _mp_integral(_mp_garrote_efficiency_integrand_3, term_2, mpmath.inf,
        mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), size_5, mpmath.mpf(1.0), lam)
    size_6 = _mp_end_size_of_garrote_efficiency_integrand_3(term_2, size_1, term_2, mpmath.inf, lam)
    size_7 = size_5 + abs(integral_2) + size_6
    sum_1 = integral_1 + integral_2
    size_8 = size_4 + size_7
    Delta_squared = Delta * Delta
    piece_1 = ((sum_1 if holds_2 else (Delta_squared + integral_1 + integral_2)) if holds_1 else
        sum_1)
    size_9 = (size_8 if holds_2 else (Delta_squared + size_4 + size_7)) if holds_1 else size_8
    abs_1 = abs(Delta_plus_lam)
    size_10 = size_1 * (mpmath.eps * mpmath.mpf(1600.0))
    tail_1 = mpmath.ncdf(-abs(Delta_plus_lam))
    abs_2 = abs(Delta_minus_lam)
    tail_2 = mpmath.ncdf(-abs(Delta_minus_lam))
    size_11 = (size_9 + _mp_damped(_mp_damped(tail_1, abs_1 * size_1 + mpmath.mpf(1.0)),
        Delta_squared))
    sum_2 = (piece_1 + _mp_damped(((-tail_1) if holds_1 else tail_1), Delta_squared) -
        _mp_damped(((-tail_2) if holds_2 else tail_2), Delta_squared))
    size_12 = (size_11 + _mp_damped(_mp_damped(tail_2, abs_2 * size_1 + mpmath.mpf(1.0)),
        Delta_squared))
    value = _mp_over(mpmath.mpf(1), sum_2)
    abs_3 = abs(sum_2)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_12)) * _mp_over(mpmath.mpf(1.0), abs_3)
    doubt_1 = ((size_10 > abs_1 + mpmath.mpf(1.0)) or (size_10 > abs_2 + mpmath.mpf(1.0)) or
        (size_12 * (mpmath.eps * mpmath.mpf(16.0)) > abs_3 + mpmath.mpf(1e-300)))
    return value, (mpmath.nan if doubt_1 else size)


def _mp_garrote_efficiency_value(Delta, lam):
    size_1 = (mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else lam)
    case_1 = mpmath.nan
    if (Delta == Delta) and (lam == lam) and (size_1 > mpmath.mpf(0)):
        case_1 = _mp_garrote_efficiency_case_1(Delta, lam)
    return case_1


def _mp_garrote_estimator_value(Z, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (lam == lam) and ((mpmath.mpf(0) if
        (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else lam) > mpmath.mpf(0)))
    Z_abs = abs(Z)
    size_2 = lam if (abs(Z_abs - lam) < (Z_abs + lam) * size_1) else Z_abs
    piece_1 = mpmath.mpf(1) if (size_2 > lam) else mpmath.mpf(0)
    holds_2 = Z_abs > mpmath.mpf(1000000000000000000000000000000)
    lam_squared = lam * lam
    ratio_1 = _mp_over(lam_squared, Z * Z)
    ratio_2 = _mp_over(lam_squared, Z)
    size_3 = _mp_damped(mpmath.mpf(1) + ratio_1, Z_abs) if holds_2 else (Z_abs + abs(ratio_2))
    value = _mp_damped(piece_1, (_mp_damped(mpmath.mpf(1) - ratio_1, Z) if holds_2 else
        (Z - ratio_2)))
    size = _mp_damped(piece_1, size_3)
    size_4 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_4 if holds_1 else mpmath.nan


def _mp_limited_translation_bias_value(Delta, m, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(m - mpmath.mpf(0)) < (m + mpmath.mpf(0)) * size_1) else
        m) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(1) if (abs(w - mpmath.mpf(1)) < (w + mpmath.mpf(1)) *
        size_1) else w) < mpmath.mpf(1)))
    m_over_w = _mp_over(m, w)
    sum_1 = Delta + m_over_w
    size_2 = abs(Delta) + m_over_w
    holds_3 = sum_1 > mpmath.mpf(0)
    sum_2 = Delta - m_over_w
    holds_4 = sum_2 > mpmath.mpf(0)
    term_1 = -m
    piece_1 = (term_1 if holds_4 else _mp_damped(-w, Delta)) if holds_3 else m
    density_1 = mpmath.npdf(sum_1)
    abs_1 = abs(sum_1)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_2 = (-ratio_1) if holds_3 else ratio_1
    Delta_times_w = Delta * w
    sum_3 = term_1 - Delta_times_w
    size_4 = m + abs(Delta_times_w)
    size_5 = size_4 * mpmath.eps
    size_6 = (_mp_mills_ratio_error(ratio_1, abs_1, size_2) * (abs(sum_3) + size_5) +
        abs(piece_2) * size_4)
    sum_4 = piece_2 * sum_3 - w
    size_7 = size_6 + w
    size_8 = _mp_damped(_mp_damped(density_1, abs_1 * size_2 + mpmath.mpf(1.0)), abs(sum_4) +
        size_7 * mpmath.eps)
    density_2 = mpmath.npdf(sum_2)
    abs_2 = abs(sum_2)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_3 = (-ratio_2) if holds_4 else ratio_2
    sum_5 = Delta_times_w - m
    size_9 = (_mp_mills_ratio_error(ratio_2, abs_2, size_2) * (abs(sum_5) + size_5) +
        abs(piece_3) * size_4)
    sum_6 = w + piece_3 * sum_5
    size_10 = w + size_9
    size_11 = _mp_damped(_mp_damped(density_2, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_6) +
        size_10 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_4) + _mp_damped(density_2, sum_6)
    size = (abs(piece_1) + (size_8 + _mp_damped(density_1, size_7)) +
        (size_11 + _mp_damped(density_2, size_10)))
    size_12 = (mpmath.nan if ((size_3 > abs_1 + mpmath.mpf(1.0)) or
        (size_3 > abs_2 + mpmath.mpf(1.0))) else size)
    size_13 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_12))
    return size_13 if holds_2 else mpmath.nan


def _mp_limited_translation_variance_value(Delta, m, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = w + mpmath.mpf(1)
    sum_1 = w - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(m - mpmath.mpf(0)) < (m + mpmath.mpf(0)) * size_1) else
        m) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) > mpmath.mpf(0)))
    m_over_w = _mp_over(m, w)
    sum_2 = Delta + m_over_w
    size_3 = abs(Delta) + m_over_w
    density_1 = mpmath.npdf(sum_2)
    abs_2 = abs(sum_2)
    size_4 = size_3 * (mpmath.eps * mpmath.mpf(1600.0))
    size_5 = _mp_damped(density_1, abs_2 * size_3 + mpmath.mpf(1.0))
    holds_2 = sum_2 > mpmath.mpf(0)
    ratio_1 = _mp_mills_ratio(abs_2)
    size_6 = _mp_mills_ratio_error(ratio_1, abs_2, size_3)
    piece_1 = (-ratio_1) if holds_2 else ratio_1
    Delta_times_w = Delta * w
    term_1 = -m
    sum_3 = term_1 - Delta_times_w
    size_7 = m + abs(Delta_times_w)
    size_8 = size_7 * mpmath.eps
    abs_3 = abs(piece_1)
    sum_4 = piece_1 * sum_3 - w
    size_9 = size_6 * (abs(sum_3) + size_8) + abs_3 * size_7 + w
    term_2 = _mp_damped(density_1, sum_4)
    size_10 = _mp_damped(size_5, abs(sum_4) + size_9 * mpmath.eps) + _mp_damped(density_1, size_9)
    sum_5 = Delta - m_over_w
    density_2 = mpmath.npdf(sum_5)
    abs_4 = abs(sum_5)
    size_11 = _mp_damped(density_2, abs_4 * size_3 + mpmath.mpf(1.0))
    holds_3 = sum_5 > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_4)
    size_12 = _mp_mills_ratio_error(ratio_2, abs_4, size_3)
    piece_2 = (-ratio_2) if holds_3 else ratio_2
    sum_6 = Delta_times_w - m
    abs_5 = abs(piece_2)
    sum_7 = w + piece_2 * sum_6
    size_13 = w + (size_12 * (abs(sum_6) + size_8) + abs_5 * size_7)
    term_3 = _mp_damped(density_2, sum_7)
    size_14 = (_mp_damped(size_11, abs(sum_7) + size_13 * mpmath.eps) +
        _mp_damped(density_2, size_13))
    sum_8 = term_2 + term_3
    size_15 = size_10 + size_14
    piece_3 = (term_1 if holds_3 else _mp_damped(-w, Delta)) if holds_2 else m
    abs_6 = abs(piece_3)
    sum_9 = piece_3 + term_2 + term_3
    size_16 = abs_6 + size_10 + size_14
    size_17 = (_mp_damped(size_15, abs(sum_9) + size_16 * mpmath.eps) +
        _mp_damped(abs(sum_8), size_16))
    size_18 = size_2 * (abs_1 + size_2 * mpmath.eps)
    size_19 = w * size_7
    w_squared = w * w
    m_squared = m * m
    term_4 = mpmath.mpf(2) * w
    sum_10 = w_squared + Delta * Delta * w_squared
    sum_11 = sum_10 - m_squared - term_4
    size_20 = sum_10 + m_squared + term_4
    size_21 = abs(sum_11) + size_20 * mpmath.eps
    sum_12 = w * sum_6 + piece_1 * sum_11
    size_22 = size_19 + (size_6 * size_21 + abs_3 * size_20)
    size_23 = (_mp_damped(size_5, abs(sum_12) + size_22 * mpmath.eps) +
        _mp_damped(density_1, size_22))
    sum_13 = w * sum_3 - piece_2 * sum_11
    size_24 = size_19 + (size_12 * size_21 + abs_5 * size_20)
    size_25 = (_mp_damped(size_11, abs(sum_13) + size_24 * mpmath.eps) +
        _mp_damped(density_2, size_24))
    sum_14 = (((mpmath.mpf(1) if holds_3 else (sum_1 * sum_1)) if holds_2 else mpmath.mpf(1)) +
        _mp_damped(density_1, sum_12))
    size_26 = (((mpmath.mpf(1) if holds_3 else (size_18 + size_18)) if holds_2 else
        mpmath.mpf(1)) + size_23)
    value = (sum_14 + _mp_damped(density_2, sum_13) - _mp_damped(sum_8, sum_9) -
        _mp_damped(sum_8, piece_3))
    size = size_26 + size_25 + size_17 + _mp_damped(size_15, abs_6)
    size_27 = (mpmath.nan if ((size_4 > abs_2 + mpmath.mpf(1.0)) or
        (size_4 > abs_4 + mpmath.mpf(1.0))) else size)
    return ((value, size_27) if (holds_1 and ((mpmath.mpf(1) if (abs_1 < size_2 * size_1) else
        w) < mpmath.mpf(1))) else mpmath.nan)


def _mp_limited_translation_mse_value(Delta, m, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = w + mpmath.mpf(1)
    sum_1 = w - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(m - mpmath.mpf(0)) < (m + mpmath.mpf(0)) * size_1) else
        m) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) > mpmath.mpf(0)))
    m_over_w = _mp_over(m, w)
    sum_2 = Delta + m_over_w
    size_3 = abs(Delta) + m_over_w
    holds_2 = sum_2 > mpmath.mpf(0)
    sum_3 = Delta - m_over_w
    holds_3 = sum_3 > mpmath.mpf(0)
    m_squared = m * m
    sum_4 = mpmath.mpf(1) + m_squared
    size_4 = size_2 * (abs_1 + size_2 * mpmath.eps)
    w_squared = w * w
    Delta_squared = Delta * Delta
    term_1 = _mp_damped(w_squared, Delta_squared)
    piece_1 = (sum_4 if holds_3 else (sum_1 * sum_1 + term_1)) if holds_2 else sum_4
    size_5 = (sum_4 if holds_3 else (size_4 + size_4 + term_1)) if holds_2 else sum_4
    density_1 = mpmath.npdf(sum_2)
    abs_2 = abs(sum_2)
    size_6 = size_3 * (mpmath.eps * mpmath.mpf(1600.0))
    Delta_times_w = Delta * w
    size_7 = w * (abs(Delta_times_w) + m)
    ratio_1 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_1) if holds_2 else ratio_1
    term_2 = mpmath.mpf(2) * w
    sum_5 = w_squared + Delta_squared * w_squared
    sum_6 = sum_5 - m_squared - term_2
    size_8 = sum_5 + m_squared + term_2
    size_9 = abs(sum_6) + size_8 * mpmath.eps
    size_10 = _mp_mills_ratio_error(ratio_1, abs_2, size_3) * size_9 + abs(piece_2) * size_8
    sum_7 = w * (Delta_times_w - m) + piece_2 * sum_6
    size_11 = size_7 + size_10
    size_12 = _mp_damped(_mp_damped(density_1, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_7) +
        size_11 * mpmath.eps)
    density_2 = mpmath.npdf(sum_3)
    abs_3 = abs(sum_3)
    ratio_2 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_2) if holds_3 else ratio_2
    size_13 = _mp_mills_ratio_error(ratio_2, abs_3, size_3) * size_9 + abs(piece_3) * size_8
    sum_8 = -(w * (m + Delta_times_w)) - piece_3 * sum_6
    size_14 = size_7 + size_13
    size_15 = _mp_damped(_mp_damped(density_2, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_8) +
        size_14 * mpmath.eps)
    value = piece_1 + _mp_damped(density_1, sum_7) + _mp_damped(density_2, sum_8)
    size = (size_5 + (size_12 + _mp_damped(density_1, size_11)) +
        (size_15 + _mp_damped(density_2, size_14)))
    size_16 = (mpmath.nan if ((size_6 > abs_2 + mpmath.mpf(1.0)) or
        (size_6 > abs_3 + mpmath.mpf(1.0))) else size)
    return ((value, size_16) if (holds_1 and ((mpmath.mpf(1) if (abs_1 < size_2 * size_1) else
        w) < mpmath.mpf(1))) else mpmath.nan)


def _mp_limited_translation_efficiency_value(Delta, m, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = w + mpmath.mpf(1)
    sum_1 = w - mpmath.mpf(1)
    abs_1 = abs(sum_1)
    holds_1 = (((mpmath.mpf(0) if (abs(m - mpmath.mpf(0)) < (m + mpmath.mpf(0)) * size_1) else
        m) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) > mpmath.mpf(0)))
    m_over_w = _mp_over(m, w)
    sum_2 = Delta + m_over_w
    size_3 = abs(Delta) + m_over_w
    holds_2 = sum_2 > mpmath.mpf(0)
    sum_3 = Delta - m_over_w
    holds_3 = sum_3 > mpmath.mpf(0)
    m_squared = m * m
    sum_4 = mpmath.mpf(1) + m_squared
    size_4 = size_2 * (abs_1 + size_2 * mpmath.eps)
    w_squared = w * w
    Delta_squared = Delta * Delta
    term_1 = _mp_damped(w_squared, Delta_squared)
    piece_1 = (sum_4 if holds_3 else (sum_1 * sum_1 + term_1)) if holds_2 else sum_4
    size_5 = (sum_4 if holds_3 else (size_4 + size_4 + term_1)) if holds_2 else sum_4
    density_1 = mpmath.npdf(sum_2)
    abs_2 = abs(sum_2)
    size_6 = size_3 * (mpmath.eps * mpmath.mpf(1600.0))
    Delta_times_w = Delta * w
    size_7 = w * (abs(Delta_times_w) + m)
    ratio_1 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_1) if holds_2 else ratio_1
    term_2 = mpmath.mpf(2) * w
    sum_5 = w_squared + Delta_squared * w_squared
    sum_6 = sum_5 - m_squared - term_2
    size_8 = sum_5 + m_squared + term_2
    size_9 = abs(sum_6) + size_8 * mpmath.eps
    size_10 = _mp_mills_ratio_error(ratio_1, abs_2, size_3) * size_9 + abs(piece_2) * size_8
    sum_7 = w * (Delta_times_w - m) + piece_2 * sum_6
    size_11 = size_7 + size_10
    size_12 = _mp_damped(_mp_damped(density_1, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_7) +
        size_11 * mpmath.eps)
    density_2 = mpmath.npdf(sum_3)
    abs_3 = abs(sum_3)
    ratio_2 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_2) if holds_3 else ratio_2
    size_13 = _mp_mills_ratio_error(ratio_2, abs_3, size_3) * size_9 + abs(piece_3) * size_8
    sum_8 = -(w * (m + Delta_times_w)) - piece_3 * sum_6
    size_14 = size_7 + size_13
    size_15 = _mp_damped(_mp_damped(density_2, abs_3 * size_3 + mpmath.mpf(1.0)), abs(sum_8) +
        size_14 * mpmath.eps)
    sum_9 = piece_1 + _mp_damped(density_1, sum_7) + _mp_damped(density_2, sum_8)
    size_16 = (size_5 + (size_12 + _mp_damped(density_1, size_11)) +
        (size_15 + _mp_damped(density_2, size_14)))
    value = _mp_over(mpmath.mpf(1), sum_9)
    abs_4 = abs(sum_9)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_16)) * _mp_over(mpmath.mpf(1.0), abs_4)
    doubt_1 = ((size_6 > abs_2 + mpmath.mpf(1.0)) or (size_6 > abs_3 + mpmath.mpf(1.0)) or
        (size_16 * size_1 > abs_4 + mpmath.mpf(1e-300)))
    return ((value, (mpmath.nan if doubt_1 else size)) if
        (holds_1 and ((mpmath.mpf(1) if (abs_1 < size_2 * size_1) else w) < mpmath.mpf(1))) else
        mpmath.nan)


def _mp_limited_translation_estimator_value(Z, m, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (m == m) and (w == w) and
        ((mpmath.mpf(0) if (abs(m - mpmath.mpf(0)) < (m + mpmath.mpf(0)) * size_1) else
        m) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) > mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(w - mpmath.mpf(1)) < (w + mpmath.mpf(1)) *
        size_1) else w) < mpmath.mpf(1)))
    max_1 = ((-m) if (-m) > (m if m < _mp_damped(w, Z) else _mp_damped(w, Z)) else
        (m if m < _mp_damped(w, Z) else _mp_damped(w, Z)))
    value = Z - max_1
    size = abs(Z) + abs(max_1)
    size_2 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_2 if holds_3 else mpmath.nan


def _mp_hodges_bias_value(Delta, n, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    size_2 = w + mpmath.mpf(1)
    sum_1 = w - mpmath.mpf(1)
    holds_1 = (((mpmath.mpf(0) if (abs(n - mpmath.mpf(0)) < (n + mpmath.mpf(0)) * size_1) else
        n) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) >= mpmath.mpf(0)))
    holds_2 = holds_1 and ((mpmath.mpf(1) if (abs(sum_1) < size_2 * size_1) else w) < mpmath.mpf(1))
    sqrt_1 = _mp_real(mpmath.sqrt, _mp_real(mpmath.sqrt, n))
    sum_2 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_3 = Delta_abs + sqrt_1
    holds_3 = sum_2 > mpmath.mpf(0)
    sum_3 = Delta - sqrt_1
    holds_4 = sum_3 > mpmath.mpf(0)
    density_1 = mpmath.npdf(sum_2)
    abs_1 = abs(sum_2)
    size_4 = size_3 * (mpmath.eps * mpmath.mpf(1600.0))
    ratio_1 = _mp_mills_ratio(abs_1)
    piece_1 = (-ratio_1) if holds_3 else ratio_1
    term_1 = Delta * sum_1
    size_5 = Delta_abs * size_2
    size_6 = abs(term_1) + size_5 * mpmath.eps
    size_7 = _mp_mills_ratio_error(ratio_1, abs_1, size_3) * size_6 + abs(piece_1) * size_5
    sum_4 = sum_1 + piece_1 * term_1
    size_8 = size_2 + size_7
    size_9 = _mp_damped(_mp_damped(density_1, abs_1 * size_3 + mpmath.mpf(1.0)), abs(sum_4) +
        size_8 * mpmath.eps)
    density_2 = mpmath.npdf(sum_3)
    abs_2 = abs(sum_3)
    ratio_2 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_2) if holds_4 else ratio_2
    size_10 = _mp_mills_ratio_error(ratio_2, abs_2, size_3) * size_6 + abs(piece_2) * size_5
    sum_5 = -sum_1 - piece_2 * term_1
    size_11 = size_2 + size_10
    size_12 = _mp_damped(_mp_damped(density_2, abs_2 * size_3 + mpmath.mpf(1.0)), abs(sum_5) +
        size_11 * mpmath.eps)
    sum_6 = (((mpmath.mpf(0) if holds_4 else _mp_damped(sum_1, Delta)) if holds_3 else
        mpmath.mpf(0)) + _mp_damped(density_1, sum_4))
    size_13 = (((mpmath.mpf(0) if holds_4 else _mp_damped(size_2, Delta_abs)) if holds_3 else
        mpmath.mpf(0)) + (size_9 + _mp_damped(density_1, size_8)))
    value = sum_6 + _mp_damped(density_2, sum_5)
    size = size_13 + (size_12 + _mp_damped(density_2, size_11))
    size_14 = (mpmath.nan if ((size_4 > abs_1 + mpmath.mpf(1.0)) or
        (size_4 > abs_2 + mpmath.mpf(1.0))) else size)
    size_15 = (mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else
        (value, size_14))
    return size_15 if holds_2 else mpmath.nan


def _mp_hodges_variance_value(Delta, n, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    sum_1 = w + mpmath.mpf(1)
    sum_2 = w - mpmath.mpf(1)
    abs_1 = abs(sum_2)
    holds_1 = (((mpmath.mpf(0) if (abs(n - mpmath.mpf(0)) < (n + mpmath.mpf(0)) * size_1) else
        n) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) >= mpmath.mpf(0)))
    sqrt_1 = _mp_real(mpmath.sqrt, _mp_real(mpmath.sqrt, n))
    sum_3 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + sqrt_1
    density_1 = mpmath.npdf(sum_3)
    abs_2 = abs(sum_3)
    size_3 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    size_4 = _mp_damped(density_1, abs_2 * size_2 + mpmath.mpf(1.0))
    holds_2 = sum_3 > mpmath.mpf(0)
    ratio_1 = _mp_mills_ratio(abs_2)
    size_5 = _mp_mills_ratio_error(ratio_1, abs_2, size_2)
    piece_1 = (-ratio_1) if holds_2 else ratio_1
    term_1 = Delta * sum_2
    size_6 = Delta_abs * sum_1
    size_7 = abs(term_1) + size_6 * mpmath.eps
    abs_3 = abs(piece_1)
    sum_4 = sum_2 + piece_1 * term_1
    size_8 = sum_1 + (size_5 * size_7 + abs_3 * size_6)
    term_2 = _mp_damped(density_1, sum_4)
    size_9 = _mp_damped(size_4, abs(sum_4) + size_8 * mpmath.eps) + _mp_damped(density_1, size_8)
    sum_5 = Delta - sqrt_1
    density_2 = mpmath.npdf(sum_5)
    abs_4 = abs(sum_5)
    size_10 = _mp_damped(density_2, abs_4 * size_2 + mpmath.mpf(1.0))
    term_3 = -sum_2
    holds_3 = sum_5 > mpmath.mpf(0)
    ratio_2 = _mp_mills_ratio(abs_4)
    size_11 = _mp_mills_ratio_error(ratio_2, abs_4, size_2)
    piece_2 = (-ratio_2) if holds_3 else ratio_2
    abs_5 = abs(piece_2)
    sum_6 = term_3 - piece_2 * term_1
    size_12 = sum_1 + (size_11 * size_7 + abs_5 * size_6)
    term_4 = _mp_damped(density_2, sum_6)
    size_13 = (_mp_damped(size_10, abs(sum_6) + size_12 * mpmath.eps) +
        _mp_damped(density_2, size_12))
    sum_7 = term_2 + term_4
    size_14 = size_9 + size_13
    piece_3 = (mpmath.mpf(0) if holds_3 else _mp_damped(sum_2, Delta)) if holds_2 else mpmath.mpf(0)
    size_15 = ((mpmath.mpf(0) if holds_3 else _mp_damped(sum_1, Delta_abs)) if holds_2 else
        mpmath.mpf(0))
    sum_8 = piece_3 + term_2 + term_4
    size_16 = size_15 + size_9 + size_13
    abs_6 = abs(sum_7)
    size_17 = _mp_damped(size_14, abs(sum_8) + size_16 * mpmath.eps) + _mp_damped(abs_6, size_16)
    size_18 = _mp_damped(size_14, abs(piece_3) + size_15 * mpmath.eps) + _mp_damped(abs_6, size_15)
    w_squared = w * w
    piece_4 = (mpmath.mpf(1) if holds_3 else w_squared) if holds_2 else mpmath.mpf(1)
    term_5 = term_3 * term_3
    size_19 = sum_1 * (abs_1 + sum_1 * mpmath.eps)
    size_20 = size_19 + size_19
    term_6 = sqrt_1 * sum_1
    Delta_squared = Delta * Delta
    sum_9 = w_squared + Delta_squared * term_5 - mpmath.mpf(1)
    size_21 = w_squared + Delta_squared * size_20 + mpmath.mpf(1)
    size_22 = abs(sum_9) + size_21 * mpmath.eps
    sum_10 = Delta * term_5 - term_6 * sum_2 + piece_1 * sum_9
    size_23 = Delta_abs * size_20 + term_6 * sum_1 + (size_5 * size_22 + abs_3 * size_21)
    size_24 = (_mp_damped(size_4, abs(sum_10) + size_23 * mpmath.eps) +
        _mp_damped(density_1, size_23))
    Delta_times_w = Delta * w
    term_7 = w * sqrt_1
    sum_11 = Delta_times_w - Delta + sqrt_1 + term_7
    size_25 = abs(Delta_times_w) + Delta_abs + sqrt_1 + term_7
    sum_12 = -(sum_2 * sum_11) - piece_2 * sum_9
    size_26 = (sum_1 * (abs(sum_11) + size_25 * mpmath.eps) + abs_1 * size_25 +
        (size_11 * size_22 + abs_5 * size_21))
    size_27 = (_mp_damped(size_10, abs(sum_12) + size_26 * mpmath.eps) +
        _mp_damped(density_2, size_26))
    sum_13 = (piece_4 + _mp_damped(density_1, sum_10) + _mp_damped(density_2, sum_12) -
        _mp_damped(sum_7, sum_8))
    value = sum_13 - _mp_damped(sum_7, piece_3)
    size = piece_4 + size_24 + size_27 + size_17 + size_18
    size_28 = (mpmath.nan if ((size_3 > abs_2 + mpmath.mpf(1.0)) or
        (size_3 > abs_4 + mpmath.mpf(1.0))) else size)
    return ((value, size_28) if (holds_1 and ((mpmath.mpf(1) if (abs_1 < sum_1 * size_1) else
        w) < mpmath.mpf(1))) else mpmath.nan)


def _mp_hodges_mse_value(Delta, n, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    sum_1 = w + mpmath.mpf(1)
    sum_2 = w - mpmath.mpf(1)
    abs_1 = abs(sum_2)
    holds_1 = (((mpmath.mpf(0) if (abs(n - mpmath.mpf(0)) < (n + mpmath.mpf(0)) * size_1) else
        n) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) >= mpmath.mpf(0)))
    sqrt_1 = _mp_real(mpmath.sqrt, _mp_real(mpmath.sqrt, n))
    sum_3 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + sqrt_1
    holds_2 = sum_3 > mpmath.mpf(0)
    sum_4 = Delta - sqrt_1
    holds_3 = sum_4 > mpmath.mpf(0)
    w_squared = w * w
    size_3 = sum_1 * (abs_1 + sum_1 * mpmath.eps)
    size_4 = size_3 + size_3
    Delta_squared = Delta * Delta
    piece_1 = mpmath.mpf(1) if holds_3 else (w_squared + _mp_damped(sum_2 * sum_2, Delta_squared))
    size_5 = ((mpmath.mpf(1) if holds_3 else (w_squared + _mp_damped(size_4, Delta_squared))) if
        holds_2 else mpmath.mpf(1))
    density_1 = mpmath.npdf(sum_3)
    abs_2 = abs(sum_3)
    size_6 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    term_1 = -sum_2
    term_2 = term_1 * term_1
    term_3 = sqrt_1 * sum_1
    ratio_1 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_1) if holds_2 else ratio_1
    sum_5 = w_squared + Delta_squared * term_2 - mpmath.mpf(1)
    size_7 = w_squared + Delta_squared * size_4 + mpmath.mpf(1)
    size_8 = abs(sum_5) + size_7 * mpmath.eps
    size_9 = _mp_mills_ratio_error(ratio_1, abs_2, size_2) * size_8 + abs(piece_2) * size_7
    sum_6 = Delta * term_2 - term_3 * sum_2 + piece_2 * sum_5
    size_10 = Delta_abs * size_4 + term_3 * sum_1 + size_9
    size_11 = _mp_damped(_mp_damped(density_1, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_6) +
        size_10 * mpmath.eps)
    density_2 = mpmath.npdf(sum_4)
    abs_3 = abs(sum_4)
    Delta_times_w = Delta * w
    term_4 = w * sqrt_1
    sum_7 = Delta_times_w - Delta + sqrt_1 + term_4
    size_12 = abs(Delta_times_w) + Delta_abs + sqrt_1 + term_4
    ratio_2 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_2) if holds_3 else ratio_2
    size_13 = _mp_mills_ratio_error(ratio_2, abs_3, size_2) * size_8 + abs(piece_3) * size_7
    sum_8 = -(sum_2 * sum_7) - piece_3 * sum_5
    size_14 = sum_1 * (abs(sum_7) + size_12 * mpmath.eps) + abs_1 * size_12 + size_13
    size_15 = _mp_damped(_mp_damped(density_2, abs_3 * size_2 + mpmath.mpf(1.0)), abs(sum_8) +
        size_14 * mpmath.eps)
    value = ((piece_1 if holds_2 else mpmath.mpf(1)) + _mp_damped(density_1, sum_6) +
        _mp_damped(density_2, sum_8))
    size = (size_5 + (size_11 + _mp_damped(density_1, size_10)) +
        (size_15 + _mp_damped(density_2, size_14)))
    size_16 = (mpmath.nan if ((size_6 > abs_2 + mpmath.mpf(1.0)) or
        (size_6 > abs_3 + mpmath.mpf(1.0))) else size)
    return ((value, size_16) if (holds_1 and ((mpmath.mpf(1) if (abs_1 < sum_1 * size_1) else
        w) < mpmath.mpf(1))) else mpmath.nan)


def _mp_hodges_efficiency_value(Delta, n, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    sum_1 = w + mpmath.mpf(1)
    sum_2 = w - mpmath.mpf(1)
    abs_1 = abs(sum_2)
    holds_1 = (((mpmath.mpf(0) if (abs(n - mpmath.mpf(0)) < (n + mpmath.mpf(0)) * size_1) else
        n) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) >= mpmath.mpf(0)))
    sqrt_1 = _mp_real(mpmath.sqrt, _mp_real(mpmath.sqrt, n))
    sum_3 = Delta + sqrt_1
    Delta_abs = abs(Delta)
    size_2 = Delta_abs + sqrt_1
    holds_2 = sum_3 > mpmath.mpf(0)
    sum_4 = Delta - sqrt_1
    holds_3 = sum_4 > mpmath.mpf(0)
    w_squared = w * w
    size_3 = sum_1 * (abs_1 + sum_1 * mpmath.eps)
    size_4 = size_3 + size_3
    Delta_squared = Delta * Delta
    piece_1 = mpmath.mpf(1) if holds_3 else (w_squared + _mp_damped(sum_2 * sum_2, Delta_squared))
    size_5 = ((mpmath.mpf(1) if holds_3 else (w_squared + _mp_damped(size_4, Delta_squared))) if
        holds_2 else mpmath.mpf(1))
    density_1 = mpmath.npdf(sum_3)
    abs_2 = abs(sum_3)
    size_6 = size_2 * (mpmath.eps * mpmath.mpf(1600.0))
    term_1 = -sum_2
    term_2 = term_1 * term_1
    term_3 = sqrt_1 * sum_1
    ratio_1 = _mp_mills_ratio(abs_2)
    piece_2 = (-ratio_1) if holds_2 else ratio_1
    sum_5 = w_squared + Delta_squared * term_2 - mpmath.mpf(1)
    size_7 = w_squared + Delta_squared * size_4 + mpmath.mpf(1)
    size_8 = abs(sum_5) + size_7 * mpmath.eps
    size_9 = _mp_mills_ratio_error(ratio_1, abs_2, size_2) * size_8 + abs(piece_2) * size_7
    sum_6 = Delta * term_2 - term_3 * sum_2 + piece_2 * sum_5
    size_10 = Delta_abs * size_4 + term_3 * sum_1 + size_9
    size_11 = _mp_damped(_mp_damped(density_1, abs_2 * size_2 + mpmath.mpf(1.0)), abs(sum_6) +
        size_10 * mpmath.eps)
    density_2 = mpmath.npdf(sum_4)
    abs_3 = abs(sum_4)
    Delta_times_w = Delta * w
    term_4 = w * sqrt_1
    sum_7 = Delta_times_w - Delta + sqrt_1 + term_4
    size_12 = abs(Delta_times_w) + Delta_abs + sqrt_1 + term_4
    ratio_2 = _mp_mills_ratio(abs_3)
    piece_3 = (-ratio_2) if holds_3 else ratio_2
    size_13 = _mp_mills_ratio_error(ratio_2, abs_3, size_2) * size_8 + abs(piece_3) * size_7
    sum_8 = -(sum_2 * sum_7) - piece_3 * sum_5
    size_14 = sum_1 * (abs(sum_7) + size_12 * mpmath.eps) + abs_1 * size_12 + size_13
    size_15 = _mp_damped(_mp_damped(density_2, abs_3 * size_2 + mpmath.mpf(1.0)), abs(sum_8) +
        size_14 * mpmath.eps)
    sum_9 = ((piece_1 if holds_2 else mpmath.mpf(1)) + _mp_damped(density_1, sum_6) +
        _mp_damped(density_2, sum_8))
    size_16 = (size_5 + (size_11 + _mp_damped(density_1, size_10)) +
        (size_15 + _mp_damped(density_2, size_14)))
    value = _mp_over(mpmath.mpf(1), sum_9)
    abs_4 = abs(sum_9)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_16)) * _mp_over(mpmath.mpf(1.0), abs_4)
    doubt_1 = ((size_6 > abs_2 + mpmath.mpf(1.0)) or (size_6 > abs_3 + mpmath.mpf(1.0)) or
        (size_16 * size_1 > abs_4 + mpmath.mpf(1e-300)))
    return ((value, (mpmath.nan if doubt_1 else size)) if
        (holds_1 and ((mpmath.mpf(1) if (abs_1 < sum_1 * size_1) else w) < mpmath.mpf(1))) else
        mpmath.nan)


def _mp_hodges_estimator_value(Z, n, w):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (n == n) and (w == w) and
        ((mpmath.mpf(0) if (abs(n - mpmath.mpf(0)) < (n + mpmath.mpf(0)) * size_1) else
        n) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(w - mpmath.mpf(0)) < (w + mpmath.mpf(0)) *
        size_1) else w) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(w - mpmath.mpf(1)) < (w + mpmath.mpf(1)) *
        size_1) else w) < mpmath.mpf(1)))
    Z_abs = abs(Z)
    sqrt_1 = _mp_real(mpmath.sqrt, _mp_real(mpmath.sqrt, n))
    size_2 = sqrt_1 if (abs(Z_abs - sqrt_1) < (Z_abs + sqrt_1) * size_1) else Z_abs
    value = _mp_damped(w, Z) if (size_2 < sqrt_1) else Z
    size = abs(value)
    size_3 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_3 if holds_3 else mpmath.nan


def _mp_pretest_f_bias_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - mpmath.mpf(3) - Delta_squared > mpmath.mpf(0)
    piece_1 = (-Delta) if holds_1 else mpmath.mpf(0)
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(3)) * F
    tail_1 = _mp_ncf_tail(term_1, mpmath.mpf(3), nu, Delta_squared, holds_1)
    size_1 = _mp_ncf_error(tail_1, term_1, mpmath.mpf(3), nu, Delta_squared, term_1, mpmath.mpf(3),
        nu, Delta_squared)
    value = piece_1 - _mp_damped(((-tail_1) if holds_1 else tail_1), Delta)
    size = abs(piece_1) + _mp_damped(size_1, abs(Delta))
    return mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)


def _mp_pretest_f_bias_value(Delta, nu, F):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(F - mpmath.mpf(0)) < (F + mpmath.mpf(0)) * size_1) else
        F) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_pretest_f_bias_case_1(Delta, nu, F)
    return case_1


def _mp_pretest_f_variance_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - mpmath.mpf(5) - Delta_squared > mpmath.mpf(0)
    holds_2 = F - mpmath.mpf(3) - Delta_squared > mpmath.mpf(0)
    piece_1 = mpmath.mpf(0) if holds_1 else (Delta_squared if holds_2 else mpmath.mpf(1))
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(3)) * F
    tail_1 = _mp_ncf_tail(term_1, mpmath.mpf(3), nu, Delta_squared, holds_2)
    size_1 = _mp_ncf_error(tail_1, term_1, mpmath.mpf(3), nu, Delta_squared, term_1, mpmath.mpf(3),
        nu, Delta_squared)
    piece_2 = (-tail_1) if holds_2 else tail_1
    piece_3 = mpmath.mpf(1) if holds_1 else (mpmath.mpf(1) if holds_2 else mpmath.mpf(0))
    sum_1 = piece_3 + piece_2
    size_2 = piece_3 + size_1
    size_3 = _mp_damped(size_1, abs(sum_1) + size_2 * mpmath.eps) + _mp_damped(abs(piece_2), size_2)
    term_2 = _mp_damped(_mp_damped(piece_2, sum_1) + _mp_damped(piece_2, piece_3), Delta_squared)
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(5)) * F
    tail_2 = _mp_ncf_tail(term_3, mpmath.mpf(5), nu, Delta_squared, holds_1)
    size_4 = _mp_ncf_error(tail_2, term_3, mpmath.mpf(5), nu, Delta_squared, term_3, mpmath.mpf(5),
        nu, Delta_squared)
    term_4 = mpmath.mpf(2) * Delta_squared
    sum_2 = (piece_1 + _mp_damped(piece_2, term_4 - mpmath.mpf(1)) -
        _mp_damped(((-tail_2) if holds_1 else tail_2), Delta_squared))
    size_5 = (piece_1 + _mp_damped(size_1, term_4 + mpmath.mpf(1)) +
        _mp_damped(size_4, Delta_squared))
    value = sum_2 - term_2
    size = size_5 + _mp_damped(size_3 + _mp_damped(size_1, piece_3), Delta_squared)
    return value, size


def _mp_pretest_f_variance_value(Delta, nu, F):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(F - mpmath.mpf(0)) < (F + mpmath.mpf(0)) * size_1) else
        F) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_pretest_f_variance_case_1(Delta, nu, F)
    return case_1


def _mp_pretest_f_mse_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - mpmath.mpf(5) - Delta_squared > mpmath.mpf(0)
    holds_2 = F - mpmath.mpf(3) - Delta_squared > mpmath.mpf(0)
    term_1 = mpmath.mpf(2) * Delta_squared
    piece_1 = Delta_squared if holds_1 else (term_1 if holds_2 else mpmath.mpf(1))
    term_2 = _mp_over(mpmath.mpf(1), mpmath.mpf(5)) * F
    tail_1 = _mp_ncf_tail(term_2, mpmath.mpf(5), nu, Delta_squared, holds_1)
    size_1 = _mp_ncf_error(tail_1, term_2, mpmath.mpf(5), nu, Delta_squared, term_2, mpmath.mpf(5),
        nu, Delta_squared)
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(3)) * F
    tail_2 = _mp_ncf_tail(term_3, mpmath.mpf(3), nu, Delta_squared, holds_2)
    size_2 = _mp_ncf_error(tail_2, term_3, mpmath.mpf(3), nu, Delta_squared, term_3, mpmath.mpf(3),
        nu, Delta_squared)
    value = (piece_1 + _mp_damped(((-tail_2) if holds_2 else tail_2), term_1 - mpmath.mpf(1)) -
        _mp_damped(((-tail_1) if holds_1 else tail_1), Delta_squared))
    size = piece_1 + _mp_damped(size_2, term_1 + mpmath.mpf(1)) + _mp_damped(size_1, Delta_squared)
    return value, size


def _mp_pretest_f_mse_value(Delta, nu, F):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(F - mpmath.mpf(0)) < (F + mpmath.mpf(0)) * size_1) else
        F) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_pretest_f_mse_case_1(Delta, nu, F)
    return case_1


def _mp_pretest_f_efficiency_case_1(Delta, nu, F):
    Delta_squared = Delta * Delta
    holds_1 = F - mpmath.mpf(5) - Delta_squared > mpmath.mpf(0)
    holds_2 = F - mpmath.mpf(3) - Delta_squared > mpmath.mpf(0)
    term_1 = mpmath.mpf(2) * Delta_squared
    piece_1 = Delta_squared if holds_1 else (term_1 if holds_2 else mpmath.mpf(1))
    term_2 = _mp_over(mpmath.mpf(1), mpmath.mpf(5)) * F
    tail_1 = _mp_ncf_tail(term_2, mpmath.mpf(5), nu, Delta_squared, holds_1)
    size_1 = _mp_ncf_error(tail_1, term_2, mpmath.mpf(5), nu, Delta_squared, term_2, mpmath.mpf(5),
        nu, Delta_squared)
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(3)) * F
    tail_2 = _mp_ncf_tail(term_3, mpmath.mpf(3), nu, Delta_squared, holds_2)
    size_2 = _mp_ncf_error(tail_2, term_3, mpmath.mpf(3), nu, Delta_squared, term_3, mpmath.mpf(3),
        nu, Delta_squared)
    sum_1 = (piece_1 + _mp_damped(((-tail_2) if holds_2 else tail_2), term_1 - mpmath.mpf(1)) -
        _mp_damped(((-tail_1) if holds_1 else tail_1), Delta_squared))
    size_3 = (piece_1 + _mp_damped(size_2, term_1 + mpmath.mpf(1)) +
        _mp_damped(size_1, Delta_squared))
    value = _mp_over(mpmath.mpf(1), sum_1)
    abs_1 = abs(sum_1)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_3)) * _mp_over(mpmath.mpf(1.0), abs_1)
    return (value, (mpmath.nan if (size_3 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size))


def _mp_pretest_f_efficiency_value(Delta, nu, F):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(F - mpmath.mpf(0)) < (F + mpmath.mpf(0)) * size_1) else
        F) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_pretest_f_efficiency_case_1(Delta, nu, F)
    return case_1


def _mp_pretest_f_estimator_value(Z, s, F):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (s == s) and (F == F) and
        ((mpmath.mpf(0) if (abs(F - mpmath.mpf(0)) < (F + mpmath.mpf(0)) * size_1) else
        F) > mpmath.mpf(0)))
    Z_squared = Z * Z
    term_1 = _mp_damped(F, s * s)
    size_2 = term_1 if (abs(Z_squared - term_1) < (Z_squared + term_1) * size_1) else Z_squared
    value = _mp_damped((mpmath.mpf(1) if (size_2 > term_1) else mpmath.mpf(0)), Z)
    size = abs(value)
    size_3 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_3 if holds_1 else mpmath.nan


def _mp_stein_s_bias_value(Delta, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_1 = _mp_real(mpmath.rf, term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    centred_1 = mpmath.erf(Delta / mpmath.sqrt(2)) / 2
    term_2 = (-mpmath.mpf(2)) * c * _mp_real(mpmath.sqrt, mpmath.mpf(2))
    size_2 = (abs(term_2) * _mp_gamma_ratio_error(ratio_1, term_1,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2))))
    value = _mp_over(term_2 * ratio_1 * centred_1, sqrt_1)
    size = size_2 * abs(centred_1) * _mp_over(mpmath.mpf(1.0), sqrt_1)
    size_3 = mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_3 if holds_1 else mpmath.nan


def _mp_stein_s_variance_value(Delta, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    holds_2 = Delta > mpmath.mpf(0)
    density_1 = mpmath.npdf(Delta)
    size_2 = Delta * Delta + mpmath.mpf(1.0)
    tail_1 = mpmath.ncdf(-abs(Delta))
    sqrt_1 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    sqrt_2 = _mp_real(mpmath.sqrt, nu)
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_1 = _mp_real(mpmath.rf, term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_3 = _mp_gamma_ratio_error(ratio_1, term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_1,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_2 = (-mpmath.mpf(2)) * c * sqrt_1
    size_4 = _mp_over(mpmath.mpf(1.0), sqrt_2)
    term_3 = _mp_damped(((-tail_1) if holds_2 else tail_1), _mp_over(term_2 * ratio_1, sqrt_2))
    size_5 = _mp_damped(_mp_damped(tail_1, size_2), abs(term_2) * size_3 * size_4)
    term_4 = c * sqrt_1
    ratio_2 = _mp_over(term_4 * ratio_1, sqrt_2)
    size_6 = term_4 * size_3 * size_4
    piece_1 = (-ratio_2) if holds_2 else ratio_2
    sum_1 = piece_1 + term_3
    size_7 = size_6 + size_5
    size_8 = _mp_damped(size_5, abs(sum_1) + size_7 * mpmath.eps) + _mp_damped(abs(term_3), size_7)
    c_squared = c * c
    term_5 = mpmath.mpf(2) * c_squared
    sum_2 = nu + nu * c_squared
    term_6 = (-mpmath.mpf(4)) * c * sqrt_1
    sum_3 = (_mp_over(sum_2 - term_5 * (ratio_1 * ratio_1), nu) +
        _mp_damped(density_1, _mp_over(term_6 * ratio_1, sqrt_2)))
    size_9 = ((sum_2 + term_5 * (size_3 * size_3)) * _mp_over(mpmath.mpf(1.0), nu) +
        _mp_damped(_mp_damped(density_1, size_2), abs(term_6) * size_3 * size_4))
    value = sum_3 - _mp_damped(term_3, sum_1) - _mp_damped(term_3, piece_1)
    size = size_9 + size_8 + _mp_damped(size_5, size_6)
    return (value, size) if holds_1 else mpmath.nan


def _mp_stein_s_mse_value(Delta, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    density_1 = mpmath.npdf(Delta)
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_1 = _mp_real(mpmath.rf, term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_2 = (-mpmath.mpf(4)) * c * _mp_real(mpmath.sqrt, mpmath.mpf(2))
    size_2 = (abs(term_2) * _mp_gamma_ratio_error(ratio_1, term_1,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2))))
    size_3 = _mp_damped(_mp_damped(density_1, Delta * Delta + mpmath.mpf(1.0)),
        size_2 * _mp_over(mpmath.mpf(1.0), sqrt_1))
    sum_1 = mpmath.mpf(1) + c * c
    value = sum_1 + _mp_damped(density_1, _mp_over(term_2 * ratio_1, sqrt_1))
    size = sum_1 + size_3
    return (value, size) if holds_1 else mpmath.nan


def _mp_stein_s_efficiency_value(Delta, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    density_1 = mpmath.npdf(Delta)
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    term_1 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_1 = _mp_real(mpmath.rf, term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_2 = (-mpmath.mpf(4)) * c * _mp_real(mpmath.sqrt, mpmath.mpf(2))
    size_2 = (abs(term_2) * _mp_gamma_ratio_error(ratio_1, term_1,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_1, _mp_over(mpmath.mpf(1), mpmath.mpf(2))))
    size_3 = _mp_damped(_mp_damped(density_1, Delta * Delta + mpmath.mpf(1.0)),
        size_2 * _mp_over(mpmath.mpf(1.0), sqrt_1))
    sum_1 = mpmath.mpf(1) + c * c
    sum_2 = sum_1 + _mp_damped(density_1, _mp_over(term_2 * ratio_1, sqrt_1))
    size_4 = sum_1 + size_3
    value = _mp_over(mpmath.mpf(1), sum_2)
    abs_1 = abs(sum_2)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_4)) * _mp_over(mpmath.mpf(1.0), abs_1)
    size_5 = value, (mpmath.nan if (size_4 * size_1 > abs_1 + mpmath.mpf(1e-100)) else size)
    return size_5 if holds_1 else mpmath.nan


def _mp_stein_s_estimator_value(Z, s, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    Z_abs = abs(Z)
    size_2 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_2 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_2 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_2 == mpmath.mpf(0)) else Z)))
    term_1 = c * s * piece_1
    value = Z - term_1
    size = Z_abs + abs(term_1)
    size_3 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return (size_3 if ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        size_1) else c) > mpmath.mpf(0)) else mpmath.nan)


def _mp_lasso_s_bias_case_1(Delta, nu, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_1)
    ratio_1 = _mp_over(lam * sqrt_2, sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    sqrt_3 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_2 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_2 = _mp_real(mpmath.rf, term_2, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_1 = _mp_gamma_ratio_error(ratio_2, term_2, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_2,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_3 = lam * sqrt_3
    ratio_3 = _mp_over(term_3 * ratio_2, sqrt_1)
    size_2 = term_3 * size_1 * _mp_over(mpmath.mpf(1.0), sqrt_1)
    holds_2 = term_1 - lam > mpmath.mpf(0)
    holds_3 = lam - Delta > mpmath.mpf(0)
    holds_4 = ratio_1 - Delta > mpmath.mpf(0)
    piece_1 = (mpmath.mpf(0) if holds_2 else (term_1 if holds_3 else
        (mpmath.mpf(0) if holds_4 else (-ratio_3))))
    size_3 = (mpmath.mpf(0) if holds_2 else (Delta_abs if holds_3 else
        (mpmath.mpf(0) if holds_4 else size_2)))
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_3)
    term_4 = -lam
    tail_2 = _mp_nct_tail(term_4, nu, Delta, holds_2)
    size_4 = _mp_damped(_mp_nct_error(tail_2, term_4, nu, Delta, lam, nu, Delta_abs), Delta_abs)
    tail_3 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_4)
    piece_2 = (-tail_3) if holds_4 else tail_3
    size_5 = ratio_3 + size_2 * mpmath.eps
    size_6 = _mp_damped(_mp_nct_error(tail_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_5)
    term_5 = -ratio_1
    tail_4 = _mp_nct_tail(term_5, sum_1, Delta, holds_1)
    piece_3 = (-tail_4) if holds_1 else tail_4
    size_7 = _mp_damped(_mp_nct_error(tail_4, term_5, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_5)
    density_1 = _mp_nct_density(lam, nu, Delta)
    ratio_4 = _mp_over(Delta * lam, nu)
    abs_1 = abs(ratio_4)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_8 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), abs_1)
    density_3 = _mp_nct_density(ratio_1, sum_1, Delta)
    nu_squared = nu * nu
    term_6 = sqrt_3 * sqrt_2 * (nu + lam * lam)
    ratio_5 = _mp_over(term_6 * ratio_2, nu_squared)
    size_9 = term_6 * size_1 * _mp_over(mpmath.mpf(1.0), nu_squared)
    size_10 = ratio_5 + size_9 * mpmath.eps
    size_11 = _mp_damped(_mp_nct_error(density_3, ratio_1, sum_1, Delta, ratio_1, sum_1,
        Delta_abs), size_10)
    density_4 = _mp_nct_density(ratio_1, sum_1, term_1)
    size_12 = _mp_damped(_mp_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1,
        Delta_abs), size_10)
    sum_2 = ((ratio_3 if holds_1 else piece_1) + _mp_damped(((-tail_2) if holds_2 else tail_2),
        Delta))
    size_13 = ((size_2 if holds_1 else size_3) + size_4 +
        _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs), Delta_abs))
    sum_3 = (sum_2 - _mp_damped(((-tail_1) if holds_3 else tail_1), Delta) -
        _mp_damped(density_1, ratio_4))
    size_14 = (size_13 + _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs),
        abs_1))
    sum_4 = (sum_3 - _mp_damped(density_2, ratio_4) + _mp_damped(piece_2, ratio_3) +
        _mp_damped(piece_3, ratio_3))
    size_15 = (size_14 + size_8 + (size_6 + _mp_damped(abs(piece_2), size_2)) +
        (size_7 + _mp_damped(abs(piece_3), size_2)))
    value = sum_4 + _mp_damped(density_3, ratio_5) - _mp_damped(density_4, ratio_5)
    size = (size_15 + (size_11 + _mp_damped(density_3, size_9)) +
        (size_12 + _mp_damped(density_4, size_9)))
    return mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)


def _mp_lasso_s_bias_value(Delta, nu, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_lasso_s_bias_case_1(Delta, nu, lam)
    return case_1


def _mp_lasso_s_variance_case_1(Delta, nu, lam):
    Delta_abs = abs(Delta)
    holds_1 = lam - Delta > mpmath.mpf(0)
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_1)
    size_1 = _mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs)
    piece_1 = (-tail_1) if holds_1 else tail_1
    term_1 = -Delta
    term_2 = _mp_damped(piece_1, Delta)
    size_2 = _mp_damped(size_1, Delta_abs)
    holds_2 = term_1 - lam > mpmath.mpf(0)
    term_3 = -lam
    tail_2 = _mp_nct_tail(term_3, nu, Delta, holds_2)
    size_3 = _mp_nct_error(tail_2, term_3, nu, Delta, lam, nu, Delta_abs)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_4 = _mp_damped(piece_2, Delta)
    size_4 = _mp_damped(size_3, Delta_abs)
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_1)
    ratio_1 = _mp_over(lam * sqrt_2, sqrt_1)
    holds_3 = ratio_1 - Delta > mpmath.mpf(0)
    tail_3 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_3)
    piece_3 = (-tail_3) if holds_3 else tail_3
    sqrt_3 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_5 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_2 = _mp_real(mpmath.rf, term_5, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_5 = _mp_gamma_ratio_error(ratio_2, term_5, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_5,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_6 = lam * sqrt_3
    ratio_3 = _mp_over(term_6 * ratio_2, sqrt_1)
    size_6 = term_6 * size_5 * _mp_over(mpmath.mpf(1.0), sqrt_1)
    term_7 = _mp_damped(piece_3, ratio_3)
    size_7 = ratio_3 + size_6 * mpmath.eps
    size_8 = _mp_damped(_mp_nct_error(tail_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_7)
    size_9 = size_8 + _mp_damped(abs(piece_3), size_6)
    holds_4 = term_1 - ratio_1 > mpmath.mpf(0)
    term_8 = -ratio_1
    tail_4 = _mp_nct_tail(term_8, sum_1, Delta, holds_4)
    piece_4 = (-tail_4) if holds_4 else tail_4
    term_9 = _mp_damped(piece_4, ratio_3)
    size_10 = _mp_damped(_mp_nct_error(tail_4, term_8, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_7)
    size_11 = size_10 + _mp_damped(abs(piece_4), size_6)
    density_1 = _mp_nct_density(lam, nu, Delta)
    size_12 = _mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs)
    ratio_4 = _mp_over(Delta * lam, nu)
    term_10 = _mp_damped(density_1, ratio_4)
    abs_1 = abs(ratio_4)
    size_13 = _mp_damped(size_12, abs_1)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_14 = _mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs)
    term_11 = _mp_damped(density_2, ratio_4)
    size_15 = _mp_damped(size_14, abs_1)
    density_3 = _mp_nct_density(ratio_1, sum_1, Delta)
    size_16 = _mp_nct_error(density_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs)
    nu_squared = nu * nu
    lam_squared = lam * lam
    sum_2 = nu + lam_squared
    term_12 = sqrt_3 * sqrt_2 * sum_2
    ratio_5 = _mp_over(term_12 * ratio_2, nu_squared)
    size_17 = _mp_over(mpmath.mpf(1.0), nu_squared)
    size_18 = term_12 * size_5 * size_17
    term_13 = _mp_damped(density_3, ratio_5)
    size_19 = ratio_5 + size_18 * mpmath.eps
    size_20 = _mp_damped(size_16, size_19) + _mp_damped(density_3, size_18)
    density_4 = _mp_nct_density(ratio_1, sum_1, term_1)
    size_21 = _mp_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1, Delta_abs)
    term_14 = _mp_damped(density_4, ratio_5)
    size_22 = _mp_damped(size_21, size_19) + _mp_damped(density_4, size_18)
    sum_3 = term_4 - term_2 - term_10 - term_11 + term_7 + term_9 + term_13
    size_23 = size_4 + size_2 + size_13 + size_15 + size_9 + size_11 + size_20
    sum_4 = sum_3 - term_14
    size_24 = size_23 + size_22
    sum_5 = mpmath.mpf(2) + nu
    ratio_6 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_5), sqrt_1)
    holds_5 = term_1 - ratio_6 > mpmath.mpf(0)
    piece_5 = (mpmath.mpf(0) if holds_2 else (term_1 if holds_1 else
        (mpmath.mpf(0) if holds_3 else (-ratio_3))))
    size_25 = (mpmath.mpf(0) if holds_2 else (Delta_abs if holds_1 else
        (mpmath.mpf(0) if holds_3 else size_6)))
    piece_6 = ratio_3 if holds_5 else (ratio_3 if holds_4 else piece_5)
    size_26 = size_6 if holds_5 else (size_6 if holds_4 else size_25)
    sum_6 = piece_6 + term_4 - term_2 - term_10 - term_11 + term_7 + term_9
    size_27 = size_26 + size_4 + size_2 + size_13 + size_15 + size_9 + size_11
    sum_7 = sum_6 + term_13 - term_14
    size_28 = size_27 + size_20 + size_22
    abs_2 = abs(sum_4)
    size_29 = _mp_damped(size_24, abs(sum_7) + size_28 * mpmath.eps) + _mp_damped(abs_2, size_28)
    size_30 = _mp_damped(size_24, abs(piece_6) + size_26 * mpmath.eps) + _mp_damped(abs_2, size_26)
    term_15 = mpmath.mpf(2) * lam_squared
    term_16 = term_15 * (ratio_2 * ratio_2)
    size_31 = term_15 * (size_5 * size_5)
    sum_8 = nu + nu * lam_squared
    ratio_7 = _mp_over(sum_8 - term_16, nu)
    size_32 = _mp_over(mpmath.mpf(1.0), nu)
    size_33 = (sum_8 + size_31) * size_32
    size_34 = (size_31 + nu) * size_32
    term_17 = -_mp_over(term_16 - nu, nu)
    holds_6 = ratio_6 - Delta > mpmath.mpf(0)
    piece_7 = (mpmath.mpf(0) if holds_1 else (mpmath.mpf(1) if holds_3 else
        (term_17 if holds_6 else ratio_7)))
    size_35 = (mpmath.mpf(0) if holds_1 else (mpmath.mpf(1) if holds_3 else
        (size_34 if holds_6 else size_33)))
    piece_8 = (ratio_7 if holds_5 else (term_17 if holds_4 else
        (mpmath.mpf(1) if holds_2 else piece_7)))
    size_36 = (size_33 if holds_5 else (size_34 if holds_4 else
        (mpmath.mpf(1) if holds_2 else size_35)))
    Delta_squared = Delta * Delta
    sum_9 = Delta_squared - mpmath.mpf(1)
    size_37 = Delta_squared + mpmath.mpf(1)
    tail_5 = _mp_nct_tail(ratio_6, sum_5, Delta, holds_6)
    size_38 = _mp_damped(_mp_nct_error(tail_5, ratio_6, sum_5, Delta, ratio_6, sum_5, Delta_abs),
        lam_squared)
    term_18 = -ratio_6
    tail_6 = _mp_nct_tail(term_18, sum_5, Delta, holds_5)
    size_39 = _mp_damped(_mp_nct_error(tail_6, term_18, sum_5, Delta, ratio_6, sum_5, Delta_abs),
        lam_squared)
    ratio_8 = _mp_over(lam * (Delta_squared - nu), nu)
    size_40 = lam * (Delta_squared + nu) * size_32
    term_19 = Delta * sqrt_3 * sqrt_2 * sum_2
    ratio_9 = _mp_over(term_19 * ratio_2, nu_squared)
    size_41 = abs(term_19) * size_5 * size_17
    size_42 = abs(ratio_9) + size_41 * mpmath.eps
    sum_10 = (piece_8 + _mp_damped(piece_1, sum_9) + _mp_damped(density_1, ratio_8) +
        _mp_damped(density_2, ratio_8))
    size_43 = (size_36 + _mp_damped(size_1, size_37) + _mp_damped(size_12, size_40) +
        _mp_damped(size_14, size_40))
    sum_11 = (sum_10 - _mp_damped(piece_2, sum_9) +
        _mp_damped(((-tail_6) if holds_5 else tail_6), lam_squared))
    size_44 = (size_43 + _mp_damped(size_3, size_37) + size_39 +
        (_mp_damped(size_21, size_42) + _mp_damped(density_4, size_41)))
    sum_12 = (sum_11 + _mp_damped(density_4, ratio_9) -
        _mp_damped(((-tail_5) if holds_6 else tail_5), lam_squared))
    size_45 = size_44 + size_38 + (_mp_damped(size_16, size_42) + _mp_damped(density_3, size_41))
    value = (sum_12 - _mp_damped(density_3, ratio_9) - _mp_damped(sum_4, sum_7) -
        _mp_damped(sum_4, piece_6))
    size = size_45 + size_29 + size_30
    return value, size


def _mp_lasso_s_variance_value(Delta, nu, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_lasso_s_variance_case_1(Delta, nu, lam)
    return case_1


def _mp_lasso_s_mse_case_1(Delta, nu, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(2) + nu
    ratio_1 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_1), sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    lam_squared = lam * lam
    sum_2 = mpmath.mpf(1) + lam_squared
    holds_2 = term_1 - lam > mpmath.mpf(0)
    holds_3 = lam - Delta > mpmath.mpf(0)
    Delta_squared = Delta * Delta
    holds_4 = ratio_1 - Delta > mpmath.mpf(0)
    piece_1 = (mpmath.mpf(1) if holds_2 else (Delta_squared if holds_3 else
        (mpmath.mpf(1) if holds_4 else sum_2)))
    piece_2 = sum_2 if holds_1 else piece_1
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_3)
    sum_3 = Delta_squared - mpmath.mpf(1)
    size_1 = Delta_squared + mpmath.mpf(1)
    term_2 = -lam
    tail_2 = _mp_nct_tail(term_2, nu, Delta, holds_2)
    tail_3 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_4)
    size_2 = _mp_damped(_mp_nct_error(tail_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        lam_squared)
    term_3 = -ratio_1
    tail_4 = _mp_nct_tail(term_3, sum_1, Delta, holds_1)
    size_3 = _mp_damped(_mp_nct_error(tail_4, term_3, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        lam_squared)
    density_1 = _mp_nct_density(lam, nu, Delta)
    ratio_2 = _mp_over(lam * (Delta_squared - nu), nu)
    size_4 = lam * (Delta_squared + nu) * _mp_over(mpmath.mpf(1.0), nu)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_5 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), size_4)
    sum_4 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_4)
    ratio_3 = _mp_over(lam * sqrt_2, sqrt_1)
    density_3 = _mp_nct_density(ratio_3, sum_4, Delta)
    nu_squared = nu * nu
    term_4 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_4 = _mp_real(mpmath.rf, term_4, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_5 = Delta * _mp_real(mpmath.sqrt, mpmath.mpf(2)) * sqrt_2 * (nu + lam_squared)
    size_6 = (abs(term_5) * _mp_gamma_ratio_error(ratio_4, term_4,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_4, _mp_over(mpmath.mpf(1), mpmath.mpf(2))))
    ratio_5 = _mp_over(term_5 * ratio_4, nu_squared)
    size_7 = size_6 * _mp_over(mpmath.mpf(1.0), nu_squared)
    size_8 = abs(ratio_5) + size_7 * mpmath.eps
    size_9 = _mp_damped(_mp_nct_error(density_3, ratio_3, sum_4, Delta, ratio_3, sum_4, Delta_abs),
        size_8)
    density_4 = _mp_nct_density(ratio_3, sum_4, term_1)
    size_10 = _mp_damped(_mp_nct_error(density_4, ratio_3, sum_4, term_1, ratio_3, sum_4,
        Delta_abs), size_8)
    size_11 = (piece_2 + _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_1))
    sum_5 = (piece_2 + _mp_damped(((-tail_1) if holds_3 else tail_1), sum_3) +
        _mp_damped(density_1, ratio_2))
    size_12 = (size_11 + _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_4))
    sum_6 = (sum_5 + _mp_damped(density_2, ratio_2) -
        _mp_damped(((-tail_2) if holds_2 else tail_2), sum_3))
    size_13 = (size_12 + size_5 + _mp_damped(_mp_nct_error(tail_2, term_2, nu, Delta, lam, nu,
        Delta_abs), size_1))
    sum_7 = (sum_6 + _mp_damped(((-tail_4) if holds_1 else tail_4), lam_squared) +
        _mp_damped(density_4, ratio_5))
    size_14 = size_13 + size_3 + (size_10 + _mp_damped(density_4, size_7)) + size_2
    value = (sum_7 - _mp_damped(((-tail_3) if holds_4 else tail_3), lam_squared) -
        _mp_damped(density_3, ratio_5))
    size = size_14 + (size_9 + _mp_damped(density_3, size_7))
    return value, size


def _mp_lasso_s_mse_value(Delta, nu, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_lasso_s_mse_case_1(Delta, nu, lam)
    return case_1


def _mp_lasso_s_efficiency_case_1(Delta, nu, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(2) + nu
    ratio_1 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_1), sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    lam_squared = lam * lam
    sum_2 = mpmath.mpf(1) + lam_squared
    holds_2 = term_1 - lam > mpmath.mpf(0)
    holds_3 = lam - Delta > mpmath.mpf(0)
    Delta_squared = Delta * Delta
    holds_4 = ratio_1 - Delta > mpmath.mpf(0)
    piece_1 = (mpmath.mpf(1) if holds_2 else (Delta_squared if holds_3 else
        (mpmath.mpf(1) if holds_4 else sum_2)))
    piece_2 = sum_2 if holds_1 else piece_1
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_3)
    sum_3 = Delta_squared - mpmath.mpf(1)
    size_1 = Delta_squared + mpmath.mpf(1)
    term_2 = -lam
    tail_2 = _mp_nct_tail(term_2, nu, Delta, holds_2)
    tail_3 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_4)
    size_2 = _mp_damped(_mp_nct_error(tail_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        lam_squared)
    term_3 = -ratio_1
    tail_4 = _mp_nct_tail(term_3, sum_1, Delta, holds_1)
    size_3 = _mp_damped(_mp_nct_error(tail_4, term_3, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        lam_squared)
    density_1 = _mp_nct_density(lam, nu, Delta)
    ratio_2 = _mp_over(lam * (Delta_squared - nu), nu)
    size_4 = lam * (Delta_squared + nu) * _mp_over(mpmath.mpf(1.0), nu)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_5 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), size_4)
    sum_4 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_4)
    ratio_3 = _mp_over(lam * sqrt_2, sqrt_1)
    density_3 = _mp_nct_density(ratio_3, sum_4, Delta)
    nu_squared = nu * nu
    term_4 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_4 = _mp_real(mpmath.rf, term_4, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_5 = Delta * _mp_real(mpmath.sqrt, mpmath.mpf(2)) * sqrt_2 * (nu + lam_squared)
    size_6 = (abs(term_5) * _mp_gamma_ratio_error(ratio_4, term_4,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_4, _mp_over(mpmath.mpf(1), mpmath.mpf(2))))
    ratio_5 = _mp_over(term_5 * ratio_4, nu_squared)
    size_7 = size_6 * _mp_over(mpmath.mpf(1.0), nu_squared)
    size_8 = abs(ratio_5) + size_7 * mpmath.eps
    size_9 = _mp_damped(_mp_nct_error(density_3, ratio_3, sum_4, Delta, ratio_3, sum_4, Delta_abs),
        size_8)
    density_4 = _mp_nct_density(ratio_3, sum_4, term_1)
    size_10 = _mp_damped(_mp_nct_error(density_4, ratio_3, sum_4, term_1, ratio_3, sum_4,
        Delta_abs), size_8)
    size_11 = (piece_2 + _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_1))
    sum_5 = (piece_2 + _mp_damped(((-tail_1) if holds_3 else tail_1), sum_3) +
        _mp_damped(density_1, ratio_2))
    size_12 = (size_11 + _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_4))
    sum_6 = (sum_5 + _mp_damped(density_2, ratio_2) -
        _mp_damped(((-tail_2) if holds_2 else tail_2), sum_3))
    size_13 = (size_12 + size_5 + _mp_damped(_mp_nct_error(tail_2, term_2, nu, Delta, lam, nu,
        Delta_abs), size_1))
    sum_7 = (sum_6 + _mp_damped(((-tail_4) if holds_1 else tail_4), lam_squared) +
        _mp_damped(density_4, ratio_5))
    size_14 = size_13 + size_3 + (size_10 + _mp_damped(density_4, size_7)) + size_2
    sum_8 = (sum_7 - _mp_damped(((-tail_3) if holds_4 else tail_3), lam_squared) -
        _mp_damped(density_3, ratio_5))
    size_15 = size_14 + (size_9 + _mp_damped(density_3, size_7))
    value = _mp_over(mpmath.mpf(1), sum_8)
    abs_1 = abs(sum_8)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_15)) * _mp_over(mpmath.mpf(1.0), abs_1)
    size_16 = (mpmath.nan if (size_15 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size)
    return value, size_16


def _mp_lasso_s_efficiency_value(Delta, nu, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_1:
        case_1 = _mp_lasso_s_efficiency_case_1(Delta, nu, lam)
    return case_1


def _mp_lasso_s_estimator_value(Z, s, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (s == s) and (lam == lam) and
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)))
    term_1 = _mp_damped(-lam, s)
    Z_abs = abs(Z)
    sum_1 = term_1 + Z_abs
    size_2 = abs(term_1) + Z_abs
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_1 else sum_1
    size_3 = mpmath.mpf(0) + size_2
    size_4 = (size_3 if (abs(mpmath.mpf(0) - sum_1) < size_3 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_2))
    size_5 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_5 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_5 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_5 == mpmath.mpf(0)) else Z)))
    value = max_1 * piece_1
    size = size_4 * abs(piece_1)
    size_6 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_6 if holds_1 else mpmath.nan


def _mp_elastic_net_s_bias_case_1(Delta, nu, k, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_1)
    ratio_1 = _mp_over(lam * sqrt_2, sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    sum_2 = mpmath.mpf(1) + k
    term_2 = _mp_damped(-_mp_over(k, sum_2), Delta)
    sqrt_3 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_2 = _mp_real(mpmath.rf, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_1 = _mp_gamma_ratio_error(ratio_2, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_3,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_4 = lam * sqrt_3
    term_5 = sqrt_1 * sum_2
    ratio_3 = _mp_over(term_4 * ratio_2, term_5)
    size_2 = term_4 * size_1 * _mp_over(mpmath.mpf(1.0), term_5)
    abs_1 = abs(term_2)
    size_3 = abs_1 + size_2
    holds_2 = term_1 - lam > mpmath.mpf(0)
    holds_3 = lam - Delta > mpmath.mpf(0)
    holds_4 = ratio_1 - Delta > mpmath.mpf(0)
    piece_1 = (term_2 if holds_2 else (term_1 if holds_3 else
        (term_2 if holds_4 else (term_2 - ratio_3))))
    size_4 = abs_1 if holds_2 else (Delta_abs if holds_3 else (abs_1 if holds_4 else size_3))
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_3)
    ratio_4 = _mp_over(Delta, sum_2)
    abs_2 = abs(ratio_4)
    term_6 = -lam
    tail_2 = _mp_nct_tail(term_6, nu, Delta, holds_2)
    tail_3 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_4)
    piece_2 = (-tail_3) if holds_4 else tail_3
    size_5 = ratio_3 + size_2 * mpmath.eps
    size_6 = _mp_damped(_mp_nct_error(tail_3, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_5)
    term_7 = -ratio_1
    tail_4 = _mp_nct_tail(term_7, sum_1, Delta, holds_1)
    piece_3 = (-tail_4) if holds_1 else tail_4
    size_7 = _mp_damped(_mp_nct_error(tail_4, term_7, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        size_5)
    density_1 = _mp_nct_density(lam, nu, Delta)
    ratio_5 = _mp_over(Delta * lam, nu * sum_2)
    abs_3 = abs(ratio_5)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_8 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), abs_3)
    density_3 = _mp_nct_density(ratio_1, sum_1, Delta)
    term_8 = sqrt_3 * sqrt_2 * (nu + lam * lam)
    term_9 = nu * nu * sum_2
    ratio_6 = _mp_over(term_8 * ratio_2, term_9)
    size_9 = term_8 * size_1 * _mp_over(mpmath.mpf(1.0), term_9)
    size_10 = ratio_6 + size_9 * mpmath.eps
    size_11 = _mp_damped(_mp_nct_error(density_3, ratio_1, sum_1, Delta, ratio_1, sum_1,
        Delta_abs), size_10)
    density_4 = _mp_nct_density(ratio_1, sum_1, term_1)
    size_12 = _mp_damped(_mp_nct_error(density_4, ratio_1, sum_1, term_1, ratio_1, sum_1,
        Delta_abs), size_10)
    sum_3 = (((term_2 + ratio_3) if holds_1 else piece_1) +
        _mp_damped(((-tail_2) if holds_2 else tail_2), ratio_4))
    size_13 = ((size_3 if holds_1 else size_4) + _mp_damped(_mp_nct_error(tail_2, term_6, nu,
        Delta, lam, nu, Delta_abs), abs_2))
    size_14 = size_13 + _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs), abs_2)
    sum_4 = (sum_3 - _mp_damped(((-tail_1) if holds_3 else tail_1), ratio_4) -
        _mp_damped(density_1, ratio_5))
    size_15 = (size_14 + _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs),
        abs_3))
    sum_5 = (sum_4 - _mp_damped(density_2, ratio_5) + _mp_damped(piece_2, ratio_3) +
        _mp_damped(piece_3, ratio_3))
    size_16 = (size_15 + size_8 + (size_6 + _mp_damped(abs(piece_2), size_2)) +
        (size_7 + _mp_damped(abs(piece_3), size_2)))
    value = sum_5 + _mp_damped(density_3, ratio_6) - _mp_damped(density_4, ratio_6)
    size = (size_16 + (size_11 + _mp_damped(density_3, size_9)) +
        (size_12 + _mp_damped(density_4, size_9)))
    return mpmath.mpf(0.0) if ((Delta == mpmath.mpf(0.0)) and (value == value)) else (value, size)


def _mp_elastic_net_s_bias_value(Delta, nu, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_2:
        case_1 = _mp_elastic_net_s_bias_case_1(Delta, nu, k, lam)
    return case_1


def _mp_elastic_net_s_variance_case_1(Delta, nu, k, lam):
    Delta_abs = abs(Delta)
    holds_1 = lam - Delta > mpmath.mpf(0)
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_1)
    size_1 = _mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs)
    piece_1 = (-tail_1) if holds_1 else tail_1
    sum_1 = mpmath.mpf(1) + k
    ratio_1 = _mp_over(Delta, sum_1)
    term_1 = _mp_damped(piece_1, ratio_1)
    abs_1 = abs(ratio_1)
    size_2 = _mp_damped(size_1, abs_1)
    term_2 = -Delta
    holds_2 = term_2 - lam > mpmath.mpf(0)
    term_3 = -lam
    tail_2 = _mp_nct_tail(term_3, nu, Delta, holds_2)
    size_3 = _mp_nct_error(tail_2, term_3, nu, Delta, lam, nu, Delta_abs)
    piece_2 = (-tail_2) if holds_2 else tail_2
    term_4 = _mp_damped(piece_2, ratio_1)
    size_4 = _mp_damped(size_3, abs_1)
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_2 = mpmath.mpf(1) + nu
    sqrt_2 = _mp_real(mpmath.sqrt, sum_2)
    ratio_2 = _mp_over(lam * sqrt_2, sqrt_1)
    holds_3 = ratio_2 - Delta > mpmath.mpf(0)
    tail_3 = _mp_nct_tail(ratio_2, sum_2, Delta, holds_3)
    size_5 = _mp_nct_error(tail_3, ratio_2, sum_2, Delta, ratio_2, sum_2, Delta_abs)
    piece_3 = (-tail_3) if holds_3 else tail_3
    sqrt_3 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_5 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_3 = _mp_real(mpmath.rf, term_5, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_6 = _mp_gamma_ratio_error(ratio_3, term_5, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_5,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_6 = lam * sqrt_3
    term_7 = sqrt_1 * sum_1
    ratio_4 = _mp_over(term_6 * ratio_3, term_7)
    size_7 = term_6 * size_6 * _mp_over(mpmath.mpf(1.0), term_7)
    term_8 = _mp_damped(piece_3, ratio_4)
    size_8 = ratio_4 + size_7 * mpmath.eps
    abs_2 = abs(piece_3)
    size_9 = _mp_damped(size_5, size_8) + _mp_damped(abs_2, size_7)
    holds_4 = term_2 - ratio_2 > mpmath.mpf(0)
    term_9 = -ratio_2
    tail_4 = _mp_nct_tail(term_9, sum_2, Delta, holds_4)
    size_10 = _mp_nct_error(tail_4, term_9, sum_2, Delta, ratio_2, sum_2, Delta_abs)
    piece_4 = (-tail_4) if holds_4 else tail_4
    term_10 = _mp_damped(piece_4, ratio_4)
    abs_3 = abs(piece_4)
    size_11 = _mp_damped(size_10, size_8) + _mp_damped(abs_3, size_7)
    density_1 = _mp_nct_density(lam, nu, Delta)
    size_12 = _mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs)
    ratio_5 = _mp_over(Delta * lam, nu * sum_1)
    term_11 = _mp_damped(density_1, ratio_5)
    abs_4 = abs(ratio_5)
    size_13 = _mp_damped(size_12, abs_4)
    density_2 = _mp_nct_density(lam, nu, term_2)
    size_14 = _mp_nct_error(density_2, lam, nu, term_2, lam, nu, Delta_abs)
    term_12 = _mp_damped(density_2, ratio_5)
    size_15 = _mp_damped(size_14, abs_4)
    density_3 = _mp_nct_density(ratio_2, sum_2, Delta)
    size_16 = _mp_nct_error(density_3, ratio_2, sum_2, Delta, ratio_2, sum_2, Delta_abs)
    nu_squared = nu * nu
    lam_squared = lam * lam
    sum_3 = nu + lam_squared
    term_13 = sqrt_3 * sqrt_2 * sum_3
    term_14 = nu_squared * sum_1
    ratio_6 = _mp_over(term_13 * ratio_3, term_14)
    size_17 = term_13 * size_6 * _mp_over(mpmath.mpf(1.0), term_14)
    term_15 = _mp_damped(density_3, ratio_6)
    size_18 = ratio_6 + size_17 * mpmath.eps
    size_19 = _mp_damped(size_16, size_18) + _mp_damped(density_3, size_17)
    density_4 = _mp_nct_density(ratio_2, sum_2, term_2)
    size_20 = _mp_nct_error(density_4, ratio_2, sum_2, term_2, ratio_2, sum_2, Delta_abs)
    term_16 = _mp_damped(density_4, ratio_6)
    size_21 = _mp_damped(size_20, size_18) + _mp_damped(density_4, size_17)
    sum_4 = term_4 - term_1 - term_11 - term_12 + term_8 + term_10 + term_15
    size_22 = size_4 + size_2 + size_13 + size_15 + size_9 + size_11 + size_19
    sum_5 = sum_4 - term_16
    size_23 = size_22 + size_21
    sum_6 = mpmath.mpf(2) + nu
    ratio_7 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_6), sqrt_1)
    holds_5 = term_2 - ratio_7 > mpmath.mpf(0)
    term_17 = _mp_damped(-_mp_over(k, sum_1), Delta)
    sum_7 = term_17 + ratio_4
    abs_5 = abs(term_17)
    size_24 = abs_5 + size_7
    piece_5 = (term_17 if holds_2 else (term_2 if holds_1 else
        (term_17 if holds_3 else (term_17 - ratio_4))))
    size_25 = abs_5 if holds_2 else (Delta_abs if holds_1 else (abs_5 if holds_3 else size_24))
    piece_6 = sum_7 if holds_5 else (sum_7 if holds_4 else piece_5)
    size_26 = size_24 if holds_5 else (size_24 if holds_4 else size_25)
    sum_8 = piece_6 + term_4 - term_1 - term_11 - term_12 + term_8 + term_10
    size_27 = size_26 + size_4 + size_2 + size_13 + size_15 + size_9 + size_11
    sum_9 = sum_8 + term_15 - term_16
    size_28 = size_27 + size_19 + size_21
    abs_6 = abs(sum_5)
    size_29 = _mp_damped(size_23, abs(sum_9) + size_28 * mpmath.eps) + _mp_damped(abs_6, size_28)
    size_30 = _mp_damped(size_23, abs(piece_6) + size_26 * mpmath.eps) + _mp_damped(abs_6, size_26)
    term_18 = sum_1 * sum_1
    term_19 = mpmath.mpf(2) * lam_squared
    term_20 = term_19 * (ratio_3 * ratio_3)
    size_31 = term_19 * (size_6 * size_6)
    sum_10 = nu + nu * lam_squared
    term_21 = nu * term_18
    ratio_8 = _mp_over(sum_10 - term_20, term_21)
    size_32 = _mp_over(mpmath.mpf(1.0), term_21)
    size_33 = (sum_10 + size_31) * size_32
    size_34 = (size_31 + nu) * size_32
    term_22 = -_mp_over(term_20 - nu, term_21)
    ratio_9 = _mp_over(mpmath.mpf(1), term_18)
    holds_6 = ratio_7 - Delta > mpmath.mpf(0)
    piece_7 = (mpmath.mpf(0) if holds_1 else (ratio_9 if holds_3 else
        (term_22 if holds_6 else ratio_8)))
    size_35 = (mpmath.mpf(0) if holds_1 else (ratio_9 if holds_3 else
        (size_34 if holds_6 else size_33)))
    piece_8 = ratio_8 if holds_5 else (term_22 if holds_4 else (ratio_9 if holds_2 else piece_7))
    size_36 = size_33 if holds_5 else (size_34 if holds_4 else (ratio_9 if holds_2 else size_35))
    Delta_squared = Delta * Delta
    term_23 = mpmath.mpf(2) * k
    sum_11 = -mpmath.mpf(1) - term_23
    term_24 = Delta_squared * sum_11
    ratio_10 = _mp_over(mpmath.mpf(1) + term_24, term_18)
    size_37 = (mpmath.mpf(1) + abs(term_24)) * _mp_over(mpmath.mpf(1.0), term_18)
    term_25 = (-mpmath.mpf(2)) * Delta * k * lam * sqrt_3
    term_26 = sqrt_1 * term_18
    ratio_11 = _mp_over(term_25 * ratio_3, term_26)
    size_38 = abs(term_25) * size_6 * _mp_over(mpmath.mpf(1.0), term_26)
    size_39 = abs(ratio_11) + size_38 * mpmath.eps
    tail_5 = _mp_nct_tail(ratio_7, sum_6, Delta, holds_6)
    ratio_12 = _mp_over(lam_squared, term_18)
    size_40 = _mp_damped(_mp_nct_error(tail_5, ratio_7, sum_6, Delta, ratio_7, sum_6, Delta_abs),
        ratio_12)
    term_27 = -ratio_7
    tail_6 = _mp_nct_tail(term_27, sum_6, Delta, holds_5)
    size_41 = _mp_damped(_mp_nct_error(tail_6, term_27, sum_6, Delta, ratio_7, sum_6, Delta_abs),
        ratio_12)
    sum_12 = Delta_squared + term_23 * Delta_squared
    ratio_13 = _mp_over(lam * (sum_12 - nu), term_21)
    size_42 = lam * (sum_12 + nu) * size_32
    term_28 = Delta * sqrt_3 * sqrt_2 * sum_11 * sum_3
    term_29 = nu_squared * term_18
    ratio_14 = _mp_over(term_28 * ratio_3, term_29)
    size_43 = abs(term_28) * size_6 * _mp_over(mpmath.mpf(1.0), term_29)
    size_44 = abs(ratio_14) + size_43 * mpmath.eps
    sum_13 = (piece_8 + _mp_damped(piece_2, ratio_10) + _mp_damped(density_1, ratio_13) +
        _mp_damped(density_2, ratio_13))
    size_45 = (size_36 + _mp_damped(size_3, size_37) + _mp_damped(size_12, size_42) +
        _mp_damped(size_14, size_42))
    size_46 = (size_45 + _mp_damped(size_1, size_37) +
        (_mp_damped(size_5, size_39) + _mp_damped(abs_2, size_38)))
    sum_14 = (sum_13 - _mp_damped(piece_1, ratio_10) + _mp_damped(piece_3, ratio_11) +
        _mp_damped(piece_4, ratio_11))
    size_47 = size_46 + (_mp_damped(size_10, size_39) + _mp_damped(abs_3, size_38)) + size_41
    sum_15 = (sum_14 + _mp_damped(((-tail_6) if holds_5 else tail_6), ratio_12) +
        _mp_damped(density_3, ratio_14))
    size_48 = size_47 + (_mp_damped(size_16, size_44) + _mp_damped(density_3, size_43)) + size_40
    sum_16 = (sum_15 - _mp_damped(((-tail_5) if holds_6 else tail_5), ratio_12) -
        _mp_damped(density_4, ratio_14))
    size_49 = size_48 + (_mp_damped(size_20, size_44) + _mp_damped(density_4, size_43)) + size_29
    value = sum_16 - _mp_damped(sum_5, sum_9) - _mp_damped(sum_5, piece_6)
    size = size_49 + size_30
    return value, size


def _mp_elastic_net_s_variance_value(Delta, nu, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_2:
        case_1 = _mp_elastic_net_s_variance_case_1(Delta, nu, k, lam)
    return case_1


def _mp_elastic_net_s_mse_case_1(Delta, nu, k, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(2) + nu
    ratio_1 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_1), sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    sum_2 = mpmath.mpf(1) + k
    term_2 = sum_2 * sum_2
    lam_squared = lam * lam
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_2 = _mp_real(mpmath.rf, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_1 = _mp_gamma_ratio_error(ratio_2, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_3,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_4 = mpmath.mpf(2) * lam_squared
    term_5 = term_4 * (ratio_2 * ratio_2)
    size_2 = term_4 * (size_1 * size_1)
    sum_3 = nu + nu * lam_squared
    term_6 = nu * term_2
    ratio_3 = _mp_over(sum_3 - term_5, term_6)
    size_3 = _mp_over(mpmath.mpf(1.0), term_6)
    size_4 = (sum_3 + size_2) * size_3
    holds_2 = Delta_abs > mpmath.mpf(1000000000000000000000000000000)
    ratio_4 = _mp_over(term_5, Delta)
    size_5 = _mp_over(mpmath.mpf(1.0), Delta_abs)
    sqrt_2 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_7 = mpmath.mpf(2) * k
    term_8 = term_7 * lam * sqrt_2 * sqrt_1
    term_9 = term_8 * ratio_2
    size_6 = term_8 * size_1
    k_squared = k * k
    term_10 = nu * k_squared
    Delta_squared = Delta * Delta
    size_7 = _mp_damped((size_6 + size_2 * size_5) * size_5 + term_10, Delta_squared)
    term_11 = _mp_damped(-term_10, Delta_squared)
    term_12 = _mp_damped(term_9, Delta)
    size_8 = _mp_damped(size_6, Delta_abs)
    piece_1 = (_mp_damped(_mp_over(term_9 - ratio_4, Delta) - term_10, Delta_squared) if
        holds_2 else (term_11 - term_5 + term_12))
    ratio_5 = _mp_over(piece_1, term_6)
    size_9 = (size_7 if holds_2 else (abs(term_11) + size_2 + size_8)) * size_3
    sum_4 = mpmath.mpf(1) + nu
    sqrt_3 = _mp_real(mpmath.sqrt, sum_4)
    ratio_6 = _mp_over(lam * sqrt_3, sqrt_1)
    holds_3 = term_1 - ratio_6 > mpmath.mpf(0)
    ratio_7 = _mp_over(term_5 - nu, term_6)
    size_10 = (size_2 + nu) * size_3
    holds_4 = term_1 - lam > mpmath.mpf(0)
    sum_5 = _mp_over(mpmath.mpf(1), term_2) + _mp_damped(_mp_over(k_squared, term_2), Delta_squared)
    holds_5 = lam - Delta > mpmath.mpf(0)
    holds_6 = ratio_6 - Delta > mpmath.mpf(0)
    holds_7 = ratio_1 - Delta > mpmath.mpf(0)
    term_13 = _mp_damped(term_10, Delta_squared)
    piece_2 = (_mp_damped(term_10 + _mp_over(ratio_4 + term_9, Delta), Delta_squared) if
        holds_2 else (term_5 + term_13 + term_12))
    ratio_8 = _mp_over(piece_2, term_6)
    size_11 = (size_7 if holds_2 else (size_2 + term_13 + size_8)) * size_3
    piece_3 = sum_5 if holds_6 else ((ratio_8 - ratio_7) if holds_7 else (ratio_3 + ratio_8))
    size_12 = sum_5 if holds_6 else ((size_11 + size_10) if holds_7 else (size_4 + size_11))
    piece_4 = ((-ratio_7 - ratio_5) if holds_3 else
        (sum_5 if holds_4 else (Delta_squared if holds_5 else piece_3)))
    size_13 = ((size_10 + size_9) if holds_3 else (sum_5 if holds_4 else
        (Delta_squared if holds_5 else size_12)))
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_5)
    sum_6 = -mpmath.mpf(1) - term_7
    term_14 = Delta_squared * sum_6
    ratio_9 = _mp_over(mpmath.mpf(1) + term_14, term_2)
    size_14 = (mpmath.mpf(1) + abs(term_14)) * _mp_over(mpmath.mpf(1.0), term_2)
    term_15 = -lam
    tail_2 = _mp_nct_tail(term_15, nu, Delta, holds_4)
    size_15 = _mp_damped(_mp_nct_error(tail_2, term_15, nu, Delta, lam, nu, Delta_abs), size_14)
    tail_3 = _mp_nct_tail(ratio_6, sum_4, Delta, holds_6)
    piece_5 = (-tail_3) if holds_6 else tail_3
    term_16 = (-mpmath.mpf(2)) * Delta * k * lam * sqrt_2
    term_17 = sqrt_1 * term_2
    ratio_10 = _mp_over(term_16 * ratio_2, term_17)
    size_16 = abs(term_16) * size_1 * _mp_over(mpmath.mpf(1.0), term_17)
    size_17 = abs(ratio_10) + size_16 * mpmath.eps
    size_18 = _mp_damped(_mp_nct_error(tail_3, ratio_6, sum_4, Delta, ratio_6, sum_4, Delta_abs),
        size_17)
    tail_4 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_7)
    ratio_11 = _mp_over(lam_squared, term_2)
    size_19 = _mp_damped(_mp_nct_error(tail_4, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        ratio_11)
    term_18 = -ratio_6
    tail_5 = _mp_nct_tail(term_18, sum_4, Delta, holds_3)
    piece_6 = (-tail_5) if holds_3 else tail_5
    size_20 = _mp_damped(_mp_nct_error(tail_5, term_18, sum_4, Delta, ratio_6, sum_4, Delta_abs),
        size_17)
    term_19 = -ratio_1
    tail_6 = _mp_nct_tail(term_19, sum_1, Delta, holds_1)
    size_21 = _mp_damped(_mp_nct_error(tail_6, term_19, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        ratio_11)
    density_1 = _mp_nct_density(lam, nu, Delta)
    sum_7 = Delta_squared + term_7 * Delta_squared
    ratio_12 = _mp_over(lam * (sum_7 - nu), term_6)
    size_22 = lam * (sum_7 + nu) * size_3
    size_23 = _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs), size_22)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_24 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), size_22)
    density_3 = _mp_nct_density(ratio_6, sum_4, Delta)
    term_20 = Delta * sqrt_2 * sqrt_3 * sum_6 * (nu + lam_squared)
    term_21 = nu * nu * term_2
    ratio_13 = _mp_over(term_20 * ratio_2, term_21)
    size_25 = abs(term_20) * size_1 * _mp_over(mpmath.mpf(1.0), term_21)
    size_26 = abs(ratio_13) + size_25 * mpmath.eps
    size_27 = _mp_damped(_mp_nct_error(density_3, ratio_6, sum_4, Delta, ratio_6, sum_4,
        Delta_abs), size_26)
    density_4 = _mp_nct_density(ratio_6, sum_4, term_1)
    size_28 = _mp_damped(_mp_nct_error(density_4, ratio_6, sum_4, term_1, ratio_6, sum_4,
        Delta_abs), size_26)
    sum_8 = (((ratio_3 - ratio_5) if holds_1 else piece_4) +
        _mp_damped(((-tail_2) if holds_4 else tail_2), ratio_9))
    size_29 = ((size_4 + size_9) if holds_1 else size_13) + size_15 + size_23 + size_24
    sum_9 = (sum_8 + _mp_damped(density_1, ratio_12) + _mp_damped(density_2, ratio_12) -
        _mp_damped(((-tail_1) if holds_5 else tail_1), ratio_9))
    size_30 = (size_29 + _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_14))
    size_31 = (size_30 + (size_18 + _mp_damped(abs(piece_5), size_16)) +
        (size_20 + _mp_damped(abs(piece_6), size_16)))
    sum_10 = (sum_9 + _mp_damped(piece_5, ratio_10) + _mp_damped(piece_6, ratio_10) +
        _mp_damped(((-tail_6) if holds_1 else tail_6), ratio_11))
    sum_11 = (sum_10 + _mp_damped(density_3, ratio_13) -
        _mp_damped(((-tail_4) if holds_7 else tail_4), ratio_11))
    size_32 = size_31 + size_21 + (size_27 + _mp_damped(density_3, size_25)) + size_19
    value = sum_11 - _mp_damped(density_4, ratio_13)
    size = size_32 + (size_28 + _mp_damped(density_4, size_25))
    return value, size


def _mp_elastic_net_s_mse_value(Delta, nu, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_2:
        case_1 = _mp_elastic_net_s_mse_case_1(Delta, nu, k, lam)
    return case_1


def _mp_elastic_net_s_efficiency_case_1(Delta, nu, k, lam):
    sqrt_1 = _mp_real(mpmath.sqrt, nu)
    sum_1 = mpmath.mpf(2) + nu
    ratio_1 = _mp_over(lam * _mp_real(mpmath.sqrt, sum_1), sqrt_1)
    term_1 = -Delta
    Delta_abs = abs(Delta)
    holds_1 = term_1 - ratio_1 > mpmath.mpf(0)
    sum_2 = mpmath.mpf(1) + k
    term_2 = sum_2 * sum_2
    lam_squared = lam * lam
    term_3 = _mp_over(mpmath.mpf(1), mpmath.mpf(2)) * nu
    ratio_2 = _mp_real(mpmath.rf, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    size_1 = _mp_gamma_ratio_error(ratio_2, term_3, _mp_over(mpmath.mpf(1), mpmath.mpf(2)), term_3,
        _mp_over(mpmath.mpf(1), mpmath.mpf(2)))
    term_4 = mpmath.mpf(2) * lam_squared
    term_5 = term_4 * (ratio_2 * ratio_2)
    size_2 = term_4 * (size_1 * size_1)
    sum_3 = nu + nu * lam_squared
    term_6 = nu * term_2
    ratio_3 = _mp_over(sum_3 - term_5, term_6)
    size_3 = _mp_over(mpmath.mpf(1.0), term_6)
    size_4 = (sum_3 + size_2) * size_3
    holds_2 = Delta_abs > mpmath.mpf(1000000000000000000000000000000)
    ratio_4 = _mp_over(term_5, Delta)
    size_5 = _mp_over(mpmath.mpf(1.0), Delta_abs)
    sqrt_2 = _mp_real(mpmath.sqrt, mpmath.mpf(2))
    term_7 = mpmath.mpf(2) * k
    term_8 = term_7 * lam * sqrt_2 * sqrt_1
    term_9 = term_8 * ratio_2
    size_6 = term_8 * size_1
    k_squared = k * k
    term_10 = nu * k_squared
    Delta_squared = Delta * Delta
    size_7 = _mp_damped((size_6 + size_2 * size_5) * size_5 + term_10, Delta_squared)
    term_11 = _mp_damped(-term_10, Delta_squared)
    term_12 = _mp_damped(term_9, Delta)
    size_8 = _mp_damped(size_6, Delta_abs)
    piece_1 = (_mp_damped(_mp_over(term_9 - ratio_4, Delta) - term_10, Delta_squared) if
        holds_2 else (term_11 - term_5 + term_12))
    ratio_5 = _mp_over(piece_1, term_6)
    size_9 = (size_7 if holds_2 else (abs(term_11) + size_2 + size_8)) * size_3
    sum_4 = mpmath.mpf(1) + nu
    sqrt_3 = _mp_real(mpmath.sqrt, sum_4)
    ratio_6 = _mp_over(lam * sqrt_3, sqrt_1)
    holds_3 = term_1 - ratio_6 > mpmath.mpf(0)
    ratio_7 = _mp_over(term_5 - nu, term_6)
    size_10 = (size_2 + nu) * size_3
    holds_4 = term_1 - lam > mpmath.mpf(0)
    sum_5 = _mp_over(mpmath.mpf(1), term_2) + _mp_damped(_mp_over(k_squared, term_2), Delta_squared)
    holds_5 = lam - Delta > mpmath.mpf(0)
    holds_6 = ratio_6 - Delta > mpmath.mpf(0)
    holds_7 = ratio_1 - Delta > mpmath.mpf(0)
    term_13 = _mp_damped(term_10, Delta_squared)
    piece_2 = (_mp_damped(term_10 + _mp_over(ratio_4 + term_9, Delta), Delta_squared) if
        holds_2 else (term_5 + term_13 + term_12))
    ratio_8 = _mp_over(piece_2, term_6)
    size_11 = (size_7 if holds_2 else (size_2 + term_13 + size_8)) * size_3
    piece_3 = sum_5 if holds_6 else ((ratio_8 - ratio_7) if holds_7 else (ratio_3 + ratio_8))
    size_12 = sum_5 if holds_6 else ((size_11 + size_10) if holds_7 else (size_4 + size_11))
    piece_4 = ((-ratio_7 - ratio_5) if holds_3 else
        (sum_5 if holds_4 else (Delta_squared if holds_5 else piece_3)))
    size_13 = ((size_10 + size_9) if holds_3 else (sum_5 if holds_4 else
        (Delta_squared if holds_5 else size_12)))
    tail_1 = _mp_nct_tail(lam, nu, Delta, holds_5)
    sum_6 = -mpmath.mpf(1) - term_7
    term_14 = Delta_squared * sum_6
    ratio_9 = _mp_over(mpmath.mpf(1) + term_14, term_2)
    size_14 = (mpmath.mpf(1) + abs(term_14)) * _mp_over(mpmath.mpf(1.0), term_2)
    term_15 = -lam
    tail_2 = _mp_nct_tail(term_15, nu, Delta, holds_4)
    size_15 = _mp_damped(_mp_nct_error(tail_2, term_15, nu, Delta, lam, nu, Delta_abs), size_14)
    tail_3 = _mp_nct_tail(ratio_6, sum_4, Delta, holds_6)
    piece_5 = (-tail_3) if holds_6 else tail_3
    term_16 = (-mpmath.mpf(2)) * Delta * k * lam * sqrt_2
    term_17 = sqrt_1 * term_2
    ratio_10 = _mp_over(term_16 * ratio_2, term_17)
    size_16 = abs(term_16) * size_1 * _mp_over(mpmath.mpf(1.0), term_17)
    size_17 = abs(ratio_10) + size_16 * mpmath.eps
    size_18 = _mp_damped(_mp_nct_error(tail_3, ratio_6, sum_4, Delta, ratio_6, sum_4, Delta_abs),
        size_17)
    tail_4 = _mp_nct_tail(ratio_1, sum_1, Delta, holds_7)
    ratio_11 = _mp_over(lam_squared, term_2)
    size_19 = _mp_damped(_mp_nct_error(tail_4, ratio_1, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        ratio_11)
    term_18 = -ratio_6
    tail_5 = _mp_nct_tail(term_18, sum_4, Delta, holds_3)
    piece_6 = (-tail_5) if holds_3 else tail_5
    size_20 = _mp_damped(_mp_nct_error(tail_5, term_18, sum_4, Delta, ratio_6, sum_4, Delta_abs),
        size_17)
    term_19 = -ratio_1
    tail_6 = _mp_nct_tail(term_19, sum_1, Delta, holds_1)
    size_21 = _mp_damped(_mp_nct_error(tail_6, term_19, sum_1, Delta, ratio_1, sum_1, Delta_abs),
        ratio_11)
    density_1 = _mp_nct_density(lam, nu, Delta)
    sum_7 = Delta_squared + term_7 * Delta_squared
    ratio_12 = _mp_over(lam * (sum_7 - nu), term_6)
    size_22 = lam * (sum_7 + nu) * size_3
    size_23 = _mp_damped(_mp_nct_error(density_1, lam, nu, Delta, lam, nu, Delta_abs), size_22)
    density_2 = _mp_nct_density(lam, nu, term_1)
    size_24 = _mp_damped(_mp_nct_error(density_2, lam, nu, term_1, lam, nu, Delta_abs), size_22)
    density_3 = _mp_nct_density(ratio_6, sum_4, Delta)
    term_20 = Delta * sqrt_2 * sqrt_3 * sum_6 * (nu + lam_squared)
    term_21 = nu * nu * term_2
    ratio_13 = _mp_over(term_20 * ratio_2, term_21)
    size_25 = abs(term_20) * size_1 * _mp_over(mpmath.mpf(1.0), term_21)
    size_26 = abs(ratio_13) + size_25 * mpmath.eps
    size_27 = _mp_damped(_mp_nct_error(density_3, ratio_6, sum_4, Delta, ratio_6, sum_4,
        Delta_abs), size_26)
    density_4 = _mp_nct_density(ratio_6, sum_4, term_1)
    size_28 = _mp_damped(_mp_nct_error(density_4, ratio_6, sum_4, term_1, ratio_6, sum_4,
        Delta_abs), size_26)
    sum_8 = (((ratio_3 - ratio_5) if holds_1 else piece_4) +
        _mp_damped(((-tail_2) if holds_4 else tail_2), ratio_9))
    size_29 = ((size_4 + size_9) if holds_1 else size_13) + size_15 + size_23 + size_24
    sum_9 = (sum_8 + _mp_damped(density_1, ratio_12) + _mp_damped(density_2, ratio_12) -
        _mp_damped(((-tail_1) if holds_5 else tail_1), ratio_9))
    size_30 = (size_29 + _mp_damped(_mp_nct_error(tail_1, lam, nu, Delta, lam, nu, Delta_abs),
        size_14))
    size_31 = (size_30 + (size_18 + _mp_damped(abs(piece_5), size_16)) +
        (size_20 + _mp_damped(abs(piece_6), size_16)))
    sum_10 = (sum_9 + _mp_damped(piece_5, ratio_10) + _mp_damped(piece_6, ratio_10) +
        _mp_damped(((-tail_6) if holds_1 else tail_6), ratio_11))
    sum_11 = (sum_10 + _mp_damped(density_3, ratio_13) -
        _mp_damped(((-tail_4) if holds_7 else tail_4), ratio_11))
    size_32 = size_31 + size_21 + (size_27 + _mp_damped(density_3, size_25)) + size_19
    sum_12 = sum_11 - _mp_damped(density_4, ratio_13)
    size_33 = size_32 + (size_28 + _mp_damped(density_4, size_25))
    value = _mp_over(mpmath.mpf(1), sum_12)
    abs_1 = abs(sum_12)
    size = (mpmath.mpf(1) + _mp_damped(abs(value), size_33)) * _mp_over(mpmath.mpf(1.0), abs_1)
    size_34 = (mpmath.nan if (size_33 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size)
    return value, size_34


def _mp_elastic_net_s_efficiency_value(Delta, nu, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k +
        mpmath.mpf(0)) * size_1) else k) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_2:
        case_1 = _mp_elastic_net_s_efficiency_case_1(Delta, nu, k, lam)
    return case_1


def _mp_elastic_net_s_estimator_value(Z, s, k, lam):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((Z == Z) and (s == s) and (lam == lam) and
        ((mpmath.mpf(0) if (abs(lam - mpmath.mpf(0)) < (lam + mpmath.mpf(0)) * size_1) else
        lam) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(k - mpmath.mpf(0)) < (k + mpmath.mpf(0)) *
        size_1) else k) > mpmath.mpf(0)))
    sum_1 = mpmath.mpf(1) + k
    term_1 = _mp_damped(-lam, s)
    Z_abs = abs(Z)
    sum_2 = term_1 + Z_abs
    size_2 = abs(term_1) + Z_abs
    max_1 = mpmath.mpf(0) if mpmath.mpf(0) > sum_2 else sum_2
    size_3 = mpmath.mpf(0) + size_2
    size_4 = (size_3 if (abs(mpmath.mpf(0) - sum_2) < size_3 * size_1) else
        (mpmath.mpf(0) if (max_1 == mpmath.mpf(0)) else size_2))
    size_5 = mpmath.mpf(0) if (abs(Z - mpmath.mpf(0)) < (Z_abs + mpmath.mpf(0)) * size_1) else Z
    piece_1 = (mpmath.mpf(1) if (size_5 > mpmath.mpf(0)) else
        ((-mpmath.mpf(1)) if (size_5 < mpmath.mpf(0)) else
        (mpmath.mpf(0) if (size_5 == mpmath.mpf(0)) else Z)))
    value = _mp_over(max_1 * piece_1, sum_1)
    size = size_4 * abs(piece_1) * _mp_over(mpmath.mpf(1.0), sum_1)
    size_6 = mpmath.mpf(0.0) if ((Z == mpmath.mpf(0.0)) and (value == value)) else (value, size)
    return size_6 if holds_2 else mpmath.nan


def _mp_james_stein_bias_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    sum_2 = sum_1 + Delta_squared
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), sum_1, abs(mpmath.inf), Delta_squared)
    size = c * size_1 * _mp_over(mpmath.mpf(1.0), sum_2)
    value = -_mp_over(c * moment_1, sum_2)
    return value, size


def _mp_james_stein_bias_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_james_stein_bias_case_1(Delta, p, c)
    return case_1


def _mp_james_stein_variance_case_1(Delta, p, c):
    c_squared = c * c
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    sum_2 = (mpmath.mpf(1) + _mp_over(mpmath.mpf(2) * sum_1 +
        _mp_over(sum_1 * sum_1, Delta_squared), Delta_squared))
    sum_3 = sum_1 + Delta_squared
    piece_1 = (_mp_damped(-_mp_over(c_squared, sum_2), _mp_over(mpmath.mpf(1), Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        (-_mp_over(Delta_squared * c_squared, sum_3 * sum_3)))
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    size_2 = _mp_damped(size_1, moment_1 + size_1 * mpmath.eps)
    sum_4 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    sum_5 = mpmath.mpf(4) + c
    moment_2 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_3 = _mp_ncf_scaled_moment_error(moment_2, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs_1, Delta_squared)
    term_2 = c * (sum_5 - term_1)
    size_4 = c * (sum_5 + term_1) * (moment_2 + size_3 * mpmath.eps) + abs(term_2) * size_3
    value = p + _mp_over(term_2 * moment_2, sum_4) + piece_1 * _mp_damped(moment_1, moment_1)
    size = p + size_4 * _mp_over(mpmath.mpf(1.0), sum_4) + abs(piece_1) * (size_2 + size_2)
    return value, size


def _mp_james_stein_variance_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_james_stein_variance_case_1(Delta, p, c)
    return case_1


def _mp_james_stein_mse_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    sum_2 = mpmath.mpf(4) + c
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs(mpmath.inf), Delta_squared)
    term_2 = c * (sum_2 - term_1)
    size_2 = c * (sum_2 + term_1) * (moment_1 + size_1 * mpmath.eps) + abs(term_2) * size_1
    value = p + _mp_over(term_2 * moment_1, sum_1)
    size = p + size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    return value, size


def _mp_james_stein_mse_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_james_stein_mse_case_1(Delta, p, c)
    return case_1


def _mp_james_stein_efficiency_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    sum_2 = mpmath.mpf(4) + c
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs(mpmath.inf), Delta_squared)
    term_2 = c * (sum_2 - term_1)
    size_2 = c * (sum_2 + term_1) * (moment_1 + size_1 * mpmath.eps) + abs(term_2) * size_1
    sum_3 = p + _mp_over(term_2 * moment_1, sum_1)
    size_3 = p + size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    value = _mp_over(p, sum_3)
    abs_1 = abs(sum_3)
    size = (p + _mp_damped(abs(value), size_3)) * _mp_over(mpmath.mpf(1.0), abs_1)
    return (value, (mpmath.nan if (size_3 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size))


def _mp_james_stein_efficiency_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_james_stein_efficiency_case_1(Delta, p, c)
    return case_1


def _mp_james_stein_estimator_value(norm_Z, c):
    size_1 = (mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) *
        (mpmath.eps * mpmath.mpf(16.0))) else c)
    ratio_1 = _mp_over(c, norm_Z * norm_Z)
    value = mpmath.mpf(1) - ratio_1
    size = mpmath.mpf(1) + ratio_1
    return (value, size) if (size_1 > mpmath.mpf(0)) else mpmath.nan


def _mp_positive_part_bias_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    holds_1 = c - mpmath.mpf(2) - p - Delta_squared > mpmath.mpf(0)
    sum_1 = mpmath.mpf(2) + p
    ratio_1 = _mp_over(c, sum_1)
    tail_1 = _mp_ncf_tail(ratio_1, sum_1, mpmath.inf, Delta_squared, holds_1)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_error(tail_1, ratio_1, sum_1, mpmath.inf, Delta_squared, ratio_1, sum_1,
        abs_1, Delta_squared)
    sum_2 = sum_1 + Delta_squared
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    piece_1 = (-mpmath.mpf(1)) if holds_1 else mpmath.mpf(0)
    value = piece_1 - ((-tail_1) if holds_1 else tail_1) - _mp_over(c * moment_1, sum_2)
    size = abs(piece_1) + size_1 + c * size_2 * _mp_over(mpmath.mpf(1.0), sum_2)
    return value, size


def _mp_positive_part_bias_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_positive_part_bias_case_1(Delta, p, c)
    return case_1


def _mp_positive_part_variance_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    holds_1 = c - mpmath.mpf(2) - p - Delta_squared > mpmath.mpf(0)
    sum_1 = mpmath.mpf(2) + p
    ratio_1 = _mp_over(c, sum_1)
    tail_1 = _mp_ncf_tail(ratio_1, sum_1, mpmath.inf, Delta_squared, holds_1)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_error(tail_1, ratio_1, sum_1, mpmath.inf, Delta_squared, ratio_1, sum_1,
        abs_1, Delta_squared)
    piece_1 = (-tail_1) if holds_1 else tail_1
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    size_3 = moment_1 + size_2 * mpmath.eps
    abs_2 = abs(piece_1)
    holds_2 = c - mpmath.mpf(4) - p - Delta_squared > mpmath.mpf(0)
    piece_2 = mpmath.mpf(1) if holds_2 else (mpmath.mpf(1) if holds_1 else mpmath.mpf(0))
    size_4 = _mp_damped(size_1, size_3) + _mp_damped(abs_2, size_2) + _mp_damped(size_2, piece_2)
    holds_3 = abs(Delta) > mpmath.mpf(1000000000000000000000000000000)
    sum_2 = mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)
    sum_3 = sum_1 + Delta_squared
    piece_3 = (-_mp_over(c, sum_2)) if holds_3 else (-_mp_over(c * Delta_squared, sum_3))
    abs_3 = abs(piece_3)
    sum_4 = piece_2 + piece_1
    size_5 = piece_2 + size_1
    size_6 = abs(sum_4) + size_5 * mpmath.eps
    term_1 = mpmath.mpf(2) * c
    piece_4 = _mp_over(term_1, sum_2) if holds_3 else _mp_over(term_1 * Delta_squared, sum_3)
    c_squared = c * c
    sum_5 = (mpmath.mpf(1) + _mp_over(mpmath.mpf(2) * sum_1 +
        _mp_over(sum_1 * sum_1, Delta_squared), Delta_squared))
    piece_5 = (_mp_damped(-_mp_over(c_squared, sum_5), _mp_over(mpmath.mpf(1), Delta_squared)) if
        holds_3 else (-_mp_over(Delta_squared * c_squared, sum_3 * sum_3)))
    size_7 = _mp_damped(size_2, size_3)
    sum_6 = p + Delta_squared
    c_over_p = _mp_over(c, p)
    moment_2 = _mp_ncf_scaled_moment(c_over_p, mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_8 = _mp_ncf_scaled_moment_error(moment_2, c_over_p, mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, c_over_p, mpmath.mpf(1), p, abs_1, Delta_squared)
    holds_4 = c - p - Delta_squared > mpmath.mpf(0)
    piece_6 = (mpmath.mpf(0) if holds_2 else (Delta_squared if holds_1 else
        (p if holds_4 else (-(term_1 - p)))))
    size_9 = (mpmath.mpf(0) if holds_2 else (Delta_squared if holds_1 else
        (p if holds_4 else (term_1 + p))))
    size_10 = _mp_damped(size_1, size_6) + _mp_damped(abs_2, size_5) + _mp_damped(size_1, piece_2)
    term_2 = _mp_damped(_mp_damped(piece_1, sum_4) + _mp_damped(piece_1, piece_2), Delta_squared)
    tail_2 = _mp_ncf_tail(c_over_p, p, mpmath.inf, Delta_squared, holds_4)
    size_11 = _mp_ncf_error(tail_2, c_over_p, p, mpmath.inf, Delta_squared, c_over_p, p, abs_1,
        Delta_squared)
    sum_7 = mpmath.mpf(4) + p
    ratio_2 = _mp_over(c, sum_7)
    tail_3 = _mp_ncf_tail(ratio_2, sum_7, mpmath.inf, Delta_squared, holds_2)
    size_12 = _mp_ncf_error(tail_3, ratio_2, sum_7, mpmath.inf, Delta_squared, ratio_2, sum_7,
        abs_1, Delta_squared)
    term_3 = mpmath.mpf(2) * Delta_squared
    sum_8 = piece_6 + piece_4 * moment_1 + _mp_over(c_squared * moment_2, sum_6)
    size_13 = size_9 + piece_4 * size_2 + c_squared * size_8 * _mp_over(mpmath.mpf(1.0), sum_6)
    sum_9 = sum_8 + (_mp_damped(piece_1, moment_1) + _mp_damped(moment_1, piece_2)) * piece_3
    size_14 = (size_13 + size_4 * abs_3 + abs_3 * (_mp_damped(size_2, size_6) +
        _mp_damped(moment_1, size_5)))
    sum_10 = (sum_9 + piece_3 * _mp_damped(moment_1, sum_4) +
        piece_5 * _mp_damped(moment_1, moment_1))
    size_15 = size_14 + abs(piece_5) * (size_7 + size_7) + _mp_damped(size_11, term_1)
    sum_11 = (sum_10 + _mp_damped(((-tail_2) if holds_4 else tail_2), term_1) +
        _mp_damped(piece_1, term_3 - p))
    size_16 = size_15 + _mp_damped(size_1, term_3 + p) + _mp_damped(size_12, Delta_squared)
    value = sum_11 - _mp_damped(((-tail_3) if holds_2 else tail_3), Delta_squared) - term_2
    size = size_16 + _mp_damped(size_10, Delta_squared)
    return value, size


def _mp_positive_part_variance_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_positive_part_variance_case_1(Delta, p, c)
    return case_1


def _mp_positive_part_mse_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    term_1 = mpmath.mpf(2) * c
    piece_1 = (_mp_over(term_1, mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        _mp_over(term_1 * Delta_squared, sum_1 + Delta_squared))
    ratio_1 = _mp_over(c, sum_1)
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    c_squared = c * c
    sum_2 = p + Delta_squared
    c_over_p = _mp_over(c, p)
    moment_2 = _mp_ncf_scaled_moment(c_over_p, mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_2, c_over_p, mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, c_over_p, mpmath.mpf(1), p, abs_1, Delta_squared)
    holds_1 = c - mpmath.mpf(4) - p - Delta_squared > mpmath.mpf(0)
    holds_2 = c - mpmath.mpf(2) - p - Delta_squared > mpmath.mpf(0)
    term_2 = mpmath.mpf(2) * Delta_squared
    holds_3 = c - p - Delta_squared > mpmath.mpf(0)
    piece_2 = (Delta_squared if holds_1 else (term_2 if holds_2 else
        (p if holds_3 else (-(term_1 - p)))))
    size_3 = Delta_squared if holds_1 else (term_2 if holds_2 else (p if holds_3 else (term_1 + p)))
    tail_1 = _mp_ncf_tail(c_over_p, p, mpmath.inf, Delta_squared, holds_3)
    size_4 = _mp_ncf_error(tail_1, c_over_p, p, mpmath.inf, Delta_squared, c_over_p, p, abs_1,
        Delta_squared)
    sum_3 = mpmath.mpf(4) + p
    ratio_2 = _mp_over(c, sum_3)
    tail_2 = _mp_ncf_tail(ratio_2, sum_3, mpmath.inf, Delta_squared, holds_1)
    size_5 = _mp_ncf_error(tail_2, ratio_2, sum_3, mpmath.inf, Delta_squared, ratio_2, sum_3,
        abs_1, Delta_squared)
    tail_3 = _mp_ncf_tail(ratio_1, sum_1, mpmath.inf, Delta_squared, holds_2)
    size_6 = _mp_ncf_error(tail_3, ratio_1, sum_1, mpmath.inf, Delta_squared, ratio_1, sum_1,
        abs_1, Delta_squared)
    sum_4 = piece_2 + piece_1 * moment_1 + _mp_over(c_squared * moment_2, sum_2)
    size_7 = size_3 + piece_1 * size_1 + c_squared * size_2 * _mp_over(mpmath.mpf(1.0), sum_2)
    sum_5 = (sum_4 + _mp_damped(((-tail_1) if holds_3 else tail_1), term_1) +
        _mp_damped(((-tail_3) if holds_2 else tail_3), term_2 - p))
    value = sum_5 - _mp_damped(((-tail_2) if holds_1 else tail_2), Delta_squared)
    size = (size_7 + _mp_damped(size_4, term_1) + _mp_damped(size_6, term_2 + p) +
        _mp_damped(size_5, Delta_squared))
    return value, size


def _mp_positive_part_mse_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_positive_part_mse_case_1(Delta, p, c)
    return case_1


def _mp_positive_part_efficiency_case_1(Delta, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    term_1 = mpmath.mpf(2) * c
    piece_1 = (_mp_over(term_1, mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        _mp_over(term_1 * Delta_squared, sum_1 + Delta_squared))
    ratio_1 = _mp_over(c, sum_1)
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    c_squared = c * c
    sum_2 = p + Delta_squared
    c_over_p = _mp_over(c, p)
    moment_2 = _mp_ncf_scaled_moment(c_over_p, mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_2, c_over_p, mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, c_over_p, mpmath.mpf(1), p, abs_1, Delta_squared)
    holds_1 = c - mpmath.mpf(4) - p - Delta_squared > mpmath.mpf(0)
    holds_2 = c - mpmath.mpf(2) - p - Delta_squared > mpmath.mpf(0)
    term_2 = mpmath.mpf(2) * Delta_squared
    holds_3 = c - p - Delta_squared > mpmath.mpf(0)
    piece_2 = (Delta_squared if holds_1 else (term_2 if holds_2 else
        (p if holds_3 else (-(term_1 - p)))))
    size_3 = Delta_squared if holds_1 else (term_2 if holds_2 else (p if holds_3 else (term_1 + p)))
    tail_1 = _mp_ncf_tail(c_over_p, p, mpmath.inf, Delta_squared, holds_3)
    size_4 = _mp_ncf_error(tail_1, c_over_p, p, mpmath.inf, Delta_squared, c_over_p, p, abs_1,
        Delta_squared)
    sum_3 = mpmath.mpf(4) + p
    ratio_2 = _mp_over(c, sum_3)
    tail_2 = _mp_ncf_tail(ratio_2, sum_3, mpmath.inf, Delta_squared, holds_1)
    size_5 = _mp_ncf_error(tail_2, ratio_2, sum_3, mpmath.inf, Delta_squared, ratio_2, sum_3,
        abs_1, Delta_squared)
    tail_3 = _mp_ncf_tail(ratio_1, sum_1, mpmath.inf, Delta_squared, holds_2)
    size_6 = _mp_ncf_error(tail_3, ratio_1, sum_1, mpmath.inf, Delta_squared, ratio_1, sum_1,
        abs_1, Delta_squared)
    sum_4 = piece_2 + piece_1 * moment_1 + _mp_over(c_squared * moment_2, sum_2)
    size_7 = size_3 + piece_1 * size_1 + c_squared * size_2 * _mp_over(mpmath.mpf(1.0), sum_2)
    sum_5 = (sum_4 + _mp_damped(((-tail_1) if holds_3 else tail_1), term_1) +
        _mp_damped(((-tail_3) if holds_2 else tail_3), term_2 - p))
    sum_6 = sum_5 - _mp_damped(((-tail_2) if holds_1 else tail_2), Delta_squared)
    size_8 = (size_7 + _mp_damped(size_4, term_1) + _mp_damped(size_6, term_2 + p) +
        _mp_damped(size_5, Delta_squared))
    value = _mp_over(p, sum_6)
    abs_2 = abs(sum_6)
    size = (p + _mp_damped(abs(value), size_8)) * _mp_over(mpmath.mpf(1.0), abs_2)
    return (value, (mpmath.nan if (size_8 * (mpmath.eps * mpmath.mpf(16.0)) > abs_2 +
        mpmath.mpf(1e-100)) else size))


def _mp_positive_part_efficiency_value(Delta, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    case_1 = mpmath.nan
    if holds_3:
        case_1 = _mp_positive_part_efficiency_case_1(Delta, p, c)
    return case_1


def _mp_positive_part_estimator_value(norm_Z, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((norm_Z == norm_Z) and (c == c) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    ratio_1 = _mp_over(c, norm_Z * norm_Z)
    sum_1 = mpmath.mpf(1) - ratio_1
    size_2 = mpmath.mpf(1) + ratio_1
    value = mpmath.mpf(0) if mpmath.mpf(0) > sum_1 else sum_1
    size_3 = mpmath.mpf(0) + size_2
    size = (size_3 if (abs(mpmath.mpf(0) - sum_1) < size_3 * size_1) else
        (mpmath.mpf(0) if (value == mpmath.mpf(0)) else size_2))
    return (value, size) if holds_1 else mpmath.nan


def _mp_james_stein_s_bias_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    sum_2 = sum_1 + Delta_squared
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), sum_1, abs(mpmath.inf), Delta_squared)
    c_times_nu = c * nu
    size = c_times_nu * size_1 * _mp_over(mpmath.mpf(1.0), sum_2)
    value = -_mp_over(c_times_nu * moment_1, sum_2)
    return value, size


def _mp_james_stein_s_bias_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_james_stein_s_bias_case_1(Delta, nu, p, c)
    return case_1


def _mp_james_stein_s_variance_case_1(Delta, nu, p, c):
    c_squared = c * c
    nu_squared = nu * nu
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    sum_2 = (mpmath.mpf(1) + _mp_over(mpmath.mpf(2) * sum_1 +
        _mp_over(sum_1 * sum_1, Delta_squared), Delta_squared))
    sum_3 = sum_1 + Delta_squared
    piece_1 = (_mp_damped(-_mp_over(c_squared * nu_squared, sum_2),
        _mp_over(mpmath.mpf(1), Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        (-_mp_over(Delta_squared * c_squared * nu_squared, sum_3 * sum_3)))
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf, Delta_squared)
    abs_1 = abs(mpmath.inf)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), sum_1, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), sum_1, abs_1, Delta_squared)
    size_2 = _mp_damped(size_1, moment_1 + size_1 * mpmath.eps)
    sum_4 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    c_times_nu = c * nu
    sum_5 = mpmath.mpf(4) + mpmath.mpf(2) * c + c_times_nu
    moment_2 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_3 = _mp_ncf_scaled_moment_error(moment_2, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs_1, Delta_squared)
    term_2 = c_times_nu * (sum_5 - term_1)
    size_4 = c_times_nu * (sum_5 + term_1) * (moment_2 + size_3 * mpmath.eps) + abs(term_2) * size_3
    value = p + _mp_over(term_2 * moment_2, sum_4) + piece_1 * _mp_damped(moment_1, moment_1)
    size = p + size_4 * _mp_over(mpmath.mpf(1.0), sum_4) + abs(piece_1) * (size_2 + size_2)
    return value, size


def _mp_james_stein_s_variance_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_james_stein_s_variance_case_1(Delta, nu, p, c)
    return case_1


def _mp_james_stein_s_mse_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    c_times_nu = c * nu
    sum_2 = mpmath.mpf(4) + mpmath.mpf(2) * c + c_times_nu
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs(mpmath.inf), Delta_squared)
    term_2 = c_times_nu * (sum_2 - term_1)
    size_2 = c_times_nu * (sum_2 + term_1) * (moment_1 + size_1 * mpmath.eps) + abs(term_2) * size_1
    value = p + _mp_over(term_2 * moment_1, sum_1)
    size = p + size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    return value, size


def _mp_james_stein_s_mse_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_james_stein_s_mse_case_1(Delta, nu, p, c)
    return case_1


def _mp_james_stein_s_efficiency_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = p + Delta_squared
    term_1 = mpmath.mpf(2) * p
    c_times_nu = c * nu
    sum_2 = mpmath.mpf(4) + mpmath.mpf(2) * c + c_times_nu
    moment_1 = _mp_ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, mpmath.mpf(0), mpmath.mpf(1), p, mpmath.inf,
        Delta_squared, mpmath.mpf(0), mpmath.mpf(1), p, abs(mpmath.inf), Delta_squared)
    term_2 = c_times_nu * (sum_2 - term_1)
    size_2 = c_times_nu * (sum_2 + term_1) * (moment_1 + size_1 * mpmath.eps) + abs(term_2) * size_1
    sum_3 = p + _mp_over(term_2 * moment_1, sum_1)
    size_3 = p + size_2 * _mp_over(mpmath.mpf(1.0), sum_1)
    value = _mp_over(p, sum_3)
    abs_1 = abs(sum_3)
    size = (p + _mp_damped(abs(value), size_3)) * _mp_over(mpmath.mpf(1.0), abs_1)
    return (value, (mpmath.nan if (size_3 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size))


def _mp_james_stein_s_efficiency_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(3) if (abs(p - mpmath.mpf(3)) < (p + mpmath.mpf(3)) *
        size_1) else p) >= mpmath.mpf(3)))
    holds_3 = (holds_2 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_james_stein_s_efficiency_case_1(Delta, nu, p, c)
    return case_1


def _mp_james_stein_s_estimator_value(s, norm_Z, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = (((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)) and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu +
        mpmath.mpf(0)) * size_1) else nu) > mpmath.mpf(0)))
    term_1 = _mp_damped(-_mp_over(c * nu, norm_Z * norm_Z), s * s)
    value = mpmath.mpf(1) + term_1
    size = mpmath.mpf(1) + abs(term_1)
    return (value, size) if holds_1 else mpmath.nan


def _mp_positive_part_s_bias_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    c_times_nu = c * nu
    ratio_1 = _mp_over(c_times_nu, sum_1)
    sum_2 = (ratio_1 - mpmath.mpf(2) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(1) - p), sum_1))
    holds_1 = sum_2 > mpmath.mpf(0)
    tail_1 = _mp_ncf_tail(ratio_1, sum_1, nu, Delta_squared, holds_1)
    size_1 = _mp_ncf_error(tail_1, ratio_1, sum_1, nu, Delta_squared, ratio_1, sum_1, nu,
        Delta_squared)
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, nu,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    term_1 = (mpmath.mpf(1) + _mp_over(Delta_squared, sum_1)) * sum_1
    piece_1 = (-mpmath.mpf(1)) if holds_1 else mpmath.mpf(0)
    value = piece_1 - ((-tail_1) if holds_1 else tail_1) - _mp_over(c_times_nu * moment_1, term_1)
    size = abs(piece_1) + size_1 + c_times_nu * size_2 * _mp_over(mpmath.mpf(1.0), term_1)
    return value, size


def _mp_positive_part_s_bias_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_positive_part_s_bias_case_1(Delta, nu, p, c)
    return case_1


def _mp_positive_part_s_variance_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    c_times_nu = c * nu
    ratio_1 = _mp_over(c_times_nu, sum_1)
    sum_2 = (ratio_1 - mpmath.mpf(2) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(1) - p), sum_1))
    holds_1 = sum_2 > mpmath.mpf(0)
    tail_1 = _mp_ncf_tail(ratio_1, sum_1, nu, Delta_squared, holds_1)
    size_1 = _mp_ncf_error(tail_1, ratio_1, sum_1, nu, Delta_squared, ratio_1, sum_1, nu,
        Delta_squared)
    piece_1 = (-tail_1) if holds_1 else tail_1
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, nu,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    size_3 = moment_1 + size_2 * mpmath.eps
    abs_1 = abs(piece_1)
    sum_3 = mpmath.mpf(4) + p
    ratio_2 = _mp_over(c_times_nu, sum_3)
    sum_4 = (ratio_2 - mpmath.mpf(4) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(3) - p), sum_3))
    holds_2 = sum_4 > mpmath.mpf(0)
    piece_2 = mpmath.mpf(1) if holds_2 else (mpmath.mpf(1) if holds_1 else mpmath.mpf(0))
    size_4 = _mp_damped(size_1, size_3) + _mp_damped(abs_1, size_2) + _mp_damped(size_2, piece_2)
    holds_3 = abs(Delta) > mpmath.mpf(1000000000000000000000000000000)
    sum_5 = mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)
    sum_6 = mpmath.mpf(1) + _mp_over(Delta_squared, sum_1)
    term_1 = sum_6 * sum_1
    piece_3 = ((-_mp_over(c_times_nu, sum_5)) if holds_3 else
        (-_mp_over(c_times_nu * Delta_squared, term_1)))
    abs_2 = abs(piece_3)
    sum_7 = piece_2 + piece_1
    size_5 = piece_2 + size_1
    size_6 = abs(sum_7) + size_5 * mpmath.eps
    term_2 = mpmath.mpf(2) * c * nu
    piece_4 = _mp_over(term_2, sum_5) if holds_3 else _mp_over(term_2 * Delta_squared, term_1)
    c_squared = c * c
    nu_squared = nu * nu
    term_3 = sum_1 * sum_1
    ratio_3 = _mp_over(c_squared * nu_squared, mpmath.mpf(1) +
        _mp_over(mpmath.mpf(2) * sum_1 + _mp_over(term_3, Delta_squared), Delta_squared))
    ratio_4 = _mp_over(Delta_squared * c_squared * nu_squared, sum_6 * sum_6 * term_3)
    piece_5 = (_mp_damped(-ratio_3, _mp_over(mpmath.mpf(1), Delta_squared)) if holds_3 else
        (-ratio_4))
    size_7 = _mp_damped(size_2, size_3)
    sum_8 = mpmath.mpf(2) + nu
    ratio_5 = _mp_over(c * sum_8, p)
    moment_2 = _mp_ncf_scaled_moment(ratio_5, mpmath.mpf(1), p, sum_8, Delta_squared)
    size_8 = _mp_ncf_scaled_moment_error(moment_2, ratio_5, mpmath.mpf(1), p, sum_8, Delta_squared,
        ratio_5, mpmath.mpf(1), p, sum_8, Delta_squared)
    term_4 = nu * c_squared * sum_8
    term_5 = p * (mpmath.mpf(1) + _mp_over(Delta_squared, p))
    sum_9 = ratio_5 - p - Delta_squared - _mp_over(c * (mpmath.mpf(1) - p) * sum_8, p)
    holds_4 = sum_9 > mpmath.mpf(0)
    piece_6 = (mpmath.mpf(0) if holds_2 else (Delta_squared if holds_1 else
        (p if holds_4 else (-(term_2 - p)))))
    size_9 = (mpmath.mpf(0) if holds_2 else (Delta_squared if holds_1 else
        (p if holds_4 else (term_2 + p))))
    size_10 = _mp_damped(size_1, size_6) + _mp_damped(abs_1, size_5) + _mp_damped(size_1, piece_2)
    term_6 = _mp_damped(_mp_damped(piece_1, sum_7) + _mp_damped(piece_1, piece_2), Delta_squared)
    tail_2 = _mp_ncf_tail(ratio_5, p, sum_8, Delta_squared, holds_4)
    size_11 = _mp_ncf_error(tail_2, ratio_5, p, sum_8, Delta_squared, ratio_5, p, sum_8,
        Delta_squared)
    tail_3 = _mp_ncf_tail(ratio_2, sum_3, nu, Delta_squared, holds_2)
    size_12 = _mp_ncf_error(tail_3, ratio_2, sum_3, nu, Delta_squared, ratio_2, sum_3, nu,
        Delta_squared)
    term_7 = mpmath.mpf(2) * Delta_squared
    size_13 = size_9 + piece_4 * size_2 + term_4 * size_8 * _mp_over(mpmath.mpf(1.0), term_5)
    sum_10 = (piece_6 + piece_4 * moment_1 + _mp_over(term_4 * moment_2, term_5) +
        (_mp_damped(piece_1, moment_1) + _mp_damped(moment_1, piece_2)) * piece_3)
    size_14 = (size_13 + size_4 * abs_2 + abs_2 * (_mp_damped(size_2, size_6) +
        _mp_damped(moment_1, size_5)))
    sum_11 = (sum_10 + piece_3 * _mp_damped(moment_1, sum_7) +
        piece_5 * _mp_damped(moment_1, moment_1))
    size_15 = size_14 + abs(piece_5) * (size_7 + size_7) + _mp_damped(size_11, term_2)
    sum_12 = (sum_11 + _mp_damped(((-tail_2) if holds_4 else tail_2), term_2) +
        _mp_damped(piece_1, term_7 - p))
    size_16 = size_15 + _mp_damped(size_1, term_7 + p) + _mp_damped(size_12, Delta_squared)
    value = sum_12 - _mp_damped(((-tail_3) if holds_2 else tail_3), Delta_squared) - term_6
    size = size_16 + _mp_damped(size_10, Delta_squared)
    return value, size


def _mp_positive_part_s_variance_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_positive_part_s_variance_case_1(Delta, nu, p, c)
    return case_1


def _mp_positive_part_s_mse_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    term_1 = mpmath.mpf(2) * c * nu
    piece_1 = (_mp_over(term_1, mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        _mp_over(term_1 * Delta_squared, (mpmath.mpf(1) + _mp_over(Delta_squared, sum_1)) * sum_1))
    c_times_nu = c * nu
    ratio_1 = _mp_over(c_times_nu, sum_1)
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, nu,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    sum_2 = mpmath.mpf(2) + nu
    ratio_2 = _mp_over(c * sum_2, p)
    moment_2 = _mp_ncf_scaled_moment(ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_2, ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared,
        ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared)
    term_2 = nu * (c * c) * sum_2
    term_3 = p * (mpmath.mpf(1) + _mp_over(Delta_squared, p))
    sum_3 = mpmath.mpf(4) + p
    ratio_3 = _mp_over(c_times_nu, sum_3)
    sum_4 = (ratio_3 - mpmath.mpf(4) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(3) - p), sum_3))
    holds_1 = sum_4 > mpmath.mpf(0)
    sum_5 = (ratio_1 - mpmath.mpf(2) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(1) - p), sum_1))
    holds_2 = sum_5 > mpmath.mpf(0)
    term_4 = mpmath.mpf(2) * Delta_squared
    sum_6 = ratio_2 - p - Delta_squared - _mp_over(c * (mpmath.mpf(1) - p) * sum_2, p)
    holds_3 = sum_6 > mpmath.mpf(0)
    piece_2 = (Delta_squared if holds_1 else (term_4 if holds_2 else
        (p if holds_3 else (-(term_1 - p)))))
    size_3 = Delta_squared if holds_1 else (term_4 if holds_2 else (p if holds_3 else (term_1 + p)))
    tail_1 = _mp_ncf_tail(ratio_2, p, sum_2, Delta_squared, holds_3)
    size_4 = _mp_ncf_error(tail_1, ratio_2, p, sum_2, Delta_squared, ratio_2, p, sum_2,
        Delta_squared)
    tail_2 = _mp_ncf_tail(ratio_3, sum_3, nu, Delta_squared, holds_1)
    size_5 = _mp_ncf_error(tail_2, ratio_3, sum_3, nu, Delta_squared, ratio_3, sum_3, nu,
        Delta_squared)
    tail_3 = _mp_ncf_tail(ratio_1, sum_1, nu, Delta_squared, holds_2)
    size_6 = _mp_ncf_error(tail_3, ratio_1, sum_1, nu, Delta_squared, ratio_1, sum_1, nu,
        Delta_squared)
    size_7 = size_3 + piece_1 * size_1 + term_2 * size_2 * _mp_over(mpmath.mpf(1.0), term_3)
    sum_7 = (piece_2 + piece_1 * moment_1 + _mp_over(term_2 * moment_2, term_3) +
        _mp_damped(((-tail_1) if holds_3 else tail_1), term_1))
    value = (sum_7 + _mp_damped(((-tail_3) if holds_2 else tail_3), term_4 - p) -
        _mp_damped(((-tail_2) if holds_1 else tail_2), Delta_squared))
    size = (size_7 + _mp_damped(size_4, term_1) + _mp_damped(size_6, term_4 + p) +
        _mp_damped(size_5, Delta_squared))
    return value, size


def _mp_positive_part_s_mse_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_positive_part_s_mse_case_1(Delta, nu, p, c)
    return case_1


def _mp_positive_part_s_efficiency_case_1(Delta, nu, p, c):
    Delta_squared = Delta * Delta
    sum_1 = mpmath.mpf(2) + p
    term_1 = mpmath.mpf(2) * c * nu
    piece_1 = (_mp_over(term_1, mpmath.mpf(1) + _mp_over(sum_1, Delta_squared)) if
        (abs(Delta) > mpmath.mpf(1000000000000000000000000000000)) else
        _mp_over(term_1 * Delta_squared, (mpmath.mpf(1) + _mp_over(Delta_squared, sum_1)) * sum_1))
    c_times_nu = c * nu
    ratio_1 = _mp_over(c_times_nu, sum_1)
    moment_1 = _mp_ncf_scaled_moment(ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    size_1 = _mp_ncf_scaled_moment_error(moment_1, ratio_1, mpmath.mpf(1), sum_1, nu,
        Delta_squared, ratio_1, mpmath.mpf(1), sum_1, nu, Delta_squared)
    sum_2 = mpmath.mpf(2) + nu
    ratio_2 = _mp_over(c * sum_2, p)
    moment_2 = _mp_ncf_scaled_moment(ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared)
    size_2 = _mp_ncf_scaled_moment_error(moment_2, ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared,
        ratio_2, mpmath.mpf(1), p, sum_2, Delta_squared)
    term_2 = nu * (c * c) * sum_2
    term_3 = p * (mpmath.mpf(1) + _mp_over(Delta_squared, p))
    sum_3 = mpmath.mpf(4) + p
    ratio_3 = _mp_over(c_times_nu, sum_3)
    sum_4 = (ratio_3 - mpmath.mpf(4) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(3) - p), sum_3))
    holds_1 = sum_4 > mpmath.mpf(0)
    sum_5 = (ratio_1 - mpmath.mpf(2) - p - Delta_squared -
        _mp_over(c_times_nu * (-mpmath.mpf(1) - p), sum_1))
    holds_2 = sum_5 > mpmath.mpf(0)
    term_4 = mpmath.mpf(2) * Delta_squared
    sum_6 = ratio_2 - p - Delta_squared - _mp_over(c * (mpmath.mpf(1) - p) * sum_2, p)
    holds_3 = sum_6 > mpmath.mpf(0)
    piece_2 = (Delta_squared if holds_1 else (term_4 if holds_2 else
        (p if holds_3 else (-(term_1 - p)))))
    size_3 = Delta_squared if holds_1 else (term_4 if holds_2 else (p if holds_3 else (term_1 + p)))
    tail_1 = _mp_ncf_tail(ratio_2, p, sum_2, Delta_squared, holds_3)
    size_4 = _mp_ncf_error(tail_1, ratio_2, p, sum_2, Delta_squared, ratio_2, p, sum_2,
        Delta_squared)
    tail_2 = _mp_ncf_tail(ratio_3, sum_3, nu, Delta_squared, holds_1)
    size_5 = _mp_ncf_error(tail_2, ratio_3, sum_3, nu, Delta_squared, ratio_3, sum_3, nu,
        Delta_squared)
    tail_3 = _mp_ncf_tail(ratio_1, sum_1, nu, Delta_squared, holds_2)
    size_6 = _mp_ncf_error(tail_3, ratio_1, sum_1, nu, Delta_squared, ratio_1, sum_1, nu,
        Delta_squared)
    size_7 = size_3 + piece_1 * size_1 + term_2 * size_2 * _mp_over(mpmath.mpf(1.0), term_3)
    sum_7 = (piece_2 + piece_1 * moment_1 + _mp_over(term_2 * moment_2, term_3) +
        _mp_damped(((-tail_1) if holds_3 else tail_1), term_1))
    sum_8 = (sum_7 + _mp_damped(((-tail_3) if holds_2 else tail_3), term_4 - p) -
        _mp_damped(((-tail_2) if holds_1 else tail_2), Delta_squared))
    size_8 = (size_7 + _mp_damped(size_4, term_1) + _mp_damped(size_6, term_4 + p) +
        _mp_damped(size_5, Delta_squared))
    value = _mp_over(p, sum_8)
    abs_1 = abs(sum_8)
    size = (p + _mp_damped(abs(value), size_8)) * _mp_over(mpmath.mpf(1.0), abs_1)
    return (value, (mpmath.nan if (size_8 * (mpmath.eps * mpmath.mpf(16.0)) > abs_1 +
        mpmath.mpf(1e-100)) else size))


def _mp_positive_part_s_efficiency_value(Delta, nu, p, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((p == mpmath.floor(p + p * size_1)) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(Delta - mpmath.mpf(0)) < (Delta +
        mpmath.mpf(0)) * size_1) else Delta) >= mpmath.mpf(0)))
    holds_3 = (holds_2 and ((mpmath.mpf(1) if (abs(p - mpmath.mpf(1)) < (p + mpmath.mpf(1)) *
        size_1) else p) >= mpmath.mpf(1)))
    holds_4 = (holds_3 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    case_1 = mpmath.nan
    if holds_4:
        case_1 = _mp_positive_part_s_efficiency_case_1(Delta, nu, p, c)
    return case_1


def _mp_positive_part_s_estimator_value(s, norm_Z, nu, c):
    size_1 = mpmath.eps * mpmath.mpf(16.0)
    holds_1 = ((s == s) and (norm_Z == norm_Z) and (nu == nu) and (c == c) and
        ((mpmath.mpf(0) if (abs(c - mpmath.mpf(0)) < (c + mpmath.mpf(0)) * size_1) else
        c) > mpmath.mpf(0)))
    holds_2 = (holds_1 and ((mpmath.mpf(0) if (abs(nu - mpmath.mpf(0)) < (nu + mpmath.mpf(0)) *
        size_1) else nu) > mpmath.mpf(0)))
    term_1 = _mp_damped(-_mp_over(c * nu, norm_Z * norm_Z), s * s)
    sum_1 = mpmath.mpf(1) + term_1
    size_2 = mpmath.mpf(1) + abs(term_1)
    value = mpmath.mpf(0) if mpmath.mpf(0) > sum_1 else sum_1
    size_3 = mpmath.mpf(0) + size_2
    size = (size_3 if (abs(mpmath.mpf(0) - sum_1) < size_3 * size_1) else
        (mpmath.mpf(0) if (value == mpmath.mpf(0)) else size_2))
    return (value, size) if holds_2 else mpmath.nan


def _mp_mills_ratio_error(f, x, dx):
    return _mp_damped(f, mpmath.mpf(1) + f * dx)


def _mp_node_place(t):
    growth = mpmath.exp(t)
    return mpmath.exp(mpmath.mpf(0.7853981633974483) * (growth - _mp_over(mpmath.mpf(1), growth)))


def _mp_node_speed(t):
    growth = mpmath.exp(t)
    return mpmath.mpf(0.7853981633974483) * (growth + _mp_over(mpmath.mpf(1), growth))


def _mp_node_of_garrote_bias_integrand_2_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_bias_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_bias_integrand_2_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_bias_integrand_2_size(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_bias_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_bias_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_bias_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_bias_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_bias_integrand_2(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_bias_integrand_3_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_bias_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_bias_integrand_3_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_bias_integrand_3_size(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_bias_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_bias_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_bias_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_bias_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_bias_integrand_3(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_variance_integrand_2_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_variance_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_variance_integrand_2_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_variance_integrand_2_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_variance_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_variance_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_variance_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_variance_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_variance_integrand_2(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_variance_integrand_3_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_variance_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_variance_integrand_3_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_variance_integrand_3_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_variance_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_variance_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_variance_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_variance_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_variance_integrand_3(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_variance_integrand_4_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_variance_integrand_4_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_variance_integrand_4_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_variance_integrand_4_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_variance_integrand_4_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_variance_integrand_4_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_variance_integrand_4_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_variance_integrand_4(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_variance_integrand_4(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_variance_integrand_5_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_variance_integrand_5_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_variance_integrand_5_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_variance_integrand_5_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_variance_integrand_5_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_variance_integrand_5_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_variance_integrand_5_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_variance_integrand_5(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_variance_integrand_5(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_mse_integrand_2_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_mse_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_mse_integrand_2_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_mse_integrand_2_size(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_mse_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_mse_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_mse_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_node_of_garrote_mse_integrand_3_size(k, first, step, absolute, start, stop, beyond, width,
    to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_mse_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_mse_integrand_3_size(step, shift, reach, absolute, start, stop, beyond,
    width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_mse_integrand_3_size(k, first, step, absolute, start, stop,
            beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_mse_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_mse_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_mse_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_mse_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_mse_integrand_2(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_end_size_of_garrote_mse_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_mse_integrand_3(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_efficiency_integrand_2_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_efficiency_integrand_2_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_efficiency_integrand_2_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_efficiency_integrand_2_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_efficiency_integrand_2_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_efficiency_integrand_2_size(mpmath.mpf(0.375),
            mpmath.mpf(0.5), mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_efficiency_integrand_2_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_efficiency_integrand_2(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_efficiency_integrand_2(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_node_of_garrote_efficiency_integrand_3_size(k, first, step, absolute, start, stop, beyond,
    width, to_high, p1):
    # One term. The map is tanh-sinh on a finite range, and its limit, exp-sinh, on an infinite one.
    t = first + k * step
    w = _mp_node_place(t)
    span = stop - start
    stretched = (abs(width) * mpmath.sign(span)) * w
    share = _mp_over(mpmath.mpf(1), mpmath.mpf(1) + _mp_over(stretched, span))
    gone = stretched * share
    left = span * share
    x = (start + gone) if (share > mpmath.mpf(0.5)) else (stop - left)
    from_low = (beyond + gone) if to_high else (-left)
    up_to_high = left if to_high else (beyond - gone)
    term = (_mp_garrote_efficiency_integrand_3_size(x, from_low, up_to_high, p1) *
        (gone * share * _mp_node_speed(t)))
    overflowed = ((absolute or (w > mpmath.mpf(1e+30)) or (w < mpmath.mpf(1e-30))) and
        (not (abs(term) < mpmath.inf)))
    return mpmath.mpf(0.0) if overflowed else (abs(term) if absolute else term)


def _mp_rule_of_garrote_efficiency_integrand_3_size(step, shift, reach, absolute, start, stop,
    beyond, width, to_high, p1):
    # The trapezoid rule over -reach < t < reach, with its nodes moved on by `shift` steps.
    first = shift * step - reach
    width = width if width < abs(stop - start) else abs(stop - start)
    total = 0.0
    for k in range(int(_mp_over(mpmath.mpf(2) * reach, step))):
        total += _mp_node_of_garrote_efficiency_integrand_3_size(k, first, step, absolute, start,
            stop, beyond, width, to_high, p1)
    return step * total


def _mp_rough_integral_of_garrote_efficiency_integrand_3_size(low, high, centre, scale, p1):
    # The integral of the absolute value, to a digit or so. It keeps 1e-8 away from the ends.
    middle = ((centre if centre > (low if low < high else high) else
        (low if low < high else high)) if (centre if centre > (low if low < high else high) else
        (low if low < high else high)) < (low if low > high else high) else
        (low if low > high else high))
    width = _mp_over(scale, mpmath.mpf(1) + _mp_over(abs(middle - centre), scale))
    before = mpmath.mpf(0.0)
    after = mpmath.mpf(0.0)
    if middle != low:
        before = _mp_rule_of_garrote_efficiency_integrand_3_size(mpmath.mpf(0.375),
            mpmath.mpf(0.5), mpmath.mpf(3.375), True, middle, low, high - middle, width, False, p1)
    if middle != high:
        after = _mp_rule_of_garrote_efficiency_integrand_3_size(mpmath.mpf(0.375), mpmath.mpf(0.5),
            mpmath.mpf(3.375), True, middle, high, middle - low, width, True, p1)
    return after + before


def _mp_end_size_of_garrote_efficiency_integrand_3(x, dx, low, high, p1):
    # How far an error dx in the end x moves the integral. A singular end is only known by its distance.
    size = abs(_mp_garrote_efficiency_integrand_3(x, x - low, high - x, p1)) * dx
    return size if (size < mpmath.inf) else mpmath.mpf(0.0)


def _mp_law_error(f, first, second, drifts):
    # For a tail or a density of a ratio of two variables, each as narrow as a chi-square with such a df.
    depth = ((mpmath.mpf(1) + abs(_mp_real(mpmath.log, abs(f)))) if (f != mpmath.mpf(0)) else
        mpmath.mpf(0.0))
    sharpness = _mp_over(mpmath.mpf(1), _mp_over(mpmath.mpf(1),
        (first if first < mpmath.mpf(1e+30) else mpmath.mpf(1e+30))) +
        _mp_over(mpmath.mpf(1), second))
    return (abs(f) * (mpmath.mpf(16) + _mp_real(mpmath.sqrt,
        (first if first < mpmath.mpf(1300.0) else mpmath.mpf(1300.0))) +
        (depth + _mp_real(mpmath.sqrt, depth * sharpness)) * (mpmath.mpf(1) + drifts)))


def _mp_drift(x, dx):
    # The relative error of an argument.
    return (_mp_over(dx, abs(x)) if ((dx > mpmath.mpf(0)) and (abs(x) < mpmath.inf)) else
        mpmath.mpf(0.0))


def _mp_ncf_error(f, x, df1, df2, nc, dx, d1, d2, dnc):
    return _mp_law_error(f, df1 + nc, df2, ((_mp_drift(x, dx) if
        _mp_drift(x, dx) > _mp_drift(nc, dnc) else _mp_drift(nc, dnc)) if
        (_mp_drift(x, dx) if _mp_drift(x, dx) > _mp_drift(nc, dnc) else
        _mp_drift(nc, dnc)) > (_mp_drift(df1, d1) if _mp_drift(df1, d1) > _mp_drift(df2, d2) else
        _mp_drift(df2, d2)) else (_mp_drift(df1, d1) if
        _mp_drift(df1, d1) > _mp_drift(df2, d2) else _mp_drift(df2, d2))))


def _mp_nearest_pole(x):
    # The distance to the nearest pole of Gamma.
    return x if (x > mpmath.mpf(0)) else abs(x - mpmath.floor(x + mpmath.mpf(0.5)))


def _mp_log_gamma_slope(x):
    return (_mp_real(mpmath.log, mpmath.mpf(2) + abs(x)) +
        _mp_over(mpmath.mpf(1), _mp_nearest_pole(x)))


def _mp_gamma_ratio_error(f, a, d, da, dd):
    # A move in a changes both Gammas, and so only counts through d.
    near = (_mp_nearest_pole(a) if _mp_nearest_pole(a) < _mp_nearest_pole(a + d) else
        _mp_nearest_pole(a + d))
    return (abs(f) * (mpmath.mpf(16) + _mp_over((mpmath.mpf(1) + abs(d)) * (da + abs(a)), near) +
        _mp_log_gamma_slope(a + d) * (dd + abs(d))))


def _mp_nct_error(f, x, df, nc, dx, ddf, dnc):
    return _mp_law_error(f, mpmath.mpf(1) + nc * nc, df,
        ((_mp_drift(x, dx) if _mp_drift(x, dx) > _mp_drift(nc, dnc) else _mp_drift(nc, dnc)) if
        (_mp_drift(x, dx) if _mp_drift(x, dx) > _mp_drift(nc, dnc) else
        _mp_drift(nc, dnc)) > _mp_drift(df, ddf) else _mp_drift(df, ddf)))


def _mp_ncf_scaled_moment_error(f, x, r, df1, df2, nc, dx, dr, d1, d2, dnc):
    # Well inside its range a moment hardly feels the threshold, however narrow the law. A huge nc is cut.
    inside = mpmath.mpf(4) * x * df1 < nc
    size = _mp_ncf_error(f, x, df1, df2, ((nc if nc < mpmath.mpf(1300.0) else
        mpmath.mpf(1300.0)) if inside else nc), dx, d1, d2, mpmath.mpf(0.0))
    cut = (_mp_over((mpmath.mpf(1) + r * r) * (mpmath.mpf(10) + df1),
        mpmath.mpf(1e+28) * mpmath.mpf(1e-15)) if ((nc > mpmath.mpf(1e+28)) and
        (nc < mpmath.inf)) else mpmath.mpf(0.0))
    return (size + abs(f) * (abs(r) * _mp_drift(nc, dnc) +
        dr * _mp_real(mpmath.log, mpmath.mpf(2) + df1) + cut))
