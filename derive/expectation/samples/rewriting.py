"""The steps by which a statistic is written in coordinates, one name or sum at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from sympy import Basic, Expr, ordered

from derive.algebra.polynomials.expansion import as_polynomial, collected
from derive.core.nodes import Element, Total
from derive.core.steps import Sentence, Step, equations, joined
from derive.core.vocabulary import s
from derive.expectation.samples.coordinates import Coordinates, shown, template
from derive.expectation.samples.moments import is_random
from derive.expectation.samples.names import RSS, Regression, X_i, Y_i, e_i, eps_i
from derive.expectation.samples.sums import sum_over


def laid_out(form: Expr) -> Expr:
    """A normal form with one short coefficient for each product of errors, observations and their sums."""
    return shown(collected(form, lambda atom: is_random(atom) or isinstance(atom, Total) or atom == RSS))


def rewriting_steps(regression: Regression, coordinates: Coordinates, formula: Basic) -> list[Step]:
    """A step for each name and sum in the formula and for the main names behind them, with the rest below."""
    main = {regression.statistic, e_i, RSS, *formula.free_symbols, *map(template, formula.atoms(Element))}
    steps: list[Step] = []
    minor: list[Step] = []
    passed_over: list[Expr] = []
    for name in (name for name in coordinates.names_behind(formula) if name not in (s, X_i)):
        is_main = name in main and not (name in (Y_i, eps_i) and formula.atoms(Total))
        defined = [name, *reversed(passed_over)] if is_main else [name]
        found = list(_name_steps(coordinates, name, defined))
        if found and is_main:
            steps += [replace(found[0], substeps=tuple(minor)), *found[1:]]
            minor, passed_over = [], []
        elif found:
            minor += found
            passed_over += [name] if name not in (Y_i, eps_i) else []
    totals = ordered(formula.atoms(Total))
    return steps + minor + [step for total in totals for step in _sum_steps(coordinates, total, total)]


def _name_steps(coordinates: Coordinates, name: Expr, defined: list[Expr]) -> Iterator[Step]:
    """The first step recalls the definitions of the `defined` names."""
    definition, result = coordinates.definitions[name], laid_out(coordinates.rewrite(name))
    recalled = equations({each: coordinates.definitions[each] for each in defined})
    if isinstance(definition, Total):
        yield from _sum_steps(coordinates, name, definition, Sentence("By definition {}.", recalled))
    elif shown(definition) == result and name != result:
        yield Step(Sentence("By definition,"), name, result)
    elif name != result:
        yield Step(Sentence("By definition {}, so", recalled), name, result)


def _sum_steps(coordinates: Coordinates, left: Expr, total: Total, *opening: Sentence) -> Iterator[Step]:
    """Sum term by term, then use what is known of those sums."""
    term, index = coordinates.rewrite(total.args[0]), total.args[1]
    spread = as_polynomial(sum_over(term, index, {})).as_expr()
    expanded, result = laid_out(spread), laid_out(sum_over(term, index, coordinates.known))
    if expanded != left:
        yield Step(
            joined(*opening, Sentence("Substitute, multiply out and sum term by term.")), left, expanded
        )
    if used := [known for known in coordinates.known if spread.has(known)]:
        facts = equations({shown(known): coordinates.known[known] for known in used})
        is_the_fact = facts == equations({left: result})
        yield Step(Sentence("By definition,") if is_the_fact else Sentence("Use {}.", facts), left, result)
