"""Overlapping jobs that spend their time in NumPy or Polars."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from typing import TypeVar

Result = TypeVar("Result")

_MOST_THREADS = 4


def in_threads(jobs: Iterable[Callable[[], Result]]) -> Iterator[Result]:
    """The results in order. Few jobs are taken ahead, so that memory stays level and Ctrl-C is quick."""
    jobs = iter(jobs)
    first = list(islice(jobs, 2))
    if len(first) == 1:  # a thread takes longer to start than a small job to run
        yield first[0]()
        return
    threads = min(os.cpu_count() or 1, _MOST_THREADS)
    pending: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for job in chain(first, jobs):
            pending.append(pool.submit(job))
            if len(pending) > 2 * threads:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)
