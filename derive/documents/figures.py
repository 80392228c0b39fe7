"""A link that ends in a number, checked to the digits that are printed, at the values of its example."""

from contextlib import suppress
from dataclasses import replace

import mpmath
from sympy import Basic

from derive.core.errors import DeriveError
from derive.documents.engines import closed_form
from derive.documents.facts import ReportEntry, Rule, Task, expanded, is_constant, root_of
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names
from derive.evaluation import to_digits
from derive.setting.point_reading import read_point

_DIGITS = 20
_EARLY_ROUNDING = 0.05  # what a table or a rounded step may cost, as a share of the value


def judged_figure(task: Task, right: Term) -> ReportEntry | None:
    """None if it is no numerical link, or a name has no value."""
    is_rounded = task.sign == "approximately" or any("." in x.label for x in right.parts())
    if task.sign not in ("=", "approximately") or not (task.is_numerical or is_constant(right)):
        return None
    if not is_rounded and (not task.values or right.label == "0"):
        return None
    with suppress(DeriveError):
        (own, used), (shown, more) = values_of(task, task.left), values_of(task, right)
        if len(own) == len(shown) and (used or more or is_rounded):
            return _compared(task, right, own, shown, used + more)
    return None


def _compared(task: Task, right: Term, own: list, shown: list, used: list[Rule]) -> ReportEntry:
    decimals = max(len(x.label.partition(".")[2]) for x in right.parts())
    is_rounded = decimals or task.sign != "="
    unit = mpmath.mpf(10) ** (-decimals if is_rounded else -12)
    gap, value = max((abs(one - other), one) for one, other in zip(own, shown, strict=True))
    places = [rule.place for rule in used]
    if gap <= unit * 0.5000001:
        return task.entry(
            "proved", "it is right to the digits shown" if is_rounded else "at these values", places
        )
    digits = max(4, len(right.label.replace(".", "").lstrip("0")) + 1)
    message = f"{'its value is' if len(own) == 1 else 'one entry is'} {mpmath.nstr(value, digits)}"
    is_percentage = len(own) == 1 and abs(100 * value - shown[0]) <= unit
    is_rough = is_percentage or (task.sign != "=" and not decimals)
    if (
        is_rough
        or not is_constant(right)
        or gap <= max(2 * unit, _EARLY_ROUNDING * abs(value) if decimals else 0)
    ):
        return task.entry(
            "undecided", message if is_rough else f"{message}, so a step may have been rounded", places
        )
    return task.entry("suspect", message, places)


def values_of(task: Task, term: Term) -> tuple[list, list[Rule]]:
    """Of each entry, and the given values that they need."""
    value, scope = closed_form(replace(task, sign="="), term)
    names = {x.name for x in scope.setting.expand(value).free_symbols}
    names |= {x.spelling for x in free_names(expanded(term, task.rules))} & {
        x.name for x in scope.setting.names
    }
    used = [x for x in task.values if plain(root_of(x.head)) in names]
    point = read_point(dict(map(_given, used)), scope)
    if not point.settles(value):
        raise DeriveError("a name has no value")
    found: Basic = point.put_in(point.written_out(value))
    return [to_digits(x, _DIGITS) for x in (found if found.is_Matrix else [found])], used


def _given(rule: Rule) -> tuple[str, str]:
    if rule.head.op == "^":
        return plain(rule.head.args[0]), f"sqrt({plain(rule.body)})"
    body = rule.body.args[0] if rule.body.op == "'" and rule.body.args[0].op == "opaque" else rule.body
    return plain(rule.head), plain(body)
