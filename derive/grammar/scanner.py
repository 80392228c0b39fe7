"""Characters to tokens. Spacing and sizing go, and Unicode scripts and accents become LaTeX's."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

from derive.core.errors import NotationError
from derive.grammar.spelling import COMBINING_ACCENTS, HINTS, MEANINGLESS, SIGNS, SIZES, SYNONYMS
from derive.grammar.tokens import Token

_BRACED = r"\s*\{(?:[^{}]|\{[^{}]*\})*\}"
_TAG = r"\([0-9]+(?:\.[0-9]+)*[a-z]?\)"
_PIECE = re.compile(
    rf"""(?P<space>\s+|\\\s
        |\\(?:label|tag|hspace|[hv]?phantom|color|textcolor)\*?{_BRACED}
        |\\(?:overset|stackrel)\s*\{{(?:\(\w+\)|\?|def|\\[a-z]+\{{def\}})\}}(?=\s*\{{(?:[<=>]|\\[lg]eq?)\}})
        |(?:(?:\\q?quad\s*)+|\\eqno\s*|\#)(?:{_TAG}|\\[a-z]+\{{{_TAG}\}})(?=\s*(?:$|\$|\\[])\\]|\\end)))
    |(?P<iid>\\(?:overset|stackrel|underset)\s*\{{(?:\\[a-z]+|[{{}}\s.]|i|d|nd|ep)*\}}\s*\{{\s*\\sim\s*\}})
    |(?P<cases>\\left\\\{{\s*\\begin\{{(?:array\}}\{{[lcr]+|matrix|aligned)\}})
    |\\(?P<edge>begin|end)\s*\{{(?P<environment>[A-Za-z]*)\*?\}}
    |(?P<number>(?:[0-9]+\.[0-9]+|\.[0-9]+|[0-9]+(?:\.(?=[eE][-+]?[0-9]|\s*[-+*/)]))?)(?:[eE][-+]?[0-9]+)?)
    |(?P<word>i\.i\.d\.?|(?:nc(?:x2|f|t)|chi2|[ft](?=\\?_(?:isf|ppf)))(?:\\?_(?:cdf|pdf|i?sf|ppf|inverse|moment|above|noncentrality))+
        |[A-Za-z][A-Za-z0-9]*)
    |\\\\(?:\[[0-9.]+[a-z]{{2}}\])?|\\mathbb\{{V\}}(?:ar)?|\\operatorname\*|\\not=|\\[A-Za-z]+|\\.
    |\.{{2,3}}|<=>|\*\*|[<>=!:]=|=>|!!|&&|\$\$|.""",
    re.VERBOSE | re.DOTALL,
)
_ENVIRONMENTS = """bmatrix pmatrix cases dcases equation align aligned split gather gathered multline
    eqnarray displaymath math"""
_LOOSE_TAG = re.compile(rf"(?<=[^\s*/+=<>^-])(?:\s\s|\t)\s*({_TAG})\s*$")
# What is left of \frac, \theta or \nu once a string has taken the backslash for an escape.
_LOST_BACKSLASH = re.compile(
    r"[\a\b\f\v]|\t(?:heta|imes|ext|op|au|anh|frac|ilde)|\r(?:ight|ho|vert)|\n(?:u|eq)\b"
)
_LONE_BRACE_ENDS = re.compile(r"(?:(?<=array\})|(?<=matrix\})|(?<=aligned\}))\s*\\right\.")
_STYLE = re.compile(r"\\math(?:cal|bb|scr)\s*\{?\s*$")
_SIDES = {"\\l": "opens", "\\r": "closes"}


def scan(source: str, is_latex: bool = False) -> list[Token]:
    """A bar's `accent` says whether its markup opens or closes, where it says so."""
    if lost := _LOST_BACKSLASH.search(source):
        problem = "a backslash was lost here: put LaTeX in r'...' in Python, and in single quotes in TOML"
        raise NotationError(problem, position=lost.start())
    if tag := _LOOSE_TAG.search(source):
        raise NotationError(
            "this looks like an equation's number: remove it, or write *", position=tag.start(1)
        )
    if (glued := re.search(r"[\w)]!=", source)) and re.search(r"[\w)]!(?!=)", source):
        raise NotationError(
            "this may be a factorial or 'not equal': put a space before ! or =", position=glued.end() - 2
        )
    text, places = _plain_characters(source)
    tokens: list[Token] = []
    size = ""
    for match in _PIECE.finditer(text):
        piece, at = match.group(), places[match.start()]
        if "\n" in piece and not is_latex:
            tokens.append(Token("GAP", "a new line", at))
        elif match["iid"]:
            tokens += [Token("SIM", "~", at), Token("WORD", "iid", at)]
        elif match["cases"] or match["edge"]:
            tokens.append(_environment(match, at))
        elif match.lastgroup == "space" or piece in MEANINGLESS or (size and piece == "."):
            size = size if match.lastgroup == "space" else ""
        elif piece in SIZES:
            size = piece
        elif piece in COMBINING_ACCENTS and tokens and tokens[-1].kind in ("NAME", "WORD"):
            tokens[-1:] = _accented(tokens[-1], COMBINING_ACCENTS[piece])
        else:
            tokens.append(_token(piece, match.lastgroup, at))
            if tokens[-1].kind == "BAR":
                tokens[-1].accent = _SIDES.get((size or piece)[:2], "")
            tokens[-1].font = "bold" if "BOLD" in unicodedata.name(source[at], "") else ""
            size = ""
    return tokens


def is_variant(source: str, at: int) -> bool:
    """Whether the letter here is in a second form, as ϑ is of θ and a script L of L."""
    named = unicodedata.name(source[at], "")
    is_styled = any(word in named for word in ("SCRIPT ", "DOUBLE-STRUCK", "SYMBOL")) and "SUB" not in named
    return is_styled or source.startswith("\\var", at) or bool(_STYLE.search(source, max(at - 12, 0), at))


def _environment(match: re.Match[str], at: int) -> Token:
    """An array after a lone brace is the older way to write cases."""
    name = match["environment"]
    if match["cases"] or (match["edge"] == "end" and _LONE_BRACE_ENDS.match(match.string, match.end())):
        name = "cases"
    if name not in _ENVIRONMENTS.split():
        raise NotationError(
            f"unknown environment {name!r}: a rule in pieces is written with cases", position=at
        )
    return Token("END_GROUP" if match["edge"] == "end" else "BEGIN_GROUP", name, at)


def _token(piece: str, sort: str | None, at: int) -> Token:
    if sort == "number":
        return Token("NUMBER", piece, at)
    if sign := SIGNS.get("\\\\" if piece.startswith("\\\\") else piece):
        return Token(*sign, at)
    if sort == "word":
        return Token("WORD", SYNONYMS.get(piece, re.sub(r"[\\.]", "", piece)), at)
    if piece in HINTS:
        raise NotationError(f"{piece} cannot be read; {HINTS[piece]}", position=at)
    if piece.startswith("\\") and piece.isprintable():
        raise NotationError(f"unknown macro {piece}", position=at)
    raise NotationError(f"unexpected character {piece!r}", position=at)


def _accented(token: Token, accent: str) -> list[Token]:
    """A combining accent sits on the last letter only."""
    if token.kind == "WORD" and len(token.text) > 1:
        last = Token("NAME", token.text[-1], token.at + len(token.text) - 1, accent)
        return [Token("WORD", token.text[:-1], token.at), last]
    return [Token("NAME", token.text, token.at, token.accent + accent)]


def _plain_characters(source: str) -> tuple[str, list[int] | range]:
    """The source without styled, raised or lowered characters, and the place that each came from."""
    if source.isascii():
        return source, range(len(source))
    pieces = list(_plain_pieces(source))
    return "".join(text for text, _ in pieces), [at for text, at in pieces for _ in text]


def _plain_pieces(source: str) -> Iterator[tuple[str, int]]:
    for script, run in groupby(enumerate(source), lambda item: _script_mark(item[1])):
        letters = [(_plain(character), at) for at, character in run]
        if script:
            letters = [(script + "{", letters[0][1]), *letters, ("}", letters[-1][1])]
        yield from letters


def _script_mark(character: str) -> str:
    return {"<super>": "^", "<sub>": "_"}.get(unicodedata.decomposition(character).partition(" ")[0], "")


def _plain(character: str) -> str:
    if character in SIGNS or character in HINTS:
        return character
    if unicodedata.category(character) == "Cf":  # zero-width marks, which come with pasted text
        return " "
    plain = unicodedata.normalize("NFKD", character)
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return "\\frac{" + plain.replace("⁄", "}{") + "}"
    # A styled letter is a name of its own: 𝐗𝐛 is a product.
    return f" {plain}" if unicodedata.decomposition(character).startswith("<font>") else plain
