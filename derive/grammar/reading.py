"""A formula together with what was typed, since SymPy may cancel a name or a part that has no value."""

from typing import NamedTuple

from sympy import Basic, Expr

from derive.core.errors import NotationError
from derive.core.setting import Part
from derive.grammar.tokens import Token


class Mention(NamedTuple):
    """One use of a name that nothing declares. `applied_to` is the bracket right after it, if any."""

    variable: Expr
    token: Token
    source: str
    within: frozenset[str]
    applied_to: Basic | None = None

    def error(self, problem: str) -> NotationError:
        return NotationError(problem, self.source, self.token.at)


class Reading(NamedTuple):
    """`products` holds the factors of each product as they were typed."""

    formula: Basic
    parts: tuple[Part, ...] = ()
    mentions: tuple[Mention, ...] = ()
    products: tuple[tuple[Expr, ...], ...] = ()
