"""The proof of a theorem, written step by step, in which the engine checks each algebraic statement."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from sympy import And, Basic, Expr, Symbol
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.rules import SIGNS_OF_RELATION
from derive.core.errors import Unsupported
from derive.core.nodes import Operator
from derive.core.steps import Relation, Sentence, Step, answer, folded
from derive.expectation.working import signs, simplify, work_out
from derive.render.derivation import Derivation
from derive.render.text import text
from derive.setting.scopes import Model, build_scope
from derive.setting.side_conditions import with_side_conditions


class Argument:
    """Give a reason with `because`, and then the statement that it is the reason for."""

    def __init__(self, model: Model, *assume: Boolean | str, normal: bool = False) -> None:
        self.scope = build_scope(model, [*assume, *(["normal"] if normal else [])], [])
        self._steps: list[Step] = []
        self._names: dict[Symbol, Expr] = {}
        self._reason = Sentence("")
        self._grounds: tuple[Step, ...] = ()

    def because(self, template: str, *parts: Basic, grounds: Sequence[Step] = ()) -> Argument:
        """The grounds are shown below the next step."""
        self._reason, self._grounds = Sentence(template, *parts), tuple(grounds)
        return self

    def check(self, left: Expr, relation: Relation, right: Expr, when: Boolean | None = None) -> None:
        self._add(self.proved(self._reason, left, relation, right, when))

    def name(self, name: Symbol, value: Expr) -> None:
        self._names[name] = value
        self._add(Step(self._reason, name, value, ":="))

    def work_out(self, operator: Operator) -> None:
        self._add(folded(self._reason, work_out(operator, self.scope)))

    def cite(self, left: Expr | None = None, relation: Relation = "=", right: Basic | None = None) -> None:
        self._add(Step(self._reason, left, right, relation, cited=True))

    def conclude(self, left: Expr, relation: Relation, right: Expr, when: Boolean | None = None) -> None:
        """What two steps before it give: that left - right is a formula, and the sign of that formula."""
        given = set(And.make_args(when))
        earlier = [
            x for x in self._steps if not x.cited and (x.when is None or set(And.make_args(x.when)) <= given)
        ]
        values = {x.right for x in earlier if x.relation == "=" and x.left == left - right}
        if not any((x.relation, x.right) == (relation, 0) and x.left in values for x in earlier):
            raise Unsupported(f"the steps do not give {text(left)} {relation} {text(right)}")
        self._add(Step(self._reason, left, right, relation, when=when))

    def derivation(self, title: Sentence, given: Sentence) -> Derivation:
        return Derivation(title, given, self.scope, tuple(self._steps))

    def proved(
        self, reason: Sentence, left: Expr, relation: Relation, right: Expr, when: Boolean | None = None
    ) -> Step:
        """The statement with the engine's working below it. It raises if the engine cannot prove it."""
        working: list[Step] = []

        def worked_out(operator: Operator) -> Basic:
            working.extend(work_out(operator, self.scope))
            return answer(working)

        difference = (left - right).xreplace(self._names)
        difference = difference.replace(lambda part: isinstance(part, Operator), worked_out)
        scope = self.scope if when is None else self.scope.assuming(when)
        if relation != "=":
            holds = (
                signs(difference, with_side_conditions(scope, [difference])) <= SIGNS_OF_RELATION[relation]
            )
        elif not (holds := difference == 0):
            *algebra, last = simplify(difference, scope)
            working += [*algebra, replace(last, when=when)]
            holds = last.right == 0
        if not holds:
            raise Unsupported(f"cannot prove the step {text(left)} {relation} {text(right)}")
        return Step(reason, left, right, relation, tuple(working), when)

    def _add(self, step: Step) -> None:
        self._steps.append(replace(step, substeps=(*self._grounds, *step.substeps)))
