"""Whether a formula solves the equation that it is said to. If not, it is only a definition."""

from contextlib import suppress
from dataclasses import replace

from derive.core.errors import DeriveError
from derive.documents.engines import FAILS, by_engines, worked
from derive.documents.facts import INDICES, Entry, Solving, Task, expanded
from derive.documents.general.plain import plain
from derive.documents.general.slips import lost_factors, slips
from derive.documents.general.terms import Term, call, free_names, letters_in, name, number, of, substituted
from derive.documents.links import MOST_PROOFS, MOST_SLIPS, Sides

_ZERO = number(0)


def judged_solution(task: Task, solution: Term) -> Entry:
    equations = []
    for solving in task.solves:
        with suppress(DeriveError):
            equations.append(equation := _Equation(task, solving))
            if proof := equation.proof(solution):
                message = f"it makes the derivative of line {solving.place.line} vanish"
                return task.entry("proved", message, (*proof.rests_on, solving.place), proof.detail)
    for equation in equations[:1]:
        edits = [*slips(solution, task.lexicon, free_names(solution)), *lost_factors(solution, task.lexicon)][
            :MOST_SLIPS
        ]
        for slip in [x for x in edits if equation.holds(x.whole)][:MOST_PROOFS]:
            if equation.holds(solution) is False and (proof := equation.proof(slip.whole)):
                message = f"{FAILS}, and solves the equation if {plain(slip.old)} is {plain(slip.new)}"
                return task.entry("suspect", message, (*proof.rests_on, equation.place))
    return task.entry("given", "a definition")


class _Equation:
    def __init__(self, task: Task, solving: Solving) -> None:
        self.task, self.variable, self.place = task, solving.variable, solving.place
        slope = expanded(solving.slope, [rule for rule in task.rules if rule.head.op == "opaque"])
        self.slope = worked(task, slope) if slope.op == "diff" else slope
        has_sums = any(part.op == "sum" for side in task.sides for part in side.parts())
        indices = {x for side in task.sides for x in letters_in(side)} & set(INDICES[:2])
        if len(indices) == 1 and not has_sums and not self.variable.sub:
            self.slope = _term_by_term(self.slope, name(*indices))
        self.sides = Sides(replace(task, left=self._at(task.right or _ZERO), right=_ZERO), _ZERO)

    def holds(self, solution: Term) -> bool | None:
        return self.sides.holds(self._at(solution), _ZERO)

    def proof(self, solution: Term) -> Entry | None:
        if not self.holds(solution):
            return None
        found = self.sides.proof(self._at(solution), _ZERO)
        if not found or found.status != "proved":
            found = by_engines(replace(self.sides.task, left=self._at(solution)), seems_true=True)
        return found if found and found.status == "proved" else None

    def _at(self, solution: Term) -> Term:
        """The other unknowns are at their estimates, unless the solution is in terms of them."""
        head, variable = self.task.left, self.variable
        variable = variable.args[0] if variable.op == "^" else variable
        defined = {rule.head for rule in self.task.rules} | free_names(solution)
        values = {
            x: name(f"{x.label}hat", *x.sub)
            for x in free_names(self.slope) - free_names(solution)
            if name(f"{x.label}hat", *x.sub) in defined
        }
        value = call("sqrt", solution) if head.op == "^" else solution
        return substituted(self.slope, values | {variable: value})


def _term_by_term(term: Term, index: Term) -> Term:
    """A value for each index makes each term of the sum vanish."""
    if term.op == "sum":
        return substituted(term.args[0], {term.args[1]: index})
    return of(term.op, *(_term_by_term(x, index) for x in term.args)) if term.op in ("+", "-", "*") else term
