"""A sum over the eigenvalues of a given matrix, exactly, from its characteristic polynomial.

To invert a large matrix that still holds a symbol is slow. But for any weights w, the sum of
w/(x - eigenvalue) is a polynomial over the characteristic one, and its derivatives give the higher poles.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from math import factorial

from sympy import QQ, Add, Basic, Dummy, Expr, ImmutableMatrix, Poly, S, apart
from sympy.polys.matrices import DomainMatrix

from derive.algebra.matrices.eigen import COORDINATE, EIGENVALUE, spectral
from derive.algebra.polynomials.fractions import polynomial_in
from derive.core.errors import Unsupported
from derive.core.scope import Scope

_X = Dummy("x")
_SMALL = 4  # up to this size an inverse is quick, and it cancels all that can be cancelled


def on_spectrum(formula: Basic, scope: Scope, written_out: Callable[[Basic], Basic]) -> Expr | None:
    """None unless the formula is made of such sums, with simple enough poles."""
    try:
        parts = spectral(formula, scope)
    except Unsupported:
        return None
    if parts.others:
        return None
    matrix = written_out(parts.matrix)
    vector = ImmutableMatrix.zeros(matrix.rows, 1) if parts.vector is None else written_out(parts.vector)
    if matrix.rows <= _SMALL or not all(entry.is_Rational for entry in (*matrix, *vector)):
        return None
    spectrum, sums = _Spectrum(matrix, vector), {}
    for symbol, term in parts.sums.items():
        plain, _, weighted = [*polynomial_in(term, COORDINATE), S.Zero, S.Zero][:3]  # type: ignore[misc]
        found = spectrum.total(plain, spectrum.counted), spectrum.total(weighted, spectrum.weighted)
        if None in found:
            return None
        sums[symbol] = Add(*found)
    return parts.value.xreplace(sums)


class _Spectrum:
    def __init__(self, matrix: ImmutableMatrix, vector: ImmutableMatrix) -> None:
        self.matrix, self.vector = (
            DomainMatrix.from_Matrix(x).convert_to(QQ).to_dense() for x in (matrix, vector)
        )
        self.polynomial = Poly(self.matrix.charpoly(), _X, domain=QQ)

    @property
    def counted(self) -> Poly:
        """The numerator if each eigenvalue has the weight 1."""
        return self.polynomial.diff()

    @cached_property
    def weighted(self) -> Poly:
        """The numerator for the squared coordinates of the vector, from its moments v'·A^m·v."""
        size, moments, image = self.polynomial.degree(), [], self.vector
        for _ in range(size):
            moments.append((self.vector.transpose() * image)[0, 0].element)
            image = self.matrix * image
        return (self.polynomial * Poly(moments, _X, domain=QQ)).quo(Poly(_X**size, _X, domain=QQ))

    def total(self, function: Expr, numerator: Poly) -> Expr | None:
        total = S.Zero
        if function == 0:
            return total
        for fraction in Add.make_args(apart(function, EIGENVALUE)):
            number, varying = fraction.as_independent(EIGENVALUE, as_Add=False)
            base, power = varying.as_base_exp()
            line = polynomial_in(base, EIGENVALUE) or []
            if varying == 1 or (base == EIGENVALUE and power > 0):
                shifted = numerator * Poly(_X * varying.xreplace({EIGENVALUE: _X}), _X, domain=QQ)
                total += number * shifted.quo(self.polynomial).TC()
            elif len(line) == 2 and power.is_Integer and power < 0:
                total += number * line[1] ** power * self._pole(numerator, -line[0] / line[1], int(-power))
            else:
                return None
        return total

    def _pole(self, numerator: Poly, place: Expr, order: int) -> Expr:
        """The sum of w/(eigenvalue - place)^order."""
        for done in range(1, order):
            numerator = numerator.diff() * self.polynomial - done * numerator * self.polynomial.diff()
        above, below = (part.as_expr().xreplace({_X: place}) for part in (numerator, self.polynomial))
        return -above / below**order / factorial(order - 1)
