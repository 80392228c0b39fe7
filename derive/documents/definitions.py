"""An equation with a name alone on its left: a definition, a value, a moment, a solution or a claim."""

import re

from derive.documents.declaring import fact_of
from derive.documents.facts import (
    INDICES,
    Change,
    Fact,
    Rule,
    Task,
    expanded,
    is_constant,
    is_estimate,
    is_model_equation,
    label_of,
    labels_in,
    root_of,
)
from derive.documents.general.plain import plain
from derive.documents.general.terms import Term, call, free_names, name, size_of
from derive.documents.page import Link, Outcome, Page
from derive.documents.solving import is_said_to_be_best, take_estimator, take_solution
from derive.documents.statements import statements_in
from derive.documents.usage import is_models_own
from derive.documents.wording.claims import titles_in
from derive.documents.wording.phrases import Phrase, phrases_in
from derive.documents.wording.sentences import MATH, Sentence

_OF_A_CASE = r"\b(?:null|under|if|reduces?)\b"
_DENSITY = r"\b(?:density|p\.?d\.?f)\b"
_SMALLEST_IN_PASSING = 3  # parts of a formula that defines a name without "let"


def equation(page: Page, link: Link) -> Outcome | None:
    head, body = map(page.term, link.sides[::-1] if link.sign == "=:" else link.sides)
    link = link._replace(is_set=link.is_set or link.sign != "=")
    if head.label == "log" and head.args[0].op == "opaque" and not page.scopes.rules_for(head.args[0].label):
        head, body = head.args[0], call("exp", body)  # a likelihood that is given by its logarithm
    is_renaming = all(page.term(x).op == "name" for x in link.statement.sides[: link.number + 1])
    if link.number and link.sign == "=" and (not is_renaming or page.scopes.defines(head)):
        return None
    if not is_head(head) or is_models_own(head, page.model):
        return None
    if head.op == "call":
        return _moment(page, link, head, body)
    if head.op == "^" and (_is_defined(page, head.args[0]) or head.args[0] in free_names(body)):
        return None
    earlier = page.scopes.defines(head)
    if earlier and (is_constant(earlier.body) or _has_decimals(earlier.body)) and _has_decimals(body):
        page.scopes.define(Rule(head, body, link.place))
        return "given", "a result for other data"
    if is_constant(body) and earlier and (not link.is_set or _is_defined(page, head)):
        return ("given", "a value") if is_constant(earlier.body) else None
    if is_constant(body) and is_said_to_be_best(page) and (optimum := take_solution(page, link, head, body)):
        return optimum
    if is_constant(body) and head.op != "opaque" and (link.is_inline or _is_mentioned(page, head)):
        page.values[head] = Rule(head, body, link.place)
        return "given", "a value"
    if earlier and is_model_equation(body) and body != earlier.body and page.follows(_OF_A_CASE):
        page.scopes.unsettle(Change.LIKELY, link.place)
        return "given", "the model of a special case"
    if not earlier and is_estimate(label_of(head)):
        _take_title(page, head)
    named = None if _is_defined(page, head) else take_estimator(page, link, head, body)
    return named or take_solution(page, link, head, body) or _definition(page, link, head, body)


def _take_title(page: Page, head: Term) -> None:
    """A sentence that names several estimators defines them in that order."""
    titles = titles_in(page.before.text) or [frozenset()]
    taken = [title for x, title in page.titles.items() if x.label == head.label]
    title = next((x for x in titles if not any(x <= other for other in taken)), titles[-1])
    page.titles[head] = title | {"".join(head.sub).lower()}


def is_head(term: Term) -> bool:
    if term.op == "^":
        return term.args[0].op == "name" and term.args[1].label == "2"
    if term.op == "name":
        return term.label not in ("ones", "pi", "I", "oo")
    if term.op == "opaque" and term.label in ("SE", "se"):
        return True
    is_function = (term.op == "opaque" and term.sub != ("infix",)) or term.is_moment
    arguments = (x.args[0] if x.op == "^" and not term.is_moment and is_head(x) else x for x in term.args)
    return is_function and all(part.op in ("name", "opaque") for x in arguments for part in x.parts())


def _definition(page: Page, link: Link, head: Term, body: Term) -> Outcome | None:
    scopes, earlier = page.scopes, page.scopes.defines(head)
    is_outdated = bool(earlier) and not _is_defined(page, head)
    is_of_this_proof = not link.is_set and scopes.is_of_this_proof(earlier)
    if earlier and earlier.applied(head) == body and not is_outdated:
        return "given", f"it repeats line {earlier.place.line}"
    if link.is_inline and not link.is_set and not _is_named_in_passing(page, head, body):
        return None
    others = [rule for rule in scopes.bearing_on([body])[0] if rule.head != head]
    own = (head, head.args[0]) if head.op == "^" else (head,)
    is_circular = any(part in own for part in expanded(body, others).parts())
    if is_circular and not earlier:
        return None
    task = page.claim(link) if earlier and not link.is_inline else None
    is_conclusion = scopes.in_statement and not link.is_set and (page.has_concluded or not page.before.text)
    if not is_circular and (not earlier or link.is_set or (is_outdated and not is_conclusion)):
        scopes.define(Rule(head, body, link.place), is_conclusion)
        _take_density(page, link, head, body)
    if isinstance(task, Task):
        task.may_define = link.is_set
        is_restated = is_conclusion or _goes_on_from(page, earlier, body) or is_of_this_proof
        task.is_renewal = is_outdated and not is_restated
        return task
    if is_conclusion:
        return "skipped", f"it states what {plain(head)} is, and nothing before it defines that"
    return "given", "a definition"


def _goes_on_from(page: Page, earlier: Rule | None, body: Term) -> bool:
    """A formula in other estimators, or in the name itself, restates the name and gives it no new meaning."""
    return bool(earlier) and any(is_estimate(x) and page.scopes.rules_for(x) for x in labels_in(body))


def _has_decimals(term: Term) -> bool:
    return any(part.op == "number" and "." in part.label for part in term.parts())


def _is_defined(page: Page, head: Term) -> bool:
    """In the present section or problem."""
    rule = page.scopes.defines(head)
    return rule is not None and not page.scopes.is_earlier(rule)


def _is_mentioned(page: Page, head: Term) -> bool:
    return page.scopes.mentions(root_of(head))


def _is_named_in_passing(page: Page, head: Term, body: Term) -> bool:
    """As in "the residuals e_i = ...". An equation for a name that is in use is a result."""
    own = root_of(head)
    is_new = is_estimate(own.label) or is_model_equation(body) or not _is_mentioned(page, head)
    is_free = (is_new or (head.op == "opaque" and page.follows(_DENSITY))) and not _is_defined(page, head)
    return is_free and (
        size_of(body) >= _SMALLEST_IN_PASSING
        or (body.op == "name" and (is_estimate(own.label) or body.label.endswith("bar") or "(" in body.sub))
    )


def _moment(page: Page, link: Link, head: Term, body: Term) -> Outcome | None:
    """Of a variable about which nothing else is known, it is part of the model."""
    scopes, variables = page.scopes, [x for x in head.args if x.op == "name"]
    is_error = [x.label for x in head.args] in (["eps"], ["eps", "eps"])
    is_renewed = is_error and link.is_set and _is_a_new_variance(page, head)
    is_known = any(scopes.defines(x) or scopes.has(x, "law") or x.label.endswith("bar") for x in variables)
    is_short = link.is_inline or body.op in ("name", "number", "^") or is_error
    if (is_known and not is_renewed) or not (link.is_set or is_error) or not is_short:
        return None
    if (scopes.defines(head) and not is_renewed) or head in expanded(
        body, scopes.bearing_on([body])[0]
    ).parts():
        return ("given", "it repeats an assumption") if link.is_set else None
    scopes.define(Rule(head, body, link.place))
    if is_renewed:
        scopes.define(Rule(head._replace(label="Var" if head.label == "Cov" else "Cov"), body, link.place))
    if head.label in ("E", "Var", "Cov") and len(variables) == len(head.args):
        first, last = variables[0], variables[-1]
        if first.label == last.label and first != last and {*first.sub, *last.sub} <= set(INDICES):
            page.take([fact_of("uncorrelated", [first], "", link.place)] if body.label == "0" else [])
        else:
            text, mentions = f"{plain(head)} = {plain(body)}", frozenset(labels_in(body))
            page.take(
                fact_of("random", [x], "random", link.place) for x in variables if not scopes.has(x, "random")
            )
            page.take([Fact("moment", text, tuple(variables), link.place, mentions)])
    return "given", "a moment that the model sets"


def _is_a_new_variance(page: Page, head: Term) -> bool:
    is_said = page.scopes.has(head.args[0], "law", "moment") and page.follows(r"\b(?:suppose|assume|let)\b")
    return is_said and len(head.args) == 1 and head.label in ("Var", "Cov")


def _take_density(page: Page, link: Link, head: Term, body: Term) -> None:
    """As in "a random sample from the density f(x) = 2x, 0 < x < 1"."""
    if head.op != "opaque" or not page.follows(_DENSITY):
        return
    drawn = [x for x in phrases_in(page.before, Sentence()) if x.kind in ("new", "independent")]
    if not drawn and (
        subject := next(page.before.found(rf"({MATH}) ha(?:s|ve) (?:\w+ ){{0,3}}{_DENSITY}"), None)
    ):
        drawn = [Phrase("new", [page.before.formula(subject[1])], "")]
    if len({tuple(x.names) for x in drawn}) != 1:
        return
    x = next(part for part in head.args[0].parts() if part.op == "name")
    beside = [x for formula in page.before.formulas_in(page.before.text) for x in statements_in(formula)]
    chains = [([r.sign for r in x.relations], page.readable(x.sides)) for x in (*link.others, *beside)]
    if body.label == "Piecewise" and len(body.args) == 2 and body.args[1].args[0].label == "0":
        body, condition = body.args[0].args
        chains = [(condition.label.split(), list(condition.args))]
    for signs, terms in chains:
        if set(signs) <= {">", ">="}:
            signs, terms = ["<"] * len(signs), terms[::-1]
        if signs and set(signs) <= {"<", "<="} and len(terms) == len(signs) + 1 and terms[1] == x:
            low, _, high = [*terms, name("oo")][:3]
            law = f"density({', '.join(map(plain, (body, x, low, high)))})"
            page.take_phrase(drawn[0]._replace(kind="law", words=law), link.place, labels_in(body, low, high))
            return


def braced_names(source: str) -> list[tuple[str, str]]:
    """Each name that is written under a brace, with what the brace holds."""
    inside = r"\{((?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*)\}"
    found = re.findall(rf"\\underbrace\s*{inside}\s*_\s*\{{\s*((?:\\\w+\{{)?[A-Z]{{3}}\}}?)\s*\}}", source)
    return [(label, body) for body, label in found]
