"""Deriving a risk"""

import json
import multiprocessing
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import sympy
from sympy import stats

import derive
from benchmarks.timing import Row, best_time, clear_caches
from derive.core.functions import Phi, ind
from derive.core.limits import PIECES
from derive.notation import parse

_REFERENCE = Path(__file__).parents[2] / "tests" / "reference"
_PEER_PATIENCE = 10


def _cases(name: str) -> list[dict]:
    return [
        case for case in json.loads((_REFERENCE / f"{name}.json").read_text()) if case["kind"] == "closed"
    ]


def _peer(rule: str) -> float | None:
    """In a process of its own, which can be stopped. None if the peer fails or takes too long."""
    context = multiprocessing.get_context("fork")
    answer, sender = context.Pipe(duplex=False)

    def run() -> None:
        job = partial(_by_sympy, parse(rule))
        try:
            sender.send(solved := job())
        except Exception:  # the peer fails in many ways
            sender.send(solved := False)
        if solved:
            sender.send(best_time(job, 0.2, before=clear_caches))

    process = context.Process(target=run)
    process.start()
    seconds = answer.recv() if answer.poll(_PEER_PATIENCE) and answer.recv() else None
    process.kill()
    process.join()
    return seconds


def _ours(rule: str, assume: list[str], model: str = "normal") -> float:
    def job() -> object:
        risk = derive.risk(rule, assume, model)
        return risk.bias, risk.mse

    return best_time(job, 0.2, before=clear_caches)


def _by_sympy(rule: sympy.Expr) -> bool:
    mean = sympy.Symbol("Delta", real=True)
    names = {x: sympy.Symbol(x.name, positive=True) for x in rule.free_symbols}
    names[sympy.Symbol("Z")] = stats.Normal("Z", mean, 1)
    error = rule.replace(ind, lambda event: sympy.Piecewise((1, event), (0, True))).rewrite(Phi, sympy.erfc)
    error = error.xreplace(names) - mean
    return not any(stats.E(error**power).has(sympy.Integral, stats.Expectation) for power in (1, 2))


def _staircase(pieces: int) -> str:
    return f"Z*({' + '.join(f'ind(Z > {step}*lam)' for step in range(1, pieces))})"


def _command(*arguments: str) -> float:
    return best_time(
        partial(subprocess.run, [sys.executable, *arguments], check=True, capture_output=True), 3
    )


def measure() -> Iterator[Row]:
    for warm_up in ("Z*ind(Z > 7)", "Z - 3*s*sign(Z)"):  # load both libraries' lazy parts
        _ = derive.risk(warm_up).mse
    _by_sympy(parse("7*abs(Z)"))
    cases = _cases("estimators")
    ours = {case["id"]: _ours(case["estimator"], case["assume"]) for case in cases}
    peers = {case["id"]: _peer(case["estimator"]) for case in cases}
    solved = {name: seconds for name, seconds in peers.items() if seconds is not None}
    ratios = [seconds / ours[name] for name, seconds in solved.items()]
    yield Row(
        f"median of the {len(solved)} of {len(cases)} rules solved by the peer in {_PEER_PATIENCE} s",
        statistics.median(ours[name] for name in solved),
        "sympy.stats.E",
        statistics.median(solved.values()),
        f"median of the ratios {statistics.median(ratios):.0f}, least {min(ratios):.0f}",
    )
    yield Row("LASSO, bias and MSE", ours["soft_signmax"])
    yield Row("SCAD, bias and MSE", ours["scad"], remark=f"{_scad_megabytes():.0f} MB")
    yield Row(f"the slowest of all {len(cases)}", max(ours.values()), remark=max(ours, key=ours.__getitem__))
    for name, model in (("estimators_unknown_variance", "normal"), ("estimators_many_means", "means")):
        slowest = max(_ours(case["estimator"], case["assume"], model) for case in _cases(name))
        yield Row(f"the slowest of {name}.json", slowest)
    for pieces in (2, 20, PIECES.most):
        yield Row(f"a rule with {pieces} pieces", _ours(_staircase(pieces), ["lam > 0"]))
    importing = _command("-c", "import sympy")
    yield Row("`derive --help`", _command("-m", "derive", "--help"), "import sympy", importing)
    yield Row("`derive risk lasso`", _command("-m", "derive", "risk", "lasso"), "import sympy", importing)


def _scad_megabytes() -> float:
    script = (
        "import derive; derive.risk('scad').mse; print(open('/proc/self/status').read().split('VmHWM:')[1])"
    )
    return int(subprocess.check_output([sys.executable, "-c", script]).split()[0]) / 1024
