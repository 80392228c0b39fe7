"""Numba functions and exported C"""

import ctypes
import os
import platform
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import jax
import numba
import numpy as np
import sympy

import derive
from benchmarks.functions import RULES, Job, compare
from benchmarks.timing import Row, best_time

_NATIVE = "-O3 -march=native"
_WIDTHS = [("", "")]
if platform.machine() == "x86_64":
    _WIDTHS.append((", 512 bits", " -mprefer-vector-width=512"))
_SIZE = 10**6


def built(source: str, flags: str, values: list[Any]) -> Callable[[], np.ndarray]:
    """It writes into an array that is already there, whereas Numba allocates its result."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mse.so")
        command = ["cc", *flags.split(), "-shared", "-fPIC", "-xc", "-", "-o", str(path), "-lm"]
        subprocess.run(command, input=source, text=True, check=True)
        if "-ffast-math" in flags and "exp(" in source and b"_ZGV" not in path.read_bytes():
            raise RuntimeError("the peer calls no vector function: it needs GCC and glibc 2.35 or later")
        function, out = ctypes.CDLL(str(path)).mse_array, np.empty(_SIZE)
    given = [x.ctypes if np.ndim(x) else ctypes.c_double(x) for x in values]

    def call() -> np.ndarray:
        function(ctypes.c_size_t(_SIZE), *given, out.ctypes)
        return out

    return call


def sympy_c(job: Job, values: list[Any]) -> str:
    """With common parts found once, `restrict` pointers, and a number where an argument does not vary."""
    parts, (formula,) = sympy.cse(job.plain)
    arrays = [name for name, value in zip(job.symbols, values, strict=True) if np.ndim(value)]
    given = "".join(f"const double *restrict {x}_, " if x in arrays else f"double {x}, " for x in job.symbols)
    body = "".join(f"double {name} = {name}_[i];" for name in arrays)
    body += "".join(f"double {name} = {sympy.ccode(part)};" for name, part in parts)
    loop = f"for (long i = 0; i < n; i++) {{ {body} out[i] = {sympy.ccode(formula)}; }}"
    return f"#include <math.h>\nvoid mse_array(long n, {given}double *restrict out) {{ {loop} }}"


def by_libmvec(job: Job, values: list[Any]) -> dict[str, Callable[[], np.ndarray]]:
    source, flags = sympy_c(job, values), f"{_NATIVE} -ffast-math"
    return {f"SymPy's C, libmvec{words}": built(source, flags + more, values) for words, more in _WIDTHS}


def by_jax(job: Job, values: list[Any]) -> Callable[[], Any]:
    """XLA vectorises erfc in 64 bits, and so it is several times quicker than erf."""
    function = jax.jit(job.by_sympy([{"erf": lambda x: 1 - jax.lax.erfc(x)}, "jax"]))
    placed = jax.device_put(values)
    return lambda: function(*placed).block_until_ready()


def rows(job: Job) -> Iterator[Row]:
    arrays, title = job.arrays(_SIZE), f"{job.label} MSE"
    in_numba, source = job.ours("numba"), derive.export(job.mse, "c", "mse", job.symbols)
    peers = by_libmvec(job, arrays)
    yield compare(f"{title}, C, {_NATIVE}, 1e6 points", built(source, _NATIVE, arrays), peers)
    yield compare(f"{title}, numba, 1e6 points", partial(in_numba, *arrays), peers)
    if job.label not in ("LASSO", "SCAD"):
        return
    yield compare(f"{title}, numba, 1e6 points", partial(in_numba, *arrays), {"JAX": by_jax(job, arrays)})
    peers = {"SymPy's C, -O2": built(sympy_c(job, arrays), "-O2", arrays)}
    yield compare(f"{title}, C, -O2, 1e6 points", built(source, "-O2", arrays), peers)
    curve = [np.linspace(0, 10, _SIZE), *list(job.values.values())[1:]]
    yield compare(f"{title}, numba, a curve of 1e6 points", partial(in_numba, *curve), by_libmvec(job, curve))
    tails = [arrays[0] / 10**4, 4 * arrays[1], *arrays[2:]]
    in_numba(*tails)  # compiles the next pass
    seconds = best_time(partial(in_numba, *tails))
    yield Row(f"{title}, numba, 1e6 points at which the printed formula cancels", seconds)


def measure() -> Iterator[Row]:
    """On one thread, but for the last row. XLA reads its settings at the first call."""
    os.environ |= {"NPROC": "1", "XLA_FLAGS": "--xla_cpu_prefer_vector_width=512"}
    jax.config.update("jax_enable_x64", True)
    threads = numba.get_num_threads()
    numba.set_num_threads(1)
    for label in RULES:
        yield from rows(Job(label))
    numba.set_num_threads(threads)
    job = Job("LASSO")
    threaded = partial(job.ours("numba"), *job.arrays(10**7))
    yield Row(f"LASSO MSE, numba, 1e7 points, {threads} threads", best_time(threaded))
