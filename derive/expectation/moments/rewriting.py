"""The steps by which a statistic is written in coordinates, one name or sum at a time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from sympy import Basic, Expr, Pow, Symbol, Tuple, ordered

from derive.algebra.polynomials.expansion import as_polynomial, collected
from derive.core.nodes import Element, Operator, Total
from derive.core.setting import Setting
from derive.core.steps import Sentence, Step, by_definition, equations
from derive.expectation.moments.atoms import mean_of, name_of_error, shown
from derive.expectation.moments.coordinates import Coordinates
from derive.expectation.moments.dependence import draws_in


@lru_cache(maxsize=1024)
def laid_out(form: Expr, coordinates: Coordinates) -> Expr:
    """A normal form with one short coefficient for each product of errors, observations and their sums."""
    setting = coordinates.setting

    def leads(atom: Expr) -> bool:
        return isinstance(atom, Total) or (coordinates.of_errors and bool(draws_in(atom, setting)))

    return shown(collected(form, leads), setting)


def rewriting_steps(coordinates: Coordinates, formula: Basic) -> tuple[list[Step], list[Expr]]:
    """A step for each name and sum in the formula and for the main names behind them, with the rest below.

    Then come the names whose definitions no step has recalled.
    """
    setting = coordinates.setting
    main = _main_names(setting) | set(_heads_in(formula, setting))
    steps: list[Step] = []
    minor: list[Step] = []
    passed_over: list[Expr] = []
    for name in dict.fromkeys(_names_behind(formula, coordinates)):
        meaning = setting.meaning(name)
        if name not in main or (isinstance(meaning, Pow) and not meaning.exp.is_Integer):
            if name not in main:
                minor += _name_steps(coordinates, name, (name,))
            passed_over.append(name)
        elif found := _name_steps(coordinates, name, (name, *reversed(passed_over))):
            steps += [replace(found[0], substeps=tuple(minor)), *found[1:]]
            minor, passed_over = [], []
    totals = (total for total in ordered(formula.atoms(Total)) if not total.has(Operator))
    return steps + minor + [step for x in totals for step in _sum_steps(coordinates, x, x)], passed_over


def steps_into_errors(coordinates: Coordinates, statistics: Sequence[Expr]) -> list[Step]:
    setting = coordinates.setting
    steps, passed_over = rewriting_steps(coordinates, Tuple(*statistics))
    for statistic in dict.fromkeys(statistics):
        form = laid_out(coordinates.rewrite(statistic), coordinates)
        if form == statistic or any(step.left == statistic for step in steps):
            continue
        if recalled := [name for name in passed_over if statistic.has(name)]:
            reason = Sentence("{},", by_definition(recalled))
        elif all(
            mean_of(draw.variable, setting) is not None and not draw.given
            for draw in setting.draws_in(statistic)
        ):
            reason = Sentence("In terms of the errors,")
        else:
            reason = Sentence("Multiply out.")
        steps.append(Step(reason, statistic, form))
    return steps


@lru_cache(maxsize=256)
def _main_names(setting: Setting) -> frozenset[Expr]:
    """The first estimator, and each sum of a defined sequence together with that sequence."""
    main = {estimator for _, estimator in setting.estimators[:1]}
    for head, body in setting.definitions:
        summed = [name for name in _heads_in(body, setting) if isinstance(name, Element)]
        if summed and body.has(Total):
            main |= {head, *summed}
    return frozenset(main)


def _heads_in(formula: Basic, setting: Setting) -> list[Expr]:
    """The defined names in a formula as their definitions write them: e_j is defined as e_i."""
    present = set(map(setting.about, formula.atoms(Symbol, Element)))
    return [head for head, _ in setting.definitions if setting.about(head) in present]


def _names_behind(formula: Basic, coordinates: Coordinates) -> Iterator[Expr]:
    """The defined names that must be written out, each after those in its own definition."""
    setting = coordinates.setting
    errors = [name_of_error(draw, setting) for draw in setting.draws] if coordinates.of_errors else []
    for name in _heads_in(formula, setting):
        if not coordinates.is_own_name(name) and name not in errors:
            yield from _names_behind(setting.meaning(name), coordinates)
            yield name


@lru_cache(maxsize=1024)
def _name_steps(coordinates: Coordinates, name: Expr, defined: tuple[Expr, ...]) -> list[Step]:
    """The first step recalls the definitions of the `defined` names."""
    setting = coordinates.setting
    definition, result = setting.meaning(name), laid_out(coordinates.rewrite(name), coordinates)
    if isinstance(definition, Total):
        return list(_sum_steps(coordinates, name, definition))
    if shown(definition, setting) == result and len(defined) == 1:
        return [Step(Sentence("By definition,"), name, result)]
    return [Step(Sentence("{},", by_definition(defined)), name, result)]


def _sum_steps(coordinates: Coordinates, left: Expr, total: Total) -> Iterator[Step]:
    """Sum term by term, then use what is known of those sums."""
    setting, spread = coordinates.setting, as_polynomial(coordinates.spread(total))
    expanded, result = (laid_out(x, coordinates) for x in (spread.as_expr(), coordinates.rewrite(total)))
    if expanded != left:
        yield Step(Sentence("Substitute, multiply out and sum term by term."), left, expanded)
    sums = (x for x in spread.ring.symbols if isinstance(x, Total) and spread.degree(spread.ring(x)))
    used = {x: value for x in sums if (value := coordinates.known.put_in(x)) != x}
    if used:
        facts = equations({shown(x, setting): laid_out(value, coordinates) for x, value in used.items()})
        is_the_fact = facts == equations({left: result})
        yield Step(Sentence("By definition,") if is_the_fact else Sentence("Since {},", facts), left, result)
