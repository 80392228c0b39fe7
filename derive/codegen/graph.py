"""Straight-line code as a graph in which each operation stands once, and its text in the kernels' subset."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import partial, reduce

_LONGEST_EXPRESSION = 70
LOGIC = ("and", "or", "not", "is_nan", "<", "<=", ">", ">=", "==", "!=")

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
    "rare_and": "rare_and({0}, {1})",  # the second need not be worked out unless the first holds somewhere
    **{word: f"({{0}} {word} {{1}})" for word in ("and", "or", "<", "<=", ">", ">=", "==", "!=")},
}
_WORDS = {"+": "_plus_", "-": "_minus_", "*": "_times_", "/": "_over_"}
_KINDS = {
    **dict.fromkeys(("+", "-"), "sum"),
    **dict.fromkeys(("*", "damped", "negative"), "term"),
    **dict.fromkeys((*LOGIC, "is_small", "is_far", "is_finite", "rare_and"), "holds"),
    "/": "ratio",
    "pow": "power",
    "choose": "piece",
    "branch": "case",
    "wide": "number",
    "most": "size",
    "largest": "size",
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

    def joined(self, name: str, steps: Iterable[Step]) -> Step:
        return reduce(partial(self.do, name), steps)

    def kind(self, step: Step) -> str:
        """A word for what the step is."""
        return _KINDS.get(step.name, step.name.rpartition("_")[2])

    def lines(self, result: Step, labels: Mapping[Step, str], also: Iterable[Step] = ()) -> list[str]:
        """A line for each part that has a label, is long or is used twice. Others stand where used."""
        uses = Counter([result, *also])
        for step in reversed(self.steps.values()):
            if step in uses:
                uses.update(step.operands)
        lazy = {step.operands[1] for step in uses if step.name == "rare_and"}
        lines: list[str] = []
        texts: dict[Step, str] = {}
        taken: Counter[str] = Counter()
        for step in filter(uses.__contains__, self.steps.values()):
            operands = [texts[operand] for operand in step.operands]
            text = _text(step.name, operands)
            long = len(text) - 7 * text.count("argument_") > _LONGEST_EXPRESSION * (1 + (step in lazy))
            wanted = operands and step is not result and (uses[step] > 1 or long or step in labels)
            if wanted or step.name == "branch":
                own = labels.get(step) or _spelled_out(step.name, operands)
                name = own if own and not taken[own] else None
                stem = name or f"{own or self.kind(step)}_"
                taken[stem] += 1
                name = name or f"{stem}{taken[stem]}"
                lines.append(_branch(name, *operands) if step.name == "branch" else f"{name} = {text}")
                text = name
            texts[step] = text
        return [*lines, f"return {texts[result]}"]


def _branch(name: str, condition: str, otherwise: str, function: str, *arguments: str) -> str:
    return f"{name} = {otherwise}\n    if {condition}: {name} = {function}({', '.join(arguments)})"


def _spelled_out(name: str, operands: list[str]) -> str | None:
    """Such as a_minus_2, for one operation on arguments and whole numbers."""
    found = [re.fullmatch(r"(argument_\d+)(?:_wide)?|\((\d+)\.0\)", operand) for operand in operands]
    words = [match[1] or match[2] for match in found if match]
    if len(words) < len(operands) or not any(word.startswith("argument") for word in words):
        return None
    if name == "*" and words[0] == words[1]:
        return f"{words[0]}_squared"
    if name in ("wide", "abs", "most", "largest", "is_finite"):
        return f"{words[0]}_{name}"
    if name in "+*":
        words.sort(key=str.isdigit)
    return _WORDS[name].join(words) if name in _WORDS and not words[0].isdigit() else None


def _text(name: str, operands: list[str]) -> str:
    if name in _TEMPLATES:
        return _TEMPLATES[name].format(*operands)
    return f"{name}({', '.join(operands)})" if operands else name
