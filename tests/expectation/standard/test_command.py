import json

import pytest
from click.testing import CliRunner

from derive.catalogue.estimators import ESTIMATORS
from derive.cli import main


def run(*arguments):
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def test_values_follow_the_formulas():
    result = run("risk", "lasso", "--at", "Delta=1", "--at", "λ=1", "--check")
    assert result.exit_code == 0
    assert "= 0.7248655711" in result.stdout
    assert "Phi(lam - Delta)" in result.stdout
    assert "3 values agree" in result.stdout


def test_some_values_leave_a_formula_in_the_rest():
    data = json.loads(run("risk", "ridge", "--at", "Delta=2", "--format", "json").stdout)
    assert data["mse"]["formula"] == "(1 + 4*k^2)/(1 + k)^2"
    assert data["mse"]["value"] is None


def test_a_tiny_value_keeps_its_digits():
    assert "= 6.39e-53" in run("risk", "lasso", "--at", "Delta=0", "--at", "lam=15", "--digits", "3").stdout


def test_an_infinite_efficiency():
    data = json.loads(run("risk", "restricted", "--at", "Delta=0", "--format", "json").stdout)
    assert data["efficiency"]["value"] == "inf"


def test_a_bias_is_shown_where_no_mse_exists():
    result = run("risk", "Z - sign(Z)/sqrt(abs(Z))")
    assert "Integral" in result.stdout
    assert "does not exist: the integrand has a pole" in result.stdout


def test_steps_go_to_a_file(tmp_path):
    path = tmp_path / "stein.tex"
    assert run("risk", "-c*sign(Z) + Z", "--assume", "c > 0", "--steps", "-o", str(path)).exit_code == 0
    assert r"\begin{document}" in path.read_text()


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        (["Z +"], "column"),
        (["cZ"], "c*Z"),
        (["soft(Z)"], "soft"),
        (["Z/0"], "zero"),
        (["Z - c/Z"], "does not exist"),
        (["lasso", "--assume", "lam < 0"], "cannot hold together"),
        (["lasso", "--at", "lam=-1"], "outside"),
        (["lasso", "--at", "k=1"], "not a parameter"),
        (["lasso", "--at", "lam"], "NAME=VALUE"),
        (["lasso", "--at", "lam=c"], "must be a number"),
        (["lasso", "--model", "mean"], "no model"),
        (["lasso", "--toward", "1"], "location"),
        (["james-stein", "--at", "p=3.5"], "whole"),
        (["Z^(10^9)"], "limit"),
        (["9^9^9^9*Z"], "limit"),
        (["(" * 5000 + "Z" + ")" * 5000], "limit"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_gets_a_message_and_status_2(arguments, why):
    result = run("risk", *arguments)
    assert result.exit_code == 2
    assert why in result.stderr


def test_the_list_names_every_entry():
    assert json.loads(run("list", "--format", "json").stdout).keys() == ESTIMATORS.keys()
    assert "sign(Z)*max(abs(Z) - lam, 0)" in run("list").stdout
