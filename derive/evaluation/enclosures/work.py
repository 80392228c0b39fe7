"""A count of the work that a proof takes. It reads no clock, so every machine gives up at the same place.

The unit is about a microsecond.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from derive.core.limits import BOX_WORK

_spent: ContextVar[float | None] = ContextVar("spent", default=None)


@contextmanager
def limited(share: float = 1) -> Iterator[None]:
    """The work inside may take this share of the limit. Inside another such block, it draws on that one's."""
    if _spent.get() is not None:
        yield
        return
    token = _spent.set((1 - share) * BOX_WORK.most)
    try:
        yield
    finally:
        _spent.reset(token)


def spend(amount: float) -> None:
    if (spent := _spent.get()) is not None:
        _spent.set(spent + amount)
        BOX_WORK.check(spent + amount)
