"""Membership of an interval, as inequalities."""

from collections.abc import Iterator

from derive.grammar.tokens import Token, spelled, split

_STARTS = ("OPEN", "COMMA", "AND", "OR", "BAR")
_STRICTNESS = {"(": "<", ")": "<", "[": "<=", "]": "<="}


def with_intervals(tokens: list[Token]) -> list[Token]:
    """c ∈ (0, 1] as 0 < c <= 1. Its brackets need not match, so this comes before they are paired."""
    done: list[Token] = []
    rest = iter(tokens)
    for token in rest:
        if token.kind != "IN":
            done.append(token)
            continue
        opening, *content, closing = _through_bracket(rest, token)
        is_alone = bool(done) and done[-1].kind == "NAME" and all(t.kind in _STARTS for t in done[-2:-1])
        if not is_alone or len(ends := split(content, "COMMA")) != 2:
            raise token.error("write a name in an interval, as in c ∈ (0, 1], or write inequalities")
        above, below = (Token("RELATION", _STRICTNESS[mark.text], mark.at) for mark in (opening, closing))
        low = [] if spelled(ends[0]) == "-oo" else [*ends[0], above]
        high = [] if spelled(ends[1]) in ("oo", "+oo") and low else [below, *ends[1]]
        done[-1:] = [*low, done[-1], *high]
    return done


def _through_bracket(rest: Iterator[Token], sign: Token) -> list[Token]:
    taken, depth = [], 0
    for token in rest:
        taken.append(token)
        depth += (token.kind == "OPEN") - (token.kind == "CLOSE")
        if depth <= 0:
            break
    is_interval = len(taken) > 1 and depth == 0 and {taken[0].text, taken[-1].text} <= _STRICTNESS.keys()
    if not is_interval:
        raise sign.error("an interval such as (0, 1] must follow")
    return taken
