"""No verdict rests on a model that the prose may have changed in words."""

import re

from derive.documents.engines import FAILS
from derive.documents.facts import Change, Doubt, ReportEntry, Task

_FLAGS = ("refuted", "suspect")
_INFERRING = r"(?:So|Then|Thus|Hence|Therefore|Consequently|(?:It|This) (?:follows|means|implies))\b"
_SPREADS = ("Var", "Cov", "MSE", "MSEM")
_EDIT = re.compile(r"(?:is proved if|mend it, (?:change an? \w+:)?) ?(.*) (?:is|should be) (.*)")


def unless_changed(verdicts: list[tuple[Task, ReportEntry]]) -> list[ReportEntry]:
    """A variance that is proved after a doubtful sentence shows that the author has kept the model."""
    lifted = {
        doubt
        for task, entry in verdicts
        if entry.status == "proved" and _states_a_spread(task)
        for place, doubt in task.doubts.items()
        if place in entry.rests_on and doubt.change <= Change.POSSIBLE
    }
    return [_under_doubt(task, entry, lifted) for task, entry in verdicts]


def _under_doubt(task: Task, entry: ReportEntry, lifted: set[Doubt]) -> ReportEntry:
    doubts = {task.doubts[place] for place in entry.rests_on if place in task.doubts} - lifted
    if task.is_quoted and entry.status in _FLAGS:
        return _unless(entry, "but the page may only ask or quote it")
    if not doubts:
        return entry
    change, place = max(doubts)
    is_random = task.right is None or task.interval or any(x.is_moment for y in task.sides for x in y.parts())
    if change == Change.CERTAIN and (is_random or entry.status != "proved"):
        mend = 'state the model anew, in formulas or in a "derive:" comment'
        return task.entry("skipped", f"line {place.line} changes the model in words: {mend}")
    if entry.status in _FLAGS and (change > Change.UNKNOWN or _is_like_other_data(task, entry)):
        return _unless(entry, f"unless line {place.line} changes the model")
    return entry


def _unless(entry: ReportEntry, excuse: str) -> ReportEntry:
    rest = re.sub(rf"\A(?:{FAILS}|it is false)", "", entry.message).replace(", and is", "; it is", 1)
    return entry._replace(status="undecided", message=f"it fails, {excuse}{rest}")


def _states_a_spread(task: Task) -> bool:
    """In terms of the parameters, and not only of other moments."""
    is_worked_out = task.right and not any(x.is_moment for x in task.right.parts())
    return bool(task.interval or (is_worked_out and any(x.label in _SPREADS for x in task.left.parts())))


def _is_like_other_data(task: Task, entry: ReportEntry) -> bool:
    """More or fewer data, or other units, change no sign and no exponent, and no order of two estimators."""
    edit = _EDIT.search(entry.message)
    if not task.condition and task.words == "better" and re.match(_INFERRING, task.formula):
        return True  # it is drawn from the words before it
    if not edit:
        return task.words not in ("better", "iff", "definite", "semidefinite")
    old, new = (re.sub(r"\^\(?-?\d+\)?|[-+()' ]", "", x) for x in edit.groups())
    scales = {"n"}.union(*(x.mentions for x in task.facts if x.kind in ("law", "moment")))
    return (
        old != new
        and not re.search("change (?:a sign|an exponent)", entry.message)
        and bool(scales & set(re.findall("[A-Za-z]+", old + " " + new)))
    )
