"""Typeset material that knows its width and where it may break, and the choice of those breaks."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

# What it costs to start a line here. One more line costs _LINE, so a line is added to spare a bad break.
AT_RELATION, AT_TERM, AT_COMMA, AT_FACTOR, INSIDE_BRACKETS, INSIDE_CALL = 0, 2, 8, 50, 30, 70
_LINE, _RAGGED, _OVERFULL = 10, 4, 10_000


class Binding(IntEnum):
    """How firmly a box holds together. It needs brackets in a place that asks for more."""

    OR = 0
    AND = 1
    RELATION = 2
    SUM = 3
    OPEN = 4  # a product that would swallow a factor on its right, as a sum sign does
    PRODUCT = 5
    POWER = 6
    ATOM = 7


class Chunk(NamedTuple):
    """A run of markup without a break. `lead` goes before it if it starts a line."""

    markup: str
    width: float
    cost: float = 0
    lead: str = ""


_EMPTY = Chunk("", 0)


class Box(NamedTuple):
    """`height` counts sizes of bracket above the normal one, and `nesting` the brackets inside."""

    chunks: tuple[Chunk, ...]
    width: float
    binding: Binding = Binding.ATOM
    height: int = 0
    nesting: int = 0

    def __str__(self) -> str:
        return "".join([chunk.markup for chunk in self.chunks])

    def bound(self, binding: Binding) -> Box:
        return Box(self.chunks, self.width, binding, self.height, self.nesting)

    def after(self, sign: Box, cost: float, lead: str = "") -> Box:
        """The box behind a solid sign, at which a line may start."""
        first = self.chunks[0]
        joined = Chunk(sign.chunks[0].markup + first.markup, sign.width + first.width, cost, lead)
        return Box((_EMPTY, joined, *self.chunks[1:]), sign.width + self.width, *self[2:])

    def breakable(self, cost: float) -> Box:
        return self.after(solid("", 0), cost)

    def dearer(self, extra: float) -> Box:
        chunks = [Chunk(markup, width, cost + extra, lead) for markup, width, cost, lead in self.chunks[1:]]
        return Box((self.chunks[0], *chunks), *self[1:])


@lru_cache(maxsize=1024)
def solid(markup: str, width: float, height: int = 0) -> Box:
    return Box((Chunk(markup, width),), width, height=height)


def row(boxes: Iterable[Box], binding: Binding = Binding.ATOM) -> Box:
    """Boxes side by side, with no new break between them."""
    chunks, total, height, nesting = [_EMPTY], 0.0, 0, 0
    for box in boxes:
        if (first := box.chunks[0]) is not _EMPTY:
            markup, width, cost, lead = chunks[-1]
            chunks[-1] = Chunk(markup + first.markup, width + first.width, cost, lead)
        chunks += box.chunks[1:]
        total, height, nesting = total + box.width, max(height, box.height), max(nesting, box.nesting)
    return Box(tuple(chunks), total, binding, height, nesting)


def lines(box: Box, first: float, later: float) -> list[str]:
    """The cheapest way to break a box into a line of width `first` and others of width `later`."""
    chunks = box.chunks
    edges = [0, *accumulate(chunk.width for chunk in chunks)]
    best = [(0.0, 0)]  # for each count of chunks: the least cost, and where its last line starts
    for end in range(1, len(chunks) + 1):
        choices: list[tuple[float, int]] = []
        for start in reversed(range(end)):
            width = edges[end] - edges[start]
            if choices and width > max(first, later):
                break
            slack = 1 - width / (later if start else first)
            fit = _RAGGED * slack**2 if slack >= 0 else _OVERFULL * (1 - slack)
            choices.append((best[start][0] + _LINE + (chunks[start].cost if start else 0) + fit, start))
        best.append(min(choices))
    result, end = [], len(chunks)
    while end:
        start = best[end][1]
        result.append(chunks[start].lead + "".join(chunk.markup for chunk in chunks[start:end]).strip())
        end = start
    return result[::-1]
