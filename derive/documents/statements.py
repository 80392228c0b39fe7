"""Cutting a display into statements, and each statement into sides and the relations between them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_BRACED = r"\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_LAYOUTS = "split|aligned|alignedat|gathered|align|alignat|equation|gather|multline|multlined|eqnarray"
_LAYOUT = re.compile(
    rf"""(?<!\\)%[^\n]*|\\(?:label|tag|[hv]?phantom|[hv]space|color|intertext|shortintertext)\*?{_BRACED}
    |\(\\\#[^)]*\)|\\(?:begin|end)\s*\{{(?:{_LAYOUTS})\*?\}}(?:\[[tbc]\])?(?:\{{\d\}})?|\A\s*\{{\d\}}
    |\\(?:nonumber|notag|qedhere|displaystyle|allowbreak)\b|(?<=\\\\)\s*\[[-0-9. ]+[a-z]{{2}}\]
    |(?:&&|\\q?quad)\s*\\text\s*\{{\s*\(\d[\d.]*[a-z]?\)\s*\}}
    |\\right\s*\.\s*\\\\[\s&]*(?:\\[!,;]\s*|\\q?quad\s*)*\\left\s*\.""",
    re.VERBOSE,
)
_WHOLE_ARRAY = re.compile(
    r"\A(\s*\\begin\{array\}\{[rcl]+\})((?:(?!\\begin\{array\}).)*)(\\end\{array\}[\s.,]*)\Z", re.S
)
_DRAWN = re.compile(
    r"(?<![{m])(?<!m )\\(?:text|mbox|mathrm)\{\s*(?:are )?(?:iid|i\.i\.d\.)\s*\}(?=[\s\\,;~]*\\?[A-Zm])"
)
_BRACKETED_CONDITION = re.compile(r"(\\q?quad\s*)\(([^()]*(?:[<>=]|\\[lg]eq?\b)[^()]*)\)(?=[\s.,]*\Z)")
_WORDS = r"and|where|with|for(?: all| any| each| every)?|if|when|so|hence|thus|or|such that|since|as"
_TOKEN = re.compile(
    rf"""(?P<marked>\\(?:overset|stackrel|underset)(?P<above>{_BRACED})\s*(?:\{{(?P<sign>[^{{}}]*)\}}|(?P<bare>=|\\[a-z]+)))
    |(?P<word>\\(?:text|textrm|mbox|mathrm|textit)\s*\{{[\s,~\\]*(?P<which>{_WORDS})[\s,:~\\]*\}}|\\forall\b)
    |(?P<open>\\left\b\s*(?:\\[A-Za-z]+|\\?.)|\\begin\b|[{{(\[]|\\\{{|\\(?:lbrace|langle)\b)
    |(?P<close>\\right\b\s*(?:\\[A-Za-z]+|\\?.)|\\end\b|[}})\]]|\\\}}|\\(?:rbrace|rangle)\b)
    |\\not\s*=|:=|=:|<=|>=|\\[A-Za-z]+|\\.|.""",
    re.VERBOSE | re.DOTALL,
)
_RELATIONS = {
    spelling: relation
    for relation, spellings in {
        "=": r"= \equiv ≡",
        ":=": r":= ≔ \coloneqq \triangleq \doteq",
        "=:": r"=: \eqqcolon",
        "!=": r"\ne \neq \not= ≠",
        "<": r"< \lt",
        ">": r"> \gt",
        "<=": r"<= \le \leq \leqslant \preceq ≤",
        ">=": r">= \ge \geq \geqslant \succeq ≥",
        "~": r"\sim ∼",
        "in": r"\in ∈",
        "approximately": r"\approx \simeq \cong \propto \to \rightarrow \xrightarrow \asymp ≈ ∝ →",
    }.items()
    for spelling in spellings.split()
}
_ARROWS = {
    **dict.fromkeys((r"\Rightarrow", r"\implies", r"\Longrightarrow", r"\therefore", "⇒", "⟹"), "implies"),
    **dict.fromkeys((r"\Leftrightarrow", r"\iff", r"\Longleftrightarrow", "⇔", "⟺"), "iff"),
    r"\wedge": "and",
}
_BREAKS = (",", ";", "\\\\", r"\quad", r"\qquad")
_SPACE = r"(?:\s|&|~|\\[,;:! ]|\\q?quad\b|\\\\|\{\})"
_EDGES = re.compile(rf"\A(?:{_SPACE}|[,;])+|(?:{_SPACE}|(?<!\\right)(?<!\.)[.,;:])+\Z")
_RUNS_ON = re.compile(rf"{_SPACE}*(?:\\left\s*\.{_SPACE}*)?(?:[-+/]|\\(?:cdot|times)\b)")
_LEFT_OPEN = re.compile(rf"(?:[-+/]|\\cdot|\\times){_SPACE}*\Z")
_LABEL = re.compile(rf"\A(?:(?!\\left|\\[,;:]).){{1,24}}?(?<!\\):(?!=){_SPACE}*")


class Relation(NamedTuple):
    """`sign` may also be "in", "approximately", or "set" for an equality marked as imposed."""

    sign: str
    at: int
    is_rounding: bool = False


@dataclass
class Statement:
    """`lead` is the word or the arrow before it, and `label` one such as the H_0 of a hypothesis."""

    sides: list[str] = field(default_factory=lambda: [""])
    relations: list[Relation] = field(default_factory=list)
    lead: str = ""
    label: str = ""


def statements_in(display: str) -> list[Statement]:
    """A relation's place is one in the display as it is given."""
    text = _LAYOUT.sub(lambda match: _spaces(match[0]), re.sub(r"\\cr\b", r"\\\\ ", display))
    text = _DRAWN.sub(lambda match: r"\sim" + _spaces(match[0])[4:], text)
    text = _WHOLE_ARRAY.sub(lambda match: _spaces(match[1]) + match[2] + _spaces(match[3]), text)
    text = _BRACKETED_CONDITION.sub(r"\1 \2 ", text)
    statements: list[Statement] = []
    for lead, chunk in _chunks(text):
        last = statements[-1] if statements else None
        if lead in _BREAKS and not chunk.relations and not _trimmed(chunk.sides[0]) and lead not in ",;":
            continue
        if last and lead in _BREAKS and _continues(last, chunk, lead):
            last.sides[-1] += (lead if lead in ",;" else " ") + chunk.sides[0].lstrip(" \t\n&")
            last.sides += chunk.sides[1:]
            last.relations += chunk.relations
        elif last and not last.relations and not _trimmed(last.sides[0]):
            chunk.lead = last.lead if lead in _BREAKS else lead
            statements[-1] = chunk
        else:
            # What is listed after "where" or "for" belongs to that word too.
            is_listed = last and last.lead in ("where", "with", "for", "if") and lead in (",", "and")
            chunk.lead = last.lead if last and is_listed else "" if lead in _BREAKS else lead
            statements.append(chunk)
    for statement in statements:
        statement.sides = [_trimmed(side) for side in statement.sides]
        if label := _LABEL.match(statement.sides[0]):
            statement.label, statement.sides[0] = label[0], statement.sides[0][label.end() :]
    return [statement for statement in statements if statement.relations or statement.sides[0]]


def outer_parts(text: str, signs: tuple[str, ...]) -> list[str]:
    """Cut at each of these that stands outside all brackets."""
    parts, depth = [""], 0
    for token in _TOKEN.finditer(text):
        depth += bool(token["open"]) - bool(token["close"])
        if depth == 0 and token[0] in signs:
            parts.append("")
        else:
            parts[-1] += token[0]
    return parts


def _continues(last: Statement, chunk: Statement, lead: str) -> bool:
    start = _trimmed(chunk.sides[0])
    if not _trimmed(last.sides[-1]):
        return bool(last.relations)
    if r"\pm" in last.sides[-1] and r"\pm" in start:
        return False
    if not last.relations or not start:
        return bool(start or chunk.relations)
    if not chunk.relations:
        return not re.match(r"\\(text|mbox)", start)  # a remark
    return lead not in ",;" and bool(
        (_RUNS_ON.match(chunk.sides[0]) and "&" in chunk.sides[0][:12].lstrip()[:1])
        or _LEFT_OPEN.search(last.sides[-1])
    )


def _chunks(text: str) -> Iterator[tuple[str, Statement]]:
    """Cut at every break outside brackets, each part with the break before it."""
    lead, chunk, depth, environments = "", Statement(), 0, 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        depth += bool(token["open"]) - bool(token["close"])
        environments += (word == r"\begin") - (word == r"\end")
        if depth <= 0 and (sign := _sign(token)):
            chunk.relations.append(Relation(sign, token.start(), word in (r"\approx", "≈")))
            chunk.sides.append("")
        elif depth <= 0 and (word in _BREAKS or word in _ARROWS or token["word"]):
            yield lead, chunk
            which = (token["which"] or "for").split()[0] if token["word"] else _ARROWS.get(word, word)
            lead, chunk = which, Statement()
        elif environments or word != "\\\\":
            is_first = not depth and not chunk.relations and not chunk.sides[0].strip()
            chunk.sides[-1] += word if environments or word != "&" or is_first else " "
    yield lead, chunk


def _sign(token: re.Match[str]) -> str | None:
    if not token["marked"]:
        return _RELATIONS.get(token[0].replace(" ", ""))
    sign, above = _RELATIONS.get((token["sign"] or token["bare"] or "").strip()), token["above"]
    if sign == "=" and re.fullmatch(r"[\s{}]*(\\\w+)?[\s{}]*(!|set|H_?\{?0\}?)[\s{}]*", above):
        return "set"
    if sign == "=" and "ref" not in above and re.search(r"\bdef|\\Delta|triangle", above):
        return ":="
    is_limit = re.search(r"approx|\\cdot|\\infty|^[\s{]*(\\\w+\{)?[adpD.][\s}]*$", above)
    return "approximately" if sign and is_limit else sign


def _trimmed(side: str) -> str:
    return re.sub(r"\s+", " ", _EDGES.sub("", side))


def _spaces(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)
