"""One definite joint law for a setting's draws: each member is an explicit function of a few variables."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING

from sympy import Abs, Add, Basic, Dummy, Eq, Expr, Gt, ImmutableMatrix, Le, Mul, Pow, S

from derive.core.errors import EvaluationError, Unsupported
from derive.core.functions import ind
from derive.core.nodes import Law
from derive.core.setting import Draw
from derive.laws import WRITTEN_OUT, conditions_of
from derive.oracle.explicit.matrices import as_matrix, entries, triangulated
from derive.oracle.explicit.scalars import Lookup, applied
from derive.oracle.means.averaging import mean
from derive.oracle.means.variables import Error, Listed, Named, Normal, Variable, variables_in
from derive.oracle.valuing import coupling as choices

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation

Members = dict[tuple[Basic, ...], Expr]  # by their indices


class Population:
    def __init__(self, valuation: Valuation) -> None:
        self._at, self._coupling, self._setting = valuation, valuation.coupling, valuation.scope.setting
        self._members: dict[Draw, Members] = {}
        self._noise: dict[tuple[Draw, int], Expr] = {}
        self._later: dict[tuple[Draw, Expr], Expr] = {}

    def members(self, draw: Draw) -> Members:
        if draw not in self._members:
            places = self._at.places(draw.variable)
            self._members[draw] = dict(zip(places, self._built(draw, places), strict=True))
        return self._members[draw]

    def member(self, draw: Draw, place: Expr) -> Expr:
        """Of a sample that goes on for ever, as one does under a sum of a random number of terms."""
        if (place,) in self.members(draw):
            return self.members(draw)[place,]
        if draw.law is None:
            raise Unsupported("a sample with no law cannot be made longer")
        if (draw, place) not in self._later:
            self._later[draw, place] = self._from_law(draw, draw.law, int(place) - 1, (place,))
        return self._later[draw, place]

    def weight(self, formulas: Sequence[Basic]) -> Expr:
        """The joint density of the variables in these formulas, over the product of their own."""
        tilt, variables = self._coupling.tilt, self.tilted()
        if tilt is None or not variables or not set(variables) <= set(variables_in(*formulas)):
            return S.One
        indicators = (ind(_event(x, tilt.uncorrelated)) for x in variables)
        return 1 + Mul(*(indicator - mean(indicator) for indicator in indicators))

    def tilted(self) -> list[Variable]:
        """The first variable of each tilted draw, or none if one of those has not been needed."""
        if self._coupling.tilt is None:
            return []
        chosen: list[Variable] = []
        for draw in self._coupling.tilt.draws:
            own = [x for x in variables_in(*self._members.get(draw, {}).values()) if x not in chosen]
            if not own:
                return []
            chosen.append(own[0])
        return chosen

    def _built(self, draw: Draw, places: list[tuple[Basic, ...]]) -> Sequence[Expr]:
        if draw.law is None:
            return self._tabled(draw)
        if not draw.indices and not draw.variable.is_commutative:
            return self._vector(draw, len(places))
        return [self._from_law(draw, draw.law, k, place) for k, place in enumerate(places)]

    def _from_law(self, draw: Draw, law: Law, number: int, place: tuple[Basic, ...]) -> Expr:
        law = self._explicit(law, dict(zip(draw.indices, place, strict=True)))
        is_around = law.family in (Law.NORMAL, Law.MOMENTS)
        return self._around(draw, number, *law.parameters) if is_around else Named(law)

    def _explicit(self, law: Law, indices: dict) -> Law:
        at = self._at.with_indices(indices)
        if law.family in WRITTEN_OUT:
            at = at.with_indices({law.parameters[1]: Dummy(real=True)})
        law = Law(law.family, *map(at.scalar, law.parameters))
        if not law.free_symbols and S.false in conditions_of(law):
            raise EvaluationError("a law has impossible parameters here")
        return law

    def _tabled(self, draw: Draw) -> list[Expr]:
        table = as_matrix(self._at.of(choices.table(draw)))
        owner, is_apart = (
            self._coupling.block_of(draw)[0],
            choices.has_independent_members(draw, self._setting),
        )
        alike = [(S(k + 1), S.One / table.rows) for k in range(table.rows)]
        cases = (self._noise.setdefault((owner, k * is_apart), Listed(alike)) for k in range(table.cols))
        return [Lookup(case, *table[:, k]) for k, case in enumerate(cases)]

    def _vector(self, draw: Draw, size: int) -> list[Expr]:
        centre, covariance = map(self._at.of, choices.mean_and_variance(draw))
        factors = triangulated(as_matrix(covariance, size))
        if factors is None:
            raise EvaluationError("a covariance matrix is not positive semidefinite here")
        lower, variances = factors
        means = [S.Zero] * size if centre == 0 else entries(centre)
        if lower == ImmutableMatrix.eye(size):
            return [self._around(draw, k, means[k], variances[k]) for k in range(size)]
        noise = [self._around(draw, k, S.Zero, variances[k]) for k in range(size)]
        return [means[i] + Add(*(lower[i, k] * noise[k] for k in range(i + 1))) for i in range(size)]

    def _around(self, draw: Draw, place: int, centre: Expr, variance: Expr) -> Expr:
        """Something of this mean and variance."""
        block = self._coupling.block_of(draw)
        shares = (self._at.point.get(choices.correlation(*pair), 0) for pair in product(block, block))
        if variance.has(Variable) or any(share != 0 for share in shares):
            shared = (
                self._at.scalar(share) * self._own(x, place) for x, share in self._coupling.shares(draw)
            )
            return centre + applied(Pow, [variance, S.Half]) * Add(*shared, self._own(draw, place))
        if choices.family(draw) == Law.NORMAL and variance != 0 and not centre.has(Variable):
            return Normal(centre, variance)
        return centre + self._centred(draw, variance)

    def _own(self, draw: Draw, place: int) -> Expr:
        if (draw, place) not in self._noise:
            self._noise[draw, place] = self._centred(draw, self._at.scalar(self._coupling.own_variance(draw)))
        return self._noise[draw, place]

    def _centred(self, draw: Draw, variance: Expr) -> Expr:
        if variance == 0:
            return S.Zero
        if variance.is_negative:
            raise EvaluationError("a variance is negative here")
        if choices.family(draw) == Law.NORMAL:
            return Normal(S.Zero, variance)
        return Error(variance, *(self._at.scalar(x(draw)) for x in (choices.skewness, choices.spread)))


def _event(x: Variable, is_even: bool) -> Basic:
    """One of fair probability. If it is even, it is uncorrelated with the variable."""
    if isinstance(x, Normal):
        if is_even:
            return applied(Le, [applied(Abs, [x - x.mean]), applied(Pow, [x.variance, S.Half])])
        return applied(Gt, [x, x.mean])
    if isinstance(x, Error):
        return applied(Eq if is_even else Gt, [x, S.Zero])
    if not isinstance(x, Named):
        return applied(Eq, [x, S.One])
    if x.low.free_symbols or x.high.free_symbols:
        raise Unsupported("a law whose ends are unknown cannot be coupled")
    if x.low.is_infinite:
        return applied(Le, [x, S.Zero if x.high.is_infinite else x.high - 1])
    return applied(Le, [x, x.low + 1 if x.high.is_infinite else (x.low + x.high) / 2])
