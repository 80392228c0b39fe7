"""Operators on linear statistics times functions of one sum of squares and of another that is independent.

Pretest and Stein estimators under restrictions are of this kind. Let Q/c be chi-square with q degrees of
freedom. A linear statistic is the sum of a part that moves with Q and a part that is independent of Q, and
each factor of the first kind adds two degrees of freedom.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import product

from sympy import Add, And, Basic, Expr, Mul, Not, Piecewise, S, Symbol, Tuple, sqrt

from derive.algebra.matrices.explicit import Product, plain
from derive.algebra.polynomials.tidy import brief, tidy
from derive.core.arrays import Entry, Scalar
from derive.core.functions import ind
from derive.core.nodes import (
    MSE,
    MSEM,
    Bias,
    Covariance,
    Expectation,
    Node,
    Operator,
    Probability,
    Trace,
    Variance,
)
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import Delta, p, s
from derive.expectation.reduction.coordinates import introduce_scale, out_of_reach, unscaled
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import degree, moment, reduced, times, transposed, unfolded
from derive.expectation.reduction.normal_theory import ChiSquare, chi_square, independence
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.many_means import mean_with_more_freedom
from derive.expectation.standard.radial import RADIUS
from derive.expectation.standard.translation import translated

# For each linear statistic or constant, the function of the sums of squares that multiplies it.
Combination = dict[Expr, Expr]


def one_square_steps(operator: Operator, scope: Scope) -> list[Step]:
    first, *others = operator.args
    if isinstance(operator, Probability):
        statistics = [ind(first)]
    else:
        statistics = [first - others[0]] if isinstance(operator, Bias | MSE | MSEM) else list(operator.args)
    combinations = [_combination(unfolded(x, scope.setting), scope.setting) for x in statistics]
    squares = Squares(Letters(operator, scope))
    squares.choose(Tuple(*(f for combination in combinations for f in combination.values())))
    left, right = (squares.rewritten(combinations[place]) for place in (0, -1))
    if isinstance(operator, Expectation | Probability | Bias):
        value = squares.mean(left)
    else:
        value = squares.mean_of_product(left, right)
        if isinstance(operator, Variance | Covariance):
            value -= times(squares.mean(left), transposed(squares.mean(right)))
        if isinstance(operator, MSE) and not value.is_commutative:
            value = Trace(value)
    named = plain(reduced(value, squares.letters.scope))
    if named.is_commutative and named in squares.values:
        return [
            *squares.steps,
            Step(Sentence("Return to the declared names."), operator, squares.values[named]),
        ]
    reason = Sentence(
        "Split each linear statistic into the part that moves with {} and the rest, which is independent.",
        plain(squares.main.form),
    )
    return [
        *squares.steps,
        Step(reason, operator, named),
        Step(Sentence("Put these means in."), operator, brief(named.xreplace(squares.values))),
    ]


def _combination(statistic: Expr, setting: Setting) -> Combination:
    order = degree(statistic, setting)
    if order == 1 or (order == 0 and not statistic.is_commutative):
        return {statistic: S.One}
    if order == 0:
        return {S.One: statistic}
    if isinstance(statistic, Piecewise) and not statistic.is_commutative:
        conditions = [when for _, when in statistic.args]
        rows = (ind(And(when, *map(Not, conditions[:k]))) * x for k, (x, when) in enumerate(statistic.args))
        return _combination(Add(*rows), setting)
    if statistic.is_Add and order != 2:
        linear = Add(*(term for term in statistic.args if degree(term, setting) in (0, 1)))
        merged: Combination = defaultdict(int)
        for term in (linear, *(term for term in statistic.args if degree(term, setting) not in (0, 1))):
            for key, f in _combination(term, setting).items() if term != 0 else ():
                merged[key] += f
        return merged
    if statistic.is_Mul:
        factors = [_combination(factor, setting) for factor in statistic.args]
        carriers = [x for x in factors if set(x) != {1}]
        if len(carriers) == 1:
            weight = Mul(*(x[S.One] for x in factors if x is not carriers[0]))
            return {key: weight * f for key, f in carriers[0].items()}
    random = [arg for arg in statistic.args if setting.is_random(arg)]
    if isinstance(statistic, Product | Scalar | Entry) and order is None and len(random) == 1:
        inner = _combination(random[0], setting)
        return {
            statistic.func(*(key if x == random[0] else x for x in statistic.args)): f
            for key, f in inner.items()
        }
    if not statistic.is_commutative:
        raise out_of_reach(statistic)
    return {S.One: statistic}


@dataclass
class Squares:
    """`main` is a multiple of r^2, and `second` of s^2. `values` holds the means that have been named."""

    letters: Letters
    main: ChiSquare = field(init=False)
    second: ChiSquare | None = None
    steps: list[Step] = field(default_factory=list)
    values: dict[Symbol, Expr] = field(default_factory=dict)
    _written: dict[Expr, Expr] = field(default_factory=dict)
    _names: dict[tuple[Expr, int], Symbol] = field(default_factory=dict)

    @property
    def scope(self) -> Scope:
        return self.letters.scope

    def choose(self, functions: Tuple) -> None:
        """The last central sum of squares gives the scale, and what the others leave must be one more."""
        found = list(dict.fromkeys(self._squares_in(functions)))
        if not found:
            raise out_of_reach(functions[0])
        for second in [x for x in reversed(found) if x.nc == 0 and len(found) > 1] + [None]:
            if self._choose(found, second):
                return
        raise out_of_reach(max(functions, key=lambda f: len(str(f))))

    def _choose(self, found: list[ChiSquare], second: ChiSquare | None) -> bool:
        scope, main = self.scope, None
        shares: dict[Expr, tuple[Expr, Expr]] = {}
        for square in found:
            below = S.Zero if second is None else _share(square.form, second.form, scope)
            rest = square.form - (below * second.form if second else 0)
            if second and reduced(rest, scope) == 0:
                shares[square.form] = S.Zero, below
                continue
            main = main or chi_square(rest, scope)
            if (
                main is None
                or reduced(rest - (above := _share(rest, main.form, scope)) * main.form, scope) != 0
            ):
                return False
            shares[square.form] = above, below
        proof = independence(main.form, second.form, scope) if main and second else None
        if main is None or (second and proof is None):
            return False
        self.main, self.second = main, second
        letters = self.letters
        letters.require_positive(plain(main.df), "the number of degrees of freedom")
        letters.learn_signs(plain(main.scale))
        radius = letters.cast(RADIUS, plain(sqrt(main.form / main.scale)))
        letters.cast(p, plain(main.df))
        letters.cast(Delta, plain(sqrt(main.nc)))
        self.steps += [main.step, *letters.naming(Sentence("Write"), RADIUS, p, Delta)]
        units = [main.scale * radius**2, S.Zero]
        if second and proof:
            self.steps += [proof, second.step, *introduce_scale(letters, second)]
            units[1] = second.scale * second.df * letters.shown[s] ** 2
        self._written = {form: above * units[0] + below * units[1] for form, (above, below) in shares.items()}
        return True

    def _squares_in(self, formula: Basic) -> Iterator[ChiSquare]:
        """Numerators and left sides come first."""
        setting = self.scope.setting
        if not setting.is_random(formula):
            return
        if (square := self._square(formula)) is not None:
            yield square
        elif isinstance(formula, Node) or not formula.args:
            raise out_of_reach(formula)
        else:
            for arg in sorted(formula.args, key=lambda x: bool(x.is_Pow and x.exp.is_negative)):
                yield from self._squares_in(arg)

    def _square(self, formula: Basic) -> ChiSquare | None:
        is_form = (
            isinstance(formula, Expr) and formula.is_commutative and degree(formula, self.scope.setting) == 2
        )
        has_constant = formula.is_Mul and not all(map(self.scope.setting.is_random, formula.args))
        return chi_square(formula, self.scope) if is_form and not has_constant else None

    def rewritten(self, combination: Combination) -> Combination:
        variables = [self.letters.shown[part] for part in (RADIUS, s) if part in self.letters.shown]
        scope = self.scope.assuming(*(x > 0 for x in variables))
        return {
            key: self.letters.named(unscaled(plain(f.xreplace(self._written)), variables, scope))
            for key, f in combination.items()
        }

    def mean(self, combination: Combination) -> Expr:
        total = S.Zero
        for linear, f in combination.items():
            _, along, rest = self._split(linear, f)
            total += self._term(rest, f, 0, 0) + self._term(along, f, 2, 1)
        return total

    def mean_of_product(self, left: Combination, right: Combination) -> Expr:
        """Of the first times the transpose of the second."""
        total, scope = S.Zero, self.scope
        for (one, f), (other, g) in product(left.items(), right.items()):
            (moving, a, u), (_, b, v) = self._split(one, f * g), self._split(other, f * g)
            is_random = scope.setting.is_random(other)
            whole, shared = (
                moment(Covariance(x, other), scope) if is_random and scope.setting.is_random(x) else S.Zero
                for x in (one, moving)
            )
            crossed = times(a, transposed(v)) + times(u, transposed(b))
            total += self._term(whole - shared + times(u, transposed(v)), f * g, 0, 0)
            total += self._term(crossed, f * g, 2, 1) + self._term(shared, f * g, 2, 2)
            total += self._term(times(a, transposed(b)), f * g, 4, 2)
        return total

    def _split(self, linear: Expr, f: Expr) -> tuple[Expr, Expr, Expr]:
        """The part of a statistic that moves with the main form, its mean, and the mean of the rest."""
        scope = self.scope
        if not scope.setting.is_random(linear):
            return S.Zero, S.Zero, linear
        if self.second and f.has(self.letters.shown[s]):
            if (proof := independence(linear, self.second.form, scope)) is None:
                raise out_of_reach(linear * self.letters.restored(f))
            self.steps += [proof] if proof not in self.steps else []
        moving = reduced(coupling(linear, self.main.form, scope).value / (2 * self.main.scale), scope)
        along = moment(Expectation(moving), scope) if scope.setting.is_random(moving) else moving
        return moving, along, reduced(moment(Expectation(linear), scope) - along, scope)

    def _term(self, coefficient: Expr, f: Expr, added: int, order: int) -> Expr:
        """The coefficient times the mean of f with more degrees of freedom. f r^order must have a mean."""
        letters = self.letters
        if not f.has(*(letters.shown[part] for part in (RADIUS, s) if part in letters.shown)):
            return coefficient * letters.restored(f)
        if reduced(coefficient, self.scope) == 0:
            return S.Zero
        if (f, added) not in self._names:
            name = self._names[f, added] = letters.fresh(["A", "B", "D", "G", "K", "M"])
            steps = translated(
                partial(mean_with_more_freedom, added=added, order=order), Tuple(name, f), letters
            )
            where = Sentence(" with {} more degrees of freedom", S(added)) if added else Sentence("")
            reason = Sentence("Let {} be the mean of {}{}.", name, f, where)
            self.steps.append(Step(reason, name, answer(steps), ":=", tuple(steps[1:])))
            self.values[name] = letters.restored(answer(steps))
        return coefficient * self._names[f, added]


def _share(form: Expr, base: Expr, scope: Scope) -> Expr:
    """The multiple of the base that leaves the form uncorrelated with it."""
    if form == base:
        return S.One
    if coupling(form, base, scope).value == 0:
        return S.Zero
    return tidy(moment(Covariance(form, base), scope) / moment(Variance(base), scope))
