"""Going through a document in reading order: what it sets is gathered, and what it claims becomes a task."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from derive.core.errors import DeriveError
from derive.documents.declaring import declared_by, facts_of
from derive.documents.definitions import braced_names
from derive.documents.facts import Fact, Found, ReportEntry, Rule, Task, is_constant, is_estimate
from derive.documents.files.pieces import Piece, Place
from derive.documents.general.reading import applied_names
from derive.documents.general.respelling import tokens_in
from derive.documents.general.terms import Term, number
from derive.documents.givens import given
from derive.documents.grouping import groups, units
from derive.documents.intervals import with_each_sign
from derive.documents.page import Link, Page
from derive.documents.prose import Prose
from derive.documents.solving import note_slopes
from derive.documents.statements import Statement, statements_in
from derive.documents.usage import lexicon_for
from derive.documents.wording.phrases import named_functions
from derive.documents.wording.quoting import quoted_spans
from derive.documents.wording.sentences import Sentence, sentences_in

_ASIDES = ("where", "with", "for", "if", "when", "such", "since", "as")


class Gatherer:
    def __init__(self, model: str | None, assume: Iterable[str]) -> None:
        self.page = Page(model)
        self._prose = Prose(self.page)
        self._aliases: list[Fact | Rule] = []
        self._last: dict[Term, Rule] = {}
        self._skips = False
        for source in assume:
            self.page.take(declared_by(source, Place("", 0)))

    def gathered(self, pieces: Iterable[Piece]) -> Iterator[Found]:
        """The use of names is learnt anew in each section and theorem."""
        for unit in units(pieces):
            displays = {id(x): statements_in(x.text) for x in unit if x.kind == "display"}
            self.page.begin_unit()
            self._prose, self._last = Prose(self.page), {}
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
            quoted = list(quoted_spans(self._prose.heard))
            for task in tasks:
                task.lexicon = lexicon
                task.is_quoted = any(first <= task.place <= last for first, last in quoted)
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
        self._prose.take_waiting()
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
        page = self.page
        match piece.kind:
            case "display":
                page.take(self._aliases)  # "psi is the digamma function" is often said at its last use
                found = self._with_its_sentence(
                    piece, displays[id(piece)], is_clause or page.before.sets_out, hedged
                )
                self._skips = False
                return found
            case "prose":
                return list(self._prose.read(piece, is_clause))
            case "heading":
                page.scopes.heading(piece.level)
                page.is_in_a_case, page.targets = False, {}
            case "theorem" | "example" | "proof" | "end":
                getattr(page.scopes, piece.kind)()
                page.before, page.values = Sentence(), {}
                page.has_concluded = page.is_in_a_case = page.has_premise = False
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

    def _with_its_sentence(
        self, piece: Piece, statements: list[Statement], is_set: bool, hedged: bool
    ) -> list[Found]:
        """A display that is the condition of a theorem in words is no claim by itself."""
        if self._skips or not statements:
            return self._display(piece, statements, is_set, hedged)
        first = statements[0]
        place = piece.place_at(first.relations[0].at if first.relations else _start_of(piece))
        self._prose.subject = "" if statements[1:] else first.sides[0]
        if first.relations and (theorem := self._prose.ended_by(first, place, is_condition=True)):
            self.page.before = Sentence()
            return [theorem, *self._display(piece, statements[1:], True, True)]
        found = self._display(piece, statements, is_set, hedged)
        claim = self._prose.ended_by(first, place, is_condition=False)
        return [*found, claim] if claim else found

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
            or self.page.is_in_a_case
            or any(x.lead in ("if", "when", "for", "iff") for x in statements)
        )
        found: dict[int, list[Found]] = {}
        for k in sorted(range(len(statements)), key=lambda k: not is_aside[k]):
            statement, found[k] = statements[k], []
            sign = piece.place_at(max(piece.text.find(r"\pm"), _start_of(piece)))
            if not self._skips and (interval := self._prose.intervals.found(statement, sign)):
                found[k].append(interval)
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
            return ReportEntry(*link.place, "skipped", link.formula, "a comment asks to skip it")
        outcome = given(self.page, link) or self.page.claim(link)
        if not isinstance(outcome, Task):
            return ReportEntry(*link.place, outcome[0], link.formula, outcome[1])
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


def _start_of(piece: Piece) -> int:
    return len(piece.text) - len(piece.text.lstrip())


def _problem(piece: Piece, message: str) -> ReportEntry:
    return ReportEntry(*piece.place, "skipped", "", message, is_problem=True)
