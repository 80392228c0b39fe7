"""Every matrix of inner products is L D L', with 1 on the diagonal of L and no negative number in D.

Written so, an inequality that rests on the matrix being positive semidefinite shows its sign term by term.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from sympy import Add, Dummy, Expr, Symbol

from derive.algebra.polynomials.fractions import as_fraction
from derive.algebra.signs.rules import POSITIVE
from derive.algebra.sums.polynomial_signs import signs_by_slacks
from derive.algebra.sums.solving import solved
from derive.core.scope import Scope


@cache
def _unknown(kind: str, number: int) -> Dummy:
    return Dummy(f"{kind}{number}")


@dataclass
class Chart:
    """A change of variables that reaches every admissible point. `slacks` are never negative.

    `rank` orders the symbols that may be given a value, the first choice last, and is None for the rest.
    """

    scope: Scope
    rank: Callable[[Symbol], tuple | None]
    values: dict[Symbol, Expr] = field(default_factory=dict)
    slacks: list[Symbol] = field(default_factory=list)
    _kept: set[Symbol] = field(default_factory=set)

    def add_vectors(self, vectors: Sequence[Expr], inner: Callable[[Expr, Expr], Expr]) -> None:
        """Gram and Schmidt's process. A vector whose row cannot be written is left out."""
        basis: list[tuple[Expr, list[Expr], Expr]] = []
        for vector in vectors:
            row: list[Expr] = []
            for other, other_row, pivot in basis:
                along = Add(*(a * b * each[2] for a, b, each in zip(row, other_row, basis, strict=False)))
                if (ratio := self._ratio(self.at(inner(vector, other)) - along, pivot)) is None:
                    break
                row.append(ratio)
            else:
                along = Add(*(a**2 * each[2] for a, each in zip(row, basis, strict=True)))
                if (pivot := self.never_negative(inner(vector, vector) - along)) != 0:
                    basis.append((vector, row, pivot))

    def at(self, expr: Expr) -> Expr:
        return expr.xreplace(self.values)

    def never_negative(self, expr: Expr) -> Expr:
        """Take in that this is not negative, and give it as one letter if that can be done."""
        expr = as_fraction(self.at(expr)).as_expr()
        if expr.is_Number:
            return expr
        slack = expr if expr.is_Symbol else _unknown("d", len(self.slacks))
        is_positive = signs_by_slacks(expr, self.scope, self.slacks) == POSITIVE
        if slack == expr or self._solve(expr - slack):
            self.slacks.append(slack)
            expr = slack
        self._kept |= expr.free_symbols
        self.scope = self.scope.assuming(expr > 0 if is_positive else expr >= 0)
        return expr

    def _ratio(self, entry: Expr, pivot: Expr) -> Expr | None:
        """Where a pivot is 0, so is the rest of its column."""
        ratio = as_fraction(entry / pivot)
        if not self._is_nonzero(ratio.denom.as_expr()):
            if not self._is_nonzero(as_fraction(entry).numer.as_expr()):
                unknown = _unknown("l", len(self.values))
                return unknown if self._solve(entry - unknown * pivot) else None
            self.scope = self.scope.assuming(pivot > 0)
        self._kept |= ratio.as_expr().free_symbols
        return ratio.as_expr()

    def _is_nonzero(self, polynomial: Expr) -> bool:
        return 0 not in signs_by_slacks(polynomial, self.scope, self.slacks)

    def _solve(self, zero: Expr) -> bool:
        def is_free(symbol: Expr) -> bool:
            return symbol.is_Symbol and symbol not in self._kept and self.rank(symbol) is not None

        found = solved(zero, is_free, self._is_nonzero, self.rank)
        if found:
            change = dict([found])
            self.values = {symbol: value.xreplace(change) for symbol, value in self.values.items()} | change
            conditions = (condition.xreplace(change) for condition in self.scope.conditions)
            self.scope = replace(self.scope, conditions=()).assuming(*conditions)
            self._kept |= found[1].free_symbols
        return bool(found)
