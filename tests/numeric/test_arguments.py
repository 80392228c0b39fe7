from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest

import numeric
from numeric.ball import Ball
from numeric.elementary import exp
from numeric.roots import root_between


@pytest.mark.parametrize(
    "x", ["2.5", " 25e-1 ", "5/2", 2.5, Fraction(5, 2), Decimal("2.5"), mpmath.mpf(2.5), np.float32(2.5)]
)
def test_every_spelling_of_a_number_gives_one_value(x):
    assert numeric.ncx2_cdf(x, np.int64(3), np.float64(1)) == numeric.ncx2_cdf(Fraction(5, 2), 3, 1)


def test_any_sequence_of_noncentralities():
    expected = [numeric.ncx2_cdf(2, 3, nc) for nc in range(3)]
    assert numeric.ncx2_cdf(2, 3, np.arange(3.0)) == numeric.ncx2_cdf(2, 3, iter(range(3))) == expected
    assert numeric.ncx2_cdf(2, 3, []) == []


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("ncx2_cdf", (1, -1, 1), "df must be positive"),
        ("ncf_sf", (1, 1, 0, 1), "df2 must be positive"),
        ("ncx2_pdf", (1, 1, [1, -1]), "nc must not be negative"),
        ("nct_cdf", (float("nan"), 1, 1), "x must be a number, not NaN"),
        ("nct_cdf", (1, 1, mpmath.nan), "nc must be a number, not NaN"),
        ("nct_cdf", (1, "inf", 1), "df must be finite"),
        ("ncx2_cdf", ("1,5", 1, 1), "x must be a number, not '1,5'"),
        ("ncx2_cdf", (1j, 1, 1), "x must be a real number"),
        ("ncx2_cdf", (1, 1, 1, 0), "digits must be"),
        ("ncx2_cdf", (1, 1, 1, 2.5), "digits must be"),
        ("chi2_isf", (1, 3), "alpha must lie"),
        ("f_ppf", (0, 3, 4), "p must lie"),
        ("ncx2_noncentrality", (4, 1, "0.01"), "power must be at least"),
        ("ncx2_pdf", (0, 1, 1), "infinite at x = 0"),
        ("ncx2_inverse_moment", (1, 2, 1), "does not exist"),
        ("ncf_inverse_moment_above", (1, -2, 3, 4, 1), "does not exist"),
    ],
)
def test_an_error_names_the_argument(name, arguments, message):
    with pytest.raises(numeric.ArgumentError, match=message):
        getattr(numeric, name)(*arguments)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((1, 1, 1e21), "nc is past"),
        ((1, 1e21, 1), "df is past"),
        ((1, 1, 1, 10**6), "digits is past"),
        (("1e999999999", 1, 1), "x is past"),
        ((1e15, 1, 1e15), "terms"),
    ],
)
def test_limits(arguments, message):
    with pytest.raises(numeric.LimitError, match=message):
        numeric.ncx2_cdf(*arguments)


@pytest.mark.parametrize("power", [1, 5])
def test_a_root_is_found_to_every_bit_even_where_the_function_is_flat(power):
    def function(x, bits):
        return (exp(Ball.of(x, bits)) - 2) ** power

    root = root_between(function, Fraction(0), Fraction(30), 120, Fraction(1))
    assert abs(mpmath.mpf(root.numerator) / root.denominator - mpmath.log(2)) < 2**-119
    with pytest.raises(numeric.ArgumentError, match="same sign"):
        root_between(function, Fraction(1), Fraction(2), 120, Fraction(1))
