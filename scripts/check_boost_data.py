"""Compare `numeric` with a sample of Boost.Math's test data: `python scripts/check_boost_data.py FILE.csv`.

The columns are function, df1, df2, nc, x and value. In `ncbeta` rows, df1 and df2 are the beta shapes and x
is on the beta scale.
"""

import argparse
import csv
import sys
from fractions import Fraction
from pathlib import Path

import mpmath

import numeric


def ours(row: dict[str, str]) -> mpmath.mpf:
    law, tail = row["function"].split("_")
    if law != "ncbeta":
        return getattr(numeric, row["function"])(row["x"], row["df1"], row["nc"])
    a, b, y = (Fraction(row[column]) for column in ("df1", "df2", "x"))
    return getattr(numeric, f"ncf_{tail}")(b * y / (a * (1 - y)), 2 * a, 2 * b, row["nc"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", type=Path)
    parser.add_argument("--digits", type=int, default=38, help="how many must agree (default: 38)")
    options = parser.parse_args()
    mpmath.mp.dps = 60
    with options.path.open(newline="") as file:
        rows = list(csv.DictReader(file))
    errors = [abs(ours(row) / mpmath.mpf(row["value"]) - 1) for row in rows]
    wrong = [(row, error) for row, error in zip(rows, errors, strict=True) if error > 10**-options.digits]
    for row, error in wrong:
        print(f"{','.join(row.values())}: relative error {mpmath.nstr(error, 2)}")
    print(f"{len(rows) - len(wrong)} of {len(rows)} rows agree to {options.digits} digits")
    print(f"the largest relative error is {mpmath.nstr(max(errors), 2)}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
