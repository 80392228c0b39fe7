"""One relation of a claim, with its operators worked out."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import cast

from sympy import Basic, Expr, S, Tuple, sign

from derive.core.errors import NeedsAssumption, NotationError, Unsupported
from derive.core.nodes import Claim
from derive.core.scope import Scope
from derive.core.steps import Relation, Step, answer
from derive.core.work import or_refused
from derive.expectation.calculus.closing import closed
from derive.expectation.working import simplify, work_out
from derive.render.text import text

_WORK_OF_THE_SIDES = 4_000_000


@dataclass(frozen=True)
class Link:
    left: Basic
    relation: Relation
    right: Basic
    scope: Scope

    @property
    def claim(self) -> Claim:
        return Claim([self.left, self.right], [self.relation])

    def with_steps(self) -> Link:
        return replace(self, scope=replace(self.scope, answer_only=False))

    @cached_property
    def obstacle(self) -> str:
        """Why the engines cannot work the operators out. Brute force may still refute the link."""
        try:
            _ = self._working
        except (NeedsAssumption, Unsupported) as error:
            return str(error)
        return ""

    @cached_property
    def steps(self) -> list[Step]:
        if self.obstacle:
            return []
        pairs = zip(self._closed, self._working, strict=True)
        return [step for (_, closing), working in pairs for step in (*closing, *working)]

    @cached_property
    def sides(self) -> tuple[Basic, Basic]:
        """Without operators, if they could be worked out."""
        if self.obstacle:
            return self.left, self.right
        pairs = zip(self._closed, self._working, strict=True)
        left, right = (answer(working) if working else side for (side, _), working in pairs)
        return left, right

    @cached_property
    def _working(self) -> list[list[Step]]:
        sides = [side for side, _ in self._closed]
        return or_refused(_WORK_OF_THE_SIDES, lambda: [work_out(side, self.scope) for side in sides])

    @cached_property
    def _closed(self) -> list[tuple[Basic, tuple[Step, ...]]]:
        return [closed(side, self.scope) for side in (self.left, self.right)]

    @cached_property
    def pairs(self) -> list[tuple[Expr, Expr]]:
        """The sides, entry by entry if they are lists."""
        left, right = (tuple(side) if isinstance(side, Tuple) else (side,) for side in self.sides)
        if self.obstacle and len(left) != len(right):
            raise Unsupported(self.obstacle)
        if len(left) != len(right) or (len(left) > 1 and self.relation != "="):
            raise NotationError(f"{text(self.claim)}: a list can only equal a list of the same length")
        if all(side in (S.Infinity, S.NegativeInfinity) for side in self.sides):  # two limits
            return [(sign(left[0]), sign(right[0]))]
        return list(zip(left, right, strict=True))


def links_of(claim: Claim, scope: Scope) -> Iterator[Link]:
    for (left, right), relation in zip(pairwise(claim.sides), claim.relations, strict=True):
        yield Link(left, cast(Relation, relation), right, scope)


def simplified(formula: Basic, scope: Scope) -> Basic:
    """The model's normal form, or the formula itself where the model has none for it."""
    if isinstance(formula, Tuple):
        return Tuple(*(simplified(entry, scope) for entry in formula))
    steps = simplifying(formula, scope)
    return answer(steps) if steps else formula


@lru_cache(maxsize=512)
def simplifying(formula: Expr, scope: Scope) -> tuple[Step, ...]:
    if formula.is_Number:
        return ()
    try:
        return tuple(simplify(formula, scope))
    except (NeedsAssumption, Unsupported):
        return ()
