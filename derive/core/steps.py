"""The record that an engine keeps of its work. Steps hold expressions, never markup."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from sympy import Basic

Relation = Literal["=", ":=", "<", "<=", ">", ">=", "!=", "~"]


@dataclass(frozen=True, init=False)
class Sentence:
    """Plain prose in which each `{}` stands for a formula, or for a string of a user's text."""

    template: str
    parts: tuple[Basic | str, ...]

    def __init__(self, template: str, *parts: Basic | str) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "parts", parts)


@dataclass(frozen=True)
class Step:
    """One idea: a reason, then the statement `left relation right` that it gives.

    Each statement is true by itself under the scope and `when`, so that a test can check it. A `:=` step
    names `right` for later steps. A step of prose alone has neither side. The last step's `right` is the
    answer, and uses no name that a `:=` step made. `cited` marks what the engine did not check.
    """

    reason: Sentence
    left: Basic | None = None
    right: Basic | None = None
    relation: Relation = "="
    substeps: tuple[Step, ...] = ()
    when: Basic | None = None
    cited: bool = False


def answer(steps: list[Step] | tuple[Step, ...]) -> Basic:
    return steps[-1].right
