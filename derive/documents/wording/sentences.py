"""Prose cut into sentences, with a mark in place of each formula."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from derive.documents.files.pieces import blanked

MATH = r"§\d+§"
LIST = rf"{MATH}(?:(?:,|,? and) {MATH})*"

_LONGEST_SENTENCE = 1000
_CASE = r"\b(?:if|iff|when|unless|whether|at|for)\b(?! (?:any|all|some|an? (?:random|$)))"
_CASE += r"(?:(?!such that|where)[^,])*$"
_MARKUP = re.compile(
    r"\]\([^)\s]*\)|\\(?:eqref|ref|cite\w*|label|begin|end)\{[^}]*\}|\\[A-Za-z]+|\\[^%]"
    r"|[\[\]{}*_\\]|<[^<>$]*>"
)
_HEADING = re.compile(r"(\\(?:chapter|(?:sub)*section|paragraph)\*?\{(?:[^{}]|\{[^{}]*\})*\}|^#+ .*)", re.M)
_ITEM = re.compile(r"\\(?:item|part)\b|^ *\* ", re.M)
_END = re.compile(r"(?<=[.!?])(?<!i\.e\.)(?<!\.d\.)(?<!Eq\.)(?=\s+[A-Z§0-9(])|(?=\n\s*(?:\n|[-+] ))|¶")
_LAST_OF_A_LIST = re.compile(
    rf"(?<=§)(?:,|(?= and))(?=(?: and)? {MATH} "
    r"(?:is|has|denotes|represents|follows|be (?:an?|the))\b(?! .*sample))"
)
_SETTING_OUT = (
    r"\b(?:let|assum\w+|suppose|consider|given (?:an?|the)|where|defin\w+|denot\w+|put|set|if)\b"
    r"|\b(?:write|writing|take|we use|such that)\b"
    r"|(?<!lated )(?<!pared )(?<!bined )(?<!agrees )(?<!ent )(?<!together )\bwith\b"
)
_NAMING = r"\b(?:[Tt]he|[Aa]n?) (?:[\w-]+ ){0,3}(?:matrix|vector|estimator|statistic|quantity) \Z"
_CONCLUDING = r"\b(?:then|thus|hence|therefore|it follows|we (?:have|obtain|get|find)|yields|gives)\b"
_HEDGING = (
    r"\b(?:under|null|if|when|unless|provided|case|special|approxim\w+|not|false|wrong|solv\w+|setting)\b"
)


class Sentence(NamedTuple):
    """`text` has §k§ for `formulas[k]`. `at` counts the lines of its piece of prose before it."""

    text: str = ""
    formulas: tuple[str, ...] = ()
    at: int = 0
    lines: tuple[int, ...] = ()  # as `at`, for each formula

    def says(self, pattern: str) -> bool:
        return bool(re.search(pattern, self.text, re.IGNORECASE))

    @property
    def sets_out(self) -> bool:
        """Whether what comes next is the author's to choose, as after "let" and not after "then"."""
        return sets_out(self.text)

    @property
    def concludes(self) -> bool:
        return self.says(_CONCLUDING)

    @property
    def hedges(self) -> bool:
        """Whether what comes next may hold only under something that is said in words."""
        return self.says(_HEDGING) or self.text.endswith("?")

    @property
    def supposes(self) -> bool:
        """Whether it opens a case, which may last for the rest of a proof."""
        return self.says(r"\b(?:(?-i:If|Under)|suppose|assum\w+|case|WLOG|without loss)\b")

    @property
    def changes_values(self) -> bool:
        """Whether the numbers of an example may be others from here on."""
        words = (
            r"if|when|now|instead|suppose|another|other|second|doubl\w+|increas\w+|for(?! §)|\d+(?![§%\d])"
        )
        return self.says(rf"\b(?:{words})\b")

    @property
    def in_full(self) -> str:
        """With its formulas back in their places."""
        return re.sub(MATH, lambda mark: self.formula(mark[0]), self.text)

    def marks(self) -> Iterator[tuple[str, str]]:
        """Each mark, and the words before it."""
        return ((match[0], self.text[: match.start()]) for match in re.finditer(MATH, self.text))

    def found(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.finditer(pattern, self.text)

    def formula(self, mark: str) -> str:
        return self.formulas[int(mark.strip("§"))]

    def line_of(self, mark: str) -> int:
        return self.lines[int(mark.strip("§"))]

    def formulas_in(self, text: str) -> list[str]:
        return [self.formula(mark) for mark in re.findall(MATH, text)]


def sentences_in(prose: str) -> list[Sentence]:
    words = re.split(r"\$([^$]+)\$", re.sub("[§¶]", " ", prose))  # with a formula at each odd place
    formulas = tuple(x.replace("\\_", "_") for x in words[1::2])
    lines = tuple(accumulate(x.count("\n") for x in words))[::2]
    words[1::2] = (f"§{k}§{blanked(x)}" for k, x in enumerate(formulas))
    text = _ITEM.sub("¶", re.sub(r"~|\\[ ,]", " ", "".join(words)))
    text = _MARKUP.sub(lambda markup: blanked(markup[0]), _HEADING.sub(r"¶# \1¶", text))
    found, line = [], 0
    for part in _END.split(text):
        if part.strip():
            start = line + part[: len(part) - len(part.lstrip())].count("\n")
            # In "where Z = XQ and Q is orthogonal", only Q is.
            said = _LAST_OF_A_LIST.sub(";", " ".join(part.split())[:_LONGEST_SENTENCE])
            found.append(Sentence(said, formulas, start, lines))
        line += part.count("\n")
    return found


def sets_out(words: str) -> bool:
    if re.search(_NAMING, words):
        return True
    last = [-1, *(match.end() for match in re.finditer(_CONCLUDING, words, re.IGNORECASE))][-1]
    return any(match.start() > last for match in re.finditer(_SETTING_OUT, words, re.IGNORECASE))


def is_a_case(words: str) -> bool:
    """Whether what follows these words is only the case of an "if"."""
    return bool(re.search(_CASE, words, re.IGNORECASE))
