"""What the layers above ask of the engines: a formula's operators worked out, its normal form, its signs."""

from contextlib import suppress
from dataclasses import replace

from sympy import Basic, Expr, Mul, S, Tuple

from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.rules import Sign, sign_of
from derive.core.arrays import Blocks
from derive.core.errors import NeedsAssumption, Unsupported
from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer, collecting, earlier
from derive.expectation.engines import engines_for, first_answer, possible_signs
from derive.expectation.operators import operator_steps
from derive.expectation.risks import as_mean_loss
from derive.grammar.arithmetic import multiply
from derive.render.text import text
from derive.setting.targets import in_own_names, require_one_reading_of_s


def worked_out(formula: Basic, scope: Scope) -> Basic:
    steps = work_out(formula, replace(scope, answer_only=True))
    return answer(steps) if steps else formula


def work_out(formula: Basic, scope: Scope) -> list[Step]:
    """Steps that end at the formula without operators. There are none if it has none."""
    steps: list[Step] = []
    values: dict[Basic, Basic] = {}

    def visit(part: Basic) -> Basic:
        if not part.has(Operator):
            return part
        if part not in values and (loss := as_mean_loss(part, scope)) is not None:
            steps.append(
                Step(Sentence("The mean of the risk over the prior is that of the loss:"), part, loss)
            )
            values[part] = visit(loss)
        if part not in values:
            args = [visit(arg) for arg in part.args]
            value = multiply(*args) if isinstance(part, Mul) and not part.is_commutative else part.func(*args)
            if isinstance(value, Operator):
                steps.extend(operator_steps(value, scope))
                value = answer(steps)
            values[part] = value
        return values[part]

    require_one_reading_of_s(formula, scope)
    result = visit(formula)
    if result.has(S.NaN, S.ComplexInfinity) and steps:
        raise Unsupported(f"{text(formula)} has no value: it divides by zero")
    if steps and steps[-1].left != formula:
        found = [
            step
            for step in steps
            if step.left in formula.atoms(Operator) and step.right == values.get(step.left)
        ]
        steps.append(Step(Sentence("Substituting {} gives", earlier(*found or steps[-1:])), formula, result))
    # A moment that the declarations leave open is its own value, which needs no step.
    return [step for step in steps[:-1] if step.left is None or step.left != step.right] + steps[-1:]


def simplify(formula: Basic, scope: Scope) -> list[Step]:
    """Steps that end at the normal form of a formula without operators: 0 if it is shown to vanish."""
    if (own := in_own_names(formula, scope)) != formula:
        *steps, last = simplify(own, scope)
        return [*steps, replace(last, left=formula)]
    has_entries = formula.has(Blocks) and not isinstance(formula, Tuple)
    if has_entries and (value := _by_entries(formula, scope)) is not None:
        return [Step(Sentence("Work out each entry."), formula, value)]
    if any(engines_for(formula, scope)):
        return first_answer(formula, scope, lambda engine: engine.simplify(formula, scope))
    if isinstance(formula, Tuple):
        value = Tuple(*(answer(simplify(entry, scope)) for entry in formula))
    elif formula.is_commutative:
        value = normal_form(formula, scope)
    else:
        raise Unsupported(f"there is no rule for {text(formula)} under these declarations")
    return [Step(collecting(formula), formula, value)]


def _by_entries(formula: Basic, scope: Scope) -> Basic | None:
    """Where every entry is a number, any engine may be the one for it."""
    from derive.algebra.matrices.tables import written_out  # slow to load

    table = written_out(formula, scope.setting)
    if table is None or not table.is_Matrix:
        return table if table is None else answer(simplify(table, scope))
    rows = [[answer(simplify(entry, scope)) for entry in row] for row in table.tolist()]
    return Blocks(*(Tuple(*row) for row in rows)) if any(x != 0 for row in rows for x in row) else S.Zero


def signs(formula: Expr, scope: Scope) -> Sign:
    """The signs that a formula without operators can take."""
    return possible_signs(in_own_names(formula, scope), scope)


def signs_of(formula: Expr, scope: Scope) -> Sign:
    """The signs that a formula without operators can take, as it stands or in its normal form."""
    possible = signs(formula, scope)
    if len(possible) > 1:
        with suppress(NeedsAssumption, Unsupported):
            possible &= sign_of(answer(simplify(formula, scope)), scope)
    return possible
