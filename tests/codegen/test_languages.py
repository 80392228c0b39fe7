"""Every language is compiled and run, and compared with values found to high precision by another route."""

import csv
import subprocess
from collections import defaultdict
from functools import cache
from math import inf, nan
from pathlib import Path

import numpy as np
import pytest
from sympy import Function, Symbol, symbols

import derive
from derive.codegen.languages import LANGUAGES
from derive.codegen.module import Routine
from derive.core.noncentral import FUNCTIONS
from tests.codegen.runners import entry_of, execute, run, tool

DELTAS = (0, 1e-9, 0.3, -1, 2, 3.7, -9, 45, 1e7, inf)


def exact(entry, point):
    return float(derive.evaluate(entry.formula, dict(zip(entry.arguments, point, strict=True)), 17))


@cache
def closed_cases():
    """Name: the entry, its points, their right values and the absolute error allowed."""
    cases = {}

    def add(name, formula, args, points, wanted=None, floor=1e-300, **options):
        entry = entry_of(name, formula, args, **options)
        cases[name] = entry, points, wanted or [exact(entry, point) for point in points], floor

    lasso = [(delta, lam) for delta in (*DELTAS, 4) for lam in (0.1, 1, 4)]
    add("lasso_mse", "lasso", "Delta lam", lasso, part="mse")
    add("lasso_bias", "lasso", "Delta lam", lasso, floor=1e-15, part="bias")
    add("scad_efficiency", "scad", "Delta lam a", [(delta, 1, 3.7) for delta in DELTAS], part="efficiency")
    add("net_variance", "elastic-net", "Delta lam k", [(d, 2, 0.5) for d in DELTAS], part="variance")
    add("stein_bias", "stein", "Delta c", [(delta, 4) for delta in DELTAS], part="bias")
    add("bump", derive.risk("Z*(1 - exp(-b*Z^2))", ["b > 0"]).mse, "Delta b", [(d, 0.3) for d in DELTAS])
    add("outside", "scad", "Delta lam a", [(1, -1, 3), (1, 1, 2), (nan, 1, 3)], [nan] * 3, part="mse")
    add("soft", "lasso", "Z lam", [(-3, 1), (0.5, 1), (2, 1), (nan, 1)], [-2, 0, 1, nan], part="estimator")
    add("share", "(n - p)/n", "n p", [(10, 3)], [0.7])
    add("flat", "3", "x", [(1,), (2,)], [3, 3])
    add("roots", "sqrt(x) + x^(1/3) + log(x)", "x", [(1,), (-8,)], [2, nan])
    near = [(1e-9,), (-0.5,), (3,), (-40,), (800,)]
    add("bayes", "1 - (1 - exp(-x^2))/(2*x^2)", "x", near)
    add("softplus", "log(1 + exp(x))", "x", near)
    add("log_tail", "log(1 - Phi(x))", "x", [(-9,), (0,), (9,)])
    add(
        "cases",
        "Piecewise((sqrt(x), x > 0), (1/x, (x < 0) & (x != -1)), (7, True))",
        "x",
        [(-2,), (-1,), (0,), (4,)],
    )
    awkward = symbols("lambda gamma F c e end int function np out count i Inf size bits value exp β if x.y")
    formula = sum(x * 2**k for k, x in enumerate(awkward)) + derive.expression("exp(1)") ** awkward[1]
    entry = Routine("awkward", formula, awkward, role="awkward")
    cases["awkward"] = entry, [(1,) * len(awkward)], [2 ** len(awkward) - 1 + np.e], 0
    return cases


@cache
def looping_cases():
    cases = {}
    for name, formula, args, points in (
        ("pretest_f", "pretest-f", "Delta F nu", [(d, 4.41, 18) for d in (0, 1, 2.1, 40)] + [(0, 100, 200)]),
        ("garrote", "garrote", "Delta lam", [(0, 1), (1, 1), (-30, 1), (0, 8)]),
    ):
        entry = entry_of(name, formula, args, part="mse")
        far = (inf, *points[0][1:])
        cases[name] = entry, [*points, far], [*(exact(entry, point) for point in points), 1], 0
    return cases


def check(language, cases, folder, tolerance, **options):
    points = {name: case[1] for name, case in cases.items()}
    found = run(language, [case[0] for case in cases.values()], points, folder, **options)
    for name, (_, _, wanted, floor) in cases.items():
        np.testing.assert_allclose(found[name], wanted, rtol=tolerance, atol=floor, err_msg=name)


@pytest.mark.parametrize("language", LANGUAGES)
def test_closed_forms(language, tmp_path):
    check(language, closed_cases(), tmp_path, 1e-12)


def test_vectorised_c(tmp_path):
    cases = {
        name: (entry, points * 9, wanted * 9, floor)
        for name, (entry, points, wanted, floor) in closed_cases().items()
    }
    check("c", cases, tmp_path, 1e-12, flags=("-O3", "-march=native"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_noncentral_terms_and_integrals(language, tmp_path):
    check(language, looping_cases(), tmp_path, 1e-11)


@pytest.mark.parametrize("language", ["python", "c", "r", "matlab"])
def test_the_noncentral_reference_values(language, tmp_path):
    rows = defaultdict(list)
    with (Path(__file__).parents[1] / "reference/noncentral.csv").open() as file:
        for row in csv.DictReader(file):
            # A float holds neither such values, nor the last digits of 1 - x.
            if float(row["value"]) > 1e-290 and row["x"] not in ("1e-300", "0.999999"):
                rows[row["function"]].append(row | {"df": row["df1"], "alpha": row["x"], "r": row["x"]})
    cases = {}
    for name, table in rows.items():
        arguments = symbols(FUNCTIONS[name].parameters)
        entry = Routine(name, FUNCTIONS[name](*arguments), arguments, role=name)
        points = [[float(row[x.name]) for x in arguments] for row in table]
        cases[name] = entry, points, [float(row["value"]) for row in table], 0
    check(language, cases, tmp_path, 1e-11)


def test_r_recycles_and_keeps_shapes(tmp_path):
    (tmp_path / "lasso.R").write_text(derive.export("lasso", "r"))
    script = """source("lasso.R"); stopifnot(identical(lasso_estimator(c(-3, 0.5, 2), 1L), c(-2, 0, 1)),
        identical(dim(lasso_mse(matrix(1:6, 2), lam = 1)), 2:3), length(lasso_mse(numeric(0), 1)) == 0,
        is.na(lasso_mse(NA, 1)), inherits(try(lasso_mse(1:3, 1:2), silent = TRUE), "try-error"))
        cat(lasso_mse(1, 1))"""
    assert execute("Rscript", "-e", script, folder=tmp_path) == "0.7248656"


def test_matlab_gives_a_risk_as_outputs(tmp_path):
    (tmp_path / "lasso_risk.m").write_text(derive.export("lasso", "matlab"))
    script = "[b, v, m] = lasso_risk([0 1], int32([1; 2; 3])); printf('%d %d %.7f', size(m), m(1, 2))"
    assert execute("octave-cli", "-q", "-f", "--eval", script, folder=tmp_path) == "3 2 0.7248656"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_name_stays_inside_its_comment(language, tmp_path):
    x = Symbol('x"""\n*/ ??/\\')
    assert run(language, [Routine("twice", 2 * x, (x,))], {"twice": [(2,)]}, tmp_path)["twice"] == [4]


@pytest.mark.parametrize(
    ("language", "name"),
    [("python", "lambda"), ("c", "gamma"), ("r", "c"), ("r", "F"), ("matlab", "e"), ("c", "a b")],
)
def test_a_function_cannot_hide_a_builtin(language, name):
    with pytest.raises(derive.NotationError, match=repr(name)):
        derive.export("x + 1", language, name=name)


def test_what_cannot_be_written_is_named():
    from sympy import besselj

    with pytest.raises(derive.DeriveError, match="besselj"):
        derive.export(besselj(0, Symbol("x")), "c")
    with pytest.raises(derive.DeriveError, match="mystery"):
        derive.export(Function("mystery")(Symbol("x")), "r")
    with pytest.raises(derive.Unsupported, match="matrices"):
        derive.export("ridge", "c", model="linear")


SHARING = {"james-stein": (0, 5, 3), "positive-part": (1, 5, 3), "garrote": (1, 2), "pretest-f": (1, 9, 4)}


@cache
def alone():
    return [derive.lambdify(name)(*point) for name, point in SHARING.items()]


def test_r_files_can_be_sourced_together(tmp_path):
    for name in SHARING:
        (tmp_path / f"{name}.R").write_text(derive.export(name, "r", part="mse"))
    script = [f'source("{name}.R")' for name in SHARING]
    script += [f'cat(sprintf("%.15g ", {name.replace("-", "_")}_mse{at}))' for name, at in SHARING.items()]
    found = list(map(float, execute("Rscript", "-e", "; ".join(script), folder=tmp_path).split()))
    assert found == pytest.approx([2, *alone()[1:]], rel=1e-12)


def test_python_files_can_share_a_namespace():
    names = {}
    for name in SHARING:
        exec(derive.export(name, part="mse"), names)
    for language in ("numba", "mpmath"):
        exec(derive.export("garrote", language, name=f"in_{language}", part="bias"), names)
    found = [names[f"{name.replace('-', '_')}_mse"](*point) for name, point in SHARING.items()]
    assert found == pytest.approx([2, *alone()[1:]], rel=1e-12)


@pytest.mark.parametrize(
    "flags",
    [
        "cc -O2 -ffast-math",
        "cc -O2 -funsafe-math-optimizations",
        "cc -O2 -fassociative-math -fno-signed-zeros -fno-trapping-math",
        "cc -O2 -freciprocal-math",
        "cc -O2 -mfpmath=387",
        "cc -O2 -fsingle-precision-constant",
        "c++ -O2 -x c++",
    ],
)
def test_c_is_right_or_does_not_compile(flags, tmp_path):
    """The second array call writes over its argument, and has a point that needs the second pass."""
    for suffix in "ch":
        (tmp_path / f"mse.{suffix}").write_text(derive.export("lasso", suffix, "mse", part="mse"))
    (tmp_path / "main.c").write_text(
        """#include <stdio.h>
        #include "mse.h"
        int main(void) {
            double x[] = {1, 0}, lam[] = {1, 15};
            mse_array(2, x, lam, x);
            printf("%.9e %.9e", x[0], x[1]);
        }"""
    )
    compiler, *options = flags.split()
    command = [tool(compiler), *options, "main.c", "mse.c", "-o", "main", "-lm"]
    built = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    if compiler == "cc" and built.returncode:
        assert "compile this" in built.stderr or "must_be_doubles" in built.stderr or "387" in built.stderr
    else:
        wanted = (exact(entry_of("mse", "lasso", None, part="mse"), point) for point in ((1, 1), (0, 15)))
        assert execute(tmp_path / "main", folder=tmp_path) == "{:.9e} {:.9e}".format(*wanted)


@pytest.mark.parametrize("language", ["python", "numba", "c", "r", "matlab"])
def test_plain_code(language, tmp_path):
    cases = {}
    jobs = [("soft", "lasso", "mse", (0.7, 1.2)), ("rule", "scad", "estimator", (2.5, 3.7, 1))]
    if language != "numba":  # it takes long to compile the kernels that it shares with C
        jobs += [("by_f", "pretest-f", "variance", (1, 9, 4)), ("by_t", "lasso-s", "mse", (1, 9, 1.5))]
        jobs += [("by_chi2", "positive-part", "mse", (1, 5, 3)), ("by_integral", "garrote", "bias", (1, 2))]
    for name, rule, part, point in jobs:
        entry = entry_of(name, rule, None, part=part)
        cases[name] = entry, [point, point], [exact(entry, point)] * 2, 0
    check(language, cases, tmp_path, 1e-8, plain=True)


def test_plain_code_is_short_and_says_where_it_fails():
    assert len(derive.export("n*Phi(-d)/(n - 1)", "matlab", plain=True).splitlines()) < 15
    source = derive.export("scad", "r", part="mse", plain=True)
    assert "pnorm(" in source and ".derive_" not in source
    assert "as a - 2 nears 0" in " ".join(source.replace("#", "").split())
    with pytest.raises(derive.Unsupported, match="no plain form"):
        derive.export("lasso", "mpmath", plain=True)


@pytest.mark.parametrize("language", ["python", "c", "r", "matlab"])
def test_code_holds_only_what_it_needs_in_short_lines(language):
    assert len(derive.export("(n - p)/n", language).splitlines()) < (25 if language == "python" else 65)
    assert max(map(len, derive.export("firm", language, part="bias").splitlines())) <= 120
