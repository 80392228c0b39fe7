"""The mean of a normal form, given any variables. One draw is averaged out at a time."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, partial
from itertools import combinations_with_replacement
from typing import TYPE_CHECKING, NamedTuple

from sympy import Add, Basic, Dummy, Expr, Mul, S, Symbol, ordered

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of, is_arithmetic
from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.sums.products import products_in
from derive.core.errors import UndefinedMoment, Unsupported
from derive.core.limits import ERROR_DEGREE, MOMENT_TERMS
from derive.core.nodes import Covariance, Element, Expectation, Given, Operator, Sample, Total, Variance
from derive.core.setting import Draw, Setting
from derive.expectation.moments.atoms import Error, law_of, shown
from derive.expectation.moments.dependence import (
    NOTHING,
    draws_in,
    has_independent_members,
    has_named_law,
    is_known,
    keeps_its_law,
)
from derive.expectation.moments.members import Entangled, Members
from derive.expectation.moments.one_member import OneMember
from derive.expectation.moments.unknown import unknown_mean
from derive.laws import support_of
from derive.render.text import text

if TYPE_CHECKING:
    from derive.expectation.moments.coordinates import Coordinates


class Term(NamedTuple):
    """A moment of products of the draws, what it is multiplied by, and its value."""

    moment: Operator
    weight: Expr
    value: Expr


class Expansion(NamedTuple):
    fixed: Expr
    terms: list[Term]

    @property
    def value(self) -> Expr:
        return self.fixed + Add(*(term.weight * term.value for term in self.terms))


def degree_of(form: Expr, setting: Setting) -> int | None:
    """The degree in the draws, had nothing cancelled, or None if the form is no polynomial in them."""
    if not draws_in(form, setting):
        return 0
    if isinstance(form, Total):
        return degree_of(form.term, setting)
    if not is_arithmetic(form):
        return 1 if isinstance(form, Symbol | Element | Error) else None
    parts = [part for part in (degree_of(arg, setting) for arg in form.args) if part is not None]
    if len(parts) < len(form.args):
        return None
    return max(parts) if form.is_Add else sum(parts) * (int(form.exp) if form.is_Pow else 1)


class Moments:
    def __init__(self, coordinates: Coordinates) -> None:
        self.coordinates, self.setting = coordinates, coordinates.setting
        self.of_product, self._members = cache(self._find_of_product), cache(self._find_members)
        self.one, self._split = cache(partial(OneMember, self)), cache(self._find_split)

    def terms(self, form: Expr, given: Given = NOTHING) -> dict[Expr, Expr]:
        """The coefficient of each product of what the given variables leave random."""
        return products_in(form, lambda atom: not is_known(atom, given, self.setting))

    def mean(self, form: Expr, given: Given = NOTHING) -> Expr:
        if is_known(form, given, self.setting):
            return form
        if not given.args and (above := self._dividing(form)):
            return self.mean(as_fraction(self.mean(form, above)).as_expr())
        for statistic in given.args:
            if statistic.is_Add and (value := self._through(statistic, form, given)) is not None:
                return value
        return Add(*(weight * self.of_product(x, given) for x, weight in self.terms(form, given).items()))

    def expansion(self, kind: type[Operator], forms: tuple[Expr, ...], given: Given) -> Expansion:
        """An Expectation, Variance or Covariance of normal forms, by linearity."""
        if any(form.has(Total) for form in forms):
            degrees = (degree_of(form, self.setting) or 0 for form in forms)
            ERROR_DEGREE.check(sum(degrees) * (2 if kind is Variance else 1))
        (fixed, first), *others = (self._split(form, given) for form in forms)
        bar = [given] if given.args else []
        moments: Iterable[tuple[Operator, Expr]]
        if kind is Expectation:
            moments = ((Expectation(u, *bar), a) for u, a in first)
        elif kind is Variance:
            pairs = combinations_with_replacement(first, 2)
            moments = (
                (Variance(u, *bar), a * a) if u == v else (Covariance(u, v, *bar), 2 * a * b)
                for (u, a), (v, b) in pairs
            )
        else:
            moments = ((Covariance(u, v, *bar), a * b) for u, a in first for v, b in others[0][1])
        terms, size = [], 0
        for moment, weight in moments:
            u, v = moment.args[0], moment.args[1 if isinstance(moment, Covariance) else 0]
            value = self.mean(u, given) if kind is Expectation else self.covariance(u, v, given)
            size += len(as_polynomial(weight)) * len(as_polynomial(value))
            MOMENT_TERMS.check(size)
            terms.append(Term(moment, weight, value))
        return Expansion(fixed if kind is Expectation else S.Zero, terms)

    def _find_split(self, form: Expr, given: Given) -> tuple[Expr, list[tuple[Expr, Expr]]]:
        """The part that does not vary, and each product that does with its coefficient."""
        MOMENT_TERMS.check(len(as_polynomial(form)))
        if not given.args and self._dividing(form):
            return S.Zero, [(form, S.One)]
        terms = {part: tidy(weight) for part, weight in self.terms(form, given).items()}
        return terms.pop(S.One, S.Zero), [(part, weight) for part, weight in terms.items() if weight != 0]

    def covariance(self, first: Expr, second: Expr, given: Given = NOTHING) -> Expr:
        return self.mean(first * second, given) - self.mean(first, given) * self.mean(second, given)

    def known_sums(self, product: Expr, draw: Draw) -> dict[Expr, Expr]:
        """The sums in its mean over one draw that are known to be numbers, and so leave no trace."""
        try:
            mean = self._members(draw, ()).mean(product)
        except Entangled:
            return {}
        values = {total: self.coordinates.known.put_in(total) for total in ordered(mean.atoms(Total))}
        return {total: value for total, value in values.items() if value.is_Number}

    def _dividing(self, form: Expr) -> Given | None:
        """The draws above another, if the form divides by them, as a slope does by its random design.

        They are held fixed first, since the terms of such a ratio have no simple means of their own.
        """
        divisors = (x for x in atoms_of(form) if x.is_Pow and x.exp.is_negative)
        below = frozenset().union(*(draws_in(x, self.setting) for x in divisors))
        if not below:
            return None
        for draw in reversed(self.setting.draws):
            above = self.setting.ancestors(draw)
            if below <= above and draw in draws_in(form, self.setting) and not any(map(has_named_law, above)):
                whole = Given(*ordered(Sample(x.name) if x.indices else x.variable for x in above))
                return whole if not self.mean(form, whole).has(whole) else None
        return None

    def _through(self, statistic: Expr, form: Expr, given: Given) -> Expr | None:
        """Given X + Y, X is that sum less Y."""
        polynomial, value = as_polynomial(form), Dummy()
        for term in ordered(statistic.args):
            number, atom = term.as_coeff_Mul()
            if not atom.is_Mul and draws_in(atom, self.setting) and not (statistic - term).has(atom):
                if atom not in polynomial.ring.symbols:
                    return None
                atoms = [
                    (value - statistic + term) / number if x == atom else x for x in polynomial.ring.symbols
                ]
                return self.mean(polynomial.as_expr(*atoms), given).xreplace({value: statistic})
        return None

    def _find_of_product(self, product: Expr, given: Given = NOTHING) -> Expr:
        if product == 1:
            return product
        if product.has(Total):
            ERROR_DEGREE.check(degree_of(product, self.setting) or 0)
        present = draws_in(product, self.setting)
        in_order = [draw for draw in reversed(self.setting.draws) if draw in present]
        for draw in sorted(in_order, key=lambda draw: bool(self.setting.ancestors(draw))):
            if (value := self._over(draw, product, given)) is not None:
                return self.mean(value, given)
        return self.coordinates.known.put_in(unknown_mean(self, product, given))

    def _over(self, draw: Draw, product: Expr, given: Given) -> Expr | None:
        """The mean over one draw, with all else held fixed."""
        held = tuple(x for x in given.args if draw in draws_in(x, self.setting))
        others = draws_in(product, self.setting) | draws_in(given, self.setting)
        if not all(isinstance(member, Element) for member in held):
            return None
        if not (has_independent_members(draw, self.setting) and keeps_its_law(draw, others, self.setting)):
            return None
        try:
            value = self._members(draw, held).mean(product)
        except Entangled:
            return None
        if any(map(has_named_law, self.setting.ancestors(draw))):
            self._require_light_tails(draw, product)
        elif value == 0 and not self.setting.ancestors(draw):  # 0 times a mean that does not exist is not 0
            rest = Mul(*(x for x in Mul.make_args(product) if draw not in draws_in(x, self.setting)))
            if any(map(has_named_law, draws_in(rest, self.setting))):
                self.mean(rest, given)
        return self.coordinates.known.put_in(value)

    def _require_light_tails(self, draw: Draw, product: Expr) -> None:
        """An odd moment may be 0 given the draws above it and yet not exist, as for a Cauchy mixture."""
        if has_named_law(draw) and support_of(law_of(draw.variable, self.setting))[0].is_nonnegative:
            return
        own = Mul(*(x for x in Mul.make_args(product) if draw in draws_in(x, self.setting)))
        degree = degree_of(own, self.setting)
        if degree is None or degree % 2:
            try:
                self.mean(product * own if degree is None else product / own * draw.variable ** (degree + 1))
            except UndefinedMoment:
                raise Unsupported(f"cannot tell whether {self.text(Expectation(product))} exists") from None

    def _find_members(self, draw: Draw, held: tuple[Expr, ...]) -> Members:
        return Members(draw, self.setting, held, self.one(draw).mean, self.coordinates.rewrite)

    def text(self, form: Basic) -> str:
        return text(shown(form, self.setting))
