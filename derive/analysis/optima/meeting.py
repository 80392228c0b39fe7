"""The zeros of a smooth function: exact where its sign can be followed exactly, and else by a search."""

from collections.abc import Iterable
from functools import partial

from sympy import Expr, Mul, Symbol, sign

from derive.algebra.cases import by_cases
from derive.algebra.factoring import factors
from derive.algebra.normal_form import normal_form
from derive.algebra.pieces import cut
from derive.algebra.signs import NEGATIVE, POSITIVE, sign_of
from derive.analysis.optima.candidates import located
from derive.analysis.optima.formula import formula
from derive.analysis.optima.grid import decades, grid
from derive.analysis.optima.problem import listing
from derive.analysis.optima.spans import domain, spans, spans_in_case
from derive.analysis.optima.zeros import signs
from derive.core.errors import EvaluationError, LimitExceeded, Unsupported
from derive.core.scope import Scope


class Crossings(list[Expr]):
    """Ascending points. `searched` is the range of a numerical search, or None if the list is exact."""

    def __init__(
        self,
        points: Iterable[Expr] = (),
        searched: tuple[float, float] | None = None,
        everywhere: bool = False,
    ) -> None:
        super().__init__(points)
        self.searched, self.everywhere = searched, everywhere


def zeros_of(expr: Expr, x: Symbol, scope: Scope, digits: int) -> Crossings:
    if normal_form(expr, scope) == 0:
        return Crossings(everywhere=True)
    parts = [part for part, power in factors(expr)[1] if power > 0 and part.has(x)]
    core = Mul(*(part for part in parts if sign_of(part, scope) not in (POSITIVE, NEGATIVE)))
    try:
        (_, points), *others = by_cases(partial(_exact, core, x, scope), domain(x, scope)[1])
        if not others:
            return Crossings(points)
    except (Unsupported, LimitExceeded):
        pass
    if missing := core.free_symbols - {x}:
        raise EvaluationError(f"the crossings have no one formula: give a value for {listing(missing)}")
    return _by_search(core, x, scope, digits)


def _exact(core: Expr, x: Symbol, whole: Scope, case: Scope) -> tuple[Expr, ...]:
    # The poles of 1/core include the points where a polynomial only touches 0.
    marked = 1 / core if core.is_polynomial(x) else sign(core, evaluate=False)
    within = spans_in_case(x, domain(x, whole)[0], case)
    return tuple(point for span in within for point in cut(marked, x, case, span).breakpoints)


def _by_search(core: Expr, x: Symbol, scope: Scope, digits: int) -> Crossings:
    function = formula(core, (x,))
    reach = decades(function, ())
    found = [
        signs(function, grid(function, float(a), float(b), (), reach), (), (a, b)) for a, b in spans(x, scope)
    ]
    points = (located(root, digits) for each in found for root in each.roots)
    return Crossings(
        points, (found[0].searched[0], found[-1].searched[1]), not any(each.first for each in found)
    )
