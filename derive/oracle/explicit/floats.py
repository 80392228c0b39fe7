"""An explicit scalar at many points at once, in floats. Where it has no real value it is NaN."""

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache, reduce
from typing import Any, TypeAlias

import lazy_loader
import numpy as np
import sympy
from sympy import Add, Basic, Expr, Piecewise, S
from sympy.core.relational import Relational

from derive.algebra.scalars.normal_form import normal_form
from derive.core import noncentral
from derive.core.errors import DeriveError, Unsupported
from derive.core.functions import Phi, ind, phi
from derive.evaluation import Evaluator, to_digits
from derive.oracle.explicit.rough import Rough
from derive.oracle.explicit.scalars import Lookup, Ranked

scipy = lazy_loader.load("scipy")  # few formulas need it

Array: TypeAlias = Any  # a NumPy array, or one float where all its entries would be the same

_TIE = 1e-14  # sums of thirds must meet the whole numbers that they equal
_MOST_POINTS_ONE_BY_ONE = 400


class Numerical(sympy.Function):
    """A function that has only a value in floats."""

    def at(self, floats: "Floats") -> Array:
        raise NotImplementedError


class Held(sympy.AtomicExpr):
    """An argument of a `Numerical` that names variables for their laws, and is not itself random."""

    __slots__ = ("variables",)
    is_commutative = True

    def __new__(cls, *variables: Basic) -> "Held":
        held = super().__new__(cls)
        held.variables = variables
        return held

    def _hashable_content(self) -> tuple[Basic, ...]:
        return self.variables


def _each(function: Callable[[float], float]) -> Callable[[Array], Array]:
    """Values repeat along a grid, so each is found once."""

    def at(x: Array) -> Array:
        distinct, places = np.unique(x, return_inverse=True)
        return np.array(list(map(function, distinct.tolist())))[places].reshape(np.shape(x))

    return at


log_gamma = _each(lambda x: math.inf if x <= 0 and x.is_integer() else math.lgamma(x))
_erfc = _each(math.erfc)


def _gamma(x: Array) -> Array:
    return np.exp(log_gamma(x)) * np.where((x < 0) & (np.floor(x) % 2 == 1), -1, 1)


_FUNCTIONS: dict[type, Callable[..., Array]] = {
    sympy.Add: lambda *terms: reduce(np.add, terms),
    sympy.Pow: np.power,
    sympy.Abs: np.abs,
    sympy.sign: np.sign,
    sympy.Max: lambda *values: reduce(np.maximum, values),
    sympy.Min: lambda *values: reduce(np.minimum, values),
    sympy.And: lambda *truths: reduce(np.minimum, truths),
    sympy.Or: lambda *truths: reduce(np.maximum, truths),
    sympy.Not: lambda truth: 1 - truth,
    ind: lambda truth: truth,
    Ranked: lambda k, *values: np.sort(np.broadcast_arrays(*values), axis=0)[int(k) - 1],
    Lookup: lambda k, *values: np.choose(np.asarray(k, int) - 1, values),
    sympy.floor: np.floor,
    sympy.exp: np.exp,
    sympy.sin: np.sin,
    sympy.cos: np.cos,
    sympy.atan: np.arctan,
    sympy.tanh: np.tanh,
    sympy.erfc: _erfc,
    sympy.erf: _each(math.erf),
    Phi: lambda x: _erfc(-x / math.sqrt(2)) / 2,
    phi: lambda x: np.exp(-x * x / 2) / math.sqrt(2 * math.pi),
    sympy.gamma: _gamma,
    sympy.factorial: lambda x: _gamma(x + 1),
    sympy.binomial: lambda n, k: scipy.special.binom(n, k),
    sympy.beta: lambda a, b: scipy.special.beta(a, b),
    sympy.polygamma: lambda order, x: scipy.special.polygamma(int(order), x),
    noncentral.ncx2_pdf: lambda *arguments: scipy.stats.ncx2.pdf(*arguments),
    noncentral.ncf_pdf: lambda *arguments: scipy.stats.ncf.pdf(*arguments),
    noncentral.nct_pdf: lambda *arguments: scipy.stats.nct.pdf(*arguments),
}
_COMPARISONS = {
    "==": np.equal,
    "!=": np.not_equal,
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
}


class Floats:
    """Scalars at the points that `columns` gives. A truth is 1 or 0. Use it under `np.errstate`."""

    def __init__(self, columns: Mapping[Basic, Array]) -> None:
        self._known = dict(columns)

    def of(self, part: Basic) -> Array:
        if part not in self._known:
            self._known[part] = self._value(part)
        return self._known[part]

    def log_of(self, part: Expr) -> Array:
        """The logarithm of the absolute value, which does not overflow where the value would."""
        if part.is_Rational and part != 0:
            return math.log(abs(part.p)) - math.log(part.q)
        if part.is_Mul:
            total = sum(map(self.log_of, part.args))
            return self._guarded(part, total, -np.inf)
        if part.is_Pow:
            exponent = self.of(part.exp)
            return np.where(exponent == 0, 0, exponent * self.log_of(part.base))
        if isinstance(part, sympy.exp):
            return self.of(part.args[0])
        if isinstance(part, sympy.gamma):
            return log_gamma(self.of(part.args[0]))
        size = np.log(np.abs(self.of(part)))
        if part.is_Add and not np.all(size < np.inf):
            return np.where(size < np.inf, size, reduce(np.maximum, map(self.log_of, part.args)))
        return size

    def _value(self, part: Basic) -> Array:
        if isinstance(part, Rough):
            return np.float64(part.value)
        if not part.args:
            return np.float64(bool(part) if part in (S.true, S.false) else part)
        if part.is_Mul:
            return self._guarded(part, reduce(np.multiply, map(self.of, part.args)), 0)
        if isinstance(part, Relational):
            terms = [self.of(term) for term in Add.make_args(part.lhs - part.rhs)]
            gap = sum(terms)
            gap = np.where(np.abs(gap) < _TIE * sum(map(np.abs, terms)), 0, gap)
            return np.where(np.isnan(gap), np.nan, _COMPARISONS[part.rel_op](gap, 0))
        if isinstance(part, Piecewise):
            value = np.nan
            for branch, when in reversed(part.args):
                value = np.where(self.of(when) == 1, self.of(branch), value + self.of(when))
            return value
        if isinstance(part, sympy.log):
            return np.where(self.of(part.args[0]) < 0, np.nan, self.log_of(part.args[0]))
        if isinstance(part, Numerical):
            return part.at(self)
        if part.func in _FUNCTIONS:
            return _FUNCTIONS[part.func](*map(self.of, part.args))
        return self._one_by_one(part)

    def _guarded(self, product: Expr, value: Array, otherwise: float) -> Array:
        for factor in product.args:
            if isinstance(factor, ind):
                value = np.where(self.of(factor) == 0, otherwise, value)
        return value

    def _one_by_one(self, part: Expr) -> Array:
        symbols = list(part.free_symbols)
        if not symbols:
            return _constant(part)
        columns = np.broadcast_arrays(*map(self.of, symbols))
        points, places = np.unique(np.reshape(columns, (len(symbols), -1)).T, axis=0, return_inverse=True)
        if len(points) > _MOST_POINTS_ONE_BY_ONE:
            raise Unsupported(f"{part.func} is too slow to value at so many points")
        evaluate, values = Evaluator(part, symbols), np.full(len(points), np.nan)
        for k, point in enumerate(points.tolist()):
            with suppress(DeriveError):
                values[k] = evaluate(*point)
        return values[places].reshape(columns[0].shape)


@lru_cache(maxsize=1024)
def _constant(number: Expr) -> Array:
    return np.float64(to_digits(number, 17, normal_form))
