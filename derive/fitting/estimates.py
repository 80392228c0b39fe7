"""The test of the suspected value, and each estimator's value and efficiency for one data set."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf
from typing import Any, NamedTuple

from sympy import Expr, Symbol

from derive.algebra.scalars.floats import number
from derive.api.maximin import maximin_level
from derive.core.errors import AssumptionError
from derive.core.noncentral import ncf_sf, ncx2_sf
from derive.fitting.efficiency import DIGITS, efficiencies
from derive.fitting.rules import Rule, pretest_in_use, rules_in_use
from derive.fitting.sample import Sample
from derive.fitting.settings import Settings
from derive.notation import parse
from derive.render.text import text
from derive.setting.values import read_number
from derive.system.progress import tracked

LEAST_LEVEL = "1e-10"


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


def suspected_value_test(sample: Sample, alpha: Any) -> Test:
    degrees, pretest = _degrees(sample), pretest_in_use(sample, alpha)
    statistic = sample.standardised[sample.letters.observation] ** 2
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
    """None where the pretest hardly moves a coefficient, so that any level of use keeps the guarantee."""
    wanted, boldest = read_number("the guarantee", guarantee), pretest_in_use(sample, LEAST_LEVEL)
    if not 0 < wanted < 1:
        raise AssumptionError(f"a guarantee is an efficiency between 0 and 1, and {guarantee} is not")
    levels: dict[str, float | None] = {}
    for target in sample.targets:
        weight = sample.weight(target)
        is_kept = efficiencies(boldest, sample.design.nu, weight)[1] >= wanted
        levels[target.name] = (
            None if is_kept else float(maximin_level(wanted, _degrees(sample), weight, DIGITS))
        )
    return levels


def _degrees(sample: Sample) -> int | None:
    return None if sample.knows_sigma else sample.design.nu


def estimates(sample: Sample, settings: Settings) -> list[Estimate]:
    rules = list(rules_in_use(sample, settings))
    jobs = [(rule, target) for target in sample.targets for rule in rules]
    return [_estimate(sample, rule, target) for rule, target in tracked(jobs, "Finding efficiencies")]


def _estimate(sample: Sample, rule: Rule, target: Symbol) -> Estimate:
    constants = (
        Constant(x.name, _here(sample, value), origin) for x, (value, origin) in rule.choices.items()
    )
    return Estimate(
        target.name,
        rule.title,
        sample.estimate(rule.formula, rule.fixed, target),
        tuple(constants),
        text(rule.formula),
        *efficiencies(rule, sample.design.nu, sample.weight(target)),
    )


def _here(sample: Sample, constant: Expr) -> float:
    value = constant.xreplace(sample.standardised)
    return inf if value.is_infinite else number(value)
