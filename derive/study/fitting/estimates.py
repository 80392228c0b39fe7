"""The test of the suspected value, and each estimator's value and efficiency for one data set."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple

from sympy import Expr, S, Symbol

from derive.analysis.compare import efficiency_range
from derive.analysis.maximin import maximin_level
from derive.analysis.risk import risk
from derive.core.errors import UndefinedMoment
from derive.core.noncentral import ncf_sf, ncx2_sf
from derive.core.progress import tracked
from derive.core.vocabulary import Delta, Z, nu, s
from derive.notation import parse
from derive.render.text import text
from derive.study.fitting.rules import Rule, rule_in_use, rules_in_use
from derive.study.fitting.sample import Sample
from derive.study.fitting.settings import Settings
from derive.study.floats import number

_DIGITS = 6


@dataclass(frozen=True)
class Test:
    """`statistic` is chi-square on 1 degree of freedom if sigma is known, and else F on 1 and `nu`."""

    coefficient: str
    suspected: float
    statistic: float
    nu: int | None
    p_value: float
    alpha: float
    rejects: bool


class Constant(NamedTuple):
    name: str
    value: float
    origin: str


@dataclass(frozen=True)
class Estimate:
    """`rule` is the one really used. Its efficiency is 0 if it has no finite MSE."""

    coefficient: str
    estimator: str
    estimate: float
    constants: tuple[Constant, ...]
    rule: str
    efficiency_at_zero: float
    worst_efficiency: float
    worst_delta: float


def suspected_value_test(sample: Sample, alpha: Any) -> Test:
    degrees = None if sample.knows_sigma else sample.design.nu
    pretest = rule_in_use(sample, "pretest-f" if degrees else "pretest", {"alpha": alpha}, "")
    statistic = sample.standardised[Z] ** 2
    tail = ncf_sf(statistic, 1, degrees, 0) if degrees else ncx2_sf(statistic, 1, 0)
    return Test(
        sample.targets[-1].name,
        float(sample.scope.toward),
        number(statistic),
        degrees,
        number(tail),
        number(parse(alpha)),
        number(pretest.formula, sample.standardised | pretest.fixed) != 0,
    )


def maximin_levels(sample: Sample, guarantee: Any) -> dict[str, float | None]:
    degrees = None if sample.knows_sigma else sample.design.nu
    weights = {target.name: sample.weight(target) for target in sample.targets}
    return {
        name: float(maximin_level(guarantee, nu=degrees, weight=weight, digits=_DIGITS)) if weight else None
        for name, weight in weights.items()
    }


def estimates(sample: Sample, settings: Settings) -> list[Estimate]:
    rules = list(rules_in_use(sample, settings))
    jobs = [(rule, target) for target in sample.targets for rule in rules]
    return [_estimate(sample, rule, target) for rule, target in tracked(jobs, "Finding efficiencies")]


def _estimate(sample: Sample, rule: Rule, target: Symbol) -> Estimate:
    values = rule.fixed | ({nu: S(sample.design.nu)} if rule.formula.has(s) else {})
    return Estimate(
        target.name,
        rule.title,
        sample.estimate(rule.formula, rule.fixed, target),
        tuple(
            Constant(name.name, _here(sample, value), origin)
            for name, (value, origin) in rule.choices.items()
        ),
        text(rule.formula),
        *_efficiencies(rule.formula, rule.conditions, tuple(values.items()), sample.weight(target)),
    )


def _here(sample: Sample, constant: Expr) -> float:
    value = constant.xreplace(sample.standardised)
    return inf if value.is_infinite else number(value)


@lru_cache(maxsize=64)
def _efficiencies(
    rule: Expr, conditions: tuple[Any, ...], values: tuple[tuple[Symbol, Expr], ...], weight: Expr
) -> tuple[float, float, float]:
    """At Delta = 0, at worst, and the Delta of the worst."""
    if not weight:
        return 1.0, 1.0, 0.0
    standard = risk(rule, conditions)
    try:
        relative_mse = number(1 - weight + weight * standard.mse, {Delta: S.Zero, **dict(values)})
    except UndefinedMoment:
        return 0.0, 0.0, 0.0
    worst, _ = efficiency_range(standard, at=dict(values), weight=weight, digits=_DIGITS)
    return 1 / relative_mse if relative_mse else inf, float(worst.value), float(worst.argument)
