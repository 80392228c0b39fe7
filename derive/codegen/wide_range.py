"""Wide numbers end near exp(1e15). That only tells in a logarithm, a power, a comparison and the like."""

from collections.abc import Iterator
from itertools import permutations
from math import inf

from derive.codegen.graph import Step
from derive.codegen.guard import Guard
from derive.codegen.spans import AS_THEIR_OPERANDS, EXPONENTIALS, NORMALS, Spans, values_in

_FURTHEST_BITS = 1e15
_NIL_AT_ZERO = ("pow", "sinh", "expm1", "ncf_tail", "ncf_density")
_STEEP = (*EXPONENTIALS, *NORMALS, *_NIL_AT_ZERO, "cosh", "gamma", "nct_tail", "nct_density")


def beyond_wide_numbers(guard: Guard, spans: Spans) -> dict[Step, None]:
    """The conditions under which a step has passed that end, and the value may feel it."""
    tests: list[Step] = []
    for step in list(guard.bounds):
        if step.name in ("log", "pow"):
            tests += _lost(guard, spans, step.operands[0], large=False)
        if step.name in ("log", "pow", "log1p", "asinh"):
            tests += _lost(guard, spans, step.operands[0], large=True)
        if step.name == "damped":
            tests += _beside(guard, spans, step.operands, False, True)
        for sides in permutations(guard.decisive.get(step, ()), 2):
            tests += _beside(guard, spans, sides, False, False) + _beside(guard, spans, sides, True, True)
    return dict.fromkeys(tests)


def _beside(guard: Guard, spans: Spans, pair: tuple[Step, ...], large: bool, infinite: bool) -> list[Step]:
    """A loss in the first step, which tells only where the second is infinite, or else 0."""
    step, other = pair
    if spans[other].high < inf if infinite else spans[other].solid:
        return []
    at_end = guard.do("==", guard.absolute(other), guard.do("inf") if infinite else 0.0)
    return [guard.do("and", lost, at_end) for lost in _lost(guard, spans, step, large)]


def _lost(guard: Guard, spans: Spans, step: Step, large: bool) -> Iterator[Step]:
    """A test for each function in the step that could make it falsely infinite if `large`, and else 0."""
    do, seen, waiting = guard.do, set(), [(step, large)]
    while waiting:
        step, large = place = waiting.pop()
        if place in seen or abs(spans[step].high if large else spans[step].low) < inf:
            continue
        seen.add(place)
        parts = values_in(step)
        if step.name in _STEEP:
            usual = [do("is_finite", x) for x in parts if spans[x].varies]
            usual += [do("!=", parts[0], 0.0)] if step.name in _NIL_AT_ZERO else []
            yield guard.joined("and", [do(">", do("abs", do("magnitude", step)), _FURTHEST_BITS), *usual])
        elif step.name == "/":
            waiting += [(parts[0], large), (parts[1], not large)]
        elif step.name in ("+", "-", "*", "damped", "sqrt", *AS_THEIR_OPERANDS):
            waiting += [(part, large) for part in parts]
