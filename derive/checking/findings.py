"""Deciding one link: the quick proofs, a first look for a counterexample, then the slow ways of each."""

from dataclasses import dataclass
from typing import Literal

from mpmath import nstr
from sympy import And, Basic

from derive.checking.boxes import by_boxes, is_for_boxes
from derive.checking.dominance import between_kinks, by_unbiased_estimates
from derive.checking.links import Link
from derive.checking.proofs import Proof, by_algebra, prove
from derive.checking.search import Counterexample, Search
from derive.checking.trial import tried
from derive.core.nodes import ArgMin
from derive.core.noncentral import Distribution
from derive.core.steps import Sentence, Step
from derive.expectation.domain import Domain
from derive.render.text import text

Status = Literal["proved", "refuted", "undecided"]


@dataclass(frozen=True)
class Finding:
    """The verdict on one link or statement. `doubt` says why it is undecided, and `evidence` what the
    numbers showed, or how the trial of a proof fell short. A statement, which has no link for `repair` to
    edit, may bring its own `mend`, and the conditions that it was `granted`."""

    claim: Basic
    status: Status
    steps: tuple[Step, ...]
    counterexample: Counterexample | None = None
    doubt: str = ""
    evidence: str = ""
    link: Link | None = None
    mend: Sentence | None = None
    granted: tuple[Basic, ...] = ()


def decide(link: Link, domain: Domain, is_thorough: bool = True) -> Finding:
    search = Search(link, domain)
    working = tuple(link.steps)  # now, so that no search is charged for it
    proof, found = _attempt(link, search, is_thorough)
    if found is not None:
        return Finding(link.claim, "refuted", working, found, link=link)
    if search.unconfirmed:
        doubt = "it seems to fail, but no counterexample could be confirmed by direct computation"
    elif proof is None:
        doubt = link.obstacle or "no proof and no counterexample was found"
    elif domain.wanting:
        doubt = f"it holds where it has a real value: assume {text(And(*domain.wanting))}"
    else:
        doubt, shortfall = tried(link, search.instances(link.scope, telling=True))
        if not doubt:
            return Finding(link.claim, "proved", tuple(proof), evidence=shortfall, link=link)
    return Finding(link.claim, "undecided", tuple(proof or working), None, doubt, _evidence(search), link)


def _attempt(link: Link, search: Search, is_thorough: bool) -> tuple[Proof, Counterexample | None]:
    """The cheapest means first. A normal form costs less than a search, and a sign may cost more."""
    # Recurrences make the normal form of noncentral terms long, unless they cancel.
    if any(side.has(Distribution) for side in link.sides) and (found := search.nearby(3)):
        return None, found
    if link.relation == "=" and (proof := by_algebra(link)) is not None:
        return proof, None
    if link.relation == "=" and (proof := between_kinks(link)) is not None:
        return proof, None
    if link.obstacle and link.claim.has(ArgMin):  # a numerical search cannot tell that a minimum exists
        return None, None
    if found := search.nearby():
        return None, found
    if link.relation == "=":
        proof = by_unbiased_estimates(link)
        return proof, None if proof is not None else search.far_and_wide()
    boxes_first = is_for_boxes(link)
    if (proof := by_unbiased_estimates(link) if boxes_first else prove(link)) is not None:
        return proof, None
    if not is_thorough:
        return None, None
    proof, doubtful = by_boxes(link)
    if doubtful and (found := search.within(doubtful)):
        return None, found
    if proof is None and boxes_first:
        proof = prove(link)
    return proof, None if proof is not None else search.far_and_wide()


def _evidence(search: Search) -> str:
    gaps = [abs(gap) for gap, _ in search.gaps]
    if not gaps:
        return ""
    held = f"it holds at {len(gaps)} admissible point{'s' * (len(gaps) > 1)}"
    has_margin = search.link.relation != "=" and min(gaps)
    return f"{held}, by a margin of at least {nstr(min(gaps), 3)}" if has_margin else held
