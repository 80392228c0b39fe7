"""Whether a formula solves the equation that it is said to, or is the estimator that it is called."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from sympy import Basic, Symbol, factor

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction, polynomial_in
from derive.core.errors import DeriveError
from derive.documents.canonical import in_one_kind
from derive.documents.engines import FAILS, by_engines, closed_form, worked
from derive.documents.facts import INDICES, ReportEntry, Solving, Task, expanded, labels_in, root_of, stem_of
from derive.documents.general.plain import plain
from derive.documents.general.slips import lost_factors, slips
from derive.documents.general.terms import (
    Term,
    call,
    free_names,
    letters_in,
    name,
    number,
    of,
    replaced,
    substituted,
)
from derive.documents.links import MOST_PROOFS, MOST_SLIPS, Sides
from derive.render.text import text

_ZERO = number(0)


def judged_solution(task: Task, solution: Term) -> ReportEntry:
    equations = []
    for solving in task.solves:
        with suppress(DeriveError):
            equations.append(equation := _Equation(task, solving))
            if proof := equation.proof(solution):
                if equation.is_the_other_extreme(solution):
                    return task.entry(
                        "undecided", f"it fails: the derivative vanishes there, but at no {task.words}"
                    )
                message = f"it makes the derivative of line {solving.place.line} vanish"
                if task.words and equation.has_rivals():
                    return task.entry("undecided", f"{message}, but so may a better {task.words}")
                return task.entry("proved", message, (*proof.rests_on, solving.place), proof.detail)
    for equation in equations[:1]:
        edits = [*slips(solution, task.lexicon, free_names(solution)), *lost_factors(solution, task.lexicon)][
            :MOST_SLIPS
        ]
        for slip in [x for x in edits if equation.holds(x.whole)][:MOST_PROOFS]:
            is_a_mend = equation.holds(solution) is False and not equation.is_the_other_extreme(slip.whole)
            if is_a_mend and (proof := equation.proof(slip.whole)):
                message = f"{FAILS}, and solves the equation if {plain(slip.old)} is {plain(slip.new)}"
                return task.entry("suspect", message, (*proof.rests_on, equation.place))
    if not task.words:
        return task.entry("given", "a definition")
    if not equations:
        return task.entry("undecided", f"the derivative of line {task.solves[0].place.line} was not found")
    return equations[0].failure(solution)


def judged_estimator(task: Task, estimator: Term) -> ReportEntry:
    """Books match other moments than the lowest, so only an MLE can be flagged."""
    try:
        true = worked(task, task.left)
    except DeriveError as error:
        return task.entry("undecided", str(error))
    laws = frozenset(x.place for x in task.facts if x.kind == "law")
    task = replace(task, grounds=laws, words="", is_hedged=True)
    entry = by_engines(task, seems_true=True)
    if entry and entry.status == "proved":
        return entry
    found = f"the {task.left.label} is {plain(true)}"
    if task.left.label == "MLE" and (suspect := Sides(replace(task, left=true), estimator).suspect()):
        return suspect
    is_wrong = task.left.label == "MLE" and entry and (entry.fails or entry.status == "suspect")
    if is_wrong and free_names(estimator) <= free_names(true) | _data(task):
        return task.entry("suspect", f"{FAILS}: {found}")
    return task.entry("undecided", f"it was not shown to agree: {found}")


def _data(task: Task) -> set[Term]:
    data = [x.about[0] for x in task.facts if x.kind == "law"]
    return {name("n"), *data, *(name(f"{x.label}bar") for x in data)}


class _Equation:
    def __init__(self, task: Task, solving: Solving) -> None:
        slope = expanded(solving.slope, [rule for rule in task.rules if rule.head.op == "opaque"])
        others = [rule for rule in task.rules if rule.head != task.left]
        in_numbers = in_one_kind(replace(task, left=slope, rules=others))
        task = replace(in_numbers, left=task.left)
        slope = expanded(in_numbers.left, [rule for rule in task.rules if rule.head.op == "opaque"])
        self.task, self.variable, self.place = task, solving.variable, solving.place
        self.slope = _differentiated(task, slope) if slope.op == "diff" else slope
        has_sums = any(part.op == "sum" for side in task.sides for part in side.parts())
        indices = {x for side in task.sides for x in letters_in(side)} & set(INDICES[:2])
        if len(indices) == 1 and not has_sums and not self.variable.sub:
            self.slope = _term_by_term(self.slope, name(*indices))
        self.sides = Sides(replace(task, left=self._at(task.right or _ZERO), right=_ZERO), _ZERO)

    def holds(self, solution: Term) -> bool | None:
        return self.sides.holds(self._at(solution), _ZERO)

    def proof(self, solution: Term) -> ReportEntry | None:
        if not self.holds(solution):
            return None
        found = self.sides.proof(self._at(solution), _ZERO)
        if not found or found.status != "proved":
            found = by_engines(replace(self.sides.task, left=self._at(solution)), seems_true=True)
        return found if found and found.status == "proved" else None

    def is_the_other_extreme(self, solution: Term) -> bool:
        """By the slope on each side of it, at arbitrary values."""
        for step, is_past in ((number(0.001), True), (of("-", number(0.001)), False)):
            near = expanded(self._at(of("+", solution, step)), self.sides.rules)
            with suppress(DeriveError, ArithmeticError, ValueError, TypeError):
                rises = {bool(world.value(near) > 0) == is_past for world in self.sides.worlds}
                if (self.task.words, rises) in (("minimum", {False}), ("maximum", {True})):
                    return True
        return False

    def has_rivals(self) -> bool:
        """Whether the slope's zeros leave room for a second extreme of the same kind."""
        with suppress(DeriveError):
            slope, scope = closed_form(self.task, self.slope)
            top, x = as_fraction(scope.setting.expand(slope)).numer.as_expr(), Symbol(plain(self.variable))
            turning = (polynomial_in(part, x) or [part] for part, power in factors(top)[1] if power % 2)
            return sum(len(terms) - 1 for terms in turning) > 2
        return False

    def failure(self, solution: Term) -> ReportEntry:
        """Of what is called the optimum. A formula in other names may rest on what the prose says of them."""
        task, line = self.task, self.place.line
        own, known = (free_names(expanded(x, task.rules)) for x in (solution, self.slope))
        is_tied = any(
            x.kind in ("condition", "hypothesis") and " = " in x.text for x in task.facts if x.mentions
        )
        is_valued = any(free_names(x.head) & known for x in task.values)
        if {stem_of(x.label) for x in own - known} & labels_in(*known):
            return task.entry("given", "an estimate of the optimum")
        is_special = not own and known - {self.variable}  # as w = 1/2 is, "for equal variances"
        is_open = own - known or is_tied or is_valued or is_special or self.variable.sub
        if self.holds(solution) is not False or is_open:
            return task.entry("undecided", f"it was not shown to make the derivative of line {line} vanish")
        message = f"{FAILS}: the derivative of line {line} does not vanish there"
        with suppress(DeriveError):
            slope, scope = closed_form(task, self.slope)
            message += _root(slope, scope.setting.expand, plain(self.variable))
        return task.entry("suspect", message, [self.place])

    def _at(self, solution: Term) -> Term:
        """The other unknowns are at their estimates, unless the solution is in terms of them."""
        head, variable = self.task.left, self.variable
        variable = root_of(variable)
        defined = {rule.head for rule in self.task.rules} | free_names(solution)
        values = {
            x: name(f"{x.label}hat", *x.sub)
            for x in free_names(self.slope) - free_names(solution)
            if name(f"{x.label}hat", *x.sub) in defined
        }
        value = call("sqrt", solution) if head.op == "^" else solution
        return substituted(self.slope, values | {variable: value})


def _differentiated(task: Task, slope: Term) -> Term:
    """A moment that is free of the variable is a number."""
    variable = root_of(slope.args[1])
    moments = [
        x for x in slope.parts() if x.is_moment and variable not in free_names(expanded(x, task.rules))
    ]
    names = {x: name("m", str(100 + k)) for k, x in enumerate(moments)}
    return replaced(worked(task, replaced(slope, names)), {y: x for x, y in names.items()})


def _root(slope: Basic, expand: Callable[[Basic], Basic], variable: str) -> str:
    """Where the derivative does vanish, if its numerator is linear."""
    top, unknown = as_fraction(expand(slope)).numer.as_expr(), Symbol(variable)
    rate = top.diff(unknown)
    return "" if rate == 0 or rate.has(unknown) else f", but at {text(factor(-top.subs(unknown, 0) / rate))}"


def _term_by_term(term: Term, index: Term) -> Term:
    """A value for each index makes each term of the sum vanish."""
    if term.op == "sum":
        return substituted(term.args[0], {term.args[1]: index})
    return of(term.op, *(_term_by_term(x, index) for x in term.args)) if term.op in ("+", "-", "*") else term
