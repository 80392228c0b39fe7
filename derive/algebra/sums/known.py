"""Sums and other atoms whose values are known, for one value of their indices or for all."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations

from sympy import Basic, Expr, Mul, S, Sum, Symbol, ordered
from sympy.core.relational import Relational

from derive.algebra.polynomials.expansion import is_arithmetic
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.rules import decide
from derive.algebra.signs.spans import Span
from derive.algebra.sums.nesting import Ranges, fresh_indices, opened, symbols_of, term_at
from derive.algebra.sums.normal_form import sum_over, sum_over_all
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Element, Node, Total
from derive.core.scope import Scope
from derive.core.setting import Name
from derive.core.steps import answer


def rebuilt(formula: Basic, parts: list[Basic]) -> Basic:
    """The formula with other arguments. Equal arguments of a function must look alike."""
    if parts == list(formula.args):
        return formula
    if isinstance(formula, Expr | Relational) and not is_arithmetic(formula):
        parts = [tidy(part) if isinstance(part, Expr) else part for part in parts]
    return formula.func(*parts)


@dataclass
class Known:
    """`scope` orders the ranges of sums. No value holds an atom that has a value itself."""

    scope: Scope
    zeros_and_ones: frozenset[Name]
    values: dict[Expr, Expr] = field(default_factory=dict)
    for_all: dict[Expr, tuple[Symbol, ...]] = field(default_factory=dict)
    _found: dict[Basic, Basic] = field(default_factory=dict)

    def add(self, atom: Expr, value: Expr, indices: Sequence[Symbol] = ()) -> None:
        """The value holds whatever the `indices` are, so long as they differ."""
        self.values[atom] = value
        if indices:
            self.for_all[atom] = tuple(indices)
        self._found.clear()
        self.values.update({x: self.put_in(known) for x, known in self.values.items() if x != atom})

    def put_in(self, form: Basic, ranges: Ranges | None = None) -> Basic:
        """A normal form without the known atoms. `ranges` are those of the sums around it."""
        if form in self._found and not ranges:
            return self._found[form]
        value = self._without_known(form, ranges or {})
        if value in (S.NaN, S.ComplexInfinity):
            raise Unsupported("the formula divides by something that is 0 under these assumptions")
        if not ranges:
            self._found[form] = value
        return value

    def _without_known(self, form: Basic, ranges: Ranges) -> Basic:
        if form in self.values and form not in self.for_all:
            return self.values[form]
        if isinstance(form, Total):
            return self._total(form, ranges)
        is_power = form.is_Pow and form.exp.is_positive and self.zeros_and_ones
        if is_power and self.scope.setting.about(form.base) in self.zeros_and_ones:
            return self.put_in(form.base, ranges)
        if isinstance(form, Node):
            value = self._by_pattern(form)
            return form if value is None else self.put_in(value, ranges)
        if (
            isinstance(form, ind)
            and symbols_of(form) <= {*self.scope.setting.counts, *ranges}
            and not form.has(Node)
        ):
            holds = decide(form.args[0], self._within(ranges))
            return form if holds is None else S(int(holds))
        return rebuilt(form, [self.put_in(arg, ranges) for arg in form.args])

    def _total(self, total: Total, ranges: Ranges) -> Expr:
        index = next(fresh_indices(total, *ranges))
        term, upper = term_at(total, index), self.put_in(total.upper, ranges)
        inner = self.put_in(term, ranges | {index: upper})
        value: Expr | None
        if (inner, upper) != (term, total.upper):
            value = sum_over(inner, index, upper)
        elif (value := self._narrowed(term, index, upper, ranges)) is None:
            value = self._by_inner_sum(total) if term.has(Node) else self._closed(term, index, upper)
        return total if value is None or value == total else self.put_in(value, ranges)

    def _closed(self, term: Expr, index: Symbol, upper: Expr) -> Expr | None:
        """A sum in which no sequence takes part, such as a geometric one."""
        if term.has(ind) or upper.has(Node):
            return None
        from derive.algebra.calculus.series import add_up  # slow to load, and seldom needed

        try:
            value = answer([add_up(term, Span(index, S.One, upper), self.scope)])
        except Unsupported:
            return None
        return None if value.has(Sum) else value

    def _by_inner_sum(self, total: Total) -> Expr | None:
        """A sum that is known for all values of another index need not be the innermost."""
        if not any(isinstance(atom, Total) for atom in self.for_all):
            return None
        if (value := self._by_pattern(total)) is not None:
            return value
        ranges: Ranges = {}
        factors = Mul.make_args(opened(total, lambda _: True, ranges, fresh_indices(total)))
        for index, upper in ranges.items():
            if not any(index in symbols_of(end) for end in ranges.values()):
                inside, outside = (Mul(*(x for x in factors if x.has(index) == held)) for held in (1, 0))
                if (value := self._by_pattern(sum_over(inside, index, upper))) is not None:
                    return sum_over_all(value * outside, {k: end for k, end in ranges.items() if k != index})
        return None

    def _by_pattern(self, atom: Expr) -> Expr | None:
        for pattern, indices in self.for_all.items():
            if pattern.func == atom.func:
                for choice in choices_of(indices, atom):
                    if pattern.xreplace(choice) == atom:
                        return self.values[pattern].xreplace(choice)
        return None

    def _narrowed(self, term: Expr, index: Symbol, upper: Expr, ranges: Ranges) -> Expr | None:
        """An indicator that bounds the index ends the sum early, or starts it late."""
        for factor in Mul.make_args(term):
            if isinstance(factor, ind) and (found := self._bound(factor.args[0], index, ranges)):
                (last, is_upper), rest = found, term / factor
                scope = self._within(ranges)
                if decide(last >= upper, scope):
                    last = upper
                elif not decide((last <= upper) & (last >= 0), scope):
                    continue
                first = sum_over(rest, index, last)
                return first if is_upper else sum_over(rest, index, upper) - first
        return None

    def _within(self, ranges: Ranges) -> Scope:
        return self.scope.assuming(*(side for k, end in ranges.items() for side in (k >= 1, k <= end)))

    def _bound(self, test: Basic, index: Symbol, ranges: Ranges) -> tuple[Expr, bool] | None:
        """The whole number b for which the test is index <= b (True) or index > b (False)."""
        if not isinstance(test, Relational) or test.rel_op in ("==", "!="):
            return None
        gap = test.gts - test.lts - int("=" not in test.rel_op)  # it is not negative
        slope, whole = gap.coeff(index), {S.One, index, *self.scope.setting.counts, *ranges}
        if slope in (1, -1) and all(
            x in whole and S(k).is_Integer for x, k in gap.as_coefficients_dict().items()
        ):
            return (gap + index, True) if slope == -1 else (index - gap - 1, False)
        return None


def choices_of(indices: Sequence[Symbol], form: Basic) -> Iterator[dict[Symbol, Expr]]:
    """Each way to give these indices different values among those at which the form reads a sequence."""
    free = symbols_of(form)
    places = {place for element in form.atoms(Element) for place in element.indices}
    places = {place for place in places if symbols_of(place) <= free}
    return (dict(zip(indices, chosen, strict=True)) for chosen in permutations(ordered(places), len(indices)))
