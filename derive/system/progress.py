"""Progress bars for long runs. They show on a terminal only, and leave nothing behind."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from operator import length_hint
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from rich.progress import Progress

Item = TypeVar("Item")

PATIENCE = 1.0  # seconds before a run counts as long

_lock = Lock()
_shown: list[Progress] = []  # the display that all bars share, while there are any


def tracked(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """The items, one by one."""
    total = total or length_hint(items) or None
    left, start = iter(items), time.monotonic()
    for done, item in enumerate(left, 1):
        yield item
        if time.monotonic() - start > PATIENCE and done != total and _is_a_terminal():
            with _bar(description, done, total) as advance:
                for later in left:
                    yield later
                    advance()


@contextmanager
def busy(description: str) -> Iterator[None]:
    """For work whose length is not known. A thread shows it, since no loop may come round for seconds."""
    if not _is_a_terminal():
        yield
        return
    finished = Event()

    def show() -> None:
        if not finished.wait(PATIENCE):
            with _bar(description, 0, None):
                finished.wait()

    watcher = Thread(target=show, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


def _is_a_terminal() -> bool:
    return bool(sys.stderr and sys.stderr.isatty())


@contextmanager
def _bar(description: str, done: int, total: int | None) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress, TimeElapsedColumn

    with _lock:
        if not _shown:
            columns = (*Progress.get_default_columns(), TimeElapsedColumn())
            _shown.append(
                Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
            )
        (progress,) = _shown
        task = progress.add_task(escape(description), total=total, completed=done)
        progress.start()
    try:
        yield partial(progress.advance, task)
    finally:
        with _lock:
            if len(progress.tasks) == 1:
                _shown.pop().stop()
            progress.remove_task(task)
