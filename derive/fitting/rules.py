"""The rules that a fit really applies: constants chosen, and nothing unknown left in them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from sympy import Dummy, Expr, S, Symbol, cancel

from derive.algebra.scalars.normal_form import normal_form
from derive.api.labels import labelled, own_constants
from derive.api.optimize import optimize
from derive.api.risk import Risk, risk
from derive.catalogue.estimators import ESTIMATORS, NamedRule, catalogue_name
from derive.core.errors import EvaluationError, Unsupported
from derive.core.nodes import Element
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.fitting.sample import Sample
from derive.fitting.settings import Settings
from derive.notation import parse_name
from derive.render.text import text
from derive.setting.models import ALPHA
from derive.setting.standard import by_itself
from derive.setting.values import read_values

ESTIMATED = "estimated"

_FROM_THE_DATA = "estimated from the data"


class Choice(NamedTuple):
    """A constant's value, which is a formula in the standard form if the data decide it."""

    value: Expr
    origin: str


@dataclass(frozen=True)
class Rule:
    """`formula` is in the variables of `setting` and the `fixed` constants, whose `conditions` it needs."""

    title: str
    formula: Expr
    choices: dict[Symbol, Choice]
    conditions: tuple[Any, ...]
    setting: Setting

    @property
    def taken(self) -> set[Symbol]:
        return {
            ALPHA if origin.startswith(ALPHA.name) else name for name, (_, origin) in self.choices.items()
        }

    @property
    def fixed(self) -> dict[Symbol, Expr]:
        return {name: value for name, (value, _) in self.choices.items() if self.formula.has(name)}


def rules_in_use(sample: Sample, settings: Settings) -> list[Rule]:
    """The chapter's estimators in its order, then the user's."""
    added = [_added_rule(sample, source, settings.at) for source in settings.rules]
    if spare := set(map(parse_name, settings.at)).difference(*(rule.taken for rule in added)):
        raise EvaluationError(f"no added rule takes a value for {min(map(str, spare))}")
    variant = "" if sample.knows_sigma else "-s"
    return [
        rule_in_use(sample, "lse", {}),
        rule_in_use(sample, "restricted", {}),
        rule_in_use(sample, "linear", {"c": ESTIMATED}),
        rule_in_use(sample, "ridge", {"k": ESTIMATED if settings.k is None else settings.k}),
        pretest_in_use(sample, settings.alpha),
        rule_in_use(sample, f"stein{variant}", {"c": "sqrt(2/pi)"}, "the chapter's"),
        rule_in_use(sample, f"lasso{variant}", {"lam": "sqrt(2*log(2))"}, "the chapter's"),
        *added,
    ]


def pretest_in_use(sample: Sample, alpha: Any) -> Rule:
    return rule_in_use(sample, "pretest" if sample.knows_sigma else "pretest-f", {"alpha": alpha})


def _added_rule(sample: Sample, given: Any, shared: Mapping[Any, Any]) -> Rule:
    """As in a comparison, it may have a label and its own constants: "L: lasso(lam=1)"."""
    label, source = labelled(given) if isinstance(given, str) else (None, given)
    name, own = own_constants(source)
    rule = rule_in_use(sample, name, {**shared, **dict(own)})
    if spare := {parse_name(key) for key, _ in own} - rule.taken:
        raise EvaluationError(f"{rule.title} takes no value for {min(map(str, spare))}")
    return rule if label in (None, source) else replace(rule, title=label)


def rule_in_use(sample: Sample, source: Any, values: Mapping[Any, Any], origin: str = "given") -> Rule:
    """A catalogue entry or a formula, with those of the values that it has a use for."""
    name = catalogue_name(source)
    if name and ESTIMATORS[name].model != NamedRule.model:
        raise Unsupported(f"{name} is a rule for the {ESTIMATORS[name].model} model, not for one coefficient")
    own = _described(sample, source)
    formula = _in_standard_form(sample, own.estimator)
    choices = _choices(sample, own, formula, {parse_name(key): x for key, x in values.items()}, origin)
    estimated = {key: choice.value for key, choice in choices.items() if choice.origin == _FROM_THE_DATA}
    if spread := sample.regression.spread:
        formula = formula.xreplace({spread: sample.value(spread)})
    formula = _with_estimates(formula, estimated)
    if not sample.knows_sigma:
        z, s = sample.letters.observation, sample.letters.scale
        formula = _studentised(formula, z, s)
        choices |= {
            key: Choice(value.xreplace({z: z / s}), _FROM_THE_DATA) for key, value in estimated.items()
        }
    conditions = (c for c in own.given.conditions if c.free_symbols <= choices.keys() - estimated.keys())
    title = ESTIMATORS[name].title.partition(",")[0] if name else text(own.estimator)
    return Rule(title, formula, choices, tuple(conditions), by_itself(sample.scope.setting))


def _described(sample: Sample, source: Any) -> Risk:
    """A rule for the tested coefficient. Without sigma, a level sets a threshold on Z/s, by Student's law."""
    own = risk(source, model=sample.regression.setting, target=sample.targets[-1], toward=sample.scope.toward)
    if sample.knows_sigma or own.given.level is None or own.estimator.has(sample.letters.scale):
        return own
    return replace(own, given=replace(own.given, level=_described(sample, "lasso-s").given.level))


def _in_standard_form(sample: Sample, estimator: Expr) -> Expr:
    """A rule in the standard form, but for the design's spread, in whose units ridge has its constant."""
    regression, toward, is_random = sample.regression, sample.scope.toward, sample.scope.setting.is_random
    formula, sigma, (z, distance, s, freedom) = estimator, regression.scale, sample.letters
    if not estimator.has(z) and (is_random(estimator) or estimator == toward):
        standardised = {regression.statistic: toward + regression.standard_error * z, s: sigma * s}
        formula = (estimator.xreplace(standardised) - toward) / regression.standard_error
    elif not estimator.has(z):
        raise Unsupported(f"{text(estimator)} does not use the data: write a rule in {z}, such as {z}/2")
    statistics = set(filter(is_random, formula.atoms(Symbol, Element))) - {z, s}
    if others := statistics | formula.free_symbols & {distance, *sample.targets}:
        allowed = f"a formula in {z}, or in {regression.statistic}, and {s}"
        raise Unsupported(f"a rule here is {allowed}; it cannot use {min(map(text, others))}")
    if formula.has(sigma) and not sample.knows_sigma:
        if normal_form(formula - formula.xreplace({sigma: S.One}), sample.scope.assuming(s > 0)) != 0:
            remedy = f"give {sigma}, or write the rule in {z}"
            raise Unsupported(f"the efficiency of {text(estimator)} depends on {sigma}: {remedy}")
        formula = formula.xreplace({sigma: S.One})
    known = {x: value for x, value in sample.values.items() if not is_random(x) and x != regression.spread}
    return formula.xreplace({freedom: sample.design.nu} | known)


def _choices(
    sample: Sample, own: Risk, formula: Expr, values: dict[Symbol, Any], origin: str
) -> dict[Symbol, Choice]:
    z, distance, s, freedom = sample.letters
    constants = sorted(formula.free_symbols - {z, s, sample.regression.spread}, key=str)
    threshold = own.given.level[0] if own.given.level and ALPHA in values else None
    estimated = [name for name in constants if str(values.get(name)).strip().lower() == ESTIMATED]
    wanted = [name for name in constants if name in values and name not in estimated]
    wanted += [ALPHA] if threshold else []
    size = sample.regression.size
    numbers = read_values({name: values[name] for name in wanted} | {size: sample.values[size]}, own.given)
    if missing := set(constants) - numbers.keys() - set(estimated):
        name = min(missing, key=str)
        raise EvaluationError(f"{name} in {text(own.estimator)} needs a value: a number, or {ESTIMATED}")
    choices = {name: Choice(numbers[name], origin) for name in constants if name in numbers}
    if threshold:
        choices[threshold] = Choice(numbers[threshold], f"alpha = {values[ALPHA]}")
    if len(estimated) > 1:
        raise Unsupported("only one constant of a rule can be estimated from the data")
    for name in estimated:
        oracle = _oracle(formula, name, own.given).xreplace({freedom: sample.design.nu} | numbers)
        choices[name] = Choice(sample.value(oracle).xreplace({distance: z}), _FROM_THE_DATA)
    return choices


def _oracle(formula: Expr, constant: Symbol, scope: Scope) -> Expr:
    """The constant's best value if the distance were known."""
    conditions = [
        condition for condition in scope.conditions if condition.free_symbols <= formula.free_symbols
    ]
    try:
        return optimize(risk(formula, conditions, by_itself(scope.setting)), constant).argument
    except (EvaluationError, Unsupported) as error:
        raise Unsupported(f"the best {constant} has no formula to estimate it by: give it a value") from error


def _with_estimates(formula: Expr, estimated: dict[Symbol, Expr]) -> Expr:
    """Cancelled where it can be, so that an infinite constant at 0 leaves a finite rule."""
    plugged_in = formula.xreplace(estimated)
    return cancel(plugged_in) if estimated and plugged_in.is_rational_function() else plugged_in


def _studentised(formula: Expr, z: Symbol, s: Symbol) -> Expr:
    """What a rule comes to when s stands in for the unknown sigma."""
    scale = Dummy(positive=True)
    used = (scale * formula.xreplace({z: z / scale, s: S.One})).xreplace({scale: s})
    if used.is_rational_function():
        return cancel(used)
    return formula if normal_form(used - formula, Scope().assuming(s > 0)) == 0 else used
