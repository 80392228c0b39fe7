"""Short spellings for the means and covariances in a result, which the normal form multiplies out."""

from __future__ import annotations

from functools import lru_cache
from itertools import takewhile

from sympy import Add, Expr, Mul, S, Symbol, factor_terms

from derive.algebra.matrices.explicit import Identity, Product, plain
from derive.algebra.matrices.shapes import shape_of
from derive.core.arrays import Scalar
from derive.core.nodes import Expectation, Trace, Transposed
from derive.core.scope import Scope
from derive.expectation.degrees import degree, unfolded
from derive.expectation.reduction.forms import moment, reduced, times


@lru_cache(maxsize=512)
def neat(value: Expr, scope: Scope) -> tuple[Expr, Expr]:
    """A number, and what it multiplies: 1, or something made of arrays that is the same for -value."""
    value = reduced(value, scope)
    if value.is_commutative and not value.has(Scalar, Trace):
        return value, S.One
    number, rest = factor_terms(value).as_independent(Scalar, Trace, *_arrays_in(value), as_Add=False)
    if max(Add.make_args(rest), key=_weight).could_extract_minus_sign():
        number, rest = -number, -rest
    for name in _names_like(rest, scope):
        for multiple in dict.fromkeys((number, -number, S.One, S.NegativeOne)):
            if reduced(value - multiple * name, scope) == 0:
                return multiple, name
    return number, _with_common_start(rest)


def _weight(term: Expr) -> tuple[int, str]:
    unsigned = term.as_coeff_Mul()[1]
    return len(str(unsigned)), str(unsigned)


def _arrays_in(value: Expr) -> list[Expr]:
    return [x for x in value.atoms(Symbol, Identity) if not x.is_commutative]


def _names_like(value: Expr, scope: Scope) -> list[Expr]:
    setting = scope.setting
    heads = (head for head, _ in setting.definitions if head.is_Symbol and not setting.is_random(head))
    return (
        [] if value.is_Atom else [x for x in heads if shape_of(x, setting) == shape_of(plain(value), setting)]
    )


def _with_common_start(total: Expr) -> Expr:
    """K*R*beta - K*r as K*(R*beta - r)."""
    terms = [
        (Mul(*numbers), Mul(*arrays)) for numbers, arrays in (x.args_cnc() for x in Add.make_args(total))
    ]
    if len(terms) < 2 or not all(isinstance(word, Product) for _, word in terms):
        return total
    columns = zip(*(word.args[:-1] for _, word in terms), strict=False)
    start = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    return times(*start, Add(*(number * times(*word.args[len(start) :]) for number, word in terms)))


def at_the_mean(form: Expr, scope: Scope) -> Expr:
    """A quadratic form as it was written, with each of its linear parts replaced by its mean."""
    setting = scope.setting
    if not setting.is_random(form):
        return form
    if degree(form, setting) == 1 and not isinstance(form, Transposed):
        return Mul(*neat(moment(Expectation(form), scope), scope))
    if (meaning := setting.meaning(form)) is not None:
        return at_the_mean(unfolded(meaning, setting), scope)
    return form.func(*(at_the_mean(part, scope) for part in form.args)) if form.args else form
