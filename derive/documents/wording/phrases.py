"""The commonest phrases with which prose declares a name."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal, NamedTuple

from derive.documents.facts import Kind
from derive.documents.wording.laws import for_each, is_only_normal, law_in, mean_in, words_before
from derive.documents.wording.sentences import LIST, MATH, Sentence, is_a_case, sets_out

ERRORS = "the errors"  # stands for the name of the model's error, where the prose gives none
SAMPLES = "the samples"  # for all those of the section
SAME = "the same"  # for the last law

_SOME = r"(?:[a-z-]+,? ){0,7}?"
_IS = r"(?:be|is|are|denotes?|represents?)"
_HAS = r"(?:be|is|are|denotes?|follows?|has|have|forms?|comes?|constitutes?)"
_PROPERTIES = r"symmetric|positive[ -]semi-?definite|positive[ -]definite|diagonal|idempotent|orthogonal"
_FIXED = r"(?:constants?|fixed|non-?random|non-?stochastic)\b(?! (?:(?:co)?variance|mean|correlation|rate))"
_IID = r"i\.?i\.?d\.?|IID|independent(?:ly)?,? (?:and )?identically distributed|random sample"
_IID += r"|(?:drawn|sampled) independently|independent (?:draws|copies)"
_DATA = r"(?:random variable|observation|draw|measurement|trial|cop(?:y|ie)|error|sample)s?"
_ERRORS = rf"\b(?:errors|error terms|disturbances)(?! {MATH})"
_ESTIMATOR = r"(?:estimator|estimate)s?"
_APART = (
    r"(?<!not )\bindependent (?:random )?samples|\bsamples (?:are|being) (?:\w+ly )?independent"
    r"|\b(?:[Aa]ll|mutually) independent|independently of (?:the first|each other)"
)
_OF_THE_SAME = (
    rf"(?:an? )?(?:{_IID}|independent|sample)(?: {_DATA})?(?: of size {MATH})?"
    r" (?:from (?:this|that|the same|the above) (?:distribution|population|density|law)"
    r"|of such \w+|from it)[.,]"
)
_MORE_WORDS = rf"(?:,? [a-z-]+){{0,8}}(?: {MATH})?"
_RANK = r"full[ -](?:column[ -])?rank"


class Phrase(NamedTuple):
    """`names` are formulas of the prose, and `words` what a declaration would say after them.

    A "new" variable is one that the sentence brings in, whatever its name has meant before.
    """

    kind: Kind | Literal["new", "target", "bias"]
    names: list[str]
    words: str


def phrases_in(sentence: Sentence, last: Sentence) -> Iterator[Phrase]:
    """`last` is the sentence before. A law of what has no name, such as "the reading", has no `names`."""
    if sentence.says(_APART) or last.says(_APART):
        yield Phrase("independent", [SAMPLES], "")
    yield from _laws(_without_asides(sentence), last)
    if "§" in sentence.text:
        for some in (_shapes, _properties, _spectra, _variables, _targets, named_functions):
            yield from some(sentence)


def named_functions(sentence: Sentence) -> Iterator[Phrase]:
    for match in sentence.found(rf"({MATH}) {_IS} the (digamma|trigamma|[Bb]eta) function"):
        yield Phrase("alias", _listed(sentence, match), match[2].lower())
    has_phi = any(
        re.fullmatch(r"\s*\\(?:var)?phi\s*(?:\(.*\))?\s*", x) for x in sentence.formulas_in(sentence.text)
    )
    if has_phi and sentence.says("standard normal") and sentence.says(r"density|p\.?d\.?f"):
        yield Phrase("alias", ["phi"], "normal")


def _shapes(sentence: Sentence) -> Iterator[Phrase]:
    sized = rf"(?P<size>{MATH})(?:[ -]dimensional| ?-)? ?{_SOME}(?P<what>matri|vector)\w*"
    for pattern in (
        rf"(?P<names>{LIST}) {_IS} {_SOME}{sized}",
        rf"(?P<names>{MATH}),? (?:an?|the) {_SOME}{sized}",
        rf"\b(?:an?|the) {sized},? (?P<names>{LIST})(?! (?:an?|the|{_IS}) (?:an? |the )?§)",
        rf"(?P<names>{MATH}) (?:{_IS} )?(?:an?|the) {_SOME}(?P<what>matri|vector)\w* {_SOME}"
        rf"of (?:size|length|order|dimension) (?P<size>{MATH})",
        rf"(?P<names>{LIST}) (?:is|are|has) (?:(?:of )?(?:size|order|dimension) )?(?P<size>{MATH})(?P<what>)"
        r"(?=[,.;]| and | of | with | matri)",
    ):
        for match in sentence.found(pattern):
            size = re.sub(r"\A\s*\((.*)\)\s*\Z", r"\1", sentence.formula(match["size"]))
            if re.search(r"\\in\b|=", size) or not (
                re.search(r"\\times|×", size) or match["what"] == "vector"
            ):
                continue
            names, columns = sentence.formulas_in(match["names"]), re.split(r"\\times|×", size)[-1]
            yield Phrase("shape", names, rf"\in \mathbb{{R}}^{{{size}}}")
            words = match[0] + re.findall(_MORE_WORDS, sentence.text[match.end() :])[0]
            # Of a design, which has n rows, the full rank is that of its columns.
            is_full = re.search(_RANK, words) and ("column" in words or re.match(r"\s*n\s*\\times", size))
            ranks = [sentence.formula(x).strip() for x in re.findall(rf"rank ({MATH})", words)]
            if is_full or columns.strip() in ranks:
                yield Phrase("condition", names, f"rank({{0}}) = {columns}")


def _properties(sentence: Sentence) -> Iterator[Phrase]:
    described = rf"(?P<words>(?:[a-z-]+,? |{MATH} ){{0,6}}(?:{_PROPERTIES}|covariance matri|precision matri))"
    for pattern in (
        rf"(?P<names>{LIST}) {_IS} (?!not){described}",
        rf"{described}\w* (?:matri\w+ )?(?P<names>{LIST})",
    ):
        for match in sentence.found(pattern):
            for word in re.findall(_PROPERTIES, match["words"]) or ["symmetric"]:
                yield Phrase("property", sentence.formulas_in(match["names"]), word)
    for match in sentence.found(rf"({LIST}) (?:{_IS} {_SOME})?{_FIXED}|\b{_FIXED} (?:[a-z]+ )?({LIST})"):
        yield Phrase("fixed", _listed(sentence, match), "fixed")


def _spectra(sentence: Sentence) -> Iterator[Phrase]:
    ordered = rf"(?:[a-z-]+ |{MATH}[ -]?th ){{0,3}}"
    for values in (rf"({MATH}),? (?:{_IS} |being |(?=the )){ordered}eigenvalues?", rf"eigenvalues ({MATH})"):
        for match in sentence.found(rf"{values} of {_SOME}({MATH})"):
            yield Phrase("eigenvalues", [sentence.formula(match[1])], sentence.formula(match[2]))
    basis = rf"columns of ({MATH}) are {_SOME}eigenvectors"
    basis += rf"|({MATH}),? (?:{_IS}|whose|holds|contains|the) (?:[a-z-]+ |{MATH} ){{0,9}}eigenvectors"
    for match in sentence.found(basis):
        yield Phrase("property", _listed(sentence, match), "orthogonal")


def _variables(sentence: Sentence) -> Iterator[Phrase]:
    variables = rf"(?:random (?:variable|vector|matri)\w*|{_IID})"
    described = rf"(?:[a-z-]+,? |{MATH} |[A-Z][a-z]+ ?\S* ){{0,7}}?"
    samples: list[str] = []
    for match in sentence.found(
        rf"({LIST})(?: {_IS} {described}|,? (?=[iIds])){variables}|{variables} ({LIST})"
    ):
        names = _listed(sentence, match)
        if re.search(r"\b(?:[Ll]et|[Ss]uppose|[Cc]onsider|[Aa]ssume)\b", sentence.text[: match.end()]):
            yield Phrase("new", names, "random")
        yield Phrase("random", names, "random")
        if re.search(_IID, match[0]) and not sentence.says("without replacement"):
            samples += names
            yield from (Phrase("independent", [x], "") for x in names)
    if len(samples) > 1 and sentence.says(r"independent(?:ly)?\b(?!,? (?:and )?identic)"):
        yield Phrase("independent", samples, "")
    pattern = rf"({LIST}) (?:be|are) {_SOME}(?<!not )(?<!longer )(?<!conditionally )independent"
    for match in sentence.found(rf"{pattern}|\bindependent (?:[a-z]+ ){{0,2}}(?<!of )({LIST})"):
        yield Phrase("independent", _listed(sentence, match), "")
    for match in sentence.found(rf"({MATH}),? (?:is |be )?independent of ({MATH})"):
        yield Phrase("independent", sentence.formulas_in(match[0]), "")
    for match in sentence.found(rf"({LIST}) (?:be|are) {_SOME}uncorrelated(?! with §)"):
        yield Phrase("uncorrelated", _listed(sentence, match), "")


def _targets(sentence: Sentence) -> Iterator[Phrase]:
    """What an estimator is one of."""
    for pattern in (
        rf"(?P<names>{LIST}),? (?:{_IS}|as) {_SOME}{_ESTIMATOR} (?:of|for) (?P<target>{MATH})",
        rf"{_ESTIMATOR} (?:of the form )?(?P<names>{LIST}) (?:of|for) (?P<target>{MATH})",
        rf"{_ESTIMATOR} (?:of|for) (?P<target>{MATH}),? (?:of the form|is|are|given by) (?P<names>{LIST})",
        rf"[Ee]stimat(?:e|ing) (?P<target>{MATH}) (?:by|with|using) (?P<names>{LIST})",
    ):
        for match in sentence.found(pattern):
            yield Phrase("target", sentence.formulas_in(match["names"]), sentence.formula(match["target"]))
    for match in sentence.found(rf"({MATH}) {_IS} the bias(?: vector)? of ({MATH})"):
        yield Phrase("bias", [sentence.formula(match[1])], sentence.formula(match[2]))


def _laws(sentence: Sentence, last: Sentence) -> Iterator[Phrase]:
    """A law for each member of a sequence makes them independent, so the page must say as much."""
    pattern = (
        rf"({LIST})(?: ?'s)?,? (?:each |all |both )?(?:{_HAS} |(?={_IID}|independent|drawn|from (?:an? |§)))"
    )
    pattern += rf"|(?:{_IID}|{_DATA}|{_ESTIMATOR})(?: of size {MATH})?,? ({LIST}),? "
    pattern += r"(?=from|with|of size|each|having)"
    pattern += rf"|{_ERRORS} {_HAS} |\A(?:The|Each|An?) [a-z ]+ (?:is|follows|has) "
    subjects = [x for x in sentence.found(pattern) if _is_a_subject(sentence, x)]
    is_sample = sentence.says(rf"{_IID}|independent|uncorrelated|\bsample\b.* from") or last.says(_APART)
    for match, following in zip_longest(subjects, subjects[1:]):
        before, names = sentence.text[: match.start()], _listed(sentence, match)
        names = names or ([ERRORS] if re.search(_ERRORS, match[0]) else [])
        words = sentence.text[match.end() : following and following.start()]
        if is_a_case(re.sub(r"\A(?:For|If(?:,? in addition,?)?) (?:the |an? |$)?", "", before)):
            continue
        if is_only_normal(words):
            yield Phrase("normal", names, "")
        if names == [ERRORS] and (apart := re.search(rf"{_IID}|(?<!not )independent|uncorrelated", words)):
            yield Phrase("uncorrelated" if apart[0] == "uncorrelated" else "independent", names, "")
        is_sequence = any(re.search(rf"dots|\.\.\.|_\{{?[ijk]+\b|{ERRORS}", x) for x in names)
        if is_sequence and (not is_sample or sentence.says("without replacement")):
            continue
        if match[2]:
            words = " ".join([*words_before(before), *match[0].partition("§")[0].split(), words])
        known = re.search(rf"(?:[Gg]iven|[Cc]onditional(?:ly)? on) ({MATH}),? (?:[a-z]+ ){{0,3}}\Z", before)
        for phrase in _laws_of(names, words, sentence, sets_out(before)):
            if known and phrase.kind == "law":
                phrase = phrase._replace(names=[f"{x} | {sentence.formula(known[1])}" for x in phrase.names])
            yield phrase


def _without_asides(sentence: Sentence) -> Sentence:
    """Between a name and its law may stand what it is, as in "e is the error vector, which is normal"."""
    word = rf"(?:(?!of |whose |not |if |given )[a-z-]+|(?:vector|number|set) of|{MATH})"
    aside = rf"(?:,? (?:{_IS} )?(?:an?|the)(?: {word}){{1,6}}?,? (?:which|that|and(?: it)?)"
    aside += rf"| (?:in|per|during|over|on) (?:an?|the|each|one)(?: {word}){{1,3}}?)"
    aside += r"(?= (?:is|are|has|have|follows?) )"
    text = re.sub(rf"(?<=\d§){aside}", "", sentence.text)
    return sentence._replace(text=re.sub(rf"(?<=\d§): (?={_IID}|independent)", " are ", text))


def _is_a_subject(sentence: Sentence, match: re.Match[str]) -> bool:
    is_a_parameter = re.search(r"\b(?:size|mean|variance|rate|of) \Z", sentence.text[: match.start()])
    return not is_a_parameter and "(" not in "".join(_listed(sentence, match)[:1])


def _laws_of(names: list[str], words: str, sentence: Sentence, is_set: bool) -> Iterator[Phrase]:
    if not names and (law := law_in(words, sentence.formula)):
        yield Phrase("law", [], law)
    for each, own in zip(names, for_each(words, len(names)), strict=True):
        if law := law_in(own, sentence.formula):
            yield Phrase("law", [each], law)
        elif re.match(_OF_THE_SAME, own):
            yield Phrase("law", [each], SAME)
        elif is_set and (mean := mean_in(own, sentence.formula)):
            yield Phrase("moment", [each], mean)


def _listed(sentence: Sentence, match: re.Match[str]) -> list[str]:
    return sentence.formulas_in(match[1] or match[2] or "")
