"""Which vertical bars open an absolute value, which close one, and which stand between two parts."""

from collections.abc import Iterator

from derive.core.limits import NESTING
from derive.grammar.tokens import Token

_ENDS_OPERAND = ("NAME", "NUMBER", "BRACKET", "EVENT", "PRIME", "POSITIVE_PART", "FACTORIAL", "ENTRY")
_OUTSIDE_BARS = ("RELATION", "SIM", "IFF", "COMMA", "SEMICOLON", "AND", "OR", "NOT")

# Of all readings, the least odd is taken. These are the prices of the oddities.
_SEPARATES, _AGAINST_MARKUP, _PRODUCT_WITH_SIGN, _NESTED_PRODUCT = 1000, 100, 10, 1

_State = tuple[int, bool]  # the number of open bars, and whether an operand has just ended
_Roles = tuple[str, "_Roles"] | None  # a linked list, last bar first


def with_bars_read(tokens: list[Token], separator: str) -> list[Token]:
    """One level of brackets, with each bar made a BAR_OPEN, a BAR_CLOSE or the `separator`."""
    bars = [token for token in tokens if token.kind == "BAR"]
    if not bars:
        return tokens
    readings: dict[_State, tuple[int, _Roles]] = {(0, False): (0, None)}
    for token, following in zip(_with_events(tokens), [*tokens[1:], None], strict=True):
        advanced: dict[_State, tuple[int, _Roles]] = {}
        for state, (cost, roles) in readings.items():
            for role, after, price in _moves(state, token, following):
                if after not in advanced or cost + price < advanced[after][0]:
                    advanced[after] = (cost + price, (role, roles) if role else roles)
        readings = advanced
    finished = readings.get((0, True)) or readings.get((0, False))
    if finished is None:
        raise bars[-1].error("this bar has no partner: abs(...) is always clear")
    roles = finished[1]
    for bar in reversed(bars):
        assert roles is not None
        bar.kind, roles = roles[0] if roles[0] != "SEPARATOR" else separator, roles[1]
    return tokens


def is_event(tokens: list[Token]) -> bool:
    """Whether the content of a bracket is a condition."""
    if tokens and tokens[0].kind == "BRACKET" and is_event(tokens[0].inside):
        return True
    return any(token.kind == "RELATION" for token in tokens)


def _with_events(tokens: list[Token]) -> Iterator[Token]:
    """A bracketed condition cannot stand inside an absolute value, unless a function takes it."""
    for place, token in enumerate(tokens):
        is_argument = place > 0 and tokens[place - 1].kind == "CALL"
        yield Token("EVENT", "", token.at) if not is_argument and is_event(token.inside) else token


def _moves(state: _State, token: Token, following: Token | None) -> Iterator[tuple[str, _State, int]]:
    depth, after_operand = state
    if token.kind != "BAR":
        if not depth or token.kind not in (*_OUTSIDE_BARS, "EVENT"):
            yield "", (depth, token.kind in _ENDS_OPERAND), 0
        return
    if after_operand and depth:
        yield "BAR_CLOSE", (depth - 1, True), _AGAINST_MARKUP * (token.accent == "opens")
    if following is None:
        return
    if depth < NESTING.most:
        signed = following.kind in ("PLUS", "MINUS")
        oddness = after_operand * (_PRODUCT_WITH_SIGN * signed + _NESTED_PRODUCT * bool(depth))
        yield "BAR_OPEN", (depth + 1, False), oddness + _AGAINST_MARKUP * (token.accent == "closes")
    if after_operand and not depth and token.text == "|":
        yield "SEPARATOR", (0, False), _SEPARATES
