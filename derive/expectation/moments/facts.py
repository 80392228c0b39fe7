"""Formulas as the rules for scalars take them: one letter for each sum, member or moment, and a scope that
says what is known of those letters."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache

from sympy import Add, Basic, Dummy, Expr, Ge, Gt, Le, Lt, Mul, Ne, S, Symbol, Tuple, ordered
from sympy.logic.boolalg import Boolean

from derive.algebra.signs.rules import ANY, NEGATIVE, NONNEGATIVE, NONPOSITIVE, POSITIVE, Sign
from derive.algebra.sums.known import choices_of
from derive.algebra.sums.nesting import fresh_indices, symbols_of, term_at
from derive.algebra.sums.polynomial_signs import signs_by_slacks
from derive.core.errors import LimitExceeded, UndefinedMoment, Unsupported
from derive.core.nodes import SIZE, Element, Expectation, Law, Node, Total, Variance, reindexed
from derive.core.scope import Scope
from derive.core.setting import Setting
from derive.expectation.moments.atoms import TWO_MOMENTS, Central, unwrapped
from derive.laws import is_discrete, support_of

Rewrite = Callable[[Basic], Basic]

OUT_OF_REACH = (Unsupported, LimitExceeded, UndefinedMoment, ZeroDivisionError)
_RELATIONS = {POSITIVE: Gt, NONNEGATIVE: Ge, NEGATIVE: Lt, NONPOSITIVE: Le}


class _Letter(Dummy):
    __slots__ = ("atom",)


@cache
def _letter(atom: Basic) -> _Letter:
    letter = _Letter(repr(atom.sort_key()))  # so that letters are ordered alike, whichever was made first
    letter.atom = atom
    return letter


@lru_cache(maxsize=20_000)
def lettered(formula: Basic, bound: frozenset[Symbol] = frozenset()) -> Basic:
    """What holds a `bound` variable stays in sight."""
    if isinstance(formula, Node) and not isinstance(formula, Law):
        return formula if symbols_of(formula) & bound else _letter(formula)
    bound = bound.union(getattr(formula, "variables", ()))
    parts = [lettered(arg, bound) for arg in formula.args]
    return formula if parts == list(formula.args) else formula.func(*parts)


def restored(formula: Basic) -> Basic:
    return formula.xreplace({letter: letter.atom for letter in formula.atoms(_Letter)})


def in_letters(
    formula: Basic, scope: Scope, *bound: Symbol, rewrite: Rewrite | None = None
) -> tuple[Basic, Scope]:
    """The formula and the scope in letters. If the formula is a normal form, `rewrite` gives such forms."""
    conditions = []
    for condition in _instances(formula, scope):
        with suppress(*OUT_OF_REACH):  # less is assumed without it
            conditions.append(rewrite(condition) if rewrite else condition)
    plain = lettered(formula, frozenset(bound))
    # The range of an index says nothing once the index is out of sight, and would slow every search.
    hidden = set(running_indices(formula, scope.setting)) - symbols_of(plain)
    kept = (x for x in map(lettered, conditions) if not symbols_of(x) & hidden)
    known = replace(scope, conditions=()).assuming(*kept)
    symbols = symbols_of(plain).union(*map(symbols_of, known.about(plain).conditions))
    for symbol in ordered(symbols):
        known = known.assuming(*map(lettered, _facts(restored(symbol), scope)))
    return plain, known.assuming(*_positive_sums(symbols, known, scope))


def written_signs(formula: Expr, scope: Scope) -> Sign:
    """The signs of a formula as it is written, knowing that a sum has the sign of its terms."""
    return signs_by_slacks(*in_letters(formula, scope))


@lru_cache(maxsize=4096)
def running_indices(formula: Basic, setting: Setting) -> tuple[Symbol, ...]:
    """The free indices at all values of which a condition holds."""
    places = {x for element in formula.atoms(Element) for x in symbols_of(element)}
    return tuple(ordered(places & symbols_of(formula) - setting.counts - {SIZE}))


def are_apart(indices: tuple[Symbol, ...], scope: Scope) -> bool:
    """Beside i != j, what is assumed of i and j is assumed only where they differ."""
    return any(isinstance(x, Ne) and set(x.args) <= set(indices) for x in scope.conditions)


def _instances(formula: Basic, scope: Scope) -> Iterator[Boolean]:
    sizes = (upper >= 1 for _, upper in scope.setting.ranges if upper.has(Element))
    for condition in dict.fromkeys((*scope.conditions, *sizes)):
        if all(symbol.is_commutative for symbol in symbols_of(condition)):
            yield condition
            indices = running_indices(condition, scope.setting)
            if len(indices) == 1 or (indices and _are_of_one_member(indices, condition)):
                yield from (reindexed(condition, choice) for choice in choices_of(indices, formula))


def _are_of_one_member(indices: tuple[Symbol, ...], condition: Basic) -> bool:
    return any(set(indices) <= set(element.indices) for element in condition.atoms(Element))


@lru_cache(maxsize=4096)
def _facts(atom: Expr, scope: Scope) -> list[Boolean]:
    draw = scope.setting.draw(atom) if isinstance(atom, Symbol | Element) else None
    if draw and (law := draw.law_of(atom)) is not None and law.family not in TWO_MOMENTS:
        low, high = support_of(law)
        order = Le if is_discrete(law) else Lt
        return [
            order(a, b)
            for a, b in ((low, atom), (atom, high))
            if not Tuple(a, b).has(S.Infinity, -S.Infinity)
        ]
    relation = _RELATIONS.get(_own_signs(atom, scope))
    return [relation(atom, 0, evaluate=False)] if relation else []


@lru_cache(maxsize=4096)
def _own_signs(atom: Expr, scope: Scope) -> Sign:
    setting = scope.setting
    # A condition on a sum or a defined name could lead back to this atom, so it is left out.
    of_parts = replace(scope, conditions=tuple(x for x in scope.conditions if _is_plain(x, setting)))
    if isinstance(atom, Variance) or (isinstance(atom, Central) and len(set(atom.pair)) == 1):
        return NONNEGATIVE
    if isinstance(atom, Expectation):
        return _one_sided(written_signs(unwrapped(atom.args[0], setting), of_parts))
    if isinstance(atom, Total) and (signs := _by_a_free_member(atom.term, scope)):
        return signs
    if isinstance(atom, Total):
        index = next(fresh_indices(atom, *atom.atoms(Dummy)))
        signs = written_signs(unwrapped(term_at(atom, index), setting), of_parts.assuming(index >= 1))
        is_filled = atom.upper in (SIZE, *dict(setting.ranges).values()) or atom.upper.is_positive
        return _one_sided(signs) | (frozenset() if is_filled or isinstance(atom.upper, Element) else {0})
    meaning = setting.meaning(atom)
    if meaning is None or meaning.is_Add:
        return ANY
    sums = [factor for factor in Mul.make_args(meaning) if isinstance(factor, Total)]
    if any(_own_signs(total, of_parts) == ANY for total in sums):
        return ANY
    return _own_signs(meaning, of_parts) if sums == [meaning] else written_signs(meaning, of_parts)


def _by_a_free_member(term: Expr, scope: Scope) -> Sign | None:
    """A quick answer for the usual sums of squares and products, of members that may be any number."""
    setting, stated = scope.setting, Tuple(*scope.conditions).atoms(Element)

    def is_free(member: Expr) -> bool:
        draw = setting.draw(member)
        is_unbounded = draw is None or draw.law is None or draw.law.family in TWO_MOMENTS
        is_bare = isinstance(member, Element) and setting.meaning(member) is None
        return (
            is_bare
            and is_unbounded
            and term.count(member) == 1
            and all(x.name != member.name for x in stated)
        )

    powers = (factor.as_base_exp() for factor in Mul.make_args(term))
    free = [power for base, power in powers if any(map(is_free, Add.make_args(base)))]
    return ANY if 1 in free else NONNEGATIVE if free == [2] and term.is_Pow else None


@lru_cache(maxsize=4096)
def _is_plain(condition: Boolean, setting: Setting) -> bool:
    """Whether it is about parameters and members alone, or gives no more than the sign of one name."""
    if condition.is_Relational and condition.rhs == 0 and isinstance(condition.lhs, Symbol | Element):
        return True
    names = condition.atoms(Node, Symbol)
    return all(isinstance(x, Symbol | Element) and setting.meaning(x) is None for x in names)


def _one_sided(signs: Sign) -> Sign:
    return ANY if {-1, 1} <= signs else signs


def _positive_sums(symbols: frozenset[Symbol], known: Scope, scope: Scope) -> Iterator[Boolean]:
    """A positive sum of terms that are never negative stays positive under positive weights."""
    sums = [
        x for x in symbols if isinstance(restored(x), Total) and Ge(x, 0, evaluate=False) in known.conditions
    ]
    stated = [x.lhs for x in known.conditions if isinstance(x, Gt) and x.rhs == 0] if sums else []
    for symbol in sums:
        total = restored(symbol)
        for other in map(restored, stated):
            if isinstance(other, Total) and other != total and other.upper == total.upper:
                index = next(fresh_indices(total, other))
                weight = unwrapped(term_at(total, index) / term_at(other, index), scope.setting)
                is_weight = not weight.has(Total) and _own_signs(other, scope) <= NONNEGATIVE
                if is_weight and written_signs(weight, scope) == POSITIVE:
                    yield symbol > 0
