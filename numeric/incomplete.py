"""The regularised incomplete gamma and beta functions, along a ladder of first shapes a, a + 1, a + 2, ...

Each lower tail exceeds the next by a `step`, and successive steps have a linear ratio. A tail is summed from
a convergent series, or by parts with a bounded remainder. Where neither is quick, it is one minus the other
tail, taken with as many more bits as cancel.
"""

from collections.abc import Callable
from fractions import Fraction

from numeric.ball import Ball
from numeric.elementary import bits_for, gamma_of, poisson, power
from numeric.precision import refined
from numeric.series import Ratio, summed

# A complement may lose this many guard bits before it is worked again.
_TOLERATED_LOSS = 30
# Integration by parts ends by itself at a whole shape. Up to this one, that is the quickest way.
_SHORT_SUM = 64


def _complement(other: Ball, again: Callable[[int], Ball], step: Ball) -> Ball:
    value, bits = 1 - other, step.bits
    if value.accuracy >= bits - _TOLERATED_LOSS:
        return value
    lost = max(-value.magnitude, min(-step.magnitude, 2 * bits), 0)
    return refined(lambda more: 1 - again(more), bits - _TOLERATED_LOSS, bits + lost + 16).at(bits)


def _is_short(shape: Fraction) -> bool:
    return shape.denominator == 1 and shape.numerator <= _SHORT_SUM


class Gamma:
    """P(a, z) and Q(a, z). The step is z^a exp(-z) / a!."""

    __slots__ = ("a", "ratio", "z")

    def __init__(self, a: Fraction, z: Fraction) -> None:
        self.a, self.z = a, z
        unit = a.denominator * z.denominator
        self.ratio = Ratio(z.numerator * a.denominator, 0, a.numerator * z.denominator + unit, unit)

    def raised(self, rungs: int | Fraction) -> "Gamma":
        return Gamma(self.a + rungs, self.z) if rungs else self

    def step(self, bits: int) -> Ball:
        return poisson(self.a, self.z, bits)

    def lower(self, step: Ball) -> Ball:
        z, _, next_a, unit = self.ratio
        if z <= next_a + step.bits * unit:
            return step * summed(self.ratio, step.bits)  # type: ignore[operator]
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
    """I_y(a, b) and its complement, for an exact y. The step is y^a (1 - y)^b / (a B(a, b))."""

    __slots__ = ("a", "b", "ratio", "y")

    def __init__(self, a: Fraction, b: Fraction, y: Fraction) -> None:
        self.a, self.b, self.y = a, b, y
        whole_a, whole_b, unit = self._whole_shapes()
        top, bottom = y.numerator, y.denominator
        self.ratio = Ratio(top * (whole_a + whole_b), top * unit, bottom * (whole_a + unit), bottom * unit)

    def _whole_shapes(self) -> tuple[int, int, int]:
        """a, b and 1, over a common denominator."""
        a, b = self.a, self.b
        if a.denominator == b.denominator:
            return a.numerator, b.numerator, a.denominator
        return a.numerator * b.denominator, b.numerator * a.denominator, a.denominator * b.denominator

    def raised(self, rungs: int | Fraction) -> "Beta":
        return Beta(self.a + rungs, self.b, self.y) if rungs else self

    def step(self, bits: int) -> Ball:
        a, b, (top, bottom) = self.a, self.b, self.y.as_integer_ratio()
        both = a + b
        work = bits_for(both, bits)
        powers = power(Ball.ratio(top, bottom, work), a) * power(Ball.ratio(bottom - top, bottom, work), b)
        return (powers * gamma_of(both, work) / (gamma_of(a + 1, work) * gamma_of(b, work))).at(bits)

    def lower(self, step: Ball) -> Ball:
        (a, b, unit), (y, whole), bits = self._whole_shapes(), self.y.as_integer_ratio(), step.bits
        rest = whole - y
        is_tail = (b - unit) * y < (a + unit) * rest
        converges_fast = 4 * y <= 3 * whole and (a + b) * y <= (a + bits * unit) * whole
        reaches_last_bit = not converges_fast and 10 * a * rest >= 7 * bits * unit * whole
        if is_tail and (_is_short(self.b) or reaches_last_bit):
            by_parts = summed(Ratio((b - unit) * y, -unit * y, (a + unit) * rest, unit * rest), bits)
            if by_parts is not None:
                return step * by_parts * Ball.ratio(whole, rest, bits)
        if converges_fast:
            return step * summed(self.ratio, bits)  # type: ignore[operator]
        return _complement(self.upper(step), lambda more: self.upper(self.step(more)), step)

    def upper(self, step: Ball) -> Ball:
        a, b, _ = self._whole_shapes()
        return Beta(self.b, self.a, 1 - self.y).lower(step * Ball.ratio(a, b, step.bits))


Ladder = Gamma | Beta
