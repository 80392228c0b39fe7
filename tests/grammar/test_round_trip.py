"""What the product prints, as text or as LaTeX, reads back as the same formula."""

import json
import random
from pathlib import Path

import pytest

from derive.core.noncentral import FUNCTIONS
from derive.notation import parse
from derive.render.latex import latex
from derive.render.text import text

REFERENCE = Path(__file__).parents[1] / "reference"
RULE_FILES = {
    "estimators": "normal",
    "estimators_unknown_variance": "normal",
    "estimators_many_means": "means",
}

ARGUMENTS = ["q/3", "nu + 2", "k", "a*b", "Delta^2"]
FORMULAS = [
    *((row["model"], row["claim"]) for row in json.loads((REFERENCE / "claims.json").read_text("utf-8"))),
    *(
        (model, row["estimator"])
        for name, model in RULE_FILES.items()
        for row in json.loads((REFERENCE / f"{name}.json").read_text("utf-8"))
    ),
    *(
        (
            "normal",
            f"c*{name}({', '.join(ARGUMENTS[-len(law.parameters) :])})^2",
        )
        for name, law in FUNCTIONS.items()
    ),
    ("normal", "ncx2_inverse_moment(1, 5, Delta^2) + ncf_inverse_moment_above(c, 1/2, 3, nu, Delta^2)"),
    ("normal", "1 + c*Integral(tanh(u + Delta)*phi(u), (u, -oo, lam - Delta))^2"),
    ("normal", "Integral(s*Integral(phi(u)/(1 + u^2), (u, -s, s)), (s, 0, oo))"),
    ("normal", "(E(Z - c))^2 + P(Z > c or Z < -1 | s > 1) + Var(Z | 0 < Z <= c)"),
    ("normal", "rate*lam1*k_max*c_1*Gamma((nu + 1)/2)*exp(1)*gamma*(1 + beta)"),
    ("simple", "sum(X_i*sum(X_j*e_j, j)) + sum(X_i)^2*X_1 + sum(e_i)*sum(Y_i^2)/sum(X_i^2)"),
    ("linear", "tr(inv(X'*X + k*I)^2) + H_12 + sum(H_ij^2, j) + norm(y - X*b)^2 + (X*beta)_i + tr(I_p)"),
]

LEAVES = ["Z", "Delta", "lam", "c", "k_1", "rate", "2", "3", "pi", "(1/2)", "(-1)"]
SHAPES = [
    "({} + {})", "({} - {})", "({}*{})", "({}/(c + {}^2))", "({})^2", "(k + {})^(-3)", "abs(Z - {})",
    "sqrt(c + abs({}))", "Phi({})", "phi({})", "exp(-c*{})", "max(Z, {}, {})", "ind(abs(Z) > {})",
    "sign(Z + {})", "E(Z*{})", "Piecewise(({}, Z < c), ({}, True))", "log(1 + abs({}))", "lam^(c*{})",
]  # fmt: skip


def random_formula(chance, depth):
    if not depth:
        return chance.choice(LEAVES)
    shape = chance.choice(SHAPES)
    return shape.format(*(random_formula(chance, chance.randrange(depth)) for _ in range(shape.count("{}"))))


def assert_reads_back(formula, model, printer):
    printed = printer(formula)
    assert parse(printed, model) == formula, printed


@pytest.mark.parametrize("printer", [text, latex])
@pytest.mark.parametrize(("model", "source"), FORMULAS)
def test_formulas_read_back(model, source, printer):
    assert_reads_back(parse(source, model), model, printer)


@pytest.mark.parametrize("printer", [text, latex])
def test_random_formulas_read_back(printer):
    chance = random.Random(6)
    for _ in range(120):
        assert_reads_back(parse(random_formula(chance, 4)), "normal", printer)
