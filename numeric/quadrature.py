"""Double-exponential quadrature in ball arithmetic.

Nodes crowd towards the ends of each piece at every scale, so an end may be an integrable singularity or the
centre of a narrow peak. Balls never underflow, so far mass shows as the largest terms and draws nodes to it.
Rounding is bounded. The error of the rule itself is estimated, by the change when its step is halved.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from math import log

from numeric import limits
from numeric.ball import Ball
from numeric.elementary import exp, pi
from numeric.errors import Imprecise, LimitError

# A real number, to as many bits as are asked. Near a singular end, a node needs more than the result does.
Real = Callable[[int], Ball]
Integrand = Callable[[Real, int], Ball]

_FIRST_LEVEL = 1
_TRUSTED_LEVEL = 3
_LAST_LEVEL = 60
_NEGLIGIBLE_BITS = 10
_NODE_GUARD_BITS = 36
_NODES_PER_BIT = 100
_MOST_NODES = 200_000
_DIVERGES = "an integral diverges, or converges too slowly, at an end of its range"


@lru_cache(maxsize=20_000)
def _finite_node(k: int, level: int, bits: int) -> tuple[Ball, Ball]:
    """The share of the range between a tanh-sinh node and the nearer end, and its weight."""
    growth = exp(Ball(k, 0, -level, bits))
    decay = 1 / growth
    half_pi = pi(bits).scaled(-1)
    odds = exp((decay - growth) * half_pi)
    share = odds / (1 + odds)
    return share, share / (1 + odds) * (growth + decay) * half_pi


@lru_cache(maxsize=20_000)
def _half_line_node(k: int, level: int, bits: int) -> tuple[Ball, Ball]:
    """The distance exp(t - exp(-t)) from the finite end, and its weight."""
    t = Ball(k, 0, -level, bits)
    decay = exp(-t)
    distance = exp(t - decay)
    return distance, distance * (1 + decay)


class _Piece:
    """The trapezoid sum over one range, at nodes t = k / 2**level. An end of None is infinite."""

    def __init__(self, integrand: Integrand, low: Real | None, high: Real | None, bits: int) -> None:
        self.integrand, self.low, self.high, self.bits = integrand, low, high, bits
        self.level = _FIRST_LEVEL
        self.evaluations = 0
        self.largest: int | None = None
        self.terms = {0: self._term(0)}
        for direction in (1, -1):
            self._march(direction)
        self.value = self._sum()
        self.change = self.value

    def _place(self, k: int, level: int, bits: int) -> tuple[Ball, Ball]:
        if k:  # a node has one name, at whichever level it is met
            twos = min((k & -k).bit_length() - 1, level)
            k, level = k >> twos, level - twos
        if self.low and self.high:
            low, high = self.low(bits), self.high(bits)
            share, weight = _finite_node(abs(k), level, bits)
            length = high - low
            return (low + length * share if k < 0 else high - length * share), length * weight
        distance, weight = _half_line_node(k, level, bits)
        end = self.low or self.high
        assert end
        return end(bits) + (distance if self.low else -distance), weight

    def _term(self, k: int, spare: int = 0) -> Ball:
        """One term, with as many bits as make its error negligible: fewer, by `spare`, if it is small."""
        grain = max(self.bits // 8, 16)  # so that few precisions occur, and the caches serve them
        bits, term = self.bits + _NODE_GUARD_BITS - min(spare, self.bits - 20) // grain * grain, None
        while term is None or not (
            self._is_good(term) or (self.largest is None and bits > 4 * self.bits + 500)
        ):
            if bits > limits.BITS // 4:
                raise LimitError(_DIVERGES)
            self.evaluations += 1 + bits // (2 * self.bits)
            try:
                term = self._attempt(k, bits)
            except Imprecise:
                term = None
            bits *= 2
        if not term.may_be_zero and (self.largest is None or term.magnitude > self.largest):
            self.largest = term.magnitude
        return term

    def _spare(self, *neighbours: Ball) -> int:
        return max((self.largest or 0) - max(term.magnitude for term in neighbours) - 2, 0)

    def _attempt(self, k: int, bits: int) -> Ball:
        level = self.level
        x, weight = self._place(k, level, bits)
        return weight * self.integrand(lambda b: x if b == bits else self._place(k, level, b)[0], bits)

    def _is_good(self, term: Ball) -> bool:
        if term.accuracy >= self.bits:
            return True
        return self.largest is not None and term.rad.bit_length() + term.exp < self.largest - self.bits

    def _matters(self, term: Ball) -> bool:
        if self.largest is None or term.is_zero:
            return False
        return term.magnitude > self.largest - self.bits - _NEGLIGIBLE_BITS

    def _is_spike(self, k: int) -> bool:
        """A term far above both of its neighbours may be the foot of a peak that no node has met yet."""
        if self.level > _TRUSTED_LEVEL or k - 1 not in self.terms or k + 1 not in self.terms:
            return False
        return all(self.terms[k].magnitude > self.terms[k + side].magnitude + 2 for side in (-1, 1))

    def _march(self, direction: int) -> None:
        """Go outwards until a term is negligible and smaller than the one before it."""
        # Towards infinity the nodes spread as exp(t); towards a finite end they close in as exp(-exp(t)).
        outwards = direction > 0 and not (self.low and self.high)
        reach = 20 * self.bits if outwards else self.bits.bit_length() + 5
        # A narrow peak at a finite end may hide behind negligible terms, so those ends are always visited.
        least = 2 if outwards else log(2 * self.bits)
        for k in range(direction, direction * (reach << self.level), direction):
            term = self.terms[k] = self._term(k, self._spare(self.terms[k - direction]))
            falling = term.is_zero or term.magnitude <= self.terms[k - direction].magnitude
            if abs(k) >= least * 2**self.level and falling and not self._matters(term):
                return
            if k > self.bits << self.level and term.magnitude >= self.terms[k // 2].magnitude:
                break
        raise LimitError(_DIVERGES)

    def _sum(self) -> Ball:
        return sum(self.terms.values(), Ball(0, 0, 0, self.bits + _NODE_GUARD_BITS)).scaled(-self.level)

    def halve_step(self) -> None:
        """Add nodes only beside terms that matter, so that a narrow peak costs few nodes at each level."""
        kept = [k for k, term in self.terms.items() if self._matters(term) or self._is_spike(k)]
        kept = kept or list(self.terms)
        first, last = max(min(kept) - 1, min(self.terms)), min(max(kept) + 1, max(self.terms))
        self.level += 1
        old = self.terms
        self.terms = {2 * k: old[k] for k in range(first, last + 1)}
        for k in range(first, last):
            self.terms[2 * k + 1] = self._term(2 * k + 1, self._spare(old[k], old[k + 1]))
        previous, self.value = self.value, self._sum()
        self.change = (self.value - previous).centre()

    def is_settled(self, scale: int) -> bool:
        if self.level < _TRUSTED_LEVEL:
            return False
        if self.change.is_zero or self.largest is None:
            return True
        if self.change.magnitude > self.largest - self.level - 2:
            return False  # however small the piece looks, its nodes have not yet found its peak
        noise = self.value.radius()
        floor = scale - self.bits if noise.is_zero else max(scale - self.bits, noise.magnitude + 1)
        return self.change.magnitude <= floor


def integrate(integrand: Integrand, points: Sequence[Real | None], bits: int) -> Ball:
    """The integral across ascending `points`, to about `bits` bits of its largest piece.

    The integrand is smooth between the points. None at either end is infinity, but some point is finite.

    >>> zero = lambda bits: Ball.of(0, bits)
    >>> integrate(lambda x, bits: exp(-x(bits)) / x(bits).sqrt(), [zero, None], 60).to_mpf(53)
    mpf('1.7724538509055161')
    """
    pieces = [_Piece(integrand, low, high, bits) for low, high in pairwise(points)]
    most = min(_NODES_PER_BIT * max(bits, 100), _MOST_NODES)
    while True:
        scale = max((piece.value.magnitude for piece in pieces if not piece.value.is_zero), default=0)
        unsettled = [piece for piece in pieces if not piece.is_settled(scale)]
        if not unsettled:
            break
        for piece in unsettled:
            if piece.level == _LAST_LEVEL or piece.evaluations > most:
                raise LimitError("an integral does not converge within the limit on its nodes")
            piece.halve_step()
    total = sum((piece.value + piece.change.spread() for piece in pieces), Ball(0, 0, 0, bits))
    # The terms that were left out.
    return total if total.is_zero else total + Ball(0, 1, scale - bits, bits)
