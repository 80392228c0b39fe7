"""The mean of a function of sums of squares times one or two linear statistics."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from sympy import Add, Basic, Dummy, Expr, Mul, S, Tuple, ordered

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.tidy import brief, tidy
from derive.core.arrays import Scalar
from derive.core.functions import ind
from derive.core.nodes import Covariance, Expectation, Trace
from derive.core.steps import Step, answer
from derive.expectation.reduction.coordinates import out_of_reach
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import moment, reduced, times, transposed
from derive.expectation.reduction.normal_theory import independence
from derive.expectation.reduction.spelling import neat
from derive.expectation.reduction.squares import Squares
from derive.expectation.standard.many_means import mean_with_more_freedom
from derive.expectation.standard.translation import translated
from derive.expectation.standard.variables import s

# For each array, or number made of arrays, the combination of means that multiplies it.
Terms = dict[Expr, Expr]


class Piece(NamedTuple):
    """A constant, times a function of the squares, times a linear statistic or a constant."""

    number: Expr
    function: Expr
    linear: Expr


class Split(NamedTuple):
    """The part of a statistic that moves with the main form, its mean, and the mean of the rest."""

    moving: Expr
    along: Expr
    rest: Expr


class Named(NamedTuple):
    """The mean of a function when the main form has `added` more degrees of freedom."""

    function: Expr
    added: int
    value: Expr
    steps: Sequence[Step]


def paired(first: Expr, second: Expr, is_inner: bool) -> Expr:
    if not is_inner or first.is_commutative:
        return times(first, transposed(second))
    first, second = ordered([first, second])
    return Scalar(times(transposed(first), second))


def written(terms: Terms, values: Mapping[Basic, Expr]) -> Expr:
    total = Add(*(brief(tidy(f).xreplace(values)) * plain(x.xreplace(values)) for x, f in terms.items()))
    return brief(total) if set(terms) == {1} else total


class Means:
    """It keeps its work for the steps: the mean of each product, the `splits`, and the `named` means.

    `moving` has each part that moves, or pair of them, that a function multiplies. `deviations` has the
    short spelling of each statistic less its mean.
    """

    def __init__(self, squares: Squares, is_inner: bool) -> None:
        self.squares, self.scope, self.is_inner = squares, squares.scope, is_inner
        self.products: dict[Expr, Terms] = {}
        self.splits: dict[Expr, Split] = {}
        self.moving: dict[tuple[Expr, ...], None] = {}
        self.deviations: dict[Basic, Basic] = {}
        self.named: dict[Dummy, Named] = {}
        self._names: dict[tuple[Expr, int, int], Dummy] = {}

    def of(self, *sides: Sequence[Piece]) -> tuple[Expr, Terms]:
        """Of one statistic or the product of two: as a sum of means, and worked out."""
        expansion = S.Zero
        total: Terms = defaultdict(int)
        for pieces in product(*sides):
            numbers, functions, linears = zip(*pieces, strict=True)
            f = Mul(
                *(
                    x.base if x.is_Pow and isinstance(x.base, ind) else x
                    for x in Mul.make_args(Mul(*functions))
                )
            )
            statistic = f * (
                paired(linears[0], linears[1], self.is_inner) if len(linears) > 1 else linears[0]
            )
            is_random = f.has(*self.squares.variables) or self.scope.setting.is_random(statistic)
            mean = Expectation(statistic) if is_random else statistic
            if mean not in self.products:
                self.products[mean] = (
                    self._of_one(f, *linears) if len(linears) == 1 else self._of_two(f, *linears)
                )
            expansion += Mul(*numbers) * mean
            for atom, coefficient in self.products[mean].items():
                total[atom] += Mul(*numbers) * coefficient
        return expansion, total

    def centred(self, piece: Piece) -> Piece:
        """Less its mean, unless a function multiplies it."""
        if piece.function != 1:
            return piece
        if not self.scope.setting.is_random(linear := piece.linear):
            return piece._replace(linear=S.Zero)
        deviation = linear - moment(Expectation(linear), self.scope)
        self.deviations[plain(deviation)] = plain(linear - Expectation(linear))
        return piece._replace(linear=deviation)

    def _of_one(self, f: Expr, linear: Expr) -> Terms:
        terms: Terms = defaultdict(int)
        moving, along, rest = self._split(linear, f)
        self._note(moving)
        self._add(terms, neat(rest, self.scope), f, 0, 0)
        self._add(terms, neat(along, self.scope), f, 2, 1)
        return terms

    def _of_two(self, f: Expr, one: Expr, other: Expr) -> Terms:
        terms: Terms = defaultdict(int)
        first, second = self._split(one, f), self._split(other, f)
        whole, shared = self.covariance(one, other), self.covariance(first.moving, other)
        if reduced(whole - shared, self.scope) != 0:
            self._add(terms, neat(whole, self.scope), f, 0, 0)
            self._add(terms, neat(-shared, self.scope), f, 0, 0)
        self._add(terms, neat(shared, self.scope), f, 2, 2)
        self._note(first.moving, second.moving)
        for part, beside in ((first, second), (second, first)):
            if reduced(beside.rest, self.scope) != 0:
                self._note(part.moving)
        # j and k count the factors that move with the main form.
        means = [[neat(x, self.scope) for x in (split.rest, split.along)] for split in (first, second)]
        for (j, (c, a)), (k, (d, b)) in product(*map(enumerate, means)):
            if c * d != 0:
                self._add(terms, (c * d, paired(a, b, self.is_inner)), f, 2 * (j + k), j + k)
        return terms

    def covariance(self, first: Expr, second: Expr) -> Expr:
        """Its trace, for an inner product."""
        if not (self.scope.setting.is_random(first) and self.scope.setting.is_random(second)):
            return S.Zero
        value = moment(Covariance(first, second), self.scope)
        return Trace(value) if self.is_inner and not value.is_commutative else value

    def _note(self, *parts: Expr) -> None:
        if all(map(self.scope.setting.is_random, parts)):
            self.moving[parts] = None

    def _split(self, linear: Expr, f: Expr) -> Split:
        scope, squares = self.scope, self.squares
        if not scope.setting.is_random(linear):
            return Split(S.Zero, S.Zero, linear)
        mean = moment(Expectation(linear), scope)
        if not f.has(*squares.variables):
            return Split(S.Zero, S.Zero, mean)
        if squares.second and f.has(squares.letters.shown[s]):
            if (proof := independence(linear, squares.second.form, scope)) is None:
                raise out_of_reach(linear * squares.letters.restored(f))
            squares.apart.append(proof)
        moving = reduced(coupling(linear, squares.main.form, scope).value / (2 * squares.main.scale), scope)
        along = moment(Expectation(moving), scope) if scope.setting.is_random(moving) else moving
        self.splits[linear] = Split(moving, along, mean - along)
        return self.splits[linear]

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
            name, work = Dummy("A"), partial(mean_with_more_freedom, added=added, order=order)
            steps = translated(work, Tuple(name, f), letters)
            value = letters.restored(answer(steps))
            same = next((x for x, mean in self.named.items() if mean.value == value), None)
            if same is None:
                self.named[name] = Named(f, added, value, steps)
            self._names[f, added, order] = name if same is None else same
        return self._names[f, added, order]
