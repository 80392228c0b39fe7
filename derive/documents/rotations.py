"""A canonical form without its eigenvectors, which most formulas do not depend on."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from derive.documents.facts import Task, expanded
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, free_names, name, of, replaced


def bases_of(task: Task) -> set[Term]:
    """The orthogonal matrices."""
    conditions = (x for x in task.facts if x.kind == "condition")
    return {x for fact in conditions for x in fact.about if fact.text == f"{plain(x)}'*{plain(x)} = I"}


def written_out(term: Term, task: Task) -> Term:
    return expanded(term, [x for x in task.rules if not x.head.is_moment])


def without_eigenvectors(task: Task) -> Task:
    """With Z = XQ and α = Q'β, a claim in Z and α alone is one about any design and any coefficients."""
    bases = bases_of(task)
    has_spectrum = any(x.kind == "eigenvalues" or x.text.endswith("diagonal") for x in task.facts)
    terms = [*task.sides, *task.parameters]
    used = set().union(*(free_names(written_out(x, task)) for x in terms))
    others = {x for fact in task.facts if fact.kind == "property" for x in fact.about} - bases
    if not (has_spectrum and used & bases) or used & others or not is_invariant(terms, task):
        return task
    rules = [x._replace(body=unrotated(x.body, bases)) for x in task.rules]
    facts = [x for x in task.facts if not bases & set(x.about)]
    return replace(task, rules=rules, facts=facts, is_hedged=True).mapped(lambda x: unrotated(x, bases))


def is_invariant(terms: Iterable[Term], task: Task) -> bool:
    """Whether Q cancels once X is ZQ' and β is Qα, for each X and β that stands beside it."""
    whole = _flat(Term("row", tuple(written_out(x, task) for x in terms)))
    declared = [x for x in task.facts if x.kind != "shape" and not x.text.startswith("rank")]
    for basis in bases_of(task):
        pairs = [x for part in whole.parts() if part.op == "*" for x in pairwise(part.args)]
        before = {a for a, b in pairs if b == basis and a.op == "name"}
        after = {b for a, b in pairs if a == of("'", basis) and b.op == "name"}
        if any(x.about and x.about[0] in before | after for x in declared):
            return False
        turned = {x: of("*", x, of("'", basis)) for x in before}
        turned |= {x: of("*", basis, turned.get(x, x)) for x in after}
        whole = _cancelled(_flat(replaced(whole, turned)), basis)
    return not free_names(whole) & bases_of(task)


def unrotated(term: Term, bases: set[Term]) -> Term:
    """With I for each basis."""
    term = term.mapped(lambda arg: unrotated(arg, bases))
    if term.op != "*":
        return term
    kept = [x for x in _flat(term).args if (x.args[0] if x.op == "'" else x) not in bases]
    return of("*", *kept) if kept else name("I")


def _flat(term: Term) -> Term:
    """With no product inside another, or under a transpose."""
    term = term.mapped(_flat)
    if term.op == "'" and term.args[0].op == "'":
        return term.args[0].args[0]
    if term.op == "'" and term.args[0].op == "*" and all(x.op in ("name", "'") for x in term.args[0].args):
        return of("*", *(_flat(of("'", x)) for x in term.args[0].args[::-1]))
    if term.op == "*":
        return of("*", *(y for x in term.args for y in (x.args if x.op == "*" else (x,))))
    return term


def _cancelled(term: Term, basis: Term) -> Term:
    term = term.mapped(lambda arg: _cancelled(arg, basis))
    if term.op != "*":
        return term
    kept: list[Term] = []
    for factor in term.args:
        if kept and {kept[-1], factor} == {basis, of("'", basis)}:
            kept.pop()
        else:
            kept.append(factor)
    return of("*", *kept) if kept else name("I")
