"""Operators on linear statistics times functions of one sum of squares and of another that is independent.

Pretest and Stein estimators under restrictions are of this kind. Let Q/c be chi-square with q degrees of
freedom. A linear statistic is the sum of a part that moves with Q and a part that is independent of Q, and
each factor of the first kind adds two degrees of freedom.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from sympy import Add, Expr, S, Symbol, Tuple, ordered

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import brief, shortest, tidy
from derive.core.arrays import Scalar
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    MSEM,
    Bias,
    Covariance,
    Expectation,
    Operator,
    Probability,
    Trace,
    Variance,
)
from derive.core.noncentral import ncx2_inverse_moment
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import unused
from derive.expectation.degrees import unfolded
from derive.expectation.reduction.combinations import Combination, Pair, as_pair, combination
from derive.expectation.reduction.coordinates import out_of_reach
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import moment, reduced, times, transposed
from derive.expectation.reduction.normal_theory import independence
from derive.expectation.reduction.spelling import neat
from derive.expectation.reduction.squares import Squares
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.many_means import mean_with_more_freedom
from derive.expectation.standard.translation import translated
from derive.expectation.standard.variables import s

# For each array, or number made of arrays, the combination of means that multiplies it.
Terms = dict[Expr, Expr]


def one_square_steps(operator: Operator, scope: Scope) -> list[Step]:
    setting, (first, *others) = scope.setting, unfolded(Tuple(*operator.args), scope.setting)
    if isinstance(operator, Probability):
        first = ind(first)
    elif isinstance(operator, Bias | MSE | MSEM):
        first -= others.pop()
    pair = as_pair(first, setting) if isinstance(operator, Expectation) else None
    if isinstance(operator, MSE | MSEM | Variance | Covariance):
        pair = Pair(first, others[0] if others else first, isinstance(operator, MSE))
    combinations = [combination(x, setting) for x in (pair[:2] if pair else [first])]
    squares = Squares(Letters(operator, scope))
    squares.choose(Tuple(*(f for each in combinations for f in each.values())))
    left, right = (squares.rewritten(combinations[place]) for place in (0, -1))
    if isinstance(operator, Variance | Covariance):  # a constant has no bearing on it
        left, right = (
            {_centred(x, scope) if f == 1 else x: f for x, f in each.items()} for each in (left, right)
        )
    means = _Means(squares)
    terms = means.of_product(left, right, pair.is_inner) if pair else means.of(left)
    if isinstance(operator, Variance | Covariance):
        for (a, f), (b, g) in product(means.of(left).items(), means.of(right).items()):
            terms[_times(a, b, False)] -= f * g
    named = _written(terms, {})
    if named in means.values:
        return [
            *squares.steps,
            Step(Sentence("In the original notation,"), operator, means.values[named]),
        ]
    value = _written(terms, means.values)
    if value.is_commutative and value.has(ncx2_inverse_moment):  # its recurrences may shorten it
        value = shortest([value, plain(reduced(value, squares.scope))])
    reason = (
        "Split each linear statistic into the part that moves with {} and the rest, which is independent."
    )
    return [
        *squares.steps,
        Step(Sentence(reason, plain(squares.main.form)), operator, named),
        Step(Sentence("Substituting these means,"), operator, value),
    ]


def _centred(linear: Expr, scope: Scope) -> Expr:
    return linear - moment(Expectation(linear), scope) if scope.setting.is_random(linear) else S.Zero


def _written(terms: Terms, values: dict[Symbol, Expr]) -> Expr:
    total = Add(*(brief(tidy(f).xreplace(values)) * plain(atom) for atom, f in terms.items()))
    return brief(total) if set(terms) == {1} else total


def _times(first: Expr, second: Expr, is_inner: bool) -> Expr:
    if not is_inner or first.is_commutative:
        return times(first, transposed(second))
    first, second = ordered([first, second])
    return Scalar(times(transposed(first), second))


@dataclass
class _Means:
    """`values` holds the means of functions of the squares, under the letters that they have been given."""

    squares: Squares
    values: dict[Symbol, Expr] = field(default_factory=dict)
    _names: dict[tuple[Expr, int, int], Symbol] = field(default_factory=dict)

    @property
    def scope(self) -> Scope:
        return self.squares.scope

    def of(self, statistic: Combination) -> Terms:
        terms: Terms = defaultdict(int)
        for linear, f in statistic.items():
            _, along, rest = self._split(linear, f)
            self._add(terms, neat(rest, self.scope), f, 0, 0)
            self._add(terms, neat(along, self.scope), f, 2, 1)
        return terms

    def of_product(self, left: Combination, right: Combination, is_inner: bool) -> Terms:
        terms: Terms = defaultdict(int)
        for (one, f), (other, g) in product(left.items(), right.items()):
            (moving, *first), (_, *second) = self._split(one, f * g), self._split(other, f * g)
            whole, shared = (self._covariance(x, other, is_inner) for x in (one, moving))
            if reduced(whole - shared, self.scope) != 0:
                self._add(terms, neat(whole, self.scope), f * g, 0, 0)
                self._add(terms, neat(-shared, self.scope), f * g, 0, 0)
            self._add(terms, neat(shared, self.scope), f * g, 2, 2)
            # j and k count the factors that move with the main form.
            means = [[neat(x, self.scope) for x in reversed(parts)] for parts in (first, second)]
            for (j, (c, a)), (k, (d, b)) in product(*map(enumerate, means)):
                if c * d != 0:
                    self._add(terms, (c * d, _times(a, b, is_inner)), f * g, 2 * (j + k), j + k)
        return terms

    def _covariance(self, first: Expr, second: Expr, is_inner: bool) -> Expr:
        if not (self.scope.setting.is_random(first) and self.scope.setting.is_random(second)):
            return S.Zero
        value = moment(Covariance(first, second), self.scope)
        return Trace(value) if is_inner and not value.is_commutative else value

    def _split(self, linear: Expr, f: Expr) -> tuple[Expr, Expr, Expr]:
        """The part of a statistic that moves with the main form, its mean, and the mean of the rest."""
        scope, squares = self.scope, self.squares
        if not scope.setting.is_random(linear):
            return S.Zero, S.Zero, linear
        mean = moment(Expectation(linear), scope)
        if not f.has(*squares.variables):
            return S.Zero, S.Zero, mean
        if squares.second and f.has(squares.letters.shown[s]):
            if (proof := independence(linear, squares.second.form, scope)) is None:
                raise out_of_reach(linear * squares.letters.restored(f))
            squares.steps += [proof] if proof not in squares.steps else []
        moving = reduced(coupling(linear, squares.main.form, scope).value / (2 * squares.main.scale), scope)
        along = moment(Expectation(moving), scope) if scope.setting.is_random(moving) else moving
        return moving, along, mean - along

    def _add(self, terms: Terms, coefficient: tuple[Expr, Expr], f: Expr, added: int, order: int) -> None:
        number, atom = coefficient
        if number != 0:
            terms[atom] += number * self._mean(f, added, order)

    def _mean(self, f: Expr, added: int, order: int) -> Expr:
        """The mean of f with more degrees of freedom. f r^order must have a mean."""
        letters = self.squares.letters
        if not f.has(*self.squares.variables):
            return letters.restored(f)
        if (f, added, order) not in self._names:
            self._names[f, added, order] = self._named(f, added, order)
        return self._names[f, added, order]

    def _named(self, f: Expr, added: int, order: int) -> Symbol:
        """A mean that has been met before keeps its letter."""
        letters = self.squares.letters
        name = unused("ABDGKM", *letters.taken)
        work = partial(mean_with_more_freedom, added=added, order=order)
        steps = translated(work, Tuple(name, f), letters)
        value = letters.restored(answer(steps))
        for earlier, known in self.values.items():
            if known == value:
                return earlier
        letters.taken.add(name)
        self.values[name], reason = value, Sentence("Let {} be the mean of {}.", name, f)
        if added:
            more = "Let {} be the mean of {} when {} has {} more degrees of freedom."
            reason = Sentence(more, name, f, self.squares.variables[0] ** 2, S(added))
        self.squares.steps.append(Step(reason, name, answer(steps), ":=", tuple(steps[1:])))
        return name
