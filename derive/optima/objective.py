"""What is to be optimised."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from sympy import Expr, Symbol

from derive.core.nodes import ArgMin, Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, equations, in_words
from derive.expectation.working import work_out
from derive.render.derivation import Derivation
from derive.setting.scopes import with_decimals


@dataclass(frozen=True)
class Objective:
    """A formula, the variables to search over, and the values given to other symbols.

    `asked` is the operator that the formula was worked out from, if it is one. `unknowns` are the unknown
    parameters that were given values.
    """

    expr: Expr
    variables: tuple[Symbol, ...]
    point: dict[Symbol, Expr]
    scope: Scope
    asked: Operator | None = None
    unknowns: frozenset[Symbol] = frozenset()
    typed: tuple[object, ...] = ()  # the values as they were given

    def negated(self) -> Objective:
        return replace(self, expr=-self.expr, asked=None)

    def derivation(
        self, title: Sentence, work: Iterable[Step], scope: Scope, oracle: set[Symbol]
    ) -> Derivation:
        """The work starts by naming the objective, and ends at the result."""
        naming, *steps, result = work
        earlier = work_out(self.asked, self.scope) if self.asked is not None else []
        is_as_asked = bool(earlier) and naming.right == answer(earlier)
        if self.point and not is_as_asked:
            naming = replace(naming, reason=Sentence("Put in {}. {}", equations(self.point), naming.reason))
        if isinstance(result.left, ArgMin) and (is_as_asked or result.left.args[0] == naming.right):
            objective = self.asked if is_as_asked else naming.left
            result = replace(result, left=ArgMin(objective, *result.left.args[1:]))
        if oracle:
            names = Sentence(in_words(["{}"] * len(oracle)), *sorted(oracle, key=str))
            steps.append(
                Step(Sentence("The answer is an oracle value, since it depends on the unknown {}.", names))
            )
        return Derivation(
            title, Sentence(""), with_decimals(scope, *self.typed), (*earlier, naming, *steps, result)
        )
