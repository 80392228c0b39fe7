"""What a user asks to have optimised."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sympy import Expr, Symbol

from derive.analysis.inputs import read_values, resolve
from derive.analysis.optima.problem import fixed, in_delta, require_in, require_variable, unknowns
from derive.analysis.risk import Risk, risk
from derive.catalogue.estimators import catalogue_name
from derive.core.errors import NotationError
from derive.core.nodes import MSE
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import Delta
from derive.models import model_named
from derive.notation import parse, parse_name
from derive.render.derivation import Derivation


@dataclass(frozen=True)
class Objective:
    """A formula, the variables to search over, and the values given to other symbols."""

    expr: Expr
    variables: tuple[Symbol, ...]
    point: dict[Symbol, Expr]
    scope: Scope
    risk: Risk | None

    @classmethod
    def read(
        cls,
        source: Any,
        names: list[Any],
        at: Mapping[Any, Any] | None,
        assume: Iterable[Any],
        model: str | None,
    ) -> Objective:
        if catalogue_name(source):
            source, assume = risk(source, assume, model), ()
        elif not isinstance(source, Risk) and isinstance(read := parse(source, model or "normal"), MSE):
            source, assume = risk(read.args[0], assume, model, *read.args[1:]), ()
        expr, scope = resolve(source, assume, model)
        if not isinstance(expr, Expr) or not expr.is_commutative:
            raise NotationError("an objective is one scalar formula, such as MSE(c*Z)")
        variables = tuple(parse_name(name, scope.model) for name in names)
        point = read_values(at or {}, scope)
        if Delta in (*variables, *point):
            expr, scope = in_delta(expr, scope)
        for variable in variables:
            require_variable(expr, variable, point, scope)
        used = [*scope.conditions, *([scope.level[1]] if scope.level else [])]
        require_in(expr, [symbol for symbol in point if not any(part.has(symbol) for part in used)])
        require_in(fixed(expr, scope, point)[0], variables, "with these values, ")
        return cls(expr, variables, point, scope, source if isinstance(source, Risk) else None)

    @property
    def unknowns_given(self) -> set[Symbol]:
        return unknowns(self.point, self.scope) & self.expr.free_symbols

    def derivation(
        self, title: Sentence, steps: Iterable[Step], scope: Scope, oracle: set[Symbol]
    ) -> Derivation:
        *steps, result = steps
        if oracle:
            holes = " and ".join(["{}"] * len(oracle))
            note = f"The answer is an oracle value, since it depends on the unknown {holes}."
            steps.append(Step(Sentence(note, *sorted(oracle, key=str))))
        start = [] if self.risk is None else [self.risk.operator("mse")]
        opening = []
        if self.risk is not None:
            work = self.risk.derivation("mse").steps
            opening.append(Step(Sentence("Start from the risk."), start[0], work[-1].right, substeps=work))
        if self.point:
            values = " and ".join(["{} = {}"] * len(self.point))
            opening.append(
                Step(Sentence(f"Put in {values}.", *(x for pair in self.point.items() for x in pair)))
            )
        setting = model_named(scope.model).setting(start or [self.expr])
        return Derivation(title, setting, scope, (*opening, *steps, result))
