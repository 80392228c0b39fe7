"""A function of one normal observation whose mean is a margin, and the signs that it takes in turn."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, partial
from itertools import groupby, pairwise
from typing import NamedTuple

from sympy import Add, Derivative, Dummy, Expr, Function, Mul, Piecewise, S, Symbol, sign, sqrt

from derive.algebra.pieces.cutting import HALF_LINE, LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy, tidy_in
from derive.algebra.signs.cases import KINKS, by_cases, equalities, strict_sign
from derive.algebra.signs.rules import NONPOSITIVE, POSITIVE, sign_of
from derive.checking.stein_terms import Kind, Term, holds_the_mean, terms_of
from derive.core.calculus import Differentiated
from derive.core.errors import Unsupported
from derive.core.nodes import SURE, Norm, Operator
from derive.core.scope import Scope
from derive.expectation.standard.roles import roles_in
from derive.expectation.stein import along_the_line, jump_at
from derive.setting.roles import constants

Pattern = tuple[int, ...]

_SQUARE = Dummy()


class Signs(NamedTuple):
    """Those other than 0, in turn. If the function `is_even`, they go outwards from 0.

    A piece may be empty for some parameters, so the pattern alone does not show that it `is_ever_positive`.
    """

    pattern: Pattern
    is_even: bool
    is_ever_positive: bool


class Estimate:
    """The margin must be linear in its moments, or in the derivative of such a sum.

    An independent scale is held fixed. Unless the estimate `is_exact`, only its being positive says anything.
    """

    def __init__(self, margin: Expr, scope: Scope) -> None:
        self.slope_in, self.offset, self._pieces = None, S.Zero, cache(self._cut)
        if slopes := margin.atoms(Differentiated):
            slope = slopes.pop()
            self.offset, (weight,) = linear_parts(margin, [slope])
            if slope.order != 1 or self.offset.has(Operator) or not weight.is_number:
                raise Unsupported("the margin is not one derivative")
            margin, self.slope_in = weight * slope.args[0], slope.args[1]
        operators = sorted((x for x in margin.atoms(Operator) if not isinstance(x, SURE)), key=str)
        self.constant, weights = linear_parts(margin, operators)
        plain, roles = (self.constant + self.offset, *weights), roles_in(margin, scope.setting)
        if roles is None or any(x.has(Operator) or scope.setting.is_random(x) for x in plain):
            raise Unsupported("the margin is not linear in the moments of one observation")
        if any(f.free_symbols for x in plain for f in x.xreplace(equalities(scope)).atoms(Function, *KINKS)):
            raise Unsupported("the signs would turn on too many cases")
        self.observation, scale = roles
        z, mean = self.observation
        self.has_scale, self.scope = bool(scale), scope.assuming(scale.variable > 0) if scale else scope
        self.x, _, self.size = along_the_line(z, self.observation, scope)
        lengths = (head for head, body in scope.setting.definitions if body == Norm(mean))
        self.parameter = mean if self.size is None else next(lengths, Norm(mean))
        self.terms = [
            x for pair in zip(operators, weights, strict=True) for x in terms_of(*pair, roles[0], scope)
        ]
        self.holds_the_mean = any(
            holds_the_mean(x, self.observation, scope) for x in (self.constant, self.offset, *weights)
        )
        self.bounds_a_variance = any(term.kind is Kind.VARIANCE for term in self.terms)
        self._is_along_a_length = self.size is not None and self.slope_in == self.parameter
        self.is_exact = not (self.bounds_a_variance or self._is_along_a_length)
        self._require_its_bounds([self.constant, *weights])
        if scale and self.slope_in is None:
            self._name_the_scale(scale.variable)

    def _require_its_bounds(self, coefficients: list[Expr]) -> None:
        weights = (term.weight for term in self.terms if term.kind is Kind.VARIANCE)
        if self.bounds_a_variance and (
            self.has_scale
            or self.slope_in is not None
            or not all(sign_of(x, self.scope) <= NONPOSITIVE for x in weights)
        ):
            raise Unsupported("only a variance in the observation alone is bounded, and only from above")
        if self.slope_in is None:
            return
        if self.slope_in == self.parameter:
            is_plain = not any(holds_the_mean(x, self.observation, self.scope) for x in coefficients)
            is_plain &= self.size is None or self.offset == 0
        else:
            is_plain = bool(self.slope_in.is_Symbol and constants([self.slope_in], self.scope))
        if not is_plain or not self.slope_in.is_Symbol:
            raise Unsupported("the derivative does not pass under the mean")

    def _name_the_scale(self, s: Symbol) -> None:
        """If it always comes with the same constants, as in c*nu*s^2, one letter for all spares cases."""
        products = {x for term in self.terms for x in term.rule.atoms(Mul) if s**2 in x.args}
        factors = {x.as_independent(self.x, s)[0].as_coeff_Mul()[1] for x in products}
        if len(factors) == 1 and sign_of(factor := factors.pop(), self.scope) == POSITIVE:
            name = Dummy()
            self.terms = [t._replace(rule=t.rule.xreplace({s: sqrt(name / factor)})) for t in self.terms]
            self.scope = self.scope.assuming(name > 0)

    @property
    def _on_the_line(self) -> Scope:
        """The length of a vector is positive."""
        return self.scope if self.size is None else self.scope.assuming(self.x > 0)

    def signs(self, at_zero: bool = False) -> set[Signs]:
        """In each case of the parameters. `at_zero` takes losses for risks, which serves at the mean 0."""
        if at_zero and self.slope_in == self.parameter:
            return {Signs((-1,), False, False)}
        terms = [term.at_the_mean_zero() for term in self.terms] if at_zero else self.terms
        return {found for _, found in by_cases(partial(self._signs, terms), self._on_the_line)}

    def function(self) -> Expr | None:
        """What is averaged, if one formula in the observation gives it for all the parameters."""
        if self.has_scale or self.slope_in is not None:
            return None
        (_, (pieces, masses)), *others = by_cases(partial(self._pieces, tuple(self.terms)), self._on_the_line)
        if others or any(masses):
            return None
        z = self.observation.variable
        place = z if z.is_commutative else Norm(z)
        values = (formula.xreplace({self.x: place}) for formula in pieces.formulas)
        return Piecewise(*zip(values, [*(place < x for x in pieces.breakpoints), S.true], strict=True))

    def _signs(self, terms: list[Term], case: Scope) -> Signs:
        pieces, masses = self._pieces(tuple(terms), case)
        if self.slope_in is not None:
            pieces, masses = self._differentiated(pieces, masses, case)
        found: list[tuple[int, bool]] = []
        for (low, high, value), mass in zip(pieces.intervals(), [*masses, S.Zero], strict=True):
            found += [*_signs_between(value, self.x, case, low, high), (strict_sign(mass, case), True)]
        pattern = tuple(side for side, _ in groupby(side for side, _ in found if side))
        is_ever_positive = (1, True) in found and not self._is_along_a_length
        if self.size is None and _is_even(pieces, masses, self.x):
            return Signs(pattern[len(pattern) // 2 :], True, is_ever_positive)
        return Signs(pattern, self.size is not None, is_ever_positive)

    def _cut(self, terms: tuple[Term, ...], case: Scope) -> tuple[Case, list[Expr]]:
        """The function between its breakpoints, and its point mass at each."""
        x, marks = self.x, [Dummy() for _ in terms]
        joint = Add(*(mark * term.rule for mark, term in zip(marks, terms, strict=True)))
        pieces = cut(joint, x, case, LINE if self.size is None else HALF_LINE)
        rows = [
            [term._replace(rule=formula.diff(mark)) for mark, term in zip(marks, terms, strict=True)]
            for formula in pieces.formulas
        ]
        values = [Add(self.constant, *(term.on_a_piece(x, self.size, case) for term in row)) for row in rows]
        masses = []
        for point, sides in zip(pieces.breakpoints, pairwise(rows), strict=True):
            pairs = ((a, b) for a, b in zip(*sides, strict=True) if a.kind is not Kind.MEAN)
            masses.append(Add(*(a.at_a_jump(jump_at(point, a.rule, b.rule, x, case)) for a, b in pairs)))
        return Case((), pieces.ends, tuple(_plain(values, case))), _plain(masses, case)

    def _differentiated(self, pieces: Case, masses: list[Expr], case: Scope) -> tuple[Case, list[Expr]]:
        """Moving the mean moves the function along, and moving a constant moves its jumps."""
        is_mean, fixed = self.slope_in == self.parameter, equalities(case).items()
        if any(mass != 0 for mass in masses) or (
            not is_mean and any((a - b).has(self.slope_in) for a, b in fixed)
        ):
            raise Unsupported("the derivative is not the mean of a function")
        slopes = [f.diff(self.x if is_mean else self.slope_in) + self.offset for f in pieces.formulas]
        masses = [
            jump_at(point, *sides, self.x, case) * (1 if is_mean else -point.diff(self.slope_in))
            for point, sides in zip(pieces.breakpoints, pairwise(pieces.formulas), strict=True)
        ]
        return Case((), pieces.ends, tuple(_plain(slopes, case))), _plain(masses, case)


def linear_parts(formula: Expr, parts: Sequence[Expr]) -> tuple[Expr, list[Expr]]:
    """The constant, and the coefficient of each part."""
    names = [Dummy() for _ in parts]
    plain = formula.xreplace(dict(zip(parts, names, strict=True)))
    weights = [plain.diff(name) for name in names]
    if any(weight.has(*names) for weight in weights) or any(f.has(*names) for f in plain.atoms(Function)):
        raise Unsupported("the margin is not linear in its moments")
    return plain.xreplace(dict.fromkeys(names, S.Zero)), weights


def _plain(formulas: list[Expr], case: Scope) -> list[Expr]:
    if any(formula.has(Derivative) for formula in formulas):
        raise Unsupported("the rule has no known derivative")
    return [tidy_in(formula.xreplace(equalities(case)), case.setting) for formula in formulas]


def _is_even(pieces: Case, masses: list[Expr], x: Symbol) -> bool:
    pairs = [
        *zip(pieces.breakpoints, (-point for point in pieces.breakpoints[::-1]), strict=True),
        *zip(masses, masses[::-1], strict=True),
        *zip(pieces.formulas, (f.xreplace({x: -x}) for f in pieces.formulas[::-1]), strict=True),
    ]
    return all(tidy(first - second) == 0 for first, second in pairs)


def _signs_between(formula: Expr, x: Symbol, case: Scope, low: Expr, high: Expr) -> list[tuple[int, bool]]:
    """Each, and whether it surely has room. An even formula is followed in the square, at half the degree."""
    halved = formula.xreplace({x: sqrt(_SQUARE)})
    if not low.is_infinite and halved.is_rational_function(_SQUARE) and -1 not in sign_of(low, case):
        formula, x, low, high = halved, _SQUARE, low**2, high**2
    return [
        (int(side), side == 1 and (bool(a.is_infinite or b.is_infinite) or sign_of(b - a, case) == POSITIVE))
        for a, b, side in cut(sign(formula, evaluate=False), x, case, (low, high)).intervals()
    ]


def vanishes_between_kinks(formula: Expr, x: Symbol, scope: Scope, ends: tuple[Expr, Expr]) -> bool:
    def vanishes(case: Scope) -> bool:
        pieces = cut(formula, x, case, ends).intervals()
        return not any(side for a, b, f in pieces for side, _ in _signs_between(f, x, case, a, b))

    return all(
        found for _, found in by_cases(vanishes, scope.assuming(x > 0) if ends == HALF_LINE else scope)
    )
