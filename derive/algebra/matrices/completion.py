"""Equations between matrix words, completed to rules that bring any word to a normal form.

This is Buchberger's algorithm for letters that do not commute. It need not end, so it is capped: every
rule is true, a remainder of 0 is a proof, and any other remainder says nothing. Inside, a word is a string.
"""

from __future__ import annotations

import heapq
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple

from sympy import Expr, Rational, sympify
from sympy.polys.fields import FracElement

from derive.algebra.matrices.letters import Letter, Word, transposed
from derive.algebra.matrices.terms import Reasons
from derive.algebra.polynomials.fractions import as_fractions

_Polynomial = dict[str, Any]  # coefficients are ints, Fractions, or elements of one field
_LONGEST_RULE = 18
_COST_OF_SYMBOLS = 8  # arithmetic with symbols, against that with numbers


class Relation(NamedTuple):
    """The words with their coefficients add up to 0, for this reason."""

    words: tuple[tuple[Word, Expr], ...]
    reason: object


class Contradiction(Exception):
    """The relations give I = 0. The argument is their reasons."""


class _Rule(NamedTuple):
    tail: _Polynomial
    reasons: Reasons


class Rewriter:
    """`may_divide` says which coefficients may be taken for other than 0. `effort` caps the completion."""

    def __init__(
        self, relations: Iterable[Relation], may_divide: Callable[[Expr], bool], effort: int
    ) -> None:
        relations = sorted(relations, key=lambda relation: [word for word, _ in relation.words])
        upright = {x.upright for relation in relations for word, _ in relation.words for x in word}
        self._letters: list[Letter] = sorted(upright | {letter.T for letter in upright})
        self._codes = {letter: chr(place) for place, letter in enumerate(self._letters)}
        self._may_divide, self._effort = may_divide, effort
        self._rules: dict[str, _Rule] = {}
        self._queue: list[tuple[int, int, Any]] = []
        self._tickets = count()
        self._normal: dict[Word, tuple[dict[Word, Expr], Reasons] | None] = {}
        numbers = _numbers({c for relation in relations for _, c in relation.words})
        for words, reason in relations:
            for turn in (tuple, transposed):
                self._postpone(
                    {self._coded(turn(word)): numbers[c] for word, c in words}, frozenset({reason})
                )
        self.is_complete = self._complete()

    def normal(self, word: Word) -> tuple[dict[Word, Expr], Reasons] | None:
        """The sum of words that this one equals, and why. None if it is normal already."""
        if word not in self._normal:
            code = self._coded(word)
            found = None
            if any(lead in code for lead in self._rules):
                polynomial, reasons = self._reduced({code: 1}, frozenset())
                found = {self._decoded(x): _expression(c) for x, c in polynomial.items()}, reasons
            self._normal[word] = found
        return self._normal[word]

    def _coded(self, word: Word) -> str:
        for letter in word:
            if letter not in self._codes:  # no rule holds it, so its place in the order does not matter
                self._codes[letter] = chr(len(self._letters))
                self._letters.append(letter)
        return "".join(map(self._codes.__getitem__, word))

    def _decoded(self, code: str) -> Word:
        return tuple(self._letters[ord(x)] for x in code)

    def _postpone(self, polynomial: _Polynomial, reasons: Reasons) -> None:
        heapq.heappush(self._queue, (0, next(self._tickets), _Rule(polynomial, reasons)))

    def _complete(self) -> bool:
        """The shortest overlaps first."""
        while self._queue:
            length, _, task = heapq.heappop(self._queue)
            if length and (self._effort <= 0 or length > 2 * _LONGEST_RULE):
                return False
            if isinstance(task, _Rule):
                self._learn(*self._reduced(*task))
            elif task[0] in self._rules and task[1] in self._rules:
                self._learn(*self._reduced(*self._difference(*task)))
        return True

    def _difference(self, first: str, second: str, shared: int) -> _Rule:
        """Of the two ways to rewrite the word in which the end of one rule is the start of another."""
        one, other = self._rules[first], self._rules[second]
        polynomial = {word + second[shared:]: c for word, c in one.tail.items()}
        _accumulate(polynomial, ((first[:-shared] + word, -c) for word, c in other.tail.items()))
        return _Rule(polynomial, one.reasons | other.reasons)

    def _learn(self, polynomial: _Polynomial, reasons: Reasons) -> None:
        if not polynomial:
            return
        lead = max(polynomial, key=_order)
        pivot = polynomial.pop(lead)
        if isinstance(pivot, FracElement):
            # In c·A = I, the number c cannot be 0.
            telling = [pivot, polynomial[""]] if polynomial.keys() == {""} else [pivot]
            if not any(self._may_divide(_expression(c)) for c in telling):
                return
        if not lead:
            raise Contradiction(reasons)
        for old in [old for old in self._rules if lead in old]:
            tail, why = self._rules.pop(old)
            self._postpone({old: -1, **tail}, why)
        self._rules[lead] = _Rule({word: _quotient(-c, pivot) for word, c in polynomial.items()}, reasons)
        for other in self._rules:
            for first, second in dict.fromkeys([(lead, other), (other, lead)]):
                for shared in range(1, min(len(first), len(second))):
                    if first.endswith(second[:shared]):
                        task = (first, second, shared)
                        heapq.heappush(self._queue, (len(first + second) - shared, next(self._tickets), task))

    def _reduced(self, polynomial: _Polynomial, reasons: Reasons) -> _Rule:
        pending, done = dict(polynomial), {}
        while pending:
            word = max(pending, key=_order)
            number = pending.pop(word)
            lead = next((lead for lead in self._rules if lead in word), None)
            if lead is None:
                done[word] = number
                continue
            tail, why = self._rules[lead]
            before, _, after = word.partition(lead)
            _accumulate(pending, ((before + x + after, number * c) for x, c in tail.items()))
            self._effort -= (1 + len(tail)) * (_COST_OF_SYMBOLS if isinstance(number, FracElement) else 1)
            reasons |= why
        return _Rule(done, reasons)


def _order(word: str) -> tuple[int, str]:
    return len(word), word


def _accumulate(polynomial: _Polynomial, addends: Iterable[tuple[str, Any]]) -> None:
    for word, number in addends:
        if total := (polynomial.pop(word) + number if word in polynomial else number):
            polynomial[word] = total


def _numbers(coefficients: set[Expr]) -> Mapping[Expr, Any]:
    if all(c.is_Rational for c in coefficients):
        return {c: c.p if c.is_Integer else Fraction(c.p, c.q) for c in coefficients}
    listed = list(coefficients)
    return {c: c.p if c in (1, -1) else x for c, x in zip(listed, as_fractions(listed), strict=True)}


def _quotient(number: Any, pivot: Any) -> Any:
    if pivot in (1, -1):
        return number if pivot == 1 else -number
    return (
        number / pivot
        if isinstance(number, FracElement) or isinstance(pivot, FracElement)
        else Fraction(number, pivot)
    )


def _expression(number: Any) -> Expr:
    if isinstance(number, FracElement):
        return number.as_expr()
    return Rational(number.numerator, number.denominator) if isinstance(number, Fraction) else sympify(number)
