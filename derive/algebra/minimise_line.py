"""The minimiser of a function of one variable, found from the sign of its slope."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from sympy import (
    Abs,
    Add,
    And,
    Derivative,
    Dummy,
    Expr,
    Ge,
    Gt,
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
    ordered,
    sign,
)
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.cases import KINKS, joined
from derive.algebra.fractions import factors, polynomial_in
from derive.algebra.normal_form import normal_form
from derive.algebra.pieces import Case, pieces, singular_parts
from derive.algebra.roots import root
from derive.algebra.signs import NEGATIVE, NONNEGATIVE, POSITIVE, SIGNS_OF_RELATION, decide, sign_of
from derive.algebra.tidy import tidy
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


def slope_of(function: Expr, variable: Symbol) -> Expr:
    return Derivative(function, variable, evaluate=False)


@dataclass(frozen=True)
class _Line:
    """The interval that the variable runs over. `outer` is the scope without the variable's own bounds."""

    name: Symbol
    variable: Symbol
    bounds: tuple[Relational, ...]
    outer: Scope

    @classmethod
    def of(cls, name: Symbol, variable: Symbol, scope: Scope) -> _Line:
        bounds = [condition for condition in scope.conditions if condition.has(variable)]
        outer = replace(scope, conditions=tuple(c for c in scope.conditions if c not in bounds))
        for bound in bounds:
            terms = (
                polynomial_in(bound.lhs - bound.rhs, variable)
                if isinstance(bound, Ge | Gt | Le | Lt)
                else None
            )
            if len(terms or ()) != 2 or sign_of(terms[1], outer) not in (POSITIVE, NEGATIVE):  # type: ignore[index]
                raise Unsupported(
                    f"cannot minimise under the condition {bound}, which is no bound on {variable}"
                )
        return cls(name, variable, tuple(bounds), outer)

    @property
    def scope(self) -> Scope:
        return self.outer.assuming(*self.bounds)

    def nearest(self, point: Expr) -> Expr:
        """The point of the interval that is closest to this one."""
        for bound in self.bounds:
            if decide(bound.xreplace({self.variable: point}), self.outer):
                continue
            if isinstance(bound, Gt | Lt):
                raise Unsupported(f"the least value may lie at the open end of {bound}, and not be attained")
            constant, slope = polynomial_in(bound.lhs - bound.rhs, self.variable) or ()
            is_lower = sign_of(slope, self.outer) <= SIGNS_OF_RELATION[bound.rel_op]
            point = (Max if is_lower else Min)(point, tidy(-constant / slope), evaluate=False)
        return point


def minimise_on_line(function: Expr, name: Symbol, variable: Symbol, scope: Scope) -> list[Step]:
    """The steps call the function `name`."""
    line = _Line.of(name, variable, scope)
    if (
        any(kink.has(variable) for kink in function.atoms(*KINKS))
        or len(polynomial_in(function, variable) or ()) == 3
    ):
        steps, point = _convex(function, line)
    else:
        steps, point = _smooth(function, line)
    reason = "The objective falls up to this point and rises after it"
    if (nearest := line.nearest(point)) != point:
        reason = "The objective is convex, so the admissible point nearest to its lowest one is best"
    return [*steps, Step(Sentence(f"{reason}."), ArgMin(name, variable), nearest)]


def _smooth(function: Expr, line: _Line) -> tuple[list[Step], Expr]:
    """The slope must be a factor that crosses 0 once, times factors that keep their sign."""
    variable, scope = line.variable, line.scope
    for part in singular_parts(function, variable):
        if sign_of(part, scope) != POSITIVE:
            raise Unsupported(f"cannot minimise over {variable} unless {part} > 0 is assumed")
    slope = tidy(function.diff(variable))
    number, powers = factors(slope)
    crossing = [
        (f, k) for f, k in powers if f.has(variable) and sign_of(f, scope) not in (POSITIVE, NEGATIVE)
    ]
    if len(crossing) != 1 or crossing[0][1] < 0 or crossing[0][1] % 2 == 0:
        raise Unsupported(f"cannot show that the slope {slope} changes sign just once")
    rest = Mul(number, *(f**k for f, k in powers if (f, k) not in crossing))
    point, leading = _only_zero(crossing[0][0], line)
    if sign_of(rest * leading, scope) != POSITIVE or line.nearest(point) != point:
        raise Unsupported(f"cannot show that the stationary point {point} is a minimum")
    steps = [
        Step(
            Sentence("The normal equation for {} sets this derivative to 0.", variable),
            slope_of(line.name, variable),
            slope,
        ),
        Step(
            Sentence("Its only solution is {}, where the derivative turns from negative to positive.", point)
        ),
    ]
    curvature = tidy(slope.diff(variable).xreplace({variable: point}))
    if sign_of(curvature, line.outer) == POSITIVE:
        steps.append(Step(Sentence("The second derivative there is positive."), curvature, S.Zero, ">"))
    return steps, point


def _only_zero(factor: Expr, line: _Line) -> tuple[Expr, Expr]:
    """Of a + b t^m, and its b. Unless m is 1, t must be positive."""
    terms = polynomial_in(factor, line.variable) or [S.Zero]
    if len(terms) > 1 and not any(terms[1:-1]):
        level = tidy(-terms[0] / terms[-1])
        if len(terms) == 2:
            return level, terms[-1]
        if sign_of(line.variable, line.scope) == sign_of(level, line.outer) == POSITIVE:
            return root(level, S.One / (len(terms) - 1), line.outer), terms[-1]
    raise Unsupported(f"cannot find a single {line.variable} at which {factor} is 0")


def _convex(function: Expr, line: _Line) -> tuple[list[Step], Expr]:
    steps, points = [], []
    for case in _continuous_pieces(function, line.variable, line.outer):
        found, point = _convex_case(case, line)
        steps += (
            [
                replace(step, when=And(*case.conditions, S.true if step.when is None else step.when))
                for step in found
            ]
            if case.conditions
            else found
        )
        points.append((case.conditions, point))
    return steps, joined(points)


def _continuous_pieces(function: Expr, variable: Symbol, scope: Scope) -> list[Case]:
    """Pieces say nothing of single points, so each point where a jump could hide is made a breakpoint."""
    tests = [test.lhs - test.rhs for test in function.atoms(Relational)] + [
        s.args[0] for s in function.atoms(sign)
    ]
    cuts = (case for test in tests if test.has(variable) for case in pieces(1 / test, variable, scope))
    marks = {Dummy(): point for point in ordered({point for case in cuts for point in case.breakpoints})}
    marked = function + Add(*(mark * Abs(variable - point) for mark, point in marks.items()))
    cases = [
        replace(case, formulas=tuple(tidy(f.xreplace(dict.fromkeys(marks, S.Zero))) for f in case.formulas))
        for case in pieces(marked, variable, scope)
    ]
    for case in cases if marks else ():
        for point, sides in zip(case.breakpoints, pairwise(case.formulas), strict=True):
            gaps = ((function - side).xreplace({variable: point}) for side in sides)
            if any(normal_form(gap, scope.assuming(*case.conditions)) != 0 for gap in gaps):
                raise Unsupported(f"the objective is not convex: it jumps where {variable} is {point}")
    return cases


def _convex_case(case: Case, line: _Line) -> tuple[list[Step], Expr]:
    """The minimiser is the first point, from the left, at which the slope stops being negative."""
    variable, scope = line.variable, line.outer.assuming(*case.conditions)
    if any(len(polynomial_in(formula, variable) or ()) not in (1, 2, 3) for formula in case.formulas):
        raise Unsupported(f"the objective is not piecewise quadratic in {variable}")
    slopes = [tidy(formula.diff(variable)) for formula in case.formulas]
    curvatures = list(dict.fromkeys(tidy(slope.diff(variable)) for slope in slopes))
    jumps = [
        tidy((right - left).xreplace({variable: point}))
        for point, (left, right) in zip(case.breakpoints, pairwise(slopes), strict=True)
    ]
    for amount, wanted in [*((c, POSITIVE) for c in curvatures), *((jump, NONNEGATIVE) for jump in jumps)]:
        if not sign_of(amount, scope) <= wanted:
            raise Unsupported(
                f"the objective is strictly convex only if {amount} is positive, which is not known"
            )
    stationary = [tidy(variable - slope / slope.diff(variable)) for slope in slopes]
    rows: list[tuple[Expr, Boolean]] = []
    for point, (left, right), jump in zip(case.breakpoints, pairwise(stationary), jumps, strict=True):
        rows.append((left, _below(left, point, Lt, scope)))
        rows += [(point, _below(right, point, Le, scope))] if jump != 0 else []
    steps = [
        Step(
            Sentence("Between its kinks the objective is quadratic, with this derivative."),
            slope_of(line.name, variable),
            replace(case, formulas=tuple(slopes)).as_piecewise(variable),
            when=And(*(Ne(variable, point) for point in case.breakpoints)) if jumps else None,
        ),
        *(Step(Sentence("The second derivative is positive."), c, S.Zero, ">") for c in curvatures),
        *(
            Step(Sentence("The derivative jumps upward at {}, by", point), jump, S.Zero, ">=")
            for point, jump in zip(case.breakpoints, jumps, strict=True)
            if jump != 0
        ),
        Step(
            Sentence(
                "So the objective is strictly convex. The normal equations of its pieces have the solutions {}. "
                "One that lies in its own piece is the minimiser; if none does, a kink is.",
                Tuple(*stationary),
            )
            if jumps
            else Sentence("The derivative is 0 at {}.", stationary[0])
        ),
    ]
    return steps, Piecewise(*rows, (stationary[-1], True))


def _below(value: Expr, point: Expr, relation: type[Relational], scope: Scope) -> Boolean:
    """The comparison of two points, without the positive factors of their difference."""
    number, powers = factors(value - point)
    gap = Mul(sign(number), *(f**k for f, k in powers if sign_of(f, scope) != POSITIVE))
    verdict = decide(relation(gap, 0), scope)
    return relation(gap, 0) if verdict is None else S(verdict)
