"""The value of a sum, a product, a relation or a function of arrays, from the values of its parts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from sympy import (
    Add,
    And,
    Basic,
    Contains,
    Derivative,
    Dummy,
    Eq,
    Expr,
    ImmutableMatrix,
    Integer,
    Integral,
    Mul,
    Ne,
    Not,
    Piecewise,
    Pow,
    Product,
    S,
    Sum,
    Symbol,
    Tuple,
    floor,
)
from sympy.concrete.expr_with_limits import ExprWithLimits
from sympy.core.relational import Relational

from derive.algebra.matrices import explicit
from derive.core.arrays import Blocks, Determinant, Entry, Ones, Rank, Scalar, Unit
from derive.core.calculus import Differentiated
from derive.core.errors import EvaluationError
from derive.core.functions import ind
from derive.core.nodes import (
    SIZE,
    Element,
    Law,
    Multiplied,
    Norm,
    OrderStatistic,
    Sample,
    Total,
    Trace,
    Transposed,
)
from derive.oracle.explicit import matrices
from derive.oracle.explicit.matrices import Value, as_matrix, collapsed, entries, is_matrix
from derive.oracle.explicit.scalars import NotExplicit, Ranked, Stopped, applied, rebuilt
from derive.oracle.means.averaging import mean
from derive.oracle.means.variables import Named, Variable

if TYPE_CHECKING:
    from derive.oracle.valuing.valuation import Valuation

_MOST_TERMS = 2_000
_MOST_STOPPED = 80
_MOST_NESTED = 2  # beyond that, quadrature to all digits takes minutes


def compound(at: Valuation, part: Basic) -> Value:
    match part:
        case Add():
            return matrices.added(list(map(at.of, part.args)))
        case Mul() | explicit.Product():
            if any(isinstance(x, ind) and at.of(x) is S.Zero for x in part.args):
                return S.Zero
            return matrices.multiplied([x for factor in part.args for x in _factors(at, factor)])
        case Pow():
            return matrices.raised(at.of(part.base), at.scalar(part.exp))
        case Total() if at.scalar(part.upper).has(Variable):
            return _stopped(at, part)
        case Total() | Multiplied():
            terms = [at.with_indices({part.index: k}).of(part.term) for k in at.up_to(part.upper)]
            return matrices.added(terms) if isinstance(part, Total) else matrices.multiplied(terms)
        case Integral() if len(part.limits) > _MOST_NESTED:
            return _as_a_mean(at, part)
        case ExprWithLimits():
            return _over_a_range(at, part)
        case Derivative():
            return at.of(_differentiated(part))
        case Relational():
            return _compared(part, matrices.difference(at.of(part.lhs), at.of(part.rhs)))
        case Contains():
            number = at.scalar(part.args[0])
            return applied(Eq, [number, floor(number)])
        case Piecewise() if not part.is_commutative:
            return matrices.added(list(_branches(at, part)))
        case Sample() | OrderStatistic():
            members = [at.of(Element(part.name, *place)) for place in at.places(part)]
            if isinstance(part, Sample):
                return collapsed(ImmutableMatrix(members))
            rank = Integer(at.whole(part.rank))
            matrices.entry_at(ImmutableMatrix(members), [rank])  # which raises if there is none
            return applied(Ranked, [rank, *members])
        case Tuple():
            return Tuple(*map(at.of, part.args))
    return _of_arrays(at, part)


def _of_arrays(at: Valuation, part: Basic) -> Value:
    match part:
        case Scalar() | explicit.Unknown():
            return at.of(part.args[0])
        case Transposed():
            return matrices.transposed(at.of(part.args[0]))
        case Trace():
            return Add(*as_matrix(at.of(part.args[0])).diagonal())
        case Determinant():
            return matrices.determinant(as_matrix(at.of(part.args[0])))
        case Rank():
            return Integer(matrices.rank(as_matrix(at.of(part.args[0]))))
        case Norm():
            return applied(Pow, [matrices.squared_length(as_matrix(at.of(part.args[0]))), S.Half])
        case Entry():
            return matrices.entry_at(at.of(part.args[0]), list(map(at.scalar, part.args[1:])))
        case Ones():
            return collapsed(ImmutableMatrix.ones(at.whole(part.args[0]), 1))
        case Unit():
            place, size = map(at.whole, (*part.args, SIZE)[:2])
            if not 1 <= place <= size:
                raise EvaluationError("an index is out of its range here")
            return collapsed(ImmutableMatrix.eye(size)[:, place - 1])
        case explicit.Identity():
            return collapsed(ImmutableMatrix.eye(at.whole(part.args[0])))
        case explicit.Zeros():
            return collapsed(ImmutableMatrix.zeros(*map(at.whole, part.args)))
        case Blocks():
            return matrices.laid_out([list(map(at.of, row)) for row in part.args])
    return rebuilt(part, at.scalar)


def _factors(at: Valuation, factor: Expr) -> list[Value]:
    """SymPy makes e'*e^2 of (e'*e)*e."""
    if factor.is_Pow and factor.exp == 2 and not factor.is_commutative:
        return [at.of(factor.base)] * 2
    return [at.of(factor)]


def _branches(at: Valuation, piecewise: Piecewise) -> Iterator[Value]:
    earlier = S.true
    for value, when in piecewise.args:
        holds = at.of(when)
        if (taken := ind(And(earlier, holds))) != 0:
            yield matrices.multiplied([taken, at.of(value)])
        earlier = And(earlier, Not(holds))


def _over_a_range(at: Valuation, part: ExprWithLimits) -> Value:
    """An integral or a series stays one, for whoever wants its digits."""
    *inner, (variable, *ends) = part.limits
    term = part.func(part.function, *inner) if inner else part.function
    low, high = map(at.scalar, ends)
    count = high - low
    if isinstance(part, Sum | Product) and low.is_Integer and count.is_Integer and count < _MOST_TERMS:
        moved = at.at if at.scope.setting.about(variable) else at.with_indices  # laws follow a parameter
        terms = [moved({variable: S(k)}).of(term) for k in range(low, high + 1)]
        return matrices.added(terms) if isinstance(part, Sum) else matrices.multiplied(terms)
    own = Symbol(variable.name)
    return part.func(at.at({variable: own}).scalar(term), (own, low, high))


def _stopped(at: Valuation, total: Total) -> Expr:
    """A sum of a random number of terms."""
    setting = at.scope.setting
    term = setting.expand(total.term)
    members = (x for x in term.atoms(Element) if x.indices == (total.index,))
    drawn = {x: (Dummy(), draw) for x in members if (draw := setting.draw(x))}
    term = term.xreplace({x: name for x, (name, _) in drawn.items()})

    def term_at(k: Expr) -> Expr:
        own = {name: at.population.member(draw, k) for name, draw in drawn.values()}
        return at.with_indices({total.index: k, **own}).scalar(term)

    return Stopped(at.scalar(total.upper), *(term_at(S(k + 1)) for k in range(_MOST_STOPPED)))


def _as_a_mean(at: Valuation, integral: Integral) -> Expr:
    """Each variable gets a law on its range, and the integrand is divided by the densities."""
    weight, own = S.One, set[Variable]()
    for name, *ends in reversed(integral.limits):
        low, high = map(at.scalar, ends)
        if low == S.Infinity or high == -S.Infinity:
            low, high, weight = high, low, -weight
        if low.is_infinite and high.is_infinite:
            place = x = Named(Law("Cauchy", 0, 1))
            weight /= x.density
        elif low.is_infinite or high.is_infinite:
            x = Named(Law("Pareto", 1, 1))
            place, weight = high + 1 - x if low.is_infinite else low - 1 + x, weight / x.density
        else:
            x = Named(Law("Uniform", 0, 1))
            place, weight = low + (high - low) * x, weight * (high - low)
        at, own = at.with_indices({name: place}), own | {x}
    integrand = at.scalar(integral.function) * weight
    if integrand.atoms(Variable) - own:
        raise NotExplicit("so many integrals cannot be taken under a moment")
    return mean(integrand)


def _differentiated(derivative: Derivative) -> Expr:
    inner = derivative.expr
    for variable, order in derivative.variable_count:
        inner = Differentiated(inner, variable, order)
    return inner


def _compared(relation: Relational, gap: Value) -> Basic:
    if isinstance(relation, Eq | Ne):
        same = And(*(applied(Eq, [entry, S.Zero]) for entry in entries(gap)))
        return same if isinstance(relation, Eq) else Not(same)
    if not is_matrix(gap):
        return applied(relation.func, [entries(gap)[0], S.Zero])
    if gap.free_symbols:
        raise NotExplicit("matrices that hold unknowns cannot be ordered")
    return S(matrices.is_positive(gap if ">" in relation.rel_op else -gap, "=" not in relation.rel_op))
