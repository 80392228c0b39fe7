"""Small operations that a language may do better itself."""


def damped(weight: float, factor: float) -> float:
    """A product that a zero weight makes zero, even if the factor has overflowed."""
    product = weight * factor
    return 0.0 if weight == 0 else product


def sign(x: float) -> float:
    return 1.0 if x > 0 else -1.0 if x < 0 else x
