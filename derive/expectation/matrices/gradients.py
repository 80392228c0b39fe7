"""Derivatives of formulas in matrices: by a number, by a vector, or of a number by a matrix."""

from __future__ import annotations

from sympy import S

from derive.algebra.matrices.derivatives import derivative
from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.facts import facts_of
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.normal_form import reduced
from derive.algebra.matrices.reading import Reader, form_of, outside
from derive.algebra.matrices.shapes import shaped
from derive.algebra.matrices.simplifying import reduction
from derive.core.calculus import Differentiated
from derive.core.limits import DEGREE
from derive.core.scope import Scope
from derive.core.steps import Step
from derive.expectation.matrices.sources import require_data_apart


def gradient(operator: Differentiated, scope: Scope) -> list[Step]:
    setting = scope.setting
    function, variable, *rest = operator.args
    order = rest[0] if rest else S.One
    if not variable.is_Symbol or not order.is_Integer:
        raise outside(operator, "it differentiates by a name, a whole number of times")
    DEGREE.check(order)
    name = setting.about(variable)
    if name is not None and name.properties:
        raise outside(operator, "the entries of a symmetric matrix are not free, so books differ on this")
    require_data_apart(function, variable, setting)
    reader = Reader(setting, frozenset({variable}))
    form = reader.form_of(function)
    is_array = not variable.is_commutative
    by = reader.variable(shaped(variable, setting).expr) if is_array else variable
    for _ in range(order):
        is_jacobian = is_array and form.shape != SCALAR
        form = derivative(form, by)
        if is_jacobian and (form.shape != form.T.shape or reduced(form - form.T, facts_of(scope))):
            raise outside(
                operator, "books differ on the layout of a Jacobian, so differentiate a'*f for a vector a"
            )
    if is_array and form:  # the name is itself again
        form = form_of(presented(setting, form, fixed_only=True), setting)
    reason = "Take the differential by the product rule, and read off the derivative."
    return [reduction(operator, form, scope, reason)]
