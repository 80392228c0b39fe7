"""A derivation as plain data, for JSON. Formulas are written out in full, in our notation and in LaTeX."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from sympy import Basic

from derive.core.steps import Sentence, Step
from derive.render.editing import sides
from derive.render.latex import LatexPrinter
from derive.render.layout import Names
from derive.render.roles import letters_of
from derive.render.text import TextPrinter
from derive.render.writer import filled_in

if TYPE_CHECKING:
    from derive.render.derivation import Derivation


def record(derivation: Derivation, names: Names) -> dict[str, Any]:
    letters = letters_of(derivation.scope.setting).after(derivation.steps).within(derivation.formulas())
    plain, typeset = TextPrinter(names, letters), LatexPrinter(names, letters)

    def written(formula: Basic | None) -> str | None:
        return None if formula is None else str(plain.box(formula))

    def said(sentence: Sentence) -> str:
        return filled_in(sentence, str, lambda formula: str(plain.box(formula)))

    def step_record(step: Step) -> dict[str, Any]:
        return {
            "reason": said(step.reason),
            "left": written(step.left),
            "relation": step.relation if len(sides(step)) == 2 else None,
            "right": written(step.right),
            "when": written(step.when),
            "latex": str(typeset.sign(step.relation)).join(str(typeset.box(s)) for s in sides(step)) or None,
            "cited": step.cited,
            "substeps": [step_record(substep) for substep in step.substeps],
        }

    return {
        "title": said(derivation.title),
        "model": derivation.scope.setting.title,
        "setting": said(derivation.opening),
        "assumptions": [*map(written, derivation.scope.conditions), *sorted(derivation.scope.words)],
        "parameters": [*map(written, derivation.parameters)],
        "steps": [step_record(step) for step in derivation.steps],
        "result": written(derivation.result) if derivation.steps else None,
    }
