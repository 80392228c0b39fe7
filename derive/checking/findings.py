"""Deciding one link: the quick proofs, a first look for a counterexample, then the slow ways of each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from mpmath import nstr
from sympy import And, Basic, Expr

from derive.checking.boxes import by_boxes, is_for_boxes
from derive.checking.dominance import between_kinks, by_unbiased_estimates
from derive.checking.links import Link
from derive.checking.proofs import Means, Proof, by_algebra, first_to_prove, means_for
from derive.checking.search import Counterexample, Search
from derive.checking.trial import tried
from derive.core.nodes import ArgMin
from derive.core.noncentral import Distribution
from derive.core.steps import Sentence, Step
from derive.core.work import within, work_left
from derive.expectation.domain import Domain
from derive.render.text import text

Status = Literal["proved", "refuted", "undecided"]


@dataclass(frozen=True)
class Finding:
    """The verdict on one link or statement. `doubt` says why it is undecided, and `evidence` what the
    numbers showed, or how the trial of a proof fell short. A statement, which has no link for `repair` to
    edit, brings its own `steps`, and may bring a `mend` and the conditions that it was `granted`.
    A link's steps are written when they are asked for, by the `means` that proved it."""

    claim: Basic
    status: Status
    steps: tuple[Step, ...] = ()
    counterexample: Counterexample | None = None
    doubt: str = ""
    evidence: str = ""
    link: Link | None = None
    mend: Sentence | None = None
    granted: tuple[Basic, ...] = ()
    means: Means | None = None

    def explained(self) -> Sequence[Step]:
        if self.link is None or (self.means is None and self.link.obstacle):
            return self.steps
        link = self.link.with_steps()
        return (self.means and self.means(link)) or link.steps


def decide(link: Link, domain: Domain, is_thorough: bool = True) -> Finding:
    search = Search(link, domain)
    outcome = within(work_left(), lambda: _attempt(link, search, is_thorough))
    if isinstance(outcome, Counterexample):
        return Finding(link.claim, "refuted", counterexample=outcome, link=link)
    if search.unconfirmed:
        doubt = "it seems to fail, but no counterexample could be confirmed by direct computation"
    elif outcome is None:
        doubt = link.obstacle or _why_open(search)
    elif domain.wanting:
        doubt = f"it holds where it has a real value: assume {text(And(*domain.wanting))}"
    else:
        doubt, shortfall = tried(link, search.instances(link.scope, telling=True))
        if not doubt:
            return Finding(link.claim, "proved", evidence=shortfall, link=link, means=outcome)
    return Finding(link.claim, "undecided", doubt=doubt, evidence=_evidence(search), link=link, means=outcome)


def _attempt(link: Link, search: Search, is_thorough: bool) -> Means | Counterexample | None:
    """The cheapest means first. A normal form costs less than a search, and a sign may cost more."""
    # Recurrences make the normal form of noncentral terms long, unless they cancel.
    if _has_noncentral_terms(link) and (found := search.at_a_glance()):
        return found
    if link.relation == "=" and (means := first_to_prove(link, [by_algebra, between_kinks])):
        return means
    if link.obstacle and link.claim.has(ArgMin):  # a numerical search cannot tell that a minimum exists
        return None
    if found := search.nearby():
        return found
    if link.relation == "=":
        return first_to_prove(link, [by_unbiased_estimates]) or search.far_and_wide()
    boxes_first = is_for_boxes(link)
    if means := first_to_prove(link, [by_unbiased_estimates]) if boxes_first else means_for(link):
        return means
    if not is_thorough:
        return None
    proof, doubtful = by_boxes(link)
    if proof is not None:
        return partial(_as_found, proof[len(link.steps) :])
    if doubtful and (found := search.within(doubtful)):
        return found
    return (boxes_first and means_for(link)) or search.far_and_wide()


def _has_noncentral_terms(link: Link) -> bool:
    left, right = link.sides
    if isinstance(left, Expr) and isinstance(right, Expr):
        return (left - right).has(Distribution)
    return left.has(Distribution) or right.has(Distribution)


def _as_found(proof: list[Step], link: Link) -> Proof:
    return [*link.steps, *proof]


def _why_open(search: Search) -> str:
    """A relation between random quantities may be meant for every outcome, or with probability 1."""
    if search.exception is None or search.link.relation == "=":
        return "no proof and no counterexample was found"
    place = ", ".join(f"{name} = {text(value)}" for name, value in search.exception.values.items())
    return (
        f"it fails at {place}, but was not found to fail with a positive probability: "
        f"if such cases do not count, claim P({text(search.link.claim)}) = 1"
    )


def _evidence(search: Search) -> str:
    gaps = [abs(gap) for gap, _ in search.gaps]
    if not gaps:
        return ""
    held = f"it holds at {len(gaps)} admissible {'points' if len(gaps) > 1 else 'point'}"
    has_margin = search.link.relation != "=" and min(gaps)
    return f"{held}, by a margin of at least {nstr(min(gaps), 3)}" if has_margin else held
