"""A progress bar for long runs. It shows on a terminal only, and leaves nothing behind."""

import sys
import time
from collections.abc import Iterable, Iterator
from operator import length_hint
from threading import Lock
from typing import TypeVar

Item = TypeVar("Item")

PATIENCE = 1.0  # seconds before a run counts as long

_terminal = Lock()


def tracked(items: Iterable[Item], description: str, total: int | None = None) -> Iterator[Item]:
    """The items, one by one. Of loops within loops, the first to run long has the bar."""
    total = total or length_hint(items) or None
    left, start = iter(items), time.monotonic()
    for done, item in enumerate(left, 1):
        yield item
        is_long = time.monotonic() - start > PATIENCE and done != total
        if is_long and sys.stderr and sys.stderr.isatty() and _terminal.acquire(blocking=False):
            try:
                yield from _with_bar(left, description, done, total)
            finally:
                _terminal.release()


def _with_bar(items: Iterator[Item], description: str, done: int, total: int | None) -> Iterator[Item]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(escape(description), total=total, completed=done)
        for item in items:
            yield item
            progress.advance(task)
