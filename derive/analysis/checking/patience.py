"""An end to searches that may find nothing. Giving up can lose a counterexample or a hint, never add one."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from time import thread_time
from typing import TypeVar

Item = TypeVar("Item")


class Patience:
    """Seconds of this thread's own work, so that a busy machine does not change what is found."""

    def __init__(self, seconds: float) -> None:
        self._end = thread_time() + seconds

    def lasts(self, items: Iterable[Item]) -> Iterator[Item]:
        return takewhile(lambda _: thread_time() < self._end, items)
