"""How large and how small each step of a formula can be, in decades, before any value is known."""

from __future__ import annotations

from collections.abc import Collection
from math import inf, log10
from sys import float_info
from typing import NamedTuple

from derive.codegen.graph import Step
from derive.codegen.guard import Guard

LARGEST, LEAST_NORMAL, LEAST = log10(float_info.max), log10(float_info.min), -323.31

AS_THEIR_OPERANDS = ("negative", "abs", "choose", "max", "min")
EXPONENTIALS, NORMALS = ("exp", "exponential"), ("normal_density", "normal_tail")
# Near 0, each of these is in proportion to its argument.
ODD = ("tanh", "atan", "sin", "tan", "sinh", "asinh", "expm1", "log1p", "normal_centred")

_DIGITS = 17
_BOUNDED = ("tanh", "atan", "sin", "normal_centred")
# Their own functions are tested apart.
_OPAQUE = ("integral", "partial_sum", "branch", "crossing", "signed")
_SAFE = 280


class Span(NamedTuple):
    """Where the true value is neither 0 nor infinite, its size is from 10^low to 10^high.

    A `solid` step is never 0. The float is a multiple of about 10^grain, so no difference is less.
    A step that `sinks` may have lost digits to underflow, and one whose true size passes 10^top may be inf.
    """

    low: float = -inf
    high: float = inf
    solid: bool = False
    sinks: bool = False
    top: float = inf
    grain: float | None = None

    @property
    def varies(self) -> bool:
        return self.low < self.high

    def inverse(self) -> Span:
        return Span(-self.high, -self.low, not self.varies, self.top < inf)


Spans = dict[Step, Span]

_UNKNOWN = Span(sinks=True, top=LARGEST)
_NO_NUMBER = Span(inf, -inf)
_OF_FUNCTIONS = {
    **dict.fromkeys((*NORMALS, "ncf_tail", "nct_tail"), Span(high=0, sinks=True)),
    "cos": Span(-_DIGITS, 0),
    **dict.fromkeys(("ncf_scaled_moment", "ncf_density", "nct_density", *_OPAQUE), Span(sinks=True)),
    "log": Span(-_DIGITS, 3),
    "cosh": Span(0, solid=True, top=LARGEST),
    "Pi()": Span(0, 1, solid=True),
}


def spans_of(guard: Guard, arguments: Collection[Step], box: float = inf) -> Spans:
    """For arguments that are 0, infinite, or within `box` decades of 1."""
    spans = dict.fromkeys(arguments, Span(max(-box, LEAST), min(box, LARGEST)))
    for step in guard.steps.values():
        if step not in spans and (guard.wide or step in guard.bounds):
            spans[step] = _span(guard, step, [spans.get(x, _UNKNOWN) for x in values_in(step)])
    return spans


def safe_box(guard: Guard, arguments: Collection[Step]) -> float:
    """Within it, no product of arguments leaves the range. The furthest decade is convex in the box."""
    near, far = (_furthest(spans_of(guard, arguments, box)) for box in (0, 100))
    return 100 if far <= _SAFE else max(100 * (_SAFE - near) // max(far - near, 1), 1)


def _furthest(spans: Spans) -> float:
    return max(abs(end) for span in spans.values() for end in (0, span.low, span.high) if abs(end) < inf)


def values_in(step: Step) -> tuple[Step, ...]:
    """The operands whose values count: not a condition, nor a density that is passed on to save work."""
    if step.name in ("choose", *_OPAQUE):
        return step.operands[1:] if step.name == "choose" else ()
    return step.operands[:1] if step.name.startswith("normal_") else step.operands


def number_of(step: Step) -> float | None:
    if step.name == "wide":
        return number_of(step.operands[0])
    return float(step.name.strip("()")) if step.name.startswith("(") and "*" not in step.name else None


def plus(first: float, second: float) -> float:
    """The decades of a product. An unknown factor times 0 is 0."""
    return first + second if first != -second else 0.0


def _span(guard: Guard, step: Step, parts: list[Span]) -> Span:
    name, number = step.name, number_of(step)
    if number is not None and 0 < abs(number) < inf:
        return Span(log10(abs(number)), log10(abs(number)), solid=True)
    if name in _OF_FUNCTIONS:
        return _OF_FUNCTIONS[name]
    if number is not None or not parts or guard.kind(step) == "holds":
        return _NO_NUMBER
    x, y = parts[0], parts[-1]
    if name in ("+", "-"):
        return _sum(x, y, step in guard.bounds and guard.bounds[step].sign != 0)
    if name in ("*", "damped"):
        return _product(x, y)
    if name == "/":
        return _product(x, y.inverse())
    if name in AS_THEIR_OPERANDS:
        ends = min(x.low, y.low), max(x.high, y.high)
        return Span(*ends, x.solid and y.solid, x.sinks or y.sinks, min(x.top, y.top))
    if name == "sqrt":
        return Span(x.low / 2, x.high / 2, x.solid, top=x.top / 2)
    if name == "pow" and (power := number_of(step.operands[1])):
        low, high = sorted((x.low * power, x.high * power))
        return _within_floats(Span(low, high, x.solid and power > 0))
    if name in EXPONENTIALS:
        sign = guard.bounds[step.operands[0]].sign
        return _within_floats(Span(0 if sign > 0 else -inf, 0 if sign < 0 else inf, sign > 0))
    if name == "gamma_ratio" and (distance := number_of(step.operands[1])):
        decades = (abs(distance) + 1) * max(-x.low, x.high, _DIGITS)
        return _within_floats(Span(-decades, decades))
    return _of_function(name, x)


def _of_function(name: str, x: Span) -> Span:
    if name in ODD:
        high = 1 if name in _BOUNDED else 3 if name in ("asinh", "log1p") else 20 if name == "tan" else inf
        return Span(min(x.low - 1, -_DIGITS), high, sinks=x.sinks, top=LARGEST if high == inf else inf)
    match name:
        case "floor":
            return Span(0, max(x.high, 0))
        case "mills_ratio":
            return Span(-max(x.high, 0) - 1, 1)
        case "lgamma":
            return _within_floats(Span(-_DIGITS, max(x.high, 0) + 3))
        case "digamma" | "trigamma":
            return _within_floats(Span(-max(x.high, _DIGITS), 2 * max(-x.low, _DIGITS)))
    return _UNKNOWN


def _within_floats(span: Span) -> Span:
    top = min(span.top, LARGEST) if span.high > LARGEST else span.top
    return span._replace(sinks=span.sinks or span.low < LEAST_NORMAL, top=top)


def _product(x: Span, y: Span) -> Span:
    top = min((plus(a.top, b.low) for a, b in ((x, y), (y, x)) if a.top < inf), default=inf)
    ends = plus(x.low, y.low), plus(x.high, y.high)
    return _within_floats(Span(*ends, x.solid and y.solid, x.sinks or y.sinks, top))


def _sum(x: Span, y: Span, of_one_sign: bool) -> Span:
    most, least = max(x.high, y.high), min(x.high, y.high)
    high = most + log10(1 + 10 ** (least - most)) if abs(most) < inf else most
    firm = max((part.low for part in (x, y) if part.solid), default=-inf)
    grain = min(part.low - _DIGITS if part.grain is None else part.grain for part in (x, y))
    if of_one_sign:
        low, top = max(firm, min(x.low, y.low)), min(x.top, y.top)
    else:  # a term that has overflowed may be cancelled
        low = max(firm - _DIGITS, grain)
        top = min(a.top if a.top > b.high + _DIGITS or a.top == inf else -inf for a, b in ((x, y), (y, x)))
    sinks = (x.sinks or y.sinks) and low < -_SAFE
    top = min(top, LARGEST) if high > LARGEST else top
    return Span(low, high, of_one_sign and firm > -inf, sinks, top, grain)
