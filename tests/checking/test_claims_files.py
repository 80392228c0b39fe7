"""Claims files, the shipped collections, and the command."""

import json
import shutil

import pytest
from click.testing import CliRunner

import derive
from derive.cli import main

PAPER = r"""
title = "A paper"
model = "simple"
assume = ["k > 0"]

[definitions]
ridge = "S_XY/(S_XX + k)"

[[claims]]
name = "variance"
claim = '\operatorname{Var}(ridge) = \frac{\sigma^2 S_{xx}}{(S_{xx} + k)^2}'
"""


def run(*arguments):
    return CliRunner().invoke(main, ["verify", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def paper(tmp_path):
    def written(more="", encoding="utf-8"):
        (tmp_path / "paper.toml").write_text(PAPER + more, encoding)
        return tmp_path / "paper.toml"

    return written


@pytest.mark.parametrize(("name", "slips"), [("least-squares", 5), ("chapter", 4)])
def test_collections(name, slips):
    report = derive.verify_file(name)
    assert [entry.name for entry in report.entries if entry.status != entry.expected] == []
    assert report.counts["refuted"] == slips


@pytest.mark.parametrize(
    ("more", "exit_status"),
    [
        ("", 0),
        ('[[claims]]\nclaim = "E(ridge) = beta_1"', 1),
        ('[[claims]]\nclaim = "E(ridge) = beta_1"\nexpect = "refuted"', 0),
        ('[[claims]]\nclaim = "E(b_1) = beta_1"\nexpect = "refuted"', 1),
        ('[[claims]]\nclaim = "sqrt(c)^2 = c"', 3),
        ('[[claims]]\nclaim = "1 = 2"\n[[claims]]\nclaim = "1 +"', 2),
    ],
)
def test_exit_status_of_a_file(paper, more, exit_status):
    assert run(paper(more)).exit_code == exit_status


def test_a_bad_claim_does_not_stop_the_rest(paper):
    bad = [
        'claim = "E(b_1"',
        'clam = "1 = 1"',
        "claim = 3",
        'claim = "1 = 1"\nmodel = "probit"',
        "name = 'x'",
    ]
    more = "".join(f"[[claims]]\n{lines}\n" for lines in [*bad, 'claim = "E(b_1) = β₁"'])
    report = derive.verify_file(paper(more, "utf-8-sig"))
    assert [entry.status for entry in report.entries] == ["proved", *["error"] * len(bad), "proved"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no claims"),
        (b"format = 2", "format 2"),
        (b"[[claim]]", "unknown key"),
        (rb'claims = ["\sigma = 1"]', "single quotes"),
        (rb'claims = ["\frac{1}{2} = \beta"]', "single quotes"),
        ("claims = ['1 = 1']".encode("utf-16"), "UTF-8"),
        (b" " * 5_000_001, "limit"),
    ],
    ids=lambda value: str(value[:20]),
)
def test_bad_files(tmp_path, content, words):
    (tmp_path / "bad.toml").write_bytes(content)
    result = run(tmp_path / "bad.toml")
    assert result.exit_code == 2
    assert words in result.output


@pytest.mark.parametrize(
    ("arguments", "exit_status", "words"),
    [
        (["Var(b_1) = sigma^2/S_XX", "--model", "simple"], 0, "S_XX > 0"),
        (["-Bias(0) = Delta"], 0, "Proved"),
        (["M*M = M", "--model", "linear", "--define", "M=I - H"], 0, "Proved"),
        (["Var(Z) = 2"], 1, "In fact"),
        (["sqrt(c)^2 = c"], 3, "assume c >= 0"),
        (["Var(Z = 1"], 2, "^"),
        (["missing.toml"], 2, "cannot read"),
        (["chapter", "--model", "simple"], 2, "its own model"),
        (["Var(Z) = 2", "--format", "markdown"], 1, "$"),
        (["Var(Z) = 1", "--steps"], 0, "Result"),
    ],
)
def test_command(arguments, exit_status, words):
    result = run(*arguments)
    assert (result.exit_code, words in result.output) == (exit_status, True)


def test_json(paper):
    found = json.loads(run(paper('[[claims]]\nclaim = "Var(b_1) = sigma/S_XX"'), "--format", "json").output)
    assert [claim["status"] for claim in found["claims"]] == ["proved", "refuted"]
    assert found["claims"][1]["counterexample"]["left"] != found["claims"][1]["counterexample"]["right"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_a_report_typesets_whatever_its_names_hold(paper, tmp_path):
    more = (
        "[[claims]]\nname = '50% of $x_1 \\input{y} #{}'\nclaim = 'E(b_1) = 0'\n[[claims]]\nclaim = '\\foo'"
    )
    assert run(paper(more), "-o", tmp_path / "report.pdf").exit_code == 2
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")
