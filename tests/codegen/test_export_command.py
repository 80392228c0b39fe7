import pytest
from click.testing import CliRunner

from derive.cli import main


def export(*arguments):
    return CliRunner().invoke(main, ["export", *map(str, arguments)])


def defined(*arguments):
    names = {}
    exec(export(*arguments, "--to", "python").output, names)
    return names


def test_a_rule_gives_its_risk_and_a_formula_itself():
    names = defined("Z - c*sign(Z)", "--assume", "c > 0", "--name", "shift")
    assert names["shift_bias"](float("inf"), 2) == -2
    assert names["shift_estimator"](3, 2) == 1
    assert defined("Z - c*sign(Z)", "--formula", "--args", "c, Z")["formula"](2, 3) == 1
    assert defined("-E(Z^2)")["formula"](2) == -5


def test_what_is_random_in_a_declared_setting_gives_its_risk():
    names = defined(
        "c*Xbar", "--assume", "X_i ~ Poisson(lam)", "--target", "lam", "--args", "c lam n", "--plain"
    )
    assert names["rule_mse"](0.5, 4, 2) == 4.5
    assert names["rule_estimator"](Xbar=3, c=2) == 6


def test_many_means_gives_multiples():
    names = defined("james-stein")
    assert names["james_stein_estimator"](norm_Z=2, c=1) == 0.75
    assert names["james_stein_bias"](Delta=0, p=3, c=1) == pytest.approx(-1 / 3)


def test_a_moment_that_does_not_exist_is_left_out():
    names = defined("Z - sign(Z)/sqrt(abs(Z))")
    assert "rule_bias" in names
    assert "rule_mse" not in names


def test_files_are_named_as_each_language_needs(tmp_path):
    assert export("lasso", "-o", tmp_path / "soft.c").exit_code == 0
    assert "double lasso_mse(double Delta, double lam);" in (tmp_path / "soft.h").read_text()
    assert export("lasso", "-o", tmp_path / "soft.m").exit_code == 0
    assert (tmp_path / "soft.m").read_text().startswith("function varargout = soft(Delta, lam)")


@pytest.mark.parametrize(
    "arguments",
    [
        ["Z +"],
        ["lasso", "--name", "double"],
        ["lasso", "--to", "rust"],
        ["lasso", "--args", "Delta"],
        ["lasso"],
    ],
)
def test_a_failure_leaves_the_folder_as_it_was(arguments, tmp_path):
    (tmp_path / "kept.c").write_text("mine")
    (tmp_path / "kept.h").mkdir()
    assert export(*arguments, "-o", tmp_path / "kept.c").exit_code == 2
    assert sorted(path.name for path in tmp_path.iterdir()) == ["kept.c", "kept.h"]
    assert (tmp_path / "kept.c").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "signatures"),
    [
        (["positive-part-s"], ["mse(Delta, nu, p, c)", "estimator(s, norm_Z, nu, c)"]),
        (["pretest-f"], ["mse(Delta, nu, F)", "estimator(Z, s, F)"]),
        (["lse"], ["mse(Delta)", "estimator(Z)"]),
        (["lasso", "--model", "simple"], ["mse(S_XX, beta_1, sigma, lam)", "estimator(Z, lam)"]),
    ],
)
def test_the_order_of_the_arguments(arguments, signatures):
    source = export(*arguments, "--to", "python", "--name", "rule", "--plain").output
    assert [signature for signature in signatures if f"def rule_{signature}:" not in source] == []
