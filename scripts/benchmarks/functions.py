"""Lambdified functions and exported C"""

import ctypes
import subprocess
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import numba
import numpy as np
import symengine
import sympy
from scipy import special

import derive
from benchmarks.timing import Row, best_time
from derive.core.functions import Phi, phi

RULES: dict[str, tuple[str, dict[str, float]]] = {
    "LASSO": ("lasso", {"lam": 1.0}),
    "pretest": ("pretest", {"lam": 2.0}),
    "SCAD": ("scad", {"lam": 1.0, "a": 3.7}),
    "Stein-type": ("stein", {"c": 0.8}),
    "ridge": ("ridge", {"k": 0.5}),
    "Z(1 - a exp(-b Z²))": ("Z*(1 - a*exp(-b*Z^2))", {"a": 0.8, "b": 0.3}),
}
timed = partial(best_time, budget=0.25)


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

    def by_sympy(self, modules: str = "scipy") -> Callable[..., Any]:
        return sympy.lambdify(self.symbols, self.plain, modules, cse=True)


def compare(
    job: str, ours: Callable[[], Any], peers: Mapping[str, Callable[[], Any]], remark: str = ""
) -> Row:
    """Against the fastest peer, once all agree."""
    for peer in peers.values():
        np.testing.assert_allclose(peer(), ours(), rtol=1e-7)
    times = {name: timed(peer) for name, peer in peers.items()}
    fastest = min(times, key=times.__getitem__)
    return Row(job, timed(ours), fastest, times[fastest], remark)


def numba_row(job: Job) -> Row:
    arrays = job.arrays(10**6)
    llvm = symengine.Lambdify(job.symbols, job.plain, backend="llvm", cse=True)
    peers = {
        "sympy.lambdify": partial(job.by_sympy(), *arrays),
        "SymEngine LLVM": partial(llvm, np.column_stack(arrays)),
        "numba.vectorize": partial(numba.vectorize(job.by_sympy("math")), *arrays),
    }
    ours = partial(job.ours("numba"), *arrays)
    return compare(f"{job.label} MSE, numba, 1e6 points, one thread", ours, peers)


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
    return Row("SCAD MSE, numpy, 100 points that need the second pass", timed(ours))


def built(source: str, flags: str, arrays: list[np.ndarray], folder: Path) -> Callable[[], np.ndarray]:
    with tempfile.NamedTemporaryFile(dir=folder, suffix=".so", delete=False) as library:
        command = ["cc", *flags.split(), "-shared", "-fPIC", "-xc", "-", "-o", library.name, "-lm"]
    subprocess.run(command, input=source, text=True, check=True)
    function, out = ctypes.CDLL(library.name).mse_array, np.empty_like(arrays[0])

    def call() -> np.ndarray:
        function(ctypes.c_size_t(out.size), *(array.ctypes for array in (*arrays, out)))
        return out

    return call


def sympy_c(job: Job) -> str:
    parts, (value,) = sympy.cse(job.plain)
    body = "".join(f"double {name} = {name}_[i];" for name in job.symbols)
    body += "".join(f"double {name} = {sympy.ccode(part)};" for name, part in parts)
    arrays = "".join(f"const double *{name}_, " for name in job.symbols)
    loop = f"for (long i = 0; i < n; i++) {{ {body} out[i] = {sympy.ccode(value)}; }}"
    return f"#include <math.h>\nvoid mse_array(long n, {arrays}double *out) {{ {loop} }}"


def c_rows(job: Job) -> Iterator[Row]:
    arrays = job.arrays(10**6)
    sources = derive.export(job.mse, "c", "mse", job.symbols), sympy_c(job)
    with tempfile.TemporaryDirectory() as folder:
        for flags in ("-O3 -march=native", "-O2"):
            ours, theirs = (built(source, flags, arrays, Path(folder)) for source in sources)
            label = f"{job.label} MSE, C, {flags}, 1e6 points"
            yield compare(label, ours, {"sympy.ccode": theirs})


def measure() -> Iterator[Row]:
    jobs = {label: Job(label) for label in RULES}
    threads = numba.get_num_threads()
    numba.set_num_threads(1)
    yield from map(numba_row, jobs.values())
    numba.set_num_threads(threads)
    threaded = partial(jobs["LASSO"].ours("numba"), *jobs["LASSO"].arrays(10**7))
    yield Row(f"LASSO MSE, numba, 1e7 points, {threads} threads", timed(threaded))
    yield from (numpy_row(job, 10**6, "1e6") for job in jobs.values())
    yield largest_row(jobs["LASSO"])
    yield from (numpy_row(jobs[label], 100, "100") for label in ("LASSO", "SCAD"))
    yield from (scalar_row(jobs[label]) for label in ("LASSO", "SCAD", "ridge"))
    yield second_pass_row()
    yield from (noncentral_row(10**5, "1e5"), noncentral_row(100, "100"))
    for label in ("LASSO", "SCAD", "Z(1 - a exp(-b Z²))"):
        yield from c_rows(jobs[label])
