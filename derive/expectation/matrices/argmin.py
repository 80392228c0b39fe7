"""Minimising over vectors, in which the objective is quadratic, and then over any scalars."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from sympy import Add, Basic, Expr, S, Symbol, Tuple, ordered

from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.functions import spectrum, split_constant, with_spectrum
from derive.algebra.matrices.terms import GRAM
from derive.algebra.minima.minimise import minimise, on_log_scale
from derive.algebra.scalars.logarithms import where_logarithms_exist
from derive.algebra.signs.rules import POSITIVE
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin, Norm, Transposed
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import p
from derive.expectation.matrices.assumptions import imposed
from derive.expectation.matrices.names import RSS, Unknown, X
from derive.expectation.matrices.reading import ARRAY_SCALARS, form_of, outside, read
from derive.expectation.matrices.shapes import plain, shaped
from derive.expectation.matrices.shortest import briefest, in_responses
from derive.expectation.matrices.signs import bounded, on_spectrum, signs
from derive.expectation.matrices.simplifying import result_of
from derive.grammar.arithmetic import multiply
from derive.render.text import text


def argmin(operator: ArgMin, scope: Scope) -> list[Step]:
    objective, *variables = shaped(operator).expr.args
    if len(set(variables)) < len(variables):
        raise Unsupported("argmin names a variable twice")
    scalars = [variable for variable in variables if not isinstance(variable, Unknown)]
    if isinstance(objective, Norm):
        return _through_square(operator, scope)
    scope = where_logarithms_exist(objective, scalars, scope)
    steps, objective = on_log_scale(objective, [plain(variable) for variable in variables], scope)
    steps = [replace(step, left=operator, right=plain(step.right)) for step in steps]
    solution: dict[Basic, Expr] = {}
    for vector in (variable for variable in variables if isinstance(variable, Unknown)):
        best = shaped(_solve_for(vector, objective, scope, steps)).expr
        solution = {name: value.xreplace({vector: best}) for name, value in solution.items()} | {vector: best}
        objective = objective.xreplace({vector: best})
    if scalars:
        best = _solve_for_scalars(scalars, objective, scope, steps)
        solution = {name: value.xreplace(best) for name, value in solution.items()} | best
    values = [
        _in_data(form_of(plain(solution[x])), scope) if isinstance(x, Unknown) else solution[x]
        for x in variables
    ]
    point = Tuple(*values) if len(values) > 1 else values[0]
    if len(variables) == len(scalars) and steps[-1].right == point and isinstance(steps[-1].left, ArgMin):
        return [*steps[:-1], replace(steps[-1], left=operator)]
    return [*steps, Step(Sentence("So the minimiser is unique."), operator, point)]


def _through_square(operator: ArgMin, scope: Scope) -> list[Step]:
    squared = ArgMin(operator.args[0] ** 2, *operator.args[1:])
    *steps, last = argmin(squared, scope)
    opening = Step(Sentence("A length is least where its square is."), operator, squared)
    return [opening, *steps, replace(last, left=operator)]


def _in_data(form: Form, scope: Scope) -> Expr:
    return briefest(in_responses(imposed(form, scope)))


def _solve_for(vector: Unknown, objective: Expr, scope: Scope, steps: list[Step]) -> Expr:
    """Appends the normal equations, the second-order condition and the solution to `steps`."""
    t, size = vector.args
    form = read(objective)
    _require_quadratic(form, t)
    slope = form.gradient(t.name, size).scaled(S.Half)
    curvature, right = slope.gradient(t.name, size), slope.of_degree(t.name, 0).scaled(S.NegativeOne)
    eigenvalues, matrix = spectrum(curvature), _in_data(curvature, scope)
    if eigenvalues is None or any(on_spectrum(value, scope) != POSITIVE for value in eigenvalues):
        raise Unsupported(f"a single minimiser needs {text(matrix)} positive definite, which is not known")
    best = _in_data(with_spectrum(size, [1 / value for value in eigenvalues]) * right, scope)
    least = result_of(read(objective.xreplace({vector: shaped(best).expr})), scope)
    common = 1 / split_constant(eigenvalues[0], GRAM)[0] if size == p else S.One
    normal, known = (_in_data(part.scaled(common), scope) for part in (curvature, right))
    equations = Sentence(
        "The gradient is 0 where the normal equations {} = {} hold. They are solved by {} = {}.",
        *(multiply(normal, t), known, t, best),
    )
    second_order = Sentence(
        "The second-order condition holds: half the Hessian, {}, is positive definite, as {} has full"
        " column rank. So the last term here is positive at every other {}.",
        *(matrix, X, t),
    )
    excess = Scalar(multiply(Transposed(t - best), matrix, t - best))
    steps += [
        Step(Sentence("The objective is a quadratic in {}.", t), plain(objective), _in_data(form, scope)),
        Step(equations, multiply(normal, best), known),
        Step(second_order, plain(objective), Add(least, excess, evaluate=False) if least != 0 else excess),
    ]
    return best


def _require_quadratic(form: Form, t: Symbol) -> None:
    for coefficient in form.terms.values():
        if coefficient.has(t):
            raise outside(coefficient.as_independent(t, as_Add=False)[1], f"it is not quadratic in {text(t)}")
    if form.degree(t.name) != 2:
        raise Unsupported(f"the objective must be quadratic in the vector {text(t)}")


def _solve_for_scalars(
    scalars: list[Symbol], objective: Expr, scope: Scope, steps: list[Step]
) -> dict[Basic, Expr]:
    """Each number made of arrays is a constant here, with its sign if that is evident."""
    function = result_of(read(objective), scope)
    numbers = [x for x in ordered([*function.atoms(*ARRAY_SCALARS), RSS]) if function.has(x)]
    for number in numbers:
        if number.has(*scalars):
            raise outside(number, "a scalar to minimise over cannot stand inside an inverse")
    if function != plain(objective):
        steps.append(Step(Sentence("What is left to minimise is this."), plain(objective), function))
    evident = (c for number in numbers for c in bounded(number, signs(shaped(number).expr, scope)))
    try:
        steps += minimise(function, scalars, scope.assuming(*evident))
    except Unsupported as refusal:  # the algebra cannot print, so it names these as SymPy does
        message = reduce(lambda said, x: said.replace(str(x), text(x)), reversed(numbers), str(refusal))
        raise Unsupported(message) from refusal
    point = answer(steps)
    return dict(zip(scalars, point if len(scalars) > 1 else [point], strict=True))
