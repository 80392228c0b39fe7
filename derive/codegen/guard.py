"""A running bound on the error of each step, so that code can tell at each point whether to trust its value.

A step's error is at most a few roundings of its `size`: for a sum, the sum of its terms' sizes. Much is known
beforehand, such as that a product of inputs keeps its digits, and then no code is needed.
"""

from collections import Counter
from math import inf
from typing import NamedTuple

from derive.codegen.graph import LOGIC, Graph, Step

# A value this much smaller than its size still has 1e-10 of relative accuracy, with 13 roundings to spare.
MOST_CANCELLATION = 2.0**16
LEAST_ERROR = 1e-300

_ROUNDING = 2.0**-53
_UNDERFLOW, _LEAST_SIZE = 1e-291, 1e-303  # sizes whose rounding covers an underflow, amply and just
_NIL_EXPONENT = 1500.0  # no factor brings exp(-1500) back into the range of floats


class Bound(NamedTuple):
    """`size` is None if it is the step's own. `worst` is the most that size/|value| is, short of underflow.

    `sign` is 1 or -1 if the step is never of the other sign. A step that `fades` may have underflowed. One
    that is `faint` has such a part, and unless it is `floored` its size may have underflowed too.
    """

    size: Step | None = None
    worst: float = 1.0
    sign: int = 0
    exact: bool = False
    fades: bool = False
    faint: bool = False
    floored: bool = True


_ERROR_KERNELS = {
    **dict.fromkeys(("sin", "cos", "asinh"), "gentle_error"),
    **dict.fromkeys(("sinh", "cosh"), "steep_error"),
    **dict.fromkeys(("ncf_tail", "ncf_density"), "ncf_error"),
    **dict.fromkeys(("nct_tail", "nct_density"), "nct_error"),
}
_KEEP_DIGITS = {"sqrt", "tanh", "atan", "asinh", "mills_ratio", "normal_centred"}
_WELL_ROUNDED = {"log", "log1p", "expm1", "sin", "cos", "tan", "sinh", "cosh"}
_POSITIVE = {"sqrt", "cosh", "mills_ratio", "trigamma", "deviance", "stirling_error", "ncf_scaled_moment"}
_WORST = {"gamma": 2000.0, "gamma_ratio": 2000.0, "trigamma": 4.0}


class Guard(Graph):
    """`doubts` are conditions under which the bounds fail. Under `faults`, NaN is the right answer.

    In `wide` numbers even inputs are rounded, and nothing underflows. `hasty` code leaves it to the second
    pass to tell what an underflow times an overflow is, and `hopeful` code what 0 times any infinity is.
    """

    def __init__(self, wide: bool, hasty: bool, least_error: float, hopeful: bool = False) -> None:
        super().__init__()
        self.wide, self.hasty, self.hopeful = wide, hasty, hopeful
        self.least_error: Step | float = least_error
        self.unit = self.do("unit()") if wide else self.do(repr(_ROUNDING))
        self.bounds: dict[Step, Bound] = {}
        self.doubts: dict[Step, None] = {}
        self.faults: dict[Step, None] = {}
        self.decisive: dict[Step, tuple[Step, Step]] = {}
        self.exponents: dict[Step, Step] = {}  # of each density, the size of its relative error
        self.labels: dict[Step, str] = {}
        self.terms: dict[Step, Counter[Step]] = {}
        self.totals: dict[frozenset[tuple[Step, int]], Step] = {}

    def given(self, step: Step, bound: Bound) -> Step:
        self.bounds.setdefault(step, bound._replace(exact=False) if self.wide else bound)
        return step

    def apply(self, name: str, *operands: Step) -> Step:
        """An operation of the formula itself, which gets a bound."""
        if name == "damped" and self.hopeful:
            name = "*"
        elif name == "damped" and self.hasty and self.bounds[operands[0]].fades:
            name = "*" if operands[0].name == "normal_density" or _is_rational(operands[1]) else name
        step = self.do(name, *operands)
        if step not in self.bounds:
            self.bounds[step] = self._bound(step, *operands)
        return step

    def kind(self, step: Step) -> str:
        kind = super().kind(step)
        return (
            kind if step in self.bounds or kind in ("abs", "case") else "doubt" if kind == "holds" else "size"
        )

    def absolute(self, step: Step) -> Step:
        if step.name == "negative":
            return self.absolute(step.operands[0])
        return step if self.bounds[step].sign > 0 else self.do("abs", step)

    def size(self, step: Step) -> Step:
        return self.bounds[step].size or self.absolute(step)

    def _scalable_size(self, step: Step) -> Step:
        return self.size(step) if self.wide or self.bounds[step].floored else self.size(step) + _LEAST_SIZE

    def error(self, step: Step) -> Step | float:
        return 0.0 if self.bounds[step].exact else self.size(step)

    def margin(self, size: Step, roundings: int = 16) -> Step:
        return size * (self.unit * roundings if self.wide else roundings * _ROUNDING)

    def is_loose(self, step: Step) -> bool:
        return self.bounds[step].worst > MOST_CANCELLATION

    def compare(self, relation: str, left: Step, right: Step) -> Step:
        """A comparison that decides the value. Wide numbers take a gap within their rounding for a tie."""
        if not (self.wide or self.is_loose(left) or self.is_loose(right)):
            step = self.apply(relation, left, right)
            self.decisive[step] = left, right
            return step
        sides = left, right
        size, gap = self.size(left) + self.size(right), self.do("abs", left - right)
        if self.is_loose(left) or self.is_loose(right):
            self.doubt(size, self.do("max", gap, (self.absolute(left) + self.absolute(right)) * 1e-11))
        if self.wide:
            left = self.do("choose", self.do("<", gap, self.margin(size)), right, left)
        step = self.given(self.do(relation, left, right), Bound(exact=True))
        self.decisive[step] = sides
        return step

    def floor(self, x: Step) -> Step:
        """As in a comparison, a product of arguments is trusted, and wide numbers settle a tie."""
        size = self.size(x)
        whole = self.apply("floor", self.given(x + self.margin(size), self.bounds[x]) if self.wide else x)
        if self.bounds[x].size or not (
            self.bounds[x].exact or _is_rational(x, ("*", "/", "negative", "wide"))
        ):
            above = x - whole
            self.doubt(size, self.do("min", self.do("abs", above), self.do("abs", above - 1)))
        return whole

    def doubt(self, size: Step, distance: Step) -> None:
        self.doubts[self.do(">", self.margin(size), distance + self.least_error)] = None

    def _bound(self, step: Step, *operands: Step) -> Bound:
        first = self.bounds[operands[0]]
        match step.name:
            case "+" | "-":
                return self._sum(step, *operands)
            case "*" | "damped":
                return self._product(step, *operands)
            case "/":
                return self._quotient(step, *operands)
            case "negative":
                return first._replace(sign=-first.sign)
            case "abs":
                return first._replace(sign=1)
            case "choose" | "max" | "min":
                return self._choice(step)
            case "exp" | "exponential" | "normal_density" | "normal_tail":
                return self._exponential(step, operands[0])
            case "floor":
                return Bound(exact=not self.wide)
        return Bound(exact=True) if step.name in LOGIC else self._function(step)

    def _sum(self, step: Step, left: Step, right: Step) -> Bound:
        a, b = self.bounds[left], self.bounds[right]
        sign = a.sign if a.sign == (b.sign if step.name == "+" else -b.sign) else 0
        if (a.exact and b.exact) or (sign and not a.size and not b.size):
            if step.name == "+" and sign > 0:
                self._total(left, right)
            return Bound(sign=sign)
        worst = max(a.worst, b.worst) if sign else inf
        size = self._total(self.size(left), self.size(right))
        return _either(a, b)._replace(size=size, worst=worst, sign=sign, fades=a.fades and b.fades)

    def _total(self, left: Step, right: Step) -> Step:
        """The same terms in another order give the same step."""
        terms = self.terms.get(left, Counter([left])) + self.terms.get(right, Counter([right]))
        total = self.totals.setdefault(frozenset(terms.items()), left + right)
        self.terms[total] = terms
        return total

    def _product(self, step: Step, left: Step, right: Step) -> Bound:
        a, b = self.bounds[left], self.bounds[right]
        sign, fades = 1 if left is right else a.sign * b.sign, a.fades or b.fades
        if not (a.size or b.size):
            return Bound(sign=sign, exact=a.exact and b.exact and any(map(_only_scales, (left, right))))
        first, second = self._scalable_size(left), self._scalable_size(right)
        size = self.do(step.name, first, second)
        if left in self.exponents and step.name == "*" and b.worst == inf:
            size = (left + _UNDERFLOW) * second + self.do("abs", step) * self.exponents[left]
        elif a.size and b.size and not (a.fades and _is_rational(right)) and max(a.worst, b.worst) == inf:
            size = self.do(step.name, first, self.absolute(right) + second * self.unit)
            size += self.do(step.name, self.absolute(left), second) if left is not right else size
        faint = a.faint or b.faint
        return Bound(size, a.worst * b.worst, sign, fades=fades, faint=faint, floored=not faint)

    def _quotient(self, step: Step, top: Step, bottom: Step) -> Bound:
        a, b = self.bounds[top], self.bounds[bottom]
        if not (a.size or b.size):
            return Bound(sign=a.sign * b.sign)
        size = self._scalable_size(top)
        if b.size:
            self._away_from_zero(bottom)
            size += self.do("damped", self.do("abs", step), b.size)
        size *= self.do("/", 1.0, self.absolute(bottom))
        worst = inf if b.fades or min(a.worst, b.worst) > 1 else a.worst + b.worst
        faint = a.faint or b.faint
        return Bound(size, worst, a.sign * b.sign, fades=a.fades, faint=faint, floored=not faint)

    def _away_from_zero(self, step: Step) -> None:
        if self.is_loose(step):
            self.doubt(self.size(step), self.absolute(step))

    def _choice(self, step: Step) -> Bound:
        left, right = step.operands[-2:]
        a, b = self.bounds[left], self.bounds[right]
        sign = a.sign if a.sign == b.sign else 0
        if step.name != "choose" and (1 if step.name == "max" else -1) in (a.sign, b.sign):
            sign = 1 if step.name == "max" else -1
        if not (a.size or b.size):
            return Bound(sign=sign, exact=a.exact and b.exact)
        if step.name == "choose":
            size = self.do("choose", step.operands[0], self.size(left), self.size(right))
        else:
            both = self.size(left) + self.size(right)
            own = self.do("choose", self.do("==", step, left), self.size(left), self.size(right))
            size = self.do("choose", self.do("<", self.do("abs", left - right), self.margin(both)), both, own)
        covered = a.faint == b.faint or not (right if a.faint else left).operands
        return _either(a, b)._replace(size=size, sign=sign, floored=a.floored and b.floored and covered)

    def _exponential(self, step: Step, x: Step) -> Bound:
        """The error of the exponent is the relative error of the value."""
        given = self.bounds[x]
        if step.name.startswith("normal"):
            exponent = self.absolute(x) * given.size if given.size else x * x
            visible = self.do("<", x * x, 2 * _NIL_EXPONENT)
        else:
            exponent, visible = self.size(x), self.do(">", x, -_NIL_EXPONENT)
        self._known_roughly(x)
        if self.hasty and step.name == "normal_density":
            self.exponents[step] = exponent
        size = self.do("*" if self.hasty else "damped", step, exponent + 1)
        if not self.wide:
            size += _UNDERFLOW if self.hasty else self.do("choose", visible, _UNDERFLOW, 0.0)
        return Bound(size, _NIL_EXPONENT * given.worst, sign=1, fades=True, faint=True)

    def _known_roughly(self, x: Step) -> None:
        """A slope bounds the error only while the argument has some digits."""
        if self.is_loose(x):
            self.doubts[self.do(">", self.margin(self.size(x), 1600), self.absolute(x) + 1)] = None

    def _function(self, step: Step) -> Bound:
        name, operands = step.name, step.operands
        first = self.bounds[operands[0]]
        if name.startswith("plain_"):
            return Bound()
        if name.startswith(("ncf_", "nct_")):
            return self._distribution(step)
        positive = name in _POSITIVE or (name in ("pow", "gamma", "gamma_ratio") and first.sign > 0)
        sign = 1 if positive else first.sign if name in _KEEP_DIGITS else 0
        if name in ("sqrt", "log", "pow"):
            self._away_from_zero(operands[0])
        else:
            self._known_roughly(operands[0])
        if name in ("sqrt", "log", "log1p", "pow") and first.sign < 1:
            edge = self.margin(self.size(operands[0])) * -1 - (name == "log1p")
            self.faults[self.do("<", operands[0], edge)] = None
        if (name in _KEEP_DIGITS and not first.size) or (name in _WELL_ROUNDED and first.exact):
            return Bound(sign=sign)
        size = self.do(_ERROR_KERNELS.get(name, f"{name}_error"), step, *operands, *map(self.error, operands))
        worst = max(self.bounds[operand].worst for operand in operands)
        if name == "pow" and (first.exact or not operands[1].operands) and not first.fades:
            return Bound(size, _NIL_EXPONENT * worst, sign, fades=True, faint=True)
        if name in _KEEP_DIGITS and not first.fades:
            return Bound(size, worst, sign)
        return Bound(size, _WORST.get(name, inf) * worst if sign else inf, sign)

    def _distribution(self, step: Step) -> Bound:
        self.faults[self.do("is_nan", step)] = None
        name, operands = step.name, step.operands
        if name.endswith(("quantile", "noncentrality")):
            chance = operands[0 if name.endswith("quantile") else -1]
            size = self.do("root_error", step, chance, self.error(chance))
            return Bound(size, inf, sign=int(name.startswith("ncf")))
        numbers = operands[:-1] if name.endswith("tail") else operands
        size = self.do(_ERROR_KERNELS.get(name, f"{name}_error"), step, *numbers, *map(self.error, numbers))
        return Bound(size, inf, sign=1, fades=not name.endswith("moment"), faint=True, floored=False)


def _either(a: Bound, b: Bound) -> Bound:
    fades, faint = a.fades or b.fades, a.faint or b.faint
    return Bound(worst=max(a.worst, b.worst), fades=fades, faint=faint, floored=a.floored and b.floored)


def _is_rational(step: Step, operations: tuple[str, ...] = ("+", "-", "*", "/", "negative", "wide")) -> bool:
    """A tail's size times such a coefficient's is a quicker bound, and nearly as tight."""
    seen, waiting = set(), [step]
    while waiting:
        step = waiting.pop()
        if step.operands and step.name not in operations:
            return False
        seen.add(step)
        waiting += [operand for operand in step.operands if operand not in seen]
    return True


def _only_scales(step: Step) -> bool:
    return step.name in ("(2.0)", "(4.0)", "(0.5)", "(0.25)", "(-2.0)", "(-0.5)")
