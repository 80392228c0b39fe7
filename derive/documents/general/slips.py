"""The small edits of a printed formula: one sign, constant, exponent, transpose or mark."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from derive.documents.general.lexicon import SCALAR, Lexicon
from derive.documents.general.terms import BINDERS, Term, free_names, name, number, of, size_of

_LONGEST_SHOWN = 12  # parts of the formula around a number, which alone would be hard to find
_HALF = of("*", number(1), of("/", number(2)))


class Slip(NamedTuple):
    """`whole` is the formula with `old` changed to `new`."""

    kind: str
    old: Term
    new: Term
    whole: Term


def slips(term: Term, lexicon: Lexicon, names: set[Term]) -> Iterator[Slip]:
    """The likeliest kinds first. `names` are those of the whole link."""
    for kind, changes in (
        ("sign", _signs),
        ("exponent", _exponents),
        ("constant", _constants),
        ("fraction", _fractions),
        ("transpose", _transposes),
        ("name", partial(_names, _doubled(term))),
    ):
        for part, path in _places(term, None, ()):
            for new in changes(*part, lexicon, names):
                old, parent = part
                if size_of(old) <= 2 and not free_names(old) and parent and size_of(parent) <= _LONGEST_SHOWN:
                    yield Slip(kind, parent, _with(parent, path[-1:], new), _with(term, path, new))
                else:
                    yield Slip(kind, old, new, _with(term, path, new))


def lost_factors(term: Term, lexicon: Lexicon) -> Iterator[Slip]:
    """A factor too few or too many, a lost 1 or a stray one, or one size for another.

    That is also how a substitution looks, so these need a known true value.
    """
    sizes = sorted(map(name, {x for x in lexicon.counts if len(x) == 1}))
    for (part, parent), path in _places(term, None, ()):
        if part in sizes:
            yield from (Slip("factor", part, other, _with(term, path, other)) for other in sizes)
        if part.op == "+":
            others = [x for x in part.args if x not in (number(1), of("-", number(1)))]
            new = of("+", *others) if 0 < len(others) < len(part.args) else of("+", number(1), *part.args)
            yield Slip("factor", part, new, _with(term, path, new))
        if part.op == "*" and (parent is None or parent.op != "*"):
            for factor in sorted({name("n"), *(x for x in free_names(part) if lexicon.kind(x) == SCALAR)}):
                for new in (of("*", *part.args, of("/", factor)), of("*", factor, *part.args)):
                    yield Slip("factor", part, new, _with(term, path, new))


def _places(
    term: Term, parent: Term | None, path: tuple[int, ...]
) -> Iterator[tuple[tuple[Term, Term | None], tuple[int, ...]]]:
    yield (term, parent), path
    for place, arg in enumerate(term.args):
        is_event = term.sub == ("infix",) and not set(term.label.split()) <= set(",;|") | {"or"}
        if not is_event and (term.op not in (*BINDERS, "diff") or place != 1):
            yield from _places(arg, term, (*path, place))


def _with(term: Term, path: tuple[int, ...], new: Term) -> Term:
    if not path:
        return new
    place, *rest = path
    return term._replace(
        args=(*term.args[:place], _with(term.args[place], tuple(rest), new), *term.args[place + 1 :])
    )


def _signs(term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]) -> Iterator[Term]:
    if term.op == "-":
        yield term.args[0]
    elif term.op != "row" and (parent is None or parent.op not in ("*", "-", "/", "'", "blocks")):
        is_base = parent is not None and parent.op == "^" and parent.args[0] is term
        yield from () if is_base else [of("-", term)]


def _exponents(term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]) -> Iterator[Term]:
    is_raised = parent is not None and (parent.op == "^" or parent.label == "sqrt")
    if (term.op == "^" and term.args[1].op in ("number", "-")) or term.label == "sqrt":
        yield term.args[0]
    elif term.op in ("name", "+", "entry", "call") and not is_raised and parent is not None:
        yield of("^", term, number(2) if lexicon.kind(term) == SCALAR else of("-", number(1)))


def _constants(term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]) -> Iterator[Term]:
    if term.op == "number" and term.label.isdigit() and 0 < int(term.label) < 100:
        value = int(term.label)
        yield from (
            number(x) for x in dict.fromkeys((value + 1, value - 1, 2 * value, 1)) if x and x != value
        )
    elif term.op not in ("-", "number") and parent is not None and parent.op in ("+", "-"):
        yield from (of("*", factor, term) for factor in (number(2), _HALF, *(names & {name("n")})))
    is_argument = parent is not None and parent.op in ("call", "/") and not parent.is_moment
    if term.op == "name" and is_argument and lexicon.kind(term) == SCALAR:
        yield from (of("+", term, shift) for shift in (number(1), of("-", number(1))))


def _fractions(term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]) -> Iterator[Term]:
    if term.op == "*" and len(term.args) == 2 and term.args[1].op == "/":
        yield of("*", term.args[1].args[0], of("/", term.args[0]))


def _transposes(term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]) -> Iterator[Term]:
    if term.op == "'":
        yield term.args[0]
    elif term.op == "name" and lexicon.kind(term) != SCALAR and (parent is None or parent.op != "'"):
        yield of("'", term)


def _names(
    doubled: set[Term], term: Term, parent: Term | None, lexicon: Lexicon, names: set[Term]
) -> Iterator[Term]:
    """A bar, or a number in a part that was copied. Other changes of name are how authors substitute."""
    if term.op != "name":
        return
    for other in sorted(names - {term}):
        is_numbered = bool(term.sub and other.sub) and all(
            x.isdigit() and x != "0" for x in term.sub + other.sub
        )
        if (other.label == term.label and is_numbered and term in doubled) or other == name(
            term.label.removesuffix("bar"), *term.sub
        ):
            yield other


def _doubled(term: Term) -> set[Term]:
    """The names in a part that is taken from itself, or divided by itself."""
    sums = (part.args for part in term.parts() if part.op in ("+", "*"))
    undone = (x.args[0] for args in sums for x in args if x.op in ("-", "/") and x.args[0] in args)
    return set().union(*map(free_names, undone))
