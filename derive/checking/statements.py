"""Claims that are not relations: each kind has its own way to be decided."""

from collections.abc import Callable

from derive.checking.distributions import decide_independence, decide_law
from derive.checking.equivalence import decide_equivalence
from derive.checking.findings import Finding
from derive.core.nodes import Distributed, Iff, Independent, Statement
from derive.core.scope import Scope
from derive.expectation.domain import Domain

_DECIDERS: dict[type[Statement], Callable[[Statement, Scope, Domain], Finding]] = {
    Distributed: decide_law,
    Independent: decide_independence,
    Iff: decide_equivalence,
}


def decide_statement(statement: Statement, scope: Scope, domain: Domain) -> Finding:
    if type(statement) not in _DECIDERS:
        return Finding(statement, "undecided", (), doubt="there is no rule for a claim of this kind")
    return _DECIDERS[type(statement)](statement, scope, domain)
