"""Textbook claims in the author's own matrices, and what is refused."""

import json
import re
from pathlib import Path

import pytest

import derive
from derive.setting.models import MODELS

REFERENCE = json.loads((Path(__file__).parents[2] / "reference" / "matrices.json").read_text())

SETTINGS = {
    "blocks": "A in R^(n x n); B in R^(n x m); C in R^(m x n); D in R^(m x m); u, v in R^n",
    "definite": "V, W in R^(n x n); V positive definite; W positive definite; x, z in R^n",
    "projections": "P, Q in R^(n x n); P symmetric; Q symmetric; P*P = P; Q*Q = Q",
    "design": "X in R^(n x p); rank(X) = p",
    "gls": "X in R^(n x p); rank(X) = p; V in R^(n x n); V positive definite; beta in R^p; y in R^n; "
    "y ~ (X*beta, V); b := inv(X'*X)*X'*y; g := inv(X'*inv(V)*X)*X'*inv(V)*y",
    "bayes": "Z in R^(n x p); S in R^(p x p); S positive definite; m, theta in R^p; theta ~ N(m, S); "
    "y in R^n; y | theta ~ N(Z*theta, I)",
    "lawless": "x, z in R^n; x, z random",
}


def status(line):
    claim, *assume = line.split("; ")
    assume = [each for name in assume for each in SETTINGS.get(name, name).split("; ")]
    model = assume.pop(0) if assume[0] == "linear" else None
    return derive.verify(claim, model=model, assume=assume).status


@pytest.mark.parametrize("row", REFERENCE, ids=lambda row: row["id"])
def test_reference_claims(row):
    try:
        found = derive.verify(row["claim"], model=row.get("model"), assume=row["assume"]).status
    except derive.UndefinedMoment:
        found = "undefined"
    assert found == row["verdict"]


@pytest.mark.parametrize(
    "line",
    [
        "det(A + B*D*C) = det(A)*det(D)*det(inv(D) + C*inv(A)*B); blocks",
        "tr(inv(B*C + k*I)) = (n - m)/k + tr(inv(C*B + k*I)); blocks; k > 0",
        "inv([[A, B], [0, D]]) = [[inv(A), -inv(A)*B*inv(D)], [0, inv(D)]]; blocks",
        "[I_n, 0]*[[A, B], [C, D]] = [A, B]; blocks",
        "inv(V) >= 2*inv(W) - inv(W)*V*inv(W); definite",
        "det(I + c*P) = (1 + c)^rank(P); projections; c > 0",
        "(P + Q)^2 = P + Q iff P*Q = 0; projections",
        "diff(log(det(V + t*W)), t) = tr(inv(V + t*W)*W); definite; t > 0",
        "(x'*z)^2 <= (x'*V*x)*(z'*inv(V)*z); definite",
        "V + inv(V) >= 2*I; definite",
        "V + z*z' >= x*x' iff x'*inv(V + z*z')*x <= 1; definite",
        "tr(inv(V + k*I)) = sum(1/(V_ii + k)); definite; V diagonal; k > 0",
        "Cov(b) >= Cov(g); gls",
        "Var(c'*y) >= Var(a'*g); gls; a in R^p; c in R^n; X'*c = a",
        "E(theta | y) = inv(inv(S) + Z'*Z)*(inv(S)*m + Z'*y); bayes",
        "Cov(E(theta | y)) + Var(theta | y) = S; bayes",
        "Cov(x) >= Cov(x, z)*inv(Cov(z))*Cov(z, x); lawless",
        "E(y'*y) = n*lam*(1 + lam); y in R^n; y_i ~ Poisson(lam)",
        "MSE(ridge) < MSE(b); linear; k*beta'*beta <= 2*sigma^2",
        "MSEM(b) >= MSEM(kibria_lukman) iff k*beta'*beta <= sigma^2; linear",
    ],
)
def test_facts(line):
    assert status(line) == "proved"


@pytest.mark.parametrize(
    "line",
    [
        "A = 0; blocks; k real; k*A = 0",
        "C*B = I; blocks; B*C = I",
        "rank(c*A) = rank(A); blocks; c real",
        "Cov(b) > Cov(g); gls",
        "Cov(x + z) = Cov(x) + Cov(z); lawless",
        "MSEM(b) >= MSEM(ridge) iff k*beta'*beta <= 2*sigma^2; linear",
    ],
)
def test_slips(line):
    assert status(line) == "refuted"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("B*A = 0; blocks", "B is n×m but A is n×n"),
        ("[A, C] = 0; blocks", "A is n×n but C is m×n"),
        ("X = X; design; n < p", "X is n×p, so its rank cannot be p"),
        ("X = X; design; X'*X = -I", "X'\\*X = -I cannot hold"),
        ("V = V; definite; tr(V) < 0", "cannot hold"),
        ("P = P; projections; P*P = 2*I", "cannot hold together"),
        ("p = p; linear; H_ii = 2", "H_ii = 2 cannot hold"),
        ("inv(I - H) = I; linear", "I - H is singular"),
        ("V*W >= 0; definite", "between symmetric matrices"),
    ],
)
def test_refusals(line, message):
    with pytest.raises(derive.DeriveError, match=message):
        status(line)


def test_a_repeated_column_stays_in_its_bracket():
    restriction = ["R in R^(q x p)", "rank(R) = q", "r in R^q", "G := R*inv(X'*X)*R'"]
    risk = derive.risk("b - inv(X'*X)*R'*inv(G)*(R*b - r)", restriction, model="linear")
    assert derive.text(risk.bias) == "-inv(X'*X)*R'*inv(G)*(R*beta - r)"
    assert derive.text(risk.mse).count("(R*beta - r)") == 2
    assert risk.check(points=1)


def test_the_layout_of_a_jacobian_is_not_guessed():
    with pytest.raises(derive.Unsupported, match="layout"):
        derive.expression("diff(A*u, u)", assume=SETTINGS["blocks"].split("; "))


LETTERS = {
    "X": "A",
    "y": "w",
    "beta": "gamma",
    "b": "g",
    "H": "P",
    "e": "r",
    "sigma": "tau",
    "n": "m",
    "p": "q",
}


def relettered(source):
    return re.sub(r"(?<![A-Za-z])(X|y|beta|b|H|e|sigma|n|p)(?![A-Za-z])", lambda x: LETTERS[x[0]], source)


@pytest.mark.parametrize(
    "formula", ["Cov(e)", "Var(s^2)", "Var(e_i)", "MSE(inv(X'*X + k*I)*X'*y)", "argmin(eps'*eps, beta)"]
)
def test_the_linear_model_under_other_letters(formula):
    own = [f"{x}, i = 1..n" if "~" in x else x for x in MODELS["linear"].declarations]
    own = [*map(relettered, own), "k > 0"]
    theirs = derive.text(derive.expression(formula, model="linear", assume=["k > 0"]))
    assert derive.verify(f"{relettered(formula)} = {relettered(theirs)}", assume=own).status == "proved"
