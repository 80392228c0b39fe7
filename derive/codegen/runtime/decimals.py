"""Wide numbers for Python, which are its decimals."""

# mypy: allow-untyped-defs
import decimal
import functools

import numpy as np


@np.errstate(all="ignore")
def _widely(function, first, most, *given):
    """At each point, the value from twice the bits each time, until the function trusts it."""

    def at(*point):
        value, bits = np.nan, int(first)
        while value != value and bits <= most and all(x == x for x in point):
            digits = int(0.376 * bits) + 11
            with decimal.localcontext(decimal.Context(digits, Emin=-(10**17), Emax=10**17, traps=[])):
                value = function(*map(np.float64, point), bits)
            bits *= 2
        return value

    return np.asarray(np.frompyfunc(at, len(given), 1)(*given), float)[()]


@functools.lru_cache(4096)
def _wide(x):
    """Exactly, and so at any precision. Adding 0 keeps -0.0 from being remembered as 0."""
    return decimal.Decimal(x + 0)


@functools.cache
def _unit(bits):
    return _wide(2) ** -bits


def _magnitude(x):
    """About log2 |x|."""
    return 3.3219 * x.adjusted() if x.is_normal() else -np.inf
