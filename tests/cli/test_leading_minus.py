"""A formula that starts with a minus sign is no row of short options."""

import json

import pytest
from click.testing import CliRunner

from derive.cli import main


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *args: CliRunner().invoke(main, args)


def test_the_o_of_a_formula_names_no_output(run, tmp_path):
    done = run("verify", "-2*log(2) = -log(4)")
    assert (done.exit_code, done.output.split()[0]) == (0, "Proved")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("output", [("-o", "-out.json"), ("-o-out.json",)])
def test_the_output_is_still_taken(run, tmp_path, output):
    assert run("verify", "-log(2) < 0", *output).exit_code == 0
    assert json.loads((tmp_path / "-out.json").read_text())["status"] == "proved"
