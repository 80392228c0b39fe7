"""One form written out as a formula: runs of links become matrix words, and what is left becomes sums."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, count

from sympy import Add, Dummy, Expr, Integer, Mul, Poly, S, Symbol, gamma, sqrt

from derive.algebra.matrices.forms import COLUMNS, ROWS, SCALAR, Form, Shape, side
from derive.algebra.matrices.terms import (
    DELTA,
    DEPARTURE,
    GRAM,
    LEVERAGE,
    LINK,
    TRACE,
    WEIGHT,
    End,
    Factor,
    Role,
    Term,
    components,
    is_hat,
    new_index,
    renamed,
    summed,
)
from derive.algebra.polynomials.expansion import collect_terms
from derive.algebra.polynomials.tidy import shortest, tidy
from derive.algebra.sums.indices import delta
from derive.core.arrays import Entry, I_n, I_p, Scalar, Unit
from derive.core.nodes import Element, Total, Trace, Transposed
from derive.core.vocabulary import n, p, s, vocabulary
from derive.expectation.matrices.names import GRAM_MATRIX, IDENTITY, RSS, Departure, H, X, b, e, yhat

SPREAD = Dummy("s", nonnegative=True)  # s, where it is not a polynomial in the errors
RESIDUAL_MAKER = "<I - H>"  # a kind of factor that only ever gets written
D = Departure("D", commutative=False)

_FREEDOM = Dummy("nu")
_SYMMETRIC = {DELTA: (), RESIDUAL_MAKER: (IDENTITY - H,), DEPARTURE: (D,)}


def index_of(end: End) -> Expr:
    label = str(end.label)
    return Integer(label) if label.isdigit() else Symbol(label)


def written(form: Form) -> Expr:
    """
    >>> from derive.algebra.matrices.forms import DESIGN
    >>> written(DESIGN * DESIGN.transposed())
    X*X'
    """
    taken = {str(end.label) for term in form.terms for part in term for end in part.ends}
    taken |= {symbol.name for coefficient in form.terms.values() for symbol in coefficient.atoms(Symbol)}
    words: dict[Expr, list[tuple[Expr, Expr]]] = defaultdict(list)
    for coefficient, term in form.products():
        numbers, arrays = _written_term(term, form.shape, taken).args_cnc()
        words[Mul(*arrays)].append((_coefficient(coefficient), Mul(*numbers)))
    if form.shape == SCALAR:
        return _number(words[S.One])
    unit = IDENTITY if len(words) > 1 else I_n if form.shape[ROWS] == n else I_p
    return _combination((_number(addends), unit if word == 1 else word) for word, addends in words.items())


def _combination(addends: Iterable[tuple[Expr, Expr]]) -> Expr:
    """Those whose multipliers differ only by a number share a bracket."""
    alike: dict[Expr, list[Expr]] = defaultdict(list)
    for multiplier, part in addends:
        number, rest = multiplier.as_coeff_Mul()
        alike[rest].append(number * part)
    return Add(*(multiplier * Add(*parts) for multiplier, parts in alike.items()))


def _coefficient(coefficient: Expr) -> Expr:
    """Each ratio of Gamma functions apart, and in n - p where that is shorter."""
    parts = collect_terms(coefficient, lambda atom: atom.has(gamma)) if coefficient.has(gamma) else {}
    if parts and not any(part.has(gamma) for part in parts.values()):
        return Add(*(_coefficient(multiplier) * ratio for ratio, multiplier in parts.items()))
    plain = tidy(coefficient)
    if not (plain.has(n) and plain.has(p)):
        return plain
    return shortest([plain, tidy(coefficient.xreplace({n: _FREEDOM + p})).xreplace({_FREEDOM: n - p})])


def _number(addends: list[tuple[Expr, Expr]]) -> Expr:
    total = _combination(addends)
    if total.has(SPREAD) and total.has(RSS):
        total = _coefficient(total.xreplace({RSS: (n - p) * SPREAD**2}))
    return shortest(total.xreplace({SPREAD: name}) for name in (s, sqrt(RSS) / sqrt(n - p)))


def _weight(function: Expr, index: Expr) -> Expr:
    """With 1 - H_ii rather than H_ii - 1."""
    powers = (part.as_base_exp() for part in Mul.make_args(function))
    upright = (
        (-1) ** k * (-base) ** k
        if k.is_Integer and base.xreplace({LEVERAGE: S.Zero}).is_negative
        else base**k
        for base, k in powers
    )
    return Mul(*upright).xreplace({LEVERAGE: Element("H", index, index)})


@dataclass(frozen=True)
class _Edge:
    """A word with its two ends, None where it is 1 wide. `mirror` is its transpose."""

    left: End | None
    right: End | None
    word: tuple[Expr, ...]
    mirror: tuple[Expr, ...]

    def starting(self, end: End | None) -> _Edge:
        return self if self.left == end else _Edge(self.right, self.left, self.mirror, self.word)

    def ending(self, end: End | None) -> _Edge:
        return self if self.right == end else _Edge(self.right, self.left, self.mirror, self.word)

    def then(self, other: _Edge) -> _Edge:
        return _Edge(self.left, other.right, self.word + other.word, other.mirror + self.mirror)


def _written_term(term: Term, shape: Shape, taken: set[str]) -> Expr:
    """A side that meets several factors, or none as in a column of ones, becomes a sum over unit vectors."""
    units: Term = ()
    for opening in (side(n, which) for which in (ROWS, COLUMNS) if shape[which] == n):
        meeting = [part for part in term for end in part.ends if end == opening]
        if len(meeting) != 1 or any(part.kind == WEIGHT for part in meeting):
            index = new_index(term + units)
            term = renamed(term, {opening: index})
            units += (Factor(DELTA, (opening, index)),)

    def holds_columns(component: Term) -> bool:
        return any(end in (side(n, COLUMNS), side(p, COLUMNS)) for part in component for end in part.ends)

    parts = sorted(components(term + units), key=holds_columns)
    return Mul(*(_written_component(part, taken) for part in parts))


def _written_component(component: Term, taken: set[str]) -> Expr:
    weights = {part.ends[0]: part.function for part in component if part.kind == WEIGHT}
    traces = [Trace(_function(part.function)) for part in component if part.kind == TRACE]
    edges = [_edge(part) for part in component if part.kind not in (WEIGHT, TRACE)]
    letters = (Symbol(x) for x in chain("ijlmqr", map("i{}".format, count(1))) if x not in taken)
    sums = {}
    for index in summed(component):
        meeting = [edge for edge in edges for end in (edge.left, edge.right) if end == index]
        if len(meeting) != 2 or index in weights:
            sums[index] = next(letters)
            continue
        edges = [edge for edge in edges if index not in (edge.left, edge.right)]
        if meeting[0] is meeting[1]:
            traces.append(Trace(Mul(*meeting[0].word)))
        else:
            edges.append(meeting[0].ending(index).then(meeting[1].starting(index)))
    ends = (end for part in component for end in part.ends if end.role is Role.FREE)
    names = {end: index_of(end) for end in ends} | sums
    leverages = (_weight(function, names[index]) for index, function in weights.items())
    number, result = Mul(*traces, *leverages, *_written_edges(edges, names)).as_coeff_Mul()
    for letter in reversed(sums.values()):
        result = Total(result, letter)
    return number * result


def _written_edges(edges: list[_Edge], names: dict[End, Expr]) -> Iterator[Expr]:
    rows, columns = ({side(n, which), side(p, which)} for which in (ROWS, COLUMNS))
    for edge in sorted(edges, key=lambda edge: bool({edge.left, edge.right} & columns)):
        ends = {edge.left, edge.right}
        if ends & rows or ends & columns:
            edge = edge.starting(*ends & rows) if ends & rows else edge.ending(*ends & columns)
            before = [Transposed(Unit(names[edge.left]))] if edge.left in names else []
            yield Mul(*before, *edge.word, *([Unit(names[edge.right])] if edge.right in names else []))
        elif ends == {None}:
            word = Mul(*edge.word)
            yield RSS if word == Transposed(e) * e else Scalar(word)
        else:
            edge = edge.ending(None) if None in ends else edge
            yield _element(Mul(*edge.word), [names[end] for end in (edge.left, edge.right) if end])


def _element(array: Expr, indices: list[Expr]) -> Expr:
    if array == 1:
        return delta(*indices)
    if array == IDENTITY - H:
        return delta(*indices) - Element("H", *indices)
    if array.is_Symbol and array.name in vocabulary("linear").indexed:
        return Element(array.name, *indices)
    return Entry(array, *indices)


def _edge(part: Factor) -> _Edge:
    if part.kind in _SYMMETRIC or is_hat(part):
        word = _SYMMETRIC.get(part.kind, (H,))
        return _Edge(part.ends[0], part.ends[1], word, word)
    if part.kind != LINK:
        return _column(part.ends[0], Symbol(part.kind, commutative=False))
    first, second = part.ends
    if first.is_index and second == End(Role.VECTOR, b.name) and part.function == 1:
        return _column(first, yhat)
    middle = (_function(part.function),)
    return _side(first).then(_Edge(None, None, middle, middle)).then(_side(second, mirrored=True))


def _column(index: End, name: Symbol) -> _Edge:
    return _Edge(index, None, (name,), (Transposed(name),))


def _side(end: End, mirrored: bool = False) -> _Edge:
    """What stands to the left of the function in a link, or to its right."""
    word: tuple[Expr, ...]
    mirror: tuple[Expr, ...]
    if end.role is Role.VECTOR:
        name = Symbol(str(end.label), commutative=False)
        outer, word, mirror = None, (Transposed(name),), (name,)
    else:
        outer, word, mirror = (end, (X,), (Transposed(X),)) if end.is_index else (end, (), ())
    return _Edge(None, outer, mirror, word) if mirrored else _Edge(outer, None, word, mirror)


def _function(function: Expr) -> Expr:
    """A product of powers of polynomials in X'X, inverses first."""
    powers = [part.as_base_exp() for part in Mul.make_args(function) if part != 1]
    return Mul(*(_polynomial(base) ** power for base, power in sorted(powers, key=lambda pair: pair[1])))


def _polynomial(base: Expr) -> Expr:
    terms = Poly(base, GRAM).terms()
    return Add(*(tidy(c).xreplace({SPREAD: s}) * (GRAM_MATRIX**k if k else IDENTITY) for (k,), c in terms))
