"""Count the correct digits of derive.fit on NIST's reference data for linear regression.

Usage: python scripts/check_nist.py FOLDER, where FOLDER holds Filip.dat, Longley.dat and the others.
"""

import re
import sys
import tempfile
from collections.abc import Iterable
from fractions import Fraction
from math import log10
from pathlib import Path

import derive

REQUIRED_DIGITS = 14
CERTIFIED_DIGITS = 15
FIRST_DATA_LINE = 61


def correct_digits(found: Iterable[float], certified: Iterable[str]) -> float:
    """The least log relative error, or log absolute error where the certified value is 0."""
    pairs = zip(map(Fraction, found), map(Fraction, certified), strict=True)
    worst = max(abs(value - right) / (abs(right) or 1) for value, right in pairs)
    return min(-log10(worst), CERTIFIED_DIGITS) if worst else CERTIFIED_DIGITS


def check(path: Path, scratch: Path) -> tuple[float, float, float]:
    lines = path.read_text().splitlines()
    heading = "\n".join(lines[: FIRST_DATA_LINE - 1])
    indices, coefficients, errors = zip(
        *re.findall(r"^\s+B(\d+) +(\S+) +(\S+)\s*$", heading, re.M), strict=True
    )
    rows = [line.split() for line in lines[FIRST_DATA_LINE - 1 :] if line.strip()]
    predictors = [f"x{k}" for k in range(1, len(rows[0]))]
    terms = predictors if len(predictors) > 1 else [f"x1^{k}" for k in indices if k != "0"]
    scratch.write_text("\n".join(map(",".join, [["y", *predictors], *rows])))
    fit = derive.fit(scratch, f"y ~ {' + '.join(terms)}{'' if '0' in indices else ' - 1'}")
    return (
        correct_digits(fit.coefficients, coefficients),
        correct_digits(fit.standard_errors, errors),
        correct_digits([fit.s], re.findall(r"Residual\s+Standard Deviation +(\S+)", heading)),
    )


def main() -> int:
    paths = sorted(Path(sys.argv[1]).glob("*.dat")) if len(sys.argv) == 2 else []
    if not paths:
        print(__doc__, file=sys.stderr)
        return 2
    with tempfile.TemporaryDirectory() as folder:
        results = {path.stem: check(path, Path(folder, "data.csv")) for path in paths}
    print(f"{'correct digits':16}{'coefficients':>14}{'standard errors':>17}{'s':>6}")
    for name, (coefficients, errors, s) in results.items():
        print(f"{name:16}{coefficients:14.1f}{errors:17.1f}{s:6.1f}")
    return int(min(map(min, results.values())) < REQUIRED_DIGITS)


if __name__ == "__main__":
    sys.exit(main())
