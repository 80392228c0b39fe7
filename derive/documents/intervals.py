"""Formulas with ±: an interval that is said to cover something, and a chain that holds for each sign."""

import re
from dataclasses import replace

from derive.core.errors import DeriveError
from derive.documents.facts import (
    Found,
    Interval,
    ReportEntry,
    Task,
    is_constant,
    is_model_equation,
    problem_of,
)
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, call, free_names, name, number, of, replaced
from derive.documents.page import Page
from derive.documents.statements import Statement, outer_parts
from derive.documents.unfolding import NEW
from derive.documents.wording.sentences import MATH, Sentence

_KIND = r"\b(confidence|prediction|predictive) (?:interval|limit|bound)|\b(CI|PI)s?\b"
_OF_A_DRAW = r"\bpredicti|\bPI\b|\b(?:new|future|next|single|individual) (?:obs|resp|value|meas|draw)"
_TARGET = (
    r"(?:interval|limits|CI|PI)(?: \(\w+\))? (?:for|of|on) "
    rf"(?:(?!(?:at|when|given|with|in|of|for|on) )[a-z]+ ){{0,4}}({MATH})(?! and §)"
)
_PERCENT = r"(\d\d(?:\.\d+)?)\s*(?:\\[,; ])?\s*(?:\\?%|per ?cent)"
_INEXACT = r"\b(?:approx|asymptot|large|Wald|rough|bootstrap|simultaneous|Bonferroni|Scheff|conserv|Chebys)"
_CONTRASTING = r"\b(?:not\b|than|wider|narrower|compar|replac|instead|unlike|one[- ](?:sided|tail)|bound\b)"
_BRACED = r"\{((?:[^{}]|\{[^{}]*\})*)\}"
_QUANTILE = re.compile(
    rf"(?<![A-Za-z\\])(?<!_)([tzZ])(?:\^(?:\*|\\ast|\\star|\{{[^{{}}]*\}}))?(?:_(?:{_BRACED}|(\\[a-z]+|\w)))?"
    rf"(?:\^(?:\*|\{{\(?([^{{}}]*?)\)?\}}))?"
    r"(?:\s*(?:\\left)?\(([^()]*(?:alpha|\.\d)[^()]*?|[a-z] ?- ?\w)(?:\\right)?\))?"
    r"|(\\Phi)\^\{-1\}\s*(?:\\left)?\(([^()]*?)(?:\\right)?\)"
)
_CRITICAL = name("quantile")
_SIGN = r"(?<![_^{])\\(pm|mp)(?![a-z])|±"


class Intervals:
    """Keeps the last sentence of a section that speaks of an interval, since several may follow it."""

    def __init__(self, page: Page) -> None:
        self.page, self._said = page, Sentence()

    def hear(self, sentence: Sentence) -> None:
        if sentence.says(_KIND):
            self._said = sentence
        elif not re.fullmatch(r"(?i)\W*(?:and|or|that is|equivalently|respectively)?\W*", sentence.text):
            self._said = Sentence()
        else:  # "and", or "that is": another interval of the kind, perhaps for something else
            self._said = self._said._replace(text=re.sub(rf"(?:for|of|on) {MATH}", "", self._said.text))

    def found(self, statement: Statement, place: Place) -> Found | None:
        for side in statement.sides:
            parts = _centre_and_margin(side)
            if len(parts) == 2 and parts[0].strip() and (self._said.text or _QUANTILE.search(parts[1])):
                try:
                    task = self._task(parts[0], parts[1], place)
                except DeriveError as error:
                    return ReportEntry(*place, "skipped", side, problem_of(error))
                is_labelled = (
                    statement.label or r"\text" in side
                )  # perhaps as another kind than the sentence's
                return task and replace(task, formula=side, words="" if is_labelled else task.words)
        return None

    def _task(self, middle: str, margin: str, place: Place) -> Task | None:
        """None for a worked example or a pattern in words."""
        page, said = self.page, self._said
        centre = page.term(middle)
        if is_constant(centre) or re.fullmatch(r"\s*\\(?:text|mathrm)\s*\{[^{}]*\}\s*", middle):
            return None
        if said.says(_INEXACT):
            raise DeriveError("an approximate or a joint interval is no exact claim")
        law, tail, width = self._parts_of(margin)
        target = self._target()
        if not target and said.says(r"(?:interval|CI) for the (?:\w+ )?(?:variance|deviation)"):
            raise DeriveError("it does not say what the interval is for: give its symbol")
        if said.says(_OF_A_DRAW) and not (target and target.sub):
            error = of("+", _less_its_mean(centre), of("-", self._noise()))
        else:
            error = of("+", centre, of("-", target or call("E", centre)))
        freedom = page.readable(re.findall(r"\At\((.*)\)", law))
        task = page.task(place, error, "covers", width, also=freedom, is_of_data=True)
        task.law, task.parameters = f"t({plain(freedom[0])})" if freedom else law, freedom
        task.interval, task.words = Interval(self._miss(), tail), "covers" if self._is_sure() else ""
        return task

    def _parts_of(self, margin: str) -> tuple[str, Term | None, Term]:
        """The law of its quantile, the chance that names that, and the rest, in which a number stays."""
        quantile = _QUANTILE.search(margin)
        if not quantile:
            return "", None, self.page.term(margin)
        letter, *arguments = filter(None, quantile.groups())
        arguments = [x for some in arguments for x in outer_parts(re.sub(r"\\[,;! ]", " ", some), (",", ";"))]
        chances = [x for x in arguments if re.search(r"alpha|gamma|\.\d", x)]
        freedom = [x for x in arguments if x not in chances and x.strip() not in ("*", r"\ast")]
        if len(chances) > 1 or len(freedom) != (letter == "t"):
            raise DeriveError(
                rf"{quantile[0]} is not read as a quantile: write t_{{n-1, \alpha/2}} or z_{{\alpha/2}}"
            )
        width = self.page.term(margin.replace(quantile[0], r" \mathit{quantile} "))
        if not _is_a_factor(_CRITICAL, width):
            raise DeriveError(f"{quantile[0]} is no factor of the half width")
        tail = self.page.term(chances[0]) if chances else None
        return f"t({freedom[0]})" if freedom else "N(0, 1)", tail, replaced(width, {_CRITICAL: number(1)})

    def _target(self) -> Term | None:
        named = next(self._said.found(_TARGET), None)
        terms = self.page.readable([self._said.formula(named[1]).partition("=")[0]]) if named else []
        return terms[0] if terms and not any(x.is_moment for x in terms[0].parts()) else None

    def _is_sure(self) -> bool:
        """Whether the sentence speaks of one kind of interval."""
        said = self._said
        is_mixed = said.says(_OF_A_DRAW) and said.says(r"\b(?:confidence|CI|mean|average)\b")
        return said.says(_KIND) and not is_mixed and not said.says(_CONTRASTING)

    def _miss(self) -> Term | None:
        words = self._said.in_full
        if level := re.search(r"1\s*-\s*\\(alpha|gamma)\b(?!\s*/)", words):
            return name(level[1])
        levels = set(re.findall(_PERCENT, words))
        return number(f"{1 - float(levels.pop()) / 100:.6f}") if len(levels) == 1 else None

    def _noise(self) -> Term:
        """By how much a new observation differs from its mean."""
        scopes = self.page.scopes
        errors = [x.body.args[-1] for x in scopes.own_rules() if is_model_equation(x.body)]
        if own := [x for x in errors if x.sub == ("0",)]:
            return _less_its_mean(own[-1])
        laws = (x for x in scopes.laws() or scopes.in_force() if x.kind == "law")
        model = scopes.model_equation()
        data = {model.body.args[-1]} if model else {x.about[0] for x in laws if x.about[0].sub == ("i",)}
        if len(data) != 1 or min(data).sub != ("i",):
            raise DeriveError(
                'it does not say what is predicted: name it, as in "a prediction interval for Y_0"'
            )
        return _less_its_mean(name(min(data).label, *NEW))


def _less_its_mean(term: Term) -> Term:
    return of("+", term, of("-", call("E", term)))


def _centre_and_margin(side: str) -> list[str]:
    """Of c ± h, or of (c - h, c + h)."""
    if re.search(_SIGN, side) or not (ends := _ends(side)):
        return outer_parts(side, (r"\pm", r"\mp", "±"))
    low, high = (outer_parts(x, (sign,)) for x, sign in zip(ends, "-+", strict=True))
    parts = ["-".join(low[:-1]), low[-1]]
    return parts if "".join("+".join(parts).split()) == "".join("+".join(high).split()) else []


def _is_a_factor(factor: Term, term: Term) -> bool:
    holders = [x for x in term.args if factor in free_names(x)]
    return term == factor or (term.op == "*" and len(holders) == 1 and _is_a_factor(factor, holders[0]))


def with_each_sign(statement: Statement) -> list[Statement]:
    """a ± b = (c, d) says that a - b = c and a + b = d. What only names an interval is left out."""
    ends = [_ends(side) for side in statement.sides]
    if not any(re.search(_SIGN, side) for side in statement.sides):
        return [statement]
    first = next(k for k, pair in enumerate(ends) if pair)
    is_named = statement.relations and (
        statement.relations[0].sign == "in" or re.search("CI|PI|text", statement.sides[0])
    )
    if not all(ends[first:]) or (first and not is_named):
        return [statement]
    relations = statement.relations[first:]
    return [replace(statement, sides=[x[k] for x in ends[first:]], relations=relations) for k in (0, 1)]


def _ends(side: str) -> list[str]:
    if re.search(_SIGN, side):
        return [re.sub(_SIGN, lambda x, pair=pair: pair[x[1] == "mp"], side) for pair in ("-+", "+-")]  # type: ignore[misc]
    pair = re.fullmatch(r"(?:\\left|\\[Bb]igl?)?[(\[](.*?)(?:\\right|\\[Bb]igr?)?[)\]]", side)
    parts = outer_parts(pair[1], (",", ";")) if pair else []
    return [re.sub(r"\A\s*\\[,; ]", "", x) for x in parts] if len(parts) == 2 else []
