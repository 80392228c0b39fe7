"""The bias, variance, MSE and efficiency of an estimator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from sympy import Basic, Expr, Symbol, Tuple

from derive.catalogue.estimators import ESTIMATORS, NamedRule, catalogue_name
from derive.core.errors import DeriveError, NeedsAssumption, NotationError, UndefinedMoment, Unsupported
from derive.core.nodes import MSE, MSEM, Bias, Operator, REff, Variance
from derive.core.scope import Scope
from derive.core.setting import Role, Setting
from derive.core.steps import Sentence
from derive.expectation.domain import with_values
from derive.expectation.risks import default_target, estimating
from derive.expectation.working import work_out, worked_out
from derive.grammar.names import HIGHER_MOMENT
from derive.grammar.reading import Reading
from derive.notation import parse
from derive.render.derivation import Derivation
from derive.render.document import document
from derive.render.text import text
from derive.setting.models import ALPHA
from derive.setting.named_rules import level_in, rule_for_model, rule_in
from derive.setting.point_reading import read_point
from derive.setting.points import Point
from derive.setting.reading import read_target
from derive.setting.regression import coefficients_of
from derive.setting.scopes import (
    Model,
    completed,
    consistent,
    declared_scope,
    listed,
    read_in_scope,
    setting_for,
)
from derive.setting.targets import estimate, unstandardised
from derive.setting.undeclared import check_not_standard
from derive.setting.values import read_values

if TYPE_CHECKING:
    from derive.algebra.matrices.eigen import Eigenform
    from derive.api.risk_check import Comparison

QUANTITIES = {"bias": "Bias", "variance": "Variance", "mse": "MSE", "efficiency": "Relative efficiency"}
_TITLES = {**QUANTITIES, "mse_matrix": "MSE matrix"}
_LONGEST_IN_A_TITLE = 40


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
    def mse_matrix(self) -> Expr:
        """The mean of the error times its transpose."""
        return self._value("mse_matrix")

    @property
    def efficiency(self) -> Expr:
        """The MSE of least squares over this estimator's."""
        return self._value("efficiency")

    @cached_property
    def scope(self) -> Scope:
        """What was given, and normal errors too if the risk cannot be had without them."""
        if self.given.setting.with_normal_laws() == self.given.setting:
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
    def in_matrices(self) -> Risk:
        """The same risk in the declared names, to which a design gives values."""
        return replace(self, given=replace(self.given, form="normal")) if self.given.form == "eigen" else self

    @property
    def assumptions(self) -> list[Basic | str]:
        """In the form that `assume=` takes."""
        return [*self.scope.conditions, *sorted(self.scope.words)]

    @property
    def parameters(self) -> list[Symbol]:
        """The symbols that the formulas depend on: the model's own, then the estimator's."""
        symbols = set().union(*(formula.free_symbols for formula in self.formulas().values()))
        return in_order(symbols, self.scope.setting)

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
        if quantity not in _TITLES:
            raise NotationError(f"a risk has no {quantity!r}: choose from {', '.join(_TITLES)}")
        rule = self.estimator
        if quantity == "variance":
            return Variance(estimate(rule, self.target, self.given))
        kind = {"bias": Bias, "mse": MSE, "mse_matrix": MSEM, "efficiency": REff}[quantity]
        with suppress(Unsupported):  # there may be no default
            if self.target == default_target(rule, self.given):
                return kind(rule)
        return kind(rule, self.target)

    def derivation(self, quantity: str = "mse") -> Derivation:
        """The steps to the bias, variance, mse, mse_matrix or efficiency."""
        operator = self.operator(quantity)
        subject: Sentence | Expr = Sentence("the estimator")
        if len(text(self.estimator)) <= _LONGEST_IN_A_TITLE:
            subject = self.estimator
        if self.name:
            subject = Sentence("the {} estimator{}{}".format(*ESTIMATORS[self.name].title.partition(",")))
        title = Sentence(f"{_TITLES[quantity]} of {{}}", subject)
        steps = work_out(operator, self.scope)
        if found := self._eigenform(quantity):
            steps.append(found.step(operator))
        if self.at:
            steps.append(self.at.step(operator, self._value(quantity)))
        scope = self.at.for_printing(self.scope) if self.at else self.scope
        is_direct = estimate(self.estimator, self.target, self.given) == self.estimator
        return Derivation(
            title, estimating(self.target), scope, tuple(steps), self.target if is_direct else None
        )

    def check(self, values: Mapping[Any, Any] | None = None, points: int = 3) -> list[Comparison]:
        """Compare the formulas with quadrature or enumeration of the definition; raise if they differ."""
        from derive.api.risk_check import compare_with_definition

        values = {**(self.at.numbers if self.at else {}), **(values or {})}
        return compare_with_definition(
            replace(self.in_matrices, at=None), read_values(values, self.scope), points
        )

    def _value(self, quantity: str) -> Expr:
        formula = worked_out(self.operator(quantity), self.scope)
        if self.at and (self.at.arrays or self.given.form != "eigen"):
            return self.at.put_in(formula)
        formula = found.formula if (found := self._eigenform(quantity)) else formula
        return self.at.put_in(formula) if self.at else formula

    def _eigenform(self, quantity: str) -> Eigenform | None:
        """Vectors and matrices stay as they are, and so does a number that holds none."""
        if self.given.form != "eigen":
            return None
        from derive.algebra.matrices.eigen import eigenform, holds_arrays

        formula = worked_out(self.operator(quantity), self.scope)
        return eigenform(formula, self.scope) if formula.is_commutative and holds_arrays(formula) else None

    def __repr__(self) -> str:
        model = f" in the {name} model" if (name := self.given.setting.name) else ""
        return f"Risk of {text(self.estimator, setting=self.given.setting)} for {text(self.target)}{model}"

    def _repr_markdown_(self) -> str | None:
        """Jupyter falls back on the line above where there is no formula."""
        with suppress(DeriveError):
            shown = [quantity for quantity in ("bias", "mse") if quantity in self.formulas()]
            return document([self.derivation(quantity).without_steps() for quantity in shown], "markdown")
        return None


def in_order(symbols: Iterable[Symbol], setting: Setting) -> list[Symbol]:
    """Those of the setting's laws and definitions, and then the rest, each by name."""
    own = Tuple(*(draw.law or 0 for draw in setting.draws)).free_symbols | setting.counts
    own |= {name.symbol for name in setting.names if name.role in (Role.DEFINED, Role.RANDOM)}
    return sorted(symbols, key=lambda x: (x not in own and not HIGHER_MOMENT.fullmatch(x.name), x.name))


def risk(
    estimator: Any,
    assume: Iterable[Any] = (),
    model: Model = None,
    target: Any = None,
    toward: Any = 0,
    alpha: Any = None,
    form: Literal["normal", "chi2", "eigen"] = "normal",
    at: Mapping[Any, Any] | None = None,
) -> Risk:
    """The exact risk of a formula or of a catalogue entry.

    `toward` is the suspected value that a rule in Z shrinks to. `alpha`, a number or a name, sets the
    threshold of a catalogue entry by the level of its test. `form="chi2"` asks for noncentral chi-square
    terms where the result has them, and `form="eigen"` for sums over the eigenvalues of X'X.
    The values in `at` are put into each formula.

    >>> risk("Z/(1 + k)", assume=["k > 0"]).mse
    (Delta**2*k**2 + 1)/(k + 1)**2
    """
    if form not in ("normal", "chi2", "eigen"):
        raise NotationError(f'there is no form {form!r}: choose "normal", "chi2" or "eigen"')
    name = catalogue_name(estimator)
    entry, assume = NamedRule("", estimator), listed(assume)
    if name:
        model = model or setting_for(name, assume)
        if isinstance(model, str):
            entry = rule_for_model(name, model)
        else:
            entry = rule_in(name, declared_scope(model, assume).setting)
    rule, scope = _read_rule(entry.rule, model, [*entry.assume, *assume])
    if name and target is None and not scope.setting.name:
        target = coefficients_of(scope.setting)
    aim = (
        default_target(rule, completed(scope, [rule]))
        if target is None
        else read_target(target, rule, scope.setting)
    )
    scope = completed(scope, [MSE(rule, aim)], toward)
    if scope.toward != 0 and scope.setting.standard_form is None:
        raise NotationError(
            "toward needs a standard form, as location and simple have: here, write it into the rule"
        )
    if form == "eigen" and not scope.setting.has_matrices:
        raise NotationError('form="eigen" needs a matrix, as the linear model has')
    scope = replace(scope, level=level_in(entry, scope.setting), form=form)
    if alpha is not None:
        rule, scope = at_level(rule, scope, parse(alpha, scope.setting))
    if name and not scope.setting.is_random(rule):
        rule = unstandardised(rule, aim, scope)
    worked, point = worked_out(rule, scope), read_point(at, scope) if at else None
    if rule.has(Operator) and not scope.setting.is_random(worked):
        raise NotationError(f"{text(rule)} is a formula, not an estimator: `evaluate` and `table` take it")
    if point:
        point.require_use([worked, aim], "this risk")
    return Risk(worked, aim, scope, name, point)


def _read_rule(source: Any, model: Model, assume: list[Any]) -> tuple[Expr, Scope]:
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
    check_not_standard(rule, scope.setting)
    if not isinstance(rule, Expr):
        raise NotationError(f"an estimator is one formula, such as Z/(1 + k), and {text(rule)} is not")
    try:
        return rule, _with_values(reading, scope)
    except Unsupported:  # under normal errors a denominator such as s is never 0
        if scope.with_word("normal").setting == scope.setting:
            raise
        return rule, _with_values(reading, scope.with_word("normal"))


def _with_values(reading: Reading, scope: Scope) -> Scope:
    """The side conditions wait for the target."""
    whole = completed(scope, [reading.formula])
    return scope.assuming(*with_values(reading, whole, is_estimator=True).conditions[len(whole.conditions) :])


def at_level(rule: Expr, scope: Scope, alpha: Expr) -> tuple[Expr, Scope]:
    """With the threshold of its test in terms of the level."""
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
