"""Identities at seeded random points, from the centre to the far tails."""

import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import mpmath
import pytest
from mpmath import mpf

import numeric
from numeric.families import Densities, LowerTails, UpperTails
from numeric.incomplete import Beta, Gamma
from numeric.mixture import summed_over
from numeric.sampling import sampled
from numeric.window import Window

LAWS = ["ncx2", "ncf", "nct"]


def cases(law, count):
    """x, the degrees of freedom, and nc."""
    rng = random.Random(law)

    def sized(low, high):
        return Fraction(f"{rng.uniform(1, 10):.2f}e{rng.randint(low, high)}")

    for _ in range(count):
        dfs = [rng.choice((Fraction(rng.randint(1, 30)), sized(-1, 3))) for _ in range(1 + (law == "ncf"))]
        x, nc = rng.choice((sized(-1, 1), sized(-12, 3))), rng.choice((sized(-1, 0), sized(-9, 2)))
        if law == "nct":
            x, nc = x * rng.choice((-1, 1)), min(nc, 25) * rng.choice((-1, 1))
        yield x, dfs, nc


def call(law, kind, *arguments, **options):
    return getattr(numeric, f"{law}_{kind}")(*arguments, **options)


def real(number):
    return mpf(number.numerator) / number.denominator


def close(left, right, digits=48):
    return abs(left - right) <= abs(right) * mpf(10) ** -digits


@pytest.mark.parametrize("law", LAWS)
def test_tails_add_to_one_and_two_precisions_agree(law):
    for x, dfs, nc in cases(law, 40):
        values = {kind: call(law, kind, x, *dfs, nc) for kind in ("cdf", "sf", "pdf")}
        assert close(values["cdf"] + values["sf"], 1)
        for kind, value in values.items():
            assert close(call(law, kind, x, *dfs, nc, digits=12), value, 12)


@pytest.mark.parametrize("law", LAWS)
def test_the_density_is_the_slope_of_the_smaller_tail(law):
    for x, dfs, nc in cases(law, 15):
        kind, side = ("cdf", 1) if call(law, "cdf", x, *dfs, nc) < 0.5 else ("sf", -1)
        step = x / 10**18
        ahead, behind = (call(law, kind, x + shift, *dfs, nc, digits=68) for shift in (step, -step))
        assert close(side * (ahead - behind) / real(2 * step), call(law, "pdf", x, *dfs, nc), 25)


def test_chi_square_recurrences():
    for x, (df,), nc in cases("ncx2", 40):
        density = [numeric.ncx2_pdf(x, df + step, nc) for step in (0, 2, 4)]
        assert close(numeric.ncx2_cdf(x, df + 2, nc) + 2 * density[1], numeric.ncx2_cdf(x, df, nc))
        assert close(numeric.ncx2_sf(x, df, nc) + 2 * density[1], numeric.ncx2_sf(x, df + 2, nc))
        assert close(real(df) * density[1] + real(nc) * density[2], real(x) * density[0])


def test_moment_recurrences():
    """E[X g(X)] = df E g(X with df + 2) + nc E g(X with df + 4)."""
    for number, (x, (df,), nc) in enumerate(cases("ncx2", 30)):
        r = Fraction(number % 9 - 2, 2)
        wider = [numeric.ncx2_inverse_moment_above(x, r + 1, df + step, nc) for step in (2, 4)]
        assert close(
            real(df) * wider[0] + real(nc) * wider[1], numeric.ncx2_inverse_moment_above(x, r, df, nc)
        )


def test_the_square_of_t_is_f():
    for x, (df,), nc in cases("nct", 30):
        outside = numeric.nct_sf(abs(x), df, nc) + numeric.nct_cdf(-abs(x), df, nc)
        assert close(outside, numeric.ncf_sf(x * x, 1, df, nc * nc))


@pytest.mark.parametrize("law", LAWS)
def test_quantiles_and_noncentralities_round_trip(law):
    for (_, dfs, nc), level in zip(cases(law, 4), ("0.05", "1e-40", "0.999", "0.5"), strict=True):
        assert close(call(law, "sf", call(law, "isf", level, *dfs, nc), *dfs, nc), mpf(level), 44)
        assert close(call(law, "cdf", call(law, "ppf", level, *dfs, nc), *dfs, nc), mpf(level), 44)
        dfs = [df + 3 for df in dfs]
        critical = call(law, "isf", "0.05", *dfs, 0)
        assert close(
            call(law, "sf", critical, *dfs, call(law, "noncentrality", critical, *dfs, "0.8")), mpf("0.8")
        )


@pytest.mark.parametrize("name", [f"{law}_{kind}" for law in LAWS for kind in ("cdf", "sf", "pdf")])
def test_a_curve_equals_its_points(name):
    ncs = [-70, 3, 0, -4, "0.25", 40, 3] if name.startswith("nct") else [900, 3, 0, "1e-30", 20_000, 3, 1100]
    arguments = (7, 3, 9) if name.startswith("ncf") else (7, 3)
    curve = getattr(numeric, name)(*arguments, ncs, digits=20)
    assert all(close(v, getattr(numeric, name)(*arguments, nc), 20) for v, nc in zip(curve, ncs, strict=True))


@pytest.mark.parametrize(("low", "high"), [(0, 60), (25, 200), (30, 55)])
def test_the_truncation_bound_covers_a_window_that_is_too_narrow(low, high):
    family = LowerTails(Gamma(Fraction(3, 2), Fraction(45)))
    narrow = Window(family, Fraction(40), Fraction(0), 200)
    narrow.low, narrow.high = low, high
    ball = summed_over(narrow, family.table(range(low, high + 1), 200))
    error, radius = abs(ball.to_mpf(200) - numeric.ncx2_cdf(90, 3, 80)), mpmath.ldexp(ball.rad, ball.exp)
    assert radius / 100 < error <= radius


@pytest.mark.parametrize("kind", [LowerTails, UpperTails, Densities])
@pytest.mark.parametrize(
    "ladder",
    [Gamma(Fraction(3, 2), Fraction(19_000)), Beta(Fraction(1, 2), Fraction(1, 3), Fraction(9_999, 10_000))],
)
def test_a_sample_of_the_terms_gives_the_whole_sum(kind, ladder):
    window = Window(kind(ladder), Fraction(20_000), Fraction(1, 2), 140)
    whole = summed_over(window, window.family.table(range(window.low, window.high + 1), 140))
    sample = sampled(window)
    assert (sample - whole).may_be_zero
    assert min(sample.accuracy, whole.accuracy) > 100


def test_threads_agree_and_the_global_precision_is_neither_read_nor_changed():
    jobs = [(Fraction(10 + k, 7), Fraction(31 + k, 10), 9, k, 20 + 40 * (k % 5)) for k in range(40)]
    with mpmath.workdps(5), ThreadPoolExecutor(8) as pool:
        together = list(pool.map(lambda job: numeric.ncf_sf(*job), jobs))
        assert mpmath.mp.dps == 5
    assert together == [numeric.ncf_sf(*job) for job in jobs]
