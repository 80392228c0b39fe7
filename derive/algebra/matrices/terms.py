"""One term of a matrix expression in an n×p matrix X of full column rank, as a small graph.

Functions of G = X'X commute, so every word in X, X' and inverses is made of links a'·f(G)·b. An end a is a
row of X, a named p-vector, or a side of the term that is still open. Indices in 1..n are the vertices. A sum
over an index that joins just two rows of X gives another G, and the two links fuse: H·H = H is this rule.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import Enum, IntEnum, auto
from functools import lru_cache
from itertools import chain, groupby, permutations, product
from math import factorial, prod
from typing import NamedTuple

from sympy import Dummy, Expr, S

from derive.core.limits import MATRIX_FACTORS, TERMS
from derive.core.vocabulary import n, p

GRAM = Dummy("g")  # stands for X'X, or any of its eigenvalues, in the function of a link or a trace
LEVERAGE = Dummy("h")  # stands for H_ii in the function of a weight


class Role(IntEnum):
    """What an end is. Of two indices that are equal, the one that is later here is replaced."""

    FREE = auto()
    OPEN_N = auto()
    SUMMED = auto()
    VECTOR = auto()
    OPEN_P = auto()
    JOINT = auto()  # two p-sides that are being multiplied


class End(NamedTuple):
    role: Role
    label: str | int

    @property
    def is_index(self) -> bool:
        return self.role <= Role.SUMMED


class Factor(NamedTuple):
    """`kind` is one of those below, or the name of an n-vector or of a symmetric n×n matrix."""

    kind: str
    ends: tuple[End, ...]
    function: Expr = S.One


LINK = "<link>"  # a'·f(G)·b
TRACE = "<trace>"  # tr f(G)
WEIGHT = "<weight>"  # f(H_ii)
DELTA = "<delta>"  # I_ij

# What X' annihilates: the residuals, and the matrix by which a quadratic estimator departs from s².
RESIDUALS, DEPARTURE = "e", "<departure>"

HAT = 1 / GRAM


Term = tuple[Factor, ...]


class Rule(Enum):
    """What a reduction used, for the steps to tell."""

    CANCEL = auto()
    CYCLE = auto()
    INTERCEPT = auto()


class Settled(NamedTuple):
    scale: Expr
    term: Term
    rules: frozenset[Rule]


def renamed(factors: Iterable[Factor], names: Mapping[End, End]) -> Term:
    return tuple(Factor(kind, tuple(names.get(end, end) for end in ends), f) for kind, ends, f in factors)


def summed(factors: Iterable[Factor]) -> list[End]:
    return list(dict.fromkeys(end for factor in factors for end in factor.ends if end.role is Role.SUMMED))


def new_index(factors: Iterable[Factor]) -> End:
    return End(Role.SUMMED, max((int(end.label) for end in summed(factors)), default=-1) + 1)


def apart_from(term: Term, others: Term) -> Term:
    """The term with summed indices that `others` do not use."""
    start = int(new_index(others).label)
    return renamed(term, {end: End(Role.SUMMED, start + k) for k, end in enumerate(summed(term))})


def components(factors: Iterable[Factor]) -> list[Term]:
    """The groups of factors that summed indices hold together."""
    groups: list[Term] = []
    for factor in factors:
        indices = set(summed([factor]))
        touched = [any(end in indices for other in group for end in other.ends) for group in groups]
        joined = chain.from_iterable(group for group, touches in zip(groups, touched, strict=True) if touches)
        groups = [*(g for g, touches in zip(groups, touched, strict=True) if not touches), (*joined, factor)]
    return groups


@lru_cache(maxsize=50_000)
def settle(factors: Term, contract: bool = True, intercept: bool = False) -> Settled:
    """The canonical term of a product. Without `contract`, links are left as they stand."""
    graph = _Graph(factors)
    while contract and graph.scale != 0 and graph.contract(intercept):
        pass
    finished = graph.finished()
    MATRIX_FACTORS.check(len(finished))
    term = canonical(finished)
    return Settled(graph.scale, term, frozenset(graph.rules))


def canonical(factors: Iterable[Factor]) -> Term:
    """The same term for every order of the factors and every naming of the summed indices."""
    term: Term = ()
    for component in sorted(map(canonical_component, components(factors)), key=_order):
        term += apart_from(component, term)
    return term


@lru_cache(maxsize=50_000)
def canonical_component(component: Term) -> Term:
    def look(index: End) -> list[tuple[str, str]]:
        return sorted((kind, _spelling(f)) for kind, ends, f in component for end in ends if end == index)

    def numbered(order: Iterable[End]) -> Term:
        factors = renamed(component, {end: End(Role.SUMMED, k) for k, end in enumerate(order)})
        return tuple(sorted((f._replace(ends=tuple(sorted(f.ends))) for f in factors), key=_key))

    alike = [list(group) for _, group in groupby(sorted(summed(component), key=look), key=look)]
    TERMS.check(prod(factorial(len(group)) for group in alike))
    return min((numbered(chain(*order)) for order in product(*map(permutations, alike))), key=_order)


_spelling = lru_cache(maxsize=10_000)(str)


def _key(factor: Factor) -> tuple[str, tuple[End, ...], str]:
    return factor.kind, factor.ends, _spelling(factor.function)


def _order(term: Term) -> list[tuple[str, tuple[End, ...], str]]:
    return [_key(factor) for factor in term]


class _Graph:
    """A product while it is being reduced. Every index has an entry in `weights` until it is summed out."""

    def __init__(self, factors: Term) -> None:
        self.scale: Expr = S.One
        self.rules: set[Rule] = set()
        factors = self._without_summed_deltas(factors)
        self.factors = [factor for factor in factors if factor.kind != WEIGHT]
        self.weights = {end: S.One for factor in factors for end in factor.ends if end.is_index}
        for kind, ends, function in factors:
            if kind == WEIGHT:
                self.weights[ends[0]] *= function

    def _without_summed_deltas(self, factors: Term) -> Term:
        """Indices that deltas tie together take the first name among them."""
        classes: list[set[End]] = []
        for ends in (set(factor.ends) for factor in factors if factor.kind == DELTA):
            classes = [*(c for c in classes if not c & ends), ends.union(*(c for c in classes if c & ends))]
        factors = tuple(factor for factor in factors if factor.kind != DELTA)
        for first, *others in map(sorted, classes):
            if sum(end.role is Role.FREE and str(end.label).isdigit() for end in (first, *others)) > 1:
                self.scale = S.Zero
            factors = (*renamed(factors, dict.fromkeys(others, first)), Factor(WEIGHT, (first,)))
            factors += tuple(Factor(DELTA, (first, end)) for end in others if end.role is not Role.SUMMED)
        return factors

    def at(self, end: End) -> list[Factor]:
        return [factor for factor in self.factors for other in factor.ends if other == end]

    def contract(self, intercept: bool) -> bool:
        """Apply one rule, if any applies."""
        for end in (end for factor in self.factors for end in factor.ends if end.role is Role.JOINT):
            return self._fuse(end, S.One)
        for factor in self.factors:
            if is_hat(factor) and len(set(factor.ends)) == 1:
                self.factors.remove(factor)
                self.weights[factor.ends[0]] *= LEVERAGE
                return True
        plain = [end for end, weight in self.weights.items() if end.role is Role.SUMMED and weight == 1]
        return any(self._sum_out(index, intercept) for index in plain)

    def _sum_out(self, index: End, intercept: bool) -> bool:
        around = self.at(index)
        links = [factor for factor in around if factor.kind == LINK]
        orthogonal = any(factor.kind in (RESIDUALS, DEPARTURE) for factor in around)
        if len(around) == len(links) == 2:
            del self.weights[index]
            return self._fuse(index, GRAM)
        if len(around) == 2 and links and orthogonal:
            self.scale = S.Zero
            return True
        if intercept and len(around) == 1 and orthogonal:
            self.scale = S.Zero
            return self._used(Rule.INTERCEPT)
        if intercept and len(around) == 1 and is_hat(around[0]):
            del self.weights[index]
            self.factors.remove(around[0])
            return self._used(Rule.INTERCEPT)
        return False

    def _fuse(self, joint: End, between: Expr) -> bool:
        links = [factor for factor in self.factors if joint in factor.ends]
        ends = tuple(end for link in links for end in link.ends if end != joint)
        function = prod((link.function for link in links), start=between)
        self.factors = [factor for factor in self.factors if joint not in factor.ends]
        self.factors.append(Factor(LINK if ends else TRACE, ends, function))
        if between == GRAM and not ends:
            self.rules.add(Rule.CYCLE)
        if between == GRAM and any(link.function.as_coeff_exponent(GRAM)[1] < 0 for link in links):
            self.rules.add(Rule.CANCEL)
        return True

    def _used(self, rule: Rule) -> bool:
        self.rules.add(rule)
        return True

    def finished(self) -> list[Factor]:
        """The factors, once the sums that hold nothing but 1 and H_ii are counted."""
        identity = Factor(TRACE, ())
        self.scale *= p ** self.factors.count(identity)
        factors = [factor for factor in self.factors if factor != identity]
        for index, weight in self.weights.items():
            if index.role is Role.SUMMED and not self.at(index) and _is_linear(weight):
                self.scale *= n * weight.subs(LEVERAGE, 0) + p * weight.diff(LEVERAGE)
                if weight != 1:
                    self.rules.add(Rule.CYCLE)
            elif weight != 1:
                factors.append(Factor(WEIGHT, (index,), weight))
        return factors


def _is_linear(weight: Expr) -> bool:
    return not weight.diff(LEVERAGE).has(LEVERAGE)


def is_hat(factor: Factor) -> bool:
    """Whether the factor is an entry of H."""
    return factor.kind == LINK and factor.function == HAT and all(end.is_index for end in factor.ends)
