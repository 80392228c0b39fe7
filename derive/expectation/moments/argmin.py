"""Estimators from their objectives: the sums are reduced to a few statistics, and the rest is calculus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sympy import Basic, Expr, Symbol, Tuple, count_ops

from derive.algebra.calculus.products import split_logs
from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.expansion import collected
from derive.algebra.scalars.logarithms import where_logarithms_exist
from derive.algebra.sums.nesting import symbols_of
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin, Element, Node
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step
from derive.expectation.moments.arranging import textbook_form
from derive.expectation.moments.atoms import shown
from derive.expectation.moments.facts import in_letters, restored
from derive.expectation.moments.forms import is_rational
from derive.expectation.moments.problems import in_data
from derive.render.text import text


def argmin_steps(operator: ArgMin, scope: Scope) -> list[Step]:
    objective, *variables = operator.args
    ends = Tuple(*(scope.setting.upper(x) for name in scope.setting.names for x in name.indices))
    if fixed := set(variables) & ends.free_symbols:
        raise Unsupported(f"{text(fixed.pop())} is fixed by the data, so it cannot be a variable of argmin")
    setting, unfolded = _freed(scope.setting, variables)
    conditions = (x for x in map(unfolded, scope.conditions) if _is_no_bound_by_data(x, variables))
    scope = replace(scope, setting=setting, conditions=()).assuming(*conditions)
    scope = where_logarithms_exist(objective, variables, scope)
    own = split_logs(unfolded(objective), scope)
    coordinates = in_data(own, scope)
    form = coordinates.rewrite(own)
    for part in form.atoms(Node):
        if symbols_of(part) & set(variables):
            name = text(shown(part, setting))
            raise Unsupported(f"cannot minimise {name}: its terms are not polynomials in the variables")
    # Signs are plain in terms of RSS, but the constant term needs none and is shorter without it.
    by_powers = partial(collected, is_variable=lambda atom: atom.has(*variables))
    constant, varying = by_powers(form).as_independent(*variables, as_Add=True)
    traded = coordinates.traded(varying)
    function = constant + (varying if traded == varying else by_powers(traded))
    letters, known = in_letters(function, scope, rewrite=lambda x: coordinates.traded(coordinates.rewrite(x)))

    def in_names(part: Basic) -> Basic:
        return shown(restored(part), setting)

    try:
        *steps, last = minimise(letters, variables, known)
    except Unsupported:
        if letters != function:  # so that the refusal is in the author's names
            minimise(
                in_names(letters),
                variables,
                replace(known, conditions=tuple(map(in_names, known.conditions))),
            )
        raise

    def short(value: Expr) -> Expr:
        value = restored(value)
        return min(value, textbook_form(value, coordinates), key=count_ops) if is_rational(value) else value

    point = Tuple(*map(short, last.right)) if isinstance(last.right, Tuple) else short(last.right)
    steps = [
        _mapped(step, in_names)
        for step in (*([] if scope.answer_only else steps), replace(last, right=point))
    ]
    if in_names(letters) != objective:
        steps.insert(0, Step(Sentence("Multiply out, and sum term by term."), objective, in_names(letters)))
    return [*steps[:-1], replace(steps[-1], left=operator)]


def _is_no_bound_by_data(condition: Basic, variables: Sequence[Symbol]) -> bool:
    """That RSS is positive is no bound on the b_1 behind it."""
    return not (condition.has(Node) and condition.has(*variables))


def _freed(setting: Setting, variables: Sequence[Symbol]) -> tuple[Setting, Callable[[Basic], Basic]]:
    """The setting without the definitions that the variables enter, and what writes those out.

    A variable varies in the definitions, but not in the draws, which are the data.
    """
    moving = set(variables)
    for head, body in setting.definitions:
        if {x.name for x in body.atoms(Symbol, Element)} & {x.name for x in moving}:
            moving.add(head)
    names = set(map(setting.about, moving - set(variables)))

    def unfolded(formula: Basic) -> Basic:
        present = (x for x in formula.atoms(Symbol, Element) if setting.about(x) in names)
        return formula.xreplace({x: unfolded(setting.meaning(x)) for x in present})

    kept = tuple(definition for definition in setting.definitions if definition.head not in moving)
    return replace(setting, definitions=kept) if kept != setting.definitions else setting, unfolded


def _mapped(step: Step, change: Callable[[Basic], Basic]) -> Step:
    def changed(part: Basic | str | None) -> Basic | str | None:
        return change(part) if isinstance(part, Basic) else part

    return replace(
        step,
        reason=Sentence(step.reason.template, *map(changed, step.reason.parts)),
        left=changed(step.left),
        right=changed(step.right),
        when=changed(step.when),
        substeps=tuple(_mapped(substep, change) for substep in step.substeps),
    )
