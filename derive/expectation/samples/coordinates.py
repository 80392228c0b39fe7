"""Two ways to write any statistic as a normal form: in the centred data, or in the errors."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache

from sympy import Basic, Dummy, Expr, Integral, S, Symbol, Tuple

from derive.algebra.polynomials.expansion import as_polynomial, is_arithmetic
from derive.algebra.polynomials.tidy import tidy
from derive.core.errors import Unsupported
from derive.core.nodes import Element, Total
from derive.expectation.samples.names import S_XX, Regression, X_i, Xbar, Y_i, Ybar, eps_i, i
from derive.expectation.samples.sums import product_sum, sum_over, with_readable_indices
from derive.render.text import text

x_i, y_i = Element("centred X", i), Element("centred Y", i)
_CENTRED = {x_i: X_i - Xbar, y_i: Y_i - Ybar}


def template(name: Expr) -> Expr:
    """The form in which a name is defined: e_j is defined as e_i."""
    return Element(name.name, i) if isinstance(name, Element) else name


def shown(formula: Basic, taken: frozenset[Symbol] = frozenset()) -> Basic:
    """A normal form in the model's own names."""
    formula = with_readable_indices(formula, taken)
    centred = (element for element in formula.atoms(Element) if template(element) in _CENTRED)
    return formula.xreplace({e: _CENTRED[template(e)].xreplace({i: e.indices[0]}) for e in centred})


class Coordinates:
    """`definitions` takes each name to more basic ones, and `known` names some sums of the most basic."""

    def __init__(self, definitions: Mapping[Expr, Expr], known: Mapping[Expr, Expr]) -> None:
        self.definitions, self.known = definitions, known
        self._forms: dict[Expr, Expr] = {}

    def without(self, names: set[Symbol]) -> Coordinates:
        """For a formula that uses these names as its own variables."""
        if not names & self.definitions.keys():
            return self
        return Coordinates({k: v for k, v in self.definitions.items() if k not in names}, self.known)

    def rewrite(self, formula: Basic) -> Basic:
        if isinstance(formula, Element | Symbol):
            return self._name(formula)
        if isinstance(formula, Total):
            return sum_over(self.rewrite(formula.args[0]), formula.args[1], self.known)
        if isinstance(formula, Integral):
            formula = formula.xreplace({v: Dummy(v.name) for v in formula.variables if v in self.definitions})
        return _rebuilt(formula, [self.rewrite(arg) for arg in formula.args])

    def names_behind(self, formula: Basic) -> list[Expr]:
        """The defined names that the formula rests on, each after those in its own definition."""
        return list(dict.fromkeys(self._names_behind(formula)))

    def _names_behind(self, formula: Basic) -> Iterator[Expr]:
        present = {*map(template, formula.atoms(Element)), *formula.free_symbols}
        for name, definition in self.definitions.items():
            if name in present:
                yield from self._names_behind(definition)
                yield name

    def _name(self, name: Expr) -> Expr:
        key = template(name)
        if key not in self.definitions:
            return name
        if key not in self._forms:
            self._forms[key] = as_polynomial(self.rewrite(self.definitions[key])).as_expr()
        return self._forms[key].xreplace({i: name.indices[0]}) if key != name else self._forms[key]


def substituted(formula: Basic, values: Mapping[Basic, Basic]) -> Basic:
    """As `xreplace`, and the arguments of functions stay canonical."""
    if formula in values:
        return values[formula]
    return _rebuilt(formula, [substituted(arg, values) for arg in formula.args])


def _rebuilt(formula: Basic, parts: list[Basic]) -> Basic:
    if parts == list(formula.args):
        return formula
    if not (is_arithmetic(formula) or isinstance(formula, Integral | Tuple | Total)):
        parts = [_canonical(part) for part in parts]
    result = formula.func(*parts)
    if result in (S.ComplexInfinity, S.NaN):
        raise Unsupported(f"{text(shown(formula))} has no value in this model")
    return result


def _canonical(argument: Basic) -> Basic:
    """Equal arguments of a function must look alike."""
    return tidy(argument) if isinstance(argument, Expr) else argument


def _centring(regression: Regression, sequences: Mapping[Expr, Expr]) -> dict[Expr, Expr]:
    """What the definitions say of the centred data: each has sum 0, and some sums of products have names."""
    known = {product_sum(centred, i): S.Zero for centred in sequences.values()}
    plain = Coordinates(_shifts(sequences) | dict(regression.derived), {})
    for name, definition in regression.sums.items():
        if isinstance(definition, Total) and (Y_i in sequences or name == S_XX):
            known[plain.rewrite(definition)] = name
    return known


def _shifts(sequences: Mapping[Expr, Expr]) -> dict[Expr, Expr]:
    return {raw: raw - _CENTRED[centred] + centred for raw, centred in sequences.items()}


@cache
def in_data(regression: Regression) -> Coordinates:
    """Everything in the means, the centred data and their sums of products."""
    sequences = {X_i: x_i, Y_i: y_i}
    derived = {name: value for name, value in regression.definitions.items() if name not in regression.sums}
    definitions = {**_shifts(sequences), eps_i: Y_i - regression.mean, **derived}
    return Coordinates(definitions, _centring(regression, sequences))


@cache
def in_errors(regression: Regression) -> Coordinates:
    """Everything in the coefficients, the centred design and the errors."""
    sequences = {X_i: x_i}
    random = {name: value for name, value in regression.definitions.items() if name not in (Xbar, S_XX)}
    definitions = {**_shifts(sequences), Y_i: regression.mean + eps_i, **random}
    return Coordinates(definitions, _centring(regression, sequences))
