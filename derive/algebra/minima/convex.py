"""The minimiser of a strictly convex, piecewise quadratic function on an interval."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from sympy import (
    Abs,
    Add,
    And,
    Derivative,
    Dummy,
    Expr,
    Ge,
    Le,
    Lt,
    Max,
    Min,
    Mul,
    Ne,
    Piecewise,
    S,
    Symbol,
    Tuple,
    sign,
)
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import Case, pieces
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy, tidy_in
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import joined
from derive.algebra.signs.rules import NEGATIVE, NONNEGATIVE, POSITIVE, decide, sign_of
from derive.algebra.signs.slopes import slope_of
from derive.algebra.signs.spans import domain
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


def convex_minimiser(function: Expr, name: Symbol, variable: Symbol, scope: Scope) -> list[Step]:
    """The steps call the function `name`."""
    allowed, scope = domain(variable, scope)
    steps, points = [], []
    for case in _continuous_pieces(function, variable, scope):
        slope = _Slope(case, variable, scope.assuming(*case.conditions))
        for step in slope.steps(name):
            when = And(*case.conditions, S.true if step.when is None else step.when)
            steps.append(replace(step, when=None if when is S.true else when))
        points.append((case.conditions, slope.turning_point()))
    point = nearest = joined(points)
    for bound in And.make_args(allowed):
        nearest = _kept_within(nearest, bound, variable, scope)
    reason = "The objective falls up to this point and rises after it."
    if nearest != point:
        reason = "The objective is convex, so the admissible point nearest to its lowest one is best."
    return [*steps, Step(Sentence(reason), ArgMin(name, variable), nearest)]


def _kept_within(point: Expr, bound: Boolean, variable: Symbol, scope: Scope) -> Expr:
    if decide(bound.xreplace({variable: point}), scope):
        return point
    terms = (isinstance(bound, Ge | Le) and polynomial_in(bound.gts - bound.lts, variable)) or []
    if len(terms) != 2 or (side := sign_of(terms[1], scope)) not in (POSITIVE, NEGATIVE):
        raise Unsupported(
            f"the least value may lie where {as_text(bound)} ceases to hold, and not be attained"
        )
    return (Max if side == POSITIVE else Min)(point, tidy(-terms[0] / terms[1]), evaluate=False)


def _continuous_pieces(function: Expr, variable: Symbol, scope: Scope) -> list[Case]:
    """Pieces say nothing of single points, so each point where a jump could hide is made a breakpoint."""
    tests = [test.lhs - test.rhs for test in function.atoms(Relational)]
    tests += [step.args[0] for step in function.atoms(sign)]
    cuts = (case for test in tests if test.has(variable) for case in pieces(1 / test, variable, scope))
    marks = {Dummy(): point for point in {point for case in cuts for point in case.breakpoints}}
    marked = function + Add(*(mark * Abs(variable - point) for mark, point in marks.items()))
    unmarked = dict.fromkeys(marks, S.Zero)
    cases = [
        replace(case, formulas=tuple(tidy_in(f.xreplace(unmarked), scope.setting) for f in case.formulas))
        for case in pieces(marked, variable, scope)
    ]
    if not marks:
        return cases
    for case in cases:
        for point, sides in zip(case.breakpoints, pairwise(case.formulas), strict=True):
            gaps = ((function - side).xreplace({variable: point}) for side in sides)
            if any(normal_form(gap, scope.assuming(*case.conditions)) != 0 for gap in gaps):
                raise Unsupported(f"the objective is not convex: it jumps where {variable} is {point}")
    return cases


class _Slope:
    """The derivative of a continuous function. It raises unless that is piecewise linear and increasing."""

    def __init__(self, case: Case, variable: Symbol, scope: Scope) -> None:
        if any(len(polynomial_in(formula, variable) or ()) not in (1, 2, 3) for formula in case.formulas):
            raise Unsupported(f"the objective is not piecewise quadratic in {variable}")
        self.variable, self.scope = variable, scope
        lines = tuple(tidy(slope_of(formula, variable)) for formula in case.formulas)
        self.pieces = replace(case, formulas=lines)
        self.curvatures = [tidy(slope_of(line, variable)) for line in lines]
        self.jumps = {
            point: tidy((right - left).xreplace({variable: point}))
            for point, (left, right) in zip(case.breakpoints, pairwise(lines), strict=True)
        }
        for amounts, wanted in ((self.curvatures, POSITIVE), (self.jumps.values(), NONNEGATIVE)):
            if doubtful := [amount for amount in amounts if not sign_of(amount, scope) <= wanted]:
                raise Unsupported(
                    f"the objective is not known to be strictly convex: is {doubtful[0]} positive?"
                )
        self.zeros = [tidy(variable - line / rise) for line, rise in zip(lines, self.curvatures, strict=True)]

    def steps(self, name: Symbol) -> Iterator[Step]:
        yield Step(
            Sentence("The objective is piecewise quadratic, with this derivative."),
            Derivative(name, self.variable, evaluate=False),
            self.pieces.as_piecewise(self.variable),
            when=And(*(Ne(self.variable, point) for point in self.jumps)),
        )
        for curvature in dict.fromkeys(self.curvatures):
            yield Step(Sentence("The second derivative is positive."), curvature, S.Zero, ">")
        for point, jump in self.jumps.items():
            if jump != 0:
                yield Step(Sentence("At {} the derivative can only jump upward.", point), jump, S.Zero, ">=")
        if self.jumps:
            reason = "So it is strictly convex, and least at a kink or at one of these stationary points."
            yield Step(Sentence(reason), Tuple(*self.zeros))
        else:
            yield Step(Sentence("The normal equation has the solution {}.", *self.zeros))

    def turning_point(self) -> Expr:
        """The first point, from the left, at which the slope stops being negative."""
        rows: list[tuple[Expr, Boolean]] = []
        for (point, jump), (left, right) in zip(self.jumps.items(), pairwise(self.zeros), strict=True):
            rows.append((left, self._compared(left, Lt, point)))
            rows += [(point, self._compared(right, Le, point))] if jump != 0 else []
        return Piecewise(*rows, (self.zeros[-1], True))

    def _compared(self, zero: Expr, relation: type[Relational], point: Expr) -> Boolean:
        """Without the positive factors of their difference."""
        number, powers = factors(zero - point)
        gap = Mul(sign(number), *(f**k for f, k in powers if sign_of(f, self.scope) != POSITIVE))
        verdict = decide(relation(gap, 0), self.scope)
        return relation(gap, 0) if verdict is None else S(verdict)
