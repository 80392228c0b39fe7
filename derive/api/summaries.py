"""A risk, or any formula, as a report: closed forms with the values put in, or else with their numbers."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from mpmath import matrix, nstr
from sympy import Expr, ImmutableMatrix, Mul, Symbol, Tuple

from derive.algebra.polynomials.tidy import shortest
from derive.api.evaluate import value_at
from derive.api.inputs import read_formula
from derive.api.risk import QUANTITIES, Risk
from derive.core.errors import LimitExceeded, NotationError, UndefinedMoment, Unsupported
from derive.core.nodes import Operator, Total
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer
from derive.evaluation import as_float, checked_digits
from derive.expectation.asking import collected_terms
from derive.expectation.calculus.closing import closed_if_convergent
from derive.expectation.working import work_out
from derive.render.derivation import Derivation
from derive.render.latex import latex
from derive.render.report import facts
from derive.render.setting import worth_stating
from derive.render.text import text
from derive.setting.point_reading import read_point
from derive.setting.points import Point

_LABELS = {"bias": "Bias", "mse": "MSE", "variance": "Variance", "efficiency": "Efficiency"}
_WORDS = {"normal": "normal errors", "intercept": "an intercept"}
_LONGEST_SPELLED_OUT = 70
_MARGIN = 11


@dataclass(frozen=True)
class Result:
    """The given values are put into `formula`, unless they settle it: then there is a `value` too."""

    formula: Expr
    digits: int
    setting: Setting
    value: Expr | None = None

    @classmethod
    def at(cls, formula: Expr, point: Point, digits: int) -> Result:
        """A number times a vector that has no values is settled too, as far as it can be."""
        if isinstance(formula, Tuple):
            parts = [cls.at(part, point, digits) for part in formula]
            shown = (x.formula if x.value is None else x.value for x in parts)
            return cls(Tuple(*shown), digits, point.scope.setting)
        factors, vectors = [formula], []
        if formula.is_Mul and not formula.is_commutative and point.missing(formula):
            factors, vectors = formula.args_cnc()
        known = Mul(*factors)
        if not point.settles(known):
            return cls(replace(point, arrays={}).put_in(formula), digits, point.scope.setting)
        found = value_at(known, point, digits + 3)
        if isinstance(found, matrix):
            value = ImmutableMatrix([[as_float(x, digits) for x in row] for row in found.tolist()])
        else:
            value = as_float(found, digits) * Mul(*vectors)
        return cls(formula, digits, point.scope.setting, value)

    @property
    def number(self) -> str | None:
        return None if self.value is None else self._written(self.value)

    def _written(self, value: Expr) -> str:
        if isinstance(value, ImmutableMatrix):
            rows = [", ".join(map(self._written, row)) for row in value.tolist()]
            return f"[{', '.join(rows if value.cols == 1 else (f'[{row}]' for row in rows))}]"
        number, vector = value.as_coeff_Mul()
        if vector != 1 and float(abs(number)) == 1:
            return text(int(number) * vector, None, self.setting)
        digits = nstr(number._to_mpmath(4 * self.digits + 20), self.digits).removeprefix("+")
        return digits.removesuffix(".0") + ("" if vector == 1 else f"*{text(vector)}")

    def lines(self, width: int, short: str | None = None) -> str:
        """`short` stands for a formula that is long."""
        is_long = short and len(text(self.formula)) > _LONGEST_SPELLED_OUT
        forms = dict.fromkeys(
            (short if is_long else text(self.formula, width - _MARGIN - 3, self.setting), self.number)
        )
        return "\n".join("= " + form.replace("\n", "\n  ") for form in forms if form)

    def record(self) -> dict[str, str | None]:
        return {
            "formula": text(self.formula, None, self.setting),
            "latex": latex(self.formula, self.setting),
            "value": self.number,
        }

    def after(self, derivation: Derivation, point: Point) -> Derivation:
        """With a last step that puts the given values in."""
        if not point.numbers:
            return derivation
        step = point.step(derivation.steps[-1].left, self.formula if self.value is None else self.value)
        if self.value is not None:
            step = replace(step, reason=Sentence(f"{{}} to {self.digits} digits,", step.reason))
        return replace(
            derivation, scope=point.for_printing(derivation.scope), steps=(*derivation.steps, step)
        )


class RiskSummary:
    def __init__(self, risk: Risk, values: Mapping[str, Any], digits: int) -> None:
        self.point, digits = read_point(values, risk.scope), checked_digits(digits)
        self.risk = risk = risk.in_matrices if self.point.arrays else risk
        self.results: dict[str, Result] = {}
        self.refusals: dict[str, str] = {}
        for quantity in _LABELS:
            try:
                self.results[quantity] = Result.at(getattr(risk, quantity), self.point, digits)
            except UndefinedMoment as refusal:
                if not self.results:
                    raise
                self.refusals[quantity] = str(refusal)
            except Unsupported:
                if quantity != "efficiency":  # a declared setting need not have a usual estimator
                    raise
        self.point.require_use([risk.estimator, risk.target, *risk.parameters], "this risk")

    def text(self, width: int) -> str:
        risk, scope = self.risk, self.risk.scope
        aim = text(risk.target) + (f", toward {text(scope.toward)}" if scope.toward != 0 else "")
        rows = [("Estimator", text(risk.estimator, None, scope.setting))]
        rows.append(
            ("Model", f"{scope.setting.name}, estimating {aim}") if scope.setting.name else ("Target", aim)
        )
        rows += _given(scope, self.point, risk.parameters)
        short = {"variance": "MSE - Bias^2" if risk.target.is_commutative else None}
        if "efficiency" in self.results:
            short["efficiency"] = (
                "1/MSE" if risk.efficiency * risk.mse == 1 else "(the MSE of least squares)/MSE"
            )
        for quantity, label in _LABELS.items():
            if quantity in self.results:
                rows.append((label, self.results[quantity].lines(width, short.get(quantity))))
            elif quantity in self.refusals and (quantity != "efficiency" or "mse" in self.refusals):
                rows.append((label, self.refusals[quantity] if quantity == "mse" else "does not exist"))
        return facts(rows, _MARGIN)

    def data(self) -> dict[str, Any]:
        risk = self.risk
        found = {quantity: result.record() for quantity, result in self.results.items()}
        found |= {quantity: {"formula": None, "undefined": why} for quantity, why in self.refusals.items()}
        return {
            "estimator": text(risk.estimator, setting=risk.scope.setting),
            "model": risk.scope.setting.title,
            "target": text(risk.target),
            **_given_record(risk.scope, self.point, risk.parameters),
            **{quantity: found[quantity] for quantity in QUANTITIES if quantity in found},
        }

    def derivation(self, quantity: str) -> Derivation:
        derivation = self.risk.derivation(quantity)
        return self.results[quantity].after(derivation, self.point)


class FormulaSummary:
    def __init__(
        self, source: str, values: Mapping[str, Any], digits: int, assume: Iterable[Any], model: str | None
    ) -> None:
        digits = checked_digits(digits)
        self.asked, self.scope = read_formula(source, assume, model, values)
        parts = self.asked if isinstance(self.asked, Tuple) else [self.asked]
        if not all(isinstance(part, Expr) for part in parts):
            raise NotationError(f"{text(self.asked)} is not one formula: `derive verify` checks a claim")
        self.point = read_point(values, self.scope)
        steps = self._steps(replace(self.scope, answer_only=True))
        self.closed = answer(steps) if steps else self.asked
        self.point.require_use([self.asked, self.closed], "this formula")
        self.result = Result.at(self.closed, self.point, digits)
        self.parameters = sorted(self.closed.free_symbols, key=str)

    def text(self, width: int) -> str:
        rows = [
            ("Formula", text(self.asked, width - _MARGIN, self.scope.setting)),
            *_given(self.scope, self.point, self.parameters),
        ]
        result = replace(self.result, formula=self.point.in_its_case(self.result.formula))
        return facts(
            [*rows, ("Result" if result == self.result else "This case", result.lines(width))], _MARGIN
        )

    def data(self) -> dict[str, Any]:
        given = _given_record(self.scope, self.point, self.parameters)
        return {"asked": text(self.asked), "model": self.scope.setting.title, **given, **self.result.record()}

    def derivation(self) -> Derivation:
        steps = self._steps(self.scope) or [Step(Sentence(""), self.asked)]
        derivation = Derivation(
            Sentence("The value of {}", self.asked), Sentence(""), self.scope, tuple(steps)
        )
        return self.result.after(derivation, self.point)

    def _steps(self, scope: Scope) -> list[Step]:
        """Sums and integrals are closed, operators worked out, and terms collected if that is shorter."""
        asked = self.asked
        found = closed_if_convergent(asked, scope)
        summed, sums = found or (asked, ())
        moments = work_out(summed, scope)
        steps, value = [*sums, *moments], answer(moments) if moments else summed
        if found and steps and not isinstance(asked, Operator | Tuple):
            with suppress(LimitExceeded):
                collected = collected_terms(value, scope)
                value = collected if value.has(Total) else shortest([value, collected])
        if steps and (steps[-1].left, steps[-1].right) != (asked, value):
            steps.append(Step(Sentence("Collecting terms,"), asked, value))
        return steps


def _given(scope: Scope, point: Point, parameters: Iterable[Symbol]) -> list[tuple[str, str]]:
    """The rows that have content, and an empty one to close them."""
    free = (x for x in parameters if x.is_commutative and point.is_open(x) and not scope.setting.is_random(x))
    values = point.shown(partial(text, setting=point.for_printing(scope).setting))
    rows = {
        "Setting": "" if scope.setting.name else "\n".join(scope.setting.declarations),
        "Assuming": ", ".join(
            [
                *(text(x, None, scope.setting) for x in worth_stating(scope)),
                *(_WORDS[word] for word in sorted(scope.words)),
            ]
        ),
        "At": ", ".join(f"{name} = {value}" for name, value in values.items()),
        "Free": ", ".join(map(text, free)),
    }
    return [*((label, content) for label, content in rows.items() if content), ("", "")]


def _given_record(scope: Scope, point: Point, parameters: Iterable[Symbol]) -> dict[str, Any]:
    return {
        "declarations": list(scope.setting.declarations),
        "assumptions": [*map(text, scope.conditions), *sorted(scope.words)],
        "parameters": [text(x) for x in parameters],
        "at": point.shown(),
    }
