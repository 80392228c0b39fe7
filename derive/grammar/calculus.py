"""The notation of calculus: a fraction of differentials, and what stands under a limit sign."""

from sympy import Basic, Expr, S

from derive.core.calculus import Differentiated
from derive.core.errors import NotationError
from derive.core.limits import DERIVATIVE_ORDER
from derive.grammar.tokens import Token, bracketed, spelled

_SIDES = {"+": S.One, "-": S.NegativeOne}


def differentiated(function: Expr, by: Expr, order: Expr = S.One) -> Basic:
    if not (order.is_Integer and order > 0):
        raise NotationError("the order of a derivative is a whole number from 1, as in diff(f, x, 2)")
    DERIVATIVE_ORDER.check(order)
    if not by.free_symbols and not by.args:
        raise NotationError("a derivative is taken in a name, as in diff(f, x)")
    return Differentiated(function, by) if order == 1 else Differentiated(function, by, order)


def derivative_sign(above: list[Token], below: list[Token]) -> list[Token] | None:
    """∂²f/∂x∂y as big operators, each with its variable below and its order above. Else None."""
    if not above or len(below) < 2 or not _is_differential(above[0]) or below[0].text != above[0].text:
        return None
    has_order = [token.kind for token in above[1:3]] == ["POWER", "NUMBER"]
    order, function = (above[2].text, above[3:]) if has_order else ("1", above[1:])
    variables: list[list[Token]] = []
    for token in below:
        if _is_differential(token) and token.text == above[0].text:
            variables.append([])
        else:
            variables[-1].append(token)
    signs = [_sign(variable, order if len(variables) == 1 else "1", above[0].at) for variable in variables]
    if None in signs or (len(signs) > 1 and order != str(len(signs))):
        return None
    if function and function[0].kind in ("PLUS", "MINUS", "TIMES", "OVER", "POWER"):
        return None
    return bracketed([*signs, *bracketed(function, above[0].at)], above[0].at) if function else signs  # type: ignore[list-item,return-value]


def _is_differential(token: Token) -> bool:
    return token.kind == "PARTIAL" or (token.text == "d" and not token.sub and not token.accent)


def _sign(variable: list[Token], order: str, at: int) -> Token | None:
    """In a first derivative, ∂σ² is the variance. In a second, it is σ twice."""
    if order != "1":
        if spelled(variable[-2:]) != f"^{order}":
            return None
        variable = variable[:-2]
    kinds = [token.kind for token in variable if token.kind not in ("OPEN", "CLOSE")]
    if kinds not in (["NAME"], ["NAME", "POWER", "NUMBER"]):
        return None
    return Token("BIG", "diff", at, sub=variable, sup=[Token("NUMBER", order, at)])


def approach(sign: Token) -> tuple[list[Token], list[Token], Expr]:
    """The variable, the point and the side in x → a, x → a⁺ and x ↓ a."""
    if len(sign.sub) < 3 or sign.sub[1].kind != "TO":
        raise sign.error("a limit is written limit(f, x, a), or \\lim_{x \\to a} f")
    point, side = sign.sub[2:], _SIDES.get(sign.sub[1].text, S.Zero)
    if len(point) > 1 and point[-1].text in _SIDES:
        side, point = _SIDES[point[-1].text], point[: -2 if point[-2].kind == "POWER" else -1]
    return sign.sub[:1], point, side
