"""Assumed moments must be those of some law."""

from itertools import combinations

import pytest

import derive
from derive.core.errors import AssumptionError


def five_variables(covariance):
    pairs = [f"Cov({x}, {y}) = {covariance}" for x, y in combinations("ABCDG", 2)]
    return "Var(A + B + C + D + G)", ["A, B, C, D, G random", *(f"Var({x}) = 1" for x in "ABCDG"), *pairs]


def five_members(covariance):
    moments = ["Var(X_i) = 1", f"Cov(X_i, X_j) = {covariance}", "i != j"]
    return "Var(sum(X_i))", ["X_i random", *moments, "n = 5"]


@pytest.mark.parametrize("case", [five_variables, five_members])
def test_five_cannot_share_a_correlation_below_a_quarter_against(case):
    formula, assume = case("-0.2")
    assert derive.verify(f"{formula} = 1", assume=assume).status == "proved"
    with pytest.raises(AssumptionError, match="no law has the moments"):
        derive.expression(*case("-0.3"))
