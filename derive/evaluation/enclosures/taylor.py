"""Bounds on the Taylor coefficients of a formula, by recurrences. High derivatives would be long to write."""

from fractions import Fraction
from functools import cache, lru_cache, reduce
from operator import add

from sympy import Derivative, Dummy, Expr, Symbol

from derive.core.errors import Unsupported
from derive.core.printed import as_text
from derive.evaluation.enclosures.intervals import ONE, Interval
from derive.evaluation.enclosures.ranges import Ranges
from derive.evaluation.straight_line import in_basic_terms


class Taylor:
    """In x, at every point of the boxes of `ranges`."""

    def __init__(self, x: Symbol, ranges: Ranges) -> None:
        self.x, self.ranges = x, ranges
        self.known: dict[tuple[Expr, int], Interval | None] = {(x, 1): ONE}

    def __call__(self, expr: Expr, k: int) -> Interval | None:
        """The k-th derivative over k!, or None if it is exactly 0."""
        if not k:
            return self.ranges(expr)
        if (expr, k) not in self.known:
            is_flat = expr == self.x or not _holds(expr, self.x)
            self.known[expr, k] = None if is_flat else self._coefficient(in_basic_terms(expr), k)
        return self.known[expr, k]

    def _coefficient(self, expr: Expr, k: int) -> Interval | None:
        if expr.is_Add:
            return _total([self(term, k) for term in expr.args])
        if expr.is_Mul:
            first, rest = _factors(expr)
            return _total([self._product(first, j, rest, k - j) for j in range(k + 1)])
        terms = []  # the chain rule
        for inner, slope in _partial_derivatives(expr, self.x):
            for j in range(1, k + 1):
                if (term := self._product(inner, j, slope, k - j)) is not None:
                    terms.append(term if j == k else term * _ratio(j, k))
        return _total(terms)

    def _product(self, first: Expr, j: int, second: Expr, k: int) -> Interval | None:
        left = self(first, j)
        right = None if left is None else self(second, k)
        if left is None or right is None:
            return None
        return right if left is ONE else left * right


def _total(terms: list[Interval | None] | list[Interval]) -> Interval | None:
    present = [term for term in terms if term is not None]
    return reduce(add, present) if present else None


@cache
def _ratio(top: int, bottom: int) -> Interval:
    return Interval.of(Fraction(top, bottom))


@lru_cache(maxsize=4096)
def _holds(expr: Expr, x: Symbol) -> bool:
    return x in expr.free_symbols


@lru_cache(maxsize=4096)
def _factors(product: Expr) -> tuple[Expr, Expr]:
    return product.as_two_terms()


@lru_cache(maxsize=4096)
def _partial_derivatives(expr: Expr, x: Symbol) -> list[tuple[Expr, Expr]]:
    """Each argument that moves with x, and the derivative in it."""
    found, name = [], Dummy()
    for place, inner in enumerate(expr.args):
        if _holds(inner, x):
            slope = expr.func(*expr.args[:place], name, *expr.args[place + 1 :]).diff(name)
            if slope.has(Derivative):
                raise Unsupported(f"{as_text(expr)} has no known derivative")
            found.append((inner, slope.xreplace({name: inner})))
    return found
