"""The sources that stand for the statistics of one formula, as they are found."""

from types import UnionType

from sympy import Basic, Expr, Ge, Gt, Le, Lt, Symbol, ordered

from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE
from derive.core.errors import Unsupported
from derive.core.nodes import Given, Law, Total
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw
from derive.core.steps import Sentence, Step
from derive.expectation.laws.sources import (
    Source,
    Sources,
    all_of,
    behind,
    fresh,
    given_law,
    shown,
    substituted,
    symbols_in,
)
from derive.expectation.moments.facts import written_signs

_RELATIONS = {POSITIVE: Gt, NONNEGATIVE: Ge, NEGATIVE: Lt, NONPOSITIVE: Le}


class Statistics:
    """Inside `by_cases`. `formula` is in the symbols of `sources`, and `steps` say how their laws were found.

    A sum that is held fixed gets a letter, with its sign in `scope`. `written` puts such sums back.
    """

    def __init__(self, formula: Basic, scope: Scope) -> None:
        self.scope, self.setting, self.asked, self.formula = scope, scope.setting, formula, formula
        self.sources: Sources = ()
        self.steps: list[Step] = []
        self.values: dict[Basic, Expr] = {}
        self.letters: dict[Symbol, Expr] = {}

    def written(self, formula: Basic) -> Basic:
        return formula.xreplace(self.letters)

    def law_of(self, draw: Draw, member: Expr) -> Law:
        law = self.setting.expand(draw.law_of(member))
        if not self.setting.is_random(law):
            self.scope = given_law(law, self.scope)
        return self.lettered(substituted(law, self.values))

    def lettered(self, formula: Basic, is_given: bool = False) -> Basic:
        for total in ordered(outermost(formula, Total)):
            if self.setting.is_random(total) and not is_given:
                raise Unsupported(f"there is no rule for a law that depends on {as_text(total)}")
            if total not in self.letters.values():
                letter = self.fresh("TSUVW", formula)
                self.letters[letter] = total
                if relation := _RELATIONS.get(written_signs(total, self.scope)):
                    self.scope = self.scope.assuming(relation(letter, 0))
        return formula.xreplace({total: letter for letter, total in self.letters.items()})

    def fresh(self, letters: str, *formulas: Basic) -> Symbol:
        return fresh(letters, self.scope, self.asked, all_of(self.sources), *self.letters, *formulas)

    def symbol(self, statistic: Expr, *formulas: Basic) -> Symbol:
        """A small letter stands for itself, and a capital gets its small letter."""
        if statistic.is_Symbol and statistic.name[0].islower():
            return statistic
        name = getattr(statistic, "name", "t")[0].lower()
        return self.fresh(f"{name}xyzwtsuv" if name not in "deijlno" else "xyzwtsuv", *formulas)

    def add(self, statistic: Expr, law: Law, symbol: Symbol | None = None) -> Symbol:
        symbol = symbol or self.symbol(statistic, *symbols_in(law))
        self.sources += (Source(symbol, law, statistic),)
        return symbol

    def record(self, step: Step) -> Law:
        if parents := behind(step.value, self.sources):
            reason = Sentence("Hold {} fixed. {}", Given(*(x.statistic for x in parents)), step.reason)
            self.steps.append(Step(reason, step.left, shown(step.value, parents), "~"))
        else:
            self.steps.append(step)
        return step.value

    def common_law(self, draw: Draw, statistic: Expr) -> Law:
        if len(draw.indices) > 1 or symbols_in(draw.law) & set(draw.indices):
            raise Unsupported(f"the law of {as_text(statistic)} is found only if all members have one law")
        return self.law_of(draw, draw.variable)


def outermost(formula: Basic, kind: type | UnionType) -> set[Basic]:
    if isinstance(formula, kind):
        return {formula}
    return set().union(*(outermost(part, kind) for part in formula.args))
