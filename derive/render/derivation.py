"""A result together with the steps that led to it."""

from __future__ import annotations

from dataclasses import dataclass

from sympy import Basic

from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer


@dataclass(frozen=True)
class Derivation:
    title: Sentence
    setting: Sentence
    scope: Scope
    steps: tuple[Step, ...]

    @property
    def result(self) -> Basic:
        return answer(self.steps)
