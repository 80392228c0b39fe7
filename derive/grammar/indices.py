"""The indices of sums and of indexed names."""

import re

from sympy import Expr, Integer, Symbol

from derive.core.arrays import Entry
from derive.core.errors import NotationError
from derive.core.nodes import Element
from derive.core.vocabulary import n
from derive.grammar.tokens import Token, spelled

_INDEX = re.compile(r"[ijklmn]|[1-9][0-9]{0,5}")


def indices(subscript: str, count: int) -> list[Expr]:
    parts = subscript.split(",") if "," in subscript or count == 1 else list(subscript)
    if len(parts) != count or not all(_INDEX.fullmatch(part) for part in parts):
        raise NotationError(f"this subscript should be like {'ij'[:count]}, with letters or whole numbers")
    return [Integer(part) if part.isdigit() else Symbol(part) for part in parts]


def index_below(sign: Token) -> Symbol | None:
    below = re.sub("^1<=(.)<=n$", r"\1", spelled(sign.sub))
    index, equals, start = ("" if below == "1" else below).partition("=")
    limits = (start if equals else "1", spelled(sign.sup) or "n")
    if limits != ("1", "n") or (below not in ("", "1") and index not in list("ijklm")):
        raise sign.error("a sum runs over i = 1..n")
    return Symbol(index) if index else None


def implied_index(term: Expr) -> Symbol:
    """The term's only index, or else i."""
    used = {index for element in term.atoms(Element, Entry) for index in element.args[1:]}
    free = (used & term.free_symbols) - {n}
    if len(free) > 1 and Symbol("i") not in free:
        raise NotationError("say which index this sum runs over, as in sum(X_j*X_k, j)")
    return free.pop() if len(free) == 1 else Symbol("i")
