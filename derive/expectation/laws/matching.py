"""Naming a law: solving for the parameters at which a family has the same support and the same kernel."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest

from sympy import Abs, Add, Contains, Dummy, Expr, Mul, Piecewise, Pow, S, Symbol, Tuple, exp, log, sign, sqrt
from sympy.core.relational import Relational

from derive.algebra.calculus.derivatives import derivative
from derive.algebra.calculus.multiplying import spread
from derive.algebra.calculus.products import merged, powers_of
from derive.algebra.calculus.terms import by_power, elementary, line, read_term
from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction, coefficients, polynomial_in
from derive.algebra.polynomials.tidy import size, tidy
from derive.algebra.scalars.normal_form import vanishes
from derive.algebra.scalars.whole import is_whole
from derive.algebra.signs.cases import KINKS, smooth
from derive.algebra.signs.rules import decide, sign_of
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.nodes import Law
from derive.core.scope import Scope
from derive.expectation.laws.means import is_noncentral, is_open
from derive.expectation.laws.sources import Source, fresh, given_law
from derive.laws import FAMILIES, WRITTEN_OUT, conditions_of, density_of, is_discrete, support_of

Values = dict[Symbol, Expr]

# Where two families hold the same law, the one that says more is tried first.
_FIRST = ("Uniform", "Exponential", "Bernoulli", "Gamma", "Pareto", "Cauchy")


@lru_cache(maxsize=256)
def named(law: Law, scope: Scope) -> Law:
    """A law that is written out, under a family's name if it has one. Its density may lack a constant."""
    if law.family not in WRITTEN_OUT or is_open(law.parameters[0]):
        return law
    found = (as_family(law, name, scope) for name in dict.fromkeys((*_FIRST, *FAMILIES)))
    return next((match for match in found if match is not None), law)


def as_family(law: Law, name: str, scope: Scope) -> Law | None:
    """The same law as a member of this family, if it is shown to be one."""
    if law.family == name:
        return law
    if name not in FAMILIES or is_discrete(law) != FAMILIES[name].discrete or is_noncentral(law):
        return None
    family = FAMILIES[name]
    pattern = unknown_law(name, len(family.parameters) - family.optional)
    x = fresh("x", scope, law)
    inside = Source(x, law, x).within(scope)
    for ends in matching_ends(pattern, support_of(law), scope):
        for guess in _guesses(pattern, law, x, inside):
            partly = pattern.xreplace(guess).xreplace(ends)
            try:
                gaps = [_slope(partly, x, side) - _slope(law, x, side) for side in _sides(law, x, inside)]
            except Unsupported:
                continue
            for match in members(partly, gaps, x, scope, is_proper=True):
                if support_of(match) == support_of(law) or _same_support(match, law, scope):
                    return match
    return None


def same_law(first: Law, second: Law, scope: Scope) -> bool:
    """False means only that it is not shown."""
    if first.family == second.family and first.family not in WRITTEN_OUT:
        pairs = zip_longest(first.parameters, second.parameters, fillvalue=S.Zero)
        return all(vanishes(a - b, scope) for a, b in pairs)
    if Law.MOMENTS in (first.family, second.family) or is_discrete(first) != is_discrete(second):
        return False
    x, scope = fresh("x", scope, first, second), given_law(first, scope)
    gap = density_of(first, x) - density_of(second, x)
    return _same_support(first, second, scope) and vanishes(gap, Source(x, first, x).within(scope))


def _same_support(first: Law, second: Law, scope: Scope) -> bool:
    pairs = zip(support_of(first), support_of(second), strict=True)
    return all(
        a == b or (not a.is_infinite and not b.is_infinite and vanishes(a - b, scope)) for a, b in pairs
    )


class _Unknown(Dummy):
    __slots__ = ()


@lru_cache(maxsize=64)
def unknown_law(name: str, count: int) -> Law:
    return Law(name, *(_Unknown(parameter) for parameter in FAMILIES[name].parameters[:count]))


def matching_ends(pattern: Law, support: tuple[Expr, Expr], scope: Scope) -> Iterator[Values]:
    pairs = list(zip(support_of(pattern), support, strict=True))
    if all(a == b for a, b in pairs if a.is_infinite or b.is_infinite):
        yield from _solutions([a - b for a, b in pairs if a != b], {}, scope)


def members(
    pattern: Law, gaps: Iterable[Expr], x: Symbol, scope: Scope, is_proper: bool = False
) -> Iterator[Law]:
    """The laws of this pattern at which each gap is 0 for all x.

    A kernel that `is_proper` has a finite integral, which by itself keeps the parameters within their bounds.
    """
    equations = []
    for gap in gaps:
        fraction = as_fraction(gap.replace(exp, lambda e: Mul(*map(exp, Add.make_args(spread(e))))))
        holders = [k for k, atom in enumerate(fraction.field.symbols) if atom.has(x)]
        equations += [c.as_expr() for c in coefficients(fraction.field(fraction.numer), holders).values()]
    for values in _solutions(equations, {}, scope):
        law = Law(pattern.family, *(merged(part.xreplace(values), scope) for part in pattern.parameters))
        if (
            not law.atoms(_Unknown)
            and not law.has(S.ComplexInfinity, S.NaN, S.ImaginaryUnit)
            and _is_valid(law, scope, is_proper)
        ):
            yield law


def _is_valid(law: Law, scope: Scope, is_proper: bool) -> bool:
    """A count may be 0."""
    for condition in conditions_of(law):
        if isinstance(condition, Contains):
            holds = is_whole(condition.args[0], scope)
        elif isinstance(condition, Relational) and condition.rel_op == ">=" and condition.rhs == 1:
            holds = bool(decide(condition.lhs >= 0, scope))
        else:
            holds = decide(condition, scope) in ((True, None) if is_proper else (True,))
        if not holds:
            return False
    return True


def _solutions(equations: list[Expr], values: Values, scope: Scope) -> Iterator[Values]:
    """Take the simplest equation, and try each of its factors that can be solved for an unknown."""
    left = [as_fraction(equation).numer.as_expr() for equation in equations]
    if not all(equation.atoms(_Unknown) or equation == 0 or vanishes(equation, scope) for equation in left):
        return
    left = sorted(
        (x for x in left if x.atoms(_Unknown)), key=lambda x: (len(x.atoms(_Unknown)), size(x), str(x))
    )
    if not left:
        yield values
    for equation in left:
        roots = [root for factor, _ in factors(equation)[1] if (root := _root(factor))]
        for root in roots:
            known = {name: value.xreplace(root) for name, value in values.items()} | root
            yield from _solutions([other.xreplace(root) for other in left if other != equation], known, scope)
        if roots:
            return


def _root(factor: Expr) -> Values | None:
    polynomials = [(x, polynomial_in(factor, x) or []) for x in sorted(factor.atoms(_Unknown), key=str)]
    for x, terms in sorted(polynomials, key=lambda pair: (len(pair[1]), [size(c) for c in pair[1][::-1]])):
        if len(terms) == 2:
            return {x: tidy(-terms[0] / terms[1])}
        if len(terms) == 3 and terms[1] == 0 and len(polynomials) == 1:
            return {x: sqrt(tidy(-terms[0] / terms[2]))}
    for power in (x for x in factor.atoms(Pow) if isinstance(x.base, _Unknown) and len(polynomials) == 1):
        name = Dummy()
        if (ends := line(factor.xreplace({power: name}), name)) and not Tuple(*ends).has(power.base):
            return {power.base: (-ends[0] / ends[1]) ** (1 / power.exp)}
    return None


def _slope(law: Law, x: Symbol, scope: Scope) -> Expr:
    """What fixes a density up to a constant: the slope of its logarithm, or the ratio of two masses."""
    scope = given_law(law, scope)

    def has_sign(gap: Expr, wanted: frozenset[int]) -> bool:
        if len(signs := sign_of(gap, scope)) > 1:
            raise Unsupported("the density has a kink")
        return signs <= wanted

    kernel = elementary(smooth(density_of(law, x), has_sign), scope).as_independent(x, as_Add=False)[1]
    terms = [read_term(part, x, scope)._replace(constant=S.One) for part in kernel.args if kernel.is_Add]
    if terms and all(term == terms[0] for term in terms):  # such as q^(x - 1) - q^x
        kernel = terms[0].formula
    if is_discrete(law):
        return merged(kernel.xreplace({x: x + 1}) / kernel, scope)
    powers = powers_of(kernel, scope).items()
    slope = Add(*(derivative(e * log(base, evaluate=base.is_number), x) for base, e in powers))
    return slope if slope.is_rational_function(x) else merged(slope, scope)


def _corners(law: Law, x: Symbol) -> list[Expr]:
    density = density_of(law, x)
    gaps = [
        *(bars.args[0] for bars in density.atoms(Abs)),
        *(r.lhs - r.rhs for r in density.atoms(Relational)),
    ]
    return list({tidy(-ends[0] / ends[1]) for gap in gaps if (ends := line(gap, x))})


def _sides(law: Law, x: Symbol, inside: Scope) -> list[Scope]:
    """Slopes fix a density across one corner only if it does not jump there."""
    corners = _corners(law, x)
    if len(corners) != 1:
        return [inside]
    branches = [
        value.xreplace({x: corners[0]})
        for whole in density_of(law, x).atoms(Piecewise)
        for value, _ in whole.args
    ]
    if density_of(law, x).has(ind, sign) or any(
        not vanishes(value - branches[0], inside) for value in branches
    ):
        return [inside]
    return [inside.assuming(x > corners[0]), inside.assuming(x < corners[0])]


def _guesses(pattern: Law, law: Law, x: Symbol, inside: Scope) -> Iterator[Values]:
    """An unknown that is a corner or a power of x in an exponent is read off, not solved for."""
    density = density_of(pattern, x)
    corners = _corners(pattern, x)
    powers = [
        p.exp for e in density.atoms(exp) for p in e.atoms(Pow) if p.has(x) and isinstance(p.exp, _Unknown)
    ]
    if corners:
        yield from ({corners[0]: corner} for corner in _corners(law, x))
    elif powers and not density_of(law, x).has(*KINKS):
        growth = by_power(read_term(density_of(law, x), x, inside).growth, x, inside)
        yield from ({powers[0]: power} for power in growth or ())
    elif not powers:
        yield {}
