"""Fitting data files, and simulation"""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import statsmodels.api as sm

import derive
from benchmarks.timing import Row, best_time

_FIT_PEER = "pandas + statsmodels"
_PEER_PROGRAM = """import pandas as pd, statsmodels.api as sm
data = pd.read_csv({path!r})
print(sm.OLS(data.y, sm.add_constant(data.x)).fit().summary())"""
# A child's ru_maxrss starts from its parent's size; this figure does not.
_PRINT_PEAK = "print(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])"


def _peak_megabytes(call: str) -> str:
    """Of a fresh process, with its imports."""
    if sys.platform != "linux":
        return "memory not measured"
    program = [sys.executable, "-c", f"import derive\nderive.{call}\n{_PRINT_PEAK}"]
    return f"peak {int(subprocess.run(program, capture_output=True, check=True).stdout) / 1000:.0f} MB"


def _write(path: Path, rows: int, places: int | None) -> None:
    generator = np.random.default_rng(0)
    x = generator.normal(5, 10, rows)
    pl.DataFrame({"x": x, "y": 1 + 2 * x + generator.normal(size=rows)}).write_csv(
        path, float_precision=places
    )


def _statsmodels(path: Path) -> object:
    data = pd.read_csv(path)
    return sm.OLS(data.y, sm.add_constant(data.x)).fit().bse


def _fit_row(path: Path, rows: int, places: int | None) -> Row:
    _write(path, rows, places)
    ours = best_time(lambda: derive.fit(path, "y ~ x").standard_errors, budget=1.5)
    remark = "" + _peak_megabytes(f"fit({str(path)!r}, 'y ~ x')")
    job = f"`derive.fit`, {rows:,} rows of {f'{places} decimals' if places else '17 digits'}"
    return Row(
        job, ours, _FIT_PEER, best_time(partial(_statsmodels, path), budget=1.5), remark * (rows >= 10**6)
    )


def _process_time(*arguments: str) -> float:
    run = partial(subprocess.run, [sys.executable, *arguments], capture_output=True, check=True)
    return best_time(run, budget=3)


def _fits(path: Path) -> Iterator[Row]:
    for rows, places in ((100, 3), (10**6, 3), (10**6, None)):
        yield _fit_row(path, rows, places)
    peer = _process_time("-c", _PEER_PROGRAM.format(path=str(path)))
    for what, *options in (("least squares", "--brief"), ("with all estimators",)):
        ours = _process_time("-m", "derive", "fit", str(path), "y ~ x", *options)
        yield Row(f"`derive fit`, 1,000,000 rows, {what}", ours, _FIT_PEER, peer, "whole processes")
    yield _fit_row(path, 10**7, None)


def _summary(errors: np.ndarray, losses: np.ndarray) -> tuple[float, ...]:
    return errors.mean(), errors.std(), losses.mean(), losses.std()


def _lasso(draws: int) -> object:
    z = np.random.default_rng(0).normal(1, 1, draws)
    errors = np.sign(z) * np.maximum(np.abs(z) - 1, 0) - 1
    return _summary(errors, errors**2)


def _james_stein(draws: int) -> object:
    theta = np.eye(10)[0]
    z = theta + np.random.default_rng(0).standard_normal((draws, 10))
    errors = (1 - 8 / np.einsum("ij,ij->i", z, z))[:, None] * z - theta
    return _summary(errors[:, 0], np.einsum("ij,ij->i", errors, errors))


def _pretest_of_slope(draws: int) -> object:
    x = np.arange(1.0, 21)
    centred = x - x.mean()
    spread = centred @ centred
    y = 0.05 * x + np.random.default_rng(0).standard_normal((draws, 20))
    slopes = y @ centred / spread
    variances = (np.einsum("ij,ij->i", y, y) - y.sum(axis=1) ** 2 / 20 - slopes**2 * spread) / 18
    errors = slopes * (slopes**2 * spread > 4 * variances) - 0.05
    return _summary(errors, errors**2)


def _simulation_row(name: str, values: dict, model: str, draws: int, by_hand: Callable[[int], object]) -> Row:
    ours = best_time(partial(derive.simulate, name, values, draws, model=model), budget=1)
    job = f"`derive.simulate`, {name}, {model} model, {draws:,} draws"
    return Row(job, ours, "hand-written NumPy", best_time(partial(by_hand, draws), budget=1))


def _simulations() -> Iterator[Row]:
    lasso = {"Delta": 1, "lam": 1}
    for draws in (10**4, 10**6, 10**7):
        yield _simulation_row("lasso", lasso, "normal", draws, _lasso)
    yield _simulation_row("james-stein", {"Delta": 1, "p": 10, "c": 8}, "means", 10**6, _james_stein)
    yield _simulation_row("pretest-f", {"beta_1": 0.05, "n": 20, "F": 4}, "simple", 10**6, _pretest_of_slope)
    peaks = (_peak_megabytes(f"simulate('lasso', {lasso}, 10**{k})") + f" at 1e{k}" for k in (6, 8))
    longest = best_time(partial(derive.simulate, "lasso", lasso, 10**8))
    yield Row("`derive.simulate`, lasso, normal model, 100,000,000 draws", longest, remark=", ".join(peaks))


def _largest_of_uniforms(draws: int) -> object:
    errors = np.random.default_rng(0).uniform(0, 2, (draws, 20)).max(axis=1) - 2
    return _summary(errors, errors**2)


def _ridge(design: np.ndarray, draws: int) -> object:
    beta = np.ones(design.shape[1])
    y = design @ beta + np.random.default_rng(0).standard_normal((draws, len(design)))
    errors = y @ np.linalg.solve(design.T @ design + np.eye(len(beta)), design.T).T - beta
    return _summary(errors, np.einsum("ij,ij->i", errors, errors))


def _declared() -> Iterator[Row]:
    law, at = "X_i ~ Uniform(0, theta)", {"n": 20, "theta": 2}
    ours = best_time(lambda: derive.simulate("X_(n)", at, 10**6, assume=law, target="theta"), budget=1)
    by_hand = best_time(partial(_largest_of_uniforms, 10**6), budget=1)
    yield Row(
        "`derive.simulate`, the largest of 20 uniforms, 1,000,000 draws", ours, "hand-written NumPy", by_hand
    )
    design = np.random.default_rng(0).normal(size=(100, 5)).round(3)
    values = {"X": design, "beta": [1] * 5, "sigma": 1, "k": 1}
    yield _simulation_row("ridge", values, "linear", 10**5, partial(_ridge, design))
    ridge = derive.risk("ridge", model="linear")
    yield Row(
        "`derive.evaluate`, ridge's exact MSE, a 100 by 5 design",
        best_time(lambda: derive.evaluate(ridge, values)),
    )


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _fits(Path(folder, "data.csv"))
    yield from _simulations()
    yield from _declared()
