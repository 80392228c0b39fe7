"""Names of a regression that have only one usual meaning, for a page that uses them undefined."""

from collections.abc import Callable, Iterator

from derive.documents.facts import Rule
from derive.documents.files.pieces import Place
from derive.documents.general.terms import Term, free_names, name, number, of, replaced
from derive.documents.scopes import Scopes
from derive.setting.undeclared import USUAL_IN_A_FIT

_NOWHERE = Place("", 0)


def usual_names(
    terms: list[Term], rules: list[Rule], scopes: Scopes, is_open: Callable[[Term], bool]
) -> Iterator[Rule]:
    """The definitions of those that these reach, and that are open."""
    waiting = sorted(set().union(*map(free_names, (*terms, *(x.body for x in rules)))))
    seen = set()
    while waiting:
        each = waiting.pop()
        if each not in seen and is_open(each) and (body := _meaning(each, scopes)):
            yield Rule(each, body, _NOWHERE)
            more = (body, *(x.body for x in scopes.bearing_on([body])[0]))
            waiting += sorted(set().union(*map(free_names, more)))
        seen.add(each)


def _meaning(own: Term, scopes: Scopes) -> Term | None:
    if own.label == "S" and len(own.sub) == 2 and set(own.sub) <= set("xyXY"):
        return _total(of("*", *(of("+", name(x, "i"), of("-", name(f"{x}bar"))) for x in own.sub)))
    if own.spelling not in USUAL_IN_A_FIT or scopes.facts_for(own.label):
        return None
    model = scopes.model_equation()
    fitted = model and _fitted(model, scopes)
    if not model or not fitted or own in model.body.args:
        return None
    residual = of("+", model.head, of("-", fitted))
    return (
        fitted if own.label.endswith("hat") else residual if own.sub else _total(of("^", residual, number(2)))
    )


def _fitted(model: Rule, scopes: Scopes) -> Term | None:
    """The mean with a hat on each coefficient, if the page defines them all."""
    mean = of("+", *model.body.args[:-1])
    hats = {x: x._replace(label=f"{x.label}hat") for x in free_names(mean) if "i" not in x.sub}
    return (
        replaced(mean, hats) if model.head.sub == ("i",) and all(map(scopes.defines, hats.values())) else None
    )


def _total(term: Term) -> Term:
    return Term("sum", (term, name("i"), number(1), name("n")))
