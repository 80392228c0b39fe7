"""Reading formulas and checking claims"""

import json
import statistics
import tempfile
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import sympy
from sympy.parsing.latex import parse_latex

import derive
from benchmarks.timing import Row, best_time, clear_caches
from derive.notation import parse

CLAIMS = json.loads((Path(__file__).parents[2] / "tests/reference/claims.json").read_text("utf-8"))
PLAIN = "1 + lam**2 + (Delta**2 - lam**2 - 1)*(erf(lam - Delta) - erf(-lam - Delta)) - Max(Abs(Z) - lam, 0)"
LATEX = r"\frac{1 + k^{2} \cdot x^{2}}{(1 + k)^{2}} + \sqrt{\frac{2}{n}} - \frac{c}{1 + c^{2}}"
TEMPLATES = (
    ("simple", "Var({k}*b_1) = {k}^2*sigma^2/S_XX"),
    ("location", "E((Ybar - {k})^2) = sigma^2/n + (theta - {k})^2"),
    ("linear", "Cov({k}*e) = {k}^2*sigma^2*(I - H)"),
    ("normal", "MSE(Z - {k}*sign(Z)) = 1 + {k}^2 - 4*{k}*phi(Delta)"),
    ("normal", "E(Z^2) = {k} + Delta^2"),
)
HARD = {
    "an inequality in Gamma": ("Gamma(x)^2 <= Gamma(x - 1/3)*Gamma(x + 1/3)", "x > 1"),
    "a random sum": (
        "Var(Sum(X_i, (i, 1, N))) = lam*(mu^2 + sigma^2)",
        "N ~ Poisson(lam); X_i ~ (mu, sigma^2); independent(N, X)",
    ),
    "a claim whose searches run out": ("independent(X, Y)", "X, Y random; E(X | Y) = E(X)"),
}


def measure() -> Iterator[Row]:
    yield from _reading()
    yield from _reference_claims()
    for job, (claim, assume) in HARD.items():
        verdict = partial(derive.verify, claim, assume=assume)
        yield Row(f"verify: {job}", best_time(verdict, budget=0, before=clear_caches))
    for count in (1, 50, 500):
        yield Row(f"a file of {count} claim{'s' * (count > 1)}", _file_time(count))
    for name in ("least-squares", "chapter"):
        clear_caches()
        yield Row(f"the collection {name}", best_time(partial(derive.verify_file, name), budget=0))


def _reading() -> Iterator[Row]:
    long = " + ".join(f"{k}*Abs(Z - {k})**2" for k in range(1, 501))
    jobs = (
        ("read a plain formula", PLAIN, "sympify", sympy.sympify),
        ("read 500 terms", long, "sympify", sympy.sympify),
        ("read a LaTeX formula", LATEX, "parse_latex", partial(parse_latex, backend="lark")),
    )
    for job, source, peer, read in jobs:
        ours, theirs = (best_time(partial(reader, source), before=clear_caches) for reader in (parse, read))
        yield Row(job, ours, peer, theirs)


def _reference_claims() -> Iterator[Row]:
    for model in dict.fromkeys(row["model"] for row in CLAIMS):
        derive.verify("1 > 2", model)  # imports the model
    times = []
    for row in CLAIMS:
        clear_caches()
        start = time.perf_counter()
        status = derive.verify(row["claim"], row["model"], row["assume"]).status
        times.append(time.perf_counter() - start)
        if status != row["verdict"]:
            raise AssertionError(f"{row['claim']} came out {status}")
    yield Row(f"{len(times)} reference claims, median", statistics.median(times))
    yield Row(f"{len(times)} reference claims, slowest", max(times))


def _file_time(count: int) -> float:
    templates = (TEMPLATES[k % len(TEMPLATES)] for k in range(count))
    claims = [
        f'[[claims]]\nmodel = "{model}"\nclaim = "{claim.format(k=k + 2)}"\n'
        for k, (model, claim) in enumerate(templates)
    ]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "claims.toml")
        path.write_text("".join(claims))
        return best_time(partial(derive.verify_file, path), budget=0, before=clear_caches)
