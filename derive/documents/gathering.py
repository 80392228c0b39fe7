"""Going through a document in reading order: what it sets is gathered, and what it claims becomes a task."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from derive.core.errors import DeriveError, NotationError
from derive.documents.declaring import declared_by, fact_of, facts_of, mentioned_in, names_in
from derive.documents.facts import Entry, Fact, Rule, Status, Task, expanded
from derive.documents.files.pieces import Piece, Place
from derive.documents.general.plain import plain
from derive.documents.general.reading import applied_names, term_of, tokens_in
from derive.documents.general.terms import Term, free_names
from derive.documents.prose import Sentence, sentences_in
from derive.documents.scopes import Scopes
from derive.documents.statements import Statement, statements_in
from derive.documents.usage import is_models_own, lexicon_for

_SIGNS = {
    "!=": r"\neq",
    "<=": r"\leq",
    ">=": r"\geq",
    "~": r"\sim",
    "in": r"\in",
    "set": "=",
    "approximately": r"\approx",
}
_ASIDES = ("where", "with", "for", "if", "when", "such", "since", "as")
_WHERE = re.compile(r"[\s\\,;]*(?:where|with|in which|[Hh]ere)\b")
_AND = re.compile(r"[\s\\,;]*and\b")

Found = Entry | Task


class Gatherer:
    def __init__(self, model: str | None, assume: Iterable[str]) -> None:
        self.model, self.scopes = model, Scopes()
        self._functions: set[str] = set()
        self._terms: dict[str, Term | DeriveError] = {}
        self._aliases: list[Fact | Rule] = []
        self._last: dict[Term, Rule] = {}
        self._before = Sentence("", [], 0)
        self._has_concluded = self._is_in_a_case = self._skips = False
        for source in assume:
            self._take(declared_by(source, Place("", 0)))

    def gathered(self, pieces: Iterable[Piece]) -> Iterator[Found]:
        """The use of names is learnt anew in each section and theorem."""
        for unit in _units(pieces):
            displays = {id(x): statements_in(x.text) for x in unit if x.kind == "display"}
            self._terms, self._last = {}, {}
            for side in (side for each in displays.values() for x in each for side in x.sides):
                with suppress(DeriveError):
                    self._functions.update(applied_names(tokens_in(side)))
            self._aliases = [
                rule
                for piece in unit
                for sentence in (
                    sentences_in(piece.text) if piece.kind == "prose" and " function" in piece.text else ()
                )
                for phrase in sentence.phrases()
                if phrase.kind == "alias"
                for rule in facts_of(phrase, piece.place_of_line(sentence.at))
            ]
            found = [x for group in _groups(unit) for x in self._group(group, displays)]
            tasks = [task for task in found if isinstance(task, Task)]
            lexicon = lexicon_for(tasks, [x for x in self._terms.values() if isinstance(x, Term)], self.model)
            for task in tasks:
                task.lexicon = lexicon
            yield from found

    def _group(self, group: list[Piece], displays: dict[int, list[Statement]]) -> list[Found]:
        """The "where" clauses of a formula are read before it."""
        first, *clauses = group
        before, later = self._before, []
        for piece in clauses:
            later += self._piece(piece, displays, is_clause=True)
        after, self._before = self._before, before
        found = self._piece(
            first,
            displays,
            hedged=any(x.kind == "prose" and sentences_in(x.text)[0].hedges for x in clauses[:1]),
        )
        self._before = after if clauses else self._before
        return found + later

    def _piece(
        self,
        piece: Piece,
        displays: dict[int, list[Statement]],
        is_clause: bool = False,
        hedged: bool = False,
    ) -> list[Found]:
        match piece.kind:
            case "display":
                self._take(self._aliases)  # "psi is the digamma function" is often said at its last use
                found = self._display(piece, displays[id(piece)], is_clause or self._before.sets_out, hedged)
                self._skips = False
                return found
            case "prose":
                self._prose(piece)
            case "heading":
                self.scopes.heading(piece.level)
                self._is_in_a_case = False
            case "theorem" | "proof" | "end":
                getattr(self.scopes, piece.kind)()
                self._before = Sentence("", [], 0)
                self._has_concluded = self._is_in_a_case = False
            case "directive" if piece.text.lower() == "skip":
                self._skips = True
            case "directive":
                try:
                    self._take(declared_by(piece.text, piece.place))
                except DeriveError as error:
                    return [
                        Entry(
                            *piece.place,
                            "skipped",
                            "",
                            f"this comment cannot be read: {error}",
                            is_problem=True,
                        )
                    ]
            case "problem":
                return [Entry(*piece.place, "skipped", "", piece.text, is_problem=True)]
        return []

    def _take(self, declared: Iterable[Fact | Rule]) -> None:
        for each in declared:
            if isinstance(each, Rule):
                self.scopes.define(each)
            else:
                self.scopes.declare(each)

    def _prose(self, piece: Piece) -> None:
        for sentence in sentences_in(piece.text):
            place = piece.place_of_line(sentence.at)
            if re.search(r"\b(?:not (?:\w+ )?independent|dependent)\b", sentence.text):
                self.scopes.forget("independent")
            for phrase in sentence.phrases():
                self._take(facts_of(phrase, place))
            for formula, is_set in sentence.stated():
                statements = statements_in(formula)
                for statement in statements:
                    for link, (sign, _) in enumerate(statement.relations):
                        if is_set or sign in ("~", "in", ":="):
                            self._given(statement, link, place, statements, is_set=True, is_inline=True)
            self._before = sentence
            self._has_concluded |= sentence.concludes
            self._is_in_a_case |= sentence.supposes and self.scopes.in_proof

    def _display(self, piece: Piece, statements: list[Statement], is_set: bool, hedged: bool) -> list[Found]:
        """Asides, and what stands before an arrow, are read first."""
        following = [*(x.lead for x in statements[1:]), ""]
        arrows = [place for place, lead in enumerate(following) if lead in ("implies", "iff")]
        is_aside = [
            x.lead in _ASIDES or bool(x.label) or (bool(arrows) and k <= arrows[0])
            for k, x in enumerate(statements)
        ]
        hedged |= (
            self._before.hedges
            or self._is_in_a_case
            or any(x.lead in ("if", "when", "for", "iff") for x in statements)
        )
        found: dict[int, list[Found]] = {}
        for k in sorted(range(len(statements)), key=lambda k: not is_aside[k]):
            statement, found[k] = statements[k], []
            for link, (sign, at) in enumerate(statement.relations):
                formula = f"{statement.sides[link]} {_SIGNS.get(sign, sign)} {statement.sides[link + 1]}"
                place = piece.place_at(at)
                outcome: tuple[Status, str] | Task | None = (
                    ("skipped", "a comment asks to skip it") if self._skips else None
                )
                outcome = outcome or self._given(statement, link, place, statements, is_set or is_aside[k])
                if outcome is None or isinstance(outcome, Task):
                    outcome = outcome or self._claim(statement, link, place)
                if isinstance(outcome, Task):
                    outcome.formula, outcome.is_hedged = formula, hedged or is_aside[k]
                    outcome.previous = self._last.get(outcome.left) if link == 0 else None
                found[k].append(
                    outcome if isinstance(outcome, Task) else Entry(*place, outcome[0], formula, outcome[1])
                )
            self._remember(statement, piece)
        return [each for k in sorted(found) for each in found[k]]

    def _remember(self, statement: Statement, piece: Piece) -> None:
        if {relation.sign for relation in statement.relations} == {"="} and not self.scopes.in_statement:
            with suppress(DeriveError):
                head, body = self._term(statement.sides[0]), self._term(statement.sides[-1])
                self._last[head] = Rule(head, body, piece.place_at(statement.relations[-1].at))

    def _term(self, source: str) -> Term:
        if source not in self._terms:
            try:
                self._terms[source] = term_of(tokens_in(source), self._functions)
            except DeriveError as error:
                self._terms[source] = error
        if isinstance(term := self._terms[source], DeriveError):
            raise term
        return term

    def _claim(self, statement: Statement, link: int, place: Place) -> Task | tuple[Status, str]:
        sign, left, right = statement.relations[link].sign, *statement.sides[link : link + 2]
        if sign == "~" and link and statement.relations[link - 1].sign == "~":
            left = statement.sides[0]
        try:
            sides = self._term(left), None if sign == "~" else self._term(right)
        except DeriveError as error:
            return (
                "skipped",
                f"it cannot be read: {error.problem if isinstance(error, NotationError) else error}",
            )
        rules, facts = self.scopes.bearing_on(filter(None, sides), mentioned_in(right) if sign == "~" else ())
        return Task(
            place, "", sides[0], sign, sides[1], right * (sign == "~"), rules, facts, model=self.model
        )

    def _given(
        self,
        statement: Statement,
        link: int,
        place: Place,
        others: Sequence[Statement],
        is_set: bool,
        is_inline: bool = False,
    ) -> tuple[Status, str] | Task | None:
        """Takes in what the author sets. None leaves it to be a claim."""
        sign, left, right = statement.relations[link].sign, *statement.sides[link : link + 2]
        if sign == "approximately":
            return "skipped", "an approximation, a proportion or a limit is no exact claim"
        is_hypothesis = re.match(r"\s*(?:\\math\w+\{)?H", statement.label) or (
            statement.label and len(right) < 8
        )
        if sign == "set" or (is_hypothesis and sign != "~"):
            about = tuple(Term("name", label=label) for label in sorted(mentioned_in(left + " " + right)))
            self.scopes.declare(Fact("hypothesis", f"{left} {sign} {right}", about, place))
            return "given", "a hypothesis" if statement.label else "an equation that is imposed"
        if re.match(r"\s*\d+\s*,.*(?:dots|\.\.\.)", right) or statement.lead in ("for", "if", "when"):
            return "given", "the range or the case in which the formula holds"
        if sign == "in":
            return self._membership(left, right, place)
        if sign == "~":
            return self._law(statement, link, place, others, is_set)
        with suppress(DeriveError):
            sides = self._term(left), self._term(right)
            if sign in ("=", ":=", "=:"):
                head, body = sides[::-1] if sign == "=:" else sides
                is_renaming = all(self._term(x).op == "name" for x in statement.sides[: link + 1])
                if link == 0 or sign != "=" or (is_renaming and not self.scopes.defines(head)):
                    return self._equation(
                        head, body, statement, link, place, is_set or sign != "=", is_inline
                    )
            elif is_set and all(x.op in ("name", "number", "-") or _is_head(x) for x in sides):
                text = f"{plain(sides[0])} {sign} {plain(sides[1])}"
                self.scopes.declare(Fact("condition", text, tuple(free_names(Term("+", sides))), place))
                return "given", "a condition"
        return None

    def _membership(self, left: str, right: str, place: Place) -> tuple[Status, str]:
        names, _ = names_in(left)
        if (
            re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*\^\s*(\{?[^+]\}?|\{.*\})\s*", right)
            and "{+}" not in right
        ):
            self._take(fact_of("shape", [each], rf"\in {right}", place) for each in names)
        elif re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*[_^]\s*\{?\s*(>\s*0|\+)\s*\}?\s*", right):
            self._take(fact_of("condition", [each], "> 0", place) for each in names)
        return "given", "a declaration"

    def _law(
        self, statement: Statement, link: int, place: Place, others: Sequence[Statement], is_set: bool
    ) -> tuple[Status, str] | None:
        subject, *given = re.split(r"\||\\vert\b|\\mid\b", statement.sides[0], maxsplit=1)
        names, span = names_in(subject)
        is_new = not any(self.scopes.defines(x) or is_models_own(x, self.model) for x in names)
        is_concluded = self.scopes.in_statement and self._has_concluded and not is_set
        if (
            link
            or not names
            or not is_new
            or is_concluded
            or (not is_set and self.scopes.has(names[0], "law"))
        ):
            return None
        for other in others:
            if len(other.sides) == 2 and (
                ends := re.fullmatch(r"1\s*,.*(?:dots|\.\.\.)\s*,(.*)", other.sides[1])
            ):
                span += f", {other.sides[0]} = 1..{ends[1].strip()}" * any(
                    other.sides[0] in x.sub for x in names
                )
        condition = f"| {given[0]} " if given else ""
        for each in names:
            self.scopes.declare(fact_of("random", [each], "random" + span, place))
            self.scopes.declare(fact_of("law", [each], f"{condition}~ {statement.sides[1]}{span}", place))
        return "given", "a law"

    def _equation(
        self,
        head: Term,
        body: Term,
        statement: Statement,
        link: int,
        place: Place,
        is_set: bool,
        is_inline: bool,
    ) -> tuple[Status, str] | Task | None:
        if not _is_head(head) or is_models_own(head, self.model) or (head.op == "call" and not is_set):
            return None
        if head.op == "call" and not (is_inline or body.op in ("name", "number", "^")):
            return None
        earlier = self.scopes.defines(head)
        if earlier and earlier.applied(head) == body:
            return "given", f"it repeats line {earlier.place.line}"
        task = self._claim(statement, link, place) if earlier and not is_inline else None
        rules, _ = self.scopes.bearing_on([body])
        others = [rule for rule in rules if rule.head != head]
        is_circular = any(
            part == head or (head.op == "^" and part == head.args[0])
            for part in expanded(body, others).parts()
        )
        if is_circular and not earlier:
            return None
        is_conclusion = (
            self.scopes.in_statement and not is_set and (self._has_concluded or not self._before.text)
        )
        if (
            not is_circular
            and not (earlier and (is_inline or not is_set))
            and not (is_inline and body.op == "number" and head.op != "call")
        ):
            self.scopes.define(Rule(head, body, place), is_conclusion)
        if isinstance(task, Task):
            task.may_define = is_set
            return task
        if is_conclusion:
            return "skipped", f"it states what {plain(head)} is, and nothing before it defines that"
        return "given", "a definition"


def _is_head(term: Term) -> bool:
    if term.op == "^":
        return term.args[0].op == "name" and term.args[1].label == "2"
    if term.op == "name":
        return term.label not in ("ones", "pi", "I", "oo")
    is_function = (term.op == "opaque" and term.sub != ("infix",)) or term.is_moment
    return is_function and all(part.op in ("name", "opaque") for arg in term.args for part in arg.parts())


def _units(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    unit: list[Piece] = []
    for piece in pieces:
        if piece.kind in ("heading", "theorem") and unit:
            yield unit
            unit = []
        unit.append(piece)
    yield unit


def _groups(unit: list[Piece]) -> Iterator[list[Piece]]:
    """Each display with the clauses after it, and the displays in those. All else stands alone."""
    group: list[Piece] = []
    for piece in unit:
        last = group[-1] if group and group[0].kind == "display" else None
        if (
            last
            and last.kind == "display"
            and piece.kind == "prose"
            and (_WHERE if len(group) == 1 else _AND).match(piece.text)
        ):
            sentence = re.match(
                r"(?:\$[^$]*\$|[^$])*?(?:\.\s|\n\s*\n|\Z)", piece.text.lstrip("\n"), re.DOTALL
            )
            end = (
                len(piece.text)
                - len(piece.text.lstrip("\n"))
                + (sentence.end() if sentence else len(piece.text))
            )
            group.append(piece._replace(text=piece.text[:end]))
            if piece.text[end:].strip() or piece.text.rstrip().endswith("."):
                yield group
                rest = piece.lines[piece.text.count("\n", 0, end) :]
                group = [Piece("prose", piece.text[end:], piece.place_at(end), lines=rest)]
        elif last and last.kind == "prose" and piece.kind == "display":
            group.append(piece)
        else:
            yield from [group] if group else []
            group = [piece]
    yield from [group] if group else []
