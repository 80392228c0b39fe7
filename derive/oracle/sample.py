"""One concrete regression, in which every sum is written out and every mean is taken by brute force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from sympy import Add, Basic, Dummy, Expr, Integral, S, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.algebra.minima.minimise import minimise
from derive.algebra.polynomials.expansion import as_polynomial, atoms_of
from derive.core.errors import EvaluationError
from derive.core.limits import ERRORS_BY_BRUTE_FORCE
from derive.core.nodes import (
    MSE,
    ArgMin,
    Bias,
    Element,
    Operator,
    REff,
    Total,
)
from derive.core.scope import Scope
from derive.core.steps import answer
from derive.core.vocabulary import Delta, Z, nu
from derive.expectation.reduction.rules import benchmark, literal
from derive.expectation.samples.coordinates import in_data, x_i
from derive.expectation.samples.names import S_XX, Regression, Xbar, i
from derive.oracle.definitions import by_definition
from derive.oracle.error_laws import ErrorLaw
from derive.oracle.instance import Instance

Bindings = Mapping[Symbol, Expr]

# Bound inside an expectation, where the errors vary.
_RANDOM = Dummy("random")


@dataclass(frozen=True, eq=False)
class Sample(Instance):
    """`errors` is the one draw at which statistics are valued outside an operator."""

    regression: Regression
    parameters: Mapping[Symbol, Expr]
    design: tuple[Expr, ...]
    law: ErrorLaw
    errors: tuple[Expr, ...]
    scope: Scope
    shows_draw: bool
    _names: dict[tuple, Expr] = field(default_factory=dict)

    @property
    def values(self) -> dict[str, Basic]:
        hidden = (Xbar, S_XX) if self.design else ()
        values = {name.name: value for name, value in self.parameters.items() if name not in hidden}
        values |= {"X": Tuple(*self.design)} if self.design else {}
        if self.shows_draw:
            values["Y"] = Tuple(*(self.value(Element("Y", k + 1)) for k in range(len(self.errors))))
        return values | self.law.values

    def value(self, formula: Basic) -> Basic:
        try:
            result = self._in_own_names(formula, {})
        except (TypeError, ValueError):  # SymPy's refusal to compare what is not real
            result = S.NaN
        if result.has(S.NaN, S.ComplexInfinity):
            raise EvaluationError("the formula has no value for this sample")
        return result

    def admits(self, condition: Boolean) -> bool:
        """A condition on an observation whose index has no value is one on them all."""
        indices = {
            k for element in condition.atoms(Element) for k in element.indices
        } & condition.free_symbols
        everywhere = (dict.fromkeys(indices, S(k + 1)) for k in range(len(self.errors)))
        try:
            return all(
                self.value(condition.subs(at)) is S.true for at in ([{}] if len(indices) != 1 else everywhere)
            )
        except EvaluationError:
            return False

    @cached_property
    def _unknowns(self) -> tuple[Symbol, ...]:
        ERRORS_BY_BRUTE_FORCE.check(len(self.errors))
        return tuple(Dummy(f"eps{k + 1}") for k in range(len(self.errors)))

    def _in_own_names(self, formula: Basic, bindings: Bindings) -> Basic:
        """Each operator has its own reading of s, so only a Z outside them all rescales it here."""
        held = {operator: Dummy() for operator in formula.atoms(Operator)}
        own = (
            self.regression.in_own_names(formula.xreplace(held), self.scope.toward)
            if formula.has(Z, Delta, nu)
            else formula
        )
        return self._explicit(own.xreplace({name: operator for operator, name in held.items()}), bindings)

    def _explicit(self, formula: Basic, bindings: Bindings) -> Basic:
        """The formula in numbers, and in the unknown errors inside an operator."""
        if formula in bindings:
            return bindings[formula]
        if isinstance(formula, Symbol):
            return (
                self.parameters[formula]
                if formula in self.parameters
                else self._named(formula, None, bindings)
            )
        if isinstance(formula, Element):
            return self._element(formula.name, self._explicit(formula.indices[0], bindings), bindings)
        if isinstance(formula, Total):
            term, index = formula.args
            return Add(
                *(self._explicit(term, {**bindings, index: S(k + 1)}) for k in range(len(self.errors)))
            )
        if isinstance(formula, ArgMin):
            return self._argmin(formula, bindings)
        if isinstance(formula, Operator):
            return self._operator(formula, bindings)
        if isinstance(formula, Integral):
            bindings = {**bindings, **{variable: variable for variable in formula.variables}}
        return (
            formula.func(*(self._explicit(arg, bindings) for arg in formula.args))
            if formula.args
            else formula
        )

    def _element(self, name: str, index: Expr, bindings: Bindings) -> Expr:
        if not (index.is_Integer and 1 <= index <= len(self.errors)):
            raise EvaluationError(f"there is no observation {index} in this sample")
        if name == "X":
            return self.design[index - 1]
        mean = self._explicit(self.regression.mean, {i: index})
        observed = mean + (self._unknowns if _RANDOM in bindings else self.errors)[index - 1]
        if name == "Y":
            return observed
        if name == "eps":  # an argmin may vary the coefficients, while the data stay
            return observed - self._explicit(self.regression.mean, {**bindings, i: index})
        return self._named(Element(name, i), index, bindings)

    def _named(self, name: Expr, index: Expr | None, bindings: Bindings) -> Expr:
        definitions = self.regression.definitions
        if name not in definitions:
            return name
        shadowed = {key: value for key, value in bindings.items() if key in definitions or key == _RANDOM}
        key = (name, index, *shadowed.items())
        if key not in self._names:
            self._names[key] = as_polynomial(
                self._explicit(definitions[name], {**shadowed, i: index})
            ).as_expr()
        return self._names[key]

    def _argmin(self, operator: ArgMin, bindings: Bindings) -> Basic:
        objective, *variables = operator.args
        unknown = {variable: Dummy(variable.name) for variable in variables}
        bounds = (
            self._explicit(c, {**bindings, **unknown})
            for c in self.scope.conditions
            if c.has(*variables) and not self.regression.random_names(c)
        )
        explicit = self._in_own_names(objective, {**bindings, **unknown})
        return answer(minimise(explicit, list(unknown.values()), Scope().assuming(*bounds)))

    def _operator(self, operator: Operator, bindings: Bindings) -> Expr:
        toward = self.scope.toward
        if isinstance(operator, REff):
            target = literal(self.regression, operator, toward).args[1]
            least = self._operator(MSE(benchmark(self.regression, target), target), bindings)
            return least / self._operator(MSE(operator.args[0], target), bindings)
        if isinstance(operator, Bias | MSE):
            operator = literal(self.regression, operator, toward)
        arguments = self._in_own_names(Tuple(*operator.args), {**bindings, _RANDOM: S.One})
        return by_definition(type(operator), arguments, lambda statistic: self._mean(statistic, operator))

    def _mean(self, statistic: Expr, operator: Operator) -> Expr:
        unknowns = self._unknowns
        if self.law.support or all(
            atom in unknowns or not atom.has(*unknowns) for atom in atoms_of(statistic)
        ):
            return self.law.expect(statistic, unknowns)
        from derive.oracle.gaussian import normal_mean  # it loads SciPy

        columns = [(S.One,) * len(unknowns), *([self.design] if self.design else [])]
        form = in_data(self.regression).rewrite(Tuple(*operator.args))
        by_names = all(element.name == x_i.name for element in form.atoms(Element))
        return normal_mean(statistic, unknowns, self.law.sigma, columns if by_names else None)
