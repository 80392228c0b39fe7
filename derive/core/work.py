"""An allowance of work, for searches that may be given up.

Work is counted where it is done, in units of about a microsecond. No clock is read, so a slow machine gives
up just where a fast one does.
"""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from derive.core.errors import Unsupported

Result = TypeVar("Result")

_left: ContextVar[list[int] | None] = ContextVar("work left", default=None)


class _Spent(BaseException):
    """It is no Exception, so that nothing on its way takes it for a refusal, or remembers it as one."""


def spend(units: int) -> None:
    if (left := _left.get()) is not None:
        left[0] -= units
        if left[0] < 0:
            raise _Spent


def within(units: int, work: Callable[[], Result], may_overdraw: bool = False) -> Result | None:
    """What the work gives, or None if it needs more than these units.

    It is charged to any outer allowance, and ends with that unless it `may_overdraw`.
    """
    outer = _left.get()
    units = units if outer is None or may_overdraw else min(units, outer[0])
    token = _left.set(left := [units])
    try:
        return work()
    except _Spent:
        return None
    finally:
        _left.reset(token)
        if outer is not None:
            outer[0] -= units - left[0]


def work_left() -> int:
    """Of the allowance in force."""
    left = _left.get()
    return 0 if left is None else max(left[0], 0)


def or_refused(units: int, work: Callable[[], Result]) -> Result:
    """For the moments that a verdict or a search starts from."""
    if (found := within(units, work)) is None:
        spend(0)  # an outer allowance that has run out ends it in its own way
        raise Unsupported("the moments take too long to work out here: `evaluate` does that with no limit")
    return found
