"""Small exact designs, parameters and error laws that a scope admits."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice

from sympy import Basic, Expr, Rational, S, Symbol, Tuple, sqrt

from derive.algebra.signs.points import is_contradictory, points
from derive.algebra.sums.indices import free_indices
from derive.core.nodes import ArgMin, Element, Operator
from derive.core.scope import Scope
from derive.core.vocabulary import Delta, Z, n, nu, sigma
from derive.expectation.samples.cumulants import moments_in
from derive.expectation.samples.names import S_XX, Regression, Xbar
from derive.oracle.error_laws import ErrorLaw, error_laws
from derive.oracle.sample import Sample

_VARIANTS = 12
_PERFECT_FITS = (9, 10)  # with a slope, and without
_MOST_OBSERVATIONS = 200


def _numbers(listed: str) -> list[Expr]:
    return [Rational(number) for number in listed.split()]


# Means of 0 or 1 and symmetric designs hide many a slip, so none comes first.
# The last has a point of leverage 1, where strict inequalities fail.
_DESIGNS = [
    _numbers(x) for x in ("1 2 6", "1 2 4 9", "-1 -1/2 0 -1/2 -1/2 1/2", "-5 -3 -2 0 -5", "-3 1 2", "1 1 4")
]
_SIGMAS = _numbers("2 1 1/2 3 1/10")
_COEFFICIENTS = _numbers("3 2 -1 1/2 0 -4 10")


def instances(regression: Regression, formulas: Tuple, scope: Scope) -> Iterator[Sample]:
    laws = error_laws(scope)
    bound = {variable for argmin in formulas.atoms(ArgMin) for variable in argmin.args[1:]}
    bound -= formulas.replace(lambda part: isinstance(part, ArgMin), lambda part: S.One).free_symbols
    bound -= {sigma, *regression.estimators}
    conditions = [regression.in_own_names(c, scope.toward) for c in scope.conditions if not c.has(*bound)]
    on_sample = [c for c in conditions if regression.random_names(c) or c.has(Element)]
    fixed = replace(scope, conditions=tuple(c for c in conditions if c not in on_sample))
    mentioned = Tuple(formulas, scope.toward, *conditions)
    parameters = mentioned.free_symbols - {
        Z,
        Delta,
        nu,
        *bound,
        *regression.definitions,
        *moments_in(mentioned),
    }
    outside = formulas.replace(
        lambda p: isinstance(p, Operator) and not isinstance(p, ArgMin), lambda p: S.One
    )
    for variant in range(_VARIANTS):
        law = laws[variant % len(laws)]
        chosen = _Choice(fixed, law, mentioned, variant).complete(regression, parameters)
        if chosen is None:
            continue
        values, design = chosen
        law = replace(law, sigma=values[sigma])
        errors = law.sample(int(values[n]), variant)
        errors = errors[:1] * len(errors) if variant in _PERFECT_FITS else errors
        sample = Sample(
            regression, values, design, law, errors, scope, bool(regression.random_names(outside))
        )
        if all(map(sample.admits, on_sample)):
            yield sample


class _Choice:
    """Values fixed one at a time: a preferred one where the conditions allow it, or else one they suggest."""

    def __init__(self, scope: Scope, law: ErrorLaw, mentioned: Basic, variant: int) -> None:
        self.variant, self.mentioned = variant, mentioned
        self.moments = replace(law, sigma=sigma).moments_of(mentioned)
        self.scope = _at(scope, self.moments)
        self.values: dict[Symbol, Expr] = {}

    def complete(
        self, regression: Regression, parameters: set[Symbol]
    ) -> tuple[dict, tuple[Expr, ...]] | None:
        shape = _DESIGNS[self.variant % len(_DESIGNS)]
        usual = len(shape) - (not regression.has_slope and self.variant > 0)
        if not self._fix(n, [S(usual), *map(S, range(2, 13))]) or self.values[n] > _MOST_OBSERVATIONS:
            return None
        size = int(self.values[n])
        design = (
            self._design([*shape, *(S(k * k % 23 + 1) for k in range(size))][:size])
            if regression.has_slope
            else ()
        )
        wishes = {sigma: self._turned(_SIGMAS, 0)}
        wishes |= {name: self._turned(_COEFFICIENTS, k) for k, name in enumerate(regression.estimators)}
        indices = [index for index in free_indices(self.mentioned) if index.is_Symbol and index != n]
        for place, index in enumerate(indices):
            wishes[index] = self._turned([S(k + 1) for k in range(size)], place * (self.variant % 3 != 1))
        if design is None or not all(self._fix(name, values) for name, values in wishes.items()):
            return None
        rest = list(islice(points(parameters - self.values.keys(), self.scope), self.variant + 2))
        if not rest or not all(self.values[index].is_Integer for index in indices):
            return None
        moments = {name: value.xreplace(self.values) for name, value in self.moments.items()}
        return self.values | rest[-1] | moments, design

    def _turned(self, values: list[Expr], extra: int) -> list[Expr]:
        start = (self.variant + extra) % len(values)
        return values[start:] + values[:start]

    def _design(self, shape: Sequence[Expr]) -> tuple[Expr, ...] | None:
        """This shape, moved and stretched if the conditions want another mean or spread."""
        mean = sum(shape) / len(shape)
        spread = sum((x - mean) ** 2 for x in shape)
        if not (self._fix(Xbar, [mean]) and self._fix(S_XX, [spread, spread / 100, spread * 100])):
            return None
        return tuple(self.values[Xbar] + (x - mean) * sqrt(self.values[S_XX] / spread) for x in shape)

    def _fix(self, name: Symbol, wishes: list[Expr]) -> bool:
        for value in chain(wishes, (point[name] for point in points([name], self.scope))):
            narrowed = _at(self.scope, {name: value})
            if S.false not in narrowed.conditions and not is_contradictory(narrowed):
                self.scope, self.values[name] = narrowed, value
                return True
        return False


def _at(scope: Scope, values: dict[Symbol, Expr]) -> Scope:
    try:
        return replace(scope, conditions=()).assuming(*(c.xreplace(values) for c in scope.conditions))
    except TypeError:  # a side is not real there
        return replace(scope, conditions=(S.false,))
