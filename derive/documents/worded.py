"""A claim in words, made into a task. What cannot be read surely is skipped, with what would help."""

import re
from collections.abc import Iterator
from itertools import product

from derive.core.errors import DeriveError
from derive.documents.declaring import condition_of
from derive.documents.facts import Entry, Fact, Task, expanded, is_estimate, labels_in, problem_of
from derive.documents.files.pieces import Place
from derive.documents.general.plain import plain
from derive.documents.general.terms import RELATIONS, RISKS, Term, call, number, relation
from derive.documents.page import Page
from derive.documents.statements import Statement, statements_in
from derive.documents.wording.claims import NEXT_DISPLAY, Worded, titles_in
from derive.documents.wording.sentences import MATH


def worded_task(
    page: Page, claim: Worded, place: Place, display: Statement | None = None
) -> Entry | Task | None:
    """None for talk that is of no estimator of the page. The sentence is `page.before`."""
    sentence, formula = page.before, _as_latex(page)
    is_a_theorem = page.scopes.in_statement or sentence.says(r"\A(?:Theorem|Corollary|Proposition)")
    is_listed = claim.kind != "iff" or bool(display)
    if (claim.kind == "unread" and not is_a_theorem) or (
        claim.value and _value(page, claim, display).relations
    ):
        return None
    try:
        choices = [list(_named(page, party, display)) for party in claim.parties if claim.kind != "iff"]
        is_of_the_page = all(any(_is_known(page, x) for x in some) for some in choices)
        if not is_of_the_page and (not is_a_theorem or claim.value or claim.kind.endswith("definite")):
            return None
        if claim.unread:
            words = sentence._replace(text=claim.unread).in_full
            if not choices:
                raise DeriveError("this comparison in words is not read: state it as a formula")
            raise DeriveError(f'"{words}" may qualify it: state the claim as a formula')
        task = _task(page, claim, choices, place, display)
    except DeriveError as error:
        return Entry(*place, "skipped", formula, problem_of(error)) if is_listed else None
    task.formula, task.is_optional = formula, not is_listed
    return task


def _task(
    page: Page, claim: Worded, choices: list[list[Term]], place: Place, display: Statement | None
) -> Task:
    sentence = page.before
    premises = [
        x for mark in claim.premises for x in _relations(page, *statements_in(sentence.formula(mark)))
    ]
    conditions: list[Term] = []
    if claim.condition:
        conditions = _relations(
            page, *([display] if display else statements_in(sentence.formula(claim.condition)))
        )
    if claim.is_exact and len(conditions) != 1:
        raise DeriveError('"if and only if" is read before one equation or inequality')
    if claim.kind == "iff":
        stated, *more = _relations(page, *statements_in(sentence.formula(claim.parties[0])))
        if more:
            raise DeriveError('"if and only if" is read after one equation or inequality')
        left, sign, right = stated.args[0], stated.label, stated.args[1]
    elif claim.value:
        left, sign, right = (
            _moment(page, claim.criterion, choices[0]),
            "=",
            page.term(_value(page, claim, display).sides[0]),
        )
    elif claim.kind.endswith("definite"):
        left, sign, right = choices[0][0], ">" if claim.kind == "definite" else ">=", number(0)
    else:
        left, sign, right = _as_formula(page, claim, choices)
    task = page.task(place, left, sign, right, also=[*premises, *conditions])
    task.condition, task.is_exact, task.words = (conditions or [None])[-1], claim.is_exact, claim.kind
    task.facts = [*task.facts, *(condition_of(x, place) for x in (*premises, *conditions[:-1]))]
    task.parameters = [*premises, *conditions]
    if page.is_in_a_case:
        task.facts = [*task.facts, Fact("hypothesis", "", (), place)]
    if claim.value and not (premises or conditions):
        task.words, task.is_hedged = "", True  # a link like any other
    return task


def _value(page: Page, claim: Worded, display: Statement | None) -> Statement:
    return display or [*statements_in(page.before.formula(claim.value)), Statement()][0]


def _moment(page: Page, label: str, choices: list[Term]) -> Term:
    if len(choices) != 1:
        raise DeriveError("it does not say which estimator it is of: give the symbol")
    if label not in RISKS:
        return call(label, *choices)
    if not (target := page.target_of(*choices)):
        raise DeriveError('it does not say what is estimated: write "T is an estimator of θ"')
    return call(label, *choices, target)


def _as_formula(page: Page, claim: Worded, choices: list[list[Term]]) -> tuple[Term, str, Term]:
    for party, some in zip(claim.parties, choices, strict=True):
        if not any(_is_known(page, x) for x in some):
            words = page.before._replace(text=party).in_full
            raise DeriveError(
                f'nothing defines {words}: give its symbol, and define that in a "derive:" comment'
            )
    stated = page.term(_sides(page, claim.target)[0]) if claim.target else None
    criterion, readings = _criterion(page, claim), {}
    for estimators in product(*choices):
        targets = {stated} if stated else {page.target_of(x) for x in estimators} - {None}
        if len(targets) == 1 or criterion == "Var":
            readings[estimators] = min(targets, default=None)
    if len(readings) != 1:
        problem = "several estimators have that name" if readings else "it does not say what is estimated"
        raise DeriveError(f'{problem}: write "T is unbiased for θ", or "T dominates U as an estimator of θ"')
    ((estimators, target),) = readings.items()
    if claim.kind != "better":
        return call("E", estimators[0]), "=", target
    better, worse = (
        call(criterion, x) if criterion == "Var" else call(criterion, x, target) for x in estimators
    )
    return worse, ">=", better


def _criterion(page: Page, claim: Worded) -> str:
    """If it names none, the only one that the page has used. Efficiency is else a matter of variance."""
    if claim.kind != "better" or claim.criterion not in ("", "efficiency"):
        return claim.criterion
    if claim.criterion and not page.criteria:
        return "Var"
    if len(page.criteria) != 1:
        raise DeriveError('it names no criterion: add "in MSE", "in the MSEM sense" or "in variance"')
    return next(iter(page.criteria))


def _named(page: Page, party: str, display: Statement | None) -> Iterator[Term]:
    """The formula that a party has, or else each estimator that was defined with its words."""
    if marks := re.findall(MATH, party):
        yield page.term(_sides(page, marks[-1])[0])
        return
    if party == NEXT_DISPLAY and display:
        yield page.term(display.sides[0])
        return
    for words in titles_in(party):
        yield from (
            x for x, title in page.titles.items() if words and words <= title and page.scopes.defines(x)
        )


def _sides(page: Page, mark: str) -> list[str]:
    return [side for statement in statements_in(page.before.formula(mark)) for side in statement.sides] or [
        ""
    ]


def _is_known(page: Page, estimator: Term) -> bool:
    """Whether it is made of the data."""
    rules, facts = page.scopes.bearing_on([estimator])
    labels = labels_in(expanded(estimator, rules))
    is_random = any(x.kind in ("law", "moment") and x.about[0].label in labels for x in facts)
    return is_random or any(is_estimate(x.label) for x in rules) or bool(page.model)


def _relations(page: Page, *statements: Statement) -> list[Term]:
    found = []
    for statement in statements:
        sides = [page.term(side) for side in statement.sides]
        found += [relation(sides[k], x.sign, sides[k + 1]) for k, x in enumerate(statement.relations)]
        if not statement.relations or any(x.sign not in RELATIONS for x in statement.relations):
            raise DeriveError(f"its condition on {plain(sides[0])} is no equation or inequality")
    return found


def _as_latex(page: Page) -> str:
    parts = re.split(f"({MATH})", page.before.text)
    return "".join(page.before.formula(x) if k % 2 else rf"\text{{{x}}}" for k, x in enumerate(parts) if x)
