"""Values known from elsewhere."""

import csv
from fractions import Fraction
from pathlib import Path

import mpmath
import pytest
from mpmath import mpf

import numeric

with (Path(__file__).parents[1] / "reference" / "noncentral.csv").open(newline="") as file:
    ROWS = list(csv.DictReader(file))


def agree(value, expected, digits):
    return abs(value - mpf(expected)) <= abs(mpf(expected)) * mpf(10) ** -digits


@pytest.mark.parametrize("name", sorted({row["function"] for row in ROWS}))
def test_reference_rows_to_50_digits(name):
    for row in (row for row in ROWS if row["function"] == name):
        arguments = [row[column] for column in ("x", "df1", "df2") if row[column]]
        value = getattr(numeric, name)(*arguments, *([] if name.endswith("isf") else [row["nc"]]))
        assert mpf(mpmath.nstr(value, 50)) == mpf(row["value"]), row


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("ncf_sf", (4, 1, 7, 0), "0.085619328562976077"),
        ("ncf_cdf", (1000, 1, 7, 1000), "0.42959969134797212"),
        ("nct_cdf", (-1, 1000, 23), "1.6147146123955216e-127"),
        ("nct_cdf", (-5, 8, 8.26915191978), "1.7035066163360132e-24"),
        ("ncx2_isf", ("1e-12", 1, Fraction("8.95") ** 2), "255.50372316131351"),
    ],
)
def test_values_that_other_libraries_get_wrong(name, arguments, expected):
    assert mpmath.nstr(getattr(numeric, name)(*arguments), 17) == expected


def test_a_tail_far_below_the_range_of_floats():
    assert mpmath.nstr(mpmath.log(numeric.ncx2_cdf(1e4, 1, 1e5)), 17) == "-23383.518690561027"


@pytest.mark.parametrize(("x", "distance"), [(3, 2), (1, 40), (4, 10**6), (Fraction(1, 10**40), 1)])
def test_one_degree_of_freedom_is_a_shifted_normal(x, distance):
    root = mpf(Fraction(x).numerator) / Fraction(x).denominator
    with mpmath.workdps(120):
        expected = mpmath.ncdf(mpmath.fsub(root, distance)) - mpmath.ncdf(-root - distance)
    assert agree(numeric.ncx2_cdf(x * x, 1, distance**2), expected, 50)


def test_an_enormous_noncentrality():
    assert agree(numeric.ncx2_inverse_moment(1, 4, 10**14), mpf(10) ** -14, 50)
    assert agree(numeric.ncx2_inverse_moment_above(3, 1, 4, 10**14), mpf(10) ** -14, 50)
    # With df2 = 2, the cdf is y^(df1/2) exp(-nc (1 - y) / 2).
    assert agree(numeric.ncf_cdf(2, 3, 2, 10**14), mpf(0.75) ** 1.5 * mpmath.exp(-(10**14) // 8), 50)


def test_a_thousand_digits():
    with mpmath.workdps(1020):
        assert agree(numeric.ncx2_sf(9, 1, 4, digits=1000), mpmath.ncdf(-1) + mpmath.ncdf(-5), 1000)
        assert agree(numeric.chi2_isf("0.05", 2, digits=1000), 2 * mpmath.log(20), 1000)
    with mpmath.workdps(340):
        expected = mpmath.gammainc(mpf("1.65"), 0, 2, regularized=True)
        assert agree(numeric.ncx2_cdf(4, "3.3", 0, digits=320), expected, 320)


@pytest.mark.parametrize("nc", [3, 30, 300, 10**6])
def test_the_far_side_of_t_with_two_degrees_of_freedom(nc):
    """P(T < x) = Phi(-nc) + c exp(-nc^2 / (2 + x^2)) Phi(c nc), where c = x / sqrt(2 + x^2)."""

    def cdf(x):
        c = x / mpmath.sqrt(2 + x * x)
        return mpmath.ncdf(-nc) + c * mpmath.exp(-(mpf(nc) ** 2) / (2 + x * x)) * mpmath.ncdf(c * nc)

    assert agree(numeric.nct_cdf(-2, 2, nc, digits=30), cdf(mpf(-2)), 30)
    assert agree(numeric.nct_pdf(-2, 2, nc, digits=30), mpmath.diff(cdf, mpf(-2)), 30)


def chi_square_density(x, df, nc):
    bessel = mpmath.besseli(mpf(df) / 2 - 1, mpmath.sqrt(nc * x))
    return mpmath.exp(-(x + nc) / 2) * (x / nc) ** (mpf(df) / 4 - 0.5) * bessel / 2


def f_density(x, df1, df2, nc):
    a, b, y = mpf(df1) / 2, mpf(df2) / 2, df1 * x / (df1 * x + df2)
    central = y**a * (df2 / (df1 * x + df2)) ** b / (x * mpmath.beta(a, b))
    return central * mpmath.exp(-mpf(nc) / 2) * mpmath.hyp1f1(a + b, a, nc * y / 2)


@pytest.mark.parametrize(("r", "df"), [(1, 5), (1, 2), (2, 1), (3, 2), (-1.5, 3), (2.25, 0.5)])
def test_truncated_moments_agree_with_quadrature(r, df):
    with mpmath.workdps(25):
        points = [0.5, 3, 20, mpmath.inf]
        chi_square = mpmath.quad(lambda x: x**-r * chi_square_density(x, df, 4), points)
        f = mpmath.quad(lambda x: x**-r * f_density(x, df, 7, 4), points)
    assert agree(numeric.ncx2_inverse_moment_above(0.5, r, df, 4), chi_square, 20)
    assert agree(numeric.ncf_inverse_moment_above(0.5, r, df, 7, 4), f, 20)


def test_the_edges_of_the_support():
    assert numeric.ncx2_cdf(-1, 3, 2) == numeric.ncf_pdf(0, 3, 4, 2) == numeric.nct_sf("inf", 3, 2) == 0
    assert numeric.ncf_sf(0, 3, 4, 2) == numeric.nct_sf(-mpmath.inf, 3, 2) == 1
    assert numeric.ncx2_sf(3, 3, 1e14) == numeric.ncx2_cdf(1e300, 3, 1e6) == numeric.nct_sf(3, 10, 1e15) == 1
    assert agree(numeric.ncx2_pdf(0, 2, 3), mpmath.exp(-1.5) / 2, 50)
    assert agree(numeric.ncf_pdf(0, 2, 5, 3), mpmath.exp(-1.5), 50)
    assert agree(numeric.nct_pdf(0, 1, 2), mpmath.exp(-2) / mpmath.pi, 50)
    assert numeric.t_isf("0.5", 3) == 0
