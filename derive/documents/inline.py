"""A relation inside a sentence. It may set something out, or state a moment in passing."""

from dataclasses import replace

from derive.documents.definitions import is_head
from derive.documents.facts import Task, is_constant
from derive.documents.general.terms import Term
from derive.documents.givens import given, take_range
from derive.documents.page import Link, Outcome, Page


def in_prose(page: Page, link: Link, is_case: bool) -> Task | None:
    """The task, if it is a claim. The words around it may qualify it, so it is never refuted."""
    take_range(page, link)
    if link.sign in ("~", "in", ":=") and not is_case:
        is_claimed = not given(page, link) and link.sign == "~" and not link.is_set and not page.before.hedges
        return _in_passing(page, link) if is_claimed else None
    is_equation = link.sign in ("=", "approximately")
    terms = page.readable(link.statement.sides) if is_equation or link.is_set or is_case else []
    if len(terms) < len(link.statement.sides):
        return None
    if link.sign == "=" and all(map(is_head, terms[:-1])) and (is_constant(terms[-1]) or terms[0].is_moment):
        link = _to_the_end(link)
    if is_case:
        return _listed(_take_case(page, link, terms[0], terms[-1]), link)
    if outcome := given(page, link):
        return _listed(outcome, link)
    if page.before.hedges or not _is_worth_trying(link, terms):
        return None
    return _in_passing(page, link)


def _in_passing(page: Page, link: Link) -> Task | None:
    task = page.claim(link)
    if not isinstance(task, Task):
        return None
    task.formula, task.is_hedged, task.is_optional = link.formula, True, True
    return task


def _is_worth_trying(link: Link, terms: list[Term]) -> bool:
    """A moment, or an equation of sums or matrices that nobody sets."""
    if any(part.is_moment for part in terms[0].parts()):
        return True
    sides = terms[link.number : link.number + 2]
    return link.sign == "=" and all(any(x.op in ("sum", "'") for x in side.parts()) for side in sides)


def _listed(outcome: Outcome | None, link: Link) -> Task | None:
    """What the words call an optimum or an estimator is a claim, as it would be in a display."""
    if not isinstance(outcome, Task) or not outcome.words:
        return None
    outcome.formula = link.formula
    return outcome


def _to_the_end(link: Link) -> Link:
    """a = b = 2 gives each name the last value."""
    sides, relations = [link.sides[0], link.statement.sides[-1]], link.statement.relations[:1]
    return link._replace(statement=replace(link.statement, sides=sides, relations=relations), number=0)


def _take_case(page: Page, link: Link, head: Term, body: Term) -> Outcome | None:
    """After "if" or "for": the conditions of a theorem, a sign, a value, or a name for a formula."""
    is_positive = (
        link.sign == ">" and body.label == "0" and not page.follows(r"\b(?:if|when|unless|whether)\b")
    )
    if is_positive or (
        link.sign in ("<", "<=", ">", ">=") and page.scopes.in_statement and not page.has_concluded
    ):
        given(page, link._replace(is_set=True))
    elif link.sign == "=" and is_head(head) and not head.is_moment:
        is_formula = len(body.args) > 1 and not is_constant(body)
        return given(page, link._replace(is_set=is_formula and page.scopes.defines(head) is not None))
    return None
