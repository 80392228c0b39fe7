"""A regression model's statistics on arrays of samples, straight from the model's definitions."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from sympy import Basic, Expr, Symbol, ordered

from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Element, Total
from derive.core.vocabulary import n
from derive.models.regression.names import Regression, i
from derive.render.text import text
from derive.study.simulation.parameters import compiled

Arrays = dict[Basic, Any]
Statistic = Callable[[Arrays], Any]


@dataclass
class Statistics:
    """Observations run down an array and samples across it. `Arrays` starts with X_i, Y_i and eps_i, and
    keeps each statistic once it is found."""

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
        count = int(self.values[n])
        if formula in self.regression.definitions and formula not in self.values:
            return self.function(self.regression.definitions[formula])
        if isinstance(formula, Total):
            term, index = formula.args
            if term.free_symbols - {index} & _indices(term):
                raise Unsupported(f"simulate takes sums over one index at a time, not {text(formula)}")
            summand = self.function(term.subs(index, i))
            return lambda arrays: _column_sums(summand(arrays), count)
        if isinstance(formula, Element):
            return self._element(formula, count)
        parts = list(ordered(self._parts(formula)))
        names = [Symbol(f"part{place}") for place in range(len(parts))]
        outer = compiled(formula.xreplace(dict(zip(parts, names, strict=True))), names, self.values)
        inner = [self.function(part) for part in parts]
        return lambda arrays: outer(*(function(arrays) for function in inner))

    def _element(self, element: Element, count: int) -> Statistic:
        if element.indices == (i,):
            return lambda arrays: arrays[element]
        row = element.indices[0].xreplace(self.values)
        if not (row.is_Integer and 1 <= row <= count):
            raise EvaluationError(f"the index of {text(element)} must be a whole number from 1 to n")
        column = self.function(Element(element.name, i))
        return lambda arrays: column(arrays)[int(row) - 1]

    def _parts(self, formula: Basic) -> set[Basic]:
        """The outermost sums, observations and named statistics."""
        if isinstance(formula, Total | Element) or formula in self.regression.definitions:
            return set() if formula in self.values else {formula}
        return set().union(*map(self._parts, formula.args))


def _indices(formula: Basic) -> set[Basic]:
    return {index for element in formula.atoms(Element) for index in element.indices}


def _column_sums(terms: np.ndarray, count: int) -> np.ndarray:
    return terms.sum(axis=0) if np.ndim(terms) == 2 else count * terms
