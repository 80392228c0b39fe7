"""The zeros of a smooth function: exact where its sign can be followed exactly, and else by a search."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, partial

from sympy import Expr, Function, Integral, Mul, Rational, S, Symbol, sign
from sympy.logic.boolalg import Boolean

from derive.algebra.pieces.cutting import cut
from derive.algebra.pieces.domains import spans, spans_in_case
from derive.algebra.polynomials.factoring import factors
from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import by_cases, equalities
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.spans import domain
from derive.core.errors import EvaluationError, LimitExceeded, Unsupported
from derive.core.scope import Scope
from derive.optima.candidates import located, near
from derive.optima.certificates import has_only_these_zeros
from derive.optima.formula import formula
from derive.optima.grid import decades, grid
from derive.optima.problem import listing
from derive.optima.zeros import all_signs
from derive.system.progress import busy


class Crossings(list[Expr]):
    """Ascending points. `searched` is the range of a numerical search, or None if the list is exact."""

    def __init__(
        self,
        points: Iterable[Expr] = (),
        searched: tuple[float, float] | None = None,
        everywhere: bool = False,
        certify: Callable[[], bool] | None = None,
    ) -> None:
        super().__init__(points)
        self.searched, self.everywhere = searched, everywhere
        self._certify = certify

    @cached_property
    def certified(self) -> bool:
        """Whether it is proved that there are no others."""
        with busy("Proving"):
            return self._certify() if self._certify else self.searched is None


def zeros_of(expr: Expr, x: Symbol, scope: Scope, digits: int) -> Crossings:
    if (expr if expr.free_symbols <= {x} else normal_form(expr, scope)) == 0:
        return Crossings(everywhere=True)
    parts = [part for part, power in factors(expr)[1] if power > 0 and part.has(x)]
    core = Mul(*(part for part in parts if not _is_plainly_nonzero(part, scope)))
    if len({part for part in core.atoms(Function, Integral) if part.has(x)}) < 2:
        with suppress(Unsupported, LimitExceeded):
            cases = by_cases(partial(_exact, core, x, scope), domain(x, scope)[1])
            if (points := _one_formula(cases)) is not None:
                return Crossings(points)
    if missing := core.free_symbols - {x}:
        raise EvaluationError(f"the crossings have no one formula: give a value for {listing(missing)}")
    return _by_search(core, x, scope, digits)


def _is_plainly_nonzero(factor: Expr, scope: Scope) -> bool:
    is_simple = not (factor.is_Add and factor.has(Function, Integral))
    return is_simple and sign_of(factor, scope) in (POSITIVE, NEGATIVE)


def _one_formula(cases: list[tuple[tuple[Boolean, ...], tuple[Expr, ...]]]) -> tuple[Expr, ...] | None:
    """The points of every case, but for boundary cases that send one of them off to infinity."""
    usual = {points for when, points in cases if not equalities(Scope(conditions=when))}
    if len(usual) != 1:
        return None
    (formulas,) = usual
    for when, points in cases:
        there = [point.xreplace(equalities(Scope(conditions=when))) for point in formulas]
        if tuple(point for point in there if not point.has(S.ComplexInfinity)) != points:
            return None
    return formulas


def _exact(core: Expr, x: Symbol, whole: Scope, case: Scope) -> tuple[Expr, ...]:
    # The poles of 1/core include the points where a polynomial only touches 0.
    marked = 1 / core if core.is_polynomial(x) else sign(core, evaluate=False)
    within = spans_in_case(x, domain(x, whole)[0], case)
    return tuple(point for span in within for point in cut(marked, x, case, span.ends).breakpoints)


def _by_search(core: Expr, x: Symbol, scope: Scope, digits: int) -> Crossings:
    function = formula(core, (x,))
    reach = decades(function, ())
    found = [
        all_signs(function, grid(function, float(a), float(b), (), reach), (), (a, b))
        for _, a, b in spans(x, scope)
    ]
    roots = [root for each in found for root in each.roots]
    places = [Rational(near(root)) for root in roots]
    return Crossings(
        (located(root, digits) for root in roots),
        (float(found[0].searched[0]), float(found[-1].searched[1])),
        not any(each.first for each in found),
        partial(has_only_these_zeros, core, x, domain(x, scope)[0], found[0].first, places),
    )
