"""Sums over parts of a range, as they are typed and as they are printed, against loops."""

import random

import pytest

import derive

X, M = [3, -1, 4, 1, -5], 2
ASSUME = ["x_i fixed", "m integer", "1 <= m < n"]
ENDS = [("1", "n"), ("2", "n"), ("1", "n - 1"), ("1", "m"), ("m + 1", "n")]
INNER_ENDS = [*ENDS, ("1", "i"), ("i", "n"), ("i + 1", "n")]
TERMS = {
    "x_j": lambda i, j: X[j - 1],
    "x_i*x_j^2": lambda i, j: X[i - 1] * X[j - 1] ** 2,
    "(j - i)*x_j": lambda i, j: (j - i) * X[j - 1],
    "abs(x_j)*ind(j = i)": lambda i, j: abs(X[j - 1]) * (i == j),
    "i*x_{n - j + 1}": lambda i, j: i * X[-j],
}
CASES = [(term, outer, inner) for term in TERMS for outer in ENDS for inner in INNER_ENDS]


def steps(ends, i=0):
    first, last = (eval(end, {"n": len(X), "m": M, "i": i}) for end in ends)
    return range(first, last + 1)


@pytest.mark.parametrize(
    ("term", "outer", "inner"),
    [("abs(x_j)*ind(j = i)", ENDS[2], ENDS[0]), *random.Random(1).sample(CASES, 30)],
)
def test_a_double_sum(term, outer, inner):
    typed = f"Sum(Sum({term}, (j, {inner[0]}, {inner[1]})), (i, {outer[0]}, {outer[1]}))"
    wanted = sum(TERMS[term](i, j) for i in steps(outer) for j in steps(inner, i))
    for formula in (typed, derive.text(derive.expression(typed, ASSUME))):
        assert derive.evaluate(formula, {"x": X, "m": M}, assume=ASSUME) == wanted


def test_a_sum_over_pairs_assumes_nothing_of_its_inner_index():
    pairs, single = "Sum(Sum(x_j, (j, i + 1, n)), (i, 1, n - 1))", "sum((i - 1)*x_i)"
    verdict = derive.verify(f"{pairs} = {single}", assume=["x_i fixed"])
    assert verdict.status == "proved"
    assert not any("j" in condition for condition in verdict.as_dict()["conditions"])
    assert derive.verify(f"{pairs} + x_j = {single} + x_1", assume=["x_i fixed"]).status == "refuted"
