"""Means with the parameters held fixed."""

from dataclasses import replace

from sympy import Basic, Expr, Tuple

from derive.core.nodes import Expectation, Given, Probability
from derive.core.scope import Scope
from derive.core.setting import Draw, Role
from derive.core.steps import Step, renamed
from derive.expectation.engines import first_answer
from derive.expectation.laws.declared import in_support


def mean_given(function: Expr, held: Scope) -> list[Step]:
    """In a scope in which the parameters are numbers."""
    mean = Expectation(function)
    return first_answer(mean, held, lambda engine: engine.work_out(mean, held), ("standard", "reduction"))


def also_holding(draws: tuple[Draw, ...], held: Scope) -> Scope:
    """These are then numbers in their supports too."""
    setting, names = held.setting, {draw.name for draw in draws}
    for draw in draws:
        held = in_support(draw, held)
    fixed = tuple(replace(x, role=Role.PARAMETER) if x.name in names else x for x in setting.names)
    others = tuple(draw for draw in setting.draws if draw not in draws)
    return replace(held, setting=replace(setting, names=fixed, draws=others))


def given(steps: list[Step], priors: tuple[Draw, ...]) -> list[Step]:
    """What holds at fixed parameters is conditional on them, once they are random."""

    def conditional(mean: Basic) -> Basic:
        statistic, *condition = mean.args
        if condition and not isinstance(condition[0], Given):
            return mean
        others = condition[0].args if condition else ()
        return mean.func(statistic, Given(*others, *(prior.variable for prior in priors)))

    names = {mean: conditional(mean) for step in steps for mean in _means_in(step)}
    return [renamed(step, names) for step in steps] if priors else steps


def _means_in(step: Step) -> set[Basic]:
    parts = (x for x in (step.left, step.right, *step.reason.parts) if isinstance(x, Basic))
    return Tuple(*parts).atoms(Expectation, Probability).union(*map(_means_in, step.substeps))
