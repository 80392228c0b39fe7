"""The commonest phrases with which prose declares a name."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from derive.documents.facts import Kind
from derive.documents.laws_in_words import law_in

_LONGEST_SENTENCE = 1000
_MATH = r"§\d+§"
_LIST = rf"{_MATH}(?:(?:,|,? and) {_MATH})*"
_SOME = r"(?:[a-z-]+,? ){0,7}?"
_IS = r"(?:be|is|are|denotes?|represents?)"
_HAS = r"(?:be|is|are|denotes?|follows?|has|have|forms?|comes?)"
_CASE = r"\b(?:if|when|unless|whether|at|for)\b(?! (?:any|all|some|an? (?:random|$)))"
_CASE += r"(?:(?!such that|where)[^,])*$"
_PROPERTIES = r"symmetric|positive[ -]semi-?definite|positive[ -]definite|diagonal|idempotent|orthogonal"
_FIXED = r"(?:constants?|fixed|non-?random)\b(?! (?:(?:co)?variance|mean|correlation|rate))"
_IID = r"i\.?i\.?d\.?|IID|independent(?:ly)?,? (?:and )?identically distributed|random sample"
_MARKUP = re.compile(
    r"\]\([^)\s]*\)|\\(?:eqref|ref|cite\w*|label)\{[^}]*\}|\\[A-Za-z]+|\\.|[\[\]{}*_]|<[^<>$]*>"
)
_SETTING_OUT = (
    r"\b(?:let|assum\w+|suppose|consider|given (?:an?|the)|where|defin\w+|denot\w+|put|set|if)\b"
    r"|\b(?:write|take|such that)\b"
    r"|(?<!lated )(?<!pared )(?<!bined )(?<!agrees )(?<!ent )(?<!together )\bwith\b"
)
_CONCLUDING = r"\b(?:then|thus|hence|therefore|it follows|we (?:have|obtain|get|find)|yields|gives)\b"
_HEDGING = (
    r"\b(?:under|null|if|when|unless|provided|case|special|approxim\w+|not|false|wrong|solv\w+|setting)\b"
)


class Phrase(NamedTuple):
    """`names` are formulas of the prose, and `words` what a declaration would say after them.

    A "new" variable is one that the sentence brings in, whatever its name has meant before.
    """

    kind: Kind | Literal["new"]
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

    @property
    def changes_values(self) -> bool:
        """Whether the numbers of an example may be others from here on."""
        words = r"\b(?:if|when|now|instead|suppose|another|other|second|doubl\w+|increas\w+|for|\d+)\b"
        return bool(re.search(words, re.sub(_MATH, "", self.text), re.IGNORECASE))

    def stated(self) -> Iterator[tuple[str, bool, bool]]:
        """Each formula, whether it is set out, and whether it is only the case of an "if"."""
        for match in re.finditer(_MATH, self.text):
            before = self.text[: match.start()]
            yield self._formula(match[0]), _sets_out(before), bool(re.search(_CASE, before, re.IGNORECASE))

    def phrases(self) -> Iterator[Phrase]:
        yield from self._of_arrays()
        yield from self._of_spectra()
        yield from self._of_variables()
        for match in self._found(rf"({_LIST}) (?:{_IS} {_SOME})?{_FIXED}|\b{_FIXED} (?:[a-z]+ )?({_LIST})"):
            yield Phrase("fixed", self._listed(match), "fixed")
        for match in self._found(rf"({_MATH}) {_IS} the (digamma|trigamma|[Bb]eta) function"):
            yield Phrase("alias", self._listed(match), match[2].lower())
        if re.search(
            r"standard normal\b.*\b(?:density|p\.?d\.?f)|(?:density|p\.?d\.?f)\b.*standard normal", self.text
        ):
            named = [
                x
                for x in self._formulas_in(self.text)
                if re.fullmatch(r"\s*\\(?:var)?phi\s*(?:\(.*\))?\s*", x)
            ]
            yield from (Phrase("alias", ["phi"], "normal") for _ in named[:1])

    def _of_arrays(self) -> Iterator[Phrase]:
        sized = rf"(?P<size>{_MATH})(?:[ -]dimensional)? {_SOME}(?P<what>matri|vector)\w*"
        for pattern in (
            rf"(?P<names>{_LIST}) {_IS} {_SOME}{sized}",
            rf"(?P<names>{_MATH}),? an? {sized}",
            rf"\b(?:an?|the) {sized},? (?P<names>{_LIST})",
        ):
            for match in self._found(pattern):
                size = re.sub(r"\A\s*\((.*)\)\s*\Z", r"\1", self._formula(match["size"]))
                if ("\\times" in size or "×" in size or match["what"] == "vector") and "\\in" not in size:
                    names = self._formulas_in(match["names"])
                    yield Phrase("shape", names, rf"\in \mathbb{{R}}^{{{size}}}")
                    has_rank = re.match(r"(?: [a-z-]+){0,6} full[ -]column[ -]rank", self.text[match.end() :])
                    if (has_rank or re.search("full[ -]column[ -]rank", match[0])) and "\\times" in size:
                        yield Phrase("condition", names, f"rank({{0}}) = {size.rpartition('times')[2]}")
        for match in self._found(
            rf"({_MATH}) (?:{_IS} )?an? {_SOME}(?:matrix of size|vector of length) ({_MATH})"
        ):
            yield Phrase(
                "shape", [self._formula(match[1])], rf"\in \mathbb{{R}}^{{{self._formula(match[2])}}}"
            )
        for match in self._found(rf"({_LIST}) (?:is|are) ({_MATH})(?=[,.;]| and )"):
            if re.fullmatch(r"\s*[a-z]\s*\\times\s*[a-z1]\s*", size := self._formula(match[2])):
                yield Phrase("shape", self._formulas_in(match[1]), rf"\in \mathbb{{R}}^{{{size}}}")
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

    def _of_spectra(self) -> Iterator[Phrase]:
        ordered = rf"(?:[a-z-]+ |{_MATH}[ -]?th ){{0,3}}"
        for values in (
            rf"({_MATH}),? (?:{_IS}|being) {ordered}eigenvalues?",
            rf"eigenvalues ({_MATH})",
        ):
            for match in self._found(rf"{values} of {_SOME}({_MATH})"):
                yield Phrase("eigenvalues", [self._formula(match[1])], self._formula(match[2]))
        basis = rf"columns of ({_MATH}) are {_SOME}eigenvectors"
        basis += rf"|({_MATH}),? (?:{_IS}|whose) (?:[a-z-]+ |{_MATH} ){{0,9}}eigenvectors"
        for match in self._found(basis):
            yield Phrase("property", self._listed(match), "orthogonal")

    def _of_variables(self) -> Iterator[Phrase]:
        variables = rf"(?:random (?:variable|vector|matri)\w*|{_IID})"
        described = rf"(?:[a-z-]+,? |{_MATH} |[A-Z][a-z]+ ?\S* ){{0,7}}?"
        samples: list[str] = []
        for match in self._found(rf"({_LIST}) {_IS} {described}{variables}|{variables} ({_LIST})"):
            if re.search(r"\b(?:[Ll]et|[Ss]uppose|[Cc]onsider|[Aa]ssume)\b", self.text[: match.end()]):
                yield Phrase("new", self._listed(match), "random")
            yield Phrase("random", self._listed(match), "random")
            if re.search(_IID, match[0]) and "without replacement" not in self.text:
                samples += self._listed(match)
                yield from (Phrase("independent", [x], "") for x in self._listed(match))
        if len(samples) > 1 and re.search(r"independent(?:ly)?\b(?!,? (?:and )?identic)", self.text):
            yield Phrase("independent", samples, "")
        yield from self._laws()
        pattern = rf"({_LIST}) (?:be|are) {_SOME}(?<!not )(?<!conditionally )independent"
        pattern += rf"|\bindependent (?:[a-z]+ ){{0,2}}({_LIST})"
        for match in self._found(pattern):
            yield Phrase("independent", self._listed(match), "")
        for match in self._found(rf"({_MATH}) (?:is|be) independent of ({_MATH})"):
            yield Phrase("independent", self._formulas_in(match[0]), "")
        for match in self._found(rf"({_LIST}) (?:be|are) {_SOME}uncorrelated(?! with §)"):
            yield Phrase("uncorrelated", self._listed(match), "")

    def _laws(self) -> Iterator[Phrase]:
        """A law for each member of a sequence makes them independent, so the sentence must say as much."""
        pattern = rf"({_LIST})(?: ?'s)? {_HAS} |(?:{_IID}|random variables?) ({_LIST}) (?=from|with)"
        subjects = [x for x in self._found(pattern) if "(" not in self._listed(x)[0]]
        is_sample = re.search(rf"{_IID}|independent|uncorrelated", self.text, re.IGNORECASE)
        for match, following in zip_longest(subjects, subjects[1:]):
            names, words = self._listed(match), self.text[match.end() : following and following.start()]
            is_sequence = any(re.search(r"dots|\.\.\.|_\{?[ijk]+\b", x) for x in names)
            is_case = re.search(_CASE, self.text[: match.start()].removesuffix("If "), re.IGNORECASE)
            if is_case or (is_sequence and not is_sample):
                continue
            if law := law_in(words, self._formula):
                yield Phrase("law", names, law)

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
