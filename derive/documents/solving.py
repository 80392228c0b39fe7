"""Finding the equation that a formula is said to solve, as after "setting this to zero gives"."""

import re

from derive.documents.conventions import target_of
from derive.documents.facts import INDICES, Rule, Solving, Task, is_estimate, labels_in, root_of, stem_of
from derive.documents.files.pieces import Place
from derive.documents.general.terms import Term, call, free_names, name, number
from derive.documents.page import Link, Outcome, Page
from derive.documents.statements import Statement
from derive.documents.wording.claims import criterion_in
from derive.documents.wording.sentences import MATH

_BEST = r"\b(?:minim|maxim|smallest|largest|least (?:at|when|for)|optim|best)"
_SOLVING = rf"{_BEST}|\b(?:solv|solution|setting|equat|zero|gives|yields|vanish|MLE)"
_OPTIMUM = r"\b(?:optim\w+|best|(?:min|max)imi[sz]\w+|(?:min|max)imum (?:is|at|occurs)"
_OPTIMUM += r"|(?:smallest|least) (?:at|when|for))\b"
_LOOSELY = (
    r"\b(?:subject to|constrain\w*|restrict\w*|approxim\w*|asymptot\w*|large|roughly|bound\w*|if|integer"
    r"|estimated|practice|propose\w*|suggest\w*|not|simulat\w*|numerical\w*|minimax|worst|among)\b"
)
_METHODS = {
    "MLE": r"MLE|maximum[ -]likelihood(?: estimat\w+| \(ML\) estimat\w+)?(?: \(MLE\))?",
    "MoM": r"MoM|MME|(?:method[ -]of[ -]moments?|moments?) estimat\w+|method[ -]of[ -]moments",
}
# As in "the penalised MLE", or "an alternative to the MLE".
_ANOTHER = r"\b(?:(?:the|an?) (?!unique|usual)[\w-]+|(?:to|of|than|from|with) the) \Z"
_IS = r"(?:is|are|gives|yields|becomes|equals|(?:works|turns) out (?:as|to be))"
_IS += r"(?: (?:therefore|then|thus|given by|simply|just|again))*"
_MOST_CHAINS = 20


def note_slopes(page: Page, statement: Statement, place: Place) -> None:
    """A derivative is kept as the author works it out, and as it is first written."""
    terms = [x for x in page.readable(statement.sides) if x != number(0)]
    if len(terms) and terms[0].op == "diff" and terms[0].args[2] == number(1):
        variable = terms[0].args[1]
        page.slopes = [x for x in page.slopes if x.variable != variable]
        page.slopes += [Solving(x, variable, place) for x in dict.fromkeys((terms[-1], terms[0]))]
    elif len(terms) > 1:
        page.chains = [*page.chains, Rule(terms[0], terms[-1], place)][-_MOST_CHAINS:]


def is_said_to_be_best(page: Page) -> bool:
    return page.follows(_OPTIMUM) and not page.follows(_LOOSELY)


def take_solution(page: Page, link: Link, head: Term, body: Term) -> Outcome | None:
    """The unknown itself stays free. Under a hat, a star or a label it is defined too."""
    rule, is_best = page.scopes.defines(head), is_said_to_be_best(page)
    if (link.is_inline and not is_best) or (rule and not page.scopes.is_earlier(rule)):
        return None
    if not (page.follows(_SOLVING) or link.statement.lead in ("implies", "iff")):
        return None
    own = [x for x in page.slopes if is_value_of(head, x.variable)]
    if not own and page.follows(rf"{_BEST}|differentiat|derivative"):
        own = _of_the_objective(page, head, link.place)
    if not own or root_of(own[0].variable) in free_names(body) or not (is_best or labels_in(body)):
        return None
    if root_of(head) != root_of(own[0].variable):
        page.scopes.define(Rule(head, body, link.place))
    slopes = [x.slope for x in own]
    estimates = [name(f"{x.label}hat", *x.sub) for x in free_names(Term("+", tuple(slopes)))]
    task = page.task(link.place, head, "=", body, also=[*slopes, *estimates])
    task.solves, task.words = own, _extreme(page) if is_best else ""
    page.slopes = [x for x in page.slopes if x not in own]
    return task


def _extreme(page: Page) -> str:
    is_least, is_greatest = page.follows(r"\b(?:minim|smallest)"), page.follows(r"\b(?:maxim|largest)")
    return "optimum" if is_least == is_greatest else "minimum" if is_least else "maximum"


def take_estimator(page: Page, link: Link, head: Term, body: Term) -> Task | None:
    """As after "the MLE of θ is". The name is defined as the author has it, right or wrong."""
    mark = MATH if link.is_inline else "$"
    target = page.targets.get(head) or target_of(head, page.names)
    if not target or not any(x.mentions & labels_in(target) for x in page.scopes.laws()):
        return None
    for method, words in _METHODS.items():
        said = next(
            page.before.found(rf"\b(?:{words})s?(?: (?:of|for) {MATH})?(?: {_IS})?[:,]? ?({mark})"), None
        )
        is_next = said and (not link.is_inline or link.sides[0] in page.before.formula(said[1]))
        is_another = said and re.search(_ANOTHER, page.before.text[: said.start()], re.IGNORECASE)
        if is_next and not is_another and not page.follows(_LOOSELY + r"|\b(?:under|known|when|bias)"):
            data = [x.about[0] for x in page.scopes.laws() if x.mentions & labels_in(target)]
            task = page.task(link.place, call(method, target), "=", body, also=data, is_of_data=True)
            task.words = method
            page.scopes.define(Rule(head, body, link.place))
            return task
    return None


def _of_the_objective(page: Page, head: Term, place: Place) -> list[Solving]:
    """The last risk that has the variable, or the risk that the sentence names, or else the last chain."""
    criterion = criterion_in(page.before.text)
    labels = (criterion,) if criterion else ("MSE", "Var")
    chains = [x for x in page.chains if x.head.label in labels and _variable_in(x.body, head)]
    estimators = [x for x in page.scopes.own_rules() if _variable_in(x.body, head)]
    if not chains and criterion and len(estimators) == 1:
        estimator, body, place = estimators[0]
        target = page.target_of(estimator)
        risk = (
            call(criterion, estimator, target)
            if target and criterion != "Var"
            else call(criterion, estimator)
        )
        return [_slope(risk, body, head, place)]
    if not chains or (page.chains[-1].head.op == "opaque" and not criterion):
        chains += [x for x in page.chains[-1:] if _variable_in(x.body, head) and not is_estimate(x.label)]
    if not chains:
        return []
    risk, written, place = chains[-1]
    return [_slope(x, written, head, place) for x in ((written, risk) if risk.is_moment else (written,))]


def _slope(objective: Term, written: Term, head: Term, place: Place) -> Solving:
    variable = _variable_in(written, head) or head
    return Solving(Term("diff", (objective, variable, number(1))), variable, place)


def _variable_in(term: Term, head: Term) -> Term | None:
    return next((x for x in sorted(free_names(term)) if is_value_of(head, x)), None)


def is_value_of(head: Term, variable: Term) -> bool:
    """d, d with a hat or a star, d_opt and d_i are all values of d."""
    head, variable = root_of(head), root_of(variable)
    is_labelled = not variable.sub and (len("".join(head.sub)) > 1 or set(head.sub) <= {*INDICES, "0"})
    return (
        head.op == "name"
        and stem_of(head.label) == variable.label
        and (head.sub == variable.sub or is_labelled)
    )
