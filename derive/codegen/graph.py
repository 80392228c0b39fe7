"""Straight-line code as a graph in which each operation stands once, and its text in the kernels' subset."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

_LONGEST_EXPRESSION = 70

# Any other operation is a call. A branch calls a function of its own, and only where it is wanted.
_TEMPLATES = {
    "+": "({0} + {1})",
    "-": "({0} - {1})",
    "*": "({0} * {1})",
    "/": "({0} / {1})",
    "pow": "({0} ** {1})",
    "negative": "(-{0})",
    "choose": "({1} if {0} else {2})",
    "not": "(not {0})",
    **{word: f"({{0}} {word} {{1}})" for word in ("and", "or", "<", "<=", ">", ">=", "==", "!=")},
}


@dataclass(frozen=True, eq=False)
class Step:
    """An operation on earlier steps. Without operands it is a name or a number, and stands for itself."""

    graph: Graph
    name: str
    operands: tuple[Step, ...]
    depth: int  # how many calls must finish in turn before it is ready

    def __add__(self, other: Step | float) -> Step:
        return self.graph.do("+", self, other)

    def __sub__(self, other: Step | float) -> Step:
        return self.graph.do("-", self, other)

    def __mul__(self, other: Step | float) -> Step:
        return self.graph.do("*", self, other)

    def __truediv__(self, other: Step | float) -> Step:
        return self.graph.do("/", self, other)


class Graph:
    def __init__(self) -> None:
        self.steps: dict[tuple[str, tuple[Step, ...]], Step] = {}

    def do(self, name: str, *given: Step | float) -> Step:
        operands = tuple(x if isinstance(x, Step) else self.do(f"({float(x)!r})") for x in given)
        if name == "choose" and operands[1] is operands[2]:
            return operands[1]
        if name == "negative" and operands[0].name == "negative":
            return operands[0].operands[0]
        if name in ("+", "*") and (name, operands[::-1]) in self.steps:
            operands = operands[::-1]
        if (name, operands) not in self.steps:
            depth = max((x.depth + (name not in _TEMPLATES) for x in operands), default=0)
            self.steps[name, operands] = Step(self, name, operands, depth)
        return self.steps[name, operands]

    def lines(self, result: Step) -> list[str]:
        """A line for each part that is long or is used twice. The others stand where they are used."""
        uses = Counter([result])
        for step in reversed(self.steps.values()):
            if step in uses:
                uses.update(step.operands)
        lines: list[str] = []
        texts: dict[Step, str] = {}
        for step in filter(uses.__contains__, self.steps.values()):
            operands = [texts[operand] for operand in step.operands]
            name, text = f"part_{len(lines) + 1}", _text(step.name, operands)
            long = len(text) - 7 * text.count("argument_") > _LONGEST_EXPRESSION
            if step.name == "branch":
                condition, otherwise, function, *arguments = operands
                call = f"{function}({', '.join(arguments)})"
                lines.append(f"{name} = {otherwise}\n    if {condition}: {name} = {call}")
                text = name
            elif operands and step is not result and (uses[step] > 1 or long):
                lines.append(f"{name} = {text}")
                text = name
            texts[step] = text
        return [*lines, f"return {texts[result]}"]


def _text(name: str, operands: list[str]) -> str:
    if name in _TEMPLATES:
        return _TEMPLATES[name].format(*operands)
    return f"{name}({', '.join(operands)})" if operands else name
