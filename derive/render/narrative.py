"""Which steps a reader is told, in what order, and under what numbers."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from sympy import Basic, Symbol

from derive.core.steps import Earlier, Sentence, Step, enumerated, renamed
from derive.render.editing import as_heading, edited, is_heading, says_nothing, sides, statement
from derive.render.phrases import Reference


class Told(NamedTuple):
    """`label` is the number of the step's equation, or in a list that of the step. Prose may have none."""

    label: str
    step: Step


class Narrative:
    """Tells derivations under one set of assumptions: each fact once, and each letter with one meaning.

    In prose the working comes before what it gives, and `numbers` go to the equations. In a list they go to
    the steps, and substeps follow theirs as 2.1, 2.2. `taken` holds the names in use, and grows.
    What is `given` is never told, and a side is the same as its entry in `synonyms`.
    """

    def __init__(
        self,
        full: bool,
        in_prose: bool,
        numbers: Iterator[int],
        taken: set[str],
        given: Iterable[Step],
        synonyms: Mapping[Basic, Basic],
    ) -> None:
        self.full, self.in_prose, self.numbers, self.taken = full, in_prose, numbers, taken
        self.synonyms = synonyms
        self.known = set(map(self._fact, given))
        self._told: list[Told] = []
        self._meanings: dict[Basic, list[tuple[Step, Basic]]] = {}
        self._letters: dict[Basic, Basic] = {}
        self._reason: tuple | None = None

    def tell(self, steps: Sequence[Step]) -> list[Told]:
        """The last that is told is the result."""
        working, result = edited(steps)
        start, self._letters, self._reason = len(self._told), {}, None
        if self.full and is_heading(result):
            *substeps, result = result.substeps
            working += substeps
        elif self.full:
            working += result.substeps
        self._tell_each(working, self.numbers, "")
        result = self._lettered(result)
        if sides(result) and (same := [x for x in self._told if self._fact(x.step) == self._fact(result)]):
            result = Step(Sentence("This was shown in {}.", Reference(same[0].label)))
        elif result.left is not None:  # a claim by itself may be the one that is refuted
            self.known.add(self._fact(result))
        self._add(result, str(next(self.numbers)) if sides(result) else "")
        return self._told[start:]

    def _tell_each(self, steps: Sequence[Step], numbers: Iterator[int], prefix: str) -> None:
        for given in steps:
            step, substeps = self._lettered(given), given.substeps if self.full else ()
            if self._fact(step) in self.known or says_nothing(step):
                continue
            if substeps and is_heading(given):
                self._tell(as_heading(step), substeps, numbers, prefix)
                continue
            if self.in_prose:
                self._tell_each(substeps, numbers, "")
            if self._fact(step) not in self.known:
                self.known.add(self._fact(step))
                self._tell(step, () if self.in_prose else substeps, numbers, prefix)

    def _tell(self, step: Step, substeps: Sequence[Step], numbers: Iterator[int], prefix: str) -> None:
        """A statement with the reason of the one before it loses that reason, and joins its display."""
        shared = (step.reason, step.cited, prefix) if sides(step) else None
        joins, self._reason = shared is not None and shared == self._reason and not substeps, shared
        if self.in_prose:
            label = str(next(numbers)) if sides(step) else ""
        else:
            label = self._told[-1].label if joins else f"{prefix}{next(numbers)}"
        self._add(replace(step, reason=Sentence("")) if joins else step, label)
        if self.in_prose:
            self._tell_each(substeps, numbers, "")
        else:
            self._tell_each(substeps, count(1), f"{label}.")

    def _fact(self, step: Step) -> tuple:
        return tuple(self.synonyms.get(part, part) for part in statement(step))

    def _add(self, step: Step, label: str) -> None:
        parts = (self._references(x) if isinstance(x, Earlier) else x for x in step.reason.parts)
        self._told.append(Told(label, replace(step, reason=Sentence(step.reason.template, *parts))))

    def _references(self, reference: Earlier) -> Sentence | Earlier:
        pairs = zip(reference.args[::2], reference.args[1::2], strict=True)
        places = sorted({place for pair in pairs if (place := self._place(*pair)) is not None})
        labels = list(dict.fromkeys(Reference(self._told[place].label) for place in places))
        if (
            len(labels) > 2
            and all(map(str.isdigit, labels))
            and int(labels[-1]) - int(labels[0]) < len(labels)
        ):
            return Sentence("{}–{}", labels[0], labels[-1])
        return enumerated(labels) if labels else reference

    def _place(self, left: Basic, right: Basic) -> int | None:
        """The latest step with both sides, or else with one: a caller may have spelled the other anew."""
        fits = (
            (2 * (self._fact(step)[0] == self.synonyms.get(left, left)) + (step.right == right), place)
            for place, (_, step) in enumerate(self._told)
        )
        fit, place = max(fits, default=(0, 0))
        return place if fit else None

    def _lettered(self, step: Step) -> Step:
        """With a new letter wherever the engines gave one letter a second meaning."""
        step = replace(step, substeps=())
        if step.relation == ":=" and isinstance(step.left, Symbol):
            self._letters.pop(step.left, None)
            if (letter := self._letter_for(step.left, renamed(step, self._letters))) != step.left:
                self._letters[step.left] = letter
        return renamed(step, self._letters) if self._letters else step

    def _letter_for(self, asked: Symbol, naming: Step) -> Basic:
        earlier = self._meanings.setdefault(asked, [])
        for step, letter in earlier:
            if (step.right, step.when) == (naming.right, naming.when):
                return letter
        letter = earlier[-1][1] if earlier else asked
        cases = [step.when for step, each in earlier if each == letter]
        if cases and (naming.when is None or None in cases or naming.when in cases):
            names = (f"{letter.name.partition('_')[0]}_{number}" for number in count(2))
            letter = Symbol(next(x for x in names if x not in self.taken), commutative=letter.is_commutative)
            self.taken.add(letter.name)
        earlier.append((naming, letter))
        return letter
