"""Laws and risks of statistics of normal data, for symbolic sizes"""

from collections.abc import Iterator
from functools import partial

import derive
from benchmarks.least_squares import first_call
from benchmarks.timing import Row

_SAMPLE = ["X_i ~ N(mu, sigma^2)", "sigma > 0", "n > 1", "S := sqrt(sum((X_i - Xbar)^2)/(n - 1))", "c > 0"]
_RESTRICTION = [
    "normal",
    "R in R^(q x p)",
    "rank(R) = q",
    "r in R^q",
    "b_R := b - inv(X'*X)*R'*inv(R*inv(X'*X)*R')*(R*b - r)",
    "L := (b - b_R)'*X'*X*(b - b_R)/(q*s^2)",
    "c > 0",
]


def measure() -> Iterator[Row]:
    derive.verify("Xbar ~ N(mu, sigma^2/n)", assume=_SAMPLE)  # imports are not part of any job
    derive.expression("E(s)", ["normal"], "linear")
    for claim in ("sqrt(n)*(Xbar - mu)/S ~ t(n - 1)", "independent(Xbar, S)"):
        yield Row(f"prove `{claim}`", first_call(partial(derive.verify, claim, assume=_SAMPLE)))
    power = "P(sqrt(n)*Xbar/S > c)"
    yield Row(f"`{power}`", first_call(partial(derive.expression, power, _SAMPLE)))
    pretest = "MSEM(b - (b - b_R)*ind(L <= c))"
    yield Row(f"`{pretest}`, linear", first_call(partial(derive.expression, pretest, _RESTRICTION, "linear")))
