"""The page as far as it has been read: which relations the author sets, and which are claims."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from derive.core.errors import DeriveError, NotationError
from derive.documents.conventions import (
    centred_sums,
    observed_in,
    ranges_in,
    spelled_out,
    with_both_ranges,
    with_ranges,
    with_targets,
)
from derive.documents.declaring import facts_of, mentioned_in
from derive.documents.facts import Fact, Rule, Solving, Status, Task, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.reading import term_of, tokens_in
from derive.documents.general.terms import Term, free_names, name, replaced
from derive.documents.prose import Phrase, Sentence
from derive.documents.scopes import Scopes
from derive.documents.statements import Statement
from derive.documents.usage import is_models_own

_SIGNS = {
    "!=": r"\neq",
    "<=": r"\leq",
    ">=": r"\geq",
    "~": r"\sim",
    "in": r"\in",
    "set": "=",
    "approximately": r"\approx",
}

_INEXACT = r"\b(?:approximat|simulat|empirical|asymptotic|bound|inequality)"

Outcome = tuple[Status, str] | Task


class Link(NamedTuple):
    """One relation of a statement, and the `others` beside it. If it `is_set`, the author chooses it."""

    statement: Statement
    number: int
    place: Place
    others: list[Statement]
    is_set: bool
    is_inline: bool = False

    @property
    def sign(self) -> str:
        return self.statement.relations[self.number].sign

    @property
    def sides(self) -> list[str]:
        return self.statement.sides[self.number : self.number + 2]

    @property
    def formula(self) -> str:
        return f" {_SIGNS.get(self.sign, self.sign)} ".join(self.sides)


class Page:
    """`terms` holds each side that was read, and `functions` the names that are applied to something.

    `values` are those of a numerical example, and `slopes` what may next be set to 0 and solved.
    `last` holds the two ends of the last chain, and `ends` the last value of each index.
    """

    def __init__(self, model: str | None) -> None:
        self.model, self.scopes = model, Scopes()
        self.functions: set[str] = set()
        self.terms: dict[str, Term | DeriveError] = {}
        self.names: set[Term] = set()
        self.values: dict[Term, Rule] = {}
        self.slopes: list[Solving] = []
        self.ends: dict[str, Term] = {}
        self.last: Rule | None = None
        self.before = Sentence("", [], 0)
        self.has_concluded = False

    def take(self, declared: Iterable[Fact | Rule]) -> None:
        for each in declared:
            if isinstance(each, Rule):
                self.scopes.define(each)
            else:
                self.scopes.declare(each)
                self.ends |= ranges_in([each])
                self.names |= {*each.about, *map(name, each.mentions)}

    def take_phrase(self, phrase: Phrase, place: Place, mentions: Iterable[str] = ()) -> None:
        for each in facts_of(phrase, place):
            if isinstance(each, Fact) and phrase.kind == "new":
                self.scopes.introduce(each)
                self.values, self.slopes = {}, []
            elif isinstance(each, Fact):
                self.take([each._replace(mentions=each.mentions | frozenset(mentions))])
            else:
                self.take([each])

    def term(self, source: str) -> Term:
        if source not in self.terms:
            try:
                self.terms[source] = term_of(tokens_in(source), self.functions)
            except DeriveError as error:
                self.terms[source] = error
        if isinstance(term := self.terms[source], DeriveError):
            raise term
        self.names |= free_names(term)
        self.terms[source] = term = spelled_out(term, self.scopes, self.names)
        return term

    def readable(self, sources: Iterable[str]) -> list[Term]:
        terms = []
        for source in sources:
            with suppress(DeriveError):
                terms.append(self.term(source))
        return terms

    def claim(self, link: Link) -> Outcome:
        left, right = link.sides
        is_law = link.sign == "~"
        if is_law and link.number and link.statement.relations[link.number - 1].sign == "~":
            left = link.statement.sides[0]
        try:
            other = None if is_law else self.term(right)
            task = self.task(link.place, self.term(left), link.sign, other, right if is_law else "")
        except DeriveError as error:
            problem = error.problem if isinstance(error, NotationError) else error
            return "skipped", f"it cannot be read: {problem}"
        task.is_hedged |= bool(re.search(r"\b[BDMV]\s*(?:\\left)?[(\[]", left + right))  # read by convention
        return task

    def task(
        self,
        place: Place,
        left: Term,
        sign: str,
        right: Term | None,
        law: str = "",
        also: Iterable[Term] = (),
    ) -> Task:
        terms = [left, *([right] if right else []), *also, *self._in_law(law)]
        rules, facts = self.scopes.bearing_on(terms, mentioned_in(law))
        more = list(self._bounding(terms)) if sign != "=" or _has_integral(terms) else []
        more = [] if any(fact.kind == "law" for fact in facts) else more
        usual = [x for x in centred_sums(*terms, *(x.body for x in rules)) if self._is_open(x.head)]
        observed = observed_in([*usual, *rules], [left, *([right] if right else [])], self.scopes)
        if more or usual or observed:
            more += [*(x.body for x in usual), *observed.values()]
            rules, facts = self.scopes.bearing_on([*terms, *more], mentioned_in(law))
        said: list[Fact | Rule] = [*rules, *(fact for fact in facts if fact.kind != "condition")]
        ends = ranges_in(facts) or self.ends
        written = [with_ranges(x, ends) for x in (left, right) if x]
        sides = [with_targets(x, rules, facts) for x in written]
        return Task(
            place,
            "",
            sides[0],
            sign,
            right and sides[1],
            law,
            [x._replace(body=with_ranges(replaced(x.body, observed), ends)) for x in (*usual, *rules)],
            [with_both_ranges(x, self.ends) for x in facts],
            parameters=self._in_law(law),
            values=() if self.follows(_INEXACT) else tuple(self.values.values()),
            earlier=frozenset(x.place for x in said if self.scopes.is_earlier(x)),
            is_hedged=bool(usual or observed) or sides != written,
            model=self.model,
        )

    def _is_open(self, head: Term) -> bool:
        return not self.scopes.defines(head) and not is_models_own(head, self.model)

    def _bounding(self, terms: list[Term]) -> Iterator[Term]:
        """The variables whose laws limit these names, as Bernoulli(p) keeps p between 0 and 1."""
        return (x.about[0] for x in self.scopes.laws() if x.mentions & labels_in(*terms))

    def _in_law(self, law: str) -> list[Term]:
        """Its parameters. They are not kept, since a law is no function of the page."""
        with suppress(DeriveError):
            if parameters := re.search(r"(?:\\left)?\(.*\)", law):
                return [term_of(tokens_in(parameters[0]), self.functions)]
        return []

    def follows(self, pattern: str) -> bool:
        """Whether the sentence before has such words."""
        return bool(re.search(pattern, self.before.text, re.IGNORECASE))


def _has_integral(terms: list[Term]) -> bool:
    return any(part.op == "integral" for term in terms for part in term.parts())
