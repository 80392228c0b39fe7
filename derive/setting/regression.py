"""The parts that the names play in a regression, found from its declarations."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from sympy import Expr, Symbol

from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Entry
from derive.core.nodes import Element, Law, Total, Transposed
from derive.core.setting import Name, Role, Setting
from derive.setting.choosing import setting_of
from derive.setting.models import RESTRICTION


@dataclass(frozen=True)
class Regression:
    """The standard form is that of `statistic`, which estimates `coefficient`.

    `coefficients` has each with its estimator, and that one last. `spread` is the sum of squares of the
    `design` about its mean.
    """

    setting: Setting

    @classmethod
    def on(cls, has_slope: bool) -> Regression:
        return cls(setting_of("simple" if has_slope else "location"))

    @property
    def coefficient(self) -> Symbol:
        return self.setting.estimators[0][0]

    @property
    def statistic(self) -> Symbol:
        return self.setting.estimators[0][1]

    @property
    def standard_error(self) -> Expr:
        assert self.setting.standard_form
        return self.setting.standard_form.standard_error

    @property
    def distance(self) -> Symbol:
        assert self.setting.standard_form
        return self.setting.standard_form.distance

    @property
    def scale(self) -> Symbol | None:
        return next(iter(self.standard_error.free_symbols & self.setting.law_parameters), None)

    @property
    def coefficients(self) -> dict[Symbol, Symbol]:
        return {parameter: own for parameter, own in self.setting.estimators[::-1] if parameter != self.scale}

    @property
    def response(self) -> Name:
        return self.setting.about(self.setting.draws_in(self.statistic)[0].variable)  # type: ignore[return-value]

    @property
    def design(self) -> Name | None:
        sequences = [x for x in self.setting.names if x.role is Role.FIXED and len(x.indices) == 1]
        return sequences[0] if len(sequences) == 1 else None

    @property
    def size(self) -> Expr:
        return self.setting.upper(self.response.indices[0])

    @property
    def spread(self) -> Symbol | None:
        if self.design is None:
            return None
        (index,) = self.design.indices
        deviation = Element(self.design.name, index) - self.mean_of(self.design)
        return self._name_of(Total(deviation**2, index, self.size))

    @property
    def residual_squares(self) -> Symbol:
        """The statistic that the estimate of the scale is made of."""
        meaning = dict(self.setting.definitions)[dict(self.setting.estimators)[self.scale]]
        (found,) = (name for name in meaning.free_symbols if self.setting.is_random(name))
        return found

    def mean_of(self, sequence: Name) -> Symbol | None:
        (index,) = sequence.indices
        return self._name_of(Total(Element(sequence.name, index), index, self.size) / self.size)

    def _name_of(self, meaning: Expr) -> Symbol | None:
        return next((head for head, body in self.setting.definitions if body == meaning), None)


class LinearModel(NamedTuple):
    """The mean of the `response` is the `design` times the `coefficients`."""

    setting: Setting
    response: Symbol
    design: Symbol
    coefficients: Symbol

    @classmethod
    def usual(cls) -> LinearModel:
        found = cls.of(setting_of("linear"))
        assert found
        return found

    @classmethod
    def of(cls, setting: Setting) -> LinearModel | None:
        for draw in setting.draws:
            response = setting.declared(draw.name, 0)
            if response and response.shape and draw.law and draw.law.family in (Law.NORMAL, Law.MOMENTS):
                mean = draw.law.parameters[0]
                factors = (mean.args[0] if isinstance(mean, Entry) else mean).as_ordered_factors()
                if len(factors) == 2 and all(x.is_Symbol and not x.is_commutative for x in factors):
                    return cls(setting, response.symbol, *factors)
        return None

    @property
    def rows(self) -> Expr:
        return shape_of(self.design, self.setting)[0]

    @property
    def columns(self) -> Expr:
        return shape_of(self.design, self.setting)[1]

    @property
    def least_squares(self) -> Expr:
        """By its name, if it has one."""
        across = Transposed(self.design)
        formula = (across * self.design) ** -1 * across * self.response
        return next((head for head, body in self.setting.definitions if body == formula), formula)


class Restriction(NamedTuple):
    """The names that the usual linear model gains from `matrix`*coefficients = `value`."""

    matrix: str
    value: str
    estimator: str
    declarations: tuple[str, ...]

    @classmethod
    def usual(cls) -> Restriction:
        matrix, _, value, estimator, _ = (line.split()[0] for line in RESTRICTION)
        return cls(matrix, value, estimator, RESTRICTION)


def coefficients_of(setting: Setting) -> Symbol | None:
    """What the catalogue's rules for a linear model estimate."""
    model = LinearModel.of(setting)
    return model.coefficients if model else None
