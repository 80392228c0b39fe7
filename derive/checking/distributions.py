"""Claims of the forms T ~ law and independent(A, B).

Either is refuted through one of its consequences, a moment or a probability, which is checked like any link.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from sympy import And, Basic, Contains, Dummy, Expr, Le, Mul, Rational, S, Symbol

from derive.algebra.matrices.shapes import shape_of
from derive.algebra.signs.points import is_contradictory
from derive.checking.findings import Finding
from derive.checking.links import Link
from derive.checking.proofs import by_algebra
from derive.checking.repair import missing_assumptions
from derive.checking.search import Search
from derive.core.arrays import Entry, Scalar
from derive.core.errors import DeriveError, NeedsAssumption, Unsupported
from derive.core.nodes import (
    Covariance,
    Distributed,
    Expectation,
    Independent,
    Law,
    Node,
    Norm,
    Operator,
    Probability,
    Sample,
    Statement,
    Variance,
    reindexed,
)
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role, Setting
from derive.core.steps import Sentence, Step, answer
from derive.core.vocabulary import unused
from derive.expectation.distributions import independence_steps, law_of
from derive.expectation.domain import Domain
from derive.expectation.laws.matching import as_family, same_law
from derive.expectation.reduction.forms import degree, unfolded
from derive.expectation.reduction.laws import law_up_to_a_factor
from derive.expectation.reduction.pieces import member_of
from derive.expectation.working import worked_out
from derive.laws import WRITTEN_OUT, conditions_of, parameters_of
from derive.render.text import text
from derive.setting.targets import in_own_names

_POINTS = (S.One, Rational(1, 3), S(3), S.Zero)

Prover = Callable[[Statement, Scope], list[Step]]


def decide_law(claim: Distributed, scope: Scope, domain: Domain) -> Finding:
    law = claim.args[1]
    if law.is_commutative:  # the claim speaks of no case in which there is no such law
        needed = (
            x for x in conditions_of(law) if not isinstance(x, Contains) and not scope.setting.is_random(x)
        )
        if not is_contradictory(narrower := scope.assuming(*needed)):
            scope = narrower
    finding = _decide(claim, _prove_law, _consequences_of_law(claim, scope), scope, domain)
    if finding.status == "refuted":
        return replace(finding, mend=_right_law(claim, scope) or finding.mend)
    return finding


def decide_independence(claim: Independent, scope: Scope, domain: Domain) -> Finding:
    return _decide(claim, _prove_independence, _consequences_of_independence(claim, scope), scope, domain)


def _decide(
    claim: Statement, prove: Prover, consequences: Iterator[Link], scope: Scope, domain: Domain
) -> Finding:
    try:
        steps = tuple(prove(claim, scope))
    except (NeedsAssumption, Unsupported) as obstacle:
        return _refutation(claim, prove, consequences, scope, domain) or Finding(
            claim, "undecided", (), doubt=str(obstacle)
        )
    if domain.wanting:
        return Finding(
            claim,
            "undecided",
            steps,
            doubt=f"it holds where it has a real value: assume {text(And(*domain.wanting))}",
        )
    for link in consequences:
        with suppress(DeriveError):
            doubt = Search(link, domain.conditions).objection_to_proof()
            return Finding(claim, "undecided" if doubt else "proved", steps, doubt=doubt)
    return Finding(claim, "proved", steps)


def _refutation(
    claim: Statement, prove: Prover, consequences: Iterable[Link], scope: Scope, domain: Domain
) -> Finding | None:
    for link in consequences:
        with suppress(DeriveError):
            if by_algebra(link) is None and (found := Search(link, domain.conditions).nearby()):
                implied = Step(Sentence("If the claim were true, so would this be:"), right=link.claim)
                evidence = f"it implies that {text(link.claim, 10_000)}, whose sides are those above"
                mend = _missing_assumption(claim, prove, scope)
                return Finding(claim, "refuted", (implied, *link.steps), found, evidence=evidence, mend=mend)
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
        proofs = [by_algebra(link) for link in _first_two_moments(statistic, law, given, scope)]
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
    return bool(found.is_commutative and claimed.is_commutative) and same_law(found, claimed, scope)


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
        wrong = _differences(found, claimed, scope) or []
        if (
            len(wrong) == 1
            and len(found.parameters) == len(claimed.parameters)
            and claimed.parameters.count(wrong[0][0]) == 1
        ):
            return Sentence("{} should be {}", *wrong[0])
        return Sentence("{} should be {}", claimed, found)
    return None


def _first_two_moments(statistic: Expr, law: Law, given: list[Basic], scope: Scope) -> Iterator[Link]:
    yield Link(Expectation(statistic, *given), "=", law.parameters[0], scope)
    spread = (
        Variance if statistic.is_commutative or given or not scope.setting.variance_is_trace else Covariance
    )
    yield Link(spread(statistic, *given), "=", law.parameters[1], scope)


def _consequences_of_law(claim: Distributed, scope: Scope) -> Iterator[Link]:
    """Moments tell most about a polynomial, and probabilities about anything else."""
    statistic, law, *given = claim.args
    setting = scope.setting
    if law.family in (Law.NORMAL, Law.MOMENTS):
        yield from _first_two_moments(statistic, law, given, scope)
    if law.family == Law.MOMENTS:
        return
    if shape_of(statistic, setting) != (1, 1):
        entry = Entry(statistic - law.parameters[0], 1)
        yield Link(Expectation(entry**3, *given), "=", S.Zero, scope)
        yield Link(Expectation(entry**4, *given), "=", 3 * Variance(entry, *given) ** 2, scope)
        return
    x = unused("TUVW", claim, *scope.conditions, *(name.symbol for name in setting.names))
    moments = [Expectation(x), Variance(x), Expectation(x**3), Expectation(x**4)][
        2 * (law.family == Law.NORMAL) :
    ]
    probabilities = [Probability(x <= point) for point in _POINTS]
    is_polynomial = degree(unfolded(in_own_names(statistic, scope), setting), setting) is not None
    for operator in [*moments, *probabilities] if is_polynomial else [*probabilities, *moments[:2]]:
        with suppress(DeriveError):
            value = _under(law, x, operator, scope)
            yield Link(operator.func(operator.args[0].xreplace({x: statistic}), *given), "=", value, scope)


def _under(law: Law, x: Symbol, operator: Operator, scope: Scope) -> Expr:
    """The operator's value if x has the law, whose parameters are numbers here whatever they are made of."""
    setting = scope.setting
    is_number = (
        parameter.is_commutative and not setting.is_random(parameter) and not parameter.has(Node)
        for parameter in law.parameters
    )
    named = (
        {}
        if law.family in WRITTEN_OUT
        else {p: Dummy() for p, fine in zip(law.parameters, is_number, strict=True) if not fine}
    )
    plain = law.xreplace(named)
    alone = Setting(
        names=(
            *(n for n in setting.names if n.role in (Role.COUNT, Role.PARAMETER)),
            Name(x.name, Role.RANDOM),
        ),
        draws=(Draw(x, plain),),
    )
    conditions = (
        c
        for c in (*scope.conditions, *conditions_of(plain))
        if not c.has(Node, Contains) and not setting.is_random(c)
    )
    value = worked_out(operator, replace(scope, setting=alone, conditions=()).assuming(*conditions))
    if value.has(Operator):
        raise Unsupported(f"the law does not settle {text(operator)}")
    return value.xreplace(
        {
            name: parameter if parameter.is_commutative else Scalar(parameter)
            for parameter, name in named.items()
        }
    )


def _consequences_of_independence(claim: Independent, scope: Scope) -> Iterator[Link]:
    setting = scope.setting
    statistics = [
        reindexed(member_of(x, setting), dict.fromkeys(member_of(x, setting).indices, S.One))
        if isinstance(x, Sample)
        else x
        for x in claim.args
    ]
    squares = {x: x**2 if shape_of(x, setting) == (1, 1) else Norm(x) ** 2 for x in statistics}
    pairs = list(combinations(statistics, 2))
    for a, b in pairs:
        yield Link(Covariance(a, b), "=", S.Zero, scope)
    for a, b in pairs:
        for left, right in ((a, squares[b]), (squares[a], b), (squares[a], squares[b])):
            yield Link(Covariance(left, right), "=", S.Zero, scope)
    numbers = [x if shape_of(x, setting) == (1, 1) else Entry(x, 1) for x in statistics]
    if len(numbers) > 2:
        yield Link(Expectation(Mul(*numbers)), "=", Mul(*map(Expectation, numbers)), scope)
    for point in _POINTS[:2]:
        events = [Le(x, point) for x in numbers]
        yield Link(Probability(And(*events)), "=", Mul(*map(Probability, events)), scope)
