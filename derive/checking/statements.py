"""Claims that are not relations: each kind has its own way to be decided."""

from derive.checking.distributions import decide_independence, decide_law
from derive.checking.equivalence import decide_equivalence
from derive.checking.findings import Finding
from derive.core.nodes import Distributed, Independent, Statement
from derive.core.scope import Scope
from derive.expectation.domain import Domain


def decide_statement(statement: Statement, scope: Scope, domain: Domain) -> Finding:
    if isinstance(statement, Distributed):
        return decide_law(statement, scope, domain)
    if isinstance(statement, Independent):
        return decide_independence(statement, scope, domain)
    return decide_equivalence(statement, scope, domain)
