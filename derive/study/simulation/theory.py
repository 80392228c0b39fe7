"""What the algebra says about a simulated estimator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from sympy import Eq, Expr, S, Symbol

from derive.analysis.expression import worked_out
from derive.analysis.risk import Risk, risk
from derive.core.errors import DeriveError, UndefinedMoment
from derive.core.nodes import Expectation, Norm
from derive.core.vocabulary import Delta, Z, n, nu, p, sigma, vocabulary
from derive.models import model_named
from derive.models.standard.vectors import is_vector, theta
from derive.moments.errors import moments_in
from derive.study.floats import number
from derive.study.simulation.averages import Experiment
from derive.study.simulation.laws import NORMAL, Law

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Theory:
    general: Risk
    experiment: Experiment
    law: Law

    @cached_property
    def is_exact(self) -> bool:
        """Whether the formulas hold for these errors, and not only for normal ones."""
        return self.law is NORMAL or "normal" not in self._ask(lambda known: known.scope).words

    def value(self, quantity: str) -> float:
        """The bias or the mse. A vector's bias is its part along theta."""
        formula = self._formula(quantity).xreplace({theta: Delta})
        if self._order(quantity) >= self.law.tail_index:
            order = self._order(quantity)
            raise UndefinedMoment(
                f"it needs the errors' moment of order {order}, which {self.law.name} does not have"
            )
        moments = {name: self.law.moment(order) * sigma**order for name, order in moments_in(formula).items()}
        return number(self.experiment.in_design(formula).xreplace(moments), self.experiment.values)

    def lacks_fourth_moment(self) -> bool:
        """Whether the squared error is shown to have no variance, and so its average no standard error."""
        try:
            if 2 * self._order("mse") >= self.law.tail_index:
                return True
            self._ask(self._fourth_moment)
        except DeriveError as refusal:
            return isinstance(refusal, UndefinedMoment)
        return False

    def _fourth_moment(self, known: Risk) -> Expr:
        if known.given.model not in ("normal", "means"):
            if not known.estimator.has(Z):
                return S.Zero
            values = self.experiment.values
            degrees = {nu: model_named(known.given.model).standard_names()[nu].xreplace(values)}
            known = _pinned(risk(known.estimator.xreplace(values | degrees)), degrees)
        error = known.estimator - known.target
        return worked_out(Expectation((Norm(error) if is_vector(error) else error) ** 4), known.scope)

    def _formula(self, quantity: str) -> Expr:
        return self._ask(lambda known: getattr(known, quantity))

    def _order(self, quantity: str) -> int:
        """The highest moment of the errors that the quantity is known to need."""
        return max(moments_in(self._formula(quantity)).values(), default=2)

    def _ask(self, question: Callable[[Risk], Answer]) -> Answer:
        """What cannot be said for all values may still be said for these: 1/norm(Z) has a mean if p > 1."""
        try:
            return question(self.general)
        except DeriveError:
            return question(_pinned(self.general, self.experiment.values))


def _pinned(general: Risk, values: dict[Symbol, Expr]) -> Risk:
    own = vocabulary(general.given.model).scalars
    constants = {name: value for name, value in values.items() if name.name not in own}
    counts = (Eq(name, values[name]) for name in (n, nu, p) if name in values and name.name in own)
    conditions = (condition for condition in general.given.conditions if not condition.has(*constants))
    scope = replace(general.given, conditions=(), level=None).assuming(*conditions, *counts)
    return Risk(general.estimator.xreplace(constants), general.target.xreplace(constants), scope)
