"""The commonest phrases with which prose declares a name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from derive.documents.facts import Kind

_LONGEST_SENTENCE = 1000
_MATH = r"§\d+§"
_LIST = rf"{_MATH}(?:(?:,|,? and) {_MATH})*"
_SOME = r"(?:[a-z-]+,? ){0,7}?"
_IS = r"(?:be|is|are|denotes?|represents?)"
_PROPERTIES = r"symmetric|positive[ -]semi-?definite|positive[ -]definite|diagonal|idempotent|orthogonal"
_FIXED = r"(?:constants?|fixed|non-?random)\b"
_IID = r"i\.?i\.?d\.?|independent(?:ly)?,? (?:and )?identically distributed|random sample"
_MARKUP = re.compile(
    r"\]\([^)\s]*\)|\\(?:eqref|ref|cite\w*|label)\{[^}]*\}|\\[A-Za-z]+|\\.|[\[\]{}*_]|<[^<>$]*>"
)
_SETTING_OUT = (
    r"\b(?:let|assum\w+|suppose|consider|given (?:an?|the)|where|with|defin\w+|denot\w+|put|set|if)\b"
)
_CONCLUDING = r"\b(?:then|thus|hence|therefore|it follows|we (?:have|obtain|get|find)|yields|gives)\b"
_HEDGING = (
    r"\b(?:under|null|if|when|unless|provided|case|special|approxim\w+|not|false|wrong|solv\w+|setting)\b"
)


class Phrase(NamedTuple):
    """`names` are formulas of the prose, and `words` what a declaration would say after them."""

    kind: Kind
    names: list[str]
    words: str


class Sentence:
    """`text` has §k§ for `formulas[k]`. `at` counts the lines of its piece of prose before it."""

    def __init__(self, text: str, formulas: list[str], at: int) -> None:
        self.text, self.formulas, self.at = text, formulas, at

    @property
    def sets_out(self) -> bool:
        """Whether what comes next is the author's to choose, as after "let" and not after "then"."""
        return _sets_out(self.text)

    @property
    def concludes(self) -> bool:
        return bool(re.search(_CONCLUDING, self.text, re.IGNORECASE))

    @property
    def hedges(self) -> bool:
        """Whether what comes next may hold only under something that is said in words."""
        return bool(re.search(_HEDGING, self.text, re.IGNORECASE))

    @property
    def supposes(self) -> bool:
        """Whether it opens a case, which may last for the rest of a proof."""
        return bool(
            re.search(r"\b(?:If|[Ss]uppose|[Aa]ssum\w+|[Cc]ase|Under|WLOG|without loss)\b", self.text)
        )

    def stated(self) -> Iterator[tuple[str, bool]]:
        """Each formula that is no case of an "if", and whether it is set out."""
        for match in re.finditer(_MATH, self.text):
            before = self.text[: match.start()]
            if not re.search(
                r"\b(?:if|when|unless|whether|at|for)\b(?! (?:any|all|some))[^,]*$", before, re.IGNORECASE
            ):
                yield self._formula(match[0]), _sets_out(before)

    def phrases(self) -> Iterator[Phrase]:
        yield from self._of_arrays()
        yield from self._of_variables()
        for match in self._found(rf"({_LIST}) (?:{_IS} {_SOME})?{_FIXED}|\b{_FIXED} (?:[a-z]+ )?({_LIST})"):
            yield Phrase("fixed", self._listed(match), "fixed")
        for match in self._found(rf"({_MATH}) {_IS} the (digamma|trigamma|[Bb]eta) function"):
            yield Phrase("alias", self._listed(match), match[2].lower())

    def _of_arrays(self) -> Iterator[Phrase]:
        sized = rf"(?P<size>{_MATH})(?:[ -]dimensional)? {_SOME}(?P<what>matri|vector)\w*"
        for pattern in (
            rf"(?P<names>{_LIST}) {_IS} {_SOME}{sized}",
            rf"\b(?:an?|the) {sized},? (?P<names>{_LIST})",
        ):
            for match in self._found(pattern):
                size = self._formula(match["size"])
                if ("\\times" in size or "×" in size or match["what"] == "vector") and "\\in" not in size:
                    yield Phrase("shape", self._formulas_in(match["names"]), rf"\in \mathbb{{R}}^{{{size}}}")
        described = (
            rf"(?P<words>(?:[a-z-]+,? |{_MATH} ){{0,6}}(?:{_PROPERTIES}|covariance matri|precision matri))"
        )
        for pattern in (
            rf"(?P<names>{_LIST}) {_IS} (?!not){described}",
            rf"{described}\w* (?:matri\w+ )?(?P<names>{_LIST})",
        ):
            for match in self._found(pattern):
                for word in re.findall(_PROPERTIES, match["words"]) or ["symmetric"]:
                    yield Phrase("property", self._formulas_in(match["names"]), word)

    def _of_variables(self) -> Iterator[Phrase]:
        is_iid = bool(re.search(_IID, self.text, re.IGNORECASE))
        variables = rf"(?:random (?:variable|vector|matri)\w*|{_IID})"
        for match in self._found(
            rf"({_LIST}) {_IS} (?:[a-z-]+,? |{_MATH} ){{0,7}}?{variables}|{variables} ({_LIST})"
        ):
            names = self._listed(match)
            yield Phrase("random", names, "random")
            if is_iid or len(names) == 1:
                yield from self._laws(names, self.text[match.end() :], is_iid)
        pattern = rf"({_LIST}) (?:be|are) {_SOME}(?<!not )(?<!conditionally )independent"
        pattern += rf"|\bindependent (?:[a-z]+ ){{0,2}}({_LIST})"
        for match in self._found(pattern):
            yield Phrase("independent", self._listed(match), "")
        for match in self._found(rf"({_MATH}) (?:is|be) independent of ({_MATH})"):
            yield Phrase("independent", self._formulas_in(match[0]), "")

    def _laws(self, names: list[str], rest: str, is_iid: bool) -> Iterator[Phrase]:
        mean, variance = (
            re.search(rf"\b(?:{x}) ({_MATH}|zero|0)", rest) for x in ("mean|expected value", "variance")
        )
        if mean and variance:
            values = (self._formula(x[1]).rpartition("=")[2].partition("<")[0] for x in (mean, variance))
            family = "N" if re.search(r"(?<!log-)\b(?:normal|Gaussian)", self.text) else ""
            yield Phrase("law", names, f"{family}({', '.join(values)})")
        elif (
            is_iid
            and (law := re.match(rf" ?(?:[a-z]+ ){{0,4}}?({_MATH})", rest))
            and "(" in self._formula(law[1])
        ):
            yield Phrase("law", names, self._formula(law[1]))

    def _found(self, pattern: str) -> Iterator[re.Match[str]]:
        return re.finditer(pattern, self.text) if "§" in self.text else iter(())

    def _listed(self, match: re.Match[str]) -> list[str]:
        return self._formulas_in(match[1] or match[2])

    def _formulas_in(self, text: str) -> list[str]:
        return [self._formula(mark) for mark in re.findall(_MATH, text)]

    def _formula(self, mark: str) -> str:
        return self.formulas[int(mark.strip("§"))] if mark.startswith("§") else "0"


def sentences_in(prose: str) -> list[Sentence]:
    formulas: list[str] = []

    def marked(match: re.Match[str]) -> str:
        formulas.append(match[1].replace("\\_", "_"))
        return f"§{len(formulas) - 1}§" + "\n" * match[0].count("\n")

    text = re.sub(r"\$([^$]+)\$", marked, prose.replace("§", " "))
    text = _MARKUP.sub(lambda match: "\n" * match[0].count("\n"), text.replace("~", " "))
    found, line = [], 0
    for part in re.split(r"(?<=[.!?])(?<!i\.e\.)(?<!d\.)(?=\s+[A-Z§0-9])|(?=\n\s*\n)", text):
        if part.strip():
            start = line + part[: len(part) - len(part.lstrip())].count("\n")
            found.append(Sentence(" ".join(part.split())[:_LONGEST_SENTENCE], formulas, start))
        line += part.count("\n")
    return found


def _sets_out(text: str) -> bool:
    last = [-1, *(match.end() for match in re.finditer(_CONCLUDING, text, re.IGNORECASE))][-1]
    return any(match.start() > last for match in re.finditer(_SETTING_OUT, text, re.IGNORECASE))
