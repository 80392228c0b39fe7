"""Tests for a step that has left the range of floats, where that would spoil the formula's value.

Most underflows do no harm, and most overflows show further on. So the formula is walked back from its value,
with the absolute error that each step may have, and only a step that could magnify a loss gets a test.
"""

from collections.abc import Collection
from itertools import permutations
from math import inf, log, sqrt
from typing import NamedTuple

from derive.codegen.graph import Step
from derive.codegen.guard import Guard
from derive.codegen.spans import (
    AS_THEIR_OPERANDS,
    EXPONENTIALS,
    LARGEST,
    NORMALS,
    ODD,
    Spans,
    number_of,
    plus,
    values_in,
)

# In decades: what an underflow loses, what the value may lose, and how far below a step a loss is not felt.
_LOST, _ALLOWED, _UNFELT = -323.5, -301.0, 15
_FLAT = (*EXPONENTIALS, *NORMALS, "cos", "cosh", "mills_ratio")  # and not 0 at 0
_SATURATING = (*EXPONENTIALS, *NORMALS, "tanh", "atan")  # they take 1e20 for inf
_ENDING_AT_ZERO = ("pow", "log", "ncf_tail", "ncf_density")
_PRODUCTS = ("*", "damped")

Condition = Step | None  # None always holds


class Need(NamedTuple):
    """A step may be out by 10^error. It counts only `when` these conditions hold.

    If it is `sized`, its bound on the error is checked, and that fails for any value that is not finite.
    """

    error: float = _ALLOWED
    sized: bool = False
    when: tuple[Step, ...] = ()


def outside(guard: Guard, arguments: Collection[Step], box: float) -> list[Step]:
    return [guard.do("is_far", x, float(f"1e{box:.0f}")) for x in arguments]


class Ranges:
    """`tests` are the conditions under which a step that is needed is in doubt."""

    def __init__(self, guard: Guard, spans: Spans, needs: dict[Step, Need]) -> None:
        self.guard, self.do, self.spans = guard, guard.do, spans
        self.tests: dict[Step, None] = {}
        self.needs = dict(needs)
        self.known: dict[tuple[Step, float, bool], Condition] = {}
        for step, need in needs.items():
            if not need.sized:
                self._overflowed(step, LARGEST, need)
        for step in reversed(list(guard.bounds)):
            if step in self.needs and step.operands:
                self._visit(step, self.needs[step])

    def _visit(self, step: Step, need: Need) -> None:
        name, span, operands = step.name, self.spans[step], values_in(step)
        if not span.sinks and span.low < inf:
            need = need._replace(error=max(need.error, span.low - _UNFELT if span.solid else _LOST))
        if name == "choose":
            condition = step.operands[0]
            self._pass(condition, need)
            for side, holds in zip(operands, (condition, self.do("not", condition)), strict=True):
                self._pass(side, need._replace(when=(*need.when, holds)))
        elif step in self.guard.decisive:
            for x, y in permutations(self.guard.decisive[step]):
                self._compared(x, y, need)
        elif name in ("+", "-", *AS_THEIR_OPERANDS) or self.guard.kind(step) == "holds":
            for x in operands:
                self._pass(x, need)
                if name in ("max", "min"):
                    self._overflowed(x, LARGEST, need)
        elif name in _PRODUCTS:
            for x, y in permutations(operands):
                self._scaled(x, y, step, need)
        elif name == "/":
            x, y = operands
            self._scaled(x, y, step, need)
            self._divided(x, y, need)
        else:
            for x in operands:
                self._taken(x, name, need)

    def _pass(self, step: Step, need: Need) -> None:
        other = self.needs.get(step, need)
        when = tuple(condition for condition in need.when if condition in other.when)
        self.needs[step] = Need(min(need.error, other.error), need.sized and other.sized, when)

    def _scaled(self, x: Step, y: Step, step: Step, need: Need) -> None:
        """A loss in x is multiplied, or divided, by y. A weight of 0 even hides a y that has overflowed."""
        gain = -self.spans[y].low if step.name == "/" else self.spans[y].high
        hides = step.name == "/" or (step.name == "damped" and x is step.operands[0])
        felt = gain if hides else min(gain, LARGEST)
        in_size = need.sized and self.guard.bounds[x].faint
        if in_size and hides and step.name == "damped" and not self.guard.hasty:  # its size may be 0 too
            self._overflowed(y, inf, need)
        if not self.spans[x].sinks or need.error - felt >= _LOST or in_size:
            self._pass(x, need._replace(error=max(plus(need.error, -felt), _LOST)))
            return
        error, size = self._share(x, need), self.guard.absolute(y)
        grown = (
            ("<", size, _power(error - need.error))
            if step.name == "/"
            else (">", size, _power(need.error - error))
        )
        self._underflowed(x, error, need.error - gain, need, self.do(*grown))

    def _divided(self, x: Step, y: Step, need: Need) -> None:
        self._underflowed(y, self._share(y, need), -inf, need)
        room = self.spans[y].top + need.error
        felt = [self.do(">", self.guard.absolute(x), _power(room))] if 0 < room < inf else []
        self._overflowed(y, plus(self.spans[x].high, -need.error), need, *felt)

    def _taken(self, x: Step, function: str, need: Need) -> None:
        if function in _FLAT:
            self._pass(x, Need(-_UNFELT, False, need.when))
        elif function in ODD:
            self._pass(x, need._replace(sized=False))
        else:
            self._underflowed(x, self._share(x, need), 2 * need.error if function == "sqrt" else -inf, need)
        if function != "sqrt":  # whose overflow shows further on
            self._overflowed(x, 20 if function in _SATURATING else inf, need)

    def _compared(self, x: Step, y: Step, need: Need) -> None:
        other = self.spans[y]
        if other.solid and not other.sinks:
            self._pass(x, Need(max(other.low - _UNFELT, _LOST), False, need.when))
        else:
            felt = [self.do("<", self.guard.absolute(y), 1e-290)] if other.varies else []
            self._underflowed(x, self._share(x, need), -inf, need, *felt)
        self._overflowed(x, other.high + 1, need)

    def _share(self, x: Step, need: Need) -> float:
        """The error that x may have where it is tiny. A part of the room is kept for its own operands."""
        nested = any(self.spans[part].sinks for part in values_in(x) if part in self.spans)
        error = (_LOST + min(need.error, _ALLOWED)) / 2 if nested and x.name not in EXPONENTIALS else _LOST
        self._pass(x, Need(error, False, need.when))
        return error

    def _underflowed(self, x: Step, error: float, level: float, need: Need, *felt: Step) -> None:
        """Doubt an x that is too tiny for its error, unless its true size is under 10^level."""
        if self.spans[x].sinks:
            tiny = self.do("<", self.guard.absolute(x), _power(error + _UNFELT + 1))
            self._test("underflow", tiny, self._short_of(x, level, False), *felt, *need.when)

    def _overflowed(self, x: Step, level: float, need: Need, *felt: Step) -> None:
        """Doubt an x that is not finite, unless its true size is over 10^level."""
        if self.spans[x].top < level:
            lost = self.do("not", self.do("is_finite", x))
            self._test("overflow", lost, self._short_of(x, level, True), *felt, *need.when)

    def _test(self, label: str, rare: Step, *others: Condition) -> None:
        rest = self._all(*others)
        test = self.do("rare_and", rare, rest) if rest else rare
        self.tests[test] = None
        self.guard.labels[test] = label

    def _short_of(self, x: Step, level: float, large: bool) -> Condition:
        """It holds wherever the true size of x is under 10^level if `large`, and else over it."""
        if (x, level, large) not in self.known:
            self.known[x, level, large] = self._by_operands(x, level, large)
        return self.known[x, level, large]

    def _by_operands(self, x: Step, level: float, large: bool) -> Condition:
        span, name, parts, do = self.spans[x], x.name, values_in(x), self.do
        if number_of(x) or (large and number_of(x) == 0) or (span.solid and not large):
            return None
        if not parts or not (large or span.sinks):
            return do("is_finite", x) if large else do("!=", x, 0.0)
        if name in (*_PRODUCTS, "/"):
            first, second = parts
            own, other = self.spans[first], self.spans[second]
            other = other.inverse() if name == "/" else other
            levels = [plus(level, -(part.low if large else part.high)) for part in (other, own)]
            rest = (-levels[1], not large) if name == "/" else (levels[1], large)
            return self._all(self._short_of(first, levels[0], large), self._short_of(second, *rest))
        if name in EXPONENTIALS and abs(level) < inf:
            return do("<" if large else ">", parts[0], round(level * log(10)))
        if name in NORMALS and abs(level) < inf and not large:
            return do("<", self.guard.absolute(parts[0]), round(sqrt(2 * log(10) * abs(level)) + 1))
        if name in ("+", "-", *AS_THEIR_OPERANDS, "sqrt") or (name in ODD and not large):
            found = [self._short_of(part, 2 * level if name == "sqrt" else level, large) for part in parts]
            if name == "choose":
                return self._any(*map(self._all, (x.operands[0], do("not", x.operands[0])), found))
            return self._all(*found) if large and name not in ("min", "max") else self._any(*found)
        finite = [self._short_of(part, inf, True) for part in parts if self.spans[part].varies]
        return self._all(*finite, self._short_of(parts[0], -inf, False) if name in _ENDING_AT_ZERO else None)

    def _all(self, *conditions: Condition) -> Condition:
        found = dict.fromkeys(filter(None, conditions))
        return self.guard.joined("and", found) if found else None

    def _any(self, *conditions: Condition) -> Condition:
        found = dict.fromkeys(filter(None, conditions))
        return self.guard.joined("or", found) if all(conditions) else None


def _power(decades: float) -> float:
    """To one digit."""
    return float(f"{10 ** min(decades, 308):.0e}")
