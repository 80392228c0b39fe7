"""Which steps a reader is told, in what order, and under what numbers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, pairwise
from typing import NamedTuple

from sympy import Basic, Integral, Sum, Symbol

from derive.core.nodes import Claim, Distributed
from derive.core.steps import Earlier, Sentence, Step, enumerated, joined, renamed
from derive.render.abbreviations import length
from derive.render.paper import PaperPrinter
from derive.render.phrases import Reference

_LONG_RESULT = 150  # characters


class Told(NamedTuple):
    """`label` is the number of the step's equation, or in a list that of the step. Prose may have none."""

    label: str
    step: Step


def sides(step: Step) -> list[Basic]:
    return [side for side in (step.left, step.right) if side is not None]


def statement(step: Step) -> tuple:
    """What the step says, be it as two sides or as one claim."""
    if step.left is None and isinstance(claim := step.right, Claim) and len(claim.sides) == 2:
        return claim.sides[0], claim.relations[0], claim.sides[1], step.when
    if step.left is None and isinstance(claim := step.right, Distributed) and len(claim.args) == 2:
        return claim.args[0], "~", claim.args[1], step.when
    if not sides(step):
        return step.reason, step.when
    return step.left, step.relation.removeprefix(":"), step.right, step.when


class Narrative:
    """Tells derivations under one set of assumptions: each fact once, and each letter with one meaning.

    In prose the working comes before what it gives, and `numbers` go to the equations. In a list they go to
    the steps, and substeps follow theirs as 2.1, 2.2. `taken` holds the names in use, and grows.
    """

    def __init__(self, full: bool, in_prose: bool, numbers: Iterator[int], taken: set[str]) -> None:
        self.full, self.in_prose, self.numbers, self.taken = full, in_prose, numbers, taken
        self.known: set[tuple] = set()
        self.synonyms: dict[Basic, Basic] = {}
        self._told: list[Told] = []
        self._meanings: dict[Basic, list[tuple[Step, Basic]]] = {}
        self._letters: dict[Basic, Basic] = {}

    def tell(self, steps: Sequence[Step]) -> list[Told]:
        """The last that is told is the result."""
        *working, result = _named_briefly(list(_opened(steps)))
        while working and _says_nothing(working[-1]) and not (self.full and working[-1].substeps):
            working.pop()
        start, self._letters = len(self._told), {}
        while working and sides(result) and _as_printed(working[-1]) == _as_printed(result):
            result = working.pop()  # it has the reason, where the last step would only repeat it
        if result.left is None and result.right in result.reason.parts:
            result = Step(result.reason)
        working = _chained(working)
        result = _in_short(result)
        substeps = result.substeps if self.full else ()
        if substeps and statement(substeps[-1]) == statement(result):
            *substeps, result = substeps  # type: ignore[assignment]
        self._tell_each([*working, *substeps], self.numbers, "")
        result = self._lettered(result)
        if sides(result) and (same := [x for x in self._told if self._fact(x.step) == self._fact(result)]):
            result = Step(Sentence("This is {}.", Reference(same[0].label)))
        elif result.left is not None:  # a claim by itself may be the one that is refuted
            self.known.add(self._fact(result))
        self._add(result, str(next(self.numbers)) if sides(result) else "")
        return self._told[start:]

    def _tell_each(self, steps: Sequence[Step], numbers: Iterator[int], prefix: str) -> None:
        unused, label = Sentence(""), ""
        for given in steps:
            step, substeps = self._lettered(given), given.substeps if self.full else ()
            reason = step.reason if step.reason.template else unused
            if self._fact(step) in self.known or _says_nothing(step):
                unused = reason  # it serves the rest of its display
                continue
            step, unused = replace(step, reason=reason), Sentence("")
            is_heading = bool(substeps) and statement(substeps[-1]) == statement(given)
            if is_heading:  # the statement comes at the end of the working
                step = Step(_as_heading(reason))
            elif self.in_prose:
                self._tell_each(substeps, numbers, "")
            if self.in_prose:
                label = str(next(numbers)) if sides(step) else ""
            elif reason.template or not label:
                label = f"{prefix}{next(numbers)}"
            if not is_heading:
                self.known.add(self._fact(step))
            self._add(step, label)
            if not self.in_prose:
                self._tell_each(substeps, count(1), f"{label}.")
            elif is_heading:
                self._tell_each(substeps, numbers, "")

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
            if (letter := self._letter_for(renamed(step, self._letters))) != step.left:
                self._letters[step.left] = letter
        return renamed(step, self._letters) if self._letters else step

    def _letter_for(self, naming: Step) -> Basic:
        earlier = self._meanings.setdefault(naming.left, [])
        for step, letter in earlier:
            if (step.right, step.when) == (naming.right, naming.when):
                return letter
        letter = earlier[-1][1] if earlier else naming.left
        cases = [step.when for step, each in earlier if each == letter]
        if cases and (naming.when is None or None in cases or naming.when in cases):
            names = (f"{letter.name.partition('_')[0]}_{number}" for number in count(2))
            letter = Symbol(next(x for x in names if x not in self.taken), commutative=letter.is_commutative)
            self.taken.add(letter.name)
        earlier.append((naming, letter))
        return letter


def _says_nothing(step: Step) -> bool:
    if len(sides(step)) < 2 or step.relation != "=":
        return not sides(step) and not step.reason.template
    left, right = sides(step)
    if right == 0 and left.is_Add and len(left.args) == 2:
        left, right = left.args[0], -left.args[1]
    return _printed(left) == _printed(right)


def _printed(part: object) -> object:
    return str(PaperPrinter().box(part)) if isinstance(part, Basic) else part


def _as_printed(step: Step) -> tuple:
    return tuple(map(_printed, statement(step)))


def _chained(steps: list[Step]) -> list[Step]:
    """An integral or a series and its value make one display."""
    for place, (before, step) in enumerate(pairwise(steps)):
        is_its_value = (
            isinstance(before.right, Integral | Sum) and statement(before)[:2] == statement(step)[:2]
        )
        if is_its_value and before.when == step.when and before.reason.template.endswith("."):
            steps[place] = replace(before, reason=joined(before.reason, step.reason))
            steps[place + 1] = replace(step, reason=Sentence(""))
    return steps


def _opened(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        if not step.is_open or not step.substeps:
            yield step
        elif statement(step.substeps[-1]) == statement(step):
            yield Step(_as_heading(step.reason))
            yield from _opened(step.substeps)
        else:
            yield from _opened(step.substeps)
            yield replace(step, substeps=())


def _named_briefly(steps: list[Step]) -> Iterator[Step]:
    """A name for what has just been worked out is given to its left side."""
    for before, step in zip([None, *steps], steps, strict=False):
        repeats = before and step.relation == ":=" and statement(before)[1:] == statement(step)[1:]
        yield replace(step, right=before.left) if before and repeats and before.left is not None else step


def _in_short(result: Step) -> Step:
    """A long result that only puts earlier ones together is given in terms of them."""
    if len(result.substeps) != 1 or (short := result.substeps[0]).left != result.left or not sides(short):
        return result
    refers = any(isinstance(part, Earlier) for part in result.reason.parts)
    return replace(short, reason=result.reason) if refers and length(result.value) > _LONG_RESULT else result


def _as_heading(reason: Sentence) -> Sentence:
    """A reason that runs on into its formula cannot stand without it."""
    return reason if reason.template.endswith(".") else Sentence("")
