"""What a page says of its names, and what is to be checked under it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal, NamedTuple

from derive.core.errors import DeriveError, NotationError
from derive.documents.files.pieces import Place
from derive.documents.general.lexicon import Lexicon
from derive.documents.general.terms import BINDERS, Term, free_names, letters_in, name, substituted
from derive.setting.undeclared import USUAL_DENSITIES, USUAL_ERRORS

Status = Literal["refuted", "suspect", "undecided", "skipped", "proved", "given"]
Kind = Literal[
    "shape", "property", "fixed", "random", "law", "moment", "independent", "uncorrelated", "eigenvalues",
    "normal", "condition", "alias", "hypothesis",
]  # fmt: skip

INDICES = ("i", "j", "k", "l")


class Fact(NamedTuple):
    """`text` is a declaration, and `about` the names that it declares. It `mentions` others."""

    kind: Kind
    text: str
    about: tuple[Term, ...]
    place: Place
    mentions: frozenset[str] = frozenset()


class Rule(NamedTuple):
    """A definition. `head` is a name, a power of one, a function of names, or a moment."""

    head: Term
    body: Term
    place: Place

    @property
    def label(self) -> str:
        return label_of(self.head)

    def applied(self, term: Term) -> Term | None:
        head = self.head
        if term == head:
            return self.body
        if (term.op, term.label, len(term.sub), len(term.args)) != (
            head.op,
            head.label,
            len(head.sub),
            len(head.args),
        ):
            return None
        # p(x) and p(y) are two functions, and the mean of X says nothing of that of Y.
        is_literal = head.op != "name" and (head.op != "opaque" or head.spelling in USUAL_DENSITIES)
        pairs = [(name(a), name(b)) for a, b in zip(head.sub, term.sub, strict=True) if a != b]
        if is_literal or any(
            own.label not in INDICES or own.label not in letters_in(self.body) for own, _ in pairs
        ):
            return None
        pairs += [(own, other) for own, other in zip(head.args, term.args, strict=True) if own != other]
        if any(own.op != "name" or _tells_apart(head, own, other) for own, other in pairs):
            return None
        values = {own: x._replace(op="number") if x.label.isdigit() else x for own, x in pairs}
        return substituted(self.body, values)


class ReportEntry(NamedTuple):
    """One link of a formula, at the line of its relation sign. `formula` is the author's LaTeX, or sentence.

    `rests_on` gives the places of the declarations and definitions that the verdict uses. `detail` is a
    proof or a counterexample as text. `is_problem` marks a part of the document that could not be read.
    """

    file: str
    line: int
    status: Status
    formula: str
    message: str
    rests_on: tuple[Place, ...] = ()
    detail: str = ""
    is_problem: bool = False

    @property
    def fails(self) -> bool:
        """Whether it is undecided only because the prose may say more."""
        return self.status == "undecided" and self.message.startswith("it fails")

    @property
    def grounds(self) -> str:
        """The lines that it rests on, as the end of a sentence."""
        places = [str(place.line) if place.file == self.file else str(place) for place in self.rests_on]
        return f" (rests on {'lines' if places[1:] else 'line'} {', '.join(places)})" if places else ""


class Solving(NamedTuple):
    """The equation `slope` = 0, in which the unknown is `variable`."""

    slope: Term
    variable: Term
    place: Place


class Change(IntEnum):
    """How surely a sentence changes the model in words. Each does all that those before it do."""

    NONE = 0
    UNKNOWN = 1  # to the end of its section, the size or the scale of the data may be others
    POSSIBLE = 2  # and so may all that an earlier section said of them
    LIKELY = 3  # and what its own section has said
    SUPPOSED = 4  # and the doubt outlasts its section
    CERTAIN = 5  # and in its section nothing is proved from the old model either


class Doubt(NamedTuple):
    change: Change
    place: Place


class Interval(NamedTuple):
    """`miss` is 1 less its level, and `tail` the chance that its critical value is named for."""

    miss: Term | None
    tail: Term | None


@dataclass
class Task:
    """A link to judge, with all that bears on it. A law on the right of ~ stays text, and `right` is None.
    Its `parameters` are read too.

    If it `may_define`, it is a definition unless it follows, or nearly follows, from the earlier one.
    `previous` is what the last display that began with the same left side came to. `values` are those of a
    numerical example, and it `is_numerical` if its chain ends in a number.
    `earlier` are the places of what it takes from another section or problem.
    A task that `is_optional` has no entry unless it is decided. One that `is_renewal` may give a name of an
    earlier section a new meaning. `grounds` are places that any verdict rests on.
    `doubts` has the places of what the prose may since have changed. If it `has_new_draws`, the prose
    speaks of a new observation. One that `is_quoted` may be a question, or an example of a mistake.

    `words` is the kind of a claim that is made in words. It holds under its `condition`, and only there if it
    `is_exact`. For an `interval`, `left` is the error, and `right` the half width less any quantile of `law`.
    """

    place: Place
    formula: str
    left: Term
    sign: str
    right: Term | None
    law: str = ""
    rules: Sequence[Rule] = ()
    facts: Sequence[Fact] = ()
    may_define: bool = False
    previous: Rule | None = None
    is_hedged: bool = False
    is_optional: bool = False
    values: Sequence[Rule] = ()
    earlier: frozenset[Place] = frozenset()
    parameters: Sequence[Term] = ()
    grounds: frozenset[Place] = frozenset()
    is_numerical: bool = False
    is_renewal: bool = False
    solves: Sequence[Solving] = ()
    doubts: Mapping[Place, Doubt] = field(default_factory=dict)
    has_new_draws: bool = False
    is_quoted: bool = False
    words: str = ""
    condition: Term | None = None
    is_exact: bool = False
    interval: Interval | None = None
    model: str | None = None
    lexicon: Lexicon = field(default_factory=Lexicon)

    @property
    def sides(self) -> tuple[Term, ...]:
        return (self.left,) if self.right is None else (self.left, self.right)

    def mapped(self, change: Callable[[Term], Term]) -> Task:
        return replace(self, left=change(self.left), right=self.right and change(self.right))

    def entry(
        self, status: Status, message: str, rests_on: Iterable[Place] = (), detail: str = ""
    ) -> ReportEntry:
        places = tuple(sorted({place for place in (*rests_on, *self.grounds) if place.line}))
        return ReportEntry(*self.place, status, self.formula, message, places, detail)


Found = ReportEntry | Task


def _tells_apart(head: Term, own: Term, other: Term) -> bool:
    """SE(b_0) says nothing of SE(b_1), and the ridge estimator b(k) nothing of the Liu estimator b(d)."""
    is_another_letter = other.op == "name" and stem_of(other.label) != own.label and own in head.args
    return is_estimate(own.label) or (is_estimate(head.label) and is_another_letter)


def problem_of(error: DeriveError) -> str:
    """Without its place in a formula, which is not the author's own."""
    return error.problem if isinstance(error, NotationError) else str(error)


def root_of(head: Term) -> Term:
    """The s of s^2."""
    return head.args[0] if head.op == "^" else head


def label_of(head: Term) -> str:
    return root_of(head).label


def is_constant(term: Term) -> bool:
    return not free_names(term) and all(x.op != "opaque" or x.sub == ("infix",) for x in term.parts())


def is_figure(term: Term) -> bool:
    return (term.args[0] if term.op == "-" else term).op == "number"


def is_model_equation(body: Term) -> bool:
    """It ends in an error."""
    return body.op == "+" and body.args[-1].op == "name" and body.args[-1].label in USUAL_ERRORS


def is_estimate(label: str) -> bool:
    return stem_of(label) != label.removesuffix("star")


def stem_of(label: str) -> str:
    """Without a hat, a tilde or a star."""
    return label.removesuffix("star").removesuffix("hat").removesuffix("tilde")


def labels_in(*terms: Term) -> set[str]:
    """Of names and functions. A bar or a star brings the sequence that it is the mean of, or new to."""
    labels = {part.label for term in terms for part in term.parts() if part.op in ("name", "opaque", "call")}
    return labels | {label.removesuffix("bar").removesuffix("star") for label in labels}


def expanded(
    term: Term, rules: Sequence[Rule], bound: frozenset[Term] = frozenset(), used: set[Rule] | None = None
) -> Term:
    """With the rules applied, each at most once on a path, the latest first. They are added to `used`."""
    if not rules or term in bound:
        return term
    for rule in rules[::-1]:
        is_captured = bool(bound) and bool(
            free_names(rule.body) & bound - free_names(term) - set(map(name, term.sub))
        )
        if rule.label == label_of(term) and not is_captured and (value := rule.applied(term)) is not None:
            if used is not None:
                used.add(rule)
            return expanded(value, [other for other in rules if other is not rule], bound, used)
    inside = bound | {term.args[1]} if term.op in BINDERS else bound
    return term.mapped(lambda arg: expanded(arg, rules, inside, used))
