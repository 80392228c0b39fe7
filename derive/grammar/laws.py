"""The right side of `~`: the ways to spell a law, and its parameters in the family's own order."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from sympy import Expr

from derive.core.errors import NotationError
from derive.core.nodes import Law
from derive.grammar.tokens import Token, bracketed, is_round
from derive.laws.families import FAMILIES
from derive.laws.family import Family

SPELLINGS = {name: family for family in FAMILIES.values() for name in (family.name, *family.spellings)}
WORDS = {*SPELLINGS, Law.DENSITY, "iid"}.union(*((*x.keywords, *x.parameters) for x in FAMILIES.values()))

_ENDS_OPERAND = ("NAME", "NUMBER", "CLOSE", "PRIME", "FACTORIAL", "POSITIVE_PART", "ENTRY", "BAR")
_DEGREES_IN_SUBSCRIPT = ("chi2", "t", "F")


def with_laws(tokens: list[Token], is_latex: bool) -> list[Token]:
    """Each law as SIM, LAW and one bracket. Any other ~ is a space in LaTeX, and "not" in plain text."""
    done: list[Token] = []
    rest = tokens[::-1]
    while rest:
        token = rest.pop()
        is_infix = token.kind == "TILDE" and bool(done) and done[-1].kind in _ENDS_OPERAND
        if token.kind == "SIM" or (is_infix and (not is_latex or _starts_law(rest))):
            done += [Token("SIM", "~", token.at), *_law(token, rest)]
        elif token.kind != "TILDE":
            done.append(token)
        elif not is_latex:
            done.append(Token("NOT", "~", token.at))
    return done


def named_law(spelling: str, values: Sequence[Expr], keywords: Mapping[str, Expr]) -> Law:
    if spelling == Law.MOMENTS:
        if len(values) != 2 or keywords:
            raise NotationError("a law without a name is written (mean, variance)")
        return Law(Law.MOMENTS, *values)
    if spelling not in SPELLINGS:
        close = get_close_matches(spelling.capitalize(), FAMILIES, n=1)
        hint = f"did you mean {close[0]}?" if close else "write its density, as in density(2*x, x, 0, 1)"
        raise NotationError(f"there is no law {spelling}: {hint}")
    family = SPELLINGS[spelling]
    parameters = _in_order(family, values, keywords)
    if family.optional and len(parameters) == len(family.parameters) and parameters[-1] == 0:
        parameters.pop()
    return Law(family.name, *parameters)


def _in_order(family: Family, values: Sequence[Expr], keywords: Mapping[str, Expr]) -> list[Expr]:
    names = family.parameters
    given = dict(zip(names, values, strict=False))
    for keyword, value in keywords.items():
        name = names[-1] if keyword in family.keywords else keyword
        if name not in names or name in given:
            raise _usage(family)
        given[name] = family.keywords[keyword](value) if keyword in family.keywords else value
    if len(values) > len(names) or not given.keys() >= set(names[: len(names) - family.optional]):
        raise _usage(family)
    if family.needs_keyword and len(values) == len(names):
        raise _usage(family, "books differ on this law's parameters, so ")
    return [given[name] for name in names if name in given]


def _usage(family: Family, why: str = "") -> NotationError:
    *first, last = family.parameters
    endings = [f"{keyword}=..." for keyword in family.keywords][:2] or [last]
    spellings = (f"{family.name}({', '.join([*first, ending])})" for ending in endings)
    return NotationError(f"{why}write {' or '.join(spellings)}")


def _starts_law(rest: list[Token]) -> bool:
    if not rest or rest[-1].kind != "OPEN":
        return bool(rest) and rest[-1].text in (*SPELLINGS, Law.DENSITY, "iid", "chi")
    return any(token.kind == "COMMA" for token in rest)


def _law(sign: Token, rest: list[Token]) -> list[Token]:
    """Takes the law's name, and leaves its bracket with any degrees of freedom from a subscript put in."""
    if rest and rest[-1].text == "iid":
        rest.pop()
    if rest and rest[-1].kind == "OPEN":
        return [Token("LAW", Law.MOMENTS, rest[-1].at)]
    if not rest or rest[-1].kind != "NAME":
        raise sign.error("a law must follow, such as N(mu, sigma^2) or (mu, sigma^2)")
    name = rest.pop()
    law = Token("LAW", name.text, name.at)
    if name.text == "chi" and [token.text for token in rest[-2:]] == ["2", "^"]:
        law.text = "chi2"
        del rest[-2:]
    has_bracket = bool(rest) and rest[-1].kind == "OPEN"
    degrees = name.sub[1:-1] if is_round(name.sub) else name.sub
    if degrees and law.text in _DEGREES_IN_SUBSCRIPT:
        if has_bracket:
            return [law, rest.pop(), *degrees, Token("COMMA", ",", name.at)]
        return [law, *bracketed(degrees, name.at)]
    if not has_bracket or (degrees and law.text != Law.NORMAL):  # N_p gives a size, which the shape repeats
        raise name.error(f"the parameters of {name.text} go in brackets after it")
    return [law]
