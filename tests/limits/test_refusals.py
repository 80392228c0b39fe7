"""Past a limit, every subcommand gives one line and status 2. The manual states each limit."""

import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from derive.cli import main
from derive.core import limits

PAGE = Path(__file__).parents[2] / "docs" / "limits.md"
TOWER = "exp(exp(exp(100)))"

FORMULAS = {
    "brackets": ("(" * 5000 + "Z" + ")" * 5000, limits.NESTING),
    "length": ("Z + " * 20_000 + "Z", limits.FORMULA_LENGTH),
    "power": ("Z^(10^9)", limits.EXPONENT),
    "powers": ("9^9^9^9*Z", limits.EXPONENT),
    "exponentials": (f"{TOWER}*Z", limits.EXPONENT),
    "factorial": ("Gamma(10^9)*Z", limits.NUMBER_DIGITS),
}


def assert_refused(command, limit):
    result = CliRunner().invoke(main, shlex.split(command))
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == f"error: {limit.what} is past the limit of {limit.most:,}\n"


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(("formula", "limit"), FORMULAS.values(), ids=FORMULAS)
@pytest.mark.parametrize(
    "command",
    [
        "risk '{}'",
        "verify '{} = 0'",
        "optimize '{} + c' c",
        "compare '{}' lse",
        "table '{}'",
        "plot '{}' -o risk.png",
        "export '{}' --to c",
        "simulate '{}' --at Delta=1",
        "fit example yield~dose --rule '{}'",
    ],
)
def test_formulas(command, formula, limit):
    assert_refused(command.format(formula), limit)


def test_twelve_unordered_breakpoints():
    assert_refused(f"risk '{' + '.join(f'ind(Z > a_{k})' for k in range(12))}'", limits.CASES)


@pytest.mark.parametrize(
    ("command", "limit"),
    [
        (f"risk lasso --at Delta={TOWER} --at lam=1", limits.EXPONENT),
        (f"table 2.4 --nu {TOWER}", limits.EXPONENT),
        (f"simulate lse --at Delta={TOWER}", limits.EXPONENT),
        (f"fit example yield~dose --guarantee {TOWER}", limits.EXPONENT),
        ("risk lse --at Delta=1 --digits 1000000000", limits.DIGITS),
        ("optimize ridge k --digits 1000000000", limits.DIGITS),
        ("compare lse restricted --digits 1000000000", limits.DIGITS),
        ("table 2.1 --decimals 1000000000", limits.DIGITS),
        ("table lse --delta 0:1e9:1e-9", limits.ROWS),
        ("table 2.4 --nu 1:900:1 --alpha 0.001:0.9:0.001", limits.LEVELS),
        ("simulate lse --at Delta=1 --draws 1e30", limits.RANDOM_NUMBERS),
        ("simulate lse --model simple --at Delta=1 --at n=1e9", limits.SAMPLE_SIZE),
        ("risk s^9999*Z", limits.DEGREE),
        ("fit example yield~dose^999", limits.DEGREE),
    ],
)
def test_numbers(command, limit):
    assert_refused(command, limit)


@pytest.mark.parametrize(
    ("command", "name", "limit"),
    [
        ("fit {} y~x", "big.csv", limits.DATA_FILE_BYTES),
        ("fit {} y~x", "wide.csv", limits.DATA_LINE),
        ("audit {}", "big.csv", limits.DATA_FILE_BYTES),
        ("verify {}", "big.toml", limits.CLAIMS_FILE_BYTES),
    ],
)
def test_files(command, name, limit):
    with open(name, "wb") as file:
        file.truncate(limit.most + 1)  # a hole, which takes no room
    try:
        assert_refused(command.format(name), limit)
    finally:
        Path(name).unlink()


def test_the_manual_lists_every_limit():
    in_code = {limit for limit in vars(limits).values() if isinstance(limit, limits.Limit)}
    rows = re.findall(r"^\|[^|]*\| (the [^|]+) \| ([\d,]+) \|$", PAGE.read_text(encoding="utf-8"), re.M)
    assert {(what, int(most.replace(",", ""))) for what, most in rows} == in_code
