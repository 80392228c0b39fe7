"""How a job is timed and reported."""

import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sympy.core.cache import clear_cache

from derive.core.setting import Setting


class Row(NamedTuple):
    """One job: our seconds, the peer's where there is a peer, and a remark."""

    job: str
    seconds: float
    peer: str = ""
    peer_seconds: float | None = None
    remark: str = ""


def best_time(
    job: Callable[[], object],
    budget: float = 0.5,
    before: Callable[[], object] | None = None,
    clock: Callable[[], float] = time.perf_counter,
) -> float:
    """The least time of as many runs as fit in the budget. `before` runs untimed, to clear caches."""
    times: list[float] = []
    deadline = time.perf_counter() + budget
    while not times or time.perf_counter() < deadline:
        if before:
            before()
        start = clock()
        job()
        times.append(clock() - start)
    return min(times)


def best_times(jobs: Sequence[Callable[[], object]], budget: float = 0.5) -> list[float]:
    """The least processor time of each job. They take turns, so that a busy spell slows them alike."""
    rounds = [[best_time(job, budget / 10, clock=time.process_time) for job in jobs] for _ in range(10)]
    return [min(times) for times in zip(*rounds, strict=True)]


def clear_caches() -> None:
    """Forget every result that SymPy or we have kept. Unbounded caches hold set-up, such as the grammar."""
    clear_cache()
    modules = [module for name, module in sys.modules.items() if name.startswith("derive.")]
    for holder in (*modules, Setting):
        for value in vars(holder).values():
            if hasattr(value, "cache_clear") and value.cache_info().maxsize is not None:
                value.cache_clear()
