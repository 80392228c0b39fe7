"""Finding the equation that a formula is said to solve, as after "setting this to zero gives"."""

from derive.documents.facts import INDICES, Rule, Solving, Task, labels_in, stem_of
from derive.documents.files.pieces import Place
from derive.documents.general.terms import Term, free_names, name, number
from derive.documents.page import Link, Page
from derive.documents.statements import Statement

_SOLVING = r"\b(?:solv|solution|setting|equat|zero|gives|yields|vanish|optim|minim|maxim|MLE)"
_BEST = r"\b(?:minim|maxim|smallest|largest|optimal|differentiat|derivative)"


def note_slopes(page: Page, statement: Statement, place: Place) -> None:
    """A derivative is kept as the author works it out, and as it is first written."""
    terms = [x for x in page.readable(statement.sides) if x != number(0)]
    if len(terms) and terms[0].op == "diff" and terms[0].args[2] == number(1):
        variable = terms[0].args[1]
        page.slopes = [x for x in page.slopes if x.variable != variable]
        page.slopes += [Solving(x, variable, place) for x in dict.fromkeys((terms[-1], terms[0]))]
    elif len(terms) > 1:
        page.last = Rule(terms[0], terms[-1], place)


def take_solution(page: Page, link: Link, head: Term, body: Term) -> Task | None:
    """The unknown itself stays free. Under a hat, a star or a label it is defined too."""
    rule = page.scopes.defines(head)
    if link.is_inline or (rule and not page.scopes.is_earlier(rule)):
        return None
    own = [x for x in page.slopes if is_value_of(head, x.variable)]
    if not (page.follows(_SOLVING) or link.statement.lead in ("implies", "iff")):
        return None
    if not own and page.last and page.follows(_BEST):
        variables = (x for x in sorted(free_names(page.last.body)) if is_value_of(head, x))
        own = [Solving(Term("diff", (page.last.body, x, number(1))), x, page.last.place) for x in variables][
            :1
        ]
    if not own or _root(own[0].variable) in free_names(body):
        return None
    if _root(head) != _root(own[0].variable):
        page.scopes.define(Rule(head, body, link.place))
    slopes = [x.slope for x in own]
    estimates = [name(f"{x.label}hat", *x.sub) for x in free_names(Term("+", tuple(slopes)))]
    task = page.task(link.place, head, "=", body, also=[*slopes, *estimates])
    task.solves = own
    page.slopes = [x for x in page.slopes if x not in own]
    return task if labels_in(body) else None


def is_value_of(head: Term, variable: Term) -> bool:
    """d, d with a hat or a star, d_opt and d_i are all values of d."""
    head, variable = _root(head), _root(variable)
    is_labelled = not variable.sub and (len("".join(head.sub)) > 1 or set(head.sub) <= {*INDICES, "0"})
    return (
        head.op == "name"
        and stem_of(head.label) == variable.label
        and (head.sub == variable.sub or is_labelled)
    )


def _root(term: Term) -> Term:
    return term.args[0] if term.op == "^" else term
