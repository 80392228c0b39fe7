"""A canonical form as papers set it out: Q'X'XQ = Λ = diag(λ_1, ..., λ_p), or X'X = QΛQ'."""

from derive.documents.declaring import eigenvalues_of, fact_of
from derive.documents.facts import Rule
from derive.documents.general.dots import DOTS
from derive.documents.general.terms import Term, free_names, of
from derive.documents.page import Link, Outcome, Page


def take_spectrum(page: Page, link: Link) -> Outcome | None:
    terms = page.readable(link.statement.sides)
    listed = next((x for x in terms if _is_listed(x)), None)
    inner = [x.args[1] for x in terms if _is_rotated(x)]
    names = [x for x in (*inner, *terms) if x.op == "name" and _is_diagonal(page, x, listed)]
    if not listed and not names:
        return None
    own = [x for x in terms if x == listed or set(names[:1]) & free_names(x)]
    others = sorted((x for x in terms if x not in own), key=lambda x: -len(x.args))
    rotated = next((x for x in own if _is_rotated(x)), None)
    if not set(page.readable(link.sides)) & set(own) or set(own) - {listed, rotated, *names[:1]}:
        return None
    earlier = page.scopes.defines(names[0]) if names else None
    if earlier and earlier.place != link.place and not listed:
        return None
    if names and others and not earlier:
        body = of("*", rotated.args[2], others[0], rotated.args[0]) if rotated else others[0]
        page.take([Rule(names[0], body, link.place)])
    if listed and (names or others):
        matrix, last = (names or others)[0], listed.args[-1]
        page.take([eigenvalues_of(matrix, last.label, last.sub[0], link.place)])
        page.take(
            fact_of("shape", [x], f"in R^({last.sub[0]} x {last.sub[0]})", link.place) for x in names[:1]
        )
        page.take(fact_of("property", [x], "diagonal", link.place) for x in names[:1])
    return "given", "a diagonal form"


def _is_listed(term: Term) -> bool:
    is_list = term.op == "opaque" and term.label == "diag" and term.args[-2:-1] == (DOTS,)
    return is_list and term.args[-1].op == "name" and len(term.args[-1].sub) == 1


def _is_rotated(term: Term) -> bool:
    if term.op != "*" or len(term.args) != 3:
        return False
    first, _, last = term.args
    return of("'", first) == last or of("'", last) == first


def _is_diagonal(page: Page, matrix: Term, listed: Term | None) -> bool:
    said = page.scopes.facts_for(matrix.label)
    is_said = any(x.kind == "property" and x.text.endswith("diagonal") for x in said)
    is_usual = matrix.spelling == "Lambda" and any(
        x.kind == "condition" and x.text.endswith("= I") for x in page.scopes.in_force()
    )
    return is_said or is_usual or (listed is not None and not page.scopes.defines(matrix))
