"""A claim in words, made into a task. What cannot be read surely is skipped, with what would help."""

import re
from itertools import product

from derive.core.errors import DeriveError
from derive.documents.declaring import condition_of
from derive.documents.facts import (
    Fact,
    Found,
    ReportEntry,
    Task,
    expanded,
    is_estimate,
    labels_in,
    problem_of,
)
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.terms import RELATIONS, Term, call, number, relation
from derive.documents.page import Page
from derive.documents.statements import Statement, statements_in
from derive.documents.wording.claims import NEXT_DISPLAY, Worded, titles_in
from derive.documents.wording.sentences import MATH


def worded_task(page: Page, claim: Worded, place: Place, display: Statement | None = None) -> Found | None:
    """None for talk that is of no estimator of the page. The sentence is `page.before`."""
    is_a_theorem = page.scopes.in_statement or page.follows(r"\A(?:Theorem|Corollary|Proposition)")
    is_listed = is_a_theorem and claim.kind in ("better", "unbiased", "biased", "unread")
    if claim.value and _statements(page, claim.value, display)[0].relations:
        return None
    try:
        choices = [_named(page, party, display) for party in claim.parties if claim.kind != "iff"]
        is_listed |= all(choices) and bool(choices or display)
        if not is_listed and claim.kind != "iff":
            return None
        task = _task(page, claim, choices, place, display)
    except DeriveError as error:
        return ReportEntry(*place, "skipped", _as_latex(page), problem_of(error)) if is_listed else None
    task.formula, task.is_optional = _as_latex(page), not is_listed
    return task


def _task(
    page: Page, claim: Worded, choices: list[list[Term]], place: Place, display: Statement | None
) -> Task:
    _refuse_what_is_unread(page, claim, choices)
    premises = [x for mark in claim.premises for x in _relations(page, mark)]
    conditions = _relations(page, claim.condition, display) if claim.condition else []
    if claim.is_exact and len(conditions) != 1:
        raise DeriveError('"if and only if" is read before one equation or inequality')
    stated = _as_formula(page, claim, choices, display)
    task = page.task(place, stated.args[0], stated.label, stated.args[1], also=[*premises, *conditions])
    task.facts = [*task.facts, *(condition_of(x, place) for x in (*premises, *conditions[:-1]))]
    task.parameters, task.is_exact = [*premises, *conditions], claim.is_exact
    task.condition = conditions[-1] if conditions else None
    used = labels_in(expanded(stated, task.rules)).union({"n"}, *(x.mentions for x in task.facts))
    is_qualified = page.is_in_a_case or page.has_premise or not claim.is_alone
    if is_qualified or used & labels_in(*page.values) - labels_in(*task.parameters):
        task.facts = [*task.facts, Fact("hypothesis", "", (), place)]  # it may not be meant in general
    if claim.value and not task.parameters:
        task.is_hedged = True  # and it is a link like any other
    else:
        is_weak = claim.kind == "better" and page.follows("at least as|or equal to")
        task.words = "semidefinite" if is_weak else claim.kind
    return task


def _refuse_what_is_unread(page: Page, claim: Worded, choices: list[list[Term]]) -> None:
    if claim.kind == "unread":
        raise DeriveError("this comparison in words is not read: state it as a formula")
    if claim.unread:
        words = page.before._replace(text=claim.unread).in_full
        raise DeriveError(f'"{words}" may qualify it: state the claim as a formula')
    if not all(choices):
        words = page.before._replace(text=claim.parties[choices.index([])]).in_full
        raise DeriveError(f'nothing defines {words}: give its symbol, and define that in a "derive:" comment')


def _as_formula(page: Page, claim: Worded, choices: list[list[Term]], display: Statement | None) -> Term:
    if claim.kind == "iff":
        stated, *more = _relations(page, claim.parties[0])
        if more:
            raise DeriveError('"if and only if" is read after one equation or inequality')
        return stated
    if claim.kind.endswith("definite"):
        return relation(choices[0][0], ">" if claim.kind == "definite" else ">=", number(0))
    criterion = _criterion(page, claim)
    estimators, target = _reading(page, claim, choices, criterion not in ("E", "Var"))
    if claim.kind.endswith("biased"):
        return relation(call("E", *estimators), "=", *target)
    risks = [call(criterion, x, *target) for x in estimators]
    if claim.value:
        return relation(risks[0], "=", page.term(_statements(page, claim.value, display)[0].sides[0]))
    return relation(risks[1], ">" if claim.condition and page.follows("strictly") else ">=", risks[0])


def _reading(
    page: Page, claim: Worded, choices: list[list[Term]], needs_a_target: bool
) -> tuple[tuple[Term, ...], tuple[Term, ...]]:
    """The only estimators that fit the words and share a target, and that target if it is needed."""
    stated = page.term(_statements(page, claim.target)[0].sides[0]) if claim.target else None
    readings = []
    for estimators in product(*choices):
        targets = {target for x in estimators if (target := stated or page.target_of(x))}
        if len(targets) == 1 or not (targets or needs_a_target):
            readings.append((estimators, tuple(targets) if needs_a_target else ()))
    if len(readings) != 1:
        problem = "several estimators have that name" if readings else "it does not say what is estimated"
        raise DeriveError(f'{problem}: give symbols, as in "T is an estimator of θ"')
    return readings[0]


def _criterion(page: Page, claim: Worded) -> str:
    """If it names none, the only one that the page has used. Efficiency is else a matter of variance."""
    if claim.kind != "better" or claim.criterion not in ("", "efficiency"):
        return claim.criterion
    if claim.criterion and not page.criteria:
        return "Var"
    if len(page.criteria) != 1:
        raise DeriveError('it names no criterion: add "in MSE", "in the MSEM sense" or "in variance"')
    return next(iter(page.criteria))


def _named(page: Page, party: str, display: Statement | None) -> list[Term]:
    """The formula that a party has, or else each estimator that was defined with its words."""
    if marks := re.findall(f"{MATH}|{NEXT_DISPLAY}", party):
        found = [page.term(_statements(page, marks[-1], display)[0].sides[0])]
    else:
        titles = [words for words in titles_in(party) if words]
        found = [x for x, title in page.titles.items() if any(words <= title for words in titles)]
    return [x for x in found if _is_known(page, x)]


def _statements(page: Page, mark: str, display: Statement | None = None) -> list[Statement]:
    if display and mark == NEXT_DISPLAY:
        return [display]
    return statements_in(page.before.formula(mark)) or [Statement()]


def _is_known(page: Page, estimator: Term) -> bool:
    """Whether it is made of the data."""
    rules, facts = page.scopes.bearing_on([estimator])
    labels = labels_in(expanded(estimator, rules))
    is_random = any(x.kind in ("law", "moment") and x.about[0].label in labels for x in facts)
    return is_random or any(is_estimate(x.label) for x in rules) or bool(page.model)


def _relations(page: Page, mark: str, display: Statement | None = None) -> list[Term]:
    found = []
    for statement in _statements(page, mark, display):
        sides = [page.term(side) for side in statement.sides]
        found += [relation(sides[k], x.sign, sides[k + 1]) for k, x in enumerate(statement.relations)]
        if not statement.relations or any(x.sign not in RELATIONS for x in statement.relations):
            raise DeriveError(f"its condition on {plain(sides[0])} is no equation or inequality")
    return found


def _as_latex(page: Page) -> str:
    return re.sub(MATH, lambda mark: f"${page.before.formula(mark[0])}$", page.before.text)
