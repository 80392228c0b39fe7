"""What is in force at a point of a document: what its sections and its theorem have said so far."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from derive.documents.facts import (
    Change,
    Doubt,
    Fact,
    Rule,
    is_estimate,
    is_model_equation,
    label_of,
    labels_in,
)
from derive.documents.files.pieces import Place
from derive.documents.general.terms import Term, free_names
from derive.documents.lasting import (
    MEANINGS,
    is_of_the_model,
    is_repeated,
    is_replaced,
    is_same,
    is_taken,
    outlasts,
)

_THEOREM = 100  # deeper than any heading
_MOST_RULES = 40


@dataclass
class _Frame:
    """`outdated` is what was said before the data got a new law here, and `ended` what that law ends.

    `doubts` are on what was said before a sentence that may change it.
    """

    level: int
    rules: dict[str, list[Rule]] = field(default_factory=dict)
    facts: dict[str, list[Fact]] = field(default_factory=dict)
    outdated: set[Fact | Rule] = field(default_factory=set)
    ended: set[Fact | Rule] = field(default_factory=set)
    doubts: dict[Fact | Rule, Doubt] = field(default_factory=dict)


class Scopes:
    """A subsection sees what its section said before it. A theorem's names last to the end of its proof.

    What a theorem concludes is in force only in its own statement, so that it cannot prove itself.
    A name keeps the meaning that an earlier section gave it, until a later one gives it another.
    """

    def __init__(self) -> None:
        self._frames = [_Frame(0)]
        self._closed = _Frame(0)
        self._last_theorem: _Frame | None = None
        self.in_statement = self.in_proof = False

    def heading(self, level: int) -> None:
        for frame in self._frames:
            if level <= frame.level < _THEOREM:
                self._close(frame)
        self._frames = [*(frame for frame in self._frames if frame.level < level), _Frame(level)]
        self._last_theorem = None
        self.in_statement = self.in_proof = False

    def theorem(self) -> None:
        self.heading(_THEOREM)
        self._last_theorem, self.in_statement = self._frames[-1], True

    def example(self) -> None:
        """Its names end with it, but it is worked as it goes, so it concludes nothing in advance."""
        self.theorem()
        self.in_statement = False

    def proof(self) -> None:
        self.end()
        self._frames.append(self._last_theorem or _Frame(_THEOREM))
        self._last_theorem, self.in_proof = None, True

    def end(self) -> None:
        self._frames = [frame for frame in self._frames if frame.level < _THEOREM]
        self.in_statement = self.in_proof = False

    def define(self, rule: Rule, is_conclusion: bool = False) -> None:
        if is_conclusion and self._frames[-1].level == _THEOREM:
            self._frames.append(_Frame(_THEOREM + 1))
        frame = self._frames[-1] if is_conclusion else self._lasting()
        others = [x for x in frame.rules.get(rule.label, []) if x.head != rule.head]
        frame.rules[rule.label] = [*others, rule][-_MOST_RULES:]

    def declare(self, fact: Fact) -> None:
        if fact.kind == "law" and not any(is_repeated(x, fact) for x in self.facts_for(fact.about[0].label)):
            self.introduce(fact)
        facts = self._lasting().facts
        for label in {name.label for name in fact.about} or {""}:
            others = [x for x in facts.get(label, []) if not is_replaced(x, fact)]
            facts[label] = [*others, fact][-_MOST_RULES:]

    def introduce(self, fact: Fact) -> None:
        """New data under an old name start a new problem: the old law ends, and so do its estimators."""
        data, frame = fact.about[0], self._lasting()
        laws = [
            x
            for x in self.facts_for(data.label)
            if x.kind == "law" and x.about[0].label == data.label and x.place != fact.place
        ]
        if any(not x.text.partition("~")[2].lstrip().startswith("(") for x in laws):
            said = {x for x in _said_in(self._closed, *self._frames) if x.place != fact.place}
            frame.outdated |= said
            frame.ended |= {*laws, *(x for x in said if isinstance(x, Rule) and self._estimates(x, data))}

    def unsettle(self, change: Change, place: Place) -> None:
        """A sentence at this place may change the model. What a parent section said counts as earlier."""
        own = self._lasting()
        section = next(frame for frame in self._frames[::-1] if frame.level < _THEOREM)
        for frame in (self._closed, *self._frames):
            new = Change.UNKNOWN if change == Change.POSSIBLE and frame.level >= section.level else change
            for said in filter(is_of_the_model, _said_in(frame)):
                old = own.doubts.get(said)
                if not old or new >= old.change or old.change <= Change.POSSIBLE:
                    own.doubts[said] = Doubt(max(new, old.change) if old else new, place)
                if change >= Change.SUPPOSED and own is section:
                    self._closed.doubts[said] = Doubt(Change.SUPPOSED, place)

    def doubts_on(self, said: Iterable[Fact | Rule]) -> dict[Place, Doubt]:
        frames = (self._closed, *self._frames)
        return dict(sorted((x.place, frame.doubts[x]) for x in said for frame in frames if x in frame.doubts))

    def own_rules(self) -> list[Rule]:
        """Those of the present section or problem."""
        return [x for x in _said_in(*self._frames) if isinstance(x, Rule) and not self.is_earlier(x)]

    def model_equation(self) -> Rule | None:
        """The latest one."""
        rules = (x for x in _said_in(self._closed, *self._frames) if isinstance(x, Rule))
        in_force = (x for x in rules if is_model_equation(x.body) and self.defines(x.head) == x)
        return max(in_force, key=lambda rule: (rule.head.sub != ("0",), rule.place), default=None)

    def model_labels(self) -> set[str]:
        """Of the data and their parameters."""
        model, laws = self.model_equation(), [x for x in self.in_force() if x.kind in ("law", "moment")]
        labels = labels_in(model.head, model.body) if model else set()
        return labels.union(*({*x.mentions, *labels_in(*x.about)} for x in laws))

    def forget(self, kind: str) -> None:
        facts = self._lasting().facts
        for label in facts:
            facts[label] = [fact for fact in facts[label] if fact.kind != kind]

    def rules_for(self, label: str) -> list[Rule]:
        return self._said_of(label, self._frames)[0]

    def facts_for(self, label: str) -> list[Fact]:
        return self._said_of(label, self._frames)[1]

    def is_earlier(self, said: Fact | Rule) -> bool:
        """Whether it is from another section or problem, so that the prose may since have changed it."""
        if isinstance(said, Rule):
            is_closed = said in self._closed.rules.get(said.label, ())
        else:
            is_closed = any(said in self._closed.facts.get(x.label, ()) for x in said.about)
        return is_closed or any(said in frame.outdated for frame in self._frames)

    def is_of_this_proof(self, rule: Rule | None) -> bool:
        """Or of its theorem."""
        return self.in_proof and rule is not None and rule in _said_in(self._lasting())

    def defines(self, head: Term) -> Rule | None:
        return next((x for x in self.rules_for(label_of(head))[::-1] if x.applied(head) is not None), None)

    def has(self, name: Term, *kinds: str) -> bool:
        facts = (x for x in self.facts_for(name.label) if x.kind in kinds)
        return any(
            len(own.sub) == len(name.sub) and own.label == name.label
            for x in facts
            for own in x.about
            if is_same(own, name)
        )

    def bearing_on(self, terms: Iterable[Term], labels: Iterable[str] = ()) -> tuple[list[Rule], list[Fact]]:
        """The rules and facts that these reach, directly or through each other."""
        waiting, seen = sorted({"", *labels, *labels_in(*terms)}), set()
        rules: list[Rule] = []
        facts: dict[Fact, None] = {}
        while waiting and len(rules) < _MOST_RULES:
            if (label := waiting.pop(0)) in seen:
                continue
            seen.add(label)
            defined, declared = self._said_of(label, self._frames)
            rules += defined
            facts |= dict.fromkeys(declared)
            waiting += sorted(labels_in(*(x.body for x in defined)).union(*(x.mentions for x in declared)))
        return sorted(rules, key=lambda rule: rule.place), sorted(facts, key=lambda fact: fact.place)

    def in_force(self) -> list[Fact]:
        labels = sorted({label for frame in (self._closed, *self._frames) for label in frame.facts})
        return list(dict.fromkeys(x for label in labels for x in self.facts_for(label)))

    def laws(self) -> list[Fact]:
        """Those of the present section or problem."""
        return [x for x in self.in_force() if x.kind == "law" and not self.is_earlier(x)]

    def mentions(self, name: Term) -> bool:
        """Whether a declaration or another name's definition holds it."""
        rules = (x for frame in self._frames for some in frame.rules.values() for x in some)
        facts = [
            x
            for x in self.in_force()
            if x.kind not in ("hypothesis", "property") and (x.kind == "shape" or not self.is_earlier(x))
        ]
        is_declared = any(name in x.about or (name.label in x.mentions and not name.sub) for x in facts)
        return is_declared or any(name in free_names(x.body) for x in rules if not self.is_earlier(x))

    def _said_of(self, label: str, frames: list[_Frame]) -> tuple[list[Rule], list[Fact]]:
        rules = [x for frame in frames for x in frame.rules.get(label, [])]
        facts = [x for frame in frames for x in frame.facts.get(label, [])]
        if not (rules or facts or label in self._closed.facts):
            return [], []
        new = {x for fact in facts if fact.kind in MEANINGS for x in fact.about} | {x.head for x in rules}
        restated = {x.head for x in rules if is_model_equation(x.body)}  # the data keep their shape
        old_rules = [x for x in self._closed.rules.get(label, []) if not is_taken(x.head, new)]
        found = [
            old
            for old in self._closed.facts.get(label, [])
            if not any(is_taken(x, new - restated if old.kind == "shape" else new) for x in old.about)
            and not any(
                (x.kind, set(x.about)) == (old.kind, set(old.about)) for x in facts if x.kind != "moment"
            )
        ]
        for fact in facts:  # those of closed sections have already replaced each other
            found = [*(x for x in found if not is_replaced(x, fact)), fact]
        latest = {rule.head: rule for rule in (*old_rules, *rules)}.values()
        return (
            [x for x in latest if not any(x in frame.ended for frame in frames)],
            [x for x in found if not any(x in frame.ended for frame in frames)],
        )

    def _close(self, frame: _Frame) -> None:
        ended = (x.label if isinstance(x, Rule) else x.about[0].label for x in frame.ended)
        for label in {*frame.rules, *frame.facts, *ended} - {""}:
            rules, facts = self._said_of(label, [frame])
            self._closed.rules[label] = rules[-_MOST_RULES:]
            self._closed.facts[label] = [x for x in facts if outlasts(x)][-_MOST_RULES:]

    def _estimates(self, rule: Rule, data: Term) -> bool:
        if not is_estimate(rule.label):
            return False
        return data.label in labels_in(rule.body, *(x.body for x in self.bearing_on([rule.body])[0]))

    def _lasting(self) -> _Frame:
        return next(frame for frame in self._frames[::-1] if frame.level <= _THEOREM)


def _said_in(*frames: _Frame) -> Iterator[Fact | Rule]:
    for frame in frames:
        yield from chain(*frame.rules.values(), *frame.facts.values())
