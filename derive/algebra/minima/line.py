"""The minimiser of a function of one variable, found from the sign of its slope."""

from __future__ import annotations

from dataclasses import dataclass, replace

from sympy import Derivative, Expr, Ge, Gt, Le, Lt, Max, Min, Mul, S, Symbol
from sympy.core.relational import Relational

from derive.algebra.minima.convex import convex_minimiser
from derive.algebra.pieces.cutting import singular_parts
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.roots import root
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, SIGNS_OF_RELATION, decide, sign_of
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


def normal_equation(name: Symbol, variable: Symbol, slope: Expr) -> Step:
    reason = Sentence("The normal equation for {} sets this derivative to 0.", variable)
    return Step(reason, Derivative(name, variable, evaluate=False), slope)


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
            is_order = isinstance(bound, Ge | Gt | Le | Lt)
            terms = (is_order and polynomial_in(bound.lhs - bound.rhs, variable)) or []
            if len(terms) != 2 or sign_of(terms[1], outer) not in (POSITIVE, NEGATIVE):
                raise Unsupported(f"cannot minimise under {bound}, which is no bound on {variable}")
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
            constant, slope = polynomial_in(bound.lhs - bound.rhs, self.variable) or []
            is_lower = sign_of(slope, self.outer) <= SIGNS_OF_RELATION[bound.rel_op]
            point = (Max if is_lower else Min)(point, tidy(-constant / slope), evaluate=False)
        return point


def minimise_on_line(function: Expr, name: Symbol, variable: Symbol, scope: Scope) -> list[Step]:
    """The steps call the function `name`."""
    line = _Line.of(name, variable, scope)
    has_kink = any(kink.has(variable) for kink in function.atoms(*KINKS))
    if has_kink or len(polynomial_in(function, variable) or ()) == 3:
        steps, point = convex_minimiser(function, name, variable, line.outer)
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
    turn = Sentence("Its only solution is {}, where the derivative turns from negative to positive.", point)
    steps = [normal_equation(line.name, variable, slope), Step(turn)]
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
