"""Turning the axes of many normal variables, so that a statistic bends along few of them.

What lies under a kink or a root is mostly made of linear and quadratic forms. If their matrices commute,
space splits into blocks, and in each the forms see only a few directions and the distance from one point.
Every other direction enters as a polynomial.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import lgamma, pi
from typing import NamedTuple

import numpy as np
from sympy import Add, Basic, Dummy, Expr, Mul, Rational, S, exp, oo

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of
from derive.core.errors import Unsupported
from derive.core.nodes import Law
from derive.oracle.explicit.floats import Array, Floats, Numerical, as_float, log_gamma, rough
from derive.oracle.explicit.rounding import unknowns_in
from derive.oracle.explicit.scalars import coefficients, degree, rebuilt, substituted
from derive.oracle.means.variables import Named, Normal

_NOISE = 1e-11  # a coefficient this much smaller than the largest is a rounded 0
_MOST_VARIABLES, _LARGEST_SHIFT = 64, 100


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
    if len(normals) > _MOST_VARIABLES:
        raise Unsupported("this mean is over too many normal variables")
    named: dict[Expr, Dummy] = defaultdict(Dummy)
    bent = {atom: _with_forms_named(atom, set(normals), named) for atom in set(atoms_of(f)) - set(normals)}
    forms = {name: _form(part, normals) for part, name in named.items()}
    lines, spheres = _split(list(forms.values()), len(normals))
    seen = [*lines, *(axis for sphere in spheres for axis in sphere.axes)]
    along = [(axis, Normal(S.Zero, S.One)) for axis in _extended(seen, np.eye(len(normals)), lines)]
    radii = [_radius(sphere) for sphere in spheres]
    values = {name: _turned(form, along[: len(lines)], spheres, radii) for name, form in forms.items()}
    atoms = {atom: substituted(inner, values) for atom, inner in bent.items()}

    coordinates = [[Dummy() for _ in sphere.axes] for sphere in spheres]
    for sphere, (first, *others) in zip(spheres, coordinates, strict=True):
        along += zip(sphere.axes, [first - Rational(sphere.shift), *others], strict=True)
    for k, x in enumerate(normals):
        unit = as_float(x.variance) ** 0.5
        atoms[x] = x.mean + Add(*(_number(unit * axis[k], unit) * u for axis, u in along))
    return _over_directions(f.xreplace(atoms), spheres, radii, coordinates)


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
        reach = shift + b**0.5 + 40  # the density is nothing beyond it
        x, places = np.unique(shift * np.minimum(r, reach), return_inverse=True)
        j = np.arange(a % 2, 1.5 * shift * reach + 60, 2)
        logs = log_gamma((a + j + 1) / 2) - log_gamma((a + j + 1 + b) / 2) - log_gamma(j + 1)
        logs = logs + j * np.log(np.maximum(x, 1e-300))[:, None]
        top = logs.max(axis=1)
        return (top + np.log(np.exp(logs - top[:, None]).sum(axis=1)))[places].reshape(np.shape(r))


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
    polynomial = as_polynomial(f)
    atoms = polynomial.ring.symbols
    groups: dict[Expr, list[tuple[float, dict[Expr, int]]]] = defaultdict(list)
    for powers, number in polynomial.items():
        present = {atom: power for atom, power in zip(atoms, powers, strict=True) if power}
        rest = Mul(*(atom**power for atom, power in present.items() if not isinstance(atom, Dummy)))
        groups[rest].append((float(number), {x: k for x, k in present.items() if isinstance(x, Dummy)}))
    odd = Normal(S.Zero, S.One)  # it keeps a term of mean 0 in sight, since that mean may not exist
    terms, largest = [], 0.0
    for rest, group in groups.items():
        size = max(abs(number) for number, _ in group)
        largest = max(largest, size)
        for number, present in group:
            factors = [*_given_radii(present, spheres, radii, axes, odd), _number(number, size), rest]
            terms.append(Mul(*factors, *(atom**power for atom, power in present.items())))
    return Add(*terms, rough(0, 1e-14 * largest))


def _given_radii(
    present: dict[Expr, int], spheres: list[Sphere], radii: list[Named], axes: list[list[Dummy]], odd: Normal
) -> Iterator[Expr]:
    """It takes the coordinates out of `present`."""
    is_odd = False
    for sphere, r, coordinates in zip(spheres, radii, axes, strict=True):
        powers = [present.pop(x, 0) for x in coordinates]
        yield r ** sum(powers)
        if any(power % 2 for power in powers[bool(sphere.shift) :]):
            is_odd = True
        else:
            logs = _log_surface(powers, sphere.shift, r) - _log_surface([0] * len(powers), sphere.shift, r)
            yield Rational(np.exp(float(logs))) if logs.is_Number else exp(logs)
    if is_odd:
        yield odd
