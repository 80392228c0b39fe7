"""Deciding one link: the quick proofs, a first look for a counterexample, then the slow ways of each."""

from dataclasses import dataclass
from typing import Literal

from mpmath import nstr
from sympy import And

from derive.checking.domain import Domain
from derive.checking.links import Link
from derive.checking.proofs import Proof, by_algebra, prove
from derive.checking.search import Counterexample, Search
from derive.core.nodes import ArgMin
from derive.core.steps import Step
from derive.render.text import text

Status = Literal["proved", "refuted", "undecided"]


@dataclass(frozen=True)
class Finding:
    """`doubt` says why a link is undecided, and `evidence` what the numbers showed."""

    link: Link
    status: Status
    steps: tuple[Step, ...]
    counterexample: Counterexample | None = None
    doubt: str = ""
    evidence: str = ""


def decide(link: Link, domain: Domain) -> Finding:
    search = Search(link, domain.conditions)
    proof, found = _attempt(link, search)
    if found is not None:
        return Finding(link, "refuted", tuple(link.steps), found)
    if proof is not None and not domain.wanting and not search.unconfirmed:
        return Finding(link, "proved", tuple(proof))
    if search.unconfirmed:
        doubt = "it seems to fail, but no counterexample could be confirmed by direct computation"
    elif proof is not None:
        doubt = f"it holds where it has a real value: assume {text(And(*domain.wanting))}"
    else:
        doubt = link.obstacle or "no proof and no counterexample was found"
    return Finding(link, "undecided", tuple(proof or link.steps), None, doubt, _evidence(search))


def _attempt(link: Link, search: Search) -> tuple[Proof, Counterexample | None]:
    """The cheapest means first. A normal form costs less than a search, and a sign may cost more."""
    if link.relation == "=" and (proof := by_algebra(link)) is not None:
        return proof, search.against_proof()
    if link.obstacle and link.claim.has(ArgMin):  # a numerical search cannot tell that a minimum exists
        return None, None
    if found := search.nearby():
        return None, found
    if link.relation != "=" and (proof := prove(link)) is not None:
        return proof, None
    return None, search.far_and_wide()


def _evidence(search: Search) -> str:
    gaps = [abs(gap) for gap, _ in search.gaps]
    if not gaps:
        return ""
    held = f"it holds at {len(gaps)} admissible point{'s' * (len(gaps) > 1)}"
    has_margin = search.link.relation != "=" and min(gaps)
    return f"{held}, by a margin of at least {nstr(min(gaps), 3)}" if has_margin else held
