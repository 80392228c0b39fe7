"""How a job is timed and reported."""

import sys
import time
from collections.abc import Callable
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
    job: Callable[[], object], budget: float = 0.5, before: Callable[[], object] | None = None
) -> float:
    """The least time of as many runs as fit in the budget. `before` runs untimed, to clear caches."""
    times: list[float] = []
    deadline = time.perf_counter() + budget
    while not times or time.perf_counter() < deadline:
        if before:
            before()
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return min(times)


def clear_caches() -> None:
    """Forget every result that SymPy or we have kept. Unbounded caches hold set-up, such as the grammar."""
    clear_cache()
    modules = [module for name, module in sys.modules.items() if name.startswith("derive.")]
    for holder in (*modules, Setting):
        for value in vars(holder).values():
            if hasattr(value, "cache_clear") and value.cache_info().maxsize is not None:
                value.cache_clear()
