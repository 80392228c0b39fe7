"""Claims that are made in words: that an estimator is unbiased, or better than another."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from derive.documents.wording.exposition import is_exposition
from derive.documents.wording.sentences import LIST, MATH, Sentence, sets_out

NEXT_DISPLAY = "the next display"

_MSE = r"(?:S?MSE|mean[ -]squared?[ -]error)"
_CRITERIA = {
    "MSEM": rf"MSEM|MMSE|MtxMSE|{_MSE} matri\w+|matrix {_MSE}",
    "MSE": rf"(?:scalar |total )?{_MSE}|(?:squared[ -]error|quadratic) (?:loss|risk)",
    "Var": r"(?:variance-)?(?:co)?variance(?: matrix)?|dispersion(?: matrix)?",
}
_CRITERION = rf"(?:{'|'.join(_CRITERIA.values())})(?: \(\w+\))?"
_MOMENTS = {"mean": "E", "expectation": "E", "expected value": "E", "bias": "Bias"}
_SENSE = (
    r",? ?\b(?:[Ii]n|[Uu]nder|[Bb]y|[Uu]sing|[Ww]ith respect to|[Aa]ccording to)(?: the)?"
    rf"(?: (?:sense|terms|criterion) of(?: the)?)? {_CRITERION}(?: sense| criteri\w+)?"
)

# An estimator: its symbol, its name in words, or both.
_TITLE = r"(?:[Tt]he|[Oo]ur) (?:(?!of |and |that |is )[A-Za-z][\w-]* |\(\w+\) ){0,6}?"
_NOUN = r"(?:estimator|estimate|version|mean|variance|statistic|slope|intercept|maximum|average|[A-Z]{2,})"
_PARTY = rf"(?:{_TITLE}{_NOUN}(?: \(\w+\))?,? )?{MATH}|{_TITLE}estimator|(?:[Tt]he )?\b[A-Z]{{2,}}\b"

_ALWAYS = r"(?:(?:always|uniformly|strictly|also|therefore|thus|then|indeed|still) )*"
_HAS = rf"{_ALWAYS}has {_ALWAYS}(?:an? )?{_ALWAYS}"
_BETTER = (
    rf"(?:is|will be|performs) {_ALWAYS}(?:superior (?:to|over)|better than|prefer\w+ (?:to|over)"
    r"|more efficient than|at least as (?:efficient|good) as)"
    rf"|{_ALWAYS}(?:dominates|outperforms|beats|improves (?:up)?on)"
    rf"|{_HAS}(?:smaller|lower|less) (?:{_CRITERION}|risk) than"
)
_WORSE = (
    rf"(?:is|performs) {_ALWAYS}(?:inferior to|worse than|dominated by|less efficient than)"
    rf"|{_HAS}(?:larger|higher|greater) (?:{_CRITERION}|risk) than"
)
_IS_NEXT = rf"(?:is|equals)(?: (?:therefore|then|thus|given by|equal to))*:?(?: ({MATH})|\Z)"
_SEMIDEFINITE = r"positive semi-?definite|non-?negative[ -]definite|n\.n\.d\.|p\.s\.d\."

# Other orders of the same words.
_NECESSARY = r"\b(?:[Aa]|[Tt]he) (necessary and )?sufficient condition for (.*? to .*) is(?: that| given by)?"
_THAT_OF = rf"\b[Tt]he ({_CRITERION}) of (.*?) is {_ALWAYS}(\w+er|less) than(?: or equal to)? that of"
_RESTATED = rf",? \(?(?:that is|namely|i\.e\.),? (?:if )?({MATH})\)?,?"

# What stands around a claim.
_IFF = r"if and only if|if, and only if,|iff|exactly when|precisely when"
_IF = r"if|when|whenever|provided(?: that)?|as long as|for(?: all| every| any)?"
_CONDITIONAL = r"if|when|unless|under|provided|only|approx\w+|asympt\w+|large|order|limit"
_QUALIFYING = (
    rf"\b(?:{_CONDITIONAL}|suppos\w+|assum\w+|let|for|case|not|no|false|wrong|whether|may|might|given|with|at"
    r"|condition\w*|claim\w*|think|believe|tempting|seem\w*|expect|say|exists?|such that|some)\b"
)
_SEQUEL = (
    r"\A,? respectively"
    rf"|(?:,? (?:and|so|since|because|while|whereas)\b|[;:]"
    r"|,? (?:but|with)(?=\Z| (?:its |it |the |vari|mean|§)))"
    rf"(?!.*\b(?:{_CONDITIONAL})\b).*"
)
_LINKING = (
    r"(?i:\(?\w{1,3}\)|(?:theorem|corollary|proposition|lemma|solution|answer)[ \d.:]*|[-:;,.#]|thus|then"
    r"|therefore|hence|so|but|and|consequently|clearly|moreover|finally|however|in particular|in fact)"
)


class Worded(NamedTuple):
    """`kind` is "better", "unbiased", "biased", "moment", "definite", "semidefinite", "iff" or "unread".

    `parties` are words or marks, the better one first. `premises` are marks. So are `condition` and `value`,
    unless they are the `NEXT_DISPLAY`. `unread` are the words left over.
    """

    kind: str
    parties: list[str]
    target: str = ""
    criterion: str = ""
    premises: tuple[str, ...] = ()
    condition: str = ""
    is_exact: bool = False  # the condition is necessary too
    unread: str = ""
    value: str = ""  # of a moment
    is_alone: bool = True  # the other clauses of its sentence cannot bear on it

    @property
    def needs_a_display(self) -> bool:
        return NEXT_DISPLAY in (self.condition, self.value, *self.parties)


def claims_in(sentence: Sentence) -> Iterator[Worded]:
    if sentence.says(r"\b(?:tables?|figures?|simulat\w+|empirical\w*|results (?:show|indicate))\b"):
        return
    text = re.sub(_THAT_OF, r"\2 has a \3 \1 than", re.sub(_NECESSARY, _in_the_usual_order, sentence.text))
    sentence = sentence._replace(text=re.sub(rf" is ({_CRITERION})[- ]superior", r" in \1 is superior", text))
    yield from _unbiased(sentence)
    yield from _moments(sentence)
    if comparison := _comparison(sentence):
        yield comparison
    elif definite := _definite(sentence.text):
        yield definite
    elif match := re.search(rf"({MATH})(?: holds)?(?=,? (?:{_IFF}))", sentence.text):
        yield _framed(Worded("iff", [match[1]]), sentence.text[: match.start()], sentence.text[match.end() :])
    elif "§" in sentence.text and sentence.says(
        r"\b(?:superior|dominat\w+|(?:better|smaller|efficient) than)\b"
    ):
        yield Worded("unread", [], unread=sentence.text)


def criterion_in(words: str) -> str:
    return next((label for label, pattern in _CRITERIA.items() if re.search(rf"\b(?:{pattern})", words)), "")


def titles_in(words: str) -> list[frozenset[str]]:
    """The words by which each estimator is called, as in "the ordinary ridge (ORR) estimator"."""
    titles = re.findall(rf"{_TITLE}(?:estimator|estimate)s?\b(?: \(\w+\))?", words)
    is_new = re.search(r"\b[Ww]e (?:\w+ )?(?:propose|introduce|suggest)|\bthe (?:new|proposed)", words)
    found = (set(re.findall(r"[\w-]+", x.lower())) for x in titles or re.findall(r"\b[A-Z]{2,}\b", words))
    return [
        frozenset(x - {"the", "our", "estimator", "estimate"} | ({"proposed", "new"} if is_new else set()))
        for x in found
    ]


def _in_the_usual_order(match: re.Match[str]) -> str:
    claim = re.sub(
        r"\bto (dominate|outperform)\b",
        r"\1s",
        match[2].replace(" to be ", " is ").replace(" to have ", " has "),
    )
    return f"{claim} {'if and only if' if match[1] else 'if'}"


def _unbiased(sentence: Sentence) -> Iterator[Worded]:
    text, named = sentence.text, rf"\b[Aa]n unbiased estimat\w+ (?:of|for) ({MATH}) {_IS_NEXT}"
    if match := re.search(named, text):
        after = re.sub(_SEQUEL, "", text[match.end() :])
        yield _framed(Worded("unbiased", [match[2] or NEXT_DISPLAY], match[1]), text[: match.start()], after)
    pattern = rf"({LIST}|{_PARTY})(?:,? which)?,? (?:is|are) (?:both )?{_ALWAYS}(not )?(?:an? )?(un)?biased"
    pattern += rf"(?: (?:estimator|estimate)s?)?(?: (?:of|for) (?:the (?:[a-z]+ ){{1,2}})?({LIST}))?"
    for match in re.finditer(pattern, text):
        before, after = text[: match.start()], text[match.end() :]
        if re.search(r"\b(?:[Ss]uppose|[Aa]ssume|[Ii]f|[Ll]et|where|whether|when)\b[^,]*$", before):
            continue
        parties = re.findall(MATH, match[1]) if re.fullmatch(LIST, match[1]) else [match[1]]
        first, *more = re.findall(MATH, match[4] or "") or [""]
        targets = [first, *(x for x in more if "=" not in sentence.formula(x))]
        if len(targets) != len(parties):
            parties, targets = parties * len(targets), [x for x in targets for _ in parties]
        kind = "unbiased" if bool(match[2]) != bool(match[3]) else "biased"
        after = re.sub(_SEQUEL, "", after)
        for party, target in zip(parties, targets, strict=True):
            yield _framed(Worded(kind, [party], target), before, after)


def _moments(sentence: Sentence) -> Iterator[Worded]:
    """As in "the variance of T is", where a formula with no relation follows."""
    pattern = rf"\b[Tt]he ({_CRITERION}|{'|'.join(_MOMENTS)}) of ({_PARTY}) {_IS_NEXT}"
    for match in sentence.found(pattern):
        criterion = _MOMENTS.get(match[1]) or criterion_in(match[1])
        claim = Worded("moment", [match[2]], criterion=criterion, value=match[3] or NEXT_DISPLAY)
        after = re.sub(_SEQUEL, "", sentence.text[match.end() :])
        yield _framed(claim, sentence.text[: match.start()], after)


def _comparison(sentence: Sentence) -> Worded | None:
    restated = re.search(_RESTATED, sentence.text)
    text = re.sub(_SENSE, "", re.sub(_RESTATED, "", sentence.text))
    match = re.search(
        rf"({_PARTY}),? (?:({_BETTER})|{_WORSE}) (?:that of )?({_PARTY})(?!\w| estimator| §)", text
    )
    if not match:
        return None
    said = " ".join(
        [*re.findall(_SENSE, sentence.text), match[0], sentence.formula(restated[1]) if restated else ""]
    )
    parties = [match[1], match[3]] if match[2] else [match[3], match[1]]
    after = text[match.end() :]
    target = re.match(rf",? (?:as an estimator of|for estimating) ({MATH})", after)
    claim = Worded(
        "better",
        parties,
        target[1] if target else "",
        criterion_in(said) or ("efficiency" if "efficient" in said else ""),
    )
    return _framed(claim, text[: match.start()], after[target.end() if target else 0 :])


def _definite(text: str) -> Worded | None:
    match = re.search(
        rf"({MATH}) is {_ALWAYS}(?:an? )?(?:(positive[ -]definite|p\.d\.)|{_SEMIDEFINITE})(?: matrix)?", text
    )
    if not match or (
        sets_out(re.sub(r"\A(?:If|Let|Suppose).*?, ", "", text[: match.start()])) and "difference" not in text
    ):
        return None
    before = re.sub(r"\b[Tt]he (?:matrix|difference) \Z", "", text[: match.start()])
    after = re.sub(r",? (?:and|so)\b(?! only).*", "", text[match.end() :])
    return _framed(Worded("definite" if match[2] else "semidefinite", [match[1]]), before, after)


def _own_clause(before: str) -> str:
    """The words before a claim that may qualify it. A reason, or a clause that stands by itself, does not."""
    before = re.sub(r"\A(?:Since|Because|As)\b.*,", "", before)
    is_apart = re.search(
        r"(?:\A|[,;:.)]|\b(?:that|so|but|and|although|while|whereas|[Bb]oth|[Hh]ence|[Tt]hus|is|are))\s*\Z",
        before,
    )
    if re.search(rf"\b(?:of|between) {MATH};? and \Z", before) and not re.search(r"\b(?:is|are)\b", before):
        return before  # as in "the average of U and V is"
    return "" if is_apart and not re.search(_QUALIFYING, before, re.IGNORECASE) else before


def _framed(claim: Worded, before: str, after: str) -> Worded:
    """With the conditions that stand before and after it."""
    opening = rf"\b(?:If|When|Let|Suppose(?: that)?|For(?: all| every| any| fixed)?|if|when|for) ({LIST})"
    premises = [mark for found in re.findall(opening, before) for mark in re.findall(MATH, found)]
    before = re.sub(opening, "", before)
    aside = rf"[,;]? (?:(?:where|since|because)\b|with {MATH}).*"
    around = Sentence(" ".join([before, *re.findall(aside, after)]))
    claim = claim._replace(is_alone=is_exposition(around))
    before = re.sub(rf"(?<!\w){_LINKING}(?!\w)", "", _own_clause(before))
    after = re.sub(aside, "", after)
    closing = re.match(rf",? (?:({_IFF})|{_IF})(?::? ?$| ({LIST})(?: holds)?)", after)
    if closing:
        *more, condition = re.findall(MATH, closing[2] or "") or [NEXT_DISPLAY]
        if more and closing[1]:  # a conjunction is no single condition
            return claim._replace(unread=after)
        claim = claim._replace(condition=condition, is_exact=bool(closing[1]))
        premises, after = [*premises, *more], after[closing.end() :]
    return claim._replace(premises=tuple(premises), unread=f"{before} {after}".strip(" .,:;"))
