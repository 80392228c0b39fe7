"""Signs that follow from sums of squares, and from the positive semidefinite matrices of sums and moments."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations, islice

from sympy import Abs, Add, Basic, Dummy, Eq, Expr, Function, Max, Min, Ne, S, Symbol, exp, expand_power_exp

from derive.algebra.polynomials.fractions import as_fraction, variables
from derive.algebra.polynomials.tidy import size
from derive.algebra.signs.cases import by_cases, equalities, has_sign, smooth
from derive.algebra.signs.roots import split_roots
from derive.algebra.signs.rules import ANY, ZERO, Sign
from derive.algebra.sums.gram import Chart
from derive.algebra.sums.indices import coincidences, free_indices
from derive.algebra.sums.nesting import fresh_indices, term_at
from derive.algebra.sums.normal_form import at_index, sum_over
from derive.algebra.sums.polynomial_signs import is_one_sided, signs_by_slacks, signs_by_squares
from derive.algebra.sums.products import products_in
from derive.core.functions import ind
from derive.core.nodes import Expectation, Node, Total
from derive.core.scope import Scope
from derive.expectation.moments.atoms import Central, higher_moment, unwrapped
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.equations import importance
from derive.expectation.moments.facts import (
    OUT_OF_REACH,
    in_letters,
    restored,
    running_indices,
    written_signs,
)
from derive.expectation.moments.forms import is_rational, settled
from derive.expectation.moments.inequalities import Fact, Inequalities
from derive.expectation.moments.pointwise import terms_of
from derive.expectation.moments.problems import in_data, in_plain_sums
from derive.expectation.moments.spaces import spaces_of

_MOST_CHARTS = 10
_MOST_DEPTH = 2
_LARGEST = 400  # in operations: past it, even factoring takes minutes
_MOST_INDICES = 3


@lru_cache(maxsize=1024)
def possible_signs(formula: Expr, scope: Scope) -> Sign:
    possible = ANY if formula.has(Eq) or size(formula) > _LARGEST else written_signs(formula, scope)
    named = in_data(formula, scope)
    if len(possible) > 1:
        possible &= _in_each_case(formula, named, scope)
    # Centring hides what is assumed of single members, and a name hides the terms of its sum.
    is_about_terms = bool(formula.atoms(Function) - formula.atoms(ind)) or any(
        running_indices(x, scope.setting) for x in scope.conditions
    )
    if not is_one_sided(possible) and named.names and is_about_terms:
        possible &= _in_each_case(formula, in_plain_sums(scope), scope)
    return possible or ANY


def _in_each_case(formula: Expr, coordinates: Coordinates, scope: Scope) -> Sign:
    possible: Sign = frozenset()
    try:
        form = settled(coordinates.rewrite(formula), scope)
        indices = free_indices(form) if len(free_indices(form)) <= _MOST_INDICES else []
        for merge, case in reversed(list(coincidences(form, indices, scope))):
            pairs = combinations([index for index in indices if index not in merge], 2)
            prover = Prover(coordinates, scope.assuming(*(Ne(*pair) for pair in pairs)))
            possible |= prover.signs(coordinates.known.put_in(at_index(case)))
            if not is_one_sided(possible):
                return ANY
    except OUT_OF_REACH:
        return ANY
    return possible


class Prover:
    """Signs of normal forms. `depth` is how many more times it may turn to another formula."""

    def __init__(self, coordinates: Coordinates, scope: Scope) -> None:
        self._coordinates, self._scope = coordinates, scope

    def signs(self, form: Expr, depth: int = _MOST_DEPTH) -> Sign:
        if size(form) > _LARGEST:
            return ANY
        traded = in_letters(self._coordinates.traded(form), self._scope, rewrite=self._traded)
        if is_one_sided(possible := _signs_in_letters(*traded)):
            return possible
        if not is_rational(form):
            form = restored(split_roots(*self._in_letters(form)))
        ways = [self._by_squares, self._by_branches, self._by_charts, self._term_by_term]
        ways += [self._by_deviations, self._under_the_outer_sum]
        for way in ways if depth else [self._by_charts]:
            with suppress(*OUT_OF_REACH):
                if is_one_sided(possible := way(form, depth - 1)):
                    return possible
        return ANY

    def _traded(self, formula: Basic) -> Basic:
        return self._coordinates.traded(self._coordinates.rewrite(formula))

    def _in_letters(self, form: Expr) -> tuple[Basic, Scope]:
        return in_letters(form, self._scope, rewrite=self._coordinates.rewrite)

    def _by_squares(self, form: Expr, depth: int) -> Sign:
        """The terms with a root or an absolute value, against the rest."""
        above = as_fraction(form).numer.as_expr()
        roots = [x for x in variables([above]) if isinstance(x, Abs) or (x.is_Pow and x.exp == S.Half)]
        return self._of_two(form, above.as_independent(roots[-1], as_Add=True), depth) if roots else ANY

    def _by_deviations(self, form: Expr, depth: int) -> Sign:
        """A covariance against a product of standard deviations."""
        above = as_fraction(form).numer.as_expr()
        is_pair = (
            above.is_Add
            and len(above.args) == 2
            and sum(x.has(Central, Expectation) for x in above.args) == 1
        )
        return self._of_two(form, above.args, 0) if is_pair else ANY

    def _of_two(self, form: Expr, parts: Sequence[Expr], depth: int) -> Sign:
        def signs(part: Expr) -> Sign:
            terms = products_in(as_fraction(part).numer.as_expr(), lambda _: True).items()
            return self.signs(Add(*(x * k for x, k in terms)) / as_fraction(part).denom.as_expr(), depth)

        if 0 in parts:
            return ANY
        below = signs(as_fraction(form).denom.as_expr()) - ZERO
        return frozenset(x * y for x in signs_by_squares(parts[0], parts[1], signs) for y in below)

    def _by_branches(self, form: Expr, depth: int) -> Sign:
        """A maximum is one of its arguments."""
        kink = next((x for x in variables([form]) if isinstance(x, Max | Min)), None)
        if kink is None:
            return ANY
        return frozenset().union(*(self.signs(form.xreplace({kink: x}), depth) for x in kink.args))

    def _by_charts(self, form: Expr, depth: int) -> Sign:
        spaces = [Inequalities(x, self._coordinates, self._scope) for x in spaces_of(form, self._coordinates)]
        letters, scope = self._in_letters(form) if spaces else (form, self._scope)
        tried = {scope}
        for facts in islice(_lists_of_facts(spaces), _MOST_CHARTS):
            chart = Chart(scope, self._rank)
            with suppress(*OUT_OF_REACH):
                for fact in facts:
                    fact(chart)
                if chart.scope not in tried or chart.values:
                    tried.add(chart.scope)
                    possible = _signs_in_letters(chart.at(letters), chart.scope, chart.slacks)
                    if is_one_sided(possible):
                        return possible
        return ANY

    def _rank(self, symbol: Symbol) -> tuple | None:
        atom, coordinates = restored(symbol), self._coordinates
        if atom in coordinates.names:
            return importance(coordinates.names[atom][0])
        if moment := higher_moment(atom, coordinates.setting):
            return (*importance(Expectation(Dummy()))[:3], moment[1])
        return importance(atom) if isinstance(atom, Node) else None

    def _term_by_term(self, form: Expr, depth: int) -> Sign:
        for space in spaces_of(form, self._coordinates):
            for term in terms_of(form, space, self._scope):
                letters, scope = in_letters(unwrapped(term, self._scope.setting), self._scope)
                cases = by_cases(partial(_signs_without_kinks, letters), scope)
                possible = frozenset().union(*(signs for _, signs in cases))
                if not is_one_sided(possible) and space.indices and term.has(Central, Expectation):
                    possible = self.signs(term, 0)
                if is_one_sided(possible):
                    return possible
        return ANY

    def _under_the_outer_sum(self, form: Expr, depth: int) -> Sign:
        """An inequality that is linear in sums of sums may hold for each of their rows."""
        nested = [x for x in variables([form]) if isinstance(x, Total) and x.term.has(Total)]
        if len({x.upper for x in nested}) != 1:
            return ANY
        index, upper = next(fresh_indices(form)), nested[0].upper
        rows = {x: upper * term_at(x, index) for x in nested}
        row = form.xreplace(rows)
        if as_fraction(self._coordinates.known.put_in(sum_over(row, index, upper)) - upper * form):
            return ANY
        return self.signs(self._coordinates.rewrite(row), 0)


def _lists_of_facts(spaces: list[Inequalities]) -> Iterator[list[Fact]]:
    yield from ([fact] for space in spaces for fact in space.grams(with_points=True))
    if len(together := [fact for space in spaces for fact in space.grams()]) > 1:
        yield together
    yield from ([fact] for space in spaces for fact in space.others())
    yield from ([fact] for space in spaces for fact in space.reordered())


def _signs_without_kinks(letters: Expr, scope: Scope) -> Sign:
    return signs_by_slacks(smooth(letters, partial(has_sign, scope=scope)), scope)


def _signs_in_letters(letters: Expr, scope: Scope, slacks: Sequence[Symbol] = ()) -> Sign:
    if fixed := equalities(scope.about(letters)):
        conditions = (condition.xreplace(fixed) for condition in scope.conditions)
        letters, scope = letters.xreplace(fixed), replace(scope, conditions=()).assuming(*conditions)
    if slacks:
        letters = letters.replace(exp, lambda x: expand_power_exp(exp(x.expand())))
    return signs_by_slacks(letters, scope, slacks)
