"""The mean of a gentle rule f(z) over z ~ N(d, 1), for one block of d, from a single grid of floats.

It does what `Smoothed` does, in a quarter of the steps: the ends and the corners are its only cuts.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache, partial
from itertools import pairwise
from math import isfinite
from typing import NamedTuple

import numpy as np
from sympy import Integral, Mul, S, Symbol, expand

from derive.core.errors import Unsupported
from derive.core.integral import outermost, real_derivative
from derive.core.work import spend
from derive.evaluation.arrays import elementary
from derive.evaluation.arrays.balls import Balls, joined
from derive.evaluation.arrays.blocks import HALF_STRETCH, MIDDLES, offsets
from derive.evaluation.arrays.cutting import is_singular, without_gap
from derive.evaluation.arrays.integrals import FARTHEST_MASS, masses
from derive.evaluation.arrays.mesh import Mesh, Sampled, TooRough, integrated, steps, watched, zeros
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS, Precision, appraised, rule
from derive.evaluation.arrays.scale_mesh import OverTheScale
from derive.evaluation.arrays.smoothing import CurveIntegral, coefficients
from derive.evaluation.arrays.weights import CENTRE, OFFSET, Weight, kernel
from derive.evaluation.kinks import corners, parts

# From the centre of the block. Past the last the kernel is 0, and on a longer panel it is not resolved.
_EDGES, _LONGEST = (-44, *range(-16, 17, 4), 44), 4
_BENDS = (-2.0, -1.0, 0.0, 1.0, 2.0)  # most rules bend about here, which saves a round
_MOST_BLOCKS = 6
_EPSILON = 2.0**-52


class OnAGrid:
    """An integral along a few blocks. What the grid leaves is found with cuts, and compiled only then."""

    def __init__(self, integral: Integral, symbols: Sequence[Symbol]) -> None:
        self.integral, self.symbols, self.grid = integral, symbols, Grid(integral, symbols)

    @staticmethod
    def of(integral: Integral, symbols: Sequence[Symbol]) -> Callable[..., Balls]:
        with suppress(Unsupported):
            return OnAGrid(integral, symbols)
        return CurveIntegral.of(integral, symbols)

    @cached_property
    def _with_cuts(self) -> Callable[..., Balls] | None:
        with suppress(Unsupported):
            return CurveIntegral.of(self.integral, self.symbols)
        return None

    def __call__(self, precision: Precision, along: Balls, *inputs: Balls) -> Balls:
        count = max([x.rad.size for x in inputs])
        shape = (len(along.rad), 1, count)
        if precision == FLOATS and count <= _MOST_BLOCKS:
            with suppress(TooRough):
                means = Balls.unknown(shape)
                for k in range(count):
                    means[:, 0, k] = self.grid([x[0, 0, k] if x.shape else x for x in inputs])
                return means
        if self._with_cuts is None:
            return along.like(np.full(shape, np.nan))
        return self._with_cuts(precision, along, *inputs)


class Grid:
    """The integral may stand under one over a scale, which is then taken first, at each z."""

    def __init__(self, integral: Integral, symbols: Sequence[Symbol]) -> None:
        integrand, limits = outermost(integral)
        inner, density = integrand.as_independent(Integral, as_Add=False)[::-1]
        has_scale = isinstance(inner, Integral) and not density.has(OFFSET)
        integrand, (z, *ends) = outermost(inner if has_scale else integral)
        integrand, ends = without_gap(integrand, ends)
        if kernel(z) not in Mul.make_args(integrand) or integrand.has(Integral) or symbols[0] != OFFSET:
            raise Unsupported("the integral is no mean of a rule")
        function, symbols = integrand / kernel(z), symbols[1:]
        self.centre, self.scale, entries = symbols.index(CENTRE), None, coefficients(function)
        if has_scale:
            self.scale = OverTheScale(entries, z, density, limits, symbols)
            if any(place.has(limits[0]) for place in (*ends, *corners(function, z))):
                raise Unsupported("the cuts move with the scale")
            function, entries = function.xreplace({limits[0]: self.scale.typical}), []
        function, finite = function.xreplace({OFFSET: S.Zero}), [end for end in ends if not end.is_infinite]
        roots = (part.args[0] for part in parts(function, z) if is_singular(part))
        if any(expand(root.subs(z, end)) == 0 for root in roots for end in finite):
            raise Unsupported("an end is singular")
        self.watched = watched(function, z)
        self.program = Program([*self.watched, *entries], [z, *symbols])
        self.ends = [float(end) if end.is_infinite else None for end in ends]
        self.finite = Program(finite, symbols)
        self.masses = masses(Weight(function * kernel(z), z, ends[0], symbols))
        bends = sorted(corners(function, z), key=str)
        self.corners = [Program([g, real_derivative(g, z)], [z, *symbols]) for g in bends]

    def __call__(self, inputs: list[Balls]) -> Balls:
        """The mean at each offset."""
        centre, known = float(inputs[self.centre].mid), self.finite(FLOATS, *inputs)
        cuts, slack = [float(end.mid) for end in known], max([0.0, *(end.rad for end in known)])
        values = iter(cuts)
        ends = tuple(end or next(values) for end in self.ends)
        if not isfinite(sum(cuts, slack)):
            raise TooRough
        if self.masses and (abs(self.masses(1, inputs) - centre) > FARTHEST_MASS).any():
            raise TooRough
        mesh = _mesh(centre, ends, ())
        if self.corners:
            is_constant = len(inputs) == 1
            found = self._constant_zeros(centre, mesh) if is_constant else self._zeros(centre, mesh, inputs)
            mesh, slack = _mesh(centre, ends, tuple(found.mid)), found.rad.max(initial=slack)
        return integrated(partial(self._sampled, centre, slack, inputs), mesh, FLOATS.tolerance)

    def _zeros(self, centre: float, mesh: Mesh, inputs: list[Balls]) -> Balls:
        return joined(*(zeros(corner, _nodes(centre, mesh).z, inputs) for corner in self.corners))

    @lru_cache(maxsize=64)  # noqa: B019
    def _constant_zeros(self, centre: float, mesh: Mesh) -> Balls:
        return self._zeros(centre, mesh, [Balls.about(np.float64(centre))])

    def _sampled(self, centre: float, slack: float, inputs: list[Balls], mesh: Mesh) -> Sampled:
        """`slack` is the most by which a cut may be out."""
        spend(120)
        nodes = _nodes(centre, mesh)
        found = self.program(FLOATS, nodes.z, *inputs)
        steepness = 0.0
        for height, least in zip(found, self.watched.values(), strict=False):
            steepness = np.maximum(steepness, np.maximum.reduce(abs(steps(height, least))))
        entries = self.scale(nodes.z, nodes.importance, inputs) if self.scale else found[len(self.watched) :]
        values = Balls.unknown((len(entries), *nodes.z.shape))
        for k, entry in enumerate(entries):
            values[k] = entry
        _, size, noise, roughness, _ = appraised(values)
        roughness += size * nodes.is_long

        def total(is_done: np.ndarray) -> Balls:
            _, factors, sizes = _by_offset(len(entries))
            terms = values.mid[:, None, 1:-1] * (nodes.weights * is_done)
            means = terms.reshape(-1, len(nodes.growth)) @ nodes.growth
            rounding = size * (nodes.rounding + slack / nodes.length)
            errors = ((roughness + noise + rounding) * is_done) @ nodes.reach
            mid, rad = means.reshape(factors.shape) * factors, errors[..., None] * sizes
            return Balls(np.add.reduce(mid).ravel(), np.add.reduce(rad).ravel())

        excess, mass = np.add.reduce(roughness - 2 * noise), np.add.reduce(size) @ nodes.importance
        return Sampled(excess * nodes.importance, mass, steepness, total)


@lru_cache(maxsize=32)
def _mesh(centre: float, ends: tuple[float, ...], cuts: tuple[float, ...]) -> Mesh:
    """About the centre. The ends are those of the range, and then those of any gap."""
    low, high, *gap = (end - centre for end in ends)
    left, right = gap or (0, 0)
    places = {*_EDGES, *(z - centre for z in (*_BENDS, *ends, *cuts))}
    edges = sorted(x for x in places if max(low, _EDGES[0]) <= x <= min(high, _EDGES[-1]))
    mesh = tuple((start, stop - start) for start, stop in pairwise(edges) if not left <= start < right)
    if not mesh or left > right:
        raise TooRough
    return mesh


class _Nodes(NamedTuple):
    """All that does not depend on the rule.

    With x = z - centre and the offset d = m + e, where m is the middle of a stretch, phi(x - d) is the
    product of exp(-(x - m)^2/2), which is in the `weights`, the `growth` exp(x e), and a function of d.
    `reach` bounds the integral of the kernel, by panel and stretch, and `importance` does so by panel.
    """

    z: Balls
    length: np.ndarray
    is_long: np.ndarray
    weights: np.ndarray
    growth: np.ndarray
    rounding: np.ndarray
    reach: np.ndarray
    importance: np.ndarray


@lru_cache(maxsize=32)
def _nodes(centre: float, mesh: Mesh) -> _Nodes:
    (start, length), (places, weights, *_) = np.array(mesh, float).T, rule(False)
    x = places * length + start
    distance = np.maximum(abs(MIDDLES - (start + length / 2)) - (length / 2 + HALF_STRETCH), 0)
    reach = elementary.density(distance) * length
    return _Nodes(
        z=Balls.about(x + centre, _EPSILON * abs(x)),
        length=length,
        is_long=length > _LONGEST,
        weights=np.exp((x[1:-1] - MIDDLES[:, None]) ** 2 * -0.5) * (weights * length),
        growth=np.exp(np.dot(x[1:-1].reshape(-1, 1), _by_offset(1)[0])),
        rounding=_EPSILON * (abs(start) + 8),
        reach=reach.T,
        importance=reach.max(axis=0),
    )


@cache
def _by_offset(count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The steps e from the middle of a stretch; by power of the offset, its factor in a mean and its size."""
    d = offsets(False).reshape(len(MIDDLES), -1)
    e = d[1:2]
    powers = d ** np.arange(count)[:, None, None]
    return e, powers * elementary.density(e) * np.exp(-MIDDLES * e), abs(powers)
