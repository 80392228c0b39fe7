import json
from pathlib import Path

import pytest

import derive

CLAIMS = json.loads((Path(__file__).parents[2] / "reference/claims.json").read_text())


@pytest.mark.parametrize(
    "case",
    [case for case in CLAIMS if case["model"] in ("location", "simple")],
    ids=lambda case: case["claim"],
)
def test_reference_claims(case):
    assert derive.verify(case["claim"], model=case["model"], assume=case["assume"]).status == case["verdict"]


@pytest.mark.parametrize(
    ("model", "true", "false", "assume"),
    [
        ("simple", "Var(Yhat_i) <= sigma^2", "Var(Yhat_i) < sigma^2", []),
        ("simple", "(X_1 - Xbar)^2 <= (1 - 1/n)*S_XX", "(X_1 - Xbar)^2 <= S_XX/2", []),
        ("simple", "e_i^2 <= RSS", "e_i^2 <= RSS/n", []),
        ("simple", "-1 <= S_XY/sqrt(S_XX*S_YY) <= 1", "S_XY/sqrt(S_XX*S_YY) < 1", ["S_YY > 0"]),
        ("location", "(Y_i - Ybar)^2 <= (n - 1)^2*s^2/n", "(Y_i - Ybar)^2 <= s^2", []),
        ("location", "Cov(Ybar, s^2)^2 <= Var(Ybar)*Var(s^2)", "mu_3^2 < sigma^2*(mu_4 - sigma^4)", []),
        ("linear", "e_i^2 <= (1 - H_ii)*RSS", "e_i^2 <= RSS/n", []),
        ("linear", "y'*yhat <= norm(y)^2", "norm(y) <= norm(yhat)", []),
        ("location", "E(exp(t*Y_i)) = exp(t*theta + t^2*sigma^2/2)", "E(exp(Y_i)) = exp(theta)", ["normal"]),
    ],
)
def test_a_fact_is_proved_and_its_neighbour_refuted(model, true, false, assume):
    assert [derive.verify(claim, model, assume).status for claim in (true, false)] == ["proved", "refuted"]


@pytest.mark.parametrize(
    ("model", "definitions"),
    [
        ("location", ["Ybar = sum(Y_i)/n", "e_i = Y_i - Ybar", "RSS = sum(e_i^2)"]),
        (
            "simple",
            ["S_XX = sum(", "S_XY = sum(", "b_0 = Ybar", "Yhat_i = b_0 + b_1*X_i", "RSS = sum(e_i^2)"],
        ),
        ("linear", ["H = X*inv(X'*X)*X'", "yhat = X*b", "e = y - yhat", "RSS = e'*e", "H^2 = H"]),
    ],
)
def test_a_proof_defines_the_names_that_it_uses(model, definitions):
    page = " ".join(derive.verify("E(s^2) = sigma^2", model).derivation.text().split())
    assert [definition for definition in definitions if definition not in page] == []
