"""Noncentral distributions at 50 digits, and evaluation to any precision"""

import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

import mpmath
import sympy
from mpmath import mpf

import derive
import numeric
from benchmarks.timing import Row, best_time
from derive.evaluation import Evaluator
from numeric.elementary import gamma_of_ratio

CURVE = [str(step / 4) for step in range(1, 101)]
# A function's name, x and the degrees of freedom, and the noncentralities.
Job = tuple[str, tuple[str, ...], list[str]]
JOBS: list[Job] = [
    ("ncx2_cdf", ("12", "3"), ["10"]),
    ("ncx2_sf", ("60.7", "4"), ["20.1"]),
    ("ncx2_cdf", ("10.9", "3.3"), ["20.1"]),
    ("ncx2_cdf", ("1000", "3"), ["1000"]),
    ("ncx2_cdf", ("1e6", "3"), ["1e6"]),
    ("ncx2_cdf", ("1e8", "3"), ["1e8"]),
    ("ncf_cdf", ("2.5", "3", "18"), ["10"]),
    ("ncf_sf", ("2.5", "3", "19"), ["10"]),
    ("nct_cdf", ("2", "9"), ["1.5"]),
    ("ncx2_cdf", ("3.84", "3"), CURVE),
    ("ncf_cdf", ("1.47", "3", "18"), CURVE),
]


def title(name: str, arguments: tuple[str, ...], ncs: list[str]) -> str:
    return f"{name}({', '.join(arguments)}, {ncs[0] if len(ncs) == 1 else f'{len(ncs)} values of nc'})"


def our_time(job: Job, digits: int = 50) -> float:
    name, arguments, ncs = job
    call = partial(getattr(numeric, name), *arguments, ncs if len(ncs) > 1 else ncs[0], digits=digits)
    return best_time(call, before=gamma_of_ratio.cache_clear)


def require_agreement(job: Job, value: mpf, digits: int) -> None:
    name, arguments, ncs = job
    if abs(value / getattr(numeric, name)(*arguments, ncs[-1], digits=digits) - 1) > mpf(10) ** -digits:
        raise AssertionError(f"the peer disagrees on {title(*job)}")


def careful_loop(name: str, arguments: tuple[str, ...], nc: str, digits: int) -> mpf:
    """One incomplete function for each term, summed outwards from the largest Poisson weight."""
    with mpmath.workdps(digits + 10):
        x, df1, *df2 = map(mpf, arguments)
        mean, total = mpf(nc) / 2, mpf(0)
        for indices in (count(int(mean)), range(int(mean) - 1, -1, -1)):
            for j in indices:
                if name == "ncx2_cdf":
                    tail = mpmath.gammainc(df1 / 2 + j, 0, x / 2, regularized=True)
                else:
                    tail = mpmath.betainc(
                        df1 / 2 + j, df2[0] / 2, 0, 1 / (1 + df2[0] / (df1 * x)), regularized=True
                    )
                term = mpmath.exp(j * mpmath.log(mean) - mean - mpmath.loggamma(j + 1)) * tail
                total += term
                if term < total * mpf(10) ** -(digits + 5):
                    break
        return total


def beside_mpmath() -> Iterator[Row]:
    for job, digits in [(JOBS[0], 50), (JOBS[2], 50), (JOBS[3], 50), (JOBS[6], 50), (JOBS[0], 1000)]:
        name, arguments, (nc,) = job
        loop = partial(careful_loop, name, arguments, nc, digits)
        with mpmath.workdps(digits + 10):
            require_agreement(job, loop(), digits)
        yield Row(f"{title(*job)}, {digits:,} digits", our_time(job, digits), "mpmath loop", best_time(loop))


def compiled_boost(folder: str) -> Callable[[Job], list[str]] | None:
    """A runner of the C++ peer, if a compiler and Boost's headers are installed."""
    program, compiler = Path(folder, "boost"), shutil.which("c++")
    source = Path(__file__).with_suffix(".cpp")
    if (
        not compiler
        or subprocess.run([compiler, "-O2", "-o", program, source], capture_output=True).returncode
    ):
        return None

    def run(job: Job) -> list[str]:
        line = " ".join((job[0], *job[1], *job[2]))
        return subprocess.run(
            [program], input=line, capture_output=True, text=True, check=True
        ).stdout.split()

    return run


def beside_boost() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder, mpmath.workdps(60):
        boost = compiled_boost(folder)
        for job in JOBS:
            if boost is None:
                yield Row(title(*job), our_time(job), remark="no C++ compiler with Boost was found")
                continue
            seconds, value = boost(job)
            require_agreement(job, mpf(value), 40)
            yield Row(title(*job), our_time(job), "Boost.Math cpp_bin_float_50", float(seconds))


def evaluation() -> Iterator[Row]:
    point = {sympy.Symbol("Delta"): sympy.Rational(7, 10), sympy.Symbol("lam"): sympy.S.One}
    risk = derive.risk("lasso")
    plain = risk.mse.rewrite(sympy.erfc).rewrite(sympy.exp)
    compiled = Evaluator(risk.mse, list(point))
    for digits in (15, 1000):
        peer = best_time(partial(plain.evalf, digits, subs=point), before=sympy.core.cache.clear_cache)
        ours = best_time(partial(derive.evaluate, risk, point, digits))
        yield Row(f"derive.evaluate, LASSO MSE, {digits:,} digits", ours, "SymPy evalf", peer)
        ours = best_time(partial(compiled, *point.values(), digits=digits))
        yield Row(f"the same, compiled once, {digits:,} digits", ours, "SymPy evalf", peer)


def measure() -> Iterator[Row]:
    yield from beside_mpmath()
    yield from beside_boost()
    yield Row("f_isf(0.05, 3, 19)", best_time(partial(numeric.f_isf, "0.05", 3, 19)))
    yield from evaluation()
