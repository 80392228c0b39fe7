"""Whether a sentence may change the model in words that are not read."""

import re

from derive.documents.facts import Change
from derive.documents.wording.exposition import is_exposition
from derive.documents.wording.sentences import MATH, Sentence

_DATA = (
    r"(?<!normal )(?<!new )(?<!future )(?<!same )(?<!function of the )(?<!combination of the )\b(?:"
    r"(?<!squared )(?<!square )(?<!standard )(?<!prediction )errors?|disturbances?|noise|innovations?"
    r"|observations?|responses?|measurements?|readings?|data ?points?|draws?|trials?|population|intercept"
    r"|(?<!the )samples?(?! (?:mean|variance|standard|moment|size))|sampling(?! distribution)"
    # Other nouns are too common, and count only where something is said of them.
    r"|(?:the|each|every|all|both) (?:\w+ )?(?:model|data|sample|design|variable|variance|mean|weight|value"
    r"|regressor|covariate|predictor|column|slope|§\d+§)s? (?:is|are|has|have|be|may|can|need)s?"
    r" (?!(?:un)?biased|defined|obtained|computed|minimi|derived|expressed|estimated|calculated)"
    r"(?:now|no|not|all|known|equal|the same|differ\w*|zero|vary|\w+ed)"
    r"|(?:new|different|another|second|reduced|smaller|larger|true|wrong) (?:model|design|setting))\b"
)
_DEPARTURE = (
    r"\b(?:heterosc?k?edast\w+|(?:auto|equi)?correlat(?:ed|ion)|dependent|dependence|autoregress\w+"
    r"|without replacement|through the origin|misspecif\w+|omitt\w+|censor\w+|truncat\w+|contaminat\w+"
    r"|unequal|clustered|twice|doubl\w+|halv\w+|no longer|drop\w*|relax\w*|discard\w*|remov\w+)\b"
    r"(?! (?:variable|regressor|predictor|explanatory|coefficient|differentia|sum))"
)
_SUPPOSING = (
    r"\b(?:(?:suppos\w+|assum(?:e|ing|ed)|let|imagine)\b(?! (?:us |that |now |further |also )*§)(?! us)"
    r"|allow\w*|instead|no longer|drop|relax|this time|from now on|here\b(?!,? §)"
    r"|(?<!we )(?<!us )(?<!can )(?<!will )now\b"
    r"(?!,? (?:we|§|let|consider|comput|substitut|tak|us|appl|note)))"
)
_CASE = r"\b(?:if|when|whenever|unless|case|under|with|without)\b"


def is_a_premise(sentence: Sentence) -> bool:
    """Whether it supposes something in words, as "let k be small enough" does."""
    words = re.sub(r"§\d+§|\b(?:let|suppose|assume|that|and|theorem|be|fixed)\b", "", sentence.text.lower())
    return sentence.says(r"\b(?:let|suppose|assume|if|when|case|provided)\b") and bool(
        re.search("[a-z]", words)
    )


def subjects_in(sentence: Sentence) -> list[str]:
    """The formulas of which it tells something, other than as a reason or as a matter of what is known."""
    told = r"(?:are|have|(?!as\b)[a-z]+s)\b(?! (?:not |un)?known)"
    found = sentence.found(
        rf"(?<!ince )(?<!ecause )(?<!of )(?<!for )(?<! on )(?<! in )(?<! to )({MATH}) {told}"
    )
    return [sentence.formula(match[1]) for match in found]


def change_in(sentence: Sentence, is_read: bool, is_of_the_model: bool) -> Change:
    """If it `is_read`, it has given a law or a shape, which accounts for its talk of the data.

    If it `is_of_the_model`, one of its subjects is a variable or a parameter.
    """
    departs = sentence.says(_DEPARTURE)
    if is_read and not departs:
        return Change.NONE
    has_data, supposes = is_of_the_model or sentence.says(_DATA), sentence.says(_SUPPOSING)
    has_data |= departs and sentence.says(r"\b(?:independence|normality|assumptions?)\b")
    if supposes and has_data:
        return Change.CERTAIN if departs and not is_read else Change.SUPPOSED
    if (supposes and departs) or (has_data and (departs or re.match(r"If|When", sentence.text))):
        return Change.LIKELY
    is_of_a_case = sentence.says(_CASE) and sentence.says(
        r"\b(?:(?<!§ is )known|equal|orthogonal|orthonormal|cent[er]+d)\b"
    )
    is_possible = departs or has_data or supposes or is_of_a_case
    if is_possible:
        return Change.POSSIBLE
    return Change.NONE if is_exposition(sentence) else Change.UNKNOWN
