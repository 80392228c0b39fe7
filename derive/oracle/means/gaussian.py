"""Turning the axes of many normal variables, so that a statistic bends along few of them.

What lies under a kink or a root is mostly made of linear and quadratic forms. If their matrices commute,
space splits into blocks, and in each the forms see only a few directions and the distance from one point.
Every other direction enters as a polynomial.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import lgamma, pi
from typing import NamedTuple

import numpy as np
from sympy import Add, Basic, Dummy, Expr, Mul, Rational, S, exp, oo, ordered

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of
from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.oracle.explicit.floats import Array, Floats, Numerical, log_gamma
from derive.oracle.explicit.rough import as_float, rough
from derive.oracle.explicit.rounding import unknowns_in
from derive.oracle.explicit.scalars import coefficients, degree, rebuilt, substituted
from derive.oracle.means.variables import Named, Normal

_NOISE = 1e-11  # a coefficient this much smaller than the largest is a rounded 0
_LARGEST_SHIFT = 100


class Form(NamedTuple):
    """u'Au + b'u + c, in standard normal variables u."""

    A: Array
    b: Array
    c: float

    @property
    def size(self) -> float:
        return max(np.abs(self.A).max(), np.abs(self.b).max(), 1e-300)


class Sphere(NamedTuple):
    """The forms see these axes only through the distance from the point at -shift on the first."""

    axes: list[Array]
    shift: float


def in_fewer_variables(f: Expr, normals: Sequence[Normal]) -> Expr:
    """Another function with the same mean."""
    bent = frozenset(atom for atom in atoms_of(f) if atom not in normals and atom.has(*normals))
    return _Axes.for_atoms(bent, tuple(normals)).rewritten(f)


class _Axes:
    """New axes for these atoms. The entries of a vector mostly share them, and then their integrals too."""

    def __init__(self, bent: frozenset[Expr], normals: tuple[Normal, ...]) -> None:
        named: dict[Expr, Dummy] = defaultdict(Dummy)
        inner = {atom: _with_forms_named(atom, set(normals), named) for atom in ordered(bent)}
        forms = {name: _form(part, normals) for part, name in named.items()}
        lines, spheres = _split(list(forms.values()), len(normals))
        round_axes = [axis for sphere in spheres for axis in sphere.axes]
        straight = _extended([*lines, *round_axes], list(np.eye(len(normals))), lines)
        along = [(axis, Normal(S.Zero, S.One)) for axis in straight]
        self.normals, self.spheres, self.radii = normals, spheres, list(map(_radius, spheres))
        values = {
            name: _turned(form, along[: len(lines)], spheres, self.radii) for name, form in forms.items()
        }
        self.atoms = {atom: substituted(part, values) for atom, part in inner.items()}
        self.coordinates = [[Dummy() for _ in sphere.axes] for sphere in spheres]
        self.variables = [*(u for _, u in along), *(w for own in self.coordinates for w in own), S.One]
        self.change = np.eye(len(self.variables))  # it gives the old variables and a last 1 from the new
        self.change[:-1, :-1] = np.transpose([*straight, *round_axes])
        for sphere in spheres:
            self.change[:-1, -1] -= sphere.shift * sphere.axes[0]

    @staticmethod
    @lru_cache(maxsize=32)
    def for_atoms(bent: frozenset[Expr], normals: tuple[Normal, ...]) -> _Axes:
        return _Axes(bent, normals)

    def rewritten(self, f: Expr) -> Expr:
        named: dict[Expr, Dummy] = defaultdict(Dummy)
        f = _with_forms_named(f.xreplace(self.atoms), set(self.normals), named)
        forms = {name: _form(part, self.normals) for part, name in named.items()}
        f = f.xreplace({name: _written(form, self.change, self.variables) for name, form in forms.items()})
        return _over_directions(f, self.spheres, self.radii, self.coordinates)


def _written(form: Form, change: Array, variables: list[Expr]) -> Expr:
    table = change.T @ np.block([[form.A, form.b[:, None] / 2], [form.b / 2, form.c]]) @ change
    table = np.triu(table + table.T) - np.diag(table.diagonal())
    size = max(np.abs(table).max(), abs(form.c) / 100)
    places = zip(*np.nonzero(np.abs(table) > _NOISE * size), strict=True)
    return Add(*(Rational(table[i, j]) * variables[i] * variables[j] for i, j in places))


def _with_forms_named(part: Basic, normals: set[Normal], named: dict[Expr, Dummy]) -> Basic:
    def is_form(x: Basic) -> bool:
        return isinstance(x, Expr) and degree(x, normals) <= 2 and unknowns_in(x) <= normals

    if part.free_symbols.isdisjoint(normals):
        return part
    if is_form(part):
        return named[part]
    if part.is_Add and (own := Add(*filter(is_form, part.args))).has(*normals):
        return named[own] + Add(*(_with_forms_named(x, normals, named) for x in part.args if not is_form(x)))
    return rebuilt(part, lambda arg: _with_forms_named(arg, normals, named))


def _form(polynomial: Expr, normals: Sequence[Normal]) -> Form:
    size = len(normals)
    table = np.zeros((size + 1, size + 1))  # of the variables and a last 1
    for places, coefficient in coefficients(polynomial, normals).items():
        table[(*places, size, size)[:2]] = as_float(coefficient)
    change = np.diag([*(as_float(x.variance) ** 0.5 for x in normals), 1])
    change[:size, size] = [as_float(x.mean) for x in normals]
    table = change.T @ (table + table.T) @ change / 2
    return Form(table[:size, :size], 2 * table[:size, size], table[size, size])


def _extended(axes: Sequence[Array], directions: Sequence[Array], start: Sequence[Array] = ()) -> list[Array]:
    """After `start`, orthonormal axes for what the directions add to those given."""
    new: list[Array] = []
    for direction in directions:
        for axis in (*axes, *new) * 2:
            direction = direction - axis * (axis @ direction)
        if (length := np.linalg.norm(direction)) > 1e-9:
            new.append(direction / length)
    return [*start, *new]


def _split(forms: list[Form], size: int) -> tuple[list[Array], list[Sphere]]:
    forms = [Form(form.A / form.size, form.b / form.size, 0) for form in forms]
    if any(np.abs(f.A @ g.A - g.A @ f.A).max() > _NOISE for f, g in combinations(forms, 2)):
        return _extended([], [row for form in forms for row in (form.b, *form.A)]), []
    levels, vectors = np.linalg.eigh(
        sum((form.A / (k + pi) for k, form in enumerate(forms)), np.zeros((size, size)))
    )
    lines, spheres = [], []
    for block in np.split(vectors, np.flatnonzero(np.diff(levels) > _NOISE) + 1, axis=1):
        bends = [block[:, 0] @ form.A @ block[:, 0] for form in forms]
        slopes = [block @ (block.T @ form.b) for form in forms]
        steepest = int(np.argmax(np.abs(bends)))
        if abs(bends[steepest]) < _NOISE:
            lines += _extended([], slopes)
            continue
        shift = slopes[steepest] / (2 * bends[steepest])
        own = _extended([], [slope - 2 * bend * shift for slope, bend in zip(slopes, bends, strict=True)])
        axes = _extended(own, [shift, *block.T])
        lines += own + axes if len(axes) == 1 else own
        if len(axes) > 1:
            spheres.append(Sphere(axes, float(shift @ axes[0]) if shift @ axes[0] > 1e-9 else 0.0))
    return lines, spheres


def _number(value: float, size: float) -> Expr:
    return Rational(value) if abs(value) > _NOISE * size else S.Zero


def _turned(form: Form, lines: list[tuple[Array, Normal]], spheres: list[Sphere], radii: list[Named]) -> Expr:
    terms = [_number(axis @ form.b, form.size) * u for axis, u in lines]
    terms += [_number(a @ form.A @ b, form.size) * u * v for a, u in lines for b, v in lines]
    constant = form.c
    for sphere, radius in zip(spheres, radii, strict=True):
        bend = sphere.axes[0] @ form.A @ sphere.axes[0]
        terms.append(_number(bend, form.size) * radius**2)
        constant -= bend * sphere.shift**2
    return Add(*terms, _number(constant, max(form.size, abs(form.c))))


class _LogTilt(Numerical):
    """_LogTilt(a, b, shift, r) is the part of `_log_surface` that depends on the first coordinate.

    It comes from the series of exp(shift*r*w_1), term by term.
    """

    def at(self, floats: Floats) -> Array:
        a, b, shift, r = map(floats.of, self.args)
        reach = shift + b**0.5 + 25  # the density is nothing beyond it
        x, places = np.unique(shift * np.minimum(r, reach), return_inverse=True)
        j, logs = _series(a, b, int(1.3 * shift * reach) + 80)
        logs = logs + j * np.log(np.maximum(x, 1e-300))[:, None]
        top = logs.max(axis=1)
        return (top + np.log(np.exp(logs - top[:, None]).sum(axis=1)))[places].reshape(np.shape(r))


@lru_cache(maxsize=64)
def _series(a: float, b: float, count: int) -> tuple[Array, Array]:
    """The powers that occur, and the logarithms of their coefficients."""
    j = np.arange(a % 2, count, 2)
    return j, log_gamma((a + j + 1) / 2) - log_gamma((a + j + 1 + b) / 2) - log_gamma(j + 1)


def _log_surface(powers: Sequence[int], shift: float, r: Expr) -> Expr:
    """The logarithm of the integral over the unit sphere of exp(shift*r*w_1) times these powers of w."""
    first, *others = powers
    rest = Rational(np.log(2) + sum(lgamma((power + 1) / 2) for power in others))
    weight = sum(others) + len(others)
    if shift == 0:
        return rest + Rational(lgamma((first + 1) / 2) - lgamma((first + 1 + weight) / 2))
    return rest + _LogTilt(first, weight, Rational(shift), r)


def _radius(sphere: Sphere) -> Named:
    if sphere.shift > _LARGEST_SHIFT:
        raise Unsupported("the noncentrality is too large for quadrature")
    r, size = Dummy(), len(sphere.axes)
    constant = Rational(sphere.shift**2 / 2 + size / 2 * np.log(2 * pi))
    density = r ** (size - 1) * exp(_log_surface([0] * size, sphere.shift, r) - r**2 / 2 - constant)
    return Named(Law(Law.DENSITY, density, r, 0, oo))


def _over_directions(f: Expr, spheres: list[Sphere], radii: list[Named], axes: list[list[Dummy]]) -> Expr:
    """Given its radius, a product of a sphere's coordinates has a known mean."""
    odd = Normal(S.Zero, S.One)  # it keeps a term of mean 0 in sight, since that mean may not exist

    @cache
    def given_radius(k: int, powers: tuple[int, ...]) -> tuple[Expr, bool]:
        shift, r = spheres[k].shift, radii[k]
        if any(power % 2 for power in powers[bool(shift) :]):
            return r ** sum(powers), True
        logs = _log_surface(powers, shift, r) - _log_surface([0] * len(powers), shift, r)
        return r ** sum(powers) * (Rational(np.exp(float(logs))) if logs.is_Number else exp(logs)), False

    polynomial = as_polynomial(f)
    terms, largest = [], 0.0
    for powers, number in polynomial.items():
        present = {atom: k for atom, k in zip(polynomial.ring.symbols, powers, strict=True) if k}
        means = [given_radius(k, tuple(present.pop(w, 0) for w in own)) for k, own in enumerate(axes)]
        factors = [*(mean for mean, _ in means), *(atom**k for atom, k in present.items())]
        terms.append(Mul(Rational(float(number)), odd if any(is_odd for _, is_odd in means) else 1, *factors))
        largest = max(largest, abs(float(number)))
    return Add(*terms, rough(0, 1e-14 * largest))
