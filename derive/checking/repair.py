"""The one small edit that makes a refuted link true. An edit is named only once the result is proved."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice

from sympy import Basic, Rational, S, Tuple

from derive.algebra.signs.points import is_contradictory
from derive.checking.edits import Edit, edits
from derive.checking.effort import effort_for
from derive.checking.links import Link
from derive.checking.proofs import prove
from derive.checking.search import Counterexample, Search
from derive.checking.values import agree, numbers, value_at
from derive.core.errors import DeriveError
from derive.core.nodes import ArgMin, Operator
from derive.core.steps import Relation, Sentence
from derive.expectation.working import worked_out
from derive.render.ordering import Role, role

_WORDS = {"location": ("normal",), "simple": ("normal",), "linear": ("normal", "intercept")}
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
            if (mended.relation == "=" or not Search(mended, ()).nearby()) and prove(mended) is not None:
                return sentence
    return None


def _candidates(link: Link, counterexample: Counterexample) -> Iterator[tuple[Sentence, Link]]:
    scope = link.scope
    for word in _WORDS.get(scope.model, ()):
        if word not in scope.words:
            yield Sentence('assume "{}"', word), replace(link, scope=scope.with_word(word))
    for relation in _OTHER_RELATIONS.get(link.relation, ()):
        yield Sentence("write {} for {}", relation, link.relation), replace(link, relation=relation)
    if link.relation == "=" and not link.obstacle:
        yield from _edited(link, counterexample, False)
    for x in sorted(link.claim.free_symbols, key=lambda x: (role(x), x.name)):
        for condition in (x >= 0, x > 0) if role(x) < Role.DATA else ():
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
        pool = chain(edits(formula, link.scope.model, inside), _rescaled(formula, value, goal))
        wanted = (edit for edit in pool if (edit.formula.atoms(Operator) != operators) == inside)
        for edit in islice(wanted, effort_for(link).edits // (_PRICE_OF_AN_OPERATOR if inside else 1)):
            with suppress(DeriveError):
                values = {
                    operator: worked_out(operator, link.scope) for operator in edit.formula.atoms(Operator)
                }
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
