"""Runs of positive terms as plain integers, which are many times quicker than any floating type.

Terms that share a block share a power of two. Every integer has at least `bits` bits, and terms are only
multiplied and added, so each operation adds at most 2**-bits to the relative error.
"""

from itertools import accumulate, count
from math import ceil, log2
from operator import mul
from typing import NamedTuple

from numeric.ball import Ball
from numeric.errors import Imprecise
from numeric.series import Ratio

BLOCK = 128


class Block(NamedTuple):
    terms: list[int]
    exp: int


class Table(NamedTuple):
    """The terms from index `first` on. The relative error of each is at most `error` / 2**bits."""

    first: int
    blocks: list[Block]
    error: int
    bits: int

    def entry(self, index: int) -> tuple[int, int]:
        block, place = divmod(index - self.first, BLOCK)
        terms, exp = self.blocks[block]
        return terms[place], exp


def rescaled(value: int, exp: int, new_exp: int) -> int:
    return value << (exp - new_exp) if exp >= new_exp else value >> (new_exp - exp)


def _relative_error(value: Ball, bits: int) -> int:
    if value.accuracy < bits // 4:
        raise Imprecise("a starting value has lost its digits")
    return (value.rad << bits) // (value.mid - value.rad) + 1


def from_ratio(start: Ball, ratio: Ratio, indices: range) -> tuple[Table, Ball]:
    """The terms at `indices`, of which the first is `start`, and the term that follows them."""
    term, exp, bits = start.mid, start.exp, start.bits
    error = _relative_error(start, bits) + 3 * len(indices)
    blocks = []
    for first in indices[::BLOCK]:
        length = min(BLOCK, indices.stop - first)
        (top, bottom), (last_top, last_bottom) = ratio.at(first), ratio.at(first + length - 1)
        # The ratio is monotone, so its ends bound how far the terms can fall.
        fall = max(log2(bottom) - log2(top), log2(last_bottom) - log2(last_top), 0)
        new_exp = exp + term.bit_length() - bits - ceil(length * fall) - 2
        term, exp = rescaled(term, exp, new_exp), new_exp
        bottoms = range(bottom, last_bottom + 1, ratio.bottom_step)
        terms = [term]
        terms += [term := term * n // d for d, n in zip(bottoms, count(top, ratio.top_step))]
        terms.pop()
        blocks.append(Block(terms, exp))
    return Table(indices.start, blocks, error, bits), Ball(term, (term * error >> bits) + 2, exp, bits)


def sums_before(steps: Table, start: Ball) -> Table:
    """Each entry is `start` plus the steps before it."""
    blocks = [Block(sums[:-1], exp) for sums, exp in _running_sums(steps.blocks, start)]
    return _with_sums(steps, blocks, start)


def sums_from(steps: Table, end: Ball) -> Table:
    """Each entry is its own step, plus those after it, plus `end`."""
    backwards = [Block(terms[::-1], exp) for terms, exp in reversed(steps.blocks)]
    blocks = [Block(sums[:0:-1], exp) for sums, exp in _running_sums(backwards, end)]
    return _with_sums(steps, blocks[::-1], end)


def _with_sums(steps: Table, blocks: list[Block], start: Ball) -> Table:
    error = max(steps.error, _relative_error(start, steps.bits)) + (BLOCK + 1) * len(blocks)
    return Table(steps.first, blocks, error, steps.bits)


def _running_sums(blocks: list[Block], start: Ball) -> list[Block]:
    total, total_exp, result = start.mid, start.exp, []
    for terms, exp in blocks:
        # The unit that leaves the total with just its bits. Much finer steps would only make it longer.
        unit = total_exp + total.bit_length() - start.bits - 1
        if not exp <= unit <= exp + 2 * start.bits:
            terms, exp = [rescaled(term, exp, unit) for term in terms], unit
        sums = list(accumulate(terms, initial=rescaled(total, total_exp, exp)))
        total, total_exp = sums[-1], exp
        result.append(Block(sums, exp))
    return result


def product(left: Table, right: Table) -> Table:
    pairs = zip(left.blocks, right.blocks, strict=True)
    blocks = [Block(list(map(mul, one.terms, other.terms)), one.exp + other.exp) for one, other in pairs]
    return Table(left.first, blocks, left.error + 2 * right.error, left.bits)
