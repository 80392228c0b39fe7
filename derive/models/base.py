"""What the analysis asks of a model."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from sympy import Basic, Expr, Symbol
from sympy.logic.boolalg import Boolean

from derive.core.nodes import Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step


class Model(ABC):
    name: str
    default_target: Expr

    def target_of(self, estimator: Expr) -> Expr:
        """What the estimator estimates if nobody says."""
        return self.default_target

    def estimate(self, rule: Expr, target: Expr, scope: Scope) -> Expr:
        """The estimator, in the model's own units, that a standard-form rule stands for."""
        return rule

    def standard_names(self) -> dict[Symbol, Expr]:
        """What the parameters of the standard form are in this model, where they are not its own."""
        return {}

    @abstractmethod
    def setting(self, formulas: Sequence[Basic]) -> Sentence:
        """The model in a sentence or two, as far as these formulas use it."""

    @abstractmethod
    def side_conditions(self, formulas: Sequence[Basic]) -> tuple[Boolean, ...]:
        """What the model itself assumes for these formulas, such as sigma > 0 and n > 2."""

    @abstractmethod
    def work_out(self, operator: Operator, scope: Scope) -> list[Step]:
        """Steps that end at the operator's value, in the model's names. It holds no other operator."""

    @abstractmethod
    def simplify(self, formula: Basic, scope: Scope) -> list[Step]:
        """Steps that end at the normal form of a formula without operators: 0 if it is shown to vanish."""
