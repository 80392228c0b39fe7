"""Statistics rewritten in one normal variable Z, one independent scale s, and further independent normals."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from sympy import Abs, Add, Basic, Expr, Max, Min, Mul, S, Symbol, Tuple, sign, sqrt
from sympy.core.relational import Relational

from derive.algebra.matrices.explicit import plain
from derive.algebra.polynomials.expansion import collect_terms, collected
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.roots import root, split_roots
from derive.algebra.signs.rules import POSITIVE, sign_of
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import Covariance, Expectation, Variance
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.coupling import coupling
from derive.expectation.reduction.forms import moment, reduced
from derive.expectation.reduction.normal_theory import ChiSquare, chi_square, independence, normal_law
from derive.expectation.standard.letters import Letters
from derive.expectation.standard.variables import Delta, Z, nu, s


class Normal(NamedTuple):
    """A linear statistic, and how it is written in the new variables."""

    statistic: Expr
    written: Expr
    mean: Expr
    variance: Expr


class Coordinates:
    """Z is the pivot, centred and over its standard error. The others are made as they are called for."""

    def __init__(self, letters: Letters) -> None:
        self.letters = letters
        self.normals: list[Normal] = []
        self.square: ChiSquare | None = None
        self.steps: list[Step] = []
        self._tried: set[Basic] = set()

    @property
    def scope(self) -> Scope:
        return self.letters.scope

    @property
    def variables(self) -> list[Symbol]:
        """Z and s, as they are shown."""
        return [self.letters.shown[part] for part in (Z, s) if part in self.letters.shown]

    def set_pivot(self, statistic: Expr, centre: Expr) -> None:
        mean, variance = (moment(kind(statistic), self.scope) for kind in (Expectation, Variance))
        error = self.letters.standard_deviation(
            plain(variance), f"the variance of {as_text(plain(statistic))}"
        )
        z = self.letters.cast(Z, plain((statistic - centre) / error))
        self.letters.cast(Delta, plain(self._constant(mean - centre) / error))
        self.normals.append(Normal(statistic, centre + error * z, mean, variance))
        self.steps += [
            normal_law(statistic, self.scope),
            *self.letters.naming(Sentence("Rescale {} as", plain(statistic)), Z),
            *self.letters.naming(Sentence("Then {} is normal with variance 1 and mean", z), Delta),
        ]

    def rewritten(self, formula: Basic) -> Basic:
        """With standard errors taken out of roots, absolute values and comparisons."""
        form = plain(self._rewrite(formula))
        scope = self.scope.assuming(*(self.letters.shown[x] > 0 for x in (s,) if x in self.letters.shown))
        return unscaled(form, self.variables, scope)

    def _rewrite(self, part: Basic) -> Basic:
        setting = self.scope.setting
        if not setting.is_random(part):
            return part
        if not part.is_commutative and isinstance(part, Expr):
            raise out_of_reach(part)
        if part.is_Add:
            return Add(*self._rewrite_sum(part))
        if part.is_Mul or part.is_Pow or (order := degree(part, setting)) is None:
            if not part.args or not (
                part.is_Mul
                or part.is_Pow
                or part.is_Function
                or part.is_Boolean
                or part.is_Relational
                or isinstance(part, Max | Min | Tuple)
            ):
                raise out_of_reach(part)
            return part.func(*map(self._rewrite, part.args))
        if order == 1:
            return self._linear(part)
        if order == 2 and (found := self._quadratic(part)) is not None:
            return found
        meaning = setting.meaning(part)
        if meaning is not None:
            return self._rewrite(unfolded(meaning, setting))
        if order == 2 and part not in self._tried:
            self._tried.add(part)
            return self._rewrite(reduced(part, self.scope))
        raise out_of_reach(part)

    def _rewrite_sum(self, whole: Expr) -> Iterator[Expr]:
        """Terms of one degree go together, since their sum may be simpler than each."""
        by_degree: dict[int | None, list[Expr]] = {}
        for term in whole.args:
            by_degree.setdefault(degree(term, self.scope.setting), []).append(term)
        for order, terms in by_degree.items():
            if order == 1 and len(terms) > 1:
                yield self._linear(Add(*terms))
            elif order == 2 and len(terms) > 1 and (found := self._quadratic(Add(*terms))) is not None:
                yield found
            else:
                yield from map(self._rewrite, terms)

    def _linear(self, statistic: Expr) -> Expr:
        """Its regression on the normals so far. What that leaves over is a new one."""
        if not self.normals:
            raise out_of_reach(statistic)
        for known in self.normals:
            if statistic == known.statistic:
                return known.written
        scope, explained, residual = self.scope, S.Zero, statistic
        mean, variance = (moment(kind(statistic), scope) for kind in (Expectation, Variance))
        for known in self.normals:
            slope = tidy(moment(Covariance(statistic, known.statistic), scope) / known.variance)
            explained, residual = explained + slope * known.written, residual - slope * known.statistic
            mean, variance = mean - slope * known.mean, variance - slope**2 * known.variance
        mean, variance = reduced(mean, scope), reduced(variance, scope)
        rest = mean if variance == 0 else self._companion(residual, mean, variance)
        new = [*self.variables, *(known.written for known in self.normals[1:])]
        level, varying = collected(explained + rest, lambda atom: atom in new).as_independent(
            *new, as_Add=True
        )
        return self._constant(level) + varying

    def _constant(self, value: Expr) -> Expr:
        """Only the normal form knows that a'b is b'a."""
        return reduced(value, self.scope) if value.has(Scalar) else value

    def _companion(self, statistic: Expr, mean: Expr, variance: Expr) -> Symbol:
        others = [known.statistic for known in self.normals] + ([self.square.form] if self.square else [])
        self.steps += [normal_law(statistic, self.scope), *(self._independence(statistic, x) for x in others)]
        letter = self.letters.fresh(["W", "U", "T"])
        self.steps.append(Step(Sentence("Write"), letter, plain(statistic), ":="))
        self.normals.append(Normal(statistic, letter, mean, variance))
        return letter

    def _quadratic(self, form: Expr) -> Expr | None:
        """A polynomial in Z, plus a multiple of the one chi-square variable."""
        scope, along = self.scope, S.Zero
        if self.normals and (slope := coupling(form, self.normals[0].statistic, scope).value) != 0:
            pivot = self.normals[0]
            bend = tidy(coupling(slope, pivot.statistic, scope).value / pivot.variance)
            level = reduced(slope - bend * pivot.statistic, scope)
            if scope.setting.is_random(level):
                return None
            pair = (pivot.statistic, pivot.written)
            parts = [
                (level * x if bend == 0 else (level + bend * x) ** 2 / (2 * bend)) / pivot.variance
                for x in pair
            ]
            form, along = form - parts[0], collected(parts[1], lambda atom: atom in self.variables)
            if not scope.setting.is_random(rest := reduced(form, scope)):
                return along + rest
        if self.square is None and not self._set_scale(form):
            return None
        assert self.square is not None
        base, ratio, rest = self.square.form, S.One, S.Zero
        if form != base:
            ratio = tidy(moment(Covariance(form, base), scope) / moment(Variance(base), scope))
            if scope.setting.is_random(rest := reduced(form - ratio * base, scope)):
                return None
        return along + rest + ratio * self.square.scale * self.square.df * self.letters.shown[s] ** 2

    def _set_scale(self, form: Expr) -> bool:
        square = chi_square(form, self.scope)
        if square is None or square.nc != 0:
            return False
        proofs = [independence(known.statistic, form, self.scope) for known in self.normals]
        if None in proofs:
            return False
        self.square = square
        self.steps += [*filter(None, proofs), square.step, *introduce_scale(self.letters, square)]
        return True

    def _independence(self, first: Expr, second: Expr) -> Step:
        if (step := independence(first, second, self.scope)) is None:
            raise Unsupported(f"{as_text(plain(first))} is not independent of {as_text(plain(second))}")
        return step


def introduce_scale(letters: Letters, square: ChiSquare) -> list[Step]:
    """Cast s and nu, so that nu s^2 is this central chi-square variable."""
    letters.require_positive(
        plain(square.df), f"the number of degrees of freedom of {as_text(plain(square.form))}"
    )
    letters.learn_signs(plain(square.scale))
    deviation = letters.name_of(plain(sqrt(square.form / square.df)))
    if deviation.is_Symbol:
        scale = letters.cast(s, deviation / root(plain(square.scale), S.Half, letters.scope))
    else:
        scale = letters.cast(s, plain(sqrt(square.form / (square.scale * square.df))))
    degrees = letters.cast(nu, plain(square.df))
    reason = Sentence("Write that χ² variable as {}, where", degrees * scale**2)
    return letters.naming(reason, s, nu)


def out_of_reach(part: Basic) -> Unsupported:
    return Unsupported(
        f"{as_text(plain(part))} is neither a polynomial in the data nor a function of one linear "
        "statistic and one independent sum of squares, so its moments are out of reach"
    )


def unscaled(form: Basic, variables: list[Symbol], scope: Scope) -> Basic:
    form = split_roots(form, scope)
    if form.has(S.ImaginaryUnit):
        raise Unsupported("the formula has the root of a negative number")
    form = form.replace(
        lambda x: isinstance(x, Abs | sign | Max | Min | Relational), lambda x: _unscaled(x, variables, scope)
    )
    return form.xreplace(
        {bar: bar.args[0] for bar in form.atoms(Abs) if sign_of(bar.args[0], scope) == POSITIVE}
    )


def _unscaled(function: Basic, variables: list[Symbol], scope: Scope) -> Basic:
    """A positive factor leaves an absolute value, a sign, a maximum or a comparison."""

    def varies(atom: Expr) -> bool:
        return atom.has(*variables)

    is_test = isinstance(function, Relational)
    arguments = [function.lhs - function.rhs] if is_test else function.args
    varying = [term for x in arguments for term in collect_terms(x, varies).items() if term[0] != 1]
    if not varying:
        return function
    _, leading = max(varying, key=lambda term: term[0].has(variables[0]))
    scale = Mul(*(factor for factor in Mul.make_args(tidy(leading)) if sign_of(factor, scope) == POSITIVE))
    if scale == 1:
        return function
    arguments = [collected(x / scale, varies) for x in arguments]
    if not is_test:
        return function.func(*arguments) * (S.One if isinstance(function, sign) else scale)
    rest, main = arguments[0].as_independent(next(x for x in variables if arguments[0].has(x)), as_Add=True)
    return function.func(main, Add(*(-term for term in Add.make_args(rest))))
