"""The one small edit that makes a refuted link true. An edit is named only once the result is proved."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice

from sympy import Basic, Rational, S, Sum, Tuple

from derive.algebra.signs.points import is_contradictory
from derive.checking.edits import Edit, edits
from derive.checking.effort import effort_for
from derive.checking.links import Link
from derive.checking.proofs import means_for
from derive.checking.search import Counterexample, Search
from derive.checking.values import agree, numbers, value_at
from derive.core.errors import DeriveError
from derive.core.nodes import ArgMin, Law, Operator
from derive.core.scope import Scope
from derive.core.steps import Relation, Sentence
from derive.expectation.domain import Domain, is_on_parameters
from derive.expectation.working import worked_out
from derive.setting.regression import LinearModel

_OTHER_RELATIONS: dict[Relation, tuple[Relation, ...]] = {
    "<": ("<=", ">", ">="),
    ">": (">=", "<", "<="),
    "<=": (">=",),
    ">=": ("<=",),
}
_MOST_CANDIDATES = 12
_PRICE_OF_AN_OPERATOR = 16  # in edits that leave the operators alone
_SIMPLE_RATIO = 1000
_HUGE = 10**300


def repair(link: Link, counterexample: Counterexample) -> Sentence | None:
    sizes = map(abs, numbers(Tuple(counterexample.left, counterexample.right), 2))
    if any(x > _HUGE or 0 < x * _HUGE < 1 for x in sizes):
        return None  # every edit would be worked out to thousands of digits
    for sentence, mended in islice(_candidates(link, counterexample), _MOST_CANDIDATES):
        with suppress(DeriveError):
            if (mended.relation == "=" or not Search(mended, Domain()).nearby()) and means_for(mended):
                return sentence
    return None


def missing_assumptions(claim: Basic, scope: Scope) -> Iterator[tuple[Sentence, Scope]]:
    """What authors often take for granted, with the scope that assumes it."""
    setting = scope.setting
    draws = setting.draws_in(claim)
    names = [draw.name for draw in draws if not draw.given]
    groups: list[tuple[str, ...]] = [(draw.name,) for draw in draws if draw.law is None and draw.indices]
    groups += [*combinations(names, 2), *([tuple(names)] if len(names) > 2 else [])]
    for group in groups:
        is_said = group in setting.independent if len(group) == 1 else setting.are_independent(*group)
        if not is_said:
            stronger = replace(scope, setting=replace(setting, independent=(*setting.independent, group)))
            yield Sentence('assume "{}"', f"independent({', '.join(group)})"), stronger
    if any(draw.law is not None and draw.law.family == Law.MOMENTS for draw in draws):
        yield Sentence('assume "{}"', "normal"), scope.with_word("normal")
    if LinearModel.of(setting) and "intercept" not in scope.words:
        yield Sentence('assume "{}"', "intercept"), scope.with_word("intercept")


def _candidates(link: Link, counterexample: Counterexample) -> Iterator[tuple[Sentence, Link]]:
    scope = link.scope
    for assumption, stronger in missing_assumptions(link.claim, scope):
        yield assumption, replace(link, scope=stronger)
    for relation in _OTHER_RELATIONS.get(link.relation, ()):
        yield Sentence("write {} for {}", relation, link.relation), replace(link, relation=relation)
    if link.relation == "=" and not link.obstacle:
        yield from _edited(link, counterexample, False)
    parameters = [x for x in link.claim.free_symbols if is_on_parameters(x, scope)]
    for x in sorted(parameters, key=lambda x: (x in scope.setting.law_parameters, x.name)):
        for condition in (x >= 0, x > 0):
            narrower = scope.assuming(condition)
            if condition.subs(dict(counterexample)) is S.false and not is_contradictory(narrower):
                yield Sentence("assume {}", condition), replace(link, scope=narrower)
    if link.relation == "=" and not link.obstacle:
        yield from _edited(link, counterexample, True)


def _edited(link: Link, found: Counterexample, inside: bool) -> Iterator[tuple[Sentence, Link]]:
    """The edits that mend the link at the counterexample, either outside its operators or inside them."""
    for side, other in (("right", "left"), ("left", "right")):
        formula, value, goal = getattr(link, side), getattr(found, side), getattr(found, other)
        operators = formula.atoms(Operator)
        pool = chain(edits(formula, link.scope.setting, inside), _rescaled(formula, value, goal))
        wanted = (edit for edit in pool if (edit.formula.atoms(Operator) != operators) == inside)
        for edit in islice(wanted, effort_for(link).edits // (_PRICE_OF_AN_OPERATOR if inside else 1)):
            with suppress(DeriveError):
                values = {
                    operator: worked_out(operator, link.scope) for operator in edit.formula.atoms(Operator)
                }
                if inside and Tuple(*values.values()).has(Sum):
                    continue  # a series that adds up to 0 would be valued to thousands of digits
                if edit.formula != getattr(link, other) and agree(
                    value_at(found.instance, edit.formula.xreplace(values)), goal
                ):
                    yield Sentence(edit.wording, edit.old, edit.new), replace(link, **{side: edit.formula})


def _rescaled(formula: Basic, value: Basic, goal: Basic) -> Iterator[Edit]:
    """The whole side times the simple number that takes its value to the goal."""
    for has, wants in zip(numbers(value), numbers(goal), strict=False):
        if (
            has
            and not isinstance(formula, Tuple | ArgMin)
            and 1 / _SIMPLE_RATIO < abs(wants / has) < _SIMPLE_RATIO
        ):
            scaled = Rational(str(wants / has)).limit_denominator(_SIMPLE_RATIO) * formula
            yield Edit("change a constant: {} should be {}", formula, scaled, scaled)
            return
