"""The bias, variance, MSE and efficiency of an estimator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from sympy import Basic, Expr, Symbol

from derive.catalogue.estimators import ESTIMATORS, Entry, catalogue_name
from derive.core.errors import NeedsAssumption, NotationError, UndefinedMoment
from derive.core.nodes import MSE, Bias, Operator, REff, Variance
from derive.core.scope import Scope
from derive.core.steps import Sentence
from derive.core.vocabulary import Z, p, vocabulary
from derive.expectation.domain import require_values
from derive.expectation.working import work_out, worked_out
from derive.models import model_named
from derive.notation import parse, parse_name
from derive.render.derivation import Derivation
from derive.render.text import text
from derive.setting.points import Point, read_point
from derive.setting.scopes import completed, consistent, declared_scope, listed, read_in_scope
from derive.setting.values import ALPHA, read_values

if TYPE_CHECKING:
    from derive.api.risk_check import Comparison

QUANTITIES = {"bias": "Bias", "variance": "Variance", "mse": "MSE", "efficiency": "Relative efficiency"}


@dataclass(frozen=True, repr=False)
class Risk:
    """Each quantity is derived when it is first read, so that a bias can be had where no MSE exists."""

    estimator: Expr
    target: Expr
    given: Scope
    name: str | None = None
    at: Point | None = field(default=None, compare=False)

    @property
    def bias(self) -> Expr:
        return self._value("bias")

    @property
    def variance(self) -> Expr:
        return self._value("variance")

    @property
    def mse(self) -> Expr:
        return self._value("mse")

    @property
    def efficiency(self) -> Expr:
        """The MSE of least squares over this estimator's."""
        return self._value("efficiency")

    @cached_property
    def scope(self) -> Scope:
        """What was given, and normal errors too if the risk cannot be had without them."""
        if self.given.model in ("normal", "means"):
            return self.given
        try:
            worked_out(self.operator("mse"), self.given)
        except NeedsAssumption as need:
            if need.word != "normal":
                raise
            return self.given.with_word(need.word)
        except UndefinedMoment:
            pass
        return self.given

    @property
    def assumptions(self) -> list[Basic | str]:
        """In the form that `assume=` takes."""
        return [*self.scope.conditions, *sorted(self.scope.words)]

    @property
    def parameters(self) -> list[Symbol]:
        """The symbols that the formulas depend on: the model's own, then the estimator's."""
        symbols = set().union(*(formula.free_symbols for formula in self.formulas().values()))
        return sorted(symbols, key=lambda x: (x.name not in vocabulary(self.scope.model).scalars, x.name))

    def formulas(self) -> dict[str, Expr]:
        """Those of the four quantities that exist."""
        found = {}
        for quantity in QUANTITIES:
            try:
                found[quantity] = self._value(quantity)
            except UndefinedMoment:
                if not found:
                    raise
        return found

    def operator(self, quantity: str) -> Operator:
        """The quantity as a formula that is still to be worked out."""
        if quantity not in QUANTITIES:
            raise NotationError(f"a risk has no {quantity!r}: choose from {', '.join(QUANTITIES)}")
        model, rule = model_named(self.given.model), self.estimator
        if quantity == "variance":
            return Variance(model.estimate(rule, self.target, self.given) if rule.has(Z) else rule)
        named = () if self.target == model.target_of(rule) else (self.target,)
        return {"bias": Bias, "mse": MSE, "efficiency": REff}[quantity](rule, *named)

    def derivation(self, quantity: str = "mse") -> Derivation:
        """The steps to the bias, variance, mse or efficiency."""
        operator = self.operator(quantity)
        subject = "the estimator"
        if self.name:
            subject = "the {} estimator{}{}".format(*ESTIMATORS[self.name].title.partition(","))
        title = Sentence(f"{QUANTITIES[quantity]} of {subject}")
        steps = work_out(operator, self.scope)
        if self.at:
            steps.append(self.at.step(operator, self._value(quantity)))
        return Derivation(title, Sentence(""), self.scope, tuple(steps))

    def check(self, values: Mapping[Any, Any] | None = None, points: int = 3) -> list[Comparison]:
        """Compare the formulas with quadrature or enumeration of the definition; raise if they differ."""
        from derive.api.risk_check import compare_with_definition

        values = {**(self.at.numbers if self.at else {}), **(values or {})}
        return compare_with_definition(replace(self, at=None), read_values(values, self.scope), points)

    def _value(self, quantity: str) -> Expr:
        formula = worked_out(self.operator(quantity), self.scope)
        return self.at.put_in(formula) if self.at else formula

    def __repr__(self) -> str:
        return f"Risk of {text(self.estimator)} for {text(self.target)} in the {self.given.model} model"


def risk(
    estimator: Any,
    assume: Iterable[Any] = (),
    model: str | None = None,
    target: Any = None,
    toward: Any = 0,
    alpha: Any = None,
    form: Literal["normal", "chi2"] = "normal",
    at: Mapping[Any, Any] | None = None,
) -> Risk:
    """The exact risk of a formula or of a catalogue entry.

    `toward` is the suspected value that a rule in Z shrinks to. `alpha`, a number or a name, sets the
    threshold of a catalogue entry by the level of its test. `form="chi2"` asks for noncentral chi-square
    terms where the result has them. The values in `at` are put into each formula.

    >>> risk("Z/(1 + k)", assume=["k > 0"]).mse
    (Delta**2*k**2 + 1)/(k + 1)**2
    """
    if form not in ("normal", "chi2"):
        raise NotationError(f'there is no form {form!r}: choose "normal" or "chi2"')
    name = catalogue_name(estimator)
    entry = ESTIMATORS[name] if name else Entry("", estimator)
    model = model or (entry.model if name else None)
    rule, scope = _read_rule(
        entry.rules.get(model or "", entry.rule), model, [*entry.assume, *listed(assume)]
    )
    model = scope.model
    aim = model_named(model).target_of(rule) if target is None else parse(target, scope.setting)
    scope = completed(scope, [MSE(rule, aim)], toward)
    if scope.toward != 0 and model in ("normal", "means", "linear"):
        raise NotationError("toward belongs to the location and simple models: here, write it into the rule")
    scope = replace(scope, level=_level(entry, model), form=form)
    if alpha is not None:
        rule, scope = _at_level(rule, scope, parse(alpha, scope.setting))
    if name and not rule.has(Z):
        rule = model_named(model).estimate(rule, aim, scope)
    estimate, point = worked_out(rule, scope), read_point(at, scope) if at else None
    if rule.has(Operator) and not scope.setting.is_random(estimate):
        raise NotationError(f"{text(rule)} is a formula, not an estimator: `evaluate` and `table` take it")
    if point:
        point.require_use([estimate, aim], "this risk")
    return Risk(estimate, aim, scope, name, point)


def _read_rule(source: Any, model: str | None, assume: list[Any]) -> tuple[Expr, Scope]:
    if (
        isinstance(source, str)
        and len(word := source.strip().lower()) > 2
        and word.replace("-", "").isalpha()
    ):
        for close in get_close_matches(word, ESTIMATORS, n=1, cutoff=0.75):
            if not declared_scope(model, assume).setting.declared(source.strip()):
                raise NotationError(f"there is no estimator {source!r}: did you mean {close}?")
    reading, scope = read_in_scope(source, model, assume, is_estimator=True)
    rule = reading.formula
    if model == "linear" and rule.has(Z):
        raise NotationError("the linear model has no Z: write the estimator in b, X and y")
    if not isinstance(rule, Expr):
        raise NotationError(f"an estimator is one formula, such as Z/(1 + k), and {text(rule)} is not")
    require_values(reading.parts, completed(scope, [rule]), is_estimator=True)
    return rule, scope


def _level(entry: Entry, model: str) -> tuple[Symbol, Expr] | None:
    if entry.level is None:
        return None
    names = {} if model == "means" else {p: 1, **model_named(model).standard_names()}
    return parse_name(entry.level[0]), parse(entry.level[1]).xreplace(names)


def _at_level(rule: Expr, scope: Scope, alpha: Expr) -> tuple[Expr, Scope]:
    if scope.level is None:
        raise NotationError(
            "alpha sets the threshold of a catalogue entry that holds a test, and this has none"
        )
    threshold = {scope.level[0]: scope.level[1].xreplace({ALPHA: alpha})}
    if alpha.is_number:
        read_values({ALPHA: alpha}, scope)
    kept = (condition.xreplace(threshold) for condition in scope.conditions)
    fixed = replace(scope, conditions=(), level=None).assuming(*kept, alpha > 0, alpha < 1)
    return rule.xreplace(threshold), consistent(fixed)
