"""Where a product of high degree may leave the range of floats, though the formula's value does not."""

from collections.abc import Iterable

from derive.codegen.graph import Step
from derive.codegen.guard import Guard

_DECADES = 290
# Up to this degree, arguments would have to pass 1e48, and the test is not worth its time and its lines.
_SAFE_DEGREE = 6
_AS_THEIR_OPERANDS = {"+", "-", "negative", "abs", "max", "min", "choose"}


def doubt_far_arguments(guard: Guard, arguments: Iterable[Step]) -> None:
    """Both 0 and infinity are exact, and need no second pass."""
    arguments = list(arguments)
    degree = max(_degrees(guard, arguments).values(), default=0)
    if degree <= _SAFE_DEGREE:
        return
    do, most = guard.do, float(f"{10 ** (_DECADES / degree):.3g}")
    for size in map(guard.absolute, arguments):
        is_large = do("and", do(">", size, most), do("<", size, do("inf")))
        is_small = do("and", do("<", size, float(f"{1 / most:.3g}")), do(">", size, 0.0))
        guard.doubts[do("or", is_large, is_small)] = None


def _degrees(guard: Guard, arguments: list[Step]) -> dict[Step, float]:
    """Of each step of the formula, in all the arguments together. Other functions guard their own range."""
    degrees: dict[Step, float] = dict.fromkeys(arguments, 1)
    for step in guard.steps.values():
        if step not in guard.bounds or not step.operands:
            continue
        inner = [degrees.get(operand, 0) for operand in step.operands]
        if step.name in ("*", "/", "damped"):
            degrees[step] = sum(inner)
        elif step.name == "sqrt":
            degrees[step] = inner[0] / 2
        elif step.name == "pow" and step.operands[1].name.startswith("("):
            degrees[step] = inner[0] * abs(float(step.operands[1].name.strip("()")))
        elif step.name in _AS_THEIR_OPERANDS:
            degrees[step] = max(inner)
    return degrees
