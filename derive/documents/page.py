"""The page as far as it has been read: which relations the author sets, and which are claims."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from derive.core.errors import DeriveError
from derive.documents.conventions import (
    observed_in,
    ranges_in,
    spelled_out,
    target_of,
    with_both_ranges,
    with_ranges,
    with_targets,
)
from derive.documents.declaring import facts_of, mentioned_in
from derive.documents.facts import Fact, Rule, Solving, Status, Task, labels_in, problem_of
from derive.documents.files.pieces import Place
from derive.documents.general.reading import term_of
from derive.documents.general.respelling import tokens_in
from derive.documents.general.terms import Term, call, free_names, name, replaced
from derive.documents.scopes import Scopes
from derive.documents.statements import Statement
from derive.documents.usage import is_models_own
from derive.documents.usual import usual_names
from derive.documents.wording.phrases import Phrase
from derive.documents.wording.sentences import Sentence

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
    `chains` holds the two ends of each chain, and `ends` the last value of each index. `targets` has what an
    estimator is said to estimate, `titles` the words that it is called by, and `criteria` the risks in use.
    It `has_premise` after a sentence that supposes something which is not read.
    """

    def __init__(self, model: str | None) -> None:
        self.model, self.scopes = model, Scopes()
        self.functions: set[str] = set()
        self.terms: dict[str, Term | DeriveError] = {}
        self.names: set[Term] = set()
        self.values: dict[Term, Rule] = {}
        self.slopes: list[Solving] = []
        self.ends: dict[str, Term] = {}
        self.chains: list[Rule] = []
        self.targets: dict[Term, Term] = {}
        self.titles: dict[Term, frozenset[str]] = {}
        self.criteria: set[str] = set()
        self.before = Sentence()
        self.has_concluded = self.has_new_draws = self.is_in_a_case = self.has_premise = False

    def begin_unit(self) -> None:
        """Of a section's working, only its risks outlast it, since a later one may minimise them."""
        self.terms, self.values, self.slopes = {}, {}, []
        self.chains = [x for x in self.chains if x.head.is_moment]
        self.targets = {x: target for x, target in self.targets.items() if self.scopes.defines(x)}
        self.has_new_draws = False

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
        self.terms[source] = term = spelled_out(term, self.scopes, self.names, self.targets)
        self.criteria |= {x.label for x in term.parts() if x.op == "call" and x.label in ("MSE", "MSEM")}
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
            return "skipped", f"it cannot be read: {problem_of(error)}"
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
        is_of_data: bool = False,
    ) -> Task:
        """If it `is_of_data`, an observed x_i in it stands for the variable X_i."""
        terms = [left, *([right] if right else []), *also, *self._in_law(law)]
        rules, facts = self.scopes.bearing_on(terms, mentioned_in(law))
        more = list(self._bounding(terms)) if sign != "=" or _has_integral(terms) else []
        more = [] if any(fact.kind == "law" for fact in facts) else more
        written = [left, *([right] if right else [])]
        usual = list(usual_names(terms, rules, self.scopes, self._is_open))
        if more or usual:
            more += [x.body for x in usual]
            rules, facts = self.scopes.bearing_on([*terms, *more], mentioned_in(law))
        observed = observed_in([*usual, *rules], written, self.scopes, is_of_data)
        if observed:
            rules, facts = self.scopes.bearing_on([*terms, *more, *observed.values()], mentioned_in(law))
        said: list[Fact | Rule] = [*rules, *(fact for fact in facts if fact.kind != "condition")]
        ends = ranges_in(facts) or self.ends
        written = [with_ranges(x, ends) for x in written]
        sides = [with_targets(replaced(x, observed), rules, facts, self.targets) for x in written]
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
            doubts=self.scopes.doubts_on(said),
            has_new_draws=self.has_new_draws,
            model=self.model,
        )

    def target_of(self, estimator: Term) -> Term | None:
        if stated := self.targets.get(estimator) or target_of(estimator, self.names):
            return stated
        risk = with_targets(call("MSE", estimator), *self.scopes.bearing_on([estimator]), self.targets)
        return risk.args[1] if risk.args[1:] else None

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
        return self.before.says(pattern)


def _has_integral(terms: list[Term]) -> bool:
    return any(part.op == "integral" for term in terms for part in term.parts())
