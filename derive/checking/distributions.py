"""Claims of the forms T ~ law and independent(A, B).

Either is refuted through one of its consequences, a moment or a probability, which is checked like any link.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from sympy import And, Basic, Contains, Expr

from derive.algebra.matrices.explicit import SCALAR, plain
from derive.algebra.matrices.shapes import shaped
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import decide
from derive.checking.consequences import consequences_of_independence, consequences_of_law, first_two_moments
from derive.checking.effort import WORK_OF_A_SEARCH
from derive.checking.findings import Finding
from derive.checking.links import Link
from derive.checking.proofs import by_algebra
from derive.checking.repair import missing_assumptions
from derive.checking.search import Counterexample, Search
from derive.checking.trial import UNTRIED, Trial, tried
from derive.core.arrays import Scalar
from derive.core.errors import DeriveError, NeedsAssumption, Unsupported
from derive.core.nodes import (
    Distributed,
    Independent,
    Law,
    Statement,
)
from derive.core.scope import Scope
from derive.core.steps import Sentence, Step, answer
from derive.core.work import within
from derive.expectation.distributions import independence_steps, law_of
from derive.expectation.domain import Domain
from derive.expectation.laws.matching import as_family, same_law
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.laws import FAMILIES, WRITTEN_OUT, conditions_of, parameters_of
from derive.oracle import instances
from derive.render.text import text
from derive.setting.targets import in_own_names

_CHECKS_OF_A_PROOF = 2
_INSTANCES, _FEW_INSTANCES = 8, 4

Prover = Callable[[Statement, Scope], list[Step]]


def decide_law(claim: Distributed, scope: Scope, domain: Domain) -> Finding:
    statistic, law, *given = claim.args
    statistic, stated = _as_number(statistic, scope), scope
    if statistic.is_commutative:
        law = Law(law.family, *(_as_number(parameter, scope) for parameter in law.parameters))
        # The claim speaks of no case in which there is no such law.
        needed = (
            x for x in conditions_of(law) if not x.has(Contains, Scalar) and not scope.setting.is_random(x)
        )
        if not is_contradictory(narrower := scope.assuming(*needed)):
            scope = narrower
    read = Distributed(statistic, law, *given)
    finding = _decide(read, _prove_law, consequences_of_law(read, scope), scope, domain)
    mend = _right_law(read, scope) if finding.status == "refuted" else None
    granted = tuple(x for x in scope.conditions if x not in stated.conditions and not decide(x, stated))
    return replace(finding, claim=claim, mend=mend or finding.mend, granted=granted)


def decide_independence(claim: Independent, scope: Scope, domain: Domain) -> Finding:
    read = Independent(*(_as_number(statistic, scope) for statistic in claim.args))
    finding = _decide(read, _prove_independence, consequences_of_independence(read, scope), scope, domain)
    return replace(finding, claim=claim)


def _as_number(formula: Expr, scope: Scope) -> Expr:
    """What is 1×1 comes to commute."""
    if formula.is_commutative:
        return formula
    expr, shape = shaped(formula, scope.setting)
    return plain(expr) if shape == SCALAR else formula


def _decide(
    claim: Statement, prove: Prover, consequences: Iterator[Link], scope: Scope, domain: Domain
) -> Finding:
    try:
        steps = tuple(prove(claim, scope))
    except (NeedsAssumption, Unsupported) as obstacle:
        return _refutation(claim, prove, consequences, scope, domain) or Finding(
            claim, "undecided", doubt=str(obstacle)
        )
    if domain.wanting:
        return Finding(
            claim,
            "undecided",
            steps,
            doubt=f"it holds where it has a real value: assume {text(And(*domain.wanting))}",
        )
    doubt, shortfall = _trial(consequences, scope)
    return Finding(claim, "undecided" if doubt else "proved", steps, doubt=doubt, evidence=shortfall)


def _trial(consequences: Iterable[Link], scope: Scope) -> Trial:
    """The first consequences of a proved claim are valued from their definitions, as a check on the proof."""
    trials = []
    for link in islice(consequences, _CHECKS_OF_A_PROOF):
        trials.append(tried(link, islice(instances([link.claim], scope, telling=True), 1), is_derived=False))
        if trials[-1].objection:
            return trials[-1]
    return min(trials, default=Trial(shortfall=f"{UNTRIED}: it has no consequence that can be valued"))


def _refutation(
    claim: Statement, prove: Prover, consequences: Iterable[Link], scope: Scope, domain: Domain
) -> Finding | None:
    failure = within(3 * WORK_OF_A_SEARCH, lambda: _first_to_fail(consequences, domain))
    if failure is None:
        return None
    link, found = failure
    implied = Step(Sentence("If the claim were true, so would this be:"), right=link.claim)
    evidence = f"it implies that {text(link.claim, 10_000)}, whose sides are those above"
    mend = _missing_assumption(claim, prove, scope)
    return Finding(claim, "refuted", (implied, *link.steps), found, evidence=evidence, mend=mend)


def _first_to_fail(consequences: Iterable[Link], domain: Domain) -> tuple[Link, Counterexample] | None:
    beyond_reach: set[type] = set()
    for link in consequences:
        with suppress(DeriveError):
            if type(link.left) in beyond_reach or by_algebra(link) is not None:
                continue
            search = Search(link, domain)
            if found := search.nearby(_FEW_INSTANCES if link.obstacle else _INSTANCES):
                return link, found
            if not search.gaps:
                beyond_reach.add(type(link.left))
    return None


def _missing_assumption(claim: Statement, prove: Prover, scope: Scope) -> Sentence | None:
    for assumption, stronger in missing_assumptions(claim, scope):
        with suppress(DeriveError):
            prove(claim, stronger)
            return assumption
    return None


def _prove_independence(claim: Statement, scope: Scope) -> list[Step]:
    return independence_steps(claim.args, scope)


def _prove_law(claim: Statement, scope: Scope) -> list[Step]:
    statistic, law, *given = claim.args
    if law.family == Law.MOMENTS:
        proofs = [by_algebra(link) for link in first_two_moments(statistic, law, given, scope)]
        if None in proofs:
            raise Unsupported("the mean and the variance were not shown to be these")
        return [step for proof in proofs for step in proof or ()]
    steps = law_of(statistic, scope, *given)
    if _differences(answer(steps), law, scope) != [] and not _has_the_same_density(answer(steps), law, scope):
        raise Unsupported(f"its law is {text(answer(steps))}, which was not shown to be the same")
    return (
        steps
        if answer(steps) == law
        else [*steps, Step(Sentence("This is the same law."), statistic, law, "~")]
    )


def _has_the_same_density(found: Law, claimed: Law, scope: Scope) -> bool:
    return all(x.is_commutative for x in (*found.parameters, *claimed.parameters)) and same_law(
        found, claimed, scope
    )


def _differences(found: Law, claimed: Law, scope: Scope) -> list[tuple[Expr, Expr]] | None:
    """The claimed parameters not shown to be right, each with the right one. None across families."""
    if found.family != claimed.family or found.family in WRITTEN_OUT:
        return None
    pairs = zip(parameters_of(claimed), parameters_of(found), strict=True)
    return [
        pair
        for pair in pairs
        if pair[0] != pair[1] and by_algebra(Link(pair[0], "=", pair[1], scope)) is None
    ]


def _right_law(claim: Distributed, scope: Scope) -> Sentence | None:
    statistic, claimed, *given = claim.args
    if claimed.family == Law.MOMENTS:
        return None
    with suppress(DeriveError):
        if not given:
            factor, steps = law_up_to_a_factor(in_own_names(statistic, scope), scope)
            if factor != 1 and answer(steps).family == claimed.family:
                return Sentence("write {}", Distributed(statistic / factor, answer(steps)))
    with suppress(DeriveError):
        found = answer(law_of(statistic, scope, *given))
        found = as_family(found, claimed.family, scope) or found
        return Sentence("{} should be {}", *_smallest_change(claimed, found, scope))
    return None


def _smallest_change(claimed: Law, found: Law, scope: Scope) -> tuple[Basic, Basic]:
    """One parameter, if it is plain which one is meant. A rate may have been typed as a scale."""
    wrong = _differences(found, claimed, scope) or []
    if (
        len(wrong) != 1
        or FAMILIES[claimed.family].keywords
        or len(found.parameters) != len(claimed.parameters)
    ):
        return claimed, found
    return wrong[0] if claimed.parameters.count(wrong[0][0]) == 1 else (claimed, found)
