"""Signs that follow from sums of squares, and from the positive semidefinite matrices of sums and moments."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, combinations, islice

from sympy import Abs, Add, Basic, Dummy, Expr, Mul, Ne, Pow, S, Symbol, exp, expand_power_exp, log

from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.signs.cases import KINKS, by_cases, equalities, has_sign, smooth
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import ANY, NONNEGATIVE, POSITIVE, ZERO, Sign, sign_of
from derive.algebra.sums.gram import Chart
from derive.algebra.sums.indices import coincidences, free_indices, when_different
from derive.algebra.sums.normal_form import at_index
from derive.algebra.sums.polynomial_signs import is_one_sided, signs_by_slacks, signs_by_squares
from derive.core.errors import LimitExceeded, UndefinedMoment, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Expectation, Node, Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central, unwrapped
from derive.expectation.moments.coordinates import Coordinates, in_data, in_plain_sums
from derive.expectation.moments.equations import importance
from derive.expectation.moments.facts import in_letters, lettered, restored, written_signs
from derive.expectation.moments.forms import is_rational, settled
from derive.expectation.moments.spaces import Space, atoms_in, bases_of, spaces_of

_MOST_CHARTS = 14
_MOST_VECTORS = 5
_MOST_SQUARINGS = 2
_OUT_OF_REACH = (Unsupported, LimitExceeded, UndefinedMoment, ZeroDivisionError)

# Takes something that is known into a chart.
Fact = Callable[[Chart], object]


@lru_cache(maxsize=1024)
def possible_signs(formula: Expr, scope: Scope) -> Sign:
    possible = signs_by_slacks(*in_letters(formula, scope))
    named = in_data(formula, scope)
    for coordinates in (named, in_plain_sums(scope)):
        if len(possible) == 1 or (coordinates is not named and is_one_sided(possible)):
            break
        with suppress(*_OUT_OF_REACH):
            possible &= _in_each_case(settled(coordinates.rewrite(formula), scope), coordinates, scope)
    return possible or ANY


def _in_each_case(form: Expr, coordinates: Coordinates, scope: Scope) -> Sign:
    possible: Sign = frozenset()
    indices = free_indices(form)
    for merge, case in coincidences(form, indices if len(indices) < 4 else [], scope):
        left = [index for index in indices if index not in merge] if len(indices) < 4 else []
        apart = scope.assuming(*(Ne(*pair) for pair in combinations(left, 2)))
        possible |= Prover(coordinates, apart).signs(coordinates.known.put_in(at_index(case)))
        if not is_one_sided(possible):
            return ANY
    return possible


class Prover:
    """Signs of normal forms whose free indices all differ."""

    def __init__(self, coordinates: Coordinates, scope: Scope) -> None:
        self.coordinates, self.scope = coordinates, scope

    def signs(self, form: Expr, squarings: int = _MOST_SQUARINGS) -> Sign:
        coordinates = self.coordinates
        traded = in_letters(coordinates.traded(form), self.scope, rewrite=self._traded)
        possible = _signs_in_letters(*traded)
        if is_one_sided(possible):
            return possible
        if not is_rational(form):
            form = restored(split_roots(*in_letters(form, self.scope, rewrite=coordinates.rewrite)))
        ways = [self._by_charts, self._term_by_term]
        if squarings:
            ways.insert(0 if _roots_in(form) else 2, partial(self._by_squares, squarings - 1))
        for way in ways:
            with suppress(*_OUT_OF_REACH):
                if is_one_sided(possible := way(form)):
                    return possible
        return ANY

    def _traded(self, formula: Basic) -> Basic:
        return self.coordinates.traded(self.coordinates.rewrite(formula))

    def _by_squares(self, squarings: int, form: Expr) -> Sign:
        """For a root, an absolute value, or a covariance against a product of standard deviations."""
        fraction, signs = as_fraction(form), partial(self.signs, squarings=squarings)
        above, roots = fraction.numer.as_expr(), _roots_in(fraction.numer.as_expr())
        if roots:
            parts = above.as_independent(roots[-1], as_Add=True)
        elif above.is_Add and len(above.args) == 2 and above.has(Central, Expectation) and squarings:
            parts = above.args
        else:
            return ANY

        def without_bars(expr: Expr) -> Sign:
            squared = Add(*(x * weight for x, weight in collect_terms(expr, lambda atom: True).items()))
            return signs(squared.replace(_is_even_power_of_bar, lambda x: x.base.args[0] ** x.exp))

        if 0 in parts:
            return ANY
        below = signs(fraction.denom.as_expr()) - ZERO
        return frozenset(x * y for x in signs_by_squares(*parts, without_bars) for y in below)

    def _by_charts(self, form: Expr) -> Sign:
        spaces = spaces_of(form, self.coordinates)
        if not spaces:
            return ANY
        letters, scope = in_letters(form, self.scope, rewrite=self.coordinates.rewrite)
        for facts in islice(self._lists_of_facts(spaces), _MOST_CHARTS):
            chart = Chart(scope, self._rank)
            with suppress(*_OUT_OF_REACH):
                for fact in facts:
                    fact(chart)
                if chart.scope != scope:
                    possible = _signs_in_letters(chart.at(letters), chart.scope, chart.slacks)
                    if is_one_sided(possible):
                        return possible
        return ANY

    def _lists_of_facts(self, spaces: list[Space]) -> Iterator[list[Fact]]:
        bases = [(space, *basis) for space in spaces for basis in bases_of(space, self.scope)]
        for space, weight, vectors in bases:
            yield [self._gram(space, weight, [vectors[0], *space.points, *vectors[1:]])]
        if len(bases) > 1:
            yield [self._gram(*basis) for basis in bases]
        yield from ([fact] for space in spaces for fact in chain(self._convex(space), self._products(space)))
        for space, weight, vectors in bases:
            orders = [vectors] if space.points else []
            orders += [[*(x for x in vectors if x != last), last] for last in vectors[-2::-1]]
            orders += map(list, combinations(vectors, 2)) if len(vectors) > 2 else ()
            yield from ([self._gram(space, weight, order)] for order in orders)

    def _rank(self, symbol: Symbol) -> tuple | None:
        atom = restored(symbol)
        if atom in self.coordinates.names:
            return importance(self.coordinates.names[atom][0])
        if order := self.coordinates.order_of(atom):
            return (*importance(Expectation(Dummy() ** order))[:3], order)
        return importance(atom) if isinstance(atom, Node) else None

    def _total(self, space: Space, term: Expr, chart: Chart) -> Expr:
        """In letters. What is known of any new ones joins the chart."""
        form = settled(space.total(term), self.scope)
        form = when_different(form, [x.args[0] for x in form.atoms(ind) if _are_apart(x.args[0], self.scope)])
        letters, scope = in_letters(form, self.scope, rewrite=self.coordinates.rewrite)
        chart.scope = chart.scope.assuming(*(x.xreplace(chart.values) for x in scope.conditions))
        return letters

    def _gram(self, space: Space, weight: Expr, vectors: list[Expr]) -> Fact:
        return lambda chart: chart.add_vectors(
            vectors[:_MOST_VECTORS], lambda u, v: self._total(space, weight * u * v, chart)
        )

    def _written_signs(self, term: Expr) -> Sign:
        return written_signs(unwrapped(term, self.scope.setting), self.scope)

    def _products(self, space: Space) -> Iterator[Fact]:
        """Of terms that are never negative, a product of sums holds the sum of the products, and more."""
        for atom, term in space.terms.items():
            first = Mul.make_args(term)[0].as_base_exp()[0]
            parts = (first, term / first)
            if isinstance(atom, Total) and all(
                space.varies(x) and self._written_signs(x) <= NONNEGATIVE for x in parts
            ):
                yield lambda chart, u=first, v=term / first: chart.never_negative(
                    self._total(space, u, chart) * self._total(space, v, chart)
                    - self._total(space, u * v, chart)
                )

    def _convex(self, space: Space) -> Iterator[Fact]:
        """Jensen's inequality."""
        for term in space.terms.values():
            if (found := self._curve(term, space)) is not None:

                def jensen(chart: Chart, term: Expr = term, curve: tuple[Expr, int] = found) -> None:
                    argument, side = curve
                    count, total = (self._total(space, x, chart) for x in (S.One, argument))
                    at_mean = lettered(term.xreplace({argument: restored(total / count)}))
                    if not at_mean.has(S.NaN, S.ComplexInfinity):
                        chart.never_negative(side * (self._total(space, term, chart) - count * at_mean))

                yield jensen

    def _curve(self, term: Expr, space: Space) -> tuple[Expr, int] | None:
        """What the term is a function of, and 1 if that is convex or -1 if it is concave."""
        if isinstance(term, Abs | exp):
            return term.args[0], 1
        members = [atom for atom in atoms_in(term) if space.varies(atom)]
        argument = term.args[0] if isinstance(term, log | Pow) else members[0] if len(members) == 1 else None
        if argument is None or not term.has(Pow, log) or term.has(*KINKS):
            return None
        signs = self._written_signs(argument)
        if signs != POSITIVE and not (signs <= NONNEGATIVE and term.is_Pow and term.exp.is_positive):
            return None
        point = Dummy()
        curve = term.xreplace({argument: point})
        if space.varies(curve) or any(x.args[0] != point for x in curve.atoms(Pow, log) if x.has(point)):
            return None
        letters, scope = in_letters(curve.diff(point, 2), self.scope)
        bend = sign_of(letters, scope.assuming(point > 0))
        return (argument, 1 if bend <= NONNEGATIVE else -1) if is_one_sided(bend) else None

    def _term_by_term(self, form: Expr) -> Sign:
        """The form as one sum or one mean, of a term whose sign is plain."""
        for space in spaces_of(form, self.coordinates):
            for term in self._as_one_term(form, space):
                letters, scope = in_letters(unwrapped(term, self.scope.setting), self.scope)
                cases = by_cases(partial(_signs_without_kinks, letters), scope)
                if is_one_sided(possible := frozenset().union(*(signs for _, signs in cases))):
                    return possible
        return ANY

    def _as_one_term(self, form: Expr, space: Space) -> Iterator[Expr]:
        if not all(atom in atoms_in(form) for atom in space.terms):
            return
        count, squares = space.total(S.One), {x: t for x, t in space.terms.items() if isinstance(x, Central)}
        raw = {x: Expectation(term) - space.total(term) + x for x, term in squares.items()}
        terms = space.terms | {Expectation(term): term for term in squares.values()}
        whole = (
            as_fraction(form.xreplace(raw)).as_expr().xreplace({x: count * term for x, term in terms.items()})
        )
        # A declared mean or variance is the mean of the variable, or of its squared error.
        laws = {
            x: self.scope.setting.draw(x).law_of(x)
            for term in terms.values()
            for x in _variables_in(term, self.scope)
        }
        lifts = [
            (law.parameters[power - 1], (x - law.parameters[0]) ** 2 if power == 2 else x)
            for x, law in laws.items()
            for power in (1, 2)
            if law is not None and law.family == law.MOMENTS and not law.parameters[power - 1].is_Number
        ]
        for term in (whole, *(whole.subs(*lift) for lift in lifts if count == 1)):
            if not as_fraction(space.total(term) - count * form):
                yield term


def _variables_in(term: Expr, scope: Scope) -> list[Expr]:
    return [x for x in term.atoms(Symbol, Element) if scope.setting.draw(x)]


def _signs_without_kinks(letters: Expr, scope: Scope) -> Sign:
    return signs_by_slacks(smooth(letters, partial(has_sign, scope=scope)), scope)


def _signs_in_letters(letters: Expr, scope: Scope, slacks: list[Symbol] | None = None) -> Sign:
    if fixed := equalities(scope.about(letters)):
        conditions = (condition.xreplace(fixed) for condition in scope.conditions)
        letters, scope = letters.xreplace(fixed), replace(scope, conditions=()).assuming(*conditions)
    if slacks:
        letters = letters.replace(exp, lambda x: expand_power_exp(exp(x.expand())))
    return signs_by_slacks(letters, scope, slacks or ())


def _are_apart(test: Basic, scope: Scope) -> bool:
    return (
        any(isinstance(x, Ne) and set(x.args) == set(test.args) for x in scope.conditions)
        and test.is_Equality
    )


def _roots_in(form: Expr) -> list[Expr]:
    return [
        x
        for x in variables([form])
        if isinstance(x, Abs) or (x.is_Pow and x.exp == S.Half and not x.is_number)
    ]


def _is_even_power_of_bar(part: Basic) -> bool:
    return bool(part.is_Pow and isinstance(part.base, Abs) and part.exp.is_even)
