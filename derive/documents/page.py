"""The page as far as it has been read: which relations the author sets, and which are claims."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress

from derive.core.errors import DeriveError, NotationError
from derive.documents.declaring import fact_of, mentioned_in, names_in
from derive.documents.facts import Fact, Rule, Status, Task, expanded
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.reading import term_of, tokens_in
from derive.documents.general.terms import Term, free_names
from derive.documents.prose import Sentence
from derive.documents.scopes import Scopes
from derive.documents.statements import Statement
from derive.documents.usage import is_models_own

Outcome = tuple[Status, str] | Task


class Page:
    """`terms` holds each side that was read, and `functions` the names that are applied to something."""

    def __init__(self, model: str | None) -> None:
        self.model, self.scopes = model, Scopes()
        self.functions: set[str] = set()
        self.terms: dict[str, Term | DeriveError] = {}
        self.before = Sentence("", [], 0)
        self.has_concluded = False

    def take(self, declared: Iterable[Fact | Rule]) -> None:
        for each in declared:
            if isinstance(each, Rule):
                self.scopes.define(each)
            else:
                self.scopes.declare(each)

    def term(self, source: str) -> Term:
        if source not in self.terms:
            try:
                self.terms[source] = term_of(tokens_in(source), self.functions)
            except DeriveError as error:
                self.terms[source] = error
        if isinstance(term := self.terms[source], DeriveError):
            raise term
        return term

    def claim(self, statement: Statement, link: int, place: Place) -> Outcome:
        sign, left, right = statement.relations[link].sign, *statement.sides[link : link + 2]
        if sign == "~" and link and statement.relations[link - 1].sign == "~":
            left = statement.sides[0]
        try:
            sides = self.term(left), None if sign == "~" else self.term(right)
        except DeriveError as error:
            return (
                "skipped",
                f"it cannot be read: {error.problem if isinstance(error, NotationError) else error}",
            )
        rules, facts = self.scopes.bearing_on(filter(None, sides), mentioned_in(right) if sign == "~" else ())
        return Task(
            place, "", sides[0], sign, sides[1], right * (sign == "~"), rules, facts, model=self.model
        )

    def given(
        self,
        statement: Statement,
        link: int,
        place: Place,
        others: Sequence[Statement],
        is_set: bool,
        is_inline: bool = False,
    ) -> Outcome | None:
        """Takes in what the author sets. None leaves it to be a claim."""
        sign, left, right = statement.relations[link].sign, *statement.sides[link : link + 2]
        if sign == "approximately":
            return "skipped", "an approximation, a proportion or a limit is no exact claim"
        is_hypothesis = re.match(r"\s*(?:\\math\w+\{)?H", statement.label) or (
            statement.label and len(right) < 8
        )
        if sign == "set" or (is_hypothesis and sign != "~"):
            self._suppose(f"{left} {sign} {right}", mentioned_in(left + " " + right), place)
            return "given", "a hypothesis" if statement.label else "an equation that is imposed"
        if re.match(r"\s*\d+\s*,.*(?:dots|\.\.\.)", right) or statement.lead in ("for", "if", "when"):
            return "given", "the range or the case in which the formula holds"
        if sign == "in":
            return self._membership(left, right, place)
        if sign == "~":
            return self._law(statement, link, place, others, is_set)
        with suppress(DeriveError):
            sides = self.term(left), self.term(right)
            if sign in ("=", ":=", "=:"):
                head, body = sides[::-1] if sign == "=:" else sides
                if is_set and not link and not _is_head(head):  # as in "let W be such that W V W' = I"
                    self._suppose(f"{left} = {right}", mentioned_in(left), place)
                is_renaming = all(self.term(x).op == "name" for x in statement.sides[: link + 1])
                if link == 0 or sign != "=" or (is_renaming and not self.scopes.defines(head)):
                    return self._equation(
                        head, body, statement, link, place, is_set or sign != "=", is_inline
                    )
            elif is_set and all(x.op in ("name", "number", "-") or _is_head(x) for x in sides):
                text = f"{plain(sides[0])} {sign} {plain(sides[1])}"
                self.scopes.declare(Fact("condition", text, tuple(free_names(Term("+", sides))), place))
                return "given", "a condition"
        return None

    def _suppose(self, text: str, labels: Iterable[str], place: Place) -> None:
        """Nothing is proved from it, and nothing about these names is refuted."""
        about = tuple(Term("name", label=label) for label in sorted(labels))
        self.scopes.declare(Fact("hypothesis", text, about, place))

    def _membership(self, left: str, right: str, place: Place) -> tuple[Status, str]:
        names, _ = names_in(left)
        if (
            re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*\^\s*(\{?[^+]\}?|\{.*\})\s*", right)
            and "{+}" not in right
        ):
            self.take(fact_of("shape", [each], rf"\in {right}", place) for each in names)
        elif re.fullmatch(r"\s*\\math\w+\s*\{?R\}?\s*[_^]\s*\{?\s*(>\s*0|\+)\s*\}?\s*", right):
            self.take(fact_of("condition", [each], "> 0", place) for each in names)
        return "given", "a declaration"

    def _law(
        self, statement: Statement, link: int, place: Place, others: Sequence[Statement], is_set: bool
    ) -> tuple[Status, str] | None:
        subject, *given = re.split(r"\||\\vert\b|\\mid\b", statement.sides[0], maxsplit=1)
        names, span = names_in(subject)
        is_new = not any(self.scopes.defines(x) or is_models_own(x, self.model) for x in names)
        is_concluded = self.scopes.in_statement and self.has_concluded and not is_set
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
    ) -> Outcome | None:
        if not _is_head(head) or is_models_own(head, self.model) or (head.op == "call" and not is_set):
            return None
        if head.op == "call" and not (is_inline or body.op in ("name", "number", "^")):
            return None
        if head.op == "^" and (self.scopes.defines(head.args[0]) or head.args[0] in free_names(body)):
            return None
        earlier = self.scopes.defines(head)
        if earlier and earlier.applied(head) == body:
            return "given", f"it repeats line {earlier.place.line}"
        task = self.claim(statement, link, place) if earlier and not is_inline else None
        rules, _ = self.scopes.bearing_on([body])
        others = [rule for rule in rules if rule.head != head]
        is_circular = any(
            part == head or (head.op == "^" and part == head.args[0])
            for part in expanded(body, others).parts()
        )
        if is_circular and not earlier:
            return None
        is_conclusion = (
            self.scopes.in_statement and not is_set and (self.has_concluded or not self.before.text)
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
