"""The best value of one constant: in closed form where there is one, and otherwise to the digits asked."""

from collections.abc import Iterator, Mapping
from itertools import chain

from sympy import Expr, Function, Integral, Piecewise, Pow, Symbol, ordered
from sympy.core.relational import Relational

from derive.algebra.minima.line import closed_form
from derive.algebra.minima.proof import proof
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import sign_of
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.nodes import MSE, Element, Node, Total
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import unused
from derive.expectation.engines import possible_signs
from derive.expectation.standard.letters import sign_facts
from derive.optima.objective import Objective
from derive.optima.problem import fixed, outside_integrals
from derive.optima.result import Optimum
from derive.setting.roles import unknowns


def best_constant(objective: Objective, digits: int) -> Optimum:
    try:
        return _in_closed_form(objective, digits)
    except (Unsupported, LimitExceeded):
        if not all(symbol.is_commutative for symbol in objective.expr.free_symbols):
            raise
    from derive.optima.numerical import by_search  # it loads NumPy

    return by_search(objective, digits)


def _prepared(objective: Objective, point: Mapping[Symbol, Expr]) -> tuple[Expr, Scope, Scope]:
    """The formula and the scope at these values, and that scope with what else is known."""
    (x,) = objective.variables
    expr, scope = fixed(outside_integrals(objective.expr, x), objective.scope, point)
    if scope.setting.has_matrices and not all(symbol.is_commutative for symbol in expr.free_symbols):
        from derive.algebra.matrices.constants import in_constants  # slow to load
        from derive.algebra.matrices.reading import form_of

        expr, evident = in_constants(form_of(expr, scope.setting), [x], scope)
        return expr, scope, scope.assuming(*evident)
    if expr.free_symbols == {x} and len(expr.atoms(Function, Integral) - expr.atoms(*KINKS)) > 1:
        raise Unsupported("with several special functions, a search says more than a closed form would")
    parts = (x for x in ordered(expr.atoms(Total, Element)) if x.free_symbols <= expr.free_symbols)
    known = scope.assuming(*chain(*(sign_facts(part, possible_signs(part, scope)) for part in parts)))
    return expr, scope, known.assuming(*_second_moment(objective, expr, known))


def _in_closed_form(objective: Objective, digits: int) -> Optimum:
    (x,) = objective.variables
    expr, scope, known = _prepared(objective, objective.point)
    found = closed_form(expr, x, known)
    oracle = unknowns(found.argument.free_symbols, scope) | _unknowns_given(objective)

    def steps() -> Iterator[Step]:
        name = unused("QRL", expr, *known.conditions, *known.setting.symbols)
        yield Step(Sentence("The objective is"), name, expr, ":=")
        yield from proof(expr, name, x, known, found)

    return Optimum(
        x,
        found.argument,
        found.value,
        found.attained,
        scope,
        digits,
        lambda: objective.derivation(Sentence("The best {}", x), steps(), scope, oracle),
        frozenset(oracle),
        found.unique and not found.tied_when,
        tuple(when for when, _ in found.exceptions),
        tied_when=found.tied_when,
    )


def _second_moment(objective: Objective, expr: Expr, scope: Scope) -> Iterator[Expr]:
    """In the MSE of g + c*h the coefficient of c^2 is the second moment of h, whatever its formula shows."""
    (x,) = objective.variables
    terms = polynomial_in(expr, x) or []
    if not isinstance(objective.asked, MSE) or len(terms) != 3:
        return
    estimator, *target = objective.asked.args
    inner = estimator.atoms(Function, Pow, Node, Relational) - estimator.atoms(Piecewise)
    is_linear = estimator.has(x) and not any(part.has(x) for part in (*inner, *target))
    if is_linear and -1 in sign_of(terms[2], scope):
        yield terms[2] > 0


def _unknowns_given(objective: Objective) -> set[Symbol]:
    """The unknown parameters that were given values, and on which the answer depends."""
    given = set(objective.unknowns)
    if not given or not given <= objective.point.keys():
        return given
    design = {symbol: value for symbol, value in objective.point.items() if symbol not in given}
    try:
        expr, _, known = _prepared(objective, design)
        return given & closed_form(expr, objective.variables[0], known).argument.free_symbols
    except (Unsupported, LimitExceeded):
        return given
