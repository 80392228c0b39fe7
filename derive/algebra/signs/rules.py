"""The signs that an expression can take under a scope, wherever it is real and finite.

An answer may list a sign that never occurs, but never omits one that does.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, reduce
from itertools import filterfalse, pairwise

from sympy import (
    ITE,
    Abs,
    Add,
    And,
    Basic,
    Expr,
    Integral,
    Max,
    Min,
    Not,
    Or,
    Piecewise,
    Poly,
    Pow,
    Rational,
    S,
    beta,
    binomial,
    cos,
    erf,
    exp,
    expand_mul,
    gamma,
    log,
    polygamma,
    sign,
    sin,
    tanh,
)
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fractions, polynomial_in, variables
from derive.algebra.signs.certificates import Fact, has_point, is_impossible
from derive.core.functions import Phi, ind, phi
from derive.core.nodes import Multiplied, Norm, ScalarNode
from derive.core.noncentral import (
    Mixture,
    MomentAbove,
    StudentTail,
    Tail,
    chi2_isf,
    f_isf,
    nct_pdf,
    ncx2_inverse_moment,
)
from derive.core.scope import Scope
from derive.core.work import spend
from derive.evaluation.cancellation import estimate

Sign = frozenset[int]
NEGATIVE, ZERO, POSITIVE = (frozenset({value}) for value in (-1, 0, 1))
NONNEGATIVE, NONPOSITIVE, NONZERO = ZERO | POSITIVE, ZERO | NEGATIVE, NEGATIVE | POSITIVE
ANY = NONZERO | ZERO

SIGNS_OF_RELATION = {
    "==": ZERO,
    "!=": NONZERO,
    "<": NEGATIVE,
    "<=": NONPOSITIVE,
    ">": POSITIVE,
    ">=": NONNEGATIVE,
}

_FEW_ATOMS = 4

# An expression together with the signs that it is known to be confined to.
Bound = tuple[Expr, Sign]


@lru_cache(maxsize=20_000)
def sign_of(expr: Expr, scope: Scope) -> Sign:
    if expr.is_Number:
        return ANY if expr is S.NaN else POSITIVE if expr.is_extended_positive else NEGATIVE if expr else ZERO
    return _sign_of(expr, scope.about(expr))


def decide(condition: Boolean, scope: Scope) -> bool | None:
    """Whether the condition holds throughout the scope, fails throughout it, or neither can be shown."""
    if condition in (S.true, S.false):
        return bool(condition)
    if condition in scope.conditions:
        return True
    if isinstance(condition, Relational):
        possible, wanted = sign_of(condition.lhs - condition.rhs, scope), SIGNS_OF_RELATION[condition.rel_op]
        return True if possible <= wanted else None if possible & wanted else False
    if isinstance(condition, And | Or):
        verdicts = {decide(part, scope) for part in condition.args}
        decisive = isinstance(condition, Or)
        return decisive if decisive in verdicts else None if None in verdicts else not decisive
    return decide(condition.to_nnf(False), scope) if isinstance(condition, Not | ITE) else None


def excludes(scope: Scope, *bounds: Bound) -> bool:
    """True if no point of the scope keeps these bounds."""
    facts = _all_facts(scope, *bounds)
    return bool(facts) and is_impossible(facts)


def _all_facts(scope: Scope, *bounds: Bound) -> list[Fact]:
    known = [(_with_whole_constants(expr), signs) for expr, signs in (*bounds, *_bounds(scope))]
    known += [bound for atom in variables(e for e, _ in known) for bound in _bounds_of_atom(atom, scope)]
    known = [(expr, signs) for expr, signs in known if _is_arithmetic(expr) and not signs >= NONZERO]
    atoms, bare = tuple(variables(expr for expr, _ in known)), Scope(setting=scope.setting)
    return [
        fact for bound in known for fact in _facts(bound, atoms, scope if _may_divide(bound[0]) else bare)
    ]


@lru_cache(maxsize=20_000)
def _sign_of(expr: Expr, scope: Scope) -> Sign:
    if not expr.is_commutative:
        return ANY
    spend(1_000)
    if expr.is_number and not expr.has(Integral) and (value := _estimate(expr)):
        return sign_of(value, scope)
    if _has_a_free_term(expr, scope):
        return ANY
    possible = _by_structure(expr, scope)
    for test in (_by_statement, _by_factors, _by_certificate):
        if len(possible) > 1:
            possible &= test(expr, scope, possible)
    return possible or ANY  # nothing is left only where the expression has no value


def _has_a_free_term(expr: Expr, scope: Scope) -> bool:
    """A multiple of a symbol that occurs nowhere else, nor in a condition, outweighs the rest either way."""
    terms = Add.make_args(expr)
    for term in terms:
        x = term.as_coeff_Mul()[1]
        if x.is_Symbol and not any(part.has(x) for part in (*scope.conditions, *terms) if part is not term):
            return True
    return False


class _Constant(ScalarNode):
    """A number that is not to be taken apart."""


@lru_cache(maxsize=4096)
def _with_whole_constants(expr: Expr) -> Expr:
    """A product such as sqrt(2)*sqrt(log(2)) becomes one atom, which keeps a linear condition linear."""
    terms = []
    for term in Add.make_args(expr):
        number, rest = term.as_coeff_Mul()
        constant, rest = (
            rest.as_independent(*rest.free_symbols, as_Add=False) if rest.free_symbols else (rest, S.One)
        )
        terms.append(number * rest * _Constant(constant) if constant.is_Mul and constant.is_number else term)
    return Add(*terms)


@lru_cache(maxsize=4096)
def _estimate(number: Expr) -> Rational | None:
    """Thirty right digits of a constant, if it is real and they are to be had."""
    value = estimate(number)
    return None if value is None or abs(value.exp) > 10**5 else Rational(value.fraction())


def _product(signs: Iterable[Sign]) -> Sign:
    return reduce(lambda a, b: frozenset(x * y for x in a for y in b), signs, POSITIVE)


def _sum(a: Sign, b: Sign) -> Sign:
    return frozenset().union(*(ANY if x * y < 0 else {x or y} for x in a for y in b))


def _power(base: Sign, exponent: Expr) -> Sign:
    if exponent.is_Integer:
        signs = frozenset(x if exponent % 2 else abs(x) for x in base)
    elif exponent.is_Rational or base <= NONNEGATIVE:
        signs = base - NEGATIVE if exponent.is_Rational else POSITIVE | base
    else:
        return ANY
    return signs - ZERO if exponent.is_negative else signs


def _by_structure(expr: Expr, scope: Scope) -> Sign:
    parts = (sign_of(arg, scope) for arg in expr.args)
    if expr.is_Add:
        return reduce(_sum, parts) & _by_amplitude(expr, scope)
    if expr.is_Mul:
        return _product(parts)
    if expr.is_Pow:
        return _power(next(parts), expr.exp)
    if isinstance(expr, exp | Phi | phi):
        return POSITIVE
    if isinstance(expr, tanh | erf | sign):
        return next(parts)
    if isinstance(expr, Abs):
        return frozenset(map(abs, next(parts)))
    if isinstance(expr, Max | Min):
        pick = max if isinstance(expr, Max) else min
        return reduce(lambda a, b: frozenset(pick(x, y) for x in a for y in b), parts)
    if isinstance(expr, log):
        return sign_of(expr.args[0] - 1, scope)
    if isinstance(expr, beta) or (isinstance(expr, polygamma) and expr.args[0].is_odd):
        return POSITIVE if all(part == POSITIVE for part in parts) else ANY
    if isinstance(expr, binomial):
        top, bottom = expr.args
        return POSITIVE if {sign_of(x + 1, scope) for x in (top, bottom, top - bottom)} == {POSITIVE} else ANY
    if isinstance(expr, Multiplied):
        return signs if (signs := next(parts)) <= NONNEGATIVE else ANY
    if isinstance(expr, gamma):
        return POSITIVE if next(parts) == POSITIVE else NONZERO
    if isinstance(expr, Piecewise):
        return frozenset().union(*(sign_of(value, scope.assuming(when)) for value, when in expr.args))
    return _of_distribution(expr, scope)


def _by_amplitude(total: Expr, scope: Scope) -> Sign:
    """A sine or a cosine moves the rest of a sum by no more than its coefficient."""
    waves = [term for term in total.args if isinstance(term.as_coeff_Mul()[1], sin | cos)]
    if not waves:
        return ANY
    rest, reach = total - sum(waves), sum(abs(term.as_coeff_Mul()[0]) for term in waves)
    lowest, highest = sign_of(rest - reach, scope), sign_of(rest + reach, scope)
    return frozenset(range(min(lowest, default=-1), max(highest, default=1) + 1))


def _of_distribution(expr: Expr, scope: Scope) -> Sign:
    if isinstance(expr, StudentTail | nct_pdf | chi2_isf | f_isf | ncx2_inverse_moment | MomentAbove):
        return POSITIVE
    if isinstance(expr, Mixture):
        return POSITIVE if sign_of(expr.args[0], scope) == POSITIVE else NONNEGATIVE
    return NONNEGATIVE if isinstance(expr, ind | Norm) else ANY


def _by_statement(expr: Expr, scope: Scope, possible: Sign) -> Sign:
    opposite = -expr
    for stated, signs in _bounds(scope):
        if stated == expr:
            possible &= signs
        elif stated == opposite:
            possible &= _product([signs, NEGATIVE])
    return possible


def _by_factors(expr: Expr, scope: Scope, possible: Sign) -> Sign:
    if not expr.is_Add:
        return ANY
    number, powers = factors(expr, through_roots=True)
    if len(powers) == 1 and powers[0][1] == 1 and powers[0][0].is_Add:
        irreducible = powers[0][0]
        signs = _by_roots(irreducible, scope) & _by_statement(irreducible, scope, ANY)
        return _product([sign_of(number, scope), signs])
    return _product([sign_of(number, scope), *(_power(sign_of(f, scope), S(k)) for f, k in powers)])


def _by_roots(polynomial: Expr, scope: Scope) -> Sign:
    """A polynomial keeps its sign between roots, and a quadratic without roots keeps it everywhere."""
    atoms = variables([polynomial])
    both_sides = (_all_facts(scope, (polynomial, side)) for side in (POSITIVE, NEGATIVE))
    if len(atoms) > _FEW_ATOMS and all(facts and has_point(facts) for facts in both_sides):
        return ANY  # discriminants of discriminants would take long to say so
    for atom in atoms:
        terms = polynomial_in(polynomial, atom) or []
        if len(terms) > 2 and len(atoms) == 1:
            return _between_roots(Poly(polynomial, atom), scope)
        if len(terms) == 3 and (leading := sign_of(terms[2], scope)) in (POSITIVE, NEGATIVE):
            discriminant = sign_of(terms[1] ** 2 - 4 * terms[0] * terms[2], scope)
            if discriminant <= NONPOSITIVE:
                return leading | (discriminant & ZERO)
    return ANY


def _between_roots(polynomial: Poly, scope: Scope) -> Sign:
    x, brackets = polynomial.gen, [bracket for bracket, _ in polynomial.intervals(eps=Rational(1, 10**12))]
    if not all(excludes(scope, (x - low, NONNEGATIVE), (high - x, NONNEGATIVE)) for low, high in brackets):
        return ANY
    possible: Sign = frozenset()
    for (_, low), (high, _) in pairwise([(-S.Infinity, -S.Infinity), *brackets, (S.Infinity, S.Infinity)]):
        ends = [(x - end, signs) for end, signs in ((low, POSITIVE), (high, NEGATIVE)) if end.is_finite]
        if not ends or not excludes(scope, *ends):
            possible |= sign_of(polynomial.eval(point_between(low, high)), scope)
    return possible


def point_between(low: Expr, high: Expr) -> Expr:
    if low.is_infinite:
        return S.Zero if high.is_infinite else high - 1
    return low + 1 if high.is_infinite else (low + high) / 2


def _by_certificate(expr: Expr, scope: Scope, possible: Sign) -> Sign:
    if not expr.is_Add and not any(condition.has(expr) for condition in scope.conditions):
        return ANY
    for strict, weak in ((NEGATIVE, NONPOSITIVE), (POSITIVE, NONNEGATIVE)):
        if not strict <= possible or excludes(scope, (expr, strict)):
            possible -= weak if possible >= ZERO and excludes(scope, (expr, weak)) else strict
    return possible


@lru_cache(maxsize=1024)
def _bounds(scope: Scope) -> list[Bound]:
    stated = [
        (c.lhs - c.rhs, SIGNS_OF_RELATION[c.rel_op]) for c in scope.conditions if isinstance(c, Relational)
    ]
    # t + log(q) has the sign of q exp(t) - 1, which is how a generating function holds it.
    logarithmic = (
        (x, signs)
        for x, signs in stated
        if {log} & {type(term) for term in Add.make_args(x) + Add.make_args(-x)}
    )
    return stated + [(expand_mul(exp(x) - 1), signs) for x, signs in logarithmic]


def _before(scope: Scope, condition_holds: Callable[[Boolean], bool]) -> Scope:
    """The scope without the conditions now being translated, since using them would go in circles."""
    return replace(scope, conditions=tuple(filterfalse(condition_holds, scope.conditions)))


def _gives_a_fraction(condition: Boolean) -> bool:
    """A bound on a logarithm does so once it is restated without it."""
    return _may_divide(condition) or any(_may_divide(x) for x, _ in _bounds(Scope(conditions=(condition,))))


def _bounds_of_atom(atom: Expr, scope: Scope) -> Iterator[Bound]:
    if atom.is_Symbol:
        return
    if atom.is_Pow and atom.exp.is_Rational:
        yield Add(Pow(atom, atom.exp.q, evaluate=False), -atom.base, evaluate=False), ZERO
    number = atom.args[0] if isinstance(atom, _Constant) else atom
    if number.is_number and not number.has(Integral) and (value := _estimate(number)):
        margin = abs(value) / 10**25
        yield from ((atom - value + margin, POSITIVE), (value + margin - atom, POSITIVE))
        return
    scope = _before(
        scope, lambda c: c.has(atom) or atom in variables(e for e, _ in _bounds(Scope(conditions=(c,))))
    )
    yield atom, _by_structure(atom, scope)
    if isinstance(atom, Abs | Max | Min):
        candidates = (atom.args[0], -atom.args[0]) if isinstance(atom, Abs) else atom.args
        yield from ((atom - x, NONPOSITIVE if isinstance(atom, Min) else NONNEGATIVE) for x in candidates)
        if len(candidates) == 2:
            yield (atom - candidates[0]) * (atom - candidates[1]), ZERO
    elif isinstance(atom, exp):
        yield atom - 1, sign_of(atom.args[0], scope)
    elif isinstance(atom, Phi | tanh | erf):
        yield from ((1 - atom, POSITIVE), (1 + atom, POSITIVE))
        yield atom - atom.func(0), sign_of(atom.args[0], scope)
    elif isinstance(atom, ind | sign | Tail):
        yield from ((1 - atom, NONNEGATIVE), (1 + atom, NONNEGATIVE))


@lru_cache(maxsize=20_000)
def _facts(bound: Bound, atoms: tuple[Expr, ...], scope: Scope) -> list[Fact]:
    """The bound as polynomial inequalities in the atoms. The scope is needed only for a denominator."""
    expr, signs = bound
    *_, fraction = as_fractions([*atoms, expr])
    polynomial, strict = fraction.numer, 0 not in signs
    if not fraction.denom.is_ground:
        below = sign_of(fraction.denom.as_expr(), _before(scope, _gives_a_fraction))
        polynomial *= 1 if below <= NONNEGATIVE else -1 if below <= NONPOSITIVE else fraction.denom
    facts = [Fact(side * polynomial, strict) for side in (1, -1) if -side not in signs]
    used = {atom for atom, degree in zip(atoms, polynomial.degrees(), strict=True) if degree > 0}
    if strict and used <= set(scope.setting.counts):
        facts.append(Fact(facts[0].polynomial - 1, False))  # a whole number above 0 is at least 1
    return facts


@lru_cache(maxsize=4096)
def _is_arithmetic(expr: Expr) -> bool:
    return bool(expr.is_commutative) and not expr.has(
        S.Infinity, S.NegativeInfinity, S.NaN, S.ComplexInfinity
    )


@lru_cache(maxsize=4096)
def _may_divide(condition: Basic) -> bool:
    return any(power.exp.is_negative for power in condition.atoms(Pow))
