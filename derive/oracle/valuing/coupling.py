"""How draws depend on each other unless they are declared independent, and what else a law leaves open."""

from __future__ import annotations

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from sympy import Symbol

from derive.core.nodes import Law
from derive.core.setting import Draw, Setting

_MIXABLE = (None, Law.NORMAL, Law.MOMENTS)


class Tilt(NamedTuple):
    """The joint density of two draws is their product times 1 + a*b, where a and b each have mean 0.

    So every margin stays as it is. With `uncorrelated`, a and b are even. The two may be one vector.
    """

    first: Draw
    second: Draw
    uncorrelated: bool


class Coupling(NamedTuple):
    """The draws of one block share their noise: their cases if they have no law, or else their errors."""

    blocks: tuple[tuple[Draw, ...], ...] = ()
    tilt: Tilt | None = None

    def block_of(self, draw: Draw) -> tuple[Draw, ...]:
        return next((block for block in self.blocks if draw in block), (draw,))

    def open_choices(self, draw: Draw) -> list[Symbol]:
        """What a point must hold before the draw has one definite law."""
        if draw.law is None:
            return [table(draw)]
        block = self.block_of(draw)
        block = block[: block.index(draw) + 1]
        shapes = [choice(x) for x in block if family(x) == Law.MOMENTS for choice in (skewness, spread)]
        return shapes + [correlation(*pair) for pair in combinations(block, 2)]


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


def parents_of(draw: Draw, setting: Setting) -> set[Draw]:
    """And their parents too."""
    direct = {parent for name in draw.given for parent in setting.draws_in(name)}
    return direct.union(*(parents_of(parent, setting) for parent in direct))


def has_independent_members(draw: Draw, setting: Setting) -> bool:
    return bool(draw.indices and draw.law is not None) or (draw.name,) in setting.independent


def may_depend(first: Draw, second: Draw, setting: Setting) -> bool:
    """Coupling two draws couples all that descend from them. A conditional law is left as it is."""
    if first.given or second.given:
        return False
    lines = [
        [x for x in setting.draws if x == root or root in parents_of(x, setting)] for root in (first, second)
    ]
    return not any(setting.are_independent(a.name, b.name) for a in lines[0] for b in lines[1] if a != b)


@lru_cache(maxsize=512)
def coupling_for(setting: Setting, used: tuple[Draw, ...], turn: int, is_tilted: bool) -> Coupling:
    """Not every pair can be coupled at once, so they take turns."""
    start = turn % max(len(used), 1)
    blocks: list[list[Draw]] = []
    for draw in used[start:] + used[:start]:
        is_mixed = family(draw) in _MIXABLE and not (is_tilted and draw.law is not None)
        is_mixed = is_mixed and not (draw.law is None and has_independent_members(draw, setting))
        fitting = (
            block
            for block in blocks
            if all(family(x) == family(draw) and may_depend(x, draw, setting) for x in block)
        )
        if is_mixed and (block := next(fitting, None)):
            block.append(draw)
        elif is_mixed:
            blocks.append([draw])
    coupling = Coupling(tuple(tuple(sorted(block, key=used.index)) for block in blocks))
    if not is_tilted:
        return coupling
    tilts = [
        Tilt(first, second, uncorrelated)
        for uncorrelated in (False, True)
        for first, second in combinations(used, 2)
        if second not in coupling.block_of(first)
        and all(
            may_depend(a, b, setting) for a in coupling.block_of(first) for b in coupling.block_of(second)
        )
    ]
    vectors = (x for x in used if family(x) == Law.MOMENTS and not x.variable.is_commutative and not x.given)
    tilts += [Tilt(x, x, True) for x in vectors if not has_independent_members(x, setting)]
    return (
        coupling._replace(tilt=tilts[turn % len(tilts)])
        if tilts
        else coupling_for(setting, used, turn, False)
    )
