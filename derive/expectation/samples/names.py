"""What a regression with one coefficient of interest consists of, and the names that both models use."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from sympy import Basic, Expr, Symbol, sqrt, symbols

from derive.core.nodes import Element, Total
from derive.core.steps import Sentence
from derive.core.vocabulary import Delta, Z, n, nu, s, sigma

i, j = symbols("i j")
Xbar, Ybar, S_XX, S_XY, S_YY, RSS = symbols("Xbar Ybar S_XX S_XY S_YY RSS")
X_i, Y_i, eps_i, e_i = (Element(name, i) for name in ("X", "Y", "eps", "e"))


@dataclass(frozen=True, eq=False)
class Regression:
    """A model as a textbook defines it. Everything else about it is derived.

    `estimators` names each coefficient's least-squares estimator, with the coefficient of interest last.
    `sums` defines the statistics that are sums over the data, and `derived` those made from others.
    `information` is what sigma^2 is divided by in the standard form's Z.
    """

    name: str
    description: Sentence
    mean: Expr
    estimators: Mapping[Symbol, Symbol]
    sums: Mapping[Symbol, Expr]
    derived: Mapping[Expr, Expr]
    information: Expr

    @property
    def coefficient(self) -> Symbol:
        return list(self.estimators)[-1]

    @property
    def statistic(self) -> Symbol:
        return self.estimators[self.coefficient]

    @property
    def has_slope(self) -> bool:
        return self.mean.has(X_i)

    @property
    def degrees_of_freedom(self) -> Expr:
        return n - len(self.estimators)

    @property
    def standard_error(self) -> Expr:
        return sigma / sqrt(self.information)

    @property
    def definitions(self) -> dict[Expr, Expr]:
        return {**self.sums, **self.derived, s: sqrt(RSS / self.degrees_of_freedom)}

    def standard_names(self, toward: Expr) -> dict[Symbol, Expr]:
        return {
            Z: (self.statistic - toward) / self.standard_error,
            Delta: (self.coefficient - toward) / self.standard_error,
            nu: self.degrees_of_freedom,
        }

    def in_own_names(self, formula: Basic, toward: Expr) -> Basic:
        """Without Z, Delta and nu. Beside Z, s is in units of sigma."""
        meanings = self.standard_names(toward) | ({s: s / sigma} if formula.has(Z) else {})
        present = formula.free_symbols
        return formula.xreplace({name: meaning for name, meaning in meanings.items() if name in present})

    def random_names(self, formula: Basic) -> set[Expr]:
        """The statistics and observations in the formula, which vary from sample to sample."""
        elements = {element for element in formula.atoms(Element) if element.name != "X"}
        return elements | formula.free_symbols & {Z, *self.definitions} - {Xbar, S_XX}


def total(term: Expr) -> Expr:
    return Total(term, i)
