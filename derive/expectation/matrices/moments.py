"""Means and covariances of polynomials in random vectors, as steps."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Expr, Tuple

from derive.algebra.matrices.derivatives import holds_inside
from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.numbers import released
from derive.algebra.matrices.reading import form_of, outside
from derive.algebra.matrices.simplifying import reduction
from derive.core.arrays import Scalar
from derive.core.errors import NeedsAssumption, Unsupported
from derive.core.nodes import Covariance, Expectation, Given, Operator, Variance
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Step, answer
from derive.expectation.matrices import matching
from derive.expectation.matrices.conditioning import given_normal
from derive.expectation.matrices.sources import Source, are_independent, centred, sources_in
from derive.expectation.matrices.spread import mean_with_spread
from derive.expectation.matrices.wording import in_errors, rule_for

_Moment = Expectation | Variance | Covariance


def moment(operator: _Moment, scope: Scope) -> list[Step]:
    setting = scope.setting
    statistics = [x for x in operator.args if isinstance(x, Expr)]
    if len(statistics) == 1 and not isinstance(operator, Expectation):
        statistics *= 2
    forms = [released(form_of(x, setting)) for x in statistics]
    condition = operator.args[-1] if not isinstance(operator.args[-1], Expr) else Given()
    fixed = _fixed_by(condition, forms, setting)
    if fixed is None:
        return given_normal(operator, forms, condition, scope)
    sources = [source for source in sources_in(setting, *forms) if source not in fixed]
    if any(source.ancestors - fixed for source in sources):
        reason = "Average over each draw in turn, given those before it."
        return [reduction(operator, _by_means(forms, fixed, scope, []), scope, reason)]
    if any(holds_inside(form, source.data) for form in forms for source in sources):
        laws: list[Step] = []
        value = _by_means(forms, fixed, scope, laws)
        return [
            *dict.fromkeys(laws),
            reduction(operator, value, scope, "Each power of it is replaced by its mean under that law."),
        ]
    forms = [centred(form, sources) for form in forms]
    _require_linear_in_matrices(forms, sources)
    value = matching.moment(forms, sources)
    if scope.answer_only:
        return [reduction(operator, value, scope, "")]
    steps = in_errors(statistics, sources, setting)
    rule, before = rule_for(forms, sources, setting)
    if before is None:  # what has cancelled so far is not seen, and so needs no reason
        before, value = presented(setting, value, fixed_only=True), Form(value.shape, value.terms)
    first, last = (
        Step(rule, operator, before),
        reduction(operator, value, scope, "Collect like terms.", before),
    )
    return [*steps, first] if first.right == last.right else [*steps, first, last]


@lru_cache(maxsize=256)
def with_moments_worked_out(scope: Scope) -> Scope:
    """A condition such as E(x*x') = I is then one on the mean and the covariance of x."""
    bare = replace(
        scope, conditions=tuple(x for x in scope.conditions if not x.has(Operator)), answer_only=True
    )
    conditions = []
    for condition in scope.conditions:
        with suppress(Unsupported, NeedsAssumption):
            if condition.has(Operator):
                sides = (
                    x.replace(lambda x: isinstance(x, _Moment), lambda x: answer(moment(x, bare)))
                    for x in condition.args
                )
                condition = (
                    condition.func(*(x if x.is_commutative else Scalar(x) for x in sides), evaluate=False)
                    if condition.is_Relational
                    else condition
                )
        conditions.append(condition)
    return replace(scope, conditions=tuple(conditions))


def _fixed_by(condition: Basic, forms: list[Form], setting: Setting) -> frozenset[Source] | None:
    """The draws that are given, if the declared laws of the others hold beside them."""
    if not isinstance(condition, Given) or not all(x.is_Symbol and setting.draw(x) for x in condition.args):
        return None
    given = frozenset(sources_in(setting, *(form_of(x, setting) for x in condition.args)))
    if not given:
        return given
    present = set(sources_in(setting, *forms)) - given
    for source in present.union(*(x.ancestors - given for x in present)):
        unrelated = given - source.ancestors
        if unrelated and (source.ancestors or not are_independent([source, *unrelated])):
            return None
    return given


def _by_means(forms: list[Form], fixed: frozenset[Source], scope: Scope, laws: list[Step]) -> Form:
    if len(forms) == 1:
        return _mean(forms[0], fixed, scope, laws)
    both, left, right = (_mean(form, fixed, scope, laws) for form in (forms[0] * forms[1].T, *forms))
    return both - left * right.T


def _mean(form: Form, fixed: frozenset[Source], scope: Scope, laws: list[Step]) -> Form:
    """The last draw of a hierarchy is averaged first, and those that depend on no other all together."""
    form = released(form)
    while sources := [x for x in sources_in(scope.setting, form) if x not in fixed]:
        if dependent := [source for source in sources if source.ancestors - fixed]:
            last = dependent[-1]
            if strangers := set(sources) - last.ancestors - {last}:
                names = Tuple(last.symbol, *sorted((x.symbol for x in strangers), key=str))
                raise outside(names, "the declarations do not settle their joint law")
            sources = [last]
        if any(holds_inside(form, source.data) for source in sources):
            form = mean_with_spread(form, sources, scope, laws)
        else:
            form = centred(form, sources)
            _require_linear_in_matrices([form], sources)
            form = released(matching.mean(form, sources))
    return form


def _require_linear_in_matrices(forms: list[Form], sources: Sequence[Source]) -> None:
    errors = [source.error for source in sources]
    if sum(form.degree(errors) for form in forms) < 2:
        return
    for source in (x for x in sources if x.data.columns != 1):
        degree = sum(form.degree([source.error]) for form in forms)
        if degree > 1 or (degree and not are_independent(sources)):
            raise outside(source.symbol, "only what is linear in a random matrix has a mean")
