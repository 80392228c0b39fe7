"""What is in force at a point of a document: what its sections and its theorem have said so far."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from derive.documents.facts import Fact, Rule, label_of, labels_in
from derive.documents.general.terms import Term

_THEOREM = 100  # deeper than any heading
_MOST_RULES = 40


@dataclass
class _Frame:
    level: int
    rules: dict[str, list[Rule]] = field(default_factory=dict)
    facts: dict[str, list[Fact]] = field(default_factory=dict)


class Scopes:
    """A subsection sees what its section said before it. A theorem's names last to the end of its proof.

    What a theorem concludes is in force only in its own statement, so that it cannot prove itself.
    """

    def __init__(self) -> None:
        self._frames = [_Frame(0)]
        self._last_theorem: _Frame | None = None
        self.in_statement = self.in_proof = False

    def heading(self, level: int) -> None:
        self._frames = [*(frame for frame in self._frames if frame.level < level), _Frame(level)]
        self._last_theorem = None
        self.in_statement = self.in_proof = False

    def theorem(self) -> None:
        self.heading(_THEOREM)
        self._last_theorem, self.in_statement = self._frames[-1], True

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
        facts = self._lasting().facts
        for label in {name.label for name in fact.about} or {""}:
            others = [x for x in facts.get(label, []) if not _is_replaced(x, fact)]
            facts[label] = [*others, fact][-_MOST_RULES:]

    def forget(self, kind: str) -> None:
        facts = self._lasting().facts
        for label in facts:
            facts[label] = [fact for fact in facts[label] if fact.kind != kind]

    def rules_for(self, label: str) -> list[Rule]:
        return list(
            {rule.head: rule for frame in self._frames for rule in frame.rules.get(label, [])}.values()
        )

    def facts_for(self, label: str) -> list[Fact]:
        found: list[Fact] = []
        for fact in (fact for frame in self._frames for fact in frame.facts.get(label, [])):
            found = [*(x for x in found if not _is_replaced(x, fact)), fact]
        return found

    def defines(self, head: Term) -> Rule | None:
        return next((x for x in self.rules_for(label_of(head))[::-1] if x.applied(head) is not None), None)

    def has(self, name: Term, *kinds: str) -> bool:
        facts = (fact for fact in self.facts_for(name.label) if fact.kind in kinds)
        return any(
            len(own.sub) == len(name.sub) and own.label == name.label
            for x in facts
            for own in x.about
            if _is_same(own, name)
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
            own = self.facts_for(label)
            rules += self.rules_for(label)
            facts |= dict.fromkeys(own)
            waiting += sorted(
                labels_in(*(x.body for x in self.rules_for(label))).union(*(x.mentions for x in own))
            )
        return sorted(rules, key=lambda rule: rule.place), sorted(facts, key=lambda fact: fact.place)

    def _lasting(self) -> _Frame:
        return next(frame for frame in self._frames[::-1] if frame.level <= _THEOREM)


def _is_same(one: Term, other: Term) -> bool:
    return all(
        a == b or (a.isalpha() and a.islower() and b.isalpha() and b.islower())
        for a, b in zip(one.sub, other.sub, strict=False)
    )


def _is_replaced(old: Fact, new: Fact) -> bool:
    is_single = old.kind == new.kind and new.kind in ("law", "shape", "random", "fixed")
    return old.text == new.text or (is_single and old.about == new.about)
