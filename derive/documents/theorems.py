"""The status of a claim that was made in words, with its "if" or its "if and only if"."""

import re
from dataclasses import replace

from derive.documents.declaring import condition_of
from derive.documents.engines import FAILS, by_engines
from derive.documents.facts import Entry, Task
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, name, number, relation


def judged_theorem(task: Task, right: Term) -> Entry:
    task = with_noise(task)
    if task.words == "biased":
        return _opposite(task, _entry(task, right))
    return _entry(task, right)


def _entry(task: Task, right: Term) -> Entry:
    """A condition that is said to suffice is often necessary too, and that is the easier to prove."""
    condition, sign = task.condition, task.sign
    if condition:
        if task.words == "better" and condition.label in ("<", ">"):
            sign = ">"
        both = _put(replace(task, left=relation(task.left, sign, right), sign="iff", right=condition))
        if task.is_exact or both.status == "proved":
            return both
        task = replace(task, facts=[*task.facts, condition_of(condition, task.place)])
    entry = _put(task)
    if (
        task.words == "better"
        and entry.status == "proved"
        and _put(replace(task, sign="=")).status == "proved"
    ):
        return task.entry("suspect", f"{FAILS}: the two are equal", entry.rests_on)
    return entry


def _put(task: Task) -> Entry:
    entry = by_engines(task, seems_true=True)
    if not entry:
        return task.entry(
            "skipped", 'a name in it has no law or no definition: add it in a "derive:" comment'
        )
    if unknown := re.match("it fails for some values of (.*?), which", entry.message):
        return task.entry("skipped", f'say what {unknown[1]} is in a "derive:" comment')
    claim = f" {task.sign} ".join(map(plain, task.sides))
    return entry._replace(message=f"{entry.message} (read as {claim})")


def _opposite(task: Task, unbiased: Entry) -> Entry:
    if unbiased.status == "proved":
        return task.entry("suspect", f"{FAILS}: it is unbiased", unbiased.rests_on, unbiased.detail)
    if unbiased.status in ("refuted", "suspect"):
        return task.entry("proved", "its mean is not its target", unbiased.rests_on, unbiased.detail)
    return task.entry("undecided", "its mean was not found", unbiased.rests_on)


def with_noise(task: Task) -> Task:
    """No estimator is better than another where the errors have no variance, and no author says so."""
    if task.words == "unbiased" or not any("sigma" in x.mentions for x in task.facts):
        return task
    positive = condition_of(relation(name("sigma"), ">", number(0)), task.place)
    return replace(task, facts=[*task.facts, positive])
