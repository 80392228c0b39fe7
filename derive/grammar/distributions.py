"""The field's notation for distribution functions, which its semicolon tells from a product.

Each reader looks at a name and the tokens after it, last first. If they are its form, it takes them
and gives the function's name and arguments.
"""

from dataclasses import replace

from derive.grammar.tokens import Token, is_round, spelled, split

Call = tuple[str, list[list[Token]]]

_LAWS = {"H": "ncx2", "G": "ncf", "T": "nct"}
_PARTS = {("upper", ""): "cdf", ("upper", "bar"): "sf", ("lower", ""): "pdf"}
_QUANTILES = {"chi": "chi2_isf", "F": "f_isf", "t": "t_isf"}


def distribution_call(name: Token, rest: list[Token]) -> Call | None:
    if is_round(name.sub):
        name = replace(name, sub=name.sub[1:-1])
    return _quantile(name, rest) or _tail(name, rest) or _inverse_moment(name, rest)


def _tail(name: Token, rest: list[Token]) -> Call | None:
    """H_ν(x; Δ²). A bar on top makes it the upper tail, and a small letter the density."""
    law = _LAWS.get(name.text.upper())
    part = _PARTS.get(("upper" if name.text.isupper() else "lower", name.accent))
    if not (law and part and name.sub and rest and len(halves := split(rest[-1].inside, "SEMICOLON")) == 2):
        return None
    rest.pop()
    return f"{law}_{part}", [halves[0], name.sub, halves[1]]


def _quantile(name: Token, rest: list[Token]) -> Call | None:
    """χ²_{ν; α} and F_{a, b; α}."""
    halves = split(name.sub, "SEMICOLON")
    if name.text == "chi" and len(halves) == 1 and name.sub and "alpha" not in spelled(name.sub):
        raise name.error("write a chi-square variable through Z, and its upper point as chi2_isf(alpha, df)")
    if name.text not in _QUANTILES or len(halves) != 2:
        return None
    if name.text == "chi":
        if [token.text for token in rest[-2:]] != ["2", "^"]:
            return None
        del rest[-2:]
    return _QUANTILES[name.text], halves[::-1]


def _inverse_moment(name: Token, rest: list[Token]) -> Call | None:
    """E[χ_ν^(-2r)(Δ²)], and over a tail E[χ_ν^(-2r)(Δ²); χ² > x] and E[F_{a,b}^(-r)(Δ²); F > x]."""
    if name.text != "E" or not rest:
        return None
    moment, *tails = split(rest[-1].inside, "SEMICOLON")
    if len(moment) != 4 or len(tails) > 1:
        return None
    law, caret, exponent, nc = moment
    if law.text not in ("chi", "F") or not law.sub or caret.kind != "POWER" or nc.text != "(":
        return None
    is_chi = law.text == "chi"
    divisor = [Token("OVER", "/", law.at), Token("NUMBER", "2", law.at)] if is_chi else []
    arguments = [[Token("MINUS", "-", law.at), exponent, *divisor], law.sub, nc.inside]
    if not tails and is_chi:
        rest.pop()
        return "ncx2_inverse_moment", arguments
    event = ["chi", "^", "2", ">"] if is_chi else ["F", ">"]
    if not tails or [token.text for token in tails[0][: len(event)]] != event:
        return None
    rest.pop()
    return f"{'ncx2' if is_chi else 'ncf'}_inverse_moment_above", [tails[0][len(event) :], *arguments]
