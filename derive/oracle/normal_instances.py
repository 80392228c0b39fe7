"""Points of the `normal` and `means` models, at which each operator is valued from its definition."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from sympy import Basic, CRootOf, Expr, Float, ImmutableMatrix, Integral, S, Symbol, Tuple

from derive.algebra.polynomials.fractions import polynomial_in
from derive.algebra.signs.points import points
from derive.core import nodes
from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import ind
from derive.core.noncentral import Distribution
from derive.core.scope import Scope
from derive.core.vocabulary import Delta, Z, nu, p, s
from derive.evaluation import to_digits
from derive.expectation.standard import vectors
from derive.expectation.standard.vectors import as_scalar, as_vector, is_vector, length, overlap
from derive.oracle.instance import Instance
from derive.oracle.minimum import lowest_point
from derive.oracle.quadrature import Array, Densities, mean
from derive.setting.targets import target_of

_LINE_REACH = 39.0  # a normal density underflows this far from its mean
_SPHERE_REACH = 14.0


@dataclass(frozen=True)
class LinePoint(Instance):
    point: dict[Symbol, Expr]
    scope: Scope
    target, observation = Delta, Z

    @property
    def values(self) -> dict[str, Basic]:
        return {symbol.name: value for symbol, value in self.point.items()}

    def value(self, formula: Basic) -> Basic:
        return self.without_operators(formula).subs(self.point)

    def without_operators(self, formula: Basic) -> Basic:
        if isinstance(formula, nodes.ArgMin):
            return lowest_point(formula, self)
        if not formula.has(nodes.Operator):
            return formula
        args = [self.without_operators(arg) for arg in formula.args]
        return (
            self._operator(type(formula), *args)
            if isinstance(formula, nodes.Operator)
            else formula.func(*args)
        )

    def _operator(self, kind: type, first: Expr, second: Expr | None = None) -> Expr:
        target = second
        if second is None and kind in (nodes.Bias, nodes.MSE, nodes.REff):
            target = target_of(first, self.scope.setting, lambda _: None)
        if kind is nodes.Bias:
            return self.mean(first - target)
        if kind is nodes.MSE:
            return self.mean(self.square(first - target))
        if kind is nodes.REff:
            least_squares = target.xreplace({self.target: self.observation})
            own = self.mean(self.square(first - target))
            return self.mean(self.square(least_squares - target)) / own if own else S.Infinity
        if kind is nodes.Covariance and second is not None:
            return self.mean((first - self.mean(first)) * (second - self.mean(second)))
        event = S.One if second is None else ind(second) / self.mean(ind(second))
        if kind in (nodes.Variance, nodes.Covariance):
            return self.mean(self.square(first - self.mean(first * event)) * event)
        return self.mean((ind(first) if kind is nodes.Probability else first) * event)

    def square(self, f: Expr) -> Expr:
        return f**2

    def mean(self, f: Expr) -> Expr:
        centre = float(self.point[Delta])

        def density(z: Array) -> list[Array]:
            return [np.exp(-((z - centre) ** 2) / 2) / np.sqrt(2 * np.pi)]

        return self._integral([f], density, Z, centre - _LINE_REACH, centre + _LINE_REACH)

    def _integral(self, terms: list[Expr], densities: Densities, x: Symbol, low: float, high: float) -> Expr:
        parameters = {name: value for name, value in self.point.items() if name not in (x, s, overlap)}
        fixed = [_in_floats(f.subs(parameters)) for f in terms]
        df = float(self.point[nu]) if any(f.has(s) for f in fixed) else None
        return Float(value) if (value := mean(fixed, densities, x, low, high, df)) else S.Zero


def _in_floats(f: Expr) -> Expr:
    hard = f.atoms(Distribution, Integral, CRootOf)
    if any(part.free_symbols for part in hard) or f.has(S.NaN, S.ComplexInfinity):
        raise EvaluationError("the definition cannot be valued by quadrature here")
    return f.xreplace({part: Float(to_digits(part, 17), 17) for part in hard})


class SpherePoint(LinePoint):
    """theta lies along the first axis, and an observed Z in the plane of the first two."""

    target, observation = vectors.theta, vectors.Z

    @property
    def values(self) -> dict[str, Basic]:
        named = {
            symbol.name: value for symbol, value in self.point.items() if symbol not in (length, overlap)
        }
        return named | ({"Z": self.value(vectors.Z)} if length in self.point else {})

    def value(self, formula: Basic) -> Basic:
        if isinstance(formula, Tuple):
            return Tuple(*map(self.value, formula))
        plain = self.without_operators(formula)
        slant = S.One if self.point[p] == 1 else S(3) / 5
        observed = {overlap: Delta * length * slant}
        if not is_vector(plain):
            return as_scalar(plain).xreplace(observed).subs(self.point)
        a, b = as_vector(plain)
        entries = [a * length * slant + b * Delta, a * length * 4 / 5, *[S.Zero] * self.point[p]]
        return ImmutableMatrix(entries[: self.point[p]]).xreplace(observed).subs(self.point)

    def square(self, f: Expr) -> Expr:
        return nodes.Norm(f) ** 2 if is_vector(f) else f**2

    def mean(self, f: Expr) -> Expr:
        if not is_vector(f):
            return self._scalar_mean(as_scalar(f))
        a, b = as_vector(f)
        along = a * overlap / Delta**2 if self.point[Delta] else S.Zero
        return self._scalar_mean(along + b) * vectors.theta

    def _scalar_mean(self, f: Expr) -> Expr:
        """Given the length of Z, its direction has the von Mises-Fisher law, with Bessel moments."""
        terms = polynomial_in(f, overlap)
        if terms is None or len(terms) > 3:
            raise Unsupported("quadrature over the direction of Z goes up to the second power only")
        size, centre = float(self.point[p]), float(self.point[Delta])

        def densities(r: Array) -> list[Array]:
            base = np.exp((size - 1) * np.log(r) - (r - centre) ** 2 / 2)
            level, raised = (_scaled_bessel(size / 2 - 1 + up, r * centre) for up in (0, 1))
            pull = (r * centre) ** 2
            return [base * level, base * pull * raised, base * pull * (level - (size - 1) * raised)]

        middle = np.hypot(centre, size**0.5)
        return self._integral(
            terms, densities, length, max(middle - _SPHERE_REACH, 0.0), middle + _SPHERE_REACH
        )


def _scaled_bessel(order: float, x: Array) -> Array:
    """exp(-x) I(x)/x^order."""
    at_zero = np.exp(-x - order * np.log(2) - scipy.special.gammaln(order + 1))
    return np.where(x < 1e-8, at_zero, scipy.special.ive(order, x) / x**order)


def _symbols(formulas: Sequence[Basic], data: Sequence[Symbol]) -> set[Symbol]:
    """What an instance must fix: the parameters, and the data where no operator averages over it."""

    def free(part: Basic) -> set[Symbol]:
        if not part.has(nodes.Operator):
            return part.free_symbols
        inner = set().union(*map(free, part.args))
        if isinstance(part, nodes.ArgMin):
            return inner - set(part.args[1:])
        if isinstance(part, nodes.Operator):
            return (inner - {*data, s}) | {Delta} | ({nu} if part.has(s) else set())
        return inner

    return set().union(*map(free, formulas))


def line_instances(formulas: Sequence[Basic], scope: Scope) -> Iterator[Instance]:
    return (LinePoint(point, scope) for point in points(_symbols(formulas, [Z]), scope.assuming(s > 0)))


def sphere_instances(formulas: Sequence[Basic], scope: Scope) -> Iterator[Instance]:
    symbols = {length if x == vectors.Z else x for x in _symbols(formulas, [vectors.Z])} - {vectors.theta}
    found = points(symbols | {p, Delta}, scope.assuming(s > 0, length > 0))
    return (SpherePoint(point, scope) for point in found)
