import numpy as np
import pytest
from sympy import Matrix

import derive


def rank_of(matrix):
    return derive.evaluate("rank(A)", {"A": matrix}, assume=["A in R^(n x p)"])


@pytest.mark.parametrize("seed", range(12))
def test_the_rank_of_a_given_matrix_is_exact(seed):
    generator = np.random.default_rng(seed)
    rows, inner, columns = generator.integers(2, 6, 3)
    matrix = generator.integers(-3, 4, (rows, inner)) @ generator.integers(-3, 4, (inner, columns))
    assert rank_of(matrix) == Matrix(matrix).rank()


def test_a_large_prime_in_a_matrix_does_not_lower_its_rank():
    assert rank_of([[2**31 - 1, 0], [0, 1]]) == 2
