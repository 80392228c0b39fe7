"""The one grammar. Plain text, Unicode and LaTeX all reach it as the same terminals."""

from collections.abc import Iterator
from functools import cache

import lark
from lark.lexer import Lexer

from derive.core.errors import NotationError
from derive.grammar.tokens import Token

# Where the grammar could either go on or stop, it goes on: a BIG operator takes a whole product.
_GRAMMAR = """
?start: items
?items: iff ((COMMA | SEMICOLON) iff)*
?iff: statement (IFF statement)?
?statement: given | given SIM LAW bracket -> distributed | given (PERPENDICULAR given)+ -> perpendicular
?given: either (GIVEN either)?
?either: both (OR both)*
?both: denial (AND denial)*
?denial: NOT denial | chain
?chain: terms (RELATION terms)*
?terms: product ((PLUS | MINUS) product)*
?product: signed ((TIMES | OVER) signed | factor)*
?signed: (PLUS | MINUS) signed | factor
?factor: power | BIG product -> big | FUNCTION factor -> applied
?power: postfix (POWER signed)?
?postfix: atom | postfix (PRIME | POSITIVE_PART | FACTORIAL | ENTRY)
?atom: NUMBER -> number | NAME -> name | CALL bracket -> call | bracket | BAR_OPEN terms BAR_CLOSE -> bars
bracket: OPEN items CLOSE

%declare COMMA SEMICOLON GIVEN OR AND NOT RELATION PLUS MINUS TIMES OVER BIG FUNCTION POWER
%declare IFF SIM LAW PERPENDICULAR
%declare PRIME POSITIVE_PART FACTORIAL ENTRY NUMBER NAME CALL BAR_OPEN BAR_CLOSE OPEN CLOSE
"""


class _Terminals(Lexer):
    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, tokens: list[Token]) -> Iterator[lark.Token]:  # type: ignore[override]
        return (lark.Token(token.kind, token) for token in tokens)


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, parser="lalr", lexer=_Terminals)


def tree_of(tokens: list[Token]) -> lark.Tree:
    """The leaves are Lark's tokens, each with ours as its `value`."""
    if not tokens:
        raise NotationError("the formula is empty")
    try:
        return _parser().parse(tokens)  # type: ignore[arg-type]
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            raise _missing_after(tokens[-1]) from None
        token = error.token.value
        if token.kind == "CLOSE" and "NAME" in error.expected:
            raise _missing_after(tokens[tokens.index(token) - 1]) from None
        raise token.error(f"unexpected {token.text!r}") from None


def _missing_after(token: Token) -> NotationError:
    if token.kind in ("FUNCTION", "BIG"):
        return token.error(f"{token.text} is a function and needs an argument, as in {token.text}(Z)")
    return token.error(f"something is missing after {token.text!r}" if token.text else "this part is empty")
