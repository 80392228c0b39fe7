"""Model formulas: a response, and a sum of columns and their powers."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from derive.core.errors import NotationError
from derive.core.limits import DEGREE, FORMULA_LENGTH, MODEL_TERMS

_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789")
_NAME = r"""(?:`(?P<ticked>[^`]+)`|"(?P<quoted>[^"]+)"|(?P<bare>[^-−+~^*:/()|=,`"⁰¹²³⁴-⁹]+))"""
_POWER = r"(?:\s*(?:\^|\*\*)\s*(?P<power>[0-9]{1,9})|(?P<raised>[⁰¹²³⁴-⁹]{1,9}))?"
_RESPONSE = re.compile(rf"\s*+{_NAME}\s*~")
_TERM = re.compile(rf"\s*+(?P<sign>[-−+])?\s*+(?P<wrapped>I\(\s*)?{_NAME}{_POWER}\s*(?(wrapped)\)\s*)")
_CALL = re.compile(r'`[^`]*`|"[^"]*"|(?<![\w.])([\w.]++)\(')
_ONLY_SUMS = "a model is a sum of columns and their whole powers; put `backticks` round an unusual name"


class Term(NamedTuple):
    column: str
    power: int = 1

    def __str__(self) -> str:
        return self.column if self.power == 1 else f"{self.column}^{self.power}"


@dataclass(frozen=True)
class Formula:
    response: str
    terms: tuple[Term, ...]
    has_intercept: bool

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns to read, with the response last."""
        return (*dict.fromkeys(term.column for term in self.terms), self.response)

    @property
    def names(self) -> tuple[str, ...]:
        """The coefficients' names."""
        terms = tuple(map(str, self.terms))
        return ("intercept", *terms) if self.has_intercept else terms

    @property
    def is_chapters(self) -> bool:
        """Whether this is the location or the simple model."""
        return self.has_intercept and len(self.terms) <= 1

    def __str__(self) -> str:
        right = " + ".join(map(str, self.terms)) or "1"
        return f"{self.response} ~ {right}{'' if self.has_intercept else ' - 1'}"


def parse_formula(source: str) -> Formula:
    """
    >>> print(parse_formula("y ~ 0 + x + I(x**2)"))
    y ~ x + x^2 - 1
    """
    if not isinstance(source, str) or "~" not in source:
        raise NotationError(f'a model formula looks like "y ~ x", not {source!r}')
    FORMULA_LENGTH.check(len(source))
    if call := next((call for call in _CALL.finditer(source) if call[1] not in (None, "I")), None):
        problem = f"a function such as {call[1]}() is not supported in a model: add its values as a column"
        raise NotationError(f"{problem}, or put `backticks` round a name with brackets", source, call.start())
    if not (left := _RESPONSE.match(source)):
        raise NotationError("one column stands before ~; put `backticks` round an unusual name", source, 0)
    terms: list[Term] = []
    intercepts = set()
    for match in _summands(source, left.end()):
        is_removed = match["sign"] in ("-", "−")
        if match["bare"] and _name(match) in ("0", "1") and not (match["power"] or match["raised"]):
            intercepts.add((_name(match) == "1") != is_removed)
        elif is_removed:
            raise NotationError("only the intercept can be taken away, by - 1", source, match.start("sign"))
        else:
            terms.append(_term(match, _name(left), terms))
    if len(intercepts) > 1:
        raise NotationError("the formula both asks for an intercept and takes it away", source)
    if not terms and False in intercepts:
        raise NotationError("the formula leaves nothing to fit", source)
    return Formula(_name(left), tuple(terms), False not in intercepts)


def _summands(source: str, start: int) -> list[re.Match[str]]:
    matches: list[re.Match[str]] = []
    while not matches or start < len(source):
        match = _TERM.match(source, start)
        if not match or (matches and not match["sign"]):
            raise NotationError(
                _ONLY_SUMS if source[start:].strip(" +-") else "a term is missing", source, start
            )
        matches.append(match)
        start = match.end()
    return matches


def _name(match: re.Match[str]) -> str:
    return (match["ticked"] or match["quoted"] or match["bare"]).strip()


def _term(match: re.Match[str], response: str, earlier: list[Term]) -> Term:
    term = Term(_name(match), int(match["power"] or (match["raised"] or "1").translate(_SUPERSCRIPTS)))
    DEGREE.check(term.power)
    MODEL_TERMS.check(len(earlier) + 1)
    if term.power == 0:
        raise NotationError("a power is at least 1", match.string, match.end() - 1)
    if term in earlier or term.column == response:
        raise NotationError(f"{term.column} is in the formula twice", match.string, match.end() - 1)
    return term
