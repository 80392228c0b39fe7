"""A formula with integrals as a function. Each point takes the quickest route that vouches for its digits."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property, partial, reduce, update_wrapper
from inspect import Parameter, Signature
from typing import Any

import numpy as np
from sympy import Integral, S

from derive.algebra.scalars.normal_form import normal_form
from derive.algebra.signs.cases import KINKS
from derive.codegen.languages import language
from derive.codegen.module import Routine
from derive.codegen.reach import reach_of
from derive.codegen.runtime.arrays import _floats
from derive.core.errors import DeriveError, LimitExceeded, Unsupported
from derive.core.integral import nesting
from derive.evaluation import Evaluator
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.curves import Curve, Points, Values
from derive.evaluation.arrays.rules import DOUBLES, FINE_FLOATS, FLOATS, FOR_MIXTURES, Precision
from derive.system.memory import keep_freed_pages

# It gives the value of each point, and whether it vouches for it.
Route = Callable[[Values], tuple[np.ndarray, np.ndarray]]

_RELATIVE_ERROR = 5e-11  # a bound, which is mostly a hundred times the error
_UNGUARDED_RELATIVE_ERROR, _UNGUARDED_ERROR = 1e-8, 1e-12
_SMALLEST, _LARGEST = 1e-30, 1e30
# In floats and in pairs of floats, the fewest points of a block that are worth its shared nodes.
_FEWEST_IN_A_BLOCK = {False: 4, True: 16}


class Integrated:
    """`standalone` gives the function of generated code, which takes each point by itself."""

    def __init__(self, entry: Routine, backend: str, standalone: Callable[[Routine, str], Any]) -> None:
        self.entry, self.backend, self._standalone = entry, backend, standalone
        self._curve = cache(self._compiled_curve)
        # Code that searches for breakpoints is slow to write, and seldom needed.
        is_smooth = not any(integral.has(*KINKS) for integral in entry.formula.atoms(Integral))
        if entry.guarded and (is_smooth or backend == "numba") and self._code is not None:
            update_wrapper(self, self._code, updated=())
            if backend == "numba":
                self._code.offer(self)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.entry, self.backend, self._standalone)

    def __repr__(self) -> str:
        return f"<derive function {self.entry.name}{self.__signature__} = {self.entry.text}>"

    @property
    def source(self) -> str:
        """A file that stands alone. It gives the same values more slowly, or NaN where they cancel."""
        return self._standalone(self.entry, self.backend).source

    @cached_property
    def __signature__(self) -> Signature:
        names = language(self.backend).arguments(self.entry)
        return Signature([Parameter(name, Parameter.POSITIONAL_OR_KEYWORD) for name in names])

    @cached_property
    def _code(self) -> Any:
        try:
            return self._standalone(self.entry, self.backend)
        except LimitExceeded:
            return None

    @cached_property
    def _points(self) -> Points | None:
        with suppress(Unsupported):
            return Points(self.entry.formula, self.entry.arguments)
        return None

    def _compiled_curve(self, place: int) -> Curve | None:
        with suppress(Unsupported):
            return Curve(self.entry.formula, self.entry.arguments, place)
        return None

    @cached_property
    def _admits(self) -> Callable[..., Any] | None:
        """1 within the assumptions, and NaN outside."""
        if not (self.entry.conditions or self.entry.counts):
            return None
        return self._standalone(replace(self.entry, formula=S.One), "numpy")

    @cached_property
    def _least_error(self) -> float:
        return reach_of(self.entry).least_error

    @cached_property
    def _least_error_alone(self) -> float:
        """Where generated code has a second pass, that may still find the digits of a value near 0."""
        if not self.entry.guarded:
            return _UNGUARDED_ERROR
        return 0.0 if self._code and reach_of(self.entry).bits else self._least_error

    def __call__(self, *given: Any, **named: Any) -> Any:
        if named or len(given) != len(self.entry.arguments):
            given = self.__signature__.bind(*given, **named).args
        keep_freed_pages()
        arrays, out, labelled = _floats(*given)
        values = [_flat(x, out.shape) for x in arrays]
        with np.errstate(all="ignore"):
            found = self._values(values) if out.size else out
        return labelled(found.reshape(out.shape)[()])

    def _values(self, values: Values) -> np.ndarray:
        needed = [*values, np.ravel(self._admits(*values))] if self._admits else values
        is_open = _everywhere(value == value for value in needed)
        found, left = np.full(len(is_open), np.nan), is_open.nonzero()[0]
        if not left.size:
            return found
        for route in self._routes(values):
            more, is_done = route(values if left.size == found.size else _chosen(values, left))
            if np.count_nonzero(is_done) == found.size:
                return more
            found[left[is_done]], left = more[is_done], left[~is_done]
            if not left.size:
                break
        return found

    def _routes(self, values: Values) -> Iterator[Route]:
        """Nothing is compiled until the routes before it have left a point in doubt."""
        varying = (place for place, value in enumerate(values) if value.size >= _FEWEST_IN_A_BLOCK[False])
        curve = next(filter(None, map(self._curve, varying)), None)
        if curve:
            yield from (partial(self._along, curve, precision) for precision in self._precisions(curve))
        if self.backend == "numba" and not curve:
            yield self._by_code
        yield partial(self._one_by_one, FLOATS)
        if not self.entry.guarded:
            yield from (self._by_code, partial(self._one_by_one, DOUBLES))
        elif self._points is None:
            yield from (self._by_code, self._exactly)
        else:  # what pairs of floats leave in doubt, balls find sooner than the code's second pass
            yield from (partial(self._one_by_one, DOUBLES), self._exactly, self._by_code)

    def _precisions(self, curve: Curve) -> list[Precision]:
        if not self.entry.guarded:
            return [FLOATS]
        return [FOR_MIXTURES] if curve.is_mixture else [FLOATS, FINE_FLOATS, DOUBLES]

    def _along(self, curve: Curve, precision: Precision, values: Values) -> tuple[np.ndarray, np.ndarray]:
        fewest = _FEWEST_IN_A_BLOCK[precision.doubled]
        found = _where_ordinary(partial(curve, precision, fewest=fewest), values, fewest)
        return self._judged(found, self._least_error)

    def _one_by_one(self, precision: Precision, values: Values) -> tuple[np.ndarray, np.ndarray]:
        if self._points is None:
            return _nothing(values)
        return self._judged(
            _where_ordinary(partial(self._points, precision), values), self._least_error_alone
        )

    def _judged(self, found: Balls, least_error: float) -> tuple[np.ndarray, np.ndarray]:
        size = abs(found.mid)
        relative = _RELATIVE_ERROR if self.entry.guarded else _UNGUARDED_RELATIVE_ERROR
        is_done = (found.rad <= relative * size + least_error) & (size < np.inf)
        return np.where(size > found.rad, found.mid, 0.0), is_done

    def _by_code(self, values: Values) -> tuple[np.ndarray, np.ndarray]:
        if self._code is None:
            return _nothing(values)
        found = np.ravel(self._code(*values))
        return found, found == found

    @cached_property
    def _evaluator(self) -> Evaluator:
        return Evaluator(self.entry.formula, self.entry.arguments, normal_form)

    def _exactly(self, values: Values) -> tuple[np.ndarray, np.ndarray]:
        """Not for a double integral, which takes a minute a point, nor after a point has had no value."""
        found, _ = _nothing(values)
        if nesting(self.entry.formula) < 2:
            with suppress(DeriveError):
                for place in np.flatnonzero(_is_ordinary(values)):
                    found[place] = self._evaluator(*(float(x[place % x.size]) for x in values), digits=13)
        return found, found == found


def _flat(array: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    """One float, or one for each point."""
    whole = array if array.size == 1 or array.shape == shape else np.broadcast_to(array, shape)
    return whole.astype(float, copy=False).ravel()


def _chosen(values: Values, which: np.ndarray) -> Values:
    return [value if value.size == 1 else value[which] for value in values]


def _nothing(values: Values) -> tuple[np.ndarray, np.ndarray]:
    count = max(map(len, values), default=1)
    return np.full(count, np.nan), np.zeros(count, bool)


def _where_ordinary(function: Callable[[Values], Balls], values: Values, fewest: int = 1) -> Balls:
    is_fit = _is_ordinary(values)
    if (count := np.count_nonzero(is_fit)) == len(is_fit) >= fewest:
        return function(values)
    found = Balls.unknown(len(is_fit))
    if count >= fewest:
        found[is_fit] = function(_chosen(values, is_fit))
    return found


def _is_ordinary(values: Values) -> np.ndarray:
    """Far from underflow and overflow, which arrays of balls do not look out for."""
    return _everywhere((size < _LARGEST) & ((size > _SMALLEST) | (size == 0)) for size in map(abs, values))


def _everywhere(truths: Iterable[np.ndarray]) -> np.ndarray:
    return reduce(np.logical_and, list(truths) or [np.ones(1, bool)])
