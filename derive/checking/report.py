"""A verdict as a summary, as plain data, and as the closing steps of a derivation."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from mpmath import nstr
from sympy import Basic, Expr, Float, ImmutableMatrix, MatrixBase, Piecewise, Symbol, Tuple
from sympy.logic.boolalg import BooleanAtom

from derive.checking.search import Counterexample
from derive.checking.values import agree, entries, numbers
from derive.core.nodes import Claim, Distributed, Independent
from derive.core.steps import Sentence, Step, enumerated, joined
from derive.render.editing import is_heading
from derive.render.latex import latex
from derive.render.phrases import Listed
from derive.render.text import text
from derive.render.writer import filled_in

if TYPE_CHECKING:
    from derive.checking.verdict import Verdict

_LABEL_WIDTH = 16
_LONGEST_TITLE = 70
_DIGITS = 10
_LARGEST_EXACT = 10**9


def summary(verdict: Verdict, width: int) -> str:
    room, margin = max(width - _LABEL_WIDTH, 30), " " * _LABEL_WIDTH
    lines = []
    for label, content in _rows(verdict):
        body = (
            text(content, room, verdict.scope.setting)
            if isinstance(content, Basic)
            else _filled(content, room)
        )
        lines.append(f"{label:<{_LABEL_WIDTH}}{textwrap.indent(body, margin).lstrip()}")
    return "\n".join(lines)


def record(verdict: Verdict) -> dict[str, Any]:
    found, correction, difference = verdict.counterexample, verdict.correction, verdict.difference
    written = partial(text, setting=verdict.scope.setting)
    return {
        "status": verdict.status,
        "claim": written(verdict.claim),
        "latex": latex(verdict.claim, verdict.scope.setting),
        "model": verdict.model,
        "parameters": [*map(text, verdict.parameters)],
        "conditions": _conditions(verdict),
        "link": verdict.link,
        "counterexample": found
        and {
            "values": {name: text(value) for name, value in found.items()},
            "left": text(_shown(found.left)),
            "right": text(_shown(found.right)),
            "difference": None if _is_truth(found.left) else text(_gap(found)),
        },
        "correction": correction and written(Claim(list(correction), ["="])),
        "difference": None if difference is None else written(difference),
        "edit": verdict.edit,
        "evidence": verdict.evidence or None,
    }


def title(verdict: Verdict) -> Sentence:
    if not _is_short(verdict.claim):
        return Sentence(
            {"proved": "A proof", "refuted": "A counterexample"}.get(verdict.status, "An undecided claim")
        )
    if isinstance(verdict.claim, Independent) and verdict.status == "proved":
        return Sentence("Proof that {} are independent", enumerated(verdict.claim.args))
    openings = {"proved": "Proof that", "refuted": "A counterexample to", "undecided": "An undecided claim:"}
    return Sentence(openings[verdict.status] + " {}", verdict.claim)


def _is_short(claim: Basic) -> bool:
    return len(text(claim)) <= _LONGEST_TITLE and not claim.has(Piecewise)


def concluded(verdict: Verdict, steps: list[Step]) -> list[Step]:
    """A last step that only says that the difference is 0 lends its reason to the claim."""
    *later, last = _conclusion(verdict)
    link = verdict.decisive.link
    is_one_equation = verdict.status == "proved" and verdict.link_count == 1 and link and link.relation == "="
    if not (link and is_one_equation and steps and len(link.pairs) == 1 and link.right != 0):
        return [*steps, *later, last]
    ((left, right),), final = link.pairs, steps[-1]
    if (final.right, final.when, final.cited) != (0, None, False) or final.left != left - right:
        return [*steps, last]
    ending = "The two sides then agree." if final.reason.template.endswith(".") else "the two sides agree."
    reason = joined(final.reason, Sentence(ending))
    if final.is_open and not is_heading(final):
        return [*steps[:-1], *final.substeps, replace(last, reason=reason)]
    return [*steps[:-1], replace(last, reason=reason, substeps=final.substeps)]


def _conclusion(verdict: Verdict) -> Iterator[Step]:
    link = verdict.decisive.link
    if (
        link
        and verdict.difference is not None
        and isinstance(link.left, Expr)
        and isinstance(link.right, Expr)
    ):
        yield Step(
            Sentence("Subtract the right side from the left."), link.left - link.right, verdict.difference
        )
    if verdict.counterexample:
        is_implied = isinstance(verdict.decisive.claim, Distributed | Independent)
        yield from _instance(verdict.counterexample, "that equation" if is_implied else "the claim")
    if verdict.repair:
        repair = Sentence("assume normal laws") if verdict.repair.parts == ("normal",) else verdict.repair
        yield Step(Sentence("To make the claim true, {}.", repair))
    subject = "" if verdict.link_count == 1 else f" at link {verdict.link}"
    reason = {
        "proved": Sentence("This proves that"),
        "refuted": Sentence(f"As it stands, this claim is refuted{subject}."),
        "undecided": Sentence("This claim is undecided ({}).", verdict.evidence),
    }[verdict.status]
    if verdict.status == "refuted" and _is_short(verdict.claim):  # what is false gets no number
        reason = Sentence(f"As it stands, the claim {{}} is refuted{subject}.", verdict.claim)
    yield Step(reason, right=verdict.claim)


def _rows(verdict: Verdict) -> Iterator[tuple[str, Basic | str | Sentence]]:
    for place, claim in enumerate(verdict.claim if isinstance(verdict.claim, Tuple) else [verdict.claim]):
        yield "and" if place else verdict.status.capitalize(), claim
    if verdict.link and verdict.link_count > 1:
        yield f"At link {verdict.link}", verdict.decisive.claim
    free = ", ".join(map(text, verdict.parameters))
    yield "Model", f"{verdict.model}; " + (f"free parameters: {free}" if free else "no free parameters")
    if conditions := _conditions(verdict):
        yield "Given", Sentence(", ".join(["{}"] * len(conditions)), *conditions)
    if found := verdict.counterexample:
        if found.keys():
            yield "Counterexample", _place(found)
        yield from (("Left side", _shown(found.left)), ("Right side", _shown(found.right)))
        if found.left != found.right and not _is_truth(found.left) and agree(found.left, found.right):
            yield "Left - right", _gap(found)
    if verdict.correction:
        yield "In fact", Claim(list(verdict.correction), ["="])
    if verdict.difference is not None:
        yield "Difference", verdict.difference
    if verdict.repair:
        written = partial(text, setting=verdict.scope.setting)
        parts = (x if isinstance(x, str) else written(x) for x in verdict.repair.parts)
        yield "To mend it", Sentence(verdict.repair.template, *parts)
    if verdict.evidence:
        yield "Note" if verdict.status == "proved" else "Why", verdict.evidence


def _filled(content: str | Sentence, width: int) -> str:
    """Wrapped between its formulas, where they are short enough for that."""
    if isinstance(content, Sentence):
        parts = (part if isinstance(part, str) else text(part) for part in content.parts)
        tied = (part.replace(" ", "\0") if len(part) <= width else part for part in parts)
        content = filled_in(Sentence(content.template, *tied), str, text)
    return textwrap.fill(content, width, break_long_words=False, break_on_hyphens=False).replace("\0", " ")


def _conditions(verdict: Verdict) -> list[str]:
    return [
        *(text(x, setting=verdict.scope.setting) for x in verdict.conditions),
        *sorted(verdict.scope.words),
    ]


def _place(found: Counterexample) -> Sentence:
    return Sentence(", ".join(["{}"] * len(found)), *(_named(name, value) for name, value in found.items()))


def _instance(found: Counterexample, subject: str) -> Iterator[Step]:
    """Some values are not those of a symbol, such as the error values. Matrices do not fit in a sentence."""
    named = [_named(name, x) for name, x in found.items() if " " not in name]
    others = [_described(name, x) for name, x in found.items() if " " in name]
    if Tuple(*named).has(ImmutableMatrix):
        yield Step(Sentence("Take"), right=Listed(*named))
        opening = (
            Sentence("With {}, in {}", enumerated(others), subject)
            if others
            else Sentence("Then in {}", subject)
        )
    elif named or others:
        opening = Sentence("Take {}. Then in {}", enumerated([*named, *others]), subject)
    else:
        opening = Sentence("By direct computation,")
    left, right = _shown(found.left), _shown(found.right)
    if Tuple(left, right).has(ImmutableMatrix):
        yield Step(Sentence("{} the left and right sides are", opening), right=Listed(left, right))
        return
    gap = Sentence("") if _is_truth(left) else Sentence(", so the difference is {}", _gap(found))
    yield Step(Sentence("{} the left side is {} and the right side {}{}.", opening, left, right, gap))


def _described(words: str, value: Basic) -> Sentence:
    """The words may open with a name, as in "X in equally likely cases"."""
    name, _, rest = words.partition(" ")
    if rest.startswith("in "):
        return Sentence("{} {}", _named(name, value), rest)
    return Sentence("the {} {}", words.removeprefix("the "), _flat(value))


def _named(name: str, value: Basic) -> Basic:
    return Claim([Symbol(name), _flat(value)], ["="])


def _flat(value: Basic) -> Basic:
    return Tuple(*value) if isinstance(value, MatrixBase) and value.cols == 1 < value.rows else value


def _is_truth(value: Basic) -> bool:
    """As the sides of an iff are."""
    return isinstance(value, BooleanAtom)


def _shown(value: Basic) -> Basic:
    """Exact where that is short, and else to ten digits."""
    if _is_truth(value):
        return value
    if isinstance(value, MatrixBase):
        return _flat(ImmutableMatrix(value).applyfunc(_shown))
    if isinstance(value, Tuple):
        return Tuple(*map(_shown, value))
    if value.is_Rational and max(abs(value.p), value.q) < _LARGEST_EXACT:
        return value
    return Float(nstr(numbers(value)[0], _DIGITS), _DIGITS)


def _gap(found: Counterexample) -> Basic:
    left, right = entries(found.left), entries(found.right)
    if len(left) != len(right):  # one side is the number 0
        left, right = (side if len(side) > 1 else side * max(len(left), len(right)) for side in (left, right))
    gaps = [_shown(one - other) for one, other in zip(left, right, strict=True)]
    return gaps[0] if len(gaps) == 1 else Tuple(*gaps)
