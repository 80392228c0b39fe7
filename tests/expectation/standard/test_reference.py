"""The reference cases, whose values come from quadrature done independently of this project's code."""

import json
from pathlib import Path

import mpmath
import pytest
from sympy import Integral, count_ops

import derive

FILES = {"estimators": "normal", "estimators_unknown_variance": "normal", "estimators_many_means": "means"}
CASES = [
    pytest.param(case, model, id=f"{model}-{case['id']}")
    for name, model in FILES.items()
    for case in json.loads((Path(__file__).parents[2] / "reference" / f"{name}.json").read_text())
]


@pytest.mark.parametrize(("case", "model"), CASES)
def test_reference_case(case, model):
    risk = derive.risk(case["estimator"], assume=case["assume"], model=model)
    for point in case["points"]:
        for quantity in {"bias", "mse"} & point.keys():
            if point[quantity] is None:
                with pytest.raises(derive.UndefinedMoment, match="pole"):
                    getattr(risk, quantity)
                continue
            formula = getattr(risk, quantity)
            assert formula.has(Integral) == (case.get(f"{quantity}_kind", case["kind"]) != "closed")
            digits = 24 if len(point[quantity]) > 25 else 19
            with mpmath.workdps(40):
                expected = mpmath.mpf(point[quantity])
                value = derive.evaluate(formula, point["params"], digits=digits + 1)
                assert abs(value - expected) <= abs(expected) * mpmath.mpf(10) ** (1 - digits)


@pytest.mark.parametrize(("name", "most"), [("lasso", 40), ("scad", 180)])
def test_formulas_are_short(name, most):
    assert count_ops(derive.risk(name).mse) <= most


@pytest.mark.parametrize(
    ("name", "textbook"),
    [
        ("stein", "1 + c^2 - 4*c*phi(Delta)"),
        (
            "pretest-f",
            "1 - ncf_cdf(F/3, 3, nu, Delta^2)"
            " + Delta^2*(2*ncf_cdf(F/3, 3, nu, Delta^2) - ncf_cdf(F/5, 5, nu, Delta^2))",
        ),
        ("james-stein", "p + c*(c - 2*p + 4)*ncx2_inverse_moment(1, p, Delta^2)"),
    ],
)
def test_results_are_printed_as_in_the_books(name, textbook):
    assert derive.text(derive.risk(name).mse) == textbook


def test_a_known_variance_pretest_has_a_chi_square_form():
    normal, chi_square = (derive.risk("pretest", form=form).mse for form in ("normal", "chi2"))
    assert "ncx2_cdf(lam^2, 5, Delta^2)" in derive.text(chi_square)
    assert "Phi" not in derive.text(chi_square)
    assert derive.expression(normal - chi_square, assume=["lam > 0"]) == 0
