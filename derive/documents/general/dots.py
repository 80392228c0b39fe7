"""x_1 + ... + x_n as a sum, and x_1 ⋯ x_n as a product."""

from derive.core.errors import NotationError
from derive.documents.general.terms import Term, letters_in, name, number, of, substituted

DOTS = name("dots")


def without_dots(term: Term) -> Term:
    if term.op not in "+*" or (term.op == "*" and term.args[0] == DOTS):  # a + was left out after them
        return term
    arguments = [part for arg in term.args for part in _apart(arg, term.op)]
    if DOTS not in arguments:
        return term
    place = arguments.index(DOTS)
    for start in range(max(place - 2, 0), place):
        first, last = arguments[start], arguments[min(place + 1, len(arguments) - 1)]
        index = name(next(x for x in "ijklt" if x not in letters_in(term)))
        for end in map(name, sorted(letters_in(last) - letters_in(first))):
            body = substituted(last, {end: index})
            written = [substituted(body, {index: number(k + 1)}) for k in range(place - start)]
            if last != DOTS and written == arguments[start:place]:
                whole = Term("sum" if term.op == "+" else "prod", (body, index, number(1), end))
                return without_dots(of(term.op, *arguments[:start], whole, *arguments[place + 2 :]))
    raise NotationError("these dots follow no pattern from 1 to the last term: write a sum")


def _apart(term: Term, op: str) -> tuple[Term, ...]:
    if op == "+" and term.op == "*" and term.args[0] == DOTS:
        return DOTS, of("*", *term.args[1:])
    return (term,)
