"""Statistics rewritten in Z, in s over sigma, and in one more independent normal variable."""

from __future__ import annotations

from sympy import Abs, Add, Basic, Dummy, Expr, Max, Min, Mul, S, Symbol, Tuple, count_ops, ordered, sign
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import atoms_of, collect_terms, collected
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Total
from derive.core.scope import Scope
from derive.core.vocabulary import Z, s, sigma
from derive.expectation.reduction.pivot import Pivot
from derive.expectation.samples.coordinates import in_data, shown, substituted, y_i
from derive.expectation.samples.forms import with_residual_sum
from derive.expectation.samples.names import RSS, S_XY, Regression, Ybar
from derive.expectation.samples.polynomial import error_degree
from derive.render.text import text

_SCALABLE = (Abs, sign, Max, Min, Relational)


def standardised(pivot: Pivot, statistics: Tuple, companion: Symbol) -> Tuple:
    """It raises unless the pivot, s and a polynomial in the companion determine the statistics."""
    regression, forms = pivot.regression, statistics
    if not statistics.has(Z) or regression.random_names(statistics) - {Z, s, companion}:
        forms = _rewritten(pivot, statistics, companion)
    for part in _parts(forms):
        if part != companion and (part.has(companion) or regression.random_names(part) - {Z, s}):
            raise Unsupported(
                f"{text(_curved_part(regression, statistics))} is neither a polynomial in the errors nor a "
                "function of s and one linear statistic, so its moments are out of reach"
            )
    return forms


def _parts(formulas: Tuple) -> list[Basic]:
    return [part for f in formulas for part in (atoms_of(f) if isinstance(f, Expr) else [f])]


def _curved_part(regression: Regression, statistics: Tuple) -> Basic:
    curved = [p for p in _parts(statistics) if not isinstance(p, Expr) or error_degree(regression, p) is None]
    return max(curved, key=count_ops) if len(curved) == 1 else statistics[0]


def _rewritten(pivot: Pivot, statistics: Tuple, companion: Symbol) -> Tuple:
    regression, scope = pivot.regression, pivot.scope.assuming(s > 0)
    values = {RSS: regression.degrees_of_freedom * sigma**2 * s**2, **_solved(pivot, companion)}
    if not statistics.has(Z):
        values[s] = sigma * s
    in_sums = with_residual_sum(regression, in_data(regression).without({s}).rewrite(statistics))
    forms = split_roots(substituted(in_sums, values), scope)
    forms = forms.replace(lambda part: isinstance(part, _SCALABLE), lambda part: _unscaled(part, scope))
    bars = (bar for bar in forms.atoms(Abs) if sign_of(bar.args[0], scope) == POSITIVE)
    return shown(forms.xreplace({bar: bar.args[0] for bar in bars}))


def _solved(pivot: Pivot, companion: Symbol) -> dict[Expr, Expr]:
    """The data's linear statistics in terms of Z and the companion."""
    rewrite, other = in_data(pivot.regression).rewrite, Dummy()
    equations = [rewrite(pivot.statistic) - pivot.toward - pivot.standard_error * Z]
    equations += [] if pivot.companion is None else [rewrite(pivot.companion) - other]
    values: dict[Expr, Expr] = {}
    for equation in equations:
        value = _solve(tidy(equation.xreplace(values)), pivot)
        values = {name: known.xreplace(value) for name, known in values.items()} | value
    return {
        name: collected(value, lambda atom: atom in (Z, other)).xreplace({other: companion})
        for name, value in values.items()
    }


def _solve(equation: Expr, pivot: Pivot) -> dict[Expr, Expr]:
    observed = (atom for atom in ordered(equation.atoms(Element, Total)) if atom.has(y_i.args[0]))
    for unknown in (*observed, Ybar, S_XY):
        terms = polynomial_in(equation, unknown) or []
        if len(terms) == 2 and 0 not in sign_of(terms[1], pivot.scope):
            return {unknown: -terms[0] / terms[1]}
    raise Unsupported(f"{text(pivot.statistic)} cannot be standardised: its weights may all be 0")


def _varies(atom: Expr) -> bool:
    return atom.has(Z, s)


def _unscaled(function: Basic, scope: Scope) -> Basic:
    """The standard error leaves an absolute value, a sign, a maximum or a comparison."""
    is_test = isinstance(function, Relational)
    arguments = [tidy(function.lhs - function.rhs)] if is_test else function.args
    varying = [term for x in arguments for term in collect_terms(x, _varies).items() if term[0] != 1]
    if not varying:
        return function
    _, leading = max(varying, key=lambda term: term[0].has(Z))
    scale = Mul(*(factor for factor in Mul.make_args(tidy(leading)) if sign_of(factor, scope) == POSITIVE))
    arguments = [collected(x / scale, _varies) for x in arguments]
    if not is_test:
        return function.func(*arguments) * (S.One if isinstance(function, sign) else scale)
    rest, main = arguments[0].as_independent(Z if arguments[0].has(Z) else s, as_Add=True)
    return function.func(main, Add(*(-term for term in Add.make_args(rest))))
