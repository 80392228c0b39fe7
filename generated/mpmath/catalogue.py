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

        def __init__(self, function: Function, bits: int) -> None:
            self.function, self.bits = (function, bits)

        def sample(self, x: Fraction, leeway: Fraction, bits: int) -> tuple[Fraction, Ball]:
            for attempt in range(8):
                try:
                    value = self.function(x, bits)
                    if value.accuracy > 4:
                        return (x, value)
                except Imprecise:
                    pass
                x += leeway / (2 << attempt)
                bits = max(2 * bits, self.bits + _ROUGH_BITS)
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
                bits = min(3 * right, self.bits) + _ROUGH_BITS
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

    def root_between(function: Function, low: Fraction, high: Fraction, bits: int, floor: Fraction) -> Fraction:
        search = _Search(function, bits)
        leeway = (high - low) / (1 << bits + 8)
        ends = (search.sample(low, leeway, _ROUGH_BITS), search.sample(high, -leeway, _ROUGH_BITS))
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


def _to_digits(function, *given):
    """The value at mpmath's precision, from ever higher precisions until two agree. Lists give lists."""
    sizes = {len(value) for value in given if getattr(value, "ndim", isinstance(value, list | tuple))}
    if sizes:
        size = max(sizes)
        spread = [
            value if getattr(value, "ndim", isinstance(value, list | tuple)) else [value] * size
            for value in given
        ]
        return [_to_digits(function, *point) for point in zip(*spread, strict=True)]
    bits, last = mpmath.mp.prec, mpmath.nan
    for doubling in range(5):
        with mpmath.workprec((bits + 20) << doubling):
            value = mpmath.mpf(function(*map(mpmath.mpmathify, given)))
        if mpmath.isnan(value) or mpmath.isinf(value):
            return value
        if abs(value - last) <= mpmath.ldexp(abs(value), -bits - 2) and (value or doubling > 1):
            return +value
        before, last = last, value
    if abs(last) <= mpmath.ldexp(abs(before), -4 * bits):  # only rounding errors are left
        return mpmath.mpf(0)
    raise ArithmeticError("the value cannot be found to this precision")


def _real(function, *arguments):
    """NaN where there is no real value, since a branch that is not taken is still worked out."""
    try:
        value = function(*arguments)
    except (ValueError, ZeroDivisionError):
        return mpmath.nan
    return value if isinstance(value, mpmath.mpf) else mpmath.nan


def _over(top, bottom):
    return mpmath.mpf(top) / bottom if bottom else top * mpmath.inf


def _damped(weight, factor):
    return weight * factor if weight else weight


def _integral(function, low, high, centre, scale, reach, *parameters):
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


def _noncentral(kind, *arguments):
    try:
        return getattr(_numeric_distributions, kind)(*arguments, digits=mpmath.mp.dps)
    except _numeric_errors.ArgumentError:
        return mpmath.nan


def _of_f(kind, x, *rest):
    """An F with infinite df2 is a chi-square over its df."""
    *orders, df1, df2, last = rest
    if df2 == mpmath.inf:
        return _noncentral(f"ncx2_{kind}", x * df1, *orders, df1, last)
    return _noncentral(f"ncf_{kind}", x, *rest)


def _ncf_tail(x, df1, df2, nc, upper):
    return mpmath.mpf(upper) if nc == mpmath.inf else _of_f("sf" if upper else "cdf", x, df1, df2, nc)


def _ncf_scaled_moment(x, r, df1, df2, nc):
    if nc == mpmath.inf:
        return 1 if df2 == mpmath.inf else mpmath.rf(df2 / 2, r) / (df2 / 2) ** r
    scale = df1 + nc if df2 == mpmath.inf else 1 + nc / df1
    return scale**r * _of_f("inverse_moment_above", x, r, df1, df2, nc)


def _nct_tail(x, df, nc, upper):
    return (
        mpmath.mpf(upper == (nc > 0))
        if mpmath.isinf(nc)
        else _noncentral("nct_sf" if upper else "nct_cdf", x, df, nc)
    )


def _nct_density(x, df, nc):
    return 0 if mpmath.isinf(nc) else _noncentral("nct_pdf", x, df, nc)


def _lse_bias_value(Delta):
    return mpmath.mpf(0)


def _lse_variance_value(Delta):
    return mpmath.mpf(1)


def _lse_mse_value(Delta):
    return mpmath.mpf(1)


def _lse_efficiency_value(Delta):
    return mpmath.mpf(1)


def _lse_estimator_value(Z):
    return Z


def _restricted_bias_value(Delta):
    return -Delta


def _restricted_variance_value(Delta):
    return mpmath.mpf(0)


def _restricted_mse_value(Delta):
    return Delta * Delta


def _restricted_efficiency_value(Delta):
    return _over(mpmath.mpf(1.0), Delta * Delta)


def _restricted_estimator_value(Z):
    return mpmath.mpf(0)


def _linear_bias_value(Delta, c):
    return (_damped(c - mpmath.mpf(1), Delta) if ((c >= mpmath.mpf(0)) and (c <= mpmath.mpf(1))) else mpmath.nan)


def _linear_variance_value(Delta, c):
    return ((c * c) if ((c >= mpmath.mpf(0)) and (c <= mpmath.mpf(1))) else mpmath.nan)


def _linear_mse_value(Delta, c):
    part_1 = mpmath.mpf(1) - c
    return ((c * c + _damped(part_1 * part_1, Delta * Delta)) if ((c >= mpmath.mpf(0)) and (c <= mpmath.mpf(1))) else mpmath.nan)


def _linear_efficiency_value(Delta, c):
    part_1 = mpmath.mpf(1) - c
    return (_over(mpmath.mpf(1.0), c * c + _damped(part_1 * part_1, Delta * Delta)) if ((c >= mpmath.mpf(0)) and (c <= mpmath.mpf(1))) else mpmath.nan)


def _linear_estimator_value(Z, c):
    return (_damped(c, Z) if ((c >= mpmath.mpf(0)) and (c <= mpmath.mpf(1))) else mpmath.nan)


def _ridge_bias_value(Delta, k):
    return (_damped(-_over(k, mpmath.mpf(1) + k), Delta) if (k > mpmath.mpf(0)) else mpmath.nan)


def _ridge_variance_value(Delta, k):
    part_1 = mpmath.mpf(1) + k
    return (_over(mpmath.mpf(1.0), part_1 * part_1) if (k > mpmath.mpf(0)) else mpmath.nan)


def _ridge_mse_value(Delta, k):
    part_1 = mpmath.mpf(1) + k
    return (_over(mpmath.mpf(1) + _damped(k * k, Delta * Delta), part_1 * part_1) if (k > mpmath.mpf(0)) else mpmath.nan)


def _ridge_efficiency_value(Delta, k):
    part_1 = mpmath.mpf(1) + k
    return (_over(part_1 * part_1, mpmath.mpf(1) + _damped(k * k, Delta * Delta)) if (k > mpmath.mpf(0)) else mpmath.nan)


def _ridge_estimator_value(Z, k):
    return (_over(Z, mpmath.mpf(1) + k) if (k > mpmath.mpf(0)) else mpmath.nan)


def _pretest_bias_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = -Delta
    part_6 = mpmath.npdf(part_1)
    part_7 = mpmath.ncdf(-abs(part_1))
    part_8 = ((mpmath.mpf(0) if part_4 else part_5) if part_2 else mpmath.mpf(0)) + _damped(((-part_7) if part_2 else part_7), part_5)
    part_9 = mpmath.npdf(part_3)
    part_10 = mpmath.ncdf(-abs(part_3))
    part_11 = part_8 + _damped(((-part_10) if part_4 else part_10), Delta) + part_9 - part_6
    return (part_11 if (lam > mpmath.mpf(0)) else mpmath.nan)


def _pretest_variance_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.npdf(part_1)
    part_6 = mpmath.ncdf(-abs(part_1))
    part_7 = ((-part_6) if part_2 else part_6)
    part_8 = Delta * Delta
    part_9 = ((mpmath.mpf(1) if part_4 else mpmath.mpf(0)) if part_2 else mpmath.mpf(1)) + _damped(part_7, part_8 - mpmath.mpf(1))
    part_10 = mpmath.npdf(part_3)
    part_11 = mpmath.ncdf(-abs(part_3))
    part_12 = ((-part_11) if part_4 else part_11)
    part_13 = part_9 + _damped(part_12, mpmath.mpf(1) - part_8) + _damped(part_5, part_1) + _damped(part_10, lam - Delta)
    part_14 = -Delta
    part_15 = _damped(part_7, part_14)
    part_16 = _damped(part_12, Delta)
    part_17 = part_15 + part_16 + part_10 - part_5
    part_18 = ((mpmath.mpf(0) if part_4 else part_14) if part_2 else mpmath.mpf(0))
    part_19 = _damped(part_17, part_18 + part_15 + part_16 + part_10 - part_5)
    return ((part_13 - part_19 - _damped(part_17, part_18)) if (lam > mpmath.mpf(0)) else mpmath.nan)


def _pretest_mse_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta * Delta
    part_6 = mpmath.npdf(part_1)
    part_7 = mpmath.ncdf(-abs(part_1))
    part_8 = ((mpmath.mpf(1) if part_4 else part_5) if part_2 else mpmath.mpf(1)) + _damped(((-part_7) if part_2 else part_7), part_5 - mpmath.mpf(1))
    part_9 = mpmath.npdf(part_3)
    part_10 = mpmath.ncdf(-abs(part_3))
    part_11 = part_8 + _damped(((-part_10) if part_4 else part_10), mpmath.mpf(1) - part_5) + _damped(part_6, part_1)
    return ((part_11 + _damped(part_9, lam - Delta)) if (lam > mpmath.mpf(0)) else mpmath.nan)


def _pretest_efficiency_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta * Delta
    part_6 = mpmath.npdf(part_1)
    part_7 = mpmath.ncdf(-abs(part_1))
    part_8 = ((mpmath.mpf(1) if part_4 else part_5) if part_2 else mpmath.mpf(1)) + _damped(((-part_7) if part_2 else part_7), part_5 - mpmath.mpf(1))
    part_9 = mpmath.npdf(part_3)
    part_10 = mpmath.ncdf(-abs(part_3))
    part_11 = part_8 + _damped(((-part_10) if part_4 else part_10), mpmath.mpf(1) - part_5) + _damped(part_6, part_1)
    return (_over(mpmath.mpf(1.0), part_11 + _damped(part_9, lam - Delta)) if (lam > mpmath.mpf(0)) else mpmath.nan)


def _pretest_estimator_value(Z, lam):
    return (_damped((mpmath.mpf(1.0) if (abs(Z) > lam) else mpmath.mpf(0.0)), Z) if (((Z == Z) and (lam == lam)) and (lam > mpmath.mpf(0))) else mpmath.nan)


def _stein_bias_value(Delta, c):
    return (((-mpmath.mpf(2)) * c * (mpmath.erf(Delta / mpmath.sqrt(2)) / 2)) if (c > mpmath.mpf(0)) else mpmath.nan)


def _stein_variance_value(Delta, c):
    part_1 = Delta > mpmath.mpf(0)
    part_2 = mpmath.npdf(Delta)
    part_3 = mpmath.ncdf(-abs(Delta))
    part_4 = ((-part_3) if part_1 else part_3)
    part_5 = (mpmath.mpf(1) if part_1 else mpmath.mpf(0))
    part_6 = c * c
    part_7 = _damped(_damped(part_4, part_5 + part_4) + _damped(part_4, part_5), (-mpmath.mpf(4)) * part_6)
    part_8 = mpmath.mpf(1) + part_7 + _damped(part_4, mpmath.mpf(4) * part_6) + _damped(part_2, (-mpmath.mpf(4)) * c)
    return (part_8 if (c > mpmath.mpf(0)) else mpmath.nan)


def _stein_mse_value(Delta, c):
    return ((mpmath.mpf(1) + c * c + _damped(mpmath.npdf(Delta), (-mpmath.mpf(4)) * c)) if (c > mpmath.mpf(0)) else mpmath.nan)


def _stein_efficiency_value(Delta, c):
    part_1 = _over(mpmath.mpf(1.0), mpmath.mpf(1) + c * c + _damped(mpmath.npdf(Delta), (-mpmath.mpf(4)) * c))
    return (part_1 if (c > mpmath.mpf(0)) else mpmath.nan)


def _sign(x):
    return (mpmath.mpf(1.0) if (x > mpmath.mpf(0)) else ((-mpmath.mpf(1.0)) if (x < mpmath.mpf(0)) else x))


def _stein_estimator_value(Z, c):
    return ((Z - c * _sign(Z)) if (c > mpmath.mpf(0)) else mpmath.nan)


def _lasso_bias_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = -Delta
    part_6 = mpmath.npdf(part_1)
    part_7 = mpmath.ncdf(-abs(part_1))
    part_8 = (((-lam) if part_4 else part_5) if part_2 else lam) + _damped(((-part_7) if part_2 else part_7), part_5 - lam)
    part_9 = mpmath.npdf(part_3)
    part_10 = mpmath.ncdf(-abs(part_3))
    part_11 = part_8 + _damped(((-part_10) if part_4 else part_10), part_3) + part_9
    return ((part_11 - part_6) if (lam > mpmath.mpf(0)) else mpmath.nan)


def _lasso_variance_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.npdf(part_1)
    part_6 = mpmath.ncdf(-abs(part_1))
    part_7 = ((-part_6) if part_2 else part_6)
    part_8 = Delta * Delta
    part_9 = lam * lam
    part_10 = ((mpmath.mpf(1) if part_4 else mpmath.mpf(0)) if part_2 else mpmath.mpf(1)) + _damped(part_7, part_8 - mpmath.mpf(1) - part_9)
    part_11 = mpmath.npdf(part_3)
    part_12 = mpmath.ncdf(-abs(part_3))
    part_13 = ((-part_12) if part_4 else part_12)
    part_14 = part_10 + _damped(part_13, mpmath.mpf(1) + part_9 - part_8) + _damped(part_5, part_3)
    part_15 = -Delta
    part_16 = part_15 - lam
    part_17 = _damped(part_7, part_16)
    part_18 = _damped(part_13, part_3)
    part_19 = part_17 + part_18 + part_11 - part_5
    part_20 = (((-lam) if part_4 else part_15) if part_2 else lam)
    part_21 = _damped(part_19, part_20 + part_17 + part_18 + part_11 - part_5)
    part_22 = part_14 + _damped(part_11, part_16) - part_21 - _damped(part_19, part_20)
    return (part_22 if (lam > mpmath.mpf(0)) else mpmath.nan)


def _lasso_mse_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = lam * lam
    part_6 = mpmath.mpf(1) + part_5
    part_7 = Delta * Delta
    part_8 = mpmath.npdf(part_1)
    part_9 = mpmath.ncdf(-abs(part_1))
    part_10 = ((part_6 if part_4 else part_7) if part_2 else part_6) + _damped(((-part_9) if part_2 else part_9), part_7 - mpmath.mpf(1) - part_5)
    part_11 = mpmath.npdf(part_3)
    part_12 = mpmath.ncdf(-abs(part_3))
    part_13 = part_10 + _damped(((-part_12) if part_4 else part_12), part_6 - part_7)
    return ((part_13 + _damped(part_8, part_3) + _damped(part_11, -Delta - lam)) if (lam > mpmath.mpf(0)) else mpmath.nan)


def _lasso_efficiency_value(Delta, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = lam * lam
    part_6 = mpmath.mpf(1) + part_5
    part_7 = Delta * Delta
    part_8 = mpmath.npdf(part_1)
    part_9 = mpmath.ncdf(-abs(part_1))
    part_10 = ((part_6 if part_4 else part_7) if part_2 else part_6) + _damped(((-part_9) if part_2 else part_9), part_7 - mpmath.mpf(1) - part_5)
    part_11 = mpmath.npdf(part_3)
    part_12 = mpmath.ncdf(-abs(part_3))
    part_13 = part_10 + _damped(((-part_12) if part_4 else part_12), part_6 - part_7)
    part_14 = _over(mpmath.mpf(1.0), part_13 + _damped(part_8, part_3) + _damped(part_11, -Delta - lam))
    return (part_14 if (lam > mpmath.mpf(0)) else mpmath.nan)


def _lasso_estimator_value(Z, lam):
    return (((mpmath.mpf(0) if mpmath.mpf(0) > (abs(Z) - lam) else (abs(Z) - lam)) * _sign(Z)) if (((Z == Z) and (lam == lam)) and (lam > mpmath.mpf(0))) else mpmath.nan)


def _elastic_net_bias_value(Delta, k, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.mpf(1) + k
    part_6 = _damped(-_over(k, part_5), Delta)
    part_7 = _over(lam, part_5)
    part_8 = (((part_6 - part_7) if part_4 else (-Delta)) if part_2 else (part_7 + part_6))
    part_9 = mpmath.npdf(part_1)
    part_10 = mpmath.ncdf(-abs(part_1))
    part_11 = part_8 + _damped(((-part_10) if part_2 else part_10), -_over(part_1, part_5))
    part_12 = mpmath.npdf(part_3)
    part_13 = mpmath.ncdf(-abs(part_3))
    part_14 = part_11 + _damped(((-part_13) if part_4 else part_13), -_over(lam - Delta, part_5))
    part_15 = _over(mpmath.mpf(1.0), part_5)
    return ((part_14 + _damped(part_9, -part_15) + _damped(part_12, part_15)) if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) else mpmath.nan)


def _elastic_net_variance_value(Delta, k, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.mpf(1) + k
    part_6 = part_5 * part_5
    part_7 = _over(mpmath.mpf(1.0), part_6)
    part_8 = mpmath.npdf(part_1)
    part_9 = mpmath.ncdf(-abs(part_1))
    part_10 = ((-part_9) if part_2 else part_9)
    part_11 = lam * lam
    part_12 = Delta * Delta
    part_13 = mpmath.mpf(2) * k
    part_14 = mpmath.mpf(2) * Delta * k
    part_15 = part_14 * lam
    part_16 = _over(mpmath.mpf(1) + part_11 + part_12 * (-mpmath.mpf(1) - part_13) - part_15, part_6)
    part_17 = ((part_7 if part_4 else mpmath.mpf(0)) if part_2 else part_7) + _damped(part_10, -part_16)
    part_18 = mpmath.npdf(part_3)
    part_19 = mpmath.ncdf(-abs(part_3))
    part_20 = ((-part_19) if part_4 else part_19)
    part_21 = -_over(part_12 * (mpmath.mpf(1) + part_13) - mpmath.mpf(1) - part_11 - part_15, part_6)
    part_22 = part_17 + _damped(part_20, part_21) + _damped(part_8, _over(Delta + part_14 - lam, part_6))
    part_23 = _damped(part_10, -_over(part_1, part_5))
    part_24 = _damped(part_20, -_over(lam - Delta, part_5))
    part_25 = _over(mpmath.mpf(1.0), part_5)
    part_26 = _damped(part_8, -part_25)
    part_27 = _damped(part_18, part_25)
    part_28 = part_23 + part_24 + part_26 + part_27
    part_29 = _damped(-_over(k, part_5), Delta)
    part_30 = _over(lam, part_5)
    part_31 = (((part_29 - part_30) if part_4 else (-Delta)) if part_2 else (part_30 + part_29))
    part_32 = _damped(part_28, part_31 + part_23 + part_24 + part_26 + part_27)
    part_33 = part_22 + _damped(part_18, -_over(part_1 + part_14, part_6)) - part_32
    return ((part_33 - _damped(part_28, part_31)) if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) else mpmath.nan)


def _elastic_net_mse_value(Delta, k, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.mpf(1) + k
    part_6 = part_5 * part_5
    part_7 = _over(mpmath.mpf(1.0), part_6)
    part_8 = _damped(k, Delta)
    part_9 = lam + part_8
    part_10 = Delta * Delta
    part_11 = part_8 - lam
    part_12 = (((part_7 + _over(part_9 * part_9, part_6)) if part_4 else part_10) if part_2 else (part_7 + _over(part_11 * part_11, part_6)))
    part_13 = mpmath.npdf(part_1)
    part_14 = mpmath.ncdf(-abs(part_1))
    part_15 = lam * lam
    part_16 = mpmath.mpf(2) * k
    part_17 = mpmath.mpf(2) * Delta * k
    part_18 = part_17 * lam
    part_19 = _over(mpmath.mpf(1) + part_15 + part_10 * (-mpmath.mpf(1) - part_16) - part_18, part_6)
    part_20 = mpmath.npdf(part_3)
    part_21 = mpmath.ncdf(-abs(part_3))
    part_22 = -_over(part_10 * (mpmath.mpf(1) + part_16) - mpmath.mpf(1) - part_15 - part_18, part_6)
    part_23 = part_12 + _damped(((-part_14) if part_2 else part_14), -part_19) + _damped(((-part_21) if part_4 else part_21), part_22)
    part_24 = part_23 + _damped(part_13, _over(Delta + part_17 - lam, part_6)) + _damped(part_20, -_over(part_1 + part_17, part_6))
    return (part_24 if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) else mpmath.nan)


def _elastic_net_efficiency_value(Delta, k, lam):
    part_1 = Delta + lam
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta - lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = mpmath.mpf(1) + k
    part_6 = part_5 * part_5
    part_7 = _over(mpmath.mpf(1.0), part_6)
    part_8 = _damped(k, Delta)
    part_9 = lam + part_8
    part_10 = Delta * Delta
    part_11 = part_8 - lam
    part_12 = (((part_7 + _over(part_9 * part_9, part_6)) if part_4 else part_10) if part_2 else (part_7 + _over(part_11 * part_11, part_6)))
    part_13 = mpmath.npdf(part_1)
    part_14 = mpmath.ncdf(-abs(part_1))
    part_15 = lam * lam
    part_16 = mpmath.mpf(2) * k
    part_17 = mpmath.mpf(2) * Delta * k
    part_18 = part_17 * lam
    part_19 = _over(mpmath.mpf(1) + part_15 + part_10 * (-mpmath.mpf(1) - part_16) - part_18, part_6)
    part_20 = mpmath.npdf(part_3)
    part_21 = mpmath.ncdf(-abs(part_3))
    part_22 = -_over(part_10 * (mpmath.mpf(1) + part_16) - mpmath.mpf(1) - part_15 - part_18, part_6)
    part_23 = part_12 + _damped(((-part_14) if part_2 else part_14), -part_19) + _damped(((-part_21) if part_4 else part_21), part_22)
    part_24 = part_23 + _damped(part_13, _over(Delta + part_17 - lam, part_6)) + _damped(part_20, -_over(part_1 + part_17, part_6))
    return (_over(mpmath.mpf(1.0), part_24) if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) else mpmath.nan)


def _elastic_net_estimator_value(Z, k, lam):
    return (_over((mpmath.mpf(0) if mpmath.mpf(0) > (abs(Z) - lam) else (abs(Z) - lam)) * _sign(Z), mpmath.mpf(1) + k) if ((((Z == Z) and (lam == lam)) and (lam > mpmath.mpf(0))) and (k > mpmath.mpf(0))) else mpmath.nan)


def _scad_bias_value(Delta, a, lam):
    part_1 = a * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * lam
    part_5 = Delta + part_4
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta + lam
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = Delta - lam
    part_10 = part_9 > mpmath.mpf(0)
    part_11 = Delta - part_4
    part_12 = part_11 > mpmath.mpf(0)
    part_13 = Delta - part_1
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = a - mpmath.mpf(2)
    part_16 = _over(Delta, part_15)
    part_17 = _over(part_1, part_15)
    part_18 = -Delta
    part_19 = (((mpmath.mpf(0) if part_14 else (part_16 - part_17)) if part_12 else (-lam)) if part_10 else part_18)
    part_20 = (((part_19 if part_8 else lam) if part_6 else (part_16 + part_17)) if part_3 else mpmath.mpf(0))
    part_21 = mpmath.npdf(part_7)
    part_22 = mpmath.ncdf(-abs(part_7))
    part_23 = part_20 + _damped(((-part_22) if part_8 else part_22), part_18 - lam)
    part_24 = mpmath.npdf(part_9)
    part_25 = mpmath.ncdf(-abs(part_9))
    part_26 = mpmath.npdf(part_11)
    part_27 = mpmath.ncdf(-abs(part_11))
    part_28 = _damped(((-part_27) if part_12 else part_27), -_over(part_4 - Delta, part_15))
    part_29 = part_23 + _damped(((-part_25) if part_10 else part_25), part_9) + part_28
    part_30 = mpmath.npdf(part_5)
    part_31 = mpmath.ncdf(-abs(part_5))
    part_32 = part_29 + _damped(((-part_31) if part_6 else part_31), -_over(part_5, part_15))
    part_33 = mpmath.npdf(part_2)
    part_34 = mpmath.ncdf(-abs(part_2))
    part_35 = part_32 + _damped(((-part_34) if part_3 else part_34), _over(part_2, part_15))
    part_36 = mpmath.npdf(part_13)
    part_37 = mpmath.ncdf(-abs(part_13))
    part_38 = part_35 + _damped(((-part_37) if part_14 else part_37), -_over(part_13, part_15))
    part_39 = _over(mpmath.mpf(1.0), part_15)
    part_40 = -part_39
    part_41 = part_38 + _damped(part_26, part_39) + _damped(part_30, part_40) + _damped(part_33, part_39)
    return ((part_41 + _damped(part_36, part_40) + part_24 - part_21) if ((lam > mpmath.mpf(0)) and (a > mpmath.mpf(2))) else mpmath.nan)


def _scad_variance_value(Delta, a, lam):
    part_1 = a * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * lam
    part_5 = Delta + part_4
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta + lam
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = Delta - lam
    part_10 = part_9 > mpmath.mpf(0)
    part_11 = Delta - part_4
    part_12 = part_11 > mpmath.mpf(0)
    part_13 = Delta - part_1
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = a - mpmath.mpf(1)
    part_16 = a - mpmath.mpf(2)
    part_17 = part_16 * part_16
    part_18 = _over(part_15 * part_15, part_17)
    part_19 = (((mpmath.mpf(1) if part_14 else part_18) if part_12 else mpmath.mpf(1)) if part_10 else mpmath.mpf(0))
    part_20 = (((part_19 if part_8 else mpmath.mpf(1)) if part_6 else part_18) if part_3 else mpmath.mpf(1))
    part_21 = mpmath.npdf(part_7)
    part_22 = mpmath.ncdf(-abs(part_7))
    part_23 = ((-part_22) if part_8 else part_22)
    part_24 = Delta * Delta
    part_25 = lam * lam
    part_26 = mpmath.npdf(part_9)
    part_27 = mpmath.ncdf(-abs(part_9))
    part_28 = ((-part_27) if part_10 else part_27)
    part_29 = part_20 + _damped(part_23, part_24 - mpmath.mpf(1) - part_25) + _damped(part_28, mpmath.mpf(1) + part_25 - part_24)
    part_30 = mpmath.npdf(part_11)
    part_31 = mpmath.ncdf(-abs(part_11))
    part_32 = ((-part_31) if part_12 else part_31)
    part_33 = mpmath.mpf(2) * a
    part_34 = _over(part_13 * part_13 + part_33 - mpmath.mpf(3), part_17)
    part_35 = mpmath.npdf(part_5)
    part_36 = mpmath.ncdf(-abs(part_5))
    part_37 = ((-part_36) if part_6 else part_36)
    part_38 = _over(part_2 * part_2 + part_33 - mpmath.mpf(3), part_17)
    part_39 = part_29 + _damped(part_32, part_34 - part_25) + _damped(part_37, part_25 - part_38)
    part_40 = mpmath.npdf(part_2)
    part_41 = mpmath.ncdf(-abs(part_2))
    part_42 = ((-part_41) if part_3 else part_41)
    part_43 = mpmath.npdf(part_13)
    part_44 = mpmath.ncdf(-abs(part_13))
    part_45 = ((-part_44) if part_14 else part_44)
    part_46 = part_39 + _damped(part_42, part_38) + _damped(part_45, -part_34) + _damped(part_21, part_9)
    part_47 = -Delta
    part_48 = part_47 - lam
    part_49 = part_4 * (mpmath.mpf(1) - a)
    part_50 = part_46 + _damped(part_26, part_48) + _damped(part_30, _over(Delta + part_49, part_17))
    part_51 = part_50 + _damped(part_35, _over(part_49 - Delta, part_17)) + _damped(part_40, _over(part_2, part_17))
    part_52 = _damped(part_23, part_48)
    part_53 = _damped(part_28, part_9)
    part_54 = _damped(part_32, -_over(part_4 - Delta, part_16))
    part_55 = _damped(part_37, -_over(part_5, part_16))
    part_56 = _damped(part_42, _over(part_2, part_16))
    part_57 = _damped(part_45, -_over(part_13, part_16))
    part_58 = _over(mpmath.mpf(1.0), part_16)
    part_59 = _damped(part_30, part_58)
    part_60 = part_52 + part_53 + part_54 + part_55 + part_56 + part_57 + part_59
    part_61 = -part_58
    part_62 = _damped(part_35, part_61)
    part_63 = _damped(part_40, part_58)
    part_64 = _damped(part_43, part_61)
    part_65 = part_60 + part_62 + part_63 + part_64 + part_26 - part_21
    part_66 = _over(Delta, part_16)
    part_67 = _over(part_1, part_16)
    part_68 = (((mpmath.mpf(0) if part_14 else (part_66 - part_67)) if part_12 else (-lam)) if part_10 else part_47)
    part_69 = (((part_68 if part_8 else lam) if part_6 else (part_66 + part_67)) if part_3 else mpmath.mpf(0))
    part_70 = part_69 + part_52 + part_53 + part_54 + part_55 + part_56 + part_57
    part_71 = part_70 + part_59 + part_62 + part_63 + part_64 + part_26 - part_21
    part_72 = part_51 + _damped(part_43, _over(part_1 - Delta, part_17)) - _damped(part_65, part_71)
    return ((part_72 - _damped(part_65, part_69)) if ((lam > mpmath.mpf(0)) and (a > mpmath.mpf(2))) else mpmath.nan)


def _scad_mse_value(Delta, a, lam):
    part_1 = a * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * lam
    part_5 = Delta + part_4
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta + lam
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = Delta - lam
    part_10 = part_9 > mpmath.mpf(0)
    part_11 = Delta - part_4
    part_12 = part_11 > mpmath.mpf(0)
    part_13 = Delta - part_1
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = a - mpmath.mpf(1)
    part_16 = a - mpmath.mpf(2)
    part_17 = part_16 * part_16
    part_18 = _over(part_15 * part_15, part_17)
    part_19 = part_13 * part_13
    part_20 = lam * lam
    part_21 = mpmath.mpf(1) + part_20
    part_22 = ((mpmath.mpf(1) if part_14 else (part_18 + _over(part_19, part_17))) if part_12 else part_21)
    part_23 = Delta * Delta
    part_24 = part_2 * part_2
    part_25 = (((part_22 if part_10 else part_23) if part_8 else part_21) if part_6 else (part_18 + _over(part_24, part_17)))
    part_26 = mpmath.npdf(part_7)
    part_27 = mpmath.ncdf(-abs(part_7))
    part_28 = _damped(((-part_27) if part_8 else part_27), part_23 - mpmath.mpf(1) - part_20)
    part_29 = mpmath.npdf(part_9)
    part_30 = mpmath.ncdf(-abs(part_9))
    part_31 = (part_25 if part_3 else mpmath.mpf(1)) + part_28 + _damped(((-part_30) if part_10 else part_30), part_21 - part_23)
    part_32 = mpmath.npdf(part_11)
    part_33 = mpmath.ncdf(-abs(part_11))
    part_34 = mpmath.mpf(2) * a
    part_35 = _over(part_19 + part_34 - mpmath.mpf(3), part_17)
    part_36 = part_31 + _damped(((-part_33) if part_12 else part_33), part_35 - part_20)
    part_37 = mpmath.npdf(part_5)
    part_38 = mpmath.ncdf(-abs(part_5))
    part_39 = _over(part_24 + part_34 - mpmath.mpf(3), part_17)
    part_40 = part_36 + _damped(((-part_38) if part_6 else part_38), part_20 - part_39)
    part_41 = mpmath.npdf(part_2)
    part_42 = mpmath.ncdf(-abs(part_2))
    part_43 = mpmath.npdf(part_13)
    part_44 = mpmath.ncdf(-abs(part_13))
    part_45 = part_40 + _damped(((-part_42) if part_3 else part_42), part_39) + _damped(((-part_44) if part_14 else part_44), -part_35)
    part_46 = part_45 + _damped(part_26, part_9) + _damped(part_29, -Delta - lam)
    part_47 = part_4 * (mpmath.mpf(1) - a)
    part_48 = part_46 + _damped(part_32, _over(Delta + part_47, part_17)) + _damped(part_37, _over(part_47 - Delta, part_17))
    part_49 = part_48 + _damped(part_41, _over(part_2, part_17)) + _damped(part_43, _over(part_1 - Delta, part_17))
    return (part_49 if ((lam > mpmath.mpf(0)) and (a > mpmath.mpf(2))) else mpmath.nan)


def _scad_efficiency_value(Delta, a, lam):
    part_1 = a * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * lam
    part_5 = Delta + part_4
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta + lam
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = Delta - lam
    part_10 = part_9 > mpmath.mpf(0)
    part_11 = Delta - part_4
    part_12 = part_11 > mpmath.mpf(0)
    part_13 = Delta - part_1
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = a - mpmath.mpf(1)
    part_16 = a - mpmath.mpf(2)
    part_17 = part_16 * part_16
    part_18 = _over(part_15 * part_15, part_17)
    part_19 = part_13 * part_13
    part_20 = lam * lam
    part_21 = mpmath.mpf(1) + part_20
    part_22 = ((mpmath.mpf(1) if part_14 else (part_18 + _over(part_19, part_17))) if part_12 else part_21)
    part_23 = Delta * Delta
    part_24 = part_2 * part_2
    part_25 = (((part_22 if part_10 else part_23) if part_8 else part_21) if part_6 else (part_18 + _over(part_24, part_17)))
    part_26 = mpmath.npdf(part_7)
    part_27 = mpmath.ncdf(-abs(part_7))
    part_28 = _damped(((-part_27) if part_8 else part_27), part_23 - mpmath.mpf(1) - part_20)
    part_29 = mpmath.npdf(part_9)
    part_30 = mpmath.ncdf(-abs(part_9))
    part_31 = (part_25 if part_3 else mpmath.mpf(1)) + part_28 + _damped(((-part_30) if part_10 else part_30), part_21 - part_23)
    part_32 = mpmath.npdf(part_11)
    part_33 = mpmath.ncdf(-abs(part_11))
    part_34 = mpmath.mpf(2) * a
    part_35 = _over(part_19 + part_34 - mpmath.mpf(3), part_17)
    part_36 = part_31 + _damped(((-part_33) if part_12 else part_33), part_35 - part_20)
    part_37 = mpmath.npdf(part_5)
    part_38 = mpmath.ncdf(-abs(part_5))
    part_39 = _over(part_24 + part_34 - mpmath.mpf(3), part_17)
    part_40 = part_36 + _damped(((-part_38) if part_6 else part_38), part_20 - part_39)
    part_41 = mpmath.npdf(part_2)
    part_42 = mpmath.ncdf(-abs(part_2))
    part_43 = mpmath.npdf(part_13)
    part_44 = mpmath.ncdf(-abs(part_13))
    part_45 = part_40 + _damped(((-part_42) if part_3 else part_42), part_39) + _damped(((-part_44) if part_14 else part_44), -part_35)
    part_46 = part_45 + _damped(part_26, part_9) + _damped(part_29, -Delta - lam)
    part_47 = part_4 * (mpmath.mpf(1) - a)
    part_48 = part_46 + _damped(part_32, _over(Delta + part_47, part_17)) + _damped(part_37, _over(part_47 - Delta, part_17))
    part_49 = part_48 + _damped(part_41, _over(part_2, part_17)) + _damped(part_43, _over(part_1 - Delta, part_17))
    return (_over(mpmath.mpf(1.0), part_49) if ((lam > mpmath.mpf(0)) and (a > mpmath.mpf(2))) else mpmath.nan)


def _scad_estimator_value(Z, a, lam):
    part_1 = ((((Z == Z) and (a == a)) and (lam == lam)) and (lam > mpmath.mpf(0))) and (a > mpmath.mpf(2))
    part_2 = abs(Z)
    part_3 = _sign(Z)
    part_4 = a * lam
    part_5 = (_over(_damped(a - mpmath.mpf(1), Z) - part_4 * part_3, a - mpmath.mpf(2)) if (part_2 <= part_4) else Z)
    part_6 = (((mpmath.mpf(0) if mpmath.mpf(0) > (part_2 - lam) else (part_2 - lam)) * part_3) if (part_2 <= mpmath.mpf(2) * lam) else part_5)
    return (part_6 if part_1 else mpmath.nan)


def _mcp_bias_value(Delta, gamma, lam):
    part_1 = gamma * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta + lam
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = Delta - lam
    part_7 = part_6 > mpmath.mpf(0)
    part_8 = Delta - part_1
    part_9 = part_8 > mpmath.mpf(0)
    part_10 = gamma - mpmath.mpf(1)
    part_11 = _over(Delta, part_10)
    part_12 = _over(part_1, part_10)
    part_13 = (((mpmath.mpf(0) if part_9 else (part_11 - part_12)) if part_7 else (-Delta)) if part_5 else (part_11 + part_12))
    part_14 = mpmath.npdf(part_4)
    part_15 = mpmath.ncdf(-abs(part_4))
    part_16 = _damped(((-part_15) if part_5 else part_15), -_over(gamma * part_4, part_10))
    part_17 = mpmath.npdf(part_6)
    part_18 = mpmath.ncdf(-abs(part_6))
    part_19 = _damped(((-part_18) if part_7 else part_18), -_over(gamma * (lam - Delta), part_10))
    part_20 = mpmath.npdf(part_2)
    part_21 = mpmath.ncdf(-abs(part_2))
    part_22 = (part_13 if part_3 else mpmath.mpf(0)) + part_16 + part_19 + _damped(((-part_21) if part_3 else part_21), _over(part_2, part_10))
    part_23 = mpmath.npdf(part_8)
    part_24 = mpmath.ncdf(-abs(part_8))
    part_25 = part_22 + _damped(((-part_24) if part_9 else part_24), -_over(part_8, part_10))
    part_26 = _over(gamma, part_10)
    part_27 = _over(mpmath.mpf(1.0), part_10)
    part_28 = part_25 + _damped(part_14, -part_26) + _damped(part_17, part_26) + _damped(part_20, part_27)
    return ((part_28 + _damped(part_23, -part_27)) if ((lam > mpmath.mpf(0)) and (gamma > mpmath.mpf(1))) else mpmath.nan)


def _mcp_variance_value(Delta, gamma, lam):
    part_1 = gamma * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta + lam
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = Delta - lam
    part_7 = part_6 > mpmath.mpf(0)
    part_8 = Delta - part_1
    part_9 = part_8 > mpmath.mpf(0)
    part_10 = gamma * gamma
    part_11 = gamma - mpmath.mpf(1)
    part_12 = part_11 * part_11
    part_13 = _over(part_10, part_12)
    part_14 = (((mpmath.mpf(1) if part_9 else part_13) if part_7 else mpmath.mpf(0)) if part_5 else part_13)
    part_15 = mpmath.npdf(part_4)
    part_16 = mpmath.ncdf(-abs(part_4))
    part_17 = ((-part_16) if part_5 else part_16)
    part_18 = Delta * Delta
    part_19 = mpmath.mpf(1) - gamma
    part_20 = part_19 * part_19
    part_21 = mpmath.mpf(2) * gamma
    part_22 = _over(part_2 * part_2 + part_21 - mpmath.mpf(1), part_20)
    part_23 = (part_14 if part_3 else mpmath.mpf(1)) + _damped(part_17, part_18 - mpmath.mpf(1) - part_22)
    part_24 = mpmath.npdf(part_6)
    part_25 = mpmath.ncdf(-abs(part_6))
    part_26 = ((-part_25) if part_7 else part_25)
    part_27 = _over(part_8 * part_8 + part_21 - mpmath.mpf(1), part_20)
    part_28 = mpmath.npdf(part_2)
    part_29 = mpmath.ncdf(-abs(part_2))
    part_30 = ((-part_29) if part_3 else part_29)
    part_31 = part_23 + _damped(part_26, mpmath.mpf(1) + part_27 - part_18) + _damped(part_30, part_22)
    part_32 = mpmath.npdf(part_8)
    part_33 = mpmath.ncdf(-abs(part_8))
    part_34 = ((-part_33) if part_9 else part_33)
    part_35 = Delta * gamma
    part_36 = _damped(part_15, _over(gamma * (part_35 - mpmath.mpf(2) * Delta - part_1), part_12))
    part_37 = _damped(part_24, _over(part_35 * (mpmath.mpf(2) - gamma) - lam * part_10, part_20))
    part_38 = part_31 + _damped(part_34, -part_27) + part_36 + part_37 + _damped(part_28, _over(part_2, part_12))
    part_39 = _damped(part_17, -_over(gamma * part_4, part_11))
    part_40 = _damped(part_26, -_over(gamma * (lam - Delta), part_11))
    part_41 = _damped(part_30, _over(part_2, part_11))
    part_42 = _damped(part_34, -_over(part_8, part_11))
    part_43 = _over(gamma, part_11)
    part_44 = _damped(part_15, -part_43)
    part_45 = _damped(part_24, part_43)
    part_46 = _over(mpmath.mpf(1.0), part_11)
    part_47 = _damped(part_28, part_46)
    part_48 = part_39 + part_40 + part_41 + part_42 + part_44 + part_45 + part_47
    part_49 = _damped(part_32, -part_46)
    part_50 = part_48 + part_49
    part_51 = _over(Delta, part_11)
    part_52 = _over(part_1, part_11)
    part_53 = (((mpmath.mpf(0) if part_9 else (part_51 - part_52)) if part_7 else (-Delta)) if part_5 else (part_51 + part_52))
    part_54 = (part_53 if part_3 else mpmath.mpf(0))
    part_55 = part_54 + part_39 + part_40 + part_41 + part_42 + part_44 + part_45
    part_56 = part_38 + _damped(part_32, _over(part_1 - Delta, part_12)) - _damped(part_50, part_55 + part_47 + part_49)
    return ((part_56 - _damped(part_50, part_54)) if ((lam > mpmath.mpf(0)) and (gamma > mpmath.mpf(1))) else mpmath.nan)


def _mcp_mse_value(Delta, gamma, lam):
    part_1 = gamma * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta + lam
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = Delta - lam
    part_7 = part_6 > mpmath.mpf(0)
    part_8 = Delta - part_1
    part_9 = part_8 > mpmath.mpf(0)
    part_10 = gamma * gamma
    part_11 = gamma - mpmath.mpf(1)
    part_12 = part_11 * part_11
    part_13 = _over(part_10, part_12)
    part_14 = part_8 * part_8
    part_15 = Delta * Delta
    part_16 = ((mpmath.mpf(1) if part_9 else (part_13 + _over(part_14, part_12))) if part_7 else part_15)
    part_17 = part_2 * part_2
    part_18 = ((part_16 if part_5 else (part_13 + _over(part_17, part_12))) if part_3 else mpmath.mpf(1))
    part_19 = mpmath.npdf(part_4)
    part_20 = mpmath.ncdf(-abs(part_4))
    part_21 = mpmath.mpf(1) - gamma
    part_22 = part_21 * part_21
    part_23 = mpmath.mpf(2) * gamma
    part_24 = _over(part_17 + part_23 - mpmath.mpf(1), part_22)
    part_25 = _damped(((-part_20) if part_5 else part_20), part_15 - mpmath.mpf(1) - part_24)
    part_26 = mpmath.npdf(part_6)
    part_27 = mpmath.ncdf(-abs(part_6))
    part_28 = _over(part_14 + part_23 - mpmath.mpf(1), part_22)
    part_29 = _damped(((-part_27) if part_7 else part_27), mpmath.mpf(1) + part_28 - part_15)
    part_30 = mpmath.npdf(part_2)
    part_31 = mpmath.ncdf(-abs(part_2))
    part_32 = part_18 + part_25 + part_29 + _damped(((-part_31) if part_3 else part_31), part_24)
    part_33 = mpmath.npdf(part_8)
    part_34 = mpmath.ncdf(-abs(part_8))
    part_35 = Delta * gamma
    part_36 = _damped(part_19, _over(gamma * (part_35 - mpmath.mpf(2) * Delta - part_1), part_12))
    part_37 = part_32 + _damped(((-part_34) if part_9 else part_34), -part_28) + part_36
    part_38 = _damped(part_26, _over(part_35 * (mpmath.mpf(2) - gamma) - lam * part_10, part_22))
    part_39 = part_37 + part_38 + _damped(part_30, _over(part_2, part_12)) + _damped(part_33, _over(part_1 - Delta, part_12))
    return (part_39 if ((lam > mpmath.mpf(0)) and (gamma > mpmath.mpf(1))) else mpmath.nan)


def _mcp_efficiency_value(Delta, gamma, lam):
    part_1 = gamma * lam
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta + lam
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = Delta - lam
    part_7 = part_6 > mpmath.mpf(0)
    part_8 = Delta - part_1
    part_9 = part_8 > mpmath.mpf(0)
    part_10 = gamma * gamma
    part_11 = gamma - mpmath.mpf(1)
    part_12 = part_11 * part_11
    part_13 = _over(part_10, part_12)
    part_14 = part_8 * part_8
    part_15 = Delta * Delta
    part_16 = ((mpmath.mpf(1) if part_9 else (part_13 + _over(part_14, part_12))) if part_7 else part_15)
    part_17 = part_2 * part_2
    part_18 = ((part_16 if part_5 else (part_13 + _over(part_17, part_12))) if part_3 else mpmath.mpf(1))
    part_19 = mpmath.npdf(part_4)
    part_20 = mpmath.ncdf(-abs(part_4))
    part_21 = mpmath.mpf(1) - gamma
    part_22 = part_21 * part_21
    part_23 = mpmath.mpf(2) * gamma
    part_24 = _over(part_17 + part_23 - mpmath.mpf(1), part_22)
    part_25 = _damped(((-part_20) if part_5 else part_20), part_15 - mpmath.mpf(1) - part_24)
    part_26 = mpmath.npdf(part_6)
    part_27 = mpmath.ncdf(-abs(part_6))
    part_28 = _over(part_14 + part_23 - mpmath.mpf(1), part_22)
    part_29 = _damped(((-part_27) if part_7 else part_27), mpmath.mpf(1) + part_28 - part_15)
    part_30 = mpmath.npdf(part_2)
    part_31 = mpmath.ncdf(-abs(part_2))
    part_32 = part_18 + part_25 + part_29 + _damped(((-part_31) if part_3 else part_31), part_24)
    part_33 = mpmath.npdf(part_8)
    part_34 = mpmath.ncdf(-abs(part_8))
    part_35 = Delta * gamma
    part_36 = _damped(part_19, _over(gamma * (part_35 - mpmath.mpf(2) * Delta - part_1), part_12))
    part_37 = part_32 + _damped(((-part_34) if part_9 else part_34), -part_28) + part_36
    part_38 = _damped(part_26, _over(part_35 * (mpmath.mpf(2) - gamma) - lam * part_10, part_22))
    part_39 = part_37 + part_38 + _damped(part_30, _over(part_2, part_12)) + _damped(part_33, _over(part_1 - Delta, part_12))
    return (_over(mpmath.mpf(1.0), part_39) if ((lam > mpmath.mpf(0)) and (gamma > mpmath.mpf(1))) else mpmath.nan)


def _mcp_estimator_value(Z, gamma, lam):
    part_1 = ((((Z == Z) and (gamma == gamma)) and (lam == lam)) and (lam > mpmath.mpf(0))) and (gamma > mpmath.mpf(1))
    part_2 = abs(Z)
    part_3 = (_over((mpmath.mpf(0) if mpmath.mpf(0) > (part_2 - lam) else (part_2 - lam)) * _sign(Z), mpmath.mpf(1) - _over(mpmath.mpf(1.0), gamma)) if (part_2 <= gamma * lam) else Z)
    return (part_3 if part_1 else mpmath.nan)


def _firm_bias_value(Delta, lam, mu):
    part_1 = Delta + mu
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta + lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta - lam
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta - mu
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = lam - mu
    part_10 = _over(lam * mu, part_9)
    part_11 = _over(lam, part_9)
    part_12 = -part_11
    part_13 = _damped(part_12, Delta)
    part_14 = (((mpmath.mpf(0) if part_8 else (part_10 + part_13)) if part_6 else (-Delta)) if part_4 else (part_13 - part_10))
    part_15 = mpmath.npdf(part_3)
    part_16 = mpmath.ncdf(-abs(part_3))
    part_17 = (part_14 if part_2 else mpmath.mpf(0)) + _damped(((-part_16) if part_4 else part_16), _over(mu * part_3, part_9))
    part_18 = mpmath.npdf(part_1)
    part_19 = mpmath.ncdf(-abs(part_1))
    part_20 = _damped(((-part_19) if part_2 else part_19), -_over(lam * part_1, part_9))
    part_21 = mpmath.npdf(part_5)
    part_22 = mpmath.ncdf(-abs(part_5))
    part_23 = _damped(((-part_22) if part_6 else part_22), -_over(mu * part_5, part_9))
    part_24 = mpmath.npdf(part_7)
    part_25 = mpmath.ncdf(-abs(part_7))
    part_26 = _damped(((-part_25) if part_8 else part_25), -_over(lam * (mu - Delta), part_9))
    part_27 = _over(mu, part_9)
    part_28 = part_17 + part_20 + part_23 + part_26 + _damped(part_15, part_27)
    part_29 = part_28 + _damped(part_18, part_12) + _damped(part_21, -part_27) + _damped(part_24, part_11)
    return (part_29 if ((lam > mpmath.mpf(0)) and (mu > lam)) else mpmath.nan)


def _firm_variance_value(Delta, lam, mu):
    part_1 = Delta + mu
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta + lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta - lam
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta - mu
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = mu * mu
    part_10 = lam - mu
    part_11 = part_10 * part_10
    part_12 = _over(part_9, part_11)
    part_13 = (((mpmath.mpf(1) if part_8 else part_12) if part_6 else mpmath.mpf(0)) if part_4 else part_12)
    part_14 = mpmath.npdf(part_3)
    part_15 = mpmath.ncdf(-abs(part_3))
    part_16 = ((-part_15) if part_4 else part_15)
    part_17 = Delta * Delta
    part_18 = lam * (mpmath.mpf(2) * mu - lam)
    part_19 = lam * lam
    part_20 = _over(part_18 + part_19 * (part_1 * part_1), part_11)
    part_21 = (part_13 if part_2 else mpmath.mpf(1)) + _damped(part_16, part_17 - mpmath.mpf(1) - part_20)
    part_22 = mpmath.npdf(part_1)
    part_23 = mpmath.ncdf(-abs(part_1))
    part_24 = ((-part_23) if part_2 else part_23)
    part_25 = mpmath.npdf(part_5)
    part_26 = mpmath.ncdf(-abs(part_5))
    part_27 = ((-part_26) if part_6 else part_26)
    part_28 = _over(part_18 + part_19 * (part_7 * part_7), part_11)
    part_29 = part_21 + _damped(part_24, part_20) + _damped(part_27, mpmath.mpf(1) + part_28 - part_17)
    part_30 = mpmath.npdf(part_7)
    part_31 = mpmath.ncdf(-abs(part_7))
    part_32 = ((-part_31) if part_8 else part_31)
    part_33 = Delta * mu
    part_34 = _damped(part_14, _over(part_33 * (mu - mpmath.mpf(2) * lam) - lam * part_9, part_11))
    part_35 = part_29 + _damped(part_32, -part_28) + part_34 + _damped(part_22, _over(part_19 * part_1, part_11))
    part_36 = lam * mu
    part_37 = _damped(part_25, _over(mu * (mpmath.mpf(2) * Delta * lam - part_33 - part_36), part_11))
    part_38 = mu - Delta
    part_39 = part_35 + part_37 + _damped(part_30, _over(part_19 * part_38, part_11))
    part_40 = _damped(part_16, _over(mu * part_3, part_10))
    part_41 = _damped(part_24, -_over(lam * part_1, part_10))
    part_42 = _damped(part_27, -_over(mu * part_5, part_10))
    part_43 = _damped(part_32, -_over(lam * part_38, part_10))
    part_44 = _over(mu, part_10)
    part_45 = _damped(part_14, part_44)
    part_46 = _over(lam, part_10)
    part_47 = -part_46
    part_48 = _damped(part_22, part_47)
    part_49 = _damped(part_25, -part_44)
    part_50 = part_40 + part_41 + part_42 + part_43 + part_45 + part_48 + part_49
    part_51 = _damped(part_30, part_46)
    part_52 = part_50 + part_51
    part_53 = _over(part_36, part_10)
    part_54 = _damped(part_47, Delta)
    part_55 = (((mpmath.mpf(0) if part_8 else (part_53 + part_54)) if part_6 else (-Delta)) if part_4 else (part_54 - part_53))
    part_56 = (part_55 if part_2 else mpmath.mpf(0))
    part_57 = part_56 + part_40 + part_41 + part_42 + part_43 + part_45 + part_48
    part_58 = part_39 - _damped(part_52, part_57 + part_49 + part_51) - _damped(part_52, part_56)
    return (part_58 if ((lam > mpmath.mpf(0)) and (mu > lam)) else mpmath.nan)


def _firm_mse_value(Delta, lam, mu):
    part_1 = Delta + mu
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta + lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta - lam
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta - mu
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = mu * mu
    part_10 = lam - mu
    part_11 = part_10 * part_10
    part_12 = _over(part_9, part_11)
    part_13 = lam * lam
    part_14 = _over(part_13, part_11)
    part_15 = part_7 * part_7
    part_16 = Delta * Delta
    part_17 = ((mpmath.mpf(1) if part_8 else (part_12 + _damped(part_14, part_15))) if part_6 else part_16)
    part_18 = part_1 * part_1
    part_19 = ((part_17 if part_4 else (part_12 + _damped(part_14, part_18))) if part_2 else mpmath.mpf(1))
    part_20 = mpmath.npdf(part_3)
    part_21 = mpmath.ncdf(-abs(part_3))
    part_22 = lam * (mpmath.mpf(2) * mu - lam)
    part_23 = _over(part_22 + part_13 * part_18, part_11)
    part_24 = _damped(((-part_21) if part_4 else part_21), part_16 - mpmath.mpf(1) - part_23)
    part_25 = mpmath.npdf(part_1)
    part_26 = mpmath.ncdf(-abs(part_1))
    part_27 = part_19 + part_24 + _damped(((-part_26) if part_2 else part_26), part_23)
    part_28 = mpmath.npdf(part_5)
    part_29 = mpmath.ncdf(-abs(part_5))
    part_30 = _over(part_22 + part_13 * part_15, part_11)
    part_31 = _damped(((-part_29) if part_6 else part_29), mpmath.mpf(1) + part_30 - part_16)
    part_32 = mpmath.npdf(part_7)
    part_33 = mpmath.ncdf(-abs(part_7))
    part_34 = part_27 + part_31 + _damped(((-part_33) if part_8 else part_33), -part_30)
    part_35 = Delta * mu
    part_36 = _damped(part_20, _over(part_35 * (mu - mpmath.mpf(2) * lam) - lam * part_9, part_11))
    part_37 = part_34 + part_36 + _damped(part_25, _over(part_13 * part_1, part_11))
    part_38 = _damped(part_28, _over(mu * (mpmath.mpf(2) * Delta * lam - part_35 - lam * mu), part_11))
    part_39 = part_37 + part_38 + _damped(part_32, _over(part_13 * (mu - Delta), part_11))
    return (part_39 if ((lam > mpmath.mpf(0)) and (mu > lam)) else mpmath.nan)


def _firm_efficiency_value(Delta, lam, mu):
    part_1 = Delta + mu
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = Delta + lam
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = Delta - lam
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = Delta - mu
    part_8 = part_7 > mpmath.mpf(0)
    part_9 = mu * mu
    part_10 = lam - mu
    part_11 = part_10 * part_10
    part_12 = _over(part_9, part_11)
    part_13 = lam * lam
    part_14 = _over(part_13, part_11)
    part_15 = part_7 * part_7
    part_16 = Delta * Delta
    part_17 = ((mpmath.mpf(1) if part_8 else (part_12 + _damped(part_14, part_15))) if part_6 else part_16)
    part_18 = part_1 * part_1
    part_19 = ((part_17 if part_4 else (part_12 + _damped(part_14, part_18))) if part_2 else mpmath.mpf(1))
    part_20 = mpmath.npdf(part_3)
    part_21 = mpmath.ncdf(-abs(part_3))
    part_22 = lam * (mpmath.mpf(2) * mu - lam)
    part_23 = _over(part_22 + part_13 * part_18, part_11)
    part_24 = _damped(((-part_21) if part_4 else part_21), part_16 - mpmath.mpf(1) - part_23)
    part_25 = mpmath.npdf(part_1)
    part_26 = mpmath.ncdf(-abs(part_1))
    part_27 = part_19 + part_24 + _damped(((-part_26) if part_2 else part_26), part_23)
    part_28 = mpmath.npdf(part_5)
    part_29 = mpmath.ncdf(-abs(part_5))
    part_30 = _over(part_22 + part_13 * part_15, part_11)
    part_31 = _damped(((-part_29) if part_6 else part_29), mpmath.mpf(1) + part_30 - part_16)
    part_32 = mpmath.npdf(part_7)
    part_33 = mpmath.ncdf(-abs(part_7))
    part_34 = part_27 + part_31 + _damped(((-part_33) if part_8 else part_33), -part_30)
    part_35 = Delta * mu
    part_36 = _damped(part_20, _over(part_35 * (mu - mpmath.mpf(2) * lam) - lam * part_9, part_11))
    part_37 = part_34 + part_36 + _damped(part_25, _over(part_13 * part_1, part_11))
    part_38 = _damped(part_28, _over(mu * (mpmath.mpf(2) * Delta * lam - part_35 - lam * mu), part_11))
    part_39 = part_37 + part_38 + _damped(part_32, _over(part_13 * (mu - Delta), part_11))
    return (_over(mpmath.mpf(1.0), part_39) if ((lam > mpmath.mpf(0)) and (mu > lam)) else mpmath.nan)


def _firm_estimator_value(Z, lam, mu):
    part_1 = ((((Z == Z) and (lam == lam)) and (mu == mu)) and (lam > mpmath.mpf(0))) and (mu > lam)
    part_2 = abs(Z)
    part_3 = (_over(mu * (mpmath.mpf(0) if mpmath.mpf(0) > (part_2 - lam) else (part_2 - lam)) * _sign(Z), mu - lam) if (part_2 <= mu) else Z)
    return (part_3 if part_1 else mpmath.nan)


def _integrand_2(x, from_low, to_high, given_1):
    part_1 = mpmath.npdf(x)
    part_2 = _over(mpmath.mpf(1), mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > part_1
    part_3 = _damped(part_1, x + _over(given_1 * given_1, to_high + given_1))
    return (mpmath.mpf(0) if (part_2 and (not (mpmath.inf > abs(part_3)))) else part_3)


def _integrand_3(x, from_low, to_high, given_1):
    part_1 = mpmath.npdf(x)
    part_2 = _over(mpmath.mpf(1), mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > part_1
    part_3 = _damped(part_1, x - _over(given_1 * given_1, from_low + given_1))
    return (mpmath.mpf(0) if (part_2 and (not (mpmath.inf > abs(part_3)))) else part_3)


def _case_1(given_1, given_2):
    part_1 = given_1 + given_2
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = given_1 - given_2
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = -given_1
    part_6 = _integral(_integrand_2, -mpmath.inf, part_5 - given_2, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_7 = _integral(_integrand_3, given_2 - given_1, mpmath.inf, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_8 = part_6 + part_7
    part_9 = ((part_8 if part_4 else (-(given_1 - part_6 - part_7))) if part_2 else part_8)
    part_10 = mpmath.ncdf(-abs(part_1))
    part_11 = mpmath.ncdf(-abs(part_3))
    return part_9 + _damped(((-part_10) if part_2 else part_10), part_5) + _damped(((-part_11) if part_4 else part_11), given_1)


def _garrote_bias_value(Delta, lam):
    part_1 = mpmath.nan
    if ((Delta == Delta) and (lam == lam)) and (lam > mpmath.mpf(0)):
        part_1 = _case_1(Delta, lam)
    return part_1


def _integrand_5(x, from_low, to_high, given_1):
    part_1 = mpmath.npdf(x)
    part_2 = _over(mpmath.mpf(1), mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > part_1
    part_3 = x + _over(given_1 * given_1, to_high + given_1)
    part_4 = _damped(part_1, part_3 * part_3)
    return (mpmath.mpf(0) if (part_2 and (not (mpmath.inf > abs(part_4)))) else part_4)


def _integrand_6(x, from_low, to_high, given_1):
    part_1 = mpmath.npdf(x)
    part_2 = _over(mpmath.mpf(1), mpmath.mpf(1000000000000000000000000000000000000000000000000000000000000)) > part_1
    part_3 = x - _over(given_1 * given_1, from_low + given_1)
    part_4 = _damped(part_1, part_3 * part_3)
    return (mpmath.mpf(0) if (part_2 and (not (mpmath.inf > abs(part_4)))) else part_4)


def _case_4(given_1, given_2):
    part_1 = given_1 + given_2
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = given_1 - given_2
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = -given_1
    part_6 = part_5 - given_2
    part_7 = _integral(_integrand_2, -mpmath.inf, part_6, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_8 = part_7 * part_7
    part_9 = given_2 - given_1
    part_10 = _integral(_integrand_3, part_9, mpmath.inf, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_11 = part_10 * part_10
    part_12 = mpmath.mpf(2) * part_7 * part_10
    part_13 = _integral(_integrand_5, -mpmath.inf, part_6, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_14 = _integral(_integrand_6, part_9, mpmath.inf, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_15 = -(part_8 + part_11 + part_12 - part_13 - part_14)
    part_16 = mpmath.mpf(2) * given_1
    part_17 = part_16 * part_7 + part_16 * part_10 + part_13 + part_14 - part_8
    part_18 = ((part_15 if part_4 else (part_17 - part_11 - part_12)) if part_2 else part_15)
    part_19 = mpmath.ncdf(-abs(part_1))
    part_20 = ((-part_19) if part_2 else part_19)
    part_21 = given_1 * given_1
    part_22 = mpmath.ncdf(-abs(part_3))
    part_23 = ((-part_22) if part_4 else part_22)
    part_24 = _damped(part_20, part_5)
    part_25 = _damped(part_23, given_1)
    part_26 = part_24 + part_25
    part_27 = part_7 + part_10
    part_28 = ((part_27 if part_4 else (-(given_1 - part_7 - part_10))) if part_2 else part_27)
    part_29 = part_18 + _damped(part_20, part_21) + _damped(part_23, -part_21) - _damped(part_26, part_28 + part_24 + part_25)
    return part_29 - _damped(part_26, part_28)


def _garrote_variance_value(Delta, lam):
    part_1 = mpmath.nan
    if ((Delta == Delta) and (lam == lam)) and (lam > mpmath.mpf(0)):
        part_1 = _case_4(Delta, lam)
    return part_1


def _case_7(given_1, given_2):
    part_1 = given_1 + given_2
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = given_1 - given_2
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = _integral(_integrand_5, -mpmath.inf, -given_1 - given_2, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_6 = _integral(_integrand_6, given_2 - given_1, mpmath.inf, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_7 = part_5 + part_6
    part_8 = given_1 * given_1
    part_9 = ((part_7 if part_4 else (part_8 + part_5 + part_6)) if part_2 else part_7)
    part_10 = mpmath.ncdf(-abs(part_1))
    part_11 = mpmath.ncdf(-abs(part_3))
    return part_9 + _damped(((-part_10) if part_2 else part_10), part_8) + _damped(((-part_11) if part_4 else part_11), -part_8)


def _garrote_mse_value(Delta, lam):
    part_1 = mpmath.nan
    if ((Delta == Delta) and (lam == lam)) and (lam > mpmath.mpf(0)):
        part_1 = _case_7(Delta, lam)
    return part_1


def _case_8(given_1, given_2):
    part_1 = given_1 + given_2
    part_2 = part_1 > mpmath.mpf(0)
    part_3 = given_1 - given_2
    part_4 = part_3 > mpmath.mpf(0)
    part_5 = _integral(_integrand_5, -mpmath.inf, -given_1 - given_2, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_6 = _integral(_integrand_6, given_2 - given_1, mpmath.inf, mpmath.mpf(0), mpmath.mpf(1), mpmath.mpf(4), given_2)
    part_7 = part_5 + part_6
    part_8 = given_1 * given_1
    part_9 = ((part_7 if part_4 else (part_8 + part_5 + part_6)) if part_2 else part_7)
    part_10 = mpmath.ncdf(-abs(part_1))
    part_11 = mpmath.ncdf(-abs(part_3))
    part_12 = part_9 + _damped(((-part_10) if part_2 else part_10), part_8) + _damped(((-part_11) if part_4 else part_11), -part_8)
    return _over(mpmath.mpf(1.0), part_12)


def _garrote_efficiency_value(Delta, lam):
    part_1 = mpmath.nan
    if ((Delta == Delta) and (lam == lam)) and (lam > mpmath.mpf(0)):
        part_1 = _case_8(Delta, lam)
    return part_1


def _garrote_estimator_value(Z, lam):
    part_1 = abs(Z)
    part_2 = lam * lam
    part_3 = (_damped(mpmath.mpf(1) - _over(part_2, Z * Z), Z) if (part_1 > mpmath.mpf(1000000000000000000000000000000)) else (Z - _over(part_2, Z)))
    return (_damped((mpmath.mpf(1.0) if (part_1 > lam) else mpmath.mpf(0.0)), part_3) if (((Z == Z) and (lam == lam)) and (lam > mpmath.mpf(0))) else mpmath.nan)


def _limited_translation_bias_value(Delta, m, w):
    part_1 = _over(m, w)
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = -m
    part_7 = -w
    part_8 = mpmath.npdf(part_2)
    part_9 = mpmath.ncdf(-abs(part_2))
    part_10 = Delta * w
    part_11 = ((part_6 if part_5 else _damped(part_7, Delta)) if part_3 else m) + _damped(((-part_9) if part_3 else part_9), part_6 - part_10)
    part_12 = mpmath.npdf(part_4)
    part_13 = mpmath.ncdf(-abs(part_4))
    part_14 = part_11 + _damped(((-part_13) if part_5 else part_13), part_10 - m)
    return ((part_14 + _damped(part_8, part_7) + _damped(part_12, w)) if (((m > mpmath.mpf(0)) and (w > mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _limited_translation_variance_value(Delta, m, w):
    part_1 = _over(m, w)
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = w - mpmath.mpf(1)
    part_7 = mpmath.npdf(part_2)
    part_8 = mpmath.ncdf(-abs(part_2))
    part_9 = ((-part_8) if part_3 else part_8)
    part_10 = w * w
    part_11 = Delta * Delta * part_10
    part_12 = m * m
    part_13 = mpmath.mpf(2) * w
    part_14 = ((mpmath.mpf(1) if part_5 else (part_6 * part_6)) if part_3 else mpmath.mpf(1)) + _damped(part_9, part_10 + part_11 - part_12 - part_13)
    part_15 = mpmath.npdf(part_4)
    part_16 = mpmath.ncdf(-abs(part_4))
    part_17 = ((-part_16) if part_5 else part_16)
    part_18 = part_14 + _damped(part_17, part_12 + part_13 - part_10 - part_11)
    part_19 = Delta * w
    part_20 = part_19 - m
    part_21 = part_18 + _damped(part_7, w * part_20) + _damped(part_15, -(w * (m + part_19)))
    part_22 = -m
    part_23 = _damped(part_9, part_22 - part_19)
    part_24 = _damped(part_17, part_20)
    part_25 = -w
    part_26 = _damped(part_7, part_25)
    part_27 = _damped(part_15, w)
    part_28 = part_23 + part_24 + part_26 + part_27
    part_29 = ((part_22 if part_5 else _damped(part_25, Delta)) if part_3 else m)
    part_30 = _damped(part_28, part_29 + part_23 + part_24 + part_26 + part_27)
    return ((part_21 - part_30 - _damped(part_28, part_29)) if (((m > mpmath.mpf(0)) and (w > mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _limited_translation_mse_value(Delta, m, w):
    part_1 = _over(m, w)
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = m * m
    part_7 = mpmath.mpf(1) + part_6
    part_8 = w - mpmath.mpf(1)
    part_9 = w * w
    part_10 = Delta * Delta
    part_11 = ((part_7 if part_5 else (part_8 * part_8 + _damped(part_9, part_10))) if part_3 else part_7)
    part_12 = mpmath.npdf(part_2)
    part_13 = mpmath.ncdf(-abs(part_2))
    part_14 = part_10 * part_9
    part_15 = mpmath.mpf(2) * w
    part_16 = _damped(((-part_13) if part_3 else part_13), part_9 + part_14 - part_6 - part_15)
    part_17 = mpmath.npdf(part_4)
    part_18 = mpmath.ncdf(-abs(part_4))
    part_19 = _damped(((-part_18) if part_5 else part_18), part_6 + part_15 - part_9 - part_14)
    part_20 = Delta * w
    part_21 = part_11 + part_16 + part_19 + _damped(part_12, w * (part_20 - m))
    return ((part_21 + _damped(part_17, -(w * (m + part_20)))) if (((m > mpmath.mpf(0)) and (w > mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _limited_translation_efficiency_value(Delta, m, w):
    part_1 = _over(m, w)
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = m * m
    part_7 = mpmath.mpf(1) + part_6
    part_8 = w - mpmath.mpf(1)
    part_9 = w * w
    part_10 = Delta * Delta
    part_11 = ((part_7 if part_5 else (part_8 * part_8 + _damped(part_9, part_10))) if part_3 else part_7)
    part_12 = mpmath.npdf(part_2)
    part_13 = mpmath.ncdf(-abs(part_2))
    part_14 = part_10 * part_9
    part_15 = mpmath.mpf(2) * w
    part_16 = _damped(((-part_13) if part_3 else part_13), part_9 + part_14 - part_6 - part_15)
    part_17 = mpmath.npdf(part_4)
    part_18 = mpmath.ncdf(-abs(part_4))
    part_19 = _damped(((-part_18) if part_5 else part_18), part_6 + part_15 - part_9 - part_14)
    part_20 = Delta * w
    part_21 = part_11 + part_16 + part_19 + _damped(part_12, w * (part_20 - m))
    return (_over(mpmath.mpf(1.0), part_21 + _damped(part_17, -(w * (m + part_20)))) if (((m > mpmath.mpf(0)) and (w > mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _limited_translation_estimator_value(Z, m, w):
    part_1 = ((((Z == Z) and (m == m)) and (w == w)) and (m > mpmath.mpf(0))) and (w > mpmath.mpf(0))
    return ((Z - ((-m) if (-m) > (m if m < _damped(w, Z) else _damped(w, Z)) else (m if m < _damped(w, Z) else _damped(w, Z)))) if (part_1 and (w < mpmath.mpf(1))) else mpmath.nan)


def _hodges_bias_value(Delta, n, w):
    part_1 = _real(mpmath.sqrt, _real(mpmath.sqrt, n))
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = w - mpmath.mpf(1)
    part_7 = mpmath.npdf(part_2)
    part_8 = mpmath.ncdf(-abs(part_2))
    part_9 = Delta * part_6
    part_10 = ((mpmath.mpf(0) if part_5 else _damped(part_6, Delta)) if part_3 else mpmath.mpf(0)) + _damped(((-part_8) if part_3 else part_8), part_9)
    part_11 = mpmath.npdf(part_4)
    part_12 = mpmath.ncdf(-abs(part_4))
    part_13 = part_10 + _damped(((-part_12) if part_5 else part_12), -part_9) + _damped(part_7, part_6)
    return ((part_13 + _damped(part_11, mpmath.mpf(1) - w)) if (((n > mpmath.mpf(0)) and (w >= mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _hodges_variance_value(Delta, n, w):
    part_1 = _real(mpmath.sqrt, _real(mpmath.sqrt, n))
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = w * w
    part_7 = mpmath.npdf(part_2)
    part_8 = mpmath.ncdf(-abs(part_2))
    part_9 = ((-part_8) if part_3 else part_8)
    part_10 = mpmath.mpf(1) - w
    part_11 = part_10 * part_10
    part_12 = Delta * Delta * part_11
    part_13 = ((mpmath.mpf(1) if part_5 else part_6) if part_3 else mpmath.mpf(1)) + _damped(part_9, part_6 + part_12 - mpmath.mpf(1))
    part_14 = mpmath.npdf(part_4)
    part_15 = mpmath.ncdf(-abs(part_4))
    part_16 = ((-part_15) if part_5 else part_15)
    part_17 = part_13 + _damped(part_16, mpmath.mpf(1) - part_6 - part_12) + _damped(part_7, Delta * part_11 + part_1 * (mpmath.mpf(1) + w) * part_10)
    part_18 = _damped(part_14, part_10 * (part_1 + Delta * w + w * part_1 - Delta))
    part_19 = w - mpmath.mpf(1)
    part_20 = Delta * part_19
    part_21 = _damped(part_9, part_20)
    part_22 = _damped(part_16, -part_20)
    part_23 = _damped(part_7, part_19)
    part_24 = _damped(part_14, part_10)
    part_25 = part_21 + part_22 + part_23 + part_24
    part_26 = ((mpmath.mpf(0) if part_5 else _damped(part_19, Delta)) if part_3 else mpmath.mpf(0))
    part_27 = _damped(part_25, part_26 + part_21 + part_22 + part_23 + part_24)
    return ((part_17 + part_18 - part_27 - _damped(part_25, part_26)) if (((n > mpmath.mpf(0)) and (w >= mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _hodges_mse_value(Delta, n, w):
    part_1 = _real(mpmath.sqrt, _real(mpmath.sqrt, n))
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = w * w
    part_7 = w - mpmath.mpf(1)
    part_8 = Delta * Delta
    part_9 = ((mpmath.mpf(1) if part_5 else (part_6 + _damped(part_7 * part_7, part_8))) if part_3 else mpmath.mpf(1))
    part_10 = mpmath.npdf(part_2)
    part_11 = mpmath.ncdf(-abs(part_2))
    part_12 = mpmath.mpf(1) - w
    part_13 = part_12 * part_12
    part_14 = part_8 * part_13
    part_15 = _damped(((-part_11) if part_3 else part_11), part_6 + part_14 - mpmath.mpf(1))
    part_16 = mpmath.npdf(part_4)
    part_17 = mpmath.ncdf(-abs(part_4))
    part_18 = _damped(((-part_17) if part_5 else part_17), mpmath.mpf(1) - part_6 - part_14)
    part_19 = _damped(part_10, Delta * part_13 + part_1 * (mpmath.mpf(1) + w) * part_12)
    part_20 = _damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
    return ((part_9 + part_15 + part_18 + part_19 + part_20) if (((n > mpmath.mpf(0)) and (w >= mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _hodges_efficiency_value(Delta, n, w):
    part_1 = _real(mpmath.sqrt, _real(mpmath.sqrt, n))
    part_2 = Delta + part_1
    part_3 = part_2 > mpmath.mpf(0)
    part_4 = Delta - part_1
    part_5 = part_4 > mpmath.mpf(0)
    part_6 = w * w
    part_7 = w - mpmath.mpf(1)
    part_8 = Delta * Delta
    part_9 = ((mpmath.mpf(1) if part_5 else (part_6 + _damped(part_7 * part_7, part_8))) if part_3 else mpmath.mpf(1))
    part_10 = mpmath.npdf(part_2)
    part_11 = mpmath.ncdf(-abs(part_2))
    part_12 = mpmath.mpf(1) - w
    part_13 = part_12 * part_12
    part_14 = part_8 * part_13
    part_15 = _damped(((-part_11) if part_3 else part_11), part_6 + part_14 - mpmath.mpf(1))
    part_16 = mpmath.npdf(part_4)
    part_17 = mpmath.ncdf(-abs(part_4))
    part_18 = _damped(((-part_17) if part_5 else part_17), mpmath.mpf(1) - part_6 - part_14)
    part_19 = _damped(part_10, Delta * part_13 + part_1 * (mpmath.mpf(1) + w) * part_12)
    part_20 = _damped(part_16, part_12 * (part_1 + Delta * w + w * part_1 - Delta))
    return (_over(mpmath.mpf(1.0), part_9 + part_15 + part_18 + part_19 + part_20) if (((n > mpmath.mpf(0)) and (w >= mpmath.mpf(0))) and (w < mpmath.mpf(1))) else mpmath.nan)


def _hodges_estimator_value(Z, n, w):
    part_1 = ((((Z == Z) and (n == n)) and (w == w)) and (n > mpmath.mpf(0))) and (w >= mpmath.mpf(0))
    return ((_damped(w, Z) if (abs(Z) < _real(mpmath.sqrt, _real(mpmath.sqrt, n))) else Z) if (part_1 and (w < mpmath.mpf(1))) else mpmath.nan)


def _case_9(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(3) - part_1 > mpmath.mpf(0)
    part_3 = -given_1
    part_4 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(3)) * given_3, mpmath.mpf(3), given_2, part_1, part_2)
    return (part_3 if part_2 else mpmath.mpf(0)) + _damped(((-part_4) if part_2 else part_4), part_3)


def _pretest_f_bias_value(Delta, nu, F):
    part_1 = mpmath.nan
    if (F > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_9(Delta, nu, F)
    return part_1


def _case_10(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(5) - part_1 > mpmath.mpf(0)
    part_3 = given_3 - mpmath.mpf(3) - part_1 > mpmath.mpf(0)
    part_4 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(3)) * given_3, mpmath.mpf(3), given_2, part_1, part_3)
    part_5 = ((-part_4) if part_3 else part_4)
    part_6 = (mpmath.mpf(1) if part_2 else (mpmath.mpf(1) if part_3 else mpmath.mpf(0)))
    part_7 = -part_1
    part_8 = _damped(_damped(part_5, part_6 + part_5) + _damped(part_5, part_6), part_7)
    part_9 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(5)) * given_3, mpmath.mpf(5), given_2, part_1, part_2)
    part_10 = (mpmath.mpf(0) if part_2 else (part_1 if part_3 else mpmath.mpf(1))) + part_8 + _damped(((-part_9) if part_2 else part_9), part_7)
    return part_10 + _damped(part_5, mpmath.mpf(2) * part_1 - mpmath.mpf(1))


def _pretest_f_variance_value(Delta, nu, F):
    part_1 = mpmath.nan
    if (F > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_10(Delta, nu, F)
    return part_1


def _case_11(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(5) - part_1 > mpmath.mpf(0)
    part_3 = given_3 - mpmath.mpf(3) - part_1 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * part_1
    part_5 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(5)) * given_3, mpmath.mpf(5), given_2, part_1, part_2)
    part_6 = (part_1 if part_2 else (part_4 if part_3 else mpmath.mpf(1))) + _damped(((-part_5) if part_2 else part_5), -part_1)
    part_7 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(3)) * given_3, mpmath.mpf(3), given_2, part_1, part_3)
    return part_6 + _damped(((-part_7) if part_3 else part_7), part_4 - mpmath.mpf(1))


def _pretest_f_mse_value(Delta, nu, F):
    part_1 = mpmath.nan
    if (F > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_11(Delta, nu, F)
    return part_1


def _case_12(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(5) - part_1 > mpmath.mpf(0)
    part_3 = given_3 - mpmath.mpf(3) - part_1 > mpmath.mpf(0)
    part_4 = mpmath.mpf(2) * part_1
    part_5 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(5)) * given_3, mpmath.mpf(5), given_2, part_1, part_2)
    part_6 = (part_1 if part_2 else (part_4 if part_3 else mpmath.mpf(1))) + _damped(((-part_5) if part_2 else part_5), -part_1)
    part_7 = _ncf_tail(_over(mpmath.mpf(1), mpmath.mpf(3)) * given_3, mpmath.mpf(3), given_2, part_1, part_3)
    return _over(mpmath.mpf(1.0), part_6 + _damped(((-part_7) if part_3 else part_7), part_4 - mpmath.mpf(1)))


def _pretest_f_efficiency_value(Delta, nu, F):
    part_1 = mpmath.nan
    if (F > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_12(Delta, nu, F)
    return part_1


def _pretest_f_estimator_value(Z, s, F):
    return (_damped((mpmath.mpf(1.0) if (Z * Z > F * (s * s)) else mpmath.mpf(0.0)), Z) if ((((Z == Z) and (s == s)) and (F == F)) and (F > mpmath.mpf(0))) else mpmath.nan)


def _stein_s_bias_value(Delta, nu, c):
    part_1 = (-mpmath.mpf(2)) * c * _real(mpmath.sqrt, mpmath.mpf(2)) * _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * nu, _over(mpmath.mpf(1), mpmath.mpf(2))) * (mpmath.erf(Delta / mpmath.sqrt(2)) / 2)
    return (_over(part_1, _real(mpmath.sqrt, nu)) if ((c > mpmath.mpf(0)) and (nu > mpmath.mpf(0))) else mpmath.nan)


def _stein_s_variance_value(Delta, nu, c):
    part_1 = c * c
    part_2 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * nu, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_3 = _over(nu + nu * part_1 - mpmath.mpf(2) * part_1 * (part_2 * part_2), nu)
    part_4 = mpmath.npdf(Delta)
    part_5 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_6 = _real(mpmath.sqrt, nu)
    part_7 = part_3 + _damped(part_4, _over((-mpmath.mpf(4)) * c * part_5 * part_2, part_6))
    part_8 = Delta > mpmath.mpf(0)
    part_9 = mpmath.ncdf(-abs(Delta))
    part_10 = _damped(((-part_9) if part_8 else part_9), _over((-mpmath.mpf(2)) * c * part_5 * part_2, part_6))
    part_11 = _over(c * part_5 * part_2, part_6)
    part_12 = ((-part_11) if part_8 else part_11)
    part_13 = part_7 - _damped(part_10, part_12 + part_10) - _damped(part_10, part_12)
    return (part_13 if ((c > mpmath.mpf(0)) and (nu > mpmath.mpf(0))) else mpmath.nan)


def _stein_s_mse_value(Delta, nu, c):
    part_1 = _over((-mpmath.mpf(4)) * c * _real(mpmath.sqrt, mpmath.mpf(2)) * _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * nu, _over(mpmath.mpf(1), mpmath.mpf(2))), _real(mpmath.sqrt, nu))
    return ((mpmath.mpf(1) + c * c + _damped(mpmath.npdf(Delta), part_1)) if ((c > mpmath.mpf(0)) and (nu > mpmath.mpf(0))) else mpmath.nan)


def _stein_s_efficiency_value(Delta, nu, c):
    part_1 = _over((-mpmath.mpf(4)) * c * _real(mpmath.sqrt, mpmath.mpf(2)) * _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * nu, _over(mpmath.mpf(1), mpmath.mpf(2))), _real(mpmath.sqrt, nu))
    return (_over(mpmath.mpf(1.0), mpmath.mpf(1) + c * c + _damped(mpmath.npdf(Delta), part_1)) if ((c > mpmath.mpf(0)) and (nu > mpmath.mpf(0))) else mpmath.nan)


def _stein_s_estimator_value(Z, s, c):
    return ((Z - c * s * _sign(Z)) if (c > mpmath.mpf(0)) else mpmath.nan)


def _case_13(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(1) + given_2
    part_4 = _real(mpmath.sqrt, part_3)
    part_5 = _over(given_3 * part_4, part_2)
    part_6 = part_1 - part_5 > mpmath.mpf(0)
    part_7 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_8 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_9 = _over(given_3 * part_7 * part_8, part_2)
    part_10 = part_1 - given_3 > mpmath.mpf(0)
    part_11 = given_3 - given_1 > mpmath.mpf(0)
    part_12 = part_5 - given_1 > mpmath.mpf(0)
    part_13 = (mpmath.mpf(0) if part_10 else (part_1 if part_11 else (mpmath.mpf(0) if part_12 else (-part_9))))
    part_14 = _nct_tail(given_3, given_2, given_1, part_11)
    part_15 = (part_9 if part_6 else part_13) + _damped(((-part_14) if part_11 else part_14), part_1)
    part_16 = _nct_tail(-given_3, given_2, given_1, part_10)
    part_17 = _nct_tail(part_5, part_3, given_1, part_12)
    part_18 = part_15 + _damped(((-part_16) if part_10 else part_16), given_1) + _damped(((-part_17) if part_12 else part_17), part_9)
    part_19 = _nct_tail(-part_5, part_3, given_1, part_6)
    part_20 = -_over(given_1 * given_3, given_2)
    part_21 = part_18 + _damped(((-part_19) if part_6 else part_19), part_9) + _damped(_nct_density(given_3, given_2, given_1), part_20)
    part_22 = _over(part_7 * part_4 * (given_2 + given_3 * given_3) * part_8, given_2 * given_2)
    part_23 = part_21 + _damped(_nct_density(given_3, given_2, part_1), part_20) + _damped(_nct_density(part_5, part_3, given_1), part_22)
    return part_23 + _damped(_nct_density(part_5, part_3, part_1), -part_22)


def _lasso_s_bias_value(Delta, nu, lam):
    part_1 = mpmath.nan
    if (lam > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_13(Delta, nu, lam)
    return part_1


def _case_14(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_3 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = given_3 * given_3
    part_7 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_8 = mpmath.mpf(2) * part_6 * (part_7 * part_7)
    part_9 = _over(given_2 + given_2 * part_6 - part_8, given_2)
    part_10 = mpmath.mpf(1) + given_2
    part_11 = _real(mpmath.sqrt, part_10)
    part_12 = _over(given_3 * part_11, part_2)
    part_13 = part_1 - part_12 > mpmath.mpf(0)
    part_14 = -_over(part_8 - given_2, given_2)
    part_15 = part_1 - given_3 > mpmath.mpf(0)
    part_16 = given_3 - given_1 > mpmath.mpf(0)
    part_17 = part_12 - given_1 > mpmath.mpf(0)
    part_18 = part_4 - given_1 > mpmath.mpf(0)
    part_19 = (mpmath.mpf(0) if part_16 else (mpmath.mpf(1) if part_17 else (part_14 if part_18 else part_9)))
    part_20 = (part_9 if part_5 else (part_14 if part_13 else (mpmath.mpf(1) if part_15 else part_19)))
    part_21 = _nct_tail(given_3, given_2, given_1, part_16)
    part_22 = ((-part_21) if part_16 else part_21)
    part_23 = given_1 * given_1
    part_24 = _nct_tail(-given_3, given_2, given_1, part_15)
    part_25 = ((-part_24) if part_15 else part_24)
    part_26 = part_20 + _damped(part_22, part_23 - mpmath.mpf(1)) + _damped(part_25, mpmath.mpf(1) - part_23)
    part_27 = _nct_tail(part_4, part_3, given_1, part_18)
    part_28 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_29 = part_26 + _damped(((-part_27) if part_18 else part_27), -part_6) + _damped(((-part_28) if part_5 else part_28), part_6)
    part_30 = _nct_density(given_3, given_2, given_1)
    part_31 = _over(given_3 * (part_23 - given_2), given_2)
    part_32 = _nct_density(given_3, given_2, part_1)
    part_33 = _nct_density(part_12, part_10, given_1)
    part_34 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_35 = given_2 * given_2
    part_36 = given_2 + part_6
    part_37 = _over(given_1 * part_34 * part_11 * part_36 * part_7, part_35)
    part_38 = part_29 + _damped(part_30, part_31) + _damped(part_32, part_31) + _damped(part_33, -part_37)
    part_39 = _nct_density(part_12, part_10, part_1)
    part_40 = _damped(part_22, part_1)
    part_41 = _damped(part_25, given_1)
    part_42 = _nct_tail(part_12, part_10, given_1, part_17)
    part_43 = _over(given_3 * part_34 * part_7, part_2)
    part_44 = _damped(((-part_42) if part_17 else part_42), part_43)
    part_45 = _nct_tail(-part_12, part_10, given_1, part_13)
    part_46 = _damped(((-part_45) if part_13 else part_45), part_43)
    part_47 = -_over(given_1 * given_3, given_2)
    part_48 = _damped(part_30, part_47)
    part_49 = _damped(part_32, part_47)
    part_50 = _over(part_34 * part_11 * part_36 * part_7, part_35)
    part_51 = _damped(part_33, part_50)
    part_52 = part_40 + part_41 + part_44 + part_46 + part_48 + part_49 + part_51
    part_53 = _damped(part_39, -part_50)
    part_54 = part_52 + part_53
    part_55 = (mpmath.mpf(0) if part_15 else (part_1 if part_16 else (mpmath.mpf(0) if part_17 else (-part_43))))
    part_56 = (part_43 if part_5 else (part_43 if part_13 else part_55))
    part_57 = part_56 + part_40 + part_41 + part_44 + part_46 + part_48 + part_49
    part_58 = part_38 + _damped(part_39, part_37) - _damped(part_54, part_57 + part_51 + part_53)
    return part_58 - _damped(part_54, part_56)


def _lasso_s_variance_value(Delta, nu, lam):
    part_1 = mpmath.nan
    if (lam > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_14(Delta, nu, lam)
    return part_1


def _case_15(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_3 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = given_3 * given_3
    part_7 = mpmath.mpf(1) + part_6
    part_8 = part_1 - given_3 > mpmath.mpf(0)
    part_9 = given_3 - given_1 > mpmath.mpf(0)
    part_10 = given_1 * given_1
    part_11 = part_4 - given_1 > mpmath.mpf(0)
    part_12 = (mpmath.mpf(1) if part_8 else (part_10 if part_9 else (mpmath.mpf(1) if part_11 else part_7)))
    part_13 = _nct_tail(given_3, given_2, given_1, part_9)
    part_14 = (part_7 if part_5 else part_12) + _damped(((-part_13) if part_9 else part_13), part_10 - mpmath.mpf(1))
    part_15 = _nct_tail(-given_3, given_2, given_1, part_8)
    part_16 = part_14 + _damped(((-part_15) if part_8 else part_15), mpmath.mpf(1) - part_10)
    part_17 = _nct_tail(part_4, part_3, given_1, part_11)
    part_18 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_19 = part_16 + _damped(((-part_17) if part_11 else part_17), -part_6) + _damped(((-part_18) if part_5 else part_18), part_6)
    part_20 = _over(given_3 * (part_10 - given_2), given_2)
    part_21 = part_19 + _damped(_nct_density(given_3, given_2, given_1), part_20) + _damped(_nct_density(given_3, given_2, part_1), part_20)
    part_22 = mpmath.mpf(1) + given_2
    part_23 = _real(mpmath.sqrt, part_22)
    part_24 = _over(given_3 * part_23, part_2)
    part_25 = given_1 * _real(mpmath.sqrt, mpmath.mpf(2)) * part_23 * (given_2 + part_6) * _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_26 = _over(part_25, given_2 * given_2)
    return part_21 + _damped(_nct_density(part_24, part_22, given_1), -part_26) + _damped(_nct_density(part_24, part_22, part_1), part_26)


def _lasso_s_mse_value(Delta, nu, lam):
    part_1 = mpmath.nan
    if (lam > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_15(Delta, nu, lam)
    return part_1


def _case_16(given_1, given_2, given_3):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_3 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = given_3 * given_3
    part_7 = mpmath.mpf(1) + part_6
    part_8 = part_1 - given_3 > mpmath.mpf(0)
    part_9 = given_3 - given_1 > mpmath.mpf(0)
    part_10 = given_1 * given_1
    part_11 = part_4 - given_1 > mpmath.mpf(0)
    part_12 = (mpmath.mpf(1) if part_8 else (part_10 if part_9 else (mpmath.mpf(1) if part_11 else part_7)))
    part_13 = _nct_tail(given_3, given_2, given_1, part_9)
    part_14 = (part_7 if part_5 else part_12) + _damped(((-part_13) if part_9 else part_13), part_10 - mpmath.mpf(1))
    part_15 = _nct_tail(-given_3, given_2, given_1, part_8)
    part_16 = part_14 + _damped(((-part_15) if part_8 else part_15), mpmath.mpf(1) - part_10)
    part_17 = _nct_tail(part_4, part_3, given_1, part_11)
    part_18 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_19 = part_16 + _damped(((-part_17) if part_11 else part_17), -part_6) + _damped(((-part_18) if part_5 else part_18), part_6)
    part_20 = _over(given_3 * (part_10 - given_2), given_2)
    part_21 = part_19 + _damped(_nct_density(given_3, given_2, given_1), part_20) + _damped(_nct_density(given_3, given_2, part_1), part_20)
    part_22 = mpmath.mpf(1) + given_2
    part_23 = _real(mpmath.sqrt, part_22)
    part_24 = _over(given_3 * part_23, part_2)
    part_25 = given_1 * _real(mpmath.sqrt, mpmath.mpf(2)) * part_23 * (given_2 + part_6) * _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_26 = _over(part_25, given_2 * given_2)
    part_27 = part_21 + _damped(_nct_density(part_24, part_22, given_1), -part_26) + _damped(_nct_density(part_24, part_22, part_1), part_26)
    return _over(mpmath.mpf(1.0), part_27)


def _lasso_s_efficiency_value(Delta, nu, lam):
    part_1 = mpmath.nan
    if (lam > mpmath.mpf(0)) and (nu > mpmath.mpf(0)):
        part_1 = _case_16(Delta, nu, lam)
    return part_1


def _lasso_s_estimator_value(Z, s, lam):
    return (((mpmath.mpf(0) if mpmath.mpf(0) > (abs(Z) - lam * s) else (abs(Z) - lam * s)) * _sign(Z)) if ((((Z == Z) and (s == s)) and (lam == lam)) and (lam > mpmath.mpf(0))) else mpmath.nan)


def _case_17(given_1, given_2, given_3, given_4):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(1) + given_2
    part_4 = _real(mpmath.sqrt, part_3)
    part_5 = _over(given_4 * part_4, part_2)
    part_6 = part_1 - part_5 > mpmath.mpf(0)
    part_7 = mpmath.mpf(1) + given_3
    part_8 = _damped(-_over(given_3, part_7), given_1)
    part_9 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_10 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_11 = _over(given_4 * part_9 * part_10, part_2 * part_7)
    part_12 = part_1 - given_4 > mpmath.mpf(0)
    part_13 = given_4 - given_1 > mpmath.mpf(0)
    part_14 = part_5 - given_1 > mpmath.mpf(0)
    part_15 = (part_8 if part_12 else (part_1 if part_13 else (part_8 if part_14 else (part_8 - part_11))))
    part_16 = _nct_tail(given_4, given_2, given_1, part_13)
    part_17 = _over(given_1, part_7)
    part_18 = ((part_8 + part_11) if part_6 else part_15) + _damped(((-part_16) if part_13 else part_16), -part_17)
    part_19 = _nct_tail(-given_4, given_2, given_1, part_12)
    part_20 = _nct_tail(part_5, part_3, given_1, part_14)
    part_21 = part_18 + _damped(((-part_19) if part_12 else part_19), part_17) + _damped(((-part_20) if part_14 else part_20), part_11)
    part_22 = _nct_tail(-part_5, part_3, given_1, part_6)
    part_23 = -_over(given_1 * given_4, given_2 * part_7)
    part_24 = part_21 + _damped(((-part_22) if part_6 else part_22), part_11) + _damped(_nct_density(given_4, given_2, given_1), part_23)
    part_25 = _over(part_9 * part_4 * (given_2 + given_4 * given_4) * part_10, given_2 * given_2 * part_7)
    part_26 = part_24 + _damped(_nct_density(given_4, given_2, part_1), part_23) + _damped(_nct_density(part_5, part_3, given_1), part_25)
    return part_26 + _damped(_nct_density(part_5, part_3, part_1), -part_25)


def _elastic_net_s_bias_value(Delta, nu, k, lam):
    part_1 = mpmath.nan
    if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_17(Delta, nu, k, lam)
    return part_1


def _case_18(given_1, given_2, given_3, given_4):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_4 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = mpmath.mpf(1) + given_3
    part_7 = part_6 * part_6
    part_8 = given_4 * given_4
    part_9 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_10 = mpmath.mpf(2) * part_8 * (part_9 * part_9)
    part_11 = given_2 * part_7
    part_12 = _over(given_2 + given_2 * part_8 - part_10, part_11)
    part_13 = mpmath.mpf(1) + given_2
    part_14 = _real(mpmath.sqrt, part_13)
    part_15 = _over(given_4 * part_14, part_2)
    part_16 = part_1 - part_15 > mpmath.mpf(0)
    part_17 = -_over(part_10 - given_2, part_11)
    part_18 = part_1 - given_4 > mpmath.mpf(0)
    part_19 = _over(mpmath.mpf(1.0), part_7)
    part_20 = given_4 - given_1 > mpmath.mpf(0)
    part_21 = part_15 - given_1 > mpmath.mpf(0)
    part_22 = part_4 - given_1 > mpmath.mpf(0)
    part_23 = (mpmath.mpf(0) if part_20 else (part_19 if part_21 else (part_17 if part_22 else part_12)))
    part_24 = (part_12 if part_5 else (part_17 if part_16 else (part_19 if part_18 else part_23)))
    part_25 = _nct_tail(given_4, given_2, given_1, part_20)
    part_26 = ((-part_25) if part_20 else part_25)
    part_27 = given_1 * given_1
    part_28 = mpmath.mpf(2) * given_3
    part_29 = _over(mpmath.mpf(1) + part_27 * (-mpmath.mpf(1) - part_28), part_7)
    part_30 = _nct_tail(-given_4, given_2, given_1, part_18)
    part_31 = ((-part_30) if part_18 else part_30)
    part_32 = _nct_tail(part_15, part_13, given_1, part_21)
    part_33 = ((-part_32) if part_21 else part_32)
    part_34 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_35 = _over((-mpmath.mpf(2)) * given_1 * given_3 * given_4 * part_34 * part_9, part_2 * part_7)
    part_36 = part_24 + _damped(part_26, -part_29) + _damped(part_31, part_29) + _damped(part_33, part_35)
    part_37 = _nct_tail(part_4, part_3, given_1, part_22)
    part_38 = _over(part_8, part_7)
    part_39 = _nct_tail(-part_15, part_13, given_1, part_16)
    part_40 = ((-part_39) if part_16 else part_39)
    part_41 = part_36 + _damped(((-part_37) if part_22 else part_37), -part_38) + _damped(part_40, part_35)
    part_42 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_43 = _nct_density(given_4, given_2, given_1)
    part_44 = _over(given_4 * (part_27 + part_28 * part_27 - given_2), part_11)
    part_45 = part_41 + _damped(((-part_42) if part_5 else part_42), part_38) + _damped(part_43, part_44)
    part_46 = _nct_density(given_4, given_2, part_1)
    part_47 = _nct_density(part_15, part_13, given_1)
    part_48 = given_2 * given_2
    part_49 = given_2 + part_8
    part_50 = given_1 * part_34 * part_14 * (mpmath.mpf(1) + part_28) * part_49 * part_9
    part_51 = _over(part_50, part_48 * part_7)
    part_52 = _nct_density(part_15, part_13, part_1)
    part_53 = part_45 + _damped(part_46, part_44) + _damped(part_47, -part_51) + _damped(part_52, part_51)
    part_54 = _over(given_1, part_6)
    part_55 = _damped(part_26, -part_54)
    part_56 = _damped(part_31, part_54)
    part_57 = _over(given_4 * part_34 * part_9, part_2 * part_6)
    part_58 = _damped(part_33, part_57)
    part_59 = _damped(part_40, part_57)
    part_60 = -_over(given_1 * given_4, given_2 * part_6)
    part_61 = _damped(part_43, part_60)
    part_62 = _damped(part_46, part_60)
    part_63 = _over(part_34 * part_14 * part_49 * part_9, part_48 * part_6)
    part_64 = _damped(part_47, part_63)
    part_65 = part_55 + part_56 + part_58 + part_59 + part_61 + part_62 + part_64
    part_66 = _damped(part_52, -part_63)
    part_67 = part_65 + part_66
    part_68 = _damped(-_over(given_3, part_6), given_1)
    part_69 = part_68 + part_57
    part_70 = (part_68 if part_18 else (part_1 if part_20 else (part_68 if part_21 else (part_68 - part_57))))
    part_71 = (part_69 if part_5 else (part_69 if part_16 else part_70))
    part_72 = part_71 + part_55 + part_56 + part_58 + part_59 + part_61 + part_62
    return part_53 - _damped(part_67, part_72 + part_64 + part_66) - _damped(part_67, part_71)


def _elastic_net_s_variance_value(Delta, nu, k, lam):
    part_1 = mpmath.nan
    if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_18(Delta, nu, k, lam)
    return part_1


def _case_19(given_1, given_2, given_3, given_4):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_4 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = mpmath.mpf(1) + given_3
    part_7 = part_6 * part_6
    part_8 = given_4 * given_4
    part_9 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_10 = mpmath.mpf(2) * part_8 * (part_9 * part_9)
    part_11 = given_2 * part_7
    part_12 = _over(given_2 + given_2 * part_8 - part_10, part_11)
    part_13 = abs(given_1) > mpmath.mpf(1000000000000000000000000000000)
    part_14 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_15 = mpmath.mpf(2) * given_3
    part_16 = part_15 * given_4 * part_14 * part_2 * part_9
    part_17 = _over(part_10, given_1)
    part_18 = given_3 * given_3
    part_19 = given_2 * part_18
    part_20 = given_1 * given_1
    part_21 = _damped(part_16, given_1)
    part_22 = (_damped(_over(part_16 - part_17, given_1) - part_19, part_20) if part_13 else (_damped(-part_19, part_20) + part_21 - part_10))
    part_23 = _over(part_22, part_11)
    part_24 = mpmath.mpf(1) + given_2
    part_25 = _real(mpmath.sqrt, part_24)
    part_26 = _over(given_4 * part_25, part_2)
    part_27 = part_1 - part_26 > mpmath.mpf(0)
    part_28 = _over(part_10 - given_2, part_11)
    part_29 = part_1 - given_4 > mpmath.mpf(0)
    part_30 = _over(mpmath.mpf(1.0), part_7) + _damped(_over(part_18, part_7), part_20)
    part_31 = given_4 - given_1 > mpmath.mpf(0)
    part_32 = part_26 - given_1 > mpmath.mpf(0)
    part_33 = part_4 - given_1 > mpmath.mpf(0)
    part_34 = (_damped(part_19 + _over(part_17 + part_16, given_1), part_20) if part_13 else (part_10 + _damped(part_19, part_20) + part_21))
    part_35 = _over(part_34, part_11)
    part_36 = (part_30 if part_32 else ((part_35 - part_28) if part_33 else (part_12 + part_35)))
    part_37 = ((-part_28 - part_23) if part_27 else (part_30 if part_29 else (part_20 if part_31 else part_36)))
    part_38 = _nct_tail(given_4, given_2, given_1, part_31)
    part_39 = _over(mpmath.mpf(1) + part_20 * (-mpmath.mpf(1) - part_15), part_7)
    part_40 = ((part_12 - part_23) if part_5 else part_37) + _damped(((-part_38) if part_31 else part_38), -part_39)
    part_41 = _nct_tail(-given_4, given_2, given_1, part_29)
    part_42 = _nct_tail(part_26, part_24, given_1, part_32)
    part_43 = _over((-mpmath.mpf(2)) * given_1 * given_3 * given_4 * part_14 * part_9, part_2 * part_7)
    part_44 = part_40 + _damped(((-part_41) if part_29 else part_41), part_39) + _damped(((-part_42) if part_32 else part_42), part_43)
    part_45 = _nct_tail(part_4, part_3, given_1, part_33)
    part_46 = _over(part_8, part_7)
    part_47 = _nct_tail(-part_26, part_24, given_1, part_27)
    part_48 = part_44 + _damped(((-part_45) if part_33 else part_45), -part_46) + _damped(((-part_47) if part_27 else part_47), part_43)
    part_49 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_50 = _over(given_4 * (part_20 + part_15 * part_20 - given_2), part_11)
    part_51 = part_48 + _damped(((-part_49) if part_5 else part_49), part_46) + _damped(_nct_density(given_4, given_2, given_1), part_50)
    part_52 = given_1 * part_14 * part_25 * (mpmath.mpf(1) + part_15) * (given_2 + part_8)
    part_53 = _over(part_52 * part_9, given_2 * given_2 * part_7)
    part_54 = part_51 + _damped(_nct_density(given_4, given_2, part_1), part_50) + _damped(_nct_density(part_26, part_24, given_1), -part_53)
    return part_54 + _damped(_nct_density(part_26, part_24, part_1), part_53)


def _elastic_net_s_mse_value(Delta, nu, k, lam):
    part_1 = mpmath.nan
    if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_19(Delta, nu, k, lam)
    return part_1


def _case_20(given_1, given_2, given_3, given_4):
    part_1 = -given_1
    part_2 = _real(mpmath.sqrt, given_2)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_4 * _real(mpmath.sqrt, part_3), part_2)
    part_5 = part_1 - part_4 > mpmath.mpf(0)
    part_6 = mpmath.mpf(1) + given_3
    part_7 = part_6 * part_6
    part_8 = given_4 * given_4
    part_9 = _real(mpmath.rf, _over(mpmath.mpf(1), mpmath.mpf(2)) * given_2, _over(mpmath.mpf(1), mpmath.mpf(2)))
    part_10 = mpmath.mpf(2) * part_8 * (part_9 * part_9)
    part_11 = given_2 * part_7
    part_12 = _over(given_2 + given_2 * part_8 - part_10, part_11)
    part_13 = abs(given_1) > mpmath.mpf(1000000000000000000000000000000)
    part_14 = _real(mpmath.sqrt, mpmath.mpf(2))
    part_15 = mpmath.mpf(2) * given_3
    part_16 = part_15 * given_4 * part_14 * part_2 * part_9
    part_17 = _over(part_10, given_1)
    part_18 = given_3 * given_3
    part_19 = given_2 * part_18
    part_20 = given_1 * given_1
    part_21 = _damped(part_16, given_1)
    part_22 = (_damped(_over(part_16 - part_17, given_1) - part_19, part_20) if part_13 else (_damped(-part_19, part_20) + part_21 - part_10))
    part_23 = _over(part_22, part_11)
    part_24 = mpmath.mpf(1) + given_2
    part_25 = _real(mpmath.sqrt, part_24)
    part_26 = _over(given_4 * part_25, part_2)
    part_27 = part_1 - part_26 > mpmath.mpf(0)
    part_28 = _over(part_10 - given_2, part_11)
    part_29 = part_1 - given_4 > mpmath.mpf(0)
    part_30 = _over(mpmath.mpf(1.0), part_7) + _damped(_over(part_18, part_7), part_20)
    part_31 = given_4 - given_1 > mpmath.mpf(0)
    part_32 = part_26 - given_1 > mpmath.mpf(0)
    part_33 = part_4 - given_1 > mpmath.mpf(0)
    part_34 = (_damped(part_19 + _over(part_17 + part_16, given_1), part_20) if part_13 else (part_10 + _damped(part_19, part_20) + part_21))
    part_35 = _over(part_34, part_11)
    part_36 = (part_30 if part_32 else ((part_35 - part_28) if part_33 else (part_12 + part_35)))
    part_37 = ((-part_28 - part_23) if part_27 else (part_30 if part_29 else (part_20 if part_31 else part_36)))
    part_38 = _nct_tail(given_4, given_2, given_1, part_31)
    part_39 = _over(mpmath.mpf(1) + part_20 * (-mpmath.mpf(1) - part_15), part_7)
    part_40 = ((part_12 - part_23) if part_5 else part_37) + _damped(((-part_38) if part_31 else part_38), -part_39)
    part_41 = _nct_tail(-given_4, given_2, given_1, part_29)
    part_42 = _nct_tail(part_26, part_24, given_1, part_32)
    part_43 = _over((-mpmath.mpf(2)) * given_1 * given_3 * given_4 * part_14 * part_9, part_2 * part_7)
    part_44 = part_40 + _damped(((-part_41) if part_29 else part_41), part_39) + _damped(((-part_42) if part_32 else part_42), part_43)
    part_45 = _nct_tail(part_4, part_3, given_1, part_33)
    part_46 = _over(part_8, part_7)
    part_47 = _nct_tail(-part_26, part_24, given_1, part_27)
    part_48 = part_44 + _damped(((-part_45) if part_33 else part_45), -part_46) + _damped(((-part_47) if part_27 else part_47), part_43)
    part_49 = _nct_tail(-part_4, part_3, given_1, part_5)
    part_50 = _over(given_4 * (part_20 + part_15 * part_20 - given_2), part_11)
    part_51 = part_48 + _damped(((-part_49) if part_5 else part_49), part_46) + _damped(_nct_density(given_4, given_2, given_1), part_50)
    part_52 = given_1 * part_14 * part_25 * (mpmath.mpf(1) + part_15) * (given_2 + part_8)
    part_53 = _over(part_52 * part_9, given_2 * given_2 * part_7)
    part_54 = part_51 + _damped(_nct_density(given_4, given_2, part_1), part_50) + _damped(_nct_density(part_26, part_24, given_1), -part_53)
    return _over(mpmath.mpf(1.0), part_54 + _damped(_nct_density(part_26, part_24, part_1), part_53))


def _elastic_net_s_efficiency_value(Delta, nu, k, lam):
    part_1 = mpmath.nan
    if ((lam > mpmath.mpf(0)) and (k > mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_20(Delta, nu, k, lam)
    return part_1


def _elastic_net_s_estimator_value(Z, s, k, lam):
    part_1 = ((((Z == Z) and (s == s)) and (lam == lam)) and (lam > mpmath.mpf(0))) and (k > mpmath.mpf(0))
    return (_over((mpmath.mpf(0) if mpmath.mpf(0) > (abs(Z) - lam * s) else (abs(Z) - lam * s)) * _sign(Z), mpmath.mpf(1) + k) if part_1 else mpmath.nan)


def _case_21(given_1, given_2, given_3):
    part_1 = mpmath.mpf(2) + given_2
    part_2 = given_1 * given_1
    part_3 = _over(given_3 * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), part_1, mpmath.inf, part_2), part_1 + part_2)
    return -part_3


def _james_stein_bias_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_21(Delta, p, c)
    return part_1


def _case_22(given_1, given_2, given_3):
    part_1 = given_3 * given_3
    part_2 = given_1 * given_1
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(part_1, mpmath.mpf(1) + _over(mpmath.mpf(2) * part_3 + _over(part_3 * part_3, part_2), part_2))
    part_5 = part_3 + part_2
    part_6 = (_damped(-part_4, _over(mpmath.mpf(1.0), part_2)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else (-_over(part_2 * part_1, part_5 * part_5)))
    part_7 = _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), part_3, mpmath.inf, part_2)
    part_8 = given_3 * (mpmath.mpf(4) + given_3 - mpmath.mpf(2) * given_2) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_2, mpmath.inf, part_2)
    return given_2 + part_6 * _damped(part_7, part_7) + _over(part_8, given_2 + part_2)


def _james_stein_variance_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_22(Delta, p, c)
    return part_1


def _case_23(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 * (mpmath.mpf(4) + given_3 - mpmath.mpf(2) * given_2) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_2, mpmath.inf, part_1)
    return given_2 + _over(part_2, given_2 + part_1)


def _james_stein_mse_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_23(Delta, p, c)
    return part_1


def _case_24(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 * (mpmath.mpf(4) + given_3 - mpmath.mpf(2) * given_2) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_2, mpmath.inf, part_1)
    return _over(given_2, given_2 + _over(part_2, given_2 + part_1))


def _james_stein_efficiency_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_24(Delta, p, c)
    return part_1


def _james_stein_estimator_value(norm_Z, c):
    return ((mpmath.mpf(1) - _over(c, norm_Z * norm_Z)) if (c > mpmath.mpf(0)) else mpmath.nan)


def _case_25(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(2) - given_2 - part_1 > mpmath.mpf(0)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_3, part_3)
    part_5 = _ncf_tail(part_4, part_3, mpmath.inf, part_1, part_2)
    part_6 = _over(given_3 * _ncf_scaled_moment(part_4, mpmath.mpf(1), part_3, mpmath.inf, part_1), part_3 + part_1)
    return ((-mpmath.mpf(1)) if part_2 else mpmath.mpf(0)) - ((-part_5) if part_2 else part_5) - part_6


def _positive_part_bias_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_25(Delta, p, c)
    return part_1


def _case_26(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = given_3 - mpmath.mpf(2) - given_2 - part_1 > mpmath.mpf(0)
    part_3 = mpmath.mpf(2) + given_2
    part_4 = _over(given_3, part_3)
    part_5 = _ncf_tail(part_4, part_3, mpmath.inf, part_1, part_2)
    part_6 = ((-part_5) if part_2 else part_5)
    part_7 = _ncf_scaled_moment(part_4, mpmath.mpf(1), part_3, mpmath.inf, part_1)
    part_8 = given_3 - mpmath.mpf(4) - given_2 - part_1 > mpmath.mpf(0)
    part_9 = (mpmath.mpf(1) if part_8 else (mpmath.mpf(1) if part_2 else mpmath.mpf(0)))
    part_10 = abs(given_1) > mpmath.mpf(1000000000000000000000000000000)
    part_11 = mpmath.mpf(1) + _over(part_3, part_1)
    part_12 = part_3 + part_1
    part_13 = ((-_over(given_3, part_11)) if part_10 else (-_over(given_3 * part_1, part_12)))
    part_14 = part_9 + part_6
    part_15 = (_damped(part_6, part_7) + _damped(part_7, part_9)) * part_13 + part_13 * _damped(part_7, part_14)
    part_16 = mpmath.mpf(2) * given_3
    part_17 = (_over(part_16, part_11) if part_10 else _over(part_16 * part_1, part_12)) * part_7
    part_18 = given_3 * given_3
    part_19 = _over(part_18, mpmath.mpf(1) + _over(mpmath.mpf(2) * part_3 + _over(part_3 * part_3, part_1), part_1))
    part_20 = (_damped(-part_19, _over(mpmath.mpf(1.0), part_1)) if part_10 else (-_over(part_1 * part_18, part_12 * part_12)))
    part_21 = _over(given_3, given_2)
    part_22 = _over(part_18 * _ncf_scaled_moment(part_21, mpmath.mpf(1), given_2, mpmath.inf, part_1), given_2 + part_1)
    part_23 = given_3 - given_2 - part_1 > mpmath.mpf(0)
    part_24 = (part_1 if part_2 else (given_2 if part_23 else (-(part_16 - given_2))))
    part_25 = part_15 + part_17 + part_20 * _damped(part_7, part_7) + part_22 + (mpmath.mpf(0) if part_8 else part_24)
    part_26 = -part_1
    part_27 = part_25 + _damped(_damped(part_6, part_14) + _damped(part_6, part_9), part_26)
    part_28 = _ncf_tail(part_21, given_2, mpmath.inf, part_1, part_23)
    part_29 = mpmath.mpf(4) + given_2
    part_30 = _ncf_tail(_over(given_3, part_29), part_29, mpmath.inf, part_1, part_8)
    part_31 = part_27 + _damped(((-part_28) if part_23 else part_28), part_16) + _damped(((-part_30) if part_8 else part_30), part_26)
    return part_31 + _damped(part_6, mpmath.mpf(2) * part_1 - given_2)


def _positive_part_variance_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_26(Delta, p, c)
    return part_1


def _case_27(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = mpmath.mpf(2) + given_2
    part_3 = mpmath.mpf(2) * given_3
    part_4 = (_over(part_3, mpmath.mpf(1) + _over(part_2, part_1)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else _over(part_3 * part_1, part_2 + part_1))
    part_5 = _over(given_3, part_2)
    part_6 = _over(given_3, given_2)
    part_7 = given_3 * given_3 * _ncf_scaled_moment(part_6, mpmath.mpf(1), given_2, mpmath.inf, part_1)
    part_8 = part_4 * _ncf_scaled_moment(part_5, mpmath.mpf(1), part_2, mpmath.inf, part_1) + _over(part_7, given_2 + part_1)
    part_9 = given_3 - mpmath.mpf(4) - given_2 - part_1 > mpmath.mpf(0)
    part_10 = given_3 - mpmath.mpf(2) - given_2 - part_1 > mpmath.mpf(0)
    part_11 = mpmath.mpf(2) * part_1
    part_12 = given_3 - given_2 - part_1 > mpmath.mpf(0)
    part_13 = (part_11 if part_10 else (given_2 if part_12 else (-(part_3 - given_2))))
    part_14 = _ncf_tail(part_6, given_2, mpmath.inf, part_1, part_12)
    part_15 = part_8 + (part_1 if part_9 else part_13) + _damped(((-part_14) if part_12 else part_14), part_3)
    part_16 = mpmath.mpf(4) + given_2
    part_17 = _ncf_tail(_over(given_3, part_16), part_16, mpmath.inf, part_1, part_9)
    part_18 = _ncf_tail(part_5, part_2, mpmath.inf, part_1, part_10)
    return part_15 + _damped(((-part_17) if part_9 else part_17), -part_1) + _damped(((-part_18) if part_10 else part_18), part_11 - given_2)


def _positive_part_mse_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_27(Delta, p, c)
    return part_1


def _case_28(given_1, given_2, given_3):
    part_1 = given_1 * given_1
    part_2 = mpmath.mpf(2) + given_2
    part_3 = mpmath.mpf(2) * given_3
    part_4 = (_over(part_3, mpmath.mpf(1) + _over(part_2, part_1)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else _over(part_3 * part_1, part_2 + part_1))
    part_5 = _over(given_3, part_2)
    part_6 = _over(given_3, given_2)
    part_7 = given_3 * given_3 * _ncf_scaled_moment(part_6, mpmath.mpf(1), given_2, mpmath.inf, part_1)
    part_8 = part_4 * _ncf_scaled_moment(part_5, mpmath.mpf(1), part_2, mpmath.inf, part_1) + _over(part_7, given_2 + part_1)
    part_9 = given_3 - mpmath.mpf(4) - given_2 - part_1 > mpmath.mpf(0)
    part_10 = given_3 - mpmath.mpf(2) - given_2 - part_1 > mpmath.mpf(0)
    part_11 = mpmath.mpf(2) * part_1
    part_12 = given_3 - given_2 - part_1 > mpmath.mpf(0)
    part_13 = (part_11 if part_10 else (given_2 if part_12 else (-(part_3 - given_2))))
    part_14 = _ncf_tail(part_6, given_2, mpmath.inf, part_1, part_12)
    part_15 = part_8 + (part_1 if part_9 else part_13) + _damped(((-part_14) if part_12 else part_14), part_3)
    part_16 = mpmath.mpf(4) + given_2
    part_17 = _ncf_tail(_over(given_3, part_16), part_16, mpmath.inf, part_1, part_9)
    part_18 = _ncf_tail(part_5, part_2, mpmath.inf, part_1, part_10)
    part_19 = part_15 + _damped(((-part_17) if part_9 else part_17), -part_1) + _damped(((-part_18) if part_10 else part_18), part_11 - given_2)
    return _over(given_2, part_19)


def _positive_part_efficiency_value(Delta, p, c):
    part_1 = mpmath.nan
    if ((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0)):
        part_1 = _case_28(Delta, p, c)
    return part_1


def _positive_part_estimator_value(norm_Z, c):
    return ((mpmath.mpf(0) if mpmath.mpf(0) > (mpmath.mpf(1) - _over(c, norm_Z * norm_Z)) else (mpmath.mpf(1) - _over(c, norm_Z * norm_Z))) if (((norm_Z == norm_Z) and (c == c)) and (c > mpmath.mpf(0))) else mpmath.nan)


def _case_29(given_1, given_2, given_3, given_4):
    part_1 = mpmath.mpf(2) + given_3
    part_2 = given_1 * given_1
    part_3 = given_4 * given_2 * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), part_1, mpmath.inf, part_2)
    return -_over(part_3, part_1 + part_2)


def _james_stein_s_bias_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_29(Delta, nu, p, c)
    return part_1


def _case_30(given_1, given_2, given_3, given_4):
    part_1 = given_4 * given_4
    part_2 = given_2 * given_2
    part_3 = given_1 * given_1
    part_4 = mpmath.mpf(2) + given_3
    part_5 = _over(part_1 * part_2, mpmath.mpf(1) + _over(mpmath.mpf(2) * part_4 + _over(part_4 * part_4, part_3), part_3))
    part_6 = part_4 + part_3
    part_7 = (_damped(-part_5, _over(mpmath.mpf(1.0), part_3)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else (-_over(part_3 * part_1 * part_2, part_6 * part_6)))
    part_8 = _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), part_4, mpmath.inf, part_3)
    part_9 = given_4 * given_2
    part_10 = part_9 * (mpmath.mpf(4) + mpmath.mpf(2) * given_4 + part_9 - mpmath.mpf(2) * given_3) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_3, mpmath.inf, part_3)
    return given_3 + part_7 * _damped(part_8, part_8) + _over(part_10, given_3 + part_3)


def _james_stein_s_variance_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_30(Delta, nu, p, c)
    return part_1


def _case_31(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = given_4 * given_2
    part_3 = part_2 * (mpmath.mpf(4) + mpmath.mpf(2) * given_4 + part_2 - mpmath.mpf(2) * given_3) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_3, mpmath.inf, part_1)
    return given_3 + _over(part_3, given_3 + part_1)


def _james_stein_s_mse_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_31(Delta, nu, p, c)
    return part_1


def _case_32(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = given_4 * given_2
    part_3 = part_2 * (mpmath.mpf(4) + mpmath.mpf(2) * given_4 + part_2 - mpmath.mpf(2) * given_3) * _ncf_scaled_moment(mpmath.mpf(0), mpmath.mpf(1), given_3, mpmath.inf, part_1)
    return _over(given_3, given_3 + _over(part_3, given_3 + part_1))


def _james_stein_s_efficiency_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(3))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_32(Delta, nu, p, c)
    return part_1


def _james_stein_s_estimator_value(s, norm_Z, nu, c):
    return ((mpmath.mpf(1) - _over(c * nu * (s * s), norm_Z * norm_Z)) if ((c > mpmath.mpf(0)) and (nu > mpmath.mpf(0))) else mpmath.nan)


def _case_33(given_1, given_2, given_3, given_4):
    part_1 = mpmath.mpf(2) + given_3
    part_2 = given_4 * given_2
    part_3 = _over(part_2, part_1)
    part_4 = given_1 * given_1
    part_5 = part_3 - mpmath.mpf(2) - given_3 - part_4 - _over(part_2 * (-mpmath.mpf(1) - given_3), part_1)
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = _ncf_tail(part_3, part_1, given_2, part_4, part_6)
    part_8 = _over(part_2 * _ncf_scaled_moment(part_3, mpmath.mpf(1), part_1, given_2, part_4), (mpmath.mpf(1) + _over(part_4, part_1)) * part_1)
    return ((-mpmath.mpf(1)) if part_6 else mpmath.mpf(0)) - ((-part_7) if part_6 else part_7) - part_8


def _positive_part_s_bias_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_33(Delta, nu, p, c)
    return part_1


def _case_34(given_1, given_2, given_3, given_4):
    part_1 = mpmath.mpf(2) + given_3
    part_2 = given_4 * given_2
    part_3 = _over(part_2, part_1)
    part_4 = given_1 * given_1
    part_5 = part_3 - mpmath.mpf(2) - given_3 - part_4 - _over(part_2 * (-mpmath.mpf(1) - given_3), part_1)
    part_6 = part_5 > mpmath.mpf(0)
    part_7 = _ncf_tail(part_3, part_1, given_2, part_4, part_6)
    part_8 = ((-part_7) if part_6 else part_7)
    part_9 = _ncf_scaled_moment(part_3, mpmath.mpf(1), part_1, given_2, part_4)
    part_10 = mpmath.mpf(4) + given_3
    part_11 = _over(part_2, part_10)
    part_12 = part_11 - mpmath.mpf(4) - given_3 - part_4 - _over(part_2 * (-mpmath.mpf(3) - given_3), part_10)
    part_13 = part_12 > mpmath.mpf(0)
    part_14 = (mpmath.mpf(1) if part_13 else (mpmath.mpf(1) if part_6 else mpmath.mpf(0)))
    part_15 = abs(given_1) > mpmath.mpf(1000000000000000000000000000000)
    part_16 = mpmath.mpf(1) + _over(part_1, part_4)
    part_17 = mpmath.mpf(1) + _over(part_4, part_1)
    part_18 = part_17 * part_1
    part_19 = ((-_over(part_2, part_16)) if part_15 else (-_over(part_2 * part_4, part_18)))
    part_20 = part_14 + part_8
    part_21 = (_damped(part_8, part_9) + _damped(part_9, part_14)) * part_19 + part_19 * _damped(part_9, part_20)
    part_22 = mpmath.mpf(2) * given_4 * given_2
    part_23 = (_over(part_22, part_16) if part_15 else _over(part_22 * part_4, part_18)) * part_9
    part_24 = given_4 * given_4
    part_25 = given_2 * given_2
    part_26 = part_1 * part_1
    part_27 = _over(part_24 * part_25, mpmath.mpf(1) + _over(mpmath.mpf(2) * part_1 + _over(part_26, part_4), part_4))
    part_28 = (_damped(-part_27, _over(mpmath.mpf(1.0), part_4)) if part_15 else (-_over(part_4 * part_24 * part_25, part_17 * part_17 * part_26)))
    part_29 = mpmath.mpf(2) + given_2
    part_30 = _over(given_4 * part_29, given_3)
    part_31 = given_2 * part_24 * part_29 * _ncf_scaled_moment(part_30, mpmath.mpf(1), given_3, part_29, part_4)
    part_32 = part_21 + part_23 + part_28 * _damped(part_9, part_9) + _over(part_31, given_3 * (mpmath.mpf(1) + _over(part_4, given_3)))
    part_33 = part_30 - given_3 - part_4 - _over(given_4 * (mpmath.mpf(1) - given_3) * part_29, given_3)
    part_34 = part_33 > mpmath.mpf(0)
    part_35 = (part_4 if part_6 else (given_3 if part_34 else (-(part_22 - given_3))))
    part_36 = -part_4
    part_37 = part_32 + (mpmath.mpf(0) if part_13 else part_35) + _damped(_damped(part_8, part_20) + _damped(part_8, part_14), part_36)
    part_38 = _ncf_tail(part_30, given_3, part_29, part_4, part_34)
    part_39 = _ncf_tail(part_11, part_10, given_2, part_4, part_13)
    part_40 = part_37 + _damped(((-part_38) if part_34 else part_38), part_22) + _damped(((-part_39) if part_13 else part_39), part_36)
    return part_40 + _damped(part_8, mpmath.mpf(2) * part_4 - given_3)


def _positive_part_s_variance_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_34(Delta, nu, p, c)
    return part_1


def _case_35(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = mpmath.mpf(2) + given_3
    part_3 = mpmath.mpf(2) * given_4 * given_2
    part_4 = (_over(part_3, mpmath.mpf(1) + _over(part_2, part_1)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else _over(part_3 * part_1, (mpmath.mpf(1) + _over(part_1, part_2)) * part_2))
    part_5 = given_4 * given_2
    part_6 = _over(part_5, part_2)
    part_7 = mpmath.mpf(2) + given_2
    part_8 = _over(given_4 * part_7, given_3)
    part_9 = given_2 * (given_4 * given_4) * part_7 * _ncf_scaled_moment(part_8, mpmath.mpf(1), given_3, part_7, part_1)
    part_10 = part_4 * _ncf_scaled_moment(part_6, mpmath.mpf(1), part_2, given_2, part_1) + _over(part_9, given_3 * (mpmath.mpf(1) + _over(part_1, given_3)))
    part_11 = mpmath.mpf(4) + given_3
    part_12 = _over(part_5, part_11)
    part_13 = part_12 - mpmath.mpf(4) - given_3 - part_1 - _over(part_5 * (-mpmath.mpf(3) - given_3), part_11)
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = part_6 - mpmath.mpf(2) - given_3 - part_1 - _over(part_5 * (-mpmath.mpf(1) - given_3), part_2)
    part_16 = part_15 > mpmath.mpf(0)
    part_17 = mpmath.mpf(2) * part_1
    part_18 = part_8 - given_3 - part_1 - _over(given_4 * (mpmath.mpf(1) - given_3) * part_7, given_3)
    part_19 = part_18 > mpmath.mpf(0)
    part_20 = (part_17 if part_16 else (given_3 if part_19 else (-(part_3 - given_3))))
    part_21 = _ncf_tail(part_8, given_3, part_7, part_1, part_19)
    part_22 = part_10 + (part_1 if part_14 else part_20) + _damped(((-part_21) if part_19 else part_21), part_3)
    part_23 = _ncf_tail(part_12, part_11, given_2, part_1, part_14)
    part_24 = _ncf_tail(part_6, part_2, given_2, part_1, part_16)
    return part_22 + _damped(((-part_23) if part_14 else part_23), -part_1) + _damped(((-part_24) if part_16 else part_24), part_17 - given_3)


def _positive_part_s_mse_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_35(Delta, nu, p, c)
    return part_1


def _case_36(given_1, given_2, given_3, given_4):
    part_1 = given_1 * given_1
    part_2 = mpmath.mpf(2) + given_3
    part_3 = mpmath.mpf(2) * given_4 * given_2
    part_4 = (_over(part_3, mpmath.mpf(1) + _over(part_2, part_1)) if (abs(given_1) > mpmath.mpf(1000000000000000000000000000000)) else _over(part_3 * part_1, (mpmath.mpf(1) + _over(part_1, part_2)) * part_2))
    part_5 = given_4 * given_2
    part_6 = _over(part_5, part_2)
    part_7 = mpmath.mpf(2) + given_2
    part_8 = _over(given_4 * part_7, given_3)
    part_9 = given_2 * (given_4 * given_4) * part_7 * _ncf_scaled_moment(part_8, mpmath.mpf(1), given_3, part_7, part_1)
    part_10 = part_4 * _ncf_scaled_moment(part_6, mpmath.mpf(1), part_2, given_2, part_1) + _over(part_9, given_3 * (mpmath.mpf(1) + _over(part_1, given_3)))
    part_11 = mpmath.mpf(4) + given_3
    part_12 = _over(part_5, part_11)
    part_13 = part_12 - mpmath.mpf(4) - given_3 - part_1 - _over(part_5 * (-mpmath.mpf(3) - given_3), part_11)
    part_14 = part_13 > mpmath.mpf(0)
    part_15 = part_6 - mpmath.mpf(2) - given_3 - part_1 - _over(part_5 * (-mpmath.mpf(1) - given_3), part_2)
    part_16 = part_15 > mpmath.mpf(0)
    part_17 = mpmath.mpf(2) * part_1
    part_18 = part_8 - given_3 - part_1 - _over(given_4 * (mpmath.mpf(1) - given_3) * part_7, given_3)
    part_19 = part_18 > mpmath.mpf(0)
    part_20 = (part_17 if part_16 else (given_3 if part_19 else (-(part_3 - given_3))))
    part_21 = _ncf_tail(part_8, given_3, part_7, part_1, part_19)
    part_22 = part_10 + (part_1 if part_14 else part_20) + _damped(((-part_21) if part_19 else part_21), part_3)
    part_23 = _ncf_tail(part_12, part_11, given_2, part_1, part_14)
    part_24 = _ncf_tail(part_6, part_2, given_2, part_1, part_16)
    part_25 = part_22 + _damped(((-part_23) if part_14 else part_23), -part_1) + _damped(((-part_24) if part_16 else part_24), part_17 - given_3)
    return _over(given_3, part_25)


def _positive_part_s_efficiency_value(Delta, nu, p, c):
    part_1 = mpmath.nan
    if (((c > mpmath.mpf(0)) and (p >= mpmath.mpf(1))) and (Delta >= mpmath.mpf(0))) and (nu > mpmath.mpf(0)):
        part_1 = _case_36(Delta, nu, p, c)
    return part_1


def _positive_part_s_estimator_value(s, norm_Z, nu, c):
    part_1 = ((((s == s) and (norm_Z == norm_Z)) and (nu == nu)) and (c == c)) and (c > mpmath.mpf(0))
    return ((mpmath.mpf(0) if mpmath.mpf(0) > (mpmath.mpf(1) - _over(c * nu * (s * s), norm_Z * norm_Z)) else (mpmath.mpf(1) - _over(c * nu * (s * s), norm_Z * norm_Z))) if (part_1 and (nu > mpmath.mpf(0))) else mpmath.nan)


def lse_bias(Delta):
    """lse_bias(Delta) = 0
    """
    return _to_digits(_lse_bias_value, Delta)


def lse_variance(Delta):
    """lse_variance(Delta) = 1
    """
    return _to_digits(_lse_variance_value, Delta)


def lse_mse(Delta):
    """lse_mse(Delta) = 1
    """
    return _to_digits(_lse_mse_value, Delta)


def lse_efficiency(Delta):
    """lse_efficiency(Delta) = 1
    """
    return _to_digits(_lse_efficiency_value, Delta)


def lse_estimator(Z):
    """lse_estimator(Z) = Z
    """
    return _to_digits(_lse_estimator_value, Z)


def restricted_bias(Delta):
    """restricted_bias(Delta) = -Delta
    """
    return _to_digits(_restricted_bias_value, Delta)


def restricted_variance(Delta):
    """restricted_variance(Delta) = 0
    """
    return _to_digits(_restricted_variance_value, Delta)


def restricted_mse(Delta):
    """restricted_mse(Delta) = Delta^2
    """
    return _to_digits(_restricted_mse_value, Delta)


def restricted_efficiency(Delta):
    """restricted_efficiency(Delta) = Delta^(-2)
    """
    return _to_digits(_restricted_efficiency_value, Delta)


def restricted_estimator(Z):
    """restricted_estimator(Z) = 0
    """
    return _to_digits(_restricted_estimator_value, Z)


def linear_bias(Delta, c):
    """linear_bias(Delta, c) = Delta*(c - 1)
    NaN unless c >= 0 and c <= 1.
    """
    return _to_digits(_linear_bias_value, Delta, c)


def linear_variance(Delta, c):
    """linear_variance(Delta, c) = c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _to_digits(_linear_variance_value, Delta, c)


def linear_mse(Delta, c):
    """linear_mse(Delta, c) = Delta^2*(1 - c)^2 + c^2
    NaN unless c >= 0 and c <= 1.
    """
    return _to_digits(_linear_mse_value, Delta, c)


def linear_efficiency(Delta, c):
    """linear_efficiency(Delta, c) = 1/(Delta^2*(1 - c)^2 + c^2)
    NaN unless c >= 0 and c <= 1.
    """
    return _to_digits(_linear_efficiency_value, Delta, c)


def linear_estimator(Z, c):
    """linear_estimator(Z, c) = Z*c
    NaN unless c >= 0 and c <= 1.
    """
    return _to_digits(_linear_estimator_value, Z, c)


def ridge_bias(Delta, k):
    """ridge_bias(Delta, k) = -Delta*k/(k + 1)
    NaN unless k > 0.
    """
    return _to_digits(_ridge_bias_value, Delta, k)


def ridge_variance(Delta, k):
    """ridge_variance(Delta, k) = (k + 1)^(-2)
    NaN unless k > 0.
    """
    return _to_digits(_ridge_variance_value, Delta, k)


def ridge_mse(Delta, k):
    """ridge_mse(Delta, k) = (Delta^2*k^2 + 1)/(k + 1)^2
    NaN unless k > 0.
    """
    return _to_digits(_ridge_mse_value, Delta, k)


def ridge_efficiency(Delta, k):
    """ridge_efficiency(Delta, k) = (k + 1)^2/(Delta^2*k^2 + 1)
    NaN unless k > 0.
    """
    return _to_digits(_ridge_efficiency_value, Delta, k)


def ridge_estimator(Z, k):
    """ridge_estimator(Z, k) = Z/(k + 1)
    NaN unless k > 0.
    """
    return _to_digits(_ridge_estimator_value, Z, k)


def pretest_bias(Delta, lam):
    """pretest_bias(Delta, lam) = -Delta*(-Phi(-lam - Delta) + Phi(lam - Delta)) + phi(lam - Delta) -
        phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _to_digits(_pretest_bias_value, Delta, lam)


def pretest_variance(Delta, lam):
    """pretest_variance(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
        (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (-Delta*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + phi(lam - Delta) - phi(lam + Delta))^2 + 1
    NaN unless lam > 0.
    """
    return _to_digits(_pretest_variance_value, Delta, lam)


def pretest_mse(Delta, lam):
    """pretest_mse(Delta, lam) = (-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta) +
        (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1
    NaN unless lam > 0.
    """
    return _to_digits(_pretest_mse_value, Delta, lam)


def pretest_efficiency(Delta, lam):
    """pretest_efficiency(Delta, lam) = 1/((-Delta + lam)*phi(lam - Delta) + (Delta + lam)*phi(lam + Delta)
        + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1)
    NaN unless lam > 0.
    """
    return _to_digits(_pretest_efficiency_value, Delta, lam)


def pretest_estimator(Z, lam):
    """pretest_estimator(Z, lam) = Z*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _to_digits(_pretest_estimator_value, Z, lam)


def stein_bias(Delta, c):
    """stein_bias(Delta, c) = -2*c*Phi(Delta) + c
    NaN unless c > 0.
    """
    return _to_digits(_stein_bias_value, Delta, c)


def stein_variance(Delta, c):
    """stein_variance(Delta, c) = -4*c^2*(Phi(Delta)^2 - Phi(Delta)) - 4*c*phi(Delta) + 1
    NaN unless c > 0.
    """
    return _to_digits(_stein_variance_value, Delta, c)


def stein_mse(Delta, c):
    """stein_mse(Delta, c) = c^2 - 4*c*phi(Delta) + 1
    NaN unless c > 0.
    """
    return _to_digits(_stein_mse_value, Delta, c)


def stein_efficiency(Delta, c):
    """stein_efficiency(Delta, c) = 1/(c^2 - 4*c*phi(Delta) + 1)
    NaN unless c > 0.
    """
    return _to_digits(_stein_efficiency_value, Delta, c)


def stein_estimator(Z, c):
    """stein_estimator(Z, c) = Z - c*sign(Z)
    NaN unless c > 0.
    """
    return _to_digits(_stein_estimator_value, Z, c)


def lasso_bias(Delta, lam):
    """lasso_bias(Delta, lam) = -lam + (-Delta + lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) +
        phi(lam - Delta) - phi(lam + Delta)
    NaN unless lam > 0.
    """
    return _to_digits(_lasso_bias_value, Delta, lam)


def lasso_variance(Delta, lam):
    """lasso_variance(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
        Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) - (-lam + (-Delta +
        lam)*Phi(lam - Delta) + (Delta + lam)*Phi(-lam - Delta) + phi(lam - Delta) - phi(lam + Delta))^2
        + 1
    NaN unless lam > 0.
    """
    return _to_digits(_lasso_variance_value, Delta, lam)


def lasso_mse(Delta, lam):
    """lasso_mse(Delta, lam) = lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam - Delta) +
        (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1
    NaN unless lam > 0.
    """
    return _to_digits(_lasso_mse_value, Delta, lam)


def lasso_efficiency(Delta, lam):
    """lasso_efficiency(Delta, lam) = 1/(lam^2 - (-Delta + lam)*phi(lam + Delta) - (Delta + lam)*phi(lam -
        Delta) + (-Phi(-lam - Delta) + Phi(lam - Delta))*(Delta^2 - lam^2 - 1) + 1)
    NaN unless lam > 0.
    """
    return _to_digits(_lasso_efficiency_value, Delta, lam)


def lasso_estimator(Z, lam):
    """lasso_estimator(Z, lam) = sign(Z)*Max(0, -lam + Abs(Z))
    NaN unless lam > 0.
    """
    return _to_digits(_lasso_estimator_value, Z, lam)


def elastic_net_bias(Delta, k, lam):
    """elastic_net_bias(Delta, k, lam) = (-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta + lam)*Phi(-lam -
        Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam + Delta))/(k + 1)
    NaN unless lam > 0 and k > 0.
    """
    return _to_digits(_elastic_net_bias_value, Delta, k, lam)


def elastic_net_variance(Delta, k, lam):
    """elastic_net_variance(Delta, k, lam) = -((-Delta + lam)*Phi(lam - Delta)/(k + 1) + (Delta +
        lam)*Phi(-lam - Delta)/(k + 1) - (Delta*k + lam)/(k + 1) + (phi(lam - Delta) - phi(lam +
        Delta))/(k + 1))^2 + ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta - lam)*phi(lam +
        Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 + (Delta^2*(-2*k - 1) -
        2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k + 1) - 2*Delta*k*lam -
        lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    NaN unless lam > 0 and k > 0.
    """
    return _to_digits(_elastic_net_variance_value, Delta, k, lam)


def elastic_net_mse(Delta, k, lam):
    """elastic_net_mse(Delta, k, lam) = ((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
        lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
        (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
        1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2
    NaN unless lam > 0 and k > 0.
    """
    return _to_digits(_elastic_net_mse_value, Delta, k, lam)


def elastic_net_efficiency(Delta, k, lam):
    """elastic_net_efficiency(Delta, k, lam) = 1/(((Delta*k + lam)^2 + 1)/(k + 1)^2 + (2*Delta*k + Delta -
        lam)*phi(lam + Delta)/(k + 1)^2 - (2*Delta*k + Delta + lam)*phi(lam - Delta)/(k + 1)^2 +
        (Delta^2*(-2*k - 1) - 2*Delta*k*lam + lam^2 + 1)*Phi(-lam - Delta)/(k + 1)^2 + (Delta^2*(2*k +
        1) - 2*Delta*k*lam - lam^2 - 1)*Phi(lam - Delta)/(k + 1)^2)
    NaN unless lam > 0 and k > 0.
    """
    return _to_digits(_elastic_net_efficiency_value, Delta, k, lam)


def elastic_net_estimator(Z, k, lam):
    """elastic_net_estimator(Z, k, lam) = sign(Z)*Max(0, -lam + Abs(Z))/(k + 1)
    NaN unless lam > 0 and k > 0.
    """
    return _to_digits(_elastic_net_estimator_value, Z, k, lam)


def scad_bias(Delta, a, lam):
    """scad_bias(Delta, a, lam) = (-Delta + lam)*Phi(lam - Delta) + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a
        - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta + 2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta -
        a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta + a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam -
        Delta) - phi(lam + Delta) - (-phi(2*lam - Delta) + phi(a*lam - Delta) + phi(2*lam + Delta) -
        phi(a*lam + Delta))/(a - 2)
    NaN unless lam > 0 and a > 2.
    """
    return _to_digits(_scad_bias_value, Delta, a, lam)


def scad_variance(Delta, a, lam):
    """scad_variance(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
        Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
        2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
        (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
        2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - ((-Delta + lam)*Phi(lam - Delta)
        + (-Delta + 2*lam)*Phi(2*lam - Delta)/(a - 2) + (Delta + lam)*Phi(-lam - Delta) + (Delta +
        2*lam)*Phi(-2*lam - Delta)/(a - 2) + (Delta - a*lam)*Phi(a*lam - Delta)/(a - 2) - (Delta +
        a*lam)*Phi(-a*lam - Delta)/(a - 2) + phi(lam - Delta) - phi(lam + Delta) - (-phi(2*lam - Delta)
        + phi(a*lam - Delta) + phi(2*lam + Delta) - phi(a*lam + Delta))/(a - 2))^2 + 1 + (Phi(-2*lam -
        Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
        Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    NaN unless lam > 0 and a > 2.
    """
    return _to_digits(_scad_variance_value, Delta, a, lam)


def scad_mse(Delta, a, lam):
    """scad_mse(Delta, a, lam) = lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam - Delta) +
        Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam - Delta)/(a -
        2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam - Delta) +
        (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam - Delta)/(a -
        2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam - Delta) -
        Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) + Phi(a*lam
        - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2
    NaN unless lam > 0 and a > 2.
    """
    return _to_digits(_scad_mse_value, Delta, a, lam)


def scad_efficiency(Delta, a, lam):
    """scad_efficiency(Delta, a, lam) = 1/(lam^2*(-Phi(-2*lam - Delta) + Phi(-lam - Delta) - Phi(lam -
        Delta) + Phi(2*lam - Delta)) - (-Delta + lam)*phi(lam + Delta) + (-Delta + a*lam)*phi(a*lam -
        Delta)/(a - 2)^2 + (-Delta + 2*lam*(1 - a))*phi(2*lam + Delta)/(a - 2)^2 - (Delta + lam)*phi(lam
        - Delta) + (Delta + a*lam)*phi(a*lam + Delta)/(a - 2)^2 + (Delta + 2*lam*(1 - a))*phi(2*lam -
        Delta)/(a - 2)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (Phi(-2*lam -
        Delta) - Phi(-a*lam - Delta))*(2*a + (Delta + a*lam)^2 - 3)/(a - 2)^2 + (-Phi(2*lam - Delta) +
        Phi(a*lam - Delta))*(2*a + (Delta - a*lam)^2 - 3)/(a - 2)^2)
    NaN unless lam > 0 and a > 2.
    """
    return _to_digits(_scad_efficiency_value, Delta, a, lam)


def scad_estimator(Z, a, lam):
    """scad_estimator(Z, a, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z)), Abs(Z) <= 2*lam), ((Z*(a - 1)
        - a*lam*sign(Z))/(a - 2), Abs(Z) <= a*lam), (Z, True))
    NaN unless lam > 0 and a > 2.
    """
    return _to_digits(_scad_estimator_value, Z, a, lam)


def mcp_bias(Delta, gamma, lam):
    """mcp_bias(Delta, gamma, lam) = gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta +
        lam)*Phi(-lam - Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) +
        (Delta - gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
        Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1)
    NaN unless lam > 0 and gamma > 1.
    """
    return _to_digits(_mcp_bias_value, Delta, gamma, lam)


def mcp_variance(Delta, gamma, lam):
    """mcp_variance(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma
        - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) - (gamma*(-Delta + lam)*Phi(lam - Delta)/(gamma - 1) + gamma*(Delta + lam)*Phi(-lam -
        Delta)/(gamma - 1) + gamma*(phi(lam - Delta) - phi(lam + Delta))/(gamma - 1) + (Delta -
        gamma*lam)*Phi(gamma*lam - Delta)/(gamma - 1) - (Delta + gamma*lam)*Phi(-gamma*lam -
        Delta)/(gamma - 1) - (phi(gamma*lam - Delta) - phi(gamma*lam + Delta))/(gamma - 1))^2 + 1 +
        (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam - Delta) -
        Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 + (-Phi(lam -
        Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _to_digits(_mcp_variance_value, Delta, gamma, lam)


def mcp_mse(Delta, gamma, lam):
    """mcp_mse(Delta, gamma, lam) = gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam + Delta)/(gamma -
        1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
        - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
        (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 - gamma)^2
    NaN unless lam > 0 and gamma > 1.
    """
    return _to_digits(_mcp_mse_value, Delta, gamma, lam)


def mcp_efficiency(Delta, gamma, lam):
    """mcp_efficiency(Delta, gamma, lam) = 1/(gamma*(Delta*gamma - 2*Delta - gamma*lam)*phi(lam +
        Delta)/(gamma - 1)^2 + (-Delta + gamma*lam)*phi(gamma*lam - Delta)/(gamma - 1)^2 + (Delta +
        gamma*lam)*phi(gamma*lam + Delta)/(gamma - 1)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam -
        Delta)) + 1 + (Delta*gamma*(2 - gamma) - gamma^2*lam)*phi(lam - Delta)/(1 - gamma)^2 + (Phi(-lam
        - Delta) - Phi(-gamma*lam - Delta))*(2*gamma + (Delta + gamma*lam)^2 - 1)/(1 - gamma)^2 +
        (-Phi(lam - Delta) + Phi(gamma*lam - Delta))*(2*gamma + (Delta - gamma*lam)^2 - 1)/(1 -
        gamma)^2)
    NaN unless lam > 0 and gamma > 1.
    """
    return _to_digits(_mcp_efficiency_value, Delta, gamma, lam)


def mcp_estimator(Z, gamma, lam):
    """mcp_estimator(Z, gamma, lam) = Piecewise((sign(Z)*Max(0, -lam + Abs(Z))/(1 - 1/gamma), Abs(Z) <=
        gamma*lam), (Z, True))
    NaN unless lam > 0 and gamma > 1.
    """
    return _to_digits(_mcp_estimator_value, Z, gamma, lam)


def firm_bias(Delta, lam, mu):
    """firm_bias(Delta, lam, mu) = lam*(-Delta + mu)*Phi(mu - Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu
        - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu + Delta))/(lam - mu) + mu*(Delta -
        lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam - Delta)/(lam - mu) - mu*(phi(lam -
        Delta) - phi(lam + Delta))/(lam - mu)
    NaN unless lam > 0 and mu > lam.
    """
    return _to_digits(_firm_bias_value, Delta, lam, mu)


def firm_variance(Delta, lam, mu):
    """firm_variance(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
        mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
        mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (lam*(-Delta + mu)*Phi(mu -
        Delta)/(lam - mu) + lam*(Delta + mu)*Phi(-mu - Delta)/(lam - mu) + lam*(phi(mu - Delta) - phi(mu
        + Delta))/(lam - mu) + mu*(Delta - lam)*Phi(lam - Delta)/(lam - mu) - mu*(Delta + lam)*Phi(-lam
        - Delta)/(lam - mu) - mu*(phi(lam - Delta) - phi(lam + Delta))/(lam - mu))^2 + 1 + (lam^2*(Delta
        - mu)^2 + lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta
        + mu)^2 + lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 +
        (Delta*mu*(-2*lam + mu) - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _to_digits(_firm_variance_value, Delta, lam, mu)


def firm_mse(Delta, lam, mu):
    """firm_mse(Delta, lam, mu) = lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta +
        mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam -
        mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
        lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
        lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
        - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2
    NaN unless lam > 0 and mu > lam.
    """
    return _to_digits(_firm_mse_value, Delta, lam, mu)


def firm_efficiency(Delta, lam, mu):
    """firm_efficiency(Delta, lam, mu) = 1/(lam^2*(-Delta + mu)*phi(mu - Delta)/(lam - mu)^2 + lam^2*(Delta
        + mu)*phi(mu + Delta)/(lam - mu)^2 + mu*(2*Delta*lam - Delta*mu - lam*mu)*phi(lam - Delta)/(lam
        - mu)^2 + (Delta^2 - 1)*(-Phi(-lam - Delta) + Phi(lam - Delta)) + 1 + (lam^2*(Delta - mu)^2 +
        lam*(-lam + 2*mu))*(-Phi(lam - Delta) + Phi(mu - Delta))/(lam - mu)^2 + (lam^2*(Delta + mu)^2 +
        lam*(-lam + 2*mu))*(Phi(-lam - Delta) - Phi(-mu - Delta))/(lam - mu)^2 + (Delta*mu*(-2*lam + mu)
        - lam*mu^2)*phi(lam + Delta)/(lam - mu)^2)
    NaN unless lam > 0 and mu > lam.
    """
    return _to_digits(_firm_efficiency_value, Delta, lam, mu)


def firm_estimator(Z, lam, mu):
    """firm_estimator(Z, lam, mu) = Piecewise((mu*sign(Z)*Max(0, -lam + Abs(Z))/(-lam + mu), Abs(Z) <= mu),
        (Z, True))
    NaN unless lam > 0 and mu > lam.
    """
    return _to_digits(_firm_estimator_value, Z, lam, mu)


def garrote_bias(Delta, lam):
    """garrote_bias(Delta, lam) = Delta*(Phi(Delta - lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta +
        u) + u)*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta +
        lam, oo))
    NaN unless lam > 0.
    """
    return _to_digits(_garrote_bias_value, Delta, lam)


def garrote_variance(Delta, lam):
    """garrote_variance(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) - (Delta*(Phi(Delta -
        lam) - Phi(lam + Delta)) + Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -oo, -Delta - lam)) +
        Integral((-lam^2/(Delta + u) + u)*phi(u), (u, -Delta + lam, oo)))^2 + Integral((-lam^2/(Delta +
        u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
        -Delta + lam, oo))
    NaN unless lam > 0.
    """
    return _to_digits(_garrote_variance_value, Delta, lam)


def garrote_mse(Delta, lam):
    """garrote_mse(Delta, lam) = Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) + Integral((-lam^2/(Delta
        + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u,
        -Delta + lam, oo))
    NaN unless lam > 0.
    """
    return _to_digits(_garrote_mse_value, Delta, lam)


def garrote_efficiency(Delta, lam):
    """garrote_efficiency(Delta, lam) = 1/(Delta^2*(-Phi(-lam - Delta) + Phi(lam - Delta)) +
        Integral((-lam^2/(Delta + u) + u)^2*phi(u), (u, -oo, -Delta - lam)) + Integral((-lam^2/(Delta +
        u) + u)^2*phi(u), (u, -Delta + lam, oo)))
    NaN unless lam > 0.
    """
    return _to_digits(_garrote_efficiency_value, Delta, lam)


def garrote_estimator(Z, lam):
    """garrote_estimator(Z, lam) = (Z - lam^2/Z)*ind(abs(Z) > lam)
    NaN unless lam > 0.
    """
    return _to_digits(_garrote_estimator_value, Z, lam)


def limited_translation_bias(Delta, m, w):
    """limited_translation_bias(Delta, m, w) = -m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w +
        m)*Phi(m/w - Delta) + (Delta*w + m)*Phi(-m/w - Delta)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _to_digits(_limited_translation_bias_value, Delta, m, w)


def limited_translation_variance(Delta, m, w):
    """limited_translation_variance(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
        m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) -
        (-m + w*(phi(m/w - Delta) - phi(m/w + Delta)) + (-Delta*w + m)*Phi(m/w - Delta) + (Delta*w +
        m)*Phi(-m/w - Delta))^2 + 1
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _to_digits(_limited_translation_variance_value, Delta, m, w)


def limited_translation_mse(Delta, m, w):
    """limited_translation_mse(Delta, m, w) = m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w +
        m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w) +
        1
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _to_digits(_limited_translation_mse_value, Delta, m, w)


def limited_translation_efficiency(Delta, m, w):
    """limited_translation_efficiency(Delta, m, w) = 1/(m^2 + w*(Delta*w - m)*phi(m/w + Delta) - w*(Delta*w
        + m)*phi(m/w - Delta) + (-Phi(-m/w - Delta) + Phi(m/w - Delta))*(Delta^2*w^2 - m^2 + w^2 - 2*w)
        + 1)
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _to_digits(_limited_translation_efficiency_value, Delta, m, w)


def limited_translation_estimator(Z, m, w):
    """limited_translation_estimator(Z, m, w) = Z - Max(-m, Min(m, Z*w))
    NaN unless m > 0 and w > 0 and w < 1.
    """
    return _to_digits(_limited_translation_estimator_value, Z, m, w)


def hodges_bias(Delta, n, w):
    """hodges_bias(Delta, n, w) = Delta*(w - 1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 -
        w)*(phi(n^(1/4) - Delta) - phi(n^(1/4) + Delta))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _to_digits(_hodges_bias_value, Delta, n, w)


def hodges_variance(Delta, n, w):
    """hodges_variance(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta)
        + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) - (Delta*(w -
        1)*(-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta)) + (1 - w)*(phi(n^(1/4) - Delta) - phi(n^(1/4)
        + Delta)))^2 + (-Phi(-n^(1/4) - Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _to_digits(_hodges_variance_value, Delta, n, w)


def hodges_mse(Delta, n, w):
    """hodges_mse(Delta, n, w) = (1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) - Delta) +
        (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) - Delta) +
        Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _to_digits(_hodges_mse_value, Delta, n, w)


def hodges_efficiency(Delta, n, w):
    """hodges_efficiency(Delta, n, w) = 1/((1 - w)*(Delta*w - Delta + n^(1/4)*w + n^(1/4))*phi(n^(1/4) -
        Delta) + (Delta*(1 - w)^2 + n^(1/4)*(1 - w)*(w + 1))*phi(n^(1/4) + Delta) + (-Phi(-n^(1/4) -
        Delta) + Phi(n^(1/4) - Delta))*(Delta^2*(1 - w)^2 + w^2 - 1) + 1)
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _to_digits(_hodges_efficiency_value, Delta, n, w)


def hodges_estimator(Z, n, w):
    """hodges_estimator(Z, n, w) = Piecewise((Z*w, Abs(Z) < n^(1/4)), (Z, True))
    NaN unless n > 0 and w >= 0 and w < 1.
    """
    return _to_digits(_hodges_estimator_value, Z, n, w)


def pretest_f_bias(Delta, nu, F):
    """pretest_f_bias(Delta, nu, F) = -Delta*ncf_cdf(F/3, 3, nu, Delta^2)
    NaN unless F > 0 and nu > 0.
    """
    return _to_digits(_pretest_f_bias_value, Delta, nu, F)


def pretest_f_variance(Delta, nu, F):
    """pretest_f_variance(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) - ncf_cdf(F/3, 3, nu,
        Delta^2)^2 + 2*ncf_cdf(F/3, 3, nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
    NaN unless F > 0 and nu > 0.
    """
    return _to_digits(_pretest_f_variance_value, Delta, nu, F)


def pretest_f_mse(Delta, nu, F):
    """pretest_f_mse(Delta, nu, F) = Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3, nu,
        Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1
    NaN unless F > 0 and nu > 0.
    """
    return _to_digits(_pretest_f_mse_value, Delta, nu, F)


def pretest_f_efficiency(Delta, nu, F):
    """pretest_f_efficiency(Delta, nu, F) = 1/(Delta^2*(-ncf_cdf(F/5, 5, nu, Delta^2) + 2*ncf_cdf(F/3, 3,
        nu, Delta^2)) - ncf_cdf(F/3, 3, nu, Delta^2) + 1)
    NaN unless F > 0 and nu > 0.
    """
    return _to_digits(_pretest_f_efficiency_value, Delta, nu, F)


def pretest_f_estimator(Z, s, F):
    """pretest_f_estimator(Z, s, F) = Z*ind(Z^2 > F*s^2)
    NaN unless F > 0.
    Also assumed: nu > 0.
    """
    return _to_digits(_pretest_f_estimator_value, Z, s, F)


def stein_s_bias(Delta, nu, c):
    """stein_s_bias(Delta, nu, c) = -2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) +
        sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2))
    NaN unless c > 0 and nu > 0.
    """
    return _to_digits(_stein_s_bias_value, Delta, nu, c)


def stein_s_variance(Delta, nu, c):
    """stein_s_variance(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 +
        1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) - (-2*sqrt(2)*c*Phi(Delta)*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) + sqrt(2)*c*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)))^2 + 1
    NaN unless c > 0 and nu > 0.
    """
    return _to_digits(_stein_s_variance_value, Delta, nu, c)


def stein_s_mse(Delta, nu, c):
    """stein_s_mse(Delta, nu, c) = c^2 - 4*sqrt(2)*c*gamma(nu/2 + 1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) +
        1
    NaN unless c > 0 and nu > 0.
    """
    return _to_digits(_stein_s_mse_value, Delta, nu, c)


def stein_s_efficiency(Delta, nu, c):
    """stein_s_efficiency(Delta, nu, c) = 1/(c^2 - 4*sqrt(2)*c*gamma(nu/2 +
        1/2)*phi(Delta)/(sqrt(nu)*gamma(nu/2)) + 1)
    NaN unless c > 0 and nu > 0.
    """
    return _to_digits(_stein_s_efficiency_value, Delta, nu, c)


def stein_s_estimator(Z, s, c):
    """stein_s_estimator(Z, s, c) = Z - c*s*sign(Z)
    NaN unless c > 0.
    Also assumed: nu > 0.
    """
    return _to_digits(_stein_s_estimator_value, Z, s, c)


def lasso_s_bias(Delta, nu, lam):
    """lasso_s_bias(Delta, nu, lam) = Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu +
        nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2))
    NaN unless lam > 0 and nu > 0.
    """
    return _to_digits(_lasso_s_bias_value, Delta, nu, lam)


def lasso_s_variance(Delta, nu, lam):
    """lasso_s_variance(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) - (Delta*(-lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/nu
        + nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*gamma(nu/2)))^2 + 1
    NaN unless lam > 0 and nu > 0.
    """
    return _to_digits(_lasso_s_variance_value, Delta, nu, lam)


def lasso_s_mse(Delta, nu, lam):
    """lasso_s_mse(Delta, nu, lam) = sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + 1
    NaN unless lam > 0 and nu > 0.
    """
    return _to_digits(_lasso_s_mse_value, Delta, nu, lam)


def lasso_s_efficiency(Delta, nu, lam):
    """lasso_s_efficiency(Delta, nu, lam) = 1/(sqrt(2)*Delta*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu
        + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta)) + lam^2 + lam*(Delta^2 - nu)*(nct_pdf(lam,
        nu, -Delta) + nct_pdf(lam, nu, Delta))/nu + (1 - Delta^2)*(nct_cdf(-lam, nu, Delta) -
        nct_cdf(lam, nu, Delta)) + 1)
    NaN unless lam > 0 and nu > 0.
    """
    return _to_digits(_lasso_s_efficiency_value, Delta, nu, lam)


def lasso_s_estimator(Z, s, lam):
    """lasso_s_estimator(Z, s, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))
    NaN unless lam > 0.
    Also assumed: nu > 0.
    """
    return _to_digits(_lasso_s_estimator_value, Z, s, lam)


def elastic_net_s_bias(Delta, nu, k, lam):
    """elastic_net_s_bias(Delta, nu, k, lam) = Delta*(-k/(k + 1) - lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k
        + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
        sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) - sqrt(2)*(lam^2 + nu)*sqrt(nu +
        1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu +
        1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k + 1)*gamma(nu/2))
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _to_digits(_elastic_net_s_bias_value, Delta, nu, k, lam)


def elastic_net_s_variance(Delta, nu, k, lam):
    """elastic_net_s_variance(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) - (Delta*(-k/(k + 1) -
        lam*(nct_pdf(lam, nu, -Delta) + nct_pdf(lam, nu, Delta))/(nu*(k + 1)) + (nct_cdf(-lam, nu,
        Delta) - nct_cdf(lam, nu, Delta))/(k + 1)) + sqrt(2)*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu), nu
        + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(sqrt(nu)*(k
        + 1)*gamma(nu/2)) - sqrt(2)*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k + 1)*gamma(nu/2)) -
        sqrt(2)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, -Delta) -
        nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 + 1/2)/(nu^2*(k +
        1)*gamma(nu/2)))^2 + (Delta^2*(-2*k - 1) + 1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu,
        Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k + 1)^2
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _to_digits(_elastic_net_s_variance_value, Delta, nu, k, lam)


def elastic_net_s_mse(Delta, nu, k, lam):
    """elastic_net_s_mse(Delta, nu, k, lam) = -2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu + 1)/sqrt(nu),
        nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
        1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
        + 1)^2
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _to_digits(_elastic_net_s_mse_value, Delta, nu, k, lam)


def elastic_net_s_efficiency(Delta, nu, k, lam):
    """elastic_net_s_efficiency(Delta, nu, k, lam) = 1/(-2*sqrt(2)*Delta*k*lam*(nct_cdf(-lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, Delta) + nct_cdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(sqrt(nu)*(k + 1)^2*gamma(nu/2)) + 2*sqrt(2)*Delta*k*lam*gamma(nu/2 + 1/2)/(sqrt(nu)*(k +
        1)^2*gamma(nu/2)) + sqrt(2)*Delta*(2*k + 1)*(lam^2 + nu)*sqrt(nu + 1)*(nct_pdf(lam*sqrt(nu +
        1)/sqrt(nu), nu + 1, -Delta) - nct_pdf(lam*sqrt(nu + 1)/sqrt(nu), nu + 1, Delta))*gamma(nu/2 +
        1/2)/(nu^2*(k + 1)^2*gamma(nu/2)) + lam^2*(nct_cdf(-lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta) -
        nct_cdf(lam*sqrt(nu + 2)/sqrt(nu), nu + 2, Delta))/(k + 1)^2 + lam*(nct_pdf(lam, nu, -Delta) +
        nct_pdf(lam, nu, Delta))*(2*Delta^2*k + Delta^2 - nu)/(nu*(k + 1)^2) + (Delta^2*(-2*k - 1) +
        1)*(nct_cdf(-lam, nu, Delta) - nct_cdf(lam, nu, Delta))/(k + 1)^2 + (Delta^2*k^2 + lam^2 + 1)/(k
        + 1)^2)
    NaN unless lam > 0 and k > 0 and nu > 0.
    """
    return _to_digits(_elastic_net_s_efficiency_value, Delta, nu, k, lam)


def elastic_net_s_estimator(Z, s, k, lam):
    """elastic_net_s_estimator(Z, s, k, lam) = sign(Z)*Max(0, -lam*s + Abs(Z))/(k + 1)
    NaN unless lam > 0 and k > 0.
    Also assumed: nu > 0.
    """
    return _to_digits(_elastic_net_s_estimator_value, Z, s, k, lam)


def james_stein_bias(Delta, p, c):
    """james_stein_bias(Delta, p, c) = -c*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _to_digits(_james_stein_bias_value, Delta, p, c)


def james_stein_variance(Delta, p, c):
    """james_stein_variance(Delta, p, c) = -Delta^2*c^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2 + c*(c -
        2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _to_digits(_james_stein_variance_value, Delta, p, c)


def james_stein_mse(Delta, p, c):
    """james_stein_mse(Delta, p, c) = c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _to_digits(_james_stein_mse_value, Delta, p, c)


def james_stein_efficiency(Delta, p, c):
    """james_stein_efficiency(Delta, p, c) = p/(c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p)
    NaN unless c > 0 and p >= 3 and Delta >= 0.
    """
    return _to_digits(_james_stein_efficiency_value, Delta, p, c)


def james_stein_estimator(norm_Z, c):
    """james_stein_estimator(norm_Z, c) = -c/norm_Z^2 + 1
    NaN unless c > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _to_digits(_james_stein_estimator_value, norm_Z, c)


def positive_part_bias(Delta, p, c):
    """positive_part_bias(Delta, p, c) = -c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) - ncx2_cdf(c, p
        + 2, Delta^2)
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _to_digits(_positive_part_bias_value, Delta, p, c)


def positive_part_variance(Delta, p, c):
    """positive_part_variance(Delta, p, c) = -Delta^2*(-c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) -
        ncx2_cdf(c, p + 2, Delta^2))^2 + Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
        2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
        1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _to_digits(_positive_part_variance_value, Delta, p, c)


def positive_part_mse(Delta, p, c):
    """positive_part_mse(Delta, p, c) = Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2, Delta^2) +
        2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) + c^2*ncx2_inverse_moment_above(c,
        1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c - p*ncx2_cdf(c, p + 2, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _to_digits(_positive_part_mse_value, Delta, p, c)


def positive_part_efficiency(Delta, p, c):
    """positive_part_efficiency(Delta, p, c) = p/(Delta^2*(2*c*ncx2_inverse_moment_above(c, 1, p + 2,
        Delta^2) + 2*ncx2_cdf(c, p + 2, Delta^2) - ncx2_cdf(c, p + 4, Delta^2)) +
        c^2*ncx2_inverse_moment_above(c, 1, p, Delta^2) + 2*c*ncx2_cdf(c, p, Delta^2) - 2*c -
        p*ncx2_cdf(c, p + 2, Delta^2) + p)
    NaN unless c > 0 and p >= 1 and Delta >= 0.
    """
    return _to_digits(_positive_part_efficiency_value, Delta, p, c)


def positive_part_estimator(norm_Z, c):
    """positive_part_estimator(norm_Z, c) = Max(0, -c/norm_Z^2 + 1)
    NaN unless c > 0.
    Also assumed: p >= 1, Delta >= 0.
    """
    return _to_digits(_positive_part_estimator_value, norm_Z, c)


def james_stein_s_bias(Delta, nu, p, c):
    """james_stein_s_bias(Delta, nu, p, c) = -c*nu*ncx2_inverse_moment(1, p + 2, Delta^2)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_james_stein_s_bias_value, Delta, nu, p, c)


def james_stein_s_variance(Delta, nu, p, c):
    """james_stein_s_variance(Delta, nu, p, c) = -Delta^2*c^2*nu^2*ncx2_inverse_moment(1, p + 2, Delta^2)^2
        + c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2) + p
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_james_stein_s_variance_value, Delta, nu, p, c)


def james_stein_s_mse(Delta, nu, p, c):
    """james_stein_s_mse(Delta, nu, p, c) = c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)
        + p
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_james_stein_s_mse_value, Delta, nu, p, c)


def james_stein_s_efficiency(Delta, nu, p, c):
    """james_stein_s_efficiency(Delta, nu, p, c) = p/(c*nu*(c*nu + 2*c - 2*p + 4)*ncx2_inverse_moment(1, p,
        Delta^2) + p)
    NaN unless c > 0 and p >= 3 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_james_stein_s_efficiency_value, Delta, nu, p, c)


def james_stein_s_estimator(s, norm_Z, nu, c):
    """james_stein_s_estimator(s, norm_Z, nu, c) = -c*nu*s^2/norm_Z^2 + 1
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 3, Delta >= 0.
    """
    return _to_digits(_james_stein_s_estimator_value, s, norm_Z, nu, c)


def positive_part_s_bias(Delta, nu, p, c):
    """positive_part_s_bias(Delta, nu, p, c) = -c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu,
        Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2)
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_positive_part_s_bias_value, Delta, nu, p, c)


def positive_part_s_variance(Delta, nu, p, c):
    """positive_part_s_variance(Delta, nu, p, c) = -Delta^2*(-c*nu*ncf_inverse_moment_above(c*nu/(p + 2),
        1, p + 2, nu, Delta^2)/(p + 2) - ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2))^2 +
        Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p + 2, nu, Delta^2)/(p + 2) +
        2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) +
        c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2, Delta^2)/p +
        2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2), p + 2, nu,
        Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_positive_part_s_variance_value, Delta, nu, p, c)


def positive_part_s_mse(Delta, nu, p, c):
    """positive_part_s_mse(Delta, nu, p, c) = Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p + 2), 1, p +
        2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) - ncf_cdf(c*nu/(p + 4), p
        + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu + 2)/p, 1, p, nu + 2,
        Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu - p*ncf_cdf(c*nu/(p + 2),
        p + 2, nu, Delta^2) + p
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_positive_part_s_mse_value, Delta, nu, p, c)


def positive_part_s_efficiency(Delta, nu, p, c):
    """positive_part_s_efficiency(Delta, nu, p, c) = p/(Delta^2*(2*c*nu*ncf_inverse_moment_above(c*nu/(p +
        2), 1, p + 2, nu, Delta^2)/(p + 2) + 2*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) -
        ncf_cdf(c*nu/(p + 4), p + 4, nu, Delta^2)) + c^2*nu*(nu + 2)*ncf_inverse_moment_above(c*(nu +
        2)/p, 1, p, nu + 2, Delta^2)/p + 2*c*nu*ncf_cdf(c*(nu + 2)/p, p, nu + 2, Delta^2) - 2*c*nu -
        p*ncf_cdf(c*nu/(p + 2), p + 2, nu, Delta^2) + p)
    NaN unless c > 0 and p >= 1 and Delta >= 0 and nu > 0.
    """
    return _to_digits(_positive_part_s_efficiency_value, Delta, nu, p, c)


def positive_part_s_estimator(s, norm_Z, nu, c):
    """positive_part_s_estimator(s, norm_Z, nu, c) = Max(0, -c*nu*s^2/norm_Z^2 + 1)
    NaN unless c > 0 and nu > 0.
    Also assumed: p >= 1, Delta >= 0.
    """
    return _to_digits(_positive_part_s_estimator_value, s, norm_Z, nu, c)
