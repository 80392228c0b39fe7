"""What the algebra says about a simulated estimator."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from sympy import Expr, S, Tuple, sqrt

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.scalars.floats import number
from derive.api.risk import Risk, risk
from derive.api.special_cases import Answer, ask
from derive.core.errors import DeriveError, UndefinedMoment, Unsupported
from derive.core.limits import ERROR_DEGREE
from derive.core.nodes import Expectation, Law, Norm, Operator
from derive.core.setting import central_moment
from derive.expectation.working import worked_out
from derive.render.text import text
from derive.setting.standard import by_itself
from derive.simulation.experiment import Experiment
from derive.simulation.laws import NORMAL, ErrorLaw


@dataclass(frozen=True)
class Theory:
    general: Risk
    experiment: Experiment
    law: ErrorLaw

    @cached_property
    def is_exact(self) -> bool:
        """Whether the formulas hold for these errors, and not only for normal ones."""
        return self.law is NORMAL or "normal" not in self._ask(lambda known: known.scope).words

    @property
    def averages_the_target(self) -> bool:
        """Whether the target is drawn too, which makes the MSE a Bayes risk."""
        setting, target = self.general.given.setting, self.general.target
        return setting.is_random(target.xreplace(self.experiment.point.numbers))

    def value(self, quantity: str) -> Any:
        """The bias or the mse, as a float. The bias of a vector is an array, or one part of it."""
        formula, point = self._formula(quantity), self.experiment.point
        if (order := self._order(formula)) >= self.law.tail_index:
            cause = f"{self.law.name} errors have no moment of order {order}"
            raise UndefinedMoment(f"{text(self.general.operator(quantity))} does not exist: {cause}")
        if formula.has(Operator):
            raise Unsupported(f"the declarations do not settle {text(formula)}")
        formula = formula.xreplace(self._moments(formula))
        found = point.written_out(formula if self.experiment.along is None else point.by_length(formula))
        if found.is_Matrix:
            return np.array([number(entry, point.numbers) for entry in found])
        return number(found, point.numbers)

    def lacks_fourth_moment(self) -> bool:
        """Whether the squared error has no variance, or the errors' law leaves it none to count on."""
        try:
            if 2 * self._order(self._formula("mse")) >= self.law.tail_index:
                return True
            self._ask(self._fourth_moment)
        except DeriveError as refusal:
            return isinstance(refusal, UndefinedMoment)
        return False

    def _fourth_moment(self, known: Risk) -> Expr:
        values = self.experiment.point.numbers
        if (form := known.given.setting.standard_form) and known.estimator.has(form.observation):
            degrees = {form.freedom: form.degrees_of_freedom.xreplace(values)}
            rule = risk(known.estimator.xreplace(values | degrees), model=by_itself(known.given.setting))
            return ask(self._fourth_moment, rule, degrees)
        laws = {draw.law.family for draw in self.experiment.draws}  # type: ignore[union-attr]
        if any(draw.indices for draw in self.experiment.draws) and laws <= {Law.NORMAL, Law.MOMENTS}:
            return S.Zero  # it takes long, and the tails of the errors have settled it
        return worked_out(Expectation(self._size(known) ** 4), known.scope)

    def _formula(self, quantity: str) -> Expr:
        """Bias and MSE hold a parameter with a prior fixed, so they are not averages over one."""
        draws, setting = self.experiment.draws, self.general.given.setting
        parents = setting.draws_in(Tuple(*(parent for draw in draws for parent in draw.given)))
        if not self.averages_the_target and set(draws).isdisjoint(parents):
            return self._ask(lambda known: getattr(known, quantity))
        if any(map(setting.is_random, self.experiment.point.numbers)):
            raise Unsupported("one parameter with a prior is held fixed, and another is drawn")

        def averaged(known: Risk) -> Expr:
            loss = self._size(known) ** 2 if quantity == "mse" else known.estimator - known.target
            return worked_out(Expectation(loss), known.given)

        return self._ask(averaged)

    def _size(self, known: Risk) -> Expr:
        error = known.estimator - known.target
        return error if shape_of(error, known.given.setting) == (1, 1) else Norm(error)

    def _orders(self, formula: Expr) -> list[int]:
        if not self.general.given.setting.higher_moments:
            return []
        return [order for order in range(3, 2 * ERROR_DEGREE.most) if formula.has(central_moment(order))]

    def _order(self, formula: Expr) -> int:
        """The highest moment of the errors that the formula is known to need."""
        return max(self._orders(formula), default=2)

    def _moments(self, formula: Expr) -> dict[Expr, Expr]:
        setting = self.general.given.setting
        variances = (draw.law.parameters[1] for draw in setting.draws if draw.name == setting.higher_moments)  # type: ignore[union-attr]
        scale = sqrt(next(variances, S.One))
        return {central_moment(k): self.law.moment(k) * scale**k for k in self._orders(formula)}

    def _ask(self, question: Callable[[Risk], Answer]) -> Answer:
        return ask(question, replace(self.general, at=None), self.experiment.point.numbers)
