"""Splitting into cases where the assumptions leave a sign open."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from sympy import (
    Abs,
    And,
    Basic,
    Eq,
    Expr,
    Ge,
    Gt,
    Integral,
    Le,
    Lt,
    Max,
    Min,
    Or,
    Piecewise,
    Pow,
    Product,
    S,
    Sum,
    Symbol,
    log,
    sign,
)
from sympy.core.relational import Relational
from sympy.logic.boolalg import Boolean

from derive.algebra.polynomials.factoring import factors
from derive.algebra.polynomials.fractions import as_fraction, polynomial_in
from derive.algebra.polynomials.tidy import tidy
from derive.algebra.signs.points import is_contradictory
from derive.algebra.signs.rules import (
    NEGATIVE,
    NONNEGATIVE,
    NONPOSITIVE,
    NONZERO,
    POSITIVE,
    SIGNS_OF_RELATION,
    Sign,
    decide,
    sign_of,
)
from derive.core.errors import Unsupported
from derive.core.functions import ind
from derive.core.limits import CASES
from derive.core.nodes import Node
from derive.core.printed import as_text
from derive.core.scope import Scope

Result = TypeVar("Result")
_FEW_CONDITIONS = 5
KINKS = (Abs, sign, Max, Min, ind, Piecewise)

# Answers whether an expression's sign is among the given ones.
Oracle = Callable[[Expr, Sign], bool]


class OpenSign(Exception):
    """Work cannot go on until one of these conditions is assumed."""

    def __init__(self, *alternatives: Boolean) -> None:
        self.alternatives = alternatives


def by_cases(work: Callable[[Scope], Result], scope: Scope) -> list[tuple[tuple[Boolean, ...], Result]]:
    """Run `work` in each case that it asks for through `has_sign`. Cases that agree are joined again."""
    results, splits = _explored(work, scope)

    def gathered(scope: Scope) -> list[tuple[tuple[Boolean, ...], Result]]:
        if scope in results:
            return [((), results[scope])]
        possible = splits[scope]
        branches = [gathered(scope.assuming(condition)) for condition in possible]
        if branches and all(branch == branches[0] for branch in branches):
            return branches[0]
        return [
            (conditions if _implies(conditions, condition, scope) else (condition, *conditions), result)
            for condition, branch in zip(possible, branches, strict=True)
            for conditions, result in branch
        ]

    return gathered(scope)


def _explored(
    work: Callable[[Scope], Result], scope: Scope
) -> tuple[dict[Scope, Result], dict[Scope, list[Boolean]]]:
    """Breadth first, so that too many cases show before any of them is worked through."""
    results, splits, cases = {}, {}, [scope]
    for case in cases:
        try:
            results[case] = work(case)
            continue
        except OpenSign as question:
            alternatives = question.alternatives
        if any(condition in case.conditions for condition in alternatives):
            raise Unsupported(f"cannot settle whether {as_text(alternatives[0])}")
        splits[case] = [c for c in alternatives if not is_contradictory(case.assuming(c).about(c))]
        cases += map(case.assuming, splits[case])
        CASES.check(len(cases) - len(splits))
    return results, splits


def _implies(later: tuple[Boolean, ...], condition: Boolean, scope: Scope) -> bool:
    """A condition stays if a later one may have no value without it, as a > 0 does before sqrt(a) < b."""
    if not later or decide(condition, scope.assuming(*later)) is not True:
        return False
    parts = (part for each in later for part in each.atoms(Pow, log))
    bases = (part.args[0] for part in parts if isinstance(part, log) or not part.exp.is_Integer)
    return all(sign_of(base, scope) <= NONNEGATIVE for base in bases)


def joined(cases: list[tuple[tuple[Boolean, ...], Expr]]) -> Expr:
    """One formula from those of the cases."""
    if not cases:
        raise Unsupported("the assumptions leave no case to work in")
    conditions: dict[Expr, list[Boolean]] = {}
    for when, value in cases:
        conditions.setdefault(value, []).append(And(*when))
    *first, last = conditions
    if not first:
        return last
    return Piecewise(*((value, Or(*conditions[value])) for value in first), (last, True), evaluate=False)


def has_sign(expr: Expr, wanted: Sign, scope: Scope) -> bool:
    """Inside `by_cases`: whether the sign is among those wanted, in the case at hand."""
    possible = sign_of(expr, scope)
    if possible <= wanted or not possible & wanted:
        return possible <= wanted
    number, powers = factors(expr)
    open_parts = [(f, k) for f, k in powers if sign_of(f, scope) not in (POSITIVE, NEGATIVE)]
    if len(open_parts) == 1 and open_parts[0][1] == 1:
        direction = min(sign_of(number, scope))
        for factor, power in powers:
            direction *= 1 if (factor, power) in open_parts else min(sign_of(factor, scope)) ** abs(power)
        return _ask(open_parts[0][0], frozenset(direction * x for x in wanted), scope)
    value = min(sign_of(number, scope))
    for factor, power in powers:
        value *= next(x for x in (1, -1, 0) if not x or _ask(factor, frozenset({x}), scope)) ** abs(power)
    return value in wanted


def _ask(factor: Expr, wanted: Sign, scope: Scope) -> bool:
    possible = sign_of(factor, scope)
    if possible <= wanted or not possible & wanted:
        return possible <= wanted
    terms = factor.as_ordered_terms()
    left = sum((term for term in terms if not term.could_extract_minus_sign() and not term.is_Number), S.Zero)
    if 1 in possible and (1 in wanted) != (0 in wanted if 0 in possible else -1 in wanted):
        relations = (Gt, Eq if possible == NONNEGATIVE else Le)
    else:
        relations = (Eq if possible == NONPOSITIVE else Ge, Lt)
    raise OpenSign(*(relation(left, left - factor, evaluate=False) for relation in relations))


def strict_sign(expr: Expr, scope: Scope) -> int:
    """Inside `by_cases`: -1, 0 or 1."""
    return 1 if has_sign(expr, POSITIVE, scope) else -1 if has_sign(expr, NEGATIVE, scope) else 0


_ENDS = (S.NegativeInfinity, S.Infinity)


@lru_cache(maxsize=20_000)
def is_ordered(low: Expr, high: Expr, scope: Scope) -> bool:
    """Inside `by_cases`: True if low <= high, False if low >= high. A tie may go either way."""
    if low in _ENDS or high in _ENDS:
        return low is S.NegativeInfinity or high is S.Infinity
    possible = _sign_from_earlier_cases(high - low, scope)
    return has_sign(high - low, NONNEGATIVE, scope) if possible >= NONZERO else possible <= NONNEGATIVE


@lru_cache(maxsize=20_000)
def _sign_from_earlier_cases(gap: Expr, scope: Scope) -> Sign:
    """Deep in a split, most orders were settled on the way down, under fewer conditions."""
    if len(scope.conditions) > _FEW_CONDITIONS:
        earlier = _sign_from_earlier_cases(gap, replace(scope, conditions=scope.conditions[:-1]))
        if not earlier >= NONZERO:
            return earlier
    return sign_of(gap, scope)


def equalities(scope: Scope) -> dict[Symbol, Expr]:
    """The symbols that the scope's equations fix, each in terms of the others."""
    fixed: dict[Symbol, Expr] = {}
    for condition in scope.conditions:
        if not isinstance(condition, Eq) or not all(x.is_commutative for x in condition.free_symbols):
            continue  # rank(X) = p is for the matrix algebra
        difference = as_fraction((condition.lhs - condition.rhs).xreplace(fixed)).numer.as_expr()
        for symbol in sorted(difference.free_symbols, key=lambda x: (x != condition.lhs, x.name)):
            terms = polynomial_in(difference, symbol) or []
            if len(terms) == 2 and 0 not in sign_of(terms[1], scope):
                value = {symbol: tidy(-terms[0] / terms[1])}
                fixed = {name: known.xreplace(value) for name, known in fixed.items()} | value
                break
    return fixed


@lru_cache(maxsize=4096)
def _has_kinks(expr: Basic) -> bool:
    return expr.has(*KINKS)


def smooth(expr: Basic, oracle: Oracle) -> Basic:
    """The expression with each kink replaced by the branch that the oracle picks."""
    if not _has_kinks(expr):
        return expr
    if isinstance(expr, Piecewise):
        return next((smooth(value, oracle) for value, when in expr.args if _holds(when, oracle)), S.NaN)
    if isinstance(expr, ind):
        return S(int(_holds(expr.args[0], oracle)))
    if isinstance(expr, Integral | Sum | Product | Node):
        return expr  # a kink in there may turn on the variable that is bound
    args = []
    # A kink that comes to 0 guards the factors beside it, which may have no value there.
    for arg in sorted(expr.args, key=lambda arg: not arg.has(ind)) if expr.is_Mul else expr.args:
        args.append(smooth(arg, oracle))
        if expr.is_Mul and args[-1] is S.Zero:
            return S.Zero
    if isinstance(expr, Abs):
        return args[0] if oracle(args[0], NONNEGATIVE) else -args[0]
    if isinstance(expr, sign):
        return S(1 if oracle(args[0], POSITIVE) else -1 if oracle(args[0], NEGATIVE) else 0)
    if isinstance(expr, Max | Min):
        best = args[0]
        for arg in args[1:]:
            best = best if oracle(best - arg, NONNEGATIVE if isinstance(expr, Max) else NONPOSITIVE) else arg
        return best
    return expr.func(*args)


def _holds(condition: Boolean, oracle: Oracle) -> bool:
    if isinstance(condition, Relational):
        difference = smooth(condition.lhs, oracle) - smooth(condition.rhs, oracle)
        return oracle(difference, SIGNS_OF_RELATION[condition.rel_op])
    if isinstance(condition, And | Or):
        return (all if isinstance(condition, And) else any)(_holds(part, oracle) for part in condition.args)
    return bool(condition) if condition in (S.true, S.false) else _holds(condition.to_nnf(False), oracle)
