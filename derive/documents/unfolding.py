"""A link with the page's functions written out, since the engines take only its names."""

from dataclasses import replace

from derive.documents.facts import INDICES, Rule, Task, expanded, is_model_equation, labels_in
from derive.documents.files.pieces import Place
from derive.documents.general.terms import free_names, name, replaced


def without_functions(task: Task) -> tuple[Task, list[Place]]:
    """And the places of their definitions.

    A derivative holds the data fixed, and x_0 is a new point, not one of the x_i.
    """
    functions = [rule for rule in task.rules if _is_function(rule, task)]
    used = labels_in(*task.sides, *(rule.body for rule in functions))
    sides = [expanded(side, functions) for side in task.sides]
    rules = [x._replace(body=expanded(x.body, functions)) for x in task.rules if x not in functions]
    parts = [part for term in (*sides, *(x.body for x in rules)) for part in term.parts()]
    if any(part.op == "diff" for part in parts):
        rules = [x for x in rules if not is_model_equation(x.body)]
    sequences = {x.label for x in parts if x.sub == ("i",)}
    apart = {
        x: name(f"{x.label}new") for x in parts if x.op == "name" and x.sub == ("0",) and x.label in sequences
    }
    if apart:
        own = [x for x in rules if x.head.sub in (("0",), ("i",))]
        values = {x: value for x in apart for rule in own if (value := rule.applied(x)) is not None}
        sides = [replaced(replaced(x, values), apart) for x in sides]
        rules = [x._replace(body=replaced(x.body, apart)) for x in rules if x.head not in apart]
    places = [rule.place for rule in functions if rule.label in used]
    return replace(task, left=sides[0], right=sides[1] if sides[1:] else None, rules=rules), places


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
