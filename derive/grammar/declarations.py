"""Cutting the text of a declaration into its parts. `derive.setting` says what they mean.

A part is the source with all else blanked out, so that an error in it points to the right column.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Literal, NamedTuple

from derive.core.errors import NotationError
from derive.grammar.names import Spelled, name_of
from derive.grammar.scanner import scan
from derive.grammar.syntax import is_latex
from derive.grammar.tokens import Token, spelled
from derive.grammar.typesetting import Typesetter

Kind = Literal["condition", "word", "law", "definition", "shape", "estimator", "standard form", "trace"]

_WORDS = (
    "real|integer|random|fixed|symmetric|diagonal|positive definite|positive semidefinite|independent|iid"
)
_SAME_WORDS = {"semi - definite": "semidefinite", "positive -": "positive", "integers": "integer"}
_MARKUP = ("GAP", "UPRIGHT", "FONT", "BOLD", "BEGIN_GROUP", "END_GROUP")
_SETS = {"R": "real", "Z": "integer"}


class Head(NamedTuple):
    """A name that is being declared, or a function of `parameters`."""

    name: Spelled
    at: int
    parameters: tuple[str, ...] = ()


class Range(NamedTuple):
    head: Head
    last: str


@dataclass
class Declaration:
    """`heads` are the names that it declares, and `parts` the formulas or words that it says of them.

    A law may be conditional on `given`, and `is_iid` if it says so.
    """

    kind: Kind
    text: str
    heads: list[Head]
    parts: list[str]
    ranges: list[Range] = field(default_factory=list)
    given: str | None = None
    is_iid: bool = False


class _Span(NamedTuple):
    """A run of tokens, and the place where it stops."""

    source: str
    tokens: list[Token]
    end: int

    def cut(self, start: int = 0, stop: int | None = None) -> "_Span":
        rest = self.tokens[stop:] if stop is not None else []
        return _Span(self.source, self.tokens[start:stop], rest[0].at if rest else self.end)

    def places(self, *kinds: str) -> list[int]:
        """Where tokens of these kinds stand outside all brackets."""
        steps = (
            (x.kind in ("OPEN", "BEGIN_GROUP")) - (x.kind in ("CLOSE", "END_GROUP")) for x in self.tokens
        )
        depths = zip(self.tokens, accumulate(steps), strict=True)
        return [place for place, (token, depth) in enumerate(depths) if not depth and token.kind in kinds]

    def split(self, *kinds: str) -> list["_Span"]:
        places = self.places(*kinds)
        return [self.cut(after + 1, stop) for after, stop in zip([-1, *places], [*places, None], strict=True)]

    def bare(self) -> "_Span":
        """Without a pair of brackets around it all."""
        is_wrapped = self.places("CLOSE", "END_GROUP") == [len(self.tokens) - 1]
        return self.cut(1, -1) if is_wrapped and self.tokens[0].kind in ("OPEN", "BEGIN_GROUP") else self

    @property
    def words(self) -> str:
        return " ".join(token.text for token in self.tokens if token.kind not in _MARKUP)

    @property
    def text(self) -> str:
        if not self.tokens:
            raise NotationError("something is missing here", position=min(self.end, len(self.source) - 1))
        start = self.tokens[0].at
        if unicodedata.decomposition(self.source[start]).startswith("<super>"):  # the sizes of ℝⁿˣᵖ
            return " " * start + self.words
        # A size such as \left is no token, and belongs to the part after it.
        own = re.sub(r"\\(left|right|[bB]igg?[lr]?)\s*$", "", self.source[start : self.end])
        return " " * start + own + ("$" if is_latex(self.source) else "")


def declarations_in(source: str) -> list[Declaration]:
    """Commas and semicolons part declarations, unless they list names or add a range."""
    tokens = [token for token in scan(source, is_latex(source)) if token.kind != "MATH"]
    end = tokens.pop().at if tokens and tokens[-1].kind == "STOP" else len(source)
    found: list[Declaration] = []
    for span in _statements(_Span(source, _without_listed_dots(tokens), end)):
        if _is_range(span):
            if not found:
                raise span.tokens[0].error("a range follows the declaration that it belongs to")
            found[-1].ranges += _ranges(span)
            found[-1].text = source[source.index(found[-1].text) : span.end].strip()
        else:
            found.append(_declaration(span))
    if not found:
        raise NotationError("the assumption is empty")
    return found


def head_of(source: str) -> Head:
    heads = _heads(_Span(source, scan(source), len(source)))
    if len(heads) != 1:
        raise NotationError(f"{source!r} cannot be defined: write a name such as M, w_i or soft(x, t)")
    return heads[0]


def _without_listed_dots(tokens: list[Token]) -> list[Token]:
    """1, ..., n and 1, 2, ..., n as 1..n."""
    kept: list[Token] = []
    for token in tokens:
        if token.kind == "DOTS" and spelled(kept[-4:]) == "1,2,":
            del kept[-3:]
        elif token.kind == "DOTS" and spelled(kept[-1:]) == ",":
            del kept[-1]
        if token.kind != "COMMA" or not kept or kept[-1].kind != "DOTS":
            kept.append(token)
    return kept


def _is_range(span: _Span) -> bool:
    signs = span.places("RELATION", "IN")
    return bool(signs and span.cut(signs[0] + 1).bare().places("DOTS") and not span.places("SIM", "TILDE"))


def _statements(whole: _Span) -> Iterator[_Span]:
    """A list of names belongs to what follows it, and so does the list after a bar."""
    start = 0
    for stop in [*whole.places("COMMA", "SEMICOLON", "GAP"), None]:
        span = whole.cut(start, stop)
        is_stated = span.places("RELATION", "SIM", "TILDE", "DEFINES", "IN", "PERPENDICULAR")
        if stop is None or is_stated or re.search(rf"\b({_WORDS}|estimates|form|trace)\b", span.words):
            if span.tokens:
                yield span
            start = (stop or 0) + 1
        elif not span.tokens:
            start += 1


def _declaration(span: _Span) -> Declaration:
    text = span.source[span.tokens[0].at : span.end].strip()
    if signs := span.places("DEFINES"):
        return _definition(span.cut(0, signs[0]), span.cut(signs[0] + 1).text, text)
    for place in span.places("SIM") or span.places("TILDE"):
        if place and (span.tokens[place].kind == "SIM" or not span.places("RELATION", "IN")):
            return _law(span, place, text)
    for place in span.places("IN"):
        if declaration := _membership(span, place, text):
            return declaration
    for place, token in enumerate(span.tokens):
        if token.text == "estimates":
            return Declaration("estimator", text, [], [span.cut(0, place).text, span.cut(place + 1).text])
    if span.words.startswith("standard form ("):
        return Declaration("standard form", text, [], [x.text for x in span.cut(2).bare().split("COMMA")])
    if span.words == "Var is the trace":
        return Declaration("trace", text, [], [])
    return _described(span, text) or Declaration("condition", text, [], [span.text])


def _definition(left: _Span, body: str, text: str) -> Declaration:
    """A square is defined by its root: S^2 := Q is S := sqrt(Q)."""
    if not left.words.endswith("^ 2"):
        return Declaration("definition", text, _heads(left), [body])
    root = f"sqrt({body.strip().removesuffix('$')})".rjust(len(body) + 1)
    if body.endswith("$"):
        root += "$"
    return Declaration("definition", text, _heads(left.cut(0, left.places("POWER")[-1])), [root])


def _described(span: _Span, text: str) -> Declaration | None:
    """Names and then words, as in "X, Y random" and "V is symmetric positive definite"."""
    for place in span.places("WORD", "UPRIGHT"):
        words = span.cut(place).words
        for spelling, usual in _SAME_WORDS.items():
            words = words.replace(spelling, usual)
        if place and re.fullmatch(rf"(is |are )?(an? )?(({_WORDS})( and | |$))+", words):
            return Declaration("word", text, _heads(span.cut(0, place)), re.findall(_WORDS, words))
    return None


def _membership(span: _Span, place: int, text: str) -> Declaration | None:
    """x in R, m in Z, c in R^p and X in R^(n x p). An interval is a condition."""
    name, *power = span.cut(place + 1).split("POWER")
    letter = name.words
    if letter not in _SETS or (power and letter != "R"):
        return None
    heads = _heads(span.cut(0, place))
    if not power:
        return Declaration("word", text, heads, [_SETS[letter]])
    sizes = span.cut(place + len(name.tokens) + 2).bare()
    if raised := re.fullmatch(r"(\w)x(\w)", sizes.words):  # ℝⁿˣᵖ comes as one word
        return Declaration("shape", text, heads, list(raised.groups()))
    is_times = [
        token.text == "x" or span.source[token.at :].startswith(("×", "\\times")) for token in sizes.tokens
    ]
    marked = [Token("BY", "x", x.at) if by else x for x, by in zip(sizes.tokens, is_times, strict=True)]
    return Declaration("shape", text, heads, [x.text for x in sizes._replace(tokens=marked).split("BY")])


def _law(span: _Span, place: int, text: str) -> Declaration:
    is_iid = "iid" in span.words.split()
    left, right = span.cut(0, place), span.cut(place + 1)
    while right.words.startswith("iid"):
        right = right.cut(right.places("WORD", "END_GROUP")[0] + 1)
    if right.words.endswith("iid"):
        right = right.cut(0, right.places("WORD", "UPRIGHT")[-1])
    if left.words.endswith("iid"):
        left = left.cut(0, left.places("WORD", "UPRIGHT")[-1])
    subject, *given = left.split("BAR")
    declaration = Declaration("law", text, [], [right.text], is_iid=is_iid)
    declaration.given = given[0].text if given else None
    first, *last = subject.split("DOTS")
    declaration.heads = _heads(first)
    if last:  # X_1, ..., X_n
        start, (stop, *_) = declaration.heads[0], _heads(last[0])
        if start.name != (stop.name.stem, "1") or not is_iid:
            raise span.tokens[0].error("write a sample as X_i ~ law, or as X_1, ..., X_n ~ iid law")
        declaration.heads = [start._replace(name=Spelled(start.name.stem, "."))]
        declaration.ranges = [Range(Head(Spelled("."), stop.at), " " * stop.at + stop.name.sub)]
    return declaration


def _ranges(span: _Span) -> list[Range]:
    """j = 1..m, i, j = 1..n, or for j in {1..m}."""
    place = span.places("RELATION", "IN")[0]
    first, last, *_ = span.cut(place + 1).bare().split("DOTS")
    if first.words != "1":
        raise span.tokens[place].error("an index runs from 1, as in j = 1..m")
    names = span.cut(0, place)
    while names.words.startswith("for "):
        names = names.cut(names.places("WORD", "END_GROUP")[0] + 1)
    return [Range(head, last.text) for head in _heads(names)]


def _heads(span: _Span) -> list[Head]:
    heads = []
    for each in span.split("COMMA"):
        source = each.text
        scanned = [Token("NAME", "Sigma", x.at) if source[x.at] == "Σ" else x for x in scan(source)]
        first, *rest = Typesetter(False, False, lambda word: False).plain(scanned)
        parameters = tuple(str(name_of(token)) for token in rest[1::2])
        kinds = " ".join(token.kind for token in (first, *rest))
        if not re.fullmatch("NAME( OPEN NAME( COMMA NAME)* CLOSE)?", kinds):
            raise first.error("only a name can be declared, such as M, w_i or soft(x, t)")
        heads.append(Head(name_of(first), first.at, parameters))
    return heads
