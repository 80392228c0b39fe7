"""What the command line adds to the functions."""

import json
import os
import shlex
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner
from scipy.stats import norm

import derive
from derive.cli import main


def run(line):
    result = CliRunner().invoke(main, shlex.split(line) if isinstance(line, str) else line)
    assert result.exit_code == 0, result.output
    return result.stdout


def test_evaluate_gives_the_closed_form_and_the_value():
    line = 'evaluate "P(abs(pretest - Delta) <= 1.96)" --at lam=1.96 --at Delta=1'
    record = json.loads(run(f"{line} --format json"))
    assert float(record["value"]) == pytest.approx(norm.cdf(1.96) - norm.cdf(-2.96))
    assert derive.evaluate(record["formula"], {"lam": 1.96, "Delta": 1}) == pytest.approx(
        float(record["value"])
    )
    assert "Piecewise" not in run(line)
    assert "= sigma^2/n" in run('evaluate "Var(Xbar)" --assume "X_i ~ (mu, sigma^2)"')


def test_the_risk_in_a_declared_setting():
    line = 'risk "c*Ubar" --assume "U_j ~ (m, v), j = 1..r" --target m'
    record = json.loads(run(f"{line} --at c=0.5 --at m=2 --at v=3 --at r=6 --format json"))
    assert (record["bias"]["value"], record["mse"]["value"]) == ("-1", "1.125")
    assert "Let U_j be independent and have mean m and variance v" in " ".join(run(f"{line} --steps").split())


@pytest.mark.parametrize(
    ("model", "estimator"),
    [("normal", "Z*s/2"), ("means", "Z/2"), ("location", "Z/2"), ("simple", "b_0/2"), ("linear", "b/2")],
)
def test_a_listed_model_can_be_pasted(model, estimator):
    (block,) = (block for block in run("list --models").split("\n\n") if block.startswith(model))
    pasted = json.loads(run(["risk", estimator, "--format", "json", *shlex.split(block)[1:]]))
    assert pasted["mse"] == json.loads(run(f"risk {estimator} --model {model} --format json"))["mse"]


def test_json_is_utf8_in_any_locale():
    command = [sys.executable, "-m", "derive", "table", "é λ: lse", "--delta", "0", "--format", "json"]
    printed = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert json.loads(printed.stdout.decode())["cells"][0]["column"] == "é λ"


def test_windows_does_not_expand_a_formula(monkeypatch):
    asked = {}
    monkeypatch.setattr(click.Group, "main", lambda self, **options: asked.update(options))
    main()
    assert asked == {"windows_expand_args": False}
