"""The wishes of each variant. The first are the simplest, and later ones go further afield."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from sympy import Basic, Eq, Expr, S, Symbol, Tuple

from derive.core.arrays import Entry, Unit
from derive.core.nodes import SIZE, Element, Law
from derive.core.scope import Scope
from derive.core.setting import Draw, Name, Role
from derive.oracle.choosing.choices import Array, Choice, Index, Number, Table
from derive.oracle.choosing.requirements import key_of, needs_of
from derive.oracle.choosing.scalars import numbers, turned
from derive.oracle.valuing import coupling as laws
from derive.oracle.valuing.coupling import Coupling
from derive.oracle.valuing.optima import undeclared_lengths

_SIMPLE = numbers("1 2 0 1/2 -1 3 3/2 -2 4 5 1/3 -1/2 5/2 7 1/4 -3 10 1/10 -5 100 1/100")
_TELLING = numbers("2 3 1/2 -1 3/2 1/3 5 -2 2/3 4")  # 0 and 1 hide many a slip
_WHOLE = numbers("3 2 4 1 5 0 7 -1 6 10 -2 12 40")
_SIZES = [
    numbers(row) for row in ("3 2 2", "4 2 1", "2 3 1", "4 3 2", "2 1 2", "5 2 3", "1 1 1", "3 3 3", "6 3 2")
]
_SMALL_SIZES = [numbers(row) for row in ("2 2 2", "2 1 2", "3 2 1", "1 2 3", "2 3 2", "4 2 2", "5 3 1")]
# Skewed and heavy, the least kurtosis, skewed the other way, with the normal's kurtosis, symmetric and heavy.
_SHAPES = [numbers(row) for row in ("2 3", "-3/2 1", "0 1", "1 2", "0 9")]
_SHARES = numbers("0 3/5 1 0 -1 0 -4/5")
_STYLES = (
    "positive",
    "irregular",
    "irregular",
    "ones first",
    "small",
    "outlier",
    "large",
    "signs",
    "zero",
    "singular",
)


class Plan(NamedTuple):
    """Sizes come first. The other groups may come in any order."""

    sizes: list[Choice]
    counts: list[Choice]
    scalars: list[Choice]
    arrays: list[Choice]
    laws: list[Choice]

    def orders(self) -> Iterator[list[Choice]]:
        """An equation is solved for the last of its names, which is at times the wrong one."""
        sizes = [x for x in self.sizes[::-1] if not x.sizes] + [x for x in self.sizes if x.sizes]
        yield [*self.sizes, *self.counts, *self.scalars, *self.arrays, *self.laws]
        yield [*sizes, *self.counts, *self.arrays, *self.laws, *self.scalars[::-1]]
        yield [*sizes, *self.counts[::-1], *self.scalars[::-1], *self.arrays[::-1], *self.laws]


def is_tilted(variant: int) -> bool:
    return _SHARES[variant % len(_SHARES)] == 0 and variant > 0


def plan_for(formulas: Tuple, stated: Tuple, scope: Scope, coupling: Coupling, variant: int) -> Plan:
    """`stated` has the conditions too."""
    setting = scope.setting
    names = [name for name in setting.names if name.role not in (Role.RANDOM, Role.DEFINED)]
    loose = [x for x in needs_of(stated, scope) if isinstance(x, Symbol) and not setting.about(x)]
    indices = _indices(stated, scope)
    lengths = {x: size for formula in formulas for x, size in undeclared_lengths(formula, setting).items()}
    for x in sorted(loose, key=str):
        shape = None if x.is_commutative else (lengths.get(x, S.One), S.One)
        names.append(
            Name(x.name, Role.COUNT if x == SIZE and stated.has(Element) else Role.PARAMETER, shape=shape)
        )
    names = [name for name in names if key_of(name) not in indices]
    extents = Tuple(
        *(size for name in setting.names for size in name.shape or ()), *dict(setting.ranges).values()
    )
    sizes = [name for name in names if name.role is Role.COUNT and key_of(name) in needs_of(extents, scope)]

    def before(*parts: Basic) -> frozenset[Basic]:
        return frozenset(x for x in needs_of(Tuple(*parts), scope) if x in map(key_of, sizes))

    plan = Plan([], [], [], [], [])
    table = _SMALL_SIZES if _needs_quadrature(scope) else _SIZES
    variances = Tuple(
        *(x.law.parameters[1] for x in setting.draws if laws.family(x) in (Law.NORMAL, Law.MOMENTS))
    )
    for name in sorted(
        names,
        key=lambda name: (
            (bool(name.indices), not variances.has(name.symbol))
            if name.role is not Role.COUNT
            else (bool(name.indices), False)
        ),
    ):
        key = key_of(name)
        if name.shape or name.indices:
            style = _style(name, len(plan.arrays), stated, variant)
            choice = Array(key, before(key, *name.shape or ()) - {key}, name, style)
            (plan.sizes if name in sizes else plan.arrays).append(choice)
        elif name in sizes:
            wish = table[variant % len(table)][len(plan.sizes) % 3]
            plan.sizes.append(Number(key, frozenset(), [wish, *numbers("2 1 3 4 5 6 8")], 0, S.One, True))
        elif name.role is Role.COUNT:
            wishes = turned(_WHOLE, len(plan.counts) if variant < 2 else 0)
            plan.counts.append(Number(key, frozenset(), wishes, variant // 2, None, True))
        elif variant == 1 or (variant == 0 and sizes):
            plan.scalars.append(
                Number(key, frozenset(), turned(_TELLING, len(plan.scalars) + variant) + _SIMPLE)
            )
        else:
            plan.scalars.append(Number(key, frozenset(), _SIMPLE, variant))
    for place, (index, last) in enumerate(indices.items()):
        plan.counts.append(Index(index, before(last) - {index}, last, variant + place * (variant % 3 != 2)))
    for place, draw in enumerate(setting.draws):
        plan.laws.extend(
            _of_law(draw, coupling, before(*(x.variable for x in coupling.block_of(draw))), variant, place)
        )
    return plan


def _needs_quadrature(scope: Scope) -> bool:
    """Then each member of a sample is another dimension."""
    samples = (draw for draw in scope.setting.draws if draw.indices)
    return any(laws.family(draw) not in (None, Law.NORMAL, Law.MOMENTS, "Bernoulli") for draw in samples)


def _style(name: Name, place: int, stated: Tuple, variant: int) -> str:
    is_column = not name.shape or name.shape[1] == 1
    # A*B = 0 leaves B nothing to be, unless A is singular.
    equations = (x for x in stated.atoms(Eq) if len([y for y in x.free_symbols if not y.is_commutative]) > 1)
    if not is_column and variant % 3 != 2 and any(x.has(name.symbol) for x in equations):
        return "singular"
    style = _STYLES[variant % len(_STYLES)]
    is_its_turn = variant == 0 or (place + variant // len(_STYLES)) % 2 == (
        style in ("small", "large", "zero")
    )
    return style if (is_column or style != "positive") and (is_its_turn or variant % 4 == 0) else "irregular"


def _indices(stated: Tuple, scope: Scope) -> dict[Symbol, Expr]:
    """Each free index, with its last value."""
    setting, found = scope.setting, {}
    for element in sorted(stated.atoms(Element), key=str):
        found |= dict(zip(element.indices, setting.extents(element), strict=True))
    others = [index for entry in stated.atoms(Entry) for index in entry.args[1:]]
    others += [unit.args[0] for unit in stated.atoms(Unit)] + [index for index, _ in setting.ranges]
    default = SIZE if SIZE in setting.counts else S(3)
    found = {index: dict(setting.ranges).get(index, default) for index in others} | found
    free = stated.free_symbols - setting.counts
    return {x: found[x] for x in sorted(free & found.keys(), key=lambda x: (found[x].has(Element), x.name))}


def _of_law(
    draw: Draw, coupling: Coupling, sizes: frozenset[Basic], variant: int, place: int
) -> Iterator[Choice]:
    if draw.law is None:
        yield Table(laws.table(draw), sizes, draw)
        return
    if draw.law.family == Law.MOMENTS:
        skewness, spread = _SHAPES[(variant + place) % len(_SHAPES)]
        yield Number(laws.skewness(draw), frozenset(), [skewness, *numbers("0 1 2 -1 10")])
        yield Number(laws.spread(draw), frozenset(), [spread, *numbers("2 1 9 100")], 0, S.One)
    block = coupling.block_of(draw)
    for first, second in combinations(block, 2):
        if second == draw:
            share = (
                _SHARES[variant % len(_SHARES)]
                if block.index(first) == variant // 2 % block.index(draw)
                else S.Zero
            )
            yield Number(laws.correlation(first, second), frozenset(), [share, *numbers("0 3/5 -3/5 1 -1")])
