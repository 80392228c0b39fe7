"""The draws of a setting as a mean plus an error, and the joint cumulants of those errors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from math import comb

from sympy import Add, Basic, Dummy, Expr, S, Symbol, expand

from derive.algebra.matrices.explicit import SCALAR
from derive.algebra.matrices.forms import Form, of_word, zero
from derive.algebra.matrices.letters import Letter, Named, named
from derive.algebra.matrices.naming import presented
from derive.algebra.matrices.reading import (
    Reader,
    form_of,
    is_plain_number,
    letter_of,
    moment_letter,
    outside,
)
from derive.algebra.matrices.shapes import shaped
from derive.algebra.matrices.simplifying import defined_in
from derive.algebra.polynomials.tidy import tidy
from derive.core.arrays import Scalar, Unit
from derive.core.errors import DeriveError, NotationError
from derive.core.limits import MATRIX_ERROR_DEGREE
from derive.core.nodes import Covariance, Expectation, Law, Total, Transposed
from derive.core.printed import as_text
from derive.core.scope import Scope
from derive.core.setting import Draw, Setting, central_moment
from derive.core.steps import answer
from derive.laws import WRITTEN_OUT

_BY_MOMENTS = (Law.NORMAL, Law.MOMENTS)


@dataclass(frozen=True, eq=False)
class Source:
    """The mean and the covariance are conditional on the draws in `draw.given`."""

    draw: Draw
    setting: Setting

    @cached_property
    def symbol(self) -> Symbol:
        name = self.setting.about(self.draw.variable)
        assert name is not None
        return name.symbol

    @cached_property
    def data(self) -> Letter:
        return letter_of(self.symbol, self.setting)

    @property
    def is_normal(self) -> bool:
        return self.draw.law is not None and self.draw.law.family == Law.NORMAL

    @property
    def has_independent_entries(self) -> bool:
        return (bool(self.draw.indices) and self.draw.law is not None) or self.data.rows == 1

    @cached_property
    def ancestors(self) -> frozenset[Source]:
        parents = {
            source_of(draw, self.setting) for x in self.draw.given for draw in self.setting.draws_in(x)
        }
        return frozenset(parents).union(*(parent.ancestors for parent in parents))

    @cached_property
    def mean(self) -> Form:
        if self.draw.law is None:
            return of_word(moment_letter(Expectation(self.symbol), self.setting))
        mean = self._parameter(0)
        if self.draw.indices:
            return self._summed(mean * self._unit)
        form = form_of(mean, self.setting)
        if form and form.shape != (self.data.rows, self.data.columns):
            raise outside(self.draw.law, f"its mean must have the shape of {self.symbol}")
        return zero((self.data.rows, self.data.columns)) + form

    @cached_property
    def covariance(self) -> Form:
        if self.data.columns != 1:
            raise outside(self.symbol, "only what is linear in a random matrix has a mean")
        if self.draw.law is None:
            return of_word(moment_letter(Covariance(self.symbol), self.setting))
        variance, size = self._parameter(1), self.data.rows
        if self.draw.indices:
            return self._summed(variance * self._unit * Transposed(self._unit))
        expr, shape = shaped(variance, self.setting).sized(size)
        if shape != (size, size):
            raise outside(self.draw.law, f"the covariance of {self.symbol} must be a matrix of its size")
        return zero(shape) + Reader(self.setting).read(expr)

    @cached_property
    def error(self) -> Named:
        """It is written by the name that the setting gives to the draw less its mean, if there is one."""
        centred = of_word(self.data) - self.mean
        names = (head for head, _ in self.setting.definitions if head.is_Symbol and self._is(head, centred))
        is_declared = self.draw.law and not self.draw.indices
        mean = self._parameter(0) if is_declared else presented(self.setting, self.mean, fixed_only=True)
        formula = next(names, self.symbol - mean)
        return named(formula, centred.shape, 800 + self.setting.draws.index(self.draw), self.data.properties)

    def cumulant(self, order: int) -> Expr | None:
        """Of one entry, past the second. None if it is not known."""
        if self.is_normal:
            return S.Zero
        law = self.draw.law
        if law is None or not self.has_independent_entries:
            return None
        if law.family != Law.MOMENTS:
            central = [_moment_of(law, k, self.setting) for k in range(2, order + 1)]
        elif self.draw.name == self.setting.higher_moments:
            central = [law.parameters[1], *map(central_moment, range(3, order + 1))]
        else:
            return None
        is_same = all(is_plain_number(x, self.setting) and not x.has(*self.draw.indices) for x in central)
        return _cumulant(*central) if is_same else None

    def _is(self, name: Symbol, form: Form) -> bool:
        declared = self.setting.about(name)
        if (
            declared is None
            or (declared.shape or SCALAR) != form.shape
            or self.setting.draws_in(name) != self.setting.draws_in(self.symbol)
        ):
            return False
        try:
            return form_of(name, self.setting) == form
        except DeriveError:
            return False

    def _parameter(self, place: int) -> Expr:
        """The mean, or the variance."""
        law = self.draw.law
        assert law is not None
        if len(self.draw.indices) > 1 or (law.family not in _BY_MOMENTS and not self.has_independent_entries):
            raise outside(self.symbol, "its law must be of one entry, or give its mean and its covariance")
        return (
            law.parameters[place] if law.family in _BY_MOMENTS else _moment_of(law, place + 1, self.setting)
        )

    @property
    def _unit(self) -> Expr:
        return Unit(self.draw.indices[0], self.data.rows)

    def _summed(self, term: Expr) -> Form:
        return (
            form_of(Total(term, self.draw.indices[0], self.data.rows), self.setting)
            if term != 0
            else zero((self.data.rows, S.One))
        )


def source_of(draw: Draw, setting: Setting) -> Source:
    return _sources(setting)[draw]


@lru_cache(maxsize=256)
def _sources(setting: Setting) -> dict[Draw, Source]:
    """They are made together, since they are compared by identity."""
    return {draw: Source(draw, setting) for draw in setting.draws}


def sources_in(setting: Setting, *forms: Form) -> list[Source]:
    """In the order of their declaration, in which a draw comes after those that it is conditional on."""
    letters = frozenset().union(*(form.letters for form in forms))
    draws = {setting.draw(x.formula) for x in letters if isinstance(x, Named) and x.formula.is_Symbol}
    sources = (source_of(draw, setting) for draw in setting.draws if draw in draws)
    return [source for source in sources if source.data in letters]


def centred(form: Form, sources: Sequence[Source]) -> Form:
    """With its mean plus its error for each of these draws."""
    MATRIX_ERROR_DEGREE.check(form.degree(source.data for source in sources))
    for source in sources[::-1]:
        form = form.substituted({(source.data,): source.mean + of_word(source.error)})
    return form


def require_data_apart(formula: Basic, variable: Symbol, setting: Setting) -> None:
    """With y := X*beta + eps, a formula in y and beta may mean y to move with beta, or to be the data."""
    if variable.is_commutative:
        return
    for name in sorted(defined_in(formula, setting) - {variable}, key=str):
        has_noise = any(draw.law and draw.law.parameters[0] == 0 for draw in setting.draws_in(name))
        if has_noise and setting.expand(name).has(variable):
            raise NotationError(
                f"{as_text(name)} is defined by {as_text(variable)}, and may be meant as data that stay "
                "fixed: give the variable another name"
            )


def are_independent(sources: Sequence[Source]) -> bool:
    return sources[0].setting.are_independent(*{source.draw.name for source in sources})


def covariance_of(first: Source, second: Source) -> Form:
    """Of two errors. One is uncorrelated with whatever its law is conditional on."""
    if first == second:
        return first.covariance
    if first in second.ancestors or second in first.ancestors or are_independent([first, second]):
        return zero((first.data.rows, second.data.rows))
    if first.ancestors or second.ancestors or first.data.columns != 1 or second.data.columns != 1:
        raise outside(Covariance(first.symbol, second.symbol), "the declarations do not settle it")
    return of_word(moment_letter(Covariance(first.symbol, second.symbol), first.setting))


@cache
def _cumulant(*central: Expr) -> Expr:
    """From the central moments of order 2 and up, to its own."""
    order = len(central) + 1
    lower = (
        comb(order - 1, k - 1) * _cumulant(*central[: k - 1]) * central[order - k - 2]
        for k in range(2, order - 1)
    )
    return expand(central[-1] - Add(*lower))


@lru_cache(maxsize=256)
def _moment_of(law: Law, order: int, setting: Setting) -> Expr:
    """Of a named law: the mean, or a central moment. A parameter that is made of arrays is one unknown."""
    from derive.expectation.laws.means import mean_under  # slow to load

    unknowns = {x: Dummy() for x in law.parameters if not is_plain_number(x, setting)}
    if law.family in WRITTEN_OUT and unknowns:
        raise outside(law, "a law that is written out takes no arrays")
    plain, x = Law(law.family, *(unknowns.get(part, part) for part in law.parameters)), Dummy()
    scope = Scope(setting=setting)
    centre = answer(mean_under(plain, x, x, scope))
    value = centre if order == 1 else tidy(answer(mean_under(plain, (x - centre) ** order, x, scope)))
    return value.xreplace(
        {unknown: part if part.is_commutative else Scalar(part) for part, unknown in unknowns.items()}
    )
