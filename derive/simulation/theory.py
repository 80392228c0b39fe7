"""What the algebra says about a simulated estimator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sympy import Expr, S

from derive.algebra.scalars.floats import number
from derive.api.risk import Risk, risk
from derive.api.special_cases import Answer, ask
from derive.core.errors import DeriveError, UndefinedMoment
from derive.core.nodes import Expectation, Norm
from derive.core.vocabulary import Delta, Z, nu, sigma
from derive.expectation.samples.cumulants import moments_in
from derive.expectation.standard.vectors import is_vector, theta
from derive.expectation.working import worked_out
from derive.models import model_named
from derive.render.text import text
from derive.simulation.averages import Experiment
from derive.simulation.laws import NORMAL, Law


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
        if (order := self._order(quantity)) >= self.law.tail_index:
            cause = f"{self.law.name} errors have no moment of order {order}"
            raise UndefinedMoment(f"{text(self.general.operator(quantity))} does not exist: {cause}")
        moments = {name: self.law.moment(order) * sigma**order for name, order in moments_in(formula).items()}
        return number(self.experiment.in_design(formula).xreplace(moments), self.experiment.values)

    def lacks_fourth_moment(self) -> bool:
        """Whether the squared error has no variance, or the errors' law leaves it none to count on."""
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
            return ask(self._fourth_moment, risk(known.estimator.xreplace(values | degrees)), degrees)
        error = known.estimator - known.target
        return worked_out(Expectation((Norm(error) if is_vector(error) else error) ** 4), known.scope)

    def _formula(self, quantity: str) -> Expr:
        return self._ask(lambda known: getattr(known, quantity))

    def _order(self, quantity: str) -> int:
        """The highest moment of the errors that the quantity is known to need."""
        return max(moments_in(self._formula(quantity)).values(), default=2)

    def _ask(self, question: Callable[[Risk], Answer]) -> Answer:
        return ask(question, self.general, self.experiment.values)
