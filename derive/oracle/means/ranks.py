"""A sample that a function sees only through a few of its order statistics is those few variables."""

from itertools import pairwise
from math import factorial, prod

from sympy import Expr, Lt, Max, Min, Mul, Rational, S, ordered

from derive.core.functions import ind
from derive.oracle.explicit.floats import Array, Floats, Held, Numerical
from derive.oracle.explicit.scalars import Ranked, applied
from derive.oracle.means.pieces import tails
from derive.oracle.means.variables import Named, variables_in


class _Tail(Numerical):
    """_Tail(law, x, 0) is the probability below x, and _Tail(law, x, 1) that above."""

    def at(self, floats: Floats) -> Array:
        law, x, side = self.args
        return tails(law.variables[0], floats.of(x))[side]


def with_ranks(f: Expr) -> Expr:
    """Another function with the same mean, or this one if it holds no such sample."""
    picks = {part: _rank_and_sample(part) for part in f.atoms(Ranked, Min, Max)}
    for sample in ordered({sample for _, sample in picks.values() if _is_iid(sample)}):
        ranks = sorted({rank for rank, own in picks.values() if own == sample})
        chosen = {rank: Named(next(iter(sample)).law) for rank in ranks}
        g = f.xreplace({part: chosen[rank] for part, (rank, own) in picks.items() if own == sample})
        if len(ranks) < len(sample) and sample.isdisjoint(variables_in(g)):
            return with_ranks(g * _weight(chosen, len(sample)))
    return f


def _rank_and_sample(part: Expr) -> tuple[int, frozenset[Expr]]:
    if isinstance(part, Ranked):
        return int(part.args[0]), frozenset(part.args[1:])
    return 1 if isinstance(part, Min) else len(part.args), frozenset(part.args)


def _is_iid(sample: frozenset[Expr]) -> bool:
    if not all(isinstance(x, Named) and not x.discrete and x.density.free_symbols <= {x} for x in sample):
        return False
    first = next(iter(sample))
    return len({(x.low, x.high, x.density.xreplace({x: first})) for x in sample}) == 1


def _weight(chosen: dict[int, Named], size: int) -> Expr:
    """The number of ways, times the probability that the others fall into the gaps that the ranks leave."""
    variables, law = list(chosen.values()), Held(next(iter(chosen.values())))
    below = [S.Zero, *(_Tail(law, x, 0) for x in variables)]
    gaps = [*(b - a for a, b in pairwise(below)), _Tail(law, variables[-1], 1)]
    counts = [b - a - 1 for a, b in pairwise([0, *chosen, size + 1])]
    order = (ind(applied(Lt, pair)) for pair in pairwise(variables))
    ways = Rational(factorial(size), prod(map(factorial, counts)))
    return Mul(ways, *order, *(gap**count for gap, count in zip(gaps, counts, strict=True)))
