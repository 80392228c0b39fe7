"""Each operator from its definition, for the instances that take means by brute force."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from sympy import Add, Basic, Expr, ImmutableMatrix, S

from derive.core.functions import ind
from derive.core.nodes import MSE, Bias, Covariance, Expectation, Probability

Value: TypeAlias = Expr | ImmutableMatrix


def as_matrix(value: Value) -> ImmutableMatrix:
    return value if value.is_Matrix else ImmutableMatrix([value])


def by_definition(kind: type[Basic], arguments: Sequence[Value], expect: Callable[[Expr], Expr]) -> Value:
    """The arguments are explicit in the errors, and `expect` takes the mean of a scalar."""
    first, *others = arguments
    second = others.pop() if kind in (Bias, MSE, Covariance) and others else first
    given = ind(others[0]) if others else S.One

    def mean(value: Value) -> Value:
        return value.applyfunc(mean) if value.is_Matrix else expect(value * given) / expect(given)

    if kind in (Expectation, Probability):
        return mean(ind(first) if kind is Probability else first)
    if kind in (Bias, MSE):
        error = first - second if second != 0 else first
        return mean(error if kind is Bias else Add(*(entry**2 for entry in as_matrix(error))))
    products = mean(as_matrix(first - mean(first)) * as_matrix(second).T)
    return products if first.is_Matrix or second.is_Matrix else products[0]
