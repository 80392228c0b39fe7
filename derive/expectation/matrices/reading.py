"""A formula without operators as a form, with every random name written in the errors."""

from __future__ import annotations

from functools import lru_cache, reduce
from operator import add, mul

from sympy import Add, Basic, Eq, Expr, Mul, Ne, Pow, S, Symbol, sqrt

from derive.algebra.matrices.forms import DESIGN, ROWS, SCALAR, Form, constant, identity, side, vector
from derive.algebra.matrices.functions import spectrum, split_constant, with_spectrum
from derive.algebra.matrices.terms import DELTA, DEPARTURE, LEVERAGE, WEIGHT, End, Factor, Role
from derive.core.arrays import Entry, I_n, I_p, Scalar, Unit
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import DEGREE
from derive.core.nodes import Element, Norm, Operator, Total, Trace, Transposed
from derive.core.vocabulary import n, p, s
from derive.expectation.matrices.names import (
    DEFINITIONS,
    RSS,
    Departure,
    Product,
    Unknown,
    X,
    beta,
    eps,
    is_random,
)
from derive.expectation.matrices.shapes import plain, shaped
from derive.expectation.matrices.shortest import presented
from derive.expectation.matrices.writing import SPREAD
from derive.render.text import text

# The scalars that are made of arrays.
ARRAY_SCALARS = (Scalar, Trace, Norm, Entry, Element, Total)

_PRIMITIVES = {
    X: DESIGN,
    beta: vector(beta.name, p),
    eps: vector(eps.name, n),
    I_n: identity(n),
    I_p: identity(p),
    s: constant(SPREAD),
}


def form_of(formula: Basic) -> Form:
    """A multiple of I alone is taken as n×n."""
    expr, shape = shaped(formula).sized(n)
    return Form(shape, {}) + read(expr)


def outside(part: Basic, why: str) -> Unsupported:
    return Unsupported(f"{text(plain(part).xreplace({SPREAD: s}))} is outside the matrix algebra: {why}")


@lru_cache(maxsize=5_000)
def read(part: Basic) -> Form:
    """Of a shaped formula."""
    if part.is_commutative and not part.has(*ARRAY_SCALARS, Operator, ind, RSS, s):
        return constant(part)
    match part:
        case Departure():
            return Form.of((n, n), Factor(DEPARTURE, (side(n, 0), side(n, 1))))
        case Symbol():
            return _PRIMITIVES[part] if part in _PRIMITIVES else form_of(DEFINITIONS[part])
        case Unknown():
            return vector(part.args[0].name, part.args[1])
        case Unit():
            return Form.of((n, S.One), Factor(DELTA, (side(n, ROWS), _free(part.args[0]))))
        case Add():
            return reduce(add, map(read, part.args))
        case Mul() | Product():
            return reduce(mul, map(read, part.args))
        case Pow():
            return _power(part)
        case Scalar():
            return read(part.args[0])
        case Transposed():
            return read(part.args[0]).transposed()
        case Trace():
            return read(part.args[0]).trace()
        case Entry():
            return read(part.args[0]).entry(*map(_free, part.args[1:]))
        case Total():
            return _total(part)
        case ind() if isinstance(test := part.args[0], Eq | Ne) and all(map(is_index, test.args)):
            same = Form.of(SCALAR, Factor(DELTA, tuple(map(_free, test.args))))
            return same if isinstance(test, Eq) else constant(S.One) - same
    return _function(part)


def is_index(index: Basic) -> bool:
    return (index.is_Symbol and not is_random(index)) or (index.is_Integer and index > 0)


def _free(index: Basic) -> End:
    if not is_index(index):
        raise outside(index, "an index is a name or a whole number from 1 to n")
    return End(Role.FREE, str(index))


def squared_length(column: Form) -> Form:
    return column * column.transposed() if column.shape[ROWS] == 1 else column.transposed() * column


def power(form: Form, exponent: int) -> Form:
    DEGREE.check(exponent)
    return reduce(mul, [form] * exponent, constant(S.One))


def _power(whole: Pow) -> Form:
    base, exponent = whole.args
    if exponent.is_Integer and exponent > 0:
        if exponent.is_even and base == s:
            return power(read(RSS).scaled(1 / (n - p)), exponent // 2)
        if exponent.is_even and isinstance(base, Norm):
            return power(squared_length(read(base.args[0])), exponent // 2)
        if base != s:
            return power(read(base), exponent)
    return _function(whole) if base.is_commutative else power(_inverse(base), -exponent)


def _inverse(matrix: Expr) -> Form:
    form = read(matrix)
    eigenvalues = spectrum(form)
    if eigenvalues is None:
        raise outside(matrix**-1, "only a function of X'X, or c*I + X*f(X'X)*X', can be inverted")
    if 0 in eigenvalues:
        raise Unsupported(f"{text(plain(matrix))} is singular and has no inverse")
    inverse = with_spectrum(form.shape[ROWS], [1 / value for value in eigenvalues])
    return Form(inverse.shape, inverse.terms, form.rules)


def _total(total: Total) -> Form:
    summand, index = read(total.args[0]), total.args[1]
    for coefficient, term in summand.products():
        for part in (coefficient, *(factor.function for factor in term)):
            if index in part.free_symbols:
                held = part.as_independent(index, as_Add=False)[1]
                raise outside(held, f"a sum over {index} takes polynomials in elements and functions of H_ii")
    return summand.total(_free(index))


def _function(whole: Expr) -> Form:
    """A scalar that is no polynomial. It stays a coefficient, unless it is a function of one leverage."""
    if whole.has(Operator):
        raise outside(whole, "its operators are not worked out")
    value = _inside_normalised(whole)
    leverages = [x for x in value.atoms(Element) if x.name == "H" and len(set(x.indices)) == 1]
    if len(leverages) == 1:
        index, weight = leverages[0].indices[0], value.xreplace({leverages[0]: LEVERAGE})
        if not weight.has(*ARRAY_SCALARS, SPREAD, index):
            times, weight = split_constant(weight, LEVERAGE)
            return Form.of(SCALAR, Factor(WEIGHT, (_free(index),), weight), times=times)
    return constant(value)


def _inside_normalised(part: Basic) -> Basic:
    if isinstance(part, Norm):
        return sqrt(_as_number(squared_length(read(part.args[0]))))
    if isinstance(part, ARRAY_SCALARS) or part in (RSS, s):
        return _as_number(read(part))
    value = part.func(*map(_inside_normalised, part.args)) if part.args else part
    if value in (S.ComplexInfinity, S.NaN):
        raise Unsupported(f"{text(plain(part))} has no value: it divides by 0")
    return value


def _as_number(form: Form) -> Expr:
    return presented(form).xreplace({RSS: (n - p) * SPREAD**2, s: SPREAD})
