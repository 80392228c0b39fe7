"""Which sequences a problem measures from their means.

Either choice gives a normal form. Centring where the author does keeps results as short as a textbook's.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from sympy import Add, Basic, Eq, Expr, Symbol, Tuple

from derive.algebra.polynomials.expansion import is_arithmetic
from derive.algebra.sums.nesting import term_at
from derive.core.nodes import Element, Law, Operator, Total
from derive.core.scope import Scope
from derive.core.setting import Name, Setting
from derive.expectation.moments.atoms import TWO_MOMENTS
from derive.expectation.moments.facts import written_signs
from derive.laws import is_discrete, support_of

Centres = tuple[tuple[str, Symbol], ...]


@lru_cache(maxsize=1024)
def centres_for(formula: Basic, scope: Scope) -> Centres:
    """Each sequence that is written less a mean of its own, unless a curved function of it is summed."""
    setting = scope.setting
    centres: dict[str, Symbol] = {}
    curved = _curved(formula, setting, False, False) | {name.name for name in zeros_and_ones(scope)}
    for source in (
        *(body for _, body in setting.definitions),
        *(x.law for x in setting.draws if x.law),
        formula,
    ):
        for member, centre in _deviations(source, setting):
            if member.name not in curved and _is_mean_of(member, centre, scope):
                centres.setdefault(member.name, centre)
    return tuple(sorted(centres.items()))


@lru_cache(maxsize=256)
def zeros_and_ones(scope: Scope) -> frozenset[Name]:
    """The names that take no other values, and so are their own powers."""
    laws = {x.variable: x.law for x in scope.setting.draws if x.law and x.law.family not in TWO_MOMENTS}
    found = [x for x, law in laws.items() if is_discrete(law) and tuple(support_of(law)) == (0, 1)]
    for condition in scope.conditions:
        members = condition.atoms(Element) or condition.free_symbols
        if isinstance(condition, Eq) and len(members) == 1 and not condition.has(Total, Operator):
            (member,), gap = members, (condition.lhs - condition.rhs).expand()
            is_general = all(
                index.is_Symbol and index not in scope.setting.counts for index in member.args[1:]
            )
            if is_general and member**2 - member in (gap, -gap):
                found.append(member)
    return frozenset(filter(None, map(scope.setting.about, found)))


@lru_cache(maxsize=4096)
def _deviations(formula: Basic, setting: Setting) -> list[tuple[Element, Symbol]]:
    def pairs(terms: tuple[Expr, ...]) -> Iterator[tuple[Element, Symbol]]:
        members = [x for x in terms if isinstance(x, Element) and len(x.indices) == 1]
        names = [-x for x in terms if (-x).is_Symbol and setting.meaning(-x) is not None]
        return ((member, name) for member in members if setting.meaning(member) is None for name in names)

    found = (pair for part in formula.atoms(Add) for pair in pairs(part.args))
    return sorted(found, key=lambda pair: (pair[0].name, pair[1].name))


@lru_cache(maxsize=1024)
def _is_mean_of(member: Element, name: Symbol, scope: Scope) -> bool:
    """With or without weights."""
    above, below = scope.setting.expand(name).as_numer_denom()
    if not isinstance(above, Total):
        return False
    own = Element(member.name, above.index)
    weight = above.term / own
    if weight == 1:
        return below == above.upper
    is_total_weight = isinstance(below, Total) and (term_at(below, above.index), below.upper) == (
        weight,
        above.upper,
    )
    return is_total_weight and not weight.has(own) and 0 not in written_signs(below, scope)


@lru_cache(maxsize=20_000)
def _curved(formula: Basic, setting: Setting, is_summed: bool, is_inside: bool) -> frozenset[str]:
    """The sequences that stand inside a function, or a denominator, in the term of a sum."""
    if (meaning := setting.meaning(formula)) is not None:
        return _curved(meaning, setting, is_summed, is_inside)
    if isinstance(formula, Element):
        draw = setting.draw(formula)
        in_law = _curved(draw.law, setting, True, False) if draw and draw.law else frozenset()
        return in_law | {formula.name} if is_summed and is_inside else in_law
    if isinstance(formula, Total):
        return _curved(formula.term, setting, True, False)
    is_inside |= is_summed and not (is_arithmetic(formula) or isinstance(formula, Operator | Law | Tuple))
    return frozenset().union(*(_curved(part, setting, is_summed, is_inside) for part in formula.args))
