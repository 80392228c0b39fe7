"""A function of one normal observation whose mean is a margin between risks, and the signs that it takes.

An MSE is the mean of its SURE, to which each jump of the rule adds a point mass. A variance is at most the
mean of the squared slope, by Chernoff's inequality.
"""

from __future__ import annotations

from itertools import groupby, pairwise
from typing import NamedTuple

from sympy import Add, Dummy, Expr, Function, Mul, S, Symbol, sign, sqrt

from derive.algebra.pieces.cutting import HALF_LINE, LINE, Case, cut
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.cases import KINKS, by_cases, equalities, strict_sign
from derive.algebra.signs.rules import NONPOSITIVE, POSITIVE, sign_of
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import MSE, Bias, Expectation, Norm, Operator, Probability, Variance
from derive.core.scope import Scope
from derive.expectation.risks import default_target
from derive.expectation.standard.roles import roles_in
from derive.expectation.stein import along_the_line, jump_at, unbiased_estimate
from derive.setting.roles import unknowns

Pattern = tuple[int, ...]

_SQUARE = Dummy()


class Signs(NamedTuple):
    """Those other than 0, in turn. If the function `is_even`, they go outwards from 0."""

    pattern: Pattern
    is_even: bool


class _Term(NamedTuple):
    operator: Operator
    weight: Expr
    rule: Expr


class Estimate:
    """The margin must be linear in its operators. An independent scale is held fixed, as a parameter."""

    def __init__(self, margin: Expr, scope: Scope) -> None:
        operators = sorted(margin.atoms(Operator), key=str)
        names, roles = [Dummy() for _ in operators], roles_in(margin, scope.setting)
        plain = margin.xreplace(dict(zip(operators, names, strict=True)))
        weights = [plain.diff(name) for name in names]
        self.constant = plain.xreplace(dict.fromkeys(names, S.Zero))
        if roles is None or any(x.has(*names) for x in weights) or scope.setting.is_random(plain):
            raise Unsupported("the margin is not linear in the risks of one observation")
        if any(f.free_symbols for f in plain.xreplace(equalities(scope)).atoms(Function, *KINKS)):
            raise Unsupported("the signs would turn on too many cases")
        self.observation, scale = roles
        self.has_scale, self.scope = bool(scale), scope.assuming(scale.variable > 0) if scale else scope
        self.x, _, self.size = along_the_line(self.observation.variable, self.observation, scope)
        self.terms = [_Term(x, weight, self._rule(x)) for x, weight in zip(operators, weights, strict=True)]
        if scale:
            self._name_the_scale(scale.variable)
        self.is_exact = not margin.has(Variance)
        self.holds_the_mean = self._holds_the_mean(plain)
        if self.has_scale and not self.is_exact:
            raise Unsupported("a variance given the scale is not the whole variance")
        if any(not sign_of(w, scope) <= NONPOSITIVE for x, w, _ in self.terms if isinstance(x, Variance)):
            raise Unsupported("a variance is bounded only from above")

    def _name_the_scale(self, s: Symbol) -> None:
        """If it always comes with the same constants, as in c*nu*s^2, one letter for all spares cases."""
        products = {x for term in self.terms for x in term.rule.atoms(Mul) if s**2 in x.args}
        factors = {x.as_independent(self.x, s)[0].as_coeff_Mul()[1] for x in products}
        if len(factors) == 1 and sign_of(factor := factors.pop(), self.scope) == POSITIVE:
            name = Dummy()
            self.terms = [t._replace(rule=t.rule.xreplace({s: sqrt(name / factor)})) for t in self.terms]
            self.scope = self.scope.assuming(name > 0)

    def _holds_the_mean(self, formula: Expr) -> bool:
        names = formula.free_symbols
        return bool(unknowns(names, self.scope) or names & self.observation.mean.free_symbols)

    def _rule(self, operator: Operator) -> Expr:
        (z, mean), scope = self.observation, self.scope
        rule = scope.setting.expand(operator.args[0])
        if len(operator.args) > 1 or rule.has(Operator) or self._holds_the_mean(rule):
            raise Unsupported("it is no plain function of the data")
        if isinstance(operator, MSE | Bias) and default_target(operator.args[0], scope) != mean:
            raise Unsupported("it does not estimate the mean")
        if isinstance(operator, MSE) or (z.is_commutative and isinstance(operator, Bias | Variance)):
            return along_the_line(rule, self.observation, scope)[1]
        rule = (ind(rule) if isinstance(operator, Probability) else rule).xreplace({Norm(z): self.x})
        if not isinstance(operator, Expectation | Probability) or (rule.has(z) and not z.is_commutative):
            raise Unsupported("it is no mean of a function of the length")
        return rule

    def signs(self) -> set[Signs]:
        """In each case of the parameters."""
        scope = self.scope if self.size is None else self.scope.assuming(self.x > 0)
        return {found for _, found in by_cases(self._signs, scope)}

    def losses_at_zero(self) -> set[Pattern]:
        """The signs of the same sum of losses at the mean 0, averaged over the two signs of a scalar."""
        if not all(isinstance(term.operator, MSE) for term in self.terms):
            return {(-1,)}
        total = self.constant + Add(*(weight * rule**2 for _, weight, rule in self.terms))
        total += total.xreplace({self.x: -self.x}) if self.size is None else 0
        return patterns(total, self.x, self.scope)

    def _signs(self, case: Scope) -> Signs:
        x, marks = self.x, [Dummy() for _ in self.terms]
        joint = Add(*(mark * term.rule for mark, term in zip(marks, self.terms, strict=True)))
        pieces = cut(joint, x, case, LINE if self.size is None else HALF_LINE)
        rules = [[formula.diff(mark) for mark in marks] for formula in pieces.formulas]
        values = [tidy(self._value(each).xreplace(equalities(case))) for each in rules]
        masses = [self._mass(*z, case) for z in zip(pieces.breakpoints, pairwise(rules), strict=True)]
        found = []
        for (low, high), value, mass in zip(pairwise(pieces.ends), values, [*masses, S.Zero], strict=True):
            found += [*_signs_between(value, x, case, low, high), strict_sign(mass, case)]
        pattern = tuple(side for side, _ in groupby(filter(None, found)))
        if self.size is None and _is_even(Case((), pieces.ends, tuple(values)), masses, x):
            return Signs(pattern[len(pattern) // 2 :], True)
        return Signs(pattern, self.size is not None)

    def _value(self, rules: list[Expr]) -> Expr:
        total = self.constant
        for (operator, weight, _), rule in zip(self.terms, rules, strict=True):
            if isinstance(operator, MSE):
                total += weight * unbiased_estimate(rule, self.x, self.size)
            elif isinstance(operator, Variance):
                total += weight * rule.diff(self.x) ** 2
            else:
                total += weight * (rule - self.x if isinstance(operator, Bias) else rule)
        return total

    def _mass(self, point: Expr, sides: tuple[list[Expr], list[Expr]], case: Scope) -> Expr:
        total = S.Zero
        for (operator, weight, _), *pair in zip(self.terms, *sides, strict=True):
            if isinstance(operator, MSE | Variance) and (jump := jump_at(point, *pair, self.x, case)) != 0:
                if isinstance(operator, Variance):
                    raise Unsupported("Chernoff's inequality needs a continuous rule")
                total += 2 * weight * jump
        return tidy(total.xreplace(equalities(case)))


def _is_even(pieces: Case, masses: list[Expr], x: Symbol) -> bool:
    pairs = [
        *zip(pieces.breakpoints, (-point for point in pieces.breakpoints[::-1]), strict=True),
        *zip(masses, masses[::-1], strict=True),
        *zip(pieces.formulas, (f.xreplace({x: -x}) for f in pieces.formulas[::-1]), strict=True),
    ]
    return all(tidy(first - second) == 0 for first, second in pairs)


def _signs_between(formula: Expr, x: Symbol, case: Scope, low: Expr, high: Expr) -> list[int]:
    """An even formula is followed in the square of x, which halves its degree."""
    halved = formula.xreplace({x: sqrt(_SQUARE)})
    if not low.is_infinite and halved.is_rational_function(_SQUARE) and -1 not in sign_of(low, case):
        formula, x, low, high = halved, _SQUARE, low**2, high**2
    return list(map(int, cut(sign(formula, evaluate=False), x, case, (low, high)).formulas))


def patterns(formula: Expr, x: Symbol, scope: Scope, ends: tuple[Expr, Expr] = HALF_LINE) -> set[Pattern]:
    """In each case of the parameters, the signs other than 0 that the formula takes in turn."""

    def pattern(case: Scope) -> Pattern:
        pieces = cut(formula, x, case, ends).intervals()
        return tuple(side for a, b, f in pieces for side in _signs_between(f, x, case, a, b) if side)

    return {found for _, found in by_cases(pattern, scope.assuming(x > 0) if ends == HALF_LINE else scope)}
