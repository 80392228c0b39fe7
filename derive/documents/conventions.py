"""What authors leave to the reader: an estimator's target, a function's arguments, the range of a sum."""

from __future__ import annotations

import re
from collections.abc import Iterable

from derive.documents.facts import (
    Fact,
    Rule,
    Task,
    expanded,
    is_estimate,
    is_model_equation,
    labels_in,
    stem_of,
)
from derive.documents.general.dots import DOTS
from derive.documents.general.lexicon import MATRIX, SCALAR
from derive.documents.general.terms import RISKS, Term, call, free_names, name, number, of
from derive.documents.scopes import Scopes
from derive.setting.undeclared import USUAL_DEVIATION, USUAL_PARAMETERS

_SYNONYMS = {"MMSE": "MSEM", "MSEM": "MSEM", "MtxMSE": "MSEM", "SMSE": "MSE", "TMSE": "MSE"}
_LETTERS = {"B": "Bias", "D": "Var", "V": "Var", "M": "MSEM"}


def spelled_out(term: Term, scopes: Scopes, known: set[Term], targets: dict[Term, Term]) -> Term:
    """`known` are the names that the page has used."""
    term = term.mapped(lambda arg: spelled_out(arg, scopes, known, targets))
    if term.op == "opaque" and term.label in _SYNONYMS and not term.sub:
        term = call(_SYNONYMS[term.label], *term.args)
    if term.op == "opaque" and term.spelling in _LETTERS and _is_of_an_estimator(term, scopes):
        term = call(_LETTERS[term.label], *term.args)
    if term.op == "opaque" and term.label in ("SD", "sd") and len(term.args) == 1:
        return call("sqrt", call("Var", *term.args))
    if term.op == "opaque" and term.sub[-1:] == ("primes",):
        return _derivative(term, scopes)
    if term.op == "'" and free_names(term) == {name("n")} and scopes.defines(name("T")):
        return of("^", term.args[0], name("T"))  # a number has no transpose
    if term.op == "opaque" and term.spelling == "I" and [_is_event(x) for x in term.args] == [True]:
        return call("ind", *term.args)
    if term.op == "diff":
        return term._replace(args=(_with_arguments(term.args[0], scopes), *term.args[1:]))
    if term.op == "call" and term.label in RISKS and len(term.args) == 1:
        target = targets.get(term.args[0]) or target_of(term.args[0], known)
        return term._replace(args=(*term.args, target)) if target else term
    return _extreme(term)


def with_targets(term: Term, rules: list[Rule], facts: list[Fact], targets: dict[Term, Term]) -> Term:
    """An estimator without a hat estimates the only parameter that there is."""
    term = term.mapped(lambda arg: with_targets(arg, rules, facts, targets))
    if term.op != "call" or term.label not in RISKS or len(term.args) > 1:
        return term
    if len(set(targets.values())) == 1 and labels_in(*targets) & labels_in(term, *(x.body for x in rules)):
        return term._replace(args=(*term.args, *set(targets.values())))
    means = [x.body.args[0] for x in rules if is_model_equation(x.body) and len(x.body.args) == 2]
    named = labels_in(*means) or set().union(*(x.mentions for x in facts if x.kind == "law"))
    parameters = {x for x in named if x in USUAL_PARAMETERS} - {"chi"}
    if term.args[0].op == "^" and USUAL_DEVIATION in parameters:
        return term._replace(args=(*term.args, of("^", name(USUAL_DEVIATION), number(2))))
    return term._replace(args=(*term.args, name(*parameters))) if len(parameters) == 1 else term


def with_matrix_risks(task: Task) -> Task:
    """Beside a matrix, or in a trace, the MSE is the matrix."""

    def changed(term: Term, is_matrix: bool) -> Term:
        is_matrix = is_matrix or term.label == "tr"
        if (
            term.op == "call"
            and term.label == "MSE"
            and is_matrix
            and task.lexicon.kind(term.args[0]) != SCALAR
        ):
            return term._replace(label="MSEM")
        return term.mapped(lambda arg: changed(arg, is_matrix))

    is_matrix = any(task.lexicon.kind(side) == MATRIX for side in task.sides)
    return task.mapped(lambda side: changed(side, is_matrix))


def with_both_ranges(fact: Fact, ends: dict[str, Term]) -> Fact:
    """For a variable with two indices, whose ranges stand beside the model."""
    indices = fact.about[0].sub if fact.kind in ("law", "random") and ".." not in fact.text else ()
    if len(indices) != 2 or not set(indices) <= ends.keys():
        return fact
    return fact._replace(text=fact.text + "".join(f", {x} = 1..{ends[x].label}" for x in indices))


def with_ranges(term: Term, ends: dict[str, Term]) -> Term:
    """A sum that names only its index runs over the range that the page gave it."""
    term = term.mapped(lambda arg: with_ranges(arg, ends))
    index = term.label.removeprefix("over ")
    if term.op in ("sum", "prod") and index in ends:
        return Term(term.op, (*term.args, number(1), ends[index]))
    return term


def ranges_in(facts: Iterable[Fact]) -> dict[str, Term]:
    found = (re.search(r"[,;] (\w) = 1\.\.([a-z])$", fact.text) for fact in facts)
    return {match[1]: name(match[2]) for match in found if match}


def observed_in(rules: list[Rule], sides: list[Term], scopes: Scopes, is_of_data: bool) -> dict[Term, Term]:
    """An estimate that is written in x_i stands for the estimator in X_i, unless the link is in x_i alone."""
    taken = labels_in(*(x.body for x in rules if is_model_equation(x.body)))
    capitals = labels_in(*(x.body for x in rules if is_estimate(x.label))) - labels_in(*sides)
    if not is_of_data:
        taken |= {x for x in labels_in(*sides) if x.upper() not in capitals}
    found = {}
    for member in {x for term in (*sides, *(x.body for x in rules)) for x in term.parts() if x.op == "name"}:
        stem = member.label.removesuffix("bar")
        own, data = name(stem, "i"), name(stem.upper(), "i")
        is_small = len(stem) == 1 and stem.islower() and (member.sub or stem != member.label)
        if not is_small or stem in taken or scopes.defines(own) or scopes.has(own, "law", "fixed", "random"):
            continue
        model = scopes.defines(data)
        if any(x.about[0].label == data.label for x in scopes.laws()) or (
            model and is_model_equation(model.body)
        ):
            found[member] = member._replace(label=data.label + member.label[1:])
    return found


def _is_event(term: Term) -> bool:
    return term.sub == ("infix",) and set(term.label.split()) <= {"<", "<=", ">", ">="}


def _is_of_an_estimator(term: Term, scopes: Scopes) -> bool:
    """V and D may be of any random variable too."""
    if len(term.args) != 1 or scopes.defines(term):
        return False
    if is_estimate(term.args[0].label) and scopes.defines(term.args[0]):
        return True
    rules, facts = scopes.bearing_on(term.args)
    random = {"eps", *(x.about[0].label for x in facts if x.kind in ("law", "random"))}
    is_a_name = scopes.rules_for(term.label) or scopes.has(name(term.label), "shape", "law", "property")
    return term.label in "VD" and not is_a_name and bool(random & labels_in(expanded(term.args[0], rules)))


def target_of(estimator: Term, known: set[Term]) -> Term | None:
    """A hat shows it. A subscript may number the parameter, or only label the estimator."""
    if estimator.op == "^" and estimator.args[1] == number(2):
        root = target_of(estimator.args[0], known)
        return root and of("^", root, number(2))
    if estimator.op not in ("name", "opaque") or not is_estimate(estimator.label):
        return None
    stem = stem_of(estimator.label)
    return next((x for x in (name(stem, *estimator.sub), name(stem)) if x in known), None)


def _derivative(primed: Term, scopes: Scopes) -> Term:
    function = primed._replace(sub=primed.sub[:-2])
    if [x.op for x in primed.args] == ["name"] and scopes.defines(function) and not scopes.defines(primed):
        return Term("diff", (function, primed.args[0], number(primed.sub[-2])))
    return primed


def _with_arguments(term: Term, scopes: Scopes) -> Term:
    """Under a derivative, Q stands for Q(a, b)."""
    if term.op != "name":
        return term.mapped(lambda arg: _with_arguments(arg, scopes))
    heads = [x.head for x in scopes.rules_for(term.label) if x.head.sub == term.sub]
    return heads[0] if [x.op for x in heads] == ["opaque"] else term


def _extreme(term: Term) -> Term:
    """The largest of X_1, ..., X_n is X_(n)."""
    if term.op == "call" and term.label in ("min", "max") and term.args[-2:-1] == (DOTS,):
        first, last = term.args[0], term.args[-1]
        if first == name(last.label, "1") and last.op == "name":
            return name(last.label, "(", *(last if term.label == "max" else first).sub, ")")
    return term
