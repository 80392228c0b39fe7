"""What `verify` gives back."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

from sympy import Basic, Symbol, Tuple
from sympy.logic.boolalg import Boolean

from derive.checking.effort import WORK_OF_AN_EDIT
from derive.checking.findings import Finding, Status
from derive.checking.links import simplified
from derive.checking.proofs import reduced_difference
from derive.checking.repair import repair
from derive.checking.report import concluded, record, summary, title
from derive.checking.search import Counterexample
from derive.core.nodes import Node, Operator
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step
from derive.core.work import within
from derive.expectation.matrices import engine as matrices
from derive.render.derivation import Derivation
from derive.render.text import text
from derive.render.writer import filled_in


@dataclass(frozen=True, repr=False)
class Verdict:
    """`claim` is the claim as it was read, and `findings` has one entry for each link that was checked.

    `typed` holds the free names of the claim, even those that cancel. A verdict is true only if it is proved.
    """

    claim: Basic
    scope: Scope
    findings: tuple[Finding, ...]
    link_count: int
    typed: tuple[Basic, ...] = ()
    spare_work: int = 0

    def __bool__(self) -> bool:
        return self.status == "proved"

    @cached_property
    def decisive(self) -> Finding:
        """The first link that is refuted, or else the first that is undecided, or else the first."""
        return min(
            self.findings, key=lambda finding: ("refuted", "undecided", "proved").index(finding.status)
        )

    @property
    def status(self) -> Status:
        return self.decisive.status

    @property
    def link(self) -> int | None:
        """The number, from 1, of the link in a chain that is refuted or undecided."""
        return None if self.status == "proved" else self.findings.index(self.decisive) + 1

    @property
    def model(self) -> str:
        return self.scope.setting.title

    @property
    def conditions(self) -> tuple[Boolean, ...]:
        """The assumptions and the side conditions, under which the verdict holds."""
        return self.scope.conditions

    @property
    def parameters(self) -> list[Symbol]:
        sides = (side for finding in self.findings if finding.link for side in finding.link.sides)
        formulas = Tuple(self.claim, *sides, *self.typed)
        return Derivation(Sentence("{}", formulas), Sentence(""), self.scope, ()).parameters

    @property
    def counterexample(self) -> Counterexample | None:
        return self.decisive.counterexample

    @property
    def evidence(self) -> str:
        """Why the claim is undecided, and what the numbers show. Of a proof, how its trial fell short."""
        if self.status == "proved":
            return "; ".join(dict.fromkeys(x.evidence for x in self.findings if x.evidence))
        return "; ".join(filter(None, (self.decisive.doubt, self.decisive.evidence)))

    @cached_property
    def correction(self) -> tuple[Basic, Basic] | None:
        """For a refuted claim: the side that it is about, and what that side really equals."""
        link = self.decisive.link
        if self.status != "refuted" or link is None or link.obstacle:
            return None
        place = any(link.right.has(kind) and not link.left.has(kind) for kind in (Operator, Node))
        place = place and not link.left.has(Operator)
        subject, value = (link.left, link.right)[place], link.sides[place]
        value = value if isinstance(subject, Operator) else simplified(value, link.scope)
        return None if value == subject else (subject, value)

    @cached_property
    def difference(self) -> Basic | None:
        """The left side less the right, for a claim that is not proved."""
        link = self.decisive.link
        if self.status == "proved" or link is None or link.obstacle:
            return None
        differences = [reduced_difference(left, right, link.scope)[1] for left, right in link.pairs]
        return differences[0] if len(differences) == 1 else Tuple(*differences)

    @cached_property
    def repair(self) -> Sentence | None:
        link, found = self.decisive.link, self.counterexample
        if not (link and found):
            return self.decisive.mend
        return within(min(WORK_OF_AN_EDIT, self.spare_work), lambda: repair(link, found))

    @property
    def edit(self) -> str | None:
        """The one small change, if there is one, that turns the refuted link into one that is proved."""
        return filled_in(self.repair, str, partial(text, setting=self.scope.setting)) if self.repair else None

    @cached_property
    def derivation(self) -> Derivation:
        return Derivation(title(self), Sentence(""), self.scope, tuple(self._steps()))

    def text(self, width: int = 100) -> str:
        return summary(self, width)

    def as_dict(self) -> dict[str, Any]:
        """Plain data that `json.dumps` takes."""
        return record(self)

    def __repr__(self) -> str:
        return self.text()

    def _repr_markdown_(self) -> str:
        return self.derivation.markdown()

    def _steps(self) -> Iterator[Step]:
        shown = self.findings if self.status == "proved" else (self.decisive,)
        steps: list[Step] = []
        for finding in shown:
            steps += dict.fromkeys(_by_hand(finding) or finding.explained())
        yield from concluded(self, steps)


def _by_hand(finding: Finding) -> list[Step] | None:
    """A proof of a matrix identity that a reader can follow, where the engine's is one long reduction."""
    if finding.link is None or finding.status != "proved" or finding.link.relation != "=":
        return None
    link = finding.link.with_steps()
    if link.obstacle or len(link.pairs) > 1:
        return None
    steps = matrices.identity_steps(*link.pairs[0], link.scope)
    return steps and [*link.steps, *steps]
