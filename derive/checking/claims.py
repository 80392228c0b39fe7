"""The verdict on a whole claim, link by link."""

from contextlib import suppress
from dataclasses import replace

from sympy import And, Basic, Dummy, Symbol, Tuple
from sympy.core.relational import Relational

from derive.checking.effort import TOO_LONG, WORK_OF_A_VERDICT
from derive.checking.findings import Finding, decide
from derive.checking.links import Link, links_of
from derive.checking.readings import require_commuting, require_declared, require_refutable
from derive.checking.values import value_at
from derive.checking.verdict import Verdict
from derive.core.arrays import Determinant
from derive.core.errors import DeriveError, NotationError
from derive.core.nodes import ArgMin, Claim, Expectation, Given, Statement, Variance
from derive.core.scope import Scope
from derive.core.work import within, work_left
from derive.expectation.domain import Domain, domain_of, is_on_parameters
from derive.grammar.reading import Reading
from derive.notation import parse
from derive.oracle import instances
from derive.render.text import text
from derive.setting.scopes import completed


def verdict_on(reading: Reading, scope: Scope, is_thorough: bool = True) -> Verdict:
    """Unless it `is_thorough`, a counterexample is sought only among the simplest instances."""
    require_commuting(reading)
    claims = _claims_in(reading.formula, scope)
    typed_symbols = Tuple(*(x for part in reading.parts for x in part.arguments)).free_symbols
    laws = scope.setting.laws_in(Tuple(*typed_symbols))
    cancelled = (typed_symbols | laws.free_symbols) & scope.setting.law_parameters
    scope = completed(scope, [*claims, *cancelled])
    as_read = claims[0] if len(claims) == 1 else Tuple(*claims)
    findings: list[Finding] = []
    granted: list[Basic] = []

    def find_all() -> int:
        domain = domain_of(reading.parts, scope)
        granted.extend(domain.granted)
        inside = domain.narrowing(scope)
        if as_read.has(ArgMin):  # the variance that a minimiser divides by is what makes it the only one
            inside = inside.assuming(*(x for x in domain.granted if _is_on_moments(x, scope)))
        for part in _parts(claims, inside):
            findings.append(_finding(part, inside, domain, reading, is_thorough))
            granted.extend(findings[-1].granted)
            if findings[-1].status == "refuted":
                break
        return work_left()

    spare, parts = within(WORK_OF_A_VERDICT, find_all), _parts(claims, scope)
    if spare is None:
        part = parts[len(findings)]
        findings.append(Finding(part.claim if isinstance(part, Link) else part, "undecided", doubt=TOO_LONG))
    typed = tuple(mention.variable for mention in reading.mentions)
    return Verdict(as_read, scope.assuming(*granted), tuple(findings), len(parts), typed, spare or 0)


def _is_on_moments(condition: Basic, scope: Scope) -> bool:
    rest = condition.xreplace({moment: Dummy() for moment in condition.atoms(Expectation, Variance)})
    return rest != condition and not condition.has(Given) and not scope.setting.is_random(rest)


def _parts(claims: list[Claim | Statement], scope: Scope) -> list[Link | Statement]:
    """Few verdicts are asked for their steps, so a link is first decided without them."""
    terse = replace(scope, answer_only=True)
    return [x for claim in claims for x in (links_of(claim, terse) if isinstance(claim, Claim) else [claim])]


def _finding(
    part: Link | Statement, scope: Scope, domain: Domain, reading: Reading, is_thorough: bool
) -> Finding:
    if isinstance(part, Link):
        finding = decide(part, domain, is_thorough)
    else:
        from derive.checking.statements import decide_statement  # slow to load, and seldom needed

        finding = decide_statement(part, scope, domain)
    if finding.status == "refuted" and isinstance(part, Link):
        require_refutable(part, reading)
    elif finding.status == "refuted":
        require_declared(part, reading)
    elif finding.status == "proved" and not _inverses_can_exist(domain, scope):
        return replace(finding, status="undecided", doubt="no case was found in which its inverses exist")
    return finding


def _inverses_can_exist(domain: Domain, scope: Scope) -> bool:
    """An inverse that is written is granted, and anything would follow from one that cannot be."""
    determinants = [x.lhs for x in domain.granted if isinstance(x.lhs, Determinant)]
    if not determinants:
        return True
    with suppress(DeriveError):
        cases = instances(determinants, scope)
        return any(all(value_at(case, x) != 0 for x in determinants) for case in cases)
    return True


def _claims_in(formula: Basic, scope: Scope) -> list[Claim | Statement]:
    parts = formula.args if isinstance(formula, Tuple | And) else (formula,)
    if not all(isinstance(part, Claim | Relational | Statement) for part in parts):
        problem = "is no claim: it needs =, !=, an inequality or ~"
        raise NotationError(f"{text(formula, 200).splitlines()[0]} {problem}")
    claims = [parse(part, scope.setting) if isinstance(part, Relational) else part for part in parts]
    if len(claims) == 1:
        return claims
    plain = [claim for claim in claims if isinstance(claim, Claim) and is_on_parameters(claim, scope)]
    for claim in plain:
        is_of_a_name = any(isinstance(side, Symbol) for side in claim.sides)
        if is_of_a_name or ("=" not in claim.relations and len(plain) < len(claims)):
            raise NotationError(
                f"{text(claim)} looks like a condition, not a claim: give it as an assumption"
            )
    return claims
