"""What braces mean when they are no command's argument.

TeX does not print them, so they mostly mean nothing and may even cross brackets: `(a+b{)}^2`.
Where reading them as brackets would give another formula, neither reading is chosen.
"""

from collections import deque
from collections.abc import Iterator

from derive.grammar.functions import USUAL_NAMES
from derive.grammar.tokens import Token

_BEFORE_A_SUM = {
    "OPEN",
    "PLUS",
    "RELATION",
    "TILDE",
    "SIM",
    "COMMA",
    "SEMICOLON",
    "AND",
    "OR",
    "BAR",
    "MATH",
    "ROW",
}
_AFTER_A_SUM = _BEFORE_A_SUM - {"OPEN"} | {"CLOSE", "MINUS", "STOP"}
_OPERANDS = ("NAME", "NUMBER", "OPEN")


def meaning_of_braces(
    group: Token, content: list[Token], before: list[Token], after: deque[Token], is_latex: bool
) -> list[Token]:
    outer = list(_outer_tokens(content))
    if len(content) < 2 or sum(token.kind == "OPEN" for token in content) != sum(
        token.kind == "CLOSE" for token in content
    ):
        return content
    kinds = [token.kind for token in outer]
    previous, following = before[-1].kind if before else "OPEN", after[0].kind if after else "CLOSE"
    is_event = "RELATION" in kinds and previous in ("NAME", "NUMBER")
    is_argument = previous == "NAME" and before[-1].text in USUAL_NAMES and following in _AFTER_A_SUM
    if is_event or not is_latex or (is_argument and len(outer) > 1):
        return [Token("OPEN", "{", group.at), *content, Token("CLOSE", "}", group.at)]
    if kinds[0] == kinds[-1] == "BAR":
        return content
    is_sum = bool({"PLUS", "MINUS"} & set(kinds[1:-1])) or (kinds[0] == "MINUS" and previous != "MINUS")
    is_product = sum(kind in _OPERANDS for kind in kinds) - kinds.count("POWER") > 1
    binds_tightly = following in ("POWER", "PRIME") or previous == "OVER"
    if (is_sum and (previous not in _BEFORE_A_SUM or following not in _AFTER_A_SUM)) or (
        is_product and binds_tightly
    ):
        raise group.error("braces do not print, so this is ambiguous: write ( ) or \\{ \\} to group")
    return content


def _outer_tokens(tokens: list[Token]) -> Iterator[Token]:
    depth = 0
    for token in tokens:
        depth -= token.kind == "CLOSE"
        if depth <= 0 and token.kind != "CLOSE":
            yield token
        depth += token.kind == "OPEN"
