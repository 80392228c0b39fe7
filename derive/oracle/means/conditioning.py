"""Means given an event, or given the values of statistics."""

from collections.abc import Callable, Sequence

from sympy import Abs, Eq, Expr, ImmutableMatrix, Mul, S

from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.oracle.explicit.matrices import echelon, inverse
from derive.oracle.explicit.scalars import applied, coefficients, degree, expanded, no_value, powers_of
from derive.oracle.means.averaging import mean
from derive.oracle.means.variables import Normal, Variable, variables_in, with_values

Mean = Callable[[Expr], Expr]


class NotLinear(Unsupported):
    """A continuous statistic can be pinned only through a variable in which it is linear."""


def mean_given(zeros: Sequence[Expr], weight: Expr) -> Mean:
    """The mean where each of `zeros` is 0, with the chances multiplied by the weight."""
    zeros = [zero for zero in zeros if zero.has(Variable)]

    def weighted(f: Expr) -> Expr:
        f, density = _within(f * weight, zeros)
        if density == 0:
            raise no_value()
        # A factor that is not random is the same above and below.
        return mean(Mul(f, *(factor for factor in Mul.make_args(density) if factor.has(Variable))))

    whole = weighted(S.One)
    if whole == 0:
        raise no_value()
    return lambda f: weighted(f) / whole if f.has(Variable) else f


def density(zeros: Sequence[Expr], weight: Expr) -> Expr:
    """That of the statistics at 0, or their mass if they are discrete."""
    return mean(Mul(*_pinned(weight, zeros)))


def _within(f: Expr, zeros: Sequence[Expr]) -> tuple[Expr, Expr]:
    variables = variables_in(*zeros)
    if variables and all(isinstance(x, Normal) for x in variables):
        is_parent = any(not x.parents.isdisjoint(variables) for x in variables_in(f))
        if not is_parent and all(degree(zero, variables) <= 1 for zero in zeros):
            return with_values([f], _projected(zeros, variables))[0], S.One
    return _pinned(f, zeros)


def _projected(zeros: Sequence[Expr], normals: Sequence[Variable]) -> dict[Variable, Expr]:
    """What is left of normal variables after regression on linear statistics is independent of those."""
    terms = [coefficients(zero, normals) for zero in zeros]
    slopes = ImmutableMatrix([[row.get((k,), 0) for k in range(len(normals))] for row in terms])
    rows = list(echelon(slopes.T)[1]) if len(zeros) > 1 else [0]
    slopes, spread = slopes[rows, :], ImmutableMatrix.diag(*(x.variance for x in normals))
    gain = spread * slopes.T * inverse((slopes * spread * slopes.T).applyfunc(expanded))
    fresh = {x: Normal(x.mean, x.variance) for x in normals}
    moves = gain * ImmutableMatrix([zeros[k].xreplace(fresh) for k in rows])
    return {x: fresh[x] - move for x, move in zip(normals, moves, strict=True)}


def _pinned(f: Expr, zeros: Sequence[Expr]) -> tuple[Expr, Expr]:
    """Solve each equation for one variable, and weigh by that variable's density there."""
    weight, waiting = S.One, list(zeros)
    while waiting:
        zero = waiting.pop()
        held = sorted(zero.atoms(Variable), key=lambda x: -x.dummy_index)
        continuous = [x for x in held if not x.discrete]
        # Listing outcomes is exact, so a variable that has few is solved for only if it stands alone.
        choices = continuous or [x for x in held if not x.outcomes or (len(held) == 1 and not x.parents)]
        lines = ((x, powers_of(zero, x, 1) or []) for x in choices)
        variable, line = next(((x, line) for x, line in lines if len(line) == 2), (None, []))
        if variable is None or any(variable in x.parents for x in variables_in(*line)):
            if continuous:
                raise NotLinear("the density of this statistic cannot be found here")
            weight *= ind(applied(Eq, [zero, S.Zero])) if held else S.One
            continue
        root = -line[0] / line[1]
        weight *= variable.weight(root) / (1 if variable.discrete else applied(Abs, [line[1]]))
        f, weight, *waiting = with_values([f, weight, *waiting], {variable: root})
    return f, weight
