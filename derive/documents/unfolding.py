"""A link as the engines take it: with the page's functions written out, and a name for each new point."""

import re
from dataclasses import replace

from derive.documents.facts import INDICES, Fact, Rule, Task, expanded, is_model_equation, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names, name, replaced
from derive.documents.moments import with_moments
from derive.documents.rotations import without_eigenvectors

NEW = ("new",)
_OUTSIDE = (("0",), NEW, ("n", "e", "w"), ("n", "+", "1"), ("h",), ("*",), ("f",))


def for_the_engines(task: Task) -> tuple[Task, list[Place]]:
    """And the places of the definitions that were written out."""
    functions = [rule for rule in task.rules if _is_function(rule, task)]
    used = labels_in(*task.sides, *(rule.body for rule in functions))
    rules = [x._replace(body=expanded(x.body, functions)) for x in task.rules if x not in functions]
    task = replace(task, rules=rules).mapped(lambda side: expanded(side, functions))
    if any(part.op == "diff" for part in _parts(task)):  # a derivative holds the data fixed
        task = replace(task, rules=[x for x in rules if not is_model_equation(x.body)])
    places = [rule.place for rule in functions if rule.label in used]
    return without_eigenvectors(_with_new_points(task)), places


def _parts(task: Task) -> list[Term]:
    return [part for term in (*task.sides, *(x.body for x in task.rules)) for part in term.parts()]


def _with_new_points(task: Task) -> Task:
    """x_0 is a new point, not one of the x_i. A new observation is one more independent draw."""
    laws = {x.about[0].label: x for x in with_moments(task) if x.kind == "law" and x.about[0].sub == ("i",)}
    members = {x.head for x in task.rules} | set(_parts(task))
    sequences = {x.label for x in members if x.sub == ("i",)} | laws.keys()
    outside = [*_OUTSIDE, ()] if task.has_new_draws else [("0",)]
    starred = {name(f"{x}star"): name(x, "*") for x in sequences if task.has_new_draws}
    if starred := {x: y for x, y in starred.items() if x in members and all(x != z.head for z in task.rules)}:
        rules = [x._replace(body=replaced(x.body, starred)) for x in task.rules]
        return _with_new_points(replace(task, rules=rules).mapped(lambda side: replaced(side, starred)))

    def is_new(term: Term) -> bool:
        is_bare = not term.sub and (term.label not in laws or term.label != "eps")
        return term.op == "name" and term.label in sequences and term.sub in outside and not is_bare

    def renamed(term: Term) -> Term:
        if not is_new(term):
            return term.mapped(renamed)
        values = (x.applied(term) for x in task.rules[::-1] if x.head.sub in (term.sub, ("i",)))
        value = next(filter(None, values), None)
        return renamed(value) if value else name(f"{term.label}new")

    # Two new points would get one name.
    if len({x.sub for x in members if is_new(x)}) != 1:
        return task
    facts = [x for x in task.facts if not any(map(is_new, x.about))]
    rules = [x._replace(body=renamed(x.body)) for x in task.rules if not is_new(x.head)]
    changed = replace(task, rules=rules).mapped(renamed)
    own = {x.about[0].label: x for x in task.facts if x.kind == "law" and is_new(x.about[0])}
    for label, law in (laws | own).items():
        if task.has_new_draws and name(f"{label}new") in _parts(changed):
            facts += _drawn_anew(law)
    return replace(changed, facts=facts)


def _drawn_anew(law: Fact) -> list[Fact]:
    old = name(law.about[0].label, "i")
    new = name(f"{old.label}new")
    family = re.sub(r", i = 1\.\..*", "", law.text.partition("~")[2])
    family = re.sub(r"\b([a-zA-Z])_(?:[i0]\b|\{[i0]\})", r"\\mathit{\1new}", family)
    return [
        law._replace(text=f"{plain(new)} ~{family}", about=(new,)),
        Fact("independent", f"independent({plain(old)}, {plain(new)})", (old, new), law.place),
    ]


def _is_function(rule: Rule, task: Task) -> bool:
    """The k of a ridge estimator b_k is its argument, and so is the i of h_ii and of a group's mean."""
    head = rule.head
    letters = {name(x) for x in head.sub if x in INDICES} if head.op == "name" else set()
    has_more = bool(letters) and len(letters) < len(head.sub)
    return (
        head.op == "opaque"
        or has_more
        or bool(letters and letters & free_names(expanded(rule.body, task.rules)))
    )
