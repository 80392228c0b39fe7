"""Roots that come with a proof: a change of sign across a bracket narrower than the last digit."""

from collections.abc import Callable
from fractions import Fraction

from numeric.ball import Ball
from numeric.errors import ArgumentError, Cancelled, Imprecise

# f(x, bits), for an exact x.
Function = Callable[[Fraction, int], Ball]

_ROUGH_BITS = 100
_MOST_STEPS = 400


class _Search:
    def __init__(self, function: Function, bits: int, spare: int = _ROUGH_BITS) -> None:
        self.function, self.bits, self.spare = function, bits, spare

    def sample(self, x: Fraction, leeway: Fraction, bits: int) -> tuple[Fraction, Ball]:
        """A point within `leeway` of x, and a value there whose sign is sure. x may be the root itself."""
        for attempt in range(8):
            try:
                value = self.function(x, bits)
                if value.accuracy > 4:
                    return x, value
            except Imprecise:
                pass
            x += leeway / (2 << attempt)
            bits = max(2 * bits, self.bits + self.spare)
        raise Cancelled("the sign of a function near its root stays in doubt")

    def narrow(self, low: tuple[Fraction, Ball], high: tuple[Fraction, Ball], floor: Fraction) -> Fraction:
        """Dekker's method: secant steps, with bisection whenever three of them fail to halve the step."""
        (x, value), (across, other) = low, high
        before, before_value = across, other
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
            # A step of 2**-k is followed by ones near 2**(-1.6 k) and 2**(-2.6 k): no more bits are of use.
            right = max(int(max(abs(x), floor) / abs(step)).bit_length(), 0)
            bits = min(3 * right, self.bits) + self.spare
            before, before_value = x, value
            guess = Ball.of(x + step, min(bits, self.bits + 8)).fraction()
            x, value = self.sample(guess, towards / 4, bits)
            if value.sign() != before_value.sign():
                across = before
        raise Cancelled("the search for a root does not converge")


def _secant_step(x: Fraction, value: Ball, before: Fraction, before_value: Ball) -> Fraction | None:
    rise = (value - before_value).centre()
    if rise.is_zero:
        return None
    share = value.centre() / rise
    if abs(share.magnitude) > 4 * share.bits:
        return Fraction(0) if share.magnitude < 0 else None
    return share.fraction() * (before - x)


def root_between(
    function: Function, low: Fraction, high: Fraction, bits: int, floor: Fraction, spare: int = _ROUGH_BITS
) -> Fraction:
    """A root of a continuous function, to within max(|root|, floor) / 2**(bits - 1).

    The function is asked for `spare` more bits than the root has so far.
    """
    search = _Search(function, bits, spare)
    leeway = (high - low) / (1 << (bits + 8))
    ends = search.sample(low, leeway, spare), search.sample(high, -leeway, spare)
    for x, value in ends:
        if value.is_zero:
            return x
    if ends[0][1].sign() == ends[1][1].sign():
        raise ArgumentError("the function has the same sign at low and high")
    return search.narrow(*ends, floor)


def root_of_increasing(function: Function, start: Fraction, stride: Fraction, bits: int) -> Fraction:
    """The root of an increasing function, to within max(|root|, 1) / 2**(bits - 1), by doubling strides."""
    search = _Search(function, bits)
    leeway = Fraction(1, 1 << bits)
    near = far = search.sample(start, leeway, _ROUGH_BITS)
    direction = -near[1].sign()
    while direction and far[1].sign() == -direction:
        near, far = far, search.sample(far[0] + direction * stride, leeway, _ROUGH_BITS)
        stride *= 2
    return search.narrow(far, near, Fraction(1))
