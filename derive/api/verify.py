"""A proof or a counterexample for a claim."""

from collections.abc import Iterable, Mapping

from sympy import And, Basic, Symbol, Tuple
from sympy.core.relational import Relational

from derive.checking.domain import domain_of, is_on_parameters
from derive.checking.findings import decide
from derive.checking.links import links_of
from derive.checking.verdict import Verdict
from derive.core.errors import NotationError
from derive.core.nodes import Claim
from derive.core.scope import Scope
from derive.notation import parse
from derive.render.text import text
from derive.setting.scopes import completed, read_in_scope


def verify(
    claim: object,
    model: str | None = None,
    assume: Iterable[object] | str = (),
    definitions: Mapping[str, str] | None = None,
) -> Verdict:
    """Check an equality, an inequality or a chain of them. `definitions` holds your own abbreviations.

    >>> verify("E(s^2) = sigma^2", model="simple").status
    'proved'
    >>> verdict = verify("Var(s^2) = 2*sigma^4/(n - 1)", model="location")
    >>> verdict.status, verdict.edit
    ('refuted', 'assume "normal"')
    """
    reading, scope = read_in_scope(claim, model, assume, definitions)
    claims, parts = _claims_in(reading.formula, scope), reading.parts
    scope = completed(
        scope,
        [
            *claims,
            *(
                x
                for part in parts
                for x in part.arguments
                if x.is_Symbol and x in scope.setting.law_parameters
            ),
        ],
    )
    domain = domain_of(parts, scope)
    links = [link for each in claims for link in links_of(each, domain.narrowing(scope))]
    findings = []
    for link in links:
        findings.append(decide(link, domain))
        if findings[-1].status == "refuted":
            break
    as_read = claims[0] if len(claims) == 1 else Tuple(*claims)
    return Verdict(as_read, scope.assuming(*domain.granted), tuple(findings), len(links))


def _claims_in(formula: Basic, scope: Scope) -> list[Claim]:
    parts = formula.args if isinstance(formula, Tuple | And) else (formula,)
    if not all(isinstance(part, Claim | Relational) for part in parts):
        raise NotationError(
            f"{text(formula, 200).splitlines()[0]} is no claim: it needs =, != or an inequality"
        )
    claims = [parse(part, scope.setting) if isinstance(part, Relational) else part for part in parts]
    for claim in claims if len(claims) > 1 else ():
        if is_on_parameters(claim) and (
            any(isinstance(side, Symbol) for side in claim.sides)
            or ("=" not in claim.relations and not all(map(is_on_parameters, claims)))
        ):
            raise NotationError(
                f"{text(claim)} looks like a condition, not a claim: give it as an assumption"
            )
    return claims
