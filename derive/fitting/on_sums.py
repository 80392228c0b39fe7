"""Formulas of a linear model at a fit's exact sums of products, so that the rows are not read again."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import mpmath
from sympy import Basic, Expr, Rational, sqrt

from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.shapes import shape_of
from derive.api.evaluate import value_at
from derive.core.errors import Unsupported
from derive.core.scope import Scope
from derive.core.setting import Definition, Name, Role
from derive.core.steps import in_words
from derive.notation import parse
from derive.setting.on_arrays import outermost
from derive.setting.point_reading import read_point
from derive.setting.regression import LinearModel
from derive.setting.standard import scale_of

if TYPE_CHECKING:
    from derive.fitting.fit import Fit

_DIGITS = 17
_LONG = 40


class OnSums:
    def __init__(self, fit: Fit, scope: Scope, values: Mapping[str, Any]) -> None:
        setting, model = scope.setting, LinearModel.usual()
        x, y = model.design, model.response
        self.sources = {"XtX": f"{x}'*{x}", "Xty": f"{x}'*{y}", "yty": f"{y}'*{y}"}
        bodies = {name: parse(source, setting) for name, source in self.sources.items()}
        shapes = {name: shape_of(body, setting) for name, body in bodies.items()}
        sums = [
            Name(name, Role.DEFINED, shape=None if shape == (1, 1) else shape)
            for name, shape in shapes.items()
        ]
        self.naming = replace(
            setting,
            names=(*setting.names, *sums),
            definitions=tuple(Definition(name.symbol, bodies[name.name]) for name in sums),
        )
        given = (replace(name, role=Role.FIXED) for name in sums)
        self.setting = replace(setting, names=(*setting.names, *given))
        gram = [[Rational(x) for x in row] for row in fit.gram]
        sigma = sqrt(Rational(fit.exact_s2))
        found = {
            "XtX": [row[:-1] for row in gram[:-1]],
            "Xty": gram[-1][:-1],
            "yty": gram[-1][-1],
            model.rows: fit.n,
        }
        scale = {scale_of(setting)[0]: sigma} if sigma != 0 else {}
        self.point = read_point({**values, **found, **scale}, replace(scope, setting=self.setting))

    def value(self, form: Form) -> Any:
        """An mpmath matrix, or None for 0."""
        if not form:
            return None
        formula: Basic = presented(self.naming, form)
        if missing := self.point.missing(formula):
            names = ", ".join(sorted(name.name for name in missing))
            sums = in_words(list(self.sources.values()))
            raise Unsupported(f"a rule may use the data only through {sums}, and this needs {names}")
        # An estimated constant has hundreds of digits, which an exact inverse multiplies by its size.
        rough, fine = (formula.replace(_is_inverse, partial(self._rounded, digits)) for digits in (22, 32))
        value = value_at(fine, self.point, _DIGITS)
        if rough == fine or _agree(value, value_at(rough, self.point, _DIGITS)):
            return value
        return value_at(formula, self.point, _DIGITS)

    def _rounded(self, digits: int, inverse: Basic) -> Basic:
        numbers = {}
        for part in outermost(inverse.base, lambda part: isinstance(part, Expr) and part.is_commutative):
            value = self.point.put_in(part)
            if value.is_number and not (value.is_Rational and value.q < 10**_LONG):
                numbers[part] = Rational(mpmath.nstr(value_at(value, self.point, digits), digits))
        return inverse.xreplace(numbers)


def _agree(one: Any, other: Any) -> bool:
    """Of two numbers or matrices, entry by entry."""
    pairs = zip(one, other, strict=True) if isinstance(one, mpmath.matrix) else [(one, other)]
    return all(abs(a - b) <= 1e-14 * abs(a) for a, b in pairs)


def _is_inverse(part: Basic) -> bool:
    return part.is_Pow and not part.is_commutative and part.exp.is_negative
