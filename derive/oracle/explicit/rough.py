"""Numbers that are known only in floats. Most instances are exact, and never load NumPy."""

from sympy import Dummy, Expr


class Rough(Dummy):
    """A number that was found in floats. It stays a symbol to the end, so that its error can be followed."""

    value: float
    error: float


def rough(value: float, error: float) -> Rough:
    number = Rough("rough", real=True)
    number.value, number.error = float(value), float(error)
    return number


def as_float(number: Expr) -> float:
    import numpy as np

    from derive.oracle.explicit.floats import Floats

    with np.errstate(all="ignore"):
        return float(Floats({}).of(number))
