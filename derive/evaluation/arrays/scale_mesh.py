"""The mean over a scale s of functions of z and s, at many z that all share one mesh in s."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import pairwise

import numpy as np
from sympy import Expr, S, Symbol, Tuple

from derive.core.errors import Unsupported
from derive.core.work import spend
from derive.evaluation.arrays.balls import Balls
from derive.evaluation.arrays.mesh import STEEPEST, Mesh, Sampled, TooRough, integrated, steps, watched
from derive.evaluation.arrays.program import Program
from derive.evaluation.arrays.rules import FLOATS, appraised, rule
from derive.evaluation.arrays.weights import Weight
from derive.evaluation.kinks import corners
from derive.evaluation.landmarks import peak

_STEPS = (-5.5, -1.5, 1.5, 5.5)  # from the peak, in its widths. One more width stands for all the tail
_TOLERANCE, _FEW = 2e-14, 7.5
_FAINT = 1e-20  # where a weight is less, features are not looked for


class OverTheScale:
    def __init__(
        self,
        entries: Sequence[Expr],
        z: Symbol,
        density: Expr,
        limits: Sequence[Expr],
        symbols: Sequence[Symbol],
    ) -> None:
        s, *ends = limits
        self.used = [place for place, symbol in enumerate(symbols) if density.has(symbol)]
        self.weight = Weight(density, s, ends[0], [symbols[place] for place in self.used])
        entries, mass = [self.weight.rest * entry for entry in entries], peak(self.weight.expr, s)
        if ends != [0, S.Infinity] or mass is None or corners(entries[0], s):
            raise Unsupported("the scale has cuts of its own")
        self.typical = mass[0] + mass[1] / 3
        self.watched = watched(Tuple(*entries), s)
        self.program = Program([*self.watched, *entries], [z, s, *symbols])

    def __call__(self, z: Balls, importance: np.ndarray, inputs: list[Balls]) -> list[Balls]:
        """By entry, in the shape of z. `importance` is that of each of its columns."""
        values = tuple(float(inputs[place].mid) for place in self.used)
        flat = Balls(z.mid.ravel(), z.rad.ravel())
        sample = partial(self._sampled, flat, np.tile(importance, len(z.mid)), inputs, values)
        found = integrated(sample, _first_mesh(self.weight, values), _TOLERANCE)
        return list(map(Balls, found.mid.reshape(-1, *z.shape), found.rad.reshape(-1, *z.shape)))

    def _sampled(
        self, z: Balls, importance: np.ndarray, inputs: list[Balls], values: tuple[float, ...], mesh: Mesh
    ) -> Sampled:
        """A panel at a time, which stays in the cache."""
        spend(len(mesh) * len(importance))
        nodes, weights = _nodes(self.weight, values, mesh)
        counts = np.maximum(weights.mid[:, 1:], weights.mid[:, :-1]) > _FAINT
        rises, falls = np.zeros((2, len(self.watched), len(importance)))
        shape = (len(self.program.outputs) - len(self.watched), len(mesh), len(importance))
        means, sizes, noise, roughness = np.empty((4, *shape))
        for i in reversed(range(len(mesh))):  # the tail is the likeliest to fail
            found = self.program(FLOATS, z, nodes[i : i + 1], *inputs)
            for k, least in enumerate(self.watched.values()):
                moves = steps(found[k], least)[0, counts[i, :, 0]]
                rises[k] = np.maximum(rises[k], moves.max(axis=0, initial=0))
                falls[k] = np.maximum(falls[k], -moves.min(axis=0, initial=0))
            if not np.all(np.minimum(rises, falls) <= STEEPEST):  # a power of s is steep, but only one way
                raise TooRough
            for k, entry in enumerate(found[len(self.watched) :]):
                means[k, i], sizes[k, i], noise[k, i], roughness[k, i], _ = appraised(
                    weights[i : i + 1] * entry
                )

        def total(is_done: np.ndarray) -> Balls:
            return Balls(is_done * 1.0 @ means, is_done * 1.0 @ (roughness + noise) + _FAINT)

        excess, mass = (roughness - 2 * noise).sum(axis=0), sizes.sum(axis=(0, 1))
        return Sampled(excess @ importance, mass @ importance, 0.0, total)


@lru_cache(maxsize=32)
def _first_mesh(weight: Weight, values: tuple[float, ...]) -> Mesh:
    centre, width = map(float, weight.peak([Balls.about(np.float64(x)) for x in values]))
    if not (centre >= 0 and 0 < width < np.inf):
        raise TooRough
    edges = [s for step in _STEPS if (s := centre + step * width) > 0]
    freedom = (centre / width) ** 2 + 1  # with few degrees of it, what happens near 0 counts
    edges = [0.0, *(edges[0] / 4**k for k in range(int(_FEW / freedom), 0, -1)), *edges]
    return tuple((start, stop - start) for start, stop in pairwise([*edges, edges[-1] + width]))


@lru_cache(maxsize=32)
def _nodes(weight: Weight, values: tuple[float, ...], mesh: Mesh) -> tuple[Balls, Balls]:
    """The nodes and their weights, by panel, node and one axis for z. `values` are the density's symbols'."""
    edge, width = _first_mesh(weight, values)[-1]
    start, length = np.array(mesh).T[..., None, None]
    even = rule(False).places * length + start
    stretch = 1 / (1 - np.maximum(even - edge, 0) / width)
    s = Balls.about(np.minimum(even, edge) + width * (stretch - 1))
    return s, weight.sharply(s, [Balls.about(np.float64(x)) for x in values]).scaled(stretch**2 * length)
