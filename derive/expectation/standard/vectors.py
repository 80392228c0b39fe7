"""The vectors of the standard form. Each is a Z + b theta, and each scalar a function of |Z| and theta'Z."""

from typing import NamedTuple

from sympy import Basic, Dummy, Expr, Piecewise, S, sqrt
from sympy.core.relational import Relational

from derive.algebra.polynomials.tidy import tidy
from derive.core.arrays import Scalar
from derive.core.errors import Unsupported
from derive.core.nodes import Node, Norm, Transposed
from derive.core.vocabulary import working
from derive.expectation.standard.variables import Delta
from derive.render.text import text

Z, theta = working("Z", commutative=False), working("theta", commutative=False)
length, overlap = Dummy("r"), Dummy("w")  # |Z| and theta'Z


class Vector(NamedTuple):
    along_z: Expr
    along_theta: Expr

    def dot(self, other: "Vector") -> Expr:
        mixed = self.along_z * other.along_theta + self.along_theta * other.along_z
        return (
            self.along_z * other.along_z * length**2
            + mixed * overlap
            + self.along_theta * other.along_theta * Delta**2
        )

    def formula(self) -> Expr:
        return in_names(self.along_z) * Z + in_names(self.along_theta) * theta


def in_names(expr: Basic) -> Basic:
    return expr.xreplace({length: Norm(Z), overlap: Transposed(theta) * Z})


def is_vector(expr: Basic) -> bool:
    if isinstance(expr, Piecewise):
        return any(is_vector(value) for value, _ in expr.args)
    if expr.is_Mul:
        return sum(map(is_vector, expr.args)) > sum(isinstance(arg, Transposed) for arg in expr.args)
    return any(map(is_vector, expr.args)) if expr.is_Add else expr in (Z, theta)


def as_vector(expr: Expr) -> Vector:
    if expr in (Z, theta, 0):
        return Vector(S(int(expr == Z)), S(int(expr == theta)))
    if not is_vector(expr):
        as_scalar(expr)
        raise Unsupported(f"{text(expr)} is a number where a vector is needed: a rule is a multiple of {Z}")
    if expr.is_Add:
        return Vector(*map(sum, zip(*map(as_vector, expr.args), strict=True)))
    if isinstance(expr, Piecewise):
        rows = [(as_vector(value), as_scalar(when)) for value, when in expr.args]
        return Vector(*(Piecewise(*((row[i], when) for row, when in rows), evaluate=False) for i in (0, 1)))
    number, (vector, *others) = _factors(expr)
    if others:
        raise _not_a_scalar(others[0])
    return Vector(*(number * part for part in as_vector(vector)))


def _factors(product: Expr) -> tuple[Expr, list[Expr]]:
    """The scalar part of a product, inner products included, and its vectors."""
    number, vectors, factors = S.One, [], iter(product.args)
    for factor in factors:
        if isinstance(factor, Transposed):
            number *= as_vector(factor.args[0]).dot(as_vector(next(factors, factor)))
        elif is_vector(factor):
            vectors.append(factor)
        else:
            number *= as_scalar(factor)
    return number, vectors


def as_scalar(expr: Basic) -> Basic:
    """A scalar formula or a condition, in terms of `length`, `overlap` and Delta."""
    if not expr.has(Z, theta):
        return expr
    if isinstance(expr, Scalar):
        return as_scalar(expr.args[0])
    if isinstance(expr, Norm):
        vector = as_vector(expr.args[0])
        if 0 in vector:
            return abs(vector.along_z) * length + abs(vector.along_theta) * Delta
        return sqrt(tidy(vector.dot(vector)))
    if is_vector(expr) or isinstance(expr, Node):
        raise _not_a_scalar(expr)
    if expr.is_Mul:
        return _factors(expr)[0]
    args = [as_scalar(arg) for arg in expr.args]
    return expr.func(*args, evaluate=False) if isinstance(expr, Relational | Piecewise) else expr.func(*args)


def _not_a_scalar(expr: Basic) -> Unsupported:
    return Unsupported(f"{text(expr)} is a vector where a number is needed: use norm({Z}) for its length")
