"""Operators on statistics that are not polynomials, reduced to those of the normal model in Z and s."""

from __future__ import annotations

from dataclasses import replace

from sympy import Abs, Basic, Expr, Mul, Piecewise, S, Symbol, Tuple, count_ops, ordered, sign
from sympy.core.relational import Relational

from derive.algebra.expansion import atoms_of
from derive.algebra.fractions import polynomial_in
from derive.algebra.naming import unused
from derive.algebra.roots import split_roots
from derive.algebra.signs import POSITIVE, sign_of
from derive.algebra.tidy import tidy
from derive.core.errors import NeedsAssumption, Unsupported
from derive.core.nodes import Element, Operator, Total
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, Z, n, nu, s, sigma
from derive.models import model_named
from derive.models.regression.coordinates import in_data, shown, substituted, y_i
from derive.models.regression.forms import with_residual_sum
from derive.models.regression.names import RSS, S_XY, Regression, Ybar
from derive.models.regression.pivot import Pivot
from derive.models.regression.polynomial import error_degree
from derive.models.regression.separation import Companion, separated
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
    forms = _in_standard_variables(pivot, statistics, w)
    _require_reduced(regression, forms, w, operator)
    steps = pivot.steps(forms.has(s), forms.has(w))
    if "normal" not in scope.words:
        raise NeedsAssumption("normal", f"{text(left)} depends on the whole law of the errors")
    companion = None
    if forms.has(w):
        companion = Companion(w, pivot.mean(pivot.companion).right, pivot.variance(pivot.companion).right)
        steps += [Step(Sentence("Give it a name."), w, pivot.companion, ":=")] if w != Ybar else []
    reason, outer = separated(operator.func(*forms), pivot, companion)
    inner = [_standard_step(part, pivot) for part in ordered(outer.atoms(Operator))]
    later = [
        Step(Sentence("In these terms,"), statistic, form)
        for statistic, form in zip(operator.args, forms, strict=True)
        if statistic != form and regression.random_names(statistic) and isinstance(form, Expr)
    ]
    scale = s if operator.has(Z) else unused("V", outer, *scope.conditions)
    if forms.has(s):
        steps.append(_scale_step(regression, scale))
    steps += [replace(step, right=step.right.xreplace({s: scale})) for step in later]
    steps += [Step(reason, left, outer.xreplace({s: scale}))] if outer != left else []
    steps += [_renamed(step, {s: scale}) for step in inner]
    names = {Delta: pivot.shift, nu: regression.degrees_of_freedom, s: unused("v", outer)}
    value = combined(outer, {step.left: step.right for step in inner}).xreplace(names)
    return [*steps, Step(Sentence("Return to the model's own names."), left, value)]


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
    reason = "With {} for {}, {} is that chi-square variable, where"
    return Step(Sentence(reason, nu, regression.degrees_of_freedom, nu * scale**2), scale, s / sigma, ":=")


def _in_standard_variables(pivot: Pivot, statistics: Tuple, w: Symbol) -> Tuple:
    """In Z, s over sigma, and the companion `w`, wherever these determine the statistics."""
    regression, scope = pivot.regression, pivot.scope.assuming(s > 0)
    if not regression.random_names(statistics) - {Z, s} and statistics.has(Z):
        return statistics
    coordinates = in_data(regression).without({s})
    statistics = statistics.replace(
        lambda test: isinstance(test, Relational) and all(map(regression.random_names, test.args)),
        lambda test: test.func(test.lhs - test.rhs, 0),
    )
    values = {RSS: regression.degrees_of_freedom * sigma**2 * s**2} | (
        {} if statistics.has(Z) else {s: sigma * s}
    )
    values |= _solved(pivot, w)
    forms = substituted(with_residual_sum(regression, coordinates.rewrite(statistics)), values)
    return shown(
        split_roots(forms, scope).replace(lambda f: isinstance(f, Abs | sign), lambda f: _unscaled(f, scope))
    )


def _solved(pivot: Pivot, w: Symbol) -> dict[Expr, Expr]:
    """The data's linear statistics in terms of Z and the companion."""
    rewrite, named = in_data(pivot.regression).rewrite, Symbol("companion")
    equations = [rewrite(pivot.statistic) - pivot.toward - pivot.standard_error * Z]
    equations += [] if pivot.companion is None else [rewrite(pivot.companion) - named]
    values: dict[Expr, Expr] = {}
    for equation in equations:
        equation = tidy(equation.xreplace(values))
        unknowns = [*(a for a in ordered(equation.atoms(Element, Total)) if _is_data(a)), Ybar, S_XY]
        slopes = ((x, polynomial_in(equation, x) or []) for x in unknowns if equation.has(x))
        for unknown, terms in slopes:
            if len(terms) == 2 and 0 not in sign_of(terms[1], pivot.scope):
                value = {unknown: -terms[0] / terms[1]}
                values = {name: known.xreplace(value) for name, known in values.items()} | value
                break
        else:
            raise Unsupported(f"{text(pivot.statistic)} cannot be standardised: its weights may all be 0")
    return {name: _affine(value, Z, named).xreplace({named: w}) for name, value in values.items()}


def _affine(value: Expr, *variables: Symbol) -> Expr:
    return tidy(value.xreplace(dict.fromkeys(variables, S.Zero))) + sum(
        tidy(value.diff(x)) * x for x in variables
    )


def _is_data(atom: Expr) -> bool:
    return any(element.name == y_i.name for element in atom.atoms(Element))


def _unscaled(function: Expr, scope: Scope) -> Expr:
    """Positive factors leave an absolute value or a sign."""
    factors = Mul.make_args(function.args[0])
    scale = Mul(*(factor for factor in factors if sign_of(factor, scope) == POSITIVE))
    return function.func(function.args[0] / scale) * (scale if isinstance(function, Abs) else 1)


def _require_reduced(regression: Regression, forms: Tuple, w: Symbol, operator: Operator) -> None:
    for form in forms:
        for part in atoms_of(form) if isinstance(form, Expr) else [form]:
            if part != w and (part.has(w) or regression.random_names(part) - {Z, s}):
                culprits = (
                    p for arg in operator.args for p in (atoms_of(arg) if isinstance(arg, Expr) else [arg])
                )
                hard = [p for p in culprits if not isinstance(p, Expr) or error_degree(regression, p) is None]
                raise Unsupported(
                    f"{text(max(hard, key=count_ops) if hard else operator)} is neither a polynomial in the "
                    "errors nor a function of s and one linear statistic, so its moments are out of reach"
                )


def _standard_step(operator: Operator, pivot: Pivot) -> Step:
    normal = model_named("normal")
    scope = Scope(conditions=_standard_conditions(pivot)).assuming(*normal.side_conditions([operator]))
    steps = normal.work_out(operator, scope)
    return Step(
        Sentence("This is a problem in the standard form."), operator, answer(steps), substeps=tuple(steps)
    )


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


def _renamed(step: Step, names: dict[Symbol, Symbol]) -> Step:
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
