"""An integral for many values of its symbols at once: each set of values is a row."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from sympy import Add, Basic, Dummy, Expr, Function, Integral, Mul, S, Symbol, exp, gamma, log, loggamma, pi

from derive.core.errors import Unsupported
from derive.core.functions import Phi, phi
from derive.core.integral import outermost
from derive.evaluation.arrays.balls import Balls, in_floats, in_rows, moved, where
from derive.evaluation.arrays.doubles import rearranged
from derive.evaluation.arrays.marks import Mark, RationalMarks, marks
from derive.evaluation.arrays.panels import Panels, Pieces, added, cut, settled
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import DOUBLES, FLOATS, Precision
from derive.evaluation.arrays.zeros import Zeros
from derive.evaluation.kinks import corners, parts
from derive.evaluation.landmarks import SHARP_POWER, log_slopes, peak
from derive.evaluation.program import hoisted

# Along a curve, its variable is the centre of a block plus an offset. The offsets make a vector.
CENTRE, OFFSET = Dummy("centre"), Dummy("offset")

_ABOUT_THE_PEAK, _SPARSELY = np.array([[-8.0], [-4], [0], [4], [8]]), np.array([[-5.5], [0], [5.5]])
_NEGLIGIBLE_WEIGHT, _NEGLIGIBLE = 1e-60, 1e-40
_FARTHEST_MASS = 16
_COARSE = 3e-14
_RUNG, _MOST_RUNGS = 40.0, 20
_UNDERFLOW = 1e-250


def kernel(z: Symbol) -> Expr:
    return phi(z - CENTRE - OFFSET)


class ArrayIntegral:
    """Called with the precision and the symbols' values, whose last two axes are the rows."""

    def __init__(self, integral: Integral, symbols: Sequence[Symbol]) -> None:
        integrand, (variable, *ends) = outermost(integral)
        if len(ends) != 2 or ends[0] is S.Infinity or ends[1] is S.NegativeInfinity:
            raise Unsupported("an integral needs both its limits, in order, to be taken in floats")
        x = self.x = Dummy(variable.name)
        integrand, self.symbols, self.ends = integrand.subs(variable, x), symbols, ends
        self.is_nested = integrand.has(Integral)
        self.weight, self.rest = _weight_and_rest(integrand, x, ends[0])
        self.is_normal = self.weight.has(phi) or any(e.exp.diff(x).has(x) for e in self.weight.atoms(exp))
        self.is_singular = any(map(_is_singular, parts(integrand, x)))
        steady = (self.rest.xreplace({OFFSET: S.Zero}), x)
        bends = sorted(corners(*steady), key=str)
        self.is_singular |= self.is_nested and bool(bends)
        self.corners = [Zeros(Mark(g, (0,)), x, symbols) for g in bends]
        found = marks(*steady) + [Mark(g, (0,)) for g in bends if g.is_rational_function(x)]
        rational = [mark for mark in found if mark.function.is_rational_function(x)]
        self.rational = RationalMarks(rational, x, symbols)
        self.others = [Zeros(mark, x, symbols) for mark in found if mark not in rational]
        growth = (
            log_slopes(self.weight * self.rest.replace(Phi, Function("bounded")), x)
            if self.rest.has(exp)
            else ()
        )
        slopes = [Mark(g.xreplace({OFFSET: S.Zero}), (0,)) for g in growth if g.is_rational_function(x)]
        self.masses = RationalMarks(slopes, x, symbols) if slopes and self.is_normal else None
        self.finite_ends = Program([end for end in ends if not end.is_infinite], symbols)
        named: dict[Basic, Dummy] = {}
        varying = [hoisted(part, x, named) for part in self._parts()]
        kept = [symbol for symbol in symbols if any(symbol in part.free_symbols for part in varying)]
        self.fixed = Program([*named, *kept], symbols)
        self.integrand = Program(varying, [x, *named.values(), *kept], self.of)

    @classmethod
    def of(cls, integral: Integral, symbols: Sequence[Symbol]) -> ArrayIntegral:
        return cls(integral, symbols)

    def _parts(self) -> list[Expr]:
        return [_as_one_exponential(self.weight), self.rest]

    def _values(
        self,
        x: Balls,
        rows: np.ndarray,
        precision: Precision,
        fixed: Sequence[Balls],
        inputs: Sequence[Balls],
    ) -> Balls:
        weight, rest = self.integrand(precision, x, *in_rows(fixed, rows))
        if self._is_dear and not precision.doubled and np.max(weight.rad) > _COARSE * np.max(weight.value):
            weight = self._fine_weight(x, in_rows(inputs, rows), weight)
        return damped(weight, rest) if self.is_normal else weight * rest

    @cached_property
    def _weight(self) -> Program:
        return Program([_as_one_exponential(self.weight)], [self.x, *self.symbols])

    def _fine_weight(self, x: Balls, inputs: Sequence[Balls], coarse: Balls) -> Balls:
        """With many degrees of freedom the terms of the exponent cancel, though the density is steady."""
        fine = self._weight(DOUBLES, *(Balls.about(DOUBLES.exactly(y.value)) for y in (x, *inputs)))[0]
        centre, width = (y.value for y in self._peak(FLOATS, *inputs))
        slope = 2 * (abs(x.value - centre) / width + 1) / width
        return Balls.about(fine.value, np.fmin(coarse.rad, fine.rad + fine.value * slope * x.rad))

    @cached_property
    def _peak(self) -> Program:
        mass = peak(self.weight.xreplace({OFFSET: S.Zero}), self.x)
        return Program(mass or (S.Zero, S.One), self.symbols)

    def _grid(
        self, count: int, inputs: Sequence[Balls], precision: Precision
    ) -> tuple[np.ndarray, np.ndarray]:
        """The cuts that the weight calls for, and its width."""
        centre, width = (_spread(x, count).value for x in self._peak(FLOATS, *inputs))
        return centre + width * (_SPARSELY if self._is_dear else _ABOUT_THE_PEAK), width

    def __call__(self, precision: Precision, *inputs: Balls) -> Balls:
        shape = np.broadcast_shapes((1, 1), *(x.shape[-2:] for x in inputs))
        count = shape[0] * shape[1]
        flat = [x if x.shape[-2:] in ((), (1, 1)) else _flattened(x, shape) for x in inputs]
        pieces, signs = self._pieces(precision, count, flat)
        if not len(pieces.rows):
            return pieces.anchor.like(np.full((1, *shape), np.nan))
        fixed = self.fixed(precision, *flat)
        if self.masses:
            signs[self._has_far_mass(precision, count, flat, fixed)] = np.nan
        panels = settled(
            lambda x, rows: self._values(x, rows, precision, fixed, flat),
            pieces,
            count,
            precision,
            self._chunk(),
        )
        total = self._total(panels, count, precision, flat).scaled(signs[:, None])
        return moved(lambda part: part.T.reshape(-1, *shape), Balls(total.mid, total.rad + _UNDERFLOW))

    @property
    def _is_dear(self) -> bool:
        """Whether each node costs an integral, or a whole vector."""
        return self.is_nested or OFFSET in self.symbols

    def _has_far_mass(
        self, precision: Precision, count: int, inputs: Sequence[Balls], fixed: Sequence[Balls]
    ) -> np.ndarray:
        """The rows in which some term peaks where the weight is all but 0, and the rest is huge."""
        assert self.masses
        floats = list(map(in_floats, inputs))
        centre, width = (_spread(x, count).value for x in self._peak(FLOATS, *floats))
        places = self.masses(count, floats)
        is_far = abs(places - centre) > _FARTHEST_MASS * width
        if not is_far.any():
            return is_far.any(axis=0)
        x = Balls.about(precision.exactly(np.where(is_far, places, centre)))[None]
        sizes = sum(abs(part.value) for part in self.integrand(precision, x, *fixed))
        return (is_far & ~(sizes < 1 / _NEGLIGIBLE_WEIGHT)).any(axis=(0, 1))

    def _chunk(self) -> int:
        """As many panels as stay in the cache."""
        return 24 if self._is_dear else 256

    def _total(
        self, panels: Iterator[Panels], count: int, precision: Precision, inputs: Sequence[Balls]
    ) -> Balls:
        """With the rows first, and then the entries."""
        return Balls(*added([(p.rows, rearranged(np.transpose, p.total), p.error.T) for p in panels], count))

    def _pieces(self, precision: Precision, count: int, inputs: Sequence[Balls]) -> tuple[Pieces, np.ndarray]:
        """Also 1 or -1 for each row, as its ends are in order or not, and NaN if it cannot be cut."""
        floats = list(map(in_floats, inputs))
        hard, signs = self._ends(precision, count, inputs)
        grid, width = self._grid(count, floats, precision)
        soft = self.rational(count, floats)
        grid = _with_ladder(grid, width, np.concatenate([soft, hard.value]))
        for zeros in self.others:
            so_far = cut(hard, np.concatenate([grid, soft]), width, False)
            soft = np.concatenate([soft, zeros.soft(so_far, count, floats)])
        if self.corners:
            so_far = cut(hard, np.concatenate([grid, soft]), width, False)
        for zeros in self.corners:
            found, doubtful = zeros.hard(so_far, count, inputs, precision)
            hard, signs[doubtful] = moved(lambda *both: np.concatenate(both), hard, found), np.nan
        if self._is_dear:
            soft = _crowded(soft, hard.value, width / 2)
        return cut(hard, np.concatenate([grid, soft]), width, self.is_singular), signs

    def _ends(self, precision: Precision, count: int, inputs: Sequence[Balls]) -> tuple[Balls, np.ndarray]:
        infinite = np.repeat([[-np.inf], [np.inf]], count, axis=1)
        ends = Balls(precision.exactly(infinite), np.zeros((2, count)))
        places = [place for place, end in enumerate(self.ends) if not end.is_infinite]
        for place, end in zip(places, self.finite_ends(precision, *inputs), strict=True):
            ends[place] = moved(np.ravel, end)
        length = ends.value[1] - ends.value[0]
        signs = np.where(abs(length) > ends.rad.sum(axis=0), np.sign(length), np.nan)
        return (where(signs < 0, ends[::-1], ends) if len(places) == 2 else ends), signs


def damped(weight: Balls, rest: Balls) -> Balls:
    """The product. The rest may overflow where the weight is 0, or is negligible as are its neighbours."""
    product = weight * rest
    if not np.min(weight.value) < _NEGLIGIBLE_WEIGHT:
        return product
    is_idle = weight.value == 0
    fails = ~(product.rad < np.inf) & (weight.value < _NEGLIGIBLE_WEIGHT) & ~is_idle
    if fails.any():
        matters = (abs(product.value) > _NEGLIGIBLE) & ~fails
        is_idle = is_idle | (fails & ~np.roll(matters, 1, axis=1) & ~np.roll(matters, -1, axis=1))
    return moved(lambda part: np.where(is_idle, 0.0, part), product)


def _weight_and_rest(integrand: Expr, x: Symbol, low: Expr) -> tuple[Expr, Expr]:
    """The weight is a density: its factors may each overflow, though their product does not."""

    def is_weight(factor: Expr) -> bool:
        base, power = factor.as_base_exp()
        is_sharp = not (power.is_Number and abs(power) < SHARP_POWER)
        if factor.has(OFFSET):
            return factor == kernel(x)
        if isinstance(base, phi):
            return power.is_Number and base.args[0].is_polynomial(x)
        if base.has(x):
            return base == x and is_sharp and not power.has(x) and bool(low.is_nonnegative)
        if factor.is_number:
            return bool(factor.is_positive) and not factor.has(Integral)
        return isinstance(base, gamma) or (is_sharp and power.is_polynomial(x))

    factors = Mul.make_args(integrand)
    return Mul(*filter(is_weight, factors)), Mul(*(factor for factor in factors if not is_weight(factor)))


def _as_one_exponential(weight: Expr) -> Expr:
    def logarithm(base: Expr) -> Expr:
        if isinstance(base, phi):
            return -(base.args[0] ** 2) / 2 - log(2 * pi) / 2
        return loggamma(base.args[0], evaluate=False) if isinstance(base, gamma) else log(base)

    if isinstance(weight, phi):
        return weight
    powers = (factor.as_base_exp() for factor in Mul.make_args(weight))
    return exp(Add(*(power * logarithm(base) for base, power in powers)), evaluate=False)


def _is_singular(part: Basic) -> bool:
    return isinstance(part, log) or (part.is_Pow and not part.exp.is_Integer)


def _spread(x: Balls, count: int) -> Balls:
    return moved(lambda part: np.ravel(part) + np.zeros(count), x)


def _flattened(x: Balls, shape: tuple[int, ...]) -> Balls:
    return moved(lambda part: np.broadcast_to(part, (len(part), *shape)).reshape(len(part), 1, -1), x)


def _with_ladder(grid: np.ndarray, width: np.ndarray, others: np.ndarray) -> np.ndarray:
    """With rungs towards any far cut, since a very long panel is blind near its ends."""
    centre = grid[len(grid) // 2]
    distances = (others - centre) / width
    farthest = np.max(abs(distances), where=np.isfinite(distances), initial=1)
    if farthest < _RUNG**2:
        return grid
    rungs = _RUNG ** np.arange(1, min(np.log(farthest) / np.log(_RUNG), _MOST_RUNGS))[:, None]
    return np.concatenate([grid, centre - width * rungs, centre + width * rungs])


def _crowded(soft: np.ndarray, hard: np.ndarray, near: np.ndarray) -> np.ndarray:
    """Only the cuts that lie close to another, as those about a narrow feature do."""
    gaps = abs(soft - np.concatenate([soft, hard])[:, None])
    return np.where(((gaps > 0) & (gaps < near)).any(axis=0), soft, np.nan)
