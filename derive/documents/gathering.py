"""Going through a document in reading order: what it sets is gathered, and what it claims becomes a task."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from derive.core.errors import DeriveError
from derive.documents.declaring import declared_by, facts_of, listed_in
from derive.documents.definitions import braced_names
from derive.documents.facts import Entry, Fact, Rule, Task, is_constant, is_estimate
from derive.documents.files.pieces import Piece, Place
from derive.documents.general.reading import applied_names, tokens_in
from derive.documents.general.terms import Term, number
from derive.documents.givens import given
from derive.documents.grouping import groups, units
from derive.documents.inline import in_prose
from derive.documents.intervals import Intervals, with_each_sign
from derive.documents.page import Link, Page
from derive.documents.solving import note_slopes
from derive.documents.statements import Statement, statements_in
from derive.documents.usage import lexicon_for
from derive.documents.worded import worded_task
from derive.documents.wording.changes import change_in
from derive.documents.wording.claims import NEXT_DISPLAY, claims_in
from derive.documents.wording.phrases import ERRORS, SAMPLES, Phrase, named_functions, phrases_in
from derive.documents.wording.sentences import MATH, Sentence, is_a_case, sentences_in, sets_out

_ASIDES = ("where", "with", "for", "if", "when", "such", "since", "as")

Found = Entry | Task


class Gatherer:
    def __init__(self, model: str | None, assume: Iterable[str]) -> None:
        self.page = Page(model)
        self._intervals = Intervals(self.page)
        self._waiting: list[tuple[Phrase, Place]] = []
        self._aliases: list[Fact | Rule] = []
        self._last: dict[Term, Rule] = {}
        self._is_in_a_case = self._skips = False
        for source in assume:
            self.page.take(declared_by(source, Place("", 0)))

    def gathered(self, pieces: Iterable[Piece]) -> Iterator[Found]:
        """The use of names is learnt anew in each section and theorem."""
        for unit in units(pieces):
            displays = {id(x): statements_in(x.text) for x in unit if x.kind == "display"}
            self.page.terms, self._last = {}, {}
            self.page.values, self.page.slopes, self.page.has_new_draws = {}, [], False
            self.page.chains = [x for x in self.page.chains if x.head.is_moment]
            self._intervals, self.page.last_law = Intervals(self.page), ""
            self._aliases = list(_named_functions(unit))
            self.page.functions.update(x.label for x in self._aliases if isinstance(x, Rule))
            for side in (side for each in displays.values() for x in each for side in x.sides):
                with suppress(DeriveError):
                    self.page.functions.update(applied_names(tokens_in(side)))
            found = [x for group in groups(unit) for x in self._group(group, displays)]
            tasks = [task for task in found if isinstance(task, Task)]
            lexicon = lexicon_for(
                tasks, [x for x in self.page.terms.values() if isinstance(x, Term)], self.page.model
            )
            for task in tasks:
                task.lexicon = lexicon
            yield from found

    def _group(self, group: list[Piece], displays: dict[int, list[Statement]]) -> list[Found]:
        """The "where" clauses of a formula are read before it."""
        first, *clauses = group
        results = (
            k for k, x in enumerate(clauses) if x.kind == "display" and self._is_a_result(displays[id(x)])
        )
        cut = next(results, len(clauses))
        clauses, rest = clauses[:cut], clauses[cut:]
        before, later = self.page.before, []
        for piece in clauses:
            later += self._piece(piece, displays, is_clause=True)
        after, self.page.before = self.page.before, before
        found = self._piece(
            first,
            displays,
            hedged=any(x.kind == "prose" and sentences_in(x.text)[0].hedges for x in clauses[:1]),
        )
        self._take_waiting()
        self.page.before = after if clauses else self.page.before
        return found + later + [x for piece in rest for x in self._piece(piece, displays)]

    def _is_a_result(self, statements: list[Statement]) -> bool:
        """As against the definition that a clause gives."""
        first = self.page.readable(side for x in statements[:1] for side in x.sides[:1])
        return any(x.is_moment and is_estimate(x.args[0].label) for x in first)

    def _piece(
        self,
        piece: Piece,
        displays: dict[int, list[Statement]],
        is_clause: bool = False,
        hedged: bool = False,
    ) -> list[Found]:
        match piece.kind:
            case "display":
                self.page.take(self._aliases)  # "psi is the digamma function" is often said at its last use
                statements = displays[id(piece)]
                if theorem := self._condition(piece, statements):
                    self.page.before = Sentence()
                    return [theorem]
                found = self._display(piece, statements, is_clause or self.page.before.sets_out, hedged)
                self._skips = False
                return [*found, *self._of_the_display(piece, statements)]
            case "prose":
                return self._prose(piece, is_clause)
            case "heading":
                self.page.scopes.heading(piece.level)
                self._is_in_a_case, self.page.targets = False, {}
            case "theorem" | "example" | "proof" | "end":
                getattr(self.page.scopes, piece.kind)()
                self.page.before = Sentence()
                self.page.has_concluded = self._is_in_a_case = False
                self.page.values = {}
                if piece.kind in ("theorem", "example"):
                    self.page.targets = {
                        x: y for x, y in self.page.targets.items() if self.page.scopes.defines(x)
                    }
            case "directive" if piece.text.lower() == "skip":
                self._skips = True
            case "directive":
                try:
                    self.page.take(declared_by(piece.text, piece.place))
                except DeriveError as error:
                    return [_problem(piece, f"this comment cannot be read: {error}")]
            case "problem":
                return [_problem(piece, piece.text)]
        return []

    def _prose(self, piece: Piece, is_clause: bool) -> list[Found]:
        page, found = self.page, []
        for sentence in sentences_in(piece.text):
            place, last, page.before = piece.place_of_line(sentence.at), page.before, sentence
            self._take_words(sentence, last, place)
            claims = list(claims_in(sentence))
            conditions = {x.condition for x in claims if x.is_exact}
            for mark, before in sentence.marks():
                if mark not in conditions:
                    found += self._inline(
                        sentence.formula(mark), before, piece.place_of_line(sentence.line_of(mark))
                    )
            if not is_clause:
                self._take_waiting()
            for claim in claims:
                marks = re.findall(MATH, claim.condition + claim.parties[0])
                own = piece.place_of_line(sentence.line_of(marks[0])) if marks else place
                if NEXT_DISPLAY not in (claim.condition, *claim.parties) and (
                    task := worded_task(page, claim, own)
                ):
                    found.append(self._as_in_its_case(task))
            page.has_concluded |= sentence.concludes
            self._is_in_a_case |= sentence.supposes and page.scopes.in_proof
        return found

    def _take_words(self, sentence: Sentence, last: Sentence, place: Place) -> None:
        page, phrases = self.page, list(phrases_in(sentence, last))
        has_law = any(r"\sim" in x for x in sentence.formulas_in(sentence.text))
        is_read = has_law or any(x.kind in ("law", "shape", "normal", "new", "moment") for x in phrases)
        if change := change_in(sentence, is_read):
            page.scopes.unsettle(change, place)
        if sentence.says(r"\b(?:not (?:\w+ )?independent|dependent(?! variable))\b"):
            page.scopes.forget("independent")
        if sentence.changes_values:
            page.values = {}
        page.has_new_draws |= sentence.says(
            r"\b(?:(?:new|future|next|further) (?:\w+ )?(?:obs|resp|draw|meas)|predict)"
        )
        self._intervals.hear(sentence)
        for phrase in phrases:
            if {ERRORS, SAMPLES} & set(phrase.names):
                self._waiting.append((phrase, place))
            elif phrase.kind != "law" or not any(map(page.scopes.defines, listed_in(phrase))):
                page.take_phrase(phrase, place)

    def _take_waiting(self) -> None:
        """What is said of the errors, or of the samples, waits for the formulas that name them."""
        for phrase, place in self._waiting:
            self.page.take_phrase(phrase, place)
        self._waiting = []

    def _inline(self, formula: str, before: str, place: Place) -> Iterator[Found]:
        statements = statements_in(formula)
        for statement in statements:
            yield from self._intervals.found(statement, place)
            for count in range(len(statement.relations)):
                link = Link(statement, count, place, statements, sets_out(before), True)
                if task := in_prose(self.page, link, is_a_case(before)):
                    yield task

    def _as_in_its_case(self, found: Found) -> Found:
        if isinstance(found, Task) and self._is_in_a_case:
            found.facts = [*found.facts, Fact("hypothesis", "", (), found.place)]
        return found

    def _of_the_display(self, piece: Piece, statements: list[Statement]) -> Iterator[Found]:
        """As after "an unbiased estimator of θ is"."""
        for claim in claims_in(self.page.before):
            if NEXT_DISPLAY in claim.parties and statements:
                place = piece.place_at(min((x.at for x in statements[0].relations), default=0))
                if found := worded_task(self.page, claim, place, statements[0]):
                    yield self._as_in_its_case(found)

    def _condition(self, piece: Piece, statements: list[Statement]) -> Found | None:
        """The display that ends a theorem in words, as after "if and only if"."""
        claim = next((x for x in claims_in(self.page.before) if x.condition == NEXT_DISPLAY), None)
        if not claim or not statements or not statements[0].relations or self._skips:
            return None
        if claim.kind == "iff" and not re.search("MSE|Var|Cov", self.page.before.formula(claim.parties[0])):
            return None
        self._display(piece, statements[1:], True, True)
        found = worded_task(self.page, claim, piece.place_at(statements[0].relations[0].at), statements[0])
        return found and self._as_in_its_case(found)

    def _display(self, piece: Piece, statements: list[Statement], is_set: bool, hedged: bool) -> list[Found]:
        """Asides, and what stands before an arrow, are read first."""
        following = [*(x.lead for x in statements[1:]), ""]
        arrows = [place for place, lead in enumerate(following) if lead in ("implies", "iff")]
        is_aside = [
            x.lead in _ASIDES or bool(x.label) or (bool(arrows) and k <= arrows[0])
            for k, x in enumerate(statements)
        ]
        hedged |= (
            self.page.before.hedges
            or self._is_in_a_case
            or any(x.lead in ("if", "when", "for", "iff") for x in statements)
        )
        found: dict[int, list[Found]] = {}
        for k in sorted(range(len(statements)), key=lambda k: not is_aside[k]):
            statement, found[k] = statements[k], []
            if not self._skips:
                found[k] += self._intervals.found(statement, piece.place_at(piece.text.find(r"\pm") + 1))
            for signed in with_each_sign(statement):
                for count, relation in enumerate(signed.relations):
                    place = piece.place_at(relation.at)
                    each = self._link(Link(signed, count, place, statements, is_set or is_aside[k]))
                    if isinstance(each, Task):
                        each.is_hedged |= hedged or is_aside[k] or signed is not statement
                    found[k].append(each)
            self._remember(statement, piece)
        return [each for k in sorted(found) for each in found[k]]

    def _link(self, link: Link) -> Found:
        if self._skips:
            return Entry(*link.place, "skipped", link.formula, "a comment asks to skip it")
        outcome = given(self.page, link) or self.page.claim(link)
        if not isinstance(outcome, Task):
            return Entry(*link.place, outcome[0], link.formula, outcome[1])
        ends = self.page.readable([link.statement.sides[0], link.statement.sides[-1]])
        outcome.is_numerical = bool(ends) and is_constant(ends[-1])
        outcome.is_hedged |= outcome.right == number(0) and ends[0].op == "diff"
        outcome.formula, outcome.previous = (
            link.formula,
            None if link.number else self._last.get(outcome.left),
        )
        return outcome

    def _remember(self, statement: Statement, piece: Piece) -> None:
        if statement.relations:
            note_slopes(self.page, statement, piece.place_at(statement.relations[0].at))
        for pair in (x for side in statement.sides for x in braced_names(side)):
            if len(terms := self.page.readable(pair)) == 2 and not self.page.scopes.defines(terms[0]):
                self.page.take([Rule(terms[0], terms[1], piece.place)])
        if {relation.sign for relation in statement.relations} == {"="} and not self.page.scopes.in_statement:
            with suppress(DeriveError):
                head, body = self.page.term(statement.sides[0]), self.page.term(statement.sides[-1])
                self._last[head] = Rule(head, body, piece.place_at(statement.relations[-1].at))


def _named_functions(unit: list[Piece]) -> Iterator[Fact | Rule]:
    for piece in unit:
        if piece.kind == "prose" and re.search(" function|normal", piece.text):
            for sentence in sentences_in(piece.text):
                for phrase in named_functions(sentence):
                    yield from facts_of(phrase, piece.place_of_line(sentence.at))


def _problem(piece: Piece, message: str) -> Entry:
    return Entry(*piece.place, "skipped", "", message, is_problem=True)
