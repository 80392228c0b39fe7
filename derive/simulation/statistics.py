"""A regression model's statistics on arrays of samples, from the model's own definitions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from sympy import Basic, Expr, Symbol, ordered

from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Element, Total
from derive.core.vocabulary import n, s
from derive.expectation.samples.coordinates import in_errors, shown
from derive.expectation.samples.names import RSS, Regression, Y_i, eps_i, i
from derive.render.text import text
from derive.simulation.parameters import compiled

Arrays = dict[Basic, Any]
Statistic = Callable[[Arrays], Any]


@dataclass
class Statistics:
    """Observations run down an array and samples across it.

    `Arrays` starts with X_i and eps_i, and keeps each statistic once it is found.
    """

    regression: Regression
    values: dict[Symbol, Expr]
    _functions: dict[Basic, Statistic] = field(default_factory=dict)

    def function(self, formula: Basic) -> Statistic:
        if formula not in self._functions:
            compute = self._computation(formula)

            def remembered(arrays: Arrays) -> Any:
                if formula not in arrays:
                    arrays[formula] = compute(arrays)
                return arrays[formula]

            self._functions[formula] = remembered
        return self._functions[formula]

    def _computation(self, formula: Basic) -> Statistic:
        definitions = _definitions(self.regression)
        if formula in definitions and formula not in self.values:
            return self.function(definitions[formula])
        if isinstance(formula, Total):
            return self._total(formula)
        if isinstance(formula, Element):
            return self._element(formula)
        parts = list(ordered(self._parts(formula)))
        names = [Symbol(f"part_{place}") for place in range(len(parts))]
        outer = compiled(formula.xreplace(dict(zip(parts, names, strict=True))), names, self.values)
        inner = [self.function(part) for part in parts]
        return lambda arrays: outer(*(function(arrays) for function in inner))

    def _total(self, total: Total) -> Statistic:
        """A square or a product is summed as it is formed, which spares a pass over the samples."""
        term, index = total.args
        if any(index in inner.free_symbols for inner in term.atoms(Total)):
            raise Unsupported(f"simulate takes sums over one index at a time, not {text(total)}")
        if index != i:
            return self.function(Total(term.subs(index, i), i))
        base, power = term.as_base_exp()
        parts = (base, base) if power == 2 else term.as_two_terms() if term.is_Mul else (term,)
        factors = [self.function(part) for part in parts]
        subscripts, column = ",".join(["ij"] * len(parts)) + "->j", np.empty((int(self.values[n]), 1))
        return lambda arrays: np.einsum(
            subscripts, *np.broadcast_arrays(column, *(f(arrays) for f in factors))[1:]
        )

    def _element(self, element: Element) -> Statistic:
        if element.indices == (i,):
            return lambda arrays: arrays[element]
        row = element.indices[0].xreplace(self.values)
        if not (row.is_Integer and 1 <= row <= self.values[n]):
            raise EvaluationError(f"the index of {text(element)} must be a whole number from 1 to n")
        column = self.function(Element(element.name, i))
        return lambda arrays: column(arrays)[int(row) - 1]

    def _parts(self, formula: Basic) -> set[Basic]:
        """The outermost sums, observations and named statistics."""
        if isinstance(formula, Total | Element) or formula in self.regression.definitions:
            return set() if formula in self.values else {formula}
        return set().union(*map(self._parts, formula.args))


@cache
def _definitions(regression: Regression) -> dict[Basic, Basic]:
    """Written in the errors, the statistics all share three sums. Rounding must not make RSS negative."""
    named = (name for name in regression.definitions if name.is_Symbol and name != s)
    forms = {
        name: shown(in_errors(regression).rewrite(name)) for name in named if regression.random_names(name)
    }
    return regression.definitions | forms | {RSS: abs(forms[RSS]), Y_i: regression.mean + eps_i}
