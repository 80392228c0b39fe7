"""A formula as it is printed. Unlike SymPy's, a term never rearranges itself, so a slip stays where it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

BINDERS = ("sum", "prod", "integral")
RISKS = ("MSE", "MSEM", "Bias")
RELATIONS = ("=", "!=", "<", "<=", ">", ">=")
MOMENTS = ("E", "Var", "Cov", "Corr", *RISKS)


class Term(NamedTuple):
    """`op` is one of these.

    number, name      `label` spells it. A name's `sub` holds the letters and signs of its subscript.
    + * - / ^ '       the two first take any number of `args`; - negates and / inverts one
    call              a function of the notation, moments among them; E_q has the `sub` q
    opaque            any other function, an event or a list
    sum prod integral args are the body, the variable and any ends; `label` spells a range that has none
    bars norm entry blocks row diff
    """

    op: str
    args: tuple[Term, ...] = ()
    label: str = ""
    sub: tuple[str, ...] = ()

    def parts(self) -> Iterator[Term]:
        yield self
        for arg in self.args:
            yield from arg.parts()

    def mapped(self, change: Callable[[Term], Term]) -> Term:
        return Term(self.op, tuple(map(change, self.args)), self.label, self.sub) if self.args else self

    @property
    def spelling(self) -> str:
        return f"{self.label}_{''.join(self.sub)}" if self.sub else self.label

    @property
    def is_moment(self) -> bool:
        return self.op == "call" and self.label in MOMENTS


def number(value: object) -> Term:
    return Term("number", label=str(value))


def name(label: str, *sub: str) -> Term:
    return Term("name", (), label, sub)


def of(op: str, *args: Term) -> Term:
    return args[0] if op in "+*" and len(args) == 1 else Term(op, args)


def call(label: str, *args: Term, sub: tuple[str, ...] = ()) -> Term:
    return Term("call", args, label, sub)


def relation(left: Term, sign: str, right: Term) -> Term:
    return Term("opaque", (left, right), sign, ("infix",))


def free_names(term: Term) -> set[Term]:
    names = {term} if term.op == "name" else set().union(*map(free_names, term.args))
    return names - {term.args[1]} if term.op in BINDERS else names


def size_of(term: Term) -> int:
    return 1 + sum(map(size_of, term.args))


def substituted(term: Term, values: Mapping[Term, Term]) -> Term:
    """Names by terms, and a letter in a subscript by the name or number that it stands for."""
    if term in values:
        return values[term]
    if term.op in BINDERS:
        term = _apart_from(term, values)
        values = {old: new for old, new in values.items() if old != term.args[1]}
    letters = {old.label: new for old, new in values.items() if not old.sub and not new.args and not new.sub}
    sub = tuple(letters[x].label if x in letters else x for x in term.sub)
    return term.mapped(lambda arg: substituted(arg, values))._replace(sub=sub)


def replaced(term: Term, values: Mapping[Term, Term]) -> Term:
    """Part by part, so that an index in a value falls under the sum around it."""
    return values.get(term) or term.mapped(lambda arg: replaced(arg, values))


def _apart_from(binder: Term, values: Mapping[Term, Term]) -> Term:
    """Its own variable steps aside for one of the same name that comes in."""
    body, variable, *ends = binder.args
    incoming = {x for old, new in values.items() if old != variable for x in letters_in(new)}
    if variable.label not in incoming:
        return binder
    fresh = name(next(x for x in "jlkhrtuvw" if x not in incoming | letters_in(binder)))
    return binder._replace(args=(substituted(body, {variable: fresh}), fresh, *ends))


def letters_in(term: Term) -> set[str]:
    """The names without a subscript, and all that stands in subscripts."""
    return {x for part in term.parts() for x in (part.sub or ([part.label] if part.op == "name" else ()))}
