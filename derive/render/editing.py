"""What an editor would do to an engine's steps: open what is folded, join what goes together, end once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from sympy import Basic, Expr, Integral, Sum, Symbol, cacheit

from derive.core.nodes import Claim, Distributed, Law
from derive.core.steps import Earlier, Sentence, Step, joined
from derive.render.abbreviations import length
from derive.render.paper import PaperPrinter

_LONG_RESULT, _SHORT_FORMULA, _SLACK = 150, 30, 10  # characters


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


def edited(steps: Sequence[Step]) -> tuple[list[Step], Step]:
    """The working, and the result."""
    *working, result = _named_briefly(list(_opened(steps)))
    if result.left is None and result.right in result.reason.parts:
        result = Step(result.reason)
    working, result = _ending_once(working, _in_short(result))
    return [_in_line(step, _SHORT_FORMULA) for step in _chained(working)], _in_line(result, 0)


def _ending_once(working: list[Step], result: Step) -> tuple[list[Step], Step]:
    """The first step that gives the result has its reason, and the rest would only repeat it."""
    for place, step in enumerate(working):
        turned = replace(step, left=step.right, right=step.left) if step.relation == "=" else step
        if same := [x for x in (step, turned) if sides(x) and _as_printed(x) == _as_printed(result)]:
            ends_a_chain = place > 0 and working[place - 1].reason == step.reason
            working, result = (working[: place + 1], step) if ends_a_chain else (working[:place], same[0])
            break
    last = working[-1] if working else result
    is_a_name = last is not result and isinstance(last.left, Symbol) and last.left not in result.reason.parts
    if is_a_name and last.right == statement(result)[2] and last.reason.template.endswith(","):
        return [*working[:-1], Step(Sentence(last.reason.template[:-1] + ".", *last.reason.parts))], result
    return working, result


def says_nothing(step: Step) -> bool:
    if len(sides(step)) < 2 or step.relation != "=":
        return not sides(step) and not step.reason.template
    return _printed(step.left) == _printed(step.right)


def is_heading(step: Step) -> bool:
    """Whether its statement comes at the end of its own working."""
    return bool(step.substeps) and statement(step.substeps[-1]) == statement(step)


def as_heading(step: Step) -> Step:
    """A reason that runs on into its formula cannot stand without it."""
    return Step(step.reason if step.reason.template.endswith(".") else Sentence(""))


@cacheit
def _printed(part: object) -> object:
    return str(PaperPrinter().box(part)) if isinstance(part, Basic) else part


def _as_printed(step: Step) -> tuple:
    return tuple(map(_printed, statement(step)))


def _opened(steps: Sequence[Step]) -> Iterator[Step]:
    for step in steps:
        if not step.is_open:
            yield step
        elif is_heading(step):
            yield from (as_heading(step), *_opened(step.substeps))
        else:
            yield from (*_opened(step.substeps), replace(step, substeps=()))


def _named_briefly(steps: list[Step]) -> list[Step]:
    """A name for what has just been worked out is given to its left side."""
    for place, (before, step) in enumerate(pairwise(steps), 1):
        if step.relation == ":=" and before.left is not None and statement(before)[1:] == statement(step)[1:]:
            steps[place] = replace(step, right=before.left)
    return steps


def _chained(steps: list[Step]) -> list[Step]:
    """An integral or a series and its value get one reason, and so make one display."""
    for place, (before, step) in enumerate(pairwise(steps)):
        is_its_value = (
            isinstance(before.right, Integral | Sum) and statement(before)[:2] == statement(step)[:2]
        )
        if is_its_value and before.when == step.when and before.reason.template.endswith("."):
            reason = joined(before.reason, step.reason)
            steps[place : place + 2] = replace(before, reason=reason), replace(step, reason=reason)
    return steps


def _in_line(step: Step, longest: float) -> Step:
    """A mere number, a comparison of two, or a short formula by itself ends its sentence."""
    if not sides(step) or not step.reason.template or step.reason.template.endswith((".", ":")):
        return step
    is_plain = all(side.is_Number for side in sides(step)) and step.relation not in (":=", "~")
    is_lone = len(sides(step)) == 1 and isinstance(sides(step)[0], Expr | Law) and step.when is None
    if not is_plain and not (is_lone and length(sides(step)[0]) < longest):
        return step
    shown = Claim(sides(step), [step.relation]) if len(sides(step)) == 2 else sides(step)[0]
    return replace(step, reason=Sentence("{} {}.", step.reason, shown), left=None, right=None)


def _in_short(result: Step) -> Step:
    """A long result that only puts earlier ones together is given in terms of them."""
    if len(result.substeps) != 1 or len(sides(result)) < 2 or len(sides(short := result.substeps[0])) < 2:
        return result
    if len({(left.func, left.args[:1]) for left in (sides(short)[0], sides(result)[0])}) > 1:
        return result  # one may name the target, and the other not
    refers = any(isinstance(part, Earlier) for part in result.reason.parts)
    is_long = length(result.value) > min(_LONG_RESULT, 1.5 * length(short.value) + _SLACK)
    return replace(short, reason=result.reason, left=result.left) if refers and is_long else result
