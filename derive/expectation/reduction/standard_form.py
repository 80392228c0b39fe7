"""Operators on statistics that are not polynomials, reduced to those of the normal model in Z and s."""

from __future__ import annotations

from dataclasses import replace

from sympy import Basic, Dummy, Expr, Piecewise, Symbol, Tuple, ordered

from derive.algebra.polynomials.tidy import shortest, tidy
from derive.core.errors import NeedsAssumption
from derive.core.nodes import Element, Operator, Total
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, folded
from derive.core.vocabulary import Delta, Z, n, nu, s, sigma, unused
from derive.expectation.reduction.pivot import Pivot
from derive.expectation.reduction.separation import Companion, separated
from derive.expectation.reduction.standardising import standardised
from derive.expectation.samples.coordinates import substituted
from derive.expectation.samples.names import Regression, Ybar
from derive.models import model_named
from derive.render.text import text


def standard_form_steps(
    regression: Regression, operator: Operator, scope: Scope, left: Operator
) -> list[Step]:
    """Steps to the value of `operator`, in which Z is a statistic like any other. It is shown as `left`."""
    statistics = Tuple(*operator.args)
    if not operator.has(Z):
        statistics = regression.in_own_names(statistics, scope.toward)
    pivot = Pivot.of(regression, statistics, scope)
    w = Ybar if pivot.companion == Ybar else unused("W", operator, *scope.conditions)
    forms = standardised(pivot, statistics, w)
    steps = [*pivot.steps(), *([pivot.step_for_companion()] if forms.has(w) else [])]
    if forms.has(s):
        steps += pivot.steps_for_s(pivot.statistic, *([pivot.companion] if forms.has(w) else []))
    if "normal" not in scope.words:
        raise NeedsAssumption("normal", f"{text(left)} depends on the whole law of the errors")
    companion = None
    if forms.has(w):
        companion = Companion(w, pivot.mean(pivot.companion).right, pivot.variance(pivot.companion).right)
        steps += [Step(Sentence("Give it a name."), w, pivot.companion, ":=")] if w != Ybar else []
    # Without Z beside it, s means the estimated standard deviation, so its ratio to sigma needs a name.
    scale = s if operator.has(Z) else unused("V", operator, *scope.conditions)
    steps += [_scale_step(regression, scale)] if forms.has(s) else []
    steps += [
        Step(Sentence("In these terms,"), statistic, form.xreplace({s: scale}))
        for statistic, form in zip(operator.args, forms, strict=True)
        if statistic != form and regression.random_names(statistic) and isinstance(form, Expr)
    ]
    reason, outer = separated(operator.func(*forms), pivot, companion)
    return steps + _solved_in_standard_form(reason, left, outer, pivot, scale)


def _solved_in_standard_form(
    reason: Sentence, left: Operator, outer: Expr, pivot: Pivot, scale: Symbol
) -> list[Step]:
    """`left` equals `outer`, which holds operators in Z and s only."""
    parts = list(ordered(outer.atoms(Operator)))
    inner = [_standard_step(part, pivot) for part in parts]
    value = combined(outer, {part: step.right for part, step in zip(parts, inner, strict=True)})
    names = {Delta: pivot.shift, nu: pivot.regression.degrees_of_freedom, s: unused("v", value)}
    value = value.xreplace(names)
    if not left.has(Z):  # a rule keeps the shape that it has in the standard form
        value = shortest([value, tidy(value)])
    return [
        *([] if outer == left else [Step(reason, left, outer.xreplace({s: scale}))]),
        *(_renamed(step, {s: scale}) for step in inner),
        Step(Sentence("Return to the model's own names."), left, value),
    ]


def combined(outer: Expr, values: dict[Basic, Expr]) -> Expr:
    """`outer` with the values of its parts put in, and any cases of theirs at the top."""
    for part, value in values.items():
        if isinstance(value, Piecewise):
            rows = ((combined(outer, values | {part: formula}), when) for formula, when in value.args)
            return Piecewise(*rows, evaluate=False)
    return outer.xreplace(values)


def _scale_step(regression: Regression, scale: Symbol) -> Step:
    if scale == s:
        reason = "Beside {}, {} is in units of {}, so {} is that chi-square variable, with"
        return Step(Sentence(reason, Z, s, sigma, nu * s**2), nu, regression.degrees_of_freedom, ":=")
    reason = "With {} for {}, that chi-square variable is {}, where"
    return Step(Sentence(reason, nu, regression.degrees_of_freedom, nu * scale**2), scale, s / sigma, ":=")


def _standard_step(operator: Operator, pivot: Pivot) -> Step:
    """To the normal model, a point of the design or a sum over it is one more parameter."""
    conditions = Tuple(*_standard_conditions(pivot))
    parameters = {part: Dummy() for part in ordered(Tuple(operator, conditions).atoms(Element, Total))}
    normal, operator = model_named("normal"), operator.xreplace(parameters)
    scope = Scope(form=pivot.scope.form).assuming(*conditions.xreplace(parameters))
    steps = normal.work_out(operator, scope.assuming(*normal.side_conditions([operator])))
    step = folded(Sentence("This is a problem in the standard form."), steps)
    return _renamed(step, {parameter: part for part, parameter in parameters.items()})


def _standard_conditions(pivot: Pivot) -> tuple[Basic, ...]:
    """What is assumed of the parameters, and so of nu and Delta."""
    regression = pivot.regression
    conditions = [regression.in_own_names(c, pivot.scope.toward) for c in pivot.scope.conditions]
    conditions = [condition for condition in conditions if not regression.random_names(condition)]
    on_nu = [c.xreplace({n: nu + len(regression.estimators)}) for c in conditions if c.free_symbols == {n}]
    on_delta = []
    if pivot.statistic == regression.statistic and not pivot.toward.has(regression.coefficient):
        value = {regression.coefficient: pivot.toward + pivot.standard_error * Delta}
        on_delta = [substituted(c, value) for c in conditions if c.has(regression.coefficient)]
    return (*conditions, *on_nu, *on_delta)


def _renamed(step: Step, names: dict[Symbol, Expr]) -> Step:
    if all(old == new for old, new in names.items()):
        return step

    def rename(part: Basic | str | None) -> Basic | str | None:
        return part.xreplace(names) if isinstance(part, Basic) else part

    return replace(
        step,
        reason=Sentence(step.reason.template, *map(rename, step.reason.parts)),
        left=rename(step.left),
        right=rename(step.right),
        when=rename(step.when),
        substeps=tuple(_renamed(substep, names) for substep in step.substeps),
    )
