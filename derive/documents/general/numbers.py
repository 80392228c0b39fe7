"""A term's value in one arbitrary world, where every name and unknown function has a value of its own.

Sums have a few terms, integrals a few weighted points and chance a few outcomes, so all that follows from
linearity holds here, and little else does. Values can show that a link fails, and never prove one.
"""

import math
import zlib
from collections.abc import Callable
from typing import Any

import numpy as np

from derive.core.errors import DeriveError, Unsupported
from derive.documents.general.lexicon import COLUMN, MATRIX, SCALAR, Lexicon
from derive.documents.general.moments import in_means, mean_parts
from derive.documents.general.terms import Term

Value = Any  # a float, or an array of two dimensions
Bindings = tuple[tuple[Term | None, float], ...]  # None binds the outcome

_SIZE, _POINTS = 5, 3
_TOLERANCE = 1e-9
_MOST_VALUES = 200_000
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "exp": math.exp,
    "log": lambda x: math.log(abs(x)),
    "sqrt": lambda x: math.sqrt(abs(x)),
    "Gamma": math.gamma,
    "factorial": lambda n: math.gamma(n + 1),
    "binomial": lambda n, k: math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1),
    "BetaFunction": lambda a, b: math.gamma(a) * math.gamma(b) / math.gamma(a + b),
    "tr": lambda matrix: float(np.trace(matrix)) if np.ndim(matrix) else matrix,
    "det": lambda matrix: float(np.linalg.det(matrix)) if np.ndim(matrix) else matrix,
}


class World:
    def __init__(self, lexicon: Lexicon, seed: int = 0) -> None:
        self.lexicon, self.seed = lexicon, seed
        self._known: dict[tuple[Term, Bindings], Value] = {}

    def are_equal(self, left: Term, right: Term) -> bool | None:
        """None if a side has no value here."""
        try:
            with np.errstate(all="raise", under="ignore"):
                one, other = self.value(left), self.value(right)
                gap, size = np.max(abs(_added(one, -other))), max(np.max(abs(one)), np.max(abs(other)))
        except (ArithmeticError, ValueError, TypeError, RecursionError, DeriveError):
            return None
        is_zero = "0" in (left.label, right.label)
        return bool(gap <= _TOLERANCE * (1 if is_zero else size) or size < _TOLERANCE**1.5)

    def value(self, term: Term, bound: Bindings = ()) -> Value:
        if (term, bound) not in self._known:
            if len(self._known) > _MOST_VALUES:
                raise Unsupported("the formula is too large")
            value = self._value(term, bound)
            self._known[term, bound] = float(value[0, 0]) if np.shape(value) == (1, 1) else value
        return self._known[term, bound]

    def _value(self, term: Term, bound: Bindings) -> Value:
        if term.op == "number":
            return float(term.label)
        if term.op == "name":
            return self._name(term, bound)
        if term.op in ("sum", "prod", "integral"):
            return self._over(term, bound)
        if term.is_moment:
            return (
                self._mean(term, bound)
                if term.label == "E"
                else self.value(in_means(term, self.lexicon), bound)
            )
        if term.op == "diff":
            raise Unsupported("a derivative is left to the engines")
        if term.op == "blocks":
            return np.block([[np.atleast_2d(self.value(x, bound)) for x in row.args] for row in term.args])
        return self._combined(term, [self.value(arg, bound) for arg in term.args], bound)

    def _combined(self, term: Term, values: list[Value], bound: Bindings) -> Value:
        first = values[0]
        match term.op:
            case "+" | "*":
                for value in values[1:]:
                    first = _added(first, value) if term.op == "+" else _multiplied(first, value)
                return first
            case "-":
                return -first
            case "/":
                return 1 / math.fsum([first])  # which refuses an array
            case "^":
                return _raised(first, values[1])
            case "'":
                return np.transpose(first) if np.ndim(first) else first
            case "bars":
                return _FUNCTIONS["det"](first) if np.ndim(first) else abs(first)
            case "norm":
                return float(np.linalg.norm(first))
            case "entry":
                return float(
                    first[tuple(int(x) - 1 for x in self._subscript(term, bound, numeric=True))].item()
                )
            case "call" if term.label in _FUNCTIONS:
                return _FUNCTIONS[term.label](*values)
        return self._opaque(term, values, bound)

    def _arbitrary(self, *key: object) -> float:
        """Between 0.15 and 0.85, so that it serves as a probability too."""
        return 0.15 + 0.7 * (zlib.crc32(repr((self.seed, key)).encode()) * 0.6180339887498949 % 1)

    def _subscript(self, term: Term, bound: Bindings, numeric: bool = False) -> tuple[str, ...]:
        indices = {x.label: f"{value:g}" for x, value in bound if x is not None and not x.sub}
        return tuple(indices.get(x, "2" if numeric and not x.isdigit() else x) for x in term.sub)

    def _name(self, term: Term, bound: Bindings) -> Value:
        kind, values = self.lexicon.kind(term), dict(bound)
        if term.label == "pi" and not term.sub:
            return math.pi
        if term.label == "ones":
            return np.ones((_SIZE, 1))
        if term.label == "I" and kind == MATRIX:
            return np.eye(_SIZE)
        if term in values and kind == SCALAR:
            return values[term]
        state = (values.get(term), values.get(None) if self.lexicon.is_random(term) else None)
        sub = self._subscript(term, bound)
        if term.spelling in self.lexicon.counts or term.spelling == "n":
            return float(
                _SIZE if term.spelling == "n" else 2 + int(self._arbitrary(term.label, sub) * 99) % 3
            )
        if kind == SCALAR:
            return self._arbitrary(term.label, sub, state)
        if kind == COLUMN:
            return np.array([[self._arbitrary(term.label, (*sub, str(k + 1)), state)] for k in range(_SIZE)])
        seed = int(self._arbitrary(term.label, sub, state) * 2**30)
        matrix = np.random.default_rng(seed).uniform(-0.2, 0.2, (_SIZE, _SIZE)) + 0.8 * np.eye(_SIZE)
        return (matrix + matrix.T) / 2 if term.spelling in self.lexicon.symmetric else matrix

    def _opaque(self, term: Term, values: list[Value], bound: Bindings) -> Value:
        key = (term.label, self._subscript(term, bound))
        numbers = [x for value in values for x in np.ravel(value)]
        angle = sum(self._arbitrary(key, place) * x for place, x in enumerate(numbers)) + 9 * self._arbitrary(
            key
        )
        kind = self.lexicon.kind(term)
        if kind == SCALAR:
            return 0.5 + 0.35 * math.sin(angle)
        columns = 1 if kind == COLUMN else _SIZE
        return np.sin(angle + np.arange(_SIZE * columns) ** 2).reshape(_SIZE, columns) + np.eye(
            _SIZE, columns
        )

    def _over(self, term: Term, bound: Bindings) -> Value:
        body, variable, *ends = term.args
        limits = [self.value(end, bound) for end in ends]
        if term.op != "integral" and ends and all(float(x).is_integer() and abs(x) < 50 for x in limits):
            points = [(float(k), 1.0) for k in range(int(limits[0]), int(limits[1]) + 1)]
        else:
            key = (term.op == "integral", term.label, [f"{x:.9g}" for x in limits])
            weights = [
                self._arbitrary(key, k, "weight") if term.op == "integral" else 1.0 for k in range(_POINTS)
            ]
            points = [(self._arbitrary(key, k), weight) for k, weight in enumerate(weights)]
        outer = tuple(pair for pair in bound if pair[0] != variable)
        values = [weight * self.value(body, (*outer, (variable, point))) for point, weight in points]
        return math.prod(values) if term.op == "prod" else sum(values)

    def _mean(self, term: Term, bound: Bindings) -> Value:
        body, condition = mean_parts(term)
        law = (
            self._opaque(Term("opaque"), [self.value(x, bound) for x in condition], bound) if condition else 0
        )
        weights = [self._arbitrary("chance", k) + law * k for k in range(_POINTS)]
        outer = tuple(pair for pair in bound if pair[0] is not None)
        return sum(x * self.value(body, (*outer, (None, k))) for k, x in enumerate(weights)) / sum(weights)


def _added(one: Value, other: Value) -> Value:
    if np.shape(one) != np.shape(other) and np.any(one) and np.any(other):
        raise ValueError("the shapes differ")
    return one + other


def _multiplied(one: Value, other: Value) -> Value:
    product = one @ other if np.ndim(one) and np.ndim(other) else one * other
    return float(product[0, 0]) if np.shape(product) == (1, 1) else product


def _raised(base: Value, exponent: Value) -> Value:
    if np.ndim(base):
        if not float(exponent).is_integer():
            raise ValueError("a root of a matrix")
        return np.linalg.matrix_power(base, int(exponent))
    return float(base) ** exponent if float(exponent).is_integer() else abs(float(base)) ** exponent
