"""Exactly where it can be, by moments and by listing the outcomes. What is left goes to quadrature.

The routes that work in floats are imported where they are taken, since a polynomial needs no NumPy.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count
from math import prod

from sympy import QQ, Add, Expr, Function, Max, Min, Mul, Pow, S, exp

from derive.algebra.polynomials.expansion import as_polynomial, atoms_of
from derive.oracle.explicit.rough import as_float, rough
from derive.oracle.explicit.rounding import unknowns_in
from derive.oracle.explicit.scalars import NotExplicit, Ranked, Stopped, substituted
from derive.oracle.means.variables import Named, Normal, Variable, variables_in, with_values

_MOST_LISTED = 256
_NEGLIGIBLE = 1e-9


def mean(f: Expr, may_rotate: bool = True) -> Expr:
    """Over every variable. Unknowns stay as they are."""
    variables = variables_in(f)
    if not variables:
        return f
    if f.has(Stopped):
        return _count_by_count(f)
    if may_rotate and f.has(Ranked, Min, Max):
        from derive.oracle.means.ranks import with_ranks

        if (ranked := with_ranks(f)) != f:
            return mean(ranked, False)
    bent = set(variables_in(*(atom for atom in set(atoms_of(f)) if not isinstance(atom, Variable))))
    childless = set(variables).difference(*(variable.parents for variable in variables))
    normals = [x for x in variables if isinstance(x, Normal) and x in childless]
    if may_rotate and len(bent.intersection(normals)) > 1 and not _unknowns(*(x.law for x in normals)):
        from derive.oracle.means.gaussian import in_fewer_variables

        return mean(in_fewer_variables(f, normals), False)
    if len(variables) <= 2 and bent == set(variables) and not _unknowns(f):
        return _as_a_whole(_by_ranks_and_totals(f))  # its terms may have poles that it has not
    terms, has_changed = _terms(f, childless - bent)
    if has_changed:
        for factor, coefficient in terms.items():
            if coefficient == 0 and _may_have_no_mean(factor):
                mean(factor, False)  # 0 times a mean that does not exist is not 0
        return mean(Add(*(factor * coefficient for factor, coefficient in terms.items())), False)
    return Add(*_by_parts(terms))


def _count_by_count(f: Expr) -> Expr:
    """Over each value of a variable that stops a sum, until what is left is too little to matter."""
    counts = variables_in(*(total.args[0] for total in f.atoms(Stopped)))
    if not counts or not counts[-1].discrete or _unknowns(f):
        raise NotExplicit("the number of terms of this sum cannot be listed")
    x = counts[-1]
    if x.outcomes:
        return Add(*(mean(chance * with_values([f], {x: value})[0]) for value, chance in x.outcomes))
    total, size, left = 0.0, 0.0, 1.0
    for k in count(x.low):
        chance = x.weight(S(k))
        term = as_float(mean(chance * with_values([f], {x: S(k)})[0]))
        total, size, left = total + term, size + abs(term), left - as_float(mean(chance))
        if left < _NEGLIGIBLE and abs(term) <= _NEGLIGIBLE * size:
            break
    return rough(total, 10 * _NEGLIGIBLE * size)


def _by_ranks_and_totals(f: Expr) -> Expr:
    from derive.oracle.means.ranks import with_ranks
    from derive.oracle.means.totals import with_totals

    return with_ranks(with_totals(f))


def _unknowns(*formulas: Expr) -> set[Expr]:
    return {x for formula in formulas for x in unknowns_in(formula) if not isinstance(x, Variable)}


def _may_have_no_mean(factor: Expr) -> bool:
    return bool(factor.has(Pow, Function)) or not all(isinstance(x, Normal) for x in variables_in(factor))


def _terms(f: Expr, straight: set[Variable]) -> tuple[dict[Expr, Expr], bool]:
    """The coefficient of each random factor, once the powers of these variables are replaced by moments."""
    polynomial = as_polynomial(f)
    atoms = polynomial.ring.symbols
    highest = dict(zip(atoms, polynomial.degrees(), strict=True))
    known = {x for x in straight if x.moment(max(highest.get(x, 0), 1)) is not None}

    @cache
    def factor_of(place: int, power: int) -> Expr:
        value = atoms[place].moment(power) if atoms[place] in known else atoms[place] ** power
        return QQ(value.p, value.q) if value.is_Rational else value

    numbers: dict[tuple[Expr, ...], Expr] = defaultdict(int)
    for powers, number in polynomial.items():
        factors = [factor_of(place, power) for place, power in enumerate(powers) if power]
        rest = tuple(factor for factor in factors if isinstance(factor, Expr))
        numbers[rest] += prod((factor for factor in factors if not isinstance(factor, Expr)), start=number)
    terms: dict[Expr, list[Expr]] = defaultdict(list)
    for rest, number in numbers.items():
        fixed = (factor for factor in rest if not factor.has(Variable))
        terms[Mul(*(factor for factor in rest if factor.has(Variable)))].append(
            Mul(QQ.to_sympy(number), *fixed)
        )
    return {factor: Add(*parts) for factor, parts in terms.items()}, bool(known)


def _by_parts(terms: dict[Expr, Expr]) -> Iterator[Expr]:
    """Independent factors have their own means, and terms in the same variables share one."""
    together: dict[tuple[Expr, ...], list[Expr]] = defaultdict(list)
    for factor, coefficient in terms.items():
        parts = _independent_parts([part for whole in Mul.make_args(factor) for part in _factors(whole)])
        if factor is S.One:
            yield coefficient
        elif len(parts) > 1:
            yield coefficient * Mul(*(mean(part, False) for part in parts))
        elif (reduced := _by_ranks_and_totals(factor)) != factor:
            yield coefficient * mean(reduced, False)
        elif _unknowns(coefficient):
            yield coefficient * _as_a_whole(factor)
        else:
            together[tuple(variables_in(factor))].append(coefficient * factor)
    yield from (_as_a_whole(Add(*parts)) for parts in together.values())


def _factors(whole: Expr) -> list[Expr]:
    if isinstance(whole, exp):
        return list(map(exp, Add.make_args(whole.args[0])))
    bases = Mul.make_args(whole.base) if whole.is_Pow and not whole.exp.has(Variable) else ()
    if bases and all(isinstance(x, Named) and x.low.is_nonnegative for x in bases):
        return [x**whole.exp for x in bases]
    return [whole]


def _independent_parts(factors: Sequence[Expr]) -> list[Expr]:
    parts: list[tuple[set[Variable], Expr]] = []
    for factor in factors:
        variables = set(variables_in(factor))
        linked = [part for part in parts if part[0] & variables]
        parts = [part for part in parts if part not in linked]
        parts.append((variables.union(*(own for own, _ in linked)), Mul(factor, *(x for _, x in linked))))
    return [part for _, part in parts]


def _as_a_whole(f: Expr) -> Expr:
    variables = variables_in(f)
    few = [x for x in variables if not any(x in other.parents for other in variables) and x.outcomes]
    if few and prod(len(x.outcomes or ()) for x in few) <= _MOST_LISTED:
        for x in few:
            f = Add(*(chance * substituted(f, {x: value}) for value, chance in x.outcomes or ()))
        return mean(f, False)
    if _unknowns(f, *(part for x in variables for part in x.parts)):
        raise NotExplicit("this mean is an integral that holds an unknown")
    from derive.oracle.means.quadrature import integral

    return integral(f) if variables else f
