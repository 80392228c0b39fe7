"""Expectations by quadrature in floats, straight from the definition.

It shares nothing with the symbolic engine: kinks are found by scanning, and the rule is valued as written.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial, reduce
from itertools import combinations

import numpy as np
import scipy  # its parts load on first use
from sympy import (
    Abs,
    Basic,
    Expr,
    Function,
    Max,
    Min,
    Pow,
    Symbol,
    Tuple,
    lambdify,
    log,
    postorder_traversal,
    sign,
)
from sympy.core.relational import Relational

from derive.core.errors import EvaluationError
from derive.core.functions import ind
from derive.core.vocabulary import s

Array = np.ndarray
Densities = Callable[[Array], Sequence[Array]]

_PANELS = (6.0, 1.0)
_TOLERANCE = 1e-8  # on a bound of the error that is very cautious


_FUNCTIONS = {
    "Phi": lambda x: scipy.special.ndtr(x),
    "phi": lambda x: np.exp(-x * x / 2) / np.sqrt(2 * np.pi),
    "ind": lambda condition: np.where(condition, 1.0, 0.0),
    "where": np.where,
    "Max": lambda *args: reduce(np.maximum, args),
    "Min": lambda *args: reduce(np.minimum, args),
}

# The tanh-sinh rule on (0, 1), as distances from the nearer end, so that a pole at 0 keeps its digits.
_T = np.arange(-72, 73) / 16
_OFFSETS = -np.sign(_T + 1e-9) / (1 + np.exp(np.pi * np.abs(np.sinh(_T))))
_WEIGHTS = np.pi / 64 * np.cosh(_T) / np.cosh(np.pi / 2 * np.sinh(_T)) ** 2


def _switches(f: Basic, x: Symbol) -> list[Expr]:
    """What changes sign where f has a kink, a jump or a pole, innermost first."""
    found = []
    for part in postorder_traversal(f):
        if isinstance(part, Relational | Max | Min):
            found += [a - b for a, b in combinations(part.args, 2)]
        elif isinstance(part, Abs | sign | log) or (
            isinstance(part, Pow) and not (part.exp.is_Integer and part.exp > 0)
        ):
            found.append(part.args[0])
    return [switch for switch in dict.fromkeys(found) if switch.has(x)]


def _guarded(product: Expr) -> Expr:
    """Where an indicator is 0, the factors beside it may overflow."""
    for factor in product.args:
        if isinstance(factor, ind):
            return Function("where")(factor, product.func(*(x for x in product.args if x is not factor)), 0)
    return product


@lru_cache(maxsize=256)
def _compiled(f: Basic, x: Symbol) -> Callable[..., Array]:
    function = lambdify(
        [x, s], f.replace(lambda part: part.is_Mul, _guarded), [_FUNCTIONS, "scipy"], docstring_limit=0
    )
    return lambda points, scale: function(np.float64(points), np.float64(scale)) + np.zeros_like(points)


def _turning_points(values: Array, grid: Array) -> Array:
    """Two zeros may lie between neighbouring nodes, with one of these between them."""
    slopes, middles = np.diff(values) / np.diff(grid), (grid[:-1] + grid[1:]) / 2
    k = np.flatnonzero(slopes[:-1] * slopes[1:] < 0)
    turns = middles[k] + np.diff(middles)[k] * slopes[k] / (slopes[k] - slopes[k + 1])
    return turns[np.isfinite(turns)]


def _kinks(switches: list[Callable[..., Array]], low: float, high: float, scale: float) -> list[float]:
    found = [0.0] if low < 0 < high else []
    for switch in switches:
        grid = np.union1d(np.linspace(low, high, 1201), found)
        grid = np.union1d(grid, _turning_points(switch(grid, scale), grid))
        signs = np.sign(switch(grid, scale))
        found += list(grid[1:-1][(signs[1:-1] == 0) & ((signs[:-2] != 0) | (signs[2:] != 0))])
        for index in np.flatnonzero(signs[:-1] * signs[1:] < 0):
            found.append(
                scipy.optimize.brentq(switch, *grid[index : index + 2], (scale,), 1e-300, disp=False)
            )
    return found


def mean(
    terms: Sequence[Expr], densities: Densities, x: Symbol, low: float, high: float, nu: float | None
) -> float:
    """The sum of the integrals of each term times its density over x, averaged over s if nu is given."""
    functions = [_compiled(f, x) for f in terms]
    switches = [_compiled(switch, x) for switch in _switches(Tuple(*terms), x)]

    in_s = [
        _compiled(switch.xreplace({s: x}), x) for switch in _switches(Tuple(*terms), s) if not switch.has(x)
    ]

    def given(panel: float, scale: float) -> Array:
        """The integral, the same by every other node, and the integral of the absolute value."""
        kinks = _kinks(switches, low, high, scale)
        regular = [
            z for z in np.arange(low, high, panel)[1:] if all(abs(z - kink) > panel / 12 for kink in kinks)
        ]
        ends = np.union1d([low, high], regular + kinks)[:, None]
        nodes = np.where(_OFFSETS > 0, ends[:-1], ends[1:]) + np.diff(ends, axis=0) * _OFFSETS
        pairs = zip(functions, densities(nodes), strict=False)
        values = sum(np.where(weight == 0, 0, f(nodes, scale) * weight) for f, weight in pairs)
        inside = (nodes > ends[:-1]) & (nodes < ends[1:])
        parts = np.where(inside, values, 0) * np.diff(ends, axis=0) * _WEIGHTS
        return np.array([parts.sum(), 2 * parts[:, ::2].sum(), np.abs(parts).sum()])

    for panel in _PANELS:
        with np.errstate(all="ignore"):
            value, coarse, size = (
                given(panel, 1.0) if nu is None else _over_s(partial(given, panel), nu, in_s)
            )
        # Halving the step about doubles the digits, so the finer value is far better than the gap.
        if abs(value - coarse) <= 1e-6 * size:
            return 0.0 if abs(value) < 1e-14 * size else float(value)
    raise EvaluationError("quadrature of the definition did not converge")


def _over_s(given: Callable[[float], Array], nu: float, switches: list[Callable[..., Array]]) -> Array:
    """In a root t of s, which smooths the density and the integrand at 0."""
    power = max(2.0, 1 / nu)
    constant = np.log(2 * power) + nu / 2 * np.log(nu / 2) - scipy.special.gammaln(nu / 2)

    def weighted(t: float) -> Array:
        return given(t**power)[:2] * np.exp(
            constant + (nu * power - 1) * np.log(t) - nu * t ** (2 * power) / 2
        )

    squares = (
        2
        * np.array([scipy.special.gammaincinv(nu / 2, 1e-60), scipy.special.gammainccinv(nu / 2, 1e-18)])
        / nu
    )
    ends = squares ** (0.5 / power)
    kinks = [kink ** (1 / power) for kink in _kinks(switches, squares[0] ** 0.5, squares[1] ** 0.5, 1.0)]
    size = max(given(scale)[2] for scale in (0.8, 1.2))
    total, error = scipy.integrate.quad_vec(
        weighted, *ends, _TOLERANCE * size + 1e-300, _TOLERANCE, limit=30, points=kinks
    )
    size = max(size, abs(total[0]))
    if not error <= 2 * _TOLERANCE * size:
        raise EvaluationError("quadrature of the definition over s did not converge")
    return np.append(total, size)
