"""Formulas of a linear model at a fit's exact sums of products, so that the rows are not read again."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sympy import Basic, Rational, sqrt

from derive.algebra.matrices.forms import Form
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.shapes import shape_of
from derive.api.evaluate import value_at
from derive.core.errors import Unsupported
from derive.core.scope import Scope
from derive.core.setting import Definition, Name, Role
from derive.core.steps import in_words
from derive.notation import parse
from derive.setting.points import read_point
from derive.setting.regression import LinearModel
from derive.setting.standard import scale_of

if TYPE_CHECKING:
    from derive.fitting.fit import Fit

_DIGITS = 17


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
        return value_at(formula, self.point, _DIGITS)
