"""The normal equations, formed and solved without rounding."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from operator import mul

import numpy as np

from derive.core.errors import DataError
from derive.fitting.decimals import inner_products
from derive.fitting.observations import Observations
from derive.system.progress import tracked


def gram_matrix(observations: Observations) -> np.ndarray:
    """[X y]'[X y], as fractions."""
    sums: dict[tuple[int, ...], np.ndarray] = {}
    for columns in tracked(observations.designs(), "Summing"):
        scales = tuple(column.scale for column in columns)
        sums[scales] = sums.get(scales, 0) + inner_products(columns)
    units = {scales: np.array([Fraction(1, 10**scale) for scale in scales]) for scales in sums}
    return np.sum([sums[scales] * np.outer(unit, unit) for scales, unit in units.items()], axis=0)


@dataclass(frozen=True)
class Remainder:
    """What is left of a column once the earlier ones are projected out.

    It is the sum of the columns up to this one times `weights`, the last of which is 1.
    """

    weights: tuple[Fraction, ...]
    squared_length: Fraction


def remainders(gram: np.ndarray, names: Sequence[str]) -> list[Remainder]:
    """Gram-Schmidt on the columns. The response's remainder is the residual, with minus the coefficients.

    Bareiss's elimination keeps to whole numbers, and its pivots are the leading minors.
    """
    size = len(gram)
    units = _whole_units(gram)
    products = [[int(gram[i, j] * units[i] * units[j]) for j in range(size)] for i in range(size)]
    found, previous = [], 1
    for k in tracked(range(size), "Solving"):
        pivot, own = products[k][k], _back_substituted(products, k, previous)
        scaled = (
            Fraction(weight * unit, previous * units[k]) for weight, unit in zip(own, units, strict=False)
        )
        found.append(Remainder(tuple(scaled), Fraction(pivot, previous * units[k] ** 2)))
        if pivot == 0 and k < len(names):
            raise DataError(_dependence(found[-1], names))
        for i in range(k + 1, size):
            factor = products[k][i]
            pairs = zip(products[i][i:], products[k][i:], strict=True)
            products[i][i:] = [(pivot * a - factor * b) // previous for a, b in pairs]
        previous = pivot
    return found


def _back_substituted(triangle: list[list[int]], k: int, minor: int) -> list[int]:
    """The weights of column k's remainder times the minor before it, which makes them whole."""
    weights = [minor]
    for j in reversed(range(k)):
        weights.insert(0, -sum(map(mul, triangle[j][j + 1 :], weights)) // triangle[j][j])
    return weights


def _whole_units(gram: np.ndarray) -> list[int]:
    """A factor for each column that makes the products whole, kept small because the minors multiply them."""
    units: list[int] = []
    for k, row in enumerate(gram):
        unit = lcm(*((entry * earlier).denominator for entry, earlier in zip(row, units, strict=False)))
        while (rest := (row[k] * unit**2).denominator) > 1:
            unit *= gcd(rest, 10) if gcd(rest, 10) > 1 else rest
        units.append(unit)
    return units


def _dependence(remainder: Remainder, names: Sequence[str]) -> str:
    *others, name = (repr(name) for name, weight in zip(names, remainder.weights, strict=False) if weight)
    if not others:
        return f"{name} is 0 in every row: take it out of the formula"
    if others == ["'intercept'"]:
        return f"{name} is constant, so its effect cannot be told from the intercept"
    return f"{name} is collinear with {', '.join(others)}: take one of them out of the formula"
