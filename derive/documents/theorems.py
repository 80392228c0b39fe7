"""The status of a claim that was made in words, with its "if" or its "if and only if"."""

import re
from dataclasses import replace

from derive.documents.declaring import condition_of
from derive.documents.engines import FAILS, by_engines
from derive.documents.facts import ReportEntry, Task
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, name, number, of, relation
from derive.setting.undeclared import USUAL_DEVIATION


def judged_theorem(task: Task, right: Term) -> ReportEntry:
    task = with_noise(task)
    if task.words == "biased":
        return _opposite(task, _entry(task, right))
    return _entry(task, right)


def _entry(task: Task, right: Term) -> ReportEntry:
    """A condition that is said to suffice is often necessary too, and that is the easier to prove."""
    condition, sign = task.condition, task.sign
    if condition:
        if task.words == "better" and condition.label in ("<", ">"):
            sign = ">"
        both = _by_rank_one(task, right, condition) or _put(
            replace(task, left=relation(task.left, sign, right), sign="iff", right=condition)
        )
        if task.is_exact or both.status == "proved":
            return both
        task = replace(task, facts=[*task.facts, condition_of(_without_a_length(condition), task.place)])
    entry = _put(task)
    if task.words == "better" and entry.status == "proved" and _is_proved(task, task.left, "=", right):
        return task.entry("suspect", f"{FAILS}: the two are equal", entry.rests_on)
    return entry


def _without_a_length(condition: Term) -> Term:
    """k < c/(b'b) gives k b'b < c, which the engines can use."""
    left, right = condition.args
    divisor = right.args[-1].args[0] if right.op == "*" and right.args[-1].op == "/" else right
    if divisor is right or divisor.op != "*" or divisor.args != (of("'", divisor.args[-1]), divisor.args[-1]):
        return condition
    return relation(of("*", left, divisor), condition.label, of("*", *right.args[:-1]))


def _by_rank_one(task: Task, right: Term, condition: Term) -> ReportEntry | None:
    """For a positive definite W, cW - uu' is definite just where u'inv(W)u < c.

    The engines know that too, but they first multiply inv(W) out, which is slow for three factors or more.
    """
    form, bound = condition.args
    inverses = [k for k, x in enumerate(form.args) if x.op == "^" and x.args[1] == of("-", number(1))]
    if task.sign not in (">", ">=") or condition.label not in ("<", "<=") or form.op != "*" or not inverses:
        return None
    middle = inverses[len(inverses) // 2]
    row, metric, column = form.args[:middle], form.args[middle].args[0], form.args[middle + 1 :]
    is_as_strict = task.words == "better" or len(task.sign) == len(condition.label)
    if not row or not column or not is_as_strict:
        return None
    scaled = of("+", of("*", bound, metric), of("-", of("*", *column, *row)))
    gap = of("+", task.left, of("-", right))
    scales = dict.fromkeys((number(1), bound))
    if not any(_is_proved(task, of("*", scale, gap), "=", scaled) for scale in scales):
        return None
    if bound != number(1) and not _is_proved(task, bound, ">", number(0)):
        return None
    definite = _put(replace(task, left=metric, sign=">", right=number(0)))
    if definite.status != "proved":
        doubt = (
            "which it need not be"
            if definite.status != "undecided" or definite.fails
            else "which was not shown"
        )
        return task.entry(
            "undecided", f"it is proved if {plain(metric)} is positive definite, {doubt}", definite.rests_on
        )
    message = f"{plain(gap)} is a positive definite matrix less one of rank one, which the condition bounds"
    return definite._replace(message=message)


def _is_proved(task: Task, left: Term, sign: str, right: Term) -> bool:
    return _put(replace(task, left=left, sign=sign, right=right)).status == "proved"


def _put(task: Task) -> ReportEntry:
    entry = by_engines(task, seems_true=True)
    if not entry:
        return task.entry(
            "skipped", 'a name in it has no law or no definition: add it in a "derive:" comment'
        )
    if unknown := re.match("it fails for some values of (.*?), which", entry.message):
        return task.entry("skipped", f'say what {unknown[1]} is in a "derive:" comment')
    if " has no law" in entry.message:
        return entry._replace(status="skipped")
    claim = f" {task.sign} ".join(map(plain, task.sides))
    return entry._replace(message=f"{entry.message} (read as {claim})")


def _opposite(task: Task, unbiased: ReportEntry) -> ReportEntry:
    if unbiased.status == "proved":
        return task.entry("suspect", f"{FAILS}: it is unbiased", unbiased.rests_on, unbiased.detail)
    if unbiased.status in ("refuted", "suspect"):
        return task.entry("proved", "its mean is not its target", unbiased.rests_on, unbiased.detail)
    return task.entry("undecided", "its mean was not found", unbiased.rests_on)


def with_noise(task: Task) -> Task:
    """No estimator is better than another where the errors have no variance, and no author says so."""
    if task.words == "unbiased" or not any(USUAL_DEVIATION in x.mentions for x in task.facts):
        return task
    positive = condition_of(relation(name(USUAL_DEVIATION), ">", number(0)), task.place)
    return replace(task, facts=[*task.facts, positive])
