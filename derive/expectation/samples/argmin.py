"""Estimators from their objectives: the sums are reduced to a few statistics, and the rest is calculus."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.expansion import collected
from derive.algebra.scalars.logarithms import split_logarithms, where_logarithms_exist
from derive.core.errors import Unsupported
from derive.core.nodes import ArgMin, Total
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.vocabulary import n
from derive.expectation.samples.coordinates import in_data, shown
from derive.expectation.samples.forms import scope_in_data, with_facts, with_residual_sum
from derive.expectation.samples.names import Regression
from derive.render.text import text


def argmin_steps(regression: Regression, operator: ArgMin, scope: Scope) -> list[Step]:
    objective, *variables = operator.args
    if fixed := set(variables) & {n, *regression.sums}:
        raise Unsupported(f"{text(fixed.pop())} is fixed by the data, so it cannot be a variable of argmin")
    coordinates = in_data(regression).without(set(variables))
    scope = scope_in_data(regression, scope, coordinates)
    scope = where_logarithms_exist(objective, variables, scope)
    own = split_logarithms(regression.in_own_names(objective, scope.toward), scope)
    form = coordinates.rewrite(own)
    for total in form.atoms(Total):
        if total.free_symbols & set(variables):
            raise Unsupported(
                f"cannot minimise {text(shown(total))}: its terms are not polynomials in the variables"
            )
    # Signs are plain in terms of RSS, but the constant term needs none and is shorter without it.
    by_powers = partial(collected, is_variable=lambda atom: atom.has(*variables))
    constant, varying = by_powers(form).as_independent(*variables, as_Add=True)
    function = shown(constant + by_powers(with_residual_sum(regression, varying)))
    scope = with_facts(scope, function)
    steps = minimise(function, variables, replace(scope, conditions=tuple(map(shown, scope.conditions))))
    if function == objective:
        return steps
    opening = Step(Sentence("Centre the data, multiply out and sum term by term."), objective, function)
    return [opening, *steps[:-1], replace(steps[-1], left=operator)]
