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


@pytest.mark.parametrize("middle", ["I", "V*inv(V)"])
def test_an_identity_between_a_row_and_a_column_leaves_a_number(middle):
    assume = ["V in R^(n x n)", "a in R^n"]
    assert derive.verify(f"Var(a'*{middle}*y) = sigma^2*a'*a", "linear", assume).status == "proved"
    assert derive.evaluate(f"a'*{middle}*a", {"a": [1, 2], "V": [[2, 1], [0, 1]]}, assume=assume) == 5
