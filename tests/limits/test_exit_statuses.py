"""Whatever goes wrong, a command ends without a traceback, and never with the status of "refuted"."""

import os
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

import derive
from derive.cli import main

COMMAND = [sys.executable, "-m", "derive"]
DATA = "λ,=Δ\n1,2\n2,3\n3,5\n"
FIT = ["fit", "data.csv", "λ ~ `=Δ`", "--brief"]

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and pipes")


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "data.csv").write_text(DATA, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("error", "status", "start"),
    [
        (ZeroDivisionError("a\nfault"), 70, "internal error: ZeroDivisionError"),
        (EOFError(), 70, "internal error"),
        (BaseException("a panic"), 70, "internal error"),
        (MemoryError(), 2, "error: the problem is too large"),
        (RecursionError(), 2, "error: the problem is too large"),
    ],
)
def test_an_unexpected_error(monkeypatch, error, status, start):
    def fail(*arguments, **options):
        raise error

    monkeypatch.setattr(derive, "risk", fail)
    result = CliRunner().invoke(main, ["risk", "lasso"])
    assert result.exit_code == status
    assert result.stderr.splitlines()[-1].startswith(start)


@posix
@pytest.mark.parametrize("argument", ["list", "--help"])
def test_a_closed_pipe(argument):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        result = subprocess.run([*COMMAND, argument], stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (141, b"")


@posix
def test_ctrl_c_leaves_the_output_file_as_it_was(tmp_path):
    os.mkfifo("rows.csv")
    (output := tmp_path / "fit.txt").write_text("kept")
    process = subprocess.Popen(
        [*COMMAND, "fit", "rows.csv", "y ~ x", "-o", output],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with open("rows.csv", "w"):  # this returns once the command is reading
        process.send_signal(signal.SIGINT)
    assert (process.communicate()[1], process.returncode) == (b"interrupted\n", 130)
    assert output.read_text() == "kept"


def test_a_terminal_that_lacks_a_character():
    result = CliRunner(charset="cp1252").invoke(main, FIT)
    assert (result.exit_code, result.stdout.splitlines()[0]) == (
        0,
        r"Least squares for \u03bb ~ =\u0394: 3 rows",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the address space")
def test_ordinary_work_fits_in_4_gb():
    program = """
import resource
resource.setrlimit(resource.RLIMIT_AS, (4 * 10**9, 4 * 10**9))
import derive
derive.plot("lse", "risk.png")
print(derive.fit("example", "yield ~ dose").n, derive.lambdify("x^2", backend="numba")([3.0]))
"""
    threads = dict.fromkeys(["OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS", "POLARS_MAX_THREADS"], "2")
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, env=os.environ | threads)
    assert result.stdout == b"20 [9.]\n", result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        FIT,
        ["simulate", "lse", "--at", "Delta=1", "--data", "data.csv", "--column", "λ"],
        ["table", "2.4", "--data", "data.csv", "--formula", "λ ~ 1"],
        ["audit", "data.csv"],
    ],
)
def test_the_output_is_never_the_data(arguments, data):
    result = CliRunner().invoke(main, [*arguments, "-o", str(data)])
    assert (result.exit_code, data.read_text(encoding="utf-8")) == (2, DATA)
    assert "would overwrite" in result.stderr


def test_the_output_is_never_the_claims_file(data):
    claims = data.rename("claims.toml")
    result = CliRunner().invoke(main, ["verify", "claims.toml", "--format", "json", "-o", "./claims.toml"])
    assert (result.exit_code, claims.read_text(encoding="utf-8")) == (2, DATA)
    assert "would overwrite" in result.stderr


@pytest.mark.parametrize("arguments", [FIT, ["table", "=Δ: lse"], ["compare", "=Δ: lse", "restricted"]])
def test_a_cell_that_starts_with_an_equals_sign_stays_text(arguments):
    cells = CliRunner().invoke(main, [*arguments, "--format", "csv"]).stdout.replace("\n", ",").split(",")
    assert "'=Δ" in cells
    assert not any(cell.lstrip('"').startswith("=") for cell in cells)
