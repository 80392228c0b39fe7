import csv
import io
import json
import shutil
import subprocess
from functools import cache
from pathlib import Path

import mpmath
import numpy as np
import pytest
from click.testing import CliRunner
from scipy import integrate, stats

import derive
from derive.cli import main
from derive.system import progress
from derive.tables.cells import written

NAMES = ("2.1", "2.2", "2.3", "2.4")
with (Path(__file__).parents[1] / "reference" / "book_tables.csv").open() as file:
    REFERENCE = list(csv.DictReader(file))


@cache
def chapter(name):
    return derive.table(name, digits=30)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


def test_all_cells_to_28_digits_with_exactly_the_misprints_flagged():
    cells = [cell for name in NAMES for cell in chapter(name).cells]
    assert len(cells) == 327 and sum(bool(cell.misprint) for cell in cells) == 107
    with mpmath.workdps(40):
        for cell, known in zip(cells, REFERENCE, strict=True):
            assert [cell.row, cell.column, cell.printed, cell.misprint] == [
                known[key] for key in ("row", "column", "printed", "misprint")
            ]
            right = mpmath.mpf(known["right"])
            assert cell.value == right or abs(cell.value / right - 1) < 1e-28


def test_the_slips_give_every_printed_number():
    cells = [cell for name in NAMES for cell in derive.table(name, as_printed=True).cells]
    assert [written(cell.value, 15, 3) for cell in cells] == [known["printed"] for known in REFERENCE]


def pretest_mse(delta2, nu, alpha):
    """Given Z, the pretest gives 0 when s^2 exceeds Z^2/F."""
    delta, point = np.sqrt(delta2), stats.f.isf(alpha, 1, nu)
    z = delta + np.linspace(-12, 12, 48_001)
    zero = stats.chi2.sf(nu * z**2 / point, nu)
    return integrate.simpson((zero * delta2 + (1 - zero) * (z - delta) ** 2) * stats.norm.pdf(z - delta), x=z)


def test_the_disputed_pretest_cells_by_quadrature():
    for name, weight in (("2.3", 0.89391), ("2.4", 1)):
        for delta2 in (0.1, 1, 5, 20):
            right = 1 / (1 - weight + weight * pretest_mse(delta2, 18, 0.05))
            assert float(chapter(name).cell(f"Delta2={delta2}", "PTE").value) == pytest.approx(
                right, rel=1e-9
            )
    for nu in (5, 8):
        least, place = (
            chapter("2.2").cell(f"nu={nu};alpha=0.05", c).value for c in ("E_min", "Delta2_at_min")
        )
        left, middle, right = (pretest_mse(float(place) + step, nu, 0.05) for step in (-0.01, 0, 0.01))
        assert left < middle > right
        assert float(least) == pytest.approx(1 / (0.001615 + 0.998385 * middle), rel=1e-9)


def test_changed_settings_drop_the_printed_cells():
    table = derive.table("2.4", nu=7, alpha="0.2", weight="0.5", delta2=[3])
    assert not any(cell.printed for cell in table.cells)
    assert float(table.cell("Delta2=3", "PTE").value) == pytest.approx(2 / (1 + pretest_mse(3, 7, 0.2)))
    with pytest.raises(derive.DeriveError, match="its own settings"):
        derive.table("2.4", as_printed=True, nu=7)


def test_a_design_from_data_weights_the_intercept_only(tmp_path):
    data = tmp_path / "data.csv"
    data.write_text("x,y\n1,2\n2,3\n3,7\n4,6\n")
    for name, weight in (("2.3", 5 / 6), ("2.4", 1)):
        result = run("table", name, "--data", data, "--formula", "y ~ x", "--delta2", 2, "--format", "csv")
        (row,) = csv.DictReader(io.StringIO(result.output))
        assert float(row["PTE"]) == pytest.approx(1 / (1 - weight + weight * pretest_mse(2, 2, 0.05)))


def test_several_levels_give_several_columns():
    table = derive.table(["lse", "pretest-f"], nu=9, alpha="0.1, 0.2", delta="0:1:0.5")
    assert [cell.column for cell in table.cells[:3]] == [
        "lse",
        "pretest-f (alpha=0.1)",
        "pretest-f (alpha=0.2)",
    ]
    assert [cell.row for cell in table.cells[::3]] == ["Delta=0", "Delta=0.5", "Delta=1"]


def test_each_format():
    table = chapter("2.4")
    assert "2.723 [2.462]" in table.render("text", 3)
    assert r"2.723 \[2.462\]" in table.render("markdown", 3)
    assert json.loads(table.render("json"))["cells"][8]["value"] == "2.72339237881387932073067744036"
    assert table.render("csv").splitlines()[9].endswith(",2.462,critical-value-over-15")


def test_text_stays_text_in_a_spreadsheet():
    table = derive.table({"=1+1": "lse", "@x": "Z/2", "-Z": "-Z"}, delta=["-1", "-sqrt(2)"], quantity="bias")
    assert table.render("csv", 1).splitlines() == [
        "Delta,'=1+1,'@x,'-Z",
        "-1,0.0,0.5,2.0",
        "'-sqrt(2),0.0,0.7,2.8",
    ]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_latex_compiles(tmp_path):
    long = derive.table({r"[a]_%\input{x}&": "restricted"}, delta="0:50:1")
    typeset = derive.table(["lasso(lam=1)", "Var(abs(Z))", "P(Z > 1.5)"], delta=1)
    body = chapter("2.1").render("latex", 3) + long.render("latex") + typeset.render("latex")
    preamble = r"\documentclass{article}\usepackage{booktabs,longtable}\begin{document}"
    (tmp_path / "t.tex").write_text(preamble + body + r"\end{document}")
    subprocess.run(["pdflatex", "-halt-on-error", "t.tex"], cwd=tmp_path, check=True, capture_output=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["2.5"], "no table 2.5"),
        (["2.1", "--nu", 3], "nu is not in the formula"),
        (["lse", "--delta2", -1], "negative"),
        (["lse", "--delta", "0:1e9:1"], "past the limit"),
        (["2.4", "--nu", "1:900:1", "--alpha", "0.01:0.9:0.01"], "past the limit"),
        (["lse", "--delta", "3:1:1"], "not a range"),
    ],
)
def test_refusals(arguments, message):
    result = run("table", *arguments)
    assert result.exit_code == 2 and message in result.output


def test_figures_plot_their_tables_and_frame_what_is_finite():
    axes = derive.plot("2.4").axes[0]
    ends = [line.get_ydata()[-1] for line in axes.lines]
    assert ends == pytest.approx([float(cell.value) for cell in chapter("2.4").cells[-6:]])
    assert len({(line.get_linestyle(), line.get_marker()) for line in axes.lines}) == 6
    assert 9.932 < axes.get_ylim()[1] < 20 and axes.get_xlabel() and axes.get_ylabel()
    assert r"\infty" in axes.get_legend().get_texts()[1].get_text()


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_plot_files(tmp_path, suffix, start):
    path = tmp_path / f"plot.{suffix}"
    assert run("plot", "$x_$: lasso(lam=1)", "--of", "bias", "--title", "5 $", "-o", path).exit_code == 0
    assert path.read_bytes().startswith(start)


def test_long_runs_show_progress_on_a_terminal_only(monkeypatch):
    monkeypatch.setattr(progress, "PATIENCE", -1)
    monkeypatch.setenv("TERM", "xterm")
    for is_terminal in (True, False):
        stream = io.StringIO()
        stream.isatty = lambda answer=is_terminal: answer
        monkeypatch.setattr("sys.stderr", stream)
        assert len(derive.table(["lse"], delta="0:4:1").cells) == 5
        assert ("Rows" in stream.getvalue()) == is_terminal
