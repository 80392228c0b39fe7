import pytest

import derive


@pytest.mark.parametrize(
    ("claim", "status"),
    [
        ("inv([[a, b], [b, c]]) = [[c, -b], [-b, a]]/(a*c - b^2)", "proved"),
        ("inv([[a, b], [b, c]]) = [[c, b], [b, a]]/(a*c - b^2)", "refuted"),
        ("det([[n, sum(x_i)], [sum(x_i), sum(x_i^2)]]) = n*sum((x_i - xbar)^2)", "proved"),
        ("[[a], [b]]'*[[2, 1], [1, 2]]*[[a], [b]] = a^2 + b^2 + (a + b)^2", "proved"),
    ],
)
def test_matrices_of_numbers(claim, status):
    assert derive.verify(claim, assume=["x_i fixed"]).status == status


@pytest.mark.parametrize("formula", ["inv([[1, 2], [2, 4]])", "tr(inv([[2, 1], [1, 2]] + k))"])
def test_refusals(formula):
    with pytest.raises(derive.DeriveError):
        derive.expression(formula)
