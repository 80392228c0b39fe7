"""The command, its formats and its exit statuses."""

import json
import re

import pytest
from click.testing import CliRunner

from derive.cli import main

PAPER = r"""$$x + x = 2x$$
$$y = \text{<script>alert(1)</script>} \href{javascript:a}{b}$$
$$(a + b)^2 = a^2 - 2ab + b^2$$
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def ran(text, *options):
        (tmp_path / "a,b.md").write_text(text)
        return CliRunner().invoke(main, ["verify", "a,b.md", *options], catch_exceptions=False)

    return ran


def test_problems_come_first_and_the_count_last(run):
    lines = run(PAPER).output.splitlines()
    assert lines[0].startswith("a,b.md:3: suspect: ")
    assert lines[-1] == "1 suspect, 1 skipped, 1 proved. 1 of 3 claims (33%) could not be checked."


@pytest.mark.parametrize(
    ("text", "status"), [(PAPER, 1), ("$$x + x = 2x$$", 0), ("$$f(x) + 1 = 7g(x)$$", 3), ("", 3)]
)
def test_exit_status(run, text, status):
    assert run(text).exit_code == status


def test_json(run):
    data = json.loads(run(PAPER, "--format", "json").output)
    assert [(x["line"], x["status"]) for x in data["entries"]] == [
        (1, "proved"),
        (2, "skipped"),
        (3, "suspect"),
    ]


def test_annotations(run):
    first, _ = run(PAPER, "--format", "github").output.splitlines()
    assert first.startswith("::warning file=a%2Cb.md,line=3,title=suspect::")


def test_the_page_keeps_text_as_text(run, tmp_path):
    run(PAPER, "-o", "report.html")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert "<math" in page
    assert not re.search(r"<script|<[^>]*\b(href|src)=", page)


def test_the_document_is_never_overwritten(run, tmp_path):
    assert run(PAPER, "--format", "text", "-o", "a,b.md").exit_code == 2
    assert (tmp_path / "a,b.md").read_text() == PAPER


def test_a_long_document_is_shared_among_cores_in_order(check):
    formulas = [
        f"$$(x + {k})^2 = x^2 {'-' if k % 50 == 7 else '+'} 2 \\cdot {k} x + {k}^2$$" for k in range(1, 121)
    ]
    report = check("\n".join(formulas))
    assert [x.line for x in report.entries if x.status != "proved"] == [7, 57, 107]
