"""Small operations that a language may do better itself."""

from math import inf

from derive.codegen.kernels.primitives import Function


def damped(weight: float, factor: float) -> float:
    """A product that a zero weight makes zero, even if the factor has overflowed."""
    product = weight * factor
    return 0.0 if weight == 0 else product


def is_far(x: float, most: float) -> bool:
    """Whether x is so large or so small that a product of such may leave the range of floats."""
    size = abs(x)
    return (size > most and size < inf) or (size < 1 / most and size > 0)


def sign(x: float) -> float:
    return 1.0 if x > 0 else -1.0 if x < 0 else x


def hopefully(function: Function, careful: Function, *parameters: float) -> float:
    """A language that reads the processor's flags may try the function, and be careful only if one is set."""
    return careful(*parameters)
