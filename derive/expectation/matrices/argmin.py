"""Minimising over vectors, in which the objective is quadratic, and then over any numbers."""

from __future__ import annotations

from dataclasses import replace

from sympy import Add, Basic, Expr, Symbol, Tuple

from derive.algebra.matrices.constants import in_constants
from derive.algebra.matrices.derivatives import holds_inside, quadratic_parts
from derive.algebra.matrices.explicit import plain
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.forms import Form, cancelled
from derive.algebra.matrices.inverses import inverse
from derive.algebra.matrices.letters import Named
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import Reader
from derive.algebra.matrices.shapes import shaped
from derive.algebra.matrices.signs import order_of
from derive.algebra.matrices.simplifying import result_of
from derive.algebra.minima.minimise import minimise, on_log_scale
from derive.algebra.scalars.logarithms import where_logarithms_exist
from derive.core.arrays import Determinant, Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin, Norm, Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.expectation.matrices.sources import require_data_apart
from derive.grammar.arithmetic import multiply


def argmin(operator: ArgMin, scope: Scope) -> list[Step]:
    objective, *variables = shaped(operator, scope.setting).expr.args
    if len(set(variables)) < len(variables):
        raise Unsupported("argmin names a variable twice")
    if isinstance(objective, Norm):
        return _through_square(operator, scope)
    for variable in operator.args[1:]:
        require_data_apart(operator.args[0], variable, scope.setting)
    scalars = [variable for variable in variables if variable.is_commutative]
    scope = where_logarithms_exist(objective, scalars, scope)
    steps, objective = on_log_scale(objective, [plain(variable) for variable in variables], scope)
    steps = [replace(step, left=operator, right=plain(step.right)) for step in steps]
    reader = Reader(scope.setting, frozenset(variables))
    form = released(reader.read(objective))
    solution: dict[Basic, Form] = {}
    for variable in (x for x in variables if x not in scalars):
        letter = reader.variable(variable)
        best, form = _solve_for(letter, form, scope, steps)
        solution = {name: value.substituted({(letter,): best}) for name, value in solution.items()} | {
            variable: best
        }
    numbers = _solve_for_scalars(scalars, form, scope, steps) if scalars else {}
    values = [numbers[x] if x in scalars else _in_data(solution[x], numbers, scope) for x in variables]
    point = Tuple(*values) if len(values) > 1 else values[0]
    if not solution and steps[-1].right == point and isinstance(steps[-1].left, ArgMin):
        return [*steps[:-1], replace(steps[-1], left=operator)]
    return [*steps, Step(Sentence("So the minimiser is unique."), operator, point)]


def _through_square(operator: ArgMin, scope: Scope) -> list[Step]:
    squared = ArgMin(operator.args[0] ** 2, *operator.args[1:])
    *steps, last = argmin(squared, scope)
    opening = Step(Sentence("A length is least where its square is."), operator, squared)
    return [opening, *steps, replace(last, left=operator)]


def _in_data(form: Form, numbers: dict[Basic, Expr], scope: Scope) -> Expr:
    """With no name for a statistic, since the point is to show how it is computed."""
    value = result_of(form, scope, fixed_only=True)[0]
    return value.xreplace(numbers)


def _solve_for(letter: Named, objective: Form, scope: Scope, steps: list[Step]) -> tuple[Form, Form]:
    """The least point and the least value. Appends the normal equations and the second-order condition."""
    t, facts = letter.formula, facts_of(scope)
    if letter.columns != 1 or holds_inside(objective, letter) or objective.degree([letter]) != 2:
        raise Unsupported(f"the objective is not quadratic in {as_text(t)}, as it must be in a vector")
    if any(t in x.free_symbols for x in scope.conditions if x.is_Relational and not x.has(Determinant)):
        raise Unsupported(f"a minimum over {as_text(t)} cannot heed the assumptions on it: use another name")
    curvature, slope, rest = quadratic_parts(objective, letter)
    curvature, right = reduced(curvature, facts), reduced(-slope, facts)
    matrix = _in_data(curvature, {}, scope)
    if not order_of(curvature, facts).proof(curvature, True):
        raise Unsupported(f"a single minimiser needs {as_text(matrix)} positive definite, which is not known")
    common = 1 / curvature.terms[max(curvature.terms, key=lambda term: sum(map(len, term)))]
    normal, known = (part.scaled(common).with_coefficients(cancelled) for part in (curvature, right))
    if not facts.may_divide(1 / common):
        normal, known = curvature, right
    best = inverse(normal) * known
    least = rest - right.T * best
    if scope.answer_only:
        return best, least
    normal_shown, known_shown, best_shown = (_in_data(part, {}, scope) for part in (normal, known, best))
    equations = Sentence(
        "The gradient is 0 where the normal equations {} = {} hold. They are solved by {} = {}.",
        *(multiply(normal_shown, t), known_shown, t, best_shown),
    )
    second_order = Sentence(
        "The second-order condition holds: half the Hessian, {}, is positive definite."
        " So the last term here is positive at every other {}.",
        *(matrix, t),
    )
    excess = Scalar(multiply(Transposed(t - best_shown), matrix, t - best_shown))
    expanded, lowest = _in_data(objective, {}, scope), result_of(least, scope)[0]
    steps += [
        Step(Sentence("As a quadratic in {}, the objective is", t), expanded),
        Step(equations, multiply(normal_shown, best_shown), known_shown),
        Step(second_order, expanded, Add(lowest, excess, evaluate=False) if lowest != 0 else excess),
    ]
    return best, least


def _solve_for_scalars(
    scalars: list[Symbol], objective: Form, scope: Scope, steps: list[Step]
) -> dict[Basic, Expr]:
    """Each number made of arrays is a constant here, with its sign if that is evident."""
    function, evident = in_constants(objective, scalars, scope)
    steps.append(Step(Sentence("What is left to minimise is"), function))
    steps += minimise(function, scalars, scope.assuming(*evident))
    point = answer(steps)
    return dict(zip(scalars, point if len(scalars) > 1 else [point], strict=True))
