import json

import pytest
from click.testing import CliRunner
from scipy import stats

import derive
from derive.api.theorems import theorems
from derive.cli import main


@pytest.mark.parametrize(
    ("name", "values", "freedom"),
    [
        ("location-test", {"n": 9, "theta": 3, "theta_0": 2}, 8),
        ("slope-test", {"n": 7, "S_XX": 9, "beta_1": 3, "beta_H": 2}, 5),
    ],
)
def test_the_likelihood_ratio_test_ends_at_the_power_of_the_f_test(name, values, freedom):
    power = derive.evaluate(derive.theorem(name).result, {**values, "sigma": 2, "c": 4}, model="simple")
    assert float(power) == pytest.approx(stats.ncf.sf(4, 1, freedom, 9 / 4))


def idle(steps):
    return [
        step for step in steps if (step.left is not None and step.left == step.right) or idle(step.substeps)
    ]


@pytest.mark.parametrize("name", theorems())
def test_a_theorem_is_short_and_has_no_step_that_says_nothing(name):
    steps = derive.theorem(name).steps
    assert len(steps) <= 12
    assert idle(steps) == []


def test_only_distributions_are_cited():
    steps = derive.theorem("Slope test").steps
    assert {step.relation for step in steps if step.cited} == {"~"}


def test_the_command_lists_and_proves():
    listing = CliRunner().invoke(main, ["theorem"])
    assert [line.split()[0] for line in listing.output.splitlines()] == list(theorems())
    proof = CliRunner().invoke(main, ["theorem", "gauss-markov", "--format", "json"])
    assert len(json.loads(proof.output)["derivations"]) == 1


def test_an_unknown_theorem_is_bad_input():
    result = CliRunner().invoke(main, ["theorem", "fermat"])
    assert result.exit_code == 2
    assert "gauss-markov" in result.output
