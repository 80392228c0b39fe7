"""Whether an interval has its level: its error over its standard error must have the law of its quantile."""

import re
from contextlib import suppress
from dataclasses import replace

from derive.core.errors import DeriveError
from derive.documents.assuming import assumed_for
from derive.documents.engines import FAILS, by_engines, without_moments, worked
from derive.documents.facts import Interval, ReportEntry, Task, expanded, is_constant, labels_in, problem_of
from derive.documents.figures import values_of
from derive.documents.files.pieces import Place
from derive.documents.general.lexicon import Lexicon
from derive.documents.general.numbers import World
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, call, number, of, relation, replaced
from derive.documents.links import Sides
from derive.documents.moments import with_moments
from derive.documents.theorems import with_noise
from derive.documents.unfolding import for_the_engines

_NORMAL = r"~[^(]*(?:\bN\b|Normal)"
_ROUNDING = 0.1  # of the chance of a miss: 2 for 1.96 costs nine parts in a hundred


def judged_interval(task: Task, width: Term, interval: Interval) -> ReportEntry:
    task = with_noise(replace(task, is_hedged=True, sign="="))
    try:
        task = replace(task, left=without_moments(task, task.left))
        entry = _by_its_pivot(task, width, interval) if task.law else _by_its_number(task, width, interval)
    except DeriveError as error:
        return task.entry("skipped", problem_of(error))
    if entry.status == "suspect" and not task.words:
        return entry._replace(
            status="undecided", message=f"{entry.message}, if it is read as the right kind of interval"
        )
    return entry


def _by_its_pivot(task: Task, width: Term, interval: Interval) -> ReportEntry:
    is_studentised = not _is_plain(task, width)
    if is_studentised and not task.parameters:
        return task.entry(
            "skipped", "with an estimated standard error, a normal quantile is an approximation"
        )
    if wrong := _by_its_width(task, width):
        return wrong
    pivot = _pivot(task, width, task.law)
    if pivot.status == "proved":
        return _by_its_level(task, pivot, interval)
    if task.parameters and (pivot.fails or pivot.status == "suspect"):
        for shift in (number(1), of("-", number(1)), number(2)):
            freedom = of("+", task.parameters[0], shift)
            if _pivot(task, width, f"t({plain(freedom)})").status == "proved":
                message = f"{FAILS}, and is proved with {plain(worked(task, freedom))} degrees of freedom"
                return task.entry("suspect", message, pivot.rests_on)
    return pivot._replace(status="undecided") if pivot.status == "suspect" else pivot


def _pivot(task: Task, width: Term, law: str) -> ReportEntry:
    pivot = replace(task, left=of("*", task.left, of("/", width)), sign="~", right=None, law=law, words="")
    entry = by_engines(pivot, seems_true=True)
    if not entry:
        raise DeriveError(f"{plain(width)} holds a function that the page does not define")
    return entry


def _by_its_width(task: Task, width: Term) -> ReportEntry | None:
    """The square of an exact standard error is unbiased for the variance. Other data have only rough ones."""
    laws = [x for x in with_moments(task) if x.kind == "law"]
    if not laws or not (_is_plain(task, width) or all(re.search(_NORMAL, x.text) for x in laws)):
        return None
    variance, square = (
        worked(task, x) for x in (call("Var", task.left), call("E", of("^", width, number(2))))
    )
    own, other = (labels_in(expanded(x, task.rules)) for x in (variance, square))
    if any(x.is_moment for x in (*variance.parts(), *square.parts())) or other - own - {"n"}:
        return None
    if Sides(replace(task, left=variance), square).holds(variance, square) is not False:
        return None
    message = (
        f"the error has the variance {plain(variance)}, but the standard error is that for {plain(square)}"
    )
    return task.entry("suspect", f"{FAILS}: {message}", _places(task))


def _by_its_level(task: Task, pivot: ReportEntry, interval: Interval) -> ReportEntry:
    """Books name a quantile for its upper tail or its lower, which ± makes alike. A few name it for both."""
    miss, tail = interval
    if not miss or not tail or is_constant(miss) != is_constant(tail):
        return pivot._replace(message=f"the error over its standard error is {task.law}")
    world, tails = World(Lexicon()), (tail, of("+", number(1), of("-", tail)))
    if any(world.are_equal(of("*", number(2), x), miss) for x in tails):
        return pivot._replace(
            message=f"it has its level, since the error over its standard error is {task.law}"
        )
    if any(world.are_equal(x, miss) for x in tails):
        message = f"it fails, unless {plain(tail)} is the chance of both tails together"
        return task.entry("undecided", message, pivot.rests_on)
    return task.entry("suspect", f"{FAILS}: a quantile for {plain(tail)} gives another level", pivot.rests_on)


def _by_its_number(task: Task, width: Term, interval: Interval) -> ReportEntry:
    """As with 1.96 for the quantile."""
    if not interval.miss or not is_constant(interval.miss):
        return task.entry("skipped", 'it has no level in figures: say "a 95% confidence interval"')
    chance = call("P", relation(Term("bars", (task.left,)), "<=", width))
    with suppress(DeriveError):
        (level,), used = values_of(task, chance)
        miss, places = float(interval.miss.label), [*_places(task), *(x.place for x in used)]
        if abs(1 - level - miss) <= _ROUNDING * miss:
            return task.entry("proved", f"its level is {float(level):.1%}", places)
        if not used or _is_plain(task, width) or abs(1 - level - miss) > miss / 2:
            return task.entry("suspect", f"{FAILS}: its level is {float(level):.1%}", places)
    figures = [x for x in width.parts() if x.op == "number" and "." in x.label]
    rest = replaced(width, dict.fromkeys(figures, number(1)))
    if len(figures) == 1 and _is_plain(task, width) and (wrong := _by_its_width(task, rest)):
        return wrong
    return task.entry("skipped", "its level is not one number, so it is at best an approximation")


def _places(task: Task) -> list[Place]:
    return assumed_for(for_the_engines(task)[0]).places


def _is_plain(task: Task, width: Term) -> bool:
    """Whether it is free of the data."""
    data = {x.about[0].label for x in task.facts if x.kind in ("law", "random")}
    return not data & labels_in(expanded(width, task.rules))
