"""Many independent variables that a function sees only through their total are one variable."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import lgamma

import numpy as np
from sympy import Add, Basic, Dummy, Expr, Rational, S, oo

from derive.core.nodes import Law
from derive.oracle.explicit.floats import Array, Floats, Held, Numerical
from derive.oracle.explicit.rough import rough
from derive.oracle.explicit.scalars import substituted
from derive.oracle.means.pieces import typical_values
from derive.oracle.means.variables import Listed, Named, Normal, Outcomes, Variable

_MOST_VALUES = 500
_LONGEST_CONVOLUTION = 2_000
_FIT = 1e-9


def with_totals(f: Expr) -> Expr:
    """Another function with the same mean, or this one if no total is found."""
    for terms in _always_added(f):
        variables = [next(iter(term.free_symbols)) for term in terms]
        if all(x.outcomes for x in variables):
            total = _convolved(terms, variables)
        elif terms == variables and all(map(_is_count, variables)):
            total = _of_counts(variables)
        else:
            total = _of_gamma_kernels(terms, variables)
        if total is not None:
            return with_totals(substituted(f, dict.fromkeys(terms, S.Zero) | {terms[0]: total}))
    return f


def _always_added(f: Expr) -> Iterator[list[Expr]]:
    """Functions of one variable each, found only in the same sums and with the same coefficients."""
    uses: dict[Basic, list[tuple[Expr, Basic, Expr]]] = defaultdict(list)

    def visit(part: Basic) -> None:
        for arg in part.args:
            if part.is_Add and len(arg.free_symbols) == 1:
                coefficient, term = arg.as_independent(*arg.free_symbols, as_Add=False)
                uses[next(iter(arg.free_symbols))].append((term, part, coefficient))
            else:
                visit(arg)
        if isinstance(part, Variable):
            uses[part].append((part, part, S.One))

    visit(f)
    parents = set().union(*(x.parents for x in uses if isinstance(x, Variable)))
    classes = defaultdict(list)
    for x, own in uses.items():
        is_alone = isinstance(x, Variable) and not x.parents and x not in parents
        if is_alone and not isinstance(x, Normal) and len({term for term, _, _ in own}) == 1:
            classes[tuple(use[1:] for use in own)].append(own[0][0])
    return (terms for terms in classes.values() if len(terms) > 1)


def _convolved(terms: Sequence[Expr], variables: Sequence[Variable]) -> Expr | None:
    law: Outcomes = [(S.Zero, S.One)]
    for term, x in zip(terms, variables, strict=True):
        chances = defaultdict(list)
        for value, chance in x.outcomes or ():
            step = substituted(term, {x: value})
            for total, earlier in law:
                chances[total + step].append(earlier * chance)
        law = [(total, Add(*parts)) for total, parts in chances.items()]
        if len(law) > _MOST_VALUES or any(chance.free_symbols for _, chance in law):
            return None
    return Listed(law)


def _is_count(x: Variable) -> bool:
    return isinstance(x, Named) and x.discrete and x.low.is_Integer and x.density.free_symbols <= {x}


def _of_counts(variables: Sequence[Variable]) -> Expr:
    k = Dummy()
    return Add(*(x.low for x in variables)) + Named(
        Law(Law.MASS, _Convolution(Held(*variables), k), k, 0, oo)
    )


class _Convolution(Numerical):
    """_Convolution(counts, k) is the probability that their total is k more than the least that it can be."""

    def at(self, floats: Floats) -> Array:
        held, k = self.args[0], floats.of(self.args[1])
        steps, masses = np.arange(min(np.max(k), _LONGEST_CONVOLUTION) + 1), np.ones(1)
        for x in held.variables:
            own = np.exp(Floats({x: float(x.low) + steps}).log_of(x.density))
            masses = np.convolve(masses, np.where(steps <= float(x.high - x.low), own, 0))[: len(steps)]
        return np.append(masses, 0)[np.clip(k, -1, len(masses)).astype(int)]


def _of_gamma_kernels(terms: Sequence[Expr], variables: Sequence[Variable]) -> Expr | None:
    """Convolving y^(a - 1) exp(-rate*y) with another of that rate adds the exponents a."""
    kernels = list(map(_gamma_kernel, terms, variables))
    if None in kernels:
        return None
    starts, shapes, rates = np.array(kernels).T
    if np.ptp(rates) > _FIT * abs(rates[0]):
        return None
    total = Named(Law("Gamma", _simple(shapes.sum()), 1))
    return _simple(starts.sum()) + total * rough(1 / rates[0], 1e-13 / abs(rates[0]))


def _simple(number: float) -> Expr:
    return Rational(f"{number:.13g}")


@np.errstate(all="ignore")
def _gamma_kernel(term: Expr, x: Variable) -> tuple[float, float, float] | None:
    """The start, shape and rate, if the term's density has that kernel and the whole of its mass.

    The rate is negative if the term runs down from its start.
    """
    if not isinstance(x, Named) or x.discrete or x.density.free_symbols - {x}:
        return None
    at, slope = Floats({x: typical_values(x)}), term.diff(x)
    ends = Floats({x: np.array([float(x.low), float(x.high)])}).of(term)
    # A term that is infinite at both ends of the line, as |x - m| is, takes each value twice.
    start, folds = (ends[np.isfinite(ends)][0], 1) if np.isfinite(ends).any() else (0.0, 2)
    y, log_density = at.of(term) - start, at.log_of(x.density) - at.log_of(slope) + np.log(folds)
    log_density = log_density + np.zeros_like(y)
    table = np.column_stack([np.log(np.abs(y)), -y, np.ones_like(y)])
    if not (np.isfinite(table).all() and np.isfinite(log_density).all()):
        return None
    fit = np.linalg.lstsq(table, log_density)[0]
    shape, rate = fit[0] + 1, fit[1]
    if shape <= 0 or not np.all(rate * y > 0):
        return None
    misfit = [*(table @ fit - log_density), fit[2] - shape * np.log(abs(rate)) + lgamma(shape)]
    return (start, shape, rate) if np.abs(misfit).max() < _FIT else None
