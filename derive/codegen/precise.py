"""The mpmath back end: every digit right, at mpmath's precision when it is called."""

from collections.abc import Callable
from typing import Any

import mpmath
import numpy as np
from sympy import And, Expr

from derive.codegen.languages import language
from derive.codegen.module import Module, Routine
from derive.core.functions import ind
from derive.core.setting import Setting
from derive.evaluation import Evaluator
from derive.grammar.builder import Builder


def _as_objects(values: Any) -> Any:
    if np.ma.isMaskedArray(values):
        return np.ma.filled(values.astype(object), np.nan)
    return values if hasattr(values, "reindex_like") else np.asarray(values, dtype=object)


class Precise:
    def __init__(self, entry: Routine, normal_form: Callable[..., Expr]) -> None:
        self.entry = entry
        self.value = Evaluator(entry.formula, entry.arguments, normal_form)
        self.admissible = Evaluator(ind(And(*entry.conditions)), entry.arguments, normal_form)

    def __call__(self, *values: Any, **named: Any) -> Any:
        names = language("mpmath").arguments(self.entry)
        if len(values) + len(named) != len(names) or set(named) != set(names[len(values) :]):
            raise TypeError(f"the function takes the arguments ({', '.join(names)})")
        values = (*values, *(named[name] for name in names[len(values) :]))
        if not any(map(np.ndim, values)):
            return self._at(*values)
        with np.errstate(all="ignore"):  # a true ufunc, which pandas and xarray align their labels for
            return np.frompyfunc(self._at, len(values), 1)(*map(_as_objects, values))

    def _at(self, *values: Any) -> mpmath.mpf:
        if any(map(np.ma.is_masked, values)):
            return mpmath.nan
        values = tuple(
            value.item() if isinstance(value, np.generic | np.ndarray) else value for value in values
        )
        values = tuple(
            Builder(Setting()).formula(value) if isinstance(value, str) else value for value in values
        )
        if any(value != value for value in values) or not self.admissible(*values):
            return mpmath.nan
        point = dict(zip(self.entry.arguments, values, strict=True))
        if any(abs(point[x]) != np.inf and int(point[x]) - point[x] != 0 for x in self.entry.counts):
            return mpmath.nan
        return +self.value(*values, digits=mpmath.mp.dps + 2)

    @property
    def source(self) -> str:
        """A file that stands alone and gives the same values."""
        return language("mpmath").source(Module(self.entry.name, (self.entry,)))
