"""Moments that the page sets, as declarations: a mean and a variance together make a law."""

import math
import re
from dataclasses import replace

from derive.documents.facts import INDICES, Fact, Task, expanded
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names


def with_moments(task: Task) -> list[Fact]:
    moments = [x for x in task.facts if x.kind == "moment"]
    facts = [_with_later_variance(x, moments) for x in task.facts if x not in moments]
    values = {x.text.partition(" = ")[0]: x for x in task.facts if x.kind in ("moment", "condition")}
    for variable in dict.fromkeys(x.about[0] for x in moments):
        mean, *spread = (values.get(f"{x}({plain(variable)})") for x in ("E", "Var", "Cov"))
        is_centred = mean and mean.text.endswith("= 0")
        square = values.get("E({0}*{0}')".format(plain(variable))) if is_centred else None
        variance = spread[0] or spread[1] or square
        is_apart = not set(variable.sub) & set(INDICES) or _is_said(
            task, variable, "independent", "uncorrelated"
        )
        if mean and variance and not _is_said(task, variable, "law") and is_apart:
            law = f"{plain(variable)} ~ ({', '.join(x.text.partition(' = ')[2] for x in (mean, variance))})"
            facts = [x for x in facts if x != square]
            facts.append(mean._replace(kind="law", text=law, mentions=mean.mentions | variance.mentions))
            moments = [x for x in moments if x not in (mean, variance)]
    facts += [
        x._replace(kind="condition")
        for x in moments
        if not _is_said(task, x.about[0], "law") or len(x.about) > 1
    ]
    facts = [_with_normality(task, x) for x in facts]
    return [x for x in facts if x.kind != "law" or not _needs_independence(replace(task, facts=facts), x)]


def _with_later_variance(law: Fact, moments: list[Fact]) -> Fact:
    """A variance that is set anew leaves only the mean of the old law."""
    later = [
        x
        for x in moments
        if x.about == law.about and x.place > law.place and x.text.startswith(("Var", "Cov"))
    ]
    if law.kind != "law" or not later:
        return law
    if not (mean := re.search(r"~\s*(?:\S*N\S*?\s*)?\(([^,()]*),", law.text)):
        return later[-1]._replace(kind="condition")
    text = f"{plain(law.about[0])} ~ ({mean[1]}, {later[-1].text.partition(' = ')[2]})"
    return later[-1]._replace(kind="law", text=text, mentions=law.mentions | later[-1].mentions)


def _with_normality(task: Task, fact: Fact) -> Fact:
    if fact.kind != "law" or not _is_said(task, fact.about[0], "normal"):
        return fact
    return fact._replace(text=re.sub(r"~\s*\(", "~ N(", fact.text))


def _is_said(task: Task, variable: Term, *kinds: str) -> bool:
    about = (x for fact in task.facts if fact.kind in kinds for x in fact.about)
    return any(x == variable or (x.label == variable.label and set(x.sub) & set(INDICES)) for x in about)


def _needs_independence(task: Task, law: Fact) -> bool:
    """Uncorrelated variables behave as independent ones only up to the second degree."""
    variable = law.about[0]
    if _is_said(task, variable, "independent") or not _is_said(task, variable, "uncorrelated"):
        return False
    rules = [x for x in task.rules if not x.head.is_moment]
    made = (
        x.label for x in rules if any(y.label == variable.label for y in free_names(expanded(x.body, rules)))
    )
    labels = {variable.label, *made}
    parts = (part for side in task.sides for part in expanded(side, rules).parts())
    return task.right is None or any(
        part.label == "P" or (part.is_moment and _degree_of_moment(part, labels) > 2) for part in parts
    )


def _degree_of_moment(moment: Term, labels: set[str]) -> float:
    degrees = [_degree(x, labels) for x in moment.args]
    return degrees[0] if moment.label in ("E", "Bias") else max(2 * degrees[0], 2 * degrees[-1])


def _degree(term: Term, labels: set[str]) -> float:
    if term.op == "name":
        return term.label.removesuffix("bar") in labels
    degrees = [0, *(_degree(x, labels) for x in term.args if not term.is_moment)]
    if term.op == "*":
        return sum(degrees)
    if term.op == "^" and term.args[1].label.isdigit():
        return degrees[1] * int(term.args[1].label)
    return max(degrees) if term.op in ("+", "-", "'", "sum") or not any(degrees) else math.inf
