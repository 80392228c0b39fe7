"""NumPy functions and exported R"""

import subprocess
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import sympy
from scipy import special

import derive
from benchmarks.timing import Row, best_times
from derive.core.functions import Phi, phi

RULES: dict[str, tuple[str, dict[str, float]]] = {
    "LASSO": ("lasso", {"lam": 1.0}),
    "pretest": ("pretest", {"lam": 2.0}),
    "SCAD": ("scad", {"lam": 1.0, "a": 3.7}),
    "Stein-type": ("stein", {"c": 0.8}),
    "ridge": ("ridge", {"k": 0.5}),
    "Z(1 - a exp(-b Z²))": ("Z*(1 - a*exp(-b*Z^2))", {"a": 0.8, "b": 0.3}),
}

# It prints the least seconds of our function and of the peer, which take turns.
_IN_R = """
peer <- function(Delta, nu, F) {{
  g3 <- pf(F / 3, 3, nu, Delta^2)
  1 - g3 + Delta^2 * (2 * g3 - pf(F / 5, 5, nu, Delta^2))
}}
Delta <- seq(0, 10, length.out = {size})
nu <- {nu}
stopifnot(all.equal(ours(Delta, nu, 4.41), peer(Delta, nu, 4.41), tolerance = 1e-6))
seconds <- function(f) {{
  start <- Sys.time()
  for (k in 1:{calls}) f(Delta, nu, 4.41)
  as.numeric(Sys.time() - start, units = "secs") / {calls}
}}
cat(apply(replicate(20, c(seconds(ours), seconds(peer))), 1, min))
"""


class Job:
    """A rule's MSE as we hold it, and in erf and exp for the peers."""

    def __init__(self, label: str) -> None:
        rule, values = RULES[label]
        self.label, self.values = label, {"Delta": 0.7, **values}
        self.symbols = sympy.symbols(list(self.values))
        self.mse = derive.risk(rule, [f"{name} > 0" for name in values]).mse
        plain = self.mse.replace(Phi, lambda t: (1 + sympy.erf(t / sympy.sqrt(2))) / 2)
        self.plain = plain.replace(phi, lambda t: sympy.exp(-(t**2) / 2) / sympy.sqrt(2 * sympy.pi))

    def arrays(self, size: int) -> list[np.ndarray]:
        chance = np.random.default_rng(0)
        others = list(self.values.values())[1:]
        return [chance.uniform(-5, 5, size), *(value * chance.uniform(0.8, 1.2, size) for value in others)]

    def ours(self, backend: str = "numpy") -> Callable[..., Any]:
        return derive.lambdify(self.mse, self.symbols, backend)

    def by_sympy(self, modules: Any = "scipy") -> Callable[..., Any]:
        return sympy.lambdify(self.symbols, self.plain, modules, cse=True)


def compare(
    job: str, ours: Callable[[], Any], peers: Mapping[str, Callable[[], Any]], remark: str = ""
) -> Row:
    """Against the fastest peer, once all agree."""
    for peer in peers.values():
        np.testing.assert_allclose(peer(), ours(), rtol=1e-7)
    seconds, *others = best_times([ours, *peers.values()], 0.25)
    least, fastest = min(zip(others, peers, strict=True))
    return Row(job, seconds, fastest, least, remark)


def numpy_row(job: Job, size: int, words: str) -> Row:
    arrays = job.arrays(size)
    peers = {"sympy.lambdify": partial(job.by_sympy(), *arrays)}
    return compare(f"{job.label} MSE, numpy, {words} points", partial(job.ours(), *arrays), peers)


def scalar_row(job: Job) -> Row:
    def calls(function: Callable[..., float], point: tuple[float, ...] = tuple(job.values.values())) -> float:
        return [function(*point) for _ in range(1000)][-1]

    peers = {"sympy.lambdify": partial(calls, job.by_sympy())}
    return compare(f"{job.label} MSE, 1,000 scalar calls", partial(calls, job.ours()), peers)


def largest_row(job: Job) -> Row:
    function, arrays = job.ours(), job.arrays(10**7)
    tracemalloc.start()
    size = function(*arrays).nbytes
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    remark = f"peak memory {peak / size:.2f} times the output, itself included"
    return numpy_row(job, 10**7, "1e7")._replace(remark=remark)


def noncentral_row(size: int, words: str) -> Row:
    def by_scipy(delta: np.ndarray, f: float, nu: float) -> np.ndarray:
        g3, g5 = (special.ncfdtr(k, nu, delta**2, f / k) for k in (3, 5))
        return 1 - g3 + delta**2 * (2 * g3 - g5)

    point = (np.linspace(0, 10, size), 4.41, 18.0)
    ours = partial(derive.lambdify("pretest-f", ["Delta", "F", "nu"]), *point)
    peers = {"scipy.special": partial(by_scipy, *point)}
    return compare(f"F pretest MSE, numpy, a curve of {words} points", ours, peers)


def second_pass_row() -> Row:
    """At a = 2.000001 every point of SCAD's curve cancels."""
    job = Job("SCAD")
    ours = partial(job.ours(), np.linspace(0, 3, 100), 1.0, 2.000001)
    return Row("SCAD MSE, numpy, 100 points that need the second pass", best_times([ours])[0])


def far_bias_row() -> Row:
    """Most of this curve is far smaller than the terms of its formula."""
    ours = partial(derive.lambdify(derive.risk("scad").bias), np.linspace(0, 20, 10**6), 3.7, 1.0)
    return Row("SCAD bias, numpy, a curve of 1e6 points far into its tail", best_times([ours])[0])


def r_row(size: int, nu: str, words: str) -> Row:
    source = derive.export("pretest-f", "r", "ours", ["Delta", "nu", "F"], part="mse")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "race.R")
        script.write_text(source + _IN_R.format(size=size, nu=nu, calls=max(2000 // size, 1)))
        ours, peer = map(float, subprocess.check_output(["Rscript", script]).split())
    return Row(f"F pretest MSE, R, {words}", ours, "pf", peer, "pf has about 9 decimals")


def measure() -> Iterator[Row]:
    jobs = {label: Job(label) for label in RULES}
    yield from (numpy_row(job, 10**6, "1e6") for job in jobs.values())
    yield largest_row(jobs["LASSO"])
    yield from (numpy_row(jobs[label], 100, "100") for label in jobs)
    yield from (scalar_row(jobs[label]) for label in ("LASSO", "SCAD", "ridge"))
    yield from (second_pass_row(), far_bias_row())
    yield from (noncentral_row(10**5, "1e5"), noncentral_row(100, "100"))
    yield r_row(100, "18", "a curve of 100 points")
    yield r_row(10**4, "18", "a curve of 1e4 points")
    yield r_row(10**4, "seq(5, 30, length.out = 1e4)", "1e4 points, each with its own nu")
