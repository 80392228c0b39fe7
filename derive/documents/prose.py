"""Reading the prose between displays: what it declares is taken in, and what it claims becomes a task."""

import re
from collections.abc import Iterator

from derive.documents.declaring import listed_in, names_in
from derive.documents.facts import Change, Found, Rule
from derive.documents.files.pieces import Piece, Place, blanked
from derive.documents.general.plain import plain
from derive.documents.general.terms import call
from derive.documents.inline import in_prose
from derive.documents.intervals import Intervals
from derive.documents.page import Link, Page
from derive.documents.statements import Statement, statements_in
from derive.documents.worded import worded_task
from derive.documents.wording.changes import change_in, is_a_premise, subjects_in
from derive.documents.wording.claims import NEXT_DISPLAY, claims_in
from derive.documents.wording.phrases import ERRORS, SAME, SAMPLES, Phrase, phrases_in
from derive.documents.wording.sentences import MATH, Sentence, is_a_case, sentences_in, sets_out

_NEW_DRAW = r"\b(?:(?:new|future|next|further) (?:\w+ )?(?:obs|resp|draw|meas)|predict)"
_GOES_ON = re.compile(r"\A\s*(?:\{#.*\}\s*)?(?=is (?:an )?unbiased)")


class Prose:
    """One for each section. `subject` is the left side of the last display."""

    def __init__(self, page: Page) -> None:
        self.page, self.intervals, self.subject = page, Intervals(page), ""
        self.heard: list[tuple[Place, Sentence]] = []
        self._law = ""
        self._waiting: list[tuple[Phrase, Place]] = []

    def read(self, piece: Piece, is_clause: bool) -> Iterator[Found]:
        """A clause is read before the display that it follows."""
        page, text = self.page, piece.text
        if self.subject:
            text = _GOES_ON.sub(lambda start: f"{blanked(start[0])}${self.subject}$ ", text)
        for sentence in sentences_in(text):
            last, page.before = page.before, sentence
            page.has_premise = (page.has_premise and page.scopes.in_statement) or self._is_unread(last)
            start, claims = piece.place_of_line(sentence.at), list(claims_in(sentence))
            self.heard.append((start, sentence))
            self._take_words(last, start, any(x.is_alone and not x.unread for x in claims))
            for mark, before in sentence.marks():
                if not any(x.is_exact and x.condition == mark for x in claims):
                    yield from self._inline(sentence.formula(mark), before, _place_of(mark, sentence, piece))
            if not is_clause:
                self.take_waiting()
            for claim in claims:
                place = _place_of(" ".join((claim.condition, claim.value, *claim.parties)), sentence, piece)
                if not claim.needs_a_display and (found := worded_task(page, claim, place)):
                    yield found
            page.has_concluded |= sentence.concludes
            page.is_in_a_case |= sentence.supposes and page.scopes.in_proof

    def take_waiting(self) -> None:
        """What is said of the errors, or of the samples, waits for the formulas that name them."""
        for phrase, place in self._waiting:
            self._take(phrase._replace(names=self._meant_by(phrase.names[0])), place)
        self._waiting = []

    def ended_by(self, display: Statement, place: Place, is_condition: bool) -> Found | None:
        """The claim of the last sentence, if the display is its condition, or else its estimator or value."""
        sentence = self.page.before
        for claim in claims_in(sentence):
            is_of_moments = claim.kind != "iff" or re.search(
                "MSE|Var|Cov", sentence.formula(claim.parties[0])
            )
            if claim.needs_a_display and is_of_moments and (claim.condition == NEXT_DISPLAY) == is_condition:
                return worded_task(self.page, claim, place, display)
        return None

    def _is_unread(self, sentence: Sentence) -> bool:
        return (
            is_a_premise(sentence)
            and not any(phrases_in(sentence, Sentence()))
            and not any(claims_in(sentence))
        )

    def _is_of_the_model(self, sentence: Sentence) -> bool:
        subjects = [x for source in subjects_in(sentence) if "=" not in source for x in names_in(source)[0]]
        return bool(subjects) and any(x.label in self.page.scopes.model_labels() for x in subjects)

    def _take_words(self, last: Sentence, place: Place, is_a_claim: bool) -> None:
        page, sentence = self.page, self.page.before
        phrases = list(phrases_in(sentence, last))
        has_law = any(r"\sim" in x for x in sentence.formulas_in(sentence.text))
        is_read = has_law or any(
            x.kind in ("law", "shape", "normal", "new", "moment") and x.names for x in phrases
        )
        change = change_in(sentence, is_read, not phrases and self._is_of_the_model(sentence))
        if change > Change.UNKNOWN or (change and not is_a_claim):
            page.scopes.unsettle(change, place)
        if sentence.says(r"\b(?:not (?:\w+ )?independent|dependent(?! variable))\b"):
            page.scopes.forget("independent")
        if sentence.changes_values:
            page.values = {}
        page.has_new_draws |= sentence.says(_NEW_DRAW)
        self.intervals.hear(sentence)
        for phrase in phrases:
            if {ERRORS, SAMPLES} & set(phrase.names):
                self._waiting.append((phrase, place))
            else:
                self._take(phrase, place)

    def _meant_by(self, words: str) -> list[str]:
        scopes = self.page.scopes
        if words == ERRORS:
            names = [model.body.args[-1]] if (model := scopes.model_equation()) else []
        else:
            samples = [x.about[0] for x in scopes.laws() if x.about[0].sub in (("i",), ("j",))]
            names = samples if samples[1:] else []
        return [plain(x).replace("eps", r"\epsilon") for x in names]

    def _take(self, phrase: Phrase, place: Place) -> None:
        page = self.page
        if phrase.kind in ("target", "bias"):
            self._take_estimators(phrase, place)
        elif phrase.kind != "law":
            page.take_phrase(phrase, place)
        else:
            self._law = self._law if phrase.words == SAME else phrase.words
            if self._law and not any(map(page.scopes.defines, listed_in(phrase))):
                page.take_phrase(phrase._replace(words=self._law), place)

    def _take_estimators(self, phrase: Phrase, place: Place) -> None:
        page = self.page
        heads = [x.sides[0] for source in (*phrase.names, phrase.words) for x in statements_in(source)[:1]]
        if len(terms := page.readable(heads)) != len(phrase.names) + 1:
            return
        *names, other = terms
        if phrase.kind == "target":
            page.targets |= dict.fromkeys(names, other)
        elif names[0].op == "name" and (target := page.target_of(other)):
            page.take([Rule(names[0], call("Bias", other, target), place)])

    def _inline(self, formula: str, before: str, place: Place) -> Iterator[Found]:
        statements = statements_in(formula)
        for statement in statements:
            if interval := self.intervals.found(statement, place):
                yield interval
            for count in range(len(statement.relations)):
                link = Link(statement, count, place, statements, sets_out(before), True)
                if task := in_prose(self.page, link, is_a_case(before)):
                    yield task


def _place_of(words: str, sentence: Sentence, piece: Piece) -> Place:
    """That of their first formula, or else of the sentence."""
    mark = re.search(MATH, words)
    return piece.place_of_line(sentence.line_of(mark[0]) if mark else sentence.at)
