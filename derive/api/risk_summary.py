"""A risk as a report: its formulas, with the given values put in, and numbers where nothing is left open."""

from dataclasses import dataclass, replace
from typing import Any

from mpmath import nstr
from sympy import And, Eq, Expr, Mul, S, Symbol

from derive.algebra.scalars.normal_form import normal_form
from derive.api.risk import QUANTITIES, Risk
from derive.core.errors import EvaluationError, UndefinedMoment
from derive.core.steps import Sentence, Step
from derive.evaluation import Evaluator, as_float, checked_digits
from derive.render.derivation import Derivation
from derive.render.latex import latex
from derive.render.text import text
from derive.setting.values import read_values

_LABELS = {"bias": "Bias", "variance": "Variance", "mse": "MSE", "efficiency": "Efficiency"}
_LONGEST_SPELLED_OUT = 70


@dataclass(frozen=True)
class Entry:
    """The given values are put into `formula`, unless they settle it: then there is a `value` too."""

    formula: Expr | None = None
    value: Expr | None = None
    refusal: str | None = None


class Summary:
    def __init__(self, risk: Risk, values: dict[str, Any], digits: int) -> None:
        self.risk, self.digits = risk, checked_digits(digits)
        self.point = read_values(values, risk.scope)
        known = {*risk.parameters, *risk.estimator.free_symbols, *risk.target.free_symbols}
        known |= {x for x in map(Symbol, ("Delta", "p")) if risk.scope.model in ("normal", "means")}
        for stranger in sorted(self.point.keys() - known, key=str):
            names = ", ".join(map(text, risk.parameters)) or "none"
            raise EvaluationError(f"{stranger} is not a parameter of this risk, which has: {names}")
        self.entries = {quantity: self._entry(quantity) for quantity in QUANTITIES}

    def _entry(self, quantity: str) -> Entry:
        try:
            formula = getattr(self.risk, quantity)
        except UndefinedMoment as refusal:
            return Entry(refusal=str(refusal))
        number, vectors = (
            formula.args_cnc() if not formula.is_commutative and formula.is_Mul else ([formula], [])
        )
        scalar = Mul(*number)
        used = {name: value for name, value in self.point.items() if name in scalar.free_symbols}
        if not self.point or scalar.free_symbols - used.keys() or any(x.free_symbols for x in used.values()):
            if any(value.is_infinite for value in used.values()):
                raise EvaluationError("a limit at infinity needs a value for every parameter")
            return Entry(formula.subs(self.point))
        value = Evaluator(scalar, list(used), normal_form)(*used.values(), digits=self.digits + 3)
        return Entry(formula, Mul(as_float(value, self.digits), *vectors))

    def _number(self, value: Expr) -> str:
        number, vector = value.as_coeff_Mul()
        digits = "inf" if number is S.Infinity else nstr(number._to_mpmath(4 * self.digits + 20), self.digits)
        return digits.removesuffix(".0") + ("" if vector == 1 else f"*{text(vector)}")

    def _heading(self) -> dict[str, str]:
        risk, free = self.risk, [x for x in self.risk.parameters if x not in self.point and x.is_commutative]
        words = {"normal": "normal errors", "intercept": "an intercept"}
        return {
            "Estimator": text(risk.estimator),
            "Model": f"{risk.scope.model}, estimating {text(risk.target)}"
            + (f", toward {text(risk.scope.toward)}" if risk.scope.toward != 0 else ""),
            "Assuming": ", ".join(
                words.get(x, "") if isinstance(x, str) else text(x) for x in risk.assumptions
            ),
            "At": ", ".join(f"{text(name)} = {text(value)}" for name, value in self.point.items()),
            "Free": ", ".join(map(text, free)),
        }

    def text(self, width: int) -> str:
        rows = [(label, content) for label, content in self._heading().items() if content]
        rows.append(("", ""))
        for quantity in ("bias", "mse", "variance", "efficiency"):
            entry = self.entries[quantity]
            if entry.formula is None:
                rows.append(
                    (_LABELS[quantity], str(entry.refusal) if quantity == "mse" else "does not exist")
                )
                continue
            lines = [self._formula(quantity, entry.formula, width - 14)]
            if entry.value is not None and self._number(entry.value) != lines[0]:
                lines.append(self._number(entry.value))
            rows.append((_LABELS[quantity], "\n".join("= " + line.replace("\n", "\n  ") for line in lines)))
        return "\n".join(
            f"{label:11}{content}".replace("\n", "\n" + " " * 11).rstrip() for label, content in rows
        )

    def _formula(self, quantity: str, formula: Expr, width: int) -> str:
        if len(text(formula)) > _LONGEST_SPELLED_OUT:
            if quantity == "variance" and self.risk.target.is_commutative:
                return "MSE - Bias^2"
            if quantity == "efficiency":
                least_squares = self.risk.efficiency * self.risk.mse
                return "1/MSE" if least_squares == 1 else "(the MSE of least squares)/MSE"
        return text(formula, width)

    def data(self) -> dict[str, Any]:
        risk = self.risk
        return {
            "estimator": text(risk.estimator),
            "model": risk.scope.model,
            "target": text(risk.target),
            "assumptions": [x if isinstance(x, str) else text(x) for x in risk.assumptions],
            "parameters": [text(x) for x in risk.parameters],
            "at": {text(name): text(value) for name, value in self.point.items()},
            **{quantity: self._record(entry) for quantity, entry in self.entries.items()},
        }

    def _record(self, entry: Entry) -> dict[str, str | None]:
        if entry.formula is None:
            return {"formula": None, "undefined": entry.refusal}
        value = None if entry.value is None else self._number(entry.value)
        return {"formula": text(entry.formula), "latex": latex(entry.formula), "value": value}

    def derivation(self, quantity: str) -> Derivation:
        """With a last step that puts the given values in."""
        derivation, entry = self.risk.derivation(quantity), self.entries[quantity]
        if not self.point:
            return derivation
        when = And(*(Eq(name, value, evaluate=False) for name, value in self.point.items()))
        reason = Sentence(
            "Put in the values." if entry.value is None else f"Evaluate, to {self.digits} digits."
        )
        step = Step(
            reason,
            derivation.steps[-1].left,
            entry.formula if entry.value is None else entry.value,
            when=when,
        )
        return replace(derivation, steps=(*derivation.steps, step))
