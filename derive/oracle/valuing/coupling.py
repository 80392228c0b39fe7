"""How draws depend on each other unless they are declared independent, and what else a law leaves open."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from sympy import Add, Expr, Symbol

from derive.core.nodes import Law
from derive.core.setting import Draw, Setting

SHAPES = Symbol("shapes of the laws")
_MIXABLE = (None, Law.NORMAL, Law.MOMENTS)


class Tilt(NamedTuple):
    """The joint density of two or three draws is their product times 1 + a*b or 1 + a*b*c.

    Each factor has mean 0, so every margin stays as it is. With `uncorrelated` the factors are even. The
    draws may be one vector twice, whose entries then depend on each other.
    """

    draws: tuple[Draw, ...]
    uncorrelated: bool


class Coupling(NamedTuple):
    """The draws of one block share their noise: their cases if they have no law, or else their errors."""

    blocks: tuple[tuple[Draw, ...], ...] = ()
    tilt: Tilt | None = None

    def block_of(self, draw: Draw) -> tuple[Draw, ...]:
        return next((block for block in self.blocks if draw in block), (draw,))

    def shares(self, draw: Draw) -> list[tuple[Draw, Symbol]]:
        block = self.block_of(draw)
        return [(earlier, correlation(earlier, draw)) for earlier in block[: block.index(draw)]]

    def own_variance(self, draw: Draw) -> Expr:
        """What is left of 1 by the noise that the draw shares with earlier ones."""
        return 1 - Add(*(share**2 * self.own_variance(earlier) for earlier, share in self.shares(draw)))

    def open_choice(self, draw: Draw) -> Symbol:
        """What must be chosen before the draw has one definite law."""
        return table(self.block_of(draw)[0]) if draw.law is None else SHAPES


def table(draw: Draw) -> Symbol:
    return Symbol(f"table of {draw.name}", commutative=False)


def skewness(draw: Draw) -> Symbol:
    return Symbol(f"skewness of {draw.name}")


def spread(draw: Draw) -> Symbol:
    return Symbol(f"spread of {draw.name}")


def correlation(earlier: Draw, later: Draw) -> Symbol:
    """The multiple of the earlier draw's own noise in the later one, in standard units."""
    return Symbol(f"share of {earlier.name} in {later.name}")


def family(draw: Draw) -> str | None:
    return None if draw.law is None else draw.law.family


def mean_and_variance(draw: Draw) -> tuple[Expr, ...]:
    """Those that its law states, or nothing."""
    return draw.law.parameters if draw.law is not None and draw.law.family in _MIXABLE else ()


def has_independent_members(draw: Draw, setting: Setting) -> bool:
    return bool(draw.indices and draw.law is not None) or (draw.name,) in setting.independent


def may_depend(blocks: Sequence[Sequence[Draw]], setting: Setting) -> bool:
    """Coupling draws couples all that descend from them. A conditional law is left as it is."""
    if any(draw.given for block in blocks for draw in block):
        return False
    lines = [
        [x.name for x in setting.draws if not {x, *setting.ancestors(x)}.isdisjoint(block)]
        for block in blocks
    ]
    return not any(setting.are_independent(*names) for names in product(*lines) if len(set(names)) > 1)


@lru_cache(maxsize=512)
def coupling_for(setting: Setting, used: tuple[Draw, ...], variant: int) -> Coupling:
    """The first variant is untilted. Not every pair can be coupled at once, so they take turns."""
    turn = variant // 2
    mixed = Coupling(_blocks(setting, used, turn, _MIXABLE))
    shares_noise = any(len(block) > 1 and block[0].law is not None for block in mixed.blocks)
    if variant % 2 == 0 or (shares_noise and turn % 2 == 0):
        return mixed
    tabled, counts = Coupling(_blocks(setting, used, turn, (None,))), [2, 3]
    if turn % 2 and 1 < len(tabled.blocks) < sum(map(len, tabled.blocks)):
        # A third draw may depend on two independent ones together, which no shared table shows.
        tabled, counts = Coupling(tuple((draw,) for block in tabled.blocks for draw in block)), [3]
    groups = [
        group
        for count in counts
        for group in combinations(used, count)
        if len(set(blocks := list(map(tabled.block_of, group)))) == count and may_depend(blocks, setting)
    ]
    tilts = [Tilt(group, even) for even in (shares_noise, not shares_noise) for group in groups]
    for draw in used:
        is_open_vector = family(draw) == Law.MOMENTS and not draw.variable.is_commutative and not draw.given
        if turn % 2 and is_open_vector and not has_independent_members(draw, setting):
            tilts.append(Tilt((draw, draw), True))
    return tabled._replace(tilt=tilts[turn // (1 + shares_noise) % len(tilts)]) if tilts else mixed


def _blocks(
    setting: Setting, used: tuple[Draw, ...], turn: int, families: tuple[str | None, ...]
) -> tuple[tuple[Draw, ...], ...]:
    start = turn % max(len(used), 1)
    blocks: list[list[Draw]] = []
    for draw in used[start:] + used[:start]:
        if family(draw) not in families or (draw.law is None and has_independent_members(draw, setting)):
            continue
        for block in blocks:
            if family(block[0]) == family(draw) and may_depend([block, [draw]], setting):
                block.append(draw)
                break
        else:
            blocks.append([draw])
    return tuple(tuple(sorted(block, key=used.index)) for block in blocks)
