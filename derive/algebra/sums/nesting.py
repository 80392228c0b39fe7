"""The one way to write a multiple sum of a product: which sum is outermost, and what its index is called."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import chain, count

from sympy import Basic, Dummy, Expr, Mul, Symbol, default_sort_key
from sympy.concrete.expr_with_limits import ExprWithLimits

from derive.core.limits import NESTED_SUMS
from derive.core.nodes import Element, Total

# The last value of each index of a multiple sum. One may hold another, as in j = 1..n_i.
Ranges = dict[Symbol, Expr]


@cache
def _index(kind: str, number: int) -> Dummy:
    """The same indices serve again and again, so that equal work is found in the caches."""
    return Dummy(f"{kind}{number}")


@lru_cache(maxsize=50_000)
def symbols_of(formula: Basic) -> frozenset[Symbol]:
    return frozenset(formula.free_symbols)


def fresh_indices(*formulas: Basic) -> Iterator[Dummy]:
    """Indices that are not free in the formulas, and that no sum in normal form binds."""
    taken = frozenset().union(*map(symbols_of, formulas))
    return (index for number in count() if (index := _index("r", number)) not in taken)


def term_at(total: Total, index: Expr) -> Expr:
    return total.term.xreplace({total.index: index})


def opened(product: Expr, is_wanted: Callable[[Total], bool], ranges: Ranges, fresh: Iterator[Dummy]) -> Expr:
    """The term of a product of sums as one multiple sum, whose indices are added to `ranges`."""
    factors = []
    for factor in Mul.make_args(product):
        base, power = factor.as_base_exp()
        if not (isinstance(base, Total) and power.is_Integer and power > 0 and is_wanted(base)):
            factors.append(factor)
            continue
        for _ in range(power):
            index = next(fresh)
            ranges[index] = base.upper
            factors.append(opened(term_at(base, index), is_wanted, ranges, fresh))
    return Mul(*factors)


def nested(product: Expr, ranges: Ranges, depth: int = 0) -> Expr:
    """The multiple sum as a product of sums, each as shallow as it can be."""
    NESTED_SUMS.check(len(ranges))
    factors, sums = list(Mul.make_args(product)), []
    for group in _linked(factors, ranges):
        term = Mul(*(factor for factor in factors if symbols_of(factor) & group.keys()))
        factors = [factor for factor in factors if not symbols_of(factor) & group.keys()]
        outermost = (index for index, upper in group.items() if not symbols_of(upper) & group.keys())
        orders = {_with_outermost(index, term, group, depth) for index in outermost}
        sums.append(min(orders, key=_preference) if len(orders) > 1 else orders.pop())
    return Mul(*factors, *sums)


def _with_outermost(index: Symbol, term: Expr, ranges: Ranges, depth: int) -> Expr:
    # The inner sums are ordered under a name that does not depend on what the index was called.
    named = {index: _index("d", depth)}
    others = {other: upper.xreplace(named) for other, upper in ranges.items() if other != index}
    return bound(nested(term.xreplace(named), others, depth + 1), named[index], ranges[index])


def bound(product: Expr, index: Symbol, upper: Expr) -> Total:
    """A sum is named by how deeply sums nest inside it, so equal sums look alike and no index is captured."""
    name = _index("k", _height(product))
    return Total(product.xreplace({index: name}), name, upper)


def _linked(factors: list[Expr], ranges: Ranges) -> list[Ranges]:
    """The groups of indices that share a factor or a range."""
    links = [symbols_of(upper) | {index} for index, upper in ranges.items()] + list(map(symbols_of, factors))
    groups: list[frozenset[Symbol]] = []
    for link in filter(None, (link.intersection(ranges) for link in links)):
        touched = [group for group in groups if group & link]
        groups = [group for group in groups if not group & link] + [link.union(*touched)]
    return [{index: upper for index, upper in ranges.items() if index in group} for group in groups]


@lru_cache(maxsize=20_000)
def _height(formula: Basic) -> int:
    return isinstance(formula, Total) + max(map(_height, formula.args), default=0)


def _preference(total: Total) -> tuple:
    """Of sums that are as shallow, the one over i of the sums over j of Y_ij."""
    places = [x.indices.index(total.index) for x in total.atoms(Element) if total.index in x.indices]
    return _height(total), max(places, default=0), default_sort_key(total)


def complexity(formula: Basic) -> tuple:
    return _height(formula), default_sort_key(formula)


def with_readable_indices(formula: Basic, preferred: Callable[[Expr], list[Symbol]]) -> Basic:
    """Each sum runs over the first index that means nothing else there: one `preferred` for its last value,
    or else one of i, j, k, ..."""

    def rename(part: Basic, taken: frozenset[Symbol]) -> Basic:
        if not _height(part):
            return part
        if not isinstance(part, Total):
            return part.func(*(rename(arg, taken) for arg in part.args))
        letters = map(Symbol, chain("ijklh", (f"i{number}" for number in count(1))))
        index = next(symbol for symbol in chain(preferred(part.upper), letters) if symbol not in taken)
        return Total(rename(term_at(part, index), taken | {index}), index, rename(part.upper, taken))

    counters = (variable for part in formula.atoms(ExprWithLimits) for variable in part.variables)
    return rename(formula, symbols_of(formula).union(counters))
