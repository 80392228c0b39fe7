"""What is known of sums and means beyond their terms' signs, as facts that a chart takes in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, permutations

from sympy import Abs, Add, Dummy, Eq, Expr, Mul, Ne, Pow, S, exp, log

from derive.algebra.calculus.products import split_logs
from derive.algebra.signs.cases import KINKS
from derive.algebra.signs.rules import NONNEGATIVE, POSITIVE, Sign, sign_of
from derive.algebra.sums.gram import Chart
from derive.algebra.sums.indices import when_different
from derive.algebra.sums.polynomial_signs import is_one_sided
from derive.core.nodes import Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central, unwrapped
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.facts import in_letters, lettered, restored, written_signs
from derive.expectation.moments.forms import settled
from derive.expectation.moments.spaces import Space, atoms_in, bases_of

_MOST_VECTORS = 5

Fact = Callable[[Chart], object]


class Inequalities:
    """Those of one space."""

    def __init__(self, space: Space, coordinates: Coordinates, scope: Scope) -> None:
        self._space, self._coordinates, self._scope = space, coordinates, scope
        self._bases = list(bases_of(space, scope))

    def grams(self, with_points: bool = False) -> list[Fact]:
        """The matrix of inner products is positive semidefinite, under each weight."""
        points = self._space.points if with_points else []
        return [self._gram(weight, [first, *points, *others]) for weight, (first, *others) in self._bases]

    def others(self) -> Iterator[Fact]:
        terms = list(self._space.terms.values())
        for weight, term in dict.fromkeys(chain(((S.One, term) for term in terms), self._weighted(terms))):
            if (curve := self._curve(term)) and self._signs(weight) <= NONNEGATIVE:
                yield partial(self._jensen, weight, term, *curve)
        for atom, term in self._space.terms.items():
            if isinstance(atom, Total):
                yield from self._of_positive_terms(term)
        yield from self._of_bounds()
        for first, second in (atom.pair for atom in self._space.terms if isinstance(atom, Central)):
            yield from (partial(self._variance, first + side * second) for side in (-1, 1) if first != second)
        if (total := self._sum_of_variables()) != 0:
            yield partial(self._variance, total)

    def reordered(self) -> Iterator[Fact]:
        """A sign may show in one order of the vectors and not in another."""
        for weight, vectors in self._bases:
            orders = [vectors] if self._space.points else []
            orders += [[*(x for x in vectors if x != last), last] for last in vectors[-2::-1]]
            if len(vectors) > 2:
                orders += map(list, combinations(vectors, 2))
            yield from (self._gram(weight, order) for order in orders)

    def _sum_of_variables(self) -> Expr:
        """Of all that have covariances, each over its indices. Its variance bounds a common correlation."""
        setting, totals = self._scope.setting, set()
        for variable in (x for atom in self._space.terms if isinstance(atom, Central) for x in atom.pair):
            if draw := setting.draw(variable):
                total = draw.variable
                for index in reversed(draw.indices):
                    total = Total(total, index, setting.upper(index))
                totals.add(total)
        return Add(*totals)

    def _total(self, term: Expr, chart: Chart) -> Expr:
        """In letters. What is known of any new ones joins the chart."""
        form = settled(self._space.total(term), self._scope)
        apart = {frozenset(x.args) for x in self._scope.conditions if isinstance(x, Ne)}
        form = when_different(form, [test for test in form.atoms(Eq) if frozenset(test.args) in apart])
        letters, scope = in_letters(form, self._scope, rewrite=self._coordinates.rewrite)
        chart.scope = chart.scope.assuming(*map(chart.at, scope.conditions))
        return letters

    def _signs(self, term: Expr) -> Sign:
        return written_signs(unwrapped(term, self._scope.setting), self._scope)

    def _split(self, term: Expr) -> Expr:
        return restored(split_logs(*in_letters(term, self._scope, rewrite=self._coordinates.rewrite)))

    def _gram(self, weight: Expr, vectors: list[Expr]) -> Fact:
        return lambda chart: chart.add_vectors(
            vectors[:_MOST_VECTORS], lambda u, v: self._total(weight * u * v, chart)
        )

    def _of_positive_terms(self, term: Expr) -> Iterator[Fact]:
        """A sum is at least one of its terms, and a product of sums at least the sum of the products."""
        if self._signs(term) <= NONNEGATIVE:
            yield from (partial(self._never_negative, term * (1 - point)) for point in self._space.points)
            first, power = Mul.make_args(term)[0].as_base_exp()
            splits = [(first**k, term / first**k) for k in range(1, power + 1 if power.is_Integer else 2)]
            if term == first**2:
                splits.append((Abs(first), Abs(first)))
            for parts in splits or [(first, term / first)]:
                if all(self._space.varies(x) and self._signs(x) <= NONNEGATIVE for x in parts):
                    yield partial(self._product, *parts)

    def _never_negative(self, term: Expr, chart: Chart) -> None:
        chart.never_negative(self._total(term, chart))

    def _variance(self, variable: Expr, chart: Chart) -> None:
        chart.never_negative(self._total(variable**2, chart) - self._total(variable, chart) ** 2)

    def _product(self, first: Expr, second: Expr, chart: Chart) -> None:
        product = self._total(first, chart) * self._total(second, chart)
        chart.never_negative(product - self._total(first * second, chart))

    def _of_bounds(self) -> Iterator[Fact]:
        """Between a and b, the term (x - a)*(b - x) is never negative."""
        terms = Mul(*self._space.terms.values())
        _, scope = in_letters(terms, self._scope, rewrite=self._coordinates.errors.rewrite)
        bounds = (
            x
            for x in scope.about(lettered(terms)).conditions
            if x.is_Relational and not isinstance(x, Eq | Ne)
        )
        gaps = [gap for x in bounds if self._space.varies(gap := restored(x.gts - x.lts))]
        yield from (partial(self._never_negative, first * second) for first, second in combinations(gaps, 2))

    def _weighted(self, terms: list[Expr]) -> Iterator[tuple[Expr, Expr]]:
        """Terms as a weight times a function. Two logarithms under one weight are that of a ratio."""
        curved = [
            (term / x, x) for term in terms for x in Mul.make_args(term) if isinstance(x, log | exp | Abs)
        ]
        yield from curved
        for (weight, first), (other, second) in permutations(curved, 2):
            if weight == other and isinstance(first, log) and isinstance(second, log):
                yield weight, log(first.args[0] / second.args[0])

    def _jensen(self, weight: Expr, term: Expr, argument: Expr, side: int, chart: Chart) -> None:
        count, total = (self._total(weight * x, chart) for x in (S.One, argument))
        if sign_of(count, chart.scope) == POSITIVE:
            at_mean = lettered(term.xreplace({argument: restored(total / count)}))
            gap = self._total(weight * self._split(term), chart) - count * split_logs(at_mean, chart.scope)
            chart.never_negative(side * gap)

    def _curve(self, term: Expr) -> tuple[Expr, int] | None:
        """What the term is a function of, and 1 if that function is convex or -1 if it is concave."""
        if isinstance(term, Abs | exp):
            return term.args[0], 1
        members = [atom for atom in atoms_in(term) if self._space.varies(atom)]
        if (
            not term.has(Pow, log)
            or term.has(*KINKS)
            or not (isinstance(term, log | Pow) or len(members) == 1)
        ):
            return None
        argument, point = term.args[0] if isinstance(term, log | Pow) else members[0], Dummy()
        signs, curve = self._signs(argument), term.xreplace({argument: point})
        if signs != POSITIVE and not (signs <= NONNEGATIVE and term.is_Pow and term.exp.is_positive):
            return None
        # On the positive half-line, powers and logarithms of the point itself have no pole.
        if self._space.varies(curve) or any(
            x.args[0] != point for x in curve.atoms(Pow, log) if x.has(point)
        ):
            return None
        letters, scope = in_letters(curve.diff(point, 2), self._scope)
        bend = sign_of(letters, scope.assuming(point > 0))
        return (argument, 1 if bend <= NONNEGATIVE else -1) if is_one_sided(bend) else None
