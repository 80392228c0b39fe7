"""The one point at which a function of a few real variables is least, with the proof that it is.

The variables in which the objective is quadratic are solved for together. At most one more may remain, in
which what is left is convex and piecewise quadratic, or has a slope whose sign can be followed exactly.
"""

from collections.abc import Sequence
from dataclasses import replace

from sympy import And, Derivative, Expr, Matrix, Piecewise, S, Symbol, Tuple, exp, log

from derive.algebra.calculus.products import split_logs
from derive.algebra.minima.convex import convex_minimiser
from derive.algebra.minima.line import closed_form
from derive.algebra.minima.proof import proof
from derive.algebra.polynomials.expansion import collected, short
from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.scalars.logarithms import where_logarithms_exist
from derive.algebra.signs.cases import KINKS, equalities
from derive.algebra.signs.rules import NEGATIVE, POSITIVE, sign_of
from derive.algebra.signs.slopes import slope_of
from derive.core.errors import LimitExceeded, Unsupported
from derive.core.nodes import ArgMin
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, equations
from derive.core.vocabulary import unused


def minimise(objective: Expr, variables: Sequence[Symbol], scope: Scope) -> list[Step]:
    """Steps that end at the minimiser, a Tuple for several variables. The scope's conditions bound them.

    >>> from sympy.abc import t, z
    >>> minimise((z - t) ** 2 + 3 * t**2, [t], Scope())[-1].right
    z/4
    """
    if len(set(variables)) < len(variables):
        raise Unsupported("argmin names a variable twice")
    if whole := [x for x in variables if x in scope.setting.counts]:
        raise Unsupported(f"{whole[0]} is a whole number, and a minimum is found over real numbers only")
    if (inside := _where_negative(objective, variables, scope)) is not None:
        *within, found = minimise(inside[0], variables, inside[1])
        reason = Sentence(
            "Elsewhere the objective is 0, so its least value is where {}.",
            objective.atoms(Piecewise).pop().args[0].cond,
        )
        return [Step(reason), *within, replace(found, left=ArgMin(objective, *variables))]
    scope = where_logarithms_exist(objective, variables, scope)
    steps, function = on_log_scale(objective, variables, scope)
    if absent := [variable for variable in variables if not function.has(variable)]:
        raise Unsupported(f"the objective does not depend on {absent[0]}, so it has no single minimiser")
    block = _quadratic_block(function, variables, scope)
    others = [variable for variable in variables if variable not in block]
    if len(others) > 1:
        raise Unsupported(
            f"cannot minimise over both {others[0]} and {others[1]}: neither enters as a quadratic"
        )
    solution: dict[Symbol, Expr] = {}
    name = unused("QRL", objective, *scope.conditions, *scope.setting.symbols)
    steps.append(Step(Sentence("The objective is"), name, function, ":="))
    if block:
        try:
            solution = _solve_normal_equations(function, name, block, scope, steps)
        except Unsupported as refusal:
            if len(variables) > 1:
                raise
            last = _by_its_slope(function, name, block[0], scope, refusal)
            return [*steps, *last[:-1], replace(last[-1], left=ArgMin(objective, *variables))]
    if others:
        if block:
            function = collected(function.xreplace(solution), lambda atom: atom.has(*others))
            name = unused("RLM", objective, name, *scope.conditions, *scope.setting.symbols)
            steps.append(Step(Sentence("With these values, this is left to minimise."), name, function, ":="))
        steps += _on_a_line(function, name, others[0], scope)
        if not block:
            return [*steps[:-1], replace(steps[-1], left=ArgMin(objective, *variables))]
        best = {others[0]: answer(steps)}
        solution = {variable: value.xreplace(best) for variable, value in solution.items()} | best
    point = Tuple(*map(solution.get, variables)) if len(variables) > 1 else solution[variables[0]]
    return [*steps, Step(Sentence("So the minimiser is unique."), ArgMin(objective, *variables), point)]


def _where_negative(objective: Expr, variables: Sequence[Symbol], scope: Scope) -> tuple[Expr, Scope] | None:
    """Minus a density, and the scope within its support, if that is what the objective is."""
    number, density = objective.as_coeff_Mul()
    if not isinstance(density, Piecewise) or len(density.args) != 2 or density.args[1] != (0, True):
        return None
    value, support = density.args[0]
    if any(condition.has(*variables) for condition in scope.conditions):
        return None
    inside = scope.assuming(*(getattr(side, "strict", side) for side in And.make_args(support)))
    return (number * value, inside) if sign_of(number * value, inside) == NEGATIVE else None


def _on_a_line(function: Expr, name: Symbol, x: Symbol, scope: Scope) -> list[Step]:
    """Convexity spares the comparison of low points, and so the cases that it would open."""
    lines = (part.args[0] for part in function.atoms(log) if len(polynomial_in(part.args[0], x) or ()) == 2)
    scope = scope.assuming(*(line > 0 for line in lines if sign_of(line, scope) != POSITIVE))
    if not any(kink.has(x) for kink in function.atoms(*KINKS)) and len(polynomial_in(function, x) or ()) != 3:
        return _by_its_slope(function, name, x, scope)
    try:
        return convex_minimiser(function, name, x, scope)
    except Unsupported as refusal:
        return _by_its_slope(function, name, x, scope, refusal)


def _by_its_slope(
    function: Expr, name: Symbol, x: Symbol, scope: Scope, refusal: Unsupported | None = None
) -> list[Step]:
    """`refusal` is that of a simpler method, which says better what is wanting."""
    try:
        found = closed_form(function, x, scope)
    except (Unsupported, LimitExceeded) as error:
        raise refusal or error from None
    # Where the objective is flat, only a formula that divides by 0 there does not claim too much.
    at_ties = (found.argument.xreplace(equalities(Scope().assuming(when))) for when in found.tied_when)
    if not found.unique or any(not value.has(S.NaN, S.ComplexInfinity) for value in at_ties):
        raise refusal or Unsupported(f"the objective is least at more than one value of {x}")
    # Where the best value is infinite its formula has no value either, so the formula claims nothing there.
    if not found.attained or found.is_unbounded or any(not end.is_infinite for _, end in found.exceptions):
        raise refusal or Unsupported(f"the least value may be only approached, at an end of the range of {x}")
    return list(proof(function, name, x, scope, found))


def on_log_scale(objective: Expr, variables: Sequence[Symbol], scope: Scope) -> tuple[list[Step], Expr]:
    """Minus a likelihood is least where minus its logarithm is."""
    if not any(factor.has(*variables) for factor in objective.atoms(exp)) or objective.is_Add:
        return [], split_logs(objective, scope)
    signs = sign_of(objective, scope)
    if signs not in (POSITIVE, NEGATIVE):
        return [], objective
    function = min(signs) * split_logs(log(min(signs) * objective, evaluate=False), scope)
    reason = Sentence("The logarithm is increasing, so it keeps the minimiser.")
    return [Step(reason, ArgMin(objective, *variables), ArgMin(function, *variables))], function


def _quadratic_block(function: Expr, variables: Sequence[Symbol], scope: Scope) -> list[Symbol]:
    """As many variables as may be that are unbounded, and in which the function is jointly quadratic."""
    block: list[Symbol] = []
    for variable in variables:
        bounded = any(condition.has(variable) for condition in scope.conditions)
        if not bounded and len(terms := polynomial_in(function, variable) or []) in (2, 3):
            curvatures = (*terms[2:], *(slope_of(terms[1], other) for other in block))
            if not any(tidy(curvature).has(*block) for curvature in curvatures if block):
                block.append(variable)
    return block


def _solve_normal_equations(
    function: Expr, name: Symbol, block: list[Symbol], scope: Scope, steps: list[Step]
) -> dict[Symbol, Expr]:
    """Appends the equations, their solution and the second-order condition to `steps`."""
    curvature = Matrix([[tidy(slope_of(slope_of(function, x), y)) for y in block] for x in block])
    minors = [tidy(curvature[:size, :size].det(method="berkowitz")) for size in range(1, len(block) + 1)]
    for minor in minors:
        if sign_of(minor, scope) != POSITIVE:
            need = f"{as_text(minor)} > 0"
            raise Unsupported(f"the objective has a single minimiser only if {need}, which is not known")
    slopes = [collected(slope_of(function, variable), lambda atom: atom in block) for variable in block]
    at_origin = Matrix(slopes).xreplace(dict.fromkeys(block, S.Zero))
    point = (-curvature.adjugate() * at_origin / minors[-1]).applyfunc(short)
    for variable, slope in zip(block, slopes, strict=True):
        reason = Sentence("The normal equation for {} sets this derivative to 0.", variable)
        steps.append(Step(reason, Derivative(name, variable, evaluate=False), slope))
    solution = dict(zip(block, point, strict=True))
    first = block[0]  # its equation gives it in terms of the others, as with an intercept
    solution[first] = shortest([solution[first], short(first - slopes[0] / minors[0]).xreplace(solution)])
    steps.append(Step(Sentence("The only solution is {}.", equations(solution))))
    steps.append(_second_order_condition(minors, curvature))
    return solution


def _second_order_condition(minors: list[Expr], curvature: Matrix) -> Step:
    if len(minors) == 1:
        return Step(
            Sentence("The second derivative is positive, so this is a minimum."), minors[0], S.Zero, ">"
        )
    reason = Sentence(
        "This is a minimum, since the leading minors of the matrix of second derivatives are positive."
    )
    matrix = Step(Sentence("The matrix of second derivatives is"), curvature.as_immutable())
    earlier = (Step(Sentence("A leading minor is positive."), minor, S.Zero, ">") for minor in minors[:-1])
    return Step(reason, minors[-1], S.Zero, ">", (matrix, *earlier))
